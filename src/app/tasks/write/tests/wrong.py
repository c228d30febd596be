## game: the larger end
def solve(nums):
    lead, sign = 0, 1
    while nums:
        lead, sign = lead + sign * nums.pop(0 if nums[0] >= nums[-1] else -1), -sign
    return lead
## game: looks four moves ahead, and then plays on from there
def value(row, depth):
    if not row or not depth:
        return 0
    return max(row[0] - value(row[1:], depth - 1), row[-1] - value(row[:-1], depth - 1))
def solve(nums):
    if len(nums) < 5:
        return value(nums, 4)
    if nums[0] - value(nums[1:], 3) >= nums[-1] - value(nums[:-1], 3):
        return nums[0] - solve(nums[1:])
    return nums[-1] - solve(nums[:-1])
## series: exactly n wins
def solve(n, p):
    return comb(2 * n - 1, n) * p**n * (1 - p) ** (n - 1)
## fibonacci: a shifted base
def solve(n):
    return 1 if n < 2 else solve(n - 1) + solve(n - 2)
## house-robber: every other house
def solve(nums):
    return max(sum(nums[::2]), sum(nums[1::2]))
## house-robber: the richest first, or every other, tried from each start
def solve(nums):
    best = max(sum(nums[::2]), sum(nums[1::2]))
    for first in range(len(nums)):
        taken = [first]
        for i in sorted(range(len(nums)), key=lambda i: -nums[i]):
            if all(abs(i - j) > 1 for j in taken):
                taken.append(i)
        best = max(best, sum(nums[i] for i in taken))
    return best
## max-subarray: an empty run
def solve(nums):
    return max(accumulate(nums, lambda run, x: max(run + x, x, 0)))
## max-subarray: never carries two losses in a row
def solve(nums):
    best = run = nums[0]
    for before, x in zip(nums, nums[1:]):
        run = x if before < 0 and x < 0 else max(run + x, x)
        best = max(best, run)
    return best
## lis: the next larger number, tried from each pair
def solve(nums):
    best = 1
    for i in range(len(nums)):
        for j in range(i + 1, len(nums)):
            rise = [nums[i]]
            for x in nums[j:]:
                if x > rise[-1]:
                    rise.append(x)
            best = max(best, len(rise))
    return best
## interval-scheduling: the best of four greedy orders
def solve(starts, ends, values):
    best = 0
    for key in [lambda j: j[1], lambda j: -j[2], lambda j: j[0], lambda j: j[2] / (j[0] - j[1])]:
        taken = []
        for job in sorted(zip(starts, ends, values), key=key):
            if all(job[0] >= other[1] or job[1] <= other[0] for other in taken):
                taken.append(job)
        best = max(best, sum(job[2] for job in taken))
    return best
## rod-cutting: the best price for its length, after any first piece
def greedy(prices, length):
    if length == 0:
        return 0
    k = max(range(1, min(length, len(prices)) + 1), key=lambda k: prices[k - 1] / k)
    return prices[k - 1] + greedy(prices, length - k)
def solve(prices, length):
    return max([0] + [price + greedy(prices, length - k) for k, price in enumerate(prices[:length], 1)])
## fewest-coins: the largest first, tried from each coin
def solve(coins, amount):
    coins, counts = sorted(coins, reverse=True), []
    for first in range(len(coins)):
        left, count = amount, 0
        for coin in coins[first:]:
            count, left = count + left // coin, left % coin
        if left == 0:
            counts.append(count)
    return min(counts, default=-1)
## fewest-coins: 0 for impossible
def solve(coins, amount):
    best = [0]
    for x in range(1, amount + 1):
        best.append(min([best[x - c] + 1 for c in coins if c == x or c < x and best[x - c]], default=0))
    return best[amount]
## coin-ways: loops swapped
def solve(coins, amount):
    ways = [1]
    for x in range(1, amount + 1):
        ways.append(sum(ways[x - coin] for coin in coins if coin <= x))
    return ways[amount]
## knapsack: an item many times
def solve(weights, values, capacity):
    best = [0] * (capacity + 1)
    for weight, value in zip(weights, values):
        for w in range(weight, capacity + 1):
            best[w] = max(best[w], best[w - weight] + value)
    return best[capacity]
## knapsack: by value for its weight or by value, tried from each item
def solve(weights, values, capacity):
    best = 0
    for key in [lambda i: -values[i] / weights[i], lambda i: -values[i]]:
        order = sorted(range(len(weights)), key=key)
        for first in order:
            room, total = capacity, 0
            for i in [first] + [i for i in order if i != first]:
                if weights[i] <= room:
                    room, total = room - weights[i], total + values[i]
            best = max(best, total)
    return best
