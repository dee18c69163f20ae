# shellcheck shell=bash
# Installers for the tools that the release and the interoperability tests use. Source this file.
# Each one does nothing when its tool is there, and keeps what it fetches in $CACHE.

CACHE=${JOINTFMU_CACHE:-$HOME/.cache/jointfmu}
LINUX=x86_64-unknown-linux-gnu WINDOWS=x86_64-pc-windows-gnu
mkdir -p "$CACHE"

# once NAME COMMAND...: runs the command unless it has succeeded before; prints its output only if it fails.
once() {
    local stamp="$CACHE/$1.done" log="$CACHE/$1.log"
    shift
    [ -e "$stamp" ] && return
    "$@" >"$log" 2>&1 || { tail -n 40 "$log" >&2; echo "error: could not run: $*" >&2; return 1; }
    touch "$stamp"
}

# debian PACKAGE...: installs those that are missing.
debian() {
    local package missing=() sudo=()
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] && return
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    local apt=("${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# conda create|install FOLDER ARGUMENT...: puts conda-forge packages in the environment $CACHE/FOLDER.
conda() {
    command -v micromamba >/dev/null || { echo "error: install micromamba: https://mamba.readthedocs.io" >&2; return 1; }
    once "$2-$1" micromamba "$1" -y -q -p "$CACHE/$2" -c conda-forge "${@:3}"
}

# Only what omc and OMSimulator link to. The package would also bring Qt, Java and a C compiler, 2.5 GB in all.
install_openmodelica() {
    conda create openmodelica cmake icu=78 libcurl libffi=3.7 libiconv liblapack libstdcxx libuuid
    conda install openmodelica --no-deps openmodelica=1.27.1
    ln -sf "$(command -v gcc)" "$CACHE/openmodelica/bin/x86_64-conda-linux-gnu-cc"
    ln -sf "$(command -v g++)" "$CACHE/openmodelica/bin/x86_64-conda-linux-gnu-c++"
}

install_pyfmi() { conda create pyfmi pyfmi=2.21; }

# Debian 12's cannot decode one of the AVX instructions in the contact kernel.
install_valgrind() { conda create valgrind "valgrind>=3.27"; }

install_actionlint() { conda create actionlint actionlint; }

# Writes $CACHE/old-glibc-linker, with which Zig links against the symbols of glibc 2.17.
install_zig() {
    once zig-venv python3 -m venv "$CACHE/zig"
    once zig "$CACHE/zig/bin/pip" install -q ziglang==0.14.1 cargo-zigbuild==0.24.1
    cat >"$CACHE/old-glibc-linker" <<END
#!/bin/sh
PATH="$CACHE/zig/bin:\$PATH" exec cargo-zigbuild zig cc -- -target x86_64-linux-gnu.2.17 "\$@"
END
    chmod +x "$CACHE/old-glibc-linker"
}

install_maturin() {
    once maturin-venv python3 -m venv "$CACHE/maturin"
    once maturin "$CACHE/maturin/bin/pip" install -q maturin==1.17.1 wheel
}

# Lets cargo build for Windows. Where rustup cannot add the target, its standard library is built from source.
install_windows_target() {
    debian gcc-mingw-w64-x86-64-win32
    [ -d "$(rustc --print sysroot)/lib/rustlib/$WINDOWS" ] && return
    local version sysroot
    version=$(rustc --version | cut -d ' ' -f 2)
    sysroot=$CACHE/windows-std-$version
    [ ! -e "$sysroot.done" ] && timeout 120 rustup target add $WINDOWS 2>/dev/null && return
    conda create "rust-src-$version" --no-deps "rust-src=$version"
    once "windows-std-$version" build_windows_std "$CACHE/rust-src-$version" "$sysroot"
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="--sysroot=$sysroot"
}

# build_windows_std SOURCE SYSROOT. As a sysroot, one build serves every profile, and cargo stays on stable features.
build_windows_std() {
    local crate=$2/empty libraries=$2/lib/rustlib/$WINDOWS/lib
    rm -rf "$2" && mkdir -p "$libraries" && cargo new --lib --vcs none "$crate" &&
        RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Cembed-bitcode=yes __CARGO_TESTS_ONLY_SRC_ROOT=$1/lib/rustlib/src/rust/library \
            cargo build --release -Zbuild-std=std,panic_unwind --target $WINDOWS \
            --manifest-path "$crate/Cargo.toml" --target-dir "$crate/target" &&
        cp "$crate/target/$WINDOWS"/release/deps/*.{rlib,rmeta} "$libraries" && rm -r "$crate"
}
