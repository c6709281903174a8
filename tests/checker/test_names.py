"""Where a name is looked for, and in what order."""

import sys
from pathlib import Path

import pytest

import lbj_lang
from lbj_lang.analysis.workspace import Workspace
from tests.checker.body_marks import check, checked

TOKEN = "class Token:\n    form: str\n"
USES_TOKEN = "discrete F(Token t) <- { return t.«unknown-member|from_»; }"


def function(name, package=""):
    return f'{package and f"package {package};"} discrete {name}(Object x) <- {{ return "a"; }}'


def found(folder, name, text=""):
    workspace = Workspace()
    workspace.set_text(folder / "main.lbj", text)
    return workspace.scope(folder / "main.lbj").lookup(name.split("."))


def test_own_declarations_win_over_neighbours_and_those_over_the_library(project):
    folder = project({"other.lbj": function("F") + function("Log"), "hosts.py": "class Json: ..."})
    assert found(folder, "F", function("F")).path.name == "main.lbj"
    assert found(folder, "F").path.name == found(folder, "Log").path.name == "other.lbj"
    assert found(folder, "Json").module == "hosts"
    assert found(folder, "JsonLines").package == "lbj"


def test_neighbours_clash_only_when_the_name_is_used(project):
    folder = project({"a.lbj": function("G"), "b.lbj": function("G"), "a.py": TOKEN, "b.py": TOKEN})
    check(function("F"), folder)
    first, _ = check("discrete F(«ambiguous-name|Token» t) <- «ambiguous-name|G»", folder)
    assert first.message == "`Token` is defined in a.py and in b.py"
    check(f"import b.Token; {function('G')} {USES_TOKEN}", folder)


def test_a_standalone_text_imports_but_has_no_neighbours(project, monkeypatch):
    monkeypatch.chdir(project({"tokens.py": TOKEN}))
    check("discrete F(«unknown-type|Token» t) <- { return t.form; }")
    check(f"import tokens.Token; {USES_TOKEN}")


@pytest.mark.parametrize("imported", ["a.b.Token", "a.b.*"])
@pytest.mark.parametrize(
    "files",
    [
        {"a/b.py": TOKEN},
        {"a/b/Token.py": TOKEN},
        {"src/a/__init__.py": "", "src/a/b.py": TOKEN},
        {"deep/a/b/__init__.py": "from ._impl import Token", "deep/a/b/_impl.py": TOKEN},
        {"a/b/__init__.py": "from a.c import *", "a/c.py": TOKEN},
        {"a/b/__init__.py": "from .Token import Token", "a/b/Token.py": TOKEN},
    ],
)
def test_python_imports(project, files, imported):
    check(f"import {imported}; {USES_TOKEN}", project(files) / "deep" / "er")


def test_the_search_stops_at_the_project_root(project):
    folder = project({"tokens.py": TOKEN, "inner/pom.xml": ""}) / "inner"
    check("import «unresolved-import|tokens.Token»; discrete F(Token t) <- { return t.x; }", folder)


def test_a_wildcard_gives_only_the_projects_own_classes(project):
    folder = project({"m.py": f"from typing import List\nfrom pathlib import Path\n{TOKEN}"})
    assert found(folder / "sub", "List", "import m.*;").package == "java.util"
    assert found(folder / "sub", "Path", "import m.*;") is None


def test_declarations_are_imported_by_package(project):
    folder = project({"lbj/features.lbj": function("form", "nlp.pos")}) / "other"
    for header in "import nlp.pos.form;", "import nlp.pos.*;", "package nlp.pos;":
        check(f"{header} real F(Record r) <- «result-mismatch|form»", folder)
    check("real F(Record r) <- «result-mismatch|nlp.pos.form»", folder)
    check("real F(Record r) <- «unknown-name|form»", folder)


def test_the_library_goes_by_its_java_names():
    check(
        """import LBJ2.learn.*; import LBJ2.parse.LinkedVector; import java.util.*;
           import edu.illinois.cs.cogcomp.infer.ilp.OJalgoHook; import java.util.Map.Entry;
           import edu.illinois.cs.cogcomp.lbjava.classify.*; import lbj_lang.Record;
           discrete F(LinkedVector v) <- {
             java.util.List<Entry<String, «unknown-type|Strng»>> all = null;
             return v.«unknown-member|sise»();
           }"""
    )


def test_an_import_that_is_not_found_warns_once():
    check(
        """import «unresolved-import|x.y.Word»;
           discrete F(Word w) <- {
             Word.Kind k = Word.of(w.a.b); return «unknown-name|Other».f(k);
           }"""
    )
    check(
        """import «unresolved-import|x.y».*;
           discrete% F(Word w) <- form, Suffix && { sense shape(w) + Util.f(«unknown-name|ww»); }"""
    )


