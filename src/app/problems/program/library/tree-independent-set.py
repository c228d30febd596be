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
    """The weight of the heaviest set in the subtree of vertex {v}, with or
    without {v} itself as `t` says.

    Headline: {"With" if t else "Without"} vertex {v}, its subtree is worth {W(v, t)}
    Base: the leaves
    Time: O(n)
    Memory: O(n)
    Show: t as ["without", "with"]
    Write: weights[v] as w_v, the weight of vertex {v}
    Write: c in children[v] as child c
    Write: not children[v] as v is a leaf
    Write: t == 1 as t = with
    Write: W(c, 0) as W(c, without)
    Write: W(c, 1) as W(c, with)
    Why: Why may a child still stay out? Leaving vertex {v} frees its children, but a
        child may do better to leave room for its own.
    When: t == 0
    Why: Why two numbers for a vertex? Taking vertex {v} rules out its children, so each
        child must also know its best without itself.
    """
    if not children[v] and t == 1:
        return weights[v]  # The leaf is the whole set
    if not children[v]:
        return 0  # Nothing is below a leaf
    if t == 1:
        return (
            weights[v]  # Take vertex {v}
            + sum(W(c, 0) for c in children[v])  # Leave out child {c}
        )
    return sum(
        max(W(c, 0), W(c, 1))  # The best of child {c}
        for c in children[v]
    )


for v in reversed(order):
    for t in (0, 1):
        W(v, t)
print(max(W(root, t) for t in (0, 1)))
