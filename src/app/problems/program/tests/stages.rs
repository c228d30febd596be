//! Every generated stage, run by CPython with nothing imported for it.

use std::rc::Rc;

use dp::listing::{Listings, Stage, source};
use runner::python::Repr;
use serde_json::{from_value, json};

use super::{Instance, every_entry, instance, pasted, python, samples};
use crate::listing::{Language, ProblemCode};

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
    instance.solve().unwrap().listings(Language::Python)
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

    let printed: Vec<String> = from_value(python(SCRIPT, &json!(programs))).unwrap();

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

F = [None] * (n + 1)
for i in range(n + 1):
    if i < 2:
        F[i] = i
    else:
        F[i] = (
            F[i - 1]
            + F[i - 2]
        )
print(F[n])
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
fn a_name_that_the_program_sets_itself_is_not_imported() {
    let counts = pasted(
        "def start():\n    global count\n    count = 1\nstart()\n@cache\ndef f(n):\n    \
         sub = n - 1\n    return count if n < 1 else 2 * f(sub)\nprint(f(5))",
    );
    let plain = text(&counts, Stage::Plain).unwrap();
    assert!(!plain.contains("import"), "{plain}");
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

#[test]
fn the_librarys_loops_are_right_for_inputs_that_they_were_not_checked_on() {
    let (mut programs, mut answers) = (Vec::new(), Vec::new());
    for entry in every_entry() {
        let example = Instance::example(entry.definition());
        let loops = text(&example, Stage::Table).unwrap();
        assert!(!loops.contains("these inputs only"), "{loops}");
        // Each input is set on one line or in one bracket, and before anything uses it.
        let last = example.definition.outline.inputs.last().unwrap();
        let literal = last.span.text(&example.definition.source).lines().last().unwrap();
        let named = loops.find(&format!("{} = ", last.name)).unwrap();
        let ending = if literal == "]" { "\n]" } else { "" };
        let inside = named + loops[named..].find(ending).unwrap() + ending.len();
        let (start, rest) = loops.split_at(inside + loops[inside..].find('\n').unwrap());
        for other in samples(entry).into_iter().skip(9) {
            let set = other.inputs().map(|(it, value)| format!("\n{} = {}", it.name, value.repr()));
            programs.push(format!("{start}{}{rest}", set.collect::<String>()));
            answers.push(other.solve().unwrap().answer());
        }
    }
    let printed: Vec<String> = from_value(python(SCRIPT, &json!(programs))).unwrap();
    assert_eq!(printed, answers);
}

#[test]
fn loops_that_only_happen_to_fit_say_so_in_the_code() {
    let loops = |program: &str| text(&pasted(program), Stage::Table).unwrap();
    let collatz = "n = 7\n@cache\ndef f(i):\n    \
                   return 0 if i == 1 else 1 + f(3 * i + 1 if i % 2 else i // 2)\nprint(f(n))";
    assert!(loops(collatz).starts_with("# These loops fit these inputs only."));
    // The last cell is `n` only while `k` is 1.
    let coincidence = "n = 6\nk = 1\n@cache\ndef f(i):\n    \
                       return 1 if i >= n else 1 + f(i + k)\nprint(f(0))";
    assert!(loops(coincidence).starts_with("# These loops fit these inputs only."));
    assert!(!loops(&coincidence.replace("i + k", "i + 1")).contains('#'));
}

#[test]
fn only_a_parse_fills_its_three_parameters_by_diagonals() {
    let source = super::library::find("cyk").unwrap().source;
    let stage = |source: &str| super::pasted(source).solve().unwrap().table.placement.words();
    assert_eq!(stage(source), "shortest spans first");
    assert_eq!(
        stage(&source.replace("Picture: parse", "Picture: none")),
        "by distance from the base cases"
    );
}
