"""The one record of a static problem, for the terminal and the editor alike."""

from dataclasses import dataclass, replace
from enum import StrEnum

from lbj_lang.base.spans import Span


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True, slots=True)
class Code:
    """A kind of problem. Its name, such as `unknown-name`, is public and stable."""

    name: str
    summary: str
    severity: Severity = Severity.ERROR


@dataclass(frozen=True, slots=True)
class Diagnostic:
    code: Code
    span: Span
    message: str
    hint: str | None = None

    @property
    def is_error(self) -> bool:
        return self.code.severity is Severity.ERROR

    def shifted(self, offset: int) -> "Diagnostic":
        return replace(self, span=self.span.shifted(offset))
