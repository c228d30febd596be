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
    for c in range(4):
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