## subset-sum: the largest first, tried from each start
def solve(nums, target):
    nums = sorted(nums, reverse=True)
    for first in range(len(nums)):
        left = target
        for x in nums[first:]:
            if x <= left:
                left -= x
        if left == 0:
            return True
    return False
## subset-sum: no more than four numbers, or all but four
def solve(nums, target):
    sums = [sum(some) for count in range(5) for some in combinations(nums, count)]
    return target in sums or sum(nums) - target in sums
## edit-distance: the longer word less what is common
@cache
def common(a, b):
    if not a or not b:
        return 0
    return 1 + common(a[1:], b[1:]) if a[0] == b[0] else max(common(a[1:], b), common(a, b[1:]))
def solve(a, b):
    return max(len(a), len(b)) - common(a, b)
## lcs: the first match, tried from each start of either word
def run(a, b):
    at = count = 0
    for letter in a:
        if letter in b[at:]:
            at, count = b.index(letter, at) + 1, count + 1
    return count
def solve(a, b):
    return max([0] + [run(x[i:], y) for x, y in [(a, b), (b, a)] for i in range(len(x))])
## alignment: free gaps at the start
def solve(a, b, match, mismatch, gap):
    @cache
    def score(i, j):
        if i == 0 or j == 0:
            return 0
        pair = match if a[i - 1] == b[j - 1] else mismatch
        return max(score(i - 1, j - 1) + pair, score(i - 1, j) + gap, score(i, j - 1) + gap)
    return score(len(a), len(b))
## binomial: one row, filled from the left
def solve(n, k):
    row = [1] + [0] * k
    for i in range(n):
        for j in range(1, k + 1):
            row[j] += row[j - 1]
    return row[k]
## min-path: the cheaper step, tried from either end
def walk(grid):
    i = j = 0
    total = grid[0][0]
    while (i + 1, j + 1) != (len(grid), len(grid[0])):
        steps = [(r, c) for r, c in [(i + 1, j), (i, j + 1)] if r < len(grid) and c < len(grid[0])]
        i, j = min(steps, key=lambda step: grid[step[0]][step[1]])
        total += grid[i][j]
    return total
def solve(grid):
    return min(walk(grid), walk([row[::-1] for row in grid[::-1]]))
## grid-paths: an edge is open behind an obstacle
def solve(grid):
    def paths(i, j):
        if grid[i][j] or grid[0][0]:
            return 0
        return 1 if i == 0 or j == 0 else paths(i - 1, j) + paths(i, j - 1)
    return paths(len(grid) - 1, len(grid[0]) - 1)
## floyd-warshall: the stop in the innermost loop
def solve(roads, start, end):
    n = len(roads)
    d = [[0 if i == j else roads[i][j] or inf for j in range(n)] for i in range(n)]
    for i in range(n):
        for j in range(n):
            for k in range(n):
                d[i][j] = min(d[i][j], d[i][k] + d[k][j])
    return d[start][end]
## floyd-warshall: the stop in the middle loop
def solve(roads, start, end):
    n = len(roads)
    d = [[0 if i == j else roads[i][j] or inf for j in range(n)] for i in range(n)]
    for i in range(n):
        for k in range(n):
            for j in range(n):
                d[i][j] = min(d[i][j], d[i][k] + d[k][j])
    return d[start][end]
## floyd-warshall: no more than four roads
def solve(roads, start, end):
    far = [0 if town == start else inf for town in range(len(roads))]
    for _ in range(4):
        far = [min([far[j]] + [d + row[j] for d, row in zip(far, roads) if row[j]]) for j in range(len(far))]
    return far[end]
## floyd-warshall: 0 for impossible
def solve(roads, start, end):
    far = [0 if town == start else inf for town in range(len(roads))]
    for _ in roads:
        far = [min([far[j]] + [d + row[j] for d, row in zip(far, roads) if row[j]]) for j in range(len(far))]
    return far[end] if far[end] < inf else 0
## palindrome: the widest pair of equal letters
def solve(s):
    pairs = [(j - i, i, j) for i in range(len(s)) for j in range(i + 1, len(s)) if s[i] == s[j]]
    if not pairs:
        return min(len(s), 1)
    return max(2 + solve(s[i + 1:j]) for width, i, j in pairs if width == max(pairs)[0])
## matrix-chain: one matrix at a time, from either end
def solve(dims):
    if len(dims) < 3:
        return 0
    ends = dims[0] * dims[-1]
    return min(solve(dims[1:]) + ends * dims[1], solve(dims[:-1]) + ends * dims[-2])
## optimal-bst: the commonest key or the best balance at the root
def solve(freq):
    if not freq:
        return 0
    balanced = min(range(len(freq)), key=lambda r: abs(sum(freq[:r]) - sum(freq[r + 1:])))
    return sum(freq) + min(solve(freq[:r]) + solve(freq[r + 1:]) for r in [balanced, freq.index(max(freq))])
