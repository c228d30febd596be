"""Cheapest path in a grid

Walk from the top left to the bottom right, moving only right or down. Pay the
number on every square that you visit. What is the least you can pay?

Example: The cheap first step to the right leads into the expensive squares.
Group: Grids
Keywords: minimum path sum, shortest path, matrix, lattice, toll
Picture: path(grid)
"""
from functools import cache

grid = [  # The cost of each square: rectangular, not empty
    [1, 1, 8, 4],
    [3, 9, 7, 2],
    [2, 1, 3, 6],
    [7, 5, 1, 1],
]


@cache
def C(i, j):
    """The least cost of a walk from the top left to row {i}, column {j}.

    Headline: Reaching row {i}, column {j} costs {C(i, j)}
    Base: the first square
    Time: O(mn)
    Memory: O(mn), or one row
    Write: grid[i][j] as c_{i,j}, the cost of that square
    Why: Why only these two? Moves go right or down, so the last one came from above or from
        the left. Either way, this square costs {grid[i][j]}.
    When: i > 0 and j > 0
    Why: Why only one option? Moves go right or down, so a square on this edge has only one
        way in.
    Formerly: cost
    """
    if i == 0 and j == 0:
        return grid[i][j]  # The walk starts here
    if i == 0:
        return C(i, j - 1) + grid[i][j]  # Come from the left
    if j == 0:
        return C(i - 1, j) + grid[i][j]  # Come from above
    return min(
        C(i - 1, j) + grid[i][j],  # Come from above
        C(i, j - 1) + grid[i][j],  # Come from the left
    )


for i in range(len(grid)):
    for j in range(len(grid[0])):
        C(i, j)
print(C(len(grid) - 1, len(grid[0]) - 1))
