# dp
class Solution:
    def f(self, a, b):
        dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
        for i in range(1, len(a) + 1):
            for j in range(1, len(b) + 1):
                if a[i - 1] == b[j - 1]:
                    dp[i][j] = dp[i - 1][j - 1] + 1
                else:
                    dp[i][j] = max(dp[i - 1][j], dp[i][j - 1])
        return dp[-1][-1]
print(Solution().f("ab", "ba"))
#> dp[1][1] = 0: Max dp[0][1] | dp[1][0] unless 'a' == 'b'
#> dp[1][2] = 1: Single dp[0][1] + 1 if 'a' == 'a'
#> dp[2][1] = 1: Single dp[1][0] + 1 if 'b' == 'b'
#> dp[2][2] = 1: Max dp[1][2] | dp[2][1] unless 'b' == 'a'
#> Entry dp[2][2]


# cur prev
prev = [0] * 3
for w in (1, 2):
    cur = prev[:]
    for c in range(w, 3):
        take = prev[c - w] + 5 * w
        skip = prev[c]
        cur[c] = max(take, skip)
    prev = cur
print("Best:", max(prev))
#> cur[1] = 5: Max prev[0] + 5 * 1 | prev[1]
#> cur[2] = 5: Max prev[1] + 5 * 1 | prev[2]
#> cur[2] = 10: Max prev[0] + 5 * 2 | prev[2]
#> Chosen cur[2]


# dp
def main():
    dp = [0]
    for x in range(1, 4):
        best = float('inf')
        for c in (1, 2):
            if c > x:
                continue
            best = min(best, dp[x - c] + 1)
        dp.append(best)
    ans = dp[3]
    print(ans if ans < 99 else -1)
main()
#> dp[1] = 1: Min dp[0] + 1
#> dp[2] = 1: Min dp[1] + 1 | dp[0] + 1
#> dp[3] = 2: Min dp[2] + 1 | dp[1] + 1
#> Entry dp[3]


# a b
a, b = 0, 1
for _ in range(2):
    a, b = b, a + b
a
#> a = 0: Base 0
#> b = 1: Base 1
#> a = 1: Single b
#> b = 1: Sum a | b
#> a = 1: Single b
#> b = 2: Sum a | b
#> Entry a


# nxt dp
dp = {0: 1}
for x in (1, 1):
    nxt = defaultdict(int)
    for s, c in dp.items():
        nxt[s + x] += c
        nxt[s - x] = nxt.get(s - x, 0) + c
    dp = nxt
print(dp[0])
#> nxt[1] = 1: Sum nxt[1] | dp[0]
#> nxt[-1] = 1: Single 0 + dp[0]
#> nxt[2] = 1: Sum nxt[2] | dp[1]
#> nxt[0] = 1: Single 0 + dp[1]
#> nxt[0] = 2: Sum nxt[0] | dp[-1]
#> nxt[-2] = 1: Single 0 + dp[-1]
#> Entry nxt[0]


# dp
dp = {0}
for x in (1, 2):
    dp |= {s + x for s in dp}
print(3 in dp)
#> dp[1] = 1: Single s + 1
#> dp[2] = 2: Single s + 2
#> dp[3] = 3: Single s + 2
#> Derived dp[3]


# row
row = [1]
for _ in range(2):
    row = [1] + [x + y for x, y in zip(row, row[1:])] + [1]
print(row[1])
#> row[0] = 1: Base 1
#> row[1] = 1: Base 1
#> row[0] = 1: Base 1
#> row[1] = 2: Sum row[0] | row[1]
#> row[2] = 1: Base 1
#> Entry row[1]


# dp
dp = [True, False, False]
for i in range(1, 3):
    for j in range(i):
        if dp[j] and "ab"[j:i] in {"a", "b"}:
            dp[i] = True
print(dp[2])
#> dp[1] = True: Single True if dp[0] and 'a' in {'b', 'a'}
#> dp[2] = True: Single True if dp[1] and 'b' in {'b', 'a'}
#> Entry dp[2]


# dp
dp = [(0, 1)] * 3
for i in range(1, 3):
    dp[i] = (dp[i - 1][1], dp[i - 1][0] + 1)
print(max(dp[2]))
#> dp[1] = (1, 1): Single (dp[0][1], dp[0][0] + 1)
#> dp[2] = (1, 2): Single (dp[1][1], dp[1][0] + 1)
#> Derived dp[2]


# dp
dp = [1, 2]
for a, b in [(1, 2), (3, 1)]:
    dp = [dp[1] + a, min(dp) + b]
print(min(dp))
#> dp[0] = 3: Single dp[1] + 1
#> dp[1] = 3: Min dp[0] | dp[1] in ▢ + 2
#> dp[0] = 6: Single dp[1] + 3
#> dp[1] = 4: Min dp[0] | dp[1] in ▢ + 1
#> Chosen dp[1]


