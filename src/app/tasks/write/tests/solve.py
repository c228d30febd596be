## game
def solve(nums):
    row = nums[:]
    for span in range(1, len(nums)):
        row = [max(nums[i] - row[i + 1], nums[i + span] - row[i]) for i in range(len(row) - 1)]
    return row[0]
## series
def solve(n, p):
    games = 2 * n - 1
    return sum(comb(games, k) * float(p) ** k * float(1 - p) ** (games - k) for k in range(n, games + 1))
## fibonacci
table = [0, 1]
for n in range(2, 300):
    table.append(table[n - 1] + table[n - 2])
def solve(n):
    return table[n]
## house-robber
class Solution:
    def rob(self, houses: List[int]) -> int:
        took = left = 0
        for money in houses:
            took, left = left + money, max(took, left)
        return max(took, left)
## max-subarray
def solve(nums):
    for i in range(1, len(nums)):
        nums[i] += max(nums[i - 1], 0)
    return max(nums)
## lis
from bisect import bisect_left
def solve(nums):
    tails = []
    for x in nums:
        at = bisect_left(tails, x)
        tails[at:at + 1] = [x]
    return len(tails)
## interval-scheduling
def solve(starts, ends, values):
    jobs = sorted(zip(starts, ends, values))
    firsts = [job[0] for job in jobs]
    best = [0] * (len(jobs) + 1)
    for i in reversed(range(len(jobs))):
        best[i] = max(best[i + 1], jobs[i][2] + best[bisect_left(firsts, jobs[i][1])])
    return best[0]
## rod-cutting
def solve(length, prices):
    best = [0] * (length + 1)
    for piece, price in enumerate(prices, 1):
        for total in range(piece, length + 1):
            best[total] = max(best[total], best[total - piece] + price)
    return best[length]
## fewest-coins
def solve(coins, amount):
    best = [0] + [999999] * amount
    for coin in coins:
        for x in range(coin, amount + 1):
            best[x] = min(best[x], best[x - coin] + 1)
    return -1 if best[amount] == 999999 else best[amount]
## coin-ways
class Solution:
    def change(self, amount, coins):
        ways = [1] + [0] * amount
        for coin in coins:
            for x in range(coin, amount + 1):
                ways[x] += ways[x - coin]
        return ways[-1]
## knapsack
def solve(weights, values, capacity):
    best = [0] * (capacity + 1)
    for weight, value in zip(weights, values):
        for w in range(capacity, weight - 1, -1):
            best[w] = max(best[w], best[w - weight] + value)
    return best[capacity]
## subset-sum
def solve(nums, target):
    reachable = {0}
    for x in nums:
        reachable |= {total + x for total in reachable if total + x <= target}
    return target in reachable
## subset-sum
solve = lambda nums, target: reduce(lambda bits, x: bits | bits << x, nums, 1) >> target & 1
## edit-distance
def solve(a, b):
    row = list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        old, row = row, [i]
        for j, y in enumerate(b):
            row.append(min(row[j] + 1, old[j + 1] + 1, old[j] + (x != y)))
    return row[-1]
## lcs
def solve(a, b):
    if len(a) < len(b):
        return solve(b, a)
    row = [0] * (len(b) + 1)
    for x in a:
        old = row[:]
        for j, y in enumerate(b):
            row[j + 1] = max(row[j], old[j + 1], old[j] + (x == y))
    return row[-1]
## alignment
def solve(a, b, match, mismatch, gap):
    row = [j * gap for j in range(len(b) + 1)]
    for x in a:
        old, row = row, [row[0] + gap]
        for j, y in enumerate(b):
            row.append(max(row[j] + gap, old[j + 1] + gap, old[j] + (match if x == y else mismatch)))
    return row[-1]
## binomial
import math
def solve(n, k):
    return math.factorial(n) // math.factorial(k) // math.factorial(n - k)
