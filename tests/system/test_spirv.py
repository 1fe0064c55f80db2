"""Our SPIR-V words against those of SPIRV-Tools and SPIRV-Headers."""

import json
import struct
from pathlib import Path

import pytest
from conftest import ROOT, compile_c, ptxkit, run

GRAMMAR = json.loads(Path("/usr/include/spirv/unified1/spirv.core.grammar.json").read_text())
KINDS = {kind["kind"]: kind for kind in GRAMMAR["operand_kinds"]}


def last_operands(assembly, skipped):
    """The words that spirv-as gives the last instruction, after its first `skipped`."""
    binary = run("spirv-as", "-", "-o", "-", input=assembly.encode(), text=False).stdout
    words = list(struct.unpack(f"<{len(binary) // 4}I", binary))[5:]
    while words[0] >> 16 < len(words):
        words = words[words[0] >> 16 :]
    return words[1 + skipped :]


@pytest.mark.parametrize(
    ("ptx_type", "spirv_type", "value"),
    [
        ("s8", "Int 8 1", "-128"),
        ("s16", "Int 16 1", "-2"),
        ("u16", "Int 16 0", "65534"),
        ("s32", "Int 32 1", "-7"),
        ("u64", "Int 64 0", "1"),
        ("s64", "Int 64 1", "-4294967297"),
        ("f32", "Float 32", "-0.1"),
        ("f64", "Float 64", "0.1"),
    ],
)
def test_constants(ptx_type, spirv_type, value):
    ours = json.loads(ptxkit("const", "--json", ptx_type, value).stdout)["spirv"]
    theirs = last_operands(f"%t = OpType{spirv_type}\n%c = OpConstant %t {value}", 2)
    assert [word["word"] for word in ours] == theirs
    assert all(word["kind"] in KINDS for word in ours)


def test_strings(tmp_path):
    source = """#include <ptxkit/ptxkit.h>
        #include <string.h>
        int main(int argc, char **argv) {
            ptxk_spirv_immediate words[9];
            size_t count;
            ptxk_spirv_encode_string((ptxk_text){argv[1], strlen(argv[1])}, words, 9, &count);
            for (size_t i = 0; i < count; i++) printf("%u ", words[i].word);
        }"""
    program = compile_c(source, tmp_path)
    for text in ("", "abc", "abcd", "naïve_kernel"):
        ours = [int(word) for word in run(program, text).stdout.split()]
        assert ours == last_operands(f'%s = OpString "{text}"', 1)


def test_enumerants(tmp_path):
    source = """#include <ptxkit/ptxkit.h>
        #define LIST(table) for (int i = 1; ptxk_##table##_name(i); i++) \\
            if (ptxk_spirv_encode_##table(i, &w) == PTXK_OK) \\
                printf("%s %s %u\\n", ptxk_##table##_name(i), ptxk_spirv_kind_name(w.kind), w.word)
        int main(void) { ptxk_spirv_immediate w; LIST(space); LIST(rounding); }"""
    ours = {}
    for name, kind, word in map(str.split, run(compile_c(source, tmp_path)).stdout.splitlines()):
        ours[name] = next(
            e["enumerant"] for e in KINDS[kind]["enumerants"] if e["value"] == int(word)
        )
    expected = {".global": "CrossWorkgroup", ".const": "UniformConstant", ".shared": "Workgroup"}
    expected |= {".shared::cta": "Workgroup", ".local": "Function", "generic": "Generic"}
    expected |= {".rn": "RTE", ".rz": "RTZ", ".rp": "RTP", ".rm": "RTN", ".rzi": "RTZ"}
    assert expected.items() <= ours.items()


def test_the_example_gives_valid_spirv(tmp_path):
    program = compile_c((ROOT / "tools/examples/to_spirv.c").read_text(), tmp_path)
    binary = run(program, ROOT / "tests/fixtures/language.ptx", text=False).stdout
    run("spirv-val", "-", input=binary, text=False)
    listing = run("spirv-dis", "-", input=binary, text=False).stdout.decode()
    assert "%table = OpVariable %_ptr_CrossWorkgroup__arr_uint_uint_6" in listing
    assert "%uint_4294967292" in listing
