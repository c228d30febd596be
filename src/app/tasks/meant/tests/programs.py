# ? knapsack | wrong | An item used twice | dp[4]
class Solution:
    def best(self, w, v, cap):
        dp = [0] * (cap + 1)
        for i in range(len(w)):
            for c in range(w[i], cap + 1):
                dp[c] = max(dp[c], dp[c - w[i]] + v[i])
        return dp[cap]
print(Solution().best([2, 3], [3, 4], 6))
# ? knapsack | wrong | An item used twice | row[4]
items = [(3, 2), (4, 3)]
room = 6
row = [0] * (room + 1)
for worth, size in items:
    used = 0
    while used + size <= room:
        if row[used] + worth > row[used + size]:
            row[used + size] = row[used] + worth
        used += 1
print("Best:", row[-1])
# ? knapsack | wrong | An item used twice | K[1][4]
def knap(W, wt, val, n):
    K = [[0] * (W + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        for w in range(W + 1):
            K[i][w] = K[i - 1][w]
            if wt[i - 1] <= w:
                K[i][w] = max(K[i][w], val[i - 1] + K[i][w - wt[i - 1]])
    return K[n][W]
print(knap(6, [2, 3], [3, 4], 2))
# ? knapsack | wrong | An item used twice | -
def knap(weights, values, capacity):
    dp = [0] * (capacity + 1)
    for c in range(capacity + 1):
        for w, v in zip(weights, values):
            if w <= c:
                dp[c] = max(dp[c], dp[c - w] + v)
    return dp[capacity]
# ? subset-sum | wrong | An item used twice | ok[4]
def can(arr, total):
    ok = [True] + [False] * total
    for x in arr:
        for t in range(x, total + 1):
            ok[t] = ok[t] or ok[t - x]
    return ok[total]
print("Yes" if can([2, 5], 6) else "No")
# ? coin-ways | wrong | It counts orders | -
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        dp = [1] + [0] * amount
        for a in range(1, amount + 1):
            for c in coins:
                if c <= a:
                    dp[a] += dp[a - c]
        return dp[amount]
# ? coin-ways | wrong | It counts orders | -
from functools import cache
coins = [1, 2]
@cache
def ways(x):
    return 1 if x == 0 else sum(ways(x - c) for c in coins if c <= x)
print(ways(3))
# ? coin-ways | wrong | Each used only once | dp[3]
def change(coins, amount):
    dp = [1] + [0] * amount
    for c in coins:
        for a in range(amount, c - 1, -1):
            dp[a] += dp[a - c]
    return dp[amount]
print(change([1, 2], 3))
# ? coin-ways | wrong | A wrong value | dp[0]
def change(coins, amount):
    dp = [0] * (amount + 1)
    for c in coins:
        for a in range(c, amount + 1):
            dp[a] += dp[a - c]
    return dp[amount]
print(change([1, 2], 3))
# ? fewest-coins | wrong | Each used only once | dp[2]
def fewest(coins, amount):
    dp = [0] + [amount + 1] * amount
    for c in coins:
        for a in reversed(range(c, amount + 1)):
            dp[a] = min(dp[a], dp[a - c] + 1)
    return dp[amount] if dp[amount] <= amount else -1
print(fewest([1], 2))
# ? fewest-coins | wrong | 0 for impossible | dp[3]
def fewest(coins, amount):
    dp = [0] * (amount + 1)
    for a in range(1, amount + 1):
        options = [dp[a - c] + 1 for c in coins if c <= a]
        if options:
            dp[a] = min(options)
    return dp[amount]
print(fewest([2], 3))
# ? fewest-coins | wrong | 0 for impossible | dp[2]
coins = [2]
amount = 3
dp = [0] * (amount + 1)
for a in range(1, amount + 1):
    for c in coins:
        if c <= a:
            dp[a] = min(dp[a], dp[a - c] + 1)
print(dp[amount])
# ? fewest-coins | wrong | 0 for impossible | f(3)
from functools import cache
coins = [2]
@cache
def f(x):
    return min([1 + f(x - c) for c in coins if c <= x], default=0)
print(f(3) or -1)
# ? game | wrong | A loop that runs the wrong way | dp[0][2]
nums = [3, 9, 1, 2]
n = len(nums)
dp = [[0] * n for _ in range(n)]
for i in range(n):
    dp[i][i] = nums[i]
for i in range(n):
    for j in range(i + 1, n):
        dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])
print(dp[0][n - 1])
# ? game | wrong | The total for the lead | *
from functools import cache
row = [3, 9, 1, 2]
@cache
def f(i, j):
    return 0 if i > j else sum(row[i:j + 1]) - min(f(i + 1, j), f(i, j - 1))
print(f(0, len(row) - 1))
# ? lcs | wrong | The opposite choice | dp[1][2]
def lcs(x, y):
    dp = [[0] * (len(x) + 1) for _ in range(len(y) + 1)]
    for i in range(1, len(y) + 1):
        for j in range(1, len(x) + 1):
            if y[i - 1] == x[j - 1]:
                dp[i][j] = dp[i - 1][j - 1] + 1
            else:
                dp[i][j] = min(dp[i - 1][j], dp[i][j - 1])
    return dp[-1][-1]
