#!/bin/sh
# A RUSTC_WRAPPER that compiles this package quickly, also in the build script's own cargo, and others as usual.
[ "${CARGO_PKG_NAME:-}" = jointfmu ] && exec "$@" -Copt-level=0 -Cdebug-assertions=off -Coverflow-checks=off
exec "$@"
