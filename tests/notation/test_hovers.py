"""What each place shows."""

from textwrap import dedent

import pytest

from tests.notation.printing import explained, hovered

FUNCTIONS = """\
/** Tags a word.
 *
 *  Any model will do. */
discrete{"a", "b"} A(Record x) <- scores { return x.a; }
discrete Form(Record x) <- { return x.form; }
constraint IsA(Record r) { A(r) :: "a"; }
"""


def inside(body, translation="tight"):
    return hovered(f"{FUNCTIONS}constraint C(Record s) {{\n{dedent(body)}}}", translation)


def shows(text, *paragraphs):
    """Each is a whole paragraph or listing of the text."""
    for each in paragraphs:
        assert dedent(each).strip("\n") in text.split("\n\n"), text


def test_a_whole_constraint():
    source = """\
        /** Neighbours differ. */
        constraint Al$0ternate(Record s) {
          for (int i = 1; i < s.length; i++) {
            if (i == s.gap) continue;
            A(s.words.get(i)) :: "a" => A(s.words.get(i - 1)) :: "b";
          }
          forall (Record w in s.words) w.isLast => @IsA(w);
        }"""
    assert hovered(FUNCTIONS + dedent(source)) == dedent("""\
        constraint Alternate(Record s)

        Neighbours differ.

        Inequalities (tight translation)

        // line 11: A(s.words.get(i)) :: "a" => A(s.words.get(i - 1)) :: "b";
        for (int i = 1; i < s.length; i++):
            unless i == s.gap:
                x[A(s.words.get(i)) = "a"] ≤ x[A(s.words.get(i - 1)) = "b"]   (implication)
        // line 13: forall (Record w in s.words) w.isLast => @IsA(w);
        for each w in s.words:
            if w.isLast:
                the rows of @IsA(w)

        This needs at most n₁ + n₂ rows and no auxiliary variables, for up to \
n₁ passes of for (int i = 1; i < s.length; i++), n₂ elements in s.words.

        The rows of @IsA(r)

        x[A(r) = "a"] ≥ 1   (clause)

        x[F(o) = ℓ] is 1 if F gives o the label ℓ, else 0.""")


def test_the_papers_equations():
    body = 'ex$0ists (Record w in s.words) A(w) :: "a" /\\ A(w.next()) !: "a";'
    shows(
        inside(body, "paper"),
        """
        Σ[w ∈ s.words] t₁[w] ≥ 1   (disjunction)
        for each w in s.words:
            where t₁[w] is 1 exactly when A(w) = "a" ∧ A(w.next()) ≠ "a":
                x[A(w) = "a"] + (1 − x[A(w.next()) = "a"]) − 2·t₁[w] ≥ 0   (equation 3)
                x[A(w) = "a"] + (1 − x[A(w.next()) = "a"]) − t₁[w] ≤ 1     (equation 4)
        """,
        "This needs at most 2·n₁ + 1 rows and n₁ auxiliary variables, "
        "for up to n₁ elements in s.words.",
    )


def test_an_inference():
    source = """
        inf$0erence Joint head Record s {
          subjectto { soft 0.5 : forall (Record w in s.words) A(w) :: "a"; }
          A normalizedby new Softmax();
        }"""
    shows(
        hovered(FUNCTIONS + source),
        """
        maximise Σ[y ∈ variables] Σ[ℓ ∈ labels(y)] score(y, ℓ)·x[y = ℓ] − all that is paid   (equation 1)
        for each y in variables:
            Σ[ℓ ∈ labels(y)] x[y = ℓ] = 1   (equation 2)
        """,  # noqa: E501
        "The variables are the applications of scored functions: A. Each adds one row, and one x "
        "for each of its labels. Scores of A pass through new Softmax().",
        """
        for each w in s.words:
            pay 0.5·(1 − x[A(w) = "a"])   (soft)
        """,
    )


@pytest.mark.parametrize(
    ("formula", "place"),
    [
        ('A(s) :: "a" => PART', "is positive"),
        ('PART => A(s) :: "a"', "is negative"),
        ("!PART", "is negative"),
        ('!(PART => A(s) :: "a")', "is positive"),
        ("atmost 1 of (Record w in s.words) PART", "is negative"),
        ("atleast 1 of (Record w in s.words) PART", "is positive"),
        ("atleast 1 of (Record w in s.words) weight w.size : PART", "counts both ways"),
        ('PART <=> A(s) :: "a"', "counts both ways"),
    ],
)
def test_the_polarity_of_a_part(formula, place):
    part = '(A(s.left) :: "a" \\$0/ A(s.right) :: "a")'
    assert f"This part {place}:" in inside(formula.replace("PART", part) + ";")


def test_a_quantifier_in_a_premise_gets_the_rows_of_its_negation():
    body = '(at$0least 2 of (Record w in s.words) A(w) :: "a") => A(s) :: "b";'
    shows(
        inside(body), 'Σ[w ∈ s.words] x[A(w) = "a"] ≤ (|s.words| − 1)·x[A(s) = "b"] + 1   (at most)'
    )


def test_a_part_leaves_out_the_rows_of_its_neighbours():
    body = 'A(s) :: "a" => A(s.left) :$0: "a" /\\ A(s.right) :: "b"; A(s.other) :: "b";'
    shows(inside(body), 'x[A(s) = "a"] ≤ x[A(s.left) = "a"]   (implication)')


