// A name that starts with `_` is a built-in of the checker's or a native function. In a method, `self` is
// the object. A method that is `inline` or has one expression is expanded where it is called. A generic is
// checked anew for each type, and one whose name starts with `P` may be primitive. A lambda can be called.

class Math {
  static final double PI = 3.141592653589793, E = 2.718281828459045;
  static inline int abs(int x) { if (x < 0) x = -x; return x; }
  static inline long abs(long x) { if (x < 0) x = -x; return x; }
  static float abs(float x) { return _math("abs", x); }
  static double abs(double x) { return _math("abs", x); }
  static double sqrt(double x) { return _math("sqrt", x); }
  static double floor(double x) { return _math("floor", x); }
  static double ceil(double x) { return _math("ceil", x); }
  static double exp(double x) { return _math("exp", x); }
  static double log(double x) { return _math("log", x); }
  static double log10(double x) { return _math("log10", x); }
  static double pow(double x, double y) { return _math("pow", x, y); }
  static long round(double x) { double low = floor(x); return (long) (x - low < 0.5 ? low : low + 1); }
  static int round(float x) { return (int) (double) round((double) x); }
  static int floorMod(int x, int y) { int rest = x % y; return rest != 0 && (rest < 0) != (y < 0) ? rest + y : rest; }
  static long floorMod(long x, long y) { long rest = x % y; return rest != 0 && (rest < 0) != (y < 0) ? rest + y : rest; }
  static int floorDiv(int x, int y) { return x / y - (x % y != floorMod(x, y) ? 1 : 0); }
  static long floorDiv(long x, long y) { return x / y - (x % y != floorMod(x, y) ? 1 : 0); }
  static int toIntExact(long x) {
    if (x < Integer.MIN_VALUE || x > Integer.MAX_VALUE) _fail("ArithmeticException", "integer overflow");
    return (int) x;
  }
  // For `Math::max` and `import static`. The checker has its own for `Math.max`.
  static <P, P2> var max(P a, P2 b) { return Math.max(a, b); }
  static <P, P2> var min(P a, P2 b) { return Math.min(a, b); }
}

static long _parsed(String text, int radix, long least, long most) {
  _any number = text == null ? null : _parse_whole(text, radix);
  if (number == null || (int) _order(number, least) < 0 || (int) _order(number, most) > 0) {
    _fail("NumberFormatException", "For input string: \"" + text + "\"");
  }
  return number;
}

class Integer extends _boxed<int> {
  static final int MAX_VALUE = 2147483647, MIN_VALUE = -2147483648;
  static int parseInt(String text) { return parseInt(text, 10); }
  static int parseInt(String text, int radix) { return (int) _parsed(text, radix, MIN_VALUE, MAX_VALUE); }
  static Integer valueOf(int x) { return x; }
  static Integer valueOf(String text) { return parseInt(text); }
  static int max(int a, int b) { return Math.max(a, b); }
  static int min(int a, int b) { return Math.min(a, b); }
  static int sum(int a, int b) { return a + b; }
  static int compare(int a, int b) { return _order(a, b); }
  static int signum(int x) { return _order(x, 0); }
  static int bitCount(int x) { return _bits(x & 0xFFFFFFFFL, 1); }
  static int numberOfTrailingZeros(int x) { return Math.min(32, (int) _bits(x, 0)); }
  static int numberOfLeadingZeros(int x) { return 32 - (int) _bits(x & 0xFFFFFFFFL, 2); }
  static int highestOneBit(int x) { return x & MIN_VALUE >>> numberOfLeadingZeros(x); }
  static int lowestOneBit(int x) { return x & -x; }
  static String toString(int x) { return _text(x); }
  static String toString(int x, int radix) { return _in_radix(x, radix); }
  static String toBinaryString(int x) { return _in_radix(x & 0xFFFFFFFFL, 2); }
  static String toHexString(int x) { return _in_radix(x & 0xFFFFFFFFL, 16); }
}

