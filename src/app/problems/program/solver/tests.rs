use runner::{DiagnosticKind, Limits};
use serde_json::{from_value, json};

use super::super::{Definition, Instance, library};
use super::{Ran, Shown, Solver};
use crate::testing::cpython::python;

const STAIRS: &str = "\
n = 6
dp = [1] * (n + 1)
for i in range(2, n + 1):
    dp[i] = dp[i - 1] + dp[i - 2]
";

const GCD: &str = "def gcd(a, b):\n    return gcd(b, a % b) if b else a\n";

const WAYS: &str = "\
from functools import cache
@cache
def ways(i):
    return 1 if i < 2 else ways(i - 1) + ways(i - 2)
";

const SUMS: &str = "sums = [0]\nfor x in [3, 1, 4]:\n    sums.append(sums[-1] + x)\n";

/// Each program's last line of output.
const LAST_LINES: &str = r#"
import contextlib, io, json, sys
lines = []
for source in json.load(sys.stdin):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(source, {})
    lines.append(output.getvalue().splitlines()[-1])
json.dump(lines, sys.stdout)
"#;

fn pasted(source: &str) -> Instance {
    Instance::example(Definition::new(source).unwrap())
}

/// What came of it, and in how many slices.
fn sliced(instance: Instance, limits: Limits, budget: u64) -> (Ran, usize) {
    let mut solver = Solver::new(instance, limits).unwrap();
    (1..).find_map(|count| Some((solver.advance(budget)?, count))).unwrap()
}

fn ran(instance: Instance) -> Ran {
    sliced(instance, Limits::default(), u64::MAX).0
}

fn shown(ran: &Ran) -> &str {
    let name = &ran.candidates[ran.chosen];
    assert_eq!(name.ends_with("()"), matches!(ran.table.as_ref().unwrap(), Shown::Calls(_)));
    name
}

fn steps(ran: &Ran) -> usize {
    ran.table.as_ref().unwrap().problem().schedule().cell_count()
}

#[test]
fn the_table_is_the_one_that_does_the_work() {
    let printer = "def path(i):\n    return path(i - 1) + [dp[i]] if i else []\n";
    let plain = WAYS.replace("@cache\n", "");
    let cases = [
        (format!("{STAIRS}print(dp[n])"), "dp"),
        (format!("{GCD}{}print(dp[n])", STAIRS.replace("+ dp[i - 2]", "+ gcd(i, 12)")), "dp"),
        (format!("{GCD}a = 1\nfor i in range(1, 7):\n    a = a * i // gcd(a, i)\nprint(a)"), "a"),
        (format!("{printer}{STAIRS}print(path(n))"), "dp"),
        (format!("{WAYS}{STAIRS}print(dp[n])"), "dp"),
        (format!("{WAYS}{}print(dp[n])", STAIRS.replace("dp[i - 2]", "ways(i)")), "dp"),
        (format!("{WAYS}{SUMS}print(ways(sums[-1]))"), "ways()"),
        (format!("{WAYS}{SUMS}print(ways(sums[1]) + ways(sums[2]))"), "ways()"),
        (
            format!("{plain}out = []\nfor i in range(6):\n    out.append(ways(i))\nprint(out)"),
            "ways()",
        ),
        (format!("{GCD}print(gcd(21, 34))"), "gcd()"),
        (format!("{WAYS}{GCD}print(gcd(21, 34))"), "gcd()"),
    ];
    let sources: Vec<&String> = cases.iter().map(|(source, _)| source).collect();
    let answers: Vec<String> = from_value(python(LAST_LINES, &json!(sources))).unwrap();
    for ((source, table), answer) in cases.iter().zip(answers) {
        let ran = ran(pasted(source));
        assert_eq!((shown(&ran), &ran.failure), (*table, &None), "{source}");
        assert_eq!(ran.printed.answer, Some(answer), "{source}");
    }
}

#[test]
fn each_candidate_can_be_chosen_and_leads_back() {
    let instance = pasted(&format!("{WAYS}{GCD}{SUMS}print(ways(gcd(sums[-1], 12)))"));
    let choosing = |name: &str| ran(Instance { table: Some(name.into()), ..instance.clone() });
    assert_eq!(ran(instance.clone()).candidates, ["ways()", "gcd()", "the loops"]);
    for (name, table) in
        [("gcd()", "gcd()"), ("the loops", "sums"), ("sums", "sums"), ("gone", "ways()")]
    {
        let ran = choosing(name);
        assert_eq!((shown(&ran), ran.printed.answer.as_deref()), (table, Some("5")));
        assert_eq!(ran.candidates[0], "ways()");
        assert_eq!(ran.instance.table.as_deref(), Some(name));
    }
    assert_eq!(choosing("gcd()").table.unwrap().problem().name(dp::Cell::default()), "gcd(4, 0)");
}

