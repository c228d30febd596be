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
  char& front() { return self[_within(self, 0)]; }
  char& back() { return self[_within(self, _size() - 1)]; }
  char* begin() { return &self[0]; }
  char* end() { return &self[_size()]; }
  char* cbegin() { return begin(); }
  char* cend() { return end(); }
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
  int compare(const string& other) {
    for (int i = 0; i < min(_size(), other._size()); i++) {
      if (self[i] != other[i]) return (unsigned char) self[i] - (unsigned char) other[i];
    }
    return _size() - other._size();
  }
  int compare(size_t from, size_t count, const string& other) { return substr(from, count).compare(other); }
  int compare(size_t from, size_t count, const string& other, size_t start, size_t length) {
    return compare(from, count, other.substr(start, length));
  }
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
  inline string& _giving_append(const string& part) { self += part; return self; }
  inline string& _giving_erase(size_t from, size_t count = npos) { erase(from, count); return self; }
  void push_back(char letter) { self += letter; }
  void pop_back() { self = _substring(self, 0, _within(self, _size() - 1)); }
  void resize(long count, char letter = 0) { self = (self + _new(count, letter)).substr(0, count); }
  void assign(const string& text) { self = text; }
  void assign(long count, char letter) { self = _new(count, letter); }
  void swap(string& other) { _swap(self, other); }
  void clear() { self = ""; }
  void reserve(long count) {}
};

template<class T> string to_string(T number) { return _java_text(+number); }
string to_string(double number) { return _format("%f", {number}); }
string to_string(float number) { return _format("%f", {number}); }
size_t strlen(const string& text) { return text.size(); }
int strcmp(const string& a, const string& b) { return _order(a, b); }
void strcpy(char* to, const string& text) { _put(to, _c_string(text)); }
