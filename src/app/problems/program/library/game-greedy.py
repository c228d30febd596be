"""Coins in a row, against greed

Two players take turns to take a coin from either end of a row. The second
always takes the larger end, and the left one at a tie. How much can the first
player collect?

Example: A perfect opponent would hold us to 16. A greedy one can be baited.
Group: Games and chance
Keywords: greedy opponent, two ends, cards, Predict the Winner
Picture: items(nums)
"""
from functools import cache

nums = [7, 5, 8, 4, 1, 3]  # The coins: not empty


@cache
def V(i, j):
    """The most that we can collect from coins {i} to {j}, moving first.

    Headline: From coins {i} to {j}, we collect {V(i, j)}
    Base: one coin, or two
    Time: O(n²)
    Memory: O(n²)
    Write: nums[i] as v_i, the value of coin {i}, counting from 0
    Write: after_left as L
    Write: after_right as R
    Why: Why no min? This opponent always takes the larger end. So each of our moves leaves
        one row that we know in advance.
    Formerly: total
    """
    if j - i < 2:
        return max(nums[i], nums[j])  # With at most two coins left, take the largest
    # What we get from the row that the greedy reply leaves.
    after_left = V(i + 2, j) if nums[i + 1] >= nums[j] else V(i + 1, j - 1)
    after_right = V(i + 1, j - 1) if nums[i] >= nums[j - 1] else V(i, j - 2)
    return max(
        nums[i] + after_left,  # Take the left {nums[i]}
        nums[j] + after_right,  # Take the right {nums[j]}
    )


n = len(nums)
for span in range(n):
    for i in range(n - span):
        V(i, i + span)
print(V(0, n - 1))
