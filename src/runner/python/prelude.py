# The built-in functions that call back into Python, are lazy or take keywords. Written in Python,
# they can pause like any other code. Each is compiled only if a program names it.
# Two blank lines separate them. A default must be None, a bool, a small number, one character
# or _absent.


def print(*values, sep=None, end=None, flush=False):
    _print(values, " " if sep is None else sep, "\n" if end is None else end)


def _construct(instance, initialise, *arguments):
    if initialise(instance, *arguments) is not None:
        _raise("TypeError", "__init__() should return None")
    return instance


def _fill_missing(mapping, key, factory):
    mapping[key] = value = factory()
    return value


def lru_cache(maxsize=128, typed=False):
    if typed:
        _refuse("`lru_cache` with `typed` is not supported.")
    if _type(maxsize) == "function":
        return _cached(maxsize, 128)
    return lambda function: _cached(function, maxsize)


def _best(arguments, key, default, is_max):
    if len(arguments) != 1 and (not arguments or default is not _absent):
        _raise("TypeError", "expected one iterable, or several values and no default")
    items = arguments[0] if len(arguments) == 1 else arguments
    best = best_rank = _absent
    for item in _unordered(items) if key is None else items:
        rank = item if key is None else key(item)
        if best is _absent or (rank > best_rank if is_max else rank < best_rank):
            best, best_rank = item, rank
    if best is not _absent:
        return best
    if default is _absent:
        _raise("ValueError", "there is nothing to choose from: the sequence is empty")
    return default


def min(*arguments, key=None, default=_absent):
    return _best(arguments, key, default, False)


def max(*arguments, key=None, default=_absent):
    return _best(arguments, key, default, True)


def sum(items, start=0):
    if _type(start) == "str":
        _raise("TypeError", "sum() can't sum strings")
    if _type(items) == "set" and all(_type(item) == "int" for item in [start] + _unordered(items)):
        items = _unordered(items)
    for item in items:
        start = start + item
    return start


def any(items):
    return any(item for item in _unordered(items))


def all(items):
    return all(item for item in _unordered(items))


def sorted(items, *, key=None, reverse=False):
    if key is None:
        items = list(_unordered(items))
        return _sort(items, items, reverse)
    items = list(items)
    return _sort(items, [key(item) for item in items], reverse)


def list__sort(self, *, key=None, reverse=False):
    # As in CPython, the list is empty while the keys are worked out.
    items = self[:]
    self.clear()
    items = sorted(items, key=key, reverse=reverse)
    if self:
        _raise("ValueError", "list modified during sort")
    self.extend(items)


def iter(items):
    return items if _type(items) == "iterator" else (item for item in items)


def next(iterator, default=_absent):
    if _type(iterator) != "iterator":
        _raise("TypeError", f"'{_type(iterator)}' object is not an iterator")
    for item in iterator:
        return item
    if default is _absent:
        _refuse("`next` found no more items, and `StopIteration` is not supported.")
    return default


def enumerate(iterable, start=0):
    position = _whole(start) - 1
    return ((position := position + 1, item) for item in iterable)


def reversed(items):
    kind = _type(items)
    if kind in ("dict", "dict_keys", "dict_values", "dict_items"):
        return _dict_backwards(items, _stamp(items))
    if kind == "set":
        _raise("TypeError", "'set' object is not reversible")
    if kind == "deque":
        return _deque_backwards(items, _stamp(items), len(items))
    return _backwards(items, len(items))


def _dict_backwards(view, stamp):
    position = maxsize
    while True:
        _check_stamp(view, stamp)
        found = _item_before(view, position)
        if found is None:
            return
        item, position = found
        yield item


def _deque_backwards(items, stamp, length):
    for position in range(length - 1, -1, -1):
        _check_stamp(items, stamp)
        yield items[position]


def _backwards(items, position):
    while 0 < position <= len(items):
        position -= 1
        yield items[position]


def zip(*iterables):
    iterators = [iter(iterable) for iterable in iterables]
    return _pairs(*iterators) if len(iterators) == 2 else _rows(iterators)


def _pairs(firsts, seconds):
    for first in firsts:
        for second in seconds:
            yield first, second
            break
        else:
            return


def _rows(iterators):
    while iterators:
        row = []
        for iterator in iterators:
            item = next(iterator, _rows)
            if item is _rows:
                return
            row.append(item)
        yield tuple(row)


def zip_longest(*iterables, fillvalue=None):
    return _longest_rows([iter(iterable) for iterable in iterables], fillvalue)


