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
