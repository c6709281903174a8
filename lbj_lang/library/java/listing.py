"""A short way to list members, one to a line: `declaration = implementation // doc`.

An implementation is a name in the listing's module of `runtime.jdk`, or `other.name` in another.
Left out, it is the member's own name, in snake case for a method. `.name` and `module:name` mean
what `library.model` says.
"""

import re

from lbj_lang.library.model import Member

_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")


def runtime(name: str) -> str:
    """The reference to `module.name` in `runtime.jdk`."""
    return "lbj_lang.runtime.jdk." + name.replace(".", ":")


def members(module: str, listing: str) -> tuple[Member, ...]:
    """If `module` is empty, a method left unnamed is the receiver's own."""
    return tuple(_member(module, line) for line in map(str.strip, listing.splitlines()) if line)


def _member(module: str, line: str) -> Member:
    line, _, doc = line.partition(" // ")
    declaration, _, name = line.partition(" = ")
    if not name:
        start, is_method, _ = declaration.partition("(")
        name = start.rpartition(" ")[2]
        if is_method and name[0].islower():
            name = _CAPITAL.sub("_", name).lower()
    if ":" not in name and not name.startswith("."):
        name = name if "." in name else f"{module}.{name}"
        name = name if name.startswith(".") else runtime(name)
    return Member(declaration, name, doc)
