"""Editing grammar/ and running make."""

import os
import sys

import pytest
from conftest import compile_c, copy_sources, make, run


def append(path, text):
    """Adds lines, with the next free number in place of `#`. Gives the number of the first."""
    lines = path.read_text().splitlines()
    words = [line.removeprefix("node ").split()[0] for line in lines if line.strip()]
    number = max(int(word) for word in words if word.isdigit()) + 1
    path.write_text("\n".join([*lines, text.replace("#", str(number)), ""]))
    return len(lines) + 1


def add_forms(scratch, *lines):
    """Adds lines to the last file of forms. Gives the number of the last."""
    path = scratch / "grammar/instructions/wmma.spec"
    lines = [*path.read_text().splitlines(), *lines]
    path.write_text("\n".join([*lines, ""]))
    return len(lines)


def rebuilt_after(scratch, name):
    def times():
        files = [*scratch.glob("gen/**/*.*"), *scratch.glob("build/objects/**/*.o")]
        return {path.name: path.stat().st_mtime_ns for path in files}

    before = times()
    (scratch / "grammar" / name).touch()
    make(scratch)
    return {name for name, time in times().items() if time != before[name]}


def test_a_new_target_is_one_line(scratch, tmp_path):
    append(scratch / "grammar/targets.spec", "# sm_125 since=9.5 sm=125 family=sm_120")
    make(scratch, "all", "python", f"PYTHON={sys.executable}")
    source = """#include <ptxkit/ptxkit.h>
        int main(void) {
            ptxk_target added = ptxk_target_from_name("compute_125", 11);
            printf("%s %d %d", ptxk_version_name(ptxk_target_since(PTXK_TARGET_SM_125)),
                   ptxk_target_runs_on(PTXK_TARGET_SM_120F, added),
                   ptxk_target_runs_on(PTXK_TARGET_SM_120A, added));
        }"""
    assert run(compile_c(source, tmp_path, scratch, scratch / "build")).stdout == "9.5 1 0"
    tree = run(scratch / "build/ptxkit", "tree", "-", input=".version 9.5 .target sm_125")
    assert "target=sm_125" in tree.stdout
    program = "import ptxkit; print(ptxkit.Target.SM_125.since, ptxkit.runs_on('sm_90', 'sm_125'))"
    environment = os.environ | {"PYTHONPATH": f"{scratch}/build/python"}
    assert run(sys.executable, "-c", program, env=environment).stdout == "9.5 True\n"


def test_a_new_version_and_its_instruction_need_no_c(scratch):
    append(scratch / "grammar/versions.spec", "# 19.0 major=19 minor=0")
    append(scratch / "grammar/opcodes.spec", '# frob "Frobnicate."')
    add_forms(scratch, "instruction frob @19.0 @sm_100", "    T:(.u32 .u64) | =d:T, a:T")
    make(scratch)

    def ptxkit(job, version, target, instruction="frob.u32 a, 1;", status=0):
        text = f".version {version} .target {target} .entry k() {{ .reg .u32 a; {instruction} }}"
        done = run(scratch / "build/ptxkit", job, "-", input=text, status=status)
        return done.stdout + done.stderr

    assert ptxkit("check", "19.0", "sm_100") == ""
    assert ptxkit("requires", "19.0", "sm_120").startswith("version 19.0\ntarget  sm_100\n")
    assert "needs `.version 19.0`" in ptxkit("check", "9.0", "sm_100", status=1)
    assert "[needs-target]" in ptxkit("check", "19.0", "sm_90", status=1)
    assert "[operand-type]" in ptxkit("check", "19.0", "sm_100", "frob.u64 a, 1;", status=1)


