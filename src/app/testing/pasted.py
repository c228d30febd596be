# memo_in_a_dict
def ways(n, memo={}):
    if n < 2:
        return 1
    if n not in memo:
        memo[n] = ways(n - 1) + ways(n - 2)
    return memo[n]

print(ways(6))

# memo_in_a_list
values = [6, 1, 2, 7]
memo = [-1] * 4

def best(i):
    if i < 0:
        return 0
    if memo[i] != -1:
        return memo[i]
    take = values[i] + best(i - 2)
    skip = best(i - 1)
    memo[i] = max(take, skip)
    return memo[i]

print("Most:", best(3))

# class_without_a_call
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        @cache
        def f(i, j):
            if i == len(text1) or j == len(text2):
                return 0
            if text1[i] == text2[j]:
                return 1 + f(i + 1, j + 1)
            return max(f(i + 1, j), f(i, j + 1))
        return f(0, 0)

# plain_recursion
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)

print(fib(6))

# three_parameters_with_a_bool
from functools import cache
prices = [3, 1, 4]

@cache
def gain(day, left, holds):
    if day == len(prices) or left == 0:
        return 0
    wait = gain(day + 1, left, holds)
    if holds:
        return max(wait, prices[day] + gain(day + 1, left - 1, False))
    return max(wait, gain(day + 1, left, True) - prices[day])

print(gain(0, 2, False))

# pairs_as_values
from functools import cache
nums = [2, -1, 3]

@cache
def span(i):
    if i == 0:
        return (nums[0], nums[0])
    low, high = span(i - 1)
    return (min(low, nums[i]), max(high, nums[i]))

print(span(2))

# best_of_many_cells
from functools import cache
a = [3, 1, 4, 2, 5]

@cache
def longest(i):
    best = 1
    for j in range(i):
        if a[j] < a[i]:
            best = max(best, longest(j) + 1)
    return best

print(max(longest(i) for i in range(len(a))))

# gaps_and_a_modulus
from functools import cache
n = 40

@cache
def f(n):
    if n < 3:
        return 1
    return (f(n // 2) + 2 * f(n // 3)) % 7

print(f(n) + 1)

# order_of_its_own
from functools import cache

@cache
def steps(n):
    if n == 1:
        return 0
    return 1 + steps(n // 2 if n % 2 == 0 else 3 * n + 1)

print(steps(6))

# loops_only
dp = [1] * 6
for i in range(2, 6):
    dp[i] = dp[i - 1] + dp[i - 2]
print(dp[5])

# never_called
from functools import cache
n = 0

@cache
def f(n):
    return n if n < 2 else f(n - 1)

if n:
    print(f(n))

# no_base_case
from functools import cache
row = [1, 2, 3]

@cache
def f(i):
    return row[i] + f(i + 1)

print(f(0))

# circular
from functools import cache

@cache
def f(i):
    return f((i + 1) % 3)

print(f(0))

# text_as_a_state
from functools import cache

@cache
def f(word):
    return 0 if word == "" else 1 + f(word[1:])

print(f("abc"))
