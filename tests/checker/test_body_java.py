"""Java's own errors, at their exact places, and silence on the code next to each."""

import pytest

from tests.checker.body_marks import check, in_body

BAD = [
    "int count = 0; sense «unknown-name|cuont»;",
    "sense «unknown-name|Mth».abs(1);",
    "sense «unknown-name|missing»(t);",
    "{ int a = 1; } sense «unknown-name|a»;",
    "«unknown-type|Strng» s = null; sense s.anything() + 1;",
    "List<«invalid-type|int»> a = null;",
    "«invalid-type|Map<String>» a = null;",
    "var «invalid-type|a» = null;",
    "sense «not-a-value|Math»;",
    'sense «not-a-value|System.out.println("a")»;',
    'sense "a".«unknown-member|lenght»();',
    'sense "a".«unknown-member|length»;',
    "int[] a = {1}; sense a.«unknown-member|size»();",
    "sense t.«unknown-member|form»();",
    "Object a = new «unknown-member|List»();",
    "sense String.«needs-instance|length»();",
    'sense "a".«wrong-arguments|substring(1, 2, 3)»;',
    'sense "a".charAt(«type-mismatch|"b"»);',
    "List<String> a = new ArrayList<>(); a.add(«type-mismatch|1»);",
    'int a = «type-mismatch|"1"»;',
    "String a = «type-mismatch|'c'»;",
    "if («type-mismatch|1») sense 1;",
    "List<String> a = «type-mismatch|new ArrayList<Integer>()»;",
    'int[] a = {1, «type-mismatch|"2"»};',
    "int a = «type-mismatch|{1}»;",
    'sense «type-mismatch|"a"»[0];',
    'for («type-mismatch|int» a : List.of("a")) sense a;',
    'throw «type-mismatch|"a"»;',
    "switch («type-mismatch|1.5») { default: }",
    'int a = 1; «type-mismatch|a += "b"»;',
    "int a = «lossy-conversion|1.5»;",
    "byte a = «lossy-conversion|128»;",
    "float a = «lossy-conversion|1.5»;",
    "int[] a = {1}; sense a[«lossy-conversion|0L»];",
    'sense «invalid-operands|"a" - 1»;',
    'sense «invalid-operands|"a" < "b"»;',
    "sense «invalid-operands|'a' == \"a\"»;",
    "sense «invalid-operands|~1.5»;",
    'sense «impossible-cast|(int) "1"»;',
    'sense «impossible-cast|"a" instanceof Integer»;',
    "for (Object a : «not-iterable|Map.of()») sense a;",
    "sense «field-division|t.a / 2»;",
    "sense «field-division|(t.a + 1) / t.b.size()»;",
    "int a = 4; «field-division|a /= t.b»;",
    "int a = 1; { int «redeclared-variable|a» = 2; }",
    "int «redeclared-variable|t» = 1;",
    "«not-assignable|t.size()» = 1;",
    "final int a = 1; «final-assigned|a»++;",
    "final int a; a = 1; «final-assigned|a» = 2;",
    "int[] a = {1}; a.«final-assigned|length» = 2;",
    "Math.«final-assigned|PI» = 3;",
    "int a; if (t.b) a = 1; sense «unassigned-variable|a»;",
    "int a = «unassigned-variable|a» + 1;",
    "int a; try { a = 1; } catch (Exception e) { } sense «unassigned-variable|a»;",
    "switch (t.a) { case 1: int a = 1; case 2: sense «unassigned-variable|a»; }",
    "«misplaced-jump|break;»",
    "switch (t.a) { case 1: «misplaced-jump|continue;» }",
    "a: { «misplaced-jump|continue a;» }",
    "outer: while (t.a) break «unknown-jump-label|outr»;",
    "a: while (t.a) «duplicate-jump-label|a»: while (t.b) break a;",
    "switch (t.a) { case 'a': case «duplicate-case|97»: }",
    "switch (t.a) { default: break; «duplicate-case|default»: }",
    "int a = 1; switch (a) { case «invalid-case|a»: }",
    "while (t.a) { break; «unreachable-statement|sense 1;» sense 2; }",
    "int a = 1; «not-a-statement|a == 2»;",
]

