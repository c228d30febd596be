//! A frame in an ordinary page, a book or a slide deck.

use serde_json::json;

use super::{EXERCISE, answer};
use crate::page::{Effect, HostRequest, PageEvent};
use crate::session::{Action, Seek};
use crate::state::View;
use crate::testing::visitor::{Visitor, Window};

fn embed() -> Visitor {
    Window::frame().open("#/game?nums=1,5&step=0&embed=1")
}

#[test]
fn a_frame_keeps_work_through_its_hosts_reload_with_no_warning_but_not_mere_steps() {
    for (link, action, is_kept) in
        [(EXERCISE, answer(4), true), ("#/game", Action::Seek(Seek::Next), false)]
    {
        let mut reader = Window::frame().open(link);
        reader.act(action);
        let left = reader.link();
        reader.window.history.replace(vec![(link.into(), None)]);
        assert_eq!(Visitor::load(reader.window).link() == left, is_kept);
    }
}

#[test]
fn a_host_that_sets_the_link_gets_just_that_link() {
    let mut reader = Window::frame().open(EXERCISE);
    reader.act(answer(4));
    reader.go("#/series");
    reader.go(EXERCISE);
    assert_eq!(reader.answered(), 0);
}

#[test]
fn the_host_hears_once_that_it_is_ready_and_then_of_each_change() {
    let mut reader = embed();
    for _ in 0..2 {
        reader.page.report(false);
    }
    assert_eq!(reader.posted("dp-stepper.ready")[0]["link"], reader.link());
    assert!(reader.posted("dp-stepper.changed").is_empty());
    reader.hear(json!({ "subject": "dp-stepper.step", "to": "last" }));
    reader.page.report(false);
    reader.hear(json!({ "subject": "dp-stepper.getState" }));
    assert_eq!(reader.effects, []);
    let steps = reader.posted("dp-stepper.changed").into_iter().map(|it| it["step"].as_f64());
    assert_eq!(steps.collect::<Vec<_>>(), [Some(3.0); 2]);
}

#[test]
fn other_messages_are_ignored() {
    for message in [
        json!(null),
        json!("next"),
        json!([]),
        json!({ "subject": "other" }),
        json!({ "subject": "dp-stepper.step", "to": -1 }),
        json!({ "subject": "dp-stepper.step", "to": 1.5 }),
        json!({ "subject": "dp-stepper.load", "link": 3 }),
    ] {
        assert!(HostRequest::read(&message).is_none(), "{message}");
    }
}

#[test]
fn a_loaded_screen_or_lesson_stays_embedded_and_a_bad_one_is_reported() {
    let mut reader = embed();
    for (link, is_lesson) in [("#/lesson?id=tour", true), ("#/series", false)] {
        reader.hear(json!({ "subject": "dp-stepper.load", "link": link }));
        assert_eq!(
            (reader.walk.is_some(), reader.session.state.frame.is_embedded),
            (is_lesson, true)
        );
    }
    assert!(reader.posted("dp-stepper.error").is_empty());
    reader.hear(json!({ "subject": "dp-stepper.load", "link": "#/game?nums=x" }));
    assert!(reader.posted("dp-stepper.error")[0]["message"].as_str().unwrap().contains("“nums”"));
}

#[test]
fn a_step_past_an_end_moves_the_deck_and_only_a_clicker_hands_the_keys_back() {
    for is_from_clicker in [true, false] {
        let mut reader = embed();
        reader.send(PageEvent::Key { seek: Seek::Previous, is_from_clicker });
        assert_eq!(reader.effects.contains(&Effect::ReturnKeys), is_from_clicker);
        reader.send(PageEvent::Key { seek: Seek::Next, is_from_clicker });
        assert_eq!(*reader.window.posted.borrow(), [r#"{"method":"prev","args":[]}"#]);
        assert_eq!(reader.session.state.place().step, 2);
    }
}

#[test]
fn a_frame_only_grows_until_its_width_or_view_changes() {
    let mut reader = embed();
    for size in [(600.0, 500), (600.0, 502), (600.0, 400), (600.0, 520), (900.0, 450)] {
        reader.page.fit_frame(|| Some(size));
    }
    reader.act(Action::View(View::Recursion));
    reader.page.fit_frame(|| Some((900.0, 430)));
    let heights = reader.posted("lti.frameResize").into_iter().map(|it| it["height"].clone());
    assert_eq!(heights.collect::<Vec<_>>(), [500.0, 520.0, 450.0, 430.0]);
}
