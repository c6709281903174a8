"""What formatted programs look like."""

import re
from pathlib import Path

import pytest

from lbj_lang.syntax.formatting.formatter import format_text
from lbj_lang.syntax.parser import parse

ROOT = Path(__file__).parents[2]

LAYOUT = r"""discrete{"a", -1}% Words(Record r) cachedin r.words <- {
  // A comment goes with what follows it.
  if (r.first
      && r.second) {
    sense 1;
    // At the end, it stays inside.
  } else if (r.third)
    sense 2;
  else
  {
    sense 3;
  }

  outer:
  for (int i = 0; i < 3; i++)
    do
      i++;
    while (i < 2);
  switch (r.kind) {
    case 1:
    case 2: {
      break;
    }
    default:
      sense 4;
  }
  try {
    r.log(1,
          2);
  }
  catch (A | B e) {
    r.log(List.of(
      1,
      2
    ));
  }
  finally {}
  int[][] table = {
    {1, 2},
    {3, 4}
  };
  String text = r.text
    .trim()
    .toLowerCase();
  sense r.first
    ? "yes"
    : "no";
}

/**
 * Stars line up.
 */
discrete Tag(Record r) <-
learn Gold
  using Words, Shape,
        Words && Shape
  with SparsePerceptron {
    thickness = {{1 -> 3 : 1}};
  }
  // before the end
end

mixed% All(Record r) <-
  Words,
  Shape

constraint Rule(Record s) {
  forall (Record t in s.tokens)
    atmost 1 of (Record u in t.near)
      Tag(u) :: "a"
      \/ Tag(u) :: "b";
  Tag(s) :: "a"
    => (Tag(s.left) :: "b" /\
        Tag(s.right) :: "c");
}
"""

SPACING = r"""
int a=-b*+c,d[]={1,2,};  ~  int a = -b * +c, d[] = {1, 2,};
a = b<-1 ? - -c : + ++ d -- ;  ~  a = b < -1 ? - -c : + ++d--;
a>>>=b>>2>c?1:2;  ~  a >>>= b >> 2 > c ? 1 : 2;
Map < K,List < ? extends V > > m=new HashMap < > ( );  ~  Map<K, List<? extends V>> m = new HashMap<>();
a = ( int )List . < T > of ( ) [ 0 ] . size;  ~  a = (int) List.<T>of()[0].size;
a = new int [ ]{ 1 };  ~  a = new int[] {1};
for(;;){ }  ~  for (;;) {}
for(T t:ts)while(a);  ~  for (T t : ts) while (a) ;
x :switch(a){case 1 :default :return(a);}  ~  x: switch (a) { case 1: default: return (a); }
sense n++:t;  ~  sense n++ : t;
soft (w):a;  ~  soft (w) : a;
soft (w);  ~  soft(w);
k(t)!:"a"=>! m(t)::"b"\/@ p . C (t);  ~  k(t) !: "a" => !m(t) :: "b" \/ @p.C(t);
atmost-1 of(T t in ts)weight(t.w):(a);  ~  atmost -1 of (T t in ts) weight (t.w) : (a);
f( /* a */1/* b */ ,2);  ~  f(/* a */ 1 /* b */, 2);
double r={{ 1,2 }};  ~  double r = {{1, 2}};
double r={ {1,2} };  ~  double r = { {1, 2}};
"""  # noqa: E501


def assert_formats(before, after):
    assert parse(before).errors == []
    assert format_text(before) == after
    assert format_text(after) == after


@pytest.mark.parametrize("margin", ["", "\t", "       "])
def test_indentation(margin):
    assert_formats(re.sub(r"(?m)^ *", margin, LAYOUT), LAYOUT)


@pytest.mark.parametrize("row", SPACING.strip().splitlines())
def test_spacing(row):
    before, after = row.split("  ~  ")
    assert_formats(f"constraint C (T t){{{before}}}", f"constraint C(T t) {{ {after} }}\n")


def test_headers():
    assert_formats(
        "import a . * ;discrete { false,true } % f (T t)<-a,( real [ ] )b&&J (c)",
        "import a.*; discrete{false, true}% f(T t) <- a, (real[]) b && J(c)\n",
    )


def test_blank_lines():
    assert_formats(
        "\n\nreal a(T t) <- b\nreal b(T t) <- c // b\n// c\nreal c(T t) <- {\n\n"
        "  f();  \n\n\n\n  return 1;\n\n}\nreal d(T t) <- c\n\n\n",
        "real a(T t) <- b\nreal b(T t) <- c // b\n\n// c\nreal c(T t) <- {\n"
        "  f();\n\n  return 1;\n}\n\nreal d(T t) <- c\n",
    )


def test_columns_stay_only_where_the_author_lined_them_up():
    assert_formats(
        "real a(T t)       <- b    // one\n"
        "real long_(T t)   <- bcd  // two\n"
        "real cd(T t)   <- b      // three\n",
        "real a(T t)     <- b   // one\n"
        "real long_(T t) <- bcd // two\n"
        "real cd(T t) <- b // three\n",
    )


def test_a_block_comment_moves_as_a_whole():
    assert_formats(
        "constraint C(T t) {\n\t/* a\n\t     b\n\n\t*/\n}",
        "constraint C(T t) {\n  /* a\n       b\n\n  */\n}\n",
    )


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_line_ends_and_a_byte_order_mark_stay(line_end):
    after = "\ufeff" + LAYOUT.replace("\n", line_end)
    assert_formats(after.replace("  ", "").rstrip(), after)


@pytest.mark.parametrize(("before", "after"), [("", ""), (" \n\n", ""), ("  // a ", "// a\n")])
def test_files_without_declarations(before, after):
    assert_formats(before, after)


def test_long_flat_input():
    terms, branches = "\n+1" * 3000, "if(a)f();\nelse " * 1500
    formatted = format_text(f"real F(T t) <- {{\n{branches}return 0{terms};\n}}")
    assert formatted.count("\n    + 1") == 3000
    assert formatted.count("\n  else ") == 1500


def test_the_examples_are_formatted():
    assert unformatted(ROOT / "examples") == []


def test_the_workloads_are_formatted(shared):
    assert unformatted(shared) == []


def unformatted(folder):
    texts = {each.name: each.read_text(encoding="utf-8") for each in folder.rglob("*.lbj")}
    assert texts
    return [name for name, text in texts.items() if format_text(text) != text]
