//# signed numbers wrap
int most = INT_MAX, n = 100000; long long big = LLONG_MAX;
show most + 1; most * 2; n * n; 1LL * n * n; (long long) (n * n); big + 1; big * big
// > -2147483648 -2 1410065408 10000000000 1410065408 -9223372036854775808 1
//# unsigned numbers wrap
unsigned u = 0; unsigned long long h = 7; u--;
for (char c : string("dynamic programming")) h = h * 131 + c;
show u; u + 1; u * u; -u; u / 2; u >> 31; h; h % 1000; h / 3; h >> 60; h > 1; (double) h
// > 4294967295 0 1 1 2147483647 1 17067133591064786973 973 5689044530354928991 14 1 1.70671e+19
//# size is unsigned
vector<int> none; string s = "ab"; int i = -1;
show none.size() - 1; (int) none.size() - 1; i < s.size(); i < (int) s.size(); s.size() - 3 > 0
// > 18446744073709551615 -1 0 1 1
show i / s.size(); i % s.length(); i + s.size(); ssize(s) - 3  // > 9223372036854775807 1 1 -1
//# mixed signs
int i = -1; unsigned u = 1; long l = -1;
show i < u; l < u; i + u - 1; l + u - 1; i == 4294967295u; true ? i : u; -7 / 2u; l < 1ul
// > 0 1 4294967295 -1 1 4294967295 2147483644 0
//# narrow types
short s = 32767; s++; unsigned char b = 250; b += 10; signed char c = 200; unsigned short w = -1;
int8_t tiny = 65; uint32_t word = -2; int64_t wide = word;
show s; +b; +c; w; w + 1; ~b; tiny; wide; (short) 70000; (int) 5000000000LL
// > -32768 4 -56 65535 65536 -5 A 4294967294 4464 705032704
//# sizes
int a[10]; long long grid[3][4];
show sizeof(int); sizeof(long); sizeof(bool); sizeof 'a'; sizeof a; sizeof(a) / sizeof(a[0])
// > 4 8 1 1 40 10
show sizeof grid; sizeof grid[0]; sizeof(a[0] + 1LL); sizeof("abc")  // > 96 32 8 4
//# division truncates
int a = -7, b = 2;
show a / b; a % b; -a / -b; -a % -b; 1 / b * 2.0; 1.0 / b; (a % 5 + 5) % 5; fmod(a, 2.5)
// > -3 -1 -3 1 0 0.5 3 -2
//# shifts
int one = 1;
show one << 31; 1LL << 40; 1u << 31; -8 >> one; ~5; 6 & 3 | 8 ^ 1; 1 << 2 + 1; 5 & 1 == 1
// > -2147483648 1099511627776 2147483648 -4 -6 11 8 1
//# literals
show 0x3f3f3f3f; 0xFFFFFFFF; -0x80000000; -2147483648; 0b101; 017; 1'000'000'007; -1ULL
// > 1061109567 4294967295 2147483648 -2147483648 5 15 1000000007 18446744073709551615
const int MOD = 1e9 + 7; long long big = 1e18 + 1;
show MOD; big; 1e9 + 7; .5f; 3000000000 * 2
// > 1000000007 1000000000000000000 1e+09 0.5 6000000000
//# char is a number
char c = 'a'; c++; c += 2; int seen[128] = {}; seen[c]++;
show c; c + 1; char(c + 1); c - 'a'; +c; seen[100]; (int) '\n'; '\x41'; (int) (char) 200
// > d 101 e 3 100 1 10 A -56
show toupper(c); (char) toupper(c); !!isdigit('7'); !!isalpha('7'); max('a', 'b'); true ? c : 0
// > 68 D 1 0 b 100
//# bool is a number
bool t = 5, f = 0.0, half = 0.5, dp[2] = {}; dp[0] += 2; dp[1] |= 4; f -= 1;
show t; half; t + t; -t; dp[0]; dp[1]; f; 3 > 2 > 1; !5; not t or t and 2  // > 1 1 2 -1 1 1 1 0 0 1
cout << boolalpha << t << " " << (t & t) << endl;  // > true 1
//# conversions
int i = 2.9, j = -2.9; i *= 1.6; j += 5000000000LL; double d = 7 / 2; float f = 16777217;
show i; j; d; (long long) f; static_cast<double>(7) / 2; int(3.9); 0.1f == 0.1; (unsigned) -1LL
// > 3 705032702 3 16777216 3.5 3 0 4294967295
//# limits
show INT_MIN; UINT_MAX; LONG_MAX; LLONG_MIN; DBL_MAX; FLT_MAX; INT32_MAX; INFINITY
// > -2147483648 4294967295 9223372036854775807 -9223372036854775808 1.79769e+308 3.40282e+38 2147483647 inf
show numeric_limits<int>::max(); numeric_limits<long long>::min(); numeric_limits<double>::min()
// > 2147483647 -9223372036854775808 2.22507e-308
show numeric_limits<double>::lowest(); -numeric_limits<double>::infinity()  // > -1.79769e+308 -inf
//# cout prints six digits
show 1.0; 100.0 / 3; 0.1 + 0.2; 100000.0; 1000000.0; 1234567.0; 999999.5; 0.0001; 0.00001234
// > 1 33.3333 0.3 100000 1e+06 1.23457e+06 1e+06 0.0001 1.234e-05
show -0.0; 1e100; 1.f / 3; 1 / 0.0; pow(2, 20); pow(2, 10)
// > -0 1e+100 0.333333 inf 1.04858e+06 1024
//# setprecision lasts
cout << setprecision(3) << 3.14159 << " " << 1234.5 << " " << fixed << 2.0 << " " << 7 << endl;
// > 3.14 1.23e+03 2.000 7
cout << 0.0005 << setprecision(0) << " " << 0.5 << " " << 1.5 << " " << 2.5 << endl;
// > 0.001 0 2 2
cout.precision(12);
show 0.1f; 1e15  // > 0.100000001490 1000000000000000.000000000000
//# setw does not last
cout << setw(4) << 1 << 2 << setfill('0') << setw(3) << 5 << left << setw(3) << "a" << '\n';
// >    12005a00
//# printf
printf("%d|%5d|%-5d|%05d|%+d|%lld|%llu|%u\n", 1, 2, 3, -4, 5, 1LL << 40, -1ULL, -1);
// > 1|    2|3    |-0004|+5|1099511627776|18446744073709551615|4294967295
printf("%f|%.2lf|%8.3f|%.0f|%.2f|%e|%g\n", 1.5f, 2.0 / 3, M_PI, 2.5, 1.005, 12345.678, 1e6);
// > 1.500000|0.67|   3.142|2|1.00|1.234568e+04|1e+06
printf("%s|%3s|%c|%c|%d|%x|%%|%zu|%d\n", string("a").c_str(), "b", 'c', 100, 'e', -1, sizeof 1, true);
// > a|  b|c|d|101|ffffffff|%|4|1
putchar('a'); puts("b"); cerr << "not output";  // > ab
//# maths
show abs(-3); abs(-2.5); llabs(-5000000000); sqrt(2); ceil(7 / 2); floor(-0.5); round(-2.5)
// > 3 2.5 5000000000 1.41421 3 -1 -3
show log2(8); (int) log10(1000); exp(0); pow(2, -1); (long long) pow(10, 18); fabs(-1)
// > 3 3 1 0.5 1000000000000000000 1
show __gcd(12, 18); gcd(-4, 6); lcm(4LL, 6); min({3, 1, 2}); max<long long>(1, 2LL); clamp(5, 1, 3)
// > 6 2 12 1 2 3
show __builtin_popcount(-1); __builtin_popcountll(-1); __builtin_ctz(8); __builtin_clz(1); __lg(9)
// > 32 64 3 31 3
//# memset sets bytes
int a[3], grid[2][2]; long long l[2]; bool b[2]; double d[2]; char c[3] = {};
memset(a, 0x3f, sizeof a); memset(grid, -1, sizeof(grid)); memset(l, 0x3f, sizeof l);
memset(b, true, sizeof b); memset(d, 0, sizeof d); memset(c, 'x', 2);
show a[2]; grid[1][1]; l[1]; b[1]; d[1]; c  // > 1061109567 -1 4557430888798830399 1 0 xx
memset(a, 1, 2 * sizeof(int)); memset(grid[1], 128, sizeof grid[1]); memset(d, 0x7f, sizeof d);
show a[1]; a[2]; grid[0][1]; grid[1][0]; d[0]  // > 16843009 1061109567 -1 -2139062144 1.38242e+306
//# memcpy
int a[2][2] = {{1, 2}, {3, 4}}, b[2][2]; memcpy(b, a, sizeof a); a[1][1] = 0;
memcpy(a[0], b[1], sizeof a[0]);
show b[1][1]; a[0][0]  // > 4 3