def _longest_rows(iterators, fillvalue):
    while True:
        row = [next(iterator, _rows) for iterator in iterators]
        if all(item is _rows for item in row):
            return
        yield tuple([fillvalue if item is _rows else item for item in row])


def map(function, items, *more):
    if more:
        return (function(*row) for row in zip(items, *more))
    return (function(item) for item in items)


def filter(test, items):
    return (item for item in items if (item if test is None else test(item)))


def divmod(a, b):
    return a // b, a % b


def pow(base, exp, mod=None):
    if mod is None:
        return base**exp
    base, exp, mod = _whole(base), _whole(exp), _whole(mod)
    if mod == 0:
        _raise("ValueError", "pow() 3rd argument cannot be 0")
    if exp < 0:
        base, exp = _inverse(base, abs(mod)), -exp
    result = 1 % mod
    while exp:
        if exp & 1:
            result = result * base % mod
        base = base * base % mod
        exp >>= 1
    return result


def _inverse(number, modulus):
    a, b, x, y = number % modulus, modulus, 1, 0
    while b:
        a, b, x, y = b, a % b, y, x - a // b * y
    if a != 1:
        _raise("ValueError", "base is not invertible for the given modulus")
    return x


def _pow(x, y):
    if x == 0 and y < 0:
        _raise("ValueError", "math domain error")
    return _real(x) ** _real(y)


def bin(number):
    return ("-0b" if _whole(number) < 0 else "0b") + format(abs(number), "b")


def oct(number):
    return ("-0o" if _whole(number) < 0 else "0o") + format(abs(number), "o")


def hex(number):
    return ("-0x" if _whole(number) < 0 else "0x") + format(abs(number), "x")


def log(x, base=_absent):
    return _ln(x) if base is _absent else _ln(x) / _ln(base)


def isclose(a, b, *, rel_tol=_absent, abs_tol=0):
    a, b = _real(a), _real(b)
    allowed = (1e-9 if rel_tol is _absent else rel_tol) * max(abs(a), abs(b))
    return a == b or isfinite(a) and isfinite(b) and abs(a - b) <= max(allowed, abs_tol)


def prod(items, *, start=1):
    for item in items:
        start = start * item
    return start


def _check_counts(n, k):
    if min(_whole(n), _whole(k)) < 0:
        _raise("ValueError", "the arguments must not be negative")


def factorial(n):
    return perm(n, n)


def perm(n, k=None):
    k = n if k is None else k
    _check_counts(n, k)
    return prod(n - i for i in range(k)) if k <= n else 0


def comb(n, k):
    _check_counts(n, k)
    ways = int(k <= n)
    for i in range(min(k, n - k)):
        ways = ways * (n - i) // (i + 1)
    return ways


def lcm(*numbers):
    multiple = 1
    for number in numbers:
        multiple = abs(multiple * number) // (gcd(multiple, number) or 1)
    return multiple


def add(a, b):
    return a + b


def sub(a, b):
    return a - b


def mul(a, b):
    return a * b


def and_(a, b):
    return a & b


def or_(a, b):
    return a | b


def xor(a, b):
    return a ^ b


def itemgetter(key, *more):
    if more:
        return lambda items: tuple([items[each] for each in (key, *more)])
    return lambda items: items[key]


def reduce(function, items, total=_absent):
    for item in items:
        total = item if total is _absent else function(total, item)
    if total is _absent:
        _raise("TypeError", "reduce() of empty iterable with no initial value")
    return total


def deepcopy(value):
    return _deep_copy(value, [])


def _deep_copy(value, seen):
    if _type(value) in ("int", "bool", "float", "str", "NoneType", "Fraction"):
        return value
    if _type(value) != "list" or any(value is other for other in seen):
        _refuse("`deepcopy` is supported only for lists that share nothing.")
    seen.append(value)
    return [_deep_copy(item, seen) for item in value]


def accumulate(iterable, func=None, *, initial=None):
    return _totals(iter(iterable), func, initial)


def _totals(iterable, func, initial):
    total = _absent
    if initial is not None:
        total = initial
        yield total
    for item in iterable:
        if total is _absent:
            total = item
        else:
            total = total + item if func is None else func(total, item)
        yield total


def pairwise(items):
    return _neighbours(iter(items))


def _neighbours(items):
    previous = _absent
    for item in items:
        if previous is not _absent:
            yield previous, item
        previous = item


def chain(*iterables):
    return (item for iterable in iterables for item in iterable)


