//! Your code against Meant to solve: the input that the check puts in, and the way back from it.

use super::paste;
use crate::session::{Action, Field, Session};
use crate::testing::{finish, open, screen};

/// It lacks a `max`.
const RISING: &str = "\
def lis(nums):
    dp = [1] * len(nums)
    for i in range(1, len(nums)):
        for j in range(i):
            if nums[j] < nums[i]:
                dp[i] = dp[j] + 1
    return max(dp)
print(lis([1, 2, 3, 1, 4]))
";

fn on_smallest(problem: &str, code: &str) -> Session {
    let mut session = open(&format!("#/code?solves={problem}"));
    paste(&mut session, Field::Program, code);
    finish(&mut session);
    session.reduce(Action::ShowSmallest);
    finish(&mut session);
    session
}

#[test]
fn the_readers_input_comes_back_into_the_mended_program_even_after_a_reload() {
    let mend = |code: &str| code.replace("dp[j] + 1", "max(dp[i], dp[j] + 1)");
    let shown = on_smallest("lis", RISING);
    let (links, mut reloaded) = (shown.code_links(), open("#/code"));
    reloaded.take_up_code(&links.iter().map(String::as_str).collect::<Vec<_>>(), false);
    for mut session in [shown, reloaded] {
        assert_ne!(&*session.state.code.text, RISING);
        let mended = mend(&session.state.code.text);
        paste(&mut session, Field::Program, &mended);
        assert_eq!(session.undo_offer().unwrap(), "Bring back my input");
        session.reduce(Action::Undo);
        assert_eq!((&*session.state.code.text, session.undo_offer()), (&*mend(RISING), None));
    }
}

#[test]
fn the_first_wrong_cell_is_drawn_even_if_the_loops_write_nothing() {
    let edits = "\
def edits(a, b):
    dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            dp[i][j] = min(dp[i - 1][j] + 1, dp[i][j - 1] + 1, dp[i - 1][j - 1] + (a[i - 1] != b[j - 1]))
    return dp[-1][-1]
print(edits('horse', 'ros'))";
    let coins = "\
def fewest(coins, amount):
    dp = [0] * (amount + 1)
    for a in range(1, amount + 1):
        options = [dp[a - c] + 1 for c in coins if c <= a]
        if options:
            dp[a] = min(options)
    return dp[amount]
print(fewest([2, 5], 8))";
    for (problem, code, cell) in
        [("edit-distance", edits, "dp[0][1]"), ("fewest-coins", coins, "dp[1]")]
    {
        let mut session = on_smallest(problem, code);
        session.reduce(Action::ShowFirstWrong);
        finish(&mut session);
        assert_eq!(screen(&session).derivation.unwrap().name, cell);
    }
}

#[test]
fn the_check_counts_as_running_while_its_verdict_waits_for_a_pause() {
    let mut session = on_smallest("lis", RISING);
    let longer = format!("{}0", session.fields.text(Field::Input(0)));
    session.reduce(Action::Type(Field::Input(0), longer));
    finish(&mut session);
    assert!(session.is_running());
    session.reduce(Action::Settle);
    assert!(!session.is_running());
}

#[test]
fn the_readers_input_comes_back_first_after_two_failing_ones() {
    let other_slip = |code: &str| code.replace("nums[j] < nums[i]", "nums[j] <= nums[i]");
    let mut session = on_smallest("lis", RISING);
    let slipped = other_slip(&session.state.code.text);
    paste(&mut session, Field::Program, &slipped);
    finish(&mut session);
    session.reduce(Action::ShowSmallest);
    assert_ne!(&*session.state.code.text, slipped);
    session.reduce(Action::Undo);
    assert_eq!(&*session.state.code.text, other_slip(RISING));
}
