"""Finds the member of a receiver whose type is known only at run time."""

from collections.abc import Callable, Iterator, Sized
from functools import cache, partial
from numbers import Integral, Real
from operator import attrgetter, methodcaller
from typing import Any

from lbj_lang.base.references import load_reference
from lbj_lang.data.adapters import as_list
from lbj_lang.data.frames import is_frame_class
from lbj_lang.data.record import Record
from lbj_lang.data.rows import Cell
from lbj_lang.library import data, java
from lbj_lang.library.model import LibraryClass, Member, TypeSpec
from lbj_lang.runtime.java.casts import as_double, as_integer
from lbj_lang.runtime.jdk.exceptions import ClassCastException, NullPointerException

_Method = Callable[..., Any]
_RECORD = next(each for each in data.CLASSES if each.name == "Record")
_BY_NAME = {each.name: each for each in (*java.CLASSES, _RECORD)}
_PRIMITIVES: dict[str, tuple[type, ...]] = {
    "int": (Integral,),
    "long": (Integral,),
    "double": (Real,),
    "boolean": (bool,),
    "char": (str,),
    "float": (),  # a run cannot tell it from a double, whose overload serves both
}
_NUMBERS: dict[str, _Method] = {
    "int": partial(as_integer, bits=32),
    "long": partial(as_integer, bits=64),
    "double": as_double,
}
# Arguments that may stand for integers: pandas makes floats of a column that has a gap.
_LOOSE = frozenset({Cell, float})
_WITHOUT_COPY = ("get", "set", "size")
_OUR_MODULES = ("builtins", "collections", "collections.abc", "numpy", Record.__module__)


@cache
def method(name: str, arity: int) -> _Method:
    """Takes the receiver and then the arguments."""
    found: dict[type, _Method] = {}
    known = found.get

    def find(receiver: Any) -> _Method:
        return found.setdefault(type(receiver), _resolve(type(receiver), name, arity))

    def convert(receiver: Any, *rest: Any) -> Any:
        kind: type = type(receiver)
        arguments = list(rest)
        for place, as_wanted in _numeric_parameters(kind, name, arity):
            arguments[place] = as_wanted(rest[place])
        return (known(type(receiver)) or find(receiver))(receiver, *arguments)

    # Spelling out the usual arities saves packing the arguments on the hottest path.
    if arity == 0:
        return lambda receiver: (known(type(receiver)) or find(receiver))(receiver)
    if arity == 1:
        return lambda receiver, a: (
            convert if type(a) in _LOOSE else known(type(receiver)) or find(receiver)
        )(receiver, a)
    return lambda receiver, *rest: (
        (known(type(receiver)) or find(receiver)) if _LOOSE.isdisjoint(map(type, rest)) else convert
    )(receiver, *rest)


@cache
def field(name: str) -> Callable[[Any], Any]:
    return _length if name == "length" else attrgetter(name)


def _length(receiver: Any) -> Any:
    if type(receiver) is list:
        return len(receiver)
    is_array = isinstance(receiver, Sized) and not hasattr(receiver, "length")
    return len(receiver) if is_array else receiver.length


def _resolve(kind: type, name: str, arity: int) -> _Method:
    if kind is type(None):
        raise NullPointerException(f"cannot call `{name}`, because this is null")
    if is_frame_class(kind) and any(_overloads(list, name, arity)):
        return partial(_on_list, as_list, _resolve(list, name, arity))
    if _is_array(kind) and any(_overloads(list, name, arity)):
        as_items = _by_place if name in _WITHOUT_COPY else methodcaller("tolist")
        return partial(_on_list, as_items, _resolve(list, name, arity))
    overloads = [] if _defines(kind, name) else list(_overloads(kind, name, arity))
    if not overloads:
        return lambda receiver, *arguments: getattr(receiver, name)(*arguments)
    if len({each.implementation for each in overloads}) == 1:
        return _implementation(kind, overloads[0])
    choices = [(_parameter_classes(each), _implementation(kind, each)) for each in overloads]

    def choose(receiver: Any, *arguments: Any) -> Any:
        for parameters, implementation in choices:
            if all(map(_accepts, parameters, arguments)):
                return implementation(receiver, *arguments)
        given = ", ".join(type(each).__name__ for each in arguments)
        raise ClassCastException(f"no form of `{name}` takes ({given})")

    return choose


