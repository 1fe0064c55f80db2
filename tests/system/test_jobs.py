"""The commands that check, describe and change modules."""

import json
import os
import re
import resource
import shutil
import signal
import subprocess

import pytest
from conftest import BUILD, HEADER, JOBS, READERS, ROOT, SAXPY, compile_c, kernel, ptxkit, run

UNTIDY = HEADER + ".entry k(){ret ; // the end\n}"
BROKEN = kernel("mov ];")


def report(*arguments, **options):
    return json.loads(ptxkit(*arguments, "--json", **options).stdout)


def kernels_of(text):
    """The names of the kernels of a module, which must be valid."""
    ptxkit("check", "-", input=text)
    return [each["name"] for each in report("info", "-", input=text)["kernels"]]


def write(path, text):
    path.write_text(text)
    return path


def test_check_is_silent_on_success():
    done = ptxkit("check", SAXPY, JOBS)
    assert done.stdout == done.stderr == ""


def test_check_gives_errors_of_syntax_and_meaning_together():
    done = ptxkit("check", "-", input=kernel("mov ];\nbra away;"), status=1)
    found = re.findall(r"^<stdin>:(\d+):(\d+): error: .* \[(.*)\]$", done.stderr, re.M)
    assert found == [("6", "5", "syntax"), ("7", "5", "undefined")] and done.stdout == ""


def test_check_json_keeps_the_order_of_the_files(tmp_path):
    bodies = ["membar.gl;\n" * 20000, "bra away;", "ret;"] * 10
    paths = [write(tmp_path / f"{i}.ptx", kernel(body)) for i, body in enumerate(bodies)]
    done = ptxkit("check", "--json", "-j", 4, *paths, status=1)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line["file"] for line in lines] == list(map(str, paths))
    assert [line["valid"] for line in lines] == [True, False, True] * 10
    (error,) = lines[1]["diagnostics"]
    assert (error["code"], error["line"], error["column"]) == ("undefined", 6, 5)


def test_check_goes_on_after_a_missing_file():
    errors = ptxkit("check", "absent.ptx", "-", input=BROKEN, status=2).stderr
    assert errors.index("absent.ptx: No such file") < errors.index("[syntax]")


def test_fmt_check_names_what_fmt_would_change(tmp_path):
    untidy = write(tmp_path / "untidy.ptx", UNTIDY)
    tidy = write(tmp_path / "tidy.ptx", ptxkit("fmt", untidy).stdout)
    assert "{\n\tret; // the end\n}\n" in tidy.read_text()
    errors = ptxkit("fmt", "--check", tidy, untidy, status=1).stderr
    assert errors == f"ptxkit: {untidy}: not formatted\n" and untidy.read_text() == UNTIDY
    ptxkit("fmt", "--check", tidy)


def test_fmt_in_place_keeps_the_mode_and_leaves_a_broken_file(tmp_path):
    untidy, broken = write(tmp_path / "a.ptx", UNTIDY), write(tmp_path / "b.ptx", BROKEN)
    untidy.chmod(0o751)
    ptxkit("fmt", "-i", broken, untidy, status=1)
    assert untidy.read_text() == ptxkit("fmt", "-", input=UNTIDY).stdout
    assert untidy.stat().st_mode & 0o777 == 0o751 and broken.read_text() == BROKEN
    assert sorted(tmp_path.iterdir()) == [untidy, broken]
    inode = untidy.stat().st_ino
    ptxkit("fmt", "-i", untidy)
    assert untidy.stat().st_ino == inode


def test_info():
    summary = report("info", JOBS)
    scale = summary["kernels"][0]
    assert [(p["name"], p["offset"], p["size"]) for p in scale["params"]] == [
        ("data", 0, 8),
        ("shift", 8, 1),
    ]
    assert scale["directives"] == {"maxntid": [128, 1, 1]} and scale["memory"]["shared"] == 128
    assert summary["externals"] == ["report"] and summary["instruction_mix"]["ld"] == 3
    assert re.search(r"^ +16 +8 +8 +\.u64 +y$", ptxkit("info", SAXPY).stdout, re.M)


def test_info_demangles_a_name_with_many_back_references():
    name = "_Z1f1a1b1c" + "S1_S0_" * 20
    (entry,) = report("info", "-", input=f"{HEADER}.entry {name}() {{}}")["kernels"]
    assert entry["demangled"] == "f(a, b, c" + ", c, b" * 20 + ")"


