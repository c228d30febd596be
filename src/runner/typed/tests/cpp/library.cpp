//# strings
string s = "banana", t = s; t[0] = 'B'; t += 's'; t.push_back('!'); t.pop_back();
show s; t; s.substr(2); s.substr(1, 3); s.substr(4, 9); s.back(); string(2, 'x') + s[0]
// > banana Bananas nana ana na a xxb
show s.find("na"); s.find('a', 2); s.rfind('a'); s.find('x'); s.find("x") == string::npos
// > 2 3 5 18446744073709551615 1
show s < t; s == "banana"; s.compare(1, 2, "an") == 0; (int) s[s.size()]; s.find('x') == -1
// > 0 1 1 0 1
t.insert(1, "--"); t.erase(3, 2); t.replace(0, 1, "ab"); t.append(2, 'z'); t.resize(11, '.');
show t; string(s.rbegin(), s.rend()); 'a' + s; "abc"[1]; "a" "b"
// > ab--anaszz. ananab abanana b ab
//# strings and numbers
string s; s += char(65); s = s + char('0' + 7);
show s; to_string(-12) + "3"; to_string(1.5); to_string('a'); stoi(" 12ab"); stoll("5000000000")
// > A7 -123 1.500000 97 12 5000000000
show stod("1e3")  // > 1000
//# strings of C
// < word
char s[10], t[] = "abc"; scanf("%s", s + 1); const char* u = "xy";
show strlen(s + 1); s[1]; s + 2; sizeof t; strcmp(t, "abc"); string(t) + u  // > 4 w ord 4 0 abcxy
//# vectors
vector<int> a(2, 7), b{2, 7}, c(b.begin() + 1, b.end()); vector<double> d(1, 1);
a.push_back(2.9); a.insert(a.begin(), 1); a.erase(a.begin() + 1); a.resize(5, 4); a.emplace_back(6);
for (int x : a) cout << x; cout << endl;  // > 172446
show b[0]; c.size(); d[0] / 2; a.front(); a.back(); a.at(1); a < b; b == vector<int>{2, 7}
// > 2 1 0.5 1 6 7 1 1
a.assign(2, 3); a.back()++; a.insert(a.end(), b.begin(), b.end()); a.pop_back(); b.clear(); b.reserve(9);
show a[1]; a.size(); b.empty()  // > 4 3 1
//# resizing keeps what is there
vector<vector<int>> dp(1, vector<int>(1, 5)); dp.resize(3, vector<int>(2, -1)); dp[1][0] = 0;
vector cube(2, vector(3, 0LL)); vector<bool> seen(2); seen[1] = 7;
show dp[0].size(); dp[2][0]; cube[1].size(); seen[0]; seen[1]  // > 1 -1 3 0 1
//# std::array is copied
array<int, 3> a{1, 2}, b = a; b[0] = 9; vector<array<int, 2>> v(2); v[0].fill(4);
show a[0]; a[2]; a.size(); a < b; v[0][1]; v[1][1]  // > 1 0 3 1 4 0
//# pairs and tuples
pair<int, string> p = {1, "a"}, q = p; q.first++; auto t = make_tuple(1, 2.5, 'c'); int a = 1, b = 2;
tie(a, b) = make_pair(b, a + b); auto& [n, name] = p; n = 5; auto [x, y, z] = t; x = 0;
show p.first; q.first; q < p; get<0>(t); y; z; a; b; max(make_pair(1, 2), {1, 3}).second
// > 5 2 1 1 2.5 c 2 3 3
//# sort
vector<int> v = {3, 1, 2}; int a[] = {9, 5, 7, 1}; vector<pair<int, int>> p = {{2, 1}, {1, 5}, {2, 0}};
string s = "cab"; vector<vector<int>> g = {{1, 9}, {2, 3}};
sort(v.rbegin(), v.rend()); sort(a, a + 3, greater<int>()); sort(begin(p), end(p)); sort(s.begin(), s.end());
sort(g.begin(), g.end(), [](const auto& x, const auto& y) { return x[1] < y[1]; });
show v[0]; a[1]; a[3]; p[1].second; s; g[0][0]  // > 3 7 1 0 abc 2
//# sort breaks ties as g++ does
bool by_rest(int a, int b) { return a % 3 < b % 3; }
// main
vector<int> v(20); iota(v.begin(), v.end(), 0); auto w = v;
sort(v.begin(), v.end(), by_rest); stable_sort(w.begin(), w.end(), by_rest);
for (int x : v) cout << x << " "; cout << endl;
// > 18 3 15 6 12 9 0 10 19 16 13 7 4 1 11 8 14 5 17 2
for (int x : w) cout << x << " "; cout << endl;
// > 0 3 6 9 12 15 18 1 4 7 10 13 16 19 2 5 8 11 14 17
//# accumulate has the type of its start
vector<int> v = {INT_MAX, 1}; vector<double> d = {0.5, 0.75};
show accumulate(v.begin(), v.end(), 0); accumulate(v.begin(), v.end(), 0LL)
// > -2147483648 2147483648
show accumulate(d.begin(), d.end(), 0); accumulate(d.begin(), d.end(), 1.0, multiplies<double>())
// > 0 0.375
//# searching
vector<int> v = {1, 3, 3, 7, 7}; int a[] = {4, 2, 8}; auto b = v.begin(), e = v.end();
show *max_element(b, e); max_element(b, e) - b; *min_element(a, a + 3); count(b, e, 3)  // > 7 3 2 2
show lower_bound(b, e, 3) - b; upper_bound(b, e, 3) - b; binary_search(b, e, 4); find(b, e, 9) == e
// > 1 3 0 1
*lower_bound(b, e, 2) = 2;
show v[1]; *prev(e); b[3]; distance(b, e); *v.rbegin(); ranges::max(v)  // > 2 7 7 5 7 7
//# rearranging
vector<int> v = {1, 1, 2, 3, 3}, sums(3); int a[4], g[2][2];
v.erase(unique(v.begin(), v.end()), v.end()); partial_sum(v.begin(), v.end(), sums.begin());
next_permutation(v.begin(), v.end()); reverse(v.begin(), v.end()); fill(a, a + 4, 1e9); fill_n(a, 1, 2);
copy(v.begin(), v.end() - 1, a + 1); fill(g[1], g[1] + 2, 6);
show sums[2]; a[0]; a[1]; a[2]; a[3]; g[1][1]  // > 6 2 2 3 1000000000 6
//# filling a grid through its first cell
int g[2][3]; fill(&g[0][0], &g[0][0] + 6, 4);
show g[1][2]  // > 4
//# maps
map<string, int> m = {{"b", 2}}; m["a"]++; m["c"]; m.insert({"b", 9}); m.emplace("d", 4); m.erase("x");
for (auto& [key, value] : m) cout << key << value++; cout << endl;  // > a1b2c0d4
show m.size(); m.count("c"); m.at("b"); m.begin()->first; m.rbegin()->second; m.contains("z")
// > 4 1 3 a 5 0
show m.lower_bound("bb")->first; prev(m.upper_bound("b"))->second; m.find("z") == m.end()
// > c 3 1
//# a map grows while it is gone through
map<int, int> m = {{1, 1}};
for (auto it = m.begin(); it != m.end(); ++it) if (it->first < 4) m[it->first + 1] = it->second * 2;
show m.size(); m[4]  // > 4 8
//# hashed containers
unordered_map<int, unordered_map<int, long long>> m; m[1][2] += 3; vector<string> words = {"a", "b", "a"};
unordered_set<string> s(words.begin(), words.end());
show m[1][2]; m[2].size(); m.size(); s.size(); s.count("b"); s.find("c") != s.end()
// > 3 0 2 2 1 0
//# sets
set<int> s = {5, 1, 3}; multiset<int> many = {2, 2, 2, 1}; set<int, greater<int>> down = {1, 2};
many.erase(many.find(2)); set<vector<int>> rows = {{1, 2}, {1}, {1, 2}};
show s.insert(3).second; *s.begin(); *s.lower_bound(4); s.erase(1); many.count(2); *down.begin()
// > 0 1 5 1 2 2
show rows.size(); *--s.end()  // > 2 5
//# queues and stacks
queue<pair<int, int>> q; q.push({1, 2}); q.emplace(3, 4); q.pop(); stack<int> s; s.push(1); s.top()++;
deque<int> d = {2}; d.push_front(1); d.push_back(3); d.pop_front();
show q.front().first; q.size(); s.top(); d[0]; d.back()  // > 3 1 2 2 3
//# priority queues
priority_queue<int> most; priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> least;
for (int x : {2, 9, 4}) most.push(x), least.push({x, -x});
most.pop();
show most.top(); least.top().second; least.size()  // > 4 -2 3
//# bitset
bitset<70> sums; sums[0] = 1; for (int x : {3, 64}) sums |= sums << x;
show sums[67]; sums.test(4); sums.count(); bitset<4>(5)  // > 1 0 4 0101
//# cin
// < 3 5000000000 2.5
// <  xword rest of it
// < 1 2 end 4
int n; long long big; double d; char c; string word, rest; cin >> n >> big >> d >> c >> word;
getline(cin, rest);
show n; big; d; c; word; "[" + rest + "]"  // > 3 5000000000 2.5 x word [ rest of it]
int sum = 0; while (cin >> n) sum += n;
show sum; n; cin.fail(); cin.eof(); bool(cin >> word)  // > 3 0 1 0 0
//# reading into cells
// < 1 2 3 4
vector<int> v(2); pair<int, int> p; int a[2]; for (auto& x : v) cin >> x; cin >> p.second >> a[1];
int kept = 7; cin >> kept;
show v[1]; p.second; a[1]; kept  // > 2 3 4 7
//# scanf
// < 3,5000000000 2.5 x 8
int n, a[2]; long long big; double d; char c;
show scanf("%d,%lld %lf %c", &n, &big, &d, &c); scanf("%d", a + 1); scanf("%d", &a[0]) == EOF
// > 4 1 1
show n; big; d; c; a[1]  // > 3 5000000000 2.5 x 8
//# string streams
stringstream in("1 22,x"); int a; string b, c; in >> a; getline(in, b, ','); in >> c;
ostringstream out; out << a << '|' << b << '|' << 0.5;
show out.str(); c  // > 1| 22|0.5 x
//# numbers at their edges
show gcd(-4, 6L); lcm(-4, 6); __gcd(0, 5); fmax(1, 2); trunc(-1.5); llround(-2.5); sqrt(2.0f) == sqrt(2.0); fmod(-7, 3)
// > 2 12 5 2 -1 -3 0 -1
show __lg(8); __builtin_clzll(1); __builtin_popcount(-1); bit_width(5u); countr_zero(0u); numeric_limits<double>::epsilon()
// > 3 63 32 3 32 2.22045e-16
show isdigit('1'); isalpha('a'); isupper('a'); isspace('\n'); (char) toupper('a'); clamp(9, 1, 5); minmax(3, 1).first
// > 1 1024 0 8192 A 5 1
__int128 big = (__int128) LLONG_MAX * 4;
show (long long) (abs(-big) % 1000000007); numeric_limits<short>::min(); numeric_limits<float>::min()
// > 164688005 -32768 1.17549e-38
//# strings at their edges
string s = "abab", t = "x"; s.swap(t); t.insert(t.begin(), '<'); t.erase(t.end() - 1); s.assign(2, 'y');
show s; t; t.find(""); t.rfind("a", 2); t.find_first_of("ba"); t.find_last_not_of('a'); t.find("a", 9) == string::npos
// > yy <aba 0 1 1 2 1
show t.compare("<") > 0; t.substr(4).empty(); t.starts_with("<a"); t.ends_with("xxxxx"); count(t.begin(), t.end(), 'a')
// > 1 1 1 0 2
reverse(t.begin(), t.end()); transform(t.begin(), t.end(), t.begin(), ::toupper); t.erase(remove(t.begin(), t.end(), 'B'), t.end());
show t  // > AA<
t.substr(9);  // throws: out_of_range
//# more of ranges
vector<int> v = {1, 2, 3, 4}; vector<long long> w(4); int a, sum = 0;
rotate(v.begin(), v.begin() + 1, v.end()); copy(v.begin(), v.end(), w.begin()); v.insert(v.end(), {7, 8});
for_each(v.cbegin(), v.cend(), [&](int x) { sum += x; }); tie(a, ignore) = make_pair(5, 6); auto it = v.begin(); advance(it, 2);
show w[3]; sum; a; *it; *v.crbegin(); empty(v); equal(w.begin(), w.end(), v.begin()); exchange(a, 1); a
// > 1 25 5 4 8 0 1 5 1
show all_of(v.begin(), v.end(), [](int x) { return x > 1;}); none_of(v.begin(), v.end(), [](int x) { return x > 8;})
// > 0 1
ranges::sort(v, greater<>()); ranges::reverse(v);
show ranges::min(v); *ranges::max_element(v); ranges::count(v, 4); ranges::lower_bound(v, 5) - v.begin(); reduce(v.begin(), v.end())
// > 1 8 1 4 25
string s = "aab"; do cout << s << " "; while (next_permutation(s.begin(), s.end()));
show s  // > aab aba baa aab
//# what is moved from is empty
vector<int> v = {1}, w = move(v); set<int> s = {1}, t; t = move(s); string a = "x", b = move(a); map<int, int> m = {{1, 2}}, n = move(m);
show v.size(); w[0]; s.size(); t.size(); a.size(); b; m.size(); n[1]  // > 0 1 0 1 0 x 0 2
//# filling across rows
int g[3][2] = {}; long long c[2][2][2]; array<int, 3> rows[2];
fill(g[0], g[2], 7); fill((long long*) c, (long long*) (c + 2), 1e18); fill_n(c[0][0], 5, 2); fill(*g, *g + 1 + 2, 3);
show g[1][0]; g[1][1]; g[2][0]; c[1][0][0]; c[1][0][1]; sizeof rows
// > 3 7 0 2 1000000000000000000 24
//# filling past the last row
int g[2][2];
fill(g[0], g[0] + 5, 1);  // undefined: out of range
//# what insert gives
map<int, int> m; set<string> s; unordered_map<long long, int> u = {{1, 2}};
show m.insert({1, 5}).second; m.emplace(1, 6).first->second; *s.insert("a").first; u.find(1) != u.cend(); m == map<int, int>{{1, 5}}
// > 1 5 a 1 1
for (int i = 2; i < 7; i++) m[i] = i;
for (auto it = m.begin(); it != m.end();) it = it->first % 2 ? m.erase(it) : next(it);
m.erase(m.begin(), m.find(4)); map<int, char, greater<>> down = {{1, 'a'}, {5, 'b'}};
show m.size(); m.begin()->first; down.begin()->second; down.lower_bound(3)->first; s != set<string>()
// > 2 4 b 1 1
m.at(9);  // throws: out_of_range
//# multiset
multiset<int> many = {3, 1, 3, 5}; auto it = many.upper_bound(3); many.insert(2); many.erase(it);
for (int x : many) cout << x; cout << endl;  // > 1233
show *many.rbegin(); *prev(many.lower_bound(3)); many.find(4) == many.end(); many.erase(3); many.size()
// > 3 2 1 2 2
//# a heap made of a range
vector<pair<int, int>> v = {{1, 0}, {1, 1}, {2, 2}, {1, 3}, {2, 4}}; vector<int> xs = {2, 9, 4, 7};
auto less = [](auto& a, auto& b) { return a.first < b.first; }; priority_queue<int> most(xs.begin(), xs.end());
priority_queue<pair<int, int>, vector<pair<int, int>>, decltype(less)> q(less); for (auto p : v) q.push(p);
for (most.pop(); !q.empty(); q.pop()) cout << q.top().second;
show most.top()  // > 240317
//# more of bitset
bitset<6> a(13), b; b.set(5); b.flip(0); a ^= b; bitset<6> rows[2]; rows[1] = a >> 2 | b << 9;
show a; ~a & b; rows[1]; rows[0].none(); a.any(); a == b; a.count()
// > 101100 000001 001011 1 1 0 3
//# the end of the input
// < last
string line = "old"; char c; cin.get(c); getline(cin, line);
show c; line; cin.eof(); bool(getline(cin, line)); line.size(); cin.eof()  // > l ast 0 0 0 1
line = "kept"; getline(cin, line);
show line; cin.peek(); getchar()  // > kept -1 -1
//# numbers that do not fit
stringstream in("99999999999 2"); int a = 1, b = 7; in >> a >> b; in.clear(); bool flag; in >> flag;
show a; b; flag; in.fail(); atoi("x"); stoull("18446744073709551615")
// > 2147483647 7 1 1 0 18446744073709551615
stoi("x");  // throws: invalid_argument
//# scanf stops at what is no number
// < 123 x
int a, b, c = 9;
show scanf("%1d%d%d", &a, &b, &c); a; b; c; scanf("%d", &c); printf("%s|", "ab"); puts("") >= 0
// > 2 1 23 9 0 ab|3
// > 1
//# scanf into another type
// < 1.5
double d;
scanf("%f", &d);  // unseen: another type
//# widths
cout << setw(4) << left << 7 << setw(3) << right << setfill('0') << 5 << " " << boolalpha << true << " " << 1e-5 << endl;
// > 7   005 true 1e-05
//# files
freopen("/dev/null", "r", stdin);  // refused: freopen
//# ranges of a set
set<int> s{1, 2, 3}; map<int, int> m{{1, 2}, {3, 4}}; vector<pair<int, int>> v(m.rbegin(), m.rend());
show *lower_bound(s.begin(), s.end(), 2); accumulate(next(s.rbegin()), s.rend(), 0); v[1].second; distance(m.begin(), m.end())
// > 2 3 2 2
//# past the end of a set
set<int> s{1}; auto it = s.end();
++it;  // undefined: past an end
//# more of filling
int dp[3][3] = {}; string s = "abc"; fill(dp[1], dp[3], 2); fill(dp[1], dp[1] + 2, 1); fill(s.begin() + 1, s.end(), 'x');
show dp[0][2]; dp[1][1]; dp[2][2]; s.append("c").append("d"); ranges::max({1, 5, 2})
// > 0 1 2 axxcd 5
//# empty ranges
vector<int> e; reverse(e.begin(), e.end()); sort(e.begin(), e.end()); fill(e.begin(), e.end(), 1);
show accumulate(e.begin(), e.end(), 0); next_permutation(e.begin(), e.end()); unique(e.begin(), e.end()) == e.end()
// > 0 0 1
//# sorting by a key
vector<vector<int>> v{{2, 1}, {1, 5}}; ranges::sort(v, greater<>(), [](const vector<int>& a) { return a[1]; });
show v[0][0]  // > 1
//# negative chars are sorted first
vector<char> v = {7, (char) 200, 'a'}; sort(v.begin(), v.end());
show (int) v[0]; (int) v[2]  // > -56 97
//# the orders of ranges
vector<int> v = {1, 3, 2}; ranges::sort(v, ranges::greater{});
show v[0]; v[2]  // > 3 1
//# a long bitset
bitset<1000> dp; dp[0] = 1; dp |= dp << 300; dp |= dp << 500; dp ^= dp >> 800;
show dp.count(); dp[800]; dp[0]  // > 3 1 0
//# a number is added to a string as a letter
string s; for (int i = 0; i < 3; i++) s += 'a' + i;
show s  // > abc
//# memset in the outermost scope
int a[2]; ::memset(a, -1, sizeof a);
show a[1]  // > -1
