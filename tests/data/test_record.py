import copy
import pickle
import random

import pytest

from lbj_lang import DataError, Record
from lbj_lang.data.record import pointer, raw


def _document(rng, depth):
    kind = rng.choice(["scalar", "list", "object"]) if depth else "scalar"
    if kind == "scalar":
        return rng.choice([None, True, 3, 2.5, "text", ""])
    if kind == "list":
        return [_document(rng, depth - 1) for _ in range(rng.randrange(4))]
    keys = ["a", "b", "index", "get", "_row", "_hidden", "__class__", "a/b", "m~n", "", "語"]
    return {key: _document(rng, depth - 1) for key in rng.sample(keys, rng.randrange(5))}


def _resolved(document, path):
    for step in path.split("/")[1:]:
        step = step.replace("~1", "/").replace("~0", "~")
        document = document[int(step) if isinstance(document, list) else step]
    return document


def _read_back(value, root, rng):
    if isinstance(value, list):
        return [_read_back(each, root, rng) for each in value]
    if not isinstance(value, Record):
        return value
    assert value.root() is root
    assert _resolved(raw(root), pointer(value)) is raw(value)
    fields = {}
    for key in raw(value):
        is_attribute = key in ("a", "b", "語") and rng.random() < 0.5
        field = getattr(value, key) if is_attribute else value.get(key)
        assert value.get(key) is field and value.has(key)
        fields[key] = _read_back(field, root, rng)
    return fields


def test_any_document_reads_back_unchanged():
    rng = random.Random(0)
    for _ in range(500):
        row = {"a": _document(rng, 5), "root": _document(rng, 3)}
        before, record = copy.deepcopy(row), Record(row)
        assert _read_back(record, record, rng) == before == row


def test_records_go_by_identity():
    first, second = Record({"xs": [{"a": 1}, {"a": 1}]}).xs
    assert first != second and len({first, second, first}) == 2


def test_an_element_knows_its_neighbours_even_after_its_list_is_sorted():
    sentence = Record({"tokens": [{"form": "c"}, {"form": "b"}, {"form": "a"}]})
    first, middle, last = sentence.tokens
    sentence.tokens.sort(key=lambda each: each.form)
    assert (first.previous(), first.next(), last.next()) == (None, middle, None)
    assert (middle.previous(), middle.index(), middle.parent()) == (first, 1, sentence)
    assert sentence.parent() is None


@pytest.mark.parametrize("method", ["index", "previous", "next"])
def test_a_record_outside_a_list_has_no_neighbours(method):
    with pytest.raises(DataError, match="the record at /a is not an element of a list"):
        getattr(Record({"a": {}}).a, method)()


def test_a_pointer_starts_at_the_head():
    record = Record({"parts": [{"grid": [[{}, {}]]}]})
    cell = record.parts[0].grid[0][1]
    assert pointer(cell) == "/parts/0/grid/0/1"
    assert pointer(cell, record.parts[0]) == "/grid/0/1"


def test_a_missing_key_is_named_with_the_nearest():
    assert Record({"score": 1}).score == 1  # another record's key must not leak
    record = Record({"xs": [{"scores": {}}]}).xs[0]
    for read in (lambda: record.score, lambda: record.get("score")):
        with pytest.raises(DataError) as caught:
            read()
        assert caught.value.message == 'the record at /xs/0 has no key "score"'
        assert caught.value.hint == "did you mean `scores`?"
    assert not (hasattr(record, "score") or record.has("score") or hasattr(Record, "score"))


def test_an_assigned_field_leaves_the_row_alone():
    row = {"tag": "N"}
    record = Record(row)
    record.tag, record.guess = "V", "A"
    assert (record.get("tag"), record.get("guess"), record.has("guess")) == ("V", "A", True)
    assert row == {"tag": "N"}


def test_a_pickled_record_keeps_its_links():
    record = Record({"xs": [{"n": 1}, {"n": 2}]})
    second = pickle.loads(pickle.dumps(record.xs[1]))
    assert second.previous().n == 1 and second.root().xs[1] is second


def test_only_a_mapping_can_be_wrapped():
    with pytest.raises(DataError, match="wraps a dict, but this is a list"):
        Record([{}])
