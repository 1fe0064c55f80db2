"""The plain values and the exceptions that calls give."""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from .enums import Code, Target, TokenKind, Version

if TYPE_CHECKING:
    from .bases import Node
    from .nodes import Name


class Span(NamedTuple):
    """`text[start:end]`: characters if a str was parsed, and bytes for bytes or a file."""

    start: int
    end: int


class Position(NamedTuple):
    """Both count from 1. A column is a byte, as in the messages of the command."""

    line: int
    column: int


class Token(NamedTuple):
    kind: TokenKind
    start: int
    end: int


class Diagnostic(NamedTuple):
    code: Code
    message: str
    help: str | None
    file: str
    line: int
    column: int
    span: Span

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.message} [{self.code}]"


class PtxError(ValueError):
    """A job or an edit cannot be done. Its text shows each error with its line."""

    def __init__(self, text: str, diagnostics: list[Diagnostic]) -> None:
        super().__init__(text, diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return str(self.args[0]).rstrip()


class ParseError(PtxError):
    """The text has syntax errors."""


class Requirements(NamedTuple):
    version: Version
    target: Target
    reasons: list[Diagnostic]


class Relocation(NamedTuple):
    """An address among the initial bytes of a variable, which the loader fills in."""

    offset: int
    size: int
    symbol: Name
    addend: int
    is_generic: bool
    byte: int | None


class Image(NamedTuple):
    """The initial contents of a variable: `data`, and then zeros up to its size."""

    data: bytes
    relocations: list[Relocation]


class Vertex(NamedTuple):
    """A basic block, or a function. Edges are indexes into the list of vertices."""

    nodes: list[Node]
    successors: list[int]
    predecessors: list[int]
    leaves: bool


def to_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


class Offsets:
    """Between the byte offsets of the library and the indexes of a str that is not ASCII."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def ends(self) -> tuple[list[int], list[int]]:
        """Where each wide character ends: in characters, and in bytes."""
        wide = list(re.finditer(r"[^\x00-\x7f]", self.text))
        extra = accumulate(len(to_bytes(each[0])) - 1 for each in wide)
        indexes = [each.end() for each in wide]
        return [0, *indexes], [0, *map(sum, zip(indexes, extra, strict=True))]

    def index(self, offset: int) -> int:
        indexes, offsets = self.ends
        at = bisect_right(offsets, offset) - 1
        return indexes[at] + offset - offsets[at]

    def offset(self, index: int) -> int:
        indexes, offsets = self.ends
        at = max(bisect_right(indexes, index) - 1, 0)
        return offsets[at] + index - indexes[at]


def encode(text: str | bytes | bytearray | memoryview) -> tuple[bytes, Offsets | None]:
    if isinstance(text, str):
        return to_bytes(text), None if text.isascii() else Offsets(text)
    return bytes(memoryview(text)), None


def span_of(start: int, end: int, offsets: Offsets | None) -> Span:
    return Span(offsets.index(start), offsets.index(end)) if offsets else Span(start, end)


def read_diagnostics(text: str, name: bytes, offsets: Offsets | None) -> list[Diagnostic]:
    own = name.decode(errors="replace")
    return [
        Diagnostic(
            **each
            | {
                "code": Code(each["code"]),
                "span": span_of(**each["span"], offsets=offsets if each["file"] == own else None),
            }
        )
        for each in json.loads(text)
    ]
