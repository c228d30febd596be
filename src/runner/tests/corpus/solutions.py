a, b = "kitten", "sitting"
@cache
def edits(i, j):
    if i == 0 or j == 0:
        return i + j
    return min(edits(i - 1, j) + 1, edits(i, j - 1) + 1, edits(i - 1, j - 1) + (a[i - 1] != b[j - 1]))
print(edits(len(a), len(b)))


class Solution:
    def countWithoutRepeats(self, n: int) -> int:
        digits = list(map(int, str(n)))
        @cache
        def go(at: int, used: int, tight: bool) -> int:
            if at == len(digits):
                return int(used > 0)
            ways = 0
            for d in range((digits[at] if tight else 9) + 1):
                if not used >> d & 1:
                    ways += go(at + 1, used | 1 << d if used or d else 0, tight and d == digits[at])
            return ways % (10**9 + 7)
        answer = go(0, 0, True)
        go.cache_clear()
        return answer
print(Solution().countWithoutRepeats(135))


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
print(Solution().best([1, 2, 3, 0, 2]))


def fib(n, memo={0: 0, 1: 1}):
    if n not in memo:
        memo[n] = fib(n - 1, memo) + fib(n - 2, memo)
    return memo[n]
print(fib(100))


def paths(i, j, memo=None):
    if memo is None:
        memo = {}
    if (i, j) in memo:
        return memo[i, j]
    if i == 0 or j == 0:
        return 1
    memo[i, j] = paths(i - 1, j, memo) + paths(i, j - 1, memo)
    return memo[i, j]
print(paths(6, 7))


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


calls = 0
def fib(n):
    global calls
    calls += 1
    return n if n < 2 else fib(n - 1) + fib(n - 2)
print(fib(10), calls)


steps = [1, 2]
def ways(n):
    print("at", n)
    return 1 if n <= 0 else sum(ways(n - step) for step in steps)
print(ways(4))


def route(n):
    if n == 0:
        return []
    return route(n - 1) + [n]
first = route(3)
print(first + route(3), first is route(3))


@cache
def cost(i, j):
    return abs(i - j) ** 2
@cache
def split(i):
    return 0 if i == 0 else min(split(j) + cost(j, i) + 3 for j in range(i))
print([split(i) for i in range(8)])


p = Fraction(3, 5)
@lru_cache
def chance(i, j):
    if i == 0 or j == 0:
        return Fraction(i == 0)
    return p * chance(i - 1, j) + (1 - p) * chance(i, j - 1)
print(chance(4, 4))


def fits(limit):
    @cache
    def reach(n):
        return n == 0 or any(reach(n - step) for step in (3, limit) if step <= n)
    return reach(11)
print([fits(limit) for limit in range(4, 10)])


@cache
def power(base, n):
    return 1 if n == 0 else base * power(base, n - 1)
print(power(2, 70), power(3, 5), power(2, 71))


text, words = "catsand", {"cat", "cats", "and", "sand"}
@cache
def sentences(i):
    if i == len(text):
        return [""]
    return [text[i:j] + " " + rest for j in range(i + 1, len(text) + 1) if text[i:j] in words for rest in sentences(j)]
print(sentences(0))


@cache
def steps(n):
    return n if n < 2 else 1 + min(n % 2 + steps(n // 2), n % 3 + steps(n // 3))
print(steps(10**8))


@cache
def f(i, on):
    return 1 if i == 0 else f(i - 1, on) + f(i - 1, not on)
def ask(i, on):
    return f(i - 1, on)
print(ask(4, True), ask(4, 1), ask(3, 0))
table, f = f, lambda i, on: "another"
print(ask(4, 1))
f = table


@cache
def f(i):
    if i < 2:
        return i + 1
    seen = [0, 0]
    seen[i % 2] = f(i - 1)
    first, second = f(i - 2), 1
    options = []
    options.append(first + second * i)
    options.append(seen[i % 2] + f(first % 2))
    return 1 + max(options)
print(f(6))


memo = {}
def ways(n):
    try:
        return memo[n]
    except KeyError:
        memo[n] = 1 if n < 2 else ways(n - 1) + ways(n - 2)
        return memo[n]
print(ways(30))
