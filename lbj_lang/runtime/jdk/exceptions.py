"""Java's exceptions, and which of them each of Python's counts as."""

from __future__ import annotations

import sys

from lbj_lang.base.errors import LbjError, MissingField, RunError
from lbj_lang.base.results import printable

_BY_NAME: dict[str, type[Throwable]] = {}


class _CountsPythons(type):
    """Makes `instanceof` agree with `catch`."""

    def __instancecheck__(cls, value: object) -> bool:
        java = _as_java(value) if isinstance(value, Exception) else None
        return issubclass(type(java), cls)


class Throwable(Exception, metaclass=_CountsPythons):
    java_name = "java.lang.Throwable"

    def __init_subclass__(cls, package: str = "java.lang") -> None:
        name = cls.__name__.removeprefix("Java")
        cls.java_name = f"{package}.{name}"
        _BY_NAME[name] = cls

    def __init__(self, message: object = None, cause: Exception | None = None) -> None:
        if isinstance(message, Exception):
            cause = message
            message = exception_text(cause)
        super().__init__(*([] if message is None else [message]))
        self.__cause__ = cause


_BY_NAME["Throwable"] = Throwable


# fmt: off
class Error(Throwable): ...
class JavaAssertionError(Error): ...
class StackOverflowError(Error): ...
class OutOfMemoryError(Error): ...
class JavaException(Throwable): ...
class RuntimeException(JavaException): ...
class ArithmeticException(RuntimeException): ...
class ClassCastException(RuntimeException): ...
class IllegalArgumentException(RuntimeException): ...
class NumberFormatException(IllegalArgumentException): ...
class IllegalStateException(RuntimeException): ...
class IndexOutOfBoundsException(RuntimeException): ...
class ArrayIndexOutOfBoundsException(IndexOutOfBoundsException): ...
class StringIndexOutOfBoundsException(IndexOutOfBoundsException): ...
class NegativeArraySizeException(RuntimeException): ...
class NullPointerException(RuntimeException): ...
class UnsupportedOperationException(RuntimeException): ...
class ConcurrentModificationException(RuntimeException, package="java.util"): ...
class EmptyStackException(RuntimeException, package="java.util"): ...
class IllegalFormatException(IllegalArgumentException, package="java.util"): ...
class NoSuchElementException(RuntimeException, package="java.util"): ...
class PatternSyntaxException(IllegalArgumentException, package="java.util.regex"): ...
# fmt: on


_COUNTERPARTS: tuple[tuple[type[Exception], type[Throwable]], ...] = (
    (ArithmeticError, ArithmeticException),
    (IndexError, ArrayIndexOutOfBoundsException),
    (KeyError, NoSuchElementException),
    (StopIteration, NoSuchElementException),
    (ValueError, IllegalArgumentException),
    (TypeError, ClassCastException),
    (NotImplementedError, UnsupportedOperationException),
    (AssertionError, JavaAssertionError),
    (RecursionError, StackOverflowError),
    (MemoryError, OutOfMemoryError),
    (OSError, JavaException),
)


def is_caught(error: Exception, class_names: tuple[str, ...]) -> bool:
    return isinstance(error, tuple(_BY_NAME[name] for name in class_names))


def describe(error: Exception) -> str:
    """The message for an exception that no body caught."""
    if isinstance(error, TypeError) and str(error).startswith("unhashable type"):
        return printable(
            f"this value cannot be a map's key or a set's item ({error}); "
            "for a list, use List.copyOf(list)"
        )
    shown = _restated(error) or error
    name = type(shown).__name__.removeprefix("Java")
    return printable(f"{name}: {shown}" if str(shown) else name)


def exception_text(error: Exception) -> str:
    """`toString()`."""
    java = _as_java(error) or Throwable(str(error))
    return f"{java.java_name}: {java}" if java.args else java.java_name


def get_message(error: Exception) -> str | None:
    java = _as_java(error) or error
    return str(java) if java.args else None


def get_cause(error: Exception) -> BaseException | None:
    return _original(error).__cause__


def print_stack_trace(error: Exception) -> None:
    print(exception_text(error), file=sys.stderr)


def _original(error: Exception) -> Exception:
    """What was thrown in another function, which wrapped it to give it a position."""
    cause = error.__cause__
    return cause if type(error) is RunError and isinstance(cause, Exception) else error


def _as_java(error: Exception) -> Throwable | None:
    """None for LBJ's own errors, such as an infeasible head, which no body may hide."""
    error = _original(error)
    if isinstance(error, MissingField):
        return NoSuchElementException(error.message)
    if isinstance(error, LbjError):
        return None
    kinds = (java for python, java in _COUNTERPARTS if isinstance(error, python))
    return _restated(error) or next(kinds, RuntimeException)(str(error) or None)


def _restated(error: Exception) -> Throwable | None:
    """The faults that compiled code leaves Python to detect, in Java's words."""
    if issubclass(type(error), Throwable):
        return error  # type: ignore[return-value]
    text = str(error)
    match error:
        case AttributeError() if text.startswith("'NoneType' object"):
            return NullPointerException("this is null, so it has no fields or methods")
        case TypeError() if "NoneType" in text:
            return NullPointerException("a value is needed here, but this is null")
        case ZeroDivisionError():
            return ArithmeticException("/ by zero")
        case IndexError() if text.endswith("index out of range"):
            return ArrayIndexOutOfBoundsException("Index out of bounds")
        case RuntimeError() if text.endswith("during iteration"):
            return ConcurrentModificationException("a collection changed during a loop over it")
        case RecursionError():
            return StackOverflowError("calls are nested too deeply")
    return None
