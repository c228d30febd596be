// Lists, queues and stacks.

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
  T[] toArray(T[] room) {
    if (room.length < size()) return _clone(self);
    _changing(room, _put(room, _resize(_clone(self), Math.min(size() + 1, room.length), null, null)));
    return room;
  }
  <C> boolean containsAll(C items) { for (T item : items) if (!contains(item)) return false; return true; }
  Iterator<T> iterator() { return new Iterator<T>(self, _cast(self)); }
  String toString() { return _list_text(self); }
}

// It goes through the items that its owner had when it was made, unless it is given the owner's own list.
class Iterator<T> {
  _any owner;
  List<T> items;
  int at, size;
  Iterator(_any of, List<T> listed) { owner = of; items = listed; size = items.size(); }
  boolean hasNext() { return at < _checked_size(); }
  T next() {
    if (!hasNext()) _fail("NoSuchElementException", "{} finds nothing");
    return items[at++];
  }
  int _checked_size() {
    if ((int) _length(owner) != size) _unsupported("Changing the size of what an `Iterator` is going through");
    return size;
  }
}

class Collection<T> extends Iterable<T> {
  boolean add(T item) { return _add(self, item); }
  <C> void addAll(C items) { _changing(self, _splice(self, size(), size(), _listed(items))); }
  <F> void removeIf(F test) { _changing(self, _splice(self, 0, size(), stream().filter(it -> !test(it)).toArray())); }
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
  boolean offerFirst(T item) { addFirst(item); return true; }
  void push(T item) { addFirst(item); }
  void addLast(T item) { add(item); }
  boolean offerLast(T item) { return add(item); }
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
  static <U> List<U> of(U... items) { return _fixed(_clone(items), true); }
  T get(int i) { return self[i]; }
  void set(int i, T item) { _check_set(self), self[i] = item; }
  inline T _giving_set(int i, T item) { T old = self[i]; set(i, item); return old; }
  void add(int i, T item) { _changing(self, _splice(self, i, i, {item})); }
  T remove(int i) { return _remove_at(i); }
  int indexOf(T item) { return _index_of(item); }
  int lastIndexOf(T item) {
    int at = size() - 1;
    while (at >= 0 && !Objects.equals(self[at], item)) at--;
    return at;
  }
  Iterable<T> subList(int from, int to) {
    if (from < 0 || to > size()) _fail("IndexOutOfBoundsException", "from " + from + " up to " + to);
    return _items(_pointer(self, from), Arrays._span(from, to));
  }
  <F> void sort(F order) { _rearrange(_merged(_like(self[0]), _listed(self), order)); }
  void sort(_Nothing order) { Collections.sort(self); }
  void _rearrange(_any items) { _check_set(self), _changing(self, _put(self, items)); }
  boolean equals(List<T> other) {
    if (other == null || size() != other.size()) return false;
    for (int i = 0; i < size(); i++) if (!Objects.equals(self[i], other[i])) return false;
    return true;
  }
}

// Only `null` fits it.
class _Nothing {}

class ArrayList<T> extends List<T> {
  static ArrayList<T> _new() { return _cast({}); }
  static ArrayList<T> _new(int capacity) {
    if (capacity < 0) _fail("IllegalArgumentException", "Illegal Capacity: " + capacity);
    return _cast({});
  }
  static ArrayList<T> _new(Iterable<T> items) { return _clone(items); }
  static ArrayList<T> _new(Set<T> items) { return _keys(items); }
}
class LinkedList<T> extends ArrayList<T> {}
class ArrayDeque<T> extends Deque<T> {
  static ArrayDeque<T> _new() { return _cast({}); }
  static <P> ArrayDeque<T> _new(P start) { return _cast(new ArrayList<T>(start)); }
}
class Vector<T> extends ArrayList<T> {
  T elementAt(int i) { return self[i]; }
  T lastElement() { return getLast(); }
}

class Stack<T> extends Vector<T> {
  int _top() {
    if (isEmpty()) _fail("EmptyStackException", "{} finds nothing");
    return size() - 1;
  }
  boolean empty() { return isEmpty(); }
  inline T push(T item) { add(item); return item; }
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
  PriorityQueue(Iterable<T> given) { this(); for (T item : given) items.add(item); _arrange(); }
  void _arrange() { for (int at = size() / 2 - 1; at >= 0; at--) _sink(at, items[at]); }
  boolean contains(T item) { return items.contains(item); }
  <C> void addAll(C more) { for (T item : more) add(item); }
  int size() { return items.size(); }
  boolean isEmpty() { return items.isEmpty(); }
  void clear() { items.clear(); }
  T peek() { return items.peek(); }
  boolean offer(T item) { return add(item); }
  boolean add(T item) { items.add(item); _rise(size() - 1, item); return true; }
  T remove() { items._some(0); return poll(); }
  T poll() { T first = peek(); if (!isEmpty()) _remove_at(0); return first; }
  boolean remove(T item) { int at = items.indexOf(item); if (at >= 0) _remove_at(at); return at >= 0; }
  void _remove_at(int at) {
    T last = items.pollLast();
    if (at < size() && _sink(at, last) == at) _rise(at, last);
  }
  void _rise(int hole, T item) {
    for (int above; hole > 0 && order(item, items[above = (hole - 1) / 2]) < 0; hole = above) {
      items[hole] = items[above];
    }
    items[hole] = item;
  }
  int _sink(int hole, T item) {
    for (int child = 2 * hole + 1; child < size(); hole = child, child = 2 * hole + 1) {
      if (child + 1 < size() && order(items[child], items[child + 1]) > 0) child++;
      if (order(item, items[child]) <= 0) break;
      items[hole] = items[child];
    }
    items[hole] = item;
    return hole;
  }
}
