# one row, rising
w, v = [2, 3], [3, 4]
dp = [0] * 7
for i in range(2):
    for c in range(w[i], 7):
        dp[c] = max(dp[c], dp[c - w[i]] + v[i])
print(dp[6])

# one row, falling
dp = [0] * 6
for w, v in [(3, 4), (9, 9), (4, 5)]:
    for c in range(5, w - 1, -1):
        dp[c] = max(dp[c], dp[c - w] + v)
print(dp[5])

# a grid
a, b = "abc", "ac"
dp = [[0 for _ in range(3)] for _ in range(4)]
for i in range(1, 4):
    for j in range(1, 3):
        if a[i - 1] == b[j - 1]:
            dp[i][j] = dp[i - 1][j - 1] + 1
        else:
            dp[i][j] = max(dp[i - 1][j], dp[i][j - 1])
print(dp[3][2])

# two rows swapped
a, b = "abc", "ac"
prev, cur = [0] * 3, [0] * 3
for i in range(1, 4):
    for j in range(1, 3):
        cur[j] = prev[j - 1] + 1 if a[i - 1] == b[j - 1] else max(prev[j], cur[j - 1])
    prev, cur = cur, prev
print(prev[2])

# a new row each pass
a, b = "abc", "ac"
prev = list(range(3))
for i in range(1, 4):
    cur = [i] + [0] * 2
    for j in range(1, 3):
        cur[j] = min(prev[j - 1] + (a[i - 1] != b[j - 1]), prev[j] + 1, cur[j - 1] + 1)
    prev = cur
print(prev[2])

# a copy each pass
dp = [1, 0, 0, 0]
for x in [1, 2, 1]:
    new = dp[:]
    for s in range(x, 4):
        new[s] += dp[s - x]
    dp = new
print(dp[3])

# a row copied back
prev = [1, 0, 0, 0]
cur = [1, 0, 0, 0]
for x in [1, 2, 1]:
    for s in range(1, 4):
        cur[s] = prev[s] + (prev[s - x] if s >= x else 0)
    prev = cur[:]
print(prev[3])

# rows in turns
dp = [[1] * 3 for _ in range(2)]
for i in range(1, 4):
    for j in range(1, 3):
        dp[i % 2][j] = dp[(i - 1) % 2][j] + dp[i % 2][j - 1]
print(dp[1][2])

# a grid reused
INF = float("inf")
d = [[0, 1, INF], [INF, 0, 2], [4, INF, 0]]
for k in range(3):
    for i in range(3):
        for j in range(3):
            if d[i][k] + d[k][j] < d[i][j]:
                d[i][j] = d[i][k] + d[k][j]
print(d[0][2])

# pushed forward
h = [10, 30, 40, 20]
dp = [10**9] * 4
dp[0] = 0
for i in range(4):
    for k in (1, 2):
        if i + k < 4:
            dp[i + k] = min(dp[i + k], dp[i] + abs(h[i] - h[i + k]))
print(dp[3])

# a cell improved in place
a = [3, 1, 4, 5]
dp = [1] * 4
for i in range(4):
    for j in range(i):
        if a[j] < a[i]:
            dp[i] = max(dp[i], dp[j] + 1)
print(max(dp))

# pushed to every later cell
a = [3, 1, 4, 5]
dp = [1] * 4
for i in range(4):
    for j in range(i + 1, 4):
        if a[i] < a[j]:
            dp[j] = max(dp[j], dp[i] + 1)
print(max(dp))

# variables, in the last of two calls
def fib(n):
    a, b = 0, 1
    for i in range(n):
        a, b = b, a + b
    return a
print(fib(2))
print(fib(4))

# variables with a temporary
a = 0
b = 1
i = 0
while i < 4:
    c = a + b
    a = b
    b = c
    i += 1
print(b)

# a variable that a pass leaves alone
cur = best = 0
for x in [2, -3, 4, -1]:
    cur = max(x, cur + x)
    if cur > best:
        best = cur
print(best)

# two tables
p = [3, 1, 4]
hold, sold = [0] * 3, [0] * 3
hold[0] = -p[0]
for i in range(1, 3):
    hold[i] = max(hold[i - 1], sold[i - 1] - p[i])
    sold[i] = max(sold[i - 1], hold[i - 1] + p[i])
print(sold[-1])

# a dict
dp = {}
for x in [5, 3, 6, 4, 7]:
    dp[x] = dp.get(x - 1, 0) + 1
print(max(dp.values()))

# a dict keyed by pairs
dp = {}
for i in range(3):
    for j in range(3):
        dp[i, j] = 1 if i == 0 or j == 0 else dp[i - 1, j] + dp[i, j - 1]
print(dp[2, 2])

