## game
def dp(l, r):
    if l > r:
        return 0
    return max(nums[l] - dp(l + 1, r), nums[r] - dp(l, r - 1))
## game
memo = {}
def dp(i, j):
    if (i, j) not in memo:
        if i == j:
            memo[i, j] = nums[i]
        else:
            memo[i, j] = -min(dp(i + 1, j) - nums[i], dp(i, j - 1) - nums[j])
    return memo[i, j]
## game
@lru_cache(maxsize=None)
def play(i, j, is_mine):
    if i > j:
        return 0
    if is_mine:
        return max(nums[i] + play(i + 1, j, False), nums[j] + play(i, j - 1, False))
    return min(play(i + 1, j, True) - nums[i], play(i, j - 1, True) - nums[j])

def dp(i, j):
    return play(i, j, True)
## series
def P(a, b):
    if b >= n:
        return 0.0
    if a >= n:
        return 1.0
    return float(p) * P(a + 1, b) + (1 - float(p)) * P(a, b + 1)
## series
def P(i, j):
    games = 2 * n - 1 - i - j
    return sum(comb(games, k) * p**k * (1 - p) ** (games - k) for k in range(n - i, games + 1))
## series
def loses(i, j):
    return float(j == n) if n in (i, j) else float(p) * (1 - P(i + 1, j)) + float(1 - p) * (1 - P(i, j + 1))

def P(i, j):
    return 1 - loses(i, j)
## fibonacci
def fib(k, seen={0: 0, 1: 1, 2: 1}):
    if k not in seen:
        seen[k] = 2 * fib(k - 2) + fib(k - 3)
    return seen[k]
## house-robber
def loot(k):
    return 0 if k <= 0 else max(loot(k - 1), loot(k - 2) + nums[k - 1])
## house-robber
def loot(count):
    took = left = 0
    for money in nums[:count]:
        took, left = left + money, max(took, left)
    return max(took, left)
## max-subarray
def best(end):
    return nums[end] + (max(0, best(end - 1)) if end else 0)
## lis
def rise(i):
    longest = 0
    for j in reversed(range(i)):
        if nums[i] > nums[j]:
            longest = max(longest, rise(j))
    return longest + 1
## interval-scheduling
def fits(i):
    return bisect_left(end, start[i] + 1)

def earn(i):
    return max(value[i - 1] + earn(fits(i - 1)), earn(i - 1)) if i else 0
## rod-cutting
def revenue(left):
    if left < 0:
        return -inf
    return max([0] + [price + revenue(left - k) for k, price in enumerate(prices, 1) if k <= left])
## fewest-coins
def fewest(x):
    if x < 0:
        return float("inf")
    return x and 1 + min(fewest(x - coin) for coin in coins)
## fewest-coins
def fewest(x):
    best = 0 if x == 0 else 10**9
    for coin in coins:
        if coin <= x:
            best = min(best, fewest(x - coin) + 1)
    return best
## coin-ways
def ways(kinds, left):
    if left == 0:
        return 1
    if left < 0 or kinds == 0:
        return 0
    return ways(kinds, left - coins[kinds - 1]) + ways(kinds - 1, left)
## knapsack
def best(count, room):
    if room < 0:
        return -inf
    if count == 0:
        return 0
    return max(best(count - 1, room - weights[count - 1]) + values[count - 1], best(count - 1, room))
## subset-sum
def can(i, t):
    if t <= 0 or i == 0:
        return int(t == 0)
    return any(can(i - 1, rest) for rest in (t, t - nums[i - 1]))
## edit-distance
def edits(m, n):
    if min(m, n) == 0:
        return m + n
    if a[m - 1] == b[n - 1]:
        return edits(m - 1, n - 1)
    return 1 + min(edits(m - 1, n), edits(m, n - 1), edits(m - 1, n - 1))
## lcs
def common(i, j):
    if i * j == 0:
        return 0
    return max(common(i - 1, j), common(i, j - 1), common(i - 1, j - 1) + (a[i - 1] == b[j - 1]))
## alignment
def score(i, j):
    options = []
    if i:
        options.append(gap + score(i - 1, j))
    if j:
        options.append(gap + score(i, j - 1))
    if i and j:
        options.append(score(i - 1, j - 1) + [mismatch, match][a[i - 1] == b[j - 1]])
    return max(options, default=0)
## binomial
def choose(total, taken):
    return 1 if taken == 0 else choose(total - 1, taken - 1) * total // taken
## min-path
def cost(r, c):
    if r < 0 or c < 0:
        return inf
    return grid[r][c] + (0 if r == c == 0 else min(cost(r - 1, c), cost(r, c - 1)))
## grid-paths
def paths(r, c):
    if min(r, c) < 0 or grid[r][c]:
        return 0
    return 1 if r + c == 0 else paths(r - 1, c) + paths(r, c - 1)