#[test]
fn a_library_problem_is_its_function() {
    for entry in library::ALL {
        let instance = Instance::example(entry.definition());
        let (ran, slices) = sliced(instance.clone(), Limits::default(), 100);
        let (table, solution) = (ran.table.as_ref().unwrap().problem(), instance.solve().unwrap());
        assert!(slices > 3);
        assert_eq!(table.schedule().cells(), dp::Table::schedule(&solution).cells());
        assert_eq!(shown(&ran), format!("{}()", instance.definition.outline.name));
        assert_eq!(ran.printed.answer, Some(solution.answer()));
        assert_eq!((ran.failure, ran.findings), (None, Vec::new()), "{}", entry.id);
    }
}

#[test]
fn a_run_that_stops_keeps_its_table_and_output_but_has_no_answer() {
    let too_far = format!("print('start')\n{}", STAIRS.replace("2, n + 1", "2, n + 2"));
    let divides = format!("{WAYS}print('start')\nways(4) // 0");
    for (source, line, made) in [(too_far, 5, 5), (divides, 6, 5)] {
        let ran = ran(pasted(&source));
        assert_eq!((ran.failure.as_ref().unwrap().line, steps(&ran)), (line, made));
        assert_eq!((&*ran.printed.output, ran.printed.answer), ("start", None));
    }
    let endless = pasted("dp = [1]\nwhile True:\n    dp.append(dp[-1] + 1)");
    let (ran, _) = sliced(endless, Limits { work: 100_000, ..Limits::default() }, 1_000);
    assert!(steps(&ran) > 100 && matches!(ran.failure.unwrap().kind, DiagnosticKind::Limit(_)));
}

#[test]
fn a_failure_is_placed_in_the_authors_text() {
    let source =
        "a = [\n    1,\n]\nfor i in range(9):\n    a[i] += a[i - 1]\n".replace("1,", "1, 2, 3,");
    let longer = dp::Datum::List((0..8).map(dp::Datum::Int).collect());
    let failure = ran(pasted(&source).with(0, longer)).failure.unwrap();
    assert_eq!((failure.line, failure.span.text(&source)), (5, "a[i]"));
}

#[test]
fn a_table_needs_no_answer_and_an_answer_no_table() {
    let silent = ran(pasted(STAIRS));
    assert_eq!((steps(&silent), silent.failure), (5, None));
    let bare = ran(pasted("print(6 * 7)"));
    assert_eq!(bare.failure.unwrap().kind, DiagnosticKind::NoTable);
    assert_eq!((bare.table.is_none(), bare.printed.answer.as_deref()), (true, Some("42")));
}

#[test]
fn a_judges_program_asks_for_its_input() {
    for reading in ["input()", "sys.stdin.readline()"] {
        let stairs = STAIRS.replace("= 6", &format!("= int({reading})"));
        let instance = pasted(&format!("import sys\n{stairs}print(dp[n])"));
        assert!(ran(instance.clone()).failure.unwrap().message.contains("Standard input"));
        let given = ran(Instance { stdin: "10\n".into(), ..instance });
        assert_eq!(given.printed.answer.as_deref(), Some("89"));
    }
}

#[test]
fn a_failure_says_when_the_inputs_are_made_up() {
    let guessed = pasted("def f(nums):\n    return nums[9]");
    let hints = |instance| ran(instance).failure.unwrap().hints.concat();
    assert!(!hints(guessed.with(0, dp::Datum::List(Vec::new()))).contains("guess"));
    assert!(hints(guessed).contains("guess"));
}

#[test]
fn small_slices_give_the_same_table() {
    let instance =
        pasted(&format!("{GCD}{STAIRS}print(gcd(4, 6), dp[n])")).with(0, dp::Datum::Int(80));
    let (whole, (parts, count)) = (ran(instance.clone()), sliced(instance, Limits::default(), 100));
    assert!(count > 10);
    assert_eq!((shown(&parts), steps(&parts), &parts.printed), ("dp", 79, &whole.printed));
}
