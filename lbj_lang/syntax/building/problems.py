"""Collects what the builders find wrong. Lark gives them no argument to carry it in."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from lbj_lang.base.diagnostics import Code, Diagnostic
from lbj_lang.base.spans import Span
from lbj_lang.syntax.habits import foreign_operator

_ERRORS: ContextVar[list[Diagnostic]] = ContextVar("syntax_errors")


@contextmanager
def collecting(errors: list[Diagnostic]) -> Iterator[None]:
    former = _ERRORS.set(errors)
    try:
        yield
    finally:
        _ERRORS.reset(former)


def report(code: Code, span: Span, message: str, hint: str | None = None) -> None:
    _ERRORS.get().append(Diagnostic(code, span, message, hint))


def report_foreign(written: str, span: Span, meant: str) -> None:
    """For a connective of another language that happens to parse."""
    _ERRORS.get().append(foreign_operator(written, span, meant))


def withdraw(span: Span) -> None:
    """Takes back the latest report, if it is about this span."""
    errors = _ERRORS.get()
    if errors and errors[-1].span == span:
        errors.pop()
