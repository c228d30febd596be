use proptest::collection::vec;
use proptest::prelude::*;

use crate::dp::Cell;
use crate::lesson::{Aside, By, Tab, View};
use crate::practice::{Answer, Kind};
use crate::problems::game::End;
use crate::problems::game::challenge::Opponent;
use crate::problems::series::simulate::Winner;
use crate::problems::series::{Axes, Format};
use crate::scene::{Layout, Size, Zoom};
use crate::session::{Action, Draw, Field, Seek, Session, Setting};
use crate::testing::{link_of, open, screen, seeded};
use crate::text::joined;

/// The cells filled and the moves shown after each of `count` seeks.
fn trace(link: &str, seek: Seek, count: usize) -> Vec<(usize, usize)> {
    let mut session = open(link);
    let step = |_| {
        session.reduce(Action::Seek(seek));
        (session.lesson.place().step, session.lesson.game.moves)
    };
    (0..count).map(step).collect()
}

fn type_in(session: &mut Session, field: Field, text: &str) {
    session.reduce(Action::Type(field, text.into()));
}

#[test]
fn the_player_runs_through_the_fill_and_on_into_the_moves() {
    assert_eq!(
        trace("#/game?nums=1,5,2", Seek::Next, 6),
        [(5, 0), (6, 0), (6, 1), (6, 2), (6, 3), (6, 3)]
    );
    assert_eq!(trace("#/game?nums=1,5,2&by=cell", Seek::Next, 4), [(4, 0), (5, 0), (6, 0), (6, 1)]);
    assert_eq!(trace("#/game?nums=1,5,2&step=4", Seek::Previous, 3), [(3, 0), (0, 0), (0, 0)]);
    assert_eq!(trace("#/game?nums=1,5,2&step=4", Seek::Next, 1), [(5, 0)]);
    assert_eq!(trace("#/series?n=2&step=0", Seek::Next, 4), [(4, 0), (5, 0), (7, 0), (8, 0)]);
    assert_eq!(trace("#/game?nums=1,5,2&pause=1", Seek::Next, 4), [(3, 0), (5, 0), (5, 0), (6, 0)]);
}

#[test]
fn once_the_table_is_full_the_class_is_asked_for_the_move() {
    let screen = screen(&open("#/game?step=10&pause=1&asking=1"));
    assert_eq!(screen.status, "Move 1: which end should Player 1 take?");
    assert!(screen.derivation.unwrap().terms.iter().all(|term| term.value.is_none()));
}

#[test]
fn a_clicker_gives_hints_and_then_the_answer_only_while_presenting() {
    for (frame, done) in [("present=1", 1), ("embed=1", 0)] {
        let mut session = open(&format!("#/game?view=practice&{frame}"));
        (0..3).for_each(|_| session.reduce(Action::Seek(Seek::Next)));
        assert_eq!(session.lesson.place().progress.done.len(), done);
    }
}

#[test]
fn playing_stops_at_the_end_and_starts_over_from_it() {
    let mut session = open("#/game?nums=1,5");
    session.reduce(Action::Play(true));
    (0..3).for_each(|_| session.reduce(Action::Tick));
    assert_eq!((session.is_playing, session.lesson.game.moves), (false, 2));
    session.reduce(Action::Play(true));
    assert_eq!((session.is_playing, session.lesson.place().step), (true, 0));
}

#[test]
fn a_score_outlives_the_typing_of_n() {
    let mut session = open("#/series");
    type_in(&mut session, Field::Wins, "1");
    assert!(session.fields.is_refused(Field::Score));
    type_in(&mut session, Field::Wins, "10");
    assert_eq!(
        (link_of(&session).as_str(), session.fields.is_refused(Field::Score)),
        ("#/series?n=10&p=1/2&score=3-1", false)
    );
}

#[test]
fn work_on_an_old_row_is_dropped() {
    let mut session = open("");
    type_in(&mut session, Field::Numbers, &joined(1..=9_000, " "));
    session.reduce(Action::Work);
    assert!(session.solving().is_some_and(|progress| progress > 0.0 && progress < 1.0));
    type_in(&mut session, Field::Numbers, "1 5 2");
    assert_eq!(session.game().unwrap().line.totals(), [3, 5]);
}

