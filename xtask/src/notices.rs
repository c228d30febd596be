//! The licences of every crate that is compiled into the app.

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{TARGET, cargo, read_text};

const PREAMBLE: &str = "It includes the Rust standard library (MIT OR Apache-2.0, by the Rust \
    Project\nDevelopers) and the crates below. Where a crate offers a choice of licence, the \
    one\nthat is printed is taken.";

/// The copyright lines of crates that ship no licence file, by the start of their names. Each is
/// from the licence in the crate's repository.
const COPYRIGHTS: [(&str, &str); 5] = [
    ("gloo-", "Copyright (c) 2019 Rust and WebAssembly Working Group"),
    ("qrcodegen", "Copyright (c) Project Nayuki"),
    ("ruff_", "Copyright (c) 2022 Charles Marsh"),
    ("ruff_python_", "Copyright (c) 2020 RustPython Team"),
    ("yew", "Copyright (c) 2017 Denis Kolodin"),
];

/// Terms that several crates share are printed once.
pub fn gather() -> Result<String> {
    let mut notices = format!("DP Stepper\n\n{}\n{PREAMBLE}\n", read_text(Path::new("LICENSE"))?);
    let mut printed = HashSet::new();
    for package in shipped_packages()? {
        let (name, version) = (field(&package, "name")?, field(&package, "version")?);
        writeln!(notices, "\n== {name} {version} ({})", field(&package, "license")?)?;
        let files = licence_files(&package)?;
        if files.is_empty() {
            notices += &credit(name, &package);
        }
        for file in files {
            let text = read_text(&file)?;
            if printed.insert(terms(&text)) {
                notices += &text;
                continue;
            }
            for line in text.lines().filter(|line| is_copyright(line)) {
                writeln!(notices, "{line}")?;
            }
            notices += "Under the same terms as printed above.\n";
        }
    }
    Ok(notices)
}

fn is_copyright(line: &str) -> bool {
    line.trim_start().starts_with("Copyright")
}

/// A licence's words without its holders, however its lines are broken.
fn terms(text: &str) -> Vec<String> {
    let lines = text.lines().filter(|line| !is_copyright(line));
    lines.flat_map(str::split_whitespace).map(String::from).collect()
}

/// Other people's packages in the app, without macros and build scripts, as Cargo describes them.
fn shipped_packages() -> Result<Vec<Value>> {
    let edges = "-e normal,no-proc-macro --prefix none";
    let tree = cargo(&format!("tree -p dp-stepper -p unpack --target {TARGET} {edges}"))?;
    let shipped: HashSet<Vec<&str>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();

    let metadata = cargo(&format!("metadata --format-version 1 --filter-platform {TARGET}"))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let mut packages = Vec::new();
    for package in metadata["packages"].as_array().context("Cargo listed no packages")? {
        let version = format!("v{}", field(package, "version")?);
        let is_ours = package["source"].is_null();
        if !is_ours && shipped.contains(&vec![field(package, "name")?, &version]) {
            packages.push(package.clone());
        }
    }
    ensure!(!packages.is_empty(), "Cargo listed no dependencies");
    Ok(packages)
}

/// Every licence file of a crate whose licences all apply. Of a choice, MIT, or else one that is
/// shorter than Apache's.
fn licence_files(package: &Value) -> Result<Vec<PathBuf>> {
    let folder = Path::new(field(package, "manifest_path")?).with_file_name("");
    let mut licences = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if (name.starts_with("license") || name.starts_with("licence")) && entry.path().is_file() {
            licences.push((!name.contains("mit"), name.contains("apache"), entry.path()));
        }
    }
    licences.sort();
    let licence = field(package, "license")?;
    if !licence.contains(" AND ") {
        licences.truncate(1);
    } else if licence.contains("(MIT OR Apache-2.0)") {
        licences.retain(|(_, is_apache, _)| !is_apache);
    }
    Ok(licences.into_iter().map(|(.., path)| path).collect())
}

/// For a crate that ships no licence file: its copyright, its authors and its home.
fn credit(name: &str, package: &Value) -> String {
    let copyrights = COPYRIGHTS.iter().filter(|(start, _)| name.starts_with(start));
    let authors = package["authors"].as_array().into_iter().flatten();
    let described = authors.chain([&package["repository"]]).filter_map(Value::as_str);
    let lines = copyrights.map(|(_, line)| *line).chain(described);
    let credit: String = lines.flat_map(|line| [line, "\n"]).collect();
    credit + "Under the terms of the MIT licence, as printed at the top.\n"
}

fn field<'a>(package: &'a Value, name: &str) -> Result<&'a str> {
    package[name].as_str().with_context(|| format!("{} has no {name}", package["name"]))
}
