"""What the checker learns about one declaration. Spans count from the start of its chunk."""

from dataclasses import dataclass, field
from typing import Any

from lbj_lang.analysis.symbols import HostMember, Symbol, Type
from lbj_lang.base.diagnostics import Code, Diagnostic
from lbj_lang.base.results import Result
from lbj_lang.base.spans import Span
from lbj_lang.library.model import Member
from lbj_lang.syntax import nodes


@dataclass(frozen=True, eq=False, slots=True)
class Local:
    """A parameter, a local variable or a quantifier's variable."""

    name: nodes.Identifier
    type: Type
    is_final: bool = False


@dataclass(slots=True)
class Facts:
    diagnostics: list[Diagnostic] = field(default_factory=list)
    types: dict[nodes.Node, Type] = field(default_factory=dict)
    """Of each Java expression and each `TypeName`."""
    locals: dict[nodes.Node, Local] = field(default_factory=dict)
    """For each `Identifier` that declares a local, and each `Name` that uses one."""
    applications: dict[nodes.Call | nodes.Invocation, Symbol] = field(default_factory=dict)
    """What each `F(x)` and `@C(x)` applies."""
    symbols: dict[nodes.Node, Symbol] = field(default_factory=dict)
    """Every mention of a symbol, by the `QualifiedName`, `Identifier`, `Name` or `Field`."""
    members: dict[nodes.Call | nodes.Field | nodes.New, Member | HostMember] = field(
        default_factory=dict
    )
    """The chosen method, field or constructor. Absent where only the run can tell."""
    settings: dict[nodes.Name, tuple[Type, Member | HostMember]] = field(default_factory=dict)
    """For each learner's parameter that a parameter block names, its class and its field."""
    results: dict[nodes.FunctionExpression, Result] = field(default_factory=dict)
    """What each function expression gives."""
    finders: dict[nodes.Constrained, Type] = field(default_factory=dict)
    """For each `Joint(F)`, the parameter type of the head finder that takes F's input."""
    derived: dict[object, Any] = field(default_factory=dict)
    """What an editor's queries have worked out from these facts, by the query."""

    def report(
        self, code: Code, where: nodes.Node | Span, message: str, hint: str | None = None
    ) -> None:
        span = where if isinstance(where, Span) else where.span
        self.diagnostics.append(Diagnostic(code, span, message, hint))
