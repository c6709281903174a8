"""Starts each learning example as a user would, and checks its answers without LBJ's help."""

import json
import subprocess
import sys
from collections import Counter, defaultdict
from itertools import permutations
from pathlib import Path

import pytest

import lbj_lang
from tests.cli.command import lbj, lines

CORE = {f"ARG{n}" for n in range(6)}
SIGNATURES = {
    "Work_For": ("Peop", "Org"),
    "Live_In": ("Peop", "Loc"),
    "Kill": ("Peop", "Peop"),
    "OrgBased_In": ("Org", "Loc"),
    "Located_In": ("Loc", "Loc"),
}


@pytest.fixture
def trained(project, monkeypatch):
    """Copies an example, trains it, and gives its program's path."""

    def start(name):
        folder = project({}) / name
        assert lbj("new", str(folder), "--example", name).exit_code == 0
        monkeypatch.chdir(folder)
        (program,) = folder.glob("*.lbj")
        result = lbj("train", str(program))
        assert result.exit_code == 0, result.output
        return program

    return start


def solved(program):
    """The labels of each head."""
    result = lbj("run", str(program), "--format", "jsonl")
    assert result.exit_code == 0, result.output
    return [head["labels"] for head in lines(result.stdout)]


def sentences(path):
    blocks = Path(path).read_text(encoding="utf-8").strip("\n").split("\n\n")
    return [[line.split() for line in each.splitlines() if line[0] != "#"] for each in blocks]


def chosen(labels, side):
    """What stands in each label's `object`, and its "local" or constrained "value"."""
    return [(each["object"], each[side]) for each in labels if each[side] != "null"]


def overlaps(heads, side):
    """How many words are in two chunks."""
    covered = Counter()
    for number, labels in enumerate(heads):
        for span, _ in chosen(labels, side):
            first, last = map(int, span.split()[0].split("-"))
            covered.update((number, word) for word in range(first, last + 1))
    return sum(count > 1 for count in covered.values())


def predicates(path):
    """Each predicate's id, roleset and gold roles."""
    for rows in sentences(path):
        words = [row for row in rows if row[0].isdigit()]
        verbs = [row for row in words if row[10:] and row[10] != "_"]
        for column, verb in enumerate(verbs, 11):
            yield int(verb[0]), verb[10], {row[column] for row in words}


def broken_role_rules(heads, side, train, test):
    seen, broken = defaultdict(set), Counter()
    for _, roleset, roles in predicates(train):
        seen[roleset] |= roles
    for labels, (verb, roleset, _) in zip(heads, predicates(test), strict=True):
        found = [(int(word.split()[0]), role) for word, role in chosen(labels, side)]
        roles = [role for _, role in found]
        for place, role in found:
            earlier = [other for at, other in [*found, (verb, "V")] if at < place]
            broken["legal"] += role in CORE and role not in seen.get(roleset, CORE)
            broken["duplicate"] += role in CORE and role in earlier
            broken["reference"] += role.startswith("R-") and role[2:] not in roles
            broken["continuation"] += role.startswith("C-") and role[2:] not in earlier
    return +broken


def ill_typed_relations(heads, side):
    count = 0
    for labels in heads:
        label_of = {each["object"]: each[side] for each in labels}
        size = sum(pointer.startswith("/entities/") for pointer in label_of)
        types = [label_of[f"/entities/{n}"] for n in range(size)]
        for n, pair in enumerate(permutations(types, 2)):
            count += SIGNATURES.get(label_of[f"/pairs/{n}"], pair) != pair
    return count


def test_the_text_classifier_knows_new_headlines(trained):
    program = lbj_lang.load(trained("text_classifier"))
    rows = map(json.loads, Path("test.jsonl").read_text(encoding="utf-8").splitlines())
    right = [program.Topic({"text": row["text"]}) == row["topic"] for row in rows]
    assert sum(right) >= 0.8 * len(right) > 0


def test_the_tagger_needs_only_the_words(trained):
    path = trained("pos_tagger")
    program, right = lbj_lang.load(path), []
    for rows in sentences("test.txt"):
        tokens = lbj_lang.Record({"tokens": [{"form": row[0]} for row in rows]}).tokens
        right += [program.Tagger(token) == row[1] for token, row in zip(tokens, rows, strict=True)]
    assert program.Tagger.test().score == pytest.approx(sum(right) / len(right))
    assert sum(right) >= 0.9 * len(right)
    assert len(path.read_text(encoding="utf-8").splitlines()) <= 54


def test_chunks_never_overlap(trained):
    heads = solved(trained("chunker"))
    assert overlaps(heads, "local") > 0
    assert overlaps(heads, "value") == 0


def test_a_gold_chunk_that_is_no_candidate_is_a_miss(trained):
    trained("chunker")
    # No chunk in training goes on from a noun to a verb.
    text = "The DT B-NP\nshop NN I-NP\nopened VBD I-NP\n. . O\n\nIt PRP B-NP\nrained VBD B-VP\n"
    Path("odd.txt").write_text(text, encoding="utf-8")
    command = [sys.executable, "score.py", "--test", "odd.txt"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "2 of 3 gold chunks are candidates" in printed
    assert "constrained  precision 50.00%  recall 66.67%  F1 57.14%" in printed


def test_roles_obey_every_rule(trained):
    heads = solved(trained("semantic_roles"))
    assert broken_role_rules(heads, "local", "train.conllu", "test.conllu")
    assert not broken_role_rules(heads, "value", "train.conllu", "test.conllu")
    rolesets = [roleset for _, roleset, _ in predicates("test.conllu")]
    unseen = heads[rolesets.index("mend.01")]
    assert chosen(unseen, "value") == [("1 Sailors", "ARG0"), ("4 nets", "ARG1")]


def test_relations_agree_with_their_entities(trained):
    heads = solved(trained("learned_relations"))
    assert ill_typed_relations(heads, "local") > 0
    assert ill_typed_relations(heads, "value") == 0
