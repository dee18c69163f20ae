//! Finding the `resources` folder from what a host says about it.
//!
//! FMI 2 asks for a URI and FMI 3 for a native path. Hosts send either to both, in many spellings,
//! encoded or not, so every reading is tried.

use std::path::PathBuf;

use percent_encoding::percent_decode;

/// The folders that `location` may mean, the likeliest first.
pub fn readings(location: &[u8]) -> Vec<PathBuf> {
    let uri = location.split_at_checked(5).filter(|(scheme, _)| scheme.eq_ignore_ascii_case(b"file:"));
    let Some((_, rest)) = uri else { return vec![native(location.to_vec())] };
    let slashes = rest.iter().take_while(|byte| b"/\\".contains(byte)).count();
    let mut path = &rest[slashes..];
    if slashes == 2 {
        path = path.strip_prefix(b"localhost/").unwrap_or(path);
    }
    let spellings = [percent_decode(path).collect(), path.to_vec()];
    let rooted = |path: &Vec<u8>| {
        let has_drive = matches!(path[..], [letter, b':', ..] if letter.is_ascii_alphabetic());
        // On Windows, what has no drive is on the current one or on a server.
        let roots: &[&[u8]] = match (cfg!(windows), has_drive) {
            (true, true) => &[b""],
            (true, false) => &[b"/", b"//"],
            (false, _) => &[b"/"],
        };
        roots.iter().map(|root| native([root, &path[..]].concat())).collect::<Vec<_>>()
    };
    spellings.iter().flat_map(rooted).collect()
}

#[cfg(unix)]
fn native(bytes: Vec<u8>) -> PathBuf {
    <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()
}

/// The standard asks for UTF-8. Older Windows hosts send their code page, which is read as Latin-1.
#[cfg(not(unix))]
fn native(bytes: Vec<u8>) -> PathBuf {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| error.as_bytes().iter().map(|&byte| char::from(byte)).collect())
        .into()
}
