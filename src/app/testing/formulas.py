"""Works out a formula from its text alone, as a reader would, and lists where it is wrong."""

import contextlib, io, json, math, re, sys
from fractions import Fraction

SIGNS = {"=": "==", "−": "-", "×": "*", "≠": "!=", "≤": "<=", "≥": ">=", "²": "**2", "∞": "INF"}


def flat(text):
    """The text with everything in brackets blanked out."""
    depth, letters = 0, []
    for letter in text:
        depth -= letter in ")]"
        letters.append("_" if depth else letter)
        depth += letter in "(["
    return "".join(letters)


def split(text, between):
    cuts = [0] + [at for it in re.finditer(between, flat(text)) for at in it.span()] + [len(text)]
    return [text[start:end] for start, end in zip(cuts[::2], cuts[1::2])]


def options(term):
    """A term of max, min or sum, as the list of its values."""
    if term[0] == "*" or " for " not in flat(term) and " else " in flat(term):
        return f"[{python(term)}]"
    value, *scopes = split(term, " (?:for|if) ")
    clauses = ""
    for part in (part for scope in scopes for part in split(scope, " and ")):
        if " for " in flat(term) and (it := re.fullmatch(r"(.+) ≤ (\w+) ([≤<]) (.+)", part)):
            clauses += f" for {it[2]} in range({python(it[1])}, ({python(it[4])}) + {it[3] == '≤'})"
        else:
            is_loop = " for " in flat(term) and re.match(r"(\w+|\(_+\)) in ", flat(part))
            clauses += f" {'for' if is_loop else 'if'} {python(part)}"
    return f"[{python(value)} for _ in [0]{clauses}]"


def python(text):
    if it := re.search(" for (some|all) ", flat(text)):
        values = options(f"{text[: it.start()]} for {text[it.end() :]}")
        return f"{'any' if it[1] == 'some' else 'all'}({values})"
    text = text.replace("Σ(", "sum(")
    if it := re.search(r"\b(max|min|sum|any|all)\(", text):
        end = it.end() + flat(text[it.end() - 1 :]).index(")") - 1
        terms = split(text[it.end() : end], ", ")
        default = [python(term[:-17]) for term in terms if term.endswith(" if there is none")]
        terms = terms[: len(terms) - len(default)]
        is_list = len(terms) == 1 and not re.search(" for | if ", flat(terms[0]))
        values = python(terms[0]) if is_list else " + ".join(map(options, terms))
        values += f" or [{', '.join(default)}]"
        return f"{python(text[: it.start()])}{it[1]}({values}){python(text[end + 1 :])}"
    return "".join(SIGNS.get(letter, letter) for letter in text).replace(" mod ", " % ")


def work_out(formula, scope):
    class Names(dict):
        def __missing__(self, name):
            return eval(python(definitions[name]), self)

    lines = re.sub(r"(for |some |all )(\w+, \w+) in ", r"\1(\2) in ", formula).split("\n")
    definitions = dict(line[6:].split(" = ", 1) for line in lines if line.startswith("where "))
    names = Names(scope, INF=math.inf)
    for line in lines[: len(lines) - len(definitions)]:
        value, *condition = split(line.split(" = ", 1)[1], ", +(?:if |otherwise)")
        if not any(condition) or eval(python(condition[0]), names):
            return eval(python(value), names)


def read(text):
    if isinstance(text, dict):
        return {int(index): read(item) for index, item in text.items()}
    return text and (Fraction(text) if "/" in text else eval(text, {"inf": math.inf}))


faults = []
for source, formula, moments in json.load(sys.stdin):
    program = {}
    with contextlib.redirect_stdout(io.StringIO()):
        exec(source, program)
    for names, expected in moments:
        scope = program | {name: read(text) for name, text in names.items()}
        try:
            value = work_out(formula, scope)
        except Exception as error:
            value = repr(error)
        if value != (read(expected) if expected else eval(formula.split(" = ")[0], scope)):
            faults.append(f"{formula}\ngives {value} at {names}")
            break
json.dump(faults, sys.stdout)