def test_requires():
    needed = report("requires", SAXPY)
    assert (needed["version"], needed["target"]) == ("7.0", "sm_20")
    shown = ptxkit("requires", SAXPY).stdout
    assert shown.startswith("version 7.0\ntarget  sm_20\n") and ":34:2: `fma.rn.f32`" in shown


def test_retarget_changes_only_the_header():
    result = ptxkit("retarget", "--target", "sm_100", SAXPY).stdout
    assert result == SAXPY.read_text().replace("8.0", "8.6").replace("sm_80", "sm_100")
    refused = ptxkit("retarget", "--target", "sm_13", SAXPY, status=1)
    assert refused.stdout == "" and f"{SAXPY}:34:2: error" in refused.stderr


@pytest.mark.parametrize("job", [["requires"], ["retarget", "--ptx", "8.0"]])
def test_an_unknown_instruction_is_not_judged(job):
    assert "<stdin>:6:1: error" in ptxkit(*job, "-", input=kernel("frob;"), status=1).stderr


def test_strip():
    result = ptxkit("strip", JOBS).stdout
    assert not re.search(r"\.loc|\.file|\.section|debug|\$begin", result)
    assert kernels_of(result) == ["scale", "scale_all"] and "// until it is large" in result
    local = kernel(".local .u32 a;")
    assert ptxkit("strip", "-", input=local).stdout == local


def test_extract_keeps_only_what_is_reached():
    result = ptxkit("extract", "--kernel", "scale", JOBS).stdout
    assert kernels_of(result) == ["scale"]
    assert ".alias doubled, twice;" in result and ".global .u32 hits;" in result
    assert not re.search("misses|handlers|pool|report", result)
    both = ptxkit("extract", "--kernel=scale_all", "--kernel=scale", JOBS).stdout
    assert kernels_of(both) == ["scale", "scale_all"]


def test_rename_knows_scopes():
    result = ptxkit("rename", "scale=grow", "hits=total", JOBS).stdout
    assert kernels_of(result) == ["grow", "scale_all"]
    assert (result.count("total"), result.count("hits")) == (2, 3)


def test_merge_resolves_externals_and_keeps_private_names_apart(tmp_path):
    user = kernel("call f; st.global.u32 [own], 1;", ".extern .func f(); .global .u32 own;\n")
    giver = HEADER + ".global .u32 own;\n.visible .func f() { st.global.u32 [own], 2; }\n"
    result = ptxkit("merge", write(tmp_path / "a.ptx", user), "-", input=giver).stdout
    assert kernels_of(result) == ["k"] and report("info", "-", input=result)["externals"] == []
    assert len(set(re.findall(r"\[(own.*?)\]", result))) == 2


def test_diff_is_blind_to_local_names():
    renamed = SAXPY.read_text().replace("%rd", "%q").replace("done", "end")
    assert ptxkit("diff", SAXPY, "-", input=renamed).stdout == ""
    changes = ptxkit("diff", SAXPY, "-", input=renamed.replace("fma", "mad"), status=1).stdout
    assert changes.splitlines()[2:] == [
        "@@ -34 +34 @@ saxpy",
        "- fma.rn.f32 %f3, %f0, %f1, %f2;",
        "+ mad.rn.f32 %f3, %f0, %f1, %f2;",
    ]


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("popc", "popc(.b32|.b64) d:.u32, a;\n      ISA 2.0 or later; sm_20 or later"),
        ("sm_90a", "its code runs on: sm_90a\n"),
        ("%laneid", "type .u32"),
        ("operand-type", "[operand-type]: A register or constant"),
        ("isa", "sm_120"),
    ],
)
def test_explain(name, part):
    assert part in ptxkit("explain", name).stdout


def drawn_edges(graph):
    drawing = run("dot", "-Tplain", input=graph)
    assert drawing.stderr == ""
    return sorted(re.findall(r"^edge v(\d+) v(\d+) ", drawing.stdout, re.M))


def test_graphviz_draws_the_graphs():
    blocks = ptxkit("cfg", "--function", "saxpy", SAXPY).stdout
    assert drawn_edges(blocks) == [("0", "1"), ("0", "2"), ("1", "2")]
    assert drawn_edges(ptxkit("cfg", "--calls", JOBS).stdout) == [("2", "1"), ("3", "2")]
    odd = kernel('.pragma "]; v0 -> v0 [\\"; ret;')
    assert drawn_edges(ptxkit("cfg", "--function", "k", "-", input=odd).stdout) == []


