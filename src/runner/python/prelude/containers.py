# Dicts, sets and deques.


def dict(pairs=_absent, /, **keywords):
    return keywords if pairs is _absent else _with_pairs(_with_pairs(_dict(), pairs), keywords)


def dict_type__fromkeys(keys, value=None):
    return {key: value for key in keys}


def OrderedDict(pairs=_absent):
    return _with_pairs(_ordered(), () if pairs is _absent else pairs)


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
    if _kind(self) != "Counter":
        _with_pairs(self, other)
    elif _type(other) == "dict":
        for key, amount in other.items():
            self[key] = amount + self[key] if key in self else amount
    else:
        for key in other:
            self[key] += 1


def dict__popitem(self, last=_absent):
    if last is not _absent:
        _expect(self, "OrderedDict", "popitem")
    for key in reversed(self) if last else self:
        return key, self.pop(key)
    _raise("KeyError", "the dictionary is empty")


def dict__move_to_end(self, key):
    _expect(self, "OrderedDict", "move_to_end")
    self[key] = self.pop(key)


def _expect(mapping, kind, method):
    if _kind(mapping) != kind:
        _refuse(f"This `.{method}` of a {_kind(mapping)} is not supported.")


def dict__setdefault(self, key, default=None):
    if key not in self:
        self[key] = default
    return self[key]


def dict__most_common(self, n=None):
    _expect(self, "Counter", "most_common")
    return nlargest(len(self) if n is None else n, self.items(), lambda pair: pair[1])


def dict__elements(self):
    _expect(self, "Counter", "elements")
    return (key for key, amount in self.items() for _ in range(amount))


def dict__total(self):
    _expect(self, "Counter", "total")
    return sum(self.values())


def dict__subtract(self, other):
    _expect(self, "Counter", "subtract")
    for key, amount in Counter(other).items():
        self[key] -= amount


def dict____getitem__(self, key):
    return self[key]


def list____getitem__(self, index):
    return self[index]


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


def frozenset__union(self, *others):
    return _frozen(_thawed(self).union(*others))


def frozenset__intersection(self, *others):
    return _frozen(_thawed(self).intersection(*others))


def frozenset__difference(self, other):
    return _frozen(_thawed(self).difference(other))


def frozenset__issubset(self, other):
    return self <= set(other)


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
