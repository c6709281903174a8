"""What is read from Python source. Where Python can tell, it is the oracle."""

import importlib
import inspect
import sys

import pytest

import lbj_lang
from lbj_lang.analysis.workspace import Workspace
from tests.checker.body_marks import check, type_of

CLASSES = """
from __future__ import annotations
import dataclasses as dc
import enum, functools, typing as t
from abc import ABC
from collections import namedtuple
from lbj_lang import Classifier, LinkedChild, Record
from bases import Base

class Plain(Base):
    limit = 3
    def __init__(self, é: str, size: int = 0):
        super().__init__()
        self.é, self.pair = é, None
        self.size = size
        self.tags: list[str] = []
    @property
    def upper(self) -> str: ...
    @upper.setter
    def upper(self, value): ...
    @functools.cached_property
    def share(self) -> float: ...
    @staticmethod
    def make(a, b=1) -> Plain: ...
    def reset(self) -> None: ...
    class Inner:
        depth: int = 0

@dc.dataclass
class Data:
    a: int
    b: list[int] = dc.field(repr=False)
    shared: t.ClassVar[int] = 0

@dc.dataclass
class More(Data):
    c: str = ""

class Pair(t.NamedTuple):
    left: Plain
    right: int = 0

class Left(Base): ...
class Right(Base):
    def kind(self) -> float: ...
class Diamond(Left, Right, ABC): ...

class Kind(enum.Enum):
    NOUN = 1
Point = namedtuple("Point", "x y")
class Words(list[Plain]): ...
class Stream:
    def __iter__(self) -> t.Iterator[Plain]: ...
class Linked(LinkedChild): ...
class Bag: ...
class Magic:
    def __getattr__(self, name): ...
class Loaded:
    def __init__(self, row): self.__dict__.update(row)
@(lambda each: each)
class Decorated:
    x = 1
class Heir(namedtuple("Heir", "x")):
    y = 1

class Tagger(Classifier):
    def scores(self, x: Record): return {"a": 1.0, "b": 2.0}
class Subtagger(Tagger): ...
class Length(Classifier):
    def realValue(self, x: str): return len(x)
class Itself(Classifier):
    def __call__(self, x: Itself): ...
"""
BASES = "class Base:\n def __init__(self): self.id = 1\n def kind(self) -> str: ...\n"


@pytest.fixture
def folder(project):
    return project({"classes.py": CLASSES, "bases.py": BASES})


@pytest.mark.parametrize(
    ("annotation", "type"),
    [
        ("bool", "boolean"),
        ("float", "double"),
        ("'str'", "String"),
        ("int | None", "Long"),
        ("Optional['Box']", "Box"),
        ("Union[int, str]", "unknown"),
        ("list[Box]", "List<Box>"),
        ("tuple[str, ...]", "List<String>"),
        ("tuple[str, int]", "List"),
        ("Dict[str, list[float]]", "Map<String, List<Double>>"),
        ("abc.Sequence[int]", "List<Long>"),
        ("frozenset[str]", "Set<String>"),
        ("Literal['a', 'b']", "String"),
        ("Annotated[float, 'cm']", "double"),
        ("Alias", "List<String>"),
        ("Endless", "unknown"),
        ("lbj_lang.Record", "Record"),
        ("numpy.ndarray", "unknown"),
        ("Shape", "unknown"),
        ("Any", "unknown"),
        ("'not valid ('", "unknown"),
    ],
)
def test_annotations(project, annotation, type):
    source = (
        "from typing import *\nfrom collections import abc\nimport numpy, lbj_lang\n"
        "Alias = list[str]\nEndless = Optional['Endless']\nclass Shape(Protocol): ...\n"
        f"class Box:\n    value: {annotation}\n"
    )
    assert type_of("t.value", input="Box", folder=project({"box.py": source})) == type


