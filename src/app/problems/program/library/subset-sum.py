"""Subset sum

Do some of these numbers add up to exactly the target? Each may be used at
most once, and none at all add up to 0.

Example: Start with the largest number, 6, and there is no way to finish.
Group: A budget
Keywords: partition, equal halves, target, yes or no, decision, boolean
Picture: bag(target, nums)
"""
from functools import cache

nums = [3, 6, 2, 5]  # The numbers: 0 or more, not empty
target = 7  # The sum to make: 0 or more


@cache
def S(i, t):
    """Whether {t} can be made by adding some of the first {i} number(s).

    Headline: The first {i} number(s) can make {t}
    Impossible: The first {i} number(s) cannot make {t}
    Base: no numbers
    Time: O(n × target)
    Memory: O(n × target), or one row
    Write: nums[i - 1] as a_i, number {i} of the list
    Why: Why S({i - 1}, {t - nums[i - 1]})? If we use the {nums[i - 1]}, the numbers before
        it must make the other {t - nums[i - 1]}.
    When: nums[i - 1] <= t
    Why: Why only one option? Using the {nums[i - 1]} would overshoot {t}.
    Formerly: can
    """
    if i == 0 and t == 0:
        return True  # An empty sum is 0
    if i == 0:
        return False  # There are no numbers to make it from
    if nums[i - 1] > t:
        return S(i - 1, t)  # The {nums[i - 1]} is too large
    return (
        S(i - 1, t)  # Leave the {nums[i - 1]}
        or S(i - 1, t - nums[i - 1])  # Use the {nums[i - 1]}
    )


for i in range(len(nums) + 1):
    for t in range(target + 1):
        S(i, t)
print(S(len(nums), target))
