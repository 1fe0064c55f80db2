"""Compares the verdicts of `ptxkit check` with those of ptxas, on cases made from the spec files.

It fails if we refuse a form of the spec that ptxas takes, or take 0.1% of what ptxas refuses. A
mutant that ptxas takes and we refuse is listed, and fails the run past 10% of those it tolerates.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from os import cpu_count
from pathlib import Path

from frame import Case, brief, module, opening
from mutate import Mutator

BATCH = 400
STAND_INS = {82: 86, 101: 110}  # for the targets that ptxas reads, but has no `-arch` for
LIMITS = {"valid": 0.0, "invalid": 0.001, "tolerated": 0.1}

Errors = dict[Case, str]  # the first message, for each case that is refused


def assemble(ptxas: str, cases: list[Case], architecture: str = "compute") -> tuple[int, str]:
    """With `compute`, ptxas only checks; with `sm` it also makes code. It has none below 75."""
    number, suffix = re.findall(r"sm_(\d+)(\w?)", cases[0].target)[0]
    name = f"{architecture}_{STAND_INS.get(int(number), max(int(number), 75))}{suffix}"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cases.ptx").write_text(module(cases))
        limited = ["sh", "-c", 'ulimit -v 4000000; exec timeout 20 "$@"', "sh"]
        command = [
            *limited,
            ptxas,
            "-w",
            "-arch",
            name,
            f"{folder}/cases.ptx",
            "-o",
            f"{folder}/out",
        ]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    return done.returncode, done.stderr


def ask_ptxas(ptxas: str, cases: list[Case]) -> Errors:
    """Takes out the cases that ptxas blames, until the rest pass together."""
    first_line = opening(cases[0].version, cases[0].target).count("\n") + 1
    errors: Errors = {}
    batches = [cases]
    while batches:
        batch = [case for case in batches.pop() if case not in errors]
        status, log = assemble(ptxas, batch) if batch else (0, "")
        if status == 0:
            continue
        found = [
            (int(line) - first_line, message)
            for line, message in re.findall(r"cases\.ptx, line (\d+); (?:error|fatal) *: (.*)", log)
            if len(batch) == 1 or 0 <= int(line) - first_line < len(batch)
        ]
        if len(batch) == 1:
            errors[batch[0]] = re.sub(r".*?: ", "", log, count=1).split("\n")[0] or "ptxas crashed"
        elif found:
            errors |= {batch[index]: message for index, message in reversed(found)}
            last = max(index for index, _ in found)
            batches += [batch[:last], batch[last:]] if "; fatal" in log else [batch]
        else:
            batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
    return errors


def ask_ptxkit(ptxkit: Path, cases: list[Case]) -> Errors:
    with tempfile.TemporaryDirectory() as folder:
        names = [str(index) for index in range(len(cases))]
        for name, case in zip(names, cases, strict=True):
            Path(folder, name).write_text(module([case]))
        command = [str(ptxkit.resolve()), "check", "--json", "-j1", *names]
        lines = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE).stdout.splitlines()
    results = zip(cases, map(json.loads, lines), strict=True)
    return {case: each["diagnostics"][0]["message"] for case, each in results if not each["valid"]}


def compare(options: argparse.Namespace, cases: list[Case]) -> list[tuple[str, Case, str | None]]:
    """The group of each case, and the message of the one who refused it if the two differ."""
    theirs = ask_ptxas(options.ptxas, cases)
    ours = ask_ptxkit(options.build / "ptxkit", cases)
    for case in ours.keys() - theirs.keys():
        # Its code generator may still refuse a slip, or a pointer that is too narrow. That is no
        # excuse for refusing any other form of the spec.
        is_doubtful = case.is_mutant or ".address_size" in ours[case]
        can_compile = ".address_size" in opening(case.version, case.target)
        if is_doubtful and can_compile and assemble(options.ptxas, [case], "sm")[0] != 0:
            theirs[case] = ours[case]
    return [
        (
            "invalid" if case in theirs else "tolerated" if case.is_mutant else "valid",
            case,
            None if (case in ours) == (case in theirs) else ours.get(case) or theirs[case],
        )
        for case in cases
    ]


def newest_version(options: argparse.Namespace) -> str:
    """The newest that both know."""
    ours = subprocess.check_output([options.build / "ptxkit", "--version"], text=True)
    log = assemble(options.ptxas, [Case("", "99.0", "sm_75")])[1]
    versions = re.findall(r"up to ([\d.]+)", ours) + re.findall(r"version is '([\d.]+)'", log)
    return str(min(versions, key=lambda text: tuple(map(int, text.split(".")))))


def make_cases(options: argparse.Namespace) -> list[Case]:
    command = [options.build / "differential-cases", str(options.seed), str(2 * options.count)]
    lines = subprocess.check_output([*command, newest_version(options), options.opcode], text=True)
    rows = [line.split("\t") for line in lines.splitlines()]
    sound = [Case(text, version, target) for text, version, target in rows]
    mutator = Mutator(sound, options.seed)
    mixed = (mutator.mutate(case) if index % 2 else case for index, case in enumerate(sound))
    return list(dict.fromkeys(mixed))[: options.count]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--ptxas", default="ptxas")
    parser.add_argument("--count", type=int, default=20000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--opcode", default="", help="only the opcodes that start so")
    parser.add_argument("--show", type=int, default=1, help="how many like differences to list")
    options = parser.parse_args()

    platforms = defaultdict(list)
    for case in make_cases(options):
        platforms[case.version, case.target].append(case)
    batches = [
        same[at : at + BATCH] for same in platforms.values() for at in range(0, len(same), BATCH)
    ]
    with ThreadPoolExecutor(cpu_count()) as pool:
        results = list(
            chain.from_iterable(pool.map(lambda batch: compare(options, batch), batches))
        )

    shown: Counter[tuple[str, ...]] = Counter()
    differences = sorted((group, case, message) for group, case, message in results if message)
    for group, case, message in differences:
        kind = (group, re.split("[. ;]", case.text)[0], re.sub(r"`.*?`|'.*?'|\d+", "", message))
        shown[kind] += 1
        if shown[kind] <= options.show:
            print(f"{group}: {case.version} {case.target} {brief(case.text)}  // {message[:120]}")
    totals = Counter(group for group, _, _ in results)
    wrong = Counter(group for group, _, _ in differences)
    print("; ".join(f"{group}: {wrong[group]} of {totals[group]} differ" for group in LIMITS))
    return any(wrong[group] > limit * totals[group] for group, limit in LIMITS.items())


if __name__ == "__main__":
    sys.exit(main())
