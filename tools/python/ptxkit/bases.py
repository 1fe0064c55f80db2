"""What all nodes can do, and what a few kinds can do besides. nodes.py adds their fields."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from enum import Flag
from itertools import chain
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast, overload

from . import _native
from .enums import Kind, Modifier, Opcode, Rounding, Space, SpecialRegister, Target, Type, Version
from .results import (
    Diagnostic,
    Image,
    Position,
    Relocation,
    Requirements,
    Span,
    Vertex,
    span_of,
    to_bytes,
)
from .words import number_of

if TYPE_CHECKING:
    from .nodes import Function, Instruction, Module, Name, Parameter, Variable

N = TypeVar("N", bound="Node")


class Access(Flag):
    READ = 1
    WRITE = 2


class Node(_native.Handle):
    """A part of a module, which it keeps alive. `==` compares contents; iterate for children."""

    __slots__ = ()
    kind: ClassVar[Kind]

    # ---- The tree

    @property
    def parent(self) -> Node | None:
        return _native.parent(self)

    @property
    def next_sibling(self) -> Node | None:
        return _native.next_sibling(self)

    def __iter__(self) -> Iterator[Node]:
        return iter(_native.children(self))

    @overload
    def walk(self) -> Iterator[Node]: ...
    @overload
    def walk(self, of: type[N]) -> Iterator[N]: ...
    def walk(self, of: type[Node] | None = None) -> Iterator[Node]:
        """This node and all below it, or those of one class, in order. Edits meanwhile are safe."""
        if of is not None and not (isinstance(of, type) and issubclass(of, Node)):
            raise TypeError(f"expected a class of nodes, such as ptxkit.Instruction, not {of!r}")
        return _native.walk(self, of.kind.number if of and of is not Node else 0)

    def node_at(self, index: int) -> Node | None:
        """The innermost node whose span holds this place."""
        offsets = _native.offsets(self)
        return _native.node_at(self, offsets.offset(index) if offsets else index)

    @property
    def span(self) -> Span:
        """Where it is in the parsed text; for an inserted node, in the text of its edit."""
        start, end, _, _ = _native.place(self)
        return span_of(start, end, _native.offsets(self))

    @span.setter
    def span(self, span: tuple[int, int]) -> None:
        offsets = _native.offsets(self)
        start, end = map(offsets.offset, span) if offsets else span
        _native.set_span(start, end, self)

    @property
    def position(self) -> Position:
        return Position(*_native.place(self)[2:])

    @property
    def access(self) -> Access | None:
        """What its instruction does with this operand, if the instruction is known."""
        return Access(_native.operand_access(self)) or None

    # ---- Values

    def __eq__(self, other: object) -> bool:
        return _native.equal(self, other, False) if isinstance(other, Node) else NotImplemented

    def __hash__(self) -> int:
        return _native.hash(self)

    def is_same(self, other: Node) -> bool:
        """Whether both stand for one node of one module."""
        return _native.identity(self) == _native.identity(other)

    def __copy__(self: N) -> N:
        return _native.copy(self)

    def __deepcopy__(self: N, memo: object) -> N:
        return _native.copy(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, (bytes(self), self.kind.syntax.number)

    # ---- Text

    def __str__(self) -> str:
        """Without loss: all that no edit has touched is as it was written."""
        return _native.render(self, "w")

    def __bytes__(self) -> bytes:
        return to_bytes(str(self))

    def __repr__(self) -> str:
        start = _native.source_text(self)[:200] if self.kind in LARGE_KINDS else self.canonical()
        text = " ".join(start.split())
        return f"<{type(self).__name__} {text[:70] + '...' * (len(text) > 70)!r}>"

    def canonical(self, *, compact: bool = False) -> str:
        """Rebuilt from the tree, with no comments."""
        return _native.render(self, "c" if compact else "p")

    def to_json(self) -> str:
        """As `ptxkit json` writes it, so its spans are in bytes."""
        return _native.render(self, "j")

    def tree(self) -> str:
        return _native.render(self, "t")

    # ---- Edits. Each takes PTX text, or a node to copy, and gives the first node that it added.

    def _put(self, verb: int, new: Node | str | bytes) -> Node:
        return _native.put(verb, to_bytes(new) if isinstance(new, str) else new, self)

    def insert_before(self, new: Node | str | bytes) -> Node:
        return self._put(0, new)

    def insert_after(self, new: Node | str | bytes) -> Node:
        return self._put(1, new)

    def replace(self, new: Node | str | bytes) -> Node:
        return self._put(2, new)

    def append(self, new: Node | str | bytes) -> Node:
        """Adds to the end of the list of this node that takes it, or adds a part that it lacks."""
        return self._put(3, new)

    def remove(self) -> None:
        _native.remove_node(self)


LARGE_KINDS = {Kind.MODULE, Kind.FUNCTION, Kind.BLOCK, Kind.SECTION, Kind.DECLARATION}


def restore(text: bytes, syntax: int) -> Node:
    return _native.parse(text, partial=True, _syntax=syntax)


class NameBase(Node):
    """A name also equals its text."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return str(self) == other if isinstance(other, str) else super().__eq__(other)

    def __hash__(self) -> int:
        return hash(str(self))

    @property
    def declaration(self) -> Node | None:
        """The variable, function or label that it stands for."""
        return _native.declaration(self)

    @property
    def special_register(self) -> SpecialRegister | None:
        number = _native.special_register(self)
        return SpecialRegister.numbered(number) if number else None


