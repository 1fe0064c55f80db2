"""The conventions that all commands share, and the commands that only read."""

import json
import os
import pty
import re
import shutil
import subprocess

import jsonschema
import pytest
from conftest import BUILD, FIXTURES, HEADER, ROOT, SAXPY, ptxkit, run

COMMANDS = re.findall(r"^  (\w+)  ", ptxkit("--help").stdout, re.MULTILINE)


def test_parse_is_silent_on_success():
    done = ptxkit("parse", *FIXTURES, "-", input=HEADER)
    assert done.stdout == done.stderr == ""


def test_errors_come_in_the_order_of_the_files(tmp_path):
    paths = [tmp_path / f"{i}.ptx" for i in range(40)]
    for i, path in enumerate(paths):
        path.write_text(HEADER + ".global .u32 a;\n" * (20000 * (i % 3 == 0)) + "?")
    errors = ptxkit("parse", "-j", 4, *paths, status=1).stderr
    assert re.findall(r"^(.*):\d+:1: error: .* \[syntax\]$", errors, re.M) == list(map(str, paths))


@pytest.mark.parametrize("jobs", [1, 4])
def test_output_comes_in_the_order_of_the_files(tmp_path, jobs):
    paths = [tmp_path / f"{i}.ptx" for i in range(40)]
    for i, path in enumerate(paths):
        path.write_text(HEADER + f".global .u32 a{i};\n" * (1 + 20000 * (i % 3 == 0)))
    each = "".join(ptxkit("fmt", path).stdout for path in paths)
    assert ptxkit("fmt", "-j", jobs, *paths).stdout == each


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Usage"),
        (["frob"], "frob: no such command"),
        (["parse"], "usage: ptxkit parse"),
        (["parse", "--frob", SAXPY], "--frob: no such option"),
        (["parse", "-j", "0", SAXPY], "--jobs takes"),
        (["parse", SAXPY, "absent\033.ptx"], "absent\\x1b.ptx: No such file"),
        (["parse", "--", "--help"], "--help: No such file"),
        (["print", SAXPY, SAXPY], "one argument too many"),
        (["print", SAXPY, "-o"], "needs a value"),
        (["print", SAXPY, "-o", "/dev/full"], "No space left"),
        (["print", SAXPY, "-o", "absent/out.ptx"], "No such file"),
        (["print", SAXPY, "--color", "loud"], "--color takes"),
        (["const", "i32", "1"], "no such type"),
    ],
)
def test_usage_and_io_errors_give_status_2(arguments, message):
    assert message in ptxkit(*arguments, status=2).stderr


@pytest.mark.parametrize("name", COMMANDS)
def test_the_examples_in_the_help_run(name, tmp_path):
    shutil.copy(SAXPY, tmp_path / "kernel.ptx")
    (tmp_path / "other.ptx").write_text(SAXPY.read_text().replace("saxpy", "other"))
    environment = os.environ | {"PATH": f"{BUILD}:{os.environ['PATH']}"}
    examples = ptxkit(name, "--help").stdout.split("Examples:\n")[1].splitlines()
    assert examples
    for example in examples:
        done = subprocess.run(
            example, shell=True, cwd=tmp_path, env=environment, capture_output=True
        )
        assert done.returncode in (0, 1) and b"error" not in done.stderr, example


def test_version():
    assert re.match(r"ptxkit \d+\.\d+\.\d+ ", ptxkit("--version").stdout)


def test_output_replaces_a_file_only_on_success(tmp_path):
    path, link = tmp_path / "kernel.ptx", tmp_path / "link.ptx"
    link.symlink_to(path)
    path.write_text("broken")
    path.chmod(0o640)
    ptxkit("print", path, "-o", path, status=1)
    assert path.read_text() == "broken"
    ptxkit("print", SAXPY, "-o", link)
    assert path.read_text() == ptxkit("print", SAXPY).stdout
    assert link.is_symlink() and path.stat().st_mode & 0o777 == 0o640
    assert len(list(tmp_path.iterdir())) == 2


def test_a_closed_pipe_ends_quietly():
    text = HEADER + ".global .u32 a;\n" * 50000
    script = f"trap '' PIPE; {BUILD}/ptxkit print - | head -n 1"
    assert run("sh", "-c", script, input=text).stderr == ""


def test_a_terminal_gets_colour_and_no_control_bytes():
    terminal, device = pty.openpty()
    environment = {k: v for k, v in os.environ.items() if k != "NO_COLOR"}
    ptxkit("print", "-", input=HEADER + '.file 1 "\033[2J"', stdout=device, env=environment)
    shown = os.read(terminal, 4096)
    assert b"\033[36m.version" in shown and b"\\x1b[2J" in shown
    assert "\033" not in ptxkit("print", SAXPY).stdout


@pytest.fixture(scope="module")
def validator():
    schema = json.loads((ROOT / "gen/ptxkit-tree.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.name)
def test_json_follows_its_schema(validator, path):
    validator.validate(json.loads(ptxkit("json", path).stdout))


@pytest.mark.parametrize("change", [{"bits": "64"}, {"kind": "name"}, {"extra": 1}, {"span": {}}])
def test_the_schema_refuses_other_json(validator, change):
    tree = json.loads(ptxkit("json", "-", input=HEADER).stdout)
    tree["items"][2].update(change)
    assert not validator.is_valid(tree)


def test_json_is_exact_and_valid_for_any_bytes():
    text = HEADER.encode() + b'.global .u64 x = 0xffffffffffffffff; .file 1 "\\\x01\xff\xc3\xa9"'
    *_, declaration, file = json.loads(ptxkit("json", "-", input=text, text=False).stdout)["items"]
    literal = declaration["variables"][0]["initializer"]
    assert literal["value"] == 2**64 - 1
    assert text[literal["span"]["start"] : literal["span"]["end"]] == b"0xffffffffffffffff"
    assert file["path"] == "\\\x01\ufffdé"


def test_tokens_cover_any_text():
    text = 'ld.u8 %r1, 1; // é\n"open\n\0`'
    lines = ptxkit("tokens", "--json", "-", input=text).stdout.splitlines()
    tokens = [json.loads(line) for line in lines]
    assert b"".join(text.encode()[t["start"] : t["end"]] for t in tokens) == text.encode()
    assert [t["kind"] for t in tokens if t.get("broken")] == ["open_string", "stray", "stray"]
    assert "1:3\tdirective   type            `.u8`\n" in ptxkit("tokens", "-", input=text).stdout


def test_const_takes_a_negative_operand():
    result = json.loads(ptxkit("const", "s16", "-2", "--json").stdout)
    assert result["bytes"] == "feff"
    assert [(word["part"], word["word"]) for word in result["spirv"]] == [("short", 2**32 - 2)]
    assert "division by zero" in ptxkit("const", "u8", "1/0", status=1).stderr
