"""`pip install` into a fresh environment, outside the checkout."""

import os
import sys

import pytest
from conftest import SAXPY, copy_sources, run

ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
ENVIRONMENT |= {"CFLAGS": "-O0", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}

PROGRAM = """
import sys, ptxkit
module = ptxkit.load(sys.argv[1])
print(ptxkit.__file__.startswith(sys.prefix), module.kernels[0].name, module.check())
"""


def build(kind, folder):
    command = [sys.executable, "-m", "build", "--no-isolation", f"--{kind}"]
    run(*command, "--outdir", folder / "dist", copy_sources(folder), env=ENVIRONMENT)
    (built,) = (folder / "dist").iterdir()
    return built


def install_and_use(source, folder, environment=ENVIRONMENT):
    options = {"cwd": folder, "env": environment}
    programs = folder / "venv/bin"
    run(sys.executable, "-m", "venv", programs.parent, **options)
    run(programs / "pip", "install", "--no-cache-dir", source, **options)
    assert run(programs / "python", "-c", PROGRAM, SAXPY, **options).stdout == "True saxpy []\n"
    assert run(programs / "ptxkit", "requires", SAXPY, **options).stdout.startswith("version 7.0")


def test_from_a_wheel_with_its_types(tmp_path):
    wheel = build("wheel", tmp_path)
    assert "-cp310-abi3-" in wheel.name
    install_and_use(wheel, tmp_path)
    program = "import ptxkit; reveal_type(next(ptxkit.parse('').instructions).guard)"
    mypy = [sys.executable, "-m", "mypy", "--strict", "--python-executable", "venv/bin/python"]
    shown = run(*mypy, "-c", program, cwd=tmp_path, env=ENVIRONMENT).stdout
    assert '"ptxkit.nodes.Guard | None"' in shown


@pytest.fixture
def without_generators(tmp_path):
    """An environment in which bison and re2c fail."""
    folder = tmp_path / "failing"
    folder.mkdir()
    for name in ("bison", "re2c"):
        (folder / name).write_text("#!/bin/sh\nexit 1\n")
        (folder / name).chmod(0o755)
    return ENVIRONMENT | {"PATH": f"{folder}:{ENVIRONMENT['PATH']}"}


def test_from_the_sdist_without_bison_or_re2c(tmp_path, without_generators):
    install_and_use(build("sdist", tmp_path), tmp_path, without_generators)


def test_from_a_git_url(tmp_path):
    repository = copy_sources(tmp_path)
    git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--message", "Add the sources")
    install_and_use(f"git+{repository.as_uri()}", tmp_path)
