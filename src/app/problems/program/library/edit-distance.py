"""Edit distance

Turn one word into another with as few edits as possible. An edit deletes,
inserts or replaces one letter.

Example: Two replacements and one insertion do it, and the table rules out fewer.
Group: Two sequences
Keywords: Levenshtein, Wagner-Fischer, spelling, strings, typo
Picture: aligned(a, b)
"""
from functools import cache

a = "kitten"  # The word to start from
b = "sitting"  # The word to reach


@cache
def edits(i, j):
    """The fewest edits that turn the first {i} letter(s) of `a` into the first
    {j} letter(s) of `b`.

    Headline: “{a[:i]}” becomes “{b[:j]}” in {edits(i, j)} edit(s)
    Base: an empty word
    Time: O(mn)
    Memory: O(mn), or two rows
    """
    if i == 0:
        return j  # Insert every letter
    if j == 0:
        return i  # Delete every letter
    return min(
        edits(i - 1, j) + 1,  # Delete {a[i - 1]}
        edits(i, j - 1) + 1,  # Insert {b[j - 1]}
        edits(i - 1, j - 1) + (a[i - 1] != b[j - 1]),  # {"Keep" if a[i - 1] == b[j - 1] else "Change to"} {b[j - 1]}
    )


for i in range(len(a) + 1):
    for j in range(len(b) + 1):
        edits(i, j)
print(edits(len(a), len(b)))
