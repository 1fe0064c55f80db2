"""Tests of the command, the build and the installed files, run as users run them."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PTXKIT_BUILD", ROOT / "build"))
SAXPY = ROOT / "tools/examples/saxpy.ptx"
JOBS = ROOT / "tests/fixtures/jobs.ptx"
FIXTURES = sorted((ROOT / "tests/fixtures").glob("*.ptx"))
HEADER = ".version 9.0\n.target sm_90\n.address_size 64\n"

# Each command that reads PTX, as the words before its file. The file must have a kernel `k`.
READERS = [
    *("parse", "print", "print --compact", "tree", "json", "tokens", "tokens --json"),
    *("check", "check --json", "requires", "fmt", "info", "info --json", "strip", "merge"),
    *("retarget --target sm_100", "extract --kernel k", "rename k=j", "diff"),
    *("cfg --function k", "cfg --calls"),
]

# A make that a test starts must not inherit the settings of the one that runs the tests.
for inherited in ("MAKEFLAGS", "MFLAGS", "MAKELEVEL", "BUILD"):
    os.environ.pop(inherited, None)


def run(*command, status=0, **options):
    options = {"capture_output": "stdout" not in options, "text": True} | options
    done = subprocess.run([str(word) for word in command], **options)
    assert done.returncode == status, f"{command}\n{done.stdout}\n{done.stderr}"
    return done


def ptxkit(*arguments, **options):
    return run(BUILD / "ptxkit", *arguments, **options)


def kernel(body, before=""):
    """A module with the kernel `k`. Without `before`, the body starts on line 6."""
    return f"{HEADER}{before}.visible .entry k()\n{{\n{body}\n}}\n"


def make(folder, *arguments, **options):
    return run("make", "-C", folder, "-j2", "CFLAGS=-O0", *arguments, **options)


def copy_sources(folder):
    ignored = shutil.ignore_patterns("build", "gen", ".git", ".*_cache", "__pycache__")
    return Path(shutil.copytree(ROOT, folder / "ptxkit", ignore=ignored))


def compile_c(source, folder, checkout=ROOT, build=BUILD):
    """Builds a program against a checkout's static library."""
    program = folder / "program"
    includes = [f"-I{checkout}/include", f"-I{checkout}/gen/include"]
    run("cc", *includes, "-xc", "-", "-xnone", build / "libptxkit.a", "-o", program, input=source)
    return program


@pytest.fixture(scope="session")
def built_copy(tmp_path_factory):
    copy = copy_sources(tmp_path_factory.mktemp("built"))
    make(copy)
    return copy


@pytest.fixture
def scratch(built_copy, tmp_path):
    """A built copy of the project that a test may change."""
    return Path(shutil.copytree(built_copy, tmp_path / "ptxkit", symlinks=True))
