for i in range(5):
    try:
        x = [1, 0, "a"][i]
        y = 1 // x
    except (TypeError, ArithmeticError):
        print("bad", x)
        continue
    except LookupError:
        break
    else:
        print("good", y)
print(i)


def inner(n):
    try:
        print(10 // n)
    finally:
        print("inner")
def outer(n):
    try:
        try: inner(n)
        except KeyError: print("no")
        else: [][0]
    except Exception:
        print("outer")
        raise
    finally:
        print("done")
try: outer(0)
except ZeroDivisionError: outer(1)


try:
    raise ValueError(f"bad {3}")
except ValueError as error:
    print(error, f"<{error}>", str(error) == "bad 3")
    kept = error
try: raise KeyError("k") from None
except KeyError as other: print(other)
try: assert 0, "why"
except AssertionError as other: print(other)
try: print(error)
except NameError: raise kept


def g():
    try: value = int("x")
    except ValueError: pass
    return value
g()


try: 1 // 0
except ZeroDivisionError: int("x")
except ValueError: print("not this")


try:
    def later(): return [][0]
except IndexError: print("not this")
later()


def items():
    for n in (1, 0, 2):
        try: yield 2 // n
        except ZeroDivisionError: yield "none"
    raise IndexError
seen = items()
try: list(seen)
except IndexError: print(list(seen))
try:
    for item in items(): print(item)
except IndexError: print("end")
try: a, b = map(int, "1 x".split())
except ValueError: print("not numbers")


@cache
def half(text): return int(text) // 2
@cache
def f(n):
    try: return half("x" if n == 2 else str(n)) + (n and f(n - 1))
    except ValueError: return -1
print(f(6), half("8"))


def down(again, n): return again(again, n - 1) if n else {}[0]
def safe():
    kept = [1, 2]
    try: down(down, 900)
    except KeyError: return kept
print([safe() for _ in range(3)])


next(iter([]))
