"""What the text leaves unsaid: the type behind `var`, and what a literal argument is for."""

from collections.abc import Iterator
from typing import NamedTuple

from lbj_lang.analysis.bodies.constants import literal_value
from lbj_lang.analysis.bodies.type_names import is_inferred
from lbj_lang.analysis.checked import CheckedDeclaration, CheckedFile
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.queries.remembering import per_declaration
from lbj_lang.analysis.symbols import Basic
from lbj_lang.base.spans import Span
from lbj_lang.library.model import Member
from lbj_lang.syntax import nodes

_UNTOLD = (Basic.UNKNOWN, Basic.FIELD, Basic.NULL, Basic.VOID)


class Hint(NamedTuple):
    offset: int
    text: str
    is_type: bool
    """A type follows its variable, and a parameter's name comes before its argument."""


def hints(file: CheckedFile, within: Span) -> Iterator[Hint]:
    for checked in file.declarations:
        start = checked.offset
        if start <= within.end and within.start <= start + checked.node.end:
            for offset, text, is_type in _hints(checked):
                if within.covers(start + offset):
                    yield Hint(start + offset, text, is_type)


@per_declaration
def _hints(checked: CheckedDeclaration) -> list[Hint]:
    found: list[Hint] = []
    for node in checked.node.walk():
        if isinstance(node, nodes.Parameter) and is_inferred(node.type):
            found += _types([node.name], checked.facts)
        elif isinstance(node, nodes.LocalDeclaration) and is_inferred(node.type):
            found += _types([each.name for each in node.declarators], checked.facts)
        elif isinstance(node, nodes.Call | nodes.New):
            found += _parameters(node, checked.facts)
    return sorted(found)


def _types(names: list[nodes.Identifier], facts: Facts) -> Iterator[Hint]:
    for name in names:
        if name.text and (local := facts.locals.get(name)) and local.type not in _UNTOLD:
            yield Hint(name.end, f": {local.type}", is_type=True)


def _parameters(node: nodes.Call | nodes.New, facts: Facts) -> Iterator[Hint]:
    """A method's name says enough about a lone argument."""
    member = facts.members.get(node)
    if not isinstance(member, Member):
        return
    parameters = member.heading.parameters or ()
    if member.heading.is_variadic:
        parameters = parameters[:-1]
    if isinstance(node, nodes.New) or len(parameters) > 1:
        for argument, (_, name) in zip(node.arguments, parameters, strict=False):
            is_set = isinstance(argument, nodes.Tuned)
            if is_set or literal_value(argument):
                yield Hint(argument.start, f"{name}:", is_type=False)
