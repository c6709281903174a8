"""Each case has exactly one error, whose range lies between « and »."""

import pytest

from lbj_lang.syntax.parser import parse
from tests.syntax.trees import assert_well_formed, in_body

IN_BODIES = {
    "syntax-error": [
        ("int x = «1»\n int y = 2;", "expected `;` after `1`"),
        ("int x = 1«)»;", "unexpected `)`"),
        ("int x = «;»", "expected an expression, but found `;`"),
        ('x = "😋" + «;»', "expected an expression, but found `;`"),
        ("int «class» = 1;", "expected a name, but found `class`"),
        ("f(a «b»);", "expected `,`, but found `b`"),
        ("f(a«;»", "expected `)`, but found `;`"),
        ("x = (a + b«)» c;", "expected an operator or `;` after `)`"),
        ("if «x» > 1) return 1;", "expected `(`, but found `x`"),
        ("«else» return 1;", "unexpected `else`"),
        ("x = new «;»", "expected a type, but found `;`"),
        ("List<String «x» = y;", "expected `>`, but found `x`"),
        ("try { f(); «}»\n g();", "expected `catch` or `finally` after `}`"),
        ("«sense» ;", "expected an expression after `sense`"),
        ("t«.»\n forall (T x in xs) a;", "expected a name after `.`"),
        ("forall (T x «:» xs) a;", "expected `in`, but found `:`"),
        ("forall (x «in» xs) a;", "expected a name, but found `in`"),
        ("«foral» (T x in xs) a;", "expected `forall`, but found `foral`"),
        ("atmost 1 «(»T x in xs) a;", "expected `of`, but found `(`"),
        ('F(x) «:» "a";', "expected an operator, but found `:`"),
        ("x = 1 «2» 3 4 5 6 7; y = 2;", "unexpected `2`"),
    ],
    "chained-implication": [("a => b «=>» c;", "`a => b => c` can be read in two ways")],
    "chained-comparison": [
        ("a :: b «!:» c;", "`!:` cannot follow another comparison"),
        ("!a :: b «::» c;", "`::` cannot follow another comparison"),
    ],
    "foreign-operator": [
        ("a «and» b;", "`and` is not an operator"),
        ("a :: b «||» c :: d;", "`||` joins Java values, not formulas"),
    ],
    "unexpected-character": [
        ("a «∧» b;", "unexpected character `∧` (logical and)"),
        ("F(x) :: «“»a”;", "unexpected character `“` (left double quotation mark)"),
        ("x = a«😋»;", "unexpected character `😋` (face savouring delicious food)"),
        ("x = 1; «\x1b»", "unexpected character `\\x1b`"),
    ],
    "unclosed-string": [
        ('x = «"a);»\n y = 2;', 'the closing `"` is missing on this line'),
        ('f(«"a\\");»\r\n y = 2;', 'the closing `"` is missing on this line'),
    ],
    "bad-escape": [
        (r'x = "a«\d»+";', "`\\d` is not an escape"),
        (r'x = "«\u»12";', "`\\u` needs four hexadecimal digits"),
    ],
    "bad-literal": [
        ("x = «'ab'»;", "single quotes hold exactly one character"),
        ("x = «''»;", "single quotes hold exactly one character"),
        *((f"x = «{n}»;", "this is not a valid number") for n in ("09", "1_", "12ab", "0x", "1e")),
    ],
    "number-out-of-range": [
        ("x = «2147483648»;", "this number is too large for `int`"),
        ("x = 1 - «2147483648»;", "this number is too large for `int`"),
        ("x = -(«2147483648»);", "this number is too large for `int`"),
        ("x = -«2147483649»;", "this number is too large for `int`"),
        ("x = «0x100000000»;", "this number is too large for `int`"),
        ("x = «9223372036854775808L»;", "this number is too large for `long`"),
        (f"x = «{'9' * 5000}»;", "this number is too large for `int`"),
        ("x = «1e39f»;", "this number is too large for `float`"),
        ("x = «1e-400»;", "this number is too small for `double`"),
    ],
    "unsupported-syntax": [
        ("xs.forEach(«x -> f(x)»);", "lambdas are not supported"),
        ("xs.sort(«(a, b) -> { return a - b; }»);", "lambdas are not supported"),
        ("forall (T x in t) «soft x.w :» @D(x);", "`soft` inside a formula is not supported"),
        ("r = «() -> 1»;", "lambdas are not supported"),
        ("r = «(String a) -> 1»;", "lambdas are not supported"),
        ("r = «new R<T>() {» public void run() {} };", "anonymous classes are not supported"),
        ("f(«String::valueOf»);", "method references are not supported"),
        ("F f = «System.out::println»;", "method references are not supported"),
        ("f(«Foo::new»);", "method references are not supported"),
        ("x = «switch» (a) { default -> 3; };", "switch expressions are not supported"),
        ("switch (a) { case 1 «->» f(); default -> g(); }", "`case ... ->` is not supported"),
        ("«try (R r = f())» {} catch (E e) {}", "try-with-resources is not supported"),
        ("x = «a.B.class»;", "`.class` is not supported"),
        ("x = «int[].class»;", "`.class` is not supported"),
        ("return «this».x;", "`this` is not supported"),
        ("«super».f();", "`super` is not supported"),
        ("if (a instanceof B «b») f();", "`instanceof` patterns are not supported"),
        ("«class A» { int x; }", "class declarations are not supported"),
        ("«record P»(int a) {}", "class declarations are not supported"),
        ("«int f»(int a) { return a; }", "method declarations are not supported"),
        ("«static» int x = 1;", "the modifier `static` is not supported"),
        ('x = «"""\n a "b"\n """»;', "text blocks are not supported"),
    ],
}

