// Reading and printing.

struct manipulator { char kind; int value; };
const manipulator endl = {'n'}, flush = {'-'}, ws = {' '};
const manipulator fixed = {'F', 'f'}, scientific = {'F', 'e'}, defaultfloat = {'F', 'g'};
const manipulator boolalpha = {'b', 1}, noboolalpha = {'b', 0}, left = {'l', 1}, right = {'l', 0};
manipulator setprecision(int digits) { return {'p', digits}; }
manipulator setw(int width) { return {'w', width}; }
manipulator setfill(char letter) { return {'f', letter}; }

// Its kind is `i` for standard input and then `r`, `o` for output, `e` for errors, `s` for a string, and
// `g` for a string that was given.
struct iostream {
  char kind = 's';
  string text;
  int at = 0, digits = 6, room = 0;
  char form = 'g', filling = ' ';
  bool has_failed = false, has_ended = false, has_words = false, is_left = false;
  static const int failbit = 4;
  static const manipulator fixed = {'F', 'f'};

  iostream() {}
  iostream(const string& given) { str(given); }
  iostream(char which, int unused) : kind(which) {}
  static bool sync_with_stdio(bool is_wanted = true) { return true; }
  iostream* tie(_any other) { return &self; }
  void exceptions(int which) {}
  void flush() {}
  string str() { return text; }
  void str(const string& given) { text = given; at = 0; kind = given.empty() ? 's' : 'g'; }
  void clear() { has_failed = has_ended = false; }
  bool eof() { return has_ended; }
  bool fail() { return has_failed; }
  bool good() { return !has_failed && !has_ended; }
  operator bool() { return !has_failed; }

  void put(char letter) { if (kind == 'o') _write(letter, nullptr); else if (kind == 's' && good()) text += letter; }
  void precision(int given) { digits = given; }
  void setf(const manipulator& flag) { self << flag; }
  iostream& _say(string shown, _any value) {
    if (room > 0) {
      string gap(max(room - shown._size(), 0), filling);
      shown = is_left ? shown + gap : gap + shown;
      room = 0;
    }
    if (kind == 'o') _write(shown, value);
    else if (kind == 'g') _unsupported("Writing over the text of a `stringstream`");
    else if (kind == 's' && good()) text += shown;
    return self;
  }
  static string _shown(long number) { return _java_text(number); }
  iostream& operator<<(const string& shown) { _say(shown, shown); return self; }
  iostream& operator<<(char* shown) { _say(shown, nullptr); return self; }
  iostream& operator<<(char letter) { _say(_text(letter), letter); return self; }
  iostream& operator<<(unsigned char letter) { _say(_text((char) letter), letter); return self; }
  iostream& operator<<(signed char letter) { _say(_text((char) letter), letter); return self; }
  iostream& operator<<(bool flag) { _say(has_words ? (string) _java_text(flag) : _shown(flag), flag); return self; }
  iostream& operator<<(int number) { _say(_shown(number), number); return self; }
  iostream& operator<<(long number) { _say(_shown(number), number); return self; }
  iostream& operator<<(unsigned number) { _say(_shown(number), number); return self; }
  iostream& operator<<(size_t number) { _say(_java_text(number), number); return self; }
  iostream& operator<<(double number) { _say(_format(string("%.*") + form, {digits, number}), number); return self; }
  template<class T> iostream& operator<<(T* address) { _unsupported("Printing an address"); return self; }
  template<int N> iostream& operator<<(const bitset<N>& bits) { return self << bits.to_string(); }
  iostream& operator<<(const manipulator& it) {
    if (it.kind == 'n') put('\n');
    if (it.kind == 'F') form = it.value;
    if (it.kind == 'p') digits = it.value;
    if (it.kind == 'w') room = it.value;
    if (it.kind == 'f') filling = it.value;
    if (it.kind == 'b') has_words = it.value;
    if (it.kind == 'l') is_left = it.value;
    return self;
  }

