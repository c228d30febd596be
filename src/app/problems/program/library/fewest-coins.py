"""Fewest coins

Make an amount from as few coins as possible. Each coin may be used many
times. The answer is −1 if the amount cannot be made.

Example: Largest coin first pays 4 + 1 + 1. The table finds a way with two.
Group: A budget
Keywords: coin change, making change, minimum, greedy fails
Picture: pieces(amount, coins)
"""
from functools import cache
from math import inf

coins = [1, 3, 4]  # The kinds of coin: 1 or more, not empty
amount = 6  # The amount to make: 0 or more


@cache
def C(x):
    """The fewest coins that make {x}.

    Headline: Making {x} takes {C(x)} coin(s)
    Impossible: These coins cannot make {x}
    Base: nothing to pay
    Time: O(amount × coins)
    Memory: O(amount)
    Write: c in coins as coin c
    Why: Why not the {max(c for c in coins if c <= x)}? The largest coin that fits leaves
        {x - max(c for c in coins if c <= x)}, an awkward amount. A smaller coin does
        better.
    When: C(x) < 1 + C(x - max(c for c in coins if c <= x))
    Why: Why try every coin that fits? Any of them may be the last one paid. The rest is a
        smaller amount, which is in the table already.
    Formerly: fewest
    """
    if x == 0:
        return 0  # Nothing is left to pay
    return min(
        (1 + C(x - c) for c in coins if c <= x),  # Pay with a {c}
        default=inf,  # Every coin is too large
    )


for x in range(amount + 1):
    C(x)
best = C(amount)
print(best if best < inf else -1)
