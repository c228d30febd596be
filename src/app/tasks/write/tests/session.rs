//! The task in a session: its link, its way back, and its record.

use super::super::{Action as Write, Ruling};
use crate::export::share::HomeworkLink;
use crate::link::Stored;
use crate::listing::Language;
use crate::problems::program::library;
use crate::session::{Action, Session};
use crate::state::View;
use crate::tasks::{self, Task};
use crate::testing::{link_of, open};

const TASK: &str = "#/game?view=practice&task=write";
const WRONG: &str = "def dp(i, j):\n    return nums[i] if i == j else nums[i] - dp(i + 1, j)";
const RIGHT: &str =
    "def dp(i, j):\n    return 0 if i > j else max(nums[i] - dp(i + 1, j), nums[j] - dp(i, j - 1))";

fn act(session: &mut Session, action: Write) {
    session.reduce(Action::Task(tasks::Action::Write(action)));
}

fn submit(session: &mut Session, code: &str) {
    act(session, Write::Type(code.into()));
    act(session, Write::Check);
    while session.solving().is_some() {
        session.reduce(Action::Work);
    }
}

fn code(session: &Session) -> Option<&str> {
    session.state.place().drafts.write.code.as_deref()
}

#[test]
fn a_link_from_another_view_holds_the_code_the_verdict_and_the_record() {
    let mut session = open(TASK);
    act(&mut session, Write::Hint);
    submit(&mut session, WRONG);
    session.reduce(Action::View(View::Table));
    let link = link_of(&session);
    assert!(link.contains("wrote=1.1.gx") && !link.contains(['%', ' ', '(', '[', '"']), "{link}");

    let reopened = open(&format!("{link}&view=practice"));
    assert_eq!(reopened.state.place().drafts, session.state.place().drafts);
    assert_eq!(reopened.verdict().unwrap().ruling, Ruling::Failed);
}

const IN_JAVA: &str = "int dp(int i, int j) {\n    \
    return i > j ? 0 : Math.max(nums[i] - dp(i + 1, j), nums[j] - dp(i, j - 1));\n}";

fn language(session: &Session) -> Language {
    session.state.place().drafts.write.language
}

#[test]
fn each_language_keeps_its_own_code_through_a_reload() {
    let mut session = open(TASK);
    act(&mut session, Write::Type(WRONG.into()));
    act(&mut session, Write::Type(IN_JAVA.into()));
    assert_eq!((language(&session), session.undo_offer()), (Language::Java, None));
    act(&mut session, Write::Language(Language::Cpp));
    assert_eq!(code(&session), None);
    // Code that could be either stays in the language that was chosen.
    let either = "int dp(int i, int j) { return nums[i]; }";
    act(&mut session, Write::Type(either.into()));

    let mut reopened = open(&link_of(&session));
    assert_eq!((language(&reopened), code(&reopened)), (Language::Cpp, Some(either)));
    for (other, text) in [(Language::Python, WRONG), (Language::Java, IN_JAVA)] {
        act(&mut reopened, Write::Language(other));
        assert_eq!(code(&reopened), Some(text));
    }
}

#[test]
fn a_fixed_language_outlasts_a_paste_a_fresh_start_and_another_view() {
    let mut session = open(&format!("{TASK}&lang=java"));
    assert!(HomeworkLink::of_screen(&session.state).unwrap().link.contains("lang=java"));
    session.reduce(Action::View(View::Table));
    let mut session = open(&format!("{}&view=practice&lock=1", link_of(&session)));
    act(&mut session, Write::Fix(false));
    act(&mut session, Write::Language(Language::Python));
    submit(&mut session, RIGHT);
    assert_ne!(session.verdict().unwrap().ruling, Ruling::Passed);
    session.reduce(Action::Retry);
    assert!(link_of(&session).contains("lang=java") && code(&session).is_none());
    // In the table, `lang` is only the listing's.
    assert!(!open("#/game?task=write&more=code&lang=java").state.place().drafts.write.is_fixed);
}

#[test]
fn typing_drops_a_check_that_is_running() {
    let mut session = open(TASK);
    act(&mut session, Write::Type(RIGHT.into()));
    act(&mut session, Write::Check);
    session.reduce(Action::Work);
    assert!(session.solving().is_some());
    act(&mut session, Write::Type(WRONG.into()));
    assert!(session.solving().is_none() && session.verdict().is_none());
    assert!(!session.coursework().unwrap().has_answers);
}

