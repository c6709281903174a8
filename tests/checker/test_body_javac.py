"""Random statements, which the checker must accept exactly when `javac` does."""

import re
import shutil
import subprocess
from random import Random

import pytest

from tests.checker.body_marks import checked

pytestmark = pytest.mark.skipif(not shutil.which("javac"), reason="javac is not installed")

VARIABLES = {
    "z": "boolean z = true",
    "b": "byte b = 1",
    "h": "short h = 1",
    "c": "char c = 'a'",
    "i": "int i = 1",
    "l": "long l = 1",
    "f": "float f = 1",
    "d": "double d = 1",
    "I": "Integer I = 1",
    "D": "Double D = 1.0",
    "C": "Character C = 'a'",
    "s": 'String s = "a"',
    "a": "int[] a = {1}",
}
TYPES = [each.split()[0] for each in VARIABLES.values()]
ATOMS = [*VARIABLES, "1", "300", "2L", "1.5", "'x'", "a[i]", "s.length()"]
OPERATORS = ["+", "-", "*", "/", "%", "<<", ">>>", "&", "^", "<", "&&", "!="]
CALLS = ["Math.abs({})", "Math.max({}, {})", "Math.round({})", "s.charAt({})", "s.indexOf({})"]


def expression(random, depth):
    if not depth:
        return random.choice(ATOMS)
    first, second = (expression(random, random.randrange(depth)) for _ in range(2))
    return random.choice(
        [
            f"({first} {random.choice(OPERATORS)} {second})",
            f"({first} {random.choice(OPERATORS)} {second})",
            f"({random.choice('-~!')}{first})",
            f"(z ? {first} : {second})",
            f"(({random.choice(TYPES[:8])}) {random.choice('zbhcilfdsa')})",
            random.choice(CALLS).format(first, second),
        ]
    )


def typed_statement(random):
    operator = random.choice(["=", "=", "=", "+=", "*="])
    target, value = random.choice(list(VARIABLES)), expression(random, 2)
    if target in "bhcC" and not set(re.findall(r"\b\w\b", value)) & set(VARIABLES) - {"z"}:
        value = random.choice(ATOMS)  # the checker does not compute constant expressions
    statement = f"{target} {operator} {value};"
    used = set(re.findall(r"\b\w\b", statement))
    return "".join(f"{text}; " for name, text in VARIABLES.items() if name in used) + statement


def flowing(random, depth, jumps=()):
    if not depth:
        return random.choice(["x = 1;", "x = 1;", "x++;", "{}", "return 1;", *jumps])
    test = random.choice(["t == null", "true", "t != null && (x = 1) > 0", "!(t == null || x > 0)"])
    label, in_loop = f"at{depth}", (*jumps, "break;", "continue;")

    def inner(jumps=jumps):
        return flowing(random, random.randrange(depth), jumps)

    return random.choice(
        [
            f"{{ {inner()} {inner()} }}",
            f"{{ if ({test}) {inner()} }}",
            f"if ({test}) {inner()} else {inner()}",
            f"while ({test}) {inner(in_loop)}",
            f"do {inner(in_loop)} while ({test});",
            f"for (; {test}; x++) {inner(in_loop)}",
            f"{label}: {inner((*jumps, f'break {label};'))}",
            f'switch (t) {{ case "a": {inner((*jumps, "break;"))} default: {inner()} }}',
            f"try {{ {inner()} }} catch (Exception e{depth}) {{ {inner()} }}",
            f"try {{ {inner()} }} finally {{ {inner()} }}",
        ]
    )


def flow_statement(random):
    return f"int x; {flowing(random, 3)} {random.choice(['return x;', 'return 1;', ''])}"


@pytest.mark.parametrize(
    ("make", "ending"),
    [(typed_statement, "return 1;"), (flow_statement, "")],
    ids=["types", "flow"],
)
def test_agrees_with_javac(tmp_path, make, ending, count=500):
    random = Random(7)
    bodies = [f"{{ {make(random)} {ending} }}" for _ in range(count)]
    java = "\n".join(f"double f{at}(String t) {body}" for at, body in enumerate(bodies))
    (tmp_path / "A.java").write_text(f"class A {{ {java} }}")
    command = ["javac", "-J-XX:TieredStopAtLevel=1", "-Xmaxerrs", "99999", "A.java"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr
    refused = {int(line) for line in re.findall(r"^A\.java:(\d+): error", output, re.MULTILINE)}

    file = checked("\n".join(f"real f{at}(String t) <- {body}" for at, body in enumerate(bodies)))
    ours = {file.source.line_at(each.span.start) for each in file.diagnostics}

    assert count / 10 < len(refused) < count * 0.9
    assert [(line in refused, bodies[line - 1]) for line in sorted(ours ^ refused)] == []
