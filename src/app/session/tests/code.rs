//! Your code: the ways in, the player on a table of writes, and what stands beside the table.

use serde_json::json;

use super::{act, paste, type_keys};
use crate::link::{Stored, packing};
use crate::listing::Language;
use crate::problems::program::library;
use crate::session::{Action, Field, Seek, Session, Setting};
use crate::state::{By, Tab, View};
use crate::testing::cpython::python;
use crate::testing::{finish, link_of, open, screen};

/// It writes each cell several times running.
const RISING: &str = "\
nums = [3, 1, 4, 2, 5]
dp = [1] * len(nums)
for i in range(len(nums)):
    for j in range(i):
        if nums[j] < nums[i]:
            dp[i] = max(dp[i], dp[j] + 1)
print(max(dp))
";

const SUMS: &str = "\
n = int(input())
dp = [1] * (n + 1)
for i in range(2, n + 1):
    dp[i] = dp[i - 1] + dp[i - 2]
print(dp[n])
";

fn link_to(text: &str) -> String {
    format!("#/code?src={}", packing::pack(text))
}

fn example(index: usize) -> Session {
    let mut session = open("#/code");
    session.reduce(Action::Example(index));
    finish(&mut session);
    session
}

fn answer(session: &Session) -> Option<&str> {
    session.printed()?.answer.as_deref()
}

fn label(session: &Session) -> String {
    session.timeline().unwrap().label
}

/// The statement that ran, and its coloured parts.
fn lit(session: &Session) -> (&str, Vec<&str>) {
    let (run, text) = (session.line_run(&screen(session)).unwrap(), &session.state.code.text);
    (run.statement.text(text), run.terms.iter().map(|(span, _)| span.text(text)).collect())
}

#[test]
fn it_opens_empty_and_is_empty_again_once_cleared() {
    let mut session = open("#/code");
    for _ in 0..2 {
        assert!(session.screen().is_none() && session.program_diagnostic().is_none());
        assert_eq!((session.state.fields(), session.state.views()), (vec![], vec![View::Table]));
        assert_eq!(link_of(&session), "#/code?");
        paste(&mut session, Field::Program, RISING);
        paste(&mut session, Field::Program, "\n");
    }
    session.reduce(Action::Undo);
    assert_eq!(&*session.state.code.text, RISING);
}

#[test]
fn each_example_opens_on_a_line_of_its_code_with_the_answer_of_cpython() {
    const SCRIPT: &str = "
import json, subprocess, sys
text, stdin = json.load(sys.stdin)
ran = subprocess.run([sys.executable, '-c', text], input=stdin, capture_output=True, text=True)
print(json.dumps(ran.stdout.strip()))";
    for index in 0..open("#/code").state.examples().len() {
        let session = example(index);
        let given = [Field::Program, Field::Stdin].map(|field| session.state.field_text(field));
        if session.state.code.language() == Language::Python {
            assert_eq!(answer(&session), python(SCRIPT, &json!(given)).as_str());
        }
        assert!(session.line_run(&screen(&session)).is_some(), "{index}");
        assert!(session.can_seek(Seek::Next) && session.undo_offer().is_none(), "{index}");
        assert_eq!(open(&link_of(&session)).state, session.state);
    }
}

#[test]
fn loops_are_stepped_by_write_or_by_cell_and_offer_only_the_table() {
    let mut session = open(&link_to(RISING));
    assert_eq!((label(&session), answer(&session)), ("Write 1 of 7".into(), Some("3")));
    assert_eq!(session.state.views(), [View::Table]);
    assert!(session.state.unmet_need(View::Practice).is_some());
    act(&mut session, [Action::Set(Setting::By(By::Cell)), Action::Seek(Seek::Next)]);
    assert_eq!((label(&session), session.state.place().step), ("Cell 1 of 3".into(), 2));
    assert_eq!(label(&open(&link_of(&session))), "Cell 1 of 3");
    session.reduce(Action::Seek(Seek::Last));
    assert!(label(&session).starts_with("Move"));

    let by_pass = open(&format!("{}&by=pass&step=6", link_of(&example(1))));
    assert_eq!(label(&by_pass), "Pass 1 of 3");
}

