//! Builds the runtime library that goes into every FMU, for the command to embed.
//!
//! The runtime is this same package without its default features, so the script runs a second time
//! inside that build, where it only names the sources. `JOINTFMU_RUNTIME` gives a library to embed
//! instead, which cross builds use.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// All that the runtime is built from: its sources, and the versions of its dependencies.
const SOURCES: &str = "src/runtime";
const LOCK: &str = "Cargo.lock";

fn main() {
    for path in [SOURCES, LOCK, "Cargo.toml", "src/lib.rs"] {
        println!("cargo::rerun-if-changed={path}");
    }
    println!("cargo::rustc-env=JOINTFMU_SOURCES={:016x}", fingerprint());
    if env::var_os("CARGO_FEATURE_CLI").is_none() {
        return;
    }
    let out = PathBuf::from(required("OUT_DIR"));
    let library = if let Some(given) = watched("JOINTFMU_RUNTIME") {
        println!("cargo::rerun-if-changed={given}");
        fs::read(&given).unwrap_or_else(|error| panic!("JOINTFMU_RUNTIME={given}: {error}"))
    } else if watched("CLIPPY_ARGS").or(watched("DOCS_RS")).is_some() {
        // Neither links a command.
        Vec::new()
    } else {
        build_runtime(&out)
    };
    fs::write(out.join("runtime.bin"), library).expect("OUT_DIR is writable");
}

fn required(name: &str) -> String {
    env::var(name).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn watched(name: &str) -> Option<String> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var(name).ok()
}

/// An FNV-1a hash of the runtime's sources and the lock file, equal on every platform. It tells whether a library
/// that was built elsewhere reads this command's models.
fn fingerprint() -> u64 {
    let mut files = vec![PathBuf::from(LOCK)];
    collect_sources(Path::new(SOURCES), &mut files);
    files.sort();
    let text = files.iter().flat_map(|file| fs::read(file).expect("the sources are readable"));
    text.filter(|&byte| byte != b'\r')
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn collect_sources(folder: &Path, files: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).expect("the sources are readable").flatten() {
        let path = entry.path();
        if path.file_stem().is_some_and(|stem| stem == "tests" || stem == "fixtures") {
            continue;
        } else if path.is_dir() {
            collect_sources(&path, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
}

fn build_runtime(out: &Path) -> Vec<u8> {
    // Beside the profiles' folders, so that they share the runtime's dependencies.
    let profile = out.ancestors().find(|folder| folder.ends_with("build")).and_then(Path::parent);
    let folder = profile.and_then(Path::parent).unwrap_or(out).join("runtime");
    let target = required("TARGET");
    let shipping = required("PROFILE") == "release";

    let mut cargo = Command::new(required("CARGO"));
    cargo.args(["rustc", "--locked", "--lib", "--crate-type", "cdylib", "--release", "--no-default-features"]);
    cargo.args(["--target", &target]).arg("--target-dir").arg(&folder).env("CARGO_BUILD_BUILD_DIR", &folder);
    if shipping {
        cargo.args(["--", "-Ccodegen-units=1", "-Cstrip=symbols"]);
    }
    cargo.env("CARGO_INCREMENTAL", if shipping { "0" } else { "1" });
    // An FMU travels to other processors, and must catch its panics, whatever the outer build asks for.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "").env("CARGO_PROFILE_RELEASE_PANIC", "unwind");
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_FEATURE_") || text.starts_with("CARGO_CFG_") || text == "RUSTC_WORKSPACE_WRAPPER" {
            cargo.env_remove(name);
        }
    }
    assert!(cargo.status().expect("cargo runs").success(), "the FMU runtime did not build");

    let name = match required("CARGO_CFG_TARGET_OS").as_str() {
        "windows" => "jointfmu.dll",
        "macos" => "libjointfmu.dylib",
        _ => "libjointfmu.so",
    };
    fs::read(folder.join(target).join("release").join(name)).expect("cargo wrote the runtime")
}
