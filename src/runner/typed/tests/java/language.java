//# default values
static int i; static long l; static double d; static boolean b; static char c; static String s;
static int[] a; static Integer boxed;
// main
show i; l; d; b; (int) c; s; a == null; boxed  // > 0 0 0.0 false 0 null true null
show (new double[1])[0]; (new boolean[1])[0]; (new String[1])[0]; (new int[2][])[1] == null
// > 0.0 false null true
//# operands go left to right
int i = 1, j = i++ + i++ * i, k = i + (i = 10) + i; i += i++ + ++i;
show i; j; k  // > 32 7 23
i = i++;
show i  // > 32
//# an index comes before the value
int[] a = {0, 0, 0, 0}; int i = 0; a[i++] = i; a[i] = i = 3; a[--i] += 5; a[a[0]]++;
show Arrays.toString(a); i  // > [1, 4, 5, 0] 2
//# a compound assignment reads first
static int total = 1; static int[] dp = {1};
static int bump() { total += 10; dp[0] += 10; return 100; }
// main
total += bump(); dp[0] += bump();
show total; dp[0]; total + bump(); total  // > 111 111 211 121
//# short circuits
static boolean say(boolean b) { System.out.print(b ? "T" : "F"); return b; }
// main
show say(false) && say(true); say(true) || say(false); say(false) & say(true)
// > FTFTfalse true false
//# arrays are shared
static void change(int[] a, int n) { a[0] = 9; n = 9; a = new int[1]; a[0] = 7; }
// main
int[] a = {1, 2}, same = a, copy = a.clone(); int n = 1; change(a, n);
show same[0]; copy[0]; n; a == same; a == a.clone(); a.equals(a.clone())
// > 9 1 1 true false false
//# a clone is shallow
int[][] a = new int[2][2], b = a.clone(), c = new int[2][]; b[0][0] = 1; Arrays.fill(c, a[1]);
c[0][1] = 5;
show Arrays.deepToString(a); Arrays.deepToString(c)  // > [[1, 0], [0, 5]] [[0, 5], [0, 5]]
//# shapes of arrays
int a[] = {1, 2,}, n = 2, grid[][] = {{1}, {2, 3}, {}}; int[] rows[] = new int[n][];
rows[1] = new int[] {4}; long[][][] cube = new long[2][3][4]; double[] halves = {1, 'a', 0.5f};
show a.length; grid[1][1]; grid[2].length; rows[1][0]; cube[1][2].length; halves[1]
// > 2 3 0 4 4 97.0
//# loops
int sum = 0, i = 0;
for (int a = 0, b = 5; a < b; a++, b--) sum += a * b;
do { if (++i == 2) continue; sum += 100; } while (i < 2);
while (i-- > 0) sum++;
for (;;) if (++i > 3) break; else ;
for (long x : new int[] {1 << 30}) sum += x * 4 / (1 << 30);
show sum; i  // > 116 4
//# labels
int count = 0;
outer: for (int i = 0; i < 5; i++)
  for (int j = 0; ; j++) { if (j > i) continue outer; if (i == 3) break outer; count++; }
show count  // > 6
//# a switch falls through
for (char c : "abcz".toCharArray())
  switch (c) { case 'a': System.out.print(1); case 'b': System.out.print(2); break;
    default: System.out.print(0); case 'c': System.out.print(3); continue; }
