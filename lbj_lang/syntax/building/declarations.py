"""The top level of a file, and the clauses of an inference."""

from itertools import pairwise
from typing import Any

from lbj_lang.syntax import codes, nodes
from lbj_lang.syntax.building.expressions import spelling
from lbj_lang.syntax.building.problems import report
from lbj_lang.syntax.nodes import Block, Clause, Declaration, Expression, QualifiedName
from lbj_lang.syntax.tokens import Token


def start(*items: nodes.Node) -> list[nodes.Node]:
    for former, item in pairwise(items):
        if isinstance(item, nodes.Package):
            report(codes.MISPLACED_IMPORT, item.span, "`package` must come first in the file")
        elif isinstance(item, nodes.Import) and isinstance(former, Declaration):
            report(codes.MISPLACED_IMPORT, item.span, "imports must come before the declarations")
    return list(items)


def package(keyword: Token, name: QualifiedName, end: Token) -> nodes.Package:
    return nodes.Package(keyword.start, end.end, name)


def import_(
    keyword: Token, name: QualifiedName, _dot: Token | None, star: Token | None, end: Token
) -> nodes.Import:
    return nodes.Import(keyword.start, end.end, name, star is not None)


def function_declaration(result: nodes.ResultType, *parts: Any) -> Declaration:
    name, _, parameter, _, kept, _, body = parts
    is_missing = isinstance(body, nodes.FunctionName) and not body.name.text
    definition = None if is_missing else body
    return nodes.FunctionDeclaration(
        result.start, body.end, None, name, parameter, result, kept, definition
    )


def caches(*parts: nodes.Cache) -> list[nodes.Cache]:
    return list(parts)


def cache(keyword: Token, place: Expression | None = None) -> nodes.Cache:
    return nodes.Cache(keyword.start, (place or keyword).end, spelling(keyword), place)


def constraint_declaration(keyword: Token, *parts: Any) -> Declaration:
    name, _, parameter, _, body = parts
    return nodes.ConstraintDeclaration(keyword.start, body.end, None, name, parameter, body)


def inference_declaration(keyword: Token, *parts: Any) -> Declaration:
    name, _, parameter, _, *inside, close = parts
    clauses = [part for part in inside if isinstance(part, Clause)]
    return nodes.InferenceDeclaration(keyword.start, close.end, None, name, parameter, clauses)


def separator(semicolon: Token) -> Token:
    return semicolon


def head_finder(_gap: Token, parameter: nodes.Parameter, body: Block) -> Clause:
    return nodes.HeadFinder(parameter.start, body.end, parameter, body)


def subject_to(keyword: Token, body: Block) -> Clause:
    return nodes.SubjectTo(keyword.start, body.end, body)


def normalized_by(
    _gap: Token | None, function: QualifiedName | None, keyword: Token, value: nodes.New
) -> Clause:
    return nodes.NormalizedBy((function or keyword).start, value.end, function, value)


def predict(keyword: Token, *parts: Any) -> Clause:
    function, _, objects, _, gold = parts
    return nodes.Predict(keyword.start, (gold or objects).end, function, objects, gold)
