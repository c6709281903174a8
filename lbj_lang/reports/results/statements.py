"""How often each statement was broken: by the local labels, and by the gold ones."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lbj_lang.base.errors import Instance
from lbj_lang.base.results import printable
from lbj_lang.base.spans import Position
from lbj_lang.program.answers.review import Usage
from lbj_lang.reports.console.columns import aligned
from lbj_lang.reports.results.json_lines import instance_figures

_MOST_LISTED, _LONGEST_TEXT = 20, 70


@dataclass(slots=True)
class _Total:
    instances: int = 0
    broken_locally: int = 0
    broken_by_gold: int = 0
    example: tuple[int, Instance] | None = None


class StatementTotals:
    def __init__(self) -> None:
        self._totals: dict[tuple[Position, str], _Total] = {}

    def add(self, number: int, usage: Usage) -> None:
        key = usage.position, usage.text
        total = self._totals.get(key) or self._totals.setdefault(key, _Total())
        total.instances += usage.instances
        total.broken_locally += usage.broken_locally
        total.broken_by_gold += usage.broken_by_gold
        if usage.example and not total.example:
            total.example = number, usage.example

    def lines(self, has_gold: bool) -> list[str]:
        """The most broken ones first."""
        broken = [
            each
            for each in self._totals.items()
            if each[1].broken_locally or each[1].broken_by_gold
        ]
        broken.sort(key=lambda each: (-each[1].broken_by_gold, -each[1].broken_locally))
        if not broken:
            return []
        rows = [["instances", "local", "gold" * has_gold, "statement", ""]]
        for (position, text), total in broken[:_MOST_LISTED]:
            counts = (
                f"{total.instances:,}",
                f"{total.broken_locally:,}",
                f"{total.broken_by_gold:,}" * has_gold,
            )
            short = text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 1] + "…"
            rows.append([*counts, f"{Path(position.file).name}:{position.line}", short])
        lines = [
            f"Statements that the local{' or gold' * has_gold} labels break",
            *aligned(rows, ">>><<"),
        ]
        if more := len(broken[_MOST_LISTED:]):
            lines.append(f"  … and {more:,} more; `--report` gives them all")
        if example := broken[0][1].example:
            lines.append(
                "  Where gold labels break a statement, it or the data is wrong. For example, in"
            )
            lines.append(printable(f"  head {example[0]}: {example[1]}"))
        return lines

    def figures(self) -> list[dict[str, Any]]:
        return [
            {
                "file": position.file,
                "line": position.line,
                "text": text,
                "instances": total.instances,
                "broken_locally": total.broken_locally,
                "broken_by_gold": total.broken_by_gold,
                "example": total.example
                and {"head": total.example[0], **instance_figures(total.example[1])},
            }
            for (position, text), total in self._totals.items()
        ]
