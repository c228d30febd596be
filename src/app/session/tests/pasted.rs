//! A reader's own program: its answer, its arguments, and keeping both.

use super::paste;
use crate::session::{Action, Content, Field, Seek, Session, Setting};
use crate::state::{Tab, View};
use crate::testing::{link_of, open, screen};

const KNAPSACK: &str = "\
class Solution:
    def knapSack(self, W, wt, val, n):
        if n == 0 or W == 0:
            return 0
        skip = self.knapSack(W, wt, val, n - 1)
        if wt[n - 1] > W:
            return skip
        return max(skip, val[n - 1] + self.knapSack(W - wt[n - 1], wt, val, n - 1))
";

/// Says what it was given. Nothing in it hints at the kind of `x`.
const ECHO: &str = "\
def echo(x):
    @cache
    def f(i):
        return i and f(i - 1)
    f(1)
    return [x]
";

const COUNT_DOWN: &str = "\
n = 3
@cache
def f(i):
    return i and f(i - 1) - 1
print('start')
print(f(n) + 6 // (n - 5) * 0 if n else 'a-b')
";

fn with_program(text: &str, arguments: &[&str]) -> Session {
    let mut session = open("#/code");
    paste(&mut session, Field::Program, text);
    for (position, text) in arguments.iter().enumerate() {
        paste(&mut session, Field::Input(position), text);
        assert!(!session.fields.is_refused(Field::Input(position)), "{text}");
    }
    session
}

fn answer(session: &Session) -> Option<&str> {
    session.printed()?.answer.as_deref()
}

#[test]
fn an_answer_is_only_ever_that_of_the_inputs_at_hand() {
    let mut session = with_program(COUNT_DOWN, &[]);
    session.reduce(Action::Seek(Seek::Last));
    assert_eq!(session.printed().unwrap().heading().unwrap(), "The answer is −3");

    session.reduce(Action::Type(Field::Input(0), "900000".into()));
    assert!(session.solving().is_some() && session.is_table_behind());
    assert!(answer(&session).is_none() && !screen(&session).status.contains("answer"));

    paste(&mut session, Field::Input(0), "5");
    assert!(session.program_diagnostic().unwrap().to_string().contains("ZeroDivisionError"));
    assert_eq!((answer(&session), &*session.printed().unwrap().output), (None, "start"));

    paste(&mut session, Field::Input(0), "0");
    assert_eq!(session.printed().unwrap().heading().unwrap(), "The answer is a-b");
    assert!(session.screen().is_none());
    assert!(session.program_diagnostic().unwrap().message.contains("never called"));

    paste(&mut session, Field::Input(0), "2");
    assert_eq!(answer(&session), Some("-2"));
    paste(&mut session, Field::Program, &COUNT_DOWN.replace("(i):", "(i)"));
    assert!(answer(&session).is_none() && session.screen().is_some());
}

#[test]
fn a_parameter_starts_as_the_kind_that_its_function_needs() {
    assert_eq!(answer(&with_program(KNAPSACK, &[])), Some("7"));
    let session = with_program(KNAPSACK, &["50", "10 20 30", "[60, 100, 120]", "3"]);
    assert_eq!(answer(&session), Some("220"));

    for (start, expected) in [
        ("\"\"\"\n    :type x: List[int]\n    :rtype: int\n    \"\"\"", "[[3, 1, 4, 2, 5]]"),
        ("\"\"\":type x: str\"\"\"", "['abcab']"),
        ("\"\"\"Args:\n    x (List[str]): Words.\"\"\"", "[['ab', 'c', 'abc']]"),
        ("x[0][0]", "[[[1, 3, 1], [2, 5, 1], [4, 2, 1]]]"),
        ("size = lambda: len(x)", "[[3, 1, 4, 2, 5]]"),
        ("def first(row):\n        return row[0]\n    first(x)", "[[3, 1, 4, 2, 5]]"),
    ] {
        let program = ECHO.replace("(x):\n", &format!("(x):\n    {start}\n"));
        assert_eq!(answer(&with_program(&program, &[])), Some(expected), "{start}");
    }
    let plural = ECHO.replace("[x]", "x - 1").replace('x', "rows");
    assert_eq!(answer(&with_program(&plural, &["8"])), Some("7"));
}

#[test]
fn what_is_typed_decides_the_kind_and_survives_a_reload() {
    for (name, typed, expected) in [
        ("x", "7", "7"),
        ("x", "[7]", "[7]"),
        ("x", "1, 2, 3", "[1, 2, 3]"),
        ("x", "1 2 3", "[1, 2, 3]"),
        ("x", "[[1, 2], [3]]", "[[1, 2], [3]]"),
        ("x", "1 2\n3 4", "[[1, 2], [3, 4]]"),
        ("x", "0.5", "0.5"),
        ("x", "true", "True"),
        ("x", "AGGTAB", "'AGGTAB'"),
        ("x", "\"12\"", "'12'"),
        ("x", "[\"a b\", \"c\"]", "['a b', 'c']"),
        ("x", "leet, code", "['leet', 'code']"),
        ("nums", "7", "[7]"),
        ("nums", "AB1", "'AB1'"),
        ("nums", "[1.5, 2]", "[1.5, 2]"),
        ("s", "226", "'226'"),
        ("s", "()", "'()'"),
        ("s", "[]", "'[]'"),
        ("s", "[1, 2]", "[1, 2]"),
        ("s", "'[1, 2]'", "'[1, 2]'"),
        ("s", "py:7", "'py:7'"),
    ] {
        let session = with_program(&ECHO.replace('x', name), &[typed]);
        let expected = format!("[{expected}]");
        assert_eq!(answer(&session), Some(&*expected), "{name} = {typed}");

        let mut reloaded = open(&link_of(&session));
        assert_eq!(answer(&reloaded), Some(&*expected), "{name} = {typed}, reloaded");
        let shown = reloaded.fields.text(Field::Input(0)).to_string();
        paste(&mut reloaded, Field::Input(0), &shown);
        assert_eq!(answer(&reloaded), Some(&*expected), "{name} = {shown}");
    }
}

#[test]
fn typed_arguments_outlast_reloads_while_the_program_has_a_typo() {
    let mut session = with_program(KNAPSACK, &["50", "10 20 30", "60 100 120", "3"]);
    paste(&mut session, Field::Program, &KNAPSACK.replace("> W:", "> W"));
    let link = link_of(&open(&link_of(&session)));

    let mut mended = open(&link);
    paste(&mut mended, Field::Program, KNAPSACK);
    assert_eq!(
        (answer(&mended), &*mended.fields.text(Field::Input(1))),
        (Some("220"), "10, 20, 30")
    );

    let mut replaced = open(&link);
    paste(&mut replaced, Field::Program, &COUNT_DOWN.replace("n = 3", "n = 4"));
    assert_eq!(answer(&replaced), Some("-4"));
}

#[test]
fn a_call_that_the_author_writes_is_not_overruled_by_the_fields() {
    let program = "def f(n):\n    return n and 1 + f(n - 1)\n";
    for (n, is_reloaded) in [("4", true), ("4", false), ("5", true), ("5", false)] {
        let mut session = with_program(program, &["9"]);
        paste(&mut session, Field::Program, &format!("{program}print(f({n})"));
        if is_reloaded {
            session = open(&link_of(&session));
        }
        let text = format!("{program}print(f({n}))");
        paste(&mut session, Field::Program, &text);
        assert_eq!(answer(&session), Some(n));
        assert_eq!(*open(&link_of(&session)).state.code.text, *text);
    }
}

#[test]
fn a_program_can_be_brought_back_after_a_reload() {
    let mut session = with_program(KNAPSACK, &["50", "10 20 30", "60 100 120", "3"]);
    session.reduce(Action::Example(0));
    for _ in 0..2 {
        let lost = session.lost_work.programs(Tab::Code, &session.state);
        session = open(&link_of(&session));
        lost.iter().for_each(|link| session.lost_work.offer_program(link, &session.state));
    }
    assert_eq!(session.undo_offer().unwrap(), "Bring back my program");
    session.reduce(Action::Undo);
    assert_eq!((&*session.state.code.text, answer(&session)), (KNAPSACK, Some("220")));
    assert_eq!(session.lost_work.programs(Tab::Code, &session.state), [""; 0]);
}

#[test]
fn memoising_keeps_the_reader_on_the_same_call() {
    let current = |session: &Session| {
        let Content::Recursion { tree, made } = screen(session).content else { panic!() };
        (tree.path(made - 1), tree.find(made - 1).is_repeat)
    };
    for link in ["#/game?nums=3,9,1,2,5", "#/dp?problem=lis"] {
        let mut session = open(link);
        session.reduce(Action::View(View::Recursion));
        for call in 0..=session.timeline().unwrap().length {
            session.reduce(Action::Seek(Seek::To(call)));
            let (plain, _) = current(&session);
            session.reduce(Action::Set(Setting::Memoised(true)));
            let (memoised, is_repeat) = current(&session);
            assert!(
                memoised == plain || (is_repeat && plain.starts_with(&memoised)),
                "{link} {call}"
            );
            session.reduce(Action::Set(Setting::Memoised(false)));
        }
    }
}

#[test]
fn the_words_around_a_fence_outlast_a_new_input() {
    let session =
        with_program(&format!("Here is the code:\n```\n{COUNT_DOWN}```\nIt runs fast."), &["2"]);
    let text = &session.state.code.text;
    assert!(text.starts_with("# Here is the code:") && text.ends_with("# It runs fast."), "{text}");
    assert_eq!(answer(&session), Some("-2"));
}

#[test]
fn a_field_goes_with_the_line_that_gave_it() {
    let mut session = with_program("n = 7\ndp = [0]", &[]);
    paste(&mut session, Field::Program, "n = 7\ndp = [0] * (n");
    let outdated = [0, 1].map(|position| session.state.is_outdated(Field::Input(position)));
    assert_eq!(outdated, [false, true]);
}
