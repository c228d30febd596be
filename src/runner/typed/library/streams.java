// Streams. As in Java, each item goes through all the steps before the next one starts.

// Each kind has an `_each`, which hands on its items for as long as they are wanted.
class _Stream<P> extends _list<P> {
  static <P2> _Steps<P2> _steps(P2 model, _function<void, _function<boolean, P2>> each) { return _cast({each}); }
  <F> var map(F change) {
    var steps = _steps(_like(change(self[0])), wants -> self._each(item -> wants(change(item))));
    return steps;
  }
  <F> var filter(F test) {
    var steps = _steps(_like(self[0]), wants -> self._each(item -> !test(item) || wants(item)));
    return steps;
  }
  <F> var mapToObj(F change) { var made = map(change); return made.boxed(); }
  <F> var mapToInt(F change) { var made = map(item -> (int) change(item)); return made; }
  <F> var mapToLong(F change) { var made = map(item -> (long) change(item)); return made; }
  <F> var mapToDouble(F change) { var made = map(item -> (double) change(item)); return made; }
  var asLongStream() { return mapToLong(item -> item); }
  var boxed() { return map(item -> _boxing(item)); }
  static <T> T _boxing(T item) { return item; }
  _Items<P> sorted() { return _natural(_like(self[0]), toArray()); }
  <F> _Items<P> sorted(F order) { return _merged(_like(self[0]), toArray(), order); }

  <F> void forEach(F action) { self._each(item -> { action(item); return true; }); }
  <F> P reduce(P sum, F both) { forEach(item -> sum = both(sum, item)); return sum; }
  P sum() { P sum = 0; forEach(item -> sum = _added(sum, item)); return sum; }
  static int _added(int a, int b) { return a + b; }
  static long _added(long a, long b) { return a + b; }
  // Java makes up for the rounding of each addition.
  static double _added(double a, double b) { return _unsupported("The `sum` of a stream of `double`s"); }
  long count() { return toArray().length; }
  Optional<P> findFirst() {
    _any first = _cast({});
    self._each(item -> !(boolean) _push(first, item));
    return first;
  }
  <F> boolean anyMatch(F test) { return filter(test).findFirst().isPresent(); }
  <F> boolean noneMatch(F test) { return !anyMatch(test); }
  <F> boolean allMatch(F test) { boolean has = anyMatch(item -> !test(item)); return !has; }
  <F> Optional<P> reduce(F both) {
    _any sum = _cast({});
    forEach(item -> sum = _cast({(int) _length(sum) == 0 ? item : (P) both((P) sum[0], item)}));
    return sum;
  }
  <F> Optional<P> max(F order) { var best = reduce((a, b) -> order(a, b) >= 0 ? a : b); return best; }
  <F> Optional<P> min(F order) { var best = reduce((a, b) -> order(a, b) <= 0 ? a : b); return best; }
  Optional<P> max() { var best = max((a, b) -> _compared(a, b)); return best; }
  Optional<P> min() { var best = min((a, b) -> _compared(a, b)); return best; }
  P[] toArray() { _any items = _cast({}); forEach(item -> _push(items, item)); return items; }
  <F> P[] toArray(F maker) { return toArray(); }
  List<P> toList() { return _fixed(toArray(), true); }
  List<P> collect(Collectors toList) { return _cast(toArray()); }
  String collect(_Joining joining) { return String.join(joining.between, toArray()); }
}

class _Items<P> extends _Stream<P> {
  <F> void _each(F wants) { for (P item : self) if (!wants(item)) break; }
}
class _Steps<P> extends _Stream<P> {
  void _each(_function<boolean, P> wants) {
    _function<void, _function<boolean, P>> each = _cast(self)[0];
    each(wants);
  }
}

class Stream { static <T> _Items<T> of(T... items) { return _cast(items); } }
class IntStream {
  static _Items<int> of(int... items) { return _cast(items); }
  static _Items<int> range(int from, int to) {
    _any items = _cast({});
    while (from < to) _push(items, from++);
    return items;
  }
  static _Items<int> rangeClosed(int from, int last) { return range(from, last + 1); }
}
class LongStream { static _Items<long> of(long... items) { return _cast(items); } }

class _Joining { String between; _Joining(String given) { between = given; } }
class Collectors {
  static Collectors toList() { return null; }
  static _Joining joining() { return joining(""); }
  static _Joining joining(String between) { return new _Joining(between); }
}

class Optional<P> extends _list<P> {
  boolean isPresent() { return (int) _length(self) > 0; }
  inline P get() {
    if (!isPresent()) _fail("NoSuchElementException", "No value present");
    return self[0];
  }
  P getAsInt() { return get(); }
  P getAsLong() { return get(); }
  P getAsDouble() { return get(); }
  P orElseThrow() { return get(); }
  P orElse(P otherwise) { return isPresent() ? self[0] : otherwise; }
}