@pytest.mark.parametrize(
    ("formula", "rows"),
    [
        (
            "A(s.p) :: A(s.q) =$0> A(s.r) :: A(s.p)",
            """
            for each ℓ in labels(A(s.p)):
                x[A(s.p) = ℓ] + x[A(s.q) = ℓ] ≤ x[A(s.r) = ℓ] + 1   (implication)
            """,
        ),
        (
            "A(s) :: A(s.p) <$0=> A(s) :: A(s.q)",
            """
            for each ℓ in labels(A(s)):
                x[A(s) = ℓ] + x[A(s.p) = ℓ] ≤ x[A(s.q) = ℓ] + 1   (implication)
                x[A(s) = ℓ] + x[A(s.q) = ℓ] ≤ x[A(s.p) = ℓ] + 1   (implication)
            """,
        ),
        (
            "exists (Record w in s.words) A(w) :$0: A(s)",
            """
            for each ℓ in labels(A(s)):
                x[A(s) = ℓ] ≤ Σ[w ∈ s.words] x[A(w) = ℓ]   (implication)
            """,
        ),
        (
            'A(s) :: A(s.p) \\/ A(s) :$0: "a"',
            """
            for each ℓ in labels(A(s)):
                x[A(s) = ℓ] ≤ x[A(s.p) = ℓ] + [ℓ :: "a"]   (implication)
            """,
        ),
        (  # a call may do anything, but not change a local
            "ex$0ists (Record w in s.words) A(w) :: A(s) \\/ A(w) :: Form(w)",
            """
            for each ℓ in labels(A(s)):
                x[A(s) = ℓ] ≤ (Σ[w ∈ s.words] x[A(w) = ℓ]) + Σ[w ∈ s.words] x[A(w) = Form(w)]   (implication)
            """,  # noqa: E501
        ),
    ],
)
def test_comparisons_with_one_variable_go_label_by_label(formula, rows):
    shows(inside(formula + ";"), rows)


def test_an_invocation_in_each_polarity():
    shows(inside("@Is$0A(s);"), "The rows of @IsA(r)", 'x[A(r) = "a"] ≥ 1   (clause)')
    shows(
        inside("!@Is$0A(s);"),
        "Σ[σ ∈ @IsA(s)] (1 − v⁻[σ]) ≥ 1   (clause)",
        "The statements of @IsA(r), where v⁻ is 0 only if the statement fails",
        'v⁻ is x[A(r) = "a"]',
    )


def test_invocations_that_cannot_be_counted():
    assert "invokes itself" in inside("s.next() != null =$0> @C(s.next());")
    shows(
        hovered("import far.Missing; constraint C(Record s) { @Miss$0ing(s); }"),
        "The rows cannot be counted, since an invoked constraint is unknown.",
    )


def test_a_long_constraint_is_cut_between_statements_and_explained_in_full():
    lines = (f'  A(s.w.get({i})) :: "a" => A(s.w.get({i + 1})) :: "b";\n' for i in range(200))
    source = f"{FUNCTIONS}constraint L$0ong(Record s) {{\n{''.join(lines)}}}"
    text = hovered(source)
    assert len(text.split("\n")) < 70
    assert "(implication)\n… 342 more lines: hover over one statement" in text
    assert "at most 200 rows" in text
    assert explained(source.replace("$0", "")).count("(implication)") == 200


def test_a_long_row_is_wrapped():
    rest = " \\/ ".join(f'A(s.w.get({i})) :: "a"' for i in range(2000))
    text = inside(f'A(s) :: "a" \\$0/ {rest};')
    assert max(map(len, text.split("\n"))) <= 100 and len(text.split("\n")) < 70


def test_a_long_chain_of_invocations():
    chain = "".join(f"constraint C{i}(Record s) {{ @C{i + 1}(s); }}\n" for i in range(1200))
    text = hovered(FUNCTIONS + chain.replace("C1200", "IsA").replace("C0", "C$00"))
    shows(
        text,
        "This needs at most 1 row and no auxiliary variables.",
        "… and 1195 more invoked: hover over each one's name.",
    )


@pytest.mark.parametrize(
    ("body", "paragraphs"),
    [
        (
            '$0A(s) :: "a";',
            ['discrete{"a", "b"} A(Record x)', "Tags a word.", "Any model will do."],
        ),
        ("A(s) :: Fo$0rm(s);", ["Not scored: in a constraint, its value is a constant."]),
        ('final var wa$0nted = "a"; A(s) :: wanted;', ["final String wanted"]),
        ('A(s) :: "ab".substr$0ing(1, 2);', ["A member of String."]),
    ],
)
def test_other_names(body, paragraphs):
    shows(inside(body), *paragraphs)


@pytest.mark.parametrize("body", ['A(s) /* $0 */ :: "a";', 'int i =$0 1; A(s) :: "a";', "$0 "])
def test_nothing_to_show(body):
    assert inside(body) is None


def test_a_reassignment_and_a_later_break_are_shown():
    body = """
        A(s) :: "a";
        s = s.next();
        for (Record w : s.words) { A(w) !: A(s); if (w.isLast) break; }
    """
    lines = explained(f"{FUNCTIONS}constraint C(Record s) {{{body}}}").splitlines()
    first = lines.index("with the new s from line 9:")
    assert [each.strip() for each in lines[first + 1 : first + 3]] == [
        "for each w in s.words:",
        "until a break:",
    ]
