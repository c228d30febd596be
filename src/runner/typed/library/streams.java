// Streams. As in Java, each item goes through all the steps before the next one starts.

// Each kind has an `_each`, which hands on its items for as long as they are wanted.
class _Stream<P> extends _list<P> {
  static <P2> LazyStream<P2> _steps(P2 model, _function<void, _function<boolean, P2>> each) { return _cast({each}); }
  <F> var map(F change) {
    var steps = _steps(_like(change(self[0])), wants -> self._each(item -> wants(change(item))));
    return steps;
  }
  <F> var filter(F test) {
    var steps = _steps(_like(self[0]), wants -> self._each(item -> !test(item) || wants(item)));
    return steps;
  }
  <F> var flatMapToInt(F open) {
    var steps = _steps(0, wants -> self._each(row -> open(row).allMatch(wants)));
    return steps;
  }
  <F> var mapToObj(F change) { var made = map(change); return made.boxed(); }
  <F> var mapToInt(F change) { var made = map(item -> (int) change(item)); return made; }
  <F> var mapToLong(F change) { var made = map(item -> (long) change(item)); return made; }
  <F> var mapToDouble(F change) { var made = map(item -> (double) change(item)); return made; }
  var asLongStream() { return mapToLong(item -> item); }
  var boxed() { return map(item -> _boxing(item)); }
  static <T> T _boxing(T item) { return item; }
  Stream<P> sorted() { return _natural(_like(self[0]), toArray()); }
  <F> Stream<P> sorted(F order) { return _merged(_like(self[0]), toArray(), order); }

  <F> void forEach(F action) { self._each(item -> { action(item); return true; }); }
  <F> P reduce(P sum, F both) { forEach(item -> sum = both(sum, item)); return sum; }
  P sum() { P total = _sum(_like(self[0]), toArray()); return total; }
  static <P2> P2 _sum(P2 model, P2[] items) { P2 sum = 0; for (P2 item : items) sum += item; return sum; }
  // Java makes up for the rounding of each addition.
  static double _sum(double model, double[] items) {
    double sum = 0, excess = 0, plain = 0;
    for (double item : items) {
      double added = item - excess, next = sum + added;
      excess = next - sum - added;
      sum = next;
      plain += item;
    }
    return Double.isInfinite(plain) ? plain : sum - excess;
  }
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
  String collect(Collector joining) { return String.join(joining.between, toArray()); }
}

class Stream<P> extends _Stream<P> {
  static <T> Stream<T> of(T... items) { return _cast(items); }
  <F> void _each(F wants) { for (P item : self) if (!wants(item)) break; }
}
class LazyStream<P> extends _Stream<P> {
  void _each(_function<boolean, P> wants) {
    _function<void, _function<boolean, P>> each = _cast(self)[0];
    each(wants);
  }
}

class IntStream {
  static Stream<int> of(int... items) { return _cast(items); }
  static Stream<int> range(int from, int to) {
    _any items = _cast({});
    while (from < to) _push(items, from++);
    return items;
  }
  static Stream<int> rangeClosed(int from, int last) { return range(from, last + 1); }
}
class LongStream { static Stream<long> of(long... items) { return _cast(items); } }

class Collector { String between; Collector(String given) { between = given; } }
class Collectors {
  static Collectors toList() { return null; }
  static Collector joining() { return joining(""); }
  static Collector joining(String between) { return new Collector(between); }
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
