"""Win by two

A wins each point with chance p. A player needs n points and a lead of two, as
in a game of tennis. Play could go on for ever from deuce, so that one cell is
solved by algebra. How likely is A to win?

Example: Winning two points in three is enough to win about six games in seven.
Group: Games and chance
Keywords: probability, tennis, deuce, volleyball, cycle, First to n wins
Picture: score(n)
"""
from fractions import Fraction
from functools import cache

n = 4  # The points needed: 2 or more
p = Fraction(2, 3)  # A’s chance of each point: 0 to 1


@cache
def P(i, j):
    """The chance that A wins, once A has {i} point(s) and B has {j}.

    Headline: At {i}–{j}, A’s chance is {P(i, j)}
    Base: a player has won, or it is deuce
    Time: O(n²)
    Memory: O(n²), or one row
    Write: p as p, A’s chance of each point
    Write: n as n, the number of points needed
    Why: Why stop at deuce? From {n - 1}–{n - 1}, play can come back to deuce, so that cell
        would read itself. Algebra gives its value instead.
    When: i + j == 2 * n - 3
    Why: Why add? A wins the next point or loses it, never both. Each way counts by its own
        chance.
    """
    if i == n:
        return 1  # A has won
    if j == n:
        return 0  # B has won
    if i == n - 1 and j == n - 1:
        return p**2 / (p**2 + (1 - p) ** 2)  # Deuce: A must take two in a row before B does
    return (
        p * P(i + 1, j)  # A wins the point
        + (1 - p) * P(i, j + 1)  # B wins the point
    )


for i in reversed(range(n)):
    for j in reversed(range(n)):
        P(i, j)
print(P(0, 0))
