#!/bin/bash
# Runs the FMUs in other people's importers and under wine, and tries the release set and the ways to install.
#
#   run.sh install       only fetches and builds the tools; needs Debian or Ubuntu, and micromamba
#   run.sh               does that, and runs every test
#   run.sh ARGUMENT...   passes the arguments to pytest, for example -k omc
#
# JOINTFMU is the command to test, and PYTHON the python of a virtual environment.
set -euo pipefail
source "$(dirname "$0")/../../scripts/tools.sh"
here=$(dirname "$(realpath "$0")")

install() {
    debian gcc-mingw-w64-x86-64-win32 libclang1-14 libclang-common-14-dev libzstd-dev pkg-config libc6-dbg wine wine64 zip
    "$PYTHON" -m pip install --quiet fmpy pytest scipy
    install_openmodelica
    install_pyfmi
    install_actionlint
    install_valgrind
    install_zig
    install_windows_target
    ZSTD_SYS_USE_PKG_CONFIG=1 cargo build --quiet --locked --examples --manifest-path "$here/fmi_crate/Cargo.toml" \
        --target-dir "$CACHE/fmi-crate"
}

# A second run waits for an installation that is under way.
{ flock 9; install 9>&-; } 9>"$CACHE/install.lock"
[ "${1:-}" = install ] && exit

export JOINTFMU_CACHE=$CACHE OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1
pytest=("$PYTHON" -m pytest --quiet -p no:cacheprovider)
[ $# = 0 ] || exec "${pytest[@]}" "$here" "$@"

# The release's tests mostly wait for one compiler, so the others run beside them.
"${pytest[@]}" "$here/test_release.py" &
status=0
"${pytest[@]}" "$here" --ignore "$here/test_release.py" || status=$?
wait $! && exit $status