## min-path
def solve(grid):
    row = [0] + [10**9] * len(grid[0])
    for line in grid:
        for j, toll in enumerate(line):
            row[j] = toll + min(row[j], row[j - 1])
    return row[-2]
## grid-paths
def solve(grid):
    row = [1] + [0] * len(grid[0])
    for line in grid:
        for j, is_blocked in enumerate(line):
            row[j] = 0 if is_blocked else row[j] + row[j - 1]
    return row[-2]
## floyd-warshall
def solve(roads, start, end):
    n = len(roads)
    for i in range(n):
        for j in range(n):
            roads[i][j] = 0 if i == j else roads[i][j] or 999999
    for k in range(n):
        for i in range(n):
            for j in range(n):
                roads[i][j] = min(roads[i][j], roads[i][k] + roads[k][j])
    return roads[start][end]
## floyd-warshall
import heapq
def solve(roads, start, end):
    seen, queue = set(), [(0, start)]
    while queue:
        far, town = heapq.heappop(queue)
        if town == end:
            return far
        if town not in seen:
            seen.add(town)
            for other, road in enumerate(roads[town]):
                if road:
                    heapq.heappush(queue, (far + road, other))
    return -1
## palindrome
def solve(s):
    memo = {}
    def longest(i, j):
        if j - i < 2:
            return j - i
        if (i, j) not in memo:
            ends = 2 + longest(i + 1, j - 1) if s[i] == s[j - 1] else 0
            memo[i, j] = max(ends, longest(i + 1, j), longest(i, j - 1))
        return memo[i, j]
    return longest(0, len(s))
## matrix-chain
def solve(dims):
    n = len(dims)
    cost = [[0] * n for _ in dims]
    for i in range(n - 3, -1, -1):
        for j in range(i + 2, n):
            cost[i][j] = 999999
            for k in range(i + 1, j):
                cost[i][j] = min(cost[i][j], cost[i][k] + cost[k][j] + dims[i] * dims[k] * dims[j])
    return cost[0][-1]
## optimal-bst
def solve(freq):
    n = len(freq)
    cost = [[0] * (n + 1) for _ in range(n + 1)]
    for i in reversed(range(n)):
        for j in range(i + 1, n + 1):
            cost[i][j] = sum(freq[i:j]) + min(cost[i][r] + cost[r + 1][j] for r in range(i, j))
    return cost[0][n]
## rna-folding
PARTNER = dict(zip("ACGU", "UGCA"))
def solve(s, loop):
    best = defaultdict(int)
    for i in reversed(range(len(s))):
        for j in range(i + 1, len(s) + 1):
            mates = [t for t in range(i + loop + 1, j) if s[t] == PARTNER[s[i]]]
            best[i, j] = max([best[i + 1, j]] + [1 + best[i + 1, t] + best[t + 1, j] for t in mates])
    return best[0, len(s)]
## stone-game-7
def solve(nums):
    sums, row = [0, *accumulate(nums)], [0] * len(nums)
    for span in range(1, len(nums)):
        row = [
            max(sums[i + span + 1] - sums[i + 1] - row[i + 1], sums[i + span] - sums[i] - row[i])
            for i in range(len(row) - 1)
        ]
    return row[0]
## game-totals
def solve(nums):
    row = nums
    for span in range(1, len(nums)):
        row = [max(nums[i] - row[i + 1], nums[i + span] - row[i]) for i in range(len(row) - 1)]
    return (sum(nums) + row[0]) / 2
## game-greedy
@lru_cache(None)
def play(i, j, is_mine):
    if i > j:
        return 0
    if is_mine:
        return max(nums[i] + play(i + 1, j, False), nums[j] + play(i, j - 1, False))
    return play(i + 1, j, True) if nums[i] >= nums[j] else play(i, j - 1, True)
def solve(nums):
    return play(0, len(nums) - 1, True)
