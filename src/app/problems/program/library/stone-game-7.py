"""Stone game VII

Two players take turns to remove a stone from either end of a row. Each scores
the sum of the stones that remain. With best play on both sides, by how much
does the first player lead?

Example: Removing the smaller end scores more now, but less in the end.
Group: Games and chance
Keywords: minimax, two players, lead, Predict the Winner
Picture: turns(nums)
"""
from functools import cache

nums = [3, 1, 5, 8, 4]  # The stones: 0 or more, not empty


@cache
def D(i, j):
    """How far ahead the player to move ends up, with stones {i} to {j} left.

    Headline: On stones {i} to {j}, the mover leads by {D(i, j)}
    Base: one stone
    Time: O(n²), given running sums
    Memory: O(n²), or one diagonal
    Write: total as s(i, j), the sum of stones {i} to {j}
    Write: nums[i] as v_i, stone {i}, counting from 0
    Why: Why minus? After this move it is the opponent’s turn, so the cell we read is their
        lead.
    Formerly: lead
    """
    if i == j:
        return 0  # The last stone leaves nothing to score
    total = before[j + 1] - before[i]
    return max(
        total - nums[i] - D(i + 1, j),  # Remove the left {nums[i]}
        total - nums[j] - D(i, j - 1),  # Remove the right {nums[j]}
    )


# before[i] is the sum of the stones before stone i.
before = [0]
for stone in nums:
    before.append(before[-1] + stone)

n = len(nums)
for span in range(n):
    for i in range(n - span):
        D(i, i + span)
print(D(0, n - 1))
