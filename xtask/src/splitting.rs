//! Splits the app's WebAssembly in two, so that the first two tabs need not wait for the rest.
//!
//! The choice is one of speed alone. A call from the first part to the rest waits for it to load.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::module::Function;
use crate::{fingerprint, read};

/// From Binaryen. `static/boot.js` relies on how this version links the parts.
pub const TOOL: &str = "wasm-split version 121";

/// The modules that load later, with whatever only they call.
const LATER: [&str; 25] = [
    "runner::python::",
    "runner::typed::",
    "runner::text::detect::",
    "runner::text::literal::",
    "runner::text::tidy::",
    "runner::explain::",
    "runner::recording::",
    "ruff_",
    "rust_sugiyama::",
    "dp::scene::layers::",
    "dp::scene::detours::",
    "dp::written::",
    "dp::placement::",
    "dp::recorded::",
    "app::problems::program::",
    "app::problems::loops::",
    "app::tasks::check::",
    "app::tasks::meant::",
    "app::tasks::write::",
    "dp_stepper::ui::views::program::",
    "dp_stepper::ui::views::your_code::",
    "dp_stepper::ui::editor::",
    "dp_stepper::ui::drawn::view::",
    "dp_stepper::ui::drawn::handles::",
    "dp_stepper::ui::drawn::press::",
];

/// The parts of those modules that the first two tabs use.
const SHARED: [&str; 2] = ["runner::python::text::", "app::problems::program::library::"];

/// A function of fewer bytes goes with its callers. Every tab calls some, such as `default`, and
/// `wasm-opt` merges those that are alike under any one of their names.
const SMALL: usize = 300;

/// It is in the first part, with what it calls, because programs run a tenth slower in the rest.
const MACHINE: &str = "runner::machine::";

const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

pub struct Parts {
    pub first: Vec<u8>,
    pub rest: Vec<u8>,
}

/// `None` if [`TOOL`] is not installed. `wasm` has no names, so that the tool knows
/// its functions by their numbers.
pub fn split(wasm: &[u8], functions: &[Function], site: &Path) -> Result<Option<Parts>> {
    if !has_tool() {
        return Ok(None);
    }
    let folder = site.join("splitting");
    fs::create_dir(&folder)?;
    fs::write(folder.join("whole"), wasm)?;
    let later: Vec<String> = later(functions).iter().map(usize::to_string).collect();
    fs::write(folder.join("later"), later.join("\n"))?;

    let output = Command::new("wasm-split")
        .current_dir(&folder)
        .args(["whole", "--split-funcs", "@later", "-o1", "first", "-o2", "rest"])
        // So that the parts of two releases refuse to link.
        .args(["--export-prefix", &format!("{:x}", fingerprint(wasm))])
        .args(FEATURES)
        .output()
        .context("cannot run wasm-split")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let parts = Parts { first: read(&folder.join("first"))?, rest: read(&folder.join("rest"))? };
    fs::remove_dir_all(folder)?;
    Ok(Some(parts))
}

fn has_tool() -> bool {
    let output = Command::new("wasm-split").arg("--version").output();
    output.is_ok_and(|output| output.stdout.starts_with(TOOL.as_bytes()))
}

/// The functions that can be reached only through a module of [`LATER`].
fn later(functions: &[Function]) -> Vec<usize> {
    let all = 0..functions.len();
    let mut is_first = vec![false; functions.len()];
    let is_root = |function: &Function| function.is_entry || function.name.starts_with(MACHINE);
    let mut reached: Vec<usize> = all.clone().filter(|&index| is_root(&functions[index])).collect();
    while let Some(index) = reached.pop() {
        if !is_first[index] && !may_wait(&functions[index]) {
            is_first[index] = true;
            reached.extend(&functions[index].callees);
        }
    }
    all.filter(|&index| !is_first[index]).collect()
}

fn may_wait(function: &Function) -> bool {
    let path = function.name.trim_start_matches('<');
    let is_in = |modules: &[&str]| modules.iter().any(|module| path.starts_with(module));
    function.size >= SMALL && is_in(&LATER) && !is_in(&SHARED)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_only_later_modules_call_goes_with_them() {
        let function = |name: &str, size, callees: &[usize]| Function {
            name: name.into(),
            size,
            is_entry: name == "main",
            callees: callees.into(),
        };
        let functions = [
            function("main", SMALL, &[1, 2, 3, 4]),
            function("<runner::python::Python as FrontEnd>::compile", SMALL, &[2, 5, 6]),
            function("core::called_by_both", SMALL, &[2]),
            function("runner::python::small", SMALL - 1, &[]),
            function("runner::python::text::shared", SMALL, &[]),
            function("core::called_by_the_compiler", SMALL, &[]),
            function("runner::machine::run", SMALL, &[7]),
            function("core::called_by_the_machine", SMALL, &[]),
        ];
        assert_eq!(later(&functions), [1, 5]);
    }
}
