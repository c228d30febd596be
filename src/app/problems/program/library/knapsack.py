"""0/1 knapsack

Each item has a weight and a value. Pack the most value into a bag that can
hold only so much weight. Each item may be taken at most once.

Example: The item with the most value for its weight is left behind.
Group: A budget
Keywords: rucksack, backpack, zero one, packing, pseudo-polynomial
Picture: bag(capacity, weights, values)
"""
from functools import cache

weights = [1, 3, 4, 5]  # What each item weighs: 1 or more, not empty
values = [1, 5, 7, 9]  # What it is worth: as many as weights, 0 or more
capacity = 7  # The weight that the bag can hold: 0 or more


@cache
def K(i, w):
    """The most value from the first {i} item(s) that weighs at most {w}.

    Headline: With {i} item(s) and room for {w}, the best is {K(i, w)}
    Base: no items
    Time: O(n × capacity)
    Memory: O(n × capacity), or one row
    Write: weights[i - 1] as w_i, the weight of item {i}
    Write: values[i - 1] as v_i, its value
    Why: Why row {i - 1}? Item {i} can be taken only once. Taking it leaves room for
        {w - weights[i - 1]}, to fill from the items before it.
    When: weights[i - 1] <= w
    Why: Why only one option? Item {i} weighs {weights[i - 1]}, and there is room for only
        {w}.
    Formerly: best
    """
    if i == 0:
        return 0  # No items, no value
    if weights[i - 1] > w:
        return K(i - 1, w)  # Item {i} is too heavy
    return max(
        K(i - 1, w),  # Leave item {i}
        values[i - 1] + K(i - 1, w - weights[i - 1]),  # Take item {i}
    )


for i in range(len(weights) + 1):
    for w in range(capacity + 1):
        K(i, w)
print(K(len(weights), capacity))
