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
        ],
    ],
    "b.lbj": [
        [
            "discrete Far(Record t) <- { return Wrap(t); }",
            'discrete Far(Record t) <- { return ""; }',
        ],
        [
            'constraint D(Record t) { Far(t) :: "x" => Tag(t) :: "x"; }',
            "constraint D(Record t) { !@C(t); }",
            "constraint D(Record t) { @C(t); }",
            "constraint D(Record t) { @Lone(t); }",
            "constraint D(Record t) { @Loner(t); }",
        ],
    ],
}


def test_incremental_checks_equal_fresh_ones(project):
    folder, rng = project({}), random.Random(0)
    lines = {name: [each[0] for each in choices] for name, choices in VERSIONS.items()}
    edited, seen = Workspace(), set()
    for _ in range(250):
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
    assert len(seen) >= 6
