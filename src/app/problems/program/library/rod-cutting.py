"""Rod cutting

Cut a rod into pieces of whole lengths, and sell them for as much as you can.
The first price is for length 1, the next for length 2, and so on.

Example: Length 4 pays best for its size, yet the best plan has no such piece.
Group: A budget
Keywords: unbounded knapsack, revenue, prices, cut
Picture: rod(length, prices)
"""
from functools import cache

prices = [1, 4, 8, 11, 12]  # The price of each length: 0 or more, not empty
length = 6  # The length of the rod: 0 or more


@cache
def r(j):
    """The most that a rod of length {j} can be sold for.

    Headline: A rod of length {j} sells for {r(j)}
    Base: no rod left
    Time: O(length × prices)
    Memory: O(length)
    Write: prices[k - 1] as p_k, the price of length {k}
    Write: len(prices) as n, the longest length with a price
    Why: Why choose only one piece? Some piece comes off first. The rest is a shorter rod,
        and its best cuts are in the table already.
    Formerly: revenue
    """
    if j == 0:
        return 0  # Nothing is left to sell
    return max(
        prices[k - 1] + r(j - k)  # Cut off {k}
        for k in range(1, min(j, len(prices)) + 1)
    )


for j in range(length + 1):
    r(j)
print(r(length))