class Long extends _boxed<long> {
  static final long MAX_VALUE = 9223372036854775807L, MIN_VALUE = -9223372036854775808L;
  static long parseLong(String text) { return _parsed(text, 10, MIN_VALUE, MAX_VALUE); }
  static Long valueOf(long x) { return x; }
  static Long valueOf(String text) { return parseLong(text); }
  static long max(long a, long b) { return Math.max(a, b); }
  static long min(long a, long b) { return Math.min(a, b); }
  static long sum(long a, long b) { return a + b; }
  static int compare(long a, long b) { return _order(a, b); }
  static int bitCount(long x) { return _bits(x, 1); }
  static int numberOfTrailingZeros(long x) { return _bits(x, 0); }
  static int numberOfLeadingZeros(long x) { return 64 - (int) _bits(x, 2); }
  static String toString(long x) { return _text(x); }
  static String toBinaryString(long x) {
    return x < 0 ? toBinaryString(x >>> 1) + (x & 1) : (String) _in_radix(x, 2);
  }
}

class Double extends _boxed<double> {
  static final double MAX_VALUE = _most(0.0), MIN_VALUE = 4.9e-324, NaN = 0.0 / 0.0;
  static final double POSITIVE_INFINITY = 1.0 / 0.0, NEGATIVE_INFINITY = -1.0 / 0.0;
  static double parseDouble(String text) {
    _any number = _parse_float(text);
    if (number == null) _fail("NumberFormatException", "For input string: \"" + text + "\"");
    return number;
  }
  static Double valueOf(double x) { return x; }
  static Double valueOf(String text) { return parseDouble(text); }
  static double max(double a, double b) { return Math.max(a, b); }
  static double min(double a, double b) { return Math.min(a, b); }
  static double sum(double a, double b) { return a + b; }
  static int compare(double a, double b) { return _order(a, b); }
  static boolean isNaN(double x) { return x != x; }
  static boolean isInfinite(double x) { return Math.abs(x) == POSITIVE_INFINITY; }
  static String toString(double x) { return _text(x); }
}

class Float extends _boxed<float> {
  static final float MAX_VALUE = _most(0.0f), POSITIVE_INFINITY = 1.0f / 0.0f, NEGATIVE_INFINITY = -1.0f / 0.0f;
}
class Short extends _boxed<short> { static final short MAX_VALUE = 32767, MIN_VALUE = -32768; }
class Byte extends _boxed<byte> { static final byte MAX_VALUE = 127, MIN_VALUE = -128; }

class Boolean extends _boxed<boolean> {
  static final Boolean TRUE = true, FALSE = false;
  static Boolean valueOf(boolean flag) { return flag; }
  static String toString(boolean flag) { return _text(flag); }
}

class Character extends _boxed<char> {
  static final char MAX_VALUE = 65535, MIN_VALUE = 0;
  static boolean isDigit(char c) { return _is_letter_of(c, 'd'); }
  static boolean isLowerCase(char c) { return _is_letter_of(c, 'l'); }
  static boolean isUpperCase(char c) { return _is_letter_of(c, 'u'); }
  static boolean isWhitespace(char c) { return _is_letter_of(c, 's'); }
  static boolean isLetter(char c) { return isLowerCase(c) || isUpperCase(c); }
  static boolean isAlphabetic(char c) { return isLetter(c); }
  static boolean isLetterOrDigit(char c) { return isLetter(c) || isDigit(c); }
  static char toLowerCase(char c) { if (isUpperCase(c)) c += 32; return c; }
  static char toUpperCase(char c) { if (isLowerCase(c)) c -= 32; return c; }
  static int getNumericValue(char c) { if (isLetter(c)) return toLowerCase(c) - 87; return isDigit(c) ? c - '0' : -1; }
  static int compare(char a, char b) { return a - b; }
  static Character valueOf(char c) { return c; }
  static String toString(char c) { return _text(c); }
}

class _Boxed<P> {
  int intValue() { return (int) (P) self; }
  long longValue() { return (long) (P) self; }
  double doubleValue() { return (double) (P) self; }
  char charValue() { return (P) self; }
  boolean booleanValue() { return (P) self; }
  boolean equals(P other) { return (P) self == other; }
  boolean equals(_boxed<P> other) { return _is_equal((P) self, other); }
  int compareTo(P other) { return _order((P) self, other); }
  int hashCode() { return _hash(self); }
  String toString() { return _text((P) self); }
}

class _Array<P> {
  P[] clone() { return _clone(self); }
}

