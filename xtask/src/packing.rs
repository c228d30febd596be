//! Packs the app's WebAssembly, and builds the module that unpacks it.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::Value;

use crate::{TARGET, cargo, read};

/// Packs as tightly as it can for a release, and as quickly as it can otherwise.
pub fn pack(wasm: &[u8], is_release: bool) -> Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(if is_release { 6 } else { 0 });
    if is_release {
        options.dict_size = 1 << 22;
        options.nice_len = LzmaOptions::NICE_LEN_MAX;
        // WebAssembly is a stream of bytes, with nothing aligned.
        options.pb = 0;
    }
    let dealt = unpack::streams::deal(wasm);
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(dealt.len() as u64))?;
    writer.write_all(&dealt)?;
    Ok(writer.finish()?)
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// The crate in `src/unpack`, as WebAssembly.
pub fn unpacker() -> Result<Vec<u8>> {
    let build = format!("rustc --locked --package unpack --profile unpack --target {TARGET}");
    let messages = cargo(&format!("{build} --crate-type cdylib --message-format json"))?;
    let mut messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let artifact = messages.rfind(|message| message["target"]["name"] == "unpack");
    let file = artifact.as_ref().and_then(|artifact| artifact["filenames"][0].as_str());
    read(Path::new(file.context("Cargo built no unpacker")?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fingerprint;

    /// One function: `local.get 7`, `i32.load offset=300`, `local.set 9`.
    const MODULE: &[u8] = b"\0asm\x01\0\0\0\x0a\x0c\x01\x0a\0\x20\x07\x28\x02\xac\x02\x21\x09\x0b";

    #[test]
    fn opcodes_are_dealt_apart_from_their_operands() {
        let dealt = unpack::streams::deal(MODULE);
        assert!(dealt.starts_with(b"\x05\0\0\0\x20\x28\x02\x21\x0b\x01\0\0\0\x07"));
    }

    #[test]
    fn any_bytes_unpack_to_themselves() {
        for length in 0..=MODULE.len() {
            let noise = (0..50 * length).map(|at| fingerprint(&(at + length).to_le_bytes()) as u8);
            let bytes: Vec<u8> = MODULE[..length].iter().copied().chain(noise).collect();
            assert_eq!(unpack::unpacked(&pack(&bytes, false).unwrap()), Some(bytes));
        }
    }

    #[test]
    fn a_download_that_is_cut_short_is_refused() {
        let packed = pack(MODULE, true).unwrap();
        assert_eq!(unpack::unpacked(&packed).as_deref(), Some(MODULE));
        assert_eq!(unpack::unpacked(&packed[..packed.len() / 2]), None);
    }
}
