"""Input that is huge, or small and built to grow, in every command. Work that grew as a square
would pass the limit on processor time by far."""

import json
import resource
import subprocess

import pytest
from conftest import HEADER, READERS, kernel, ptxkit

MILLION = 10**6
CPU_SECONDS = 60
MEMORY_BYTES = 2**30

VALID = {
    "registers": lambda: kernel(".reg .u32 %r<2000000000>; mov.u32 %r1999999999, 1;"),
    "array": lambda: kernel(".reg .u64 a; mov.u64 a, x;", ".global .u8 x[2000000000] = {1};\n"),
    "sum": lambda: kernel(".reg .u32 a; mov.u32 a, 1" + "+1" * (MILLION - 1) + ";"),
    "labels": lambda: kernel("".join(f"L{i}:\n" for i in range(MILLION)) + "bra L0;"),
    "name": lambda: kernel(".reg .u32 @; mov.u32 @, 1;".replace("@", "n" * MILLION)),
}


def set_limits():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def limited(reader, path, **options):
    files = [path, path] if reader == "diff" else [path]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    return ptxkit(*reader.split(), *files, preexec_fn=set_limits, **(quiet | options))


def output(reader, text, folder):
    (folder / "input.ptx").write_text(text)
    return limited(reader, folder / "input.ptx", stdout=subprocess.PIPE).stdout


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    def write(text):
        path = tmp_path_factory.mktemp("limits") / "input.ptx"
        path.write_text(text)
        return path

    return write


@pytest.fixture(scope="module", params=VALID)
def valid(request, written):
    return written(VALID[request.param]())


@pytest.fixture(scope="module")
def syntax_errors(written):
    return written(kernel("mov ];\n" * MILLION))


@pytest.fixture(scope="module")
def undefined_names(written):
    return written(kernel("".join(f"mov.u32 a{i}, 1;\n" for i in range(MILLION))))


@pytest.mark.parametrize("reader", READERS)
def test_huge_valid_input(valid, reader):
    assert limited(reader, valid).stderr == ""


def test_huge_counts_are_exact(tmp_path):
    assert "registers     2000000000 .u32" in output("info", VALID["registers"](), tmp_path)
    assert "global 2000000000 bytes" in output("info", VALID["array"](), tmp_path)


@pytest.mark.parametrize("reader", READERS)
def test_a_million_syntax_errors(syntax_errors, reader):
    errors = limited(reader, syntax_errors, status=int("tokens" not in reader)).stderr
    if "tokens" not in reader and "check --json" not in reader:
        assert errors.count("[syntax]") == (20000 if reader == "diff" else 10000)


@pytest.mark.parametrize("reader", READERS)
def test_a_million_errors_that_only_check_finds(undefined_names, reader):
    judges = reader.startswith(("check", "requires", "retarget"))
    errors = limited(reader, undefined_names, status=int(judges)).stderr
    assert errors.count("[undefined]") == (10000 if reader in ("check", "requires") else 0)
    assert errors.count("[limit]") == (judges and reader != "check --json")


def test_diff_of_long_functions_that_share_nothing(written):
    a, b = (
        written(kernel("".join(f"{opcode} {i};\n" for i in range(MILLION // 4))))
        for opcode in ("pmevent", "nanosleep.u32")
    )
    changes = ptxkit("diff", a, b, preexec_fn=set_limits, status=1).stdout
    assert changes.count("\n- ") == changes.count("\n+ ") == MILLION // 4


@pytest.mark.parametrize("reader", READERS)
def test_4_gib_are_refused_unread(reader, tmp_path):
    path = tmp_path / "sparse.ptx"
    with path.open("wb") as file:
        file.truncate(2**32)
    assert "4 GiB" in limited(reader, path, status=2).stderr


def with_back_references(depth):
    """Each parameter names the one before it twice."""
    digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    numbers = [f"{digits[i // 36]}{digits[i % 36]}".removeprefix("0") for i in range(depth)]
    return "_Z1f1pIiiE" + "".join(f"S_IS{each}_S{each}_E" for each in numbers)


def with_packs(depth):
    """Each expansion of a pack holds another."""
    return "_Z1fIJ" + "i" * 50 + "EEv" + "Dp1pIT_" * depth + "E" * depth


def with_template_parameters(depth):
    """Each function takes, twice, a type that is local to the one before it."""
    return "_Z" + "1fIZ" * depth + "1gv" + "E1xEvT_T_" * depth


@pytest.mark.parametrize(
    ("mangled", "start"),
    [
        (with_back_references, "f(p<int, int>, p<p<int, int>, p<int, int> >)"),
        (with_packs, "void f<int, int, "),
        (with_template_parameters, "void f<g()::x>(g()::x, g()::x)"),
    ],
)
def test_a_name_that_would_demangle_to_terabytes_stays_mangled(mangled, start, tmp_path):
    def demangled(depth):
        text = f"{HEADER}.entry {mangled(depth)}() {{}}"
        assert mangled(depth) in output("info", text, tmp_path)
        return json.loads(output("info --json", text, tmp_path))["kernels"][0]["demangled"]

    assert demangled(1).startswith(start)
    for depth in (22, 40, 70):
        assert demangled(depth) == mangled(depth)
