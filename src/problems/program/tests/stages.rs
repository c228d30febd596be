//! Every generated stage, run by CPython with nothing imported for it.

use std::io::Write;
use std::process::{Command, Stdio};
use std::rc::Rc;

use super::super::code::Generated;
use super::{Instance, every_entry, instance, pasted};
use crate::listing::{Code, Language, Listings, Stage, source};

const SCRIPT: &str = r#"
import contextlib, io, json, sys
results = []
for source in json.load(sys.stdin):
    printed = io.StringIO()
    sys.setrecursionlimit(1000)
    try:
        with contextlib.redirect_stdout(printed):
            exec(source, {"__name__": "__main__"})
    except Exception as error:
        printed.write(repr(error))
    results.append(printed.getvalue().strip())
json.dump(results, sys.stdout)
"#;

/// Programs as people paste them, with a line of `# ---` between.
const PASTED: &str = include_str!("stages.py");

fn listings(instance: &Instance) -> Rc<Listings> {
    Generated::new(instance.solve().unwrap().into()).listings(Language::Python)
}

fn text(instance: &Instance, stage: Stage) -> Option<String> {
    listings(instance).lines(stage).map(source)
}

#[test]
fn every_stage_prints_the_answer_under_cpython() {
    let library = every_entry()
        .map(|entry| entry.definition())
        .flat_map(|definition| [Instance::random(&definition, 1), Instance::example(definition)]);
    let (mut programs, mut answers, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for instance in library.chain(PASTED.split("# ---\n").map(pasted)) {
        let listings = listings(&instance);
        for stage in Stage::ALL {
            let Some(program) = listings.lines(stage).map(source) else {
                faults.push(format!("No {stage:?} for\n{}", instance.program().text));
                continue;
            };
            let has_memo = ["cache", "memo", "known"].iter().any(|word| program.contains(word));
            if has_memo != (stage == Stage::Memoised) {
                faults.push(format!("This is not {stage:?}:\n{program}"));
            }
            println!("# {stage:?}\n{program}");
            programs.push(program);
            answers.push(instance.solve().unwrap().answer());
        }
    }

    let mut python = Command::new("python3");
    let mut child =
        python.args(["-c", SCRIPT]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(&serde_json::to_vec(&programs).unwrap()).unwrap();
    let printed: Vec<String> =
        serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();

    assert_eq!(printed.len(), programs.len());
    for ((program, answer), printed) in programs.iter().zip(answers).zip(printed) {
        if printed != answer {
            faults.push(format!("{printed}, not {answer}, from\n{program}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_table_is_written_as_a_student_would() {
    let expected = "\
n = 5

fib = [None] * (n + 1)
for i in range(n + 1):
    if i < 2:
        fib[i] = i
    else:
        fib[i] = (
            fib[i - 1]
            + fib[i - 2]
        )
print(fib[n])
";
    assert_eq!(text(&instance("fibonacci", &[("n", "5")]), Stage::Table).unwrap(), expected);
}

#[test]
fn memoising_adds_only_the_cache() {
    let listings = listings(&instance("lcs", &[]));
    let lines = listings.lines(Stage::Memoised).unwrap();
    let new: Vec<&str> = lines.iter().filter(|it| it.is_new).map(|it| &*it.text).collect();
    assert_eq!(new, ["from functools import cache", "@cache"]);
}

#[test]
fn a_stage_that_would_print_something_else_is_not_shown() {
    let counts_calls = pasted(
        "calls = 0\n@cache\ndef f(n):\n    global calls\n    calls += 1\n    \
         return n if n < 2 else f(n - 1) + f(n - 2)\nprint(f(9), calls)",
    );
    assert_eq!(text(&counts_calls, Stage::Plain), None);
    assert!(text(&counts_calls, Stage::Memoised).is_some());
}

#[test]
fn large_inputs_give_way_to_the_example_and_say_so() {
    let listings = listings(&instance("fewest-coins", &[("amount", "25000")]));
    assert!(listings.caveat.unwrap().contains("too large"));
    assert!(source(listings.lines(Stage::Table).unwrap()).contains("amount = 6\n"));
}
