"""Reads [working, result] pairs as a student would, and prints those that are false."""
import ast
import json
import math
import re
import sys
from fractions import Fraction

SIGNS = {"−": "-", "×": "*", " mod ": " % ", " = ": " == ", "≠": "!=", "≤": "<=", "≥": ">=", "∞": "inf", "…": "..."}
RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


class Exact(ast.NodeTransformer):
    """Divides without rounding."""

    def visit_BinOp(self, node):
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        return ast.Call(ast.Name("divide", ast.Load()), [node.left, node.right], [])


def value(text):
    text = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda power: f"**({power[0].translate(RAISED)})", text)
    for sign, python in SIGNS.items():
        text = text.replace(sign, python)
    tree = ast.fix_missing_locations(Exact().visit(ast.parse(text.replace("≈", "").strip(), mode="eval")))
    names = {"inf": math.inf, "prod": math.prod, "divide": lambda a, b: Fraction(a) / Fraction(b)}
    names |= {"true": True, "false": False}
    names |= {"true": True, "false": False}
    return eval(compile(tree, "working", "eval"), names)


def holds(working, result):
    left = value(working)
    if isinstance(left, str):
        return left == result
    right = value(result)
    if left == right:
        return True
    return math.isclose(left, right, rel_tol=5e-3 if "≈" in working + result else 1e-12)


def fault(working, result):
    try:
        return None if holds(working, result) else f"{working} is not {result}"
    except Exception as error:
        return f"{working}: {error!r}"


json.dump([found for pair in json.load(sys.stdin) if (found := fault(*pair))], sys.stdout)
