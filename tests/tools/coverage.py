#!/usr/bin/env python3
"""Print the share of the header's lines that a --coverage build ran, and fail below a floor.

usage: coverage.py BUILD_FOLDER PERCENT
"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path


def main() -> int:
    runs: Counter[int] = Counter()
    for data in Path(sys.argv[1]).rglob("*.gcda"):
        done = subprocess.run(["gcov", "--json-format", "--stdout", data], capture_output=True, check=True)
        for source in json.loads(done.stdout)["files"]:
            if Path(source["file"]).name == "gpucaps.h":
                for line in source["lines"]:
                    runs[line["line_number"]] += line["count"]
    missed = sorted(number for number, count in runs.items() if not count)
    percent = 100 * (len(runs) - len(missed)) / max(len(runs), 1)
    print(f"{percent:.1f}% of {len(runs)} lines ran. Not run:", *missed)
    return int(percent < float(sys.argv[2]))


if __name__ == "__main__":
    sys.exit(main())
