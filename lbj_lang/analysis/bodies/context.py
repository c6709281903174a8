"""What the parts of the checker share while they read one declaration."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.facts import Facts, Local
from lbj_lang.analysis.scope import Scope
from lbj_lang.analysis.symbols import Type
from lbj_lang.base.diagnostics import Code
from lbj_lang.syntax import nodes


@dataclass(slots=True)
class Context:
    scope: Scope
    facts: Facts
    visible: dict[str, Local] = field(default_factory=dict)
    in_learn: bool = False
    """Parameter sets may stand here."""
    in_evaluate: bool = False
    """Unqualified calls may be the learner's methods."""
    settings: Type | None = None
    """In a parameter block, the class whose fields the undeclared names are."""
    in_formula: bool = False
    sensed: nodes.Expression | None = None
    """The one call that may apply a generator."""
    used: set[Local] = field(default_factory=set)
    blanks: set[Local] = field(default_factory=set)
    """The locals that are declared without a value."""

    def declare(
        self,
        name: nodes.Identifier,
        type: Type,
        is_final: bool = False,
        clash: Code = codes.REDECLARED_VARIABLE,
    ) -> Local:
        if name.text and name.text in self.visible:
            message = f"a variable named `{name.text}` is already in scope"
            self.facts.report(clash, name, message, "rename one of them")
        self.facts.locals[name] = local = Local(name, type, is_final)
        if name.text:
            self.visible[name.text] = local
        return local

    @contextmanager
    def nested(self) -> Iterator[None]:
        """What is declared inside ends with it."""
        outer = self.visible
        self.visible = dict(outer)
        yield
        self.visible = outer
