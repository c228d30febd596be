@cache
def f(s):
    return not s or any(s.startswith(w) and f(s[len(w):]) for w in ("a", "ab", "cd"))
print(f("abcda"))


@cache
def f(left):
    return min((left[i] * len(left) + f(left[:i] + left[i + 1:]) for i in range(len(left))), default=0)
print(f((3, 1, 2)))


@cache
def f(at, left):
    return min((abs(at - to) + f(to, left - {to}) for to in sorted(left)), default=at)
print(f(0, frozenset([1, 5, 3])))


@cache
def f(n, p):
    return p if n == 0 else f(n - 1, p / 2) + f(n - 1, p * 2)
print(f(3, 1))


@cache
def f(i, mask):
    return mask.bit_length() if i == 0 else max(f(i - 1, mask << 30), f(i - 1, mask | 1))
print(f(4, 2))


@cache
def f(on):
    return 1 if on is False else 2 if on == 1 else f(True) + f(False) + f(1)
print(f(None))


a = [3, 1, 4, 1, 5]
@cache
def f(i, last=-inf):
    if i == len(a):
        return 0
    return max(f(i + 1, last), 1 + f(i + 1, a[i]) if a[i] > last else 0)
print(f(0))


digits = "325"
@cache
def f(i, total, tight, started):
    if i == len(digits):
        return int(started and total == 0)
    top = int(digits[i]) if tight else 9
    return sum(f(i + 1, (total + d) % 3, tight and d == top, started or d > 0) for d in range(top + 1))
print(f(0, 0, True, False))


def f(nums):
    return max(nums[0] + f(nums[2:]), f(nums[1:])) if nums else 0
print(f([2, 7, 9, 3, 1] * 4))


class Node:
    def __init__(self, val, left=None, right=None):
        self.val, self.left, self.right = val, left, right
class Solution:
    @cache
    def rob(self, node, may=True):
        if not node:
            return 0
        skip = self.rob(node.left) + self.rob(node.right)
        return max(skip, node.val + self.rob(node.left, False) + self.rob(node.right, False)) if may else skip
print(Solution().rob(Node(3, Node(2, None, Node(3)), Node(3, None, Node(1)))))


class Node:
    def __init__(self, val, next=None):
        self.val, self.next, self.best = val, next, None
class Pair:
    def __init__(self, a, b):
        self.a, self.b = a, b
def f(node):
    if node is None:
        return Pair(0, 0)
    if node.best is None:
        node.best = Pair(node.val + f(node.next).b, max(f(node.next).a, f(node.next).b))
    return node.best
print(f(Node(1, Node(5, Node(1)))).b)


f = cache(lambda n: n if n < 2 else f(n - 1) + f(n - 2))
print(f(9))


def solve(k):
    f = lambda n: n and k + f(n - 1)
    return f(4)
print(solve(2))


memo = {}
def f(n):
    memo[n] = memo.get(n) or (1 if n < 2 else f(n - 1) + f(n - 2))
    return memo[n]
print(f(9))


memo = {}
def f(i, j):
    key = f"{i},{j}"
    try:
        return memo[key]
    except KeyError:
        memo[key] = f(i - 1, j) + f(i, j - 1) if i and j else 1
        return memo[key]
print(f(3, 2))


h = [10, 30, 40, 20, 25]
dp, done = [0] * 5, [False] * 5
def lower(i, cost):
    dp[i] = min(dp[i], cost)
def f(i):
    if done[i] or i == 0:
        return dp[i]
    done[i], dp[i] = True, 999
    for k in range(max(0, i - 2), i):
        lower(i, f(k) + abs(h[i] - h[k]))
    return dp[i]
print([f(i) for i in range(5)])


def f(n):
    if n <= 0:
        return 0 if n == 0 else inf
    if memo[n] == -1:
        memo[n] = 1 + min(f(n - c) for c in coins)
    return memo[n]
memo = [-1] * 7
for coins in [1, 2], [3, 4], [1, 5]:
    for i in range(7):
        memo[i] = -1
    print(f(4), f(6))


grid = [[1, 1, 0], [0, 1, 0], [1, 1, 1]]
def f(i, j):
    if i > 2 or j > 2 or grid[i][j] == 0:
        return 0
    if (i, j) in memo:
        return memo[i, j]
    memo[i, j] = 1 if i == j == 2 else f(i + 1, j) + f(i, j + 1)
    return memo[i, j]
memo = {}
print(f(0, 0))


def f(i, j, k, memo):
    if memo[i][j] == -1:
        memo[i][j] = f(i - 1, j, k - 1, memo) + f(i, j - 1, k - 1, memo) if i and j else k
    return memo[i][j]
print(f(2, 2, 4, [[-1] * 3 for _ in range(3)]))


@cache
def f(n):
    return [] if n == 0 else f(n - 1) + [n]
path = f(3)
path.reverse()
print(path)


def memoise(function):
    known = {}
    def wrapper(*arguments):
        try:
            return known[arguments]
        except KeyError:
            known[arguments] = function(*arguments)
            return known[arguments]
    return wrapper
@memoise
def f(s, k):
    return k if len(s) < 2 else f(s[1:], k) + f(s[2:], k + 1)
print(f("abcde", 1), f("de", 1))


@cache
def f(n):
    return n if n < 2 else f(n - 1) + f(n - 2)
print(f(5))
def f(n):
    return -1
