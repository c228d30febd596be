// Reading and printing.

// Every reader is one of these. The first to read takes all of standard input, as a buffer would.
class Reader {
  String text, delimiters;
  int at;
  Reader(String given) { text = given; }
  String _all() { if (text == null) text = _read_input(); return text; }
  Reader _rest() { return new Reader(text == null ? null : text.substring(at)); }
  // Passes what comes next if it has this form, and gives it.
  String _pass(char form) {
    int start = at;
    at = _match(_all(), at, form);
    return text.substring(start, at);
  }
  boolean ready() { return at < _all().length(); }
  int read() { if (!ready()) return -1; return text[at++]; }
  int read(byte[] bytes) { return read(bytes, 0, bytes.length); }
  int read(byte[] bytes, int from, int room) {
    int count = 0;
    for (; count < room && ready(); count++) bytes[from + count] = (byte) read();
    return count == 0 && room > 0 ? -1 : count;
  }
  String readLine() {
    boolean isReady = ready();
    String line = _pass('l');
    if (ready()) at++;
    return isReady ? line.replace("\r", "") : null;
  }
  void close() {}
}
class InputStream extends Reader {}
class BufferedInputStream extends InputStream { static Reader _new(Reader in) { return in; } }
class DataInputStream extends BufferedInputStream {}
class InputStreamReader extends Reader {
  static Reader _new(Reader in) { return in; }
  static Reader _new(Reader in, String encoding) { return in; }
}
class BufferedReader extends Reader {
  static Reader _new(Reader in) { return in._rest(); }
  static Reader _new(Reader in, int size) { return _new(in); }
}

class Scanner extends Reader {
  static Reader _new(Reader in) { return in._rest(); }
  static Reader _new(Reader in, String encoding) { return _new(in); }
  static Reader _new(String text) { return new Reader(text); }
  String _peek() { int start = at; _pass(' '); String word = _pass('w'); at = start; return word; }
  boolean hasNext() { return !_peek().isEmpty(); }
  boolean hasNextInt() { return _fits(Integer.MAX_VALUE); }
  boolean hasNextLong() { return _fits(Long.MAX_VALUE); }
  boolean hasNextLine() { return ready(); }
  boolean _fits(long most) {
    _any number = _parse_whole(_peek(), 10);
    return number != null && (int) _order(number, most) <= 0 && (int) _order(number, -most - 1) >= 0;
  }
  String next() {
    _pass(' ');
    String word = _pass('w');
    if (word.isEmpty()) _fail("NoSuchElementException", "there is no more input");
    return word;
  }
  String _next(boolean fits, String type) {
    if (!fits && hasNext()) _fail("InputMismatchException", "\"" + _peek() + "\" is not " + type);
    return next();
  }
  int nextInt() { return _parse_whole(_next(hasNextInt(), "an `int`"), 10); }
  long nextLong() { return _parse_whole(_next(hasNextLong(), "a `long`"), 10); }
  double nextDouble() { return _parse_float(_next(_parse_float(_peek()) != null, "a `double`")); }
  String nextLine() {
    String line = readLine();
    if (line == null) _fail("NoSuchElementException", "No line found");
    return line;
  }
}

// It knows words and numbers.
class StreamTokenizer {
  static final int TT_EOF = -1, TT_NUMBER = -2, TT_WORD = -3;
  Reader in;
  double nval;
  String sval;
  int ttype;
  StreamTokenizer(Reader given) { in = given; }
  int nextToken() {
    in._pass(' ');
    String word = in._pass('w');
    sval = null;
    if (word.isEmpty()) return ttype = TT_EOF;
    if (Character.isLetter(word[0]) && word.replaceAll("[a-zA-Z0-9.-]", "").isEmpty()) {
      sval = word;
      return ttype = TT_WORD;
    }
    if (word.length() > 15 || _parse_float(word) == null || !word.replaceAll("[0-9.-]", "").isEmpty()) {
      _unsupported("Reading \"" + word + "\" with a `StreamTokenizer`");
    }
    nval = _parse_float(word);
    return ttype = TT_NUMBER;
  }
}

