"""`lbj run --report FILE.html`, in a real browser."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.cli.command import (
    AWKWARD,
    CHANGED,
    INFEASIBLE,
    LEARNING,
    UNCHANGED,
    awkward_project,
    lbj,
    sentence,
)

SPOILED = sentence(("fish", "V", 0.625), ("swim", "V", 0.75))
_UNWANTED = ("gpu", "quic", "background-networking", "component-update", "sync")


@pytest.fixture(scope="module")
def browser():
    if not (path := shutil.which("chromium")):
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        flags = [f"--disable-{each}" for each in _UNWANTED]
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture
def report(browser):
    """Runs a program, and opens its page, which must load nothing else and log nothing."""
    page, events = browser.new_page(offline=True), []
    page.on("request", lambda request: events.append(request.url))
    page.on("console", lambda message: events.append(message.text))
    address = Path("report.html").resolve().as_uri()

    def opened(program="tag.lbj"):
        lbj("run", program, "--report", "report.html")
        page.goto(address)
        return page

    yield opened
    page.close()
    assert events == [address]


def texts(page, selector):
    return [" ".join(each.split()) for each in page.locator(selector).all_inner_texts()]


def test_the_totals_the_chart_and_the_statements(project, report):
    project({"heads.jsonl": CHANGED + CHANGED + UNCHANGED + SPOILED + INFEASIBLE})
    page = report()
    assert texts(page, ".totals li") == [
        "5 heads in all",
        "4 optimal",
        "1 infeasible",
        "3 of 8 labels changed, in 3 heads",
    ]
    assert texts(page, ".quality .overall") == ["accuracy 8 75.00 → 87.50"]
    local, final = (each.bounding_box()["width"] for each in page.locator(".overall .bar").all())
    assert local / final == pytest.approx(6 / 7, abs=0.01)
    assert texts(page, ".statements tr")[1:] == [
        '5 4 1 tag.lbj:7 exists (Record t in sentence.tokens) Tag(t) :: "N"'
        + " The gold labels break it in head 3",
        '5 3 1 tag.lbj:6 atmost 1 of (Record t in sentence.tokens) Tag(t) :: "V"'
        + " The gold labels break it in head 3",
    ]


def test_browsing_the_heads(project, report):
    project({"heads.jsonl": CHANGED + UNCHANGED + SPOILED + INFEASIBLE + "{oops\n"})
    page = report()
    listed = {"infeasible": [3], "failed": [4], "changed": [0, 2], "spoiled": [2]}
    for kind, numbers in (listed | {"all": [3, 4, 0, 2]}).items():
        page.get_by_label(kind).check()
        assert texts(page, "summary:visible b") == [f"head {each}" for each in numbers]
    assert texts(page, "details li:visible, details td:visible") == []
    page.locator("summary", has_text="head 3").click()
    [conflict] = texts(page, "details li:visible")
    assert conflict.startswith("tag.lbj:7: exists")
    page.locator("summary", has_text="head 0").click()
    *cells, reasons = texts(page, "details td:visible")
    assert cells == ['Tag(/tokens/0 "time")', "V (0.625)", "N (0.375)", "N"]
    assert re.findall(r"tag.lbj:(\d)", reasons) == ["6", "7"]


def test_the_totals_stay_whole_when_the_details_are_capped(project, report):
    project({"heads.jsonl": CHANGED * 1001 + INFEASIBLE})
    page = report()
    assert texts(page, ".totals b") == ["1,002", "1,001", "1", "1,001"]
    assert page.locator("details.changed").count() == 500
    assert "the first 500 of 1,001 heads" in texts(page, ".shown")[0]
    assert texts(page, ".infeasible summary b") == ["head 1001"]


def test_labels_stay_text(project, report):
    project(awkward_project())
    page = report()
    shown = [each.replace("\n", "\\n") for each in AWKWARD]
    assert set(shown) <= set(texts(page, ".quality .label"))
    page.locator("summary").click()
    assert texts(page, "details .label.good") == shown
    assert page.locator("script, img").count() == 0


def test_a_learners_training_and_test(project, report):
    project(LEARNING)
    page = report("colours.lbj")
    assert texts(page, ".learner .totals b") == ["100.000%", "8", "2", "3"]
    assert texts(page, ".learner .quality tr")[2:] == [
        "cold 1 1 100.00 100.00 100.00",
        "warm 1 1 100.00 100.00 100.00",
    ]
    assert [each.endswith("chosen") for each in texts(page, "tr:has-text('folds')")] == [
        True,
        False,
    ]
