"""Valid programs, and the trees that they give."""

from pathlib import Path

import pytest

from lbj_lang.syntax import nodes
from lbj_lang.syntax.tokens import LBJ_KEYWORDS
from tests.syntax.trees import expression, show, statements, valid


def table(text: str) -> list[list[str]]:
    return [[cell.strip() for cell in row.split("  ~  ")] for row in text.strip().splitlines()]


JAVA = r"""
a + b * c - d  ~  [[a + [b * c]] - d]
a || b && c | d ^ e & f == g  ~  [a || [b && [c | [d ^ [e & [f == g]]]]]]
a < b << c + d  ~  [a < [b << [c + d]]]
a >> 1 >>> 2 >= b  ~  [[[a >> 1] >>> 2] >= b]
a = b >>>= c >>= 2  ~  [a = [b >>>= [c >>= 2]]]
a ? b : c ? d : e  ~  Conditional(a, b, Conditional(c, d, e))
x = a || b ? y = 1 : 2  ~  [x = Conditional([a || b], [y = 1], 2)]
a<-1  ~  [a < Unary(-, 1)]
a<-b*c  ~  [a < [Unary(-, b) * c]]
a<--b  ~  [a < Step(--, b, True)]
a-->b  ~  [Step(--, a, False) > b]
a + b instanceof p.T == c  ~  [InstanceOf([a + b], p.T) == c]
a instanceof List<?> ? 1 : 2  ~  Conditional(InstanceOf(a, List<?>), 1, 2)
f(a < b, c > d)  ~  Call(f, {[a < b], [c > d]})
(a < b) == (c > d)  ~  [Parenthesized([a < b]) == Parenthesized([c > d])]
(a < b >> c)  ~  Parenthesized([a < [b >> c]])
(a) - b  ~  [Parenthesized(a) - b]
(int) -b  ~  Cast(int, Unary(-, b))
(p.T) (U) !x.y  ~  Cast(p.T, Cast(U, Unary(!, Field(x, y))))
(String[]) x  ~  Cast(String[], x)
(Map<K, List<? extends V>>) x  ~  Cast(Map<K,List<V>>, x)
((T) x).f().g[1]++  ~  Step(++, Index(Field(Call(Parenthesized(Cast(T, x)), f, {}), g), 1), False)
a.b.c(1)  ~  Call(Field(a, b), c, {1})
List.<String>of()  ~  Call(List, of, {})
new Base().seen(t)  ~  Call(New(Base, {}), seen, {t})
new HashMap<>(4)  ~  New(HashMap<>, {4})
new int[n][2][]  ~  NewArray(int[][][], {n, 2})
new int[]{1}[0]  ~  Index(NewArray(int[], {}, ArrayInitializer({1})), 0)
new T[][]{{a},}  ~  NewArray(T[][], {}, ArrayInitializer({ArrayInitializer({a})}))
größe + 名前 + हिन्दी + $x  ~  [[[größe + 名前] + हिन्दी] + $x]
f({{1, 5}})  ~  Call(f, {ParameterSet({1, 5})})
r = {{.1 -> .5 : .1}}  ~  [r = ParameterRange(0.1, 0.5, 0.1)]
"""

FORMULAS = r"""
a <=> b => c \/ d /\ e :: f  ~  [a <=> [b => [c \/ [d /\ [e :: f]]]]]
a /\ b /\ c \/ d \/ e  ~  [[a /\ b /\ c] \/ d \/ e]
a <=> b <=> c  ~  [a <=> b <=> c]
(a => b) => c  ~  [Parenthesized([a => b]) => c]
k(t)!:"a"=>m(t)::"b"  ~  [[Call(k, {t}) !: 'a'] => [Call(m, {t}) :: 'b']]
p\/(q)  ~  [p \/ Parenthesized(q)]
p\//* c */q  ~  [p \/ q]
f :: c ? "a" : "b" + d  ~  [f :: Conditional(c, 'a', ['b' + d])]
i < j => f :: null  ~  [[i < j] => [f :: None]]
!F(x) :: v /\ b  ~  [Negation([Call(F, {x}) :: v]) /\ b]
!!f !: v  ~  Negation(Negation([f !: v]))
(!b) :: true  ~  [Parenthesized(Unary(!, b)) :: True]
!(f :: v)  ~  Negation(Parenthesized([f :: v]))
!b /\ !@p.C(x)  ~  [Unary(!, b) /\ Negation(Invocation(p.C, {x}))]
forall (T t in ts) a \/ b  ~  Quantifier(forall, T t, ts, [a \/ b])
a => exists (T t in ts) b => c  ~  [a => Quantifier(exists, T t, ts, [b => c])]
!exists (T[] t in ts) (a)  ~  Negation(Quantifier(exists, T[] t, ts, Parenthesized(a)))
atleast n - 1 of (List<T> t in ts) a  ~  Quantifier(atleast, [n - 1], List<T> t, ts, a)
atmost (n) of (var t in ts) a  ~  Quantifier(atmost, Parenthesized(n), var t, ts, a)
atmost -1 of (T t in ts) a  ~  Quantifier(atmost, Unary(-, 1), T t, ts, a)
atmost 5 of (T t in ts) weight t.w : a  ~  Quantifier(atmost, 5, T t, ts, Field(t, w), a)
atmost 5 of (T t in ts) weight(t) :: a  ~  Quantifier(atmost, 5, T t, ts, [Call(weight, {t}) :: a])
atmost of of (in in in in) weight weight : of  ~  Quantifier(atmost, of, in in, in, weight, of)
"""

