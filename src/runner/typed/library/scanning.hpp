// `scanf`. The checker splits a call into one `_scan` for each `%`.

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
  iostream part(cin.text.substr(cin.at, stoi(size)));
  model = part._next(model);
  cin.at += part.at;
  cin.has_failed = part.has_failed;
  return model;
}
// Whether a number comes next, if one is wanted.
template<class T> bool _is_number(const string& format, T model) {
  string form = format.substr(format.find_first_not_of("0123456789", format.find('%') + 1));
  int size = form == "c" ? 1 : form[0] == 'h' ? 2 : form[0] == 'l' || form[0] == 'z' || form[0] == 'I' ? 8 : 4;
  bool is_float = form.back() == 'f' || form.back() == 'g';
  if (form == "s" || size != sizeof(T) || is_float != (T(0.5) == 0.5)) {
    _fail("Undefined behaviour", "`%" + form + "` reads into a variable of another type");
  }
  int digit = cin.at + (cin.text[cin.at] == '-' || cin.text[cin.at] == '+');
  cin.has_failed = form != "c" && !isdigit(cin.text[digit]) && !(is_float && cin.text[digit] == '.');
  return !cin.has_failed;
}
template<class T> inline int _scan(const string& format, T& target) {
  if (_scan_text(format) && cin._is_ready(format.back() != 'c') && _is_number(format, T())) {
    target = _scanned(format, T());
  }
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
