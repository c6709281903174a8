"""`Set` and `HashSet`."""

from typing import Any

from lbj_lang.runtime.jdk import lists
from lbj_lang.runtime.jdk.containers import initial_items
from lbj_lang.runtime.jdk.exceptions import IllegalArgumentException
from lbj_lang.runtime.jdk.views import HashSet, ReadOnlySet


def new_set(items_or_capacity: Any = ()) -> HashSet:
    return HashSet(dict.fromkeys(initial_items(items_or_capacity)))


def of(*items: Any) -> ReadOnlySet:
    made = copy_of(items)
    if len(made) < len(items):
        raise IllegalArgumentException("duplicate element")
    return made


def copy_of(items: Any) -> ReadOnlySet:
    return ReadOnlySet(dict.fromkeys(lists.copy_of(items)).keys())
