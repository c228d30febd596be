a, (b, *c), d = 1, [2, 3, 4], 5
a, b = b, a
x = y = [0]
x += (1, 2)
x[0] -= 4
x[1:2] = "ab"
del x[-1]
x *= 2
print(a, b, c, d, y)


def f(i, a):
    i, a[i] = 1, 7
    x = 3
    x = x + (x := 5) + x
    y = 0
    y = y or [y]
    z = 4
    z = max(1, 2, z)
    z = min(z + k for k in range(z))
    return a, x, y, z
print(f(0, [0, 0]))


for i in range(5, 0, -2):
    for j in "abc":
        if j == "b":
            continue
        if i == 3:
            break
        print(i, j)
    else:
        print("whole")
while i < 4:
    i += 1
else:
    print(i)


def outer():
    count = 0
    def bump(by=1, *, times=1):
        nonlocal count
        global total
        count += by * times
        total = count
    bump()
    bump(2, times=3)
    bump(*[4])
    return count
print(outer(), total)


def f(flag):
    if flag:
        x = 1
    return x
print(f(True))
print(f(False))


def f():
    for x in []:
        pass
    return x
f()


k = "outer"
print([k for k in range(2)], sum(k for k in range(3)), k)
def f(k):
    return [k for k in k], k
print(f([1]))


print(sum([1, 2]))
sum = 5
max = lambda a, b: "mine"
print(sum, max(1, 2))
def f(min):
    n = 2
    return min(n * x for x in range(3))
print(f(list))


class Solution(object):
    """Holds things."""
    MOD: int = 7
    def __init__(self, start=1):
        self.x = start
    def add(self, n: int) -> "Solution":
        self.x += n
        return self
    @staticmethod
    def twice(n):
        return 2 * n
s = Solution(5)
method = s.add
print(method(n=2).add(1).x % s.MOD, Solution.twice(2), s.twice(3), Solution().x, list(map(s.twice, [1])))
s.missing


def squares(n):
    for i in range(n):
        print("making", i)
        yield i * i
lazy = squares(4)
print(next(lazy))
a, *b = lazy
print(a, b, list(lazy))


groups = defaultdict(list)
nested = defaultdict(lambda: defaultdict(int))
for word in ["ab", "c", "de"]:
    groups[len(word)].append(word)
    nested[word[0]][1] += 2
print(dict(groups), nested["a"][1], len(nested), groups.get(9), groups.setdefault(9, 1), groups.pop(1))


d = {i: i for i in range(40)}
for i in range(37):
    del d[i]
d[0] = 1
d.update({38: 0})
print(d, list(d.values()), list(reversed(d)))


heap = [(5, "a"), (1, "b"), (4, "c"), (1, "a")]
heapify(heap)
heappush(heap, (0, "z"))
print(heap, heapq.heappop(heap), heappushpop(heap, (2, "")), heap)
queue = deque([1, 2])
queue.appendleft(0)
print(queue.popleft(), queue.pop(), len(queue), queue[0])


items = [3, 1, 2]
items.sort(key=lambda x: -x)
items.insert(-1, 9)
items.extend(x for x in range(2))
items.remove(1)
items.reverse()
for x in items:
    if len(items) < 7:
        items.append(x)
print(items.pop(0), items)


import math as m
import bisect
from math import inf as INF, floor
from functools import reduce as fold
from typing import *
sys.setrecursionlimit(10**6)
floor = floor(2.5)
if __name__ == "__main__":
    print(m.gcd(4, 6), INF, fold(mul, [2, 3]), bisect.bisect([1, 2], 1), floor)


from math import *
print(pow(2, 3), e)


assert 1 < 2
assert 2 < 1, "no"


raise ValueError("no")


a, b = 1, 2, 3


π, größe, 和 = 3, 4, 5
print(π + größe + 和)


import time, random
from decimal import Decimal
print("imports that are not used do no harm")


