"""A CommonMark parser finds in a hover only the markup that the renderer meant."""

import pytest
from markdown_it import MarkdownIt

from lbj_lang.notation import markdown
from tests.notation.printing import hovered


def parsed(source):
    return MarkdownIt("js-default", {"html": True}).parse(hovered(source, render=markdown.render))


@pytest.mark.parametrize(
    "comment",
    [
        "[click](command:x) ![i](a.png) <img src=a> <b>b</b> &amp; $(zap)",
        "# a \\/ b **c** _d_ ~~e~~ `f` | g |",
        "- item",
        "1. item",
        "> quote",
        "```lbj",
    ],
)
def test_a_comment_stays_text(comment):
    tokens = parsed(f"/** {comment} */ constraint $0C(Record s) {{ }}")
    assert [each.type for each in tokens[:3]] == ["fence", "paragraph_open", "inline"]
    assert [(each.type, each.content) for each in tokens[2].children] == [("text", comment)]


def test_a_label_or_a_collection_cannot_close_its_code():
    tokens = parsed(
        "discrete A(Record x) <- scores { return x.a; }\n"
        'constraint C(Record s) { $0forall (Record w in s.get("` ``*")) A(w) :: "\\n```\\u001b"; }'
    )
    (listing,) = (each.content for each in tokens if each.type == "fence")
    assert 'x[A(w) = "\\n```\\x1b"] ≥ 1' in listing
    inline = [each for token in tokens for each in token.children or ()]
    assert {each.type for each in inline} == {"text", "code_inline"}
    assert 's.get("` ``*")' in [each.content for each in inline]