print(lcs("ab", "a"))
# ? lcs | wrong | An index off by one | dp[1][0]
def lcs(x, y):
    dp = [[0] * (len(y) + 1) for _ in range(len(x) + 1)]
    for i in reversed(range(len(x))):
        for j in reversed(range(len(y))):
            if x[i] == y[j]:
                dp[i][j] = dp[i + 1][j] + 1
            else:
                dp[i][j] = max(dp[i + 1][j], dp[i][j + 1])
    return dp[0][0]
print(lcs("baa", "a"))
# ? edit-distance | wrong | A wrong value | cur[0]
def distance(s, t):
    prev = list(range(len(t) + 1))
    for i in range(1, len(s) + 1):
        cur = [0] * (len(t) + 1)
        for j in range(1, len(t) + 1):
            cur[j] = min(prev[j] + 1, cur[j - 1] + 1, prev[j - 1] + (s[i - 1] != t[j - 1]))
        prev = cur
    return prev[-1]
print(distance("ab", "b"))
# ? house-robber | wrong | * | -
def rob(nums):
    dp = [0, nums[0]] + [0] * (len(nums) - 1)
    for i in range(2, len(nums) + 1):
        dp[i] = max(dp[i - 1], dp[i - 2] + nums[i - 1])
    return dp[len(nums) - 1]
# ? lis | wrong | A wrong condition | dp[1]
def lis(a):
    dp = [1] * len(a)
    for i in range(len(a)):
        for j in range(i):
            if a[j] <= a[i]:
                dp[i] = max(dp[i], dp[j] + 1)
    return max(dp)
print(lis([2, 2, 3]))
# ? fibonacci | wrong | An index out of range | -
def fib(n):
    f = [0] * (n + 1)
    f[1] = 1
    for i in range(2, n + 1):
        f[i] = f[i - 1] + f[i - 2]
    return f[n]
# ? fibonacci | wrong | A loop that stops short | f[5]
def fib(n):
    f = [0, 1] + [0] * n
    for i in range(2, n):
        f[i] = f[i - 1] + f[i - 2]
    return f[n]
print(fib(5))
# ? fibonacci | wrong | It does not finish | -
def fib(n):
    a, b = 0, 1
    while n != 1:
        a, b, n = b % 7, (a + b) % 7, n - 1
    return b
print(fib(3))
# ? floyd-warshall | wrong | Loops swapped | *
def trip(roads, src, dst):
    n = len(roads)
    d = [[0 if i == j else roads[i][j] or float("inf") for j in range(n)] for i in range(n)]
    for i in range(n):
        for j in range(n):
            for k in range(n):
                d[i][j] = min(d[i][j], d[i][k] + d[k][j])
    return d[src][dst]
print(trip([[0, 1], [1, 0]], 0, 1))
# ? knapsack | wrong | * | *
def knap(wt, val, cap):
    dp = [0] * (cap + 1)
    for v, w in zip(wt, val):
        for c in range(cap, w - 1, -1):
            dp[c] = max(dp[c], dp[c - w] + v)
    return dp[cap]
# ? knapsack | right
def knap(a, b, n, limit):
    dp = [0] * (limit + 1)
    for i in range(n):
        for c in range(limit, b[i] - 1, -1):
            dp[c] = max(dp[c], dp[c - b[i]] + a[i])
    return dp[limit]
# ? knapsack | right
profit = [0, 60, 100, 120]
weight = [0, 1, 2, 3]
W = 5
n = 3
memo = [[-1] * 102 for _ in range(32)]
def f(i, room):
    if i == 0:
        return 0
    if memo[i][room] < 0:
        take = profit[i] + f(i - 1, room - weight[i]) if weight[i] <= room else 0
        memo[i][room] = max(take, f(i - 1, room))
    return memo[i][room]
print(f"The best for {W} kg is {f(n, W)}.")
print("Done")
# ? fewest-coins | right
def fewest(coins, amount):
    reached, count = {0}, 0
    while reached and amount not in reached:
        reached = {x + c for x in reached for c in coins if x + c <= amount}
        count += 1
    return count if reached else None
print(fewest([1, 3], 7))
# ? fewest-coins | right
INF = 99999
coins = [1, 5]
amount = 7
dp = [0] + [INF] * amount
for a in range(1, amount + 1):
    dp[a] = min([INF] + [dp[a - c] + 1 for c in coins if c <= a])
print(f"Cannot make {amount}" if dp[amount] == INF else f"Coins for {amount}: {dp[amount]}")
# ? game | right
class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        dp = nums[:]
        for d in range(1, len(nums)):
            dp = [max(nums[i] - dp[i + 1], nums[i + d] - dp[i]) for i in range(len(nums) - d)]
        return dp[0] >= 0
# ? series | right
def chance(n, p):
    row = [1.0] * n
    for _ in range(n):
        last = 0.0
        for j in range(n):
            last = row[j] = p * row[j] + (1 - p) * last
    return row[-1]
