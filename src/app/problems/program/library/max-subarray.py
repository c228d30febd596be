"""Maximum subarray

Find the run of neighbouring numbers with the largest sum. The run may not be
empty.

Example: The best run carries the loss of 2, but not the loss of 6.
Group: One sequence
Keywords: Kadane, largest sum, contiguous, segment, interval
Picture: items(nums)
"""
from functools import cache

nums = [3, -6, 4, -2, 5, 1, -7, 3]  # The numbers: not empty


@cache
def best(i):
    """The largest sum of a run that ends exactly at position {i}.

    Headline: The best run that ends at this {nums[i]} sums to {best(i)}
    Base: the first number
    Time: O(n)
    Memory: O(n), or just the last cell
    """
    if i == 0:
        return nums[i]  # The first number stands alone
    return max(
        best(i - 1) + nums[i],  # Extend the run
        nums[i],  # Start a new run
    )


print(max(best(i) for i in range(len(nums))))
