//! The licences of every crate that is compiled into the app.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{TARGET, cargo, read_text};

const PREAMBLE: &str = "It includes the Rust standard library (MIT OR Apache-2.0, by the Rust \
    Project\nDevelopers) and the crates below. Where a crate offers a choice of licence, MIT is \
    taken.";

/// Terms that several crates share are printed once.
pub fn gather() -> Result<String> {
    let mut notices = format!("DP Stepper\n\n{}\n{PREAMBLE}\n", read_text(Path::new("LICENSE"))?);
    let mut printed = HashSet::new();
    for package in shipped_packages()? {
        let (name, version) = (field(&package, "name")?, field(&package, "version")?);
        writeln!(notices, "\n== {name} {version} ({})", field(&package, "license")?)?;
        let Some(file) = licence_file(Path::new(field(&package, "manifest_path")?))? else {
            notices += &credit(&package);
            continue;
        };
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
    let tree = format!(
        "tree -p dp-stepper -p unpack --target {TARGET} -e normal,no-proc-macro --prefix none"
    );
    let tree = cargo(&tree.split(' ').collect::<Vec<_>>())?;
    let shipped: BTreeSet<Vec<&str>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();

    let metadata = cargo(&["metadata", "--format-version", "1", "--filter-platform", TARGET])?;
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

/// The MIT text if the crate has one, and otherwise its first licence file.
fn licence_file(manifest: &Path) -> Result<Option<PathBuf>> {
    let mut licences = Vec::new();
    for entry in fs::read_dir(manifest.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if (name.starts_with("license") || name.starts_with("licence")) && entry.path().is_file() {
            licences.push((!name.contains("mit"), entry.path()));
        }
    }
    Ok(licences.into_iter().min().map(|(_, path)| path))
}

/// Some crates ship no licence file, so their authors and home stand in for its copyright line.
fn credit(package: &Value) -> String {
    let authors = package["authors"].as_array().into_iter().flatten();
    let lines = authors.chain([&package["repository"]]).filter_map(Value::as_str);
    let credit: String = lines.flat_map(|line| [line, "\n"]).collect();
    credit + "Under the terms of the MIT licence, as printed at the top.\n"
}

fn field<'a>(package: &'a Value, name: &str) -> Result<&'a str> {
    package[name].as_str().with_context(|| format!("{} has no {name}", package["name"]))
}
