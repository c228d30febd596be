# stale-memo at f(6), in n not in memo
# f(6) found 3 in the memo, left from when coins was [1, 2]. With an empty memo it gives 2.
def f(n, coins, memo={}):
    if n <= 0:
        return 0 if n == 0 else inf
    if n not in memo:
        memo[n] = 1 + min(f(n - c, coins) for c in coins)
    return memo[n]
print(f(6, [1, 2]))
print(f(6, [3]))


# stale-memo at can(7, [2, 4]), in target in memo
# can(7, [2, 4]) found True in the memo, left from an earlier input. With an empty memo it gives False.
def can(target, nums, memo={}):
    if target in memo: return memo[target]
    if target <= 0: return target == 0
    for x in nums:
        if can(target - x, nums, memo):
            memo[target] = True
            return True
    memo[target] = False
    return False
for nums in [2, 3], [2, 4], [7]:
    print(can(7, nums))


# stale-memo at f(0), in known is not None
# f(0) found 4 in the memo, left from an earlier input. With an empty memo it gives 9.
class Solution:
    memo = {}
    def rob(self, nums):
        def f(i):
            if i >= len(nums):
                return 0
            known = self.memo.get(i)
            if known is not None:
                return known
            self.memo[i] = max(nums[i] + f(i + 2), f(i + 1))
            return self.memo[i]
        return f(0)
print(Solution().rob([1, 2, 3]), Solution().rob([9, 1]))


# stale-memo at f(4), in dp[n] != -1
# f(4) found 5 in the memo, left from an earlier input. With an empty memo it gives 3.
dp = [-1] * 9
def f(n):
    if n < 1: return int(n == 0)
    if dp[n] != -1: return dp[n]
    dp[n] = f(n - 1) + f(n - step)
    return dp[n]
for step, n in (2, 4), (3, 5):
    print(f(n))


# stale-memo at f(1), in f
# f(1) found 3 in the memo, left from an earlier input. With an empty memo it gives 11.
@cache
def f(i):
    return a[i] + f(i - 1) if i >= 0 else 0
for a in [1, 2], [5, 6]:
    print(f(1))


# stale-memo at f(0), in return memo[i]
# f(0) found 4 in the memo, left from when a was [1, 2, 3]. With an empty memo it gives 11.
memo = {}
def f(a, i):
    try:
        return memo[i]
    except KeyError:
        memo[i] = max(f(a, i + 1), a[i] + f(a, i + 2)) if i < len(a) else 0
        return memo[i]
print(f([1, 2, 3], 0), f([2, 3, 9], 0))


# unused-memo at f(2), in f(n - 2)
# f(2) was worked out and stored. Then it was worked out again, and stored in another memo. The program makes 177 calls for 11 cells.
def f(n, memo=None):
    if memo is None:
        memo = {}
    if n in memo:
        return memo[n]
    if n < 2:
        return n
    memo[n] = f(n - 1) + f(n - 2)
    return memo[n]
print(f(10))


# unused-memo at f(2), in f(n - 2)
# f(2) was worked out and stored. Then it was worked out again, and stored in another memo. The program makes 177 calls for 11 cells.
def f(n):
    memo = {}
    if n not in memo:
        memo[n] = n if n < 2 else f(n - 1) + f(n - 2)
    return memo[n]
print(f(10))


# unused-memo at f(2), in f(n - 2, memo[:])
# f(2) was worked out and stored. Then it was worked out again, and stored in another memo. The program makes 177 calls for 11 cells.
def f(n, memo):
    if n < 2: return n
    if memo[n] != -1: return memo[n]
    memo[n] = f(n - 1, memo[:]) + f(n - 2, memo[:])
    return memo[n]
print(f(10, [-1] * 11))


# unused-memo at f(1), in memo[n]
# f(1), f(3) and f(5) are in the memo, yet they are worked out again. The program makes 25 calls for 7 cells.
memo = [0] * 10
def f(n):
    if n <= 0: return int(n == 0)
    if memo[n]: return memo[n]
    memo[n] = f(n - 2) + f(n - 4)
    return memo[n]
print(f(9))


# unused-memo at f('ab'), in memo.get(s)
# f('ab') is in the memo, yet it is worked out again. The program makes 7 calls for 4 cells.
memo = {}
def f(s):
    if not s: return True
    if memo.get(s): return memo[s]
    memo[s] = any(f(s[len(w):]) for w in ("a", "aa") if s.startswith(w))
    return memo[s]
print(f("aaab"))


# unused-memo at f(1), in dp[n] == -1
# f(1) is in the memo, yet it is worked out again. The program makes 9 calls for 5 cells.
dp = [-1] * 10
def f(n):
    if n <= 0: return 0 if n == 0 else -1
    if dp[n] == -1:
        dp[n] = min((f(n - c) + 1 for c in (2, 4) if f(n - c) >= 0), default=-1)
    return dp[n]
print(f(5))


# memo-key at f(2, 2), in memo[i]
# f(2, 2) found 5 in the memo, but f(2, 5) had stored that. With an empty memo it gives 0.
w, v, memo = [2, 3, 4], [3, 4, 5], {}
def f(i, room):
    if i == len(w): return 0
    if i in memo: return memo[i]
    best = f(i + 1, room)
    if w[i] <= room:
        best = max(best, v[i] + f(i + 1, room - w[i]))
    memo[i] = best
    return best
