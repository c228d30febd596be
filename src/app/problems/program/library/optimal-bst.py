"""Optimal binary search tree

Keys 0, 1, 2, … are each looked up a known number of times. Finding a key
costs its depth in the tree, and the root is at depth 1. Build the search tree
with the least total cost.

Example: The key that is looked up most often is not the best root.
Group: Intervals
Keywords: BST, Knuth, frequencies, split, search cost
Picture: tree(freq)
"""
from functools import cache

freq = [7, 2, 6, 3, 5]  # How often each key is looked up: 0 or more, not empty


@cache
def e(i, j):
    """The least cost of a search tree on keys {i} to {j}.

    Headline: The best tree on {j - i + 1} key(s) costs {e(i, j)}
    Base: no keys
    Time: O(n³)
    Memory: O(n²)
    Write: visits as w(i, j), how often keys {i} to {j} are looked up in all
    Why: Why add {sum(freq[i:j + 1])}? Every lookup of these keys passes the root, whichever
        key that is. The two subtrees count only the steps below it.
    Formerly: cost
    """
    if i > j:
        return 0  # An empty tree costs nothing
    visits = sum(freq[i:j + 1])
    return min(
        visits + e(i, r - 1) + e(r + 1, j)  # Key {r} at the root
        for r in range(i, j + 1)
    )


n = len(freq)
for span in range(n):
    for i in range(n - span):
        e(i, i + span)
print(e(0, n - 1))
