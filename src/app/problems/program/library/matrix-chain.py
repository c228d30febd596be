"""Matrix chain multiplication

Matrix i has dims[i] rows and dims[i + 1] columns. Multiplying a p × q matrix
by a q × r one takes p × q × r steps. Put brackets in the chain so that the
whole product takes the fewest steps.

Example: Working from left to right takes 360 steps, over three times the best.
Group: Intervals
Keywords: parenthesization, brackets, split, MCM, product order
Picture: brackets("A")
"""
from functools import cache

dims = [6, 2, 7, 3, 5, 2]  # The sizes along the chain: 1 or more, at least 2 items


@cache
def cost(i, j):
    """The fewest steps that multiply matrices {i} to {j}.

    Headline: Multiplying A{i} to A{j} takes {cost(i, j)} step(s)
    Base: one matrix
    Time: O(n³)
    Memory: O(n²)
    """
    if i == j:
        return 0  # One matrix needs no multiplying
    return min(
        cost(i, k) + cost(k + 1, j) + dims[i] * dims[k + 1] * dims[j + 1]  # Split after A{k}
        for k in range(i, j)
    )


n = len(dims) - 1
for span in range(n):
    for i in range(n - span):
        cost(i, i + span)
print(cost(0, n - 1))
