"""A series with home advantage

The first team to win n games takes the series. A’s chance in a game depends
on whether it plays at home (H) or away (A). The list of venues repeats if it
runs out. How likely is A to take the series?

Example: Put the five venues in any order. The table changes, but not the answer.
Group: Games and chance
Keywords: probability, World Series, playoffs, best of seven, First to n wins
Picture: score(n, venues)
"""
from fractions import Fraction
from functools import cache

n = 3  # The wins needed: 1 or more
venues = "HHAAH"  # Where each game is played: letters HA, not empty
home = Fraction(2, 3)  # A’s chance at home: 0 to 1
away = Fraction(1, 2)  # A’s chance away: 0 to 1


@cache
def P(i, j):
    """The chance that A takes the series, once A has won {i} game(s) and B {j}.

    Headline: At {i}–{j}, A’s chance is {P(i, j)}
    Base: a team has n wins
    Time: O(n²)
    Memory: O(n²), or one row
    Write: p as p, A’s chance in game {i + j + 1}, at home or away
    Write: venues[(i + j) % len(venues)] == "H" as the next game is at home
    Write: n as n, the number of wins needed
    Why: Why is the score enough? At this score the next game is always number {i + j + 1}. So
        we know that A plays it
        {"at home" if venues[(i + j) % len(venues)] == "H" else "away"}.
    """
    if i == n:
        return 1  # A has taken the series
    if j == n:
        return 0  # B has taken the series
    p = home if venues[(i + j) % len(venues)] == "H" else away
    return (
        p * P(i + 1, j)  # A wins game {i + j + 1}
        + (1 - p) * P(i, j + 1)  # B wins game {i + j + 1}
    )


for i in reversed(range(n)):
    for j in reversed(range(n)):
        P(i, j)
print(P(0, 0))
