"""What a method gives when the type of its receiver is known only at run time."""

from functools import cache

from lbj_lang.analysis.bodies.hierarchy import instantiate
from lbj_lang.analysis.symbols import Basic, Type
from lbj_lang.library.catalog import CLASSES

_FIELD_CLASSES = ("Object", "CharSequence", "String", "Collection", "List", "Record")
_SURE = ("charAt", "toCharArray", "hashCode")
"""Any class that has one of these means the same by it."""


@cache
def dynamic_result(receiver: Type, name: str) -> Type:
    """A field is a string, a number, a list or a Record, and those mostly agree."""
    unknown = Basic.FIELD if receiver is Basic.FIELD else Basic.UNKNOWN
    if receiver is not Basic.FIELD and name not in _SURE:
        return unknown
    specs = {
        member.heading.type
        for owner in _FIELD_CLASSES
        for member in CLASSES[owner].members
        if f" {name}(" in member.declaration and not member.heading.is_static
    }
    if len(specs) != 1 or (spec := specs.pop()) is None:
        return unknown
    is_exact = spec.name in ("int", "char", "boolean") or (
        spec.dimensions and spec.name == "String"
    )
    return instantiate(spec, {}) if is_exact else unknown
