import json
import random

import pytest

from lbj_lang import Conll, ConllU, DataError, Json, JsonLines
from lbj_lang.data.formats import reader_for
from lbj_lang.data.record import origin, raw

ROWS = [{"text": "naïve 😋\u2028", "n": 1}, {"text": "", "n": [1, {"a": None}]}]
CONLL = "-DOCSTART- -X- O\n\n# SYM O\n007  CD B-NP\n\n\n10\u00a0000\tCD\tO\n"
CONLLU = """\
# newdoc
# text = a = b
1-2\tdon't\t_\t_\t_\t_\t_\t_\t_\t_
1\tdo\tdo\tAUX\tVBP\t_\t0\troot\t_\t_\tdo.01\tV
2\tn't\tnot\tPART\tRB\t_\t1\tadvmod\t_\t_\t_\tARGM-NEG
2.1\tgo\tgo\tVERB\tVB\t_\t_\t_\t_\t_

1\t# 1\t#\tSYM\t_\t_\t_\t_\t_\t_\t_\t
"""
VARIANTS = {
    "plain": lambda text: text,
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no final newline": lambda text: text.rstrip("\n"),
    "trailing spaces": lambda text: text.replace("\n", " \n"),
    "blank rows": lambda text: "\n \n" + text + "\t\n\n",
}


