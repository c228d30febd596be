//! What holds after any run of actions.

use dp::Cell;
use dp::listing::Stage;
use dp::scene::{Layout, Size, Zoom};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{paste, type_keys};
use crate::link::Word;
use crate::listing::Language;
use crate::problems::game::End;
use crate::problems::game::challenge::Opponent;
use crate::problems::series::{Axes, Format};
use crate::session::{Action, Draw, Field, Seek, Session, Setting};
use crate::state::{Aside, By, State, Tab, View};
use crate::tasks::fill::{Ask, Response};
use crate::testing::{link_of, open, seeded};

const STARTS: [&str; 10] = [
    "#/game",
    "#/game?view=practice&seed=7&progress=1.0_1..",
    "#/game?view=practice&present=1",
    "#/game?view=challenge&played=L",
    "#/series",
    "#/series?n=2&view=practice&progress=1.1_1.",
    "#/series?n=3&view=simulate&games=BBA",
    "#/dp?problem=lcs&in.a=ab&in.b=ba&view=practice&ask=value&progress=1..",
    "#/code",
    "#/code?problem=lcs&in.a=ab&in.b=ba&view=practice&ask=value&progress=1..",
];

/// One that writes its cells again, one that fails on its way, one with no table, and none.
const PROGRAMS: [&str; 4] = [
    "n = 4\ndp = [1] * n\nfor i in range(n):\n  for j in range(i):\n    dp[i] += dp[j]\nprint(dp[-1])",
    "n = 4\ndp = [1] * n\nfor i in range(n):\n  dp[i + 1] = 2 * dp[i]\nprint(dp[-1])",
    "print(7)",
    "",
];

fn any_cell() -> impl Strategy<Value = Cell> {
    (0_usize..5, 0_usize..5).prop_map(|(i, j)| Cell::new(i, j))
}

fn any_text() -> impl Strategy<Value = (Field, String)> {
    prop_oneof![
        (Just(Field::Numbers), "\\[?-?[0-9]{1,2}((, | |\n)-?[0-9]{1,2}){0,6}[]x]?"),
        (Just(Field::Numbers), "3, 9, 1, 2"),
        (Just(Field::Wins), "[0-3]?[0-7]"),
        (Just(Field::Chance), "[01]\\.[0-9]|[1-3]/[1-5]|1?[0-9]0%"),
        (Just(Field::Score), "[0-4]-[0-4]"),
        (Just(Field::Input(0)), "[ab]{1,3}"),
        (Just(Field::Stdin), "[2-4]\n1 5 2"),
        (Just(Field::Stake), "[0-9]{1,3}x?"),
    ]
}

/// Ways to look at something.
fn any_look() -> impl Strategy<Value = Action> {
    let settings = vec![
        Setting::Aside(None),
        Setting::Aside(Some(Aside::OneRow)),
        Setting::Aside(Some(Aside::Code)),
        Setting::Language(Language::Java),
        Setting::Stage(Stage::Memoised),
        Setting::Zoom(Zoom::Map(2)),
        Setting::Memoised(true),
        Setting::Format(Format::Percent),
        Setting::Axes(Axes::Needed),
    ];
    prop_oneof![
        select(settings).prop_map(Action::Set),
        select(View::CHOICES).prop_map(Action::View),
    ]
}

fn any_seek() -> impl Strategy<Value = Action> {
    use Seek::{First, FirstMove, Last, Next, Previous, To};
    select(vec![First, Previous, Next, Next, FirstMove, Last, To(3)]).prop_map(Action::Seek)
}

fn any_action() -> impl Strategy<Value = Action> {
    let others = vec![
        Action::Set(Setting::By(By::Cell)),
        Action::Set(Setting::By(By::Stage)),
        Action::Set(Setting::Table(1)),
        Action::Set(Setting::AsksFirst(true)),
        Action::Set(Setting::Opponent(Opponent::Classmate)),
        Action::Set(Setting::Side(1)),
        Action::Set(Setting::ShowsTable(true)),
        Action::Set(Setting::Asks(Ask::Next, false)),
        Action::Take(End::Left),
        Action::Take(End::Right),
        Action::Win(dp::Side::A),
        Action::Win(dp::Side::B),
        Action::Hint,
        Action::Answer(Response::GiveUp),
        Action::Retry,
        Action::Undo,
        Action::Example(1),
        Action::Example(3),
        Action::EditRecurrence,
        Action::ShowEntry(4),
        Action::Draw(Draw::Exercise, 3),
        Action::Draw(Draw::Seed, 4),
        Action::Open("#/game?nums=1,5,2&view=practice".into()),
        Action::Toggle(1),
        Action::Detour(1),
        Action::Deselect,
    ];
    prop_oneof![
        4 => select(others),
        2 => any_look(),
        2 => any_seek(),
        3 => any_cell().prop_map(Action::Pick),
        1 => select(Tab::ALL.to_vec()).prop_map(Action::Tab),
        1 => select(PROGRAMS.to_vec()).prop_map(|text| Action::Type(Field::Program, text.into())),
        2 => any_text().prop_map(|(field, text)| Action::Type(field, text)),
    ]
}

