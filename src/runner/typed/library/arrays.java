// What is done to whole arrays and lists.

class _Array<P> {
  P[] clone() { return _clone(self); }
  boolean equals(P[] other) { return self == other; }
}

class Objects {
  static <T> boolean equals(T a, T b) { return a == null ? b == null : a.equals(b); }
}

class Arrays {
  static <P, P2> void fill(P[] items, P2 item) { fill(items, 0, items.length, item); }
  static inline <P, P2> void fill(P[] items, int from, int to, P2 item) {
    P value = item;
    _fill(_pointer(items, from), _span(from, to), value, null);
  }
  static int _span(int from, int to) {
    if (from > to) _fail("IllegalArgumentException", from + " > " + to);
    return to - from;
  }
  static inline <P> void setAll(P[] items, _function<P, int> make) {
    for (int i = 0; i < items.length; i++) items[i] = make(i);
  }
  static <P> P[] copyOf(P[] items, int length) { return _resize(_clone(items), length, (new P[1])[0], null); }
  static <P> P[] copyOfRange(P[] items, int from, int to) {
    int length = _span(from, to);
    if (from > items.length) _fail("ArrayIndexOutOfBoundsException", "{} starts past the end of the array");
    return copyOf((P[]) _part(items, from, Math.min(to, items.length)), length);
  }
  static <P> void sort(P[] items) { sort(items, 0, items.length); }
  static <P> void sort(P[] items, int from, int to) {
    _changing(items, _put(_pointer(items, from), _natural(_like(items[0]), _part(items, from, to))));
  }
  static <T, F> void sort(T[] items, F order) { sort(items, 0, items.length, order); }
  static <T, F> void sort(T[] items, int from, int to, F order) {
    _changing(items, _put(_pointer(items, from), _merged(_like(items[0]), _part(items, from, to), order)));
  }
  static <P, P2> int binarySearch(P[] items, P2 key) { return binarySearch(items, 0, items.length, key); }
  static <P, P2> int binarySearch(P[] items, int low, int to, P2 key) {
    for (int high = to - 1; low <= high;) {
      int middle = (low + high) / 2, order = _compared(items[middle], (P) key);
      if (order == 0) return middle;
      if (order < 0) low = middle + 1; else high = middle - 1;
    }
    return -low - 1;
  }
  static <P> boolean equals(P[] a, P[] b) {
    if (a == null || b == null || a.length != b.length) return a == b;
    for (int i = 0; i < a.length; i++) if (!Objects.equals(a[i], b[i])) return false;
    return true;
  }
  static <P> String toString(P[] items) { if (items == null) return "null"; return _list_text(items); }
  static <P> String deepToString(P[] items) { return toString(items); }
  static <P> String deepToString(P[][] rows) {
    if (rows == null) return "null";
    return _list_text(stream(rows).map(row -> deepToString(row)).toArray());
  }
  static <T> List<T> asList(T... items) { return _fixed(items, false); }
  static <P> Stream<P> stream(P[] items) { return _cast(items); }
  static <P> Stream<P> stream(P[] items, int from, int to) { return _part(items, from, to); }
  static <P> _any _part(P[] items, int from, int to) { return _items(_pointer(items, from), _span(from, to)); }
}

class Collections {
  static <T> List<T> emptyList() { return _fixed(_cast({}), true); }
  static <T> List<T> singletonList(T item) { return _fixed(_cast({item}), true); }
  // Java takes the type from where the result goes, and that is nearly always this one.
  static <T> List<List<T>> nCopies(int count, ArrayList<T> row) { return nCopies(count, (List<T>) row); }
  static <T> List<T> nCopies(int count, T item) { return _fixed(_array(Arrays._span(0, count), item, null), true); }
  static var reverseOrder() { return Comparator.reverseOrder(); }
  static <T> void fill(List<T> items, T item) { _check_set(items), _fill(items, items.size(), item, null); }
  static <T> void reverse(List<T> items) { items._rearrange(_in_reverse(items)); }
  static <T> void sort(List<T> items) { items._rearrange(_natural(_like(items[0]), _listed(items))); }
  static <T, F> void sort(List<T> items, F order) { items.sort(order); }
  static inline <T> void swap(List<T> items, int i, int j) {
    T item = items[i];
    items.set(i, items[j]);
    items.set(j, item);
  }
  static inline <C, T> void addAll(C items, T... more) { for (T item : more) items.add(item); }
  static <T> int binarySearch(List<T> items, T key) { return Arrays.binarySearch((T[]) _cast(items), key); }
  static <C> var max(C items) { var best = items.stream().max(); return best.get(); }
  static <C> var min(C items) { var best = items.stream().min(); return best.get(); }
  static <C, F> var max(C items, F order) { var best = items.stream().max(order); return best.get(); }
  static <C, F> var min(C items, F order) { var best = items.stream().min(order); return best.get(); }
}

// Items that are equal keep their order.
static <P, F> _any _merged(P model, _any from, F order) {
  int count = _length(from);
  _any to = _clone(from);
  for (int size = 1; size < count; size *= 2) {
    for (int start = 0; start < count; start += 2 * size) {
      int i = start, middle = Math.min(start + size, count), j = middle, stop = Math.min(middle + size, count);
      for (int k = start; k < stop; k++) {
        to[k] = from[i < middle && (j == stop || order((P) from[j], (P) from[i]) >= 0) ? i++ : j++];
      }
    }
    _any done = to;
    to = from;
    from = done;
  }
  return from;
}
static <P> _any _natural(P model, _any items) {
  return _is_ordered(model) ? _sorted(items) : _merged(model, items, (a, b) -> _compared(a, b));
}
