"""Loads what a `module:name` string refers to."""

from functools import cache
from pkgutil import resolve_name
from typing import Any


@cache
def load_reference(reference: str) -> Any:
    return resolve_name(reference)
