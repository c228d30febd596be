# Methods of strings and bytes.


def str__index(self, part, start=0, end=None):
    return _found(self.find(part, start, end))


def str__rindex(self, part):
    return _found(self.rfind(part))


def _found(position):
    if position < 0:
        _raise("ValueError", "substring not found")
    return position


def str__rfind(self, part):
    found = self[::-1].find(part[::-1])
    return found if found < 0 else len(self) - len(part) - found


def str__count(self, part):
    return len(self) + 1 if part == "" else len(self.split(part + "")) - 1


def str__replace(self, old, new, count=-1):
    if old == "" and count >= 0:
        _refuse("`replace` with these arguments is not supported.")
    return (new + "").join(["", *self, ""] if old == "" else self.split(old + "", count))


def str__split(self, sep=None, maxsplit=-1):
    return _split(self, sep, maxsplit)


def str__splitlines(self):
    if any(letter in self for letter in "\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"):
        _refuse("`splitlines` is supported only for lines that end with `\\n`.")
    return self.removesuffix("\n").split("\n") if self else []


def str__partition(self, sep):
    before, *after = self.split(sep + "", 1)
    return (before, sep, after[0]) if after else (before, "", "")


def str__removeprefix(self, part):
    return self[len(part) :] if self.startswith(part + "") else self


def str__removesuffix(self, part):
    return self[: len(self) - len(part)] if self.endswith(part + "") else self


def str__capitalize(self):
    return self[:1].upper() + self[1:].lower()


def str__center(self, width, fill=" "):
    room = width - len(self)
    return self.rjust(len(self) + room // 2 + (room & width & 1), fill).ljust(width, fill)


def str__islower(self):
    return self == self.lower() != self.upper()


def str__isupper(self):
    return self == self.upper() != self.lower()


def str__ljust(self, width, fill=" "):
    return self + chr(ord(fill)) * (width - len(self))


def str__rjust(self, width, fill=" "):
    return chr(ord(fill)) * (width - len(self)) + self


def str__zfill(self, width):
    sign = self[:1] if self[:1] in "+-" else ""
    return sign + self[len(sign) :].rjust(width - len(sign), "0")


def str__format(self, /, *values, **keywords):
    text, *fields = self.split("{")
    is_plain, used, is_numbered = "}" not in text, 0, False
    for field in fields:
        inside, *after = field.split("}")
        name, _, spec = inside.partition(":")
        is_plain = is_plain and len(after) == 1 and not any(mark in name for mark in ".[!")
        is_numbered = is_numbered or name.isdigit()
        if not is_plain or is_numbered and (used or name == ""):
            _refuse("This use of `format` is not supported. Use an f-string.")
        value = values[int(name or used)] if name == "" or name.isdigit() else keywords[name]
        text += (format(value, spec) if spec else format(value)) + after[0]
        used += name == ""
    return text if is_plain else _refuse("This use of `format` is not supported. Use an f-string.")


def bytes__decode(self, encoding=None):
    if encoding not in (None, "ascii", "utf-8", "utf8"):
        _refuse("This encoding is not supported.")
    return _decode(self)


def bytes__split(self):
    return [part.encode() for part in _decode(self).split()]


def bytes__splitlines(self):
    return [line.encode() for line in _decode(self).splitlines()]


def bytes__strip(self, chars=None):
    return _decode(self).strip(None if chars is None else _decode(chars)).encode()


def bytes__rstrip(self, chars=None):
    return _decode(self).rstrip(None if chars is None else _decode(chars)).encode()
