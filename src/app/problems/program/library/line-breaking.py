"""Line breaking

Set words in lines of at most `width` letters, with a space between neighbours.
A line costs the cube of its unused width, but the last line is free. What is
the least total cost?

Example: Filling each line as far as it goes costs 64.
Group: Text
Keywords: word wrap, printing neatly, text justification, paragraph, Knuth, TeX
Picture: lines(words, width)
"""
from bisect import bisect_right
from functools import cache
from math import inf

words = ["take", "it", "one", "cell", "at", "a", "time"]  # The paragraph: single words, not empty
width = 7  # The width of a line: 1 or more

# before[i] is the room that the first i words take, with a space after each.
n = len(words)
before = [0] * (n + 1)
for i in range(n):
    before[i + 1] = before[i] + len(words[i]) + 1


def last(i):
    """The last word that fits on a line that starts with word i."""
    return bisect_right(before, before[i] + width + 1) - 2


def badness(i, j):
    """The cost of a line that holds words i to j."""
    return (width + 1 - (before[j + 1] - before[i])) ** 3


@cache
def C(i):
    """The least cost of setting the words from position {i} on.

    Headline: From “{words[i]}” on, the lines cost {C(i)}
    Impossible: From “{words[i]}” on, some word is wider than a line
    Base: the last line
    Time: O(n × width)
    Memory: O(n)
    Write: badness(i, j) as b(i, j), the cube of the unused width of a line of words {i} to {j}
    Write: last(i) as e(i), the last word that fits on a line from word {i}
    Write: len(words[i]) > width as word i is wider than a line
    Write: n as n, the number of words
    Why: Why not fill the line? A gap of 4 costs 64, but two gaps of 2 cost 16. Breaking
        early can spare a later line a large gap.
    """
    if len(words[i]) > width:
        return inf  # “{words[i]}” is wider than a line
    if last(i) == n - 1:
        return 0  # The rest fits on the last line
    return min(
        badness(i, j) + C(j + 1)  # Break after “{words[j]}”
        for j in range(i, last(i) + 1)
    )


for i in reversed(range(n)):
    C(i)
print(C(0))
