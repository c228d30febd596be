// Pairs, maps and sets.

class Pair<K, V> extends _tuple<K, V> { static Pair<K, V> _new(K key, V value) { return null; } }
class Entry<K, V> extends _tuple<K, V> {}
class _Tuple<K, V> {
  K getKey() { return self.first; }
  V getValue() { return self.second; }
  void setValue(V value) { _tied(self).second = value; }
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
  // An `int` is never equal to a key of another type, such as `Long`.
  boolean containsKey(Integer key) { return false; }
  V get(Integer key) { return null; }
  V getOrDefault(Integer key, V otherwise) { return otherwise; }
  void put(K key, V value) { self[key] = value; }
  inline V _giving_put(K key, V value) { V old = _held(key); self[key] = value; return old; }
  V _held(K key) { return _get(self, _key(self, key), null); }
  inline void putAll(Map<K, V> other) { for (var entry : other) self[entry.first] = entry.second; }
  inline V putIfAbsent(K key, V value) { V old = _held(key); if (old == null) self[key] = value; return old; }
  V replace(K key, V value) { return containsKey(key) ? _giving_put(key, value) : null; }
  // A function that gives `null` takes the key out.
  V _kept(K key) { return _held(key) == null ? remove(key) : _held(key); }
  <F> V merge(K key, V value, F both) {
    return self[key] = _held(key) == null ? value : (V) both(self[key], value), _kept(key);
  }
  <F> V compute(K key, F change) { return self[key] = change(key, get(key)), _kept(key); }
  <F> V computeIfPresent(K key, F change) { return _held(key) == null ? null : compute(key, change); }
  inline V computeIfAbsent(K key, Function<K, V> make) {
    int before = size();
    if (_held(key) == null) {
      self[key] = make(key);
      if (size() > before + 1) _fail("ConcurrentModificationException", "the function adds keys to its own map");
    }
    return self[key];
  }
  V remove(K key) { return _changing(self, _remove(self, _key(self, key)), _key(self, key)); }
  Iterable<K> keySet() { return _keys(self); }
  Iterable<V> values() { return _cast(entrySet().stream().map(entry -> entry.second).toArray()); }
  Iterable<Entry<K, V>> entrySet() { return _listed(self); }
  <F> void forEach(F action) { for (var entry : self) action(entry.first, entry.second); }
  boolean equals(Map<K, V> other) { return _is_equal(self, other); }
  String toString() {
    String text = _list_text(entrySet());
    return "{" + text.substring(1, text.length() - 1) + "}";
  }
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
  static LinkedHashMap<K, V> _new(Map<K, V> other) { return _filled(_new(), other); }
}
class NavigableMap<K, V> extends Map<K, V> {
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
  Entry<K, V> _taken(Entry<K, V> entry) { if (entry != null) remove(entry.first); return entry; }
  Entry<K, V> pollFirstEntry() { return _taken(firstEntry()); }
  Entry<K, V> pollLastEntry() { return _taken(lastEntry()); }
}
class TreeMap<K, V> extends NavigableMap<K, V> {
  static TreeMap<K, V> _new() { return _new_map('s', false); }
  static TreeMap<K, V> _new(ReverseComparator order) { return _new_map('r', false); }
  static TreeMap<K, V> _new(Map<K, V> other) { return _filled(_new(), other); }
  static TreeMap<K, V> _new(NavigableMap<K, V> other) { return _clone(other); }
}

static <T> T _found(T item) {
  if (item == null) _fail("NoSuchElementException", "{} finds nothing");
  return item;
}

class Set<T> extends _set<T> {
  static <U> Set<U> of(U... items) { return _filled(new HashSet<U>(0), items); }
  int size() { return _length(self); }
  boolean isEmpty() { return size() == 0; }
  void clear() { _changing(self, _clear(self)); }
  boolean contains(T item) { return _has(self, item); }
  boolean contains(Integer item) { return false; }
  boolean add(T item) { return _add(self, item); }
  inline <C> void addAll(C items) { for (T item : items) _add(self, item); }
  boolean remove(T item) { return _changing(self, _remove(self, _key(self, item)), _key(self, item)) != null; }
  Stream<T> stream() { return _keys(self); }
  Iterator<T> iterator() { return new Iterator<T>(self, _keys(self)); }
  <F> void forEach(F action) { for (T item : self) action(item); }
  boolean equals(Set<T> other) { return _is_equal(self, other); }
  String toString() { return _list_text(self); }
  static <S, C> S _filled(S made, C items) { made.addAll(items); return made; }
}

class HashSet<T> extends Set<T> {
  static HashSet<T> _new() { return _new_map('h', true); }
  static HashSet<T> _new(int capacity) { return _new_map('u', true); }
  static HashSet<T> _new(Iterable<T> items) { return _filled(items.size() < 12 ? _new() : _new(0), items); }
  static HashSet<T> _new(Set<T> items) { return _new((Iterable<T>) _keys(items)); }
}
class LinkedHashSet<T> extends HashSet<T> {
  static LinkedHashSet<T> _new() { return _new_map('a', true); }
  static LinkedHashSet<T> _new(Iterable<T> items) { return _filled(_new(), items); }
  static LinkedHashSet<T> _new(Set<T> items) { return _filled(_new(), items); }
}
class TreeSet<T> extends Set<T> {
  static TreeSet<T> _new() { return _new_map('s', true); }
  static TreeSet<T> _new(ReverseComparator order) { return _new_map('r', true); }
  static TreeSet<T> _new(Iterable<T> items) { return _filled(_new(), items); }
  static TreeSet<T> _new(Set<T> items) { return _filled(_new(), items); }
  static TreeSet<T> _new(TreeSet<T> other) { return _clone(other); }
  T ceiling(T item) { return _nearest(self, item, 1, true); }
  T higher(T item) { return _nearest(self, item, 1, false); }
  T floor(T item) { return _nearest(self, item, -1, true); }
  T lower(T item) { return _nearest(self, item, -1, false); }
  T first() { return _found(ceiling(null)); }
  T last() { return _found(floor(null)); }
  inline T _taken(T item) { if (item != null) remove(item); return item; }
  T pollFirst() { return _taken(ceiling(null)); }
  T pollLast() { return _taken(floor(null)); }
}
