// Vectors and their kin.

// The checker gives `[ ]`, `for` and copying to whatever extends one of these.
template<class T> struct _list {};
template<class K, class V> struct _map {};
template<class T> struct _set : _map<T, T> {};

template<class A, class B> struct pair : _tuple<A, B> {};

long _count(long count) {
  if (count < 0) _fail("std::length_error", "{} asks for a negative size");
  return count;
}

template<class T> struct _row : _list<T> {
  using value_type = T;
  using size_type = size_t;
  size_t size() { return _length(self); }
  int _size() { return _length(self); }
  bool empty() { return _size() == 0; }
  T& front() { return self[_within(self, 0)]; }
  T& back() { return self[_within(self, _size() - 1)]; }
  void swap(_any other) { _swap(self, other); }
  void _pop(int at) { _changing(self, _take(self, _within(self, at))); }
};

template<class T> struct _range : _row<T> {
  using iterator = T*;
  using const_iterator = T*;
  using reverse_iterator = T*;
  T& at(long i) { return self[_within(self, i, "std::out_of_range")]; }
  T* begin() { return _cast(self); }
  T* end() { return _pointer(self, _size()); }
  T* cbegin() { return begin(); }
  T* cend() { return end(); }
  T* data() { return begin(); }
  T* rbegin() { return _reversed(end()); }
  T* rend() { return _reversed(begin()); }
  T* crbegin() { return rbegin(); }
  T* crend() { return rend(); }
};

template<class T, int N> struct array : _range<T> {
  static array _new() { return _array(N, T(), _shape(T())); }
  static array _unset() { T items[N]; return _cast(items); }
  static array _listed(T items[]) { return _starting_with(_new(), items); }
  void fill(const T& item) { _fill(self, N, item, _shape(item)); }
};

template<class T> struct vector : _range<T> {
  static vector _new() { return _cast({}); }
  static vector _new(long count) { return _array(_count(count), T(), _shape(T())); }
  static vector _new(long count, const T& item) { return _array(_count(count), item, _shape(item)); }
  template<class U> static vector _new(U* first, U* last) {
    vector items;
    for (; first != last; ++first) items.push_back(*first);
    return items;
  }
  static vector _listed(T items[]) { return _cast(items); }
  void push_back(const T& item) { _add(self, item); }
  void emplace_back() { _add(self, T()); }
  template<class A> void emplace_back(const A& a) { _add(self, T(a)); }
  template<class A, class B> void emplace_back(const A& a, const B& b) { _add(self, T(a, b)); }
  template<class A, class B, class C> void emplace_back(const A& a, const B& b, const C& c) { _add(self, T(a, b, c)); }
  void pop_back() { _pop(_size() - 1); }
  void clear() { _changing(self, _clear(self)); }
  void reserve(long count) {}
  void shrink_to_fit() {}
  void resize(long count) { resize(count, T()); }
  void resize(long count, const T& item) { _changing(self, _resize(self, _count(count), item, _shape(item))); }
  void assign(long count, const T& item) { self = _new(count, item); }
  template<class U> void assign(U* first, U* last) { self = _new(first, last); }
  void assign(const vector& items) { self = items; }
  inline T* _replace(long from, long to, const vector& items) {
    _changing(self, _splice(self, from, to, items));
    return begin() + from;
  }
  T* insert(T* at, const T& item) { return _replace(at - begin(), at - begin(), _new(1, item)); }
  T* insert(T* at, long count, const T& item) { return _replace(at - begin(), at - begin(), _new(count, item)); }
  template<class U> T* insert(T* at, U* first, U* last) {
    return _replace(at - begin(), at - begin(), _new(first, last));
  }
  T* insert(T* at, const vector& items) { return _replace(at - begin(), at - begin(), items); }
  T* erase(T* at) { return _replace(at - begin(), at - begin() + 1, _new()); }
  T* erase(T* first, T* last) { return _replace(first - begin(), last - begin(), _new()); }
};
template<class T> using initializer_list = vector<T>;

template<class T> struct deque : vector<T> {
  void push_front(const T& item) { insert(begin(), item); }
  template<class A> void emplace_front(const A& a) { push_front(T(a)); }
  template<class A, class B> void emplace_front(const A& a, const B& b) { push_front(T(a, b)); }
  void pop_front() { _pop(0); }
};

template<class T> struct stack : _row<T> {
  static stack _new() { return _cast({}); }
  void push(const T& item) { _add(self, item); }
  template<class A> void emplace(const A& a) { _add(self, T(a)); }
  template<class A, class B> void emplace(const A& a, const B& b) { _add(self, T(a, b)); }
  template<class A, class B, class C> void emplace(const A& a, const B& b, const C& c) { _add(self, T(a, b, c)); }
  void pop() { _pop(_size() - 1); }
  T& top() { return back(); }
};