@pytest.mark.parametrize(
    ("status", "words", "message"),
    [
        (1, "extract --kernel absent", "[not-found]"),
        (1, "rename absent=other", "[not-found]"),
        (1, "rename saxpy=a;b", "a;b"),
        (1, "retarget --ptx 6.0", "[needs-version]"),
        (1, "merge FILE", "`saxpy` is defined in two modules"),
        (1, "cfg --function absent", "no such function"),
        (2, "extract", "name a kernel"),
        (2, "rename saxpy", "expected OLD=NEW"),
        (2, "retarget", "give --ptx, --target or both"),
        (2, "retarget --ptx 99.0", "not a PTX version"),
        (2, "info --arch debug", "not an architecture"),
        (2, "cfg", "give either"),
        (2, "fmt -i", "-o does not go with"),
    ],
)
def test_a_job_that_fails_leaves_its_input_when_that_is_the_output(
    status, words, message, tmp_path
):
    path = shutil.copy(SAXPY, tmp_path / "FILE")
    done = ptxkit(*words.split(), "FILE", "-o", "FILE", status=status, cwd=tmp_path)
    assert message in done.stderr
    assert path.read_text() == SAXPY.read_text() and list(tmp_path.iterdir()) == [path]


@pytest.fixture(params=[each for each in READERS if each not in ("parse", "check")])
def writer(request, tmp_path):
    """A command line that writes something."""
    files = [write(tmp_path / "large.ptx", kernel("membar.gl;\n" * 5000))]
    if request.param == "diff":
        files.append(SAXPY)
    return [*request.param.split(), *files]


def test_a_full_disk_gives_status_2(writer):
    expected = "ptxkit: /dev/full: No space left on device\n"
    assert ptxkit(*writer, "-o", "/dev/full", status=2).stderr == expected
    with open("/dev/full", "w") as full:
        errors = ptxkit(*writer, stdout=full, stderr=subprocess.PIPE, status=2).stderr
    assert errors == expected.replace("/dev/full", "standard output")


@pytest.mark.parametrize("ignores_signal", [False, True])
def test_a_closed_pipe_gives_no_message(writer, ignores_signal):
    reading, writing = os.pipe()
    os.close(reading)
    options = {"stdout": writing, "stderr": subprocess.PIPE, "restore_signals": not ignores_signal}
    done = ptxkit(*writer, status=2 if ignores_signal else -signal.SIGPIPE, **options)
    os.close(writing)
    assert done.stderr == ""


@pytest.mark.parametrize("words", ["fmt -i FILE", "strip FILE -o FILE"])
def test_a_write_that_fails_midway_leaves_the_file(words, tmp_path):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    text = kernel("ret ;\n" * 5000)
    path = write(tmp_path / "FILE", text)
    options = {"cwd": tmp_path, "preexec_fn": limit_file_size, "restore_signals": False}
    assert "File too large" in ptxkit(*words.split(), status=2, **options).stderr
    assert path.read_text() == text and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("words", ["fmt -i FILE", "strip FILE -o FILE"])
def test_a_read_only_file_is_not_replaced(words, tmp_path):
    path = write(tmp_path / "FILE", UNTIDY)
    path.chmod(0o444)
    obey_modes = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    done = run(*obey_modes, BUILD / "ptxkit", *words.split(), cwd=tmp_path, status=2)
    assert "Permission denied" in done.stderr and path.read_text() == UNTIDY


def test_the_example_that_counts_loads(tmp_path):
    source = (ROOT / "tools/examples/count_loads.c").read_text()
    assert len(source.splitlines()) < 80
    body = """.reg .pred p; .reg .u32 a; .reg .u64 b;
        again: ld.global.u32 a, [b];
        ld.shared.u32 a, [b];
        @!p ld.global.nc.u32 a, [b];
        @p bra again;"""
    program = compile_c(source, tmp_path)
    result = run(program, write(tmp_path / "k.ptx", kernel(body)), "k").stdout
    assert kernels_of(result) == ["k"]
    count = r"red\.global\.add\.u64 \[\S+\], 1;\s+"
    assert re.search(rf"again:\s+{count}ld\.global\.u32", result)
    assert re.search(rf"@!p {count}@!p ld\.global\.nc", result) and result.count("red.global") == 2
    assert "no kernel `absent`" in run(program, SAXPY, "absent", status=1).stderr
