//! Packs the app's WebAssembly, and builds the module that unpacks it.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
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
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    writer.write_all(wasm)?;
    Ok(writer.finish()?)
}

/// The crate in `src/unpack`, as WebAssembly.
pub fn unpacker() -> Result<Vec<u8>> {
    let build = format!("build --locked --package unpack --profile unpack --target {TARGET}");
    let messages = cargo(&format!("{build} --message-format json"))?;
    let mut messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let artifact = messages.rfind(|message| message["target"]["name"] == "unpack");
    let file = artifact.as_ref().and_then(|artifact| artifact["filenames"][0].as_str());
    read(Path::new(file.context("Cargo built no unpacker")?))
}