class VariableBase(Node):
    __slots__ = ()

    @property
    def space(self) -> Space | None:
        number = _native.storage(self)[0]
        return Space.numbered(number) if number else None

    @property
    def type(self) -> Type | None:
        number = _native.storage(self)[1]
        return Type.numbered(number) if number else None

    @property
    def size(self) -> int:
        return _native.extent(self)[0]

    @property
    def alignment(self) -> int:
        return _native.extent(self)[1]

    def image(self) -> Image:
        data, relocations = _native.image(self)
        return Image(data, [Relocation(*each) for each in relocations])


class ParameterBase(Node):
    __slots__ = ()

    @property
    def name(self) -> str:
        return str(cast("Parameter", self).variable.name)


class InstructionBase(Node):
    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def opcode(self) -> Opcode | None: ...

    else:
        opcode = property(_native.opcode, doc="None if the tables lack it.")

    @property
    def types(self) -> tuple[Type, ...]:
        return tuple(map(Type.numbered, _native.words(self, "t")))

    @property
    def spaces(self) -> tuple[Space, ...]:
        return tuple(map(Space.numbered, _native.words(self, "s")))

    @property
    def space(self) -> Space | None:
        """The first; `Space.GENERIC` if it could name one and does not."""
        return next(iter(self.spaces), None)

    @property
    def rounding(self) -> Rounding | None:
        return next(map(Rounding.numbered, _native.words(self, "r")), None)

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return tuple(map(Modifier.numbered, _native.words(self, "m")))

    @property
    def is_known(self) -> bool:
        """Whether it is a form of the tables. If not, `reads` and `writes` raise ValueError."""
        return _native.is_known(self)

    @property
    def reads(self) -> list[Name]:
        return _native.registers(self, Access.READ.value)

    @property
    def writes(self) -> list[Name]:
        return _native.registers(self, Access.WRITE.value)


class CodeHolder(Node):
    """What modules and functions share."""

    __slots__ = ()

    @property
    def instructions(self) -> Iterator[Instruction]:
        return cast("Iterator[Instruction]", _native.walk(self, Kind.INSTRUCTION.number))

    def fresh_label(self) -> str:
        """A name that nothing in the module has."""
        return _native.fresh("l", 0, self)

    def graph(self) -> list[Vertex]:
        """The basic blocks of a function, from its entry; or the call graph of a module."""
        return [Vertex(*each) for each in _native.graph(self, False)]

    def graphviz(self) -> str:
        return cast(str, _native.graph(self, True))


class FunctionBase(CodeHolder):
    __slots__ = ()

    @property
    def params(self) -> tuple[Parameter, ...]:
        """The items of `parameters`, or none."""
        parameters = cast("Function", self).parameters
        return parameters.items if parameters else ()

    def add_register(self, type: Type | str) -> str:
        """Declares a register that collides with nothing, and gives its name."""
        return _native.fresh("r", number_of(Type, type), self)

    def add_parameter(self, type: Type | str) -> str:
        """Gives a kernel a last parameter, and gives its name."""
        return _native.fresh("p", number_of(Type, type), self)


class ModuleBase(CodeHolder):
    """The jobs raise PtxError if they cannot be done, and then have changed nothing."""

    __slots__ = ()

    def _of_kind(self, kind: Kind) -> list[Any]:
        return [item for item in self if item.kind is kind]

    @property
    def functions(self) -> list[Function]:
        """All that have a body, kernels too."""
        return [function for function in self._of_kind(Kind.FUNCTION) if function.body]

    @property
    def kernels(self) -> list[Function]:
        return [function for function in self.functions if function.is_kernel]

    @property
    def variables(self) -> list[Variable]:
        return [each for item in self._of_kind(Kind.DECLARATION) for each in item.variables]

    @property
    def syntax_errors(self) -> list[Diagnostic]:
        return _native.syntax_errors(self)

    def __getitem__(self, name: str) -> Function | Variable:
        found = _native.find(self, name)
        if found is None:
            raise KeyError(name)
        return found

    def __contains__(self, name: str) -> bool:
        return _native.find(self, name) is not None

    def check(
        self, *, ptx: Version | str | None = None, target: Target | str | None = None
    ) -> list[Diagnostic]:
        """What ptxas would refuse: under the module's own header, or under this one."""
        return _native.check(number_of(Version, ptx), number_of(Target, target), self)

    def requires(self) -> Requirements:
        """The lowest version at which it is valid for its own target, and the oldest target."""
        version, target, reasons = _native.requires(self)
        return Requirements(Version.numbered(version), Target.numbered(target), reasons)

    def info(self, *, arch: Target | str | None = None) -> dict[str, Any]:
        """What `ptxkit info --json` gives."""
        return dict(json.loads(_native.summarize(number_of(Target, arch), self)))

    def format(self) -> str:
        """In one layout, with all its comments."""
        return _native.format(self)

    def diff(self, other: Module) -> str:
        """Empty if only layout, debug information and local names differ."""
        return _native.diff(self, other)

    def strip(self) -> None:
        """Removes debug information."""
        _native.strip(self)

    def extract(self, *kernels: str | Name) -> None:
        """Keeps these kernels and all that they reach."""
        if not kernels:
            raise ValueError("name at least one kernel to keep")
        _native.with_names(False, tuple(map(str, kernels)), self)

    def rename(self, new_names: Mapping[str, str]) -> None:
        _native.with_names(True, tuple(map(str, chain.from_iterable(new_names.items()))), self)

    def retarget(
        self, *, ptx: Version | str | None = None, target: Target | str | None = None
    ) -> None:
        _native.retarget(number_of(Version, ptx), number_of(Target, target), self)
