import random

import pytest

from lbj_lang import (
    ArrayParser,
    ChildrenFromVectors,
    DataError,
    FoldSeparator,
    LineByLine,
    LinkedChild,
    LinkedVector,
    Parser,
)


class Word(LinkedChild):
    def __init__(self, form):
        self.form = form


class Sentences(LineByLine):
    def next(self):
        line = self.readLine()
        if line == "---":
            return FoldSeparator.separator
        return None if line is None else LinkedVector(map(Word, line.split()))


def test_a_users_parser_can_be_looped_over_again(tmp_path):
    (tmp_path / "text").write_bytes("\ufeffa b\r\n\r\n---\r\nc".encode())
    words = ChildrenFromVectors(Sentences("text").anchor(tmp_path))
    for _ in range(2):
        assert [(each.form, each.parent.size()) for each in words] == [("a", 2), ("b", 2), ("c", 1)]
    assert list(words.with_separators())[2] is FoldSeparator.separator


def test_a_parser_that_raises_is_placed_at_its_line(tmp_path):
    class Numbers(LineByLine):
        def next(self):
            return int(self.readLine())

    (tmp_path / "text").write_text("1\nx\n")
    with pytest.raises(DataError, match="text:2: `Numbers` raised ValueError"):
        list(Numbers(tmp_path / "text"))


def test_a_parser_without_reset_is_not_silently_empty():
    class Nothing(Parser):
        def next(self):
            return None

    parser = Nothing()
    assert list(parser) == []
    with pytest.raises(DataError, match="`Nothing` defines no `reset`"):
        list(parser)


def test_an_array_parser_steps_and_resets():
    parser = ArrayParser([0, ""])
    assert [parser.next() for _ in range(4)] == [0, "", None, None]
    parser.reset()
    assert list(parser) == [0, ""]


def test_a_linked_vector_behaves_as_a_list():
    rng, vector, model = random.Random(0), LinkedVector(), []
    for _ in range(300):
        at = rng.randint(-1, len(model) + 1)
        if rng.random() < 0.6:
            word, fits = Word("w"), 0 <= at <= len(model)
            assert vector.insert(word, at) is fits
            if fits:
                model.insert(at, word)
        else:
            assert vector.remove(at) is (model.pop(at) if 0 <= at < len(model) else None)
        assert list(vector) == model
        assert [each.previous for each in model] == [None, *model][:-1]
        assert [each.next for each in model] == [*model, None][1:]
