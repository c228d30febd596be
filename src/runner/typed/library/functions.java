// Lambdas and comparators, threads and exceptions.

class Exception {
  String getMessage() { return _message(self); }
  void printStackTrace() {}
}

// A lambda has the methods of every functional interface.
class _Function {
  var get() { return self(); }
  var run() { return self(); }
  <P> var apply(P a) { return self(a); }
  <P> var applyAsInt(P a) { return self(a); }
  <P> var applyAsLong(P a) { return self(a); }
  <P> var test(P a) { return self(a); }
  <P> var accept(P a) { return self(a); }
  <P, P2> var apply(P a, P2 b) { return self(a, b); }
  <P, P2> var applyAsInt(P a, P2 b) { return self(a, b); }
  <P, P2> var test(P a, P2 b) { return self(a, b); }
  <P, P2> var accept(P a, P2 b) { return self(a, b); }
  <P, P2> var compare(P a, P2 b) { return self(a, b); }
  var reversed() { var order = (a, b) -> self(b, a); return order; }
  <F> var thenComparing(F key) { return _then(self, Comparator.comparing(key)); }
  <F> var thenComparingInt(F key) { return thenComparing(key); }
  <F> var thenComparingLong(F key) { return thenComparing(key); }
  static <F, G> var _then(F first, G second) {
    var both = (a, b) -> { int order = first(a, b); return order != 0 ? order : second(a, b); };
    return both;
  }
}
class Runnable extends _function<void> {}
class Supplier<R> extends _function<R> {}
class Consumer<T> extends _function<void, T> {}
class Predicate<T> extends _function<boolean, T> {}
class Function<T, R> extends _function<R, T> {}
class BiFunction<T, U, R> extends _function<R, T, U> {}
class BinaryOperator<T> extends _function<T, T, T> {}
class BiPredicate<T, U> extends _function<boolean, T, U> {}
class BiConsumer<T, U> extends _function<void, T, U> {}
class UnaryOperator<T> extends _function<T, T> {}
class IntPredicate extends _function<boolean, int> {}
class IntUnaryOperator extends _function<int, int> {}
class IntBinaryOperator extends _function<int, int, int> {}

class Comparator<T> extends _function<int, T, T> {
  static var naturalOrder() { return (a, b) -> a.compareTo(b); }
  static ReverseComparator reverseOrder() { return new ReverseComparator(); }
  static <F> var comparing(F key) { var order = (a, b) -> _compared(key(a), key(b)); return order; }
  static <F, G> var comparing(F key, G inner) { var order = (a, b) -> inner(key(a), key(b)); return order; }
  static <F> var comparingInt(F key) { return comparing(key); }
  static <F> var comparingLong(F key) { return comparing(key); }
  static <F> var comparingDouble(F key) { return comparing(key); }
}
// It has a type of its own, so that a `TreeMap` can know it.
class ReverseComparator { <T> int compare(T a, T b) { return b.compareTo(a); } }

// Programs start one only for its larger stack. It runs to its end at once.
class Thread {
  static <F> Thread _new(_any group, F task, String name, long stack) { return _new(task); }
  static <F> Thread _new(F task) { Runnable run = () -> task.run(); return _cast({run}); }
  void start() { ((Runnable) _cast(self)[0]).run(); }
  void join() {}
}

class _Object {
  <T> boolean equals(T other) { return self == other; }
}
