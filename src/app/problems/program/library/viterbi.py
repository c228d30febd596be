"""Viterbi

A hidden state changes by chance from step to step, and at each step it gives a
sign by chance. Find the likeliest sequence of states behind the signs that were
seen. What is the chance of that sequence together with those signs?

Example: Sun leads at step 2, yet the likeliest sequence has Rain there.
Group: Games and chance
Keywords: hidden Markov model, HMM, decoding, trellis, probability, most likely path
Picture: states(seen, states)
"""
from fractions import Fraction
from functools import cache

states = ["Sun", "Rain"]  # The hidden states: different names
signs = ["hat", "coat"]  # What can be seen: different names
start = [Fraction(3, 4), Fraction(1, 4)]  # The chance of each first state: as many as states, adds up to 1
move = [  # From each state to each: as many as states, square, adds up to 1
    [Fraction(3, 4), Fraction(1, 4)],
    [Fraction(1, 3), Fraction(2, 3)],
]
emit = [  # Each state’s chance of each sign: as many as states, as wide as signs, adds up to 1
    [Fraction(2, 3), Fraction(1, 3)],
    [Fraction(1, 3), Fraction(2, 3)],
]
seen = ["hat", "hat", "coat", "coat"]  # What was seen: not empty, taken from signs

n = len(states)


@cache
def V(t, s):
    """The chance of the likeliest sequence of states that is in {s} at step {t},
    together with the signs so far.

    Headline: The best way to be in {states[s]} at step {t} has chance {V(t, s)}
    Base: the first step
    Time: O(steps × states²)
    Memory: O(steps × states), or two rows
    Show: s as states
    Write: start[s] as π_s, the chance of starting in {s}
    Write: row[s] as a_{r,s}, the chance of going from {r} to {s}
    Write: emit[s][signs.index(seen[t])] as b_s(t), the chance that {s} gives the sign of step {t}
    Write: r, row in enumerate(move) as state r
    Why: Why the largest, and not the sum? We want the one likeliest sequence. A sum would
        give the chance of all sequences that end in {s}.
    """
    if t == 0:
        return start[s] * emit[s][signs.index(seen[t])]  # Start in {states[s]}
    return max(
        V(t - 1, r) * row[s] * emit[s][signs.index(seen[t])]  # Come from {states[r]}
        for r, row in enumerate(move)
    )


for t in range(len(seen)):
    for s in range(n):
        V(t, s)
print(max(V(len(seen) - 1, s) for s in range(n)))
