"""What training found, and how good a learner is on its test data."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from lbj_lang.base.results import printable
from lbj_lang.metrics.tally import Quality, Tally
from lbj_lang.reports.console.columns import aligned
from lbj_lang.reports.console.terminal import counted
from lbj_lang.runtime.jdk.text import to_text

if TYPE_CHECKING:
    from lbj_lang.learning.evaluation import Evaluation
    from lbj_lang.learning.summary import Summary, Trial

_SHARES = ("accuracy", "Accuracy", "F1")


def training_lines(name: str, summary: Summary) -> list[str]:
    sizes = counted(summary.examples, "example"), counted(summary.features, "feature")
    rounds = counted(summary.rounds, "round")
    lines = [f"{printable(name)}: trained on {sizes[0]} with {sizes[1]}, for {rounds}"]
    if not (best := summary.best):
        return lines
    source = "on the `testFrom` data"
    if best.margin is not None:
        source = f"over {len(best.scores)} folds, with its {100 * (1 - best.alpha):g}% interval"
    if not best.parameters:
        folds = ", ".join(score_text(each, summary.metric) for each in best.scores)
        return [
            *lines,
            f"  {summary.metric} {source}: {_mean(best, summary.metric)}",
            f"  the folds: {folds}",
        ]
    rows = [
        [
            *map(to_text, each.parameters.values()),
            _mean(each, summary.metric),
            "chosen" * (each is best),
        ]
        for each in summary.trials
    ]
    table = aligned(
        [[*best.parameters, summary.metric, ""], *rows], ">" * len(best.parameters) + "><"
    )
    return [*lines, f"  tuning, by {summary.metric} {source}:", *table]


def test_lines(name: str, evaluation: Evaluation) -> list[str]:
    score = f"{evaluation.metric} {score_text(evaluation.score, evaluation.metric)}"
    title = f"{printable(name)}: {score} on {counted(evaluation.count, 'test example')}"
    if not (tally := evaluation.tally):
        return [title]
    rows = [_row(each, tally.quality(each)) for each in tally.labels()]
    if nulls := [each for each in tally.labels() if each in tally.nulls]:
        rows.append(_row(f"(all but {', '.join(nulls)})", tally.overall()))
    titles = ["label", "precision", "recall", "F1", "gold", "predicted"]
    return [title, *aligned([titles, *rows], "<>>>>>")]


def training_figures(summary: Summary) -> dict[str, Any]:
    trials = [
        {**vars(each), "mean": each.mean, "margin": each.margin, "chosen": each is summary.best}
        for each in summary.trials
    ]
    return {**vars(summary), "trials": trials}


def test_figures(evaluation: Evaluation) -> dict[str, Any]:
    tally = evaluation.tally
    return {**vars(evaluation), "tally": tally and tally_figures(tally)}


def tally_figures(tally: Tally) -> dict[str, Any]:
    labels = {each: _figures(tally.quality(each)) for each in tally.labels()}
    return {"accuracy": tally.accuracy, "overall": _figures(tally.overall()), "labels": labels}


def _figures(quality: Quality) -> dict[str, float]:
    return {
        **quality._asdict(),
        "precision": quality.precision,
        "recall": quality.recall,
        "f1": quality.f1,
    }


def _row(label: str, quality: Quality) -> list[str]:
    shares = (f"{100 * each:.3f}" for each in (quality.precision, quality.recall, quality.f1))
    return [label, *shares, f"{quality.gold:,}", f"{quality.predicted:,}"]


def _mean(trial: Trial, metric: str) -> str:
    margin = "" if trial.margin is None else f" ± {score_text(trial.margin, metric)}"
    return score_text(trial.mean, metric) + margin


def score_text(value: float, metric: str) -> str:
    return f"{100 * value:.3f}%" if metric in _SHARES else f"{value:.6g}"