## rna-folding: never two hairpins side by side
def solve(s, loop):
    @cache
    def pairs(i, j):
        if j - i <= loop:
            return 0
        inside = pairs(i + 1, j - 1) + (s[i] + s[j] in ("AU", "UA", "CG", "GC"))
        return max(inside, pairs(i + 1, j), pairs(i, j - 1))
    return pairs(0, len(s) - 1)
## stone-game-7: the smaller end
def solve(nums):
    if len(nums) == 1:
        return 0
    rest = nums[1:] if nums[0] <= nums[-1] else nums[:-1]
    return sum(rest) - solve(rest)
## game-totals: an opponent who takes the larger end
def solve(nums):
    def reply(row):
        return row[1:] if row and row[0] >= row[-1] else row[:-1]
    return max(nums[0] + solve(reply(nums[1:])), nums[-1] + solve(reply(nums[:-1]))) if nums else 0
## game-greedy: the right end at a tie
def solve(nums):
    def reply(row):
        return row[1:] if row and row[0] > row[-1] else row[:-1]
    return max(nums[0] + solve(reply(nums[1:])), nums[-1] + solve(reply(nums[:-1]))) if nums else 0
## series-home: the last venue goes on
def solve(n, venues, home, away):
    wins = [1]
    for game in range(2 * n - 1):
        p = home if venues[min(game, len(venues) - 1)] == "H" else away
        wins = [lost * (1 - p) + won * p for lost, won in zip(wins + [0], [0] + wins)]
    return sum(wins[n:])
## series-by-two: one point settles deuce
def solve(n, p):
    return sum(comb(n - 1 + lost, lost) * p**n * (1 - p) ** lost for lost in range(n))
## bellman-ford: Dijkstra, which settles a vertex too soon
def solve(n, edges, start, end):
    far, waiting = [inf] * n, set(range(n))
    far[start] = 0
    while waiting:
        u = min(waiting, key=lambda v: far[v])
        waiting.remove(u)
        for a, v, w in edges:
            if a == u and v in waiting:
                far[v] = min(far[v], far[u] + w)
    return far[end]
## dag-path: takes the numbering for a topological order
def solve(n, edges):
    best = [0] * n
    for u, v, w in sorted(edges):
        best[v] = max(best[v], best[u] + w)
    return max(best)
## tree-independent-set: every other level
def solve(parents, weights):
    def depth(v):
        return 0 if v < 0 else 1 + depth(parents[v])
    return max(sum(max(w, 0) for v, w in enumerate(weights) if depth(v) % 2 == side) for side in (0, 1))
## tsp: the nearest new city
def solve(dist):
    tour = [0]
    while len(tour) < len(dist):
        tour.append(min((u for u in range(len(dist)) if u not in tour), key=lambda u: dist[tour[-1]][u]))
    return sum(dist[u][v] for u, v in zip(tour, tour[1:] + [0]))
## word-break: the longest word first
def solve(s, words):
    while s and any(s.startswith(word) for word in words):
        s = s[max(len(word) for word in words if s.startswith(word)):]
    return not s
## line-breaking: fills each line
def solve(words, width):
    cost, used = 0, -1
    for word in words:
        if used + 1 + len(word) > width:
            cost, used = cost + (width - used) ** 3, -1
        used += 1 + len(word)
    return cost if max(map(len, words)) <= width else inf
## seam-carving: wraps round at the left edge
def solve(grid):
    row = grid[0]
    for below in grid[1:]:
        row = [pixel + min(row[j - 1], *row[j:j + 2]) for j, pixel in enumerate(below)]
    return min(row)
## least-squares: a line for every two points
def solve(xs, ys, C):
    return C * ((len(xs) + 1) // 2)
## viterbi: adds the ways, as the forward algorithm does
def solve(states, signs, start, move, emit, seen):
    every = range(len(states))
    row = [start[s] * emit[s][signs.index(seen[0])] for s in every]
    for sign in seen[1:]:
        row = [sum(row[r] * move[r][s] for r in every) * emit[s][signs.index(sign)] for s in every]
    return max(row)
## cyk: splits only after the first word
def solve(grammar, words):
    rules = [(rule.split()[0], it.split()) for rule in grammar for it in rule.split("->")[1].split("|")]
    makers = {A for A, parts in rules if parts == words[-1:]}
    for word in words[-2::-1]:
        makers = {A for A, parts in rules if (parts[0], [word]) in rules and parts[-1] in makers}
    return rules[0][0] in makers
## value-iteration: updates in place
def solve(rewards, p, gamma, moves, start):
    worth = rewards[:]
    for _ in range(moves):
        for s, reward in enumerate(rewards):
            best = max(worth[max(s - 1, 0)], worth[min(s + 1, len(worth) - 1)])
            worth[s] = reward + gamma * (p * best + (1 - p) * worth[s])
    return worth[start]
