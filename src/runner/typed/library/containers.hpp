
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
  T& front() { return self[0]; }
  T& back() { return self[_size() - 1]; }
  void swap(_any other) { _swap(self, other); }
  void _pop(int at) { _changing(self, _take(self, at)); }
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
  inline T* _replace(long from, long to, const vector& items) {
    _changing(self, _splice(self, from, to, items));
    return begin() + from;
  }
  T* insert(T* at, const T& item) { return _replace(at - begin(), at - begin(), _new(1, item)); }
  T* insert(T* at, long count, const T& item) { return _replace(at - begin(), at - begin(), _new(count, item)); }
  template<class U> T* insert(T* at, U* first, U* last) { return _replace(at - begin(), at - begin(), _new(first, last)); }
  T* erase(T* at) { return _replace(at - begin(), at - begin() + 1, _new()); }
  T* erase(T* first, T* last) { return _replace(first - begin(), last - begin(), _new()); }
};
template<class T> using initializer_list = vector<T>;

template<class T> struct deque : vector<T> {
  void push_front(const T& item) { insert(begin(), item); }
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

// It sifts as g++'s does, so that equal items come out in the same order.
template<class T, class C = vector<T>, class F = less<T>> struct priority_queue {
  vector<T> items;
  F order;
  priority_queue() {}
  priority_queue(F given) : order(given) {}
  priority_queue(T* first, T* last) { for (; first != last; ++first) push(*first); }
  size_t size() { return items.size(); }
  bool empty() { return items.empty(); }
  T top() { return items[0]; }
  void push(const T& item) { _add(items, item); _rise(items._size() - 1, items.back()); }
  template<class A> void emplace(const A& a) { push(T(a)); }
  template<class A, class B> void emplace(const A& a, const B& b) { push(T(a, b)); }
  template<class A, class B, class D> void emplace(const A& a, const B& b, const D& d) { push(T(a, b, d)); }
  void _rise(int hole, _any item) {
    for (; hole > 0 && order(items[(hole - 1) / 2], (T) item); hole = (hole - 1) / 2) _cast(items)[hole] = items[(hole - 1) / 2];
    _cast(items)[hole] = item;
  }
  void pop() {
    _any last = _take(items, items._size() - 1);
    int hole = 0;
    for (int child = 1; child < items._size(); hole = child, child = 2 * hole + 1) {
      if (child + 1 < items._size() && !order(items[child + 1], items[child])) child++;
      _cast(items)[hole] = items[child];
    }
    if (!items.empty()) _rise(hole, last);
  }
};

// What maps and sets share, as functions of the container. `E` is what an iterator points to.
template<class K, class V> struct _entries : _map<K, V> {
  using iterator = pair<K, V>*;
  using const_iterator = iterator;
  size_t size() { return _length(self); }
  bool empty() { return size() == 0; }
  void clear() { _changing(self, _clear(self)); }
  void reserve(long count) {}
  void swap(_any other) { _swap(self, other); }
  bool contains(const K& key) { return _has(self, key); }
  size_t count(const K& key) { return _has(self, key); }
  inline V& at(const K& key) {
    if (!_holds(self, _key(self, key))) _fail("std::out_of_range", "the key is not in the map");
    return self[key];
  }
  iterator end() { return _end(self); }
  iterator begin() { return end() + 1; }
  iterator rend() { return _reversed(end()); }
  iterator rbegin() { return rend() + 1; }
  iterator find(const K& key) { return _entry(self, _key(self, key)); }
  iterator lower_bound(const K& key) { return _entry(self, _nearest(self, _key(self, key), 1, true)); }
  iterator upper_bound(const K& key) { return _entry(self, _nearest(self, _key(self, key), 1, false)); }
  inline void emplace(const K& key, const V& value) { if (!_has(self, key)) self[key] = value; }
  void insert(const pair<K, V>& entry) { emplace(entry.first, entry.second); }
  size_t erase(const K& key) { return _changing(self, _remove(self, _key(self, key)), _key(self, key)) != nullptr; }
  inline iterator erase(iterator at) { iterator next = at + 1; erase(at->first); return next; }
  template<class M> static M _filled(M made, pair<K, V> entries[]) {
    for (int i = 0; i < (int) _length(entries); i++) made.insert(entries[i]);
    return made;
  }
};

template<class K, class V> struct map : _entries<K, V> {
  static map _new() { return _new_map('s', false); }
  static map _listed(pair<K, V> entries[]) { return _filled(_new(), entries); }
};

template<class K, class V, class H = void> struct unordered_map : _entries<K, V> {
  static unordered_map _new(long count = 0) { return _new_map('u', false); }
  static unordered_map _listed(pair<K, V> entries[]) { return _filled(_new(), entries); }
};

template<class T> struct _members : _set<T> {
  using iterator = T*;
  using const_iterator = T*;
  size_t size() { return _length(self); }
  bool empty() { return size() == 0; }
  void clear() { _changing(self, _clear(self)); }
  void reserve(long count) {}
  void swap(_any other) { _swap(self, other); }
  bool contains(const T& item) { return _has(self, item); }
  size_t count(const T& item) { return _has(self, item); }
  T* end() { return _end(self); }
  T* begin() { return end() + 1; }
  T* rend() { return _reversed(end()); }
  T* rbegin() { return rend() + 1; }
  T* find(const T& item) { return _entry(self, _key(self, item)); }
  T* lower_bound(const T& item) { return _entry(self, _nearest(self, _key(self, item), 1, true)); }
  T* upper_bound(const T& item) { return _entry(self, _nearest(self, _key(self, item), 1, false)); }
  pair<T*, bool> insert(const T& item) { return make_pair((T*) nullptr, _add(self, item)); }
  template<class A> void emplace(const A& a) { _add(self, T(a)); }
  template<class A, class B> void emplace(const A& a, const B& b) { _add(self, T(a, b)); }
  template<class U> inline void insert(U* first, U* last) { for (; first != last; ++first) _add(self, *first); }
  size_t erase(const T& item) { return _changing(self, _remove(self, _key(self, item)), _key(self, item)) != nullptr; }
  inline T* erase(T* at) { T* next = at + 1; erase(*at); return next; }
  template<class S, class U> static S _filled(S made, U* first, U* last) { made.insert(first, last); return made; }
};

template<class T> struct set : _members<T> {
  static set _new() { return _new_map('s', true); }
  static set _new(T* first, T* last) { return _filled(_new(), first, last); }
  static set _listed(T items[]) { return _new(items, items + (int) _length(items)); }
};

template<class T, class H = void> struct unordered_set : _members<T> {
  static unordered_set _new(long count = 0) { return _new_map('u', true); }
  static unordered_set _new(T* first, T* last) { return _filled(_new(), first, last); }
  static unordered_set _listed(T items[]) { return _new(items, items + (int) _length(items)); }
};

// A string never changes. A method that seems to change one assigns another to `self`.
struct string : _text {
  using iterator = char*;
  using size_type = size_t;
  static const size_t npos = -1;
  static string _new(const string& text) { return text; }
  static string _new(long count, char letter) { return _joined(_array(_count(count), letter, nullptr)); }
  static string _new(char* first, char* last) { return _joined(_items(first, last - first)); }
  static string _new(const string& text, long from, size_t count = npos) { return text.substr(from, count); }
  static string _listed(char letters[]) { return _joined(letters); }
  size_t size() { return _length(self); }
  size_t length() { return _length(self); }
  int _size() { return _length(self); }
  bool empty() { return _size() == 0; }
  char& at(long i) { return self[_within(self, i, "std::out_of_range")]; }
  char& front() { return self[0]; }
  char& back() { return self[_size() - 1]; }
  char* begin() { return &self[0]; }
  char* end() { return &self[_size()]; }
  char* rbegin() { return _reversed(end()); }
  char* rend() { return _reversed(begin()); }
  string c_str() { return self; }
  long _stop(size_t from, size_t count) {
    if (from > size()) _fail("std::out_of_range", "{} starts past the end of the string");
    return from + min(count, size() - from);
  }
  string substr(size_t from = 0, size_t count = npos) {
    long stop = _stop(from, count);
    return _substring(self, from, stop);
  }
  size_t find(const string& part, size_t from = 0) { return (long) _find(self, part, from, false); }
  size_t find(char letter, size_t from = 0) { return (long) _find(self, letter, from, false); }
  size_t rfind(const string& part, size_t from = npos) { return (long) _find(self, part, from, true); }
  size_t rfind(char letter, size_t from = npos) { return (long) _find(self, letter, from, true); }
  size_t _seek(const string& letters, bool is_among, long at, int step) {
    for (; 0 <= at && at < _size(); at += step) if ((letters.find(self[at]) != npos) == is_among) return at;
    return npos;
  }
  template<class T> size_t find_first_of(T letters, long from = 0) { return _seek(_text(letters), true, from, 1); }
  template<class T> size_t find_first_not_of(T letters, long from = 0) { return _seek(_text(letters), false, from, 1); }
  template<class T> size_t find_last_of(T letters) { return _seek(_text(letters), true, _size() - 1, -1); }
  template<class T> size_t find_last_not_of(T letters) { return _seek(_text(letters), false, _size() - 1, -1); }
  bool starts_with(const string& part) { return substr(0, part.size()) == part; }
  bool ends_with(const string& part) { return size() >= part.size() && substr(size() - part.size()) == part; }
  int compare(const string& other) { return _order(self, other); }
  int compare(size_t from, size_t count, const string& other) { return _order(substr(from, count), other); }
  string _with(size_t from, size_t count, const string& part) {
    long stop = _stop(from, count);
    return substr(0, from) + part + substr(stop);
  }
  void replace(size_t from, size_t count, const string& part) { self = _with(from, count, part); }
  void erase(size_t from = 0, size_t count = npos) { replace(from, count, ""); }
  void erase(char* at) { replace(at - begin(), 1, ""); }
  void erase(char* first, char* last) { replace(first - begin(), last - first, ""); }
  void insert(size_t at, const string& part) { replace(at, 0, part); }
  void insert(size_t at, long count, char letter) { replace(at, 0, _new(count, letter)); }
  void insert(char* at, char letter) { replace(at - begin(), 0, _text(letter)); }
  void append(const string& part) { self += part; }
  void append(long count, char letter) { self += _new(count, letter); }
  void push_back(char letter) { self += letter; }
  void pop_back() { self = _substring(self, 0, _size() - 1); }
  void resize(long count, char letter = 0) { self = (self + _new(count, letter)).substr(0, count); }
  void clear() { self = ""; }
  void reserve(long count) {}
};

template<class T> string to_string(T number) { return _java_text(+number); }
string to_string(double number) { return _format("%f", {number}); }
string to_string(float number) { return _format("%f", {number}); }
size_t strlen(const string& text) { return text.size(); }
int strcmp(const string& a, const string& b) { return a.compare(b); }
void strcpy(char* to, const string& text) { _put(to, _c_string(text)); }

// As LeetCode has them.
struct TreeNode {
  int val;
  TreeNode *left, *right;
  TreeNode(int x = 0, TreeNode* l = nullptr, TreeNode* r = nullptr) : val(x), left(l), right(r) {}
};
struct ListNode {
  int val;
  ListNode* next;
  ListNode(int x = 0, ListNode* n = nullptr) : val(x), next(n) {}
};

template<class N> N* _tree(N* model, _any values) {
  vector<N*> nodes;
  for (int i = 0; i < (int) _length(values); i++) {
    N* node = nullptr;
    if (values[i] != nullptr) nodes.push_back(node = new N((int) _given(values[i], -32)));
    if (i % 2 == 1) nodes.at((i - 1) / 2)->left = node;
    else if (i > 0) nodes.at((i - 1) / 2)->right = node;
  }
  return nodes.empty() ? model : nodes[0];
}

template<class N> N* _chain(N* rest, _any values) {
  for (int i = (int) _length(values) - 1; i >= 0; i--) {
    N* node = new N((int) _given(values[i], -32));
    node->next = rest;
    rest = node;
  }
  return rest;
}
