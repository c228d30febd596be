"""Shortest paths between all pairs

One-way roads join some towns, numbered from 0. Row i, column j of the grid is
the length of the road from i to j, or 0 if there is none. Find every shortest
trip by allowing one more town as a stop in each round. How long is the one
from `start` to `end`?

Example: The direct road from 0 to 3 is 9 long. Two stops make the trip shorter.
Group: Graphs and trees
Keywords: Floyd-Warshall, graph, APSP, three parameters, route
Picture: route()
"""
from functools import cache
from math import inf

roads = [  # The length of each road: 0 or more, not empty, square
    [0, 2, 6, 9],
    [0, 0, 3, 8],
    [4, 0, 0, 1],
    [2, 0, 0, 0],
]
start = 0  # The town to leave from: a position in roads
end = 3  # The town to reach: a position in roads


@cache
def dist(i, j, k):
    """The shortest trip from town {i} to town {j} that stops only at towns
    numbered below {k}.

    Headline: From {i} to {j} is {dist(i, j, k)} after {k} round(s)
    Impossible: There is no trip from {i} to {j} after {k} round(s)
    Base: direct roads
    Time: O(n³)
    Memory: O(n³), or one round
    """
    if i == j:
        return 0  # Stay where you are
    if k == 0 and roads[i][j] > 0:
        return roads[i][j]  # Take the direct road
    if k == 0:
        return inf  # There is no direct road
    return min(
        dist(i, j, k - 1),  # Avoid town {k - 1}
        dist(i, k - 1, k - 1) + dist(k - 1, j, k - 1),  # Go through town {k - 1}
    )


n = len(roads)
for k in range(n + 1):
    for i in range(n):
        for j in range(n):
            dist(i, j, k)
print(dist(start, end, n))
