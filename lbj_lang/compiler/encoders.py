"""Fuses a learner's features and their lookups into one function."""

import ast
from functools import reduce
from typing import Any

from lbj_lang.compiler import python as py
from lbj_lang.runtime.encoding import Numbering, Summing
from lbj_lang.runtime.features import Keyed
from lbj_lang.runtime.functions import Body, Function

# Python's compiler recurses over a sum.
_LONGEST_SUM = 100


class FusedFeatures:
    """For `using A, A && B, G`, where only G is a generator, the encoder is in effect:

    a, ab, g = A(x), (A(x), B(x)), G.features(x)
    columns = [known0(a) or find0(a), known1(ab) or find1(ab)]
    number(g, columns, weighted := [])
    return example(columns, weighted)

    All values come first, since one may ask the learner, which must not meet a new number yet.
    """

    def __init__(self, features: Function) -> None:
        self._parts = [each.keyed() or each.features for each in features.parts()]
        self._keyed = {at: each for at, each in enumerate(self._parts) if isinstance(each, Keyed)}
        self._is_keyed = len(self._keyed) == len(self._parts)
        self.can_sum = self._is_keyed and len(self._parts) <= _LONGEST_SUM
        self._sources: dict[str, Body] = {}
        values = [py.assign(f"v{at}", self._value(each)) for at, each in enumerate(self._parts)]
        functions = [py.function("encode", ["x"], values + self._encoded())]
        if self.can_sum:
            functions.append(py.function("predict", ["x"], values + self._summed()))
        # Its frames belong to no file, so a fault is placed in the feature's own body.
        module = ast.fix_missing_locations(ast.Module([*functions], []))
        self._code = compile(module, "<features>", "exec")

    def encoder(self, numbering: Numbering) -> Body:
        encode: Body = self._bound(numbering, {})["encode"]
        return encode

    def predictor(self, numbering: Numbering, summing: Summing, exactly: Body) -> Body:
        """Adds up a term for each key, and makes the example only if the sum settles nothing."""
        start, judge = summing.adder(len(self._keyed))
        names: dict[str, Any] = {"start": start, "judge": judge, "exactly": exactly}
        for at, part in self._keyed.items():
            finders = numbering.finders(part, summing.rows)
            names[f"known_term{at}"], names[f"find_term{at}"] = finders
        predict: Body = self._bound(numbering, names)["predict"]
        return predict

    def _bound(self, numbering: Numbering, names: dict[str, Any]) -> dict[str, Any]:
        names |= self._sources
        names.update(number=numbering.number, example=numbering.example, bias=numbering.BIAS)
        for at, part in self._keyed.items():
            names[f"known_column{at}"], names[f"find_column{at}"] = numbering.finders(part)
        defined: dict[str, Any] = {}
        exec(self._code, names, defined)
        return defined

    def _value(self, part: Keyed | Body) -> ast.expr:
        """A key, or a list of features."""
        calls = []
        for source in part.sources if isinstance(part, Keyed) else [part]:
            self._sources[name := f"source{len(self._sources)}"] = source
            calls.append(py.builtin(name, py.load("x")))
        return py.pack(calls) if len(calls) > 1 else calls[0]

    def _encoded(self) -> list[ast.stmt]:
        if self._is_keyed:
            return [ast.Return(self._example())]
        columns, weighted = py.load("columns"), py.load("weighted")
        steps = [
            py.method(columns, "append", _found("column", at))
            if at in self._keyed
            else py.builtin("number", py.load(f"v{at}"), columns, weighted)
            for at in range(len(self._parts))
        ]
        return [
            *(py.assign(each, ast.List([], ast.Load())) for each in ("columns", "weighted")),
            *map(ast.Expr, steps),
            ast.Return(py.builtin("example", columns, weighted)),
        ]

    def _summed(self) -> list[ast.stmt]:
        terms = (_found("term", at) for at in self._keyed)
        total = reduce(lambda a, b: ast.BinOp(a, ast.Add(), b), terms, py.load("start"))
        ways = [py.builtin("judge", total), py.builtin("exactly", self._example())]
        return [ast.Return(ast.BoolOp(ast.Or(), ways))]

    def _example(self) -> ast.expr:
        columns = [*(_found("column", at) for at in self._keyed), py.load("bias")]
        return py.pack([ast.List(columns, ast.Load()), py.literal(None)])


def _found(what: str, at: int) -> ast.expr:
    ways = [py.builtin(f"{way}_{what}{at}", py.load(f"v{at}")) for way in ("known", "find")]
    return ast.BoolOp(ast.Or(), ways)
