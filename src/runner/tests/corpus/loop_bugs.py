# shared-rows: One write puts 1 in dp[2][1], and so in dp[1][1] too.
a, b = "ba", "aa"
dp = [[0] * 3] * 3
for i in range(1, 3):
    for j in range(1, 3):
        if a[i - 1] == b[j - 1]:
            dp[i][j] = dp[i - 1][j - 1] + 1
print(dp[2][2])


# shared-rows: One write puts 5 in grid[0][1], and so in grid[1][1] too.
row = [0, 0]
grid = [row for _ in range(2)]
grid[0][1] = 5
print(grid)


# Right: each row is read only after it is filled.
dp = [[1] * 3] * 3
for i in range(1, 3):
    for j in range(1, 3):
        dp[i][j] = dp[i - 1][j] + dp[i][j - 1]
print(dp[2][2])


# Right: the two rows change places.
dp = [[1, 1], [0, 0]]
for _ in range(3):
    for j in range(2):
        dp[1][j] = dp[0][0] + dp[0][1]
    dp[0], dp[1] = dp[1], dp[0]
print(dp[0][0])


# early-read: dp[0][2] reads dp[1][2] while that still holds its starting 0. It becomes 3 later.
nums = [1, 5, 2]
dp = [[0] * 3 for _ in nums]
for i in range(3):
    dp[i][i] = nums[i]
for i in range(3):
    for j in range(i + 1, 3):
        dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])
print(dp[0][2])


# early-read: ways[4] reads ways[2] while that still holds its starting 0. It becomes 2 later.
ways = [1, 1, 0, 0, 0]
for i in range(4, 1, -1):
    ways[i] = ways[i - 2] + ways[i - 1]
print(ways[4])


# early-read: dp[1][2] reads dp[1][1] while that still holds its starting 0. It becomes 2 later.
dp = [[1, 1, 1], [1, 0, 0], [1, 0, 0]]
for i in range(1, 3):
    for j in range(2, 0, -1):
        left = dp[i][j - 1]
        dp[i][j] = dp[i - 1][j] + left
print(dp[2][2])


# Right: one row, falling, with a single item.
dp = [0] * 7
for i in range(1):
    for c in range(6, 1, -1):
        dp[c] = max(dp[c], dp[c - 2] + 3)
print(dp[6])


# Right: a table that is indexed by value.
dp = [0] * 5
for x in [3, 2, 1]:
    dp[x] = dp[x - 1] + 1
print(max(dp))


# Right: two sweeps, and a sum of all that is filled so far.
far = [0, 10**9, 10**9, 0]
for i in range(1, 4):
    far[i] = min(far[i], far[i - 1] + 1)
for i in range(2, -1, -1):
    far[i] = min(far[i], far[i + 1] + 1)
dp = [0] * 3
for i in range(3):
    dp[i] = sum(dp) + 1
print(far, dp)


# Right: two rows by parity.
dp = [[0, 0], [0, 0]]
for i in range(1, 3):
    for j in range(2):
        dp[i % 2][j] = dp[(i - 1) % 2][j] + 1
print(dp[0][0])


# out-of-range: In dp[i] the index is 3, and the length is 3.
dp = [1, 1, 0]
for i in range(2, 4):
    dp[i] = dp[i - 1] + dp[i - 2]


# out-of-range: For dp[1], i - 2 is −1. Python counts that from the end, so it reads dp[3], which is 1.
dp = [1] * 4
for i in range(1, 4):
    dp[i] = dp[i - 1] + dp[i - 2]
print(dp[3])


# out-of-range: For dp[1][0], c - w is −2. Python counts that from the end, so it reads dp[0][2], which is 0.
dp = [[0] * 4 for _ in range(2)]
for i, w in enumerate([2], 1):
    for c in range(3 + 1):
        dp[i][c] = max(dp[i - 1][c], dp[i - 1][c - w] + 3)
print(dp[1][3])


