"""House robber

Each house in a street holds some money. Take as much as you can, but never
from two houses that are next to each other.

Example: Every other house gives 14 at best. It pays to skip two in a row.
Group: One sequence
Keywords: independent set, no two adjacent, neighbours, coin row
Picture: bars(nums)
"""
from functools import cache

nums = [6, 1, 2, 7, 1, 3, 5]  # The money in each house: 0 or more, not empty


@cache
def OPT(i):
    """The most money that the first {i} house(s) can give.

    Headline: Up to house {i}, the best haul is {OPT(i)}
    Base: no house, or one
    Time: O(n)
    Memory: O(n), or just the last two
    Write: nums[i - 1] as v_i, the money in house {i}
    Write: nums[0] as v_1
    Why: Why OPT({i - 2})? Robbing house {i} rules out house {i - 1} next door, so we look
        two cells back.
    Formerly: loot
    """
    if i == 0:
        return 0  # No houses, no money
    if i == 1:
        return nums[0]  # Rob the only house
    return max(
        OPT(i - 1),  # Skip house {i}
        nums[i - 1] + OPT(i - 2),  # Rob house {i}
    )


for i in range(len(nums) + 1):
    OPT(i)
print(OPT(len(nums)))
