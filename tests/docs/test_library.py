"""The manual lists the whole library. With `LBJ_UPDATE=1`, this test rewrites its sections."""

import os
from itertools import groupby
from pathlib import Path

from lbj_lang.library import catalog, data, functions, inference, java, learning

PAGE = Path(__file__).parents[2] / "docs" / "library.md"
OWN = {
    "Data": data.CLASSES,
    "Functions": functions.CLASSES,
    "Inference": inference.CLASSES,
    "Learning": learning.CLASSES,
}


def code(texts):
    return ", ".join(f"`{each}`" for each in dict.fromkeys(texts))


def row(*cells):
    return f"| {' | '.join(cells)} |\n"


def name_of(owner):
    variables = f"<{', '.join(owner.variables)}>" if owner.variables else ""
    return owner.name + variables


def bases_of(owner):
    return f" Extends {code(owner.supertypes)}." if owner.supertypes else ""


def constructors_of(owner):
    """Those that only leave out trailing arguments become brackets in the longest."""
    constructors = (each.declaration for each in owner.members if each.heading.type is None)
    lists = [each[:-1] for each in constructors if ".Parameters" not in each]
    for longest in lists:
        if not any(other.startswith(longest) for other in lists if other != longest):
            fewest = len(min(filter(longest.startswith, lists), key=len))
            optional = longest[fewest:]
            yield f"{longest[:fewest]}{optional and f'[{optional}]'})"


def inherited(owner):
    for base in owner.supertypes:
        if base := catalog.CLASSES.get(base):
            yield from ((each.declaration, each.doc) for each in base.members)
            yield from inherited(base)


def own_rows(owner):
    """A learner's `Parameters` has no row of its own: its fields follow the learner's."""
    if not owner.name.endswith(".Parameters"):
        title = code(constructors_of(owner)) or f"`{name_of(owner)}`"
        yield row(f"**{title}**", owner.doc + bases_of(owner))
    repeated = set(inherited(owner))
    for member in owner.members:
        if member.heading.type is not None and (member.declaration, member.doc) not in repeated:
            unrun = "" if member.implementation else " Can be checked, but not run."
            yield row(f"`{member.declaration}`", (member.doc + unrun).strip())


def java_members(owner):
    """Overloads that differ only in their types are listed once."""
    for heading in (each.heading for each in owner.members):
        name = heading.name if heading.type else "new"
        if heading.parameters is not None:
            dots = "..." if heading.is_variadic else ""
            name += f"({', '.join(each for _, each in heading.parameters)}{dots})"
        yield name


def java_rows(owners):
    """Neighbours that have the same members, as the exceptions do, share a row."""
    for members, alike in groupby(owners, lambda owner: code(java_members(owner))):
        names = (
            f"**`{name_of(each)}`**" + (f" ({code(each.supertypes)})" if each.supertypes else "")
            for each in alike
        )
        yield row(", ".join(names), members)


def sections():
    for title, owners in OWN.items():
        yield f"\n## {title}\n\n| Class or member | Meaning |\n|---|---|\n"
        for owner in owners:
            yield from own_rows(owner)
    for package in dict.fromkeys(each.package for each in java.CLASSES):
        yield f"\n## `{package}`\n\n| Class (extends) | Members |\n|---|---|\n"
        yield from java_rows(each for each in java.CLASSES if each.package == package)


def test_the_page_is_current():
    page = PAGE.read_text(encoding="utf-8")
    expected = page.partition("\n## ")[0] + "".join(sections())
    if os.environ.get("LBJ_UPDATE"):
        PAGE.write_text(page := expected, encoding="utf-8")
    assert page == expected, "run this test with LBJ_UPDATE=1"


def test_the_sections_cover_every_class():
    listed = {each.name for owners in (*OWN.values(), java.CLASSES) for each in owners}
    assert listed == catalog.CLASSES.keys()
