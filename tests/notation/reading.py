"""Reads printed inequalities back, as a person would, and fills them in with one head's data.

It sees only the text, and shares no code with the translation.
"""

import itertools
import math
import re
from fractions import Fraction
from functools import cache
from types import SimpleNamespace

from tests.notation.linear import Linear, Model

_DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_HEADING = re.compile(r"The (?:rows|statements) of @(\w+)\(x\)(?:, where (\S+) .*)?")
_PYTHON = [
    (r"\b(\d+\.\d+)", r"Fraction('\1')"),
    (r"labels\((\w)\((.*?\))\)\)", r"labels('\1', \2)"),
    (r"x\[(\w)\((.*?)\) = (.*?)\]", r"indicator('\1', \2, \3)"),
    (r"\bt(\d+)(?:\[(.*?)\])?", r"auxiliary(call, \1, \2)"),
    (r"\b(v[⁺⁻]?)\[σ\]", r"value('\1', σ)"),
    (r"@(\w+)\(", r"statements('\1', "),
    (r"\|(.*?)\|", r"len(\1)"),
    (r"gcd\((.*?), (.*?) for (\w+) ∈ ([\w.]+)\)", r"gcd(\1, *(\2 for \3 in \4))"),
    (r"Σ\[(\w+) ∈ (.*?)\] ", r"Σ{\1 in \2} "),
    (r"\[(.*?)\]", r"int(\1)"),
    (r"::", "=="),
    (r"<=>", "^ True ^"),
    (r"=>", "<="),
    (r"/\\", "and"),
    (r"\\/", "or"),
    (r"!", "not "),
    (r"∩", "&"),
]


def filled(text, source, head):
    """The model that the text of an inference of `RandomProgram` describes."""
    reader = _Reader(text, source, head)
    reader.run(reader.sections[None], {"call": 0})
    return reader.model


class _Reader:
    def __init__(self, text, source, head):
        self.model = Model()
        self.sections = dict(_sections(text.replace("ℓ", "label")))
        self._own_names = dict(re.findall(r"constraint (\w+).*\n.* long (\w+) = x\.id", source))
        self._calls = itertools.count(1)
        self._values = {}
        items = {
            each["id"]: SimpleNamespace(**{**each, "size": Fraction(str(each["size"]))})
            for each in head["items"]
        }
        self._items = items
        self._names = {
            "h": SimpleNamespace(**{**head, "items": items}),
            "null": "null",
            "Fraction": Fraction,
            "gcd": _gcd,
            "labels": lambda function, item: set(getattr(item, function)),
            "indicator": _indicator,
            "auxiliary": lambda *key: Linear({("t", *key): 1}),
            "statements": self._statements,
            "value": self._value,
        }

    def run(self, lines, bound):
        """Adds the rows to the model, and returns the values of the statements."""
        values = []
        for line, children in lines:
            if found := re.fullmatch(r"for each (\w+) in (.*):", line):
                for element in self._evaluate(found[2], bound):
                    values += self.run(children, {**bound, found[1]: element})
            elif found := re.fullmatch(r"(if|unless) (.*):", line):
                if self._evaluate(found[2], bound) == (found[1] == "if"):
                    values += self.run(children, bound)
            elif line.startswith("where "):
                self.run(children, bound)
            elif not line.startswith("//"):
                values += self._read(" ".join([line, *(more for more, _ in children)]), bound)
        return values

    def _read(self, line, bound):
        line = re.sub(r" {3,}\([\w ,]+\)$", "", line)
        if found := re.fullmatch(r"the (?:rows|statements) of @(\w+)\((.*)\)", line):
            return self._invoke(found[1], self._evaluate(found[2], bound), bound.get("sign"))
        if found := re.fullmatch(r"v[⁺⁻]? is (.*)", line):
            return [self._evaluate(found[1], bound)]
        if line.startswith("pay "):
            self.model.paid += self._evaluate(line.removeprefix("pay "), bound)
        else:
            left, sense, right = re.split(r" ([≤≥=]) (?![^\[]*\])", line)
            self.model.add(self._evaluate(left, bound), sense, self._evaluate(right, bound))
        return []

    def _invoke(self, name, item, sign):
        bound = {"call": next(self._calls), "sign": sign, self._own_names[name]: item.id}
        return self.run(self.sections[name, sign], bound)

    def _statements(self, name, item):
        sign = next(key[1] for key in self.sections if key and key[0] == name and key[1])
        kept = self.model, self._values
        self.model, self._values = Model(), {}
        count = len(self._invoke(name, item, sign))
        self.model, self._values = kept
        return [(name, item.id, place) for place in range(count)]

    def _value(self, sign, statement):
        name, number, place = statement
        if (name, number, sign) not in self._values:
            self._values[name, number, sign] = self._invoke(name, self._items[number], sign)
        return self._values[name, number, sign][place]

    def _evaluate(self, text, bound):
        return eval(_python(text), {**self._names, **bound})


def _sections(text):
    for heading, listing in itertools.pairwise(text.split("\n\n")):
        if heading.startswith("Inequalities"):
            yield None, _tree(listing.split("\n"))
        elif found := _HEADING.fullmatch(heading):
            yield found.groups(), _tree(listing.split("\n"))


def _tree(lines):
    starts = [place for place, line in enumerate(lines) if not line.startswith(" ")]
    return [
        (lines[start], _tree([each[4:] for each in lines[start + 1 : end]]))
        for start, end in itertools.pairwise([*starts, len(lines)])
    ]


@cache
def _python(text):
    text = text.translate(_DIGITS)
    for pattern, replacement in _PYTHON:
        text = re.sub(pattern, replacement, text)
    while (start := text.rfind("Σ{")) >= 0:
        loop, rest = text[start + 2 :].split("} ", 1)
        end = _end_of_product(rest)
        text = f"{text[:start]}sum({rest[:end]} for {loop}){rest[end:]}"
    return text.replace("−", "-").replace("·", "*")


def _end_of_product(text):
    depth = 0
    for place, char in enumerate(text):
        depth += (char == "(") - (char == ")")
        if depth < 0 or (depth == 0 and char in "+−"):
            return place
    return len(text)


def _indicator(function, item, label):
    return Linear({(function, item.id, label): 1}) if label in getattr(item, function) else 0


def _gcd(*numbers):
    scale = math.lcm(*(Fraction(each).denominator for each in numbers))
    return Fraction(math.gcd(*(int(each * scale) for each in numbers)), scale) or 1