class String extends _text {
  static String _new() { return ""; }
  static String _new(String text) { return _substring(text, 0, text.length()); }
  static String _new(char[] letters) { return _joined(letters); }
  static String _new(char[] letters, int from, int count) { return _joined(_items(_pointer(letters, from), count)); }
  static String _new(StringBuilder letters) { return _joined(letters); }
  static String valueOf(char[] letters) { return _joined(letters); }
  static <P> String valueOf(P value) { return _text(value); }
  static String format(String format, _any... values) { return _format(format, values); }
  static <C> String join(String between, C parts) {
    String joined = null;
    for (String part : parts) joined = joined == null ? "" + part : joined + between + part;
    return joined == null ? "" : joined;
  }
  int length() { return _length(self); }
  boolean isEmpty() { return length() == 0; }
  boolean isBlank() { return trim().isEmpty(); }
  char charAt(int i) { return self[i]; }
  String substring(int from) { return _substring(self, from, length()); }
  String substring(int from, int to) { return _substring(self, from, to); }
  boolean equals(String other) { return _is_equal(_substring(self, 0, length()), other); }
  boolean equalsIgnoreCase(String other) { return other != null && toLowerCase().equals(other.toLowerCase()); }
  int compareTo(String other) {
    for (int i = 0; i < length() && i < other.length(); i++) if (self[i] != other[i]) return self[i] - other[i];
    return length() - other.length();
  }
  int hashCode() { return _hash(self); }
  <P> int indexOf(P part) { return indexOf(part, 0); }
  int indexOf(String part, int from) { return _find(self, part, from, false); }
  int indexOf(int letter, int from) { return _find(self, (char) letter, from, false); }
  <P> int lastIndexOf(P part) { return lastIndexOf(part, length()); }
  int lastIndexOf(String part, int from) { return _find(self, part, from, true); }
  int lastIndexOf(int letter, int from) { return _find(self, (char) letter, from, true); }
  boolean contains(String part) { return indexOf(part) >= 0; }
  boolean startsWith(String part) { return startsWith(part, 0); }
  boolean startsWith(String part, int at) {
    return at >= 0 && at + part.length() <= length() && substring(at, at + part.length()).equals(part);
  }
  boolean endsWith(String part) { return startsWith(part, length() - part.length()); }
  char[] toCharArray() { return _letters(self); }
  Stream<int> chars() { return Arrays.stream(toCharArray()).map(letter -> (int) letter); }
  String toString() { return self; }
  String concat(String other) { return self + other; }
  String repeat(int count) { return _joined(_array(count, self, null)); }
  String toLowerCase() { return _joined(Arrays.stream(toCharArray()).map(Character::toLowerCase)); }
  String toUpperCase() { return _joined(Arrays.stream(toCharArray()).map(Character::toUpperCase)); }
  String strip() { return trim(); }
  String trim() {
    int from = 0, to = length();
    while (from < to && self[from] <= ' ') from++;
    while (from < to && self[to - 1] <= ' ') to--;
    return substring(from, to);
  }
  String replace(char old, char letter) { return replace(_text(old), _text(letter)); }
  String replace(String old, String part) {
    if (old.isEmpty()) _unsupported("Replacing an empty string");
    String done = "";
    int from = 0;
    for (int at; (at = indexOf(old, from)) >= 0; from = at + old.length()) done += substring(from, at) + part;
    return done + substring(from);
  }
  String replaceAll(String pattern, String part) {
    if (part.contains("$") || part.contains("\\")) _unsupported("A `$` or a `\\` in a replacement");
    String[] pieces = _pieces(self, pattern);
    for (int i = 1; i < pieces.length; i += 2) pieces[i] = part;
    return _joined(pieces);
  }
  String[] split(String pattern) { return split(pattern, 0); }
  String[] split(String pattern, int limit) {
    if (isEmpty()) return new String[] {self};
    if (pattern.isEmpty() && limit == 0) return _letters(self);
    String[] pieces = _pieces(self, pattern);
    List<String> kept = new ArrayList<>();
    for (int i = 0; i < pieces.length && (limit <= 0 || kept.size() < limit); i += 2) {
      kept.add(kept.size() + 1 == limit ? (String) _joined(_items(_pointer(pieces, i), pieces.length - i)) : pieces[i]);
    }
    while (limit == 0 && !kept.isEmpty() && kept.getLast().isEmpty()) kept.removeLast();
    return _cast(kept);
  }
}

static <T> String _object_text(T object) {
  if (object == null) return "null";
  return object.toString();
}

