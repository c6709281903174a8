"""A document that belongs to no format. Whatever a user wrote is text in it, never markup."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Code:
    """Source or mathematics within a sentence."""

    text: str


Words = tuple[str | Code, ...]


@dataclass(frozen=True, slots=True)
class Heading:
    words: Words


@dataclass(frozen=True, slots=True)
class Paragraph:
    words: Words


@dataclass(frozen=True, slots=True)
class Listing:
    """Lines whose spacing matters."""

    lines: tuple[str, ...]
    language: str = "text"


Block = Heading | Paragraph | Listing
Document = list[Block]


def paragraph(*words: str | Code) -> Paragraph:
    return Paragraph(words)


def prose(text: str | None) -> list[Paragraph]:
    """A comment's paragraphs."""
    pieces = (" ".join(each.split()) for each in (text or "").split("\n\n"))
    return [paragraph(each) for each in pieces if each]
