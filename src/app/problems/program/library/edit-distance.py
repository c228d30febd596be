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
def E(i, j):
    """The fewest edits that turn the first {i} letter(s) of `a` into the first
    {j} letter(s) of `b`.

    Headline: “{a[:i]}” becomes “{b[:j]}” in {E(i, j)} edit(s)
    Base: an empty word
    Time: O(mn)
    Memory: O(mn), or two rows
    Write: int(a[i - 1] != b[j - 1]) as diff(i, j), 0 if letter {i} of `a` equals letter {j}
        of `b`, and otherwise 1
    Write: a[i - 1] as a_i
    Write: b[j - 1] as b_j
    Why: Why is the diagonal free? Both end in “{a[i - 1]}”, so that letter needs no edit.
    When: a[i - 1] == b[j - 1]
    Why: Why does inserting look left? It supplies the last “{b[j - 1]}”. All of “{a[:i]}”
        must still become “{b[:j - 1]}”.
    Formerly: edits
    """
    if i == 0:
        return j  # Insert every letter
    if j == 0:
        return i  # Delete every letter
    return min(
        E(i - 1, j) + 1,  # Delete {a[i - 1]}
        E(i, j - 1) + 1,  # Insert {b[j - 1]}
        E(i - 1, j - 1) + int(a[i - 1] != b[j - 1]),  # {"Keep" if a[i - 1] == b[j - 1] else "Change to"} {b[j - 1]}
    )


for i in range(len(a) + 1):
    for j in range(len(b) + 1):
        E(i, j)
print(E(len(a), len(b)))
