"""Programs outside the checkout, built against an installed copy."""

import os
import re
import shutil
import subprocess

import pytest
from conftest import ROOT, SAXPY, make, run


@pytest.fixture(scope="module", params=["sources", "tarball"])
def prefix(request, built_copy, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    if request.param == "sources":
        make(built_copy, "install", f"PREFIX={folder}/usr")
        return folder / "usr"
    make(built_copy, "dist")
    run("tar", "-xf", *built_copy.glob("build/*.tar.gz"), "-C", folder)
    (unpacked,) = folder.glob("ptxkit-*")
    staged = [f"PREFIX={folder}/usr", f"DESTDIR={folder}/stage"]
    make(unpacked, "install", "BISON=absent", "RE2C=absent", *staged)
    assert not (folder / "usr").exists()
    return (folder / "stage" / folder.relative_to("/") / "usr").rename(folder / "usr")


def flags(prefix):
    environment = os.environ | {"PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig"}
    return run("pkg-config", "--cflags", "--libs", "ptxkit", env=environment).stdout.split()


@pytest.mark.parametrize("compiler", ["cc -xc -std=c11", "c++ -xc++ -std=c++11"])
def test_the_readme_example_links_with_pkg_config(prefix, tmp_path, compiler):
    source = (ROOT / "tools/examples/kernels.c").read_text()
    assert source in (ROOT / "README.md").read_text()
    strict = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-Wl,-rpath,{prefix}/lib"]
    run(*compiler.split(), *strict, "-", *flags(prefix), "-o", tmp_path / "kernels", input=source)
    assert run(tmp_path / "kernels", SAXPY).stdout == "saxpy\n"
    assert "libptxkit.so.0" in run("readelf", "-d", tmp_path / "kernels").stdout


def test_the_examples_build_with_cmake(prefix, tmp_path):
    examples = shutil.copytree(ROOT / "tools/examples", tmp_path / "examples")
    run("cmake", "-S", examples, "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path)
    assert run(tmp_path / "kernels", SAXPY).stdout == "saxpy\n"
    assert run(tmp_path / "count_loads", SAXPY, "saxpy").stdout.count("red.global.add") == 2
    assert run(tmp_path / "to_spirv", SAXPY, text=False).stdout[:4] == b"\x03\x02\x23\x07"


def test_each_header_stands_alone(prefix):
    for header in prefix.glob("include/ptxkit/*.h"):
        run(
            "cc",
            "-std=c11",
            "-Wpedantic",
            "-Werror",
            "-fsyntax-only",
            f"-I{prefix}/include",
            header,
        )


def test_exactly_the_declared_names_are_exported(prefix):
    def defined(*arguments):
        return set(run("nm", "--defined-only", "--just-symbols", *arguments).stdout.split())

    headers = "".join(path.read_text() for path in prefix.glob("include/ptxkit/*.h"))
    declared = set(re.findall(r"\nPTXK_API[^(;]*?(\w+)\(", headers))
    assert defined("--dynamic", prefix / "lib/libptxkit.so") == declared
    assert all(name.startswith("ptxk_") for name in defined("-g", prefix / "lib/libptxkit.a"))


def test_enum_numbers_never_change(prefix):
    """New enumerators may be added to the list; no line of it may ever change or go."""
    headers = "".join(path.read_text() for path in prefix.glob("include/ptxkit/*.h"))
    present = set(re.findall(r"^ +(PTXK_\w+ = \d+),", headers, re.MULTILINE))
    assert set((ROOT / "tests/enums.txt").read_text().splitlines()) - present == set()


def test_the_manual_and_completion_are_installed(prefix):
    page = run("man", "--warnings", "--local-file", prefix / "share/man/man1/ptxkit.1")
    assert "--compact" in page.stdout and page.stderr == ""
    script = prefix / "share/bash-completion/completions/ptxkit"
    for words, expected in (("to", "tokens"), ("print --comp", "--compact")):
        line = f"COMP_WORDS=(ptxkit {words}); COMP_CWORD={len(words.split())}"
        command = f"source {script}; {line}; _ptxkit; echo ${{COMPREPLY[@]}}"
        assert subprocess.check_output(["bash", "-c", command], text=True).strip() == expected
    assert (prefix / "share/ptxkit/ptxkit-tree.schema.json").exists()
