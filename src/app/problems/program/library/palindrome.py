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
def longest(i, j):
    """The length of the longest palindrome hidden in letters {i} to {j}.

    Headline: “{s[i:j + 1]}” hides a palindrome of {longest(i, j)} letter(s)
    Base: one letter, or two that are equal
    Time: O(n²)
    Memory: O(n²)
    """
    if i == j:
        return 1  # One letter is a palindrome
    if s[i] == s[j] and j == i + 1:
        return 2  # So are two equal letters
    if s[i] == s[j]:
        return 2 + longest(i + 1, j - 1)  # Keep the {s[i]} at both ends
    return max(
        longest(i + 1, j),  # Drop the left {s[i]}
        longest(i, j - 1),  # Drop the right {s[j]}
    )


n = len(s)
for span in range(n):
    for i in range(n - span):
        longest(i, i + span)
print(longest(0, n - 1))
