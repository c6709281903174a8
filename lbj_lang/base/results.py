"""What a function gives: `discrete{"a", "b"}`, `real[]`, `mixed%`."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

NULL_LABEL = "null"


class Kind(StrEnum):
    DISCRETE = "discrete"
    REAL = "real"
    MIXED = "mixed"


class Shape(IntEnum):
    """In order of width: a narrower shape fits in a wider one."""

    SINGLE = 0
    ARRAY = 1
    GENERATOR = 2


@dataclass(frozen=True, slots=True)
class Result:
    kind: Kind
    shape: Shape = Shape.SINGLE
    labels: tuple[str, ...] | None = None

    @property
    def is_label(self) -> bool:
        return self.kind is Kind.DISCRETE and self.shape is Shape.SINGLE

    def conjoined(self, other: "Result") -> "Result":
        """The result of `self && other`."""
        if Kind.MIXED in (self.kind, other.kind):
            return Result(Kind.MIXED, Shape.GENERATOR)
        if self.kind is not other.kind:
            return Result(Kind.REAL, Shape.GENERATOR)
        labels = None
        if self.labels and other.labels:
            labels = tuple(joined_label(a, b) for a in self.labels for b in other.labels)
        return Result(self.kind, max(self.shape, other.shape), labels)

    def __str__(self) -> str:
        labels = "{" + ", ".join(map(quoted, self.labels)) + "}" if self.labels else ""
        return self.kind + labels + ("", "[]", "%")[self.shape]


def joined_label(left: str, right: str) -> str:
    """The value of a conjunction."""
    return f"{left}&{right}"


def quoted(label: str) -> str:
    """A label as a program spells it, with nothing in it that a terminal would obey."""
    if label in (NULL_LABEL, "true", "false"):
        return label
    return '"' + printable(label.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
