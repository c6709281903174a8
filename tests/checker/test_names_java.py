"""Programs whose classes are Java are checked and navigated, without false errors."""

import pytest

from lbj_lang.analysis.workspace import Workspace
from tests.checker.body_marks import check

JAVA = "src/main/java/org/demo"
WORD = """package org.demo.data;
/** A Word has a spelling. */
public class Word {
  public Word(String text) { spelling = text; }
  public String spelling;
  public List<String> suffixes(int size) { return null; }
}"""
TAGGER = """
package org.demo.pos;
import org.demo.data.*;

discrete TagOf(Word w) <- { return w.tag; }
discrete before(Word w) <- {
  if (Tagger.isTraining) return ((Word) w.previous).tag;
  return Tagger(w.previous);
}
discrete Tagger(Word w) cachedin w.tag <-
learn TagOf
  using { return w.spelling; }, before, shape, before && shape
  from new BracketReader("corpus.train")
  with new SparseNetworkLearner(new SparsePerceptron(.1, 0, 2))
end
"""
LEGACY = r"""
package org.demo.pos;
import java.util.*;
import edu.illinois.cs.cogcomp.lbjava.learn.*;
import «unresolved-import|edu.illinois.cs.cogcomp.core.Span»;
import org.demo.data.Word;

discrete{false, true}% marks (Word w) <-{
  int n = 0;
  List Xs = w.suffixes(3);
  for (; n < Xs.size(); ) sense n++ : Character.isDigit(((String) Xs.get(n)).charAt(0));
  FeatureVector all = new shape().classify(w);
}
real[] sizes(Word w) <- { sense (double) w.a / w.b; sense .4f; sense new Span(w).length; }
mixed% all(Word w) <- marks, sizes, shape&&marks real first(Word w) <- { return(sizes(w)[0]); }
discrete label(Word w) <- { return w.kinds.size(); }
discrete kind(Word w) <-
  learn label using all with NeuralNet {
    NeuralNet.Parameters q = new NeuralNet.Parameters(); hidden = {{2, 4}}; base = new Layer(q);
  }
  from new BracketReader(Config.TRAIN) 7 rounds cval 5 "random" testingMetric new Accuracy()
  evaluate valueOf(w, Config.kinds(w)) progressOutput 100
end
discrete other(Word w) <- learn label using all with new MultiLayerPerceptron(3) end
constraint agree(Word.Pair p) {
  kind(p.a)!:"x"=>other(p.b)::"y" /\ shape(p.a)::"z";
  forall (Word w in p.words) kind(w) :: true \/ other(w) :: true;
}
inference Both head Word.Pair p {
  Word p { return p.pair; } subjectto { @agree(p); } with new ILPInference(new OJalgoHook())
}
discrete best(Word w) <- Both(kind)
"""


@pytest.fixture
def folder(project):
    root = project(
        {
            "pom.xml": "",
            f"{JAVA}/data/Word.java": WORD,
            f"{JAVA}/data/BracketReader.java": "",
            f"{JAVA}/pos/BracketReader.java": "",
            f"{JAVA}/pos/Config.java": "",
            "src/main/lbj/features/shape.lbj": "package org.demo.pos; import org.demo.data.Word;"
            "discrete shape(Word w) <- { return w.spelling.toLowerCase(); }",
            "target/classes/shape.lbj": "package org.demo.pos; real shape(Word w) <- { return 1; }",
        }
    )
    return root / "src/main/lbj"


@pytest.mark.parametrize("program", [TAGGER, LEGACY], ids=["tagger", "legacy"])
def test_no_false_errors(folder, program):
    check(program, folder)


def test_misspellings_are_still_errors(folder):
    _, hinted, _ = check(
        """package org.demo.pos; import org.demo.data.*;
           discrete F(«unknown-type|Wrod» w) <- learn «unknown-name|shpae» using shape
             from new «unknown-type|Missing»() with new FromSomeJar() end""",
        folder,
    )
    assert hinted.hint == "did you mean `shape`?"


def test_a_python_class_replaces_the_java_one(folder, project):
    project({"org/demo/data/Word.py": "class Word:\n    spelling: str"})
    program = "import org.demo.data.Word; discrete F(Word w) <- { return w.«unknown-member|x»; }"
    check(program, folder)


@pytest.mark.parametrize(
    ("member", "line"), [(None, 3), ("spelling", 5), ("suffixes", 6), ("x", 3)]
)
def test_java_source_is_located(folder, member, line):
    workspace = Workspace()
    word = workspace.scope(folder / "features/shape.lbj").lookup(["Word"])
    path, source, span = workspace.locate(word, member)
    assert (path.name, source.line_at(span.start)) == ("Word.java", line)
    assert source.text[slice(*span)] == ("Word" if line == 3 else member)
