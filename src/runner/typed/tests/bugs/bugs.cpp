//# one more than INT_MAX, in a memo
//! overflow at fewest(2), in 1 + fewest(x - 5): A whole number overflows.
//! In 1 + fewest(x - 5), 1 + 2147483647 = 2147483648 does not fit in 32 bits. C++ leaves that undefined. Here the program gets -2147483648, as it usually does with g++. The first value that this changes is fewest(2): it is -2147483648 instead of 1.
vector<int> memo(9, -1);
int fewest(int x) {
    if (x == 0) return 0;
    if (x < 0) return INT_MAX;
    if (memo[x] != -1) return memo[x];
    return memo[x] = min(1 + fewest(x - 2), 1 + fewest(x - 5));
}
// main
show fewest(4)

//# a long long is stored into an int
//! overflow at dp[3], in dp[i - 1] * 2000LL: A whole number overflows.
//! In dp[i - 1] * 2000LL, 8000000000 does not fit in 32 bits. The program gets -589934592. The first value that this changes is dp[3].
vector<int> dp(4, 1);
for (int i = 1; i < 4; i++) dp[i] = dp[i - 1] * 2000LL;
show dp[3]

//# a sum that the library starts from an int
//! overflow at total, in accumulate(dp.begin(), dp.end(), 0): A whole number overflows.
//! In accumulate(dp.begin(), dp.end(), 0), 2000000001 + 1000000002 = 3000000003 does not fit in 32 bits. C++ leaves that undefined. Here the program gets -1294967293, as it usually does with g++. The first value that this changes is total.
vector<int> dp(3, 1000000000);
for (int i = 1; i < 3; i++) dp[i] = dp[i - 1] + 1;
long long total = accumulate(dp.begin(), dp.end(), 0);
show total

//# an overflow that only what is printed shows
//! overflow at no cell, in square(300) * square(300): A whole number overflows.
//! In square(300) * square(300), 90000 * 90000 = 8100000000 does not fit in 32 bits. C++ leaves that undefined. Here the program gets -489934592, as it usually does with g++. It prints -489934592 instead of 8100000000.
int square(int n) { return n < 1 ? 0 : square(n - 1) + 2 * n - 1; }
// main
show square(300) * square(300)

//# an overflow leads to a bad index
//! Undefined behaviour: the index −3 is out of range, as the length is 7.
//! overflow at dp[0], in i * i: A whole number overflows.
//! In i * i, 49999 * 49999 = 2499900001 does not fit in 32 bits. C++ leaves that undefined. Here the program gets -1795067295, as it usually does with g++. With true numbers, it would go another way before dp[0] becomes 1.
//! out-of-range at dp[0], in dp[i * i % 7]: An index is out of range.
//! In dp[i * i % 7] the index cannot be below 0.
vector<int> dp(7);
for (int i = 49999; i <= 50000; i++) dp[i * i % 7]++;

//# right: unsigned numbers wrap
vector<unsigned> dp(40, 1);
for (int i = 1; i < 40; i++) dp[i] = dp[i - 1] * 3 - 5;
show dp[39]

//# right: a hash whose base is a macro
#define P 13331
long long a[30], b[30] = {1};
// main
for (int i = 1; i < 30; i++) a[i] = a[i - 1] * P + i, b[i] = b[i - 1] * P;
show a[29] - a[9] * b[20]

//# a negative index
//! Undefined behaviour: the index −1 is out of range, as the length is 5.
//! out-of-range at no cell, in dp[i - 2]: An index is out of range.
//! In dp[i - 2] the index cannot be below 0.
vector<int> dp(5, 1);
for (int i = 1; i < 5; i++) dp[i] = dp[i - 1] + dp[i - 2];

//# an index past the end of a memo
//! Undefined behaviour in `fib(5)`: the index 5 is out of range, as the length is 5.
//! out-of-range at no cell, in memo[n]: An index is out of range.
//! In memo[n] the last item is at index 4.
int fib(int n, vector<int>& memo) {
    if (n < 2) return n;
    if (memo[n] != -1) return memo[n];
    return memo[n] = fib(n - 1, memo) + fib(n - 2, memo);
}
// main
vector<int> memo(5, -1);
show fib(5, memo)

//# the size of an empty vector, less one, as a bound
//! Undefined behaviour: the index 0 is out of range, as the length is 0.
//! out-of-range at no cell, in v[i]: An index is out of range.
//! v.size() - 1 is unsigned, as a size is, so it cannot be -1. It wraps round to 18446744073709551615.
vector<int> v, dp(3);
for (int i = 0; i < v.size() - 1; i++) dp[i + 1] = dp[i] + v[i];

//# the same as an index
//! Undefined behaviour: the index 18446744073709551615 is out of range, as the length is 0.
//! out-of-range at no cell, in v[v.size() - 1]: An index is out of range.
//! v.size() - 1 is unsigned, as a size is, so it cannot be -1. It wraps round to 18446744073709551615.
vector<int> v;
show v[v.size() - 1]

//# an unsigned counter never goes below 0
//! Undefined behaviour: the index 18446744073709551615 is out of range, as the length is 4.
//! out-of-range at dp[0], in dp[i]: An index is out of range.
//! i-- is unsigned, as a size is, so it cannot be -1. It wraps round to 18446744073709551615.
vector<int> dp(4);
for (size_t i = 2; i >= 0; i--) dp[i] = dp[i + 1] + 1;

//# a cell is never set
//! Undefined behaviour: `dp[i - 2]` is read before it is given a value.
//! unset at dp[1], in dp[i - 2]: A value is used that was never set.
//! That is the item at index 0. C++ does not start it at 0, so it could hold anything.
int dp[5];
dp[1] = 1;
for (int i = 2; i < 5; i++) dp[i] = dp[i - 1] + dp[i - 2];