@pytest.mark.parametrize(
    ("input", "expression", "type"),
    [
        ("Plain", "t.size", "long"),
        ("Plain", "t.pair", "unknown"),
        ("Plain", "t.tags.get(0)", "String"),
        ("Plain", "t.upper", "String"),
        ("Plain", "t.share", "double"),
        ("Plain", "Plain.make(1).kind()", "String"),
        ("Plain.Inner", "t.depth", "long"),
        ("Pair", "t.left", "Plain"),
        ("Diamond", "t.kind()", "double"),
        ("Kind", "Kind.NOUN", "Kind"),
        ("Kind", "t.name", "String"),
        ("Linked", "t.parent", "LinkedVector"),
        ("String", "Length(t)", "double"),
    ],
)
def test_members(folder, input, expression, type):
    assert type_of(expression, input=input, folder=folder) == type


@pytest.mark.parametrize("name", ["Plain", "Data", "More", "Pair", "Diamond", "Subtagger"])
def test_members_and_constructors_are_pythons_own(folder, name):
    sys.path.insert(0, str(folder))
    real = getattr(importlib.import_module("classes"), name)
    scope = Workspace().scope(folder / "main.lbj")
    host = scope.members(scope.lookup([name]))
    parameters = inspect.signature(real).parameters.values()
    fewest = sum(each.default is each.empty for each in parameters)
    public = {each for each in dir(real(*[""] * fewest)) if not each.startswith("_")}
    assert host.is_complete
    assert {each for each in host.members if not each.startswith("_")} == public
    assert host.members["__init__"].arity == (fewest, len(parameters))


@pytest.mark.parametrize("name", ["Point", "Words", "Bag", "Magic", "Loaded", "Decorated", "Heir"])
def test_any_member_may_exist_on_a_class_that_is_not_fully_known(folder, name):
    check(f"discrete F({name} t) <- {{ return t.anything; }}", folder)


@pytest.mark.parametrize("name", ["Words", "Stream"])
def test_elements(folder, name):
    check(f"discrete% F({name} s) <- {{ for (var w : s) sense w.«unknown-member|x»; }}", folder)


def test_attributes_that_the_module_adds_from_outside(project):
    folder = project({"m.py": "class Token:\n form: str\ndef link(a, b):\n a.next = b\n"})
    check("discrete F(Token t) <- { return t.next + t.«unknown-member|previous»; }", folder)


def test_circles_in_python_source_end(project):
    folder = project(
        {
            "a.py": "from b import *\nfrom b import X\nclass A(B, X):\n x: X\nclass Own(Own): ...",
            "b.py": "from a import *\nfrom a import X\nclass B(A): ...",
        }
    )
    check("discrete F(A a) <- { return a.x.y + new Own().z; }", folder)


def test_external_functions(folder):
    check(
        """discrete A(Record r) <- Subtagger
           real L(Record r) <- «input-mismatch|Length»
           discrete I(Object x) <- Itself
           discrete P(Object x) <- «not-a-function|Plain»
           inference J head Record h {
             subjectto { A(h) :: "a"; } predict «not-scored|I» on h.xs;
           }""",
        folder,
    )
    program = """inference J head Record h {
                   Record r { return r; } subjectto { Tagger(h) !: "b"; }
                 }
                 discrete Best(Record r) <- J(Tagger)"""
    (folder / "main.lbj").write_text(program)
    assert lbj_lang.load(folder / "main.lbj").Best({}) == "a"


@pytest.mark.parametrize(
    ("name", "member", "file", "line"),
    [
        ("Data", None, "classes.py", "class «Data»:"),
        ("Point", None, "classes.py", '«Point» = namedtuple("Point", "x y")'),
        ("Plain.Inner", None, "classes.py", "class «Inner»:"),
        ("Plain", "pair", "classes.py", "self.é, self.«pair» = é, None"),
        ("Plain", "upper", "classes.py", "def «upper»(self) -> str: ..."),
        ("Plain", "id", "bases.py", "def __init__(self): self.«id» = 1"),
    ],
)
def test_locate(folder, name, member, file, line):
    workspace = Workspace()
    symbol = workspace.scope(folder / "main.lbj").lookup(name.split("."))
    path, source, (start, end) = workspace.locate(symbol, member)
    marked = f"{source.text[:start]}«{source.text[start:end]}»{source.text[end:]}"
    assert (path.name, marked.splitlines()[source.line_at(start) - 1].strip()) == (file, line)
