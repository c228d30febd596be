// Maps and sets.

template<class T> char _direction(less<T> order) { return 's'; }
template<class T> char _direction(greater<T> order) { return 'r'; }
char _direction(less<> order) { return 's'; }
char _direction(greater<> order) { return 'r'; }
template<class F> char _direction(F order) { return _unsupported("A map or a set with a comparison of your own"); }

// `E` is what an iterator points to.
template<class K, class E, class Kind> struct _keyed : Kind {
  using iterator = E*;
  using const_iterator = E*;
  using reverse_iterator = E*;
  size_t size() { return _length(self); }
  bool empty() { return size() == 0; }
  void clear() { _changing(self, _clear(self)); }
  void reserve(long count) {}
  void max_load_factor(float most) {}
  void swap(_any other) { _swap(self, other); }
  bool contains(const K& key) { return _has(self, key); }
  size_t count(const K& key) { return _has(self, key); }
  E* end() { return _end(self); }
  E* begin() { return _advance(self.end(), 1, true); }
  E* cend() { return self.end(); }
  E* cbegin() { return begin(); }
  E* rend() { return _reversed(self.end()); }
  E* rbegin() { return _advance(rend(), 1, true); }
  E* find(const K& key) { return _entry(self, _key(self, key)); }
  E* lower_bound(const K& key) { return _entry(self, _nearest(self, _key(self, key), 1, true)); }
  E* upper_bound(const K& key) { return _entry(self, _nearest(self, _key(self, key), 1, false)); }
  size_t erase(const K& key) { return _changing(self, _remove(self, _key(self, key)), _key(self, key)) != nullptr; }
  inline E* erase(E* at) {
    _any key = _key_at(at);
    E* next = at + 1;
    _changing(self, _remove(self, key), key);
    return next;
  }
  inline E* erase(E* first, E* last) { while (first != last) first = erase(first); return last; }
  template<class U> inline void insert(U* first, U* last) { for (; first != last; ++first) self.insert(*first); }
  template<class C, class U> static C _filled(C made, U* first, U* last) { made.insert(first, last); return made; }
  template<class C> static C _filled(C made, E* items) { return _filled(made, items, items + (int) _length(items)); }
};

template<class K, class V> struct _entries : _keyed<K, pair<K, V>, _map<K, V>> {
  bool operator==(_any other) { return _is_ordered(V()) ? _is_equal(self, other) : _unsupported("This comparison"); }
  bool operator!=(_any other) { return !(self == other); }
  inline V& at(const K& key) {
    if (!_holds(self, _key(self, key))) _fail("std::out_of_range", "the key is not in the map");
    return self[key];
  }
  inline void emplace(const K& key, const V& value) { if (!_has(self, key)) self[key] = value; }
  void insert(const pair<K, V>& entry) { emplace(entry.first, entry.second); }
  inline pair<pair<K, V>*, bool> _giving_emplace(const K& key, const V& value) {
    bool is_new = !_has(self, key);
    if (is_new) self[key] = value;
    return make_pair(find(key), is_new);
  }
  auto _giving_insert(const pair<K, V>& entry) { return _giving_emplace(entry.first, entry.second); }
};

template<class T> struct _members : _keyed<T, T, _set<T>> {
  bool operator==(_any other) { return _is_equal(self, other); }
  bool operator!=(_any other) { return !(self == other); }
  void insert(const T& item) { _add(self, item); }
  inline pair<T*, bool> _giving_insert(const T& item) { bool is_new = _add(self, item); return {find(item), is_new}; }
  template<class A> void emplace(const A& a) { _add(self, T(a)); }
  template<class A, class B> void emplace(const A& a, const B& b) { _add(self, T(a, b)); }
};

template<class K, class V, class F = less<K>> struct map : _entries<K, V> {
  static map _new() { return _new_map(_direction(F()), false); }
  static map _new(pair<K, V>* first, pair<K, V>* last) { return _filled(_new(), first, last); }
  static map _listed(pair<K, V> entries[]) { return _filled(_new(), entries); }
};

template<class K, class V, class H = void> struct unordered_map : _entries<K, V> {
  static unordered_map _new(long count = 0) { return _new_map('u', false); }
  static unordered_map _listed(pair<K, V> entries[]) { return _filled(_new(), entries); }
};

template<class T, class F = less<T>> struct set : _members<T> {
  static set _new() { return _new_map(_direction(F()), true); }
  template<class U> static set _new(U* first, U* last) { return _filled(_new(), first, last); }
  static set _listed(T items[]) { return _filled(_new(), items); }
};

template<class T, class H = void> struct unordered_set : _members<T> {
  static unordered_set _new(long count = 0) { return _new_map('u', true); }
  template<class U> static unordered_set _new(U* first, U* last) { return _filled(_new(), first, last); }
  static unordered_set _listed(T items[]) { return _filled(_new(), items); }
};

// Each key is an item, and a number that tells it from the equal ones before it.
template<class T> struct multiset : _keyed<T, T, _set<T>> {
  static multiset _new() { return _new_map('s', false); }
  static multiset _new(T* first, T* last) { return _filled(_new(), first, last); }
  static multiset _listed(T items[]) { return _filled(_new(), items); }
  _any _near(const T& item, int turn, int way) { return _nearest(self, make_pair(_key(self, item), turn), way, true); }
  T* end() { return _entry(self, nullptr, true); }
  T* lower_bound(const T& item) { return _entry(self, _near(item, 0, 1), true); }
  T* upper_bound(const T& item) { return _entry(self, _near(item, INT_MAX, 1), true); }
  T* find(const T& item) { return contains(item) ? lower_bound(item) : end(); }
  size_t count(const T& item) { return upper_bound(item) - lower_bound(item); }
  bool contains(const T& item) { return lower_bound(item) != upper_bound(item); }
  size_t erase(const T& item) { size_t many = count(item); erase(lower_bound(item), upper_bound(item)); return many; }
  inline void insert(const T& item) {
    _any before = _near(item, INT_MAX, -1);
    int turn = before == nullptr ? 0 : (int) before[1] + 1;
    _changing(self, _put(_pointer(self, make_pair(_key(self, item), turn)), {item}));
  }
};
