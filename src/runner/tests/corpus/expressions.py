7 // 2, -7 // 2, 7 // -2, -7 % 3, 7 % -3, 2**100, -(2**63), (2**63 - 1) + 1, -(2**63) // -1
1 << 70, -5 >> 1, (1 << 70) >> 68, ~5, -6 & 2**70 - 1, -(2**70) | 5, 6 ^ -3, 1 >> 100, (-1) ** 10**30
True + True, True & False, True | False, True ^ True, -True, ~True, True & 3, abs(True), +True
1 / 3, 10**30 / 7, 0 / -5, 2**-2, 2**0.5, -7.5 // 2, -7.5 % 2, 7.5 % -2, 0.0 * -1, 5 % inf, -5 // inf
1e16, 1e15, 1e-4, 1e-5, 1.5e300, 0.1 + 0.2, 123456789.125, inf, -inf, inf - inf, 5e-324, 2.0**-25
2**53 + 1 == 2.0**53, 2**53 + 1 > 2.0**53, 10**400 < inf, 1 == 1.0 == True, nan == nan, nan < 1
{1: "a", 1.0: "b", True: "c", Fraction(1): "d"}, {0.5: 1}[Fraction(1, 2)], {2**70: 1}[2.0**70]
Fraction(3, 6), [Fraction(-2, 4)], Fraction(1, 3) + 1, Fraction(1, 3) * 0.5, Fraction("0.6"), Fraction("-3/9")
Fraction(7, 2) // 1, Fraction(-7, 2) % 2, Fraction(2, 3) ** -2, Fraction(0.25), Fraction(4, 2).numerator
round(2.5), round(3.5), round(-0.5), round(2.675, 2), round(Fraction(5, 2)), round(7), round(7, 1)
int(-2.9), int(" -12 "), int("ff", 16), int("0b11", 2), int("7"), float("1e3"), float("-inf"), int(1e20)
floor(-2.5), ceil(2.1), trunc(-2.7), isqrt(99), sqrt(16), gcd(12, -18), gcd(), lcm(4, 6), lcm(0, 0)
comb(40, 20), comb(3, 5), perm(5, 2), factorial(25), prod([2, 3], start=2), log(8, 2), log2(8), math.pow(2, 3)
pow(3, 200, 1000), pow(3, -1, 7), pow(2, 10), divmod(-7, 2), isclose(0.1 + 0.2, 0.3), isinf(inf), math.e
(255).bit_length(), (-255).bit_count(), (2**80 - 1).bit_count(), bin(-5), hex(255), oct(8), sys.maxsize
min(1, 1.0), max(True, 1), min(3, 1, 2), max([], default=4), min("b", "a"), max([1, -3], key=abs), min({4, 2})
min(x for x in [2, 1.0, 1]), max((x for x in []), default=None), sum(x / 4 for x in range(4)), sum([[1]], [])
any(x > 1 for x in [1, 2]), all(x for x in []), any([0, ""]), all([1, "a"]), sum({1, 2}), sum((x for x in [1]), 5)
0 or "a", 1 and [], not [], None or 0, 1 < 2 < 2, 1 < 2 <= 2 != 3, 1 if [] else 2, None is None, 1 is not None
[1, 2, 3][-1], [1, 2, 3][::-1], [1, 2, 3][5:], (1, 2, 3)[-2:], "abcdef"[4:1:-2], "abc"[-9:9], range(10)[2:8:3]
[0] * 3, 2 * (1,), "ab" * -1, [1] + [2], (1,) + (), [*range(2), *"ab"], (*[1], 2), [[]] * 2, ()
[1, 2] < [1, 3], (1, 2) < (1,), "a" < "ab", [1] == (1,), [1, [2]] == [1.0, [2]], {1: 2} == {1: 2}, {1} < {1, 2}
2 in [1, 2], "bc" in "abc", "" in "", 4 in range(0, 9, 2), 3 not in {3: 1}, 1 in {1: 2}.values(), (1, 2) in {(1, 2)}
"it's", ["it's", 'a"b\'', "\n\t\\\x00\x7f\xa0é€😀\u200b"], repr("a"), str([1, "a"]), len("é😀"), "é😀"[1]
"a,b,,c".split(","), " a  b ".split(), "-".join(["a", "b"]), " a ".strip(), "xxaxx".rstrip("x"), "-5".zfill(4)
"banana".count("an"), "banana".find("n", 3), "banana".rfind("an"), "banana".replace("a", "o"), "ab".replace("", "-")
"ab".startswith(("x", "a")), "ab".startswith("b", 1), "ab".startswith("", 3), "ab".endswith("b"), "aB".upper(), "a1".islower()
"12".isdigit(), "".isalpha(), ord("a"), chr(233), "a".ljust(3, "."), "a".rjust(3), "abc".index("c"), ascii_lowercase[:3]
f"{1 / 3:.2f} {5:03d} {-5:>4} {'a':^5}| {1234567:,} {0.256:.1%} {5:b} {'a'!r} {1 + 1 = } {3:{2}} {{}} {1e5:.1e} {True:d}"
"%d of %5s is %.1f%%" % (1, "a", 2.25), "{} and {:.1f}".format(1, 2), format(255, "08b"), format(-inf, "f")
sorted([3, 1, 2], reverse=True), sorted(["b", "A"], key=lambda s: s.lower()), sorted({3, 1}), sorted([1, True, 1.0], reverse=True)
list(enumerate("ab", 1)), list(zip([1, 2, 3], "ab")), list(zip(*[[1, 2], [3, 4], [5, 6]])), list(zip()), list(reversed(range(3)))
list(map(int, "12")), list(map(add, [1], [2])), list(filter(None, [0, 1])), next(iter([4])), next((x for x in []), 5)
list(accumulate([1, 2, 3], initial=0)), list(accumulate([1, 3, 2], max)), list(pairwise("abc")), reduce(xor, [1, 2], 4)
list(product([0, 1], repeat=2)), list(combinations(range(4), 2)), list(permutations("abc", 2)), list(chain([1], "a"))
[(k, list(g)) for k, g in groupby("aabccc")], [k for k, _ in groupby([1, 3, 2], lambda x: x % 2)], list(islice(count(3), 1, 3))
list(zip_longest("ab", [1])), list(repeat(1, 2)), sorted([(2, 1), (1, 2)], key=itemgetter(1)), deepcopy([[1], [2]])
bisect_left([1, 2, 2], 2), bisect_right([1, 2, 2], 2, lo=1), bisect_left(range(99), 50, key=lambda x: x * x), nlargest(2, [1, 3, 2])
Counter("abb")["z"], Counter("abb").most_common(1), dict(Counter([1, 1])), list(Counter("ab").items()), dict(zip("ab", [1, 2]))
{x: x * x for x in range(3)}, sorted({x % 2 for x in range(5)}), [(x, y) for x in range(3) if x for y in range(x)]
sorted({1, 2} | {3}), {1, 2} & {2}, {1} - {1}, sorted({1, 2} ^ {2, 3}), {1}.issubset([1, 2]), len(set("aab"))
[f() for f in [lambda: i for i in range(3)]], [(y := x + 1) * y for x in range(2)], y, (lambda a, b=2, *c: (a, b, c))(1, 3, 4)
isinstance(True, int), isinstance(1, (str, float)), bool([0]), range(3), deque([1]), [1, 2, 1].index(1, 1), (1, 1).count(1)
1, 2, sep="-", end="!"
1 // 0
1.0 % 0
[1][1]
"a"[-2]
{}[1]
{[1]: 2}
1 + "a"
None < 1
int("x")
int(inf)
min([])
max(x for x in [])
undefined_name
len(5)
[1][1.0]
2.0**5000
10**400 * 1.0
1 << -1
10**5000
sqrt(-1)
range(1, 2, 0)
(lambda a: a)()
(5)()
None.append(1)

