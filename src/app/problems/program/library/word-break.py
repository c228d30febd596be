"""Word break

Can a string be cut into words from a list? A word may be used any number of
times.

Example: Take the longest word first, “theme”, and there is no way to finish.
Group: Text
Keywords: dictionary, segmentation, split, string, yes or no, boolean
Picture: split(s, words)
"""
from functools import cache

s = "themeat"  # The string to cut
words = ["the", "them", "theme", "eat", "meat"]  # What it may be cut into: single words

longest = max(map(len, words), default=0)


@cache
def B(i):
    """Whether the first {i} letter(s) can be cut into words.

    Headline: “{s[:i]}” can be cut into words
    Impossible: “{s[:i]}” cannot be cut into words
    Base: no letters, or no word ends here
    Time: O(n × longest word) look-ups
    Memory: O(n)
    Write: starts as J, all {j} such that letters {j + 1} to {i} make a word
    Write: not starts as J = ∅
    Why: Why is a word at the end not enough? The letters before it must break into words
        too, and an earlier cell says whether they do.
    """
    if i == 0:
        return True  # No letters need no words
    starts = [j for j in range(max(0, i - longest), i) if s[j:i] in words]
    if not starts:
        return False  # No word ends here
    return any([
        B(j)  # End with “{s[j:i]}”
        for j in starts
    ])


for i in range(len(s) + 1):
    B(i)
print(B(len(s)))
