#!/usr/bin/env python3
"""List a comparison for each private declaration in gpucaps.h. usage: layout.py gpucaps.h OUTPUT"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path


def members(body: str) -> Iterator[str]:
    for declaration in body.replace("GPUCAPS__VK_HEAD", "sType, pNext").split(";"):
        for name in re.findall(r"(\w+)(?:\[\d+\])?\s*(?:,|$)", declaration):
            if not name.startswith("unused"):
                yield name


def structs(header: str, prefix: str, keyword: str) -> Iterator[str]:
    for body, name, remark in re.findall(rf"typedef struct \{{([^{{}}]*)\}} gpucaps__({prefix}\w+);(.*)", header):
        if "goes on" not in remark:
            yield f"SAME(sizeof(gpucaps__{name}), sizeof({keyword}{name}))"
        yield from (f"SAME_MEMBER(gpucaps__{name}, {keyword}{name}, {member})" for member in members(body))


def constants(header: str, pattern: str) -> Iterator[str]:
    for name in sorted(set(re.findall(rf"GPUCAPS__((?:{pattern})_\w+)(?: =| _IO)", header))):
        yield f"SAME(GPUCAPS__{name}, {name})"


def structure_type(name: str) -> str:
    """Vulkan's rule for naming a struct's sType."""
    words = re.findall(r"\d+Bit|(?:Float|Int|Bfloat)\d+|\d+|[A-Z]+(?![a-z])|[A-Z][a-z]+", name)
    return "VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_" + "_".join(words).upper()


def extension_tables(header: str) -> Iterator[str]:
    for name, value in re.findall(r"X\((\w+), (1000\d+), \d, ", header):
        yield f"SAME({value}, {structure_type(name)})"
        if "Features" in name:
            yield f"assert_true(sizeof(VkPhysicalDevice{name}) <= sizeof(gpucaps__FeatureStruct));"
    for name, member, place in re.findall(r"X\(\w+, (\w+Features\w*), (\w+), (\d+)\)", header):
        yield f"SAME(offsetof(gpucaps__FeatureStruct, flags[{place}]), offsetof(VkPhysicalDevice{name}, {member}))"
    for name in re.findall(r"X\(GPUCAPS_DRIVER_(\w+), [1-9]", header):
        yield f"SAME(GPUCAPS_DRIVER_{name}, VK_DRIVER_ID_{name})"
    for name, value in re.findall(r'\{"(\w+_BIT)", (\w+)\}', header):
        suffix = {"VIDEO": "_KHR", "OPTICAL": "_NV", "DATA": "_ARM"}.get(name.split("_")[1], "")
        yield f"SAME({value}, VK_{name}{suffix})"


def main() -> None:
    header = Path(sys.argv[1]).read_text()
    vulkan = [*structs(header, "Vk", ""), *constants(header, "VK"), *extension_tables(header)]
    kernel = [*structs(header, "drm_", "struct "), *constants(header, "DRM|AMDGPU|I915")]
    kernel = [f"#ifndef __i386__\n{line}\n#endif" if "gl2c" in line else line for line in kernel]  # not read there
    if len(vulkan) < 400 or len(kernel) < 30:
        sys.exit(f"only {len(vulkan)} and {len(kernel)} declarations were found; has their form changed?")
    Path(sys.argv[2]).write_text("\n".join(["#ifdef LAYOUT_OF_VULKAN", *vulkan, "#else", *kernel, "#endif", ""]))


if __name__ == "__main__":
    main()
