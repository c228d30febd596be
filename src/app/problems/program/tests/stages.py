class Solution:
    def rob(self, nums: List[int]) -> int:
        @cache
        def go(i: int) -> int:
            if i >= len(nums): return 0
            return max(go(i + 1), nums[i] + go(i + 2))
        answer = go(0)
        go.cache_clear()
        return answer
# ---
class Solution:
    def best(self, prices: List[int]) -> int:
        self.prices = prices
        return self.trade(0, holding=False)
    @functools.lru_cache(maxsize=None)
    def trade(self, day, holding):
        if day >= len(self.prices):
            return 0
        wait = self.trade(day + 1, holding)
        if holding:
            return max(wait, self.prices[day] + self.trade(day + 2, False))
        return max(wait, self.trade(day + 1, True) - self.prices[day])
# ---
class Solution:
    def canSplit(self, s: str) -> bool:
        memo = {}
        def splits(i):
            if i in memo:
                return memo[i]
            for word in ("ab", "c", "ca"):
                if s.startswith(word, i) and splits(i + len(word)):
                    memo[i] = True
                    return True
            memo[i] = i == len(s)
            return memo[i]
        return splits(0)
# ---
def paths(i, j, memo=None):
    if memo is None:
        memo = {}
    if (i, j) in memo:
        return memo[i, j]
    if i == 0 or j == 0:
        return 1
    memo[i, j] = paths(i - 1, j, memo) + paths(i, j - 1, memo)
    return memo[i, j]
print(paths(4, 5))
# ---
def pack(weights, values, room, n, known):
    if n == 0:
        return 0
    if known[n][room] != -1:
        return known[n][room]
    best = pack(weights, values, room, n - 1, known)
    if weights[n - 1] <= room:
        best = max(best, values[n - 1] + pack(weights, values, room - weights[n - 1], n - 1, known))
    known[n][room] = best
    return best
print(pack([1, 3, 4], [15, 20, 30], 6, 3, [[-1] * 7 for _ in range(4)]))
# ---
n = 12
memo = {}
def stairs(n):
    if n < 2:
        return 1
    if n not in memo:
        memo[n] = stairs(n - 1) + stairs(n - 2)
    return memo[n]
stairs(n)
# ---
def ways(coins, x):
    if x <= 0:
        return int(x == 0)
    return sum(ways(coins, x - coin) for coin in coins)
print(ways([2, 3], 9))
# ---
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
print(fib(10))
# ---
@cache
def steps(n):
    return 0 if n == 1 else 1 + steps(3 * n + 1 if n % 2 else n // 2)
print(steps(7))
# ---
@cache
def total(n):
    return 0 if n == 0 else n + total(n - 1)
print(total(1200))
# ---
def widened(inf, pair: Tuple[int, int]):
    gcd = pair[0] + inf
    return gcd


nums = [12, 18, 8, 6]


@cache
def f(i):
    if i == 0:
        return min(inf, nums[0])
    return gcd(f(i - 1), nums[i])


print(widened(1, (f(3), 0)))
