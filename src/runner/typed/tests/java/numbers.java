//# int wraps
int most = Integer.MAX_VALUE, least = Integer.MIN_VALUE;
show most + 1; least - 1; most * 2; -least; Math.abs(least); least / -1; least % -1
// > -2147483648 2147483647 -2 -2147483648 -2147483648 -2147483648 0
show 100000 * 100000; 100000L * 100000; (long) (most + 1); (long) most + 1
// > 1410065408 10000000000 -2147483648 2147483648
//# long wraps
long most = Long.MAX_VALUE, hash = 7;
for (char c : "dynamic programming".toCharArray()) hash = hash * 131 + c;
show most + 1; most * most; Long.MIN_VALUE / -1; hash
// > -9223372036854775808 1 -9223372036854775808 -1379610482644764643
//# byte and short
byte b = 127; short s = -32768; b++; s -= 1;
show b; s; b + b; (byte) 200; (short) 70000; (byte) -129; b >>> 28; Short.MAX_VALUE
// > -128 32767 -256 -56 4464 127 15 32767
//# division truncates
int a = -7, b = 2;
show a / b; a % b; -a / -b; -a % -b; 1 / b * 2.0; 1.0 / b; a % 2.5; -7L / b
// > -3 -1 -3 1 0.0 0.5 -2.0 -3
show Math.floorMod(a, b); Math.floorDiv(a, b); Math.floorMod(7, -2); Math.floorMod(-7L, 5L)
// > 1 -4 -1 3
//# shifts
int one = 1, n = 33;
show one << 31; one << n; 1L << n; one << -1; one << 33L; 1L << 64
// > -2147483648 2 8589934592 -2147483648 2 1
show -8 >> one; -8 >>> one; -8L >>> one; -1 >>> 32; ~5; 6 & 3 | 8 ^ 1; 1 << 2 + 1
// > -4 2147483644 9223372036854775804 -1 -6 11 8
//# literals
show 0x7fffffff; 0xFFFFFFFF; 0b101; 017; 1_000_000_007; -2147483648; 0xFFFFFFFFL
// > 2147483647 -1 5 15 1000000007 -2147483648 4294967295
show 1e9 + 7; (int) 1e9 + 7; (long) 1e18; .5; 5.; 2f; 3d; -9223372036854775808L
// > 1.000000007E9 1000000007 1000000000000000000 0.5 5.0 2.0 3.0 -9223372036854775808
//# char is a number
char c = 'a'; c++; c += 2; int[] seen = new int[128]; seen[c]++;
show c; c + 1; (char) (c + 1); c - 'a'; 'a' + 'b'; "" + 'a' + 'b'; +c; seen[100]
// > d 101 e 3 195 ab 100 1
show (int) (char) -1; (char) 65.7; (int) '\n'; '\''; '\u0041'; '\101'; c > 'Z'
// > 65535 A 10 ' A A true
//# casts saturate
double big = 1e20, nan = 0.0 / 0;
show (int) big; (long) big; (int) -big; (int) nan; (int) -2.9; (byte) 300.7; (short) big
// > 2147483647 9223372036854775807 -2147483648 0 -2 44 -1
show (int) 5000000000L; (float) 16777217; (double) 9007199254740993L; (long) 1e10f
// > 705032704 1.6777216E7 9.007199254740992E15 10000000000
//# a compound assignment casts
int i = 5; i *= 1.5; i /= 0.3; int j = 1; j += 5000000000L; byte b = 10; b <<= 4;
long m = 1; m %= 1e9 + 7; int k = -1; k >>>= 28; boolean t = true; t &= false; t |= true; t ^= true;
show i; j; b; m; k; t  // > 23 705032705 -96 1 15 false
//# a conditional promotes
boolean t = true; int i = 0; Integer none = null;
show t ? 1 : 2.0; t ? 'a' : 0; t ? 'a' : i; t ? 1 : 'a' + 1; t ? none : null; t ? 1 : "a"
// > 1.0 a 97 1 null 1
//# doubles print
show 1.0; 100.0 / 3; 0.1 + 0.2; 1e7; 9999999.0; 0.001; 0.0001; 1.5e300; -0.0; 123456789.125
// > 1.0 33.333333333333336 0.30000000000000004 1.0E7 9999999.0 0.001 1.0E-4 1.5E300 -0.0 1.23456789125E8
show 1 / 0.0; -1 / 0.0; 0.0 / 0; Double.MAX_VALUE; Double.MIN_VALUE; Double.NEGATIVE_INFINITY
// > Infinity -Infinity NaN 1.7976931348623157E308 4.9E-324 -Infinity
//# floats print
float f = 0.1f; f += 0.2;
show f; 1f / 3; (double) 0.1f; 1e7f; 1.1f * 1.1f; Float.MAX_VALUE; 0.1f == 0.1; 1e-5f
// > 0.3 0.33333334 0.10000000149011612 1.0E7 1.21 3.4028235E38 false 1.0E-5
//# not a number
double nan = Double.NaN;
show nan == nan; nan != nan; nan < 1; !(nan >= 1); Math.max(nan, 1); Math.min(0.0, -0.0)
// > false true false true NaN -0.0
show Double.isNaN(nan); Double.compare(0.0, -0.0); 9007199254740993L == 9007199254740992.0
// > true 1 true
//# Math
show Math.max(1, 2L); Math.min(1, 2.0); Math.max('a', 1); Math.abs(-2.5); Math.max(1f, 2)
// > 2 1.0 97 2.5 2.0
show Math.pow(2, 10); (int) Math.pow(10, 10); Math.sqrt(2); Math.ceil(7 / 2); Math.floor(-0.5)
// > 1024.0 2147483647 1.4142135623730951 3.0 -1.0
show Math.round(2.5); Math.round(-2.5); Math.round(1e10f); Math.ceil(-0.5); Math.sqrt(-1)
// > 3 -2 2147483647 -0.0 NaN
show Math.log(8) / Math.log(2); Math.log10(1000); Math.exp(0); Math.PI; Math.pow(0, -1)
// > 3.0 3.0 1.0 3.141592653589793 Infinity
//# Integer and Long
show Integer.bitCount(-1); Long.bitCount(255L); Integer.toBinaryString(10); Integer.signum(-4)
// > 32 8 1010 -1
show Integer.highestOneBit(100); Integer.numberOfTrailingZeros(8); Integer.numberOfLeadingZeros(1)
// > 64 3 31
show Integer.compare(1, 2); Long.compare(2, 1); Integer.max(1, 2); Integer.sum(1, 2)  // > -1 1 2 3
show Integer.parseInt("-012"); Long.parseLong("+5000000000"); Double.parseDouble("1e3")
// > -12 5000000000 1000.0
show Integer.toString(12) + 3; Integer.valueOf("7") + 1; Integer.toBinaryString(-2)
// > 123 8 11111111111111111111111111111110
//# Integer is compared by identity
Integer a = 127, b = 127, c = 1000, d = 1000, e = c; int n = 1000;
show a == b; c == d; c != d; c == e; c.equals(d); c == n; c <= d; c.intValue() == d
// > true false true true true true true true
//# boxes from a collection
List<Integer> xs = new ArrayList<>(); xs.add(500); xs.add(500);
show xs.get(0) == xs.get(1); xs.get(0) == xs.get(0); xs.get(0) == 500; xs.get(0) + xs.get(1)
// > false true true 1000
//# boxes of different types differ
Long one = 1L; Map<Long, String> names = new HashMap<>(); names.put(1L, "one");
show one.equals(1); one.equals(1L); names.get(1); names.get(1L); names.containsKey(1)
// > false true null one false
//# boxes are values
Integer a = 5, b = a; a++; a += 2; Double d = 1.5; d *= 2; Boolean t = true; Character c = 'x';
long wide = a;
show a; b; d; !t; c + 1; wide; a.compareTo(b); d.intValue(); (double) a / 3
// > 8 5 3.0 false 121 8 1 3 2.6666666666666665
//# printf
System.out.printf("%d|%5d|%-5d|%05d|%,d|%+d%n", 1, 2, 3, -4, 1234567L, 5);
// > 1|    2|3    |-0004|1,234,567|+5
System.out.printf("%f|%.2f|%8.3f|%.0f|%e\n", 1.5, 2.0 / 3, Math.PI, 1e10, 12345.678);
// > 1.500000|0.67|   3.142|10000000000|1.234568e+04
System.out.printf("%s|%5s|%-5s|%c|%b|%x|%%|%s%n", 1.0, "a", "b", 'c', true, 255, null);
// > 1.0|    a|b    |c|true|ff|%|null
//# format rounds half up from the shortest digits
show String.format("%.0f %.0f %.1f %.2f %.2f %.20f", 0.5, 2.5, 0.25, 1.005, 0.125, 0.1)
// > 1 3 0.3 1.01 0.13 0.10000000000000000000
//# println of each type
System.out.println('a'); System.out.println(1.5f); System.out.println(new char[] {'o', 'k'});
// > a
// > 1.5
// > ok
System.out.print(1); System.out.print(true); System.out.print(2L); System.out.println();
// > 1true2
System.err.println("not output");
