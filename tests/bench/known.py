#!/usr/bin/env python3
"""Print, by vendor, for what share of some reports each figure is known. usage: known.py PATH/TO/gpucaps FOLDER"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

FIGURES = ("architecture", "compute_units", "peak_flops", "memory_bandwidth", "l2_cache_size")


def main() -> None:
    sources: dict[str, list[dict[str, str]]] = defaultdict(list)
    for path in sorted(Path(sys.argv[2]).glob("*.json")):
        done = subprocess.run([sys.argv[1], "--json", "--report", path], capture_output=True, check=True)
        for device in json.loads(done.stdout)["devices"]:
            sources["software" if device["type"] == "cpu" else device["vendor"]].append(device["sources"])
    for vendor, rows in sorted(sources.items(), key=lambda item: -len(item[1])):
        cells = []
        for figure in FIGURES:
            column = [row[figure] for row in rows]
            known = 100 * (len(column) - column.count("unknown")) / len(column)
            inferred = 100 * column.count("inferred") / len(column)
            cells.append(f"{known:.0f}" + (f" ({inferred:.0f})" if inferred >= 0.5 else ""))
        print(f"| {vendor} | {len(rows)} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
