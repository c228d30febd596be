//# Fibonacci past 46
//! overflow at dp[47], in dp[i - 1] + dp[i - 2]: A whole number overflows.
//! In dp[i - 1] + dp[i - 2], 1836311903 + 1134903170 = 2971215073 does not fit in 32 bits. The program gets -1323752223. The first value that this changes is dp[47].
int[] dp = new int[51];
dp[1] = 1;
for (int i = 2; i <= 50; i++) dp[i] = dp[i - 1] + dp[i - 2];
show dp[50]

//# the same in a memo
//! overflow at fib(47), in fib(n - 1) + fib(n - 2): A whole number overflows.
//! In fib(n - 1) + fib(n - 2), 1836311903 + 1134903170 = 2971215073 does not fit in 32 bits. The program gets -1323752223. The first value that this changes is fib(47).
static int[] memo = new int[51];
static int fib(int n) {
    if (n < 2) return n;
    if (memo[n] != 0) return memo[n];
    return memo[n] = fib(n - 1) + fib(n - 2);
}
// main
show fib(50)

//# the same in two variables
//! overflow at c, in a + b: A whole number overflows.
//! In a + b, 1134903170 + 1836311903 = 2971215073 does not fit in 32 bits. The program gets -1323752223. The first value that this changes is c.
int a = 0, b = 1;
for (int i = 0; i < 50; i++) { int c = a + b; a = b; b = c; }
show a

//# right: the number that overflows is never used
int a = 0, b = 1;
for (int i = 0; i < 46; i++) { int c = a + b; a = b; b = c; }
show a

//# cells that the answer does not need
//! overflow at dp[31], in dp[i - 1] * 2: A whole number overflows.
//! In dp[i - 1] * 2, 1073741824 * 2 = 2147483648 does not fit in 32 bits. The program gets -2147483648. The first value that this changes is dp[31]. This time the answer is the same.
int[] dp = new int[40];
dp[0] = 1;
for (int i = 1; i < 40; i++) dp[i] = dp[i - 1] * 2;
show dp[10]

//# one more than the largest int, under a min
//! overflow at dp[3], in 1 + dp[x - 2]: A whole number overflows.
//! In 1 + dp[x - 2], 1 + 2147483647 = 2147483648 does not fit in 32 bits. The program gets -2147483648. The first value that this changes is dp[3]: it is -2147483648 instead of 2147483647.
int[] dp = new int[4];
Arrays.fill(dp, Integer.MAX_VALUE);
dp[0] = 0;
for (int x = 2; x <= 3; x++) dp[x] = Math.min(dp[x], 1 + dp[x - 2]);
show dp[3]

