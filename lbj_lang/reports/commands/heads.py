"""Where a command gets an inference's heads."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from lbj_lang.base.errors import UsageError
from lbj_lang.data.formats import reader_for
from lbj_lang.program.inferences import Inference
from lbj_lang.runtime.faults import reraise
from lbj_lang.runtime.functions import Function

_T = TypeVar("_T")


def heads_of(inference: Inference, data: str | None) -> Iterable[Any] | None:
    """None if there is neither a `testFrom` clause nor a path."""
    heads = inference.test_heads(data)
    return reader_for(data) if heads is None and data is not None else heads


def no_heads(inference: Inference) -> UsageError:
    hint = 'pass `--data FILE`, or add a clause such as `testFrom new JsonLines("heads.jsonl")`'
    return UsageError(f"`{inference.name}` has no heads to solve", hint=hint)


def guarded(stream: Iterable[_T], user: Inference | Function) -> Iterator[_T]:
    """A user's own reader may raise anything."""
    try:
        yield from stream
    except Exception as error:
        reraise(error, user.header.position)
