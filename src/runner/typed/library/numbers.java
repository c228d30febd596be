// Java's numbers, and the classes that box them.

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
  static double rint(double x) { return _math("rint", x); }
  static double signum(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
  static long round(double x) { double low = floor(x); return (long) (x - low < 0.5 ? low : low + 1); }
  static int round(float x) { return (int) (double) round((double) x); }
  static int floorMod(int x, int y) { return (int) floorMod((long) x, (long) y); }
  static int floorMod(long x, int y) { return (int) floorMod(x, (long) y); }
  static long floorMod(long x, long y) {
    long rest = x % y;
    return rest != 0 && (rest < 0) != (y < 0) ? rest + y : rest;
  }
  static int floorDiv(int x, int y) { return x / y - (x % y != floorMod(x, y) ? 1 : 0); }
  static long floorDiv(long x, long y) { return x / y - (x % y != floorMod(x, y) ? 1 : 0); }
  static int addExact(int x, int y) { return toIntExact((long) x + y); }
  static int multiplyExact(int x, int y) { return toIntExact((long) x * y); }
  static long addExact(long x, long y) { return _exact(_big('+', x, y)); }
  static long multiplyExact(long x, long y) { return _exact(_big('*', x, y)); }
  static long _exact(BigInteger x) {
    if (!x.equals(BigInteger.valueOf(x.longValue()))) _fail("ArithmeticException", "long overflow");
    return _cast(x);
  }
  static int toIntExact(long x) {
    if (x < Integer.MIN_VALUE || x > Integer.MAX_VALUE) _fail("ArithmeticException", "integer overflow");
    return (int) x;
  }
  // For `Math::max` and `import static`. The checker has its own for `Math.max`.
  static <P, P2> var max(P a, P2 b) { return Math.max(a, b); }
  static <P, P2> var min(P a, P2 b) { return Math.min(a, b); }
}

static long _parsed(String text, int radix, long least, long most) {
  _any number = text == null || radix < 2 || radix > 36 ? null : _parse_whole(text, radix);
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
  static Integer valueOf(String text, int radix) { return parseInt(text, radix); }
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
  static String toString(int x, int radix) { return Long.toString(x, radix); }
  static String toBinaryString(int x) { return _in_radix(x & 0xFFFFFFFFL, 2); }
  static String toHexString(int x) { return _in_radix(x & 0xFFFFFFFFL, 16); }
}

class Long extends _boxed<long> {
  static final long MAX_VALUE = 9223372036854775807L, MIN_VALUE = -9223372036854775808L;
  static long parseLong(String text) { return parseLong(text, 10); }
  static long parseLong(String text, int radix) { return _parsed(text, radix, MIN_VALUE, MAX_VALUE); }
  static Long valueOf(long x) { return x; }
  static Long valueOf(String text) { return parseLong(text); }
  static long max(long a, long b) { return Math.max(a, b); }
  static long min(long a, long b) { return Math.min(a, b); }
  static long sum(long a, long b) { return a + b; }
  static int compare(long a, long b) { return _order(a, b); }
  static int bitCount(long x) { return _bits(x, 1); }
  static int numberOfTrailingZeros(long x) { return _bits(x, 0); }
  static int numberOfLeadingZeros(long x) { return 64 - (int) _bits(x, 2); }
  static long highestOneBit(long x) { return x & MIN_VALUE >>> numberOfLeadingZeros(x); }
  static long lowestOneBit(long x) { return x & -x; }
  static int signum(long x) { return _order(x, 0); }
  static String toString(long x) { return _text(x); }
  static String toString(long x, int radix) { return _in_radix(x, radix < 2 || radix > 36 ? 10 : radix); }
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
  static int compare(double a, double b) {
    if (a != a || b != b) return Boolean.compare(a != a, b != b);
    return a == 0 && b == 0 ? _order(1 / a, 1 / b) : _order(a, b);
  }
  static boolean isNaN(double x) { return x != x; }
  static boolean isInfinite(double x) { return Math.abs(x) == POSITIVE_INFINITY; }
  static String toString(double x) { return _text(x); }
}

