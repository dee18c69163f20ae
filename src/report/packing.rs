//! Data as a page holds it: JSON, deflated, in base 64. `viewer/scene.js` unpacks it too.

use std::io::{Read, Write};

use anyhow::Result;
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use serde::{Serialize, de::DeserializeOwned};

/// No page's data inflates to more.
const MAX_BYTES: u64 = 512 << 20;

pub fn pack(data: &impl Serialize) -> String {
    BASE64_STANDARD.encode(deflate(&serde_json::to_vec(data).expect("the data is numbers and text")))
}

pub fn unpack<T: DeserializeOwned>(packed: &str) -> Result<T> {
    let mut json = Vec::new();
    ZlibDecoder::new(&BASE64_STANDARD.decode(packed)?[..]).take(MAX_BYTES).read_to_end(&mut json)?;
    Ok(serde_json::from_slice(&json)?)
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(4));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes any write")
}