template<class T> struct queue : stack<T> {
  void pop() { _pop(0); }
};

template<class T = void> struct less {
  template<class A, class B> bool operator()(const A& a, const B& b) { return a < b; }
};
template<class T = void> struct greater {
  template<class A, class B> bool operator()(const A& a, const B& b) { return a > b; }
};

template<class T = void> struct plus {
  template<class A, class B> auto operator()(const A& a, const B& b) { return a + b; }
};
template<class T = void> struct multiplies {
  template<class A, class B> auto operator()(const A& a, const B& b) { return a * b; }
};

// It sifts as g++'s does, so that equal items come out in the same order.
template<class T, class C = vector<T>, class F = less<T>> struct priority_queue {
  vector<T> items;
  F order;
  priority_queue() {}
  priority_queue(F given) : order(given) {}
  priority_queue(T* first, T* last) : items(first, last) {
    for (int at = items._size() / 2 - 1; at >= 0; at--) _sink(at, items[at]);
  }
  size_t size() { return items.size(); }
  bool empty() { return items.empty(); }
  T top() { return items.front(); }
  void push(const T& item) { _add(items, item); _rise(items._size() - 1, 0, items.back()); }
  template<class A> void emplace(const A& a) { push(T(a)); }
  template<class A, class B> void emplace(const A& a, const B& b) { push(T(a, b)); }
  template<class A, class B, class D> void emplace(const A& a, const B& b, const D& d) { push(T(a, b, d)); }
  void pop() {
    _any last = _take(items, _within(items, items._size() - 1));
    if (!items.empty()) _sink(0, last);
  }
  void _rise(int hole, int top, _any item) {
    for (int above; hole > top && order(items[above = (hole - 1) / 2], (T) item); hole = above) {
      _cast(items)[hole] = items[above];
    }
    _cast(items)[hole] = item;
  }
  void _sink(int top, _any item) {
    int hole = top;
    for (int child = 2 * hole + 1; child < items._size(); hole = child, child = 2 * hole + 1) {
      if (child + 1 < items._size() && !order(items[child + 1], items[child])) child++;
      _cast(items)[hole] = items[child];
    }
    _rise(hole, top, item);
  }
};

// The first of its truths is the lowest bit.
template<int N> struct bitset : _list<bool> {
  static bitset _new() { return _array(N, false, nullptr); }
  static bitset _new(size_t number) {
    bitset bits;
    for (int i = 0; i < min(N, 64); i++) _cast(bits)[i] = bool(number >> i & 1);
    return bits;
  }
  size_t size() { return N; }
  bool test(long i) { return self[_within(self, i, "std::out_of_range")]; }
  void set(long i, bool bit = true) { self[_within(self, i, "std::out_of_range")] = bit; }
  void reset(long i) { set(i, false); }
  void flip(long i) { set(i, !test(i)); }
  void set() { _fill(self, N, true, nullptr); }
  void reset() { _fill(self, N, false, nullptr); }
  size_t count() { size_t ones = 0; for (bool bit : self) ones += bit; return ones; }
  bool any() { return self != _new(); }
  bool none() { return !any(); }
  bool all() { return count() == N; }
  string to_string() { string text; for (bool bit : self) text = (bit ? '1' : '0') + text; return text; }
  bitset operator|(const bitset& other) { return _bitwise(self, other, {false, true, true}); }
  bitset operator&(const bitset& other) { return _bitwise(self, other, {false, false, true}); }
  bitset operator^(const bitset& other) { return _bitwise(self, other, {false, true, false}); }
  bitset operator~() { return _bitwise(self, self, {true, true, false}); }
  bitset operator<<(size_t count) {
    bitset moved;
    if (count < N) _put(_pointer(moved, (int) count), _items(self, N - count));
    return moved;
  }
  bitset operator>>(size_t count) {
    bitset moved;
    if (count < N) _put(moved, _items(_pointer(self, (int) count), N - count));
    return moved;
  }
  void operator|=(const bitset& other) { _changing(self, _put(self, self | other)); }
  void operator&=(const bitset& other) { _changing(self, _put(self, self & other)); }
  void operator^=(const bitset& other) { _changing(self, _put(self, self ^ other)); }
  void operator<<=(size_t count) { _changing(self, _put(self, self << count)); }
  void operator>>=(size_t count) { _changing(self, _put(self, self >> count)); }
};
