"""Finds where the type of the name under an offset is defined."""

from collections.abc import Iterator

from lbj_lang.analysis.checked import CheckedFile
from lbj_lang.analysis.facts import Local
from lbj_lang.analysis.queries.cursor import cursor_at
from lbj_lang.analysis.queries.definitions import Place, definition_of
from lbj_lang.analysis.queries.mentions import MemberOf
from lbj_lang.analysis.queries.navigation.references import use_at
from lbj_lang.analysis.symbols import ArrayType, Basic, ClassType, Declared, Symbol, Type
from lbj_lang.analysis.workspace import Workspace


def type_definitions(workspace: Workspace, file: CheckedFile, offset: int) -> list[Place]:
    """Each class in the type that has a source: `List<Token>` leads to `Token`."""
    symbols = dict.fromkeys(_classes(_type_at(workspace, file, offset)))
    return [place for each in symbols if (place := definition_of(workspace, each))]


def _type_at(workspace: Workspace, file: CheckedFile, offset: int) -> Type:
    """A function's result is a label or a number, so its input stands for it."""
    use = use_at(workspace, file, offset)
    match target := use.target if use else None:
        case None:
            return Basic.UNKNOWN
        case Local():
            return target.type
        case Declared():
            return target.signature.input
        case MemberOf():
            cursor = cursor_at(file, offset)
            assert cursor
            return cursor.checked.facts.types.get(cursor.path[-2], Basic.UNKNOWN)
    return ClassType(target)


def _classes(type: Type) -> Iterator[Symbol]:
    while isinstance(type, ArrayType):
        type = type.element
    if isinstance(type, ClassType):
        yield type.symbol
        for argument in type.arguments:
            yield from _classes(argument)
