"""Names an object so that people know it."""

from collections.abc import Sequence

from lbj_lang.data.record import Record, raw
from lbj_lang.runtime.values import name_of, shown

_CAPTION_KEYS = ("text", "form", "word", "name", "title", "id")


def captioned(x: object, head: object) -> str:
    """An object's name, and for a Record a field that people would know it by."""
    row = raw(x) if isinstance(x, Record) else {}
    captions: Sequence[str] = [row[key] for key in _CAPTION_KEYS if isinstance(row.get(key), str)]
    if captions and head is None and not name_of(x):  # a whole line of data has no other name
        return shown(captions[0])
    return " ".join(shown(each, head) for each in (x, *captions[:1]))
