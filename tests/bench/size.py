#!/usr/bin/env python3
"""Print the header's code size, stack use and compile time with gcc. Exits 1 if a size is over its limit."""

import functools
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
UNIT = str(ROOT / "tests/hosts/implementation.c")
OPTIONAL = [f"-DGPUCAPS_NO_{name}" for name in ("LOADER", "NATIVE", "MEASURE", "SERIALIZE", "PRODUCT_TABLE")]
RECURSION = {"gpucaps__skip_nested": 64, "gpucaps__take_record": 33}
CALLED_BY_POINTER = (
    "gpucaps__prepare_",
    "gpucaps__run_kernel",
    "gpucaps__run_copy",
    "gpucaps__run_round",
    "gpucaps__fetch_",
)


def output(folder: str, *command: str) -> str:
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def compile_seconds(folder: str, *flags: str, tries: int = 1) -> float:
    def once() -> float:
        start = time.perf_counter()
        output(folder, "gcc", f"-I{ROOT}", *flags, "-c", "-o", "unit.o")
        return time.perf_counter() - start

    return min(once() for _ in range(tries))


def object_kib(folder: str, *flags: str) -> float:
    """Code, constants, unwind tables and data."""
    compile_seconds(folder, *flags, UNIT)
    return int(output(folder, "size", "unit.o").split()[9]) / 1024


def tables_kib(folder: str) -> float:
    compile_seconds(folder, "-O0", UNIT)
    symbols = output(folder, "nm", "-S", "unit.o")
    return (
        sum(
            int(size, 16)
            for size in re.findall(
                r"(\w+) r gpucaps__(?:\w+_products|\w+_chips|models|cores|matrices|rules)\n", symbols
            )
        )
        / 1024
    )


def stack_kib(folder: str) -> float:
    """The deepest chain of our own frames, with each recursion at its limit. A driver's frames come on top."""
    compile_seconds(folder, "-O2", "-fcallgraph-info=su", UNIT)
    graph = (Path(folder) / "unit.ci").read_text()
    frames = {name: int(size) for name, size in re.findall(r'title: "([^"]+)" label: "[^"]*?(\d+) bytes', graph)}
    calls = re.findall(r'sourcename: "([^"]+)" targetname: "([^"]+)"', graph)
    by_pointer = [name for name in frames if any(part in name for part in CALLED_BY_POINTER)]

    @functools.cache
    def depth(name: str, through_pointer: bool) -> int:
        callees = [(callee, through_pointer) for caller, callee in calls if caller == name and callee != name]
        if not through_pointer and (name, "__indirect_call") in calls:
            callees += [(callee, True) for callee in by_pointer]
        levels = next((limit for part, limit in RECURSION.items() if part in name), 1)
        return frames.get(name, 0) * levels + max((depth(*callee) for callee in callees), default=0)

    return max(depth(name, False) for name in frames) / 1024


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        sizes = [
            ("everything, -O2", object_kib(folder, "-O2"), 160),
            ("no loader, native, measuring, serialising or products, -Os", object_kib(folder, "-Os", *OPTIONAL), 48),
            ("and no tables at all, -Os", object_kib(folder, "-Os", *OPTIONAL, "-DGPUCAPS_NO_TABLES"), 32),
            ("the tables", tables_kib(folder), 48),
            ("stack, -O2", stack_kib(folder), 16),
        ]
        for what, kib, limit in sizes:
            print(f"{what:60}{kib:7.1f} KiB   limit {limit}")
        for what, flags in [
            ("-O0", ["-O0", UNIT]),
            ("-O2", ["-O2", UNIT]),
            ("including only", ["-x", "c", str(ROOT / "gpucaps.h")]),
        ]:
            print(f"{'compile time, ' + what:60}{compile_seconds(folder, *flags, tries=5) * 1000:7.0f} ms")
    return int(any(kib > limit for _, kib, limit in sizes))


if __name__ == "__main__":
    sys.exit(main())
