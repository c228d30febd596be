
template<class T> inline void swap(T& a, T& b) { _swap(a, b); }
template<class T> T move(T& value) { return _own(value); }
template<class T> inline vector<T> move(vector<T>& items) { vector<T> taken; _swap(taken, items); return taken; }
template<class K, class V> inline map<K, V> move(map<K, V>& items) { map<K, V> taken; _swap(taken, items); return taken; }
template<class K, class V> inline unordered_map<K, V> move(unordered_map<K, V>& items) {
  unordered_map<K, V> taken;
  _swap(taken, items);
  return taken;
}

template<class T> T max(const T& a, const T& b) { if (a < b) return b; return a; }
template<class T> T min(const T& a, const T& b) { if (b < a) return b; return a; }
template<class T, class F> T max(const T& a, const T& b, F less) { if (less(a, b)) return b; return a; }
template<class T, class F> T min(const T& a, const T& b, F less) { if (less(b, a)) return b; return a; }
template<class T> T clamp(T x, T low, T high) { return min(max(x, low), high); }

template<class T> T* begin(T* items) { return items; }
template<class T> T* end(T* items) { return items + (int) _length(items); }
template<class T> size_t size(T* items) { return _length(items); }
template<class C> auto begin(C& items) { return items.begin(); }
template<class C> auto end(C& items) { return items.end(); }
template<class C> auto rbegin(C& items) { return items.rbegin(); }
template<class C> auto rend(C& items) { return items.rend(); }
template<class C> size_t size(C& items) { return items.size(); }
template<class C> long ssize(C& items) { return items.size(); }
template<class T> T* next(T* at, long count = 1) { return at + count; }
template<class T> T* prev(T* at, long count = 1) { return at - count; }
template<class T> long distance(T* first, T* last) { return last - first; }

template<class T, class U> void fill(T* first, T* last, const U& item) { fill_n(first, last - first, item); }
template<class T, class U> void fill_n(T* first, long count, const U& item) { _fill(first, count, T(item), _shape(*first)); }
template<class T> void fill(T* first, T* last, const T& item) { fill_n(first, last - first, item); }

// A whole array that is copied over another hands on its cells.
template<class T> inline T* copy(T* first, T* last, T* to) {
  long count = last - first;
  if (_is_whole(first, count) && _is_whole(to, count)) _swap((vector<T>) _cast(to), _own((vector<T>) _cast(first)));
  else _changing(to, _put(to, _own((vector<T>) _cast(_items(first, count)))));
  return to + count;
}
template<class T> void memcpy(T* to, T* from, size_t bytes) { copy(from, from + bytes / sizeof(*from), to); }

template<class T> void reverse(T* first, T* last) { _changing(first, _put(first, _in_reverse(_items(first, last - first)))); }

// Items that are equal keep their order, as they do in g++'s for up to 16 items.
template<class T, class F> _any _merged(T* first, int count, F less) {
  _any from = _items(first, count), to = _items(first, count);
  for (int size = 1; size < count; size *= 2) {
    for (int start = 0; start < count; start += 2 * size) {
      int i = start, middle = min(start + size, count), j = middle, stop = min(middle + size, count);
      for (int k = start; k < stop; k++) to[k] = from[i < middle && (j == stop || !less((T) from[j], (T) from[i])) ? i++ : j++];
    }
    _any done = to;
    to = from;
    from = done;
  }
  return from;
}
template<class T, class F> void sort(T* first, T* last, F less) { _changing(first, _put(first, _merged(first, last - first, less))); }
template<class T> void sort(T* first, T* last) {
  _changing(first, _put(first, _is_ordered(*first) ? _sorted(_items(first, last - first)) : _merged(first, last - first, less<>())));
}
template<class T> void stable_sort(T* first, T* last) { sort(first, last); }
template<class T, class F> void stable_sort(T* first, T* last, F less) { sort(first, last, less); }

template<class T, class U> inline void iota(T* first, T* last, U value) { for (; first != last; ++first) *first = value++; }
template<class T> inline void replace(T* first, T* last, T old, T item) { for (; first != last; ++first) if (*first == old) *first = item; }
template<class T, class U, class F> inline void transform(T* first, T* last, U* to, F change) { for (; first != last; ++first) *to++ = change(*first); }
template<class T, class U> inline void partial_sum(T* first, T* last, U* to) {
  for (T sum = T(); first != last; ++first) *to++ = sum += *first;
}
template<class T> inline T* unique(T* first, T* last) {
  T* kept = first;
  for (T* at = first; at != last; ++at) if (at == first || !(*at == kept[-1])) *kept++ = *at;
  return kept;
}

template<class T, class U> U accumulate(T* first, T* last, U sum) {
  for (int i = 0, count = last - first; i < count; i++) sum = sum + first[i];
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
  for (long high = last - first; low < high;) if (less(first[(low + high) / 2], item)) low = (low + high) / 2 + 1; else high = (low + high) / 2;
  return first + low;
}
template<class T, class U, class F = less<>> T* upper_bound(T* first, T* last, const U& item, F less = F()) {
  long low = 0;
  for (long high = last - first; low < high;) if (less(item, first[(low + high) / 2])) high = (low + high) / 2; else low = (low + high) / 2 + 1;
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
template<class T, class U> T* find(T* first, T* last, const U& item) { return find_if(first, last, [&](const T& it) { return it == item; }); }
template<class T, class U> long count(T* first, T* last, const U& item) { return count_if(first, last, [&](const T& it) { return it == item; }); }
template<class T, class F> bool any_of(T* first, T* last, F test) { return find_if(first, last, test) != last; }
template<class T, class F> bool all_of(T* first, T* last, F test) { return !any_of(first, last, [&](T& it) { return !test(it); }); }

struct ranges {
  template<class C> static auto max(C& items) { auto best = *std::max_element(begin(items), end(items)); return best; }
  template<class C> static auto min(C& items) { auto best = *std::min_element(begin(items), end(items)); return best; }
  template<class C> static auto max_element(C& items) { return std::max_element(begin(items), end(items)); }
  template<class C> static auto min_element(C& items) { return std::min_element(begin(items), end(items)); }
  template<class C> static void sort(C& items) { std::sort(begin(items), end(items)); }
  template<class C, class F> static void sort(C& items, F less) { std::sort(begin(items), end(items), less); }
  template<class C> static void reverse(C& items) { std::reverse(begin(items), end(items)); }
  template<class C, class U> static void fill(C& items, const U& item) { std::fill(begin(items), end(items), item); }
  template<class C, class U> static auto lower_bound(C& items, const U& item) { return std::lower_bound(begin(items), end(items), item); }
  template<class C, class U> static auto upper_bound(C& items, const U& item) { return std::upper_bound(begin(items), end(items), item); }
};
