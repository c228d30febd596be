"""Longest increasing subsequence

Cross out as few numbers as you can, so that those left rise strictly from
left to right. How many are left?

Example: The longest one skips the tempting 8, and ends before the list does.
Group: One sequence
Keywords: LIS, rise, rising, ascending, patience
Picture: bars(nums)
"""
from functools import cache

nums = [3, 8, 1, 4, 6, 2, 7, 5]  # The numbers: not empty


@cache
def L(i):
    """The length of the longest increasing subsequence that ends at position {i}.

    Headline: The longest that ends at this {nums[i]} has {L(i)} number(s)
    Base: nothing smaller comes before
    Time: O(n²)
    Memory: O(n)
    Write: nums[i] as a_i, the number at position {i}, counting from 0
    Why: Why must it end here? This {nums[i]} can only follow a smaller number. So each cell
        has to say which number comes last.
    Formerly: rise
    """
    return max(
        (1 + L(j) for j in range(i) if nums[j] < nums[i]),  # Follow the {nums[j]}
        default=1,  # Start a new subsequence
    )


print(max(L(i) for i in range(len(nums))))
