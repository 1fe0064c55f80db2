"""The parser's shortcuts change nothing: a build with only Bison's tables agrees."""

import random
import re
import subprocess

import pytest
from conftest import BUILD, FIXTURES, HEADER, SAXPY, ptxkit

# What lies just beside the spellings that are guessed.
NEAR_MISSES = [
    *(
        "0",
        "08",
        "1U",
        "1.",
        "1e3",
        "0x",
        "0xg",
        "0X1",
        "0b1",
        "WARP_SZ",
        "0f3f80000",
        "0f3f8000000",
    ),
    *(
        "0F3f800000",
        "0d3ff0000000000000",
        "0d3ff",
        "_",
        "%",
        "$",
        "_a",
        "$L:",
        "a.b",
        "call",
        "call.uni",
    ),
    *(
        "function_name ",
        "function_names",
        "inlined_at ",
        ".loc\t",
        ".loc_intermediate ",
        ".b8 ",
        ".b80 ",
    ),
    *(
        ".b8 256",
        ".b32 ",
        ".reg ",
        "//",
        "/**/",
        "// a\n",
        "#",
        "\0",
        "\r\n",
        "\x1a",
        "\x01",
        "é",
        " ",
        "\t",
        "\n",
    ),
    *",;:+-!@|<>()[]{}.",
]
USUAL = """.global .f64 t[9] = {0d3ff0000000000000, -1, 2, 3, 0f3f800000, generic(t)+8, t, 0x10};
.func (.param .b32 r) f(.param .u64 a, .param .align 4 .b8 b[8],
\t.param .u64 .ptr .global .align 8 c)
{
\t.reg .b32 %r<9>;
\t.loc\t1 2 3
$L__1:
\t.loc\t1 4 5, function_name $L__s, inlined_at 1 2 3
\tld.global.v2.u32 \t{%r1, _}, [%rd1+-4]; // why
\tld.global.v2.u32 \t{%r1, %r2}, [%rd1];
\t@!%p1 shfl.sync.up.b32 %r1|%p2, %tid.x, -1, 0x1f, 0f00000000;
\tcall.uni (%r1), f, (%r2, %r3);
\tcall.uni f, ();
\t@%p1 bra \t$L__1;
\tbra \t$L__1;
}
.section .debug_str {
$L__s:
.b8 1
.b8 255
.b8 3
.b8 1,2,3
.b8 4,5
.b32 .debug_abbrev+4
.b64 $L__1
.b32 7
}
"""


def outcome(program, job, path):
    done = subprocess.run([program, job, path], capture_output=True)
    return done.returncode, done.stdout, done.stderr


def assert_twins_agree(text, path):
    path.write_bytes(text.encode())
    assert outcome(BUILD / "ptxkit", "json", path) == outcome(BUILD / "tables/ptxkit", "json", path)


@pytest.mark.parametrize("seed", range(8))
def test_changed_text_parses_as_with_the_tables(seed, tmp_path):
    choices = random.Random(seed)
    texts = [HEADER + USUAL] * 6 + [path.read_text() for path in [*FIXTURES, SAXPY]]
    for _ in range(200):
        pieces = re.findall(r"[\w$%]+|.", choices.choice(texts), re.S)
        for _ in range(choices.randrange(1, 4)):
            at = choices.randrange(len(pieces))
            pieces[at : at + choices.randrange(2)] = choices.choices(
                NEAR_MISSES, k=choices.randrange(2)
            )
        assert_twins_agree("".join(pieces), tmp_path / "changed.ptx")


def test_text_may_end_anywhere(tmp_path):
    assert ptxkit("parse", "-", input=HEADER + USUAL).stderr == ""
    for end in range(len(USUAL)):
        assert_twins_agree(HEADER + USUAL[:end], tmp_path / "cut.ptx")


def test_bisons_stack_may_grow_at_any_depth(tmp_path):
    body = USUAL[USUAL.index("\t.reg") : USUAL.index("}\n.section")]
    text = f"{HEADER}.entry k() {('{' + body) * 450}{'}' * 450}"
    assert ptxkit("parse", "-", input=text).stderr == ""
    assert_twins_agree(text, tmp_path / "deep.ptx")