# Right: the far end is still blank, and the last item is meant.
nums = [2, 7, 9]
dp = [0] * 4
for i in range(3):
    dp[i] = max(dp[i - 1], dp[i - 2] + nums[i])
fib = [1, 1]
for _ in range(3):
    fib.append(fib[-1] + fib[-2])
print(dp[2], fib[-1])


# Right: a spare row and column stand before the first.
a, b = "ab", "ba"
dp = [[0] * 3 for _ in range(3)]
for i in range(2):
    for j in range(2):
        dp[i][j] = dp[i - 1][j - 1] + 1 if a[i] == b[j] else max(dp[i - 1][j], dp[i][j - 1])
print(dp[1][1])


# Right: a walk round a circle.
dp = [[1, 0, 0], [0] * 3, [0] * 3]
for t in range(1, 3):
    for j in range(3):
        dp[t][j] = dp[t - 1][j - 1] + dp[t - 1][(j + 1) % 3]
print(dp[2][0])


# shared-rows: cur[2] reads prev[1], and gets the 1 that this pass has just put in cur[1].
prev, cur = [0] * 3, [0] * 3
for letter in "ba":
    for j in (1, 2):
        cur[j] = prev[j - 1] + 1 if letter == "a" else max(prev[j], cur[j - 1])
    prev = cur
print(prev[2])


# Right: the rows become one, but each cell of prev is read before it is overwritten.
prev, cur = [1] * 3, [1] * 3
for _ in range(3):
    for j in (1, 2):
        cur[j] = prev[j] + cur[j - 1]
    prev = cur
print(prev[2])


# out-of-range: For grid[0][1], i - 1 is −1. Python counts that from the end, so it reads grid[1][1], which is 2.
grid = [[5, 3], [1, 2]]
for i in range(2):
    for j in range(1, 2):
        grid[i][j] += min(grid[i - 1][j], grid[i][j - 1])
print(grid[1][1])


# Right: it counts from the end.
best = [3, 1, 5]
for i in range(1, 3):
    best[-i - 1] = best[-i - 1] + best[-i]
print(best[0])


# out-of-range: For f[3], c - w is −1. Python counts that from the end, so it reads f[5], which is 10.
f = [0] * 6
for w, v in (4, 10), (3, 7):
    for c in range(5, -1, -1):
        f[c] = max(f[c], f[c - w] + v)


# out-of-range: For f[3], rest is −1. Python counts that from the end, so it reads f[5], which is 10.
f = [0] * 6
for c in range(5, -1, -1):
    rest = c - 4
    take = f[rest] + 10
    if take > f[c]:
        f[c] = take


# out-of-range: For can[2], s - x is −1. Python counts that from the end, so it reads can[3], which is True.
can = [True, False, False, False]
for x in 3, 2:
    for s in range(3, 0, -1):
        if can[s - x]:
            can[s] = True


# out-of-range: For dp[1], i - 2 is −1. Python counts that from the end, so it reads dp[3], which is 0.
h, dp = [10, 50, 40, 20], [0] * 4
for i in range(1, 4):
    dp[i] = min(dp[i - 1] + abs(h[i] - h[i - 1]), dp[i - 2] + abs(h[i] - h[i - 2]))


# out-of-range: For fib[1], i - 2 is −1. Python counts that from the end, so it reads fib[0], which is 1.
fib, i, M = [1], 1, 1000
while i < 5:
    fib.append((fib[i - 1] + fib[i - 2]) % M)
    i += 1


# out-of-range: For t[2][0], j - 1 is −1. Python counts that from the end, so it reads t[1][1], which is 3.
t = [[2], [9, 1], [1, 9, 9]]
for i in 1, 2:
    for j in range(i + 1):
        t[i][j] += min(t[i - 1][j - 1], t[i - 1][min(j, i - 1)])


