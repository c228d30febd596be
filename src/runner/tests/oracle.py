"""Runs each of a list of programs on its input, as a judge would, and tells how it ended: what it printed, and
the class of any exception.
"""
import contextlib
import gc
import io
import json
import os
import sys
import tempfile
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

class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right

class ListNode:
    def __init__(self, val=0, next=None):
        self.val, self.next = val, next
"""

warnings.simplefilter("ignore")
names = {"__name__": "__main__"}
exec(JUDGE, names)
results = []
file = tempfile.TemporaryFile(buffering=0)
for program, text in json.load(sys.stdin.buffer):
    if text:
        # An earlier program's `open(0)` closes standard input once it is collected.
        gc.collect()
        file.seek(0)
        file.truncate(file.write(text.encode()))
        file.seek(0)
        os.dup2(file.fileno(), 0)
    sys.stdin = open(0, closefd=False) if text else io.StringIO()
    output, ending = io.StringIO(), ""
    try:
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(io.StringIO()):
            exec(program, dict(names))
    except SystemExit as leaving:
        ending = "SystemExit" if isinstance(leaving.code, str) else ""
    except Exception as error:
        ending = type(error).__name__
    results.append((output.getvalue(), ending))
json.dump(results, sys.stdout)
