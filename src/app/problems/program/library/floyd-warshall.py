"""Floyd-Warshall

Find the shortest path between every pair of vertices of a directed graph. Each
round allows one more vertex in between. How long is the path from `start` to
`end`?

Example: The edge from 0 to 3 weighs 9. A path through two more vertices is shorter.
Group: Graphs and trees
Keywords: shortest paths between all pairs, all-pairs, roads, graph, APSP, three parameters, route
Picture: route(roads)
"""
from functools import cache
from math import inf

roads = [  # The weight of the edge from row to column, or 0 for none: 0 or more (For negative weights see Bellman-Ford.), not empty, square
    [0, 2, 6, 9],
    [0, 0, 3, 8],
    [4, 0, 0, 1],
    [2, 0, 0, 0],
]
start = 0  # The vertex to leave from: a position in roads
end = 3  # The vertex to reach: a position in roads


@cache
def d(i, j, k):
    """The length of the shortest path from {i} to {j} with only vertices below {k}
    in between.

    Headline: From {i} to {j} is {d(i, j, k)} after {k} round(s)
    Impossible: There is no path from {i} to {j} after {k} round(s)
    Base: single edges
    Time: O(n³)
    Memory: O(n³), or one round
    Write: roads[i][j] as w_{i,j}, the weight of the edge from {i} to {j}, or 0 if there is
        none
    Why: Why no change? Vertex {k - 1} is an end of this path, so passing through it as well
        cannot help.
    When: k - 1 in (i, j)
    Why: Why the round before? A shortest path passes vertex {k - 1} at most once. So
        neither half, to it or from it, has it in between.
    Formerly: dist
    """
    if i == j:
        return 0  # A path with no edges has length 0
    if k == 0 and roads[i][j] > 0:
        return roads[i][j]  # Take the edge from {i} to {j}
    if k == 0:
        return inf  # There is no edge from {i} to {j}
    return min(
        d(i, j, k - 1),  # Avoid vertex {k - 1}
        d(i, k - 1, k - 1) + d(k - 1, j, k - 1),  # Go through vertex {k - 1}
    )


n = len(roads)
for k in range(n + 1):
    for i in range(n):
        for j in range(n):
            d(i, j, k)
print(d(start, end, n))
