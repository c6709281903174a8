"""The snippets, and what Java made of them.

In `snippets/`, a snippet is a line with the indented lines that follow it. One that ends in `;` or
`}` is a body; any other is an expression. A line that starts with `//` is a heading.
"""

import re
from pathlib import Path

FOLDER = Path(__file__).parent
RECORDED = FOLDER / "recorded.json"
TOPICS = sorted(each.stem for each in (FOLDER / "snippets").glob("*.txt"))


def snippets(topic: str) -> list[str]:
    text = (FOLDER / "snippets" / f"{topic}.txt").read_text(encoding="utf-8")
    return re.findall(r"^(?!//)\S.*(?:\n .*)*", text, re.MULTILINE)


def body(snippet: str) -> str:
    return snippet if snippet.endswith((";", "}")) else f'return "" + ({snippet});'