#[test]
fn a_cell_is_selected_in_place_and_its_history_leads_to_each_write() {
    let mut session = open(&format!("{}&step=7", link_to(RISING)));
    let last = screen(&session).board.focus_cell().unwrap();
    act(&mut session, [Action::Seek(Seek::To(2)), Action::Pick(last)]);
    assert_eq!(label(&session), "Write 2 of 7");
    let history = session.history(&screen(&session));
    assert_eq!(history.iter().map(|it| &*it.value).collect::<Vec<_>>(), ["2", "2", "3", "3"]);
    assert!(history.iter().all(|it| !it.is_shown));

    session.reduce(Action::ShowEntry(history[2].entry));
    assert_eq!(label(&session), "Write 6 of 7");
    assert!(session.history(&screen(&session))[2].is_shown);
}

#[test]
fn the_line_that_ran_is_found_in_untidy_text_and_after_a_field_has_changed() {
    let mut session = open("#/code");
    paste(&mut session, Field::Program, &format!("```python\n{RISING}```").replace('\n', "\r\n"));
    let (statement, terms) = lit(&session);
    assert_eq!(statement, "dp[i] = max(dp[i], dp[j] + 1)");
    assert!(terms.iter().any(|term| term.starts_with("dp[j]")), "{terms:?}");
    paste(&mut session, Field::Input(0), "100, 200, 300, 400, 500, 600");
    assert_eq!(lit(&session).0, "dp[i] = max(dp[i], dp[j] + 1)");

    let calls = open("#/code?problem=fibonacci&in.n=12&step=5");
    let (statement, terms) = lit(&calls);
    assert!(statement.starts_with("return") && terms.len() == 2, "{statement} {terms:?}");
    assert!(terms[0].ends_with("- 1)") && terms[1].ends_with("- 2)"), "{terms:?}");
}

#[test]
fn an_edit_keeps_the_place_even_through_a_run_that_fails() {
    let mut session = open(&format!("{}&stdin={}&step=5", link_to(SUMS), packing::pack("9")));
    paste(&mut session, Field::Program, &SUMS.replace("n + 1):", "n + 2):"));
    assert_eq!((label(&session), answer(&session)), ("Write 8 of 8".into(), None));
    assert_eq!(session.program_diagnostic().unwrap().line, 4);
    assert!(!session.is_table_behind());

    paste(&mut session, Field::Program, &SUMS.replace("[1]", "[2]"));
    assert_eq!((label(&session), answer(&session)), ("Write 5 of 8".into(), Some("110")));
}

#[test]
fn standard_input_has_a_field_while_it_is_read_and_outlasts_a_typo() {
    let mut session = open(&link_to(SUMS));
    assert_eq!(session.state.fields(), [Field::Stdin]);
    let padded = format!("6\n{}", "1234567 ".repeat(130_000));
    paste(&mut session, Field::Stdin, &padded);
    paste(&mut session, Field::Program, &SUMS.replace("1):", "1)"));
    let mut reloaded = open(&link_of(&session));
    assert_eq!(*reloaded.fields.text(Field::Stdin), padded);
    paste(&mut reloaded, Field::Program, SUMS);
    finish(&mut reloaded);
    assert_eq!(answer(&reloaded), Some("13"));

    paste(&mut reloaded, Field::Program, RISING);
    assert_eq!(reloaded.state.fields(), [Field::Input(0)]);
    assert!(!crate::state::link::write(&reloaded.state.for_others()).contains("stdin"));
}

#[test]
fn edit_opens_a_copy_at_its_recurrence_and_leaves_a_way_back() {
    let mut session = open(&link_to(RISING));
    for entry in library::ALL {
        act(&mut session, [Action::OpenProblem(entry), Action::EditRecurrence]);
        let (state, span) = (&session.state, session.scroll_to.unwrap());
        assert_eq!((state.tab, &state.code.instance), (Tab::Code, &state.program.instance));
        assert!(span.text(&state.code.text).contains("def "), "{}", entry.id);
    }
    session.reduce(Action::Undo);
    assert_eq!((&*session.state.code.text, session.scroll_to), (RISING, None));
}

#[test]
fn a_link_leaves_a_way_back_from_the_smallest_change_but_typing_does_not_ask() {
    let mut session = open(&link_to(RISING));
    let revised = RISING.replace("[1]", "[0]").replace("max(dp))", "min(dp))");
    paste(&mut session, Field::Program, &revised);
    assert_eq!(session.undo_offer(), None);
    act(&mut session, [Action::Open(link_to(RISING)), Action::Undo]);
    assert_eq!(*session.state.code.text, revised);
}

