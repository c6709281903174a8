"""After any run of edits, a workspace says what a fresh one would."""

import random

from lbj_lang.analysis.workspace import Workspace

VERSIONS = {
    "a.lbj": [
        [
            "discrete Tag(Record t) <- scores { return t.s; }",
            "discrete Tag(Record t) <- scores { return t.other; }",
            'discrete{"x"} Tag(Record t) <- { return "x"; }',
            "real Tag(String t) <- { return 1; }",
            'discrete Tag(Record t) <- scores { return Map.of("x", 1, "y", 2); }',
            'discrete Tag(Record t) <- scores { return Map.of("x", 1, "z", 2); }',
            "discrete Tag(Record t) <- learn Far using Far with new SparseNetworkLearner() end",
        ],
        [
            "discrete Wrap(Record t) <- { return Tag(t); }",
            'discrete Wrap(Record t) <- { return "x"; }',
            "discrete Wrap(Record t) <- { return Far(t) }",
            "discrete Wrap(Record t) <- Tag",
            "discrete Wrap(Record t) <- Far",
        ],
        [
            'constraint C(Record t) { Tag(t) :: "y"; }',
            'constraint C(Record t) { soft 1 : Tag(t) :: "x"; }',
            "constraint C(Record t) { @D(t); }",
        ],
        [
            "",
            "constraint Lone(Record t) { @C(t); }",
            "constraint Lone(Record t) { !@Lone(t) /\\ !@D(t); }",
            "constraint Lonely(Record t) { @Lonely(t); }",
            "discrete Record(String t) <- { return t; }",
            "constraint C(Record t) { @D(t); }",
        ],
        [
            "",
            "constraint C(Record t) { @D(t); }",
            "discrete Best(Record t) <- Joint(Near)",
            "discrete Best(Record t) <- Joint(Nearer)",
        ],
    ],
    "b.lbj": [
        [
            "discrete Far(Record t) <- { return Wrap(t); }",
            'discrete Far(Record t) <- { return ""; }',
            'discrete Far(Record t) <- { return t.a ? "x" : "y"; }',
            'discrete Far(Record t) <- { return t.a ? "x" : "z"; }',
        ],
        [
            'constraint D(Record t) { Far(t) :: "x" => Tag(t) :: "x"; }',
            "constraint D(Record t) { !@C(t); }",
            "constraint D(Record t) { @C(t); }",
            "constraint D(Record t) { @Lone(t); }",
            "constraint D(Record t) { @Loner(t); }",
            'constraint D(Record t) { Near(t) :: "y"; }',
        ],
    ],
    "c.lbj": [
        ["", "", "", "import missing.*;", "package p;"],
        ["discrete Near(Record t) <- Wrap", "discrete Near(Record t) <- Tag", ""],
        [
            "inference Joint head Record h { Record r { return r; } subjectto { @C(h); } }",
            "inference Joint head Record h { String r { return null; } subjectto { @C(h); } }",
            "inference Joint head Record h { subjectto { !@D(h); } }",
        ],
    ],
}


def test_incremental_checks_equal_fresh_ones(project):
    folder, rng = project({}), random.Random(0)
    lines = {name: [each[0] for each in choices] for name, choices in VERSIONS.items()}
    edited, seen = Workspace(), set()
    for _ in range(600):
        for _ in range(rng.randint(1, 2)):
            name = rng.choice(list(lines))
            at = rng.randrange(len(lines[name]))
            lines[name][at] = rng.choice(VERSIONS[name][at])
        fresh = Workspace()
        for workspace in (edited, fresh):
            for name, own in lines.items():
                workspace.set_text(folder / name, "\n".join(own))
        path = folder / rng.choice(list(lines))
        found = edited.check(path).diagnostics
        assert found == fresh.check(path).diagnostics, lines
        seen.update(each.code.name for each in found)
    assert len(seen) >= 12


def test_of_two_declarations_with_one_name_either_may_become_the_first(project):
    path, edited = project({}) / "a.lbj", Workspace()
    one, other = "constraint C(Record t) { @C(t); }\n", "constraint C(Record u) { @C(u); }\n"
    for text in one, other + one, one + other, other:
        fresh = Workspace()
        for workspace in edited, fresh:
            workspace.set_text(path, text)
        found = edited.check(path).diagnostics
        assert found == fresh.check(path).diagnostics
        assert [each.code.name for each in found].count("circular-constraint") == 1


def test_labels_follow_an_edit_to_a_declaration_that_was_checked_by_itself(project):
    folder, workspace = project({"b.lbj": 'constraint C(Record x) { F(x) :: "b"; }'}), Workspace()
    path, other = folder / "a.lbj", folder / "b.lbj"
    text = 'discrete F(Record x) <- scores { Missing(x); return Map.of("a", 1, "c", 2); }\n'
    workspace.set_text(path, text)
    assert not workspace.check(other).diagnostics
    workspace.set_text(path, text := text + "discrete G(Record x) <- F")
    workspace.declaration_at(workspace.program(path).items.sites[0])
    workspace.set_text(path, text.replace("Missing(x);", ""))
    assert [each.message for each in workspace.check(other).diagnostics] == ['`F` never gives "b"']
