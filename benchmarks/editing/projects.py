"""Projects of a given size in LBJ and in Python, made of numbered copies of a 25-line unit."""

from typing import NamedTuple

HOST = '''\
class Word:
    """A token."""

    form: str
    gold: str
    sentence: "Sentence"

    def shifted(self, distance: int) -> "Word":
        """Another word of the sentence."""
        return self


class Sentence:
    words: list[Word]
'''
UNIT_LINES = 25


class Language(NamedTuple):
    suffix: str
    first_line: str
    unit: str
    """`#` is its number."""
    typings: dict[str, tuple[str, str]]
    """For each kind of place, the text to type, and the text after which it goes."""
    names: tuple[str, ...]
    """Each starts with a name to point at: a function, a member, a local and a constraint."""


LBJ = Language(
    ".lbj",
    "import java.util.*;\n",
    """\
/** The spelling of a word and of its neighbours. */
discrete% Spelling#(Word w) <- {
  int reach# = 2;
  for (int i = -reach#; i <= reach#; i++) {
    sense i : w.shifted(i).form.toLowerCase();
  }
}
discrete{"in", "out"} Gold#(Word w) <- { return w.gold; }
discrete Tag#(Word w) <- learn Gold#
  using Spelling#
  with new SparseNetworkLearner()
end

constraint Sparse#(Sentence s) {
  atmost 2 of (Word w in s.words) Tag#(w) :: "in";
  forall (Word w in s.words)
    Tag#(w) :: "in" => Tag#(w.shifted(1)) !: "in";
}

inference Joint# head Sentence s {
  Word w { return w.sentence; }
  subjectto { @Sparse#(s); }
}
discrete Best#(Word w) <- Joint#(Tag#)

""",
    {
        "in a body": ("\n  sense Gold#(w.shifted(1)) + w.form.trim();", "int reach# = 2;"),
        "in a new declaration": ("\nconstraint Extra(Sentence s) { @Sparse#(s); }", "(Tag#)\n"),
        "in a name that is in use": ("Label", '"out"} Gold#'),
    },
    ('Tag#(w) :: "in";', "sentence; }\n  subjectto { @Sparse#(", "reach#; i++", "Sparse#(Sen"),
)
PYTHON = Language(
    ".py",
    "from host import Sentence, Word\n",
    '''\
def spelling#(w: Word):
    """The spelling of a word and of its neighbours."""
    reach# = 2
    for i in range(-reach#, reach# + 1):
        yield i, w.shifted(i).form.lower()

def gold#(w: Word):
    return w.gold

def tag#(w: Word):
    features = dict(spelling#(w))
    return gold#(w) if features else "out"

def sparse#(s: Sentence):
    if sum(tag#(w) == "in" for w in s.words) > 2:
        return False
    return all(tag#(w) != "in" or tag#(w.shifted(1)) != "in" for w in s.words)

def joint#(w: Word):
    s = w.sentence
    return sparse#(s)

def best#(w: Word):
    return joint#(w) and tag#(w)

''',
    {
        "in a body": ("\n    yield gold#(w.shifted(1)) + w.form.strip()", "reach# = 2"),
        "in a new declaration": ("\ndef extra(s: Sentence): return sparse#(s)", "and tag#(w)\n"),
        "in a name that is in use": ("label", "def gold#"),
    },
    ('tag#(w) == "in"', "sentence\n    return sparse#(", "reach# + 1", "sparse#(s: Sen"),
)


def numbered(text, number):
    return text.replace("#", str(number))


def write_project(folder, language, lines, files):
    """Gives the file to edit, and the numbers of its units. All the files share one folder."""
    folder.mkdir()
    (folder / "pyproject.toml").touch()
    (folder / "host.py").write_text(HOST, encoding="utf-8")
    size = lines // UNIT_LINES
    for file in range(files):
        numbers = range(file * size, (file + 1) * size)
        path = folder / f"part{file}{language.suffix}"
        units = (numbered(language.unit, each) for each in numbers)
        path.write_text(language.first_line + "".join(units), encoding="utf-8")
    return path, numbers