sorted(["3", "30", "34", "5", "9"], key=cmp_to_key(lambda a, b: int(b + a) - int(a + b)))
dict.fromkeys("ab", 0), dict(a=1), dict({1: 2}, pairs=3), list(chain.from_iterable(["ab", "c"]))
list(combinations_with_replacement("ab", 3)), list(starmap(pow, [(2, 3)])), list(compress("abc", [1, 0, 1]))
list(takewhile(bool, [1, 0, 1])), list(dropwhile(bool, [1, 0, 1])), list(islice(cycle("abc"), 1, 8, 2))
type(1) is int, type(True) == int, type({}) is dict, isinstance(Counter(), dict), isinstance(True, int)
max(range(3), key=[4, 9, 2].__getitem__), list(map(int.bit_count, [7, 8])), [1, 2, 1].index(1, 1, 3)
" a  b c ".split(None, 1), "a,b,,".split(","), "a,b,c".split(",", maxsplit=1), "  ".split(), "".split(",")
"xxaxx".strip("x"), "xx".strip("x"), " a ".lstrip(), " a \n".rstrip(), "a\n\nb\n".splitlines(), "a=b".partition("=")
"abab".find("ab", 1, 3), "abab".index("b", 2, 4), "abab".rindex("a"), "aaa".replace("a", "b", 2), "".find("", 0, -1)
"ab".center(5, "*"), "a".center(4), "abc".center(2), "hELLO".capitalize(), "ab".removeprefix("a"), "ab".removesuffix("")
"{1} {0:>3} {n:.1f}".format("a", "b", n=2), "%-4d|%i|%-3s|" % (1, 2.9, "a"), "is %s" % [1], "%s" % None, int(" +12\n"), int("-0")
deque([1, 2, 1]).count(1), deque([1, 2]).index(2), deque([1]).copy()