#[test]
fn a_short_program_is_kept_when_it_is_typed_over_but_a_scrap_is_not() {
    const SHORT: &str = "a, b = 0, 1\nfor _ in range(9):\n    a, b = b, a + b\nprint(a)";
    for enter in [paste, type_keys] {
        let after = |texts: &[&str]| {
            let mut session = open("#/code");
            for text in texts {
                enter(&mut session, Field::Program, text);
                session.reduce(Action::Settle);
            }
            session
        };
        for other in [RISING, "x", "print(1)"] {
            let mut session = after(&[SHORT, other]);
            assert_eq!(session.code_links().len(), 2, "{other}");
            session.reduce(Action::Undo);
            assert_eq!(&*session.state.code.text, SHORT);
        }
        let scraps = after(&["def f(n):", "n = 5\nprint(n)", "for i in ra", "# for me", RISING]);
        assert_eq!(scraps.undo_offer(), None);
    }
    let mut session = open(&link_to(SHORT));
    paste(&mut session, Field::Program, &SHORT.replace("a + b", "a * b + 1"));
    assert_eq!(session.undo_offer(), None);
}

#[test]
fn each_tab_of_programs_has_its_own_text_fields_and_table() {
    let mut session = open("#/code");
    type_keys(&mut session, Field::Program, RISING);
    paste(&mut session, Field::Input(0), "[1, 2");
    let (link, typed) = (link_of(&session), session.fields.text(Field::Input(0)));
    session.reduce(Action::Tab(Tab::Program));
    paste(&mut session, Field::Program, SUMS);
    assert_eq!((&*session.fields.text(Field::Input(0)), answer(&session)), ("kitten", Some("3")));
    session.reduce(Action::Tab(Tab::Code));
    assert_eq!((link_of(&session), session.fields.text(Field::Input(0))), (link.clone(), typed));
    act(&mut session, [Action::Tab(Tab::Game), Action::Open("#/code".into())]);
    assert_eq!(link_of(&session), link);
}

#[test]
fn a_link_that_asks_for_the_editor_gets_it_unless_it_is_locked() {
    let keys = "problem=lcs&in.a=ab&step=4&by=cell";
    assert_eq!(link_of(&open(&format!("#/dp?{keys}&edit=1"))), format!("#/code?{keys}"));
    assert_eq!(link_of(&open("#/dp?edit=1")), "#/code?problem=edit-distance");
    let mut locked = open(&format!("#/dp?{keys}&edit=1&lock=1"));
    locked.reduce(Action::EditRecurrence);
    assert_eq!(link_of(&locked), format!("#/dp?{keys}&lock=1"));

    let mut locked = open(&format!("{}&lock=1", link_to(RISING)));
    act(&mut locked, [Action::Type(Field::Program, SUMS.into()), Action::Example(0)]);
    assert_eq!(&*locked.state.code.text, RISING);
    assert!(!open("#/code?problem=lcs&view=practice&lock=1").state.shows_editor());
}

#[test]
fn progress_that_was_stored_with_the_editor_open_is_resumed() {
    let exercise = "#/dp?problem=lcs&in.a=ab&in.b=ba&edit=1&view=practice&ask=value";
    let mut session = open(&format!("{exercise}&lock=1"));
    let link = format!("{exercise}&progress=1.z.");
    session.reduce(Action::Resume(Stored { version: Stored::VERSION, link }));
    assert_eq!(
        (session.state.tab, session.state.place().drafts.fill.done.len()),
        (Tab::Program, 1)
    );
}

#[test]
fn a_bad_value_names_its_key() {
    for pair in ["lang=go", "stdin=1!!", "solves=chess", "step=99", "by=row"] {
        let session = Session::new(&format!("{}&{pair}", link_to(RISING)));
        let key = format!("“{}”", pair.split('=').next().unwrap());
        assert!(session.link_faults.iter().any(|fault| fault.contains(&key)), "{pair}");
        assert_eq!(answer(&session), Some("3"));
    }
}

#[test]
fn another_table_of_the_run_can_be_chosen_and_linked() {
    let both = format!("{RISING}{}", SUMS.replace("dp", "ways"));
    let mut session = open(&format!("{}&stdin={}", link_to(&both), packing::pack("6")));
    let (names, _) = session.tables().unwrap();
    session.reduce(Action::Set(Setting::Table(1)));
    finish(&mut session);
    assert_eq!(open(&link_of(&session)).tables(), Some((names, 1)));
    session.reduce(Action::Set(Setting::Table(0)));
    assert!(!link_of(&session).contains("table="));
}

