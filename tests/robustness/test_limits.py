"""Input past a limit is refused clearly, and long flat input just works."""

import itertools
import subprocess
import sys

import pytest

import lbj_lang
from lbj_lang.logic import grounding
from lbj_lang.runtime import variables

F = 'discrete F(Object x) <- scores { return Map.of("a", 1, "b", 0); }\n'


def inference(statements, extra="", **options):
    source = f"{F}{extra}\ninference Joint head List<Long> xs {{ subjectto {{ {statements} }} }}"
    return lbj_lang.loads(source, **options).Joint


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory, and sparse files")
def test_a_huge_file_is_refused_without_being_read(tmp_path):
    with (tmp_path / "huge.lbj").open("wb") as file:
        file.truncate(50 * 2**30)
    script = """
import resource; resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
from lbj_lang.cli.main import main; main(["check", "huge.lbj"])"""
    ended = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    assert ended.returncode == 1
    assert "may have 5,000,000 characters" in ended.stdout
    assert len(ended.stdout + ended.stderr) < 2000


@pytest.mark.parametrize(
    "statements",
    [
        'while (true) F(1) :: "a";',
        "forall (long a in xs) forall (long b in xs) @Each(xs);",
        "exists (long a in xs) exists (long b in xs) exists (long c in xs) F(a) :: F(b + c);",
    ],
)
def test_too_many_instances(statements, monkeypatch):
    monkeypatch.setattr(variables, "MOST_INSTANCES", 10_000)
    each = 'constraint Each(List<Long> xs) { forall (long x in xs) F(x) :: "a"; }'
    with pytest.raises(lbj_lang.RunError, match=r"<string>:\d.*more than 10,000 instances"):
        inference(statements, each).solve(list(range(1000)))


def test_too_many_rows(monkeypatch):
    monkeypatch.setattr(grounding, "MOST_ROWS", 100)
    with pytest.raises(lbj_lang.RunError, match="more than 100 rows"):
        inference('forall (long x in xs) F(x) :: "b";').solve(list(range(1000)))


def test_constraints_that_invoke_each_other_without_end_show_the_circle():
    circle = """constraint Ping(Long n) { n > 0 => @Pong(n + 1); }
    constraint Pong(Long n) { n > 0 => @Ping(n); }"""
    with pytest.raises(lbj_lang.RunError, match="`Ping` → `Pong` → `Ping` never end"):
        inference("@Pong(1L);", circle).solve([])


@pytest.mark.slow
@pytest.mark.parametrize(("operator", "changed"), [("/\\", 10_000), ("\\/", 1)])
def test_ten_thousand_terms(operator, changed):
    formula = f" {operator} ".join(f'F({each}) :: "b"' for each in range(10_000))
    assert inference(f"{formula};").solve([]).objective == 10_000 - changed


@pytest.mark.slow
def test_five_thousand_declarations():
    source = "".join(f"real F{n}(Object x) <- {{ return {n}; }}\n" for n in range(5000))
    assert lbj_lang.loads(source).F4999(0) == 4999


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ("!(", ")"),
        ('F(2) :: "a" <=> (', ")"),
        ('F(2) :: "b" \\/ (true /\\ ', ")"),
        ("exists (long x# in xs) x# > 0 /\\ (", ")"),
    ],
)
@pytest.mark.parametrize("translation", ["tight", "paper"])
def test_nesting_is_solved_or_refused_at_every_depth(opening, closing, translation):
    outcomes = []
    for depth in (8, 16, 24, 32, 48, 98, 3000):
        formula = (
            "".join(opening.replace("#", str(n)) for n in range(depth))
            + 'F(1) :: "b"'
            + closing * depth
        )
        try:
            outcomes.append(inference(f"{formula};", translation=translation).solve([1]).status)
        except lbj_lang.LbjError as error:
            assert "nest" in error.message
            outcomes.append("refused")
    assert [each for each, _ in itertools.groupby(outcomes)] == ["optimal", "refused"]
