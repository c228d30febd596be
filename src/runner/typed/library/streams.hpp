
struct _manipulator { char kind; int value; };
const _manipulator endl = {'n'}, flush = {'-'}, ws = {' '}, fixed = {'F', 'f'}, scientific = {'F', 'e'}, defaultfloat = {'F', 'g'};
const _manipulator boolalpha = {'b', 1}, noboolalpha = {'b', 0}, left = {'l', 1}, right = {'l', 0};
_manipulator setprecision(int digits) { return {'p', digits}; }
_manipulator setw(int width) { return {'w', width}; }
_manipulator setfill(char letter) { return {'f', letter}; }

// Standard input, standard output, the errors, or a string.
struct _stream {
  char kind = 's';
  string text;
  int at = 0, digits = 6, room = 0;
  char form = 'g', filling = ' ';
  bool has_failed = false, has_ended = false, has_words = false, is_left = false;
  static const int failbit = 4;
  static const _manipulator fixed = {'F', 'f'};

  _stream() {}
  _stream(const string& given) : text(given) {}
  _stream(char which, int unused) : kind(which) {}
  static bool sync_with_stdio(bool is_wanted) { return true; }
  _stream* tie(_any other) { return &self; }
  void exceptions(int which) {}
  void flush() {}
  string str() { return text; }
  void str(const string& given) { text = given; at = 0; }
  void clear() { has_failed = has_ended = false; }
  bool eof() { return has_ended; }
  bool fail() { return has_failed; }
  bool good() { return !has_failed && !has_ended; }
  operator bool() { return !has_failed; }

  void precision(int given) { digits = given; }
  void setf(const _manipulator& flag) { self << flag; }
  _stream& _say(string shown, _any value) {
    if (shown._size() < room) shown = is_left ? shown + string(room - shown._size(), filling) : string(room - shown._size(), filling) + shown;
    if (room > 0) room = 0;
    if (kind == 'o') _write(shown, value);
    else if (kind == 's') text += shown;
    return self;
  }
  static string _shown(long number) { return _java_text(number); }
  _stream& operator<<(const string& shown) { _say(shown, shown); return self; }
  _stream& operator<<(char* shown) { _say(shown, nullptr); return self; }
  _stream& operator<<(char letter) { _say(_text(letter), letter); return self; }
  _stream& operator<<(unsigned char letter) { _say(_text((char) letter), letter); return self; }
  _stream& operator<<(signed char letter) { _say(_text((char) letter), letter); return self; }
  _stream& operator<<(bool flag) { _say(has_words ? (string) _java_text(flag) : _shown(flag), flag); return self; }
  _stream& operator<<(int number) { _say(_shown(number), number); return self; }
  _stream& operator<<(long number) { _say(_shown(number), number); return self; }
  _stream& operator<<(unsigned number) { _say(_shown(number), number); return self; }
  _stream& operator<<(size_t number) { _say(_java_text(number), number); return self; }
  _stream& operator<<(double number) { _say(_format(string("%.*") + form, {digits, number}), number); return self; }
  _stream& operator<<(const _manipulator& it) {
    if (it.kind == 'n') { int kept = room; if (kept > 0) room = 0; _say("\n", nullptr); if (kept > 0) room = kept; }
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
  bool _next(bool model) { return _next(0); }
  template<class T> T _next(T model) {
    _any parsed = _parse_whole(_pass('i'), 10);
    __int128 number = parsed == nullptr ? 0 : (__int128) parsed;
    has_failed = parsed == nullptr || number > _most(model) || number < _least(model) && _least(model) < 0;
    return has_failed && number != 0 ? (number > 0 ? _most(model) : _least(model)) : (T) number;
  }
  template<class T> inline _stream& operator>>(T& target) { if (_is_ready()) target = _next(T()); return self; }
  _stream& operator>>(char* target) { if (_is_ready()) strcpy(target, _pass('w')); return self; }
  _stream& operator>>(const _manipulator& it) { _pass(' '); return self; }
  int peek() { _pass('0'); return at < text._size() ? text[at] : EOF; }
  int get() { return _is_ready(false) ? _next('c') : EOF; }
  void ignore(long count = 1, int last = EOF) { while (count-- > 0 && peek() != EOF && get() != last) {} }
  string _until(char last) {
    long start = at, stop = _find(text, last, at, false);
    has_ended = stop < 0;
    at = has_ended ? text._size() : stop + 1;
    return _substring(text, start, has_ended ? at : stop);
  }
};
using ios = _stream;
using ios_base = _stream;
using istream = _stream;
using ostream = _stream;
using stringstream = _stream;
using istringstream = _stream;
using ostringstream = _stream;
using streamsize = long;
_stream cin('i', 0), cout('o', 0), cerr('e', 0), clog('e', 0);

inline _stream& getline(_stream& in, string& line, char last = '\n') {
  line = in._is_ready(false) ? in._until(last) : "";
  return in;
}
int getchar() { return cin.get(); }
void putchar(char letter) { cout << letter; }
void puts(const string& text) { cout << text << '\n'; }
void printf(const string& format, _any... values) {
  string shown = _format(format, values);
  _write(shown, _length(values) == _cast(1) ? values[0] : nullptr);
}
template<class T> void _print_answer(const T& value) {
  string shown = _printed(value);
  _write(shown + "\n", value);
}

template<class T> T _parsed(const string& text, T number) {
  _stream in(text);
  if (!(in >> number)) _fail(number == 0 ? "std::invalid_argument" : "std::out_of_range", "{} is given no number that fits");
  return number;
}
int stoi(const string& text) { return _parsed(text, 0); }
long stol(const string& text) { return _parsed(text, 0L); }
long stoll(const string& text) { return _parsed(text, 0L); }
double stod(const string& text) { return _parsed(text, 0.0); }
int atoi(const string& text) { _stream in(text); int number = 0; in >> number; return number; }

// The checker splits a `scanf` into one `_scan` for each `%`.
int _scan_begin() { cin.clear(); return 0; }
bool _scan_text(const string& format) {
  for (int i = 0; i < format._size() && format[i] != '%'; i++) {
    if (isspace(format[i])) cin._pass(' ');
    else if (cin.peek() == format[i]) cin.at++;
    else cin.has_failed = true;
  }
  return !cin.has_failed;
}
template<class T> T _scanned(const string& format, T model) {
  string size = format.substr(format.find('%') + 1);
  if (!isdigit(size[0]) || size.back() == 'c') return cin._next(model);
  _stream part(cin.text.substr(cin.at, stoi(size)));
  model = part._next(model);
  cin.at += part.at;
  cin.has_failed = part.has_failed;
  return model;
}
template<class T> inline int _scan(const string& format, T& target) {
  if (_scan_text(format) && cin._is_ready(format.back() != 'c')) target = _scanned(format, T());
  return !cin.has_failed;
}
template<class T> int _scan_to(const string& format, T* target) { return _scan(format, *target); }
int _scan_to(const string& format, char* target) {
  if (format.back() == 'c') return _scan(format, *target);
  if (_scan_text(format) && cin._is_ready()) strcpy(target, _scanned(format, string()));
  return !cin.has_failed;
}
int _scan_end(int count, const string& rest) {
  bool is_at_end = cin.has_failed && cin.has_ended;
  if (!cin.has_failed) _scan_text(rest);
  cin.clear();
  return count == 0 && is_at_end ? EOF : count;
}