def count(start=0, step=1):
    while True:
        yield start
        start = start + step


def repeat(object, times=_absent):
    return (object for _ in (count() if times is _absent else range(times)))


def islice(items, start, stop=_absent):
    if stop is _absent:
        start, stop = 0, start
    if start is None or start < 0 or stop is not None and stop < start:
        _refuse("`islice` with these bounds is not supported.")
    positions = count() if stop is None else range(stop)
    return (item for position, item in zip(positions, items) if position >= start)


def groupby(iterable, key=None):
    items = iter(iterable)
    # The item that was read last, and its key. A group ends once a later one has started.
    item = label = _absent
    started = 0
    def advance():
        nonlocal item, label
        for item in items:
            label = item if key is None else key(item)
            return True
        return False
    def group(number, wanted):
        nonlocal item
        while number == started and (item is not _absent or advance()) and label == wanted:
            member, item = item, _absent
            yield member
    wanted = _absent
    while True:
        started += 1
        while item is _absent or wanted is not _absent and label == wanted:
            if not advance():
                return
        wanted = label
        yield wanted, group(started, wanted)


def product(*iterables, repeat=1):
    _check_counts(repeat, 0)
    return _product([list(iterable) for iterable in iterables] * repeat)


def _product(pools):
    if not pools:
        return iter([()])
    return (row + (item,) for row in _product(pools[:-1]) for item in pools[-1])


def combinations(iterable, r):
    _check_counts(r, 0)
    return _selections(list(iterable), r, False)


def permutations(iterable, r=None):
    pool = list(iterable)
    r = len(pool) if r is None else r
    _check_counts(r, 0)
    return _selections(pool, r, True)


def _selections(pool, size, may_go_back):
    if size == 0:
        yield ()
    elif size <= len(pool):
        for i in range(len(pool)):
            others = pool[:i] + pool[i + 1 :] if may_go_back else pool[i + 1 :]
            for rest in _selections(others, size - 1, may_go_back):
                yield (pool[i],) + rest


def _search_end(a, lo, hi):
    if lo < 0:
        _raise("ValueError", "lo must be non-negative")
    return len(a) if hi is None or hi == -1 else hi


def bisect_left(a, x, lo=0, hi=None, *, key=None):
    hi = _search_end(a, lo, hi)
    while lo < hi:
        middle = (lo + hi) // 2
        if (a[middle] if key is None else key(a[middle])) < x:
            lo = middle + 1
        else:
            hi = middle
    return lo


def bisect_right(a, x, lo=0, hi=None, *, key=None):
    hi = _search_end(a, lo, hi)
    while lo < hi:
        middle = (lo + hi) // 2
        if x < (a[middle] if key is None else key(a[middle])):
            hi = middle
        else:
            lo = middle + 1
    return lo


def bisect(a, x, lo=0, hi=None, *, key=None):
    return bisect_right(a, x, lo, hi, key=key)


def insort_left(a, x):
    a.insert(bisect_left(a, x), x)


def insort_right(a, x):
    a.insert(bisect_right(a, x), x)


def insort(a, x):
    insort_right(a, x)


