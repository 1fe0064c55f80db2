"""What the generated enums share."""

from __future__ import annotations

from enum import Enum
from typing import Any, TypeVar

W = TypeVar("W", bound="Word")

MEMBERS: dict[str, tuple[Word | None, ...]] = {}  # by table, and then by number in the C API
SYNONYMS: dict[type[Word], tuple[str, str]] = {}


class Word(str, Enum):
    """A row of a table. It is a str: its spelling in PTX. `Type("u32")` finds `.u32`."""

    number: int
    _row: tuple[object, ...]

    @property
    def description(self) -> str:
        return str(self._row[0])

    def __str__(self) -> str:
        return str(self.value)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    @classmethod
    def _missing_(cls, value: object) -> Any:
        spelling = str(value).replace(*SYNONYMS.get(cls, ("", "")), 1)
        return cls._value2member_map_.get(spelling) or cls._value2member_map_.get(f".{spelling}")

    @classmethod
    def numbered(cls: type[W], number: int) -> W:
        """The member with this number in the C API."""
        return cls[cls._member_names_[number - 1]]


def describe(table: type[Word], name: str, rows: list[tuple[object, ...]]) -> None:
    MEMBERS[name] = (None, *table)
    for number, (member, row) in enumerate(zip(table, rows, strict=True), 1):
        member.number, member._row = number, row


def number_of(table: type[Word], word: str | None) -> int:
    return 0 if word is None else table(word).number
