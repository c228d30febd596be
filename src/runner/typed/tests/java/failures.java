//# a missing semicolon
int a = 1  // error: ;
int b = 2;
//# a missing bracket
int a = (1 + 2;  // error: )
//# a string with no end
String s = "abc;  // error: quote
//# an unknown variable
for (int i = 0; i < 2; i++) {}
int a = i;  // error: `i`
//# an unknown method
int a = solve(1);  // error: solve
//# an unknown field
static class Item { int weight; }
// main
int a = new Item().value;  // error: value
//# a variable declared twice
int i = 0;
for (int i = 0; i < 2; i++) {}  // error: `i`
//# a variable that may not be set
int best;
if (args.length > 0) best = 1;
show best  // error: best
//# a missing return
static int f(int n) {
  if (n < 2) return n;
}  // error: return
// main
f(1);
//# long into int
long a = 1;
int b = a + 1;  // error: long
//# double into int
int a = Math.pow(2, 3);  // error: double
//# int into Long
Long a = 1;  // error: Long
//# int into char
char a = 'a';
a = a + 1;  // error: char
//# a number is no condition
int n = 1;
if (n) n = 2;  // error: boolean
//# a boolean is no number
int n = 1 + (args.length > 0);  // error: boolean
//# a literal that is too large
long a = 10000000000;  // error: large
//# a long is no index
int[] a = new int[2]; long i = 0;
a[i] = 1;  // error: long
//# a string is no array
char c = "abc"[0];  // error: String
//# the length of an array is no method
int n = args.length();  // error: length
//# too few arguments
static int f(int i, int j) { return i; }
// main
f(1);  // error: `f`
//# the wrong argument
static int f(int[] a) { return 0; }
// main
f(new long[1]);  // error: long[]
//# the wrong result
static int f() { return "a"; }  // error: String
// main
f();
//# a method needs its object
int f() { return 1; }
// main
f();  // error: static
//# a final variable
final int n = 1;
n = 2;  // error: final
//# break outside a loop
break;  // error: break
//# an index past the end
int[] dp = new int[3];
show dp[2]  // > 0
dp[3] = 1;  // throws: ArrayIndexOutOfBoundsException
//# a negative index
static int f(int[] dp, int i) {
  return dp[i - 2];  // throws: ArrayIndexOutOfBoundsException
}
// main
f(new int[3], 1);
//# a negative size
int[] dp = new int[args.length - 1];  // throws: NegativeArraySizeException
//# a letter past the end
"abc".charAt(-1);  // throws: StringIndexOutOfBoundsException
//# a substring past the end
"abc".substring(1, 4);  // throws: StringIndexOutOfBoundsException
//# a capacity is no size
new ArrayList<Integer>(5).set(0, 1);  // throws: IndexOutOfBoundsException
//# division by zero
int a = 1 / args.length;  // throws: ArithmeticException
//# a remainder by zero
long a = 1L % args.length;  // throws: ArithmeticException
//# an exact sum
Math.addExact(Integer.MAX_VALUE, 1);  // throws: ArithmeticException
//# unboxing null
int a = new HashMap<Integer, Integer>().get(1);  // throws: NullPointerException
//# a row that was never made
int[][] dp = new int[2][];
dp[0][0] = 1;  // throws: NullPointerException
//# a field of null
static class Node { Node next; int value; }
// main
int a = new Node().next.value;  // throws: NullPointerException
//# a number that is too large to parse
Integer.parseInt("2147483648");  // throws: NumberFormatException
//# no more input
new Scanner(System.in).nextInt();  // throws: NoSuchElementException
//# the wrong input
// < 1.5
new Scanner(System.in).nextInt();  // throws: InputMismatchException
//# an empty stack
new Stack<Integer>().pop();  // throws: EmptyStackException
//# a list that cannot grow
Arrays.asList(1, 2).add(3);  // throws: UnsupportedOperationException
//# a set that changes in its loop
Set<Integer> sums = new HashSet<>(List.of(0, 1));
for (int sum : sums) sums.add(sum + 5);  // throws: ConcurrentModificationException
//# the wrong format
String.format("%d", 1.5);  // throws: IllegalFormatConversionException
//# a throw of the program's own
throw new IllegalArgumentException("no");  // throws: IllegalArgumentException
//# inheritance
static class A { int f() { return 1; } }
static class B extends A { int f() { return 2; } }  // refused: Inherit
// main
A a = new B(); a.f();
//# a regular expression
"a1b".split("a|b");  // refused: regular expression
//# a class that we lack
new Thread().getName();  // refused: Thread
//# a method that we lack
"a".intern().codePoints();  // refused: `
//# set only in a loop
int last; for (int i = 0; i < 3; i++) last = i;
show last  // error: before it is given a value
//# set in one branch
int x, n = 3; if (n > 0) x = 1; else if (n <= 0) x = 2;
x++;  // error: before it is given a value
//# set on every path
static int max(int a) { return a; }
// main
final boolean on = true; int a, b, c, d, e, max, n = 3; String s;
if (n > 0) a = max(1); else return;
while (true) { b = 2; break; }
if (on) c = 3;
switch (n) { case 3: d = 4; break; default: d = 0; }
for (e = 0; (s = "x").length() > e; e++) { int f; f = e; } { int f = 6; max = f; }
show a; b; c; d; e; s; max  // > 1 2 3 4 1 x 6
//# a line is read with no throws
static String line(BufferedReader in) { return in.readLine(); }  // error: throws IOException
// main
line(new BufferedReader(new InputStreamReader(System.in)));
//# a method with the name of its class
static class Twice { static int Twice(int n) { return 2 * n; } }
// main
show Twice.Twice(4)  // > 8
