#!/usr/bin/env python3
"""Have real XLA compile a program for a GPU that a target file describes. Needs JAX with CUDA support.

usage: xla_compile.py TARGET_FILE
"""

import os
import sys
from pathlib import Path
from typing import Any

os.environ["XLA_FLAGS"] = "--xla_gpu_autotune_level=0"  # tuning would need the GPU itself

import jax  # noqa: E402
from jax.experimental import topologies  # noqa: E402


def layer(inputs: Any, weights: Any) -> Any:
    return jax.nn.softmax(inputs @ weights).sum(axis=0)


def main() -> None:
    target = Path(sys.argv[1]).read_text()
    device = topologies.get_topology_desc(platform="cuda", target_config=target, topology="1x1x1").devices[0]
    operand = jax.ShapeDtypeStruct((1024, 1024), "float16", sharding=jax.sharding.SingleDeviceSharding(device))
    program = jax.jit(layer).lower(operand, operand).compile().as_text()
    print(f"JAX {jax.__version__} compiled {program.count(' fusion(')} fusions for {device.device_kind}")


if __name__ == "__main__":
    main()
