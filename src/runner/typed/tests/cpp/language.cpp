//# default values
int i, grid[3][3]; double d; bool b; string s; struct P { int x; } p;
// main
int some[4] = {7}, none[2]{}, zero{}, rows[2][2] = {1, 2, 3}; static int kept; pair<int, double> both;
show i; grid[2][2]; d; b; s.size(); p.x; some[0]; some[3]; none[1]; zero; rows[1][0]; rows[1][1]
// > 0 0 0 0 0 0 7 0 0 0 3 0
show kept; both.second; vector<long long>(2)[1]; int(); P{}.x; map<int, int>()[5]  // > 0 0 0 0 0 0
//# an array of a length that is worked out
int n = 2, dp[n + 1][n + 2]; n = 9; memset(dp, 0, sizeof dp); dp[2][3] = 5;
show dp[2][3]; dp[0][0]; sizeof dp  // > 5 0 48
//# a huge array
long long dp[1005][1005]; int line[1000005];
// main
dp[1][1] = line[1000004] + 1;
show dp[1][1]; dp[1004][1004]  // > 1 0
//# a vector is copied
void by_value(vector<int> v) { v[0] = 8; }
void by_reference(vector<int>& v) { v[1] = 9; }
// main
vector<int> a = {1, 2}, b = a; auto c = a; auto& d = a; by_value(a); by_reference(a); b[0] = 5;
show a[0]; a[1]; b[1]; c[0]; d[1]  // > 1 9 2 1 9
a = b; b[0] = 6;
show d[0]; d[1]  // > 5 2
//# a copy is deep
vector<int> row(2); vector<vector<int>> a(2, row), b = a; a[0][0] = 1; a.push_back(row); row[1] = 7;
a[1] = a[0]; a[1][1] = 3; map<int, vector<int>> m{{0, row}}; auto n = m; m[0][0] = 4;
show a[0][1]; a[1][0]; a[2][1]; b[0][0]; row[0]; n[0][0]  // > 0 1 0 0 0 0
//# a result is a copy
vector<int> kept = {1};
vector<int> copy_of() { return kept; }
vector<int>& itself() { return kept; }
// main
auto a = copy_of(); a[0] = 2; auto b = itself(); b[0] = 3; itself().push_back(4);
show kept[0]; kept.size(); b.size()  // > 1 2 1
//# references to numbers
void relax(int& best, int x) { if (x > best) best = x; }
int global;
// main
int a = 1, &r = a, dp[2] = {}; map<int, int> m; pair<int, int> p; r++; int& cell = dp[a - 1]; a = 1;
cell = 4; relax(a, 7); relax(dp[0], 3); relax(m[2], 5); relax(global, 6); relax(p.second, 8);
show r; dp[0]; dp[1]; m[2]; global; p.second  // > 7 3 4 5 6 8
//# a loop over a range copies unless told
vector<vector<int>> g = {{1}, {2}}; int a[] = {1, 2}; string s = "ab";
for (auto row : g) row[0] = 0;
for (auto& row : g) for (int& x : row) x *= 10;
for (int x : a) x++;
for (char& c : s) c -= 32;
for (int step : {1, 2}) a[0] += step;
show g[1][0]; a[0]; a[1]; s  // > 20 4 2 AB
//# swap keeps references in their places
vector<int> a = {1}, b = {2, 3}; auto& r = a; int x = 1, y = 2, rows[2][1] = {{1}, {2}};
swap(a, b); swap(x, y); swap(a[0], a[1]); swap(rows[0], rows[1]);
show r[0]; r.size(); x; rows[0][0]  // > 3 2 2 2
a.swap(b); b = move(a);
show b[0]  // > 1
//# the value comes before its place
int a[4] = {}, i = 0; a[i] = ++i; a[i++] += 5; map<int, int> m; m[7] = m.size();
int x, y; x = y = 3; (x += 2) %= 4; ++++y; x += 8;
show a[0]; a[1]; i; m[7]; x; y; (i++, i++, i)  // > 0 6 2 0 9 5 4
//# a compound assignment reads last
int total = 1, dp[1] = {1};
int bump() { total += 10; dp[0] += 10; return 100; }
// main
total += bump(); dp[0] += bump();
show total; dp[0]  // > 121 121
//# scopes
int n = 1;
// main
int sum = n; { int n = 10; sum += n; for (int n = 0; n < 2; n++) sum += n; sum += n; }
if (int k = sum % 5; k > 1) sum += k;
show sum; n  // > 24 1
//# loops and switches
int sum = 0, t = 2;
while (t--) sum++;
do sum += 10; while (false);
for (int a = 0, b = 5; a < b; a++, b--) sum += a * b;
for (int i = 3; ~i; i--) switch (i) { case 0: sum += 100; case 1: break; default: continue; }
show sum; t  // > 122 -1
//# a static variable lasts
int next_id() { static int id = 5; static vector<int> seen; seen.push_back(id); return id++ + seen.size(); }
// main
show next_id(); next_id()  // > 6 8
//# overloads, defaults and prototypes
int f(int) { return 1; } int f(long long) { return 2; } int f(double) { return 3; }
int f(const string&) { return 4; } int g(int a, int b = 5); int g(int a, int b) { return a + b; }
int cut(int x) { return x; } bool any(int x) { return x; }
// main
show f('a'); f(1LL); f(1.f); f("a"); f(true); g(1); g(1, 2); cut(2.9); any(4)
// > 1 2 3 4 1 6 3 2 1
//# arrays as parameters
int sum(int a[], int n) { return n ? a[0] + sum(a + 1, n - 1) : 0; }
void mark(int g[][2], int* out) { g[1][1] = 4; *out = 5; }
// main
int a[] = {1, 2, 3}, g[2][2] = {}, out; mark(g, &out);
show sum(a, 3); g[1][1]; out  // > 6 4 5
//# new and delete
int n = 2, *a = new int[n](), **dp = new int*[n];
for (int i = 0; i < n; i++) dp[i] = new int[n]{i};
show a[1]; dp[1][0]; dp[1][1]  // > 0 1 0
delete[] a;
//# structs are copied
struct Item { int weight, value = 5; vector<int> tags; int both() const { return weight + value; } };
// main
Item a{1}, b = a, items[2] = {{2, 3}, a}; b.weight++; b.tags.push_back(1); a = items[0];
vector<Item> v(2, a); v[0].value = 0; v.push_back({7, 8}); items[0].weight = 0;
show a.both(); b.both(); items[1].tags.size(); v[1].value; v[2].both()  // > 5 7 0 3 15
//# classes
class Counter {
  static const int STEP = 2; int count; vector<int> seen;
 public:
  Counter(int count = 0) : count(count), seen(3, -1) {}
  Counter& bump() { this->count += STEP; return *this; }
  int get();
};
int Counter::get() { return count + seen[2]; }
// main
Counter a, b(5); a.bump().bump();
show a.get(); b.get(); Counter(1).get()  // > 3 4 0
//# operators of a struct
struct Mod {
  long long v; Mod(long long v = 0) : v(v % 7) {}
  Mod operator+(const Mod& o) const { return v + o.v; }
  Mod& operator+=(Mod o) { return *this = *this + o; }
  bool operator<(const Mod& o) const { return v < o.v; }
};
ostream& operator<<(ostream& out, const Mod& m) { return out << m.v; }
// main
vector<Mod> dp(3); dp[0] = 5; dp[1] += dp[0] + 4; sort(dp.begin(), dp.end());
show dp[0]; dp[1]; dp[2]; max(dp[0], dp[1])  // > 0 2 5 2
//# pointers to nodes
struct Node { int v; Node *l = nullptr, *r = NULL; Node(int v) : v(v) {} };
pair<int, int> rob(Node* n) {
  if (!n) return {0, 0};
  auto [a, b] = rob(n->l); auto r = rob(n->r);
  return {max(a, b) + max(r.first, r.second), n->v + a + r.first};
}
// main
Node* root = new Node(3); root->l = new Node(4); Node leaf(2); root->l->r = &leaf; leaf.v++;
unordered_map<Node*, int> memo; memo[root] = 1;
show rob(root).second; (*root).v; memo.count(root->l); root->r == nullptr  // > 6 3 0 1
//# templates
template <class T> bool chmin(T& a, const T& b) { return b < a ? a = b, true : false; }
template <typename T> using Grid = vector<vector<T>>;
template <class T, int N> struct Row { T at[N]; };
// main
Grid<double> g(1, vector<double>(1, 2.5)); long long best = 9; Row<int, 2> row{};
show chmin(g[0][0], 1.5); chmin(best, 10LL); g[0][0]; best; row.at[1]  // > 1 0 1.5 9 0
//# names of types
typedef long long ll; using pii = pair<int, int>; typedef vector<pii> Edges; enum Side { LEFT, RIGHT = 5, UP };
// main
Edges e{{1, 2}}; constexpr ll BIG = ll(1) << 40; decltype(BIG + 1) more = BIG; long long int const k = UP;
show e[0].second; more; k; std::max(1, 2)  // > 2 1099511627776 6 2
//# lambdas capture
int a = 1; vector<int> v = {1};
auto copied = [=] { return a + v[0]; }; auto shared = [&] { return a + v[0]; };
auto mixed = [a, &v](int k) -> double { v[0] += k; return a; }; auto count = [a]() mutable { return ++a; };
a = 10; v[0] = 20; count();
show copied(); shared(); mixed(1) / 2; v[0]; count(); a  // > 2 30 0.5 21 3 10
//# a recursive function object
vector<long long> memo(51, -1);
function<long long(int)> fib = [&](int n) -> long long {
  auto& r = memo[n];
  return ~r ? r : r = n < 2 ? n : fib(n - 1) + fib(n - 2);
};
show fib(50)  // > 12586269025
//# a lambda that is passed itself
auto f = [&](auto&& self, int n) -> int { return n < 2 ? 1 : n * self(self, n - 1); };
show f(f, 5)  // > 120
//# a memo passed by value
int calls;
int f(int n, vector<int> memo) { calls++; return memo[n] ? memo[n] : memo[n] = n < 2 ? 1 : f(n - 1, memo) + f(n - 2, memo); }
// main
show f(8, vector<int>(9)); calls  // > 34 67
//# a memo in a class
class Solution {
  int dp[9][9];
  int f(string& a, string& b, int i, int j) {
    if (i == a.size() || j == b.size()) return 0;
    if (dp[i][j] != -1) return dp[i][j];
    if (a[i] == b[j]) return dp[i][j] = 1 + f(a, b, i + 1, j + 1);
    return dp[i][j] = max(f(a, b, i + 1, j), f(a, b, i, j + 1));
  }
 public:
  int lcs(string a, string b) { memset(dp, -1, sizeof(dp)); return f(a, b, 0, 0); }
};
// main
Solution s;
show s.lcs("stone", "onset")  // > 3
//# a memo in a map
map<pair<int, int>, long long> memo;
long long paths(int i, int j) {
  if (!i || !j) return 1;
  if (auto it = memo.find({i, j}); it != memo.end()) return it->second;
  return memo[{i, j}] = paths(i - 1, j) + paths(i, j - 1);
}
// main
show paths(18, 18); memo.size()  // > 9075135300 324
//# a recursion that returns nothing
vector<int> below[4] = {{1, 2}, {3}}; int sizes[4];
void visit_all(int u, int& count) { count++; sizes[u] = 1; for (int v : below[u]) visit_all(v, count), sizes[u] += sizes[v]; }
// main
int count = 0; visit_all(0, count);
show sizes[0]; sizes[1]; count  // > 4 2 4
//# macros are text
#define SQUARE(x) x * x
#define rep(i, a, b) for (int i = (a); i < (b); ++i)
#define all(v) (v).begin(), (v).end()
#define MOD 1e9 + 7
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define pb push_back
// main
vector<int> v; rep(i, 0, 3) v.pb(SQUARE(i + 1)); int n = 5, m = LARGER(n++, 2);
show accumulate(all(v), 0); 2 * MOD - 2e9; n; m; LARGER(LARGER(1, 4), max(2, 3)); "MOD"
// > 9 7 7 6 4 MOD
//# macros that quote, paste and take any number
#define NAME(x) #x
#define JOIN(a, b) a##b
#define LEAST(...) min({__VA_ARGS__})
#define TWICE(s) \
  do { s; s; } while (0)
