"""The manual lists every diagnostic. With `LBJ_UPDATE=1`, this test rewrites its tables."""

import os
from importlib import import_module
from pathlib import Path

from lbj_lang.base.diagnostics import Code

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "diagnostics.md"
TITLES = {
    "syntax": "Syntax",
    "analysis/names": "Imports",
    "analysis/declarations": "Declarations",
    "analysis/bodies": "Names, types and bodies",
    "analysis/lints": "Likely mistakes",
    "reports/commands": "Files",
}


def codes_by_package():
    found = {}
    for path in (ROOT / "lbj_lang").rglob("codes.py"):
        package = path.parent.relative_to(ROOT / "lbj_lang").as_posix()
        module = import_module(f"lbj_lang.{package.replace('/', '.')}.codes")
        found[package] = [each for each in vars(module).values() if isinstance(each, Code)]
    return found


def table(title, codes):
    rows = "".join(f"| `{each.name}` | {each.severity} | {each.summary} |\n" for each in codes)
    return f"\n## {title}\n\n| Code | Severity | Meaning |\n|---|---|---|\n{rows}"


def test_the_page_lists_every_code():
    codes, page = codes_by_package(), PAGE.read_text(encoding="utf-8")
    assert codes.keys() == TITLES.keys()
    introduction = page.partition("\n## ")[0]
    expected = introduction + "".join(table(title, codes[each]) for each, title in TITLES.items())
    if os.environ.get("LBJ_UPDATE"):
        PAGE.write_text(page := expected, encoding="utf-8")
    assert page == expected, "run this test with LBJ_UPDATE=1"


def test_no_two_codes_share_a_name():
    names = [code.name for codes in codes_by_package().values() for code in codes]
    assert len(names) == len(set(names))