GOOD = [
    "byte b = 1; char c = 65; short s = 'a' + 1; b += 1.5; c++; final int k = 2; b = k;",
    "long a = 'c'; double b = a; Object c = 1; Number d = 1.5; double e = Integer.valueOf(1);",
    "int a[] = {1}, b = 2; int[][] c = {{1, 2}, {}}; a = c[b].clone(); sense a.length;",
    "List xs = t.all; for (Iterator I = xs.iterator(); I.hasNext();) sense (String) I.next();",
    'Map<String, Integer> m = new HashMap<>(); m.put("a", m.getOrDefault("a", 0) + 1);',
    'for (Map.Entry<String, Double> e : Map.of("a", 1.0).entrySet()) sense e.getKey();',
    'sense java.util.Arrays.asList("a", "b").get(0).length();',
    'List Math = List.of("a"); sense Math.size();',
    "sense (double) t.a / 2; sense t.a / 2.0; sense (long) t.a / (long) t.b; sense t.a % 2;",
    "double a = 1; a /= t.b; t.count = 1; t.count++;",
    "int a; if (t.b) a = 1; else a = 2; sense a;",
    "int a; if (t.b && (a = 1) > 0) sense a;",
    "int a; while (true) { a = 1; break; } sense a;",
    "int a; try { sense 1; } finally { a = 1; } sense a;",
    "final int a; if (t.b) a = 1; else a = 2;",
    "for (int i = 0; i < 2; i++) { } for (int i = 0; i < 2; i++) { }",
    "a: for (;;) { b: do { if (t.c) continue a; break b; } while (t.d); break a; }",
    'final String k = "b"; switch ("a") { case "a": case k: break; default: }',
    'try { throw new RuntimeException("a"); } catch (Exception e) { sense e.getMessage(); }',
    'Object o = "a"; if (o instanceof String && o != "" && o != null) sense (String) o;',
    "boolean b = true; b &= t.a; sense t.equals(t) + t.toString() + t.hashCode();",
]


@pytest.mark.parametrize("statements", BAD + GOOD)
def test_statements(statements):
    check(in_body(statements))


@pytest.mark.parametrize(
    ("statements", "hint"),
    [
        (BAD[0], "did you mean `count`?"),
        ('sense "a".«unknown-member|lenght»();', "did you mean `length`?"),
        ('sense "a".«unknown-member|size»();', "write `length()`"),
        ("int[] a = {1}; sense a.«unknown-member|size»();", "write `length`"),
        ("int a = «lossy-conversion|1.5»;", "cast it: `(int)`"),
        ('sense «type-mismatch|List.of("a")»[0];', "write `.get(...)`"),
    ],
)
def test_hints(statements, hint):
    assert [each.hint for each in check(in_body(statements))] == [hint]


@pytest.mark.parametrize(
    "body",
    [
        '{ if (t.a) return "a"; «missing-return|}»',
        '{ while (t.a) return "a"; «missing-return|}»',
        '{ switch (t.a) { case 1: return "a"; } «missing-return|}»',
        "{ «missing-return|return;» }",
        '{ if (t.a) return "a"; else throw new RuntimeException("b"); }',
        '{ while (true) if (t.a) return "a"; }',
        '{ switch (t.a) { case 1: default: return "a"; } }',
        '{ try { return "a"; } finally { t.a = 1; } }',
    ],
)
def test_every_path_returns(body):
    check(f"discrete F(Record t) <- {body}")


def test_long_runs_need_no_recursion():
    check(in_body(f"int a; a = 1; int b; sense {' + '.join(['a'] * 10_000)};"))
    check(in_body(" else ".join(["if (true) sense 1;"] * 10_000)))