/// Sends an action if the page has a way to, and waits for any typing to settle.
fn send(session: &mut Session, action: Action) {
    let is_offered = match &action {
        Action::View(view) => session.state.views().contains(view),
        Action::Take(_) => session.state.place().view == View::Challenge,
        Action::Win(_) => session.state.place().view == View::Simulate,
        _ => true,
    };
    if is_offered {
        session.reduce(action);
        session.reduce(Action::Settle);
    }
}

fn after(start: &str, actions: &[Action]) -> Session {
    let mut session = open(start);
    for action in actions {
        send(&mut session, action.clone());
    }
    session
}

fn picture(session: &Session) -> Option<impl PartialEq + use<>> {
    // A link holds no table of an earlier input.
    let screen = session.screen().filter(|_| !session.is_table_behind())?;
    let layout = Layout::new(screen.problem.style(), Size::new(700.0, 480.0), None);
    let scene = screen.problem.scene(&screen.board, layout, layout.window(Default::default()));
    Some((scene, session.line_run(&screen), screen.derivation))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_link_always_restores_the_screen_and_the_work(
        start in select(STARTS.to_vec()),
        actions in vec(any_action(), 1..40),
    ) {
        let mut session = open(start);
        for action in actions {
            send(&mut session, action);
            let link = link_of(&session);
            let mut reopened = open(&link);
            prop_assert!(!link.contains(['%', '[', ']', '(', ')', '"', '\'', ' ']));
            prop_assert_eq!(link_of(&reopened), &*link);
            prop_assert!(session.is_table_behind() || reopened.timeline() == session.timeline(), "{link}");
            prop_assert_eq!(&reopened.state.place().drafts.fill, &session.state.place().drafts.fill);
            // Half an answer is the one thing on screen that a link does not hold.
            reopened.picked.clone_from(&session.picked);
            prop_assert!(picture(&session) == picture(&reopened), "{link}");
        }
    }

    #[test]
    fn typing_ends_where_pasting_does(
        start in select(STARTS.to_vec()),
        actions in vec(any_action(), 0..8),
        texts in vec(any_text(), 1..6),
    ) {
        let (mut typed, mut pasted) = (after(start, &actions), after(start, &actions));
        for (field, text) in texts {
            type_keys(&mut typed, field, &text);
            paste(&mut pasted, field, &text);
            prop_assert_eq!(&typed.state, &pasted.state);
            prop_assert_eq!(typed.undo_offer(), pasted.undo_offer());
            for field in typed.state.fields() {
                prop_assert_eq!(typed.fields.refusal(field), pasted.fields.refusal(field));
            }
        }
    }

    #[test]
    fn no_aside_or_view_changes_the_place(
        start in select(vec!["#/game", "#/game?step=end&pause=1", "#/series", "#/series?step=9"]),
        steps in vec(prop_oneof![any_seek(), any_cell().prop_map(Action::Pick)], 0..6),
        looks in vec(prop_oneof![any_look(), any_seek(), any_cell().prop_map(Action::Select)], 1..20),
    ) {
        let place = |session: &Session| {
            let place = session.state.place();
            (place.step, place.moves, place.cell, place.is_asking)
        };
        let mut session = after(start, &steps);
        let before = place(&session);
        for look in looks {
            let is_step = matches!(look, Action::Seek(_) | Action::Select(_));
            if !is_step || session.state.place().view != View::Table {
                send(&mut session, look);
            }
        }
        session.reduce(Action::View(View::Table));
        prop_assert_eq!(place(&session), before);
    }

    #[test]
    fn no_action_but_typing_loses_the_readers_program(actions in vec(any_action(), 1..30)) {
        let mut session = after("#/code", &[Action::Type(Field::Program, PROGRAMS[0].into())]);
        for action in actions.into_iter().filter(|it| !matches!(it, Action::Type(..))) {
            send(&mut session, action);
        }
        session.reduce(Action::Tab(Tab::Code));
        let is_back = (0..30).any(|_| {
            let is_held = session.state.code.source() == PROGRAMS[0];
            session.reduce(Action::Undo);
            is_held
        });
        prop_assert!(is_back);
    }

    #[test]
    fn any_action_that_drops_answers_can_be_undone(
        start in select(STARTS.to_vec()),
        actions in vec(any_action(), 1..40),
    ) {
        let mut session = open(start);
        for action in actions {
            let before = session.state.clone();
            let is_its_own_way_back = matches!(action, Action::Undo | Action::Seek(_));
            send(&mut session, action);
            let old = before.place_of(session.state.tab);
            if is_its_own_way_back || session.state.place().drafts.fill.done.starts_with(&old.drafts.fill.done) {
                continue;
            }
            prop_assert!(session.undo_offer().is_some_and(|offer| offer.contains("my answers")));
            let frame = session.state.frame.clone();
            session.reduce(Action::Undo);
            prop_assert_eq!(&session.state.place().drafts.fill, &old.drafts.fill);
            prop_assert_eq!(&session.state.place().ask, &old.ask);
            let before = State { tab: session.state.tab, ..before };
            prop_assert!(session.state.has_table_of(&before));
            prop_assert_eq!(&session.state.frame, &frame);
        }
    }
}
