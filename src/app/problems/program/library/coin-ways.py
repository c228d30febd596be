"""Ways to make change

In how many ways can an amount be made? Each coin may be used many times, and
the order of the coins does not count.

Example: Adding one kind of coin a row is why 1 + 5 and 5 + 1 count only once.
Group: A budget
Keywords: coin change 2, counting, combinations, partitions
Picture: pieces(amount, coins)
"""
from functools import cache

coins = [1, 2, 5]  # The kinds of coin: 1 or more, not empty, no repeats
amount = 6  # The amount to make: 0 or more


@cache
def N(i, x):
    """The number of ways to make {x} from the first {i} kind(s) of coin.

    Headline: {i} kind(s) of coin can make {x} in {N(i, x)} way(s)
    Base: nothing to make, or no coins
    Time: O(amount × coins)
    Memory: O(amount × coins), or one row
    Write: coins[i - 1] as c_i, the value of kind {i}
    Why: Why stay in row {i}? After one {coins[i - 1]} we may use another, so that kind is
        still on offer.
    When: coins[i - 1] <= x
    Why: Why copy the cell above? The {coins[i - 1]} does not fit into {x}, so it adds no
        new way.
    Formerly: ways
    """
    if x == 0:
        return 1  # The one way to make 0 is to use no coins
    if i == 0:
        return 0  # There are no coins to make it from
    if coins[i - 1] > x:
        return N(i - 1, x)  # A {coins[i - 1]} is too large
    return (
        N(i - 1, x)  # Use no {coins[i - 1]}
        + N(i, x - coins[i - 1])  # Use a {coins[i - 1]}
    )


for i in range(len(coins) + 1):
    for x in range(amount + 1):
        N(i, x)
print(N(len(coins), amount))