@pytest.fixture
def saved(tmp_path):
    def save(content, name="data"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


def _outcomes(reader):
    return [
        (each.position.line, each.message) if isinstance(each, DataError) else raw(each)
        for each in reader.results()
    ]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_files_as_people_save_them(saved, variant):
    lines = "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in ROWS)
    assert _outcomes(JsonLines(saved(variant(lines)))) == ROWS
    assert _outcomes(Json(saved(variant(json.dumps(ROWS, indent=2) + "\n")))) == ROWS
    assert _outcomes(Json(saved(variant(json.dumps(ROWS[0], indent=2) + "\n")))) == ROWS[:1]

    sentences = Conll(saved(variant(CONLL)), "form", "pos", "chunk")
    assert [[(t.form, t.chunk) for t in each.tokens] for each in sentences] == [
        [("#", "O"), ("007", "B-NP")],
        [("10\u00a0000", "O")],
    ]

    first, second = ConllU(saved(variant(CONLLU)))
    assert raw(first.metadata) == {"newdoc": None, "text": "a = b"}
    assert [(t.id, t.form, t.head, t.extra) for t in first.tokens + second.tokens] == [
        (1, "do", 0, ["do.01", "V"]),
        (2, "n't", 1, ["_", "ARGM-NEG"]),
        (1, "# 1", None, ["_"]),
    ]


def test_a_bad_line_spoils_only_itself(saved):
    deep = b"[" * 100_000
    path = saved(b'{"n": 1}\n{"n": "a\n\n[1]\n{"n": "\xe9"}\n{n: 1}\n' + deep + b'\n{"n": 2}')
    assert _outcomes(JsonLines(path)) == [
        {"n": 1},
        (2, "this is not valid JSON: it ends too soon"),
        (4, "expected a JSON object, but found an array"),
        (5, "this line is not UTF-8 text"),
        (6, "this is not valid JSON: expecting property name enclosed in double quotes"),
        (7, "cannot read this JSON: it is nested too deeply"),
        {"n": 2},
    ]
    with pytest.raises(DataError, match=r"data:2:9: "):
        list(JsonLines(path))


def test_a_bad_row_spoils_only_its_sentence(saved):
    assert _outcomes(Conll(saved("a N\nb\n\nc V\n"), "form, tag")) == [
        (2, "expected 2 columns (form, tag), but this line has 1"),
        {"tokens": [{"form": "c", "tag": "V"}]},
    ]
    assert _outcomes(ConllU(saved("1 a b\n\nx" + "\t_" * 9))) == [
        (1, "expected 10 columns parted by tabs, but this line has 1"),
        (3, 'the column `id` must be a number, but is "x"'),
    ]


@pytest.mark.parametrize(("columns", "message"), [((), "needs the names"), ("aba", "two columns")])
def test_conll_needs_distinct_names(columns, message):
    with pytest.raises(DataError, match=message):
        Conll("unread", *columns)


def test_json_accepts_just_what_the_standard_library_does(saved):
    rng, whole = random.Random(0), '[ {"a": [1, 2]} ,\n{},{"b": "]"} ] '
    for text in ["[]", " [ ] ", "[]]", "", *[whole] * 300]:
        if text == whole:
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(["", ",", "]", "[", " "]) + text[at + rng.randrange(3) :]
        try:
            expected = [each if isinstance(each, dict) else None for each in json.loads(text)]
        except ValueError:
            with pytest.raises(DataError, match="not valid JSON"):
                _outcomes(Json(saved(text)))
        else:
            found = _outcomes(Json(saved(text)))
            assert [each if isinstance(each, dict) else None for each in found] == expected


def test_the_wrong_json_reader_names_the_right_one(saved):
    with pytest.raises(DataError, match="read it with `JsonLines`"):
        list(Json(saved("{}\n{}\n")))
    with pytest.raises(DataError, match="with `Json`"):
        list(JsonLines(saved(json.dumps(ROWS, indent=2))).results())


def test_a_missing_key_names_the_line_of_its_record(saved):
    _, second = Json(saved('[\n{"a": 1},\n\n{"xs": [{}]}]'))
    with pytest.raises(DataError, match='data:4: the record at /xs/0 has no key "a"'):
        second.xs[0].get("a")


def test_each_gives_elements_that_know_their_sentence(saved):
    path = saved('{"tokens": [{"n": 1}, {"n": 2}]}\n{}\n{"tokens": 3}\n{"tokens": [{"n": 3}]}')
    first, second, absent, no_list, third = JsonLines(path).each("tokens").results()
    assert first.next() is second and third.previous() is None and origin(third).line == 4
    assert (absent.position.line, no_list.position.line) == (2, 3)


def test_loops_start_afresh_and_do_not_disturb_each_other(saved):
    reader = JsonLines(saved('{"n": 1}\n{"n": 2}\n'))
    assert [(a.n, b.n) for a in reader for b in reader] == [(1, 1), (1, 2), (2, 1), (2, 2)]


def test_progress_follows_the_bytes_read(saved):
    reader = JsonLines(saved((json.dumps({"xs": [1], "pad": "x" * 1000}) + "\n") * 1000)).each("xs")
    fractions = [reader.fraction_read() for _ in reader]
    assert all(abs(each - at / 1000) < 0.02 for at, each in enumerate(fractions))


def test_an_anchor_moves_only_a_relative_path(saved, tmp_path):
    path = saved('{"n": 1}')
    assert _outcomes(JsonLines("data").anchor(tmp_path)) == [{"n": 1}]
    assert _outcomes(JsonLines(path).anchor(tmp_path / "elsewhere")) == [{"n": 1}]
    with pytest.raises(DataError, match="absent: cannot read this file"):
        list(JsonLines("absent").anchor(tmp_path).results())


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16"])
def test_another_encoding(saved, encoding):
    path = saved('{"a": "é"}\n'.encode(encoding))
    assert _outcomes(JsonLines(path).encoding(encoding)) == [{"a": "é"}]
    with pytest.raises(DataError, match="not UTF-8"):
        list(JsonLines(path))
    with pytest.raises(DataError, match="no text encoding `klingon`"):
        JsonLines(path).encoding("klingon")


def test_a_suffix_chooses_the_reader(saved):
    assert _outcomes(reader_for(str(saved(json.dumps(ROWS), "rows.JSON")))) == ROWS
    with pytest.raises(DataError, match="suffix"):
        reader_for("rows.txt")


def test_public_corpora(shared):
    folder = shared / "data"
    words = Conll(folder / "conll2000/test.txt", "form", "pos", "chunk").each("tokens")
    assert sum(1 for _ in words) == 47_377
    words = ConllU(folder / "up-ewt/test.conllu").each("tokens")
    assert all(each.id == each.index() + 1 for each in words)


def test_json_values_are_those_of_the_standard_library(saved):
    rng = random.Random(0)
    values = [
        *("NaN", "-Infinity", "1e999", "-0", "-0.0", "1E5", "5e-324", "1" * 400, "-" + "9" * 19),
        *('"\\ud800"', '"\\ud83d\\ude0b\\u0000"', '{"a": 1, "a": 2}', "[" * 300 + "]" * 300),
        *(f"0.{rng.getrandbits(90)}e{rng.randint(-320, 300)}" for _ in range(500)),
    ]
    lines = [f'{{"x": {each}}}' for each in values]
    found = _outcomes(JsonLines(saved("\n".join(lines))))
    assert list(map(repr, found)) == [repr(json.loads(each)) for each in lines]
