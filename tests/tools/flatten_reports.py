#!/usr/bin/env python3
"""Unpack vulkan.gpuinfo.org reports and restate each as the bytes of Vulkan's members, for the mock driver.

usage: flatten_reports.py ARCHIVE FOLDER     (writes FOLDER/flat.txt)
"""

import json
import struct
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]
NAMESAKES = {"VK_NV_cooperative_matrix", "VK_NV_mesh_shader", "VK_EXT_buffer_device_address", "VK_KHR_ray_tracing"}
RENAMED = {"subgroupSupportedStages": "supportedStages", "subgroupSupportedOperations": "supportedOperations"}
DRIVER_IDS = [
    "AMD_PROPRIETARY", "AMD_OPEN_SOURCE", "MESA_RADV", "NVIDIA_PROPRIETARY", "INTEL_PROPRIETARY_WINDOWS",
    "INTEL_OPEN_SOURCE_MESA", "IMAGINATION_PROPRIETARY", "QUALCOMM_PROPRIETARY", "ARM_PROPRIETARY",
]  # fmt: skip


def number(value: Any) -> int:
    if value in DRIVER_IDS:
        return DRIVER_IDS.index(value) + 1
    if value in ("true", "false"):
        return int(value == "true")
    return (int(value, 0) if isinstance(value, str) else int(value)) % 2**64


def encode(name: str, value: Any) -> bytes:
    if name in ("deviceName", "driverName", "driverInfo"):
        return str(value).encode()[:255] + b"\0"
    if name == "timestampPeriod":
        return struct.pack("<f", value or 0)
    if isinstance(value, list):
        return b"".join(struct.pack("<B" if name.endswith("UID") else "<I", number(item)) for item in value)
    return struct.pack("<Q", number(value))


def stated(report: Json) -> Iterator[tuple[str, Any]]:
    properties = report["properties"]
    parts = [properties, properties["limits"], properties.get("subgroupProperties"), report["features"]]
    parts += [part for core in ("core11", "core12", "core13") for part in (report.get(core) or {}).values()]
    for part in [*parts, report.get("propertiesCore12")]:
        yield from (part or {}).items()
    for entries in (report.get("extended") or {}).values():
        for entry in entries or []:
            if entry["extension"] not in NAMESAKES:
                yield entry["name"], entry.get("value", entry.get("supported"))


def flatten(report: Json) -> dict[str, bytes]:
    members: dict[str, bytes] = {}
    for name, value in stated(report):
        try:
            data = encode(name, value)
        except (ValueError, TypeError, struct.error):
            continue  # not a member that the mock has
        if any(data):
            members[RENAMED.get(name, name)] = data
    heaps, types, queues = report["memory"]["memoryHeaps"], report["memory"]["memoryTypes"], report["queues"]
    return members | {
        "memoryHeapCount": encode("", len(heaps)),
        "memoryHeaps": b"".join(struct.pack("<QQ", number(heap["size"]), number(heap["flags"])) for heap in heaps),
        "memoryTypeCount": encode("", len(types)),
        "memoryTypes": b"".join(encode("", [kind["propertyFlags"], kind["heapIndex"]]) for kind in types),
        "queueCount": encode("", len(queues)),
        "queues": b"".join(
            encode("", [q["queueFlags"], q["queueCount"], q["timestampValidBits"], 1, 1, 1]) for q in queues
        ),
        "extensions": "".join(entry["extensionName"] + " " for entry in report["extensions"]).encode(),
    }


def main() -> None:
    folder = Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    with tarfile.open(sys.argv[1]) as archive, open(folder / "flat.txt", "w") as flat:
        for member in archive:
            if file := archive.extractfile(member):
                path, data = folder / Path(member.name).name, file.read()
                path.write_bytes(data)
                flat.writelines(f"{name}\t{value.hex() or '00'}\n" for name, value in flatten(json.loads(data)).items())
                flat.write(f"end\t{path}\n")


if __name__ == "__main__":
    main()
