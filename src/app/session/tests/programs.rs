//! What the two tabs of programs share.

use super::{act, paste, type_keys};
use crate::problems::program::library;
use crate::session::{Action, Field, Seek, Session};
use crate::state::{Tab, View};
use crate::tasks::fill::Response;
use crate::testing::{link_of, open};

const STEPS: &str = "\
from functools import cache
n = 4
@cache
def f(x):
    if x < 3:
        return 0
    return 1 + min(f(x - 1), f(x - 2), f(x - 3))
print(f(n))
";

fn answer(session: &Session) -> String {
    session.program().unwrap().ran.printed.answer.clone().unwrap()
}

fn with_program(text: &str) -> Session {
    let mut session = open("#/code");
    paste(&mut session, Field::Program, text);
    session
}

#[test]
fn the_first_two_tabs_read_and_run_no_program() {
    let mut session = open("#/game");
    session.reduce(Action::Tab(Tab::Series));
    assert!(session.state.program.instance.is_none());
    assert_eq!(session.state.other_tab_links().len(), 1);
    session.reduce(Action::Tab(Tab::Program));
    assert_eq!(link_of(&session), "#/dp?problem=edit-distance");
    assert!(session.screen().is_some());
}

#[test]
fn links_come_back_as_they_were() {
    for link in [
        "#/dp?problem=edit-distance&in.a=abc&in.b=&step=3&cell=1,0",
        "#/dp?problem=fewest-coins&in.coins=1,5&step=end",
        "#/code?problem=fewest-coins&in.coins=1,5&solves=coin-ways&step=end&by=cell",
        "#/dp?problem=fibonacci&view=recursion&memo=1&call=3",
        "#/dp?problem=lcs&in.a=ab&in.b=ba&view=practice&progress=1.z.&ask=value",
    ] {
        assert_eq!(link_of(&open(link)), link);
    }
    let seeded = open("#/dp?problem=knapsack&view=practice&seed=3");
    assert!(link_of(&seeded).contains("in.weights="));
    assert_eq!(open(&link_of(&seeded)).state, seeded.state);
}

#[test]
fn a_bad_value_names_its_key() {
    for pair in ["problem=chess", "src=1!!", "in.n=x", "step=999", "cell=7,7", "progress=1.9_9."] {
        let session = Session::new(&format!("#/dp?problem=fibonacci&{pair}"));
        let key = format!("“{}”", pair.split('=').next().unwrap());
        assert!(session.link_faults.iter().any(|fault| fault.contains(&key)), "{pair}");
        assert!(session.screen().is_some());
    }
}

#[test]
fn every_problem_of_the_library_can_be_stepped_and_practised() {
    for entry in library::ALL {
        let mut session = open("");
        act(&mut session, [Action::OpenProblem(entry), Action::Seek(Seek::Last)]);
        assert_eq!(open(&link_of(&session)).timeline(), session.timeline(), "{}", entry.id);

        let mut session = open(&format!("#/dp?problem={}&view=practice&seed=1", entry.id));
        assert_eq!(session.state.setup().unmet_need(View::Practice), None, "{}", entry.id);
        while session.quiz().unwrap().question.is_some() {
            act(&mut session, [Action::Hint, Action::Hint, Action::Answer(Response::GiveUp)]);
        }
        let stored = session.coursework().unwrap().state;
        assert!(stored.to_line().len() <= 4_096);
        let mut resumed = open("#/dp?view=practice");
        resumed.reduce(Action::Resume(stored));
        assert!(resumed.coursework().unwrap().is_complete, "{}", entry.id);
    }
}

#[test]
fn a_position_and_a_step_wait_for_a_long_run() {
    let (a, b) = ("ab".repeat(200), "ba".repeat(200));
    let mut session = Session::new(&format!("#/dp?in.a={a}&in.b={b}&step=500&by=cell"));
    assert!(session.solving().is_some() && link_of(&session).contains("step=500"));
    session.reduce(Action::Seek(Seek::Next));
    while session.solving().is_some() {
        session.reduce(Action::Work);
    }
    assert_eq!((session.state.place().step, answer(&session)), (501, "2".into()));
}

#[test]
fn the_last_good_table_stays_while_the_text_is_broken() {
    let mut session = with_program(STEPS);
    let broken = STEPS.replace("x < 3:", "x < 3");
    paste(&mut session, Field::Program, &broken);
    assert!(answer(&session) == "1" && session.printed().is_none());
    assert_eq!((session.failure(), session.program_diagnostic().unwrap().line), (None, 5));
    let reopened = open(&link_of(&session));
    assert!(*reopened.state.code.text == broken && reopened.screen().is_none());
    let without_editor = open(&link_of(&session).replace("#/code", "#/dp"));
    assert!(without_editor.failure().unwrap().contains("line 5"));

    paste(&mut session, Field::Program, &STEPS.replace("x < 3:", "x < y:"));
    assert!(session.screen().is_none());
    paste(&mut session, Field::Input(0), "1000");
    let text = &session.state.code.text;
    assert!(text.contains("n = 1000"));
    assert_eq!(session.program_diagnostic().unwrap().span.text(text), "y");
}

#[test]
fn typing_a_program_or_an_input_ends_where_pasting_it_does() {
    let (mut typed, mut pasted) = (open("#/code"), with_program(STEPS));
    type_keys(&mut typed, Field::Program, STEPS);
    assert_eq!(typed.state, pasted.state);
    type_keys(&mut typed, Field::Input(0), "12");
    paste(&mut pasted, Field::Input(0), "12");
    assert_eq!((&typed.state, answer(&typed)), (&pasted.state, "4".into()));
}

#[test]
fn an_edited_program_can_be_brought_back() {
    let mut session = with_program(STEPS);
    assert_eq!(session.undo_offer(), None);
    act(&mut session, [Action::OpenProblem(library::ALL[0]), Action::EditRecurrence]);
    assert_eq!(session.undo_offer().unwrap(), "Bring back my program");
    session.reduce(Action::Undo);
    assert_eq!((&*session.state.code.text, answer(&session)), (STEPS, "1".into()));
}

#[test]
fn a_detour_goes_through_each_tied_term_and_comes_round() {
    let mut session = with_program(&STEPS.replace("n = 4", "n = 3"));
    session.reduce(Action::Seek(Seek::Last));
    let start = link_of(&session);
    for term in [1, 2, 0] {
        session.reduce(Action::Detour(1));
        let reopened = open(&link_of(&session));
        assert_eq!(reopened.program().unwrap().trace.as_ref().unwrap().steps[0].term, Some(term));
    }
    assert_eq!(link_of(&session), start);
}

#[test]
fn the_first_two_tabs_open_as_programs_on_their_own_inputs() {
    for (link, expected) in [("#/game?nums=1,5,2", "-2"), ("#/series?n=2&p=3/5", "81/125")] {
        let mut session = open(link);
        session.reduce(Action::EditRecurrence);
        assert!(session.state.shows_editor());
        assert_eq!(answer(&session), expected);
    }
}
