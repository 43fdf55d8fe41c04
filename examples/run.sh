#!/bin/sh
# Installs what is missing, then builds and runs the gpucaps program. Arguments are passed on to it.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=examples/packages.sh
. "$root/examples/packages.sh"

has_vulkan_driver() {
    for manifest in /usr/share/vulkan/icd.d/*.json /usr/local/share/vulkan/icd.d/*.json /etc/vulkan/icd.d/*.json; do
        [ ! -e "$manifest" ] || return 0
    done
    [ -n "${VK_DRIVER_FILES:-}${VK_ICD_FILENAMES:-}" ]
}

packages="libc6-dev libvulkan-volk-dev libvulkan1"
command -v "${CC:-cc}" >/dev/null || packages="gcc $packages"
has_vulkan_driver || packages="$packages mesa-vulkan-drivers" # Mesa's drivers, and lavapipe if there is no GPU
# shellcheck disable=SC2086 # the packages are words
need_packages $packages

mkdir -p "$root/build"
"${CC:-cc}" -O2 "$root/examples/gpucaps.c" -o "$root/build/gpucaps" -ldl
exec "$root/build/gpucaps" "$@"
