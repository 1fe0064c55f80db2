"""Parse, check and edit NVIDIA's PTX assembly, without CUDA."""

from __future__ import annotations

import os
from collections.abc import Iterator

from . import _native, nodes, results, words
from . import spirv as spirv
from ._native import parse as parse
from .bases import Access as Access
from .bases import Node as Node
from .enums import *  # noqa: F403
from .enums import Syntax, Target, TokenKind, Type
from .nodes import *  # noqa: F403
from .nodes import Module
from .results import Diagnostic as Diagnostic
from .results import Image as Image
from .results import ParseError as ParseError
from .results import Position as Position
from .results import PtxError as PtxError
from .results import Relocation as Relocation
from .results import Requirements as Requirements
from .results import Span as Span
from .results import Token as Token
from .results import Vertex as Vertex

__version__ = _native.RELEASE

_native.set_up(
    (Node, *(getattr(nodes, name) for name in nodes.__all__)),
    words.MEMBERS,
    words.MEMBERS["opcode"],
    results,
)


def load(path: str | bytes | os.PathLike[str], *, partial: bool = False) -> Module:
    """Parses a file, as `parse` does its bytes."""
    return _native.load(path, os.fsencode(path), partial)


def parse_fragment(text: str | bytes, syntax: Syntax | str) -> Node:
    """Parses one statement, operand or other part: `parse_fragment("[%rd1+8]", "operand")`."""
    return parse(text, _syntax=Syntax(syntax).number)


def tokenize(text: str | bytes) -> Iterator[Token]:
    """The tokens of any text. Each character is in exactly one."""
    data, offsets = results.encode(text)
    kinds = list(TokenKind)
    offset = 0
    while batch := _native.tokens(data, offset):
        for kind, start, offset in batch:
            yield Token(kinds[kind - 1], *results.span_of(start, offset, offsets))


def evaluate(expression: Node | str, type: Type | str) -> int:
    """The bits that a variable of this type stores for a constant expression."""
    if isinstance(expression, str):
        expression = parse_fragment(expression, Syntax.INITIALIZER)
    return _native.evaluate(expression, Type(type).number)


def merge(*modules: Module) -> Module:
    """A new module, with externals resolved and private names kept apart."""
    return _native.merge(*modules)


def explain(name: str) -> str:
    """The forms and gates of an opcode, target or special register, or the meaning of a code."""
    text = _native.explain(name)
    if text is None:
        raise KeyError(name)
    return text


def runs_on(code: Target | str, gpu: Target | str) -> bool:
    """Whether code for one target can be compiled for another architecture."""
    return _native.runs_on(Target(code).number, Target(gpu).number)
