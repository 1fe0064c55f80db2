"""The Python package, used as it is meant to be."""

import copy
import json
import pickle

import ptxkit
import pytest
from conftest import FIXTURES, HEADER, JOBS, SAXPY, kernel
from conftest import ptxkit as command
from ptxkit import Access, Code, Opcode, Space, Target, TokenKind, Type, spirv


@pytest.fixture
def saxpy():
    return ptxkit.load(SAXPY)


@pytest.fixture
def jobs():
    return ptxkit.load(JOBS)


def statement(text):
    return ptxkit.parse_fragment(text, "statement")


def test_the_version_is_that_of_the_command():
    assert command("--version").stdout.split()[1] == ptxkit.__version__


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.name)
def test_each_way_in_gives_the_text_back(path):
    data = path.read_bytes()
    modules = [ptxkit.load(each) for each in (path, str(path), bytes(path))]
    modules += map(ptxkit.parse, (data, data.decode(), bytearray(data), memoryview(data)))
    for module in modules:
        assert bytes(module) == data and str(module) == data.decode()
        assert module == modules[0]


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.name)
def test_each_node_can_be_read_and_copied(path):
    text = path.read_text()
    for node in ptxkit.parse(text).walk():
        fields = [getattr(node, name) for name in node.__match_args__]
        values = [each for f in fields for each in (f if isinstance(f, tuple) else [f])]
        assert [each for each in values if isinstance(each, ptxkit.Node)] == list(node)
        assert all(child.parent.is_same(node) for child in node)
        assert str(node) == text[slice(*node.span)]
        assert repr(node).startswith(f"<{type(node).__name__} ")
        assert copy.deepcopy(node) == node == pickle.loads(pickle.dumps(node))


def test_bytes_that_are_not_utf_8_survive():
    data = HEADER.encode() + b"// \xff\xfe\n"
    assert bytes(ptxkit.parse(str(ptxkit.parse(data)))) == data


@pytest.mark.parametrize("given", [str, str.encode])
def test_spans_index_what_was_passed(given):
    text = given(kernel("/* é 🙂 */ mov.u32 a, 1; /* 語 */ ret;", before='.file 1 "ü.cu"\n'))
    module = ptxkit.parse(text)
    move, leave = module.instructions
    assert text[slice(*move.span)] == given("mov.u32 a, 1;")
    assert text[slice(*leave.span)] == text[slice(*copy.copy(leave).span)] == given("ret;")
    assert module.node_at(text.index(given("a, 1"))).is_same(move.operands[0])
    assert move.position == (7, 15)
    (undefined,) = (each for each in module.check() if each.code is Code.UNDEFINED)
    assert text[slice(*undefined.span)] == given("a")
    pieces = [text[token.start : token.end] for token in ptxkit.tokenize(text)]
    assert given("").join(pieces) == text and given("/* 語 */") in pieces
    leave.span = move.span
    assert leave.span == move.span


def test_kernels_and_instructions(saxpy):
    (function,) = saxpy.kernels
    assert function.name == "saxpy" and saxpy["saxpy"].is_same(function)
    assert "saxpy" in saxpy and "count" not in saxpy
    assert [(each.name, each.type) for each in function.params[:2]] == [
        ("count", Type.U32),
        ("a", Type.F32),
    ]
    *_, fma, store, _ = function.instructions
    assert repr(store) == "<Instruction 'st.global.f32 [%rd4], %f3;'>"
    assert (store.opcode, store.space, store.types) == (Opcode.ST, Space.GLOBAL, (Type.F32,))
    assert (fma.rounding, fma.space, fma.next_sibling) == (".rn", None, store)
    assert (fma.reads, fma.writes) == (["%f0", "%f1", "%f2"], ["%f3"])
    assert [each.access for each in fma.operands[:2]] == [Access.WRITE, Access.READ]
    assert str(fma.operands[0].declaration) == "%f<4>"
    assert [n.special_register for n in function.walk(ptxkit.Name) if n == "%tid"] == ["%tid"]
    assert statement("add.sat.s32 a, b, c;").modifiers == (".sat",)


def test_an_unknown_instruction_is_not_guessed_at():
    unknown = statement("frob.u32 a, b;")
    assert (unknown.opcode, unknown.mnemonic, unknown.is_known) == (None, "frob.u32", False)
    assert unknown.operands[0].access is None
    with pytest.raises(ValueError, match="no known form"):
        _ = unknown.reads


