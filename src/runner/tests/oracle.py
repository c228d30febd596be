"""Runs each of the programs on standard input, as a judge would, and tells how it ended.

Programs are separated by NUL. So are the results: what each printed, then SOH and the class of
any exception.
"""
import contextlib
import io
import sys
import warnings

JUDGE = """
from bisect import *
from collections import *
from copy import deepcopy
from fractions import Fraction
from functools import *
from heapq import *
from itertools import *
from math import *
from operator import add, and_, itemgetter, mul, or_, sub, xor
from string import ascii_lowercase, ascii_uppercase
from typing import List, Optional
from builtins import pow
import collections, functools, heapq, itertools, math, sys
del e
"""

warnings.simplefilter("ignore")
names = {"__name__": "__main__"}
exec(JUDGE, names)
results = []
for program in sys.stdin.buffer.read().decode().split("\0"):
    output, ending = io.StringIO(), ""
    try:
        with contextlib.redirect_stdout(output):
            exec(program, dict(names))
    except Exception as error:
        ending = type(error).__name__
    results.append(output.getvalue() + "\1" + ending)
sys.stdout.buffer.write("\0".join(results).encode())