# tri row
tri = [[1]]
for i in range(1, 3):
    row = [1] * (i + 1)
    for j in range(1, i):
        row[j] = tri[i - 1][j - 1] + tri[i - 1][j]
    tri.append(row)
print(tri[2][1])
#> tri[2][1] = 2: Sum tri[1][0] | tri[1][1]
#> Entry tri[2][1]


# dp
dp = [[0] * 2] * 3
for i in range(1, 3):
    for j in range(2):
        dp[i][j] += sum(dp[i - 1][:j + 1]) + 1
        dp[i][j] %= 7
print(dp[3][0])
#> dp[1][0] = 1: Sum dp[1][0] | sum([dp[0][0]]) + 1
#> dp[1][0] = 1: Single dp[1][0] % 7
#> dp[1][1] = 2: Sum dp[1][1] | sum([dp[0][0], dp[0][1]]) + 1
#> dp[1][1] = 2: Single dp[1][1] % 7
#> dp[2][0] = 3: Sum dp[2][0] | sum([dp[1][0]]) + 1
#> dp[2][0] = 3: Single dp[2][0] % 7
#> dp[2][1] = 8: Sum dp[2][1] | sum([dp[1][0], dp[1][1]]) + 1
#> dp[2][1] = 1: Single dp[2][1] % 7
#> Unknown


# dp
def add(x, y):
    return (x + y) % 5
def cost(i):
    return dp[i - 1] * 2
dp = [1, 0, 0]
for i in range(1, 3):
    dp[i] = add(cost(i), dp[0])
print(f"It is {dp[2]}.")
#> dp[1] = 3: Single add((dp[0] * 2), dp[0])
#> dp[2] = 2: Single add((dp[1] * 2), dp[0])
#> Entry dp[2]


# dp
def walk(u):
    for v in children[u]:
        walk(v)
        if dp[v] > 1:
            dp[u] += dp[v]
children, dp = [[1], [2], []], [1, 1, 2]
walk(0)
print(dp[0] * 2)
#> dp[1] = 3: Sum dp[1] | dp[2] if dp[2] > 1
#> dp[0] = 4: Sum dp[0] | dp[1] if dp[1] > 1
#> Derived dp[0]


# self.ways
class Counter:
    def run(self):
        self.ways = [1, 0, 0]
        i = 0
        while i < 2:
            for step in (1, 2):
                if i + step < 3:
                    self.ways[i + step] += self.ways[i]
            i += 1
        return self.ways[-1]
print(Counter().run())
#> self.ways[1] = 1: Sum self.ways[1] | self.ways[0] if 0 + 1 < 3
#> self.ways[2] = 1: Sum self.ways[2] | self.ways[0] if 0 + 2 < 3
#> self.ways[2] = 2: Sum self.ways[2] | self.ways[1] if 1 + 1 < 3
#> Entry self.ways[2]


# dp
dp = [[1, 1], [0, 0], [0, 0]]
for i in (1, 2):
    dp[i] = dp[i - 1][:]
    row = dp[i]
    row[1] += row[0]
print(dp[2][1])
#> dp[1][1] = 2: Sum dp[1][1] | dp[1][0]
#> dp[2][1] = 3: Sum dp[2][1] | dp[2][0]
#> Entry dp[2][1]


# dp
dp = [3, 1]
dp[0] = dp[1] + 1
dp.sort()
dp[1] = dp[0] + 5
print(dp[0] + dp[1])
#> dp[0] = 2: Single dp[1] + 1
#> dp[0] = 1: Single 1
#> dp[1] = 2: Single 2
#> dp[1] = 6: Single dp[0] + 5
#> Unknown


# cost
cost = [4, 2, 7]
cost[2] += min(cost[0], cost[1])
cost.insert(3, cost[2] - 1)
print(cost[3])
#> cost[2] = 9: Min cost[0] | cost[1] in cost[2] + ▢
#> cost[3] = 8: Single cost[2] - 1
#> Entry cost[3]


# table
def lower(table, at, offer):
    if offer < table[at]:
        table[at] = offer
cost = [0, 9, 9]
for i in range(2):
    lower(cost, i + 1, cost[i] + 2)
print(cost[2])
#> table[1] = 2: Single cost[0] + 2 if (cost[0] + 2) < table[1]
#> table[2] = 4: Single cost[1] + 2 if (cost[1] + 2) < table[2]
#> Entry table[2]


# dp
dp = [4, 0]
dp[1] = dp[0] + 1
print("Half is", dp[1] / 2)
#> dp[1] = 5: Single dp[0] + 1
#> Derived dp[1]
