"""Answers, and how they are copied out of the library's memory."""

import ctypes
from collections.abc import Iterable, Sequence
from itertools import compress, repeat
from typing import Any, Literal, NamedTuple, get_args

from . import _library
from ._library import Answer

Source = Literal["none", "dictionary", "derived", "guess", "spelled", "number"]

_SOURCES: tuple[Source, ...] = get_args(Source)
_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))


class Result(NamedTuple):
    """One answer for a word."""

    word: str
    phones: str
    """With spaces between them; empty when the source is "none"."""
    source: Source
    confidence: float
    error: str | None = None
    """Why a batch refused this word."""


class Token(NamedTuple):
    """A word, a phrase, an expression such as $5.50, or punctuation."""

    text: str
    phones: str
    source: Source
    confidence: float
    start: int
    """With `end`, the token's slice of the input."""
    end: int
    punctuation: bool
    spoken: str | None
    """The words that were read in place of the text."""
    error: str | None
    """Why a token that is not punctuation has no phones."""


class Reading(NamedTuple):
    """Running text, token by token and as the one string that an engine takes."""

    tokens: list[Token]
    phones: str


def _optional(text: bytes | None) -> str | None:
    return None if text is None else text.decode(errors="replace")


def copy_results(batch: _library.Batch, words: Sequence[str]) -> list[Result]:
    """Copies column by column, so that no Python code runs for a word."""
    size = ctypes.sizeof(Answer)
    answers = memoryview(ctypes.string_at(batch.answers, batch.count * size))

    def column(name: str, code: Any) -> list[Any]:
        field = getattr(Answer, name)
        return answers.cast(code)[field.offset // field.size :: size // field.size].tolist()

    asked = words if batch.count == len(words) else map(words.__getitem__, column("word", "N"))
    phones = ctypes.string_at(batch.phones, batch.phones_size).decode(errors="replace").split("\0")[:-1]
    sources = map(_SOURCES.__getitem__, column("source", "i"))
    errors: list[str | None] = [None] * batch.count
    for i in compress(range(batch.count), column("error", "N")):
        errors[i] = _optional(batch.answers[i].error)
    rows = zip(asked, phones, sources, column("confidence", "f"), errors, strict=True)
    return list(map(tuple.__new__, repeat(Result), rows))


def _character_offsets(text: bytes, offsets: Iterable[int]) -> dict[int, int]:
    characters, last = {0: 0}, 0
    for offset in sorted(offsets):
        characters[offset] = characters[last] + len(text[last:offset].translate(None, _CONTINUATION_BYTES))
        last = offset
    return characters


def copy_reading(reading: _library.Reading, text: bytes) -> Reading:
    found = reading.tokens[: reading.count]
    at = _character_offsets(text, (offset for token in found for offset in (token.start, token.end)))
    tokens = [
        Token(
            token.text.decode(errors="replace"),
            token.phones.decode(errors="replace"),
            _SOURCES[token.source],
            token.confidence,
            at[token.start],
            at[token.end],
            bool(token.punctuation),
            _optional(token.spoken),
            _optional(token.error),
        )
        for token in found
    ]
    return Reading(tokens, reading.phones.decode(errors="replace"))