# a new dict each pass
from collections import defaultdict
dp = {0: 1}
for x in [1, 1]:
    nxt = defaultdict(int)
    for s, ways in dp.items():
        nxt[s + x] += ways
        nxt[s - x] += ways
    dp = nxt
print(dp[0])

# a new set each pass
sums = {0}
for x in [1, 5]:
    sums = sums | {s + x for s in sums}
print(6 in sums)

# a set that grows
sums = {0}
for x in [1, 5]:
    for s in list(sums):
        sums.add(s + x)
print(6 in sums)

# three dimensions
dp = [[[0] * 2 for _ in range(2)] for _ in range(3)]
for i in range(1, 3):
    for k in range(2):
        for h in range(2):
            dp[i][k][h] = dp[i - 1][k][1 - h] + k + h
print(dp[2][1][1])

# a ragged input overwritten
t = [[2], [3, 4], [6, 5, 7]]
for i in range(1, -1, -1):
    for j in range(i + 1):
        t[i][j] += min(t[i + 1][j], t[i + 1][j + 1])
print(t[0][0])

# a large table, little used
dp = [[0] * 1005 for _ in range(1005)]
for i in range(3):
    for j in range(3):
        dp[i][j] = 1 if i * j == 0 else dp[i - 1][j] + dp[i][j - 1]
print(dp[2][2])

# a large table filled by loops
dp = [[0] * 105 for _ in range(105)]
for i in range(105):
    for j in range(105):
        dp[i][j] = -1
for i in range(3):
    for j in range(3):
        dp[i][j] = 1 if i * j == 0 else dp[i - 1][j] + dp[i][j - 1]
print(dp[2][2])

# two test cases
for n in (5, 3):
    dp = [1] * (n + 1)
    for i in range(2, n + 1):
        dp[i] = dp[i - 1] + dp[i - 2]
    print(dp[n])

# shared rows
dp = [[0] * 3] * 3
for i in range(1, 3):
    for j in range(1, 3):
        dp[i][j] = dp[i - 1][j] + dp[i][j - 1] + 1
print(dp[2][2])

# a read too early
nums = [3, 9, 1]
dp = [[0] * 3 for _ in range(3)]
for i in range(3):
    dp[i][i] = nums[i]
for i in range(3):
    for j in range(i + 1, 3):
        dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])
print(dp[0][2])

# a read in a test
s, words = "aab", {"a", "ab"}
dp = [True] + [False] * 3
for i in range(1, 4):
    for j in range(i):
        if dp[j] and s[j:i] in words:
            dp[i] = True
print(dp[3])

# prefix sums beside the table
a = [1, 2, 3]
pre = [0]
for x in a:
    pre.append(pre[-1] + x)
dp = [0] * 4
for i in range(1, 4):
    best = 0
    for j in range(i):
        best = max(best, dp[j] + (pre[i] - pre[j]) % 4)
    dp[i] = best
print(dp[3])

# each row a copy of the last
dp = [[0] * 4 for _ in range(3)]
for i, (w, v) in enumerate([(2, 3), (1, 1)], 1):
    dp[i] = dp[i - 1][:]
    for c in range(w, 4):
        dp[i][c] = max(dp[i][c], dp[i - 1][c - w] + v)
print(dp[2][3])

# rows appended
rows = [[1]]
for i in range(1, 4):
    row = [1]
    for j in range(1, i):
        row.append(rows[-1][j - 1] + rows[-1][j])
    row.append(1)
    rows.append(row)
print(rows[3][1])

# tuples
dp = [(0, 0)] * 4
for i in range(1, 4):
    dp[i] = max(dp[i - 1], (dp[i - 1][0] + i % 2, i))
print(dp[3])

# a failure before any write
dp = [0] * 3
for i in range(3):
    dp[i] = dp[i] + dp[i + 3]

# a comprehension each pass
dp = [1, 2, 3]
for row in [[1, 1, 1], [2, 0, 2]]:
    dp = [row[j] + min(dp[max(0, j - 1):j + 2]) for j in range(3)]
print(min(dp))

# an infinite start
dp = [float("inf")] * 5
dp[0] = 0
for a in range(1, 5):
    for c in [2, 3]:
        if c <= a:
            dp[a] = min(dp[a], dp[a - c] + 1)
print(dp[4])

# an index that wraps round
dp = [1] * 3
for i in range(1, 2):
    dp[i] = dp[i - 1] + dp[i - 2]
print(dp[1])

# writes made by a helper
def improve(table, at, value):
    if table[at] < value:
        table[at] = value
dp = [0] * 4
for i in range(3):
    improve(dp, i + 1, dp[i] + 1)
print(dp[3])

# dicts replaced within a list
dp = [{0: 1}, {0: 1}, {0: 1}]
for i in range(2):
    for j in range(1, 3):
        dp[j] = {key: dp[j][key] + dp[j - 1][key] for key in dp[j]}
print(dp[2][0])
