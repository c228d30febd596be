"""Fewest coins

Make an amount from as few coins as possible. Each coin may be used many
times. The answer is −1 if the amount cannot be made.

Example: Largest coin first pays 4 + 1 + 1. The table finds a way with two.
Group: A budget
Keywords: coin change, making change, minimum, greedy fails
Picture: pieces()
"""
from functools import cache
from math import inf

coins = [1, 3, 4]  # The kinds of coin: 1 or more, not empty
amount = 6  # The amount to make: 0 or more


@cache
def fewest(x):
    """The fewest coins that make {x}.

    Headline: Making {x} takes {fewest(x)} coin(s)
    Impossible: These coins cannot make {x}
    Base: nothing to pay
    Time: O(amount × coins)
    Memory: O(amount)
    """
    if x == 0:
        return 0  # Nothing is left to pay
    return min(
        (1 + fewest(x - c) for c in coins if c <= x),  # Pay with a {c}
        default=inf,  # Every coin is too large
    )


for x in range(amount + 1):
    fewest(x)
best = fewest(amount)
print(best if best < inf else -1)