def _rise(heap, at, top):
    while at > top and heap[at] < heap[parent := (at - 1) // 2]:
        heap[at], heap[parent] = heap[parent], heap[at]
        at = parent


def _sink(heap, top):
    # Down to a leaf and then up again, which leaves ties where Python does.
    at = top
    while (child := 2 * at + 1) < len(heap):
        if child + 1 < len(heap) and not heap[child] < heap[child + 1]:
            child += 1
        heap[at], heap[child] = heap[child], heap[at]
        at = child
    _rise(heap, at, top)


def heappush(heap, item):
    heap.append(item)
    _rise(heap, len(heap) - 1, 0)


def heappop(heap):
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


def heapreplace(heap, item):
    least, heap[0] = heap[0], item
    _sink(heap, 0)
    return least


def heappushpop(heap, item):
    return heapreplace(heap, item) if heap and heap[0] < item else item


def heapify(heap):
    for top in range(len(heap) // 2 - 1, -1, -1):
        _sink(heap, top)


def nsmallest(n, iterable, key=None):
    return sorted(iterable, key=key)[:n] if n > 0 else []


def nlargest(n, iterable, key=None):
    return sorted(iterable, key=key, reverse=True)[:n] if n > 0 else []


def dict(pairs=_absent):
    return _dict() if pairs is _absent else _with_pairs(_dict(), pairs)


def _with_pairs(mapping, pairs):
    for key, value in pairs.items() if _type(pairs) == "dict" else pairs:
        mapping[key] = value
    return mapping


def defaultdict(factory=None, pairs=_absent):
    if _type(factory) not in ("function", "method", "type", "NoneType"):
        _raise("TypeError", "first argument must be callable or None")
    return _with_pairs(_defaultdict(factory), () if pairs is _absent else pairs)


def Counter(items=None):
    if _type(items) == "dict":
        return _with_pairs(_counter(), items)
    counts = _counter()
    if items is not None:
        counts.update(items)
    return counts


def dict__update(self, other):
    if not _is_counter(self):
        _with_pairs(self, other)
    elif _type(other) == "dict":
        for key, amount in other.items():
            self[key] = amount + self[key] if key in self else amount
    else:
        for key in other:
            self[key] += 1


def dict__setdefault(self, key, default=None):
    if key not in self:
        self[key] = default
    return self[key]


def dict__most_common(self, n=None):
    if not _is_counter(self):
        _raise("AttributeError", "'dict' object has no attribute 'most_common'")
    return nlargest(len(self) if n is None else n, self.items(), lambda pair: pair[1])


def set__update(self, *others):
    for other in others:
        if _type(other) == "iterator":
            for item in other:
                self.add(item)
        else:
            _update(self, other)


def set__union(self, *others):
    union = self.copy()
    union.update(*[other for other in others if other is not self])
    return union


def set__intersection(self, other, *more):
    shared = _intersection(self, other)
    return shared.intersection(*more) if more else shared


def set__difference_update(self, other):
    if _type(other) == "iterator":
        for item in other:
            self.discard(item)
        other = ()
    _discard_all(self, other)


def set__symmetric_difference(self, other):
    either = set(other)
    either ^= self
    return either


def set__issubset(self, other):
    return self <= set(other)


def set__issuperset(self, other):
    return all(item in self for item in _unordered(other))


def set__isdisjoint(self, other):
    return not any(item in self for item in _unordered(other))


def deque__extendleft(self, items):
    for item in list(items) if items is self else items:
        self.appendleft(item)


def deque__rotate(self, steps=1):
    steps = _whole(steps)
    if len(self) > 1:
        items = list(self)
        cut = -steps % len(items)
        self.clear()
        self.extend(items[cut:] + items[:cut])


def str__index(self, part, start=0):
    found = self.find(part, start)
    if found < 0:
        _raise("ValueError", "substring not found")
    return found


def str__rfind(self, part):
    found = self[::-1].find(part[::-1])
    return found if found < 0 else len(self) - len(part) - found


def str__count(self, part):
    return len(self) + 1 if part == "" else len(self.split(part + "")) - 1


def str__replace(self, old, new):
    return (new + "").join(["", *self, ""] if old == "" else self.split(old + ""))


def str__split(self, sep=None):
    if sep is None:
        return ["".join(run) for is_gap, run in groupby(self, lambda c: c.isspace()) if not is_gap]
    if sep == "":
        _raise("ValueError", "empty separator")
    parts, start = [], 0
    while (end := self.find(sep, start)) >= 0:
        parts.append(self[start:end])
        start = end + len(sep)
    return parts + [self[start:]]


def str__lstrip(self, chars=None):
    start = 0
    for letter in self:
        if not (letter.isspace() if chars is None else letter in chars + ""):
            break
        start += 1
    return self[start:]


def str__rstrip(self, chars=None):
    return self[::-1].lstrip(chars)[::-1]


def str__strip(self, chars=None):
    return self.lstrip(chars).rstrip(chars)


def str__islower(self):
    return self == self.lower() != self.upper()


def str__isupper(self):
    return self == self.upper() != self.lower()


def str__ljust(self, width, fill=" "):
    return self + chr(ord(fill)) * (width - len(self))


def str__rjust(self, width, fill=" "):
    return chr(ord(fill)) * (width - len(self)) + self


def str__zfill(self, width):
    sign = self[:1] if self[:1] in "+-" else ""
    return sign + self[len(sign) :].rjust(width - len(sign), "0")


def str__format(self, *values):
    text, *fields = self.split("{")
    for position, field in enumerate(fields):
        inside, *after = field.split("}")
        if "}" in self.split("{")[0] or len(after) != 1 or inside[:1] not in ":":
            _refuse("This use of `format` is not supported. Use an f-string.")
        text += format(values[position], inside[1:]) + after[0]
    if not fields and "}" in text:
        _refuse("This use of `format` is not supported. Use an f-string.")
    return text
