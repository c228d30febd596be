"""Paths around obstacles

Count the walks from the top left to the bottom right that move only right or
down. A square that holds 1 is blocked.

Example: An open grid of this size has 35 walks. Two obstacles stop most of them.
Group: Grids
Keywords: unique paths, counting, lattice, robot, maze
Picture: path(grid)
"""
from functools import cache

grid = [  # 1 marks an obstacle: 0 to 1, rectangular, not empty
    [0, 0, 0, 0, 0],
    [0, 1, 0, 0, 0],
    [0, 0, 0, 1, 0],
    [0, 0, 0, 0, 0],
]


@cache
def N(i, j):
    """The number of walks from the top left to row {i}, column {j}.

    Headline: Row {i}, column {j} is reached in {N(i, j)} way(s)
    Base: the first square, and obstacles
    Time: O(mn)
    Memory: O(mn), or one row
    Write: grid[i][j] == 1 as (i, j) is blocked
    Why: Why add? A walk’s last move comes from above or from the left, never both. So no
        walk is counted twice.
    When: i > 0 and j > 0
    Why: Why copy? Moves go right or down, so a square on this edge has only one way in.
    Formerly: paths
    """
    if grid[i][j] == 1:
        return 0  # This square is blocked
    if i == 0 and j == 0:
        return 1  # Every walk starts here
    if i == 0:
        return N(i, j - 1)  # Come from the left
    if j == 0:
        return N(i - 1, j)  # Come from above
    return (
        N(i - 1, j)  # Come from above
        + N(i, j - 1)  # Come from the left
    )


for i in range(len(grid)):
    for j in range(len(grid[0])):
        N(i, j)
print(N(len(grid) - 1, len(grid[0]) - 1))