## floyd-warshall
def dist(u, v, k):
    if k == 0:
        return 0 if u == v else roads[u][v] or inf
    via = k - 1
    return min(dist(u, via, via) + dist(via, v, via), dist(u, v, via))
## palindrome
def longest(i, j):
    if i >= j:
        return j - i + 1
    return max(longest(i + 1, j), longest(i, j - 1), longest(i + 1, j - 1) + 2 * (s[i] == s[j]))
## matrix-chain
def cost(first, last):
    best = 0 if first == last else inf
    for k in range(first + 1, last + 1):
        best = min(best, cost(first, k - 1) + cost(k, last) + dims[first] * dims[k] * dims[last + 1])
    return best
## optimal-bst
def cost(i, j):
    def side(low, high):
        return cost(low, high) if low <= high else 0
    return sum(freq[i:j + 1]) + min(side(i, r - 1) + side(r + 1, j) for r in range(i, j + 1))
## rna-folding
partner = {"A": "U", "U": "A", "C": "G", "G": "C"}
def pairs(i, j):
    if i >= j:
        return 0
    mates = [t for t in range(i + loop + 1, j + 1) if s[t] == partner[s[i]]]
    return max([pairs(i + 1, j)] + [1 + pairs(i + 1, t - 1) + pairs(t + 1, j) for t in mates])
## stone-game-7
sums = [0] + list(accumulate(nums))
def lead(i, j):
    if i >= j:
        return 0
    return max(sums[j + 1] - sums[i + 1] - lead(i + 1, j), sums[j] - sums[i] - lead(i, j - 1))
## game-totals
sums = [0] + list(accumulate(nums))
def total(i, j):
    if i > j:
        return 0
    return sums[j + 1] - sums[i] - min(total(i + 1, j), total(i, j - 1))
## game-greedy
def after_greed(i, j):
    if i > j:
        return 0
    return total(i + 1, j) if nums[i] >= nums[j] else total(i, j - 1)

def total(i, j):
    if i > j:
        return 0
    return max(nums[i] + after_greed(i + 1, j), nums[j] + after_greed(i, j - 1))
## series-home
def P(i, j):
    if n in (i, j):
        return int(i == n)
    chance = {"H": home, "A": away}[venues[(i + j) % len(venues)]]
    return P(i, j + 1) + chance * (P(i + 1, j) - P(i, j + 1))
## series-by-two
def P(i, j):
    q = 1 - p
    if i == j == n - 1:
        return p * p / (1 - 2 * p * q)
    if max(i, j) == n:
        return 1 if i > j else 0
    return q * P(i, j + 1) + p * P(i + 1, j)
## interval-scheduling: tied jobs stay in their order
jobs = sorted(zip(starts, ends, values), key=lambda job: job[1])
def earn(i):
    if i == 0:
        return 0
    begins, _, pay = jobs[i - 1]
    return max(earn(i - 1), pay + earn(sum(end <= begins for end in ends)))
## bellman-ford
def d(k, v):
    if k == 0:
        return 0 if v == start else float("inf")
    return min([d(k - 1, v)] + [d(k - 1, a) + w for a, b, w in edges if b == v])
## dag-path
def P(v):
    return max([0] + [P(a) + w for a, b, w in edges if b == v])
## tree-independent-set
def W(v, t):
    below = [c for c, parent in enumerate(parents) if parent == v]
    return t * weights[v] + sum(max(W(c, x) for x in range(2 - t)) for c in below)
## tsp
def g(S, v):
    options = [dist[v][u] + g(S - 2**u, u) for u in range(len(dist)) if S >> u & 1]
    return min(options, default=dist[v][0])
## word-break
def B(i):
    return i == 0 or any(s[:i].endswith(word) and B(i - len(word)) for word in words)
## line-breaking
def C(i):
    best = inf
    for j in range(i + 1, len(words) + 1):
        gap = width - len(" ".join(words[i:j]))
        if gap >= 0:
            best = min(best, gap**3 + C(j) if j < len(words) else 0)
    return best
## seam-carving
def M(i, j):
    if not 0 <= j < len(grid[0]):
        return inf
    return grid[i][j] + (i and min(M(i - 1, j + step) for step in (-1, 0, 1)))
## least-squares
def OPT(j):
    return j and C + min(OPT(i) + float(e[i + 1][j]) for i in range(j))
## viterbi
def V(t, s):
    before = max(V(t - 1, r) * move[r][s] for r in range(len(states))) if t else start[s]
    return before * emit[s][signs.index(seen[t])]
## cyk
def T(i, j, A):
    for k in range(i, j):
        for B, C in pairs[A]:
            if T(k + 1, j, C) and T(i, k, B):
                return True
    return i == j and words[i] in lexicon[A]
## value-iteration
def V(k, s):
    if k < 0:
        return 0
    best = max(V(k - 1, min(max(s + step, 0), len(rewards) - 1)) for step in (-1, 1))
    return rewards[s] + gamma * (p * best + (1 - p) * V(k - 1, s))
