"""`solve_all(jobs=)`, against solving in this process."""

import os
import subprocess
import sys
import threading
import time
from itertools import count, islice

import pytest

import lbj_lang
from tests.parallel.programs import MOMENT, pids, sentences


def slowly(heads):
    """So that the workers start even if solving takes no time."""
    time.sleep(MOMENT)
    yield from heads


def facts(solution, program):
    error = solution.error
    if error:
        return solution.status, type(error), str(error), type(error.__cause__), solution.conflict
    labels = [(each.function, each.value, each.local) for each in solution.labels]
    changes = [(each.value, each.broken) for each in solution.changes]
    return solution.status, solution.objective, solution.values(program.Tag), labels, changes


def test_solutions_are_the_same_and_refer_to_the_callers_objects(folder):
    program = lbj_lang.load("tag.lbj")
    rows = sentences(80, log=str(folder / "pids"))
    rows[40]["tokens"] = []
    rows[41]["tokens"][0]["v"] = "high"
    heads = [lbj_lang.Record(row) if at % 2 else row for at, row in enumerate(rows)]
    heads[51].tokens.reverse()
    solutions = list(program.Joint.solve_all(heads, jobs=2))
    assert pids(folder) - {os.getpid()}
    serial = program.Joint.solve_all(heads)
    assert [facts(x, program) for x in solutions] == [facts(x, program) for x in serial]
    assert solutions[40].error.head is solutions[40].head
    assert isinstance(solutions[41].error.__cause__, TypeError)
    for head, solution in zip(heads[42:], solutions[42:], strict=True):
        tokens = head["tokens"] if isinstance(head, dict) else head.tokens
        assert isinstance(head, dict) or solution.head is head
        assert [each.object for each in solution.labels] == solution.head.tokens
        assert [solution.value(program.Tag, t) for t in tokens] == solution.values(program.Tag)
    assert '"Noun"' in program.warnings()[0].message


def test_an_endless_stream_is_read_only_a_little_ahead():
    numbers, program = count(), lbj_lang.load("tag.lbj")
    heads = ({"n": next(numbers), "tokens": [{"v": 0.25, "pause": 0.03}]} for _ in count())
    solutions = program.Joint.solve_all(heads, jobs=2)
    assert [each.head.n for each in islice(solutions, 40)] == list(range(40))
    solutions.close()
    assert next(numbers) <= 40 + 16


def test_a_head_that_cannot_be_pickled_is_solved_here_with_a_warning():
    program, heads = lbj_lang.load("tag.lbj"), sentences(4)
    for head in heads:
        head["lock"] = threading.Lock()
    statuses = [each.status for each in program.Joint.solve_all(heads, jobs=2)]
    assert statuses == ["optimal"] * 4
    assert any("cannot pickle '_thread.lock'" in each.message for each in program.warnings())


def test_a_fault_of_the_stream_comes_after_the_heads_before_it():
    def heads():
        yield from [{"tokens": [{"v": 0.25}]}] * 3
        raise OSError("the database went away")

    solutions = lbj_lang.load("tag.lbj").Joint.solve_all(heads(), jobs=2)
    assert len(list(islice(solutions, 3))) == 3
    with pytest.raises(lbj_lang.RunError, match="went away"):
        next(solutions)


@pytest.mark.parametrize("jobs", [0, -1, 1.5, None])
def test_the_number_of_jobs_is_checked_at_the_call(jobs):
    with pytest.raises(lbj_lang.LbjError, match="at least 1"):
        lbj_lang.load("tag.lbj").Joint.solve_all([], jobs=jobs)


@pytest.mark.slow
def test_workers_run_the_program_as_it_was_loaded_and_parse_a_readers_lines(folder):
    program = lbj_lang.load("tag.lbj")
    (folder / "rules.lbj").write_text("constraint OneVerb(Record sentence) { }")
    both = (program.Joint.solve_all(program.Joint.test_heads(), jobs=n) for n in (1, 2))
    serial, parallel = ([facts(each, program) for each in solutions] for solutions in both)
    assert parallel == serial


@pytest.mark.slow
def test_workers_get_a_model_that_was_taught_and_not_saved():
    program, heads = lbj_lang.load("learn.lbj", train=True), sentences(40)

    def labels(**options):
        solutions = program.Learned.solve_all(slowly(heads), **options)
        return [each.values(program.Stacked) for each in solutions]

    before = labels()
    program.Stacked.learn([t | {"gold": "X"} for each in heads for t in each["tokens"]] * 3)
    assert labels(jobs=2) == labels() != before
    assert not program.warnings()

    solutions = program.Learned.solve_all(slowly(heads), jobs=2)
    next(solutions)
    program.Stacked.learn(heads[0]["tokens"][0])
    with pytest.raises(lbj_lang.RunError, match="a model changed"):
        next(solutions)


SCRIPT = """
import os, time
import lbj_lang

class Word:
    def __init__(self, text: str):
        self.text = text

class Pair:
    def __init__(self, left, right):
        self.left, self.right = left, right

class Length(lbj_lang.Classifier):
    def scores(self, word):
        time.sleep(0.01)
        return {"short": 4, "long": len(word.text) + 0.25, str(os.getpid()): -9}

class Link(lbj_lang.Classifier):
    def scores(self, pair):
        return {"true": 1, "false": 0}

print("started")
program = lbj_lang.load("words.lbj")
heads = [[Word("a" * (n % 9)), Word("bb")] for n in range(60)]
for head, solution in zip(heads, program.Same.solve_all(heads, jobs=2), strict=True):
    first, second, link = solution.labels
    assert solution.head is head and first.object is head[0] and second.object is head[1]
    assert type(link.object) is Pair and link.object.left is head[0]
    assert solution.value(program.Length, head[1]) == ("long" if len(head[0].text) > 5 else "short")
assert Length.scores.__globals__ is globals() and Pair.__init__.__globals__ is globals()
print(len(solution.problem.domains[1].keys() - {str(os.getpid())}), program.warnings())
"""


@pytest.mark.slow
def test_a_script_needs_no_guard_and_may_hold_the_host_classes(project):
    source = """
    inference Same head List<Word> words {
      subjectto {
        forall (Word w in words) Length(w) :: Length(words.get(0));
        Pair pair = new Pair(words.get(0), words.get(1));
        Link(pair) :: true;
      }
      predict Length on words;
    }"""
    project({"words.lbj": source, "script.py": SCRIPT})
    done = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("started\n3 []\n", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("head", "rows"), [("Record table", "table.rows"), ("List<Record> table", "table")]
)
def test_rows_of_data_frames_are_found_again(head, rows):
    pandas = pytest.importorskip("pandas")
    program = lbj_lang.loads(f"""
    import taggers.Tag;
    inference Joint head {head} {{
      subjectto {{ atmost 1 of (Record t in {rows}) Tag(t) :: "V"; }}
      predict Tag on {rows};
    }}""")
    frames = [pandas.DataFrame({"v": [0.75, n / 10, 0.25]}) for n in range(10)]
    solutions = list(program.Joint.solve_all(slowly(frames), jobs=2))
    serial = program.Joint.solve_all(frames)
    assert [facts(x, program) for x in solutions] == [facts(x, program) for x in serial]
    for each in solutions:
        assert [label.object for label in each.labels] == getattr(each.head, "rows", each.head)
    assert not program.warnings()