#[test]
fn a_seed_fixes_every_random_choice() {
    let draws = |entropy| {
        let mut session = open("#/game?seed=5");
        [Draw::Row, Draw::Row, Draw::GreedyTrap, Draw::Exercise].map(|draw| {
            session.reduce(Action::Draw(draw, entropy));
            session.lesson.game.nums.clone()
        })
    };
    assert_eq!(draws(1), draws(2));
    assert_ne!(draws(1)[0], draws(1)[1]);
}

fn any_action() -> impl Strategy<Value = Action> {
    let settings = [
        Setting::By(By::Cell),
        Setting::AsksFirst(true),
        Setting::Zoom(Zoom::Map(2)),
        Setting::Aside(Some(Aside::OneRow)),
        Setting::Memoised(true),
        Setting::Format(Format::Percent),
        Setting::Axes(Axes::Needed),
        Setting::Opponent(Opponent::Classmate),
        Setting::Side(1),
        Setting::ShowsTable(true),
        Setting::Asks(Kind::Next, false),
    ];
    let others = [
        Action::Take(End::Left),
        Action::Win(Winner::B),
        Action::Hint,
        Action::Answer(Answer::GiveUp),
        Action::Toggle(1),
        Action::Detour(1),
    ];
    let views = [View::Table, View::Recursion, View::Challenge, View::Simulate, View::Practice];
    let seeks = [Seek::First, Seek::Previous, Seek::Next, Seek::Next, Seek::Last, Seek::To(3)];
    prop_oneof![
        proptest::sample::select(settings.to_vec()).prop_map(Action::Set),
        proptest::sample::select(others.to_vec()),
        proptest::sample::select(views.to_vec()).prop_map(Action::View),
        proptest::sample::select(seeks.to_vec()).prop_map(Action::Seek),
        proptest::sample::select(Tab::ALL.to_vec()).prop_map(Action::Tab),
        (0_usize..6, 0_usize..6).prop_map(|(i, j)| Action::Pick(Cell::new(i, j))),
        ("-?[0-9]( [0-9]){0,7}").prop_map(|text| Action::Type(Field::Numbers, text)),
        (
            proptest::sample::select(vec![Field::Wins, Field::Chance, Field::Score]),
            "[0-7]([-/][1-5])?"
        )
            .prop_map(|(field, text)| Action::Type(field, text)),
    ]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_link_always_restores_the_screen(actions in vec(any_action(), 1..40)) {
        let mut session = open("");
        for action in actions {
            let is_offered = match &action {
                Action::View(view) => session.lesson.views().contains(view),
                Action::Type(field, _) => (*field == Field::Numbers) == (session.lesson.tab == Tab::Game),
                _ => true,
            };
            if !is_offered {
                continue;
            }
            session.reduce(action);
            let link = link_of(&session);
            let reopened = open(&link);
            prop_assert!(!link.contains(['%', '[', ']', '(', ')', '"', '\'', ' ']));
            prop_assert_eq!(link_of(&reopened), &*link);
            prop_assert_eq!(reopened.timeline(), session.timeline());
            session.picked = None;
            let scenes = [&session, &reopened].map(screen).map(|screen| {
                let layout = Layout::new(screen.problem.style(), Size::new(700.0, 480.0), None);
                (screen.problem.scene(&screen.board, layout, layout.window(Default::default())), screen.derivation)
            });
            prop_assert!(scenes[0] == scenes[1], "{link}");
        }
    }
}

#[test]
fn a_fresh_start_can_be_undone() {
    let mut session = open("#/game?view=practice&ask=value&progress=1.c..");
    let before = link_of(&session);
    session.reduce(Action::Draw(Draw::Exercise, 1));
    assert!(session.lesson.place().progress.is_empty());
    session.reduce(Action::Undo);
    assert_eq!(link_of(&session), before);
}

#[test]
fn one_row_goes_to_the_moment_that_wrote_the_selected_cell() {
    let mut session = open("#/game?nums=1,5,2&step=end&more=row");
    session.reduce(Action::Pick(Cell::new(0, 1)));
    assert_eq!((session.lesson.place().step, session.lesson.game.moves), (4, 0));
}
