"""Subset sum

Do some of these numbers add up to exactly the target? Each may be used at
most once, and none at all add up to 0.

Example: Start with the largest number, 6, and there is no way to finish.
Group: A budget
Keywords: partition, equal halves, target, yes or no, decision, boolean
Picture: items(nums)
"""
from functools import cache

nums = [3, 6, 2, 5]  # The numbers: 0 or more, not empty
target = 7  # The sum to make: 0 or more


@cache
def can(i, t):
    """Whether {t} can be made by adding some of the first {i} number(s).

    Headline: The first {i} number(s) can make {t}
    Impossible: The first {i} number(s) cannot make {t}
    Base: no numbers
    Time: O(n × target)
    Memory: O(n × target), or one row
    """
    if i == 0 and t == 0:
        return True  # An empty sum is 0
    if i == 0:
        return False  # There are no numbers to make it from
    if nums[i - 1] > t:
        return can(i - 1, t)  # The {nums[i - 1]} is too large
    return (
        can(i - 1, t)  # Leave the {nums[i - 1]}
        or can(i - 1, t - nums[i - 1])  # Use the {nums[i - 1]}
    )


for i in range(len(nums) + 1):
    for t in range(target + 1):
        can(i, t)
print(can(len(nums), target))