class StringBuilder extends _list<char> {
  static StringBuilder _new() { return _cast({}); }
  static StringBuilder _new(int capacity) { return _cast({}); }
  static StringBuilder _new(String text) { return _letters(text); }
  static StringBuilder _new(StringBuilder other) { return _clone(other); }
  int length() { return _length(self); }
  boolean isEmpty() { return length() == 0; }
  char charAt(int i) { return _cast(self)[i]; }
  void setCharAt(int i, char letter) { _put(_pointer(self, i), {letter}); }
  void setLength(int length) { _resize(self, length, '\0', null); }
  String toString() { return _joined(self); }
  String substring(int from) { return toString().substring(from); }
  String substring(int from, int to) { return toString().substring(from, to); }
  int indexOf(String part) { return toString().indexOf(part); }
  int compareTo(StringBuilder other) { return toString().compareTo(other.toString()); }
  StringBuilder replace(int from, int to, String part) { _splice(self, from, Math.min(to, length()), _letters(part)); return self; }
  <P> StringBuilder insert(int at, P value) { return replace(at, at, String.valueOf(value)); }
  <P> StringBuilder append(P value) { insert(length(), value); return self; }
  StringBuilder delete(int from, int to) { return replace(from, to, ""); }
  StringBuilder deleteCharAt(int at) { _take(self, at); return self; }
  StringBuilder reverse() { _put(self, _in_reverse(self)); return self; }
}
class StringBuffer extends StringBuilder {}

class Exception {
  String getMessage() { return _message(self); }
  void printStackTrace() {}
}

// A lambda has the methods of every functional interface.
class _Function {
  var get() { return self(); }
  var run() { return self(); }
  <P> var apply(P a) { return self(a); }
  <P> var applyAsInt(P a) { return self(a); }
  <P> var test(P a) { return self(a); }
  <P> var accept(P a) { return self(a); }
  <P, P2> var apply(P a, P2 b) { return self(a, b); }
  <P, P2> var applyAsInt(P a, P2 b) { return self(a, b); }
  <P, P2> var test(P a, P2 b) { return self(a, b); }
  <P, P2> var accept(P a, P2 b) { return self(a, b); }
  <P, P2> var compare(P a, P2 b) { return self(a, b); }
  var reversed() { return (a, b) -> self(b, a); }
  <F> var thenComparingInt(F key) { return (a, b) -> self(a, b) != 0 ? self(a, b) : key(a) < key(b) ? -1 : key(a) > key(b) ? 1 : 0; }
}
class Runnable extends _function<void> {}
class Supplier<R> extends _function<R> {}
class Consumer<T> extends _function<void, T> {}
class Predicate<T> extends _function<boolean, T> {}
class Function<T, R> extends _function<R, T> {}
class BiFunction<T, U, R> extends _function<R, T, U> {}
class BinaryOperator<T> extends _function<T, T, T> {}
class IntUnaryOperator extends _function<int, int> {}
class IntBinaryOperator extends _function<int, int, int> {}

class Comparator<T> extends _function<int, T, T> {
  static var naturalOrder() { return (a, b) -> a.compareTo(b); }
  static var reverseOrder() { return (a, b) -> b.compareTo(a); }
  static <F> var comparing(F key) { return (a, b) -> (int) _order(key(a), key(b)); }
  static <F> var comparingInt(F key) { return comparing(key); }
  static <F> var comparingLong(F key) { return comparing(key); }
  static <F> var comparingDouble(F key) { return comparing(key); }
}

// As LeetCode has them.
class TreeNode {
  int val;
  TreeNode left, right;
  TreeNode() {}
  TreeNode(int x) { val = x; }
  TreeNode(int x, TreeNode l, TreeNode r) { val = x; left = l; right = r; }
}
class ListNode {
  int val;
  ListNode next;
  ListNode() {}
  ListNode(int x) { val = x; }
  ListNode(int x, ListNode n) { val = x; next = n; }
}

static <N> N _tree(N model, _any values) {
  List<N> nodes = new ArrayList<>();
  for (int i = 0; i < (int) _length(values); i++) {
    N node = null;
    if (values[i] != null) nodes.add(node = new N((int) _given(values[i], -32)));
    if (i % 2 == 1) nodes.get((i - 1) / 2).left = node;
    else if (i > 0) nodes.get((i - 1) / 2).right = node;
  }
  return nodes.isEmpty() ? model : nodes.get(0);
}

static <N> N _chain(N rest, _any values) {
  for (int i = (int) _length(values) - 1; i >= 0; i--) {
    N node = new N((int) _given(values[i], -32));
    node.next = rest;
    rest = node;
  }
  return rest;
}

class _Object {
  <T> boolean equals(T other) { return self == other; }
}
