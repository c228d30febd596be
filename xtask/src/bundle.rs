//! Adds the style sheet, the licence notices and the single file to the site that Trunk staged.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::{base91, fingerprint, module, notices, packing, read, read_text, splitting};

// The elements of index.html that name the app's files.
const ICON: &str = r#"<link rel="icon" href="icon.svg">"#;
const STYLE: &str = r#"<link rel="stylesheet" href="dp-stepper.css">"#;
const GLUE: &str = r#"<script src="dp-stepper.js"></script>"#;
const BOOT: &str =
    r#"<script src="boot.js" data-unpacker="unpack.wasm" data-wasm="dp-stepper.bin"></script>"#;

/// The part of the app that loads after the first screen, in a build that is split.
pub const REST: &str = "dp-stepper-rest.bin";

pub fn run(site: &Path) -> Result<()> {
    let is_release = std::env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let staged = site.join("dp-stepper_bg.wasm");
    let named = read(&staged)?;
    let wasm = if is_release { module::without_names(&named)? } else { named.clone() };
    fs::write(site.join("dp-stepper.bin"), packing::pack(&wasm, is_release)?)?;
    fs::write(site.join("unpack.wasm"), packing::unpacker()?)?;
    fs::remove_file(staged)?;

    let glue = site.join("dp-stepper.js");
    fs::write(&glue, without_loader(&read_text(&glue)?)?)?;
    fs::write(site.join("dp-stepper.css"), joined_style_sheets(Path::new("static/css"))?)?;
    fs::write(site.join("licences.txt"), notices::gather()?)?;

    let page = without_trunk_markers(&read_text(&site.join("index.html"))?);
    let single_file = single_file(site, page.clone())?;
    let version = fingerprint(single_file.as_bytes());
    let mut page = with_versions(&page, version)?;
    // The single file has taken the whole module. The folder gets it in two parts.
    if is_release && let Some(parts) = splitting::split(&wasm, &module::functions(&named)?, site)? {
        fs::write(site.join("dp-stepper.bin"), packing::pack(&parts.first, is_release)?)?;
        fs::write(site.join(REST), packing::pack(&parts.rest, is_release)?)?;
        let addresses = format!(r#"data-rest="{REST}?v={version}" data-wasm="#);
        page = replace_once(&page, "data-wasm=", &addresses)?;
    }
    fs::write(site.join("index.html"), page)?;
    Ok(fs::write(site.join("dp-stepper.html"), single_file)?)
}

fn without_trunk_markers(page: &str) -> String {
    let is_kept = |line: &&str| !line.is_empty() && !line.contains("data-trunk");
    page.lines().filter(is_kept).flat_map(|line| [line, "\n"]).collect()
}

/// The files that `index.css` imports, in its order, without their comments.
fn joined_style_sheets(folder: &Path) -> Result<String> {
    let index = read_text(&folder.join("index.css"))?;
    let mut joined = String::new();
    for import in index.lines().filter(|line| line.starts_with("@import")) {
        let name = import.split('"').nth(1).with_context(|| format!("no file name in {import}"))?;
        for piece in read_text(&folder.join(name))?.split("*/") {
            joined += piece.split("/*").next().unwrap_or_default();
        }
    }
    Ok(joined)
}

/// The boot script gives the glue a function that makes the instance from the glue's imports. The
/// glue's own guess at an address would throw in a `srcdoc` or `data:` frame.
fn without_loader(glue: &str) -> Result<String> {
    let guess = glue.lines().find(|line| line.contains("script_src = new URL"));
    let glue = replace_once(glue, guess.context("wasm-bindgen's glue has changed its form")?, "")?;
    replace_once(&glue, "__wbg_load(await module_or_path, imports)", "module_or_path(imports)")
}

/// The whole app as one page. `data-own` marks what a saved lesson keeps of it.
fn single_file(site: &Path, mut page: String) -> Result<String> {
    let text = |name: &str| read_text(&site.join(name));
    let bytes = |name: &str| read(&site.join(name));
    let gzipped = |id: &str, name: &str| binary(id, "gzip", &packing::gzip(&bytes(name)?)?);
    let icon = BASE64_STANDARD.encode(bytes("icon.svg")?);
    let icon = format!(r#"<link data-own rel="icon" href="data:image/svg+xml;base64,{icon}">"#);
    let style = inline("style", "", &read_text(Path::new("static/css/boot.css"))?)?;
    let scripts = [
        inline("script", r#" id="licences" type="text/plain""#, &text("licences.txt")?)?,
        gzipped("packed-style", "dp-stepper.css")?,
        gzipped("packed-script", "dp-stepper.js")?,
        gzipped("unpacker", "unpack.wasm")?,
        binary("wasm", "x-lzma", &bytes("dp-stepper.bin")?)?,
    ];
    let boot = inline("script", "", &text("boot.js")?)?;
    for (old, new) in [(ICON, icon), (STYLE, style), (BOOT, boot), (GLUE, scripts.join("\n"))] {
        page = replace_once(&page, old, &new)?;
    }
    Ok(page)
}

fn binary(id: &str, format: &str, bytes: &[u8]) -> Result<String> {
    let length = bytes.len();
    let attributes = format!(r#" id="{id}" type="application/{format}" data-bytes="{length}""#);
    inline("script", &attributes, &base91::encode(bytes))
}

fn inline(tag: &str, attributes: &str, content: &str) -> Result<String> {
    ensure!(!content.contains(&format!("</{tag}")), "an inlined {tag} would end early");
    Ok(format!("<{tag} data-own{attributes}>{content}</{tag}>"))
}

/// A version in each address keeps a cache from mixing the files of two releases.
fn with_versions(page: &str, version: u32) -> Result<String> {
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
        let error = with_versions("<script src=\"boot.js\"></script>", 1).unwrap_err();
        assert_eq!(error.to_string(), "expected \"dp-stepper.css\" once, but found it 0 times");
        assert!(without_loader("let wasm_bindgen;").is_err());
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
