"""Independent set in a tree

Each vertex of a tree has a weight. Choose vertices so that no two are
neighbours. How heavy can the chosen set be?

Example: The best set takes neither every other level nor the heaviest vertex.
Group: Graphs and trees
Keywords: maximum weight, house robber III, company party, subtree, rooted
Picture: rooted(parents, weights)
"""
from functools import cache

parents = [-1, 0, 0, 1, 1, 2, 2, 2]  # Each vertex’s parent, or −1 for the root: a tree of parents
weights = [2, 6, 7, 1, 2, 3, 2, 4]  # What each vertex weighs: as many as parents

root = parents.index(-1)
children = [[] for parent in parents]
for c, parent in enumerate(parents):
    if c != root:
        children[parent].append(c)

# The vertices, level by level from the root.
order = [root]
for v in order:
    order.extend(children[v])


@cache
def W(v, t):
    """The weight of the heaviest set in the subtree of vertex {v} that takes
    {v} if t is 1, and leaves it if t is 0.

    Headline: {"With" if t else "Without"} vertex {v}, its subtree is worth {W(v, t)}
    Base: the leaves
    Time: O(n)
    Memory: O(n)
    """
    if not children[v]:
        return t * weights[v]  # A leaf has only its own weight to give
    if t == 1:
        total = weights[v]  # Take vertex {v}
        for c in children[v]:
            total += W(c, 0)  # Child {c} must stay out
        return total
    return sum(
        max(W(c, 0), W(c, 1))  # Child {c} does its best
        for c in children[v]
    )


for v in reversed(order):
    for t in (0, 1):
        W(v, t)
print(max(W(root, 0), W(root, 1)))