print(f(0, 5))


# memo-key at f(1, 2), in memo[left]
# f(1, 2) found 0 in the memo, but f(2, 2) had stored that. With an empty memo it gives 1.
coins, memo = [1, 2, 3], [None] * 6
def f(i, left):
    if left < 0 or i == len(coins): return 0
    if left == 0: return 1
    if memo[left] is None:
        memo[left] = f(i + 1, left) + f(i, left - coins[i])
    return memo[left]
print(f(0, 5))


# memo-key at f(2, 2), in memo[i + j]
# f(2, 2) found 4 in the memo, but f(1, 3) had stored that. With an empty memo it gives 6.
memo = {}
def f(i, j):
    if i == 0 or j == 0: return 1
    if i + j not in memo:
        memo[i + j] = f(i - 1, j) + f(i, j - 1)
    return memo[i + j]
print(f(3, 3))


# shared-rows at f(2, 2), in memo[i][j]
# f(2, 2) found 3 in the memo, but f(1, 2) had stored that. With an empty memo it gives 5.
memo = [[-1] * 4] * 4
def f(i, j):
    if i == 0 or j == 0: return 1
    if memo[i][j] == -1:
        memo[i][j] = f(i - 1, j) + f(i, j - 1)
    return memo[i][j]
print(f(3, 3))


# changed-result at f(1), in r.append(n)
# f(0) returned [], and f(1) returned [1]. They are one list, so the memo now has [1] for both.
@cache
def f(n):
    if n == 0: return []
    r = f(n - 1)
    r.append(n)
    return r
print(f(3))


# changed-result at f(1), in r += [c]
# f(1) returned [1]. Asked again, the memo gives [1, 1].
def f(n, memo):
    if n <= 0: return [] if n == 0 else None
    if n in memo: return memo[n]
    best = None
    for c in 1, 2:
        r = f(n - c, memo)
        if r is not None:
            r += [c]
            if best is None or len(r) < len(best): best = r
    memo[n] = best
    return best
print(f(4, {}))


# changed-result at f(0), in way.insert(0, k)
# f(0) returned [[]]. Asked again, the memo gives [[1, 1]].
@cache
def f(n):
    if n <= 0: return [[]] if n == 0 else []
    ways = []
    for k in 1, 2:
        for way in f(n - k):
            way.insert(0, k)
            ways.append(way)
    return ways
print(f(3))


# out-of-range at no cell, in a[i]
# In a[i] the index is 3, and the length is 3.
a = [2, 7, 9]
@cache
def f(i):
    return 0 if i > len(a) else max(f(i + 1), a[i] + f(i + 2))
print(f(0))


# out-of-range at no cell, in memo[n]
# In memo[n] the index is 5, and the length is 5.
def f(n):
    if memo[n] is None:
        memo[n] = n if n < 2 else f(n - 1) + f(n - 2)
    return memo[n]
memo = [None] * 5
print(f(5))


def f(n):
    if n == 0: return []
    r = f(n - 1)
    r.append(n)
    return r
print(f(3))


grid = [[1, 1, 0], [0, 1, 1]]
def area(i, j):
    if i > 1 or j > 2 or grid[i][j] == 0: return 0
    grid[i][j] = 0
    return 1 + area(i + 1, j) + area(i, j + 1)
print(max(area(i, j) for i in range(2) for j in range(3)))


# unused-memo at no cell, in n in memo
# f looks in the memo, but no call puts anything there. The program makes 67 calls for 9 cells.
def f(n, memo={}):
    if n in memo: return memo[n]
    return n if n < 2 else f(n - 1, memo) + f(n - 2, memo)
print(f(8))


FIRST = {0: 0, 1: 1}
def f(n):
    if n in FIRST: return FIRST[n]
    return f(n - 1) + f(n - 2)
print(f(8))


memo = {}
def f(n):
    if n in memo: return memo[n]
    memo.update({n: n if n < 2 else f(n - 1) + f(n - 2)})
    return memo[n]
print(f(8))


parent = [0, 0, 1, 2, 4]
def find(x):
    if parent[x] != x:
        parent[x] = find(parent[x])
    return parent[x]
print(find(3))
parent[0] = 4
print(find(3), find(2))


# unused-memo at f(2), in size[n]
# f(2) was worked out and stored. Then it was worked out again. The program makes 67 calls for 9 cells.
size = [0] * 9
def f(n):
    size[n] = 1 if n < 2 else f(n - 1) + f(n - 2)
    return size[n]
print(f(8))


memo = {0: 0, 1: 1}
def f(n):
    return memo[n] if n in memo else memo.setdefault(n, f(n - 1) + f(n - 2))
print(f(9))


a = [1, 3, 2, 4, 0]
dp, seen = [1] * 5, set()
def f(i):
    if i not in seen:
        seen.add(i)
        dp[i] = 1 + max((f(k) for k in range(i) if a[k] < a[i]), default=0)
    return dp[i]
print(max(f(i) for i in range(5)))