@pytest.mark.parametrize(
    ("form", "message"),
    [
        (".frob T:.b16 | =d:T, a:T", "`.frob` is not in grammar/modifiers.spec"),
        ("T:.b16 | =d:U, a:T", "no slot is named `U`"),
        ("T:.b16 @99.0 | =d:T, a:T", "`99.0` is not in grammar/versions.spec"),
        ("T:.b16 | $absent", "`$absent` is not defined"),
        ("T:.b32 | =d:T, a:T", "this form overlaps grammar/instructions/"),
    ],
)
def test_a_mistake_in_a_form_names_its_line(scratch, form, message):
    number = add_forms(scratch, "instruction brev @2.0 @sm_20", f"    {form}")
    errors = make(scratch, status=2).stderr
    assert f"grammar/instructions/wmma.spec:{number}: error: {message}" in errors


def test_only_what_depends_on_a_change_is_rebuilt(scratch):
    make(scratch, "--question")
    assert rebuilt_after(scratch, "ptx.y") == {"parser.c", "parser.xml", "shortcuts.h", "parser.o"}
    assert rebuilt_after(scratch, "ptx.re") == {"lexer.h", "parser.o", "tokenizer.o"}
    assert rebuilt_after(scratch, "shortcuts.txt") == {"shortcuts.h", "parser.o"}
    rebuilt = rebuilt_after(scratch, "spirv_parts.spec")
    assert {"spirv_parts.o", "immediate.o"} <= rebuilt
    assert not rebuilt & {"parser.o", "nodes.c", "targets.c", "tokenizer.o"}
    assert {"targets.c", "nodes.c"} <= rebuilt_after(scratch, "versions.spec")


def test_generated_files_are_the_same_each_time(scratch, built_copy):
    make(scratch, "clean")
    make(scratch)
    run("diff", "--recursive", scratch / "gen", built_copy / "gen")


@pytest.mark.parametrize(
    ("name", "line", "message"),
    [
        ("targets", "# sm_200 since=9.9", "`9.9` is not in grammar/versions.spec"),
        ("targets", "# sm_200", "`since=` is missing"),
        ("targets", "# sm_200 since=9.0 sm=big", "expected a number, found `big`"),
        ("targets", "# sm_200 since=9.0 speed=1", "unexpected `speed`"),
        ("targets", "# sm_90 since=9.0", "`sm_90` is already on line"),
        ("targets", "1 sm_200 since=9.0", "number 1 is already on line"),
        ("targets", "999 sm_200 since=9.0", "the next free number is"),
        ("spaces", '# .near "open', "the string is not closed"),
        ("nodes", "    extra nmae", "`nmae` is not a type, a kind or a group"),
        ("nodes", "    extra word", "the field needs `token=`"),
    ],
)
def test_a_mistake_in_a_spec_names_its_line(scratch, name, line, message):
    number = append(scratch / f"grammar/{name}.spec", line)
    assert f"grammar/{name}.spec:{number}: error: {message}" in make(scratch, status=2).stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("    TYPE FROB", "the grammar has no token `FROB`"),
        ("    TYPE ;", "`;` cannot continue `open_section` here"),
        ("in nothing", "the grammar has no `nothing`"),
    ],
)
def test_a_mistake_in_a_shortcut_names_its_line(scratch, line, message):
    path = scratch / "grammar/shortcuts.txt"
    path.write_text(f"{path.read_text()}{line}\n")
    number = len(path.read_text().splitlines())
    assert f"grammar/shortcuts.txt:{number}: error: {message}" in make(scratch, status=2).stderr


def test_a_grammar_conflict_fails_the_build(scratch):
    grammar = scratch / "grammar/ptx.y"
    grammar.write_text(
        grammar.read_text().replace("literal: integer |", "literal: INTEGER | integer |")
    )
    assert "conflict" in make(scratch, status=2).stderr


@pytest.mark.parametrize("tool", ["re2c", "bison"])
def test_a_missing_tool_is_named(tmp_path, tool):
    done = make(copy_sources(tmp_path), f"{tool.upper()}=absent-{tool}", status=2)
    assert f"apt-get install {tool}" in done.stderr
