"""CYK parsing

Each rule of a grammar turns a symbol into two symbols, or into one word. Can
the first symbol be turned into these words?

Example: “dog bite victim” is both an NP and an S, so the headline reads two ways.
Group: Intervals
Keywords: Cocke-Younger-Kasami, CKY, context-free grammar, Chomsky normal form, parse tree
Picture: parse(words, symbols)
"""
from functools import cache

grammar = [  # The rules: Chomsky form
    "S -> NP VP",
    "VP -> V NP | V S",
    "NP -> NP NP | police | dog | bite | victim",
    "V -> help | bite",
]
words = ["police", "help", "dog", "bite", "victim"]  # The sentence: single words, not empty, given by grammar

# Symbols are numbered from 0, in the order of their rules.
rules = [rule.split("->") for rule in grammar]
symbols = list(dict.fromkeys(left.strip() for left, right in rules))
pairs = [[] for symbol in symbols]
lexicon = [[] for symbol in symbols]
for left, right in rules:
    A = symbols.index(left.strip())
    for option in right.split("|"):
        parts = option.split()
        if len(parts) == 2:
            pairs[A].append((symbols.index(parts[0]), symbols.index(parts[1])))
        else:
            lexicon[A].append(parts[0])


@cache
def T(i, j, A):
    """Whether symbol {A} can be turned into words {i} to {j}.

    Headline: {symbols[A]} can make “{" ".join(words[i:j + 1])}”
    Impossible: {symbols[A]} cannot make “{" ".join(words[i:j + 1])}”
    Base: single words
    Time: O(n³ × rules)
    Memory: O(n² × symbols)
    Show: A as symbols
    Write: words[i] in lexicon[A] as A → word i is a rule
    Write: not pairs[A] as no rule splits A
    Write: B, C in pairs[A] as rule A → B C
    Why: Why only two parts? In Chomsky form a rule gives two symbols, so one split is
        enough. Both parts are shorter, so they are filled already.
    """
    if i == j and words[i] in lexicon[A]:
        return True  # There is a rule {symbols[A]} → {words[i]}
    if i == j:
        return False  # There is no rule {symbols[A]} → {words[i]}
    if not pairs[A]:
        return False  # {symbols[A]} makes only single words
    return any([
        T(i, k, B) and T(k + 1, j, C)  # {symbols[B]} up to “{words[k]}”, then {symbols[C]}
        for B, C in pairs[A]
        for k in range(i, j)
    ])


n = len(words)
for span in range(n):
    for i in range(n - span):
        for A in range(len(symbols)):
            T(i, i + span, A)
print(T(0, n - 1, 0))
