"""What the checker may ask about the world outside a declaration."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from lbj_lang.analysis.symbols import HostClass, HostMembers, Symbol


@dataclass(frozen=True, slots=True)
class Clash:
    """Several neighbours or imports define one name."""

    candidates: tuple[Symbol, ...]


class Scope(Protocol):
    def lookup(self, parts: Sequence[str]) -> Symbol | Clash | None:
        """Resolves `C`, `a.b.C` or `Outer.Inner`, as a whole.

        A name that an unresolved import or a Java project may provide gives an `OpaqueClass`.
        """

    def names(self) -> Iterable[str]:
        """The simple names that `lookup` knows, for suggestions."""

    def members(self, host: HostClass) -> HostMembers: ...
