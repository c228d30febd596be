"""Predict the Winner

Two players take turns to take a number from either end of a row. With best
play on both sides, how far ahead does the first player finish?

Picture: turns(nums)
"""
from functools import cache

nums = [3, 9, 1, 2]  # The row: not empty


@cache
def dp(i, j):
    """How far ahead the player to move ends up, with numbers {i} to {j} left.

    Headline: On numbers {i} to {j}, the mover leads by {dp(i, j)}
    Base: one number
    Time: O(n²)
    Memory: O(n²), or one diagonal
    """
    if i == j:
        return nums[i]  # Take the last number
    return max(
        nums[i] - dp(i + 1, j),  # Take the left {nums[i]}
        nums[j] - dp(i, j - 1),  # Take the right {nums[j]}
    )


n = len(nums)
for span in range(n):
    for i in range(n - span):
        dp(i, i + span)
print(dp(0, n - 1))
