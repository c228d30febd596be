
// The checker gives `[ ]` and `for` to whatever extends one of these.
class _list<T> {}
class _map<K, V> {}
class _set<T> extends _map<T, T> {}

static <C> _any _listed(C items) {
  _any list = _cast({});
  for (var item : items) _push(list, item);
  return list;
}

static <C> String _list_text(C items) {
  StringBuilder text = new StringBuilder();
  for (var item : items) text.append(", " + item);
  return "[" + text.substring(Math.min(2, text.length())) + "]";
}

// Items that are equal keep their order.
static <P, F> _any _merged(P model, _any from, F order) {
  int count = _length(from);
  _any to = _clone(from);
  for (int size = 1; size < count; size *= 2) {
    for (int start = 0; start < count; start += 2 * size) {
      int i = start, middle = Math.min(start + size, count), j = middle, stop = Math.min(middle + size, count);
      for (int k = start; k < stop; k++) to[k] = from[i < middle && (j == stop || order((P) from[i], (P) from[j]) <= 0) ? i++ : j++];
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
static int _compared(long a, long b) { return _order(a, b); }
static int _compared(double a, double b) { return _order(a, b); }
static int _compared(int a, int b) { return _order(a, b); }
static int _compared(char a, char b) { return _order(a, b); }
static <T> int _compared(T a, T b) { return a.compareTo(b); }

// What a map's `keySet()` and `values()` give: a copy, which has no way to change it.
class Iterable<T> extends _list<T> {
  int size() { return _length(self); }
  boolean isEmpty() { return size() == 0; }
  boolean contains(T item) { return _index_of(item) >= 0; }
  int _index_of(T item) {
    for (int i = 0; i < size(); i++) if (Objects.equals(self[i], item)) return i;
    return -1;
  }
  Stream<T> stream() { return _cast(self); }
  <F> void forEach(F action) { for (T item : self) action(item); }
  T[] toArray(T[] room) { return Arrays.copyOf((T[]) _cast(self), Math.max(size(), room.length)); }
  String toString() { return _list_text(self); }
}

class Collection<T> extends Iterable<T> {
  boolean add(T item) { return _add(self, item); }
  <C> void addAll(C items) { _changing(self, _splice(self, size(), size(), _listed(items))); }
  void clear() { _changing(self, _clear(self)); }
  T _remove_at(int i) { return _changing(self, _take(self, i)); }
  inline boolean remove(T item) {
    int at = _index_of(item);
    if (at >= 0) _remove_at(at);
    return at >= 0;
  }
  int _some(int i) {
    if (isEmpty()) _fail("NoSuchElementException", "{} finds nothing");
    return i;
  }
}

class Queue<T> extends Collection<T> {
  boolean offer(T item) { return add(item); }
  T peek() { return isEmpty() ? null : self[0]; }
  T element() { return self[_some(0)]; }
  T poll() { return isEmpty() ? null : _remove_at(0); }
  T remove() { return _remove_at(_some(0)); }
}

class Deque<T> extends Queue<T> {
  void addFirst(T item) { _changing(self, _splice(self, 0, 0, {item})); }
  void offerFirst(T item) { addFirst(item); }
  void push(T item) { addFirst(item); }
  void addLast(T item) { add(item); }
  void offerLast(T item) { add(item); }
  T getFirst() { return element(); }
  T peekFirst() { return peek(); }
  T pollFirst() { return poll(); }
  T removeFirst() { return remove(); }
  T pop() { return remove(); }
  T getLast() { return self[_some(size() - 1)]; }
  T peekLast() { return isEmpty() ? null : self[size() - 1]; }
  T pollLast() { return isEmpty() ? null : _remove_at(size() - 1); }
  T removeLast() { return _remove_at(_some(size() - 1)); }
}

// It is a `Deque` here so that a `LinkedList` can be both.
class List<T> extends Deque<T> {
  static <U> List<U> of(U... items) { return _clone(items); }
  T get(int i) { return self[i]; }
  void set(int i, T item) { self[i] = item; }
  void add(int i, T item) { _changing(self, _splice(self, i, i, {item})); }
  T remove(int i) { return _remove_at(i); }
  int indexOf(T item) { return _index_of(item); }
  Iterable<T> subList(int from, int to) { return _items(_pointer(self, from), to - from); }
  <F> void sort(F order) { _changing(self, _put(self, _merged(_like(self[0]), _listed(self), order))); }
  boolean equals(List<T> other) {
    if (other == null || size() != other.size()) return false;
    for (int i = 0; i < size(); i++) if (!Objects.equals(self[i], other[i])) return false;
    return true;
  }
}

class ArrayList<T> extends List<T> {
  static ArrayList<T> _new() { return _cast({}); }
  static ArrayList<T> _new(int capacity) { return _cast({}); }
  static ArrayList<T> _new(Iterable<T> items) { return _clone(items); }
  static ArrayList<T> _new(Set<T> items) { return _keys(items); }
}
class LinkedList<T> extends ArrayList<T> {}
class ArrayDeque<T> extends ArrayList<T> {}
class Vector<T> extends ArrayList<T> {}

class Stack<T> extends ArrayList<T> {
  int _top() {
    if (isEmpty()) _fail("EmptyStackException", "{} finds nothing");
    return size() - 1;
  }
  boolean empty() { return isEmpty(); }
  void push(T item) { add(item); }
  T peek() { return self[_top()]; }
  T pop() { return _remove_at(_top()); }
}

// It sifts as Java's does, so that equal items come out in the same order.
class PriorityQueue<T> {
  List<T> items = new ArrayList<>();
  Comparator<T> order;
  PriorityQueue() { order = (a, b) -> a.compareTo(b); }
  PriorityQueue(int capacity) { this(); }
  PriorityQueue(Comparator<T> given) { order = given; }
  PriorityQueue(int capacity, Comparator<T> given) { order = given; }
  int size() { return items.size(); }
  boolean isEmpty() { return items.isEmpty(); }
  void clear() { items.clear(); }
  T peek() { return items.peek(); }
  boolean offer(T item) { return add(item); }
  boolean add(T item) {
    int hole = size();
    items.add(item);
    for (; hole > 0 && order(item, items[(hole - 1) / 2]) < 0; hole = (hole - 1) / 2) items[hole] = items[(hole - 1) / 2];
    items[hole] = item;
    return true;
  }
  T remove() { items._some(0); return poll(); }
  T poll() {
    T first = peek(), last = items.pollLast();
    int hole = 0;
    for (int child = 1; child < size(); hole = child, child = 2 * hole + 1) {
      if (child + 1 < size() && order(items[child], items[child + 1]) > 0) child++;
      if (order(last, items[child]) <= 0) break;
      items[hole] = items[child];
    }
    if (!isEmpty()) items[hole] = last;
    return first;
  }
}

class Pair<K, V> extends _tuple<K, V> { static Pair<K, V> _new(K key, V value) { return null; } }
class Entry<K, V> extends _tuple<K, V> {}
class _Tuple<K, V> {
  K getKey() { return self.first; }
  V getValue() { return self.second; }
  boolean equals(Pair<K, V> other) { return _is_equal(self, other); }
  String toString() { return self.first + "=" + self.second; }
}

class Map<K, V> extends _map<K, V> {
  int size() { return _length(self); }
  boolean isEmpty() { return size() == 0; }
  void clear() { _changing(self, _clear(self)); }
  boolean containsKey(K key) { return _has(self, key); }
  boolean containsValue(V value) { return values().contains(value); }
  V get(K key) { return _lookup(self, key, null); }
  V getOrDefault(K key, V otherwise) { return _lookup(self, key, otherwise); }
  void put(K key, V value) { self[key] = value; }
  inline void putAll(Map<K, V> other) { for (var entry : other) self[entry.first] = entry.second; }
  inline void putIfAbsent(K key, V value) { if (get(key) == null) self[key] = value; }
  <F> V merge(K key, V value, F both) { return self[key] = _holds(self, _key(self, key)) ? (V) both(self[key], value) : value; }
  inline <F> V computeIfAbsent(K key, F make) { if (get(key) == null) self[key] = make(key); return self[key]; }
  V remove(K key) { return _changing(self, _remove(self, _key(self, key)), _key(self, key)); }
  Iterable<K> keySet() { return _keys(self); }
  Iterable<V> values() { return entrySet().stream().map(entry -> entry.second); }
  Iterable<Entry<K, V>> entrySet() { return _listed(self); }
  <F> void forEach(F action) { for (var entry : self) action(entry.first, entry.second); }
  boolean equals(Map<K, V> other) { return _is_equal(self, other); }
  String toString() { String text = _list_text(entrySet()); return "{" + text.substring(1, text.length() - 1) + "}"; }
  static <M, N> M _filled(M made, N other) { made.putAll(other); return made; }
}

class HashMap<K, V> extends Map<K, V> {
  static HashMap<K, V> _new() { return _new_map('h', false); }
  static HashMap<K, V> _new(int capacity) { return _new_map('u', false); }
  static HashMap<K, V> _new(Map<K, V> other) { return _filled(_new(0), other); }
}
class LinkedHashMap<K, V> extends HashMap<K, V> {
  static LinkedHashMap<K, V> _new() { return _new_map('a', false); }
  static LinkedHashMap<K, V> _new(int capacity) { return _new(); }
}
class TreeMap<K, V> extends Map<K, V> {
  static TreeMap<K, V> _new() { return _new_map('s', false); }
  static TreeMap<K, V> _new(Map<K, V> other) { return _filled(_new(), other); }
  K ceilingKey(K key) { return _nearest(self, key, 1, true); }
  K higherKey(K key) { return _nearest(self, key, 1, false); }
  K floorKey(K key) { return _nearest(self, key, -1, true); }
  K lowerKey(K key) { return _nearest(self, key, -1, false); }
  K firstKey() { return _found(ceilingKey(null)); }
  K lastKey() { return _found(floorKey(null)); }
  Entry<K, V> _entry_of(K key) { if (key == null) return null; return new Pair<K, V>(key, self[key]); }
  Entry<K, V> ceilingEntry(K key) { return _entry_of(ceilingKey(key)); }
  Entry<K, V> higherEntry(K key) { return _entry_of(higherKey(key)); }
  Entry<K, V> floorEntry(K key) { return _entry_of(floorKey(key)); }
  Entry<K, V> lowerEntry(K key) { return _entry_of(lowerKey(key)); }
  Entry<K, V> firstEntry() { return ceilingEntry(null); }
  Entry<K, V> lastEntry() { return floorEntry(null); }
}

static <T> T _found(T item) {
  if (item == null) _fail("NoSuchElementException", "{} finds nothing");
  return item;
}

class Set<T> extends _set<T> {
  static <U> Set<U> of(U... items) { return new HashSet<U>(Arrays.asList(items)); }
  int size() { return _length(self); }
  boolean isEmpty() { return size() == 0; }
  void clear() { _changing(self, _clear(self)); }
  boolean contains(T item) { return _has(self, item); }
  boolean add(T item) { return _add(self, item); }
  inline <C> void addAll(C items) { for (T item : items) _add(self, item); }
  boolean remove(T item) { return _changing(self, _remove(self, _key(self, item)), _key(self, item)) != null; }
  Stream<T> stream() { return _keys(self); }
  <F> void forEach(F action) { for (T item : self) action(item); }
  boolean equals(Set<T> other) { return _is_equal(self, other); }
  String toString() { return _list_text(self); }
  static <S, C> S _filled(S made, C items) { made.addAll(items); return made; }
}

class HashSet<T> extends Set<T> {
  static HashSet<T> _new() { return _new_map('h', true); }
  static HashSet<T> _new(int capacity) { return _new_map('u', true); }
  static HashSet<T> _new(Iterable<T> items) { return _filled(_new(), items); }
  static HashSet<T> _new(Set<T> items) { return _filled(_new(), items); }
}
class LinkedHashSet<T> extends HashSet<T> {
  static LinkedHashSet<T> _new() { return _new_map('a', true); }
  static LinkedHashSet<T> _new(Iterable<T> items) { return _filled(_new(), items); }
  static LinkedHashSet<T> _new(Set<T> items) { return _filled(_new(), items); }
}
class TreeSet<T> extends Set<T> {
  static TreeSet<T> _new() { return _new_map('s', true); }
  static TreeSet<T> _new(Iterable<T> items) { return _filled(_new(), items); }
  static TreeSet<T> _new(Set<T> items) { return _filled(_new(), items); }
  T ceiling(T item) { return _nearest(self, item, 1, true); }
  T higher(T item) { return _nearest(self, item, 1, false); }
  T floor(T item) { return _nearest(self, item, -1, true); }
  T lower(T item) { return _nearest(self, item, -1, false); }
  T first() { return _found(ceiling(null)); }
  T last() { return _found(floor(null)); }
}

class Objects {
  static <T> boolean equals(T[] a, T[] b) { return a == b; }
  static <T> boolean equals(T a, T b) { return a == null ? b == null : a.equals(b); }
}

class Arrays {
  static <P, P2> void fill(P[] items, P2 item) { fill(items, 0, items.length, item); }
  static inline <P, P2> void fill(P[] items, int from, int to, P2 item) { P value = item; _fill(_pointer(items, from), to - from, value, null); }
  static inline <P, F> void setAll(P[] items, F make) { for (int i = 0; i < items.length; i++) items[i] = make(i); }
  static <P> P[] copyOf(P[] items, int length) { return _resize(_clone(items), length, new P[1][0], null); }
  static <P> P[] copyOfRange(P[] items, int from, int to) {
    if (from > to) _fail("IllegalArgumentException", from + " > " + to);
    return copyOf((P[]) _items(_pointer(items, from), items.length - from), to - from);
  }
  static <P> void sort(P[] items) { sort(items, 0, items.length); }
  static <P> void sort(P[] items, int from, int to) {
    _changing(items, _put(_pointer(items, from), _natural(_like(items[0]), _items(_pointer(items, from), to - from))));
  }
  static <T, F> void sort(T[] items, F order) { sort(items, 0, items.length, order); }
  static <T, F> void sort(T[] items, int from, int to, F order) {
    _changing(items, _put(_pointer(items, from), _merged(_like(items[0]), _items(_pointer(items, from), to - from), order)));
  }
  static <P, P2> int binarySearch(P[] items, P2 key) { return binarySearch(items, 0, items.length, key); }
  static <P, P2> int binarySearch(P[] items, int low, int to, P2 key) {
    for (int high = to - 1; low <= high;) {
      int middle = (low + high) / 2, order = _order(items[middle], key);
      if (order == 0) return middle;
      if (order < 0) low = middle + 1; else high = middle - 1;
    }
    return -low - 1;
  }
  static <P> boolean equals(P[] a, P[] b) { return _is_ordered(_like(a[0])) ? _is_equal(a, b) : _unsupported("Comparing these arrays"); }
  static <P> String toString(P[] items) { if (items == null) return "null"; return _list_text(items); }
  static <P> String deepToString(P[] items) { return toString(items); }
  static <P> String deepToString(P[][] rows) { if (rows == null) return "null"; return _list_text(stream(rows).map(row -> deepToString(row))); }
  static <T> List<T> asList(T... items) { return _cast(items); }
  static <P> Stream<P> stream(P[] items) { return _cast(items); }
  static <P> Stream<P> stream(P[] items, int from, int to) { return _items(_pointer(items, from), to - from); }
}

class Collections {
  static <T> List<T> emptyList() { return _cast({}); }
  static <T> List<T> singletonList(T item) { return _cast({item}); }
  static <T> List<T> nCopies(int count, T item) { return _array(count, item, null); }
  static var reverseOrder() { return Comparator.reverseOrder(); }
  static <T> void fill(List<T> items, T item) { _fill(items, items.size(), item, null); }
  static <T> void reverse(List<T> items) { _changing(items, _put(items, _in_reverse(items))); }
  static <T> void sort(List<T> items) { _changing(items, _put(items, _natural(_like(items[0]), _listed(items)))); }
  static <T, F> void sort(List<T> items, F order) { items.sort(order); }
  static inline <T> void swap(List<T> items, int i, int j) { T item = items[i]; items[i] = items[j]; items[j] = item; }
  static <T> int binarySearch(List<T> items, T key) { return Arrays.binarySearch((T[]) _cast(items), key); }
  static <C> var max(C items) { var best = items.stream().max(); return best.get(); }
  static <C> var min(C items) { var best = items.stream().min(); return best.get(); }
}

// Each step is done at once, to all the items.
class Stream<P> extends Iterable<P> {
  static <P2> Stream<P2> _of(P2 model) { return _cast({}); }
  static <T> List<T> _list_of(T model, _any items) { return _clone(items); }
  <F> var map(F change) { var made = _of(_like(change(self[0]))); for (P item : self) _push(made, change(item)); return made; }
  <F> var mapToObj(F change) { return map(change); }
  <F> var mapToInt(F change) { return map(item -> (int) change(item)); }
  <F> var mapToLong(F change) { return map(item -> (long) change(item)); }
  <F> var mapToDouble(F change) { return map(item -> (double) change(item)); }
  var asLongStream() { return map(item -> (long) item); }
  var boxed() { return toList().stream(); }
  <F> Stream<P> filter(F test) { var kept = _of(_like(self[0])); for (P item : self) if (test(item)) _push(kept, item); return kept; }
  Stream<P> sorted() { return _natural(_like(self[0]), _clone(self)); }
  <F> Stream<P> sorted(F order) { return _merged(_like(self[0]), _clone(self), order); }
  long count() { return size(); }
  P sum() { P sum = 0; for (P item : self) sum += item; return sum; }
  <F> P reduce(P sum, F both) { for (P item : self) sum = both(sum, item); return sum; }
  <F> boolean anyMatch(F test) { for (P item : self) if (test(item)) return true; return false; }
  <F> boolean allMatch(F test) { for (P item : self) if (!test(item)) return false; return true; }
  <F> Optional<P> max(F order) {
    _any best = _cast({});
    for (P item : self) if (_length(best) == _cast(0) || order(item, (P) best[0]) > 0) best = _cast({item});
    return best;
  }
  <F> Optional<P> min(F order) { return max((a, b) -> order(b, a)); }
  Optional<P> max() { var best = max((a, b) -> _compared(a, b)); return best; }
  Optional<P> min() { var best = max((a, b) -> _compared(b, a)); return best; }
  P[] toArray() { return _clone(self); }
  <F> P[] toArray(F maker) { return _clone(self); }
  var toList() { return _list_of(_like(self[0]), self); }
  var collect(Collectors toList) { return toList(); }
  static <T> Stream<T> of(T... items) { return _cast(items); }
}
class Collectors { static Collectors toList() { return null; } }

class IntStream extends Stream<int> {
  static Stream<int> of(int... items) { return _cast(items); }
  static Stream<int> range(int from, int to) { var made = Stream._of(0); while (from < to) _push(made, from++); return made; }
  static Stream<int> rangeClosed(int from, int last) { return range(from, last + 1); }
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
