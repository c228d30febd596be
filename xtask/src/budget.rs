//! The limits on the download.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::bundle::REST;
use crate::packing::gzip;
use crate::read;
use crate::splitting::TOOL;

/// What the folder build requests before its first screen.
const FIRST_LOAD: [&str; 7] = [
    "index.html",
    "icon.svg",
    "boot.js",
    "dp-stepper.css",
    "dp-stepper.js",
    "unpack.wasm",
    "dp-stepper.bin",
];

/// What arrives in time for a first screen within 2.5 s at 5 Mbit/s.
const FIRST_LOAD_LIMIT: usize = 1_150_000;

const SINGLE_FILE_LIMIT: usize = 2_000_000;

pub fn check(site: &Path) -> Result<()> {
    let mut first_load = 0;
    for name in FIRST_LOAD {
        first_load += gzip(&read(&site.join(name))?)?.len();
    }
    let single_file = read(&site.join("dp-stepper.html"))?.len();

    println!("First load, gzipped: {first_load} bytes (limit {FIRST_LOAD_LIMIT})");
    println!("Single file: {single_file} bytes (limit {SINGLE_FILE_LIMIT})");
    if let Ok(rest) = site.join(REST).metadata() {
        println!("After the first screen: {} bytes", rest.len());
        ensure!(first_load <= FIRST_LOAD_LIMIT, "the first load is over its size budget");
    } else {
        println!("The first load is the whole app, and is not held to its limit.");
        println!("To split it, put Binaryen's {TOOL} on the PATH and build again.");
    }
    ensure!(single_file <= SINGLE_FILE_LIMIT, "the single file is over its size budget");
    Ok(())
}