items, names = [5, 6, 7], {0.5: "half", 1: "one", -1: "minus"}
def near(i): return items[i - 1], items[i + 1], names[i - 1]
def named(x): return names[x - 1]
print(near(0), near(False), named(1.5), named(2))
print(named(-2**63))


items = [5, 6, 7]
def beyond(i): return items[i + 2]
print(beyond(-5))
print(beyond(1))


def f(a, b=2, /, c=3, *rest, d=4, **extra): return a, b, c, rest, d, extra
print(f(1), f(1, 2, 3, 4, a=5, d=6), f(*[1], **{"c": 0, "z": 1}), {**{1: 2}, 3: 4, **{1: 5}})
f(1, c=1, **{"c": 2})


def remembered(function):
    seen = {}
    @wraps(function)
    def wrapper(*args, **kwargs):
        if args not in seen: seen[args] = function(*args, **kwargs)
        return seen[args]
    return wrapper
print(remembered(max)(3, -5, key=abs), partial(pow, 2, mod=7)(5))


size = 9
class Job:
    __slots__ = ("start", "end")
    size = 2
    row = [0] * size
    def __init__(self, start, end=size): self.start, self.end = start, end
    def __lt__(self, other): return self.end <= other.end
    def __repr__(self): return f"Job({self.start}, {self.end}, {size})"
    def __call__(self, k): return self.start * k
jobs = [Job(i, end=i * 7 % 5) for i in range(12)] + [Job(20)]
print(*sorted(jobs), *sorted(jobs, reverse=True), max(jobs), min(jobs[0], jobs[1]), Job.row)
heapify(jobs)
print(heappop(jobs), f"{jobs[0]} {jobs[1]!r}", "{}".format(jobs[2]), jobs[3](2), jobs[0] > jobs[1])
print(hasattr(jobs[0], "end"), hasattr(Job, "other"), type(jobs[0]) is Job, isinstance(1, (Job, str)))


def flat(items):
    for item in items:
        if isinstance(item, list): yield from flat(item)
        else: yield item
print(list(flat([1, [2, [], [3]], 4])))


x = 1
del x
def f(n):
    for turn in range(2):
        print(n)
        del n
try: x
except NameError: f(5)


sieve = [1] * 10
sieve[4::2] = [0] * 3
sieve[::-3] = "abcd"
del sieve[:2]
print(sieve)
sieve[::2] = [1]


used = frozenset()
seen = {used: 0}
for n in (9, 1, 17, 1):
    used |= {n}
    seen[used] = seen.get(used, 0) + 1
print(seen, used - {1}, {5} | used, used.union([2]), used == {1, 9, 17}, 9 in used, max(used))
print(frozenset([17, 1, 9]) in seen, used.difference([9]), used.intersection([1]), {1} < used)


order = OrderedDict([(1, 2), (3, 4), (5, 6)])
order.move_to_end(1)
print(order.popitem(last=False), order.popitem(), list(order.items()), {1: 2}.popitem())


from copy import copy
rows = [[0] * 2] * 2
twin = deepcopy({"a": rows, "b": (rows[0], {3})})
twin["a"][0][0] = 1
print(rows, twin, copy(rows) == rows, copy(rows) is rows)


a, b = Counter("abbccc"), Counter("cbbbd")
print(a - b, a + b, a & b, a | b, a - a, list(b.elements()), a.total())
alias = a
a -= b
b.subtract("dd")
ways = defaultdict(int, {1: 2})
print(alias, b, ways, ways.keys(), ways.values(), ways.items(), {1: 2} | {1: 3, 2: 4})


from dataclasses import dataclass
@dataclass(frozen=True)
class Span:
    low: int
    high: int = 9
    def width(self): return self.high - self.low
def widest(n): return max(widest(n - 1), Span(high=n * n, low=n), key=Span.width) if n else Span(8)
print(widest(4).width(), widest(1).high, Span(1, 2) == None)
Span(1, low=2)
