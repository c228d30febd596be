//! Asks `javac` and `g++`. Each is slow to start, so it gets many programs at once.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Output};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::cases::{Case, Ending, Stop, Why};
use crate::Language;

const GPP: &str = "-std=gnu++20 -w -fwrapv -fsigned-char -ffp-contract=off -DONLINE_JUDGE all.cpp";
const CHECKS: &str = "-fsanitize=undefined,float-cast-overflow -fno-sanitize-recover=all";

/// How each program really ends. A stop in a run of C++ has no line.
pub fn real_endings(cases: &[Case]) -> Vec<Ending> {
    static BATCHES: AtomicUsize = AtomicUsize::new(0);
    let batch = BATCHES.fetch_add(1, Ordering::Relaxed);
    let root = std::env::temp_dir().join(format!("dp-stepper-{}-{batch}", process::id()));
    let folders: Vec<PathBuf> = (0..cases.len()).map(|at| root.join(at.to_string())).collect();
    for (case, folder) in cases.iter().zip(&folders) {
        fs::create_dir_all(folder).unwrap();
        fs::write(folder.join("input"), case.input()).unwrap();
    }
    let ask = if cases[0].language == Language::Java { under_java } else { under_gpp };
    let endings = ask(cases, &root, &folders);
    fs::remove_dir_all(root).unwrap();
    endings
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

fn succeed(output: &Output) {
    assert!(output.status.success(), "{}", text(&output.stderr));
}

fn under_java(cases: &[Case], root: &Path, folders: &[PathBuf]) -> Vec<Ending> {
    for (case, folder) in cases.iter().zip(folders) {
        // They all run in one process.
        let source = case.source.replace("System.exit(0)", "throw new Error(\"exit\")");
        fs::write(folder.join("Main.java"), source).unwrap();
    }
    fs::write(root.join("Oracle.java"), include_str!("Oracle.java")).unwrap();
    let mut java = Command::new("java");
    java.current_dir(root).args(["-XX:TieredStopAtLevel=1", "Oracle.java"]).args(folders);
    succeed(&java.output().expect("java is installed"));
    let ending = |folder: &PathBuf| {
        let read = |name| fs::read_to_string(folder.join(name)).unwrap();
        let stop = read("stop").split_once(' ').map(|(line, class)| Stop {
            why: if class.is_empty() { Why::Error } else { Why::Throws },
            line: line.parse().unwrap(),
            words: class.into(),
        });
        Ending::new(&read("output"), stop)
    };
    folders.iter().map(ending).collect()
}

/// The case in a namespace and a file name of its own, where `main` is an ordinary function.
fn enclosed(case: &Case, at: usize) -> String {
    let (start, end) = case.source.rsplit_once('}').unwrap();
    let source = format!("{start} return 0; }}{end}").replace("#include", "//");
    let macros =
        source.split("#define ").skip(1).filter_map(|it| it.split([' ', '(', '\n']).next());
    let undefined: String = macros.flat_map(|name| ["#undef ", name, "\n"]).collect();
    format!(
        "namespace case{at} {{\n#line 1 \"case{at}\"\n{source}}}\n{undefined}\
         int run{at} = (mains[{at}] = case{at}::main, 0);\n"
    )
}

/// Compiles the cases that are meant to stop for one of these reasons, if any.
fn gpp(cases: &[Case], root: &Path, whys: &[Option<Why>], options: &str) -> Output {
    let mut all = format!("#include <bits/stdc++.h>\nint (*mains[{}])();\n", cases.len());
    all += "int main(int, char** words) { return mains[atoi(words[1])](); }\n";
    for (at, case) in cases.iter().enumerate().filter(|it| whys.contains(&meant(it.1))) {
        all += &enclosed(case, at);
    }
    fs::write(root.join("all.cpp"), all).unwrap();
    let mut gpp = Command::new("g++");
    gpp.current_dir(root).env("LC_ALL", "C").args(GPP.split(' ').chain(options.split(' ')));
    gpp.output().expect("g++ is installed")
}

fn meant(case: &Case) -> Option<Why> {
    case.expected().stop.map(|stop| stop.why)
}

fn under_gpp(cases: &[Case], root: &Path, folders: &[PathBuf]) -> Vec<Ending> {
    let build = |whys: &[Option<Why>], options: &str| {
        let is_needed = cases.iter().any(|case| whys.contains(&meant(case)));
        is_needed.then(|| gpp(cases, root, whys, options))
    };
    let errors = build(&[Some(Why::Error)], "-fsyntax-only").map(|it| text(&it.stderr));
    let defined = [None, Some(Why::Throws), Some(Why::Refused)];
    let undefined = [Some(Why::Undefined), Some(Why::Unseen)];
    build(&defined, &format!("{CHECKS} -D_GLIBCXX_ASSERTIONS -o defined")).inspect(succeed);
    let options = format!("{CHECKS} -fsanitize=address -D_GLIBCXX_DEBUG -o undefined");
    build(&undefined, &options).inspect(succeed);
    let ending = |(at, case)| {
        if meant(case) == Some(Why::Error) {
            return Ending::new("", first_error(errors.as_ref().unwrap(), at));
        }
        let program = if defined.contains(&meant(case)) { "defined" } else { "undefined" };
        let input = File::open(folders[at].join("input")).unwrap();
        let mut run = Command::new(root.join(program));
        run.arg(at.to_string()).stdin(input).env("ASAN_OPTIONS", "detect_leaks=0:symbolize=0");
        let ran = run.output().unwrap();
        let stop = (!ran.status.success()).then(|| {
            let words = text(&ran.stderr);
            let why = if words.contains("after throwing") { Why::Throws } else { Why::Undefined };
            Stop { why, line: 0, words }
        });
        Ending::new(&text(&ran.stdout), stop)
    };
    cases.iter().enumerate().map(ending).collect()
}

fn first_error(errors: &str, at: usize) -> Option<Stop> {
    let errors = errors.lines().filter(|it| it.contains("error:") || it.ends_with("from here"));
    let place = errors.into_iter().find_map(|it| it.strip_prefix(&format!("case{at}:")))?;
    let (line, words) = place.split_once(':')?;
    Some(Stop { why: Why::Error, line: line.parse().unwrap(), words: words.into() })
}

/// Whether a real compiler bears the comments out.
pub fn confirms(real: &Ending, expected: &Ending) -> bool {
    let (Some(meant), real_stop) = (&expected.stop, &real.stop) else { return real == expected };
    match (meant.why, real_stop) {
        (Why::Refused | Why::Unseen, stop) => stop.is_none(),
        (why, Some(stop)) => {
            (why, &expected.output) == (stop.why, &real.output)
                && [0, meant.line].contains(&stop.line)
                && (why != Why::Throws || stop.words.contains(&meant.words))
        }
        (_, None) => false,
    }
}
