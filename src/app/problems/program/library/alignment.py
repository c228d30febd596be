"""Sequence alignment

Write one sequence above the other, with gaps where you like. Each column
scores as a match, a mismatch or a gap. What is the highest total?

Example: One gap, well placed, brings the rest of the letters into line.
Group: Two sequences
Keywords: Needleman-Wunsch, global, DNA, bioinformatics, gap penalty
Picture: aligned(a, b)
"""
from functools import cache

a = "GATTCA"  # One sequence
b = "GTTGA"  # The other
match = 2  # The score for two equal letters
mismatch = -1  # The score for two different letters
gap = -2  # The score for a letter against a gap


@cache
def F(i, j):
    """The best score for the first {i} letter(s) of `a` against the first {j}
    letter(s) of `b`.

    Headline: “{a[:i]}” against “{b[:j]}” scores {F(i, j)}
    Base: an empty sequence
    Time: O(mn)
    Memory: O(mn), or two rows
    Write: pair as s(i, j), the match or mismatch score of letter {i} of `a` over letter {j}
        of `b`
    Write: gap as g, the score of a gap
    Write: a[i - 1] as a_i
    Write: b[j - 1] as b_j
    Why: Why three options? The last column holds both last letters, or one of them and a
        gap. An alignment can end in no other way.
    Formerly: score
    """
    if i == 0 or j == 0:
        return (i + j) * gap  # Every letter faces a gap
    pair = match if a[i - 1] == b[j - 1] else mismatch
    return max(
        F(i - 1, j - 1) + pair,  # {a[i - 1]} over {b[j - 1]}
        F(i - 1, j) + gap,  # {a[i - 1]} over a gap
        F(i, j - 1) + gap,  # A gap over {b[j - 1]}
    )


for i in range(len(a) + 1):
    for j in range(len(b) + 1):
        F(i, j)
print(F(len(a), len(b)))
