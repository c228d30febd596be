"""Word break

Can a string be cut into words from a list? A word may be used any number of
times.

Example: Take the longest word first, “cars”, and there is no way to finish.
Group: Text
Keywords: dictionary, segmentation, split, string, yes or no, boolean
Picture: split(s, words)
"""
from functools import cache

s = "carseats"  # The string to cut
words = ["car", "cars", "sea", "seats", "eat"]  # What it may be cut into: single words

dictionary = set(words)


@cache
def B(i):
    """Whether the first {i} letter(s) can be cut into words.

    Headline: “{s[:i]}” can be cut into words
    Impossible: “{s[:i]}” cannot be cut into words
    Base: no letters
    Time: O(n²) look-ups
    Memory: O(n)
    """
    if i == 0:
        return True  # No letters need no words
    return any(
        B(j)  # End with “{s[j:i]}”
        for j in range(i)
        if s[j:i] in dictionary
    )


for i in range(len(s) + 1):
    B(i)
print(B(len(s)))
