"""A scope that notes its answers, so that a declaration is checked again only if one changes."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, TypeVar

from lbj_lang.analysis.names.scopes import FileScope
from lbj_lang.analysis.scope import Clash
from lbj_lang.analysis.symbols import Declared, HostClass, HostMembers, OpaqueClass, Symbol, Type
from lbj_lang.library.catalog import CLASSES
from lbj_lang.syntax import nodes

_T = TypeVar("_T")
Answers = dict[tuple[Callable[..., Any], tuple[Hashable, ...]], Any]


def still_hold(answers: Answers, scope: FileScope) -> bool:
    for (question, arguments), old in answers.items():
        new = question(scope, *arguments)
        if new is not old and new != old:
            return False
    return True


def lists_names(answers: Answers) -> bool:
    """Whether any new name may change them, as it may change a suggestion."""
    return (FileScope.names, ()) in answers


class RecordingScope:
    def __init__(self, scope: FileScope, node: nodes.Declaration) -> None:
        self.answers: Answers = {}
        self._scope = scope
        self._node = node

    def lookup(self, parts: Sequence[str]) -> Symbol | Clash | None:
        """An import that was not found may provide functions too, whose names are in any case."""
        found = self._ask(FileScope.lookup, tuple(parts))
        is_in_inference = isinstance(self._node, nodes.InferenceDeclaration)
        if is_in_inference and parts[-1].endswith("Hook") and isinstance(found, OpaqueClass | None):
            return CLASSES["GLPKHook"]  # every solver's hook means the exact search
        if found is None and len(parts) == 1 and self._ask(_is_open) and self._applies(parts[0]):
            return OpaqueClass(parts[0])
        return found

    def names(self) -> Iterable[str]:
        return self._ask(FileScope.names)

    def members(self, host: HostClass) -> HostMembers:
        return self._ask(FileScope.members, host)

    def finders(self, inference: Declared) -> tuple[Type, ...]:
        return self._ask(_finders, inference)

    def is_java_project(self) -> bool:
        return self._ask(_is_java_project)

    def _ask(self, question: Callable[..., _T], *arguments: Hashable) -> _T:
        answer = self.answers[question, arguments] = question(self._scope, *arguments)
        return answer

    def _applies(self, name: str) -> bool:
        for node in self._node.walk():
            match node:
                case nodes.Call(target=None, arguments=[_]) if node.name.text == name:
                    return True
                case nodes.QualifiedName() if node.text == name:
                    return True
        return False


class LearnerScope:
    """Inside `with` in a Java project, an unknown class is a learner from some jar."""

    def __init__(self, scope: RecordingScope) -> None:
        self._scope = scope

    def lookup(self, parts: Sequence[str]) -> Symbol | Clash | None:
        found = self._scope.lookup(parts)
        is_class_like = all(each[:1].isupper() for each in parts)
        if found is None and is_class_like and self._scope.is_java_project():
            return OpaqueClass(".".join(parts))
        return found

    def names(self) -> Iterable[str]:
        return self._scope.names()

    def members(self, host: HostClass) -> HostMembers:
        return self._scope.members(host)


def _is_open(scope: FileScope) -> bool:
    return scope.search.is_open


def _is_java_project(scope: FileScope) -> bool:
    return scope.search.packages.is_java_project


def _finders(scope: FileScope, inference: Declared) -> tuple[Type, ...]:
    return scope.scopes.finders(inference)