def test_equality_is_of_contents():
    a, b = statement("add.s32 a,b,1;"), statement("add.s32  a, /* c */ b, 1 ;")
    assert a == b and len({a, b}) == 1 and not a.is_same(b)
    assert a != statement("add.s32 a, b, 2;") and a != "add.s32 a,b,1;"
    assert {"a": 1}[a.operands[0]] == 1


def test_a_copy_is_independent(saxpy):
    twin = copy.deepcopy(saxpy)
    next(twin.instructions).remove()
    assert twin != saxpy and str(saxpy) == SAXPY.read_text()


def test_match():
    match statement("@!%p ld.global.u32 %r1, [%rd1+8];"):
        case ptxkit.Instruction(
            ptxkit.Guard(True, "%p"),
            opcode=Opcode.LD,
            operands=[_, ptxkit.Address(base, ptxkit.IntegerLiteral(value=offset))],
        ):
            assert (base, offset) == ("%rd1", 8)
        case other:
            pytest.fail(repr(other))


def test_enums_are_their_spellings():
    assert Type("u32") is Type(".u32") is Type.U32 and Type.U32.bits == 32
    assert f"{Type.U32} {Type.U32!r}" == ".u32 Type.U32"
    assert Target("compute_90a") is Target.SM_90A and Target.SM_90A.since == "8.0"
    assert ptxkit.runs_on("sm_80", "sm_90") and not ptxkit.runs_on("sm_90a", "sm_100a")


def test_a_syntax_error_carries_all_diagnostics():
    text = kernel("mov.u32 a,, 1;\nret;\nadd.s32 ];")
    with pytest.raises(ptxkit.ParseError, match="a.ptx:6:11: error") as caught:
        ptxkit.parse(text, name="a.ptx")
    found = caught.value.diagnostics
    assert [(each.code, each.line) for each in found] == [(Code.SYNTAX, 6), (Code.SYNTAX, 8)]
    assert pickle.loads(pickle.dumps(caught.value)).diagnostics == found

    module = ptxkit.parse(text, name="a.ptx", partial=True)
    assert module.syntax_errors == found and str(module) == text
    assert [each.kind for each in module["k"].body] == ["error", "instruction", "error"]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match="absent.ptx"):
        ptxkit.load(tmp_path / "absent.ptx")


def test_check(saxpy):
    assert saxpy.check() == []
    assert [(each.code, each.line) for each in saxpy.check(ptx="6.0")] == [("needs-version", 3)]
    assert (Code.NEEDS_TARGET, 34) in [(e.code, e.line) for e in saxpy.check(target="sm_13")]
    (error,) = ptxkit.parse(kernel("bra away;")).check()
    assert str(error) == "<input>:6:5: `away` is not defined [undefined]"


def test_tokens_come_in_batches_without_a_gap():
    tokens = list(ptxkit.tokenize("a " * 5000 + "`"))
    assert [token.start for token in tokens] == list(range(10001))
    assert tokens[-1].kind is TokenKind.STRAY


def test_views_are_those_of_the_command(jobs):
    def output(*words):
        return command(*words, JOBS).stdout

    assert jobs.to_json() == output("json") and jobs.tree() == output("tree")
    assert jobs.canonical() == output("print") and jobs.format() == output("fmt")
    assert jobs.canonical(compact=True) == output("print", "--compact")
    assert jobs.info(arch="sm_120") == json.loads(output("info", "--json", "--arch=sm_120"))
    assert jobs.graphviz() == output("cfg", "--calls")
    assert jobs["scale"].graphviz() == output("cfg", "--function=scale")
    assert ptxkit.explain("ld") == command("explain", "ld").stdout


def test_constants(jobs):
    assert ptxkit.evaluate("-2", "s16") == 0xFFFE
    assert ptxkit.evaluate("1.0 / 4.0", Type.F32) == 0x3E800000
    with pytest.raises(ptxkit.PtxError, match="division by zero"):
        ptxkit.evaluate("1 / 0", "u8")
    assert [each.name for each in jobs.variables] == ["hits", "misses", "handlers", "pool"]
    assert jobs["misses"].image() == (b"\7\0\0\0", [])
    handlers = jobs["handlers"]
    assert (handlers.space, handlers.size, handlers.alignment) == (".const", 8, 8)
    assert handlers.image().relocations == [(0, 8, "twice", 0, False, None)]


