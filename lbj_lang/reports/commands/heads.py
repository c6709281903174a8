"""Where a command gets an inference's heads."""

from collections.abc import Iterable
from typing import Any

from lbj_lang.base.errors import UsageError
from lbj_lang.data.formats import reader_for
from lbj_lang.program.inferences import Inference


def heads_of(inference: Inference, data: str | None) -> Iterable[Any] | None:
    """None if there is neither a `testFrom` clause nor a path."""
    heads = inference.test_heads(data)
    return reader_for(data) if heads is None and data is not None else heads


def no_heads(inference: Inference) -> UsageError:
    hint = 'pass `--data FILE`, or add a clause such as `testFrom new JsonLines("heads.jsonl")`'
    return UsageError(f"`{inference.name}` has no heads to solve", hint=hint)
