"""Runs each of a list of programs, as a judge would, and tells how it ended: what it printed, and
the class of any exception.
"""
import contextlib
import io
import json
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
for program in json.load(sys.stdin.buffer):
    output, ending = io.StringIO(), ""
    try:
        with contextlib.redirect_stdout(output):
            exec(program, dict(names))
    except Exception as error:
        ending = type(error).__name__
    results.append((output.getvalue(), ending))
json.dump(results, sys.stdout)
