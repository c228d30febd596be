// What is done to values, and to ranges of them.

template<class T> inline void swap(T& a, T& b) { _swap(a, b); }
template<class T> T move(T& value) { return _own(value); }
// As in g++, what these are moved from is left empty.
template<class T> inline T _taken(T& items) { T taken; _swap(taken, items); return taken; }
string move(string& text) { return _taken(text); }
template<class T> inline vector<T> move(vector<T>& items) { vector<T> taken; _swap(taken, items); return taken; }
template<class T> auto move(deque<T>& items) { return _taken(items); }
template<class T> auto move(queue<T>& items) { return _taken(items); }
template<class T> auto move(set<T>& items) { return _taken(items); }
template<class T> auto move(unordered_set<T>& items) { return _taken(items); }
template<class K, class V> auto move(map<K, V>& items) { return _taken(items); }
template<class K, class V> auto move(unordered_map<K, V>& items) { return _taken(items); }
template<class T, class U> inline T exchange(T& place, U value) { T old = place; place = value; return old; }
_any ignore;

template<class T> T max(const T& a, const T& b) { if (a < b) return b; return a; }
template<class T> T min(const T& a, const T& b) { if (b < a) return b; return a; }
template<class T, class F> T max(const T& a, const T& b, F less) { if (less(a, b)) return b; return a; }
template<class T, class F> T min(const T& a, const T& b, F less) { if (less(b, a)) return b; return a; }
template<class T> T clamp(T x, T low, T high) { return min(max(x, low), high); }
template<class T> pair<T, T> minmax(T a, T b) { return b < a ? make_pair(b, a) : make_pair(a, b); }

template<class T> T* begin(T* items) { return items; }
template<class T> T* end(T* items) { return items + (int) _length(items); }
template<class T> size_t size(T* items) { return _length(items); }
template<class C> auto begin(C& items) { return items.begin(); }
template<class C> auto end(C& items) { return items.end(); }
template<class C> auto rbegin(C& items) { return items.rbegin(); }
template<class C> auto rend(C& items) { return items.rend(); }
template<class C> size_t size(C& items) { return items.size(); }
template<class C> long ssize(C& items) { return items.size(); }
template<class C> bool empty(C& items) { return items.empty(); }
template<class C> auto cbegin(C& items) { return begin(items); }
template<class C> auto cend(C& items) { return end(items); }
template<class T> T* next(T* at, long count = 1) { return at + count; }
template<class T> T* prev(T* at, long count = 1) { return at - count; }
template<class T> long distance(T* first, T* last) { return last - first; }
template<class T> void advance(T*& at, long count) { at += count; }

template<class T, class U> void fill(T* first, T* last, const U& item) { fill_n(first, last - first, item); }
template<class T, class U> void fill_n(T* first, long count, const U& item) {
  _fill(first, max(count, 0L), T(item), _shape(*first));
}
template<class T> void fill(T* first, T* last, const T& item) { fill_n(first, last - first, item); }
void fill(char* first, char* last, char item) { _changing(first, _put(first, _array(last - first, item, nullptr))); }

// A whole array that is copied over another hands on its cells.
template<class T> inline T* copy(T* first, T* last, T* to) {
  long count = last - first;
  if (_is_whole(first, count) && _is_whole(to, count)) _swap((vector<T>) _cast(to), _own((vector<T>) _cast(first)));
  else _changing(to, _put(to, _own((vector<T>) _cast(_items(first, count)))));
  return to + count;
}
template<class T, class U> inline U* copy(T* first, T* last, U* to) {
  for (; first != last; ++first) *to++ = *first;
  return to;
}
template<class T> T* copy_n(T* first, long count, T* to) { return copy(first, first + count, to); }
template<class T> void memcpy(T* to, T* from, size_t bytes) { copy(from, from + _whole(bytes, sizeof(*from)), to); }
long _whole(size_t bytes, size_t each) {
  if (bytes % each != 0) _unsupported("A `memcpy` that ends within an item or a row");
  return bytes / each;
}

template<class T> void reverse(T* first, T* last) {
  _changing(first, _put(first, _in_reverse(_items(first, last - first))));
}
template<class T> inline void rotate(T* first, T* middle, T* last) {
  reverse(first, middle);
  reverse(middle, last);
  reverse(first, last);
}
template<class T> inline bool next_permutation(T* first, T* last) {
  long rise = last - first - 2, above = rise + 1;
  while (rise >= 0 && !(first[rise] < first[rise + 1])) rise--;
  while (rise >= 0 && !(first[rise] < first[above])) above--;
  if (rise >= 0) swap(first[rise], first[above]);
  reverse(first + max(rise + 1, 0L), last);
  return rise >= 0;
}