  // Passes what comes next if it has this form, and gives it.
  string _pass(char form) {
    if (kind == 'i') { text = _read_input(); kind = 'r'; }
    int start = at;
    at = _match(text, at, form);
    if (at == text._size()) has_ended = true;
    return _substring(text, start, at);
  }
  bool _is_ready(bool skips = true) {
    if (!good()) return !(has_failed = true);
    _pass(skips ? ' ' : '0');
    if (at == text._size()) { _pass('w'); has_failed = true; }
    return !has_failed;
  }
  char _next(char model) { char letter = text[at]; at++; return letter; }
  string _next(const string& model) { return _pass('w'); }
  double _next(double model) {
    _any number = _parse_float(_pass('f'));
    has_failed = number == nullptr;
    return has_failed ? 0 : (double) number;
  }
  float _next(float model) { return _next(0.0); }
  bool _next(bool model) {
    int number = _next(0);
    has_failed |= number != 0 && number != 1;
    return number;
  }
  template<class T> T _next(T model) {
    _any parsed = _parse_whole(_pass('i'), 10);
    has_failed = true;
    if (parsed == nullptr) return 0;
    if ((int) _order(parsed, _most(model)) > 0) return _most(model);
    if (_least(model) < 0 && (int) _order(parsed, _least(model)) < 0) return _least(model);
    has_failed = false;
    return (T) (__int128) parsed;
  }
  template<class T> inline iostream& operator>>(T& target) { if (_is_ready()) target = _next(T()); return self; }
  iostream& operator>>(char* target) { if (_is_ready()) strcpy(target, _pass('w')); return self; }
  iostream& operator>>(const manipulator& it) { _pass(' '); return self; }
  int peek() { _pass('0'); return !has_failed && at < text._size() ? (unsigned char) text[at] : EOF; }
  int get() { return _is_ready(false) ? (unsigned char) _next('c') : EOF; }
  inline iostream& get(char& letter) { if (_is_ready(false)) letter = _next('c'); return self; }
  void ignore(long count = 1, int last = EOF) { while (count-- > 0 && peek() != EOF && get() != last) {} }
  string _until(char last) {
    long start = at, stop = _find(text, last, at, false);
    has_ended = stop < 0;
    at = has_ended ? text._size() : stop + 1;
    return _substring(text, start, has_ended ? at : stop);
  }
};
using ios = iostream;
using ios_base = iostream;
using istream = iostream;
using ostream = iostream;
using stringstream = iostream;
using istringstream = iostream;
using ostringstream = iostream;
using streamsize = long;
iostream cin('i', 0), cout('o', 0), cerr('e', 0), clog('e', 0);

inline iostream& getline(iostream& in, string& line, char last = '\n') {
  if (in.good()) line = in._is_ready(false) ? in._until(last) : "";
  else in.has_failed = true;
  return in;
}
int getchar() { int letter = cin.get(); cin.clear(); return letter; }
inline int putchar(char letter) { cout.put(letter); return letter; }
inline int puts(const string& text) { _write(text + "\n", text); return text.size() + 1; }
int printf(const string& format, _any... values) {
  string shown = _format(format, values);
  _write(shown, _length(values) == _cast(1) ? values[0] : nullptr);
  return shown.size();
}
template<class T> void _print_answer(const T& value) {
  string shown = _printed(value);
  _write(shown + "\n", value);
}

template<class T> T _parsed(const string& text, T number) {
  iostream in(text);
  if (in >> number) return number;
  _fail(number == 0 ? "std::invalid_argument" : "std::out_of_range", "{} is given no number that fits");
  return number;
}
int stoi(const string& text) { return _parsed(text, 0); }
long stol(const string& text) { return _parsed(text, 0L); }
long stoll(const string& text) { return _parsed(text, 0L); }
size_t stoull(const string& text) { return _parsed(text, 0UL); }
double stod(const string& text) { return _parsed(text, 0.0); }
long atoll(const string& text) { iostream in(text); long number = 0; in >> number; return number; }
int atoi(const string& text) { return atoll(text); }