STATEMENTS = r"""
;  ~  Block({})
{{ ; }}  ~  Block({Block({Block({})})})
final int a = 1, b[];  ~  LocalDeclaration(True, int, {Declarator(a, 0, 1), Declarator(b, 1)})
List<List<T>> Xs;  ~  LocalDeclaration(False, List<List<T>>, {Declarator(Xs, 0)})
T[] a = {};  ~  LocalDeclaration(False, T[], {Declarator(a, 0, ArrayInitializer({}))})
double r = {{1, 2}};  ~  LocalDeclaration(False, double, {Declarator(r, 0, ParameterSet({1, 2}))})
T r = {{1 -> 3 : 1}};  ~  LocalDeclaration(False, T, {Declarator(r, 0, ParameterRange(1, 3, 1))})
a[i] = 1;  ~  ExpressionStatement([Index(a, i) = 1])
a < b;  ~  ConstraintStatement([a < b])
soft (w) : a;  ~  ConstraintStatement(Parenthesized(w), a)
soft(w);  ~  ExpressionStatement(Call(soft, {w}))
sense n++ : t;  ~  Sense(Step(++, n, False), t)
sense b ? "y:" : "n";  ~  Sense(Conditional(b, 'y:', 'n'))
sense (x);  ~  Sense(Parenthesized(x))
sense -x;  ~  Sense(Unary(-, x))
senseall xs;  ~  SenseAll(xs)
if (a) if (b) ; else return;  ~  If(a, If(b, Block({}), Return()))
return("x");  ~  Return(Parenthesized('x'))
a: while (b) continue a;  ~  Labelled(a, While(b, Continue(a)))
do break; while (b);  ~  DoWhile(Break(), b)
for (;;) ;  ~  For({}, {}, Block({}))
for (; i < n; f(), i = 1) ;  ~  For({}, [i < n], {ExpressionStatement(Call(f, {})), ExpressionStatement([i = 1])}, Block({}))
for (final var x : xs) ;  ~  ForEach(var x, xs, Block({}))
switch (a) { case 1, 2: default: ; }  ~  Switch(a, {SwitchCase({1, 2}, {}), SwitchCase({}, {Block({})})})
try {} catch (A | B e) {}  ~  Try(Block({}), {Catch({A, B}, e, Block({}))})
try {} finally { throw e; }  ~  Try(Block({}), {}, Block({Throw(e)}))
assert a : "m";  ~  Assert(a, 'm')
synchronized (a) {}  ~  Synchronized(a, Block({}))
"""  # noqa: E501

DEFINITIONS = r"""
a, b&&c && p.d  ~  Composite({a, Conjunction(Conjunction(b, c), p.d)})
(a, b) && c  ~  Conjunction(FunctionGroup(Composite({a, b})), c)
(discrete{"a"}) f  ~  FunctionCast(ResultType(discrete, {'a'}, single), f)
(real[]) {}  ~  FunctionCast(ResultType(real, array), Coded(Block({})))
scores {}  ~  Scored(Block({}))
Joint(Tag)  ~  Constrained(Joint, Tag)
learn end  ~  Learn({})
learn using x end  ~  Learn({Using(x)})
learn y using {}, x end  ~  Learn(y, {Using(Composite({Coded(Block({})), x}))})
learn with new L() from new R("d") end  ~  Learn({With(New(L, {})), From(New(R, {'d'}))})
learn from new R() 7 rounds end  ~  Learn({From(New(R, {}), 7)})
learn from new R() {{2, 4}} rounds end  ~  Learn({From(New(R, {}), ParameterSet({2, 4}))})
learn from (r) 7 rounds end  ~  Learn({From(Parenthesized(r), 7)})
learn from r -1 rounds end  ~  Learn({From(r, Unary(-, 1))})
learn with N {} with N end  ~  Learn({WithBlock(N, Block({})), With(New(N, {}))})
learn cval 5 "kth" alpha .1 end  ~  Learn({Setting(cval, {5, 'kth'}), Setting(alpha, {0.1})})
learn cval 5 preExtract true end  ~  Learn({Setting(cval, {5}), Setting(preExtract, {True})})
learn prune "global" "count" -2 end  ~  Learn({Setting(prune, {'global', 'count', Unary(-, 2)})})
learn evaluate f(a<-1) end  ~  Learn({Setting(evaluate, {Call(f, {[a < Unary(-, 1)]})})})
learn encoding "s" testFrom r end  ~  Learn({Setting(encoding, {'s'}), Setting(testFrom, {r})})
learn testingMetric m progressOutput 9 end  ~  Learn({Setting(testingMetric, {m}), Setting(progressOutput, {9})})
"""  # noqa: E501