template<class T, class U> inline void iota(T* first, T* last, U value) {
  for (; first != last; ++first) *first = value++;
}
template<class T> inline void replace(T* first, T* last, T old, T item) {
  for (; first != last; ++first) if (*first == old) *first = item;
}
template<class T, class U, class F> inline void transform(T* first, T* last, U* to, F change) {
  for (; first != last; ++first) *to++ = change(*first);
}
template<class T, class F> void for_each(T* first, T* last, F action) { for (; first != last; ++first) action(*first); }
template<class T, class U> inline T* remove(T* first, T* last, U item) {
  T* kept = first;
  for (; first != last; ++first) if (!(*first == item)) *kept++ = *first;
  return kept;
}
template<class T, class U> inline void partial_sum(T* first, T* last, U* to) {
  for (T sum = T(); first != last; ++first) *to++ = sum += *first;
}
template<class T> inline T* unique(T* first, T* last) {
  T* kept = first;
  for (T* at = first; at != last; ++at) if (at == first || !(*at == kept[-1])) *kept++ = *at;
  return kept;
}

template<class T, class U> U accumulate(T* first, T* last, U sum) {
  _any items = _items(first, last - first);
  for (int i = 0, count = _length(items); i < count; i++) sum = sum + (T) items[i];
  return sum;
}
template<class T, class U, class F> U accumulate(T* first, T* last, U sum, F add) {
  for (; first != last; ++first) sum = add(sum, *first);
  return sum;
}
template<class T> T reduce(T* first, T* last) { return accumulate(first, last, T()); }
template<class T, class U> U reduce(T* first, T* last, U sum) { return accumulate(first, last, sum); }

template<class T, class F = less<>> T* max_element(T* first, T* last, F less = F()) {
  T* best = first;
  for (; first != last; ++first) if (less(*best, *first)) best = first;
  return best;
}
template<class T, class F = less<>> T* min_element(T* first, T* last, F less = F()) {
  T* best = first;
  for (; first != last; ++first) if (less(*first, *best)) best = first;
  return best;
}
template<class T, class U, class F = less<>> T* lower_bound(T* first, T* last, const U& item, F less = F()) {
  long low = 0;
  for (long high = last - first; low < high;) {
    long middle = (low + high) / 2;
    if (less(*(first + middle), item)) low = middle + 1; else high = middle;
  }
  return first + low;
}
template<class T, class U, class F = less<>> T* upper_bound(T* first, T* last, const U& item, F less = F()) {
  long low = 0;
  for (long high = last - first; low < high;) {
    long middle = (low + high) / 2;
    if (less(item, *(first + middle))) high = middle; else low = middle + 1;
  }
  return first + low;
}
template<class T, class U> bool binary_search(T* first, T* last, const U& item) {
  first = lower_bound(first, last, item);
  return first != last && !(item < *first);
}

template<class T, class F> T* find_if(T* first, T* last, F test) {
  while (first != last && !test(*first)) ++first;
  return first;
}
template<class T, class F> long count_if(T* first, T* last, F test) {
  long count = 0;
  for (; first != last; ++first) if (test(*first)) count++;
  return count;
}
template<class T, class U> T* find(T* first, T* last, const U& item) {
  while (first != last && !(*first == item)) ++first;
  return first;
}
template<class T, class U> long count(T* first, T* last, const U& item) {
  long many = 0;
  for (; first != last; ++first) many += *first == item;
  return many;
}
template<class T, class F> bool any_of(T* first, T* last, F test) { return find_if(first, last, test) != last; }
template<class T, class F> bool none_of(T* first, T* last, F test) { return !any_of(first, last, test); }
template<class T, class F> bool all_of(T* first, T* last, F test) {
  while (first != last && test(*first)) ++first;
  return first == last;
}
template<class T, class U> bool equal(T* first, T* last, U* other) {
  while (first != last && *first == *other) ++first, ++other;
  return first == last;
}

using _any_less = less<>;
using _any_greater = greater<>;
struct ranges {
  using less = _any_less;
  using greater = _any_greater;
  template<class C> static auto max(C& items) { auto best = *max_element(items); return best; }
  template<class C> static auto min(C& items) { auto best = *min_element(items); return best; }
  template<class C> static auto max_element(C& items) { return std::max_element(begin(items), end(items)); }
  template<class C> static auto min_element(C& items) { return std::min_element(begin(items), end(items)); }
  template<class C> static void sort(C& items) { std::sort(begin(items), end(items)); }
  template<class C, class F> static void sort(C& items, F less) { std::sort(begin(items), end(items), less); }
  template<class C, class F, class G> static void sort(C& items, F less, G key) {
    sort(items, [&](const auto& a, const auto& b) { return less(key(a), key(b)); });
  }
  template<class C> static void reverse(C& items) { std::reverse(begin(items), end(items)); }
  template<class C, class U> static void fill(C& items, U item) { std::fill(begin(items), end(items), item); }
  template<class C, class U> static long count(C& items, U item) { return std::count(begin(items), end(items), item); }
  template<class C, class U> static auto find(C& items, U item) { return std::find(begin(items), end(items), item); }
  template<class C, class U> static auto lower_bound(C& items, U item) {
    return std::lower_bound(begin(items), end(items), item);
  }
  template<class C, class U> static auto upper_bound(C& items, U item) {
    return std::upper_bound(begin(items), end(items), item);
  }
};
