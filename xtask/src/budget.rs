//! The limits on the download.

use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;

use crate::{gzipped, read};

/// What the folder build requests before its first screen.
const FIRST_LOAD: [&str; 6] =
    ["index.html", "icon.svg", "boot.js", "dp-stepper.css", "dp-stepper.js", "dp-stepper_bg.wasm"];

const FIRST_LOAD_LIMIT: usize = 900_000;

/// Larger files fail as `data:` frames, which Quarto and R Markdown make of them.
const SINGLE_FILE_LIMIT: usize = 1_400_000;

pub fn check(site: &Path) -> Result<()> {
    let mut first_load = 0;
    for name in FIRST_LOAD {
        first_load += gzipped(&read(&site.join(name))?, Compression::best())?.len();
    }
    let single_file = read(&site.join("dp-stepper.html"))?.len();

    println!("First load, gzipped: {first_load} bytes (limit {FIRST_LOAD_LIMIT})");
    println!("Single file: {single_file} bytes (limit {SINGLE_FILE_LIMIT})");
    ensure!(first_load <= FIRST_LOAD_LIMIT, "the first load is over its size budget");
    ensure!(single_file <= SINGLE_FILE_LIMIT, "the single file is over its size budget");
    Ok(())
}
