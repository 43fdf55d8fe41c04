#!/bin/sh
# Installs what is missing, then builds and runs the tests. Arguments are passed on to ctest.
# Tests that need more say so and skip; tests/tools/install.sh installs the rest.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=examples/packages.sh
. "$root/examples/packages.sh"

need_packages gcc g++ libc6-dev make cmake git pkg-config python3 libcmocka-dev libvulkan-dev libvulkan-volk-dev \
    mesa-vulkan-drivers vulkan-tools vulkan-validationlayers protobuf-compiler

jobs=$(getconf _NPROCESSORS_ONLN)
cmake -S "$root" -B "$root/build/tests" -DCMAKE_C_FLAGS=-O1 -DGPUCAPS_TOOLS="${GPUCAPS_TOOLS:-$root/build/tools}" \
    -DGPUCAPS_TEST_FLAGS="${GPUCAPS_TEST_FLAGS:-}"
cmake --build "$root/build/tests" -j "$jobs"
cd "$root/build/tests"
status=0
ctest -j "$jobs" --output-on-failure --no-tests=error "$@" || status=$?
grep -h -o "skipped:\? .*" Testing/Temporary/LastTest.log | sort | uniq -c
exit $status
