"""A declaration and its clauses, as an outline lists them."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.queries.headers import header
from lbj_lang.analysis.queries.remembering import per_declaration
from lbj_lang.base.spans import Span
from lbj_lang.syntax import nodes


class Part(Enum):
    FUNCTION = auto()
    CONSTRAINT = auto()
    INFERENCE = auto()
    CLAUSE = auto()
    EXTERNAL = auto()


class Entry(NamedTuple):
    name: str
    part: Part
    detail: str
    span: Span
    name_span: Span
    children: tuple["Entry", ...] = ()


def part_of(node: nodes.Declaration) -> Part:
    if isinstance(node, nodes.FunctionDeclaration):
        return Part.FUNCTION
    return Part.CONSTRAINT if isinstance(node, nodes.ConstraintDeclaration) else Part.INFERENCE


@per_declaration
def entry_of(checked: CheckedDeclaration) -> Entry:
    """Its spans count as those of nodes do."""
    node, clauses = checked.node, tuple(_clauses(checked))
    return Entry(node.name.text, part_of(node), header(checked), node.span, node.name.span, clauses)


def _clauses(checked: CheckedDeclaration) -> Iterator[Entry]:
    node = checked.node
    for clause in node.clauses if isinstance(node, nodes.InferenceDeclaration) else ():
        match clause:
            case nodes.HeadFinder(parameter=parameter) if name := checked.text(parameter):
                yield Entry(name, Part.CLAUSE, "head finder", clause.span, parameter.span)
            case nodes.SubjectTo(start=start):
                keyword = Span(start, min(start + len("subjectto"), clause.end))
                yield Entry("subjectto", Part.CLAUSE, "", clause.span, keyword)
            case nodes.Predict(function=function):
                name, detail = f"predict {function.text}", f"on {checked.text(clause.objects)}"
                yield Entry(name, Part.CLAUSE, detail, clause.span, function.span)
