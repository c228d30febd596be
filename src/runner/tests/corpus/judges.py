#> 3 10
#> 4 5  6
#>
#> héllo
n, room = map(int, input("Size: ").split())
print(n, room, list(map(int, input().split())), repr(input()), input())
input()


#> 2
#> ab
#> cd
import sys
input = sys.stdin.readline
print = sys.stdout.write
print(str([input() for _ in range(int(input()) + 1)]) + "\n")
sys.stdout.flush()


#> 1 2
#> 3
#> 4
#> 5
from sys import stdin, stdout, stderr
print(next(stdin).split(), file=stdout)
for line in stdin:
    print(int(line), file=stderr)
    break
print(input(), stdin.readlines(), repr(stdin.read()), stdout.write("end"))


#> 2
#> 1 2
#> 3 4
n, *rows = open(0)
print(n, [*map(str.split, rows)])


#> 3 0.5
#> #.a
#> x y
import sys
read, readline = sys.stdin.buffer.read, sys.stdin.buffer.readline
n, p = readline().split()
row = readline().rstrip()
print(int(n), float(p), row, row[0], list(row), row[1:] == b".a", row == "#.a", len(row))
print(row.decode(), {row: 1}[b"#.a"], read().splitlines(), not read())


#> 2 3
#> 4
import io, os
input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
print(input().split(), int(input()), input())


#> 5
#> 7
#> x
take = iter(sys.stdin.read().split()).__next__
while True:
    try:
        print(int(take()))
    except ValueError:
        print("not a number")
    except StopIteration:
        break


#> 1
#> 2
@cache
def f(n): return n and n + f(n - 1)
while True:
    try: print(f(int(input())))
    except EOFError: break


#> 1
#> 1
#> 3
def f(n): return f(n - 1) + f(n - 1) if n else int(input())
print(f(1), input())


#> [[1, -2], [], [3,]]
#> 2*(3 - -4)-5*2
print(eval(input()), eval(input()))


def f(n):
    if n == 3:
        print("found")
        sys.exit(0)
    f(n + 1)
try: exit()
except Exception: print("not this")
except: print("caught")
try: f(0)
finally: print("last")
print("never")


import threading
def main(word):
    print(word)
    quit()
sys.setrecursionlimit(1 << 20)
threading.stack_size(1 << 26)
thread = threading.Thread(target=print, args=("ran",))
thread.start()
thread.join()
main("done")


from __future__ import annotations
from os import *
from calendar import c
import os.path, xml.dom, string, queue
from time import time
def unused():
    with time() as now: return random.choice(now), 2j
class Unused:
    def __eq__(self, other): return True
from typing import TypeVar
T = TypeVar("T")
Grid = List[List[T]]
class Longer(list): pass
queue, string = [1], "s"
print(queue, string)


root = TreeNode(1, right=TreeNode())
best = {root: 1, root.right: 2}
print(best[root.right], root.left, isinstance(root, TreeNode), ListNode(4, ListNode(5)).next.val)
