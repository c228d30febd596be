# What a judge gives a program: its input, and the nodes of trees and lists.


def input(prompt=_absent):
    if prompt is not _absent:
        print(prompt, end="")
    line = stdin.readline()
    if not line:
        _raise("EOFError", "no line is left to read. Fill in Standard input")
    return line[:-1]


def stdin__readlines(self):
    return list(self)


def open(file, mode="r"):
    if file not in (0, "/dev/stdin") or mode != "r":
        _refuse("Files are not supported. Read from Standard input instead.")
    return _open_input()


class _fstat:
    def __init__(self, file):
        self.st_size = _input_size() if file == 0 else _refuse("Files are not supported.")


def _read(file, size):
    if file != 0 or size < _input_size():
        _refuse("`os.read` is supported only for all of standard input.")
    return stdin.buffer.read()


class BytesIO:
    def __init__(self, data):
        self.text, self.at = _decode(data), 0
    def readline(self):
        start, self.at = self.at, self.text.find("\n", self.at) + 1 or len(self.text)
        return self.text[start : self.at].encode()


def exit(code=None):
    _raise("SystemExit", code if _type(code) == "str" else "")


def quit(code=None):
    exit(code)


def eval(text):
    # Only whole numbers, `+`, `-`, `*`, brackets and lists.
    for mark in "+-*()[],":
        text = text.replace(mark, f" {mark} ")
    tokens = ["end"] + text.removesuffix("\n").split(" ")[::-1]
    tokens = [token for token in tokens if token]
    def take(*wanted):
        return tokens.pop() if tokens[-1] in wanted else None
    def expect(is_met):
        return is_met or _refuse("`eval` is supported only for whole numbers, lists and `+ - *`.")
    def factor():
        if take("-"):
            return -factor()
        if take("("):
            return (terms(), expect(take(")")))[0]
        if take("["):
            items = []
            while not take("]"):
                items.append(terms())
                expect(take(",") or tokens[-1] == "]")
            return items
        expect(tokens[-1].isdigit() and str(int(tokens[-1])) == tokens[-1])
        return int(tokens.pop())
    def term():
        value = factor()
        while take("*"):
            value = value * factor()
        return value
    def terms():
        value = term()
        while sign := take("+", "-"):
            value = value + term() if sign == "+" else value - term()
        return value
    return (terms(), expect(len(tokens) == 1))[0]


def testmod():
    # The examples are not run. Nothing can be done with what this returns.
    return _absent


def _stack_size(size):
    return _absent


class Thread:
    # One thread at a time, run to its end, is an order that CPython too may take.
    def __init__(self, *, target, args=None):
        self.target, self.args = target, args or ()
    def start(self):
        self.target(*self.args)
    def join(self):
        pass


class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right


class ListNode:
    def __init__(self, val=0, next=None):
        self.val, self.next = val, next


def tree_from_level_order(values, node_class):
    nodes = [None if value is None else node_class(value) for value in values]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            node.left, node.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None


def linked_list_from(values, node_class):
    head = None
    for value in reversed(values):
        node = node_class(value)
        node.next, head = head, node
    return head
