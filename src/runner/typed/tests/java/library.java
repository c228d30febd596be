//# strings
String s = "banana";
show s.length(); s.charAt(1); s.substring(2); s.substring(1, 3); s.substring(6).isEmpty()
// > 6 a nana an true
show s.indexOf('n'); s.indexOf("na", 3); s.lastIndexOf('a'); s.indexOf("x"); s.contains("nan")
// > 2 4 5 -1 true
show s.startsWith("an", 1); s.endsWith("na"); s.replace('a', 'o'); s.replace("an", "")
// > true true bonono ba
show " a b ".trim(); s.toUpperCase(); "ab".repeat(2); s.equalsIgnoreCase("BANANA"); s.hashCode()
// > a b BANANA abab true -1396355227
show s.compareTo("band"); s.compareTo("ban"); s.equals("ban" + s.substring(3)); s.equals(null)
// > -3 3 true false
//# joining strings
String s = null; s += 1; s += 'c'; s += 1.0; s += 1 + 2; char[] letters = {'a', 'b', 'c'};
show s; 1 + 2 + "x" + 1 + 2; 'a' + 1 + "x"; "a\tb\\\""; String.join("-", List.of("a", "b"))
// > null1c1.03 3x12 98x a	b\" a-b
show new String(letters); String.valueOf(letters, 1, 2); String.valueOf(1.0f) + letters[0]
// > abc bc 1.0a
//# a new string is another object
String a = "ab", b = "ab", c = "abc".substring(0, 2);
show a == b; a.equals(c)  // > true true
show a == c  // refused: equals
//# split
show Arrays.toString("a b  c ".split(" ")); Arrays.toString(" a \t b".split("\\s+"))
// > [a, b, , c] [, a, b]
show Arrays.toString("abc".split("")); "".split(",").length; ",".split(",").length
// > [a, b, c] 1 0
show Arrays.toString("1, 2;3".split("[, ;]+")); "a1-b".replaceAll("[^a-z]", "")  // > [1, 2, 3] ab
//# Character
show Character.isDigit('7'); Character.isLetter('7'); Character.toUpperCase('a')  // > true false A
show Character.getNumericValue('7'); Character.isUpperCase('a'); Character.isLetterOrDigit('_')
// > 7 false false
//# StringBuilder
StringBuilder b = new StringBuilder("ab"), same = b; b.append(1).append('c').append(2.0).insert(0, 'x');
b.setCharAt(1, 'A'); b.deleteCharAt(b.length() - 1);
show same.toString(); b.charAt(0); b.reverse().toString(); b.substring(1, 3)
// > xAb1c2. x .2c1bAx 2c
b.setLength(2);
show b; new StringBuilder(16).length(); b.equals(new StringBuilder(b)); b.append('a' + 1)
// > .2 0 false .298
//# Arrays
int[] a = {5, 3, 9, 1}, b = Arrays.copyOf(a, 5); Arrays.sort(a); Arrays.fill(b, 1, 3, -1);
show Arrays.toString(a); Arrays.toString(b); Arrays.toString(Arrays.copyOfRange(a, 2, 5))
// > [1, 3, 5, 9] [5, -1, -1, 1, 0] [5, 9, 0]
show Arrays.binarySearch(a, 5); Arrays.binarySearch(a, 4); Arrays.binarySearch(a, 0, 2, 9)
// > 2 -3 -3
System.arraycopy(a, 0, a, 1, 3);
show Arrays.equals(a, new int[] {1, 1, 3, 5}); Arrays.binarySearch(new int[] {1, 1, 1, 1}, 1)
// > true 1
//# filling widens
double[] d = new double[1]; long[][] l = new long[2][1]; char[] c = "cab".toCharArray();
Arrays.fill(d, 1); for (long[] row : l) Arrays.fill(row, -1); Arrays.sort(c);
show Arrays.toString(d); Arrays.deepToString(l); Arrays.toString(c)
// > [1.0] [[-1], [-1]] [a, b, c]
//# sorting is stable
int[][] a = {{2, 1}, {1, 2}, {2, 0}, {1, 1}};
Arrays.sort(a, (x, y) -> x[0] - y[0]);
show Arrays.deepToString(a)  // > [[1, 2], [1, 1], [2, 1], [2, 0]]
Arrays.sort(a, Comparator.comparingInt(x -> x[1]));
show Arrays.deepToString(a)  // > [[2, 0], [1, 1], [2, 1], [1, 2]]
//# comparators
String[] words = {"bb", "c", "aa"}; Integer[] xs = {1, 3, 2};
Arrays.sort(words, Comparator.comparing(String::length).reversed().thenComparing(w -> w));
Arrays.sort(xs, Collections.reverseOrder());
show Arrays.toString(words); Arrays.toString(xs)  // > [aa, bb, c] [3, 2, 1]
//# an anonymous comparator
List<Integer> xs = new ArrayList<>(List.of(1, 3, 2));
Collections.sort(xs, new Comparator<Integer>() {
  public int compare(Integer a, Integer b) { return b.compareTo(a); }
});
show xs  // > [3, 2, 1]
//# lists
List<Integer> xs = new ArrayList<>(10); xs.add(5); xs.add(1); xs.add(0, 2); xs.addAll(List.of(7, 1));
show xs.set(0, 3); xs.remove(1); xs.remove(Integer.valueOf(1)); xs.contains(7); xs.indexOf(9)
// > 2 5 true true -1
show xs; xs.size(); xs.subList(1, 3); xs.equals(Arrays.asList(3, 7, 1)); xs.isEmpty()
// > [3, 7, 1] 3 [7, 1] true false
//# Collections
List<Integer> xs = new ArrayList<>(Collections.nCopies(2, 4)); xs.add(1); Collections.sort(xs);
Collections.reverse(xs); Collections.swap(xs, 0, 2);
show xs; Collections.max(xs); Collections.min(xs); Collections.binarySearch(xs, 2)
// > [1, 4, 4] 4 1 -2
//# an array of lists
List<Integer>[] next = new ArrayList[2]; Arrays.setAll(next, i -> new ArrayList<>()); next[1].add(0);
show Arrays.toString(next)  // > [[], [0]]
//# asList writes through
Integer[] a = {1, 2}; Arrays.asList(a).set(0, 9);
show a[0]  // > 9
//# maps
Map<Integer, Integer> m = new HashMap<>();
show m.put(1, 5); m.put(1, 6); m.get(2); m.getOrDefault(2, 0); m.putIfAbsent(1, 0); m.size()
// > null 5 null 0 6 1
show m.merge(1, 2, Integer::sum); m.merge(2, 2, Math::max); m.computeIfAbsent(3, k -> k * k)
// > 8 2 9
show m.remove(2); m.containsKey(2); m.containsValue(9); m; m.keySet(); m.values()
// > 2 false true {1=8, 3=9} [1, 3] [8, 9]
//# a hash map goes in the order of its buckets
Map<Integer, Integer> m = new HashMap<>(); Set<String> words = new HashSet<>();
for (int key : new int[] {100, 3, -1, 17, 1, 70000}) m.put(key, key);
for (Map.Entry<Integer, Integer> e : m.entrySet()) e.setValue(e.getValue() % 7);
for (String word : "pear fig apple kiwi".split(" ")) words.add(word);
show m; words  // > {-1=-1, 17=3, 1=1, 70000=0, 3=3, 100=2} [apple, pear, kiwi, fig]
//# a hash set that has grown
Set<Integer> s = new HashSet<>(); for (int i = 0; i < 14; i++) s.add(i * 37 % 101);
show s  // > [0, 67, 3, 37, 40, 74, 10, 77, 47, 84, 20, 57, 94, 30]
//# a list is a key
Map<List<Integer>, Integer> m = new HashMap<>(); m.put(Arrays.asList(1, 2), 3);
show m.get(List.of(1, 2)); m.get(List.of(2, 1))  // > 3 null
//# ordered maps
TreeMap<Integer, String> t = new TreeMap<>(); Map<Integer, String> l = new LinkedHashMap<>();
for (int key : new int[] {5, 1, 9}) { t.put(key, "v" + key); l.put(key, ""); }
show t; l.keySet(); t.firstKey(); t.floorKey(4); t.ceilingKey(10); t.floorEntry(5).getValue()
// > {1=v1, 5=v5, 9=v9} [5, 1, 9] 1 1 null v5
//# sets
Set<Character> s = new HashSet<>(); TreeSet<Integer> t = new TreeSet<>(List.of(4, 2, 8));
show s.add('a'); s.add('a'); s.contains('a'); s.remove('b'); s.size()  // > true false true false 1
show t; t.ceiling(5); t.lower(2); t.higher(4); t.last(); t.pollFirst()  // > [2, 4, 8] 8 null 8 8 2
//# queues and stacks
Deque<Integer> d = new ArrayDeque<>(); d.offer(1); d.addLast(2); d.push(0);
Queue<int[]> q = new LinkedList<>(); q.add(new int[] {7}); Stack<Integer> s = new Stack<>();
s.push(1); s.push(2);
show d.toString(); d.peekLast(); d.pollFirst(); d.pop(); d.pollLast(); d.poll(); d.peek()
// > [0, 1, 2] 2 0 1 2 null null
show q.poll()[0]; q.isEmpty(); s.toString(); s.peek(); s.pop(); s.empty()
// > 7 true [1, 2] 2 2 false
//# a priority queue breaks ties as Java's does
PriorityQueue<int[]> q = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
for (int i = 0; i < 7; i++) q.offer(new int[] {i % 2, i});
while (!q.isEmpty()) System.out.print(q.poll()[1]);
System.out.println();  // > 0642315
//# streams
int[] a = {3, 1, 2}; List<Integer> xs = List.of(4, 5);
show Arrays.stream(a).sum(); Arrays.stream(a).max().getAsInt(); Arrays.stream(a).min().orElse(0)
// > 6 3 1
show xs.stream().mapToInt(Integer::intValue).toArray()[1]; IntStream.range(0, 4).map(i -> i * i).sum()
// > 5 14
show Arrays.stream(a).filter(x -> x > 1).boxed().collect(Collectors.toList())  // > [3, 2]
//# Scanner
// < 3 5000000000
// <  2.5 word rest of it
// < next
// < 1 2 x
Scanner in = new Scanner(System.in);
show in.nextInt(); in.nextLong(); in.nextDouble(); in.next(); "[" + in.nextLine() + "]"
// > 3 5000000000 2.5 word [ rest of it]
show in.nextLine(); in.nextInt(); in.hasNextInt(); in.nextInt(); in.hasNextInt(); in.hasNext()
// > next 1 true 2 false true
show in.next(); "[" + in.nextLine() + "]"; in.hasNextLine()  // > x [] false
in.close();
//# BufferedReader
// < 2
// < 10  20
BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
int n = Integer.parseInt(in.readLine().trim()); StringTokenizer words = new StringTokenizer(in.readLine());
show n; words.countTokens(); words.nextToken(); words.hasMoreTokens(); in.readLine()
// > 2 2 10 true null
//# writers
PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
out.print(1); out.printf(" %d ", 2); out.println(3.0); out.flush();  // > 1 2 3.0
BufferedWriter more = new BufferedWriter(new OutputStreamWriter(System.out));
more.write("a"); more.write(98); more.newLine(); more.close();  // > ab
//# what is not flushed is not printed
PrintWriter out = new PrintWriter(System.out); out.println("lost");
show "kept"  // > kept
//# Math at its edges
show Math.floorMod(-7, 3); Math.floorMod(7L, -3); Math.floorDiv(-7, 2); Math.round(-2.5); Math.round(2.5f); Math.rint(2.5)
// > 2 -2 -4 -2 3 2.0
show Math.abs(Integer.MIN_VALUE); Math.signum(-0.0); Math.ceil(-0.5); Math.sqrt(-1); Math.log10(1000); Math.toIntExact(5L)
// > -2147483648 -0.0 -0.0 NaN 3.0 5
//# bits and radixes
show Integer.bitCount(-1); Integer.highestOneBit(0); Integer.lowestOneBit(12); Long.highestOneBit(-1L); Integer.signum(-4)
// > 32 0 4 -9223372036854775808 -1
show Integer.numberOfLeadingZeros(0); Integer.numberOfTrailingZeros(0); Long.numberOfLeadingZeros(1); Long.bitCount(-1)
// > 32 32 63 64
show Integer.toHexString(-2); Integer.toString(-35, 36); Integer.toString(9, 99); Long.toBinaryString(-2).length()
// > fffffffe -z 9 64
show Integer.parseInt("+7"); Integer.parseInt("-101", 2); Long.parseLong("ff", 16); Double.parseDouble(" 1e2 ")
// > 7 -5 255 100.0
Integer.parseInt("1_0");  // throws: NumberFormatException
//# boxes of two kinds are not equal
Long one = 1L; Integer big = 1000; Character c = 'c'; Double zero = 0.0;
show one.equals(1); one.equals(1L); big.equals(1000); big.equals(null); "c".equals(c); c.compareTo('a')
// > false true true false false 2
show Long.valueOf(-1).hashCode(); big.hashCode(); zero.compareTo(-0.0); big.doubleValue(); Boolean.compare(true, false)
// > 0 1000 1 1000.0 1
//# BigInteger
java.math.BigInteger a = new java.math.BigInteger("-100000000000000000007"), b = java.math.BigInteger.valueOf(10);
show a.add(b); a.multiply(a).subtract(b); a.divide(b); a.remainder(b); a.mod(b)
// > -99999999999999999997 10000000000000000001400000000000000000039 -10000000000000000000 -7 3
show b.pow(20).max(a); a.longValue(); a.intValue(); a.abs().compareTo(b); b.equals(java.math.BigInteger.TEN)
// > 100000000000000000000 -7766279631452241927 -1661992967 1 true
//# strings at their edges
String s = "abab";
show s.indexOf(""); s.indexOf("a", -5); s.indexOf("", 9); s.lastIndexOf("ab", 1); s.lastIndexOf('a', -1); s.endsWith("xabab")
// > 0 0 4 0 -1 false
show s.startsWith(""); " \t".isBlank(); " a ".strip(); s.concat("c"); s.chars().sum(); String.join("+", "a", "b")
// > true true a ababc 390 a+b
show Arrays.toString("a,b,,".split(",", -1)); Arrays.toString("a,b,c".split(",", 2)); "aaa".replace("aa", "b")
// > [a, b, , ] [a, b,c] ba
s.substring(3, 2);  // throws: StringIndexOutOfBoundsException
//# a builder at its edges
StringBuffer b = new StringBuffer("abc"); b.appendCodePoint(100).append(new char[] {'e'}).append("xyz", 1, 2).append(1.5f);
show b.toString(); b.delete(6, 99).toString(); b.replace(0, 2, "Q").toString(); b.indexOf("d"); "Qcdey".contentEquals(new StringBuilder(b))
// > abcdey1.5 abcdey Qcdey 2 true
b.charAt(5);  // throws: StringIndexOutOfBoundsException
//# copies of arrays
String[] words = {"a"}; int[][] rows = {{1}}; boolean[] flags = {true}; int[] a = {1, 2, 3};
show Arrays.toString(Arrays.copyOf(words, 2)); Arrays.copyOf(rows, 2)[0] == rows[0]; Arrays.copyOf(rows, 2)[1] == null
// > [a, null] true true
show Arrays.toString(Arrays.copyOf(flags, 2)); Arrays.copyOfRange(a, 3, 4)[0]; Arrays.equals(rows, new int[][] {{1}})
// > [true, false] 0 false
show Arrays.equals(words, new String[] {"a"}); Arrays.equals(a, null); Arrays.binarySearch(new long[] {1, 5}, 3); a.clone().equals(a)
// > true false -2 false
Arrays.fill(a, 2, 1, 0);  // throws: IllegalArgumentException
//# a copy that does not fit copies nothing
int[] a = {1, 2, 3}, b = new int[2];
try { System.arraycopy(a, 0, b, 0, 3); } catch (IndexOutOfBoundsException e) { System.out.println(b[0]); }
// > 0
//# asList keeps its size
List<Integer> xs = Arrays.asList(2, 1); xs.sort(null); Collections.reverse(xs);
show xs  // > [2, 1]
xs.add(3);  // throws: UnsupportedOperationException
//# nCopies cannot be changed
Collections.nCopies(2, 0).set(0, 1);  // throws: UnsupportedOperationException
//# more of lists
List<Integer> xs = new LinkedList<>(List.of(1, 2, 1, 4)); Collections.addAll(xs, 5, 6); xs.removeIf(x -> x > 4);
show xs.lastIndexOf(1); xs.containsAll(List.of(2, 4)); Arrays.toString(xs.toArray(new Integer[0])); xs.toArray(new Integer[6]).length
// > 2 true [1, 2, 1, 4] 6
show Collections.max(xs, Comparator.comparing(x -> x % 2)); Collections.min(xs, Collections.reverseOrder()); new ArrayList<Integer>(xs.subList(1, 3))
// > 1 4 [2, 1]
Iterator<Integer> it = xs.iterator(); int sum = 0; while (it.hasNext()) sum += it.next();
xs.sort(Comparator.reverseOrder());
show sum; xs  // > 8 [4, 2, 1, 1]
//# a deque removes by value
ArrayDeque<Integer> d = new ArrayDeque<>(List.of(5, 0, 7)); d.remove(0); d.offerFirst(1);
show d; d.getLast(); d.removeLast(); d.element(); new Stack<Integer>().push(3)
// > [1, 5, 7] 7 7 1 3
new LinkedList<Integer>().removeFirst();  // throws: NoSuchElementException
//# more of priority queues
Queue<Integer> q = new PriorityQueue<>(List.of(5, 3, 8, 1, 9)); q.remove(3); q.addAll(List.of(2));
PriorityQueue<Long> most = new PriorityQueue<>(Collections.reverseOrder()); most.add(1L); most.add(4L);
show q.poll(); q.poll(); q.remove(); q.contains(9); q.size(); most.peek()  // > 1 2 5 true 2 4
//# null takes a key out
Map<String, Integer> m = new TreeMap<>(); m.put("a", 1); m.put("b", 2); m.put("n", null);
show m.merge("a", -1, (x, y) -> x + y == 0 ? null : x + y); m.compute("c", (k, v) -> v == null ? 1 : v + 1); m.getOrDefault("n", 5)
// > null 1 null
show m.computeIfPresent("b", (k, v) -> v * 5); m.computeIfPresent("z", (k, v) -> 0); m.replace("z", 1); m.merge("n", 3, Integer::sum); m
// > 10 null null 3 {b=10, c=1, n=3}
Map<Integer, List<Integer>> next = new HashMap<>(); next.computeIfAbsent(1, k -> new ArrayList<>()).add(2);
next.forEach((k, v) -> System.out.println(k + " " + v));  // > 1 [2]
//# computeIfAbsent cannot recurse
static Map<Integer, Long> memo = new HashMap<>();
static long f(int n) { return n < 2 ? n : memo.computeIfAbsent(n, k -> f(k - 1) + f(k - 2)); }  // throws: ConcurrentModificationException
// main
f(4);
//# adding keys while going through them
Map<Integer, Integer> m = new LinkedHashMap<>(); m.put(1, 1); m.put(2, 1);
for (int key : m.keySet()) m.put(key + 2, 0);  // throws: ConcurrentModificationException
//# trees that descend
TreeMap<Integer, Integer> t = new TreeMap<>(Collections.reverseOrder()); TreeSet<String> s = new TreeSet<>(Comparator.reverseOrder());
for (int key : new int[] {2, 9, 5}) { t.put(key, -key); s.add("k" + key); }
show new TreeMap<Integer, Integer>(t).firstKey(); t.ceilingKey(6); t.lowerEntry(5); t.pollLastEntry(); t; s.pollLast(); s; s.iterator().next()
// > 9 5 9=-9 2=-2 {9=-9, 5=-5} k2 [k9, k5] k9
//# each item goes through the whole stream
int[] dp = {1, 0, 0, 0};
IntStream.range(0, 3).filter(i -> dp[i] > 0).forEach(i -> dp[i + 1] = dp[i] * 2);
show Arrays.toString(dp); IntStream.of(1, 2, 3).map(i -> dp[i] = 0).anyMatch(x -> x == 0); dp[2]
// > [1, 2, 4, 8] true 4
//# more of streams
int[] a = {3, 1, 2}; int[][] g = {{1, 7}, {4}};
show Arrays.stream(a).mapToObj(String::valueOf).collect(Collectors.joining(" ")); Arrays.stream(a, 1, 3).asLongStream().sum()
// > 3 1 2 3
show Arrays.stream(g).mapToInt(row -> Arrays.stream(row).max().getAsInt()).min().getAsInt(); Arrays.stream(a).sorted().toArray()[0]
// > 4 1
show Arrays.stream(a).reduce(1, (x, y) -> x * y); Arrays.stream(a).allMatch(x -> x > 1); Arrays.stream(a).filter(x -> x > 5).max().orElse(-1)
// > 6 false -1
show Stream.of("bb", "a").max(Comparator.comparing(String::length)).get(); Arrays.stream("4 5".split(" ")).mapToInt(Integer::parseInt).toArray()[1]
// > bb 5
show Stream.of("7", "8").map(Integer::parseInt).toList(); Arrays.stream(a).boxed().sorted((x, y) -> y - x).toArray(Integer[]::new)[0]
// > [7, 8] 3
//# a thread for its stack
import java.io.*;
public class Main implements Runnable {
  public void run() { System.out.println("ran"); }  // > ran
  public static void main(String[] args) throws Exception {
    Thread thread = new Thread(null, new Main(), "", 1 << 26); thread.start(); thread.join();
    thread = new Thread(() -> System.out.println("too")); thread.start(); thread.join();  // > too
  }
}
//# StreamTokenizer
// < 12 -2.5 word
StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
show in.nextToken(); (int) in.nval; in.nextToken(); in.nval; in.nextToken(); in.sval; in.nextToken() == StreamTokenizer.TT_EOF
// > -2 12 -2 -2.5 -3 word true
//# a writer that flushes its lines
PrintWriter out = new PrintWriter(System.out, true); out.print("a"); System.out.print("b"); out.println(new char[] {'c'}); out.print("lost");
// > bac
//# sums of doubles
double[] d = new double[50]; for (int i = 0; i < 50; i++) d[i] = 1.0 / (i * i + 3);
show Arrays.stream(d).sum(); Arrays.stream(d, 0, 7).sum(); Arrays.stream(d, 3, 30).map(x -> x * 7).sum()
// > 1.0534073138393765 0.9235106998264893 2.194876061911102
show Arrays.stream(new double[] {0.1, 0.2, 0.3}).sum(); Arrays.stream(new double[] {1, 1e-16, 3e-17}).sum()
// > 0.6 1.0000000000000002
//# grids through streams
int[][] dp = new int[2][2]; Arrays.stream(dp).forEach(row -> Arrays.fill(row, -1)); Arrays.setAll(dp[0], i -> i);
int[][] copy = Arrays.stream(dp).map(int[]::clone).toArray(int[][]::new);
Arrays.sort(copy, Comparator.comparingInt((int[] row) -> 0).thenComparingInt(row -> row[1]));
show Arrays.deepToString(copy); Arrays.stream(dp).flatMapToInt(Arrays::stream).max().getAsInt()
// > [[-1, -1], [0, 1]] 1
//# the ends of a tree
NavigableMap<Integer, Integer> t = new TreeMap<>(); t.put(1, 2); Stack<Long> s = new Stack<>(); s.push(2L);
show t.higherEntry(0).getKey(); t.lowerKey(1); t.pollFirstEntry(); t.lastEntry(); s.lastElement(); Math.multiplyExact(s.elementAt(0), 3L)
// > 1 null 1=2 null 2 6
t.lastKey();  // throws: NoSuchElementException
//# copies of one row are shared
List<List<Integer>> dp = new ArrayList<>(Collections.nCopies(2, new ArrayList<>(Collections.nCopies(2, 0))));
dp.get(0).set(1, 5);
show dp; "" + new ArrayList<>(dp.get(1))  // > [[0, 5], [0, 5]] [0, 5]
//# two equal BigIntegers are different objects
var one = java.math.BigInteger.TEN.subtract(java.math.BigInteger.valueOf(9));
show one == java.math.BigInteger.ONE  // refused: BigInteger
//# a view is not kept
Map<Integer, Integer> m = new HashMap<>();
var keys = m.keySet();  // refused: view
