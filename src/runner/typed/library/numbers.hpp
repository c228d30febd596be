// Types, limits, mathematics and kinds of character.

using size_t = unsigned long;
using ssize_t = long;
using ptrdiff_t = long;
using uint = unsigned int;
using int8_t = signed char;
using int16_t = short;
using int32_t = int;
using int64_t = long;
using int_fast64_t = long;
using __int128_t = __int128;
using intmax_t = long;
using uint8_t = unsigned char;
using uint16_t = unsigned short;
using uint32_t = unsigned int;
using uint64_t = unsigned long;

const int INT_MAX = 2147483647, INT_MIN = -INT_MAX - 1, INT32_MAX = INT_MAX, INT32_MIN = INT_MIN;
const int SHRT_MAX = 32767, SHRT_MIN = -32768, INT16_MAX = SHRT_MAX, INT16_MIN = SHRT_MIN;
const int CHAR_MAX = 127, CHAR_MIN = -128, EOF = -1, EXIT_SUCCESS = 0, EXIT_FAILURE = 1;
const long LONG_MAX = 9223372036854775807, LONG_MIN = -LONG_MAX - 1;
const long LLONG_MAX = LONG_MAX, LLONG_MIN = LONG_MIN, INT64_MAX = LONG_MAX, INT64_MIN = LONG_MIN;
const long LONG_LONG_MAX = LONG_MAX, LONG_LONG_MIN = LONG_MIN;
const unsigned UINT_MAX = -1, UINT32_MAX = -1;
const size_t ULONG_MAX = -1, ULLONG_MAX = -1, UINT64_MAX = -1, SIZE_MAX = -1;
const double DBL_MAX = _most(0.0), DBL_MIN = 2.2250738585072014e-308, M_PI = 3.141592653589793;
const float FLT_MAX = _most(0.0f), INFINITY = 1.0f / 0.0f;

template<class T> struct numeric_limits {
  static T max() { return _most(T()); }
  static T lowest() { return _least(T()); }
  // For a float, it is the least that is positive.
  static T min() { return T(0.5) == 0 ? _least(T()) : T(sizeof(T) == 4 ? 1.17549435e-38 : DBL_MIN); }
  static T infinity() { return T(T(0.5) == 0 ? 0.0 : INFINITY); }
  static T epsilon() { return T(T(0.5) == 0 ? 0 : sizeof(T) == 4 ? 1.0 / (1 << 23) : 1.0 / (1L << 52)); }
};

inline int abs(int x) { if (x < 0) x = -x; return x; }
inline long abs(long x) { if (x < 0) x = -x; return x; }
inline __int128 abs(__int128 x) { if (x < 0) x = -x; return x; }
double abs(double x) { return _math("abs", x); }
float abs(float x) { return _math("abs", x); }
long labs(long x) { return abs(x); }
long llabs(long x) { return abs(x); }
double fabs(double x) { return abs(x); }
double sqrt(double x) { return _math("sqrt", x); }
float sqrt(float x) { return sqrt((double) x); }
double floor(double x) { return _math("floor", x); }
double ceil(double x) { return _math("ceil", x); }
double round(double x) { return _math("round", x); }
double trunc(double x) { return x < 0 ? ceil(x) : floor(x); }
double exp(double x) { return _math("exp", x); }
double log(double x) { return _math("log", x); }
double log2(double x) { return _math("log2", x); }
double log10(double x) { return _math("log10", x); }
double pow(double x, double y) { return _math("pow", x, y); }
double fmod(double x, double y) { return _math("mod", x, y); }
double fmax(double x, double y) { return x > y || y != y ? x : y; }
double fmin(double x, double y) { return x < y || y != y ? x : y; }
bool isnan(double x) { return x != x; }
bool isinf(double x) { return abs(x) == INFINITY; }
long llround(double x) { return round(x); }
long lround(double x) { return round(x); }

template<class T> T __gcd(T a, T b) {
  while (b != 0) { T rest = a % b; a = b; b = rest; }
  return a;
}
template<class A, class B> auto gcd(A a, B b) { return __gcd(a < 0 ? B() - a : B() + a, b < 0 ? A() - b : A() + b); }
template<class A, class B> auto lcm(A a, B b) { return a == 0 || b == 0 ? A() + B() : abs(a / gcd(a, b) * b); }

int __builtin_popcount(unsigned x) { return _bits(x, 1); }
int __builtin_popcountll(size_t x) { return _bits(x, 1); }
int __builtin_popcountl(size_t x) { return _bits(x, 1); }
int __builtin_parity(unsigned x) { return __builtin_popcount(x) % 2; }
template<class T> int popcount(T x) { return _bits(x, 1); }
size_t _nonzero(size_t x) {
  if (x == 0) _fail("Undefined behaviour", "{} counts the zeros of 0");
  return x;
}
int __builtin_ctz(unsigned x) { return _bits(_nonzero(x), 0); }
int __builtin_ctzll(size_t x) { return _bits(_nonzero(x), 0); }
int __builtin_clz(unsigned x) { return 32 - (int) _bits(_nonzero(x), 2); }
int __builtin_clzll(size_t x) { return 64 - (int) _bits(_nonzero(x), 2); }
int __lg(long x) { return (int) _bits(_nonzero(x), 2) - 1; }
template<class T> int bit_width(T x) { return _bits(x, 2); }
template<class T> int countr_zero(T x) { return min((int) _bits(x, 0), 8 * (int) sizeof(T)); }

// Each gives the number that g++ does for true.
int isdigit(char c) { return (bool) _is_letter_of(c, 'd'); }
int islower(char c) { return (bool) _is_letter_of(c, 'l') * 512; }
int isupper(char c) { return (bool) _is_letter_of(c, 'u') * 256; }
int isspace(char c) { return (bool) _is_letter_of(c, 's') * 8192; }
int ispunct(char c) { return (bool) _is_letter_of(c, 'p') * 4; }
int isalpha(char c) { return (islower(c) || isupper(c)) * 1024; }
int isalnum(char c) { return (isalpha(c) || isdigit(c)) * 8; }
inline int tolower(int c) { if (isupper(c)) c += 32; return c; }
inline int toupper(int c) { if (islower(c)) c -= 32; return c; }

void exit(int status) { _fail("SystemExit", ""); }
inline void assert(bool holds) { if (!holds) _fail("Assertion failed", "{}"); }
