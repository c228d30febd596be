//! Asks CPython. The app's tests include this file too.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// Runs a script that reads JSON from its standard input and writes JSON to its standard output.
pub fn python(script: &str, input: &Value) -> Value {
    let mut child = Command::new("python3")
        .args(["-c", script])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("python3 is installed");
    child.stdin.take().unwrap().write_all(input.to_string().as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "the script failed");
    serde_json::from_slice(&output.stdout).unwrap()
}