print(f"A wins: {chance(4, 0.6):.2%}")
# ? rod-cutting | right
def cut(price):
    dp = [0] * (len(price) + 1)
    for j in range(1, len(price) + 1):
        dp[j] = max(price[i] + dp[j - i - 1] for i in range(j))
    return dp[-1]
# ? matrix-chain | right
from functools import cache
p = [1, 2, 3, 4]
@cache
def cost(i, j):
    return min((cost(i, k) + cost(k + 1, j) + p[i - 1] * p[k] * p[j] for k in range(i, j)), default=0)
print(cost(1, 3))
# ? max-subarray | right
def kadane(a):
    best, end, run = a[0], 0, 0
    for i, x in enumerate(a):
        run = max(run + x, x)
        if run > best:
            best, end = run, i
    print("Sum:", best)
    print("Ends at:", end)
# ? lcs | unmarked
def lcs(x, y):
    dp = [[0] * len(y) for _ in x]
    at = lambda i, j: dp[i][j] if min(i, j) >= 0 else 0
    for i in range(len(x)):
        for j in range(len(y)):
            dp[i][j] = at(i - 1, j - 1) + 1 if x[i] == y[j] else max(at(i - 1, j), at(i, j - 1))
    return dp[-1][-1]
print(lcs("ab", "b"))
# ? fewest-coins | unmarked
def fewest(coins, amount):
    dp = [0]
    for a in range(1, amount + 1):
        dp.append(min([float("inf")] + [dp[a - c] + 1 for c in coins if c <= a]))
    return dp[amount]
# ? fibonacci | right
a, b = 0, 1
for _ in range(int(input())):
    a, b = b, a + b
print(a)
# ? binomial | right
def choose(n, r):
    return 1 if r in (0, n) else choose(n - 1, r - 1) + choose(n - 1, r)
assert choose(3, 1) == 3
assert choose(4, 2) == 6, "four choose two"
# ? fibonacci | unmarked
def fib(n):
    if n < 1:
        raise ValueError("n counts from 1")
    return 1 if n < 3 else fib(n - 1) + fib(n - 2)
# ? fibonacci | unmarked
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
n = 10
print(fib(7))
# ? lcs | unmarked
def lcs(a, b):
    if not a or not b:
        return ""
    if a[0] == b[0]:
        return a[0] + lcs(a[1:], b[1:])
    return max(lcs(a[1:], b), lcs(a, b[1:]), key=len)
print(lcs("ab", "b"))
# ? game | unmarked
def lead(row):
    return row[0] if len(row) == 1 else max(row[0] - lead(row[1:]), row[-1] - lead(row[:-1]))
print("Player 1 wins" if lead([1, 5, 2]) >= 0 else "Player 2 wins")
# ? knapsack | unmarked
def knap(wt, val, n):
    dp = [0] * 11
    for i in range(n):
        for c in range(10, wt[i] - 1, -1):
            dp[c] = max(dp[c], dp[c - wt[i]] + val[i])
    return dp[10]
print(knap([2, 3], [3, 4], 2))
# ? house-robber | unmarked
names = ["Ann", "Bo"]
money = [3, 4]
skip = take = 0
for i in range(len(money)):
    print("Visiting", names[i])
    skip, take = max(skip, take), skip + money[i]
print(max(skip, take))
# ? bellman-ford | right | - | -
def shortest(V, edges, src, dest):
    dist = [float("inf")] * V
    dist[src] = 0
    for _ in range(V - 1):
        for u, v, w in edges:
            dist[v] = min(dist[v], dist[u] + w)
    if any(dist[u] + w < dist[v] for u, v, w in edges):
        return "Graph contains a negative weight cycle"
    return dist[dest] if dist[dest] < float("inf") else "Unreachable"
print(shortest(3, [[0, 1, 4], [1, 2, -6], [2, 0, 1]], 0, 2))
# ? bellman-ford | wrong | * | *
def shortest(V, edges, src, dest):
    dist = [float("inf")] * V
    dist[src] = 0
    for _ in range(V - 2):
        for u, v, w in edges:
            dist[v] = min(dist[v], dist[u] + w)
    return "negative cycle" if any(dist[u] + w < dist[v] for u, v, w in edges) else dist[dest]
print(shortest(3, [[0, 1, 4], [1, 2, -2]], 0, 2))
# ? word-break | right | - | -
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        dp = [True] + [False] * len(s)
        for i in range(1, len(s) + 1):
            dp[i] = any(dp[j] and s[j:i] in wordDict for j in range(i))
        return dp[-1]
# ? tsp | right | - | -
cost = [[0, 10, 15], [10, 0, 35], [15, 35, 0]]
n = len(cost)
dp = [[float("inf")] * n for _ in range(1 << n)]
dp[1][0] = 0
for mask in range(1 << n):
    for u in range(n):
        for v in range(n):
            if mask >> u & 1 and not mask >> v & 1:
                dp[mask | 1 << v][v] = min(dp[mask | 1 << v][v], dp[mask][u] + cost[u][v])
print(min(dp[-1][u] + cost[u][0] for u in range(n)))