## series-home
def solve(n, venues, home, away):
    wins = [1.0]
    for game in range(2 * n - 1):
        p = float(home if venues[game % len(venues)] == "H" else away)
        wins = [lost * (1 - p) + won * p for lost, won in zip(wins + [0], [0] + wins)]
    return sum(wins[n:])
## series-by-two
def solve(n, p):
    q = 1 - p
    outright = sum(comb(n - 1 + lost, lost) * p**n * q**lost for lost in range(n - 1))
    return outright + comb(2 * n - 2, n - 1) * (p * q) ** (n - 1) * p * p / (1 - 2 * p * q)
## bellman-ford
def solve(n, edges, start, end):
    far = [inf] * n
    far[start] = 0
    for _ in range(n - 1):
        for u, v, w in edges:
            far[v] = min(far[v], far[u] + w)
    return far[end]
## dag-path
def solve(n, edges):
    @cache
    def onward(u):
        return max([0] + [w + onward(v) for a, v, w in edges if a == u])
    return max(map(onward, range(n)))
## tree-independent-set
def solve(parents, weights):
    def both(v):
        below = [both(c) for c in range(len(parents)) if parents[c] == v]
        return weights[v] + sum(pair[1] for pair in below), sum(map(max, below))
    return max(both(parents.index(-1)))
## tsp
def solve(dist):
    @cache
    def reach(last, visited):
        rest = visited - {last}
        return min((reach(u, rest) + dist[u][last] for u in rest), default=dist[0][last])
    return reach(0, frozenset(range(len(dist))))
## word-break
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        reached = {0}
        for i in range(len(s)):
            if i in reached:
                reached |= {i + len(word) for word in wordDict if s.startswith(word, i)}
        return len(s) in reached
## line-breaking
def solve(words, width):
    cost = [0] + [inf] * len(words)
    for j in range(1, len(words) + 1):
        for i in range(j):
            gap = width - len(" ".join(words[i:j]))
            if gap >= 0:
                cost[j] = min(cost[j], cost[i] + gap**3 * (j < len(words)))
    return cost[-1]
## seam-carving
def solve(grid):
    row = grid[-1]
    for above in grid[-2::-1]:
        row = [pixel + min(row[max(j - 1, 0):j + 2]) for j, pixel in enumerate(above)]
    return min(row)
## least-squares
def solve(xs, ys, C):
    def error(x, y):
        dx = [a - sum(x) / len(x) for a in x]
        dy = [b - sum(y) / len(y) for b in y]
        slope = sum(a * b for a, b in zip(dx, dy)) / (sum(a * a for a in dx) or 1)
        return sum((b - slope * a) ** 2 for a, b in zip(dx, dy))
    @cache
    def rest(i):
        return min((C + error(xs[i:j], ys[i:j]) + rest(j) for j in range(i + 1, len(xs) + 1)), default=0)
    return rest(0)
## viterbi
def solve(states, signs, start, move, emit, seen):
    row = [1] * len(states)
    for at, sign in reversed(list(enumerate(seen))):
        row = [chance * gives[signs.index(sign)] for chance, gives in zip(row, emit)]
        row = [max(a * b for a, b in zip(into, row)) for into in (move if at else [start])]
    return row[0]
## cyk
def solve(grammar, words):
    rules = [(rule.split()[0], it.split()) for rule in grammar for it in rule.split("->")[1].split("|")]
    @cache
    def makers(i, j):
        found = [words[i:j]] if j == i + 1 else []
        found += [[B, C] for k in range(i + 1, j) for B in makers(i, k) for C in makers(k, j)]
        return {A for A, parts in rules if parts in found}
    return rules[0][0] in makers(0, len(words))
## value-iteration
def solve(rewards, p, gamma, moves, start):
    worth = rewards
    for _ in range(moves):
        sides = zip(worth[:1] + worth, worth[1:] + worth[-1:])
        worth = [r + gamma * (p * max(near) + (1 - p) * own) for r, own, near in zip(rewards, worth, sides)]
    return worth[start]
