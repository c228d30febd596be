//! Adds the style sheet, the licence notices and the single file to the site that Trunk staged.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::{notices, packing, read, read_text};

// The elements of index.html that name the app's files.
const ICON: &str = r#"<link rel="icon" href="icon.svg">"#;
const STYLE: &str = r#"<link rel="stylesheet" href="dp-stepper.css">"#;
const GLUE: &str = r#"<script src="dp-stepper.js"></script>"#;
const BOOT: &str =
    r#"<script src="boot.js" data-unpacker="unpack.wasm" data-wasm="dp-stepper.bin"></script>"#;

pub fn run(site: &Path) -> Result<()> {
    let is_release = std::env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let wasm = site.join("dp-stepper_bg.wasm");
    fs::write(site.join("dp-stepper.bin"), packing::pack(&read(&wasm)?, is_release)?)?;
    fs::write(site.join("unpack.wasm"), packing::unpacker()?)?;
    fs::remove_file(wasm)?;

    let glue = site.join("dp-stepper.js");
    fs::write(&glue, without_address_guess(&read_text(&glue)?)?)?;
    fs::write(site.join("dp-stepper.css"), joined_style_sheets(Path::new("static/css"))?)?;
    fs::write(site.join("licences.txt"), notices::gather()?)?;

    let page = without_trunk_markers(&read_text(&site.join("index.html"))?);
    let single_file = single_file(site, page.clone())?;
    fs::write(site.join("index.html"), with_versions(&page, &single_file)?)?;
    Ok(fs::write(site.join("dp-stepper.html"), single_file)?)
}

fn without_trunk_markers(page: &str) -> String {
    let is_kept = |line: &&str| !line.is_empty() && !line.contains("data-trunk");
    page.lines().filter(is_kept).flat_map(|line| [line, "\n"]).collect()
}

/// The files that `index.css` imports, in its order.
fn joined_style_sheets(folder: &Path) -> Result<String> {
    let index = read_text(&folder.join("index.css"))?;
    let mut joined = String::new();
    for import in index.lines().filter(|line| line.starts_with("@import")) {
        let name = import.split('"').nth(1).with_context(|| format!("no file name in {import}"))?;
        joined += &read_text(&folder.join(name))?;
    }
    Ok(joined)
}

/// The boot script always says where the wasm is. The glue's own guess would throw in a `srcdoc`
/// or `data:` frame.
fn without_address_guess(glue: &str) -> Result<String> {
    let guess = glue.lines().find(|line| line.contains("script_src = new URL"));
    replace_once(glue, guess.context("wasm-bindgen's glue has changed its form")?, "")
}

/// The whole app as one page. `data-own` marks what a saved lesson keeps of it.
fn single_file(site: &Path, mut page: String) -> Result<String> {
    let text = |name: &str| read_text(&site.join(name));
    let base64 = |name: &str| read(&site.join(name)).map(|bytes| BASE64_STANDARD.encode(bytes));
    let icon = base64("icon.svg")?;
    let icon = format!(r#"<link data-own rel="icon" href="data:image/svg+xml;base64,{icon}">"#);
    let style = inline("style", "", &text("dp-stepper.css")?)?;
    let scripts = [
        inline("script", r#" id="licences" type="text/plain""#, &text("licences.txt")?)?,
        inline("script", r#" id="unpacker" type="application/wasm""#, &base64("unpack.wasm")?)?,
        inline("script", r#" id="wasm" type="application/x-lzma""#, &base64("dp-stepper.bin")?)?,
        inline("script", "", &text("dp-stepper.js")?)?,
    ];
    let boot = inline("script", "", &text("boot.js")?)?;
    for (old, new) in [(ICON, icon), (STYLE, style), (BOOT, boot), (GLUE, scripts.join("\n"))] {
        page = replace_once(&page, old, &new)?;
    }
    Ok(page)
}

fn inline(tag: &str, attributes: &str, content: &str) -> Result<String> {
    ensure!(!content.contains(&format!("</{tag}")), "an inlined {tag} would end early");
    Ok(format!("<{tag} data-own{attributes}>{content}</{tag}>"))
}

/// A version in each address keeps a cache from mixing the files of two releases.
fn with_versions(page: &str, single_file: &str) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    single_file.hash(&mut hasher);
    let version = hasher.finish() as u32;

    let mut page = page.to_owned();
    for name in ["dp-stepper.css", "dp-stepper.js", "boot.js", "unpack.wasm", "dp-stepper.bin"] {
        page = replace_once(&page, &format!("\"{name}\""), &format!("\"{name}?v={version}\""))?;
    }
    Ok(page)
}

fn replace_once(text: &str, old: &str, new: &str) -> Result<String> {
    let count = text.matches(old).count();
    ensure!(count == 1, "expected {old} once, but found it {count} times");
    Ok(text.replace(old, new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_missing_fails_the_build() {
        let error = with_versions("<script src=\"boot.js\"></script>", "").unwrap_err();
        assert_eq!(error.to_string(), "expected \"dp-stepper.css\" once, but found it 0 times");
        assert!(without_address_guess("let wasm_bindgen;").is_err());
        assert!(inline("script", "", "'</script>'").is_err());
    }

    #[test]
    fn the_page_names_each_file_as_the_bundler_expects() {
        let page = include_str!("../../index.html");
        for element in [ICON, STYLE, GLUE, BOOT] {
            assert_eq!(page.matches(element).count(), 1, "{element}");
        }
    }
}
