//! A runaway is stopped soon, at the real limits, and a run that is only large is not.

use dp::Recording;

use super::cases::Case;
use super::{LANGUAGES, started};
use crate::Language::{self, Cpp, Java};
use crate::{DiagnosticKind, Limit, Limits, Run, TableChoice};

fn ended(language: Language, text: &str, choice: TableChoice) -> Run {
    let run = started(&Case::new(language, "", text), choice, Limits::default());
    let mut run = run.unwrap_or_else(|error| panic!("{error}\n{text}"));
    run.work(u64::MAX);
    run
}

fn kind(run: &Run) -> &DiagnosticKind {
    &run.failure.as_ref().expect(&run.program.source).kind
}

#[test]
fn a_loop_that_never_ends_gets_a_tenth_of_the_work() {
    let loops = [
        (Java, "int n = 0; while (n < 9) n *= 2;"),
        (Java, "try { for (;;) {} } catch (Exception e) {}"),
        (Cpp, "do {} while (true);"),
        (Cpp, "int sum = 0; for (size_t i = 5; i >= 0; i--) sum += i;"),
    ];
    for (language, text) in loops {
        let run = ended(language, text, TableChoice::None);
        assert_eq!(kind(&run), &DiagnosticKind::Limit(Limit::Work), "{text}");
        assert!(run.work_done() < Limits::default().work / 9, "{text}");
    }
}

#[test]
fn a_missing_base_case_is_refused_long_before_the_limits() {
    let text = "static int f(int n) { return f(n - 1) + f(n - 2); }\n// main\nshow f(10)";
    for language in LANGUAGES {
        for choice in [TableChoice::None, TableChoice::Candidate(0)] {
            let run = ended(language, text, choice);
            assert!(matches!(kind(&run), DiagnosticKind::Runaway { .. }), "{:?}", run.failure);
            assert!(run.work_done() < 150_000_000, "{}", run.work_done());
        }
    }
}

#[test]
fn a_deep_recursion_that_is_right_runs() {
    let text = "static int f(int n) { return n == 0 ? 0 : f(n - 1) + 2; }\n// main\nshow f(400000)";
    for language in LANGUAGES {
        assert_eq!(ended(language, text, TableChoice::Candidate(0)).output(), "800000\n");
    }
}

#[test]
fn memory_without_end_is_refused() {
    let greedy = [
        (Java, "var all = new ArrayList<int[]>(); while (true) all.add(new int[1 << 16]);"),
        (Java, "String s = \"a\"; while (true) s += s;"),
        (Java, "int[][] dp = new int[100000][100000]; for (int[] row : dp) row[0] = 1;"),
        (Java, "long[] dp = new long[Integer.MAX_VALUE];"),
        (Cpp, "vector<vector<int>> all; while (true) all.push_back(vector<int>(1 << 16));"),
        (Cpp, "vector<int> v(1); while (true) v.resize(2 * v.size());"),
        (
            Cpp,
            "vector<vector<int>> dp(100000, vector<int>(100000, 1)); for (auto& row : dp) row[0]++;",
        ),
        (Cpp, "string s(1LL << 40, 'a');"),
    ];
    for (language, text) in greedy {
        for choice in [TableChoice::None, TableChoice::Writes] {
            let run = ended(language, text, choice);
            assert!(
                run.failure.as_ref().is_some_and(|it| it.is_ours()),
                "{text}\n{:?}",
                run.failure
            );
        }
    }
}
