"""Matrix chain multiplication

Each two neighbours in `dims` are the rows and columns of a matrix. Multiplying
a p × q matrix by a q × r one takes p × q × r steps. Put brackets in the chain
so that the whole product takes the fewest steps.

Example: Working from left to right takes 360 steps, over three times the best.
Group: Intervals
Keywords: parenthesization, brackets, split, MCM, product order
Picture: brackets("A", dims)
"""
from functools import cache

dims = [6, 2, 7, 3, 5, 2]  # The sizes along the chain: 1 or more, at least 2 items


@cache
def m(i, j):
    """The fewest steps that multiply matrices {i} to {j}.

    Headline: Multiplying A{i} to A{j} takes {m(i, j)} step(s)
    Base: one matrix
    Time: O(n³)
    Memory: O(n²)
    Write: dims[i] as p_i, number {i} of `dims`, counting from 0: the rows of matrix {i}
    Why: Why the product? The two halves must still be multiplied. The first has {dims[i]}
        row(s), the second has {dims[j + 1]} column(s), and the split sets the size between.
    Formerly: cost
    """
    if i == j:
        return 0  # One matrix needs no multiplying
    return min(
        m(i, k) + m(k + 1, j) + dims[i] * dims[k + 1] * dims[j + 1]  # Split after A{k}
        for k in range(i, j)
    )


n = len(dims) - 1
for span in range(n):
    for i in range(n - span):
        m(i, i + span)
print(m(0, n - 1))
