# one_dimension
nums = [2, 7, 9, 3, 1]
dp = [0] * len(nums)
dp[0] = nums[0]
dp[1] = max(nums[0], nums[1])
for i in range(2, len(nums)):
    dp[i] = max(dp[i - 1], dp[i - 2] + nums[i])
print(dp[-1])

# two_dimensions
a = "stone"
b = "onset"
dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
for i in range(1, len(a) + 1):
    for j in range(1, len(b) + 1):
        if a[i - 1] == b[j - 1]:
            dp[i][j] = dp[i - 1][j - 1] + 1
        else:
            dp[i][j] = max(dp[i - 1][j], dp[i][j - 1])
print(dp[len(a)][len(b)])

# three_dimensions
prices = [3, 1, 4, 2]
dp = [[[0, -99] for _ in range(3)] for _ in range(len(prices) + 1)]
for i in range(1, len(prices) + 1):
    for k in range(1, 3):
        dp[i][k][0] = max(dp[i - 1][k][0], dp[i - 1][k][1] + prices[i - 1])
        dp[i][k][1] = max(dp[i - 1][k][1], dp[i - 1][k - 1][0] - prices[i - 1])
print(dp[len(prices)][2][0])

# one_row
w = [2, 3]
v = [3, 4]
cap = 6
dp = [0] * (cap + 1)
for i in range(len(w)):
    for c in range(cap, w[i] - 1, -1):
        dp[c] = max(dp[c], dp[c - w[i]] + v[i])
print(dp[cap])

# two_rows
a = "cat"
b = "cuts"
prev = list(range(len(b) + 1))
for i in range(1, len(a) + 1):
    cur = [i] + [0] * len(b)
    for j in range(1, len(b) + 1):
        cur[j] = min(prev[j] + 1, cur[j - 1] + 1, prev[j - 1] + (a[i - 1] != b[j - 1]))
    prev = cur
print(prev[-1])

# pushed_forward
n = 6
hops = [1, 2, 3]
ways = [1] + [0] * n
for i in range(n):
    for hop in hops:
        if i + hop <= n:
            ways[i + hop] += ways[i]
print(ways[n])

# huge_sentinel
coins = [3, 4]
amount = 8
dp = [10**9] * (amount + 1)
dp[0] = 0
for x in range(1, amount + 1):
    for coin in coins:
        if coin <= x:
            dp[x] = min(dp[x], dp[x - coin] + 1)
print(dp[amount])

# dict
words = ["a", "b", "ba", "bca", "b<&%"]
chain = {}
for word in words:
    chain[word] = 1
    for k in range(len(word)):
        shorter = word[:k] + word[k + 1 :]
        if shorter in chain:
            chain[word] = max(chain[word], chain[shorter] + 1)
print(max(chain.values()))

# set
nums = [1, 3, 4]
sums = {0}
for x in nums:
    for total in sorted(sums):
        sums.add(total + x)
print(len(sums))

# several_tables
prices = [4, 1, 5, 3, 6]
hold = [0] * len(prices)
free = [0] * len(prices)
hold[0] = -prices[0]
for i in range(1, len(prices)):
    hold[i] = max(hold[i - 1], free[i - 1] - prices[i])
    free[i] = max(free[i - 1], hold[i - 1] + prices[i])
print(free[-1])

# several_grids
n = 3
right = [[0] * n for _ in range(n)]
down = [[0] * n for _ in range(n)]
right[0][0] = 1
for i in range(n):
    for j in range(n):
        if j:
            right[i][j] = right[i][j - 1] + down[i][j - 1]
        if i:
            down[i][j] = right[i - 1][j] + down[i - 1][j]
print(right[-1][-1] + down[-1][-1])

# input_overwritten
grid = [[1, 3, 1], [1, 5, 1], [4, 2, 1]]
for i in range(1, len(grid)):
    for j in range(len(grid[0])):
        grid[i][j] += min(grid[i - 1][max(j - 1, 0)], grid[i - 1][j])
print(min(grid[-1]))

# variables
nums = [2, 7, 9, 3, 1]
skip, take = 0, 0
for i in range(len(nums)):
    skip, take = max(skip, take), skip + nums[i]
print(max(skip, take))

# shared_rows
n = 3
dp = [[1] * (n + 1)] * n
for i in range(1, n):
    for j in range(1, n + 1):
        dp[i][j] = dp[i - 1][j] + dp[i][j - 1]
print(dp[n - 1][n])

# lists_as_values
amount = 5
coins = [2, 5]
how = [None] * (amount + 1)
how[0] = []
for x in range(1, amount + 1):
    for coin in coins:
        if coin <= x and how[x - coin] is not None:
            how[x] = how[x - coin] + [coin]
print(how[amount])

# mostly_unused
n = 4
dp = [[0] * 1005 for _ in range(1005)]
for i in range(n + 1):
    dp[i][0] = 1
    for j in range(1, i + 1):
        dp[i][j] = dp[i - 1][j - 1] + dp[i - 1][j]
print(dp[n][2])

# out_of_range
n = 5
dp = [1] * n
for i in range(2, n + 1):
    dp[i] = dp[i - 1] + dp[i - 2]
print(dp[n])
