//! `--runtime`, on made-up headers. `tests/interop` uses the real Windows and Linux libraries.

use super::common::Folder;
use super::{export, with_puppet};

/// The line by which this build's runtime names itself, which also starts its resource file.
fn signature(folder: &Folder) -> Vec<u8> {
    let resources = &export(folder, &["model.toml"])["resources/model.bin"];
    resources.split_inclusive(|&byte| byte == b'\n').next().unwrap().to_vec()
}

/// A file with these fields in its header, and then `rest`.
fn file(fields: &[(usize, &[u8])], rest: &[u8]) -> Vec<u8> {
    let mut header = vec![0; 128];
    fields.iter().for_each(|(at, bytes)| header[*at..][..bytes.len()].copy_from_slice(bytes));
    [&header, rest].concat()
}

fn windows(machine: u16, rest: &[u8]) -> Vec<u8> {
    file(&[(0, b"MZ"), (60, &[64]), (64, b"PE"), (68, &machine.to_le_bytes()), (87, &[0x20])], rest)
}

const ARM: u8 = 12;
const INTEL: u8 = 7;

fn mac(processor: u8, rest: &[u8]) -> Vec<u8> {
    file(&[(0, &[0xcf, 0xfa, 0xed, 0xfe, processor, 0, 0, 1]), (12, &[6])], rest)
}

#[test]
fn in_fmi_2_an_arm_mac_s_library_also_takes_intel_s_folder_if_that_is_free() {
    let folder = with_puppet();
    let [arm, intel] = [ARM, INTEL].map(|processor| mac(processor, &signature(&folder)));
    folder.write("arm", &arm);
    folder.write("intel", &intel);
    let placed = |arguments: &[&str]| {
        let mut files = export(&folder, &[&["model.toml", "--runtime=arm"], arguments].concat());
        ["aarch64-darwin", "darwin64"].map(|own| files.remove(&format!("binaries/{own}/puppet.dylib")))
    };
    assert_eq!(placed(&["--runtime=intel"]), [Some(arm.clone()), Some(intel)]);
    assert_eq!(placed(&["--fmi=3"]), [Some(arm.clone()), None]);
    assert_eq!(placed(&[]), [Some(arm.clone()), Some(arm)]);
}

#[test]
fn each_library_goes_where_its_version_of_fmi_looks() {
    let folder = with_puppet();
    let signature = signature(&folder);
    let libraries = [
        (windows(0x8664, &signature), ["win64/puppet.dll", "x86_64-windows/puppet.dll"]),
        (mac(ARM, &signature), ["aarch64-darwin/puppet.dylib"; 2]),
        (file(&[(0, b"\x7fELF"), (16, &[3, 0, 183])], &signature), ["aarch64-linux/puppet.so"; 2]),
    ];
    libraries.iter().zip(["a", "b", "c"]).for_each(|((bytes, _), name)| folder.write(name, bytes));
    for (at, version) in ["--fmi=2", "--fmi=3"].into_iter().enumerate() {
        let files = export(&folder, &["model.toml", version, "--runtime=a", "--runtime=b", "--runtime=c"]);
        libraries.iter().for_each(|(bytes, paths)| assert_eq!(&files[&format!("binaries/{}", paths[at])], bytes));
    }
    assert!(folder.fail(&["export", "model.toml", "--runtime=a", "--runtime=a"]).contains("an earlier --runtime"));
}

#[test]
fn a_library_of_another_version_or_architecture_is_refused() {
    let folder = with_puppet();
    let signature = signature(&folder);
    for (bytes, words) in [
        (windows(0x8664, b"jointfmu runtime 0.0.1+abc\n"), "version is 0.0.1+abc"),
        (windows(0x8664, b"another library"), "not a jointfmu runtime"),
        (windows(0x14c, &signature), "neither x86_64 nor aarch64"),
        (b"MZ".to_vec(), "cut short"),
        (signature, "not a library"),
    ] {
        folder.write("given.dll", bytes);
        let message = folder.fail(&["export", "model.toml", "--runtime=given.dll"]);
        assert!(message.contains("given.dll") && message.contains(words), "{message}");
    }
}