//# a variable is never set
//! Undefined behaviour: `best` is read before it is given a value.
//! unset at dp[1], in best: A value is used that was never set.
//! C++ does not start it at 0, so it could hold anything.
int dp[3] = {1, 2, 3}, best;
for (int i = 1; i < 3; i++) dp[i] += dp[i - 1], best = max(best, dp[i]);

//# no return
//! Undefined behaviour in `fib(2)`: `fib` reaches its end with no `return`.
//! unset at no cell, in }: A value is used that was never set.
//! Its caller could get anything.
int memo[9];
int fib(int n) {
    if (n < 2) return n;
    if (memo[n]) return memo[n];
    memo[n] = fib(n - 1) + fib(n - 2);
}
// main
show fib(5)

//# a memo is passed by value
//! unused-memo at fib(2), in memo: Each call has a copy of the memo.
//! fib(2) was worked out and stored. Then it was worked out again, and stored in another memo. The program makes 25 calls for 7 cells.
int fib(int n, vector<int> memo) {
    if (n < 2) return n;
    if (memo[n] != -1) return memo[n];
    return memo[n] = fib(n - 1, memo) + fib(n - 2, memo);
}
// main
show fib(6, vector<int>(7, -1))

//# the same with rows
//! unused-memo at paths(1, 1), in dp: Each call has a copy of the memo.
//! paths(1, 1) was worked out and stored. Then it was worked out again, and stored in another memo. The program makes 39 calls for 15 cells.
int paths(int i, int j, vector<vector<int>> dp) {
    if (i == 0 || j == 0) return 1;
    int& known = dp[i][j];
    if (known != -1) return known;
    return known = paths(i - 1, j, dp) + paths(i, j - 1, dp);
}
// main
show paths(3, 3, vector<vector<int>>(4, vector<int>(4, -1)))

//# the same with a map
//! unused-memo at fib(2), in memo: Each call has a copy of the memo.
//! fib(2) was worked out and stored. Then it was worked out again, and stored in another memo. The program makes 25 calls for 7 cells.
int fib(int n, map<int, int> memo) {
    if (n < 2) return n;
    if (memo.count(n)) return memo[n];
    return memo[n] = fib(n - 1, memo) + fib(n - 2, memo);
}
// main
show fib(6, {})

//# right: an array is not copied, and the input may be
int rob(int i, vector<int> v, int memo[]) {
    if (i < 0) return 0;
    if (memo[i] != -1) return memo[i];
    return memo[i] = max(rob(i - 1, v, memo), v[i] + rob(i - 2, v, memo));
}
// main
int memo[] = {-1, -1, -1, -1, -1};
show rob(4, {2, 7, 9, 3, 1}, memo)

//# right: a memo that insert fills
map<int, int> memo;
int fib(int n) {
    if (n < 2) return n;
    if (memo.find(n) != memo.end()) return memo[n];
    int sum = fib(n - 1) + fib(n - 2);
    memo.insert({n, sum});
    return sum;
}
// main
show fib(6)

//# a global memo is not cleared between tests
//! stale-memo at rob(0), in memo[i] != -1: The memo outlives its input.
//! rob(0) found 4 in the memo, left from an earlier input. With an empty memo it gives 10.
int v[3], memo[3];
int rob(int i) {
    if (i > 2) return 0;
    if (memo[i] != -1) return memo[i];
    return memo[i] = max(rob(i + 1), v[i] + rob(i + 2));
}
// main
memset(memo, -1, sizeof memo);
while (cin >> v[0] >> v[1] >> v[2]) cout << rob(0) << endl;
// < 1 2 3 5 1 5

//# right: it is cleared
int v[3], memo[3];
int rob(int i) {
    if (i > 2) return 0;
    if (memo[i] != -1) return memo[i];
    return memo[i] = max(rob(i + 1), v[i] + rob(i + 2));
}
// main
while (cin >> v[0] >> v[1] >> v[2]) memset(memo, -1, sizeof memo), cout << rob(0) << endl;
// < 1 2 3 5 1 5

//# loops of a macro in the wrong order, in each test
//! early-read at dp[0][2], in dp[i + 1][j]: A cell is read before it is worked out.
//! dp[0][2] reads dp[1][2] while that still holds its starting 0. It becomes 8 later.
#define rep(i, a, b) for (int i = a; i < b; i++)
// main
int tests = 2, v[] = {3, 9, 1, 2};
while (tests--) {
    vector<vector<int>> dp(4, vector<int>(4));
    rep(i, 0, 4) dp[i][i] = v[i];
    rep(i, 0, 4) rep(j, i + 1, 4) dp[i][j] = max(v[i] - dp[i + 1][j], v[j] - dp[i][j - 1]);
    cout << dp[0][3] << endl;
}

//# right: a vector is copied
vector<int> prev(4), cur(4);
for (int i = 1; i < 4; i++) {
    for (int j = 1; j < 4; j++) cur[j] = prev[j - 1] + 1;
    prev = cur;
}
show prev[3]

//# an index that `at` checks
//! std::out_of_range: the index 3 is out of range, as the length is 3.
//! out-of-range at dp[2], in dp.at(i + 1): An index is out of range.
//! In dp.at(i + 1) the last item is at index 2.
vector<int> dp(3);
for (int i = 0; i < 3; i++) dp.at(i + 1) = dp.at(i) + 1;

//# right: a set remembers only the large failures
set<int> dp;
bool reaches(int n) {
    if (n <= 0) return n == 0;
    if (n > 9 && dp.count(n)) return false;
    if (reaches(n - 2) || reaches(n - 4)) return true;
    if (n > 9) dp.insert(n);
    return false;
}
// main
show reaches(15)
