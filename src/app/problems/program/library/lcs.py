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
def L(i, j):
    """The length of the longest subsequence common to the first {i} letter(s)
    of `a` and the first {j} of `b`.

    Headline: “{a[:i]}” and “{b[:j]}” share {L(i, j)} letter(s) in order
    Base: an empty word
    Time: O(mn)
    Memory: O(mn), or two rows
    Write: a[i - 1] as a_i, letter {i} of `a`
    Write: b[j - 1] as b_j, letter {j} of `b`
    Why: Why no choice? Both end in “{a[i - 1]}”. Matching the two uses up nothing that
        comes earlier, so it never loses.
    When: a[i - 1] == b[j - 1]
    Why: Why drop a letter? “{a[i - 1]}” and “{b[j - 1]}” differ, so they cannot both be
        kept as the last. We do not know which to drop, so we try each.
    Formerly: common
    """
    if i == 0 or j == 0:
        return 0  # An empty word shares nothing
    if a[i - 1] == b[j - 1]:
        return L(i - 1, j - 1) + 1  # Keep the {a[i - 1]} of both
    return max(
        L(i - 1, j),  # Drop {a[i - 1]} from the first
        L(i, j - 1),  # Drop {b[j - 1]} from the second
    )


for i in range(len(a) + 1):
    for j in range(len(b) + 1):
        L(i, j)
print(L(len(a), len(b)))