# out-of-range: For dp[1][0], j - 1 is −1. Python counts that from the end, so it reads dp[0][2], which is 1.
dp = [[0] * 3 for _ in "aa"]
for i, x in enumerate("aa"):
    for j, y in enumerate("abc"):
        dp[i][j] = dp[i - 1][j - 1] + 1 if x == y else max(dp[i - 1][j], dp[i][j - 1])


# Right: the base case is kept in a spare cell at the end.
dp = [0] * 6
dp[-1] = 1
for i in range(4):
    dp[i] = dp[i - 1] + dp[i - 2]


# Right: and here in a spare row.
grid, dp = [[1, 3], [1, 5]], [[inf] * 3 for _ in range(3)]
dp[-1][0] = 0
for i in range(2):
    for j in range(2):
        dp[i][j] = grid[i][j] + min(dp[i - 1][j], dp[i][j - 1])


# Right: a step back of any size finds a blank.
a, k, dp = [0, 5, 1, 2, 7], 3, [0] * 5
for i in range(1, 5):
    dp[i] = max(dp[i - 1], dp[i - k] + a[i])


# Right: a product starts from 1.
left = [1] * 3
for i, x in enumerate([2, 3, 4]):
    left[i] = left[i - 1] * x


# Right: the other two colours.
costs = [[17, 2, 17], [16, 16, 5]]
for i in range(1, 2):
    for c in range(len(costs[0])):
        costs[i][c] += min(costs[i - 1][c - 1], costs[i - 1][c - 2])


# Right: the other of two rows.
dp, now = [[1, 1], [1, 1]], 0
for _ in range(3):
    now ^= 1
    dp[now][1] = dp[now - 1][1] + dp[now][0]


# Right: sums by their remainders.
dp = [1, 0, 0, 0, 0]
for x in 2, 3:
    new = dp[:]
    for r in range(5):
        new[r] += dp[r - x]
    dp = new


# Right: sums of either sign.
dp = [[1] + [0] * 6, [0] * 7, [0] * 7]
for i, x in (1, 1), (2, 2):
    for s in range(0, 4):
        dp[i][s] = dp[i][-s] = dp[i - 1][s - x] + dp[i - 1][s + x]


# Right: a finished row is handed on.
dp = [[0] * 3 for _ in range(3)]
for i, w in (1, 2), (2, 9):
    if w > 2:
        dp[i] = dp[i - 1]
    else:
        for c in range(w, 3):
            dp[i][c] = dp[i - 1][c - w] + 1
print(dp[2][2], dp)


# early-read: dp[0, 2] reads dp[1, 2] while that still holds its starting 0. It becomes 3 later.
for nums in [[1, 5, 2]]:
    dp = defaultdict(int, {(i, i): x for i, x in enumerate(nums)})
    for i, x in enumerate(nums):
        for j in range(i + 1, 3):
            dp[i, j] = max(x - dp[i + 1, j], nums[j] - dp[i, j - 1])


# early-read: dp[0] reads dp[1] while that still holds its starting 0. It becomes 7 later.
nums, dp, i = [2, 7], [], 0
for _ in range(4):
    dp.append(0)
while i < 2:
    dp[i] = dp[i + 1]
    dp[i] = max(dp[i], nums[i] + dp[i + 2])
    i += 1


# Right: one item of a knapsack, in a copy of the row before.
dp = [[0] * 7, None]
for i in range(1, 2):
    dp[i] = dp[i - 1][:]
    for c in range(6, 1, -1):
        dp[i][c] = max(dp[i][c], dp[i][c - 2] + 3)


# Right: every neighbour is tried, ready or not.
dp = [0] + [10**9] * 7
for mask in range(1, 8):
    for bit, cost in enumerate([3, 1, 4]):
        dp[mask] = min(dp[mask], dp[mask ^ 1 << bit] + cost)


# Right: the input is overwritten, and has a 0.
a = [3, 0, 5, 2]
for i in range(3):
    a[i] = a[i + 1] * 2
