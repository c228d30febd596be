"""Maximum subarray

Find the run of neighbouring numbers with the largest sum. The run may not be
empty.

Example: The best run carries the loss of 2, but not the loss of 6.
Group: One sequence
Keywords: Kadane, largest sum, contiguous, segment, interval
Picture: bars(nums)
"""
from functools import cache

nums = [3, -6, 4, -2, 5, 1, -7, 3]  # The numbers: not empty


@cache
def S(i):
    """The largest sum of a run that ends at position {i}.

    Headline: The best run that ends at this {nums[i]} sums to {S(i)}
    Base: the first number
    Time: O(n)
    Memory: O(n), or just the last cell
    Write: nums[i] as a_i, the number at position {i}, counting from 0
    Why: Why start again? The best run that ends just before sums to {S(i - 1)}. Carrying a
        loss can only lower the sum.
    When: S(i - 1) < 0
    Why: Why keep the {nums[i]}? This cell’s run must end exactly here, even on a loss. Only
        such a run can be extended.
    When: nums[i] < 0
    Why: Why only S({i - 1})? A run has no gaps, so this {nums[i]} can only join one that
        ends just before it.
    Formerly: best
    """
    if i == 0:
        return nums[i]  # The first number stands alone
    return max(
        S(i - 1) + nums[i],  # Extend the run
        nums[i],  # Start a new run
    )


print(max(S(i) for i in range(len(nums))))