System.out.println();  // > 122303
//# a switch with arrows
int n = 1;
switch (n) { case 1, 2 -> n += 10; case 11 -> n = 0; default -> {} }
show n  // > 11
//# a switch as a value
String s = "b"; var n = switch (s) { case "a", "b" -> 1; default -> 2; };  // refused: switch
//# overloads
static String f(int x) { return "int"; }
static String f(long x) { return "long"; }
static String f(double x) { return "double"; }
static String f(Integer x) { return "Integer"; }
static String f(int[] x) { return "array"; }
// main
show f('a'); f(1L); f(1f); f((short) 1); f(Integer.valueOf(1)); f(new int[0])
// > int long double int Integer array
//# arguments and results widen
static double half(double x) { return x / 2; }
static double whole(int x) { return x; }
static long square(long x) { return x * x; }
// main
show half(1); whole(1); square(100000)  // > 0.5 1.0 10000000000
//# varargs
static int least(int... xs) { int m = 99; for (int x : xs) m = Math.min(m, x); return m; }
// main
show least(); least(3, 1, 2); least(new int[] {5})  // > 99 1 5
//# generic methods and classes
static <T> T last(List<T> xs) { return xs.get(xs.size() - 1); }
static class Pair<A, B> { A a; B b; Pair(A a, B b) { this.a = a; this.b = b; } }
// main
Pair<Integer, String> p = new Pair<>(1, "x");
show last(Arrays.asList(1, 2)) + 1; p.a + 1; p.b + 1  // > 3 2 x1
//# statics start in order
static final int MOD = 1_000_000_007, N = 5; static long[] fact = new long[N];
static { fact[0] = 1; for (int i = 1; i < N; i++) fact[i] = fact[i - 1] * i % MOD; }
static long last = fact[N - 1];
// main
show last; Main.N  // > 24 5
//# classes
static class Item {
  static int made; int weight = 1, value; Item next;
  Item() { made++; }
  Item(int value) { this(); this.value = value; }
  Item heavier() { weight++; return this; }
  @Override public String toString() { return weight + ":" + value; }
}
// main
Item a = new Item(5), b = a; b.heavier().heavier(); Item[] items = {a, new Item(), null};
show a; a == b; a.equals(new Item(5)); Item.made; a.next; Arrays.toString(items)
// > 3:5 true false 3 null [3:5, 1:0, null]
//# an inner class sees its outer object
int base = 10;
class Adder { int add(int x) { return base + x; } }  // refused: inner class
int run() { base++; return new Adder().add(1); }
// main
show new Main().run()
//# equals and hashCode make a key
static class Key {
  int i, j; Key(int i, int j) { this.i = i; this.j = j; }
  public boolean equals(Object o) { return o instanceof Key && ((Key) o).i == i && ((Key) o).j == j; }
  public int hashCode() { return Objects.hash(i, j); }
}
// main
Map<Key, Integer> memo = new HashMap<>(); memo.put(new Key(1, 2), 3);  // refused: key
show memo.get(new Key(1, 2)); memo.get(new Key(2, 1))
//# without them a key is its identity
static class Key { int i; }
// main
Set<Key> keys = new HashSet<>(); keys.add(new Key()); keys.add(new Key());
show keys.size()  // > 2
//# records
record State(int i, long sum) {}
// main
Map<State, Integer> memo = new HashMap<>(); State s = new State(1, 2); memo.put(s, 3);
show s.i() + s.sum(); memo.get(new State(1, 2)); s == new State(1, 2)
// > 3 3 false
//# Comparable
static class Job implements Comparable<Job> {
  int end; Job(int end) { this.end = end; }
  public int compareTo(Job other) { return end - other.end; }
}
// main
Job[] jobs = {new Job(3), new Job(1), new Job(2)}; Arrays.sort(jobs);
show jobs[0].end; jobs[2].end  // > 1 3
//# lambdas
int step = 3; int[] calls = {0};
Function<Integer, Integer> add = x -> x + step; BiFunction<Integer, Integer, Integer> most = Math::max;
IntBinaryOperator times = (a, b) -> { calls[0]++; return a * b; };
show add.apply(1); most.apply(1, 2); times.applyAsInt(2, 3); calls[0]  // > 4 2 6 1
//# each pass has its own variable
List<Supplier<Integer>> all = new ArrayList<>();
for (int i = 0; i < 3; i++) { int k = i; all.add(() -> k); }
show all.get(0).get(); all.get(2).get()  // > 0 2
//# try
int[] a = {};
try { a[0] = Integer.parseInt("x"); } catch (NumberFormatException e) { System.out.print("a"); }
try { a[0] = 1; } catch (ArithmeticException e) {} catch (Exception e) { System.out.print("b"); }
try { throw new IllegalStateException("c"); }
catch (RuntimeException e) { System.out.print(e.getMessage()); }
// > abc
//# finally
try { int n = 1; } finally { System.out.println("d"); }  // refused: finally
//# exit
show 1  // > 1
if (args.length == 0) System.exit(0);
show 2
//# a memo beside a driver
import java.util.*;
class Solution {
  private Integer[][] memo;
  public int lcs(String a, String b) { memo = new Integer[a.length()][b.length()]; return f(a, b, 0, 0); }
  private int f(String a, String b, int i, int j) {
    if (i == a.length() || j == b.length()) return 0;
    if (memo[i][j] != null) return memo[i][j];
    if (a.charAt(i) == b.charAt(j)) return memo[i][j] = 1 + f(a, b, i + 1, j + 1);
    return memo[i][j] = Math.max(f(a, b, i + 1, j), f(a, b, i, j + 1));
  }
}
public class Main {
  public static void main(String... args) { System.out.println(new Solution().lcs("stone", "onset")); }
}
// > 3
//# a memo in a map
static Map<String, Long> memo = new HashMap<>();
static long paths(int i, int j) {
  if (i == 0 || j == 0) return 1;
  String key = i + "," + j;
  if (!memo.containsKey(key)) memo.put(key, paths(i - 1, j) + paths(i, j - 1));
  return memo.get(key);
}
// main
show paths(18, 18); memo.size()  // > 9075135300 324
//# a recursion that changes its parameters
static int digits(long n, int count) { if (n == 0) return count; n /= 10; return digits(n, ++count); }
// main
show digits(12345678901L, 0)  // > 11
//# a recursion on a tree
static class Node { int v; Node l, r; Node(int v, Node l, Node r) { this.v = v; this.l = l; this.r = r; } }
static int[] rob(Node n) {
  if (n == null) return new int[2];
  int[] l = rob(n.l), r = rob(n.r);
  return new int[] {Math.max(l[0], l[1]) + Math.max(r[0], r[1]), n.v + l[0] + r[0]};
}
// main
show Arrays.toString(rob(new Node(3, new Node(4, new Node(1, null, null), null), null)))
// > [4, 4]
//# a recursion that returns nothing
static List<List<Integer>> all = new ArrayList<>();
static void subsets(int i, List<Integer> path) {
  if (i == 2) { all.add(new ArrayList<>(path)); return; }
  subsets(i + 1, path); path.add(i); subsets(i + 1, path); path.remove(path.size() - 1);
}
// main
subsets(0, new ArrayList<>());
show all  // > [[], [1], [0], [0, 1]]
//# a table that overflows
int[] dp = new int[4]; Arrays.fill(dp, Integer.MAX_VALUE); dp[0] = 0;
for (int x = 2; x <= 3; x++) dp[x] = Math.min(dp[x], 1 + dp[x - 2]);
show Arrays.toString(dp)  // > [0, 2147483647, 1, -2147483648]
//# two rows swapped
long[] last = {1, 0, 0, 0}, next = new long[4];
for (int i = 0; i < 5; i++) {
  for (int j = 0; j < 4; j++) next[j] = last[j] + (j > 0 ? last[j - 1] : 0);
  long[] spare = last; last = next; next = spare;
}
show Arrays.toString(last)  // > [1, 5, 10, 10]
