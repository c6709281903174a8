"""The faults that LBJ raises."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.spans import Position, Source


class LbjError(Exception):
    """A fault in a program or its data, with the place where it arose."""

    is_placed = False
    """Whether the line of the program that was running has been looked for."""

    def __init__(
        self, message: str, position: Position | None = None, hint: str | None = None
    ) -> None:
        super().__init__(message)
        self.message = message
        self.position = position
        self.hint = hint
        self.context: list[str] = []
        """What was under way, innermost first: the program's line, then the head."""

    def __str__(self) -> str:
        place = f"{self.position}: " if self.position else ""
        return "\n  ".join([place + self.message, *self.details()])

    def details(self) -> list[str]:
        return [*self.context, *([f"hint: {self.hint}"] if self.hint else [])]


class ProgramError(LbjError):
    """The program has static errors, which `diagnostics` lists."""

    def __init__(self, diagnostics: Sequence[tuple[Source, Diagnostic]]) -> None:
        source, first = diagnostics[0]
        super().__init__(first.message, source.position(first.span.start), first.hint)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(
            str(LbjError(each.message, source.position(each.span.start), each.hint))
            for source, each in self.diagnostics
        )

    def __reduce__(self) -> tuple[type, tuple[object]]:
        return type(self), (self.diagnostics,)


class DataError(LbjError):
    """A file cannot be read, or a record lacks what the program asks of it."""


class MissingField(DataError):
    """A record has no such key."""


class UsageError(LbjError):
    """An option is invalid, or does not fit the program."""


class RunError(LbjError):
    """A body, a scorer or the solver failed."""


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that a user should know about a run, which does not stop it."""

    message: str
    position: Position
    hint: str | None = None
    is_warning: bool = True

    def __str__(self) -> str:
        return str(LbjError(self.message, self.position, self.hint))


@dataclass(frozen=True, slots=True)
class Instance:
    """One execution of a constraint statement, with the values of its variables as text."""

    constraint: str
    file: str
    line: int
    text: str
    bindings: Mapping[str, str]

    def __str__(self) -> str:
        values = ", ".join(f"{name} = {value}" for name, value in self.bindings.items())
        return f"{self.file}:{self.line}: {self.text}" + (f"  [{values}]" if values else "")


class Infeasible(LbjError):
    """No labelling satisfies the constraints. `conflict` lists statements that clash."""

    head: object = None

    def __init__(
        self, message: str, position: Position | None = None, conflict: Sequence[Instance] = ()
    ) -> None:
        super().__init__(message, position)
        self.conflict = conflict

    def details(self) -> list[str]:
        return [*map(str, self.conflict), *super().details()]
