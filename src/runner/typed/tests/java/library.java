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
show a == b; a == c; a.equals(c)  // > true false true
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
