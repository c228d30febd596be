# ? knapsack | 2 6/2 3/3 4 | right
n, cap = map(int, input().split())
dp = [0] * (cap + 1)
for _ in range(n):
    w, v = map(int, input().split())
    for c in range(cap, w - 1, -1):
        dp[c] = max(dp[c], dp[c - w] + v)
print(dp[cap])
# ? knapsack | 2 6/3 2/4 3 | An item used twice
n, cap = map(int, input().split())
dp = [0] * (cap + 1)
for _ in range(n):
    v, w = map(int, input().split())
    for c in range(w, cap + 1):
        dp[c] = max(dp[c], dp[c - w] + v)
print(dp[cap])
# ? knapsack | 2/2/6/3 4/2 3/1/1/5/1 | right
def best(cap, wt, val):
    dp = [0] * (cap + 1)
    for w, v in zip(wt, val):
        dp = [max(dp[c], dp[c - w] + v if c >= w else 0) for c in range(cap + 1)]
    return dp[cap]
for _ in range(int(input())):
    input()
    cap = int(input())
    val = list(map(int, input().split()))
    print(best(cap, list(map(int, input().split())), val))
# ? coin-ways | 2 3/1 2 | It counts orders
n, x = map(int, input().split())
coins = list(map(int, input().split()))
dp = [1] + [0] * x
for a in range(1, x + 1):
    dp[a] = sum(dp[a - c] for c in coins if c <= a)
print(dp[x])
# ? lis | 4 3 1 2 5 | right
import sys
n, *a = map(int, sys.stdin.read().split())
dp = [1] * n
for i in range(n):
    dp[i] += max([dp[j] for j in range(i) if a[j] < a[i]], default=0)
print(max(dp))
# ? house-robber | 2,7,9 | right
skip = take = 0
for x in input("The houses: ").split(","):
    skip, take = max(skip, take), skip + int(x)
print(max(skip, take))
# ? edit-distance | ab/b | right
a, b = open(0).read().split()
row = list(range(len(b) + 1))
for x in a:
    old, row = row, [row[0] + 1]
    for j, y in enumerate(b):
        row.append(min(old[j] + (x != y), old[j + 1] + 1, row[j] + 1))
print(row[-1])
# ? min-path | 2 3/1 3 1/1 5 1 | The opposite choice
h, w = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(h)]
for i in range(h):
    for j in range(w):
        g[i][j] += max([g[i - 1][j]] * (i > 0) + [g[i][j - 1]] * (j > 0), default=0)
print(g[-1][-1])
# ? matrix-chain | 2/5 3 2 | right
n = int(input())
p = list(map(int, input().split()))
def cost(i, j):
    return min((cost(i, k) + cost(k, j) + p[i] * p[k] * p[j] for k in range(i + 1, j)), default=0)
print(cost(0, n))
# ? rod-cutting | 3/1/5/8 | right
n = int(input())
price = [int(input()) for _ in range(n)]
dp = [0]
for j in range(1, n + 1):
    dp.append(max(price[i] + dp[j - i - 1] for i in range(j)))
print(dp[n])
# ? matrix-chain | 2/5 3/3 2 | cannot be sure how your program reads
pairs = [list(map(int, input().split())) for _ in range(int(input()))]
p = [pairs[0][0]] + [columns for _, columns in pairs]
def cost(i, j):
    return min((cost(i, k) + cost(k, j) + p[i] * p[k] * p[j] for k in range(i + 1, j)), default=0)
print(cost(0, len(pairs)))
# ? max-subarray | 1 2 3 99 | cannot be sure how your program reads
a = list(map(int, input().split()))
a = a[:a.index(99)]
print(max(sum(a[i:j + 1]) for j in range(len(a)) for i in range(j + 1)))
# ? grid-paths | 2 2/../#. | cannot be sure how your program reads
h, w = map(int, input().split())
row = [1] + [0] * w
for _ in range(h):
    for j, square in enumerate(input()):
        row[j] = (row[j] + row[j - 1]) * (square == ".")
print(row[w - 1])
# ? fibonacci |  | Put a small sample in Standard input
a, b = 1, 1
for _ in range(int(input())):
    a, b = b, a + b
print(a)
# ? lcs | ab/b | The problem asks for one number
def lcs(a, b):
    if not a or not b:
        return ""
    return a[0] + lcs(a[1:], b[1:]) if a[0] == b[0] else max(lcs(a[1:], b), lcs(a, b[1:]), key=len)
print(lcs(input(), input()))
