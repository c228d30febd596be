"""Longest common subsequence

Cross out letters of two words until what is left of them is the same. How
many letters can be kept?

Example: The common letters keep their order, but need not be side by side.
Group: Two sequences
Keywords: LCS, diff, strings, similarity
Picture: common(a, b)
"""
from functools import cache

a = "planets"  # One word
b = "pirates"  # The other


@cache
def common(i, j):
    """The length of the longest subsequence that is in both the first {i}
    letter(s) of `a` and the first {j} letter(s) of `b`.

    Headline: “{a[:i]}” and “{b[:j]}” share {common(i, j)} letter(s)
    Base: an empty word
    Time: O(mn)
    Memory: O(mn), or two rows
    """
    if i == 0 or j == 0:
        return 0  # An empty word shares nothing
    if a[i - 1] == b[j - 1]:
        return common(i - 1, j - 1) + 1  # Keep the {a[i - 1]} of both
    return max(
        common(i - 1, j),  # Drop {a[i - 1]} from the first
        common(i, j - 1),  # Drop {b[j - 1]} from the second
    )


for i in range(len(a) + 1):
    for j in range(len(b) + 1):
        common(i, j)
print(common(len(a), len(b)))