//# the same under a test
//! overflow at dp[3], in dp[x - 2] + 1: A whole number overflows.
//! In dp[x - 2] + 1, 2147483647 + 1 = 2147483648 does not fit in 32 bits. The program gets -2147483648. With true numbers, it would go another way before dp[3] becomes -2147483648.
int[] dp = {0, Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
for (int x = 2; x <= 3; x++) if (dp[x - 2] + 1 < dp[x]) dp[x] = dp[x - 2] + 1;
show dp[3]

//# right: the sum is thrown away
int[] dp = {0, Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
for (int x = 2; x <= 3; x++) {
    int take = 1 + dp[x - 2];
    if (dp[x - 2] != Integer.MAX_VALUE) dp[x] = take;
}
show dp[2]

//# right: it wraps back
int[] dp = {2000000000, 2000000000, 0};
for (int i = 2; i < 3; i++) dp[i] = dp[i - 1] + dp[i - 2] - 1999999999;
show dp[2]

//# a harmless overflow comes before the one that does harm
//! overflow at dp[3], in dp[i - 1] * 3: A whole number overflows.
//! In dp[i - 1] * 3, 2000000001 * 3 = 6000000003 does not fit in 32 bits. The program gets 1705032707. The first value that this changes is dp[3].
int[] dp = {2000000000, 2000000000, 0, 0};
dp[2] = dp[0] + dp[1] - 1999999999;
for (int i = 3; i < 4; i++) dp[i] = dp[i - 1] * 3;
show dp[3]

//# a product before its remainder
//! overflow at fact[13], in fact[i - 1] * i: A whole number overflows.
//! In fact[i - 1] * i, 479001600 * 13 = 6227020800 does not fit in 32 bits. The program gets 1932053504. The first value that this changes is fact[13]: it is 932053497 instead of 227020758.
int MOD = 1000000007;
int[] fact = new int[20];
fact[0] = 1;
for (int i = 1; i < 20; i++) fact[i] = (fact[i - 1] * i) % MOD;
show fact[19]

//# a cast before the remainder
//! overflow at no cell, in (int) dp[3]: A whole number overflows.
//! In (int) dp[3], 8000000000 does not fit in 32 bits. The program gets -589934592. It prints -589934592 instead of 999999951.
long[] dp = {1, 0, 0, 0};
for (int i = 1; i < 4; i++) dp[i] = dp[i - 1] * 2000;
show (int) dp[3] % 1000000007

//# a long is added to an int
//! overflow at dp[2], in dp[i] += step: A whole number overflows.
//! In dp[i] += step, 4000000000 does not fit in 32 bits. The program gets -294967296. The first value that this changes is dp[2].
int[] dp = new int[3];
long step = 2000000000L;
for (int i = 1; i < 3; i++) { dp[i] = dp[i - 1]; dp[i] += step; }
show dp[2]

//# the true numbers pass 128 bits
//! overflow at product, in product *= i: A whole number overflows.
//! In product *= i, 2432902008176640000 * 21 = 51090942171709440000 does not fit in 64 bits. The program gets -4249290049419214848. The first value that this changes is product.
long product = 1;
for (int i = 1; i <= 60; i++) product *= i;
show product

//# a run that is too long to repeat
//! overflow at no cell, in dp[1 - i % 2] + 8000: A whole number overflows.
//! In dp[1 - i % 2] + 8000, 2147480000 + 8000 = 2147488000 does not fit in 32 bits. The program gets -2147479296.
int[] dp = new int[2];
for (int i = 0; i < 300000; i++) dp[i % 2] = dp[1 - i % 2] + 8000;
show dp[1]

//# right: a rolling hash, its powers and a part of it
String s = "abracadabraabracadabra";
int n = s.length(), B = 131;
long[] f = new long[n + 1], p = new long[n + 1], parts = new long[n];
p[0] = 1;
for (int i = 1; i <= n; i++) {
    f[i] = f[i - 1] * B + s.charAt(i - 1);
    p[i] = p[i - 1] * B;
}
for (int i = 11; i < n; i++) parts[i] = f[i] - f[i - 11] * p[11];
show parts[11]

//# right: other hashes
int h = 0, sum = 0, power = 1, d = 5381;
for (char c : "abracadabra".toCharArray()) {
    h = h * 31 + c;
    sum += c * power;
    power *= 37;
    d = (d << 5) + d + c;
}
show h; sum; d

//# right: hashCode
static class Cell {
    int row = 100000000, column = 7;
    public int hashCode() { return 92 * row + column; }
}
// main
show new Cell().hashCode() * 4; "abracadabra".hashCode() + Integer.MAX_VALUE

//# right: random numbers
static long state = 42;
static int next() {
    state = state * 6364136223846793005L + 1442695040888963407L;
    return (int) (state >>> 20);
}
// main
int[] items = new int[5];
int x = 7;
for (int i = 0; i < 5; i++) { x = (x * 1103515245 + 12345) % 1000; items[i] = next() % 10 + x; }
show items[4]

//# right: work on bits, and a test for a wrap
int most = (1 << 31) - 1, low = most - 1;
long key = (long) most << 32 | low;
int[] dp = {most, (low + most) >>> 1, (int) key, 0};
for (int i = 3; i < 4; i++) dp[i] = dp[0] + dp[1] < 0 ? most : 0;
show dp[3]

//# a table that is only called hash
//! overflow at hash[93], in hash[i - 1] + hash[i - 2]: A whole number overflows.
//! In hash[i - 1] + hash[i - 2], 7540113804746346429 + 4660046610375530309 = 12200160415121876738 does not fit in 64 bits. The program gets -6246583658587674878. The first value that this changes is hash[93].
long[] hash = new long[100];
hash[1] = 1;
for (int i = 2; i < 100; i++) hash[i] = hash[i - 1] + hash[i - 2];
show hash[99]

//# an index past the end
//! ArrayIndexOutOfBoundsException: the index 5 is out of range, as the length is 5.
//! out-of-range at dp[4], in dp[i]: An index is out of range.
//! In dp[i] the last item is at index 4.
int[] dp = new int[5];
for (int i = 1; i <= 5; i++) dp[i] = dp[i - 1] + i;

//# a negative index in a memo
//! ArrayIndexOutOfBoundsException in `ways(-1)`: the index −1 is out of range, as the length is 9.
//! out-of-range at no cell, in memo[n]: An index is out of range.
//! In memo[n] the index cannot be below 0.
static int[] memo = new int[9];
static int ways(int n) {
    if (memo[n] != 0) return memo[n];
    if (n == 0) return 1;
    return memo[n] = ways(n - 1) + ways(n - 2);
}
// main
show ways(4)

//# an index past the end of a list
//! IndexOutOfBoundsException: the index 1 is out of range, as the length is 1.
//! out-of-range at no cell, in dp.get(i): An index is out of range.
//! In dp.get(i) the last item is at index 0.
List<Integer> dp = new ArrayList<>(List.of(1));
for (int i = 1; i < 4; i++) dp.add(dp.get(i) + 1);

//# an index past the end of a string
//! StringIndexOutOfBoundsException: the index 3 is out of range, as the length is 3.
//! out-of-range at dp[2], in "abc".charAt(i): An index is out of range.
//! In "abc".charAt(i) the last item is at index 2.
int[] dp = new int[4];
for (int i = 1; i <= 3; i++) dp[i] = dp[i - 1] + "abc".charAt(i);

//# rows that are one array
//! shared-rows at dp[1][1], in dp[i][j]: Rows of dp are one and the same array.
//! One write puts 1 in dp[1][1], and so in dp[0][1] too.
int[][] dp = new int[3][];
Arrays.fill(dp, new int[3]);
for (int i = 1; i < 3; i++) for (int j = 1; j < 3; j++) dp[i][j] = dp[i - 1][j] + dp[i - 1][j - 1] + 1;
show dp[2][2]

//# rows that are one list
//! shared-rows at dp[1][1], in dp.get(i).set(j, dp.get(i - 1).get(j - 1) + 1): Rows of dp are one and the same list.
//! One write puts 1 in dp[1][1], and so in dp[0][1] too.
List<Integer> row = new ArrayList<>(Collections.nCopies(3, 0));
List<List<Integer>> dp = Collections.nCopies(3, row);
for (int i = 1; i < 3; i++) for (int j = 1; j < 3; j++) dp.get(i).set(j, dp.get(i - 1).get(j - 1) + 1);
show dp.get(2).get(2)

//# two rows become one
//! shared-rows at cur[2], in prev[j - 1]: prev and cur have become one array.
//! cur[2] reads prev[1], and gets the 1 that this pass has just put in cur[1].
int[] prev = new int[4], cur = new int[4];
for (int i = 1; i < 4; i++) {
    for (int j = 1; j < 4; j++) cur[j] = prev[j - 1] + 1;
    prev = cur;
}
show prev[3]

//# rows of a memo that are one array
//! shared-rows at paths(2, 2), in memo[i][j]: Rows of the memo are the same array.
//! paths(2, 2) found 3 in the memo, but paths(1, 2) had stored that. With an empty memo it gives 5.
static int[][] memo = new int[4][];
static int paths(int i, int j) {
    if (i == 0 || j == 0) return 1;
    if (memo[i][j] != 0) return memo[i][j];
    return memo[i][j] = paths(i - 1, j) + paths(i, j - 1);
}
// main
Arrays.fill(memo, new int[4]);
show paths(3, 3)

//# loops in the wrong order
//! early-read at dp[0][2], in dp[i + 1][j]: A cell is read before it is worked out.
//! dp[0][2] reads dp[1][2] while that still holds its starting 0. It becomes 8 later.
int[] v = {3, 9, 1, 2};
int[][] dp = new int[4][4];
for (int i = 0; i < 4; i++) dp[i][i] = v[i];
for (int i = 0; i < 4; i++)
    for (int j = i + 1; j < 4; j++) dp[i][j] = Math.max(v[i] - dp[i + 1][j], v[j] - dp[i][j - 1]);
show dp[0][3]

//# right: items are taken in their own order
int[] dp = new int[5];
for (int x : new int[] {3, 2, 1}) dp[x] = dp[x - 1] + 1;
show dp[3]

//# a static memo outlives its input
//! stale-memo at rob(0), in memo.containsKey(i): The memo outlives its input.
//! rob(0) found 4 in the memo, left from when v was {1, 2, 3}. With an empty memo it gives 10.
static Map<Integer, Integer> memo = new HashMap<>();
static int rob(int[] v, int i) {
    if (i >= v.length) return 0;
    if (memo.containsKey(i)) return memo.get(i);
    memo.put(i, Math.max(rob(v, i + 1), v[i] + rob(v, i + 2)));
    return memo.get(i);
}
// main
show rob(new int[] {1, 2, 3}, 0); rob(new int[] {5, 1, 5}, 0)

//# a key that lacks a parameter
//! memo-key at best(2, 2), in memo[i]: Two different calls share one place in the memo.
//! best(2, 2) found 6 in the memo, but best(2, 5) had stored that. With an empty memo it gives 0.
static int[] w = {2, 3, 4}, v = {3, 4, 6};
static Integer[] memo = new Integer[3];
static int best(int i, int room) {
    if (i == 3) return 0;
    if (memo[i] != null) return memo[i];
    int skip = best(i + 1, room);
    return memo[i] = w[i] > room ? skip : Math.max(skip, v[i] + best(i + 1, room - w[i]));
}
// main
show best(0, 5)

//# 0 is taken for empty
//! unused-memo at ways(1), in memo[n] != 0: A stored 0 is taken for an empty place.
//! ways(1), ways(3) and ways(5) are in the memo, yet they are worked out again. The program makes 41 calls for 8 cells.
static int[] memo = new int[12];
static int ways(int n) {
    if (n <= 0) return n == 0 ? 1 : 0;
    if (memo[n] != 0) return memo[n];
    return memo[n] = ways(n - 2) + ways(n - 4);
}
// main
show ways(11)

//# a result is changed after it is stored
//! changed-result at upTo(2), in all.add(n): A result is changed after it is stored.
//! upTo(1) returned {1}, and upTo(2) returned {1, 2}. They are one object, so the memo now has {1, 2} for both.
static Map<Integer, List<Integer>> memo = new HashMap<>();
static List<Integer> upTo(int n) {
    if (n == 0) return new ArrayList<>();
    if (memo.containsKey(n)) return memo.get(n);
    List<Integer> all = upTo(n - 1);
    all.add(n);
    memo.put(n, all);
    return all;
}
// main
show upTo(3)

//# nothing is stored
//! unused-memo at no cell, in memo.containsKey(n): No result is stored.
//! fib looks in the memo, but no call puts anything there. The program makes 25 calls for 7 cells.
static Map<Integer, Integer> memo = new HashMap<>();
static int fib(int n) {
    if (n < 2) return n;
    if (memo.containsKey(n)) return memo.get(n);
    return fib(n - 1) + fib(n - 2);
}
// main
show fib(6)

//# right: a memo that putIfAbsent fills
static Map<Integer, Integer> memo = new TreeMap<>();
static int fib(int n) {
    if (n < 2) return n;
    if (memo.containsKey(n)) return memo.get(n);
    memo.putIfAbsent(n, fib(n - 1) + fib(n - 2));
    return memo.get(n);
}
// main
show fib(6)

//# right: a memo that grows
static List<Integer> memo = new ArrayList<>(List.of(0, 1));
static int fib(int n) {
    if (n < memo.size()) return memo.get(n);
    memo.add(fib(n - 1) + fib(n - 2));
    return memo.get(n);
}
// main
show fib(6)

//# right: a long run throws its sums away
int[] dp = new int[100000];
Arrays.fill(dp, 1, dp.length, Integer.MAX_VALUE);
for (int x = 2; x < dp.length; x++) {
    int take = 1 + dp[x - 2];
    if (dp[x - 2] != Integer.MAX_VALUE) dp[x] = take;
}
show dp[1000]
