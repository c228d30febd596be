//! The build's last steps. Each fails if something that it expects is missing.

mod base91;
mod budget;
mod bundle;
mod module;
mod notices;
mod packing;
mod splitting;

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bundle"] => {
            let site = std::env::var_os("TRUNK_STAGING_DIR").context("run this through Trunk")?;
            bundle::run(Path::new(&site))
        }
        ["budget", site] => budget::check(Path::new(site)),
        _ => bail!("usage: xtask bundle | xtask budget FOLDER"),
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn read_text(path: &Path) -> Result<String> {
    String::from_utf8(read(path)?).with_context(|| format!("{} is not UTF-8", path.display()))
}

fn fingerprint(bytes: &[u8]) -> u32 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish() as u32
}

fn cargo(command: &str) -> Result<String> {
    let output = Command::new("cargo").args(command.split(' ')).output();
    let output = output.context("cannot run cargo")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
