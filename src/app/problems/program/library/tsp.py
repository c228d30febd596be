"""Travelling salesman

Row u, column v of the grid is the distance from city u to city v. Leave city
0, visit every other city once, and come home. How long is the shortest tour?

Example: Always going to the nearest new city makes a tour of 16.
Group: Graphs and trees
Keywords: TSP, Held-Karp, salesperson, subsets, bitmask, Hamiltonian cycle
Picture: tour(dist, v)
"""
from functools import cache

dist = [  # From each city to each other: a grid of distances, not empty
    [0, 1, 3, 9],
    [1, 0, 2, 4],
    [3, 2, 0, 4],
    [9, 4, 4, 0],
]

# A set of cities is a number, in which bit u stands for city u.
n = len(dist)
others = (1 << n) - 2


def members(S):
    return [u for u in range(n) if S & (1 << u)]


@cache
def g(S, v):
    """The length of the shortest way from city {v} through every city in
    {S} and home to 0.

    Headline: From city {v}, the rest of the tour takes {g(S, v)}
    Base: no city is left
    Time: O(n² 2ⁿ)
    Memory: O(n 2ⁿ)
    Show: S as set
    Write: dist[v][u] as d_{v,u}, the distance from city {v} to city {u}
    Write: S == 0 as S = ∅
    Write: u in members(S) as u ∈ S
    Write: S ^ (1 << u) as S − {u}
    Why: Why a set, and not a route? The rest of the tour depends on where you are and
        which cities are left, but not on the order of those behind you.
    """
    if S == 0:
        return dist[v][0]  # Go home
    return min(
        dist[v][u] + g(S ^ (1 << u), u)  # Go to {u} next
        for u in members(S)
    )


for S in range(0, others + 1, 2):
    for v in members(others - S) or [0]:
        g(S, v)
print(g(others, 0))
