#!/usr/bin/env python3
"""Compile the GLSL into the marked blocks of SPIR-V. With --check, only compare. Needs glslang 16 and spirv-opt."""

import re
import struct
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MATRIX = ("tests/shaders/matrix.comp", "vulkan1.1")
ARITHMETIC = ("tests/shaders/arithmetic.comp", "vulkan1.0")

# file -> array -> source, target, macros
BLOCKS: dict[str, dict[str, tuple[str, ...]]] = {
    "gpucaps.h": {
        "gpucaps__fp32_spirv": (*ARITHMETIC, "VECTOR=vec4", "ADDEND=unit"),
        "gpucaps__fp16_spirv": (*ARITHMETIC, "VECTOR=f16vec4", "ADDEND=y"),
        "gpucaps__fp64_spirv": (*ARITHMETIC, "VECTOR=dvec4", "ADDEND=unit"),
        "gpucaps__memory_spirv": ("tests/shaders/memory.comp", "vulkan1.0"),
        "gpucaps__matrix_fp16_spirv": (*MATRIX, "OPERAND=float16_t", "SUM=float16_t"),
        "gpucaps__matrix_fp16_into_fp32_spirv": (*MATRIX, "OPERAND=float16_t", "SUM=float"),
        "gpucaps__matrix_bf16_spirv": (*MATRIX, "OPERAND=bfloat16_t", "SUM=float"),
        "gpucaps__matrix_int8_spirv": (*MATRIX, "OPERAND=int8_t", "SUM=int"),
    },
    "examples/compute.c": {"square_spirv": ("tests/shaders/square.comp", "vulkan1.0")},
    "tests/bench/sweep.c": {"sweep_spirv": ("tests/shaders/sweep.comp", "vulkan1.0")},
}
BLOCK = re.compile(r"(?<=/\* BEGIN SPIR-V \*/\n).*?(?=/\* END SPIR-V \*/)", re.DOTALL)


def compile_words(source: str, target: str, *macros: str) -> list[int]:
    with tempfile.TemporaryDirectory() as folder:
        output = f"{folder}/out.spv"
        defines = [f"-D{macro}" for macro in macros]
        subprocess.run(
            ["glslang", "--quiet", "--target-env", target, *defines, ROOT / source, "-o", output], check=True
        )
        subprocess.run(["spirv-opt", "--strip-debug", "--compact-ids", output, "-o", output], check=True)
        subprocess.run(["spirv-val", "--target-env", target, output], check=True)
        words = [word for (word,) in struct.iter_unpack("<I", Path(output).read_bytes())]
    words[2] = 0  # the generator's version, which would change with each release of glslang
    return words


def varints(words: list[int]) -> list[int]:
    packed = []
    for word in words:
        while word > 0x7F:
            packed.append(word & 0x7F | 0x80)
            word >>= 7
        packed.append(word)
    return packed


def c_array(name: str, words: list[int]) -> str:
    """The header's arrays are packed; the others are plain words."""
    kind, values = ("uint8_t", varints(words)) if name.startswith("gpucaps__") else ("uint32_t", words)
    lines = textwrap.wrap(" ".join(f"{value}," for value in values), 150)
    body = "".join(f"    {line.replace(' ', '')}\n" for line in lines)
    return f"static const {kind} {name}[] = {{\n{body}}};\n"


def main() -> int:
    stale = []
    for name, arrays in BLOCKS.items():
        path = ROOT / name
        old = path.read_text()
        new, blocks = BLOCK.subn("".join(c_array(array, compile_words(*how)) for array, how in arrays.items()), old)
        if blocks != 1:
            sys.exit(f"{name} has {blocks} marked blocks of SPIR-V, not one")
        if new != old and "--check" in sys.argv:
            stale.append(name)
        elif new != old:
            path.write_text(new)
    for name in stale:
        print(f"{name} does not match its GLSL; run tests/tools/shaders.py", file=sys.stderr)
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main())
