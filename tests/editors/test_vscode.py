"""The packed extension in code-server, with a server that works."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.editors.programs import AWKWARD, copy_example
from tests.editors.workbench import chromium, eventually, workbench

MORE = {
    "news.lbj": """\
discrete Topic(Record r)  <- { return r.topic; }
discrete% Words(Record r) <- { senseall r.text.split(" "); }
discrete Guess(Record r)  <- learn Topic using Words from new JsonLines("news.jsonl") end
""",
    "news.jsonl": '{"text": "a goal", "topic": "sport"}\n{"text": "a bank", "topic": "money"}\n',
    "endless.lbj": """\
discrete Slow(Record r) <- scores { System.out.println("begun"); while (r != null) {} return null; }
inference Endless head Record r {
  subjectto { Slow(r) :: "a"; }
  testFrom new JsonLines("news.jsonl")
}
""",
    "notes.md": "```lbj\nforall (Record r in rows) @Rule(r);\n```\n",
    "click.py": "raise SystemExit('a file of the workspace took the place of a library')\n",
}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    program = copy_example(tmp_path_factory.mktemp("project") / AWKWARD)
    for name, text in MORE.items():
        program.with_name(name).write_text(text)
    return program


@pytest.fixture(scope="module")
def session(program, tmp_path_factory):
    home, path = tmp_path_factory.mktemp("home"), [Path(sys.executable).parent]
    with chromium() as browser, workbench(browser, home, program, path=path) as code:
        code.wait_for_server()
        yield code


@pytest.fixture
def code(session, program):
    """Each test starts from the example as it was, alone in the window."""
    original = program.read_text()
    session.open(program.name)
    expect(session.lens("Run")).to_be_visible()
    yield session
    session.press("Escape")
    session.command("File: Save All Files")
    expect(session.page.locator(".tab.dirty")).to_have_count(0)
    session.command("View: Close All Editors")
    expect(session.page.locator(".tab")).to_have_count(0)
    program.write_text(original)


def colours(code, *words):
    spans = (code.editor.locator(".view-line span span").filter(has_text=each) for each in words)
    return {each.first.evaluate("span => getComputedStyle(span).color") for each in spans}


def test_highlighting(code):
    eventually(lambda: len(colours(code, "Two models", "forall", "works_for", "Record")) == 4)
    code.open("notes.md")
    eventually(lambda: len(colours(code, "forall", "Record", "Rule")) == 3)


def test_a_squiggle_comes_and_goes(code):
    code.go(6, 41)
    code.type("q")
    expect(code.errors).to_have_count(1)
    code.press("Backspace")
    expect(code.errors).to_have_count(0)


def test_hover(code):
    code.go(11, 31)
    code.press("Control+k", "Control+i")
    expect(code.hover).to_contain_text('x[Relation(r) = "works_for"] ≤ x[Entity(a) = "person"]')


def test_definition(code):
    code.go(18, 58)
    code.press("F12")
    code.expect_cursor(9, 12)


def test_completion(code):
    code.go(10, 1)
    code.type("  r.prev")
    # Not a word of the file, so only the server can offer it.
    expect(code.page.locator(".suggest-widget .focused")).to_contain_text("previous")
    code.press("Enter")
    expect(code.editor).to_contain_text("r.previous")


def test_rename(code, program):
    code.go(9, 14)
    code.press("F2")
    box = code.page.locator(".rename-box input")
    expect(box).to_be_focused()
    box.fill("Typed")
    code.press("Enter")
    expect(code.editor).to_contain_text("@Typed(r)")
    code.press("Control+s")
    eventually(lambda: "constraint Typed(" in program.read_text())


def test_inequalities_follow_edits(code):
    code.lens("Show inequalities").first.click()
    expect(code.report).to_contain_text('x[Relation(r) = "works_for"]')
    code.go(11, 19)
    code.type("never_")
    expect(code.report).to_contain_text('x[Relation(r) = "never_works_for"]')


def test_run(code):
    code.lens("Run").click()
    expect(code.report).to_contain_text("Finished after")
    expect(code.report).to_contain_text("10 optimal")


def test_show_on_sample_from_the_palette(code):
    code.command("LBJ: Show on Sample")
    expect(code.page.locator(".quick-input-message")).to_contain_text("Which head")
    code.press("Enter")
    expect(code.report).to_contain_text("Joint, head 0")
    expect(code.report).to_contain_text("Finished after")
    expect(code.report).to_contain_text("2 joint.lbj:11")
    code.press("Control+2", "Control+End")
    expect(code.report).to_contain_text("The constraints changed")


def test_a_fault_links_to_its_line(code):
    code.go(5, 50)
    code.type("no_")
    code.lens("Run").click()
    expect(code.report).to_contain_text("Failed after")
    code.go(1, 1)
    code.report.locator(".detected-link").filter(has_text="joint.lbj").first.click(
        modifiers=["Control"]
    )
    code.expect_cursor(5, r"\d+")


def test_train(code, program):
    code.open("news.lbj")
    code.lens("Train (no model yet)").click()
    expect(code.report).to_contain_text("Finished after")
    expect(code.lens("Train (has a model)")).to_be_visible()
    program.with_name("news.models").joinpath("Guess.lbjmodel").unlink()
    expect(code.lens("Train (no model yet)")).to_be_visible()


def test_a_run_can_be_cancelled(code):
    code.open("endless.lbj")
    code.lens("Run").click()
    expect(code.report).to_contain_text("begun")
    code.answer("Run Endless", "Cancel")
    expect(code.report).to_contain_text("Cancelled after")
