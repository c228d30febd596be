"""Line breaking

Set words in lines of at most `width` letters, with a space between neighbours.
A line costs the cube of its unused width, but the last line is free. What is
the least total cost?

Example: Filling each line as far as it goes costs 64.
Group: Text
Keywords: word wrap, printing neatly, text justification, paragraph, Knuth, TeX
Picture: lines(words, width)
"""
from functools import cache
from math import inf

words = ["take", "it", "one", "cell", "at", "a", "time"]  # The paragraph: single words, not empty
width = 7  # The width of a line: 1 or more

n = len(words)
before = [0] * (n + 1)
for i in range(n):
    before[i + 1] = before[i] + len(words[i]) + 1


def gap(i, j):
    """The unused width of a line that holds words i to j."""
    return width - (before[j + 1] - before[i] - 1)


def badness(i, j):
    """What that line costs."""
    return gap(i, j) ** 3


@cache
def C(i):
    """The least cost of setting the words from position {i} on.

    Headline: From “{words[i]}” on, the lines cost {C(i)}
    Impossible: From “{words[i]}” on, some word is wider than a line
    Base: the last line
    Time: O(n²)
    Memory: O(n)
    """
    if gap(i, n - 1) >= 0:
        return 0  # The rest fits on the last line
    return min(
        (
            badness(i, j) + C(j + 1)  # Break after “{words[j]}”
            for j in range(i, n)
            if gap(i, j) >= 0
        ),
        default=inf,  # “{words[i]}” is wider than a line
    )


for i in reversed(range(n)):
    C(i)
print(C(0))
