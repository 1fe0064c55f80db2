"""The examples of the docs, run in a folder with the files of tools/examples.

A `console` block holds commands after `$ `, with their output. A `text` block right after a `c` or
`python` block is its output. In either, a line of `...` stands for any lines.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest
from conftest import BUILD, ROOT, ptxkit, run

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.MULTILINE | re.DOTALL)
FRAME_SLOT = "/* The example goes here. */"


class Block(NamedTuple):
    page: Path
    line: int
    language: str
    code: str
    output: str


def blocks_of(page):
    text = page.read_text()
    for found in FENCE.finditer(text):
        yield Block(page, text.count("\n", 0, found.start()) + 1, *found.groups(""))


BLOCKS = [block for page in PAGES for block in blocks_of(page)]


def each_block(language):
    chosen = [block for block in BLOCKS if block.language == language]
    ids = [f"{block.page.name}:{block.line}" for block in chosen]
    return pytest.mark.parametrize("block", chosen, ids=ids)


def assert_shown(shown, actual):
    lines = shown.splitlines(keepends=True)
    pattern = "".join("(?:.*\n)*" if line == "...\n" else re.escape(line) for line in lines)
    if not re.fullmatch(pattern, actual):
        assert actual == shown


@pytest.fixture(autouse=True)
def among_examples(tmp_path, monkeypatch):
    for sample in ROOT.glob("tools/examples/*.ptx"):
        shutil.copy(sample, tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(BUILD), prepend=os.pathsep)


@each_block("console")
def test_a_session_gives_what_is_shown(block):
    commands = re.findall(r"^\$ (.*)\n", block.code, re.MULTILINE)
    script = "".join(f"{command}\n" for command in commands)
    done = subprocess.run(
        ["bash", "-c", script], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    assert_shown(re.sub(r"^\$ .*\n", "", block.code, flags=re.MULTILINE), done.stdout)


def test_the_commands_in_shell_blocks_succeed():
    """Only those of ptxkit: building and installing have tests of their own."""
    code = "".join(block.code for block in BLOCKS if block.language == "sh")
    from_the_checkout = re.findall(r"&& build/(ptxkit .*)", code)
    assert from_the_checkout
    for command in from_the_checkout:
        run("bash", "-c", command, cwd=ROOT)
    for command in re.findall(r"^ptxkit .*", code, re.MULTILINE):
        run("bash", "-c", command)


@each_block("c")
def test_a_c_example_runs(block, tmp_path):
    """Statements go into the frame of library.md. A comment may name a file other than saxpy."""
    (frame,) = [each.code for each in BLOCKS if FRAME_SLOT in each.code]
    source = block.code if "int main(" in block.code else frame.replace(FRAME_SLOT, block.code)
    flags = ["-std=c11", "-Wall", "-Werror", f"-I{ROOT}/include", f"-I{ROOT}/gen/include"]
    run("cc", *flags, "-xc", "-", "-xnone", BUILD / "libptxkit.a", "-o", "example", input=source)
    named = re.match(r"/\* On (\w+\.ptx)\. \*/", block.code)
    done = run(tmp_path / "example", named[1] if named else "saxpy.ptx")
    assert_shown(block.output, done.stdout)


@pytest.mark.parametrize(
    "page",
    sorted({block.page for block in BLOCKS if block.language == "python"}),
    ids=lambda page: page.name,
)
def test_the_python_examples_of_a_page_run_in_order(page, capsys):
    variables = {}
    for block in blocks_of(page):
        if block.language == "python":
            exec(compile("\n" * block.line + block.code, page, "exec"), variables)
            assert_shown(block.output, capsys.readouterr().out)


def test_the_isa_page_is_current():
    """If it is not: build/ptxkit explain isa -o docs/isa.md"""
    assert (ROOT / "docs/isa.md").read_text() == ptxkit("explain", "isa").stdout


def test_the_readme_lists_every_command_and_page():
    readme = (ROOT / "README.md").read_text()
    for command in re.findall(r"^  (\w+)  ", ptxkit("--help").stdout, re.MULTILINE):
        assert f"`{command}`" in readme
    for page in ROOT.glob("docs/*.md"):
        assert f"(docs/{page.name})" in readme


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text()))
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"
