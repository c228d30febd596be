"""RNA folding

A strand of RNA folds so that A pairs with U, and C with G. Pairs may not
cross, and each must have at least `loop` bases inside it. What is the largest
number of pairs?

Example: The strand folds into a hairpin, with each pair inside the last.
Group: Intervals
Keywords: Nussinov, secondary structure, base pairs, bioinformatics, split
Picture: arcs(s)
"""
from functools import cache

s = "GACUUGUC"  # The strand: letters ACGU, not empty
loop = 2  # The fewest bases inside a pair: 0 or more


@cache
def OPT(i, j):
    """The most pairs among bases {i} to {j}.

    Headline: “{s[i:j + 1]}” folds into {OPT(i, j)} pair(s)
    Base: too short to bend
    Time: O(n³)
    Memory: O(n²)
    Write: s[t] + s[j] in ("AU", "UA", "CG", "GC") as t can pair with j
    Write: loop as m, the fewest bases inside a pair
    Why: Why two cells for a pair? Pairs may not cross. So the bases before the pair and
        those inside it fold on their own.
    When: any(s[t] + s[j] in ("AU", "UA", "CG", "GC") for t in range(i, j - loop))
    Why: Why only one option? No base here is both a partner for the last {s[j]} and far
        enough from it.
    Formerly: pairs
    """
    if j - i <= loop:
        return 0  # Too short to bend
    best = OPT(i, j - 1)  # Leave the last {s[j]} alone
    for t in range(i, j - loop):
        if s[t] + s[j] in ("AU", "UA", "CG", "GC"):
            best = max(best, 1 + OPT(i, t - 1) + OPT(t + 1, j - 1))  # Pair it with base {t}
    return best


n = len(s)
for span in range(n):
    for i in range(n - span):
        OPT(i, i + span)
print(OPT(0, n - 1))
