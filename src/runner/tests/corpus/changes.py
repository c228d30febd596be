pre = [0]
pre.extend(pre[-1] + x for x in [3, 1, 4])
print(pre)


pre = [0]
pre += (pre[-1] + x for x in [3, 1, 4])
pre += map(lambda x: x + len(pre), range(3))
pre.extend(x for x in pre if x < 2 and len(pre) < 12)
print(pre, [*pre[:2], *(len(pre) for _ in 'ab')])


q = deque([1])
q.extend(q[-1] * 2 for _ in range(4))
q += (len(q) for _ in range(2))
q.extendleft(q[0] - 1 for _ in range(2))
q.rotate(3)
q.rotate(-11)
q.extend(q)
q.extendleft(q)
print(q, list(reversed(q)))


q = deque([1, 2, 3])
for x in q:
    print(x)
    q.append(q.popleft())


q = deque([1, 2, 3])
for x in q:
    print(x)
    q.rotate()


q = deque([1, 2, 3])
for x in reversed(q):
    print(x)
    q.appendleft(q.pop())


q = deque([1, 2, 3])
for x in q:
    q[-1] += x
    print(x)
q.extend(x for x in q)


d = {1: 1, 2: 2, 3: 3}
for v in reversed(d.values()):
    d[1] += v
    print(v)
for k, v in reversed(d.items()):
    d[2] += v
    print(k, v)
del d[2]
print(list(reversed(d)), list(reversed({})))
for k in reversed(d):
    print(k)
    d[9] = 0


d = {1: 1, 2: 2}
for k in d:
    print(d.pop(k))


d = defaultdict(int, {1: 1})
print(max(d[k + 1] for k in d))


d = {1: 1}
keys = (k for k in d)
d[2] = 2
print(list(keys))


d = {1: 1}
pairs = enumerate(d.values())
d[1] = 7
print(list(pairs))
totals = accumulate(d)
d.clear()
print(list(totals))


lazy = (x for x in 5)
print('made')


sums = {0}
for s in sums:
    sums.add(s + 1)


s = {1, 2, 3}
for x in s:
    print(x)
    if x < 6:
        s.remove(x)
        s.add(x + 3)


seen = {0}
seen.update(x for x in range(9) if x - 2 in seen)
print(seen)
seen.update(x + 1 for x in seen)


a = [3, 1, 3, 2]
a.sort(key=lambda x: a.count(x))
print(a)
a.sort(key=lambda x: a.append(x) or x)


a = [1, 2, 3, 4]
for x in reversed(a):
    a[0] += x
    print(x, a.pop())
a = [1, 2, 3, 4]
for i, x in enumerate(a):
    a.remove(x)
    print(i, x)


for mask in range(1 << 70):
    if mask > 2:
        break
print(mask, 'abc'[-(1 << 70) : 1 << 70])


nums = [1, 2]
top = max(nums)
sum = sum(nums)
max = 0
print(top, sum, max, min(x for x in nums))
