"""Fuses a learner's features into one function, from an object to its example."""

import ast
from collections.abc import Callable, Sequence
from typing import Any

from lbj_lang.compiler import python as py
from lbj_lang.runtime.features import Keyed, Numbering
from lbj_lang.runtime.functions import Body, Function


def encoder(features: Function) -> Callable[[Numbering], Body]:
    """For `using A, A && B, G`, where only G is a generator, this is in effect:

    a, ab, g = A(x), (A(x), B(x)), G.features(x)
    columns = [known0(a) or find0(a), known1(ab) or find1(ab)]
    number(g, columns, weighted := [])
    return example(columns, weighted)

    All values come first, since one may ask the learner, which must not meet a new number yet.
    """
    parts = [each.keyed() or each.features for each in features.parts()]
    names: dict[str, Any] = {}
    values = [py.assign(f"v{at}", _value(part, names)) for at, part in enumerate(parts)]
    function = py.function(features.name, ["x"], values + _numbered(parts))
    module = ast.fix_missing_locations(ast.Module([function], []))
    # Its frames belong to no file, so a fault is placed in the feature's own body.
    code = compile(module, "<features>", "exec")

    def bound(numbering: Numbering) -> Body:
        own = names | {"number": numbering.number, "example": numbering.example}
        own["bias"] = numbering.BIAS
        for at, part in enumerate(parts):
            if isinstance(part, Keyed):
                own[f"known{at}"], own[f"find{at}"] = numbering.finders(part)
        defined: dict[str, Body] = {}
        exec(code, own, defined)
        return defined[function.name]

    return bound


def _value(part: Keyed | Body, names: dict[str, Any]) -> ast.expr:
    """A key, or a list of features."""
    calls = []
    for source in part.sources if isinstance(part, Keyed) else [part]:
        names[name := f"source{len(names)}"] = source
        calls.append(py.builtin(name, py.load("x")))
    return py.pack(calls) if len(calls) > 1 else calls[0]


def _numbered(parts: Sequence[Keyed | Body]) -> list[ast.stmt]:
    if all(isinstance(each, Keyed) for each in parts):
        listed = ast.List([*map(_column, range(len(parts))), py.load("bias")], ast.Load())
        return [ast.Return(py.pack([listed, py.literal(None)]))]
    columns, weighted = py.load("columns"), py.load("weighted")
    steps = [
        py.method(columns, "append", _column(at))
        if isinstance(part, Keyed)
        else py.builtin("number", py.load(f"v{at}"), columns, weighted)
        for at, part in enumerate(parts)
    ]
    return [
        *(py.assign(each, ast.List([], ast.Load())) for each in ("columns", "weighted")),
        *map(ast.Expr, steps),
        ast.Return(py.builtin("example", columns, weighted)),
    ]


def _column(at: int) -> ast.expr:
    key = py.load(f"v{at}")
    return ast.BoolOp(ast.Or(), [py.builtin(f"known{at}", key), py.builtin(f"find{at}", key)])
