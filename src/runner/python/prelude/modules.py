# Members of the standard modules.


def lru_cache(maxsize=128, typed=False):
    if typed:
        _refuse("`lru_cache` with `typed` is not supported.")
    if _type(maxsize) == "function":
        return _cached(maxsize, 128)
    return lambda function: _cached(function, maxsize)


def wraps(wrapped):
    return lambda wrapper: wrapper


def partial(function, /, *first, **given):
    return lambda *rest, **more: function(*first, *rest, **(given | more))


def _dataclass(record, is_frozen, fields):
    def __init__(self, /, *values, **named):
        given = dict(zip(fields, values), **named)
        if len(given) != len(values) + len(named) or not all(name in fields for name in named):
            _raise("TypeError", "the arguments do not match the fields of the class")
        for name, key in fields.items():
            if name in given:
                _set_field(self, key, given[name])
            elif not _has_attribute(record, key):
                _raise("TypeError", f"the field '{name}' is not given")
    _set_field(record, _DATACLASS, is_frozen)
    return __init__


def TypeVar(name):
    return _absent


def cmp_to_key(compare):
    class Key:
        def __init__(self, item):
            self.item = item
        def __lt__(self, other):
            return compare(self.item, other.item) < 0
    return Key


def zip_longest(*iterables, fillvalue=None):
    return _longest_rows([iter(iterable) for iterable in iterables], fillvalue)


def _longest_rows(iterators, fillvalue):
    while True:
        row = [next(iterator, _rows) for iterator in iterators]
        if all(item is _rows for item in row):
            return
        yield tuple([fillvalue if item is _rows else item for item in row])


def _pow(x, y):
    if x == 0 and y < 0:
        _raise("ValueError", "math domain error")
    return _real(x) ** _real(y)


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


def truediv(a, b):
    return a / b


def floordiv(a, b):
    return a // b


def eq(a, b):
    return a == b


def ne(a, b):
    return a != b


def lt(a, b):
    return a < b


def le(a, b):
    return a <= b


def gt(a, b):
    return a > b


def ge(a, b):
    return a >= b


def neg(a):
    return -a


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
    return _deep_copy(value, {})


def _deep_copy(value, copies):
    kind = _type(value)
    if kind == "tuple":
        return tuple([_deep_copy(item, copies) for item in value])
    if kind != "list" and kind != "dict":
        return set(list(value)) if kind == "set" else _unchangeable(value)
    key = kind, _identity(value)
    if key not in copies:
        copies[key] = twin = value.copy()
        for index in range(len(value)) if kind == "list" else value:
            twin[index] = _deep_copy(value[index], copies)
    return copies[key]


def copy(value):
    if _type(value) in ("list", "dict", "set", "deque"):
        return value.copy()
    return value if _type(value) == "tuple" else _unchangeable(value)


def _unchangeable(value):
    if _type(value) not in ("int", "bool", "float", "str", "NoneType", "Fraction"):
        _refuse(f"Copying this {_type(value)} is not supported.")
    return value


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
    return chain_type__from_iterable(iterables)


def chain_type__from_iterable(iterables):
    return (item for iterable in iterables for item in iterable)


def starmap(function, rows):
    return (function(*row) for row in rows)


def compress(data, selectors):
    return (item for item, is_kept in zip(data, selectors) if is_kept)


def takewhile(test, items):
    for item in items:
        if not test(item):
            return
        yield item


def dropwhile(test, items):
    is_dropping = True
    return (item for item in items if not (is_dropping := is_dropping and test(item)))


def cycle(items):
    seen = []
    for item in items:
        seen.append(item)
        yield item
    while seen:
        yield from seen


def count(start=0, step=1):
    while True:
        yield start
        start = start + step


def repeat(object, times=_absent):
    return (object for _ in (count() if times is _absent else range(times)))


def islice(items, start, stop=_absent, step=1):
    if stop is _absent:
        start, stop = 0, start
    if start is None or start < 0 or stop is not None and stop < start or not step or step < 0:
        _refuse("`islice` with these bounds is not supported.")
    numbered = zip(count() if stop is None else range(stop), items)
    return (item for at, item in numbered if at >= start and (at - start) % step == 0)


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
    return _selections(list(iterable), r, lambda pool, i: pool[i + 1 :])


def combinations_with_replacement(iterable, r):
    _check_counts(r, 0)
    return _selections(list(iterable), r, lambda pool, i: pool[i:], True)


def permutations(iterable, r=None):
    pool = list(iterable)
    r = len(pool) if r is None else r
    _check_counts(r, 0)
    return _selections(pool, r, lambda pool, i: pool[:i] + pool[i + 1 :])


def _selections(pool, size, left_after, may_repeat=False):
    if size == 0:
        yield ()
    elif size <= len(pool) or may_repeat:
        for i in range(len(pool)):
            for rest in _selections(left_after(pool, i), size - 1, left_after, may_repeat):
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
