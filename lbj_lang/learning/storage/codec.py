"""Writes a learner's state as JSON, with its arrays and bytes beside it. Nothing is pickled."""

import io
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np

from lbj_lang.base.errors import RunError

_COLLECTIONS = {each.__name__: each for each in (tuple, set, frozenset)}
_MAPS = {each.__name__: each for each in (dict, Counter)}
_FACTORIES = {each.__name__: each for each in (int, float, list, set, dict, Counter)}


def encoded(value: Any, parts: dict[str, bytes]) -> Any:
    """Adds each array and each run of bytes to `parts`."""
    kind = type(value)
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, np.generic):
        return value.item()
    if kind is list:
        return [encoded(each, parts) for each in value]
    if kind in _COLLECTIONS.values():
        items = value if kind is tuple else sorted(value, key=repr)
        return {kind.__name__: encoded(list(items), parts)}
    if kind in _MAPS.values():
        return {kind.__name__: [encoded(list(pair), parts) for pair in value.items()]}
    if kind is defaultdict and value.default_factory in _FACTORIES.values():
        return {"defaultdict": [value.default_factory.__name__, encoded(dict(value), parts)]}
    if kind is bytes:
        parts[name := f"{len(parts)}.bin"] = value
        return {"bytes": name}
    if kind is np.ndarray and not value.dtype.hasobject:
        np.save(buffer := io.BytesIO(), value, allow_pickle=False)
        parts[name := f"{len(parts)}.npy"] = buffer.getvalue()
        return {"array": name}
    raise RunError(
        f"a model file cannot hold a `{kind.__name__}`",
        hint="define `state` and `restore` in the learner, over plain data and numpy arrays",
    )


def decoded(data: Any, read: Callable[[str], bytes]) -> Any:
    if isinstance(data, list):
        return [decoded(each, read) for each in data]
    if not isinstance(data, dict):
        return data
    [(tag, content)] = data.items()
    if tag == "bytes":
        return read(content)
    if tag == "array":
        return np.load(io.BytesIO(read(content)), allow_pickle=False)
    content = decoded(content, read)
    if tag == "defaultdict":
        return defaultdict(_FACTORIES[content[0]], content[1])
    return _MAPS[tag](dict(content)) if tag in _MAPS else _COLLECTIONS[tag](content)