class Float extends _boxed<float> {
  static final float MAX_VALUE = _most(0.0f), MIN_VALUE = 1.4e-45f;
  static final float POSITIVE_INFINITY = 1.0f / 0.0f, NEGATIVE_INFINITY = -1.0f / 0.0f;
}
class Short extends _boxed<short> { static final short MAX_VALUE = 32767, MIN_VALUE = -32768; }
class Byte extends _boxed<byte> { static final byte MAX_VALUE = 127, MIN_VALUE = -128; }

class Boolean extends _boxed<boolean> {
  static final Boolean TRUE = true, FALSE = false;
  static Boolean valueOf(boolean flag) { return flag; }
  static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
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
  static int getNumericValue(char c) { return isLetter(c) ? toLowerCase(c) - 'a' + 10 : isDigit(c) ? c - '0' : -1; }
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
  boolean equals(_boxed<P> other) { return _is_equal((P) self, other); }
  // A `Long` is never equal to an `Integer`.
  <T> boolean equals(T other) { return _is_equal((P) self, null); }
  int compareTo(P other) { return _compared((P) self, other); }
  int hashCode() { return _hashed((P) self); }
  String toString() { return _text((P) self); }
}

static int _hashed(int x) { return x; }
static int _hashed(long x) { return (int) (x ^ x >>> 32); }
static int _compared(long a, long b) { return _order(a, b); }
static int _compared(int a, int b) { return _order(a, b); }
static int _compared(double a, double b) { return Double.compare(a, b); }
static int _compared(boolean a, boolean b) { return Boolean.compare(a, b); }
static int _compared(char a, char b) { return a - b; }
static <T> int _compared(T a, T b) { return a.compareTo(b); }

// Its value is the number itself, so that a table shows it as one.
class BigInteger {
  static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);
  static BigInteger valueOf(long x) { return _cast(x); }
  static BigInteger _new(String text) {
    _any number = _parse_whole(text, 10);
    if (number == null) _fail("NumberFormatException", "For input string: \"" + text + "\"");
    return number;
  }
  BigInteger add(BigInteger other) { return _big('+', self, other); }
  BigInteger subtract(BigInteger other) { return _big('-', self, other); }
  BigInteger multiply(BigInteger other) { return _big('*', self, other); }
  BigInteger divide(BigInteger other) {
    if (other.signum() == 0) _fail("ArithmeticException", "BigInteger divide by zero");
    return _big('*', _big('/', abs(), other.abs()), signum() * other.signum());
  }
  BigInteger remainder(BigInteger other) { return subtract(divide(other).multiply(other)); }
  BigInteger mod(BigInteger other) {
    if (other.signum() <= 0) _fail("ArithmeticException", "BigInteger: modulus not positive");
    return _big('%', self, other);
  }
  BigInteger pow(int power) {
    if (power < 0) _fail("ArithmeticException", "Negative exponent");
    return _big('^', self, power);
  }
  BigInteger negate() { return _big('-', 0, self); }
  BigInteger abs() { return _big('*', self, signum()); }
  BigInteger max(BigInteger other) { return compareTo(other) > 0 ? self : other; }
  BigInteger min(BigInteger other) { return compareTo(other) < 0 ? self : other; }
  int signum() { return _order(self, 0); }
  int compareTo(BigInteger other) { return _order(self, other); }
  boolean equals(BigInteger other) { return _is_equal(_big('+', self, 0), other); }
  int intValue() { return (int) longValue(); }
  long longValue() { return _big('-', _big('%', _big('-', self, Long.MIN_VALUE), _big('^', 2, 64)), _big('^', 2, 63)); }
  String toString() { return _java_text(_big('+', self, 0)); }
}