#[test]
fn a_pass_is_scored_and_stays() {
    let mut session = open(TASK);
    submit(&mut session, "def dp(");
    act(&mut session, Write::Hint);
    for code in [WRONG, RIGHT, WRONG] {
        submit(&mut session, code);
    }
    let work = session.coursework().unwrap();
    assert_eq!((work.percent(), work.is_complete, work.hints), (100, true, 1));
    assert_eq!(work.mistakes, ["A forgotten option"]);
}

#[test]
fn code_too_long_to_store_is_dropped_and_the_score_is_not() {
    let noise: String = (0..1500_u64).map(|n| format!("{:x}", n.pow(5) % 65_521)).collect();
    let link = format!("{TASK}&lock=1");
    for (text, is_kept) in [(RIGHT.to_string(), true), (format!("{RIGHT}\n# {noise}"), false)] {
        let mut session = open(&link);
        submit(&mut session, &text);
        let line = session.coursework().unwrap().state.to_line();
        assert!(line.len() < 4_096);
        let mut next = open(&link);
        next.reduce(Action::Resume(Stored::from_line(&line)));
        assert_eq!((next.coursework().unwrap().percent(), code(&next).is_some()), (100, is_kept));
    }
}

#[test]
fn starting_again_and_changing_the_problem_can_be_undone() {
    let mut session = open("#/dp?problem=lcs&view=practice&task=write");
    act(&mut session, Write::Type("def common(i, j): pass".into()));
    let knapsack = Action::OpenProblem(library::find("knapsack").unwrap());
    for action in [Action::Retry, knapsack] {
        session.reduce(action);
        assert_eq!(code(&session), None);
        assert_eq!(session.undo_offer().unwrap(), "Bring back my recurrence");
        session.reduce(Action::Undo);
        assert_eq!(code(&session), Some("def common(i, j): pass"));
        assert_eq!(session.state.program.entry().unwrap().id, "lcs");
    }
}

#[test]
fn others_get_the_task_and_its_level_but_not_the_work() {
    let mut session = open(&format!("{TASK}&hard=1"));
    submit(&mut session, "def solve(nums): return 0");
    let shared = session.state.for_others();
    assert_eq!(shared.place().task, Task::Write);
    assert!(crate::state::link::write(&shared).ends_with("view=practice&task=write&hard=1"));
}

#[test]
fn a_limit_of_ours_costs_no_attempt() {
    let mut session = open(TASK);
    submit(&mut session, "def dp(i, j):\n    return [0] * 10**9");
    assert_eq!(session.verdict().unwrap().ruling, Ruling::Unknown);
    let work = session.coursework().unwrap();
    assert!(!work.has_answers && work.mistakes.is_empty());
}

#[test]
fn a_check_that_was_left_unfinished_is_not_taken_for_marked() {
    let mut session = open(TASK);
    act(&mut session, Write::Type(RIGHT.into()));
    act(&mut session, Write::Check);
    let mut reopened = open(&link_of(&session));
    assert!(reopened.verdict().is_none());
    act(&mut reopened, Write::Check);
    assert!(reopened.awaits_verdict());
}

#[test]
fn earlier_work_never_changes_the_level_that_a_link_set() {
    let task = "#/dp?problem=lcs&view=practice&task=write";
    let earlier = "def common(i, j): return 0";
    for between in [None, Some("#/dp?problem=knapsack")] {
        let mut session = open(task);
        submit(&mut session, earlier);
        for link in between.into_iter().chain([format!("{task}&hard=1").as_str()]) {
            session.reduce(Action::Open(link.into()));
        }
        assert!(link_of(&session).contains("hard=1") && code(&session).is_none());
        session.reduce(Action::Undo);
        assert!(link_of(&session).contains("hard=1"));
        assert_eq!(code(&session), Some(earlier));
        assert!(!session.coursework().unwrap().has_answers);
    }
}

#[test]
fn work_on_the_harder_level_comes_back_with_it_unless_the_link_is_locked() {
    for (keys, is_hard) in [("", true), ("&lock=1", false)] {
        let mut session = open(&format!("{TASK}&hard=1"));
        submit(&mut session, "def solve(nums): return 0");
        session.reduce(Action::Open(format!("{TASK}{keys}")));
        assert!(!link_of(&session).contains("hard=1"));
        session.reduce(Action::Undo);
        assert_eq!(
            (link_of(&session).contains("hard=1"), code(&session).is_some()),
            (is_hard, true)
        );
    }
}
