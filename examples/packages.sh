# shellcheck shell=sh
# Shared by the run.sh scripts: installs the Debian or Ubuntu packages that are missing, and says so.

need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. If what follows fails, install your system's equivalents of: $*" >&2
        return 0
    fi
    missing=
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    if [ -n "$as_root" ] && ! command -v sudo >/dev/null; then
        echo "There is no sudo. As root, run: apt-get install$missing" >&2
        return 1
    fi
    echo "Installing${as_root:+ with sudo}:$missing" >&2
    $as_root apt-get update -qq >&2
    # shellcheck disable=SC2086 # the packages are words
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
}