class StringTokenizer extends Reader {
  static Reader _new(String text) { return _new(text, " \t\n\r\f"); }
  static Reader _new(String text, String delimiters) {
    Reader made = new Reader(text.substring(0));
    made.delimiters = delimiters;
    return made;
  }
  void _skip(boolean delimiter) { while (ready() && delimiters.indexOf(text[at]) >= 0 == delimiter) at++; }
  boolean hasMoreTokens() { _skip(true); return ready(); }
  boolean hasMoreElements() { return hasMoreTokens(); }
  String nextToken() {
    if (!hasMoreTokens()) _fail("NoSuchElementException", "the line has no more words");
    int start = at;
    _skip(false);
    return text.substring(start, at);
  }
  int countTokens() {
    int start = at, count = 0;
    for (; hasMoreTokens(); count++) nextToken();
    at = start;
    return count;
  }
}

// Every writer is one of these. What is in a buffer is lost unless it is flushed.
class Writer {
  _any buffer;
  boolean isForErrors, flushesLines;
  static boolean isClosed;
  Writer(boolean errors, _any given) { isForErrors = errors; buffer = given; }
  void _say(String text, _any value) {
    if (isForErrors) return;
    if (isClosed) _unsupported("Printing after `close`");
    _write(text, value, buffer);
  }
  void _end_line(String text, _any value) { _say(text, value); if (flushesLines) flush(); }
  <P> void print(P value) { String text = String.valueOf(value); _say(text, value); }
  <P> void println(P value) { String text = String.valueOf(value); _end_line(text + "\n", value); }
  void println() { _end_line("\n", null); }
  void newLine() { println(); }
  void printf(String format, _any... values) {
    String text = _format(format, values);
    _end_line(text, values.length == 1 ? values[0] : null);
  }
  void format(String format, _any... values) { printf(format, values); }
  void write(String text) { print(text); }
  void write(char[] letters) { print(letters); }
  void write(int letter) { print((char) letter); }
  <P> Writer append(P value) { print(value); return self; }
  void flush() { if (buffer != null) { _flush(_joined(buffer)); _clear(buffer); } }
  void close() { flush(); isClosed |= !isForErrors; }
}
class OutputStream extends Writer {}
class PrintStream extends OutputStream {}
class PrintWriter extends Writer {
  static Writer _new(Writer out) { return new Writer(out.isForErrors, out.buffer == null ? _cast({}) : out.buffer); }
  static Writer _new(Writer out, boolean flushesLines) {
    Writer made = _new(out);
    made.flushesLines = flushesLines;
    return made;
  }
}
class BufferedWriter extends PrintWriter { static Writer _new(Writer out, int size) { return PrintWriter._new(out); } }
class OutputStreamWriter extends PrintWriter {}
class BufferedOutputStream extends OutputStream { static Writer _new(Writer out) { return PrintWriter._new(out); } }

class System {
  static final InputStream in = _cast(new Reader(null));
  static final PrintStream out = _cast(new Writer(false, null)), err = _cast(new Writer(true, null));
  static void exit(int status) { _fail("SystemExit", ""); }
  static String lineSeparator() { return "\n"; }
  // A whole array that is copied over another hands on its cells.
  static inline <P> void arraycopy(P[] from, int start, P[] to, int at, int count) {
    if (start < 0 || at < 0 || count < 0 || count > from.length - start || count > to.length - at) {
      _fail("ArrayIndexOutOfBoundsException", "{} goes out of range");
    }
    if (start == 0 && at == 0 && count == from.length && count == to.length) _swap(to, _clone(from));
    else _changing(to, _put(_pointer(to, at), _items(_pointer(from, start), count)));
  }
}

static <P> void _print_answer(P[] items) { System.out._say(Arrays.deepToString(items) + "\n", items); }
static <P> void _print_answer(P value) { System.out.println(value); }