IN_FILES = {
    "syntax-error": [
        ("«discrete»", "expected a name after `discrete`"),
        ("discrete F(T t) «<-»\n", "expected a function after `<-`"),
        ("discrete F(T t) «=» G", "expected `<-`, but found `=`"),
        ("discrete F(«)» <- G", "expected a type, but found `)`"),
        ("discrete F(T a«,» T b) <- G", "unexpected `,`"),
        ("discrete F(T t) <- {}«;»", "unexpected `;`"),
        ("discrete{«a»} F(T t) <- G", "expected a literal, but found `a`"),
        ("«descrete» F(T t) <- G", "expected `discrete`, but found `descrete`"),
        ("real F(T t) <- { return 1«;»\nreal G(T t) <- F", "expected `}` after `;`"),
        ("real F(T t) <- learn G using «A»", "expected `end` after `A`"),
        ("real F(T t) <- learn G «usng» A end", "expected `using`, but found `usng`"),
        ("real F(T t) <- learn G «using»\n from new R() end", "expected a function after `using`"),
        ("real F(T t) <- learn G from new R() 5 «end»", "expected `rounds`, but found `end`"),
        ("inference I head T t { predict F «xs»; }", "expected `on`, but found `xs`"),
        ("inference I head T t { «subjectTo» {} }", "expected `subjectto`, but found `subjectTo`"),
        ("import a.«b»\nreal F(T t) <- G", "expected `;` after `b`"),
    ],
    "unsupported-syntax": [
        ("«import static a.B.c;» import d.E;", "static imports are not supported"),
        ("«public class A» { }", "class declarations are not supported"),
        ("«static void f»() { }", "method declarations are not supported"),
        ("«public» real F(T t) <- G", "the modifier `public` is not supported"),
    ],
    "misplaced-import": [
        ("real F(T t) <- G «import a.B;»", "imports must come before the declarations"),
        ("import a.B; «package c;»", "`package` must come first in the file"),
    ],
    "unclosed-comment": [("«/*» a /* b */\nreal F(T t) <- G", "this comment has no closing `*/`")],
    "merge-marker": [
        (f"real F(T t) <- {{\n«{marker}»\r\n}}", "this line marks a merge conflict")
        for marker in ("<<<<<<< HEAD", "||||||| base", "=======", ">>>>>>> topic")
    ],
}


def cases(table, surround):
    return [
        pytest.param(surround(text), code, message, id=text[:40])
        for code, rows in table.items()
        for text, message in rows
    ]


@pytest.mark.parametrize(
    ("marked", "code", "message"), cases(IN_BODIES, in_body) + cases(IN_FILES, str)
)
def test_error(marked, code, message):
    text = marked.replace("«", "").replace("»", "")
    span = (marked.index("«"), marked.index("»") - 1)
    parsed = parse(text)
    assert [(e.code.name, e.span, e.message) for e in parsed.errors] == [(code, span, message)]
    assert_well_formed(text, parsed)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        (in_body("a ∧ b;"), "did you mean `/\\`?"),
        (in_body('F(x) : "a";'), "did you mean `::`?"),
        (in_body("x = 3000000000;"), "end it with `L` to make it a `long`"),
        (in_body("int class;"), "`class` is a reserved word of Java"),
        ("discrete{yes} F(T t) <- G", 'did you mean "yes"?'),
        ("real F(T a, T b) <- G", "a declaration takes exactly one argument"),
        ("real F(T t) <- {};", "a declaration needs no `;` after it"),
        (
            "real F(T t) <- learn with new P() { r = 1; } end",
            "to set a learner's parameters, write `with Name { ... }`, without `new` and `()`",
        ),
    ],
)
def test_hint(text, hint):
    assert [error.hint for error in parse(text).errors] == [hint]
