"""A workspace that lives through edits agrees with a fresh one, and does little work."""

import random

from lbj_lang.analysis.workspace import Workspace

MAIN = """import lib.Extra;
discrete S(Token t) <- scores { return t.scores; }
discrete A(Token t) <- S
discrete W(Token t) <- { return A(t) + t.form + G(t); }
constraint C(Token t) { W(t) :: S(t) \\/ @D(t); A(t) :: "b"; }
inference J head Token h { Token t { return t; } subjectto { @C(h); } }
discrete B(Token t) <- J(A)
discrete E(Extra e) <- { return e.size; }
"""
VERSIONS = {
    "main.lbj": [
        MAIN,
        MAIN.replace("<- scores {", "<- {"),
        MAIN.replace("Token t { return t; }", ""),
        MAIN.replace("A(t) + ", ""),
        MAIN.replace("import lib.Extra;", "import gone.*;"),
        MAIN.replace("discrete A", "real A"),
        MAIN + "discrete G(String s) <- { return s; }",
    ],
    "tokens.py": [
        "class Token:\n form: str\n scores: dict",
        "class Token:\n from_: str\n scores: int",
        "class Token(:",
        None,
    ],
    "other.lbj": [
        'discrete G(Token t) <- { return 1; }\nconstraint D(Token t) { S(t) :: "a"; }',
        'discrete G(Token t) <- S\nconstraint D(Token t) { soft 1 : S(t) :: "a"; }',
        "constraint D(Token t) { @C(t); }",
        None,
    ],
    "lib/Extra.py": ["class Extra:\n size: int", "class Extra:\n side: int", None],
}


def test_random_changes_on_disk_and_in_documents(project):
    folder = project({name: texts[0] for name, texts in VERSIONS.items()})
    chance, workspace, opened, seen = random.Random(1), Workspace(), {}, set()
    for _ in range(120):
        name = chance.choice(list(VERSIONS))
        path, text = folder / name, chance.choice(VERSIONS[name])
        if text and chance.random() < 0.3:
            workspace.set_text(path, opened.setdefault(path, text))
        else:
            opened.pop(path, None)
            workspace.close(path)
            path.write_text(text) if text else path.unlink(missing_ok=True)
        fresh = Workspace()
        for each in opened.items():
            fresh.set_text(*each)
        expected = fresh.check(folder / "main.lbj").diagnostics
        assert workspace.check(folder / "main.lbj").diagnostics == expected
        seen.update(each.code.name for each in expected)
    assert {"local-label", "nested-soft", "missing-head-finder", "unknown-member"} <= seen


def test_an_edit_rechecks_only_what_it_affects(project):
    path = project({"tokens.py": "class Token:\n form: str"}) / "main.lbj"
    text = "".join(
        f"discrete F{n}(Token t) <- {{\n  return t.form + F{max(n - 1, 0)}(t) + {n};\n}}\n"
        for n in range(100)
    )
    workspace = Workspace()

    def rechecked(edited):
        workspace.set_text(path, text)
        before = workspace.check(path).declarations
        workspace.set_text(path, edited)
        pairs = zip(before, workspace.check(path).declarations, strict=True)
        return [new.symbol.name for old, new in pairs if old.facts is not new.facts]

    assert rechecked(text.replace("+ 50;", "+\n500;")) == ["F50"]
    assert rechecked(text.replace("discrete F50", "real F50")) == ["F50", "F51"]
    assert workspace.check(path) is workspace.check(path)
