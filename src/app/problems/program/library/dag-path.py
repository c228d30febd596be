"""Heaviest path in a DAG

A directed graph has weights on its edges, and no cycle. A path may start and
end anywhere, and one with no edges weighs 0. How heavy is the heaviest path?

Example: The heaviest path does not use the heaviest edge.
Group: Graphs and trees
Keywords: longest path, directed acyclic graph, topological order, critical path
Picture: dag(n, edges)
"""
from functools import cache

n = 6  # The number of vertices: 1 or more
edges = [  # Each is [from, to, weight]: edges on n vertices, no cycle
    [0, 1, 3],
    [0, 2, 2],
    [2, 1, 4],
    [1, 3, -2],
    [2, 4, 7],
    [1, 5, 2],
    [3, 5, 6],
    [4, 5, -1],
]

incoming = [[] for v in range(n)]
for u, v, w in edges:
    incoming[v].append((u, w))

# A topological order: a vertex joins it once all those with an edge into it have.
outgoing = [[] for v in range(n)]
for u, v, w in edges:
    outgoing[u].append(v)
missing = [len(incoming[v]) for v in range(n)]
order = [v for v in range(n) if missing[v] == 0]
for u in order:
    for v in outgoing[u]:
        missing[v] -= 1
        if missing[v] == 0:
            order.append(v)


@cache
def P(v):
    """The weight of the heaviest path that ends at vertex {v}.

    Headline: Up to vertex {v}, the heaviest path weighs {P(v)}
    Base: no edge comes in
    Time: O(n + edges)
    Memory: O(n)
    Write: u, w in incoming[v] as each edge u → v of weight w
    Why: Why is one number for each vertex enough? There is no cycle, so a path to an
        earlier vertex cannot have used vertex {v} already.
    """
    best = 0  # Start at {v}
    for u, w in incoming[v]:
        best = max(best, P(u) + w)  # Come from {u}
    return best


for v in order:
    P(v)
print(max(P(v) for v in range(n)))
