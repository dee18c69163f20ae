#!/bin/bash
# Builds the release set on x86-64 Linux: scripts/release.sh [FOLDER [RUNTIME]...]
#
# FOLDER (dist) gets the command and the runtime library for Linux with glibc 2.17 and for Windows, and the
# built-in models as FMI 2 and 3 FMUs that hold both libraries and any further RUNTIME.
# It also gets the Python package: a wheel for each system, which holds the same libraries, and the sources.
# TRIAL=1 makes the same libraries and FMUs, but saves minutes on the commands and wheels, which are then not fit to
# publish: the Linux one is the development build linked again, and the Windows one is not optimised.
set -euo pipefail
dist=$(realpath -m "${1:-dist}")
runtimes=("$dist/jointfmu-runtime-x86_64-linux.so" "$dist/jointfmu-runtime-x86_64-windows.dll")
for further in "${@:2}"; do runtimes+=("$(realpath "$further")"); done
cd "$(dirname "$0")/.."
source scripts/tools.sh
install_zig
install_windows_target

target=${CARGO_TARGET_DIR:-target}
mkdir -p "$dist"

# Arguments after -- reach only the last crate, so the other builds' dependencies are reused.
library=(cargo rustc --locked --lib --crate-type cdylib --release --no-default-features --target-dir "$target/runtime")
shipping=(-Ccodegen-units=1 -Cstrip=symbols)
old_glibc="-Clinker=$CACHE/old-glibc-linker"
"${library[@]}" --target $LINUX -- "${shipping[@]}" "$old_glibc"
cp "$target/runtime/$LINUX/release/libjointfmu.so" "${runtimes[0]}"
# Link-time optimisation drops the standard library's unused imports, one of which wine 8 lacks.
"${library[@]}" --target $WINDOWS --config profile.release.lto=true -- "${shipping[@]}"
cp "$target/runtime/$WINDOWS/release/jointfmu.dll" "${runtimes[1]}"

command=(cargo rustc --locked --bin jointfmu)
if [ -n "${TRIAL:-}" ]; then
    profile=debug
    for_linux=("${command[@]}")
    unoptimised=(--config profile.dev.opt-level=0 --config profile.dev.debug-assertions=false)
    for_windows=("${command[@]}" "${unoptimised[@]}")
    linux_wheel=(scripts/wheel.sh --profile dev)
    windows_wheel=(scripts/wheel.sh --profile dev "${unoptimised[@]}")
else
    profile=release
    for_linux=(env "JOINTFMU_RUNTIME=${runtimes[0]}" "${command[@]}" --release)
    for_windows=("${command[@]}" --release)
    linux_wheel=(env "JOINTFMU_RUNTIME=${runtimes[0]}" scripts/wheel.sh --release)
    windows_wheel=(scripts/wheel.sh --release)
fi
"${for_linux[@]}" -- -Cstrip=symbols "$old_glibc"
cp "$target/$profile/jointfmu" "$dist/"
JOINTFMU_RUNTIME=${runtimes[1]} "${for_windows[@]}" --target $WINDOWS -- -Cstrip=symbols
cp "$target/$WINDOWS/$profile/jointfmu.exe" "$dist/"

# Each wheel's library is the one that its command has just been linked with.
WHEEL_RUNTIMES=$(IFS=:; echo "${runtimes[*]}")
export WHEEL_FOLDER=$dist WHEEL_RUNTIMES
"${linux_wheel[@]}" --compatibility manylinux2014 -- -Cstrip=symbols "$old_glibc"
JOINTFMU_RUNTIME=${runtimes[1]} "${windows_wheel[@]}" --target $WINDOWS -- -Cstrip=symbols
"$CACHE/maturin/bin/maturin" sdist --out "$dist"

for joint in knee whole-knee wrist; do
    for version in 2 3; do
        "$dist/jointfmu" export $joint --fmi $version "${runtimes[@]/#/--runtime=}" -o "$dist/$joint-fmi$version.fmu"
    done
done
