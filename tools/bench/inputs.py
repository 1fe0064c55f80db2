"""The files that the benchmark runs on, if it is given none."""

import importlib.util
import random
import subprocess
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).parent
HEADER = ".version 8.0\n.target sm_90\n.address_size 64\n"


def nvcc(*flags: str) -> Callable[[Path], object]:
    source = HERE / "kernels.cu"
    return lambda path: subprocess.run(
        ["nvcc", "-arch=sm_90", "-ptx", *flags, source, "-o", path], check=True
    )


def small(path: Path) -> None:
    """Two kilobytes."""
    text = (HERE.parent / "examples/saxpy.ptx").read_text()
    kernel = text[text.index(".visible") :]
    path.write_text(text + kernel.replace("saxpy", "second") + kernel.replace("saxpy", "third"))


def tables(path: Path) -> None:
    numbers = random.Random(1)
    rows = (", ".join(map(str, numbers.randbytes(200_000))) for _ in range(12))
    arrays = "".join(f".global .b8 table{i}[200000] = {{{row}}};\n" for i, row in enumerate(rows))
    path.write_text(HEADER + arrays + ".entry k()\n{\n\tret;\n}\n")


def huge(path: Path) -> None:
    """200 MB: the kernels of the plain file again and again, under new names."""
    text = path.with_name("plain.ptx").read_text()
    start = text.index("\t// .globl")
    start = text.index(".visible", start) if ".visible" in text else text.index(".entry", start)
    with path.open("w") as file:
        file.write(text)
        for copy in range(200_000_000 // len(text)):
            body = text[start : text.rindex("\n.func") if "\n.func" in text[start:] else None]
            file.write(
                body.replace("_Z8multiply", f"_Z8m{copy:07}").replace("_Z6series", f"_Z6s{copy:05}")
            )


def triton(path: Path) -> None:
    from triton_kernel import compile_ptx

    path.write_text(compile_ptx())


def make_inputs(folder: Path) -> list[Path]:
    makers = {"small": small, "plain": nvcc(), "lineinfo": nvcc("-lineinfo"), "debug": nvcc("-G")}
    makers |= {"tables": tables, "huge": huge}
    if importlib.util.find_spec("triton"):
        makers["triton"] = triton
    folder.mkdir(parents=True, exist_ok=True)
    for name, make in makers.items():
        if not (folder / f"{name}.ptx").exists():
            make(folder / f"{name}.ptx")
    return [folder / f"{name}.ptx" for name in makers]


def statements(count: int, line: str) -> str:
    return "".join(line.format(i=i) for i in range(count))


# For the test of scale: a module with about `count` of something.
SHAPES: dict[str, Callable[[int], str]] = {
    "many functions": lambda count: (
        HEADER
        + statements(
            count // 4, ".func f{i}()\n{{\n\t.reg .b32 r;\n\tmov.b32 r, {i};\n\tret;\n}}\n"
        )
    ),
    "one function": lambda count: (
        f"{HEADER}.entry k()\n{{\n.reg .b32 %r<{count}>;\n"
        + statements(count, "\tadd.u32 %r{i}, %r0, 1;\n")
        + "}\n"
    ),
    "many names": lambda count: HEADER + statements(count, ".global .u32 name{i}x;\n"),
    "many errors": lambda count: (
        f"{HEADER}.entry k()\n{{\n" + statements(count, "\tadd.u32 %r{i},, 1;\n") + "}\n"
    ),
}
