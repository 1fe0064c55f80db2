"""Files as they really arrive, in each command that reads one."""

import json
import re

import pytest
from conftest import READERS, kernel, ptxkit

CLEAN = kernel("\t.reg .u32 a;\n\t.loc 1 2 3\n\tmov.u32 a, 1; // one", '.file 1 "k.cu"\n').encode()
BOM = b"\xef\xbb\xbf"

VARIANTS = {
    "crlf": CLEAN.replace(b"\n", b"\r\n"),
    "bom": BOM + CLEAN,
    "nul": CLEAN + b"\0",
    "unended": CLEAN.rstrip(),
    "utf-8": CLEAN.replace(b"one", "ün 一".encode()),
    "latin-1": CLEAN.replace(b"one", b"\xfcn"),
}

FOREIGN = {
    "utf-16": (CLEAN.decode().encode("utf-16"), "UTF-16", "iconv"),
    "utf-16-be": (CLEAN.decode().encode("utf-16-be"), "UTF-16", "iconv"),
    "cubin": (b"\x7fELF\2\1\1" + bytes(range(256)) * 9, "cubin", "cuobjdump -xptx"),
    "fatbin": (b"\x50\xed\x55\xba\1\0" + bytes(range(256)) * 9, "fatbin", "cuobjdump -xptx"),
    "banners": (b"\nFatbin ptx code:\n=====\narch = sm_90\n\n" + CLEAN, "banners", "-xptx"),
    "directives": (b"#include <a.h>\n#define N 1\n" + CLEAN + b"#endif\n", "preprocessor", "cpp"),
}

PARSERS = [reader for reader in READERS if not reader.startswith("tokens")]
WRITERS_OF_PTX = ("fmt", "strip", "merge", "retarget", "extract", "rename")


def read(reader, data, folder, status=0):
    (folder / "clean.ptx").write_bytes(CLEAN)
    (folder / "ядро 1.ptx").write_bytes(data)
    files = ["clean.ptx", "ядро 1.ptx"] if reader == "diff" else ["ядро 1.ptx"]
    return ptxkit(*reader.split(), *files, cwd=folder, text=False, status=status)


def meaning(reader, output):
    """The output, less what follows from the places and bytes of the trivia."""
    if reader.startswith(WRITERS_OF_PTX):
        return ptxkit("print", "-", input=output, text=False).stdout
    if reader == "tokens":
        return re.findall(rb"^\S+\t(?!whitespace|comment)(.*)", output, re.M)
    if reader == "tokens --json":
        tokens = map(json.loads, output.splitlines())
        return [each["kind"] for each in tokens if each["class"] not in ("whitespace", "comment")]
    return re.sub(rb'"(start|end)": ?\d+|(?<= 1:)\d+', b"", output)


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_gives_the_result_of_the_clean_file(variant, reader, tmp_path):
    if variant == "bom" and reader.startswith("check"):
        done = read(reader, VARIANTS[variant], tmp_path, status=1)
        said = done.stdout + done.stderr
        assert said.count(b"encoding") == 1 and b"byte-order mark" in said
        return
    clean, done = (read(reader, data, tmp_path) for data in (CLEAN, VARIANTS[variant]))
    assert done.stderr == b""
    assert meaning(reader, done.stdout) == meaning(reader, clean.stdout)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_job_keeps_the_bytes_that_it_does_not_touch(variant, tmp_path):
    data = VARIANTS[variant]
    assert read("rename k=j", data, tmp_path).stdout == data.replace(b" k(", b" j(")


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(("name", "shown"), [("-", "<stdin>"), ("/dev/stdin", "/dev/stdin")])
def test_a_pipe_gives_the_result_of_a_file(name, shown, reader, tmp_path):
    data = CLEAN + b"// more than a pipe holds\n" * 5000
    expected = read(reader, data, tmp_path).stdout.replace("ядро 1.ptx".encode(), shown.encode())
    words = [*reader.split(), *(["clean.ptx"] if reader == "diff" else []), name]
    assert ptxkit(*words, input=data, text=False, cwd=tmp_path).stdout == expected


@pytest.mark.parametrize("reader", PARSERS)
@pytest.mark.parametrize("kind", FOREIGN)
def test_another_kind_of_file_gets_one_message(kind, reader, tmp_path):
    data, cause, way_out = FOREIGN[kind]
    done = read(reader, data, tmp_path, status=1)
    if reader == "check --json":
        (error,) = json.loads(done.stdout)["diagnostics"]
        assert cause in error["message"] and way_out in error["help"]
    else:
        errors = done.stderr.decode()
        assert errors.count(": error: ") == 1 and errors.startswith("ядро 1.ptx:1:1: ")
        assert cause in errors and way_out in errors and done.stdout == b""


@pytest.mark.parametrize("kind", FOREIGN)
def test_another_kind_of_file_still_has_tokens(kind, tmp_path):
    data = FOREIGN[kind][0]
    tokens = map(json.loads, read("tokens --json", data, tmp_path).stdout.splitlines())
    assert b"".join(data[each["start"] : each["end"]] for each in tokens) == data
