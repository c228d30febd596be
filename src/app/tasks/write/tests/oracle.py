"""Says, for each job on standard input, whether some code is right on one input.

A job is the text before the table's function, that function, the text after it, its name, the
code, and the call of `solve` if there is one. With such a call, the code is right if that gives
the last line printed. Without, it is right if the calls from outside its function give what they
give with the reference.
"""
import contextlib
import io
import json
import sys

JUDGE = """
from bisect import *
from fractions import Fraction
from functools import *
from itertools import *
from math import comb, inf
"""

SPY = """
def _spy(function, depth=[0]):
    def spied(*args):
        depth[0] += 1
        value = function(*args)
        depth[0] -= 1
        if depth[0] == 0:
            _calls[args] = value
        return value
    return spied
NAME = _spy(NAME)
"""


def run(before, function, after, name):
    scope = {"_calls": {}}
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(before + function + SPY.replace("NAME", name) + after, scope)
    return scope["_calls"], printed.getvalue().splitlines()[-1]


def is_right(before, reference, after, name, code, call):
    calls, answer = run(before, reference, after, name)
    try:
        if call is None:
            return run(before, code, after, name)[0] == calls
        scope = {}
        exec(JUDGE + code, scope)
        with contextlib.redirect_stdout(io.StringIO()):
            return str(eval(call, scope)) == answer
    except (Exception, SystemExit):
        return False


json.dump([is_right(*job) for job in json.load(sys.stdin)], sys.stdout)
