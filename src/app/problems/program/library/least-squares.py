"""Segmented least squares

Cut a row of points into runs, and fit a straight line to each. A run costs
`C`, plus the squared vertical distances from its points to its line. What is
the least total cost?

Example: Three lines would fit exactly, but two cost less.
Group: One sequence
Keywords: regression, piecewise linear, fit, segments, Kleinberg, Tardos
Picture: points(xs, ys)
"""
from fractions import Fraction
from functools import cache

xs = [1, 2, 3, 4, 5, 6]  # Each point’s x: strictly rising, not empty
ys = [1, 3, 5, 4, 4, 1]  # Its y: as many as xs
C = 2  # The cost of each line: 0 or more

# e[i][j] is the squared error of the best line for points i to j, counting from 1.
n = len(xs)
e = [[Fraction(0)] * (n + 1) for i in range(n + 1)]
for i in range(1, n + 1):
    m = sx = sy = sxx = sxy = syy = 0
    for j in range(i, n + 1):
        x, y = xs[j - 1], ys[j - 1]
        m, sx, sy = m + 1, sx + x, sy + y
        sxx, sxy, syy = sxx + x * x, sxy + x * y, syy + y * y
        if m > 2:
            xx, xy, yy = m * sxx - sx * sx, m * sxy - sx * sy, m * syy - sy * sy
            e[i][j] = Fraction(xx * yy - xy * xy, m * xx)


@cache
def OPT(j):
    """The least cost of fitting lines to the first {j} point(s).

    Headline: Fitting the first {j} point(s) costs {OPT(j)}
    Base: no points
    Time: O(n²)
    Memory: O(n), and O(n²) for the errors
    Write: e[i][j] as e_{i,j}, the squared error of the best line for points {i} to {j}
    Write: C as C, the cost of each line
    Why: Why add C? Any two points fit a line exactly, so free lines would leave no error.
        Each new line must save more error than it costs.
    """
    if j == 0:
        return 0  # No points need no line
    return min(
        OPT(i - 1) + e[i][j] + C  # A line from point {i}
        for i in range(1, j + 1)
    )


for j in range(n + 1):
    OPT(j)
print(OPT(n))
