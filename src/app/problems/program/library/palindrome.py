"""Longest palindromic subsequence

Cross out as few letters as you can, so that the rest reads the same in both
directions. How many letters are left?

Example: The palindrome is not in one piece: it steps over two letters.
Group: Intervals
Keywords: palindrome, LPS, strings, mirror, deletions
Picture: items(s)
"""
from functools import cache

s = "rescuer"  # The word: not empty


@cache
def L(i, j):
    """The length of the longest palindrome hidden in letters {i} to {j}.

    Headline: “{s[i:j + 1]}” hides a palindrome of {L(i, j)} letter(s)
    Base: one letter, or two that are equal
    Time: O(n²)
    Memory: O(n²)
    Write: s[i] as s_i, the letter at position {i}, counting from 0
    Why: Why keep both? Both ends are “{s[i]}”, so they wrap around any palindrome between
        them. Dropping one never does better.
    When: s[i] == s[j]
    Why: Why drop an end? “{s[i]}” and “{s[j]}” differ, so no palindrome here keeps both. We
        do not know which to drop, so we try each.
    Formerly: longest
    """
    if i == j:
        return 1  # One letter is a palindrome
    if s[i] == s[j] and j == i + 1:
        return 2  # So are two equal letters
    if s[i] == s[j]:
        return 2 + L(i + 1, j - 1)  # Keep the {s[i]} at both ends
    return max(
        L(i + 1, j),  # Drop the left {s[i]}
        L(i, j - 1),  # Drop the right {s[j]}
    )


n = len(s)
for span in range(n):
    for i in range(n - span):
        L(i, i + span)
print(L(0, n - 1))
