"""Bodies give what real Java gave for the same text."""

import json

import pytest

import lbj_lang
from lbj_lang.base.errors import RunError
from lbj_lang.runtime.jdk.exceptions import exception_text
from tests.java.corpus import RECORDED, TOPICS, body, snippets

JAVA = json.loads(RECORDED.read_text(encoding="utf-8"))


def outcome(function) -> str:
    try:
        return function.discreteValue(object())
    except RunError as error:
        return "throws " + exception_text(error).partition(":")[0]


def test_the_recording_is_up_to_date():
    assert list(JAVA) == [each for topic in TOPICS for each in snippets(topic)]


@pytest.mark.parametrize("topic", TOPICS)
def test_snippets(topic):
    sources = snippets(topic)
    program = lbj_lang.loads(
        "import java.util.regex.*;\n"
        + "".join(
            f"discrete F{at}(Object x) <- {{ {body(each)} }}\n" for at, each in enumerate(sources)
        )
    )
    ours = {each: outcome(program[f"F{at}"]) for at, each in enumerate(sources)}
    assert ours == {each: JAVA[each] for each in sources}
