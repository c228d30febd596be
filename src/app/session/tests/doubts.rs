//! Your code says no more than it knows, and no more than may be seen.

use dp::Reveal;

use super::{paste, pasted};
use crate::session::{Action, Field, Seek};
use crate::state::View;
use crate::testing::screen;

#[test]
fn a_hidden_value_is_nowhere_in_its_derivation() {
    let counted = "\
from functools import cache
calls = []
@cache
def f(i):
    calls.append(i)
    return 1000 if i == 0 else f(i - 1) * 3 + len(calls)
print(f(3))";
    let looped =
        |line: &str| format!("dp = [1000] * 4\nfor i in range(1, 4):\n    {line}\nprint(dp[3])");
    let lines = [
        "dp[i], _ = divmod(dp[i - 1] * 7, 2)",
        "dp[i], _ = divmod(dp[i - 1] * 7.1234567, 1e-3)",
        "dp[i] = sum(map(abs, dp))",
        "x = sum(sorted(dp)); dp[i] = x",
        "x = dp[i - 1] * 3\n    if x > 0: dp[i] = x",
        "x = dp[i - 1] * 3\n    if x > dp[i]: dp[i] = x",
    ];
    let mut leaks = Vec::new();
    for text in lines.map(looped).into_iter().chain([counted.into()]) {
        let problem = pasted(&text).program().unwrap().shown.problem();
        let whole = problem.derive(problem.goal());
        let digits = whole.value.as_ref().unwrap().machine();
        for reveal in [Reveal::Symbols, Reveal::Numbers] {
            let hidden = whole.clone().showing(reveal);
            let mut words: Vec<String> = hidden.terms.iter().map(|it| it.working()).collect();
            words.extend(hidden.reason.iter().map(|it| it.plain()));
            if words.concat().replace(',', "").contains(&digits) {
                leaks.push(format!("{text}\n{words:?}"));
            }
        }
    }
    assert!(leaks.is_empty(), "{}", leaks.join("\n\n"));
}

#[test]
fn a_cell_that_loops_have_yet_to_write_tells_of_no_later_value() {
    let mut session = pasted(
        "dp = [1]\nfor i in range(4):\n    if dp[i] > 0:\n        dp.append(dp[i] * 7)\nprint(dp[4])",
    );
    session.reduce(Action::Select(screen(&session).problem.goal()));
    let hidden = screen(&session).derivation.unwrap();
    assert_eq!((hidden.heading(), &hidden.reason), ("dp[4] = ?".into(), &None));
    assert!(hidden.terms.iter().all(|term| !term.working().contains("343")));
}

#[test]
fn code_that_fails_on_guessed_inputs_is_not_accused() {
    let mut session = pasted(
        "\
class Solution:
    def cost(self, days: List[int], prices: List[int]) -> int:
        dp = [0] * (len(days) + 1)
        for i in range(len(days)):
            dp[i + 1] = dp[i] + prices[i]
        return dp[30]",
    );
    for guessed in ["`days` and `prices`.", "`prices`."] {
        let hints = session.program_diagnostic().unwrap().hints;
        assert!(hints[0].contains(&format!("guess {guessed}")), "{hints:?}");
        assert_eq!(session.findings(), []);
        paste(&mut session, Field::Input(0), "[8, 9]");
    }
    paste(&mut session, Field::Input(1), "[5, 6]");
    assert!(!session.program_diagnostic().unwrap().hints.concat().contains("guess"));
    assert_eq!(session.findings()[0].kind, dp::FindingKind::OutOfRange);
}

#[test]
fn a_run_that_exits_within_its_calls_claims_no_cell_and_no_call_tree() {
    let cached = "from functools import cache\n@cache\n";
    for (head, report, answer) in
        [(cached, "print(a)", Some("8")), (cached, "pass", None), ("", "pass", None)]
    {
        let mut session = pasted(&format!(
            "{head}def f(n):
    if n < 2:
        return 1
    a = f(n - 1)
    if n == 6:
        {report}
        exit()
    return a + f(n - 2)
first = f(2)
print(f(9))"
        ));
        assert_eq!(session.printed().unwrap().answer.as_deref(), answer);
        let solved = session.program().unwrap();
        assert!(solved.trace.is_none() && solved.calls().unwrap().table.source_cell().is_none());
        assert!(session.program_diagnostic().is_none() && session.findings().is_empty());
        session.reduce(Action::Seek(Seek::Last));
        let last = screen(&session);
        assert_eq!(last.derivation.unwrap().heading(), "f(5) = 8");
        for view in [View::Recursion, View::Practice] {
            assert!(session.state.unmet_need(view).unwrap().contains("never returned"));
        }
    }
    let unreturned =
        pasted("def f(n):\n    if n == 0:\n        print(7)\n        exit()\n    f(n - 1)\nf(3)");
    assert_eq!(unreturned.printed().unwrap().answer.as_deref(), Some("7"));
    let note = unreturned.program_diagnostic().unwrap().message;
    assert!(!note.contains("never called"), "{note}");
}
