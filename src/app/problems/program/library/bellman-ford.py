"""Bellman-Ford

Each edge of a directed graph has a weight, which may be negative. How long is
the shortest walk from `start` to `end`? If a cycle of negative weight lies on
the way, no walk is shortest.

Example: Vertex 1 seems settled at 4, until the edge of −3 brings it closer.
Group: Graphs and trees
Keywords: shortest path, single source, negative cycle, relaxation, rounds
Picture: graph(n, edges, v)
"""
from functools import cache
from math import inf

n = 5  # The number of vertices: 1 or more
edges = [  # Each is [from, to, weight]: edges on n vertices
    [0, 1, 4],
    [0, 2, 5],
    [2, 1, -3],
    [1, 3, 2],
    [2, 3, 4],
    [2, 4, 9],
    [3, 4, 3],
]
start = 0  # The vertex to leave from: a vertex below n
end = 4  # The vertex to reach: a vertex below n

incoming = [[] for v in range(n)]
for u, v, w in edges:
    incoming[v].append((u, w))


@cache
def d(k, v):
    """The length of the shortest walk from the start to vertex {v} that has at
    most {k} edge(s).

    Headline: With at most {k} edge(s), vertex {v} is {d(k, v)} away
    Impossible: Vertex {v} is out of reach with at most {k} edge(s)
    Base: no edges
    Time: O(n × (n + edges))
    Memory: O(n²), or one row
    Write: u, w in incoming[v] as each edge u → v of weight w
    Write: start as s, the start
    Why: Why one more round? A path has at most {n - 1} edge(s). If {n} edge(s) do better,
        the walk goes round a negative cycle.
    When: k == n
    Why: Why count edges? A graph can have cycles, so no vertex comes first. Counting edges
        gives an order: row {k} reads only row {k - 1}.
    """
    if k == 0 and v == start:
        return 0  # The walk starts here
    if k == 0:
        return inf  # It takes an edge to get here
    best = d(k - 1, v)  # No new edge
    for u, w in incoming[v]:
        best = min(best, d(k - 1, u) + w)  # Come from {u}
    return best


for k in range(n + 1):
    for v in range(n):
        d(k, v)

# Find the vertices from which the end can be reached.
reach = [end]
for v in reach:
    for u, w in incoming[v]:
        if u not in reach:
            reach.append(u)

# Only a negative cycle can make round n improve on round n - 1.
if any(d(n, v) < d(n - 1, v) for v in reach):
    print("negative cycle")
    exit()
print(d(n, end))
