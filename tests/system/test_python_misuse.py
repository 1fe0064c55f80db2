"""Misuse of the Python package raises, and never crashes."""

import contextlib
import copy
import gc
import inspect
import random
import threading
import time

import ptxkit
import pytest
from conftest import FIXTURES, JOBS, SAXPY, kernel
from ptxkit import spirv

REFUSALS = (TypeError, ValueError, KeyError, OverflowError)


@pytest.mark.parametrize(
    ("error", "misuse"),
    [
        (TypeError, lambda m: ptxkit.parse(None)),
        (TypeError, lambda m: ptxkit.parse(SAXPY)),
        (TypeError, lambda m: ptxkit.parse(7)),
        (TypeError, lambda m: ptxkit.load(7)),
        (ValueError, lambda m: ptxkit.load("a\0b")),
        (IsADirectoryError, lambda m: ptxkit.load(SAXPY.parent)),
        (ValueError, lambda m: ptxkit.parse_fragment("a", "poem")),
        (TypeError, lambda m: list(ptxkit.tokenize(7))),
        (TypeError, lambda m: ptxkit.Instruction()),
        (TypeError, lambda m: object.__new__(ptxkit.Instruction)),
        (TypeError, lambda m: ptxkit.Instruction.operands.fget(7)),
        (AttributeError, lambda m: setattr(m["saxpy"], "name", "other")),
        (ValueError, lambda m: setattr(m["saxpy"], "span", (2, 1))),
        (ValueError, lambda m: setattr(m["saxpy"], "span", (-1, 1))),
        (TypeError, lambda m: m.walk("instruction")),
        (TypeError, lambda m: m.walk(int)),
        (KeyError, lambda m: m["absent"]),
        (TypeError, lambda m: m[0]),
        (TypeError, lambda m: m.append(7)),
        (ValueError, lambda m: m.remove()),
        (ValueError, lambda m: m.append(m)),
        (ValueError, lambda m: m["saxpy"].name.remove()),
        (ValueError, lambda m: m["saxpy"].add_register("u33")),
        (ValueError, lambda m: m["saxpy"].body.append("ret;\0 exit;")),
        (ptxkit.PtxError, lambda m: m["saxpy"].body.append("ret; } .entry other() {")),
        (ptxkit.PtxError, lambda m: next(m.instructions).operands[1].replace("1; exit")),
        (ptxkit.PtxError, lambda m: m.rename({"saxpy": "a b"})),
        (ptxkit.PtxError, lambda m: m.extract("absent")),
        (ValueError, lambda m: m.extract()),
        (ValueError, lambda m: m.check(target="sm_1000")),
        (TypeError, lambda m: m.diff("text")),
        (TypeError, lambda m: m.diff(m["saxpy"])),
        (TypeError, lambda m: ptxkit.merge(m, None)),
        (TypeError, lambda m: ptxkit.merge(m["saxpy"])),
        (ValueError, lambda m: ptxkit.merge()),
        (ValueError, lambda m: ptxkit.evaluate(m, "u32")),
        (KeyError, lambda m: ptxkit.explain("frob")),
        (ValueError, lambda m: spirv.encode_constant(256, "u8")),
        (ValueError, lambda m: spirv.encode_string("a\0b")),
        (ValueError, lambda m: spirv.decode_string([])),
        (ValueError, lambda m: spirv.decode_string(spirv.encode_string("abcd")[:1])),
    ],
)
def test_misuse_raises_and_changes_nothing(error, misuse):
    module = ptxkit.load(SAXPY)
    with pytest.raises(error):
        misuse(module)
    assert str(module) == SAXPY.read_text()


@pytest.mark.parametrize("job", ["format", "strip", "requires", "info"])
def test_jobs_refuse_a_partial_tree(job):
    with pytest.raises(ptxkit.PtxError, match=r"\[syntax\]"):
        getattr(ptxkit.parse(kernel("mov ];"), partial=True), job)()


def test_nodes_and_walks_outlive_their_module():
    text = bytearray(SAXPY.read_bytes())
    module = ptxkit.parse(text)
    first, walk = next(module.instructions), module.instructions
    del module
    text.clear()
    gc.collect()
    assert str(first) == "mov.u32 %r0, %ctaid.x;" and len(list(walk)) == 18
    assert first.parent.parent.parent.check() == []


def test_a_node_of_another_module_is_copied():
    module, other = ptxkit.parse(kernel("")), ptxkit.load(SAXPY)
    added = module["k"].body.append(next(other.instructions))
    assert str(other) == SAXPY.read_text()
    del other
    gc.collect()
    assert str(added) == "mov.u32 %r0, %ctaid.x;" and added.operands[0].declaration is None


def test_a_removed_node_can_be_read_but_is_no_anchor():
    module = ptxkit.load(SAXPY)
    first = next(module.instructions)
    first.remove()
    assert first.parent is None and str(first) == "mov.u32 %r0, %ctaid.x;"
    for edit in (first.insert_before, first.insert_after, first.replace):
        with pytest.raises(ValueError):
            edit("ret;")
    with pytest.raises(ValueError):
        first.remove()
    assert len(list(module.instructions)) == 17


def test_an_edit_within_an_initializer_obeys_its_grammar():
    module = ptxkit.parse(kernel("", before=".global .s32 a[1] = {-4};"))
    with pytest.raises(ValueError, match="grammar"):
        next(module.walk(ptxkit.Unary)).operand.replace("b")


def test_an_edit_is_refused_while_another_thread_checks():
    module = ptxkit.parse(kernel(".reg .u32 a;" + "add.u32 a, a, 1;\n" * 200000))
    operand = next(module.instructions).operands[2]
    stop, findings = threading.Event(), []

    def check():
        while not stop.is_set():
            findings.append(module.check())

    checker = threading.Thread(target=check)
    checker.start()
    try:
        with pytest.raises(RuntimeError, match="another thread"):
            for _ in range(10000):
                operand = operand.replace("2")
                time.sleep(0.001)
    finally:
        stop.set()
        checker.join()
    assert findings and not any(findings)
    assert operand.replace("3").value == 3


def use_at_random(chance, nodes):
    """Reads a property of a node, or calls a method with arguments that may or may not fit."""
    node = chance.choice(nodes)
    name = chance.choice([name for name in dir(node) if not name.startswith("_")])
    result = getattr(node, name)
    if inspect.ismethod(result):
        texts = ["ret;", "a", "1", "u32", "scale", "@p", "{ x: }", ".reg .b32 q;", "é", ""]
        values = [*chance.choices(nodes, k=10), *texts, None, -1, 2**70]
        result = result(*chance.choices(values, k=len(required_parameters(result))))
    if isinstance(result, ptxkit.Node):
        nodes.append(result)
    nodes.append(chance.choice([copy.copy(node), *node]))
    repr(result)


def required_parameters(method):
    parameters = inspect.signature(method).parameters.values()
    return [p for p in parameters if p.default is p.empty and p.name != "new_names"]


@pytest.mark.parametrize("seed", range(16))
def test_random_use_leaves_text_that_parses_to_the_tree(seed):
    chance = random.Random(seed)
    modules = [ptxkit.load(path) for path in (JOBS, *FIXTURES)]
    nodes = [node for module in modules for node in module.walk()] + modules * 5
    for _ in range(5000):
        with contextlib.suppress(*REFUSALS):
            use_at_random(chance, nodes)
    for module in modules:
        assert ptxkit.parse(str(module)).canonical() == module.canonical()
