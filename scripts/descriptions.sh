#!/bin/bash
# Writes modelDescription/ again, after a change to a built-in model or to the variable table.
# JOINTFMU names a built command; without it, cargo builds one.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -n "${JOINTFMU:-}" ] || cargo build
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
for name in knee-fmi2 knee-fmi3 wrist-fmi2; do
    "${JOINTFMU:-${CARGO_TARGET_DIR:-target}/debug/jointfmu}" export "${name%-*}" --fmi "${name: -1}" -o "$folder/$name.fmu"
    unzip -p "$folder/$name.fmu" modelDescription.xml >"modelDescription/$name.xml"
done
