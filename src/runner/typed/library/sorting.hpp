// Sorting.

// Items that are equal keep their order.
template<class T, class F> _any _merged(T* model, _any from, F less) {
  int count = _length(from);
  _any to = _items(from, count);
  for (int size = 1; size < count; size *= 2) {
    for (int start = 0; start < count; start += 2 * size) {
      int i = start, middle = min(start + size, count), j = middle, stop = min(middle + size, count);
      for (int k = start; k < stop; k++) {
        to[k] = from[i < middle && (j == stop || !less((T) from[j], (T) from[i])) ? i++ : j++];
      }
    }
    _any done = to;
    to = from;
    from = done;
  }
  return from;
}
// g++'s `sort` first parts a range into runs of up to 16, which decides the order of equal items.
template<class T, class F> _any _parted(T* model, _any items, int first, int last, F less) {
  auto is_before = [&](int i, int j) -> bool { return less((T) items[i], (T) items[j]); };
  auto trade = [&](int i, int j) { _any item = items[i]; items[i] = items[j]; items[j] = item; };
  while (last - first > 16) {
    int a = first + 1, b = (first + last) / 2, c = last - 1, cut = first + 1;
    if (is_before(a, b)) trade(first, is_before(b, c) ? b : is_before(a, c) ? c : a);
    else trade(first, is_before(a, c) ? a : is_before(b, c) ? c : b);
    for (int end = last - 1; true; trade(cut++, end--)) {
      while (is_before(cut, first)) cut++;
      while (is_before(first, end)) end--;
      if (cut >= end) break;
    }
    _parted(model, items, cut, last, less);
    last = cut;
  }
  return items;
}
template<class T, class F> _any _in_order(T* first, int count, F less) {
  _any items = _parted(first, _items(first, count), 0, count, less);
  return _merged(first, items, less);
}
// The machine orders letters by their codes, and a `char` may be negative.
_any _in_order(char* first, int count) { return _in_order(first, count, less<>()); }
template<class T> _any _in_order(T* first, int count) {
  return _is_ordered(*first) ? _sorted(_items(first, count)) : _in_order(first, count, less<>());
}
template<class T, class F> void sort(T* first, T* last, F less) {
  _changing(first, _put(first, _in_order(first, last - first, less)));
}
template<class T> void sort(T* first, T* last) { _changing(first, _put(first, _in_order(first, last - first))); }
template<class T, class F = less<>> void stable_sort(T* first, T* last, F less = F()) {
  _changing(first, _put(first, _merged(first, _items(first, last - first), less)));
}
