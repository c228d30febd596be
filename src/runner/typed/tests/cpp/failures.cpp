//# a missing semicolon
int a;
a = 1  // error: ;
a = 2;
//# a missing bracket
int a = (1 + 2;  // error: )
//# an unknown variable
for (int i = 0; i < 2; i++) {}
int a = i;  // error: `i`
//# an unknown function
int a = solveAll(1);  // error: solveAll
//# an unknown field
struct Item { int weight; };
// main
int a = Item().value;  // error: value
//# a variable declared twice
int n = 0;
int n = 1;  // error: `n`
//# max of two types
long long a = 1;
a = max(a, 0);  // error: max
//# min of an int and a size
vector<int> v;
int a = min(1, v.size());  // error: min
//# the remainder of a double
int a = 5 % 1e9;  // error: double
//# a double is no index
int dp[3];
dp[1.0] = 0;  // error: double
//# a number is no array
vector<int> dp(3);
dp[1][2] = 0;  // error: int
//# a string is no number
int a = string("1");  // error: string
//# a vector of another type
vector<int> a;
vector<long long> b = a;  // error: vector
//# too few arguments
int f(int i, int j) { return i; }
// main
f(1);  // error: `f`
//# a reference to a value
void f(int& n) {}
// main
f(1 + 2);  // error: reference
//# a reference of another type
void f(long long& n) {}
// main
int n = 0;
f(n);  // error: long long
//# a constant
const int n = 1;
n = 2;  // error: const
//# a result from nothing
void f() {}
// main
int a = f();  // error: void
//# an array is not assigned
int a[2] = {}, b[2];
b = a;  // error: array
//# a variable that is not captured
int n = 1;
auto f = [](int i) { return i + n; };  // error: `n`
f(1);
//# break outside a loop
break;  // error: break
//# too few arguments for a macro
#define ADD(a, b) a + b
// main
int a = ADD(1);  // error: ADD
//# an index past the end
vector<int> dp(3);
show dp[2]  // > 0
dp[3] = 1;  // undefined: 3
//# a negative index
int f(int dp[], int i) {
  return dp[i - 2];  // undefined: −1
}
// main
int dp[3] = {}; f(dp, 1);
//# an index that spills into the next row
int dp[3][3];
// main
int j = 3;
dp[0][j] = 1;  // undefined: 3
//# a size less one
vector<int> v; int sum = 0;
for (int i = 0; i < v.size() - 1; i++) sum += v[i];  // undefined: 0
//# reserve makes no cells
vector<int> v; v.reserve(5);
v[0] = 1;  // undefined: 0
//# a letter past the end
string s = "ab";
char c = s[3];  // undefined: 3
//# a variable that was never set
int best;
show max(best, 1)  // unseen: best
//# a sum that was never started
int sum;
for (int i = 0; i < 3; i++) sum += i;  // unseen: sum
//# a variable is new in each pass
for (int i = 0; i < 2; i++) {
  int x;
  if (i == 0) x = 1;
  else cout << x;  // unseen: `x`
}
//# a cell that was never set
int dp[3]; dp[0] = 1;
dp[2] = dp[0] + dp[1];  // unseen: dp[1]
//# a cell that is only copied
int* dp = new int[3];
dp[2] = dp[1];  // unseen: dp[1]
//# a field that was never set
struct Item { int weight; };
// main
Item item;
show item.weight + 1  // unseen: weight
//# a missing return
int f(int n) {
  if (n > 0) return n;
}  // undefined: return
// main
f(0);
//# division by zero
int zero = 0;
show 1 / zero  // undefined: zero
//# a remainder by zero
long long zero = 0;
show 1 % zero  // undefined: zero
//# a shift that is too long
int n = 32;
show 1 << n  // undefined: shift
//# a double that does not fit
double big = 1e18;
int n = big;  // undefined: cannot hold
//# the back of nothing
vector<int> v;
v.back();  // undefined: empty
//# popping nothing
vector<int> v;
v.pop_back();  // undefined: empty
//# the top of nothing
priority_queue<int> q;
q.top();  // undefined: empty
//# the largest of nothing
vector<int> v;
int a = *max_element(v.begin(), v.end());  // undefined:
//# the end of a map
map<int, int> m;
int a = m.find(1)->second;  // undefined:
//# a null pointer
struct Node { int value; };
// main
Node* node = nullptr;
show node->value  // undefined: null
//# at
vector<int>(2).at(2);  // throws: out_of_range
//# a substring past the end
string("ab").substr(3);  // throws: out_of_range
//# a negative size
int n = -1;
vector<int> v(n);  // throws: length_error
//# no number
stoi("x");  // throws: invalid_argument
//# long double
long double x = 1;  // refused: long double
//# inheritance
struct A { int x; };
struct B : A {};  // refused: Inherit
// main
B b;
//# goto
goto end;  // refused: goto
end:;
//# a class that we lack
valarray<int> v(3);  // refused: valarray
//# a function that we lack
double x = tgamma(3);  // refused: tgamma
