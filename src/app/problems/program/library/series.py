"""First to n wins

A wins each game with chance p. The first player to win n games takes the
match. How likely is A to take it?

Picture: score(n)
"""
from fractions import Fraction
from functools import cache

n = 4  # The wins needed: 1 or more
p = Fraction(1, 2)  # A’s chance in each game: 0 to 1


@cache
def P(i, j):
    """The chance that A takes the match, once A has won {i} game(s) and B {j}.

    Headline: At {i}–{j}, A’s chance is {P(i, j)}
    Base: a player has n wins
    Time: O(n²)
    Memory: O(n²), or one diagonal
    """
    if i == n:
        return 1  # A has taken the match
    if j == n:
        return 0  # B has taken the match
    return (
        p * P(i + 1, j)  # A wins the next game
        + (1 - p) * P(i, j + 1)  # B wins the next game
    )


for i in reversed(range(n)):
    for j in reversed(range(n)):
        P(i, j)
print(P(0, 0))
