# The functions that need no import.


def print(*values, sep=None, end=None, file=None, flush=False):
    if _has_instance(values):
        values = [str(value) for value in values]
    _print(values, " " if sep is None else sep, "\n" if end is None else end, file or stdout)


def _construct(instance, initialise, /, *arguments, **keywords):
    if initialise(instance, *arguments, **keywords) is not None:
        _raise("TypeError", "__init__() should return None")
    return instance


def _text_by(method, instance):
    text = method(instance)
    if _type(text) != "str":
        _raise("TypeError", "__str__() should return a string")
    return text


def isinstance(value, kinds):
    if _type(kinds) == "tuple":
        return any(isinstance(value, kind) for kind in kinds)
    if _type(kinds) == "type":
        return _class_of(value) is kinds
    for name, kind in _types().items():
        if kind is kinds:
            return name in (_type(value), _kind(value)) or (name, _type(value)) == ("int", "bool")
    _refuse("`isinstance` with this type is not supported.")


def type(value):
    kind = _class_of(value) or _types().get(_kind(value))
    return kind or _refuse(f"`type` of a {_kind(value)} is not supported.")


def _types():
    return {
        "int": int, "bool": bool, "float": float, "str": str, "Fraction": Fraction,
        "list": list, "tuple": tuple, "deque": deque, "range": range,
        "dict": dict, "set": set, "frozenset": frozenset,
    }


def _fill_missing(mapping, key, factory):
    mapping[key] = value = factory()
    return value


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
    items = list(_unordered(items) if key is None else items)
    keys = items if key is None else [key(item) for item in items]
    if not _has_instance(keys):
        return _sort(items, keys, reverse)
    positions = list(range(len(keys)))
    order = _insertion_order(positions[::-1] if reverse else positions, keys)
    return [items[position] for position in (order[::-1] if reverse else order)]


def _insertion_order(positions, keys):
    # As CPython sorts a short list, so that even a `__lt__` that is true of ties gives its order.
    def is_before(a, b):
        return keys[a] < keys[b]
    if len(positions) < 2:
        return positions
    falls, run = bool(is_before(positions[1], positions[0])), 2
    while run < len(positions) and bool(is_before(positions[run], positions[run - 1])) == falls:
        run += 1
    order = positions[:run][::-1] if falls else positions[:run]
    for position in positions[run:]:
        order.insert(bisect_left(order, True, key=lambda it: bool(is_before(position, it))), position)
    return order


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
    if _type(iterator) != "iterator" and _type(iterator) != "stdin":
        _raise("TypeError", f"'{_type(iterator)}' object is not an iterator")
    for item in iterator:
        return item
    if default is _absent:
        _raise("StopIteration", "there are no more items")
    return default


def iterator____next__(self):
    return next(self)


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


def bin(number):
    return ("-0b" if _whole(number) < 0 else "0b") + format(abs(number), "b")


def oct(number):
    return ("-0o" if _whole(number) < 0 else "0o") + format(abs(number), "o")


def hex(number):
    return ("-0x" if _whole(number) < 0 else "0x") + format(abs(number), "x")