@cache
def _numeric_parameters(kind: type, name: str, arity: int) -> list[tuple[int, _Method]]:
    """The places where every overload wants one type of number, and how to get one."""
    if is_frame_class(kind) or _is_array(kind):
        kind = list
    overloads = () if _defines(kind, name) else _overloads(kind, name, arity)
    places = zip(*(each.heading.parameters or () for each in overloads), strict=False)
    wanted = [{(spec.name, spec.dimensions) for spec, _ in each} for each in places][:arity]
    return [
        (place, convert)
        for place, specs in enumerate(wanted)
        for number, convert in _NUMBERS.items()
        if specs == {(number, 0)}
    ]


def _is_array(kind: type) -> bool:
    """Of numpy, torch or pandas, whose own `size` and `get` do not mean Java's."""
    return issubclass(kind, Sized) and hasattr(kind, "tolist") and not issubclass(kind, str)


def _on_list(as_items: Callable[[Any], Any], call: _Method, receiver: Any, *arguments: Any) -> Any:
    return call(as_items(receiver), *arguments)


def _by_place(array: Any) -> Any:
    return getattr(array, "array", array)  # a pandas Series would go by its labels


def _defines(kind: type, name: str) -> bool:
    """Whether a user's class has the method, which then wins over the library's."""
    owner = next((each for each in kind.__mro__ if name in vars(each)), None)
    module = owner.__module__ if owner else "builtins"
    return module not in _OUR_MODULES and not module.startswith(__package__)


def _overloads(kind: type, name: str, arity: int) -> Iterator[Member]:
    """Those of the most specific class first."""
    seen = set()
    for library in _classes_of(kind):
        for member in library.members:
            if f" {name}(" not in member.declaration:  # spares parsing every declaration
                continue
            heading = member.heading
            specs = tuple(spec for spec, _ in heading.parameters or ())
            takes = arity >= len(specs) - 1 if heading.is_variadic else arity == len(specs)
            if takes and not heading.is_static and specs not in seen:
                seen.add(specs)
                yield member


@cache
def _classes_of(kind: type) -> list[LibraryClass]:
    having = (each for each in _BY_NAME.values() if issubclass(kind, _python_classes(each)))
    return [*sorted(having, key=_depth, reverse=True), _BY_NAME["Object"]]


def _depth(library: LibraryClass) -> int:
    parents = (_BY_NAME[TypeSpec.parse(each).name] for each in library.supertypes)
    return 1 + max(map(_depth, parents), default=0)


def _python_classes(library: LibraryClass) -> tuple[type, ...]:
    return tuple(map(load_reference, library.instances))


def _implementation(kind: type, member: Member) -> _Method:
    reference = member.implementation
    assert reference, "every Java member can run"
    found: _Method = (
        getattr(kind, reference[1:]) if reference.startswith(".") else load_reference(reference)
    )
    return found


def _parameter_classes(member: Member) -> list[tuple[type, ...]]:
    """`Object` comes before arrays in each listing, so that a list is not taken for a `char[]`."""
    return [_classes_for(spec) for spec, _ in member.heading.parameters or ()]


def _classes_for(spec: TypeSpec) -> tuple[type, ...]:
    if spec.dimensions:
        return list, type(None)
    if spec.name in _PRIMITIVES:
        return _PRIMITIVES[spec.name]
    classes = _python_classes(_BY_NAME[spec.name]) if spec.name in _BY_NAME else ()
    return *(classes or (object,)), type(None)


def _accepts(classes: tuple[type, ...], argument: Any) -> bool:
    if type(argument) is bool:  # Python counts it as an integer
        return bool in classes or object in classes
    return isinstance(argument, classes)
