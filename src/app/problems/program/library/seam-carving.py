"""Seam carving

A seam runs from the top row of a picture to the bottom, and moves at most one
column with each row. It costs the sum of its pixels. What does the cheapest
seam cost?

Example: The cheapest pixel of the top row is not on the cheapest seam.
Group: Grids
Keywords: image resizing, energy, minimum falling path sum, pixels
Picture: seam(grid)
"""
from functools import cache

grid = [  # The cost of each pixel: rectangular, not empty
    [1, 4, 3, 5, 2],
    [6, 7, 8, 2, 5],
    [5, 9, 6, 4, 1],
    [2, 3, 7, 2, 6],
]

m, n = len(grid), len(grid[0])


@cache
def M(i, j):
    """The least cost of a seam from the top row to row {i}, column {j}.

    Headline: A seam down to row {i}, column {j} costs {M(i, j)}
    Base: the top row
    Time: O(mn)
    Memory: O(mn), or two rows
    Write: grid[i][j] as e_{i,j}, the cost of the pixel in row {i}, column {j}
    Write: n as n, the number of columns
    Why: Why fill the whole row? The cheapest seam so far may lead into costly pixels, so
        every column keeps its own best.
    """
    if i == 0:
        return grid[i][j]  # A seam starts here
    best = M(i - 1, j) + grid[i][j]  # Come from above
    if j > 0:
        best = min(best, M(i - 1, j - 1) + grid[i][j])  # Come from above left
    if j < n - 1:
        best = min(best, M(i - 1, j + 1) + grid[i][j])  # Come from above right
    return best


for i in range(m):
    for j in range(n):
        M(i, j)
print(min(M(m - 1, j) for j in range(n)))