INFERENCE_CLAUSES = r"""
T t { return t; } subjectto { }  ~  {HeadFinder(T t, Block({Return(t)})), SubjectTo(Block({}))}
normalizedby Softmax;  ~  {NormalizedBy(New(Softmax, {}))}
normalizedby Softmax T t {}  ~  {NormalizedBy(New(Softmax, {})), HeadFinder(T t, Block({}))}
with new GLPK() F normalizedby new S();  ~  {With(New(GLPK, {})), NormalizedBy(F, New(S, {}))}
predict F on t.xs against G;  ~  {Predict(F, Field(t, xs), G)}
predict F on a predict G on b  ~  {Predict(F, a), Predict(G, b)}
predict F on (a) T t {}  ~  {Predict(F, Parenthesized(a)), HeadFinder(T t, Block({}))}
testFrom r List<T> t {}  ~  {Setting(testFrom, {r}), HeadFinder(List<T> t, Block({}))}
"""


@pytest.mark.parametrize(("code", "tree"), table(JAVA) + table(FORMULAS))
def test_expression(code, tree):
    assert show(expression(code)) == tree


@pytest.mark.parametrize(("code", "tree"), table(STATEMENTS))
def test_statement(code, tree):
    assert [show(each) for each in statements(code)] == [tree]


@pytest.mark.parametrize(("code", "tree"), table(DEFINITIONS))
def test_function_definition(code, tree):
    (declaration,) = valid(f"discrete F(T t) <- {code}")
    assert show(declaration.definition) == tree


@pytest.mark.parametrize(("code", "tree"), table(INFERENCE_CLAUSES))
def test_inference_clauses(code, tree):
    (declaration,) = valid(f"inference I head T t {{ {code} }}")
    assert show(declaration.clauses) == tree


def test_headers():
    text = """package a.b; import c.*; import d.in.E;
        discrete{false, -1}% f (T t) cachedinmap cached <-{ }
        real[] g(T[] t) cachedin t.x<-//note
        h mixed%i(final List<T> t) <- j"""
    assert [show(item) for item in valid(text)] == [
        "Package(a.b)",
        "Import(c, True)",
        "Import(d.in.E, False)",
        "FunctionDeclaration(f, T t, ResultType(discrete, {False, Unary(-, 1)}, generator),"
        " {Cache(cachedinmap), Cache(cached)}, Coded(Block({})))",
        "FunctionDeclaration(g, T[] t, ResultType(real, array), {Cache(cachedin, Field(t, x))}, h)",
        "FunctionDeclaration(i, List<T> t, ResultType(mixed, generator), {}, j)",
    ]


def test_double_braces_stay_an_array_where_the_variable_is_one():
    (declaration,) = statements("int[][] a = {{1, 2}};")
    assert isinstance(declaration.declarators[0].value, nodes.ArrayInitializer)


@pytest.mark.parametrize("word", sorted(LBJ_KEYWORDS))
def test_a_keyword_is_also_a_name(word):
    template = """
        discrete ~(T ~) cachedin ~.~ <- { int ~ = 1; ~ = (T) ~ + ~.~(~); ~++; ~[0] = ~(1); }
        discrete G(T t) <- learn A using B, ~ && ~ from new R(~) end
        constraint C(T ~) { forall (T ~ in ~.~) F(~) :: ~ /\\ @~(~); }
        inference ~ head T ~ { T ~ { return ~; } predict F on ~.~ against ~; }"""
    expected = show(valid(template.replace("~", "plain"))).replace("plain", word)
    assert show(valid(template.replace("~", word))) == expected


@pytest.mark.parametrize(("before", "line_end"), [("", "\n"), ("\ufeff", "\r\n"), ("\t", "\r")])
def test_white_space_changes_no_tree(before, line_end):
    text = Path(__file__).with_name("sample.lbj").read_text(encoding="utf-8")
    changed = before + text.replace("\n", line_end).replace("  ", "\t")
    assert show(valid(changed)) == show(valid(text))


@pytest.mark.parametrize("text", ["", " \n", "\ufeff", "// only", "/**/", "/** a /* b */ c */"])
def test_a_file_may_declare_nothing(text):
    assert valid(text) == []