def test_spirv_words():
    words = spirv.encode_constant(2**32 + 7, "u64")
    assert [each.word for each in words] == [7, 1]
    assert spirv.decode_constant(words, "u64") == 2**32 + 7
    assert [each.word for each in spirv.encode_string("abcd")] == [0x64636261, 0]
    for text in ("", "abc", "naïve_kernel"):
        assert spirv.decode_string(spirv.encode_string(text)) == text
    assert spirv.encode_space("global").word == 5
    assert spirv.decode_rounding(spirv.encode_rounding("rz")) == ".rz"
    with pytest.raises(ValueError):
        spirv.decode_constant(words[:1], "u64")


def test_edits_keep_all_other_text():
    module = ptxkit.parse(kernel("\tadd.s32 a, b, 1; // one\n\tmembar.gl;\n\tret;"))
    add, fence, leave = module.instructions
    add.operands[2].replace("2")
    add.append(statement("@p ret;").guard)
    fence.remove()
    assert leave.insert_before("end:") == statement("end:")
    leave.insert_after(fence)
    lines = [line.strip() for line in str(module).splitlines()[5:-1]]
    assert lines == ["@p add.s32 a, b, 2; // one", "end:", "ret;", "membar.gl;"]
    assert ptxkit.parse(str(module)) == module


def test_a_guard_and_a_first_operand_keep_the_opcode_apart():
    instruction = statement("bra;")
    instruction.append(ptxkit.parse_fragment("@p", "guard"))
    instruction.append(ptxkit.parse_fragment("end", "operand"))
    assert str(instruction) == "@p bra end;"


def test_instrumenting_while_walking(saxpy):
    function = saxpy["saxpy"]
    counter, address = function.add_parameter("u64"), function.add_register(Type.U64)
    assert len({counter, address, function.fresh_label(), saxpy.fresh_label()}) == 4
    next(function.instructions).insert_before(f"ld.param.u64 {address}, [{counter}];")
    for each in function.instructions:
        if each.opcode == "ld" and each.space == ".global":
            each.insert_before(f"red.add.u64 [{address}], 1;")
    summary = saxpy.info()
    assert saxpy.check() == [] and summary["instruction_mix"]["red"] == 2
    assert summary["kernels"][0]["params"][4]["offset"] == 24


def test_requires_and_retarget(saxpy):
    version, target, reasons = saxpy.requires()
    assert (version, target, [each.line for each in reasons]) == ("7.0", "sm_20", [3, 34])
    with pytest.raises(ptxkit.PtxError, match="needs-target"):
        saxpy.retarget(target="sm_13")
    saxpy.retarget(ptx="6.3", target="sm_75")
    assert str(saxpy) == SAXPY.read_text().replace("8.0", "6.3").replace("sm_80", "sm_75")


def test_strip_extract_and_rename(jobs):
    jobs.strip()
    jobs.extract("scale")
    jobs.rename({"scale": "grow", "hits": "total"})
    assert [each.name for each in jobs.functions] == ["twice", "grow"]
    assert [each.name for each in jobs.variables] == ["total"]
    assert not list(jobs.walk(ptxkit.Loc)) and jobs.check() == []


def test_merge_and_diff(saxpy):
    other = copy.deepcopy(saxpy)
    assert saxpy.diff(other) == ""
    with pytest.raises(ptxkit.PtxError, match="defined in two modules"):
        ptxkit.merge(saxpy, other)
    next(other.instructions).insert_before("membar.gl;")
    assert saxpy.diff(other).splitlines()[3:] == ["+ membar.gl;"]
    other.rename({"saxpy": "fenced"})
    assert [each.name for each in ptxkit.merge(saxpy, other).kernels] == ["saxpy", "fenced"]


def test_graphs(saxpy, jobs):
    blocks = saxpy["saxpy"].graph()
    assert [(len(b.nodes), sorted(b.successors), b.leaves) for b in blocks] == [
        (7, [1, 2], False),
        (10, [2], False),
        (2, [], True),
    ]
    assert sorted(blocks[2].predecessors) == [0, 1]
    assert [each.successors for each in jobs.graph()] == [[], [], [1], [2], []]
