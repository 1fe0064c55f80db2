"""The module that cases are tried in."""

import re
from typing import NamedTuple

REGISTER_TYPES = ["pred", "f16", "f32", "f64"] + [
    f"{kind}{bits}" for kind in "bus" for bits in (8, 16, 32, 64)
]

START = """\
.global .align 128 .b8 in_global[256];
.const .align 128 .b8 in_const[256];
.shared .align 128 .b8 in_shared[256];
.global .texref a_texref;
.global .surfref a_surfref;
.func (.reg .b32 sum) callee(.reg .b32 a, .reg .b64 b) { mov.b32 sum, a; ret; }
.entry kernel(.param .align 16 .b8 in_param[64]) {
.local .align 128 .b8 in_local[256];
.reg .v2 .b32 %v2;
.reg .v4 .b32 %v4;
""" + "".join(f".reg .{type} %{type}_<260>;\n" for type in REGISTER_TYPES)

# Not all versions and targets have these, so a case that uses one declares it.
ON_DEMAND = {
    "%b128_": ".reg .b128 %b128_<8>;",
    "%f16x2_": ".reg .f16x2 %f16x2_<260>;",
    "in_argument": ".param .align 32 .b8 in_argument[64];",
    "table": "table: .branchtargets done;",
}


class Case(NamedTuple):
    text: str
    version: str
    target: str
    is_mutant: bool = False


def opening(version: str, target: str) -> str:
    has_address_size = tuple(map(int, version.split("."))) >= (2, 3)
    lines = [
        f".version {version}",
        f".target {target}",
        ".address_size 64" * has_address_size,
        ".global .samplerref a_samplerref;" * ("texmode_independent" in target),
        START,
    ]
    return "\n".join(lines)


def module(cases: list[Case]) -> str:
    """The cases, which share a version and a target, a line each after the opening."""
    lines = (
        "{"
        + "".join(text for name, text in ON_DEMAND.items() if name in case.text)
        + case.text
        + "}\n"
        for case in cases
    )
    return opening(cases[0].version, cases[0].target) + "".join(lines) + "done: exit;\n}\n"


def brief(text: str) -> str:
    """An instruction with its long vectors cut short."""

    def shorten(vector: re.Match[str]) -> str:
        elements = vector[1].split(", ")
        kinds = dict.fromkeys(re.sub(r"_\d+$", "", element) for element in elements)
        return vector[0] if len(elements) < 3 else f"{{{len(elements)} of {' '.join(kinds)}}}"

    return re.sub(r"\{([^{}]*)\}", shorten, text)
