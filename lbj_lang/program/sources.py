"""The expression of a `from` or `testFrom` clause."""

from collections.abc import Iterable, Iterator
from typing import Any

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.base.errors import LbjError, RunError
from lbj_lang.base.spans import Position
from lbj_lang.compiler.functions import ValueCompiler
from lbj_lang.compiler.namespace import Namespace
from lbj_lang.data.adapters import as_stream
from lbj_lang.data.reader import Reader
from lbj_lang.runtime.faults import reraise
from lbj_lang.runtime.jdk.iteration import iterate
from lbj_lang.syntax import nodes


class DataSource:
    def __init__(
        self, node: nodes.Expression, checked: CheckedDeclaration, namespace: Namespace
    ) -> None:
        self.position = checked.position(node)
        self._as_written = ValueCompiler(checked, namespace).constant(node)
        path = _first_argument(node)
        self._with_path = path and ValueCompiler(checked, namespace).replacing(node, path)

    def open(self, path: str | None = None) -> Iterable[Any]:
        """Evaluates it, perhaps with another first argument for its reader."""
        try:
            if path is None:
                objects = self._as_written()
            elif self._with_path:
                objects = self._with_path(path)
            else:
                raise RunError("this names no reader with an argument that a path could replace")
            return objects if isinstance(objects, Reader) else iterate(as_stream(objects))
        except Exception as error:
            reraise(error, self.position)


def streamed(objects: Iterable[Any], user: Position) -> Iterator[Any]:
    """Each object, or the `LbjError` that spoils it. A user's own iterable may raise anything."""
    try:
        yield from objects.results() if isinstance(objects, Reader) else as_stream(objects)
    except Exception as error:
        reraise(error, user, "while reading the data" if not isinstance(error, LbjError) else None)


def _first_argument(node: nodes.Expression) -> nodes.Expression | None:
    """Of the innermost reader, as in `new Outer(new Inner(path)).each("tokens")`."""
    match nodes.unparenthesized(node):
        case nodes.Call(target=nodes.New() | nodes.Call() as target):
            return _first_argument(target)
        case nodes.New(arguments=[first, *_]) | nodes.Call(arguments=[first, *_]):
            return _first_argument(first) if _starts_with_new(first) else first
    return None


def _starts_with_new(node: nodes.Expression | None) -> bool:
    while isinstance(node, nodes.Call):
        node = node.target
    return isinstance(node, nodes.New)
