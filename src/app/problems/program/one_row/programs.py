# knapsack from the top down
class Solution:
    def solve(self, weights, values, room):
        self.memo = {}
        return self.best(weights, values, 0, room)
    def best(self, weights, values, i, room):
        if i == len(weights):
            return 0
        if (i, room) in self.memo:
            return self.memo[i, room]
        skip = self.best(weights, values, i + 1, room)
        if weights[i] <= room:
            skip = max(skip, values[i] + self.best(weights, values, i + 1, room - weights[i]))
        self.memo[i, room] = skip
        return skip
print(Solution().solve([2, 3, 4, 2], [3, 4, 6, 1], 7))
# common subsequence of suffixes
a, b = "stone", "longest"
@cache
def f(i, j):
    if i == len(a) or j == len(b):
        return 0
    if a[i] == b[j]:
        return 1 + f(i + 1, j + 1)
    return max(f(i + 1, j), f(i, j + 1))
print(f(0, 0))
# coins with the amount first
coins = [2, 3, 5]
@cache
def ways(x, k):
    if x == 0:
        return 1
    if x < 0 or k == 0:
        return 0
    return ways(x - coins[k - 1], k) + ways(x, k - 1)
print(ways(10, 3))
# a falling path
@cache
def f(i, j):
    if j < 0 or j > 3:
        return 99
    if i == 0:
        return j
    return i * j % 3 + min(f(i - 1, j - 1), f(i - 1, j), f(i - 1, j + 1))
print(min(f(3, j) for j in range(4)))
# reads on both sides
nums = [2, 3, 2]
@cache
def f(i, t):
    if i == 3:
        return int(t == 3)
    return f(i + 1, t + nums[i]) + f(i + 1, t - nums[i])
print(f(0, 0))
# an answer from any cell
a, b = "abcd", "xabz"
@cache
def f(i, j):
    if i == 0 or j == 0 or a[i - 1] != b[j - 1]:
        return 0
    return f(i - 1, j - 1) + 1
print(max(f(i, j) for i in range(5) for j in range(5)))
# no list of cases
@cache
def f(i, j):
    total, k = int(i == 0), j
    while i > 0 and k >= 0:
        total += f(i - 1, k)
        k -= 1
    return total
print(f(3, 3))
# a choice within a sum
coins = [1, 2, 5]
@cache
def f(x, i):
    if x == 0:
        return 1
    if i == 0:
        return 0
    return f(x, i - 1) + (f(x - coins[i - 1], i) if x >= coins[i - 1] else 0)
print(f(6, 3))
# a method with a row of its own
def dogo(row, col):
    return row * col
class Solution:
    @cache
    def go(self, row, col):
        if row == 0 or col == 0:
            return 1
        above = self.go(row - 1, col)
        return max(above, self.go(row, col - 1) + dogo(row - 1, col))
print(Solution().go(3, 3))
