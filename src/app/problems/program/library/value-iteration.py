"""Value iteration

A robot in a corridor tries to move left or right. With chance `p` it does, or
else it slips and stays; a wall stops it too. Each state pays its reward, at the
start and after every move, and each move multiplies later rewards by `gamma`.
What can the robot expect, at best?

Example: From state 1, go left if one move remains, but right if there are more.
Group: Games and chance
Keywords: Markov decision process, MDP, Bellman equation, reinforcement learning, policy
Picture: moves(rewards)
"""
from fractions import Fraction
from functools import cache

rewards = [8, 0, 0, 32]  # What each state pays, as a whole number: not empty
p = Fraction(2, 3)  # The chance that a move works: a proportion
gamma = Fraction(3, 4)  # The discount: a proportion
moves = 3  # The number of moves: 0 or more
start = 1  # The state to start in: a position in rewards

n = len(rewards)


@cache
def V(k, s):
    """The most that the robot can expect from state {s} with {k} move(s) left.

    Headline: With {k} move(s) left, state {s} is worth {V(k, s)}
    Base: no moves left
    Time: O(moves × n)
    Memory: O(moves × n), or two rows
    Write: rewards[s] as R_s, the reward of state {s}
    Write: gamma as γ, the discount
    Write: p as p, the chance that a move works
    Write: left as l, the state to the left, or {s} at a wall
    Write: right as r, the same to the right
    Why: Why both a best and an average? The robot chooses its move, so it takes the best.
        Chance decides whether it slips, so each move is an average.
    """
    if k == 0:
        return rewards[s]  # Only this state’s reward is left
    left = max(s - 1, 0)
    right = min(s + 1, n - 1)
    return max(
        rewards[s] + gamma * (p * V(k - 1, left) + (1 - p) * V(k - 1, s)),  # Try left
        rewards[s] + gamma * (p * V(k - 1, right) + (1 - p) * V(k - 1, s)),  # Try right
    )


for k in range(moves + 1):
    for s in range(n):
        V(k, s)
print(V(moves, start))