#[test]
fn meant_to_solve_checks_each_text_by_itself_and_leads_to_the_first_wrong_cell() {
    let mut session = example(4);
    let verdict = session.meant().unwrap().verdict().unwrap();
    let name = verdict.first_wrong.as_ref().unwrap().name.clone();
    session.reduce(Action::ShowFirstWrong);
    assert_eq!(screen(&session).derivation.unwrap().name, name);

    let mended = session.state.code.text.replace("w[i], cap + 1", "cap, w[i] - 1, -1");
    paste(&mut session, Field::Program, &mended);
    assert!(session.is_running() && session.meant().unwrap().verdict().is_none());
    finish(&mut session);
    let verdict = session.meant().unwrap().verdict().unwrap();
    assert!(verdict.smallest.is_none() && verdict.first_wrong.is_none());

    paste(&mut session, Field::Program, &mended.replace("cap):", "cap)"));
    assert!(session.meant().is_none() && !session.is_running());
}

#[test]
fn a_hand_written_memo_lights_the_line_that_works_the_value_out() {
    let is_memo = |session: &Session| session.state.code.text.contains("memo[i] = ");
    let mut session = (0..5).map(example).find(is_memo).unwrap();
    for step in 3..=7 {
        session.reduce(Action::Seek(Seek::To(step)));
        let (statement, terms) = lit(&session);
        assert_eq!(statement, "memo[i] = max(rob(i + 1), houses[i] + rob(i + 2))");
        assert!(!terms.is_empty() && terms.iter().all(|term| term.contains("rob(")));
    }
}

#[test]
fn a_long_program_is_read_when_the_typing_pauses_and_shows_nothing_stale_until_then() {
    let long = format!("{}{RISING}", "# A long remark.\n".repeat(600));
    let keyed = |text: &str| Action::Type(Field::Program, text.replace("[1]", "[2]"));
    let mut session = open(&link_to(RISING));
    session.reduce(keyed(RISING));
    assert_eq!(answer(&session), Some("4"));

    for next in
        [Action::Settle, Action::Seek(Seek::Next), Action::Type(Field::Input(0), "1 2 3".into())]
    {
        let mut session = open(&format!("{}&solves=lis", link_to(&long)));
        session.reduce(keyed(&long));
        assert!(session.is_running() && session.is_table_behind() && session.meant().is_none());
        assert_eq!((answer(&session), session.line_run(&screen(&session))), (None, None));
        let reloaded = open(&link_of(&session));
        assert_eq!(
            (&reloaded.state.code.text, answer(&reloaded)),
            (&session.state.code.text, Some("4"))
        );
        session.reduce(next);
        assert_eq!((answer(&session), session.undo_offer()), (Some("4"), None));
    }
}

#[test]
fn standard_input_is_packed_once() {
    let stdin = packing::LongText::from("9");
    assert!(std::ptr::eq(stdin.clone().packed(), stdin.packed()));
}

#[test]
fn the_smallest_input_that_fails_takes_the_fields_unless_they_are_locked() {
    let values = |session: &Session| session.state.code.to_solve().unwrap().values.clone();
    let mut session = example(4);
    let (link, given) = (link_of(&session), values(&session));
    let smallest = session.meant().unwrap().verdict().unwrap().smallest.clone().unwrap();
    assert_ne!(smallest.values, given);
    session.reduce(Action::ShowSmallest);
    finish(&mut session);
    assert_eq!(values(&session), smallest.values);
    assert_eq!(values(&open(&link_of(&session))), smallest.values);
    assert!(session.meant().unwrap().verdict().unwrap().smallest.is_none());

    // The one item is taken twice.
    let number = |field| session.fields.text(Field::Input(field)).parse::<u32>().unwrap();
    assert_eq!(number(2), 2 * number(0));
    assert_eq!(answer(&session), Some(&*(2 * number(1)).to_string()));

    let mut locked = open(&format!("{link}&lock=1"));
    locked.reduce(Action::ShowSmallest);
    assert_eq!(values(&locked), given);
}

#[test]
fn only_an_embed_without_tabs_offers_to_close_the_editor() {
    for (link, tab) in [("#/game?nums=3,9,1", Tab::Game), ("#/dp?problem=lcs", Tab::Program)] {
        for (frame, way) in [("", None), ("&embed=1&tabs=1", None), ("&embed=1", Some(tab))] {
            let mut session = open(&format!("{link}{frame}"));
            let before = link_of(&session);
            session.reduce(Action::EditRecurrence);
            assert_eq!((session.state.tab, session.way_back()), (Tab::Code, way), "{before}");
            session.reduce(Action::Tab(tab));
            assert_eq!((link_of(&session), session.way_back()), (before, None));
        }
    }
    assert_eq!(open(&format!("{}&embed=1", link_to(RISING))).way_back(), None);
}
