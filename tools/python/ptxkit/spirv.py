"""PTX values as the literal words of SPIR-V. What has no encoding raises ValueError."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import total_ordering
from typing import Any

from . import _native
from .enums import Rounding, Space, SpirvKind, SpirvPart, Type
from .words import number_of


@total_ordering
@dataclass(frozen=True)
class Immediate:
    """One word of an operand. They are ordered by part, then kind, then word."""

    part: SpirvPart
    kind: SpirvKind
    word: int

    def __post_init__(self) -> None:
        if not 0 <= self.word < 2**32:
            raise ValueError(f"{self.word} does not fit in a word")

    @property
    def _numbers(self) -> tuple[int, int, int]:
        return number_of(SpirvPart, self.part), number_of(SpirvKind, self.kind), self.word

    def __lt__(self, other: Immediate) -> bool:
        return self._numbers < other._numbers


def _wrap(words: list[tuple[int, int, int]]) -> list[Immediate]:
    return [Immediate(SpirvPart.numbered(p), SpirvKind.numbered(k), word) for p, k, word in words]


def _decode(what: str, type: int, words: Iterable[Immediate]) -> Any:
    return _native.spirv_decode(what, type, tuple(word._numbers for word in words))


def encode_constant(bits: int, type: Type | str) -> list[Immediate]:
    """`bits` are as `ptxkit.evaluate` gives them."""
    if not 0 <= bits < 2 ** min(Type(type).bits, 64):
        raise ValueError(f"{bits} does not fit in {Type(type)}")
    return _wrap(_native.spirv_encode("c", number_of(Type, type), bits))


def decode_constant(words: Iterable[Immediate], type: Type | str) -> int:
    return int(_decode("c", number_of(Type, type), words))


def encode_string(text: str) -> list[Immediate]:
    return _wrap(_native.spirv_encode_string(text))


def decode_string(words: Iterable[Immediate]) -> str:
    return str(_decode("s", 0, words))


def encode_space(space: Space | str) -> Immediate:
    return _wrap(_native.spirv_encode("s", number_of(Space, space)))[0]


def encode_rounding(rounding: Rounding | str) -> Immediate:
    return _wrap(_native.spirv_encode("r", number_of(Rounding, rounding)))[0]


def decode_rounding(word: Immediate) -> Rounding:
    return Rounding.numbered(_decode("r", 0, [word]))