def test_hints_for_imports(project):
    misspelt, module = check(
        "import «unresolved-import|tokens.Tokne»; import «unresolved-import|tokens»;",
        project({"tokens.py": TOKEN}),
    )
    assert misspelt.hint == "did you mean `Token`?"
    assert module.hint == "to import its classes, write `import tokens.*;`"


def test_installed_modules_are_read_and_not_imported(project, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    (site / "vendor").mkdir()
    (site / "vendor" / "__init__.py").write_text("raise SystemExit")
    (site / "vendor" / "text.py").write_text(TOKEN)
    sys.path.append(str(site))
    folder = project({"own.py": "import vendor.text as t\nclass Word(t.Token): ..."})
    check(f"import vendor.text.Token; {USES_TOKEN}", folder)
    check(USES_TOKEN.replace("Token", "Word"), folder)
    assert found(folder, "vendor.text.Token").root is None
    assert "vendor" not in sys.modules


def test_classes_of_the_standard_library_run():
    program = lbj_lang.loads(
        """import fractions.Fraction; import datetime.date; import collections.deque;
           discrete F(Object x) <- {
             return new Fraction(2, 4).denominator + " " + new date(2020, 1, 2).isoformat()
               + " " + new deque(List.of(1, 1)).count(1);
           }"""
    )
    assert program.F("") == "2 2020-01-02 2"


def test_a_neighbour_inside_a_package_keeps_its_full_name(project):
    folder = project({"app/__init__.py": "", "app/tokens.py": TOKEN})
    token = found(folder / "app", "Token")
    assert (token.module, token.root) == ("app.tokens", folder)
    assert found(folder / "app", "tokens.Token").module == "app.tokens"


def test_one_file_under_two_module_names_is_one_class(project):
    sentence = "from app.tokens import Token\nclass Sentence:\n    first: Token"
    folder = project({"app/tokens.py": TOKEN, "app/sentences.py": sentence}) / "app"
    check("discrete F(Sentence s) <- { Token t = s.first; return t.form; }", folder)


def test_unrelated_neighbours_do_no_harm(project):
    folder = project(
        {
            "tokens.py": TOKEN,
            "old.py": "class Token:\n  print 'x'",
            "deep.py": "class Record_: x = " + "(" * 5000,
            "huge.py": "class Token: ...\n" + "x = 1\n" * 200_000,
            "local.py": '"""class Record"""\ndef f():\n  class Token: ...\n',
            "script.py": 'if __name__ == "__main__":\n  class Token: ...\n',
            "broken.lbj": "discrete {{{ ( Token(",
            "folder.py/x": "",
        }
    )
    (folder / "binary.py").write_bytes(b"\xff\x00class Token")
    (folder / "binary.lbj").write_bytes(b"\xff\x00")
    (folder / "gone.py").symlink_to(folder / "nowhere")
    check(f"{USES_TOKEN} discrete G(Record r) <- {{ return r.x; }}", folder)


def test_a_class_in_a_broken_file_causes_no_error(project):
    check("discrete F(Token t) <- { return t.any; }", project({"t.py": "class Token:\n  def (("}))


@pytest.mark.parametrize(
    ("content", "message"), [(None, "cannot read this file"), (b"\xff", "not UTF-8")]
)
def test_unreadable_programs(tmp_path, content, message):
    if content:
        (tmp_path / "a.lbj").write_bytes(content)
    with pytest.raises(lbj_lang.DataError, match=rf"a\.lbj: .*{message}"):
        Workspace().check(tmp_path / "a.lbj")


def test_files_are_named_as_they_were_given(project, monkeypatch):
    monkeypatch.chdir(project({"p/a.lbj": "discrete F(Object x) <- G", "p/b.lbj": function("G")}))
    workspace = Workspace()
    file = workspace.check(Path("p/a.lbj"))
    neighbour = workspace.declaration(workspace.scope(file.path).lookup(["G"]))
    assert (file.source.name, neighbour.source.name) == ("p/a.lbj", "p/b.lbj")
    assert workspace.check(neighbour.symbol.path).source.name == "p/b.lbj"


def test_the_shared_programs_are_clean(shared):
    paths = [*shared.glob("workloads/*.lbj"), *shared.glob("reference/**/*.lbj")]
    assert paths
    assert [each.message for path in paths for each in Workspace().check(path).diagnostics] == []


def test_an_empty_file_is_clean():
    assert checked("").diagnostics == []