// main
int JOIN(d, p) = 1; TWICE(dp *= 3);
show NAME(a +  "b"); dp; LEAST(4, 2, 3); JOIN(1, 2)  // > a + "b" 9 2 12
//# a macro does not expand in itself
int a = 1, b = 2, f = 3;
#define a (a + b)
#define b (a * 10)
#define f(x) x
// main
show a; b; f; f(f)  // > 11 30 3 3
//# conditions
#pragma GCC optimize("O3")
#define LEVEL 2
#ifndef ONLINE_JUDGE
this is skipped
#elif defined(LEVEL) && LEVEL > 1 && !UNKNOWN
int n = 1;  /* and so
#else is this */
#else
int n = 2;
#endif
#undef LEVEL
#ifdef LEVEL
#error no
#endif
// main
show n  // > 1
//# int is long long
#include <iostream>
#define int long long
#define endl '\n'
signed main() {
  std::ios::sync_with_stdio(false); std::cin.tie(nullptr); std::cout.tie(0);
  int n = 100000; std::cout << n * n << endl;  // > 10000000000
}
//# exit
void stop() { exit(0); }
// main
show 1  // > 1
stop();
show 2
//# a static variable starts when it is first passed
int size_now;
int f(int n) { static vector<int> seen(size_now + n); seen[0]++; return seen.size() * 10 + seen[0]; }
// main
size_now = 2; int first = f(1);
show first; f(5)  // > 31 32
//# a swap finds both places first
vector<int> a = {2, 0, 1}; swap(a[0], a[a[0]]); int i = 1; tie(i, a[i]) = make_pair(2, 7);
show a[0]; a[1]; a[2]; i  // > 1 7 2 2
