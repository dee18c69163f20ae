#!/bin/bash
# Builds one wheel for scripts/release.sh. The arguments go to `maturin build`.
#
# WHEEL_FOLDER gets the wheel. WHEEL_RUNTIMES lists, with colons, the runtime libraries that its FMUs are to hold.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh
install_maturin

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
PATH="$CACHE/maturin/bin:$PATH"
maturin build --out "$work" "$@"

# They are added afterwards, so that no other build finds them among the sources.
wheel unpack "$work"/*.whl --dest "$work/open"
package=$(echo "$work"/open/*/jointfmu)
mkdir "$package/runtimes"
IFS=: read -ra runtimes <<<"$WHEEL_RUNTIMES"
for runtime in "${runtimes[@]}"; do
    name=$(basename "$runtime")
    cp "$runtime" "$package/runtimes/jointfmu-runtime-${name#jointfmu-runtime-}"
done
wheel pack "$work"/open/* --dest-dir "$WHEEL_FOLDER"
