"""Times each feature through the command, C and Python, beside ptxas's front end in the same run.

It writes Markdown tables. docs/performance.md has the method.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import ptxkit
from inputs import SHAPES, make_inputs

Command = Sequence[str | Path]
FEATURES = [
    "parse",
    "check",
    "print",
    "fmt",
    "info",
    "requires",
    "strip",
    "extract",
    "rename",
    "json",
    "tree",
    "tokens",
    "diff",
]
LARGE = 50_000_000  # bytes; such a file is run fewer times
COUNTS = 300_000, 3_000_000  # for the test of scale


class Seconds(NamedTuple):
    cpu: float
    wall: float


def run(command: Command) -> Seconds:
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status and "many errors" not in str(command[-1]):
        sys.exit(f"failed: {shlex.join(map(str, command))}")
    return Seconds(usage.ru_utime + usage.ru_stime, time.perf_counter() - start)


def best_in_turns(commands: Sequence[Command], rounds: int) -> list[Seconds]:
    """They take turns, so that a busy spell of the machine slows them alike."""
    results = zip(*([run(command) for command in commands] for _ in range(rounds)), strict=True)
    return [Seconds(min(t.cpu for t in times), min(t.wall for t in times)) for times in results]


def peak_bytes(command: Command) -> int:
    """By GNU time, since a child of this process would start with its peak."""
    done = subprocess.run(
        ["time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    return int(done.stderr.split()[-1]) * 1024


def best_time(call: Callable[[], object]) -> float:
    times: list[float] = []
    while len(times) < 3 or sum(times) < 0.2:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


def table(title: str, columns: Iterable[str], rows: dict[str, list[str]]) -> None:
    heading = ["", *columns]
    print(f"\n### {title}\n\n| {' | '.join(heading)} |\n|---|{'--:|' * (len(heading) - 1)}")
    for name, cells in rows.items():
        print(f"| {' | '.join([name, *cells])} |", flush=True)


class Subject:
    """One input."""

    def __init__(self, path: Path, options: argparse.Namespace) -> None:
        self.path, self.build, self.size = path, options.build, path.stat().st_size
        self.rounds = 2 if self.size > LARGE else 10 if self.size > 100_000 else 100
        module = ptxkit.load(path)
        self.kernel = str(module.functions[0].name) if module.functions else ""
        number, suffix = re.findall(r"_(\d+)(\w?)", str(next(module.walk(ptxkit.TargetString))))[0]
        architecture = f"compute_{max(int(number), 75)}{suffix}"
        self.ptxas: Command = [options.ptxas, "-arch", architecture, path, "-o", os.devnull]

    def command(self, feature: str) -> Command:
        arguments: dict[str, Command] = {
            "extract": ["--kernel", self.kernel],
            "rename": [f"{self.kernel}=renamed_"],
            "diff": [self.path],
        }
        return [self.build / "ptxkit", feature, *arguments.get(feature, []), self.path]

    def as_commands(self, peer: list[str]) -> dict[str, str]:
        """A column of the first table."""
        commands: dict[str, Command] = {"peer": [*peer, self.path]} if peer else {}
        commands |= {feature: self.command(feature) for feature in FEATURES}
        ptxas, *others = best_in_turns([self.ptxas, *commands.values()], self.rounds)
        cells = {
            "MB": f"{self.size / 1e6:.3g}",
            "ptxas, MB/s": f"{self.size / ptxas.cpu / 1e6:.1f}",
        }
        for name, other in zip(commands, others, strict=True):
            cells[name] = f"{ptxas.cpu / other.cpu:.1f}" if other.cpu else "-"
        return cells

    def as_calls(self) -> tuple[dict[str, float], dict[str, float]]:
        """The best seconds in C and in Python, which take turns."""
        rounds = [
            (self.in_c(), {each: self.in_python(each) for each in FEATURES if each != "tokens"})
            for _ in range(3)
        ]
        in_c, in_python = (
            {call: min(times[call] for times in side) for call in side[0]}
            for side in zip(*rounds, strict=True)
        )
        return in_c, in_python

    def in_c(self, *calls: str) -> dict[str, float]:
        lines = subprocess.check_output(
            [self.build / "in-process", self.path, self.kernel, *calls], text=True
        )
        return {name: float(seconds) for name, seconds in map(str.split, lines.splitlines())}

    def in_python(self, feature: str) -> float:
        text = self.path.read_bytes()
        jobs: dict[str, Callable[[ptxkit.Module], object]] = {
            "parse": lambda module: None,
            "check": ptxkit.Module.check,
            "print": ptxkit.Module.canonical,
            "fmt": ptxkit.Module.format,
            "info": ptxkit.Module.info,
            "requires": ptxkit.Module.requires,
            "strip": ptxkit.Module.strip,
            "extract": lambda module: module.extract(self.kernel),
            "rename": lambda module: module.rename({self.kernel: "renamed_"}),
            "json": ptxkit.Module.to_json,
            "tree": ptxkit.Module.tree,
            "diff": lambda module: module.diff(ptxkit.parse(text)),
        }
        job, changes_it = jobs[feature], feature in ("strip", "extract", "rename")

        def call() -> object:
            module = ptxkit.parse(text)
            return job(module) or (changes_it and str(module))

        if feature == "parse":
            return best_time(partial(ptxkit.parse, text))
        return best_time(call)

    def opcodes_per_second(self) -> str:
        module = ptxkit.load(self.path)
        count = sum(1 for _ in module.instructions)
        seconds = best_time(lambda: [instruction.opcode for instruction in module.instructions])
        return f"{count / seconds / 1e6:.1f}"


def time_commands(subjects: list[Subject], peer: list[str]) -> None:
    names = [each.path.stem for each in subjects]
    columns = [each.as_commands(peer) for each in subjects]
    rows = {name: [cells[name] for cells in columns] for name in columns[0]}
    table("The command: times as fast as ptxas", names, rows)
    large = [each for each in subjects if each.size > 8_000_000]
    rows = {
        feature: [f"{peak_bytes(each.command(feature)) / each.size:.1f}" for each in large]
        for feature in FEATURES
    }
    table(
        "The command: peak bytes for each byte of the file",
        [each.path.stem for each in large],
        rows,
    )


def time_calls(subjects: list[Subject]) -> None:
    names = [each.path.stem for each in subjects]
    in_c, in_python = zip(*(each.as_calls() for each in subjects), strict=True)
    rows = {
        call: [
            f"{each.size / times[call] / 1e6:.0f}"
            for each, times in zip(subjects, in_c, strict=True)
        ]
        for call in in_c[0]
    }
    rows["check, in µs"] = [f"{times['check'] * 1e6:.0f}" for times in in_c]
    table("C: MB/s, with parsing", names, rows)
    rows = {
        call: [f"{own[call] / c[call]:.2f}" for own, c in zip(in_python, in_c, strict=True)]
        for call in in_python[0]
    }
    rows["million opcodes a second"] = [each.opcodes_per_second() for each in subjects]
    table("Python: its time over that of C", names, rows)


def time_scaling(build: Path, many: list[Path]) -> None:
    features = ["parse", "check", "fmt"]
    rows: dict[str, list[str]] = {}
    for shape, make in SHAPES.items():
        paths = [build / "bench" / f"{shape} {size}.ptx" for size in ("small", "large")]
        sizes = [path.write_text(make(count)) for path, count in zip(paths, COUNTS, strict=True)]
        rows[shape] = []
        for each in features:
            small, large = best_in_turns([[build / "ptxkit", each, path] for path in paths], 7)
            rows[shape].append(f"{large.cpu / sizes[1] / (small.cpu / sizes[0]):.2f}")
    table("Time for each byte at ten times the size", features, rows)

    rows = {"two cores over one": [], "two processes over one": []}
    for each in features:
        start: Command = [build / "ptxkit", each]
        alone: Command = [*start, "-j1", *many]
        paired: Command = [*start, "-j2", *many]
        halves: Command = [
            "sh",
            "-c",
            '"$@" & "$@"; wait',
            "sh",
            *start,
            "-j1",
            *many[: len(many) // 2],
        ]
        one, *others = best_in_turns([alone, paired, halves], 25)
        for cells, other in zip(rows.values(), others, strict=True):
            cells.append(f"{one.wall / other.wall:.2f}")
    table("Many files", features, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--ptxas", default="ptxas")
    parser.add_argument("--peer", type=shlex.split, default=[], help="a command that parses a file")
    options = parser.parse_args()
    subjects = [
        Subject(path, options) for path in options.files or make_inputs(options.build / "bench")
    ]
    time_commands(subjects, options.peer)
    time_calls([each for each in subjects if each.size < LARGE] or subjects)
    if not options.files:
        time_scaling(options.build, [each.path for each in subjects if 1e6 < each.size < 8e6] * 16)


if __name__ == "__main__":
    main()
