"""The members that one `class` statement declares."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from lbj_lang.analysis.hosts.annotations import Annotations
from lbj_lang.analysis.hosts.outlines import flattened
from lbj_lang.analysis.hosts.references import Definition, References
from lbj_lang.analysis.symbols import Basic, HostMember, Type

Method = ast.FunctionDef | ast.AsyncFunctionDef

_PROPERTIES = {"builtins.property", "functools.cached_property"}
_STATIC = "builtins.staticmethod"
_HARMLESS = {
    *(_STATIC, "builtins.classmethod", "abc.abstractmethod", "typing.final", "typing.override"),
    *("functools.cache", "functools.lru_cache", "functools.total_ordering", "enum.unique"),
    *_PROPERTIES,
}
_DATACLASS = "dataclasses.dataclass"
_REFLECTION = {"setattr", "vars", "locals", "__dict__", "__setattr__"}


@dataclass(frozen=True, slots=True)
class Entry:
    member: HostMember
    node: ast.stmt | ast.expr
    """Where it is declared."""
    is_stated: bool = True
    """False for a bare assignment, which yields to an annotation or a property of that name."""


class ClassBody:
    def __init__(
        self, definition: Definition, references: References, annotations: Annotations
    ) -> None:
        assert definition.node
        self._node = definition.node
        self._annotations = annotations
        self._name_of = partial(references.foreign_name, module=definition.module)
        self._statements = list(flattened(definition.node.body))

    @property
    def is_dataclass(self) -> bool:
        return _DATACLASS in self._decorators(self._node)

    @property
    def is_transparent(self) -> bool:
        """Whether its source shows every member that it adds."""
        metaclasses = [each.value for each in self._node.keywords if each.arg == "metaclass"]
        return (
            self._decorators(self._node) <= {_DATACLASS, *_HARMLESS}
            and all(self._name_of(each) == "abc.ABCMeta" for each in metaclasses)
            and not any(
                getattr(each, "id", getattr(each, "attr", None)) in _REFLECTION
                for each in ast.walk(self._node)
            )
        )

    def fields(self) -> dict[str, bool] | None:
        """The generated constructor's parameters, and whether each has a default.

        None if options such as `kw_only` make that hard to tell.
        """
        annotated = [each for each in self._statements if isinstance(each, ast.AnnAssign)]
        for part in (*self._node.decorator_list, *annotated):
            for each in ast.walk(part):
                is_option = isinstance(each, ast.keyword) and each.arg in ("kw_only", "init")
                if is_option or getattr(each, "id", getattr(each, "attr", "")) == "KW_ONLY":
                    return None
        return {
            each.target.id: self._is_default(each.value)
            for each in annotated
            if isinstance(each.target, ast.Name) and "ClassVar" not in ast.dump(each.annotation)
        }

    def entries(self) -> Iterator[Entry]:
        """Those of the class's own block come before those that its methods assign."""
        for statement in self._statements:
            yield from self._declared(statement)
        for statement in self._statements:
            if isinstance(statement, Method) and _STATIC not in self._decorators(statement):
                yield from self._assigned(statement)

    def input_of(self, method: Method) -> Type:
        parameters = self._parameters(method)
        return self._annotations.type(parameters[0].annotation) if parameters else Basic.UNKNOWN

    def _declared(self, statement: ast.stmt) -> Iterator[Entry]:
        match statement:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                yield Entry(self._method(statement), statement)
            case ast.ClassDef():
                yield Entry(HostMember(statement.name, Basic.UNKNOWN, False), statement)
            case ast.AnnAssign(target=ast.Name(name) as target):
                yield Entry(self._attribute(name, statement.annotation), target)
            case ast.Assign(targets=[ast.Name("__slots__")]):
                for each in ast.walk(statement.value):
                    if isinstance(each, ast.Constant) and isinstance(each.value, str):
                        yield Entry(self._attribute(each.value, None), each, is_stated=False)
            case _:
                for each in ast.walk(statement):
                    if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store):
                        yield Entry(self._attribute(each.id, None), each, is_stated=False)

    def _method(self, node: Method) -> HostMember:
        decorators = self._decorators(node)
        if not decorators <= _HARMLESS or isinstance(node, ast.AsyncFunctionDef):
            return HostMember(node.name, Basic.UNKNOWN, False)
        if decorators & _PROPERTIES:
            return self._attribute(node.name, node.returns)
        result, count = self._annotations.type(node.returns), len(self._parameters(node))
        arity = max(count - len(node.args.defaults), 0), None if node.args.vararg else count
        return HostMember(node.name, Basic.VOID if result is Basic.NULL else result, True, arity)

    def _assigned(self, method: Method) -> Iterator[Entry]:
        """`self.x = x` takes the type of an annotated parameter that is never rebound."""
        arguments, inside = method.args, list(ast.walk(method))
        receiver = next((each.arg for each in (*arguments.posonlyargs, *arguments.args)), None)
        typed = {
            each.arg: each.annotation for each in self._parameters(method) + arguments.kwonlyargs
        }
        written: dict[ast.AST, ast.expr | None] = {}
        for node in inside:
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                typed.pop(node.id, None)
        stated = {each.target: each for each in inside if isinstance(each, ast.AnnAssign)}
        for node in inside:  # an assignment comes before its targets
            match node:
                case ast.Assign(targets, ast.Name(source)):
                    written |= dict.fromkeys(targets, typed.get(source))
                case ast.Attribute(ast.Name(owner), name, ast.Store()) if owner == receiver:
                    annotation = stated[node].annotation if node in stated else written.get(node)
                    yield Entry(self._attribute(name, annotation), node, node in stated)

    def _attribute(self, name: str, annotation: ast.expr | None) -> HostMember:
        type = self._annotations.type(annotation)
        return HostMember(name, Basic.UNKNOWN if type is Basic.NULL else type, False)

    def _parameters(self, method: Method) -> list[ast.arg]:
        """The positional ones, after `self`."""
        listed = [*method.args.posonlyargs, *method.args.args]
        return listed if _STATIC in self._decorators(method) else listed[1:]

    def _is_default(self, value: ast.expr | None) -> bool:
        if isinstance(value, ast.Call) and self._name_of(value) == "dataclasses.field":
            return any(each.arg in ("default", "default_factory") for each in value.keywords)
        return value is not None

    def _decorators(self, node: Method | ast.ClassDef) -> set[str]:
        return set(map(self._name_of, node.decorator_list))
