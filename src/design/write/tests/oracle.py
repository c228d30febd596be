"""Says, for each job on standard input, whether a function is right on one input.

A job is the text before the function, the reference, the function, the text after it, and the
function's name. It is right if the calls from outside it give what they give with the reference.
"""
import contextlib
import io
import json
import sys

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


def calls(before, function, after, name):
    scope = {"_calls": {}}
    with contextlib.redirect_stdout(io.StringIO()):
        exec(before + function + SPY.replace("NAME", name) + after, scope)
    return scope["_calls"]


def is_right(before, reference, function, after, name):
    expected = calls(before, reference, after, name)
    try:
        return calls(before, function, after, name) == expected
    except Exception:
        return False


json.dump([is_right(*job) for job in json.load(sys.stdin)], sys.stdout)
