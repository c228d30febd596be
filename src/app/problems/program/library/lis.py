"""Longest increasing subsequence

Cross out as few numbers as you can, so that those left rise strictly from
left to right. How many are left?

Example: The longest rise skips the tempting 8, and ends before the list does.
Group: One sequence
Keywords: LIS, rising, ascending, patience
Picture: items(nums)
"""
from functools import cache

nums = [3, 8, 1, 4, 6, 2, 7, 5]  # The numbers: not empty


@cache
def rise(i):
    """The length of the longest rise that ends exactly at position {i}.

    Headline: The longest rise to this {nums[i]} has {rise(i)} number(s)
    Base: nothing smaller comes before
    Time: O(n²)
    Memory: O(n)
    """
    return max(
        (1 + rise(j) for j in range(i) if nums[j] < nums[i]),  # Follow the {nums[j]}
        default=1,  # Start a new rise
    )


print(max(rise(i) for i in range(len(nums))))
