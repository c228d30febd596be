"""Binomial coefficients

In how many ways can k things be chosen from n? The last thing is either
chosen or not, and that gives Pascal’s triangle.

Example: Additions alone reach 6! / (3! × 3!).
Group: Grids
Keywords: Pascal's triangle, n choose k, combinations, counting
Picture: choose(n)
"""
from functools import cache

n = 6  # How many things there are: 0 or more
k = 3  # How many to choose: 0 to n


@cache
def C(i, j):
    """The number of ways to choose {j} of {i} thing(s).

    Headline: {j} of {i} can be chosen in {C(i, j)} way(s)
    Base: choose none, or all
    Time: O(nk)
    Memory: O(nk), or one row
    Why: Why add? Thing {i} is either chosen, with {j - 1} of the other {i - 1}, or it is
        left. No way is counted twice.
    Formerly: choose
    """
    if j == 0 or j == i:
        return 1  # There is one way to choose none, or all
    return (
        C(i - 1, j - 1)  # Choose thing {i}
        + C(i - 1, j)  # Leave thing {i}
    )


for i in range(n + 1):
    for j in range(min(i, k) + 1):
        C(i, j)
print(C(n, k))
