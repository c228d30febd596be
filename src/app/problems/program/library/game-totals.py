"""Coins in a row, by totals

Two players take turns to take a coin from either end of a row. Both play as
well as they can. How much does the first player collect?

Example: Taking the larger end, the 3, would uncover the 9 for the opponent.
Group: Games and chance
Keywords: optimal strategy for a game, minimax, pots of gold, Predict the Winner
Picture: items(nums)
"""
from functools import cache

nums = [3, 9, 1, 4, 6, 2]  # The coins: not empty


@cache
def V(i, j):
    """The most that the player to move can be sure of from coins {i} to {j}.

    Headline: From coins {i} to {j}, the mover collects {V(i, j)}
    Base: one coin, or two
    Time: O(n²)
    Memory: O(n²)
    Write: nums[i] as v_i, the value of coin {i}, counting from 0
    Why: Why min? The opponent moves next, and leaves us whichever row is worse for us.
    Formerly: total
    """
    if j - i < 2:
        return max(nums[i], nums[j])  # With at most two coins left, take the largest
    # The opponent moves next, and leaves us the worse of two rows.
    return max(
        nums[i] + min(V(i + 2, j), V(i + 1, j - 1)),  # Take the left {nums[i]}
        nums[j] + min(V(i + 1, j - 1), V(i, j - 2)),  # Take the right {nums[j]}
    )


n = len(nums)
for span in range(n):
    for i in range(n - span):
        V(i, i + span)
print(V(0, n - 1))
