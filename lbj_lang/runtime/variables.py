"""Numbers the variables of one head: each is a scored function and an object."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain, count, repeat
from numbers import Number
from typing import Any, NoReturn

from lbj_lang.base.errors import RunError
from lbj_lang.data.record import Record
from lbj_lang.logic.formulas import SKIPPED
from lbj_lang.runtime.functions import Scorer
from lbj_lang.runtime.values import shown

MOST_INSTANCES = 10_000_000


class _Identity:
    """A key for an object whose own equality must not be used."""

    __slots__ = ("object",)

    def __init__(self, x: object) -> None:
        self.object = x

    def __hash__(self) -> int:
        return id(self.object)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Identity) and other.object is self.object


class VariableTable:
    """One function's variables."""

    def __init__(self, name: str, next_number: Callable[[], int]) -> None:
        self.by_key: defaultdict[Any, int] = defaultdict(next_number)
        """Compiled code subscripts it where an object is its own key. A subclass would be slow."""
        self._name = name
        self._objects: dict[Hashable, Any] = {}
        self._equals: dict[Hashable, Any] = {}

    def number(self, x: Any) -> int:
        key = _key(x, self._check_distinct)
        if key is not x:
            self._objects.setdefault(key, x)
        return self.by_key[key]

    def numbers(self, objects: Iterable[Any]) -> list[int]:
        by_key = self.by_key
        return [by_key[x] if type(x) is Record else self.number(x) for x in objects]

    def listed(self) -> tuple[list[int], list[Any]]:
        """The numbers, which rise, and the objects."""
        keys = self.by_key
        return list(keys.values()), list(
            map(self._objects.get, keys, keys) if self._objects else keys
        )

    def restore(self, objects: Iterable[Any], numbers: Iterable[int]) -> None:
        """Takes the numbers that another process gave."""
        for x, number in zip(objects, numbers, strict=True):
            self.by_key[_key(x, lambda _: None)] = number
            self.number(x)

    def existing(self, x: Any) -> int | None:
        return self.by_key.get(_key(x, lambda _: None))

    def objects(self) -> Iterator[tuple[Any, int]]:
        numbers, objects = self.listed()
        return zip(objects, numbers, strict=True)

    def scored(self) -> tuple[list[int], list[Any]]:
        """As `listed`, but without null, which has no scores."""
        numbers, objects = self.listed()
        if None in self.by_key:
            del objects[at := numbers.index(self.by_key[None])], numbers[at]
        return numbers, objects

    def _check_distinct(self, x: Any) -> None:
        try:
            first = self._equals.setdefault(x, x)
        except TypeError:  # not hashable, so identity is the only reading
            return
        if first is not x:
            raise RunError(
                f"`{self._name}` is applied to two distinct objects that compare equal "
                f"({shown(x)}), which could mean one variable or two",
                hint="for one variable, reuse one object or use a tuple; for two, make them differ",
            )


class Variables(dict[Scorer, VariableTable]):
    def __init__(self) -> None:
        self._next_number = count(SKIPPED + 1).__next__
        self.spend = chain(repeat(None, MOST_INSTANCES), iter(_refuse, None)).__next__
        """Counts one instance, or one element of a quantifier, against the head's limit."""

    def __missing__(self, scorer: Scorer) -> VariableTable:
        table = self[scorer] = VariableTable(scorer.name, self._next_number)
        return table


def _refuse() -> NoReturn:
    raise RunError(
        f"the constraints of one head have more than {MOST_INSTANCES:,} instances",
        hint="look for a loop without end, quantify over fewer objects, or use smaller heads",
    )


def _key(x: Any, on_own_equality: Callable[[Any], None]) -> Any:
    """Strings, numbers and tuples go by value, and everything else by identity."""
    kind: Any = type(x)
    if kind.__eq__ is object.__eq__ or x is None or isinstance(x, str | Number):
        return x
    if isinstance(x, tuple):
        return tuple([_key(each, on_own_equality) for each in x])
    on_own_equality(x)
    return _Identity(x)
