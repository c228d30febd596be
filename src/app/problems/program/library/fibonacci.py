"""Fibonacci numbers

Start with 0 and 1. Each later number is the sum of the two before it.
What is number n?

Example: Plain recursion makes 67 calls to answer only 9 different questions.
Group: One sequence
Keywords: climbing stairs, rabbits, counting, first example
Picture: squares()
"""
from functools import cache

n = 8  # Which number to find: 0 or more


@cache
def F(i):
    """The Fibonacci number at position {i}.

    Headline: Fibonacci number {i} is {F(i)}
    Base: the first two numbers
    Time: O(n)
    Memory: O(n), or just the last two
    Why: Why keep a table? F({i - 2}) is needed here, and was needed for F({i - 1}) too. The
        table works it out only once.
    When: i > 2
    Why: Why two base cases? Each cell looks two back, so the first two must be given.
    Formerly: fib
    """
    if i < 2:
        return i  # The sequence starts 0, 1
    return (
        F(i - 1)  # One back
        + F(i - 2)  # Two back
    )


for i in range(n + 1):
    F(i)
print(F(n))
