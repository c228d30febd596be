//! What the Share dialog makes of its choices.

use crate::export::share::{HomeworkLink, Sharing};
use crate::lessons::NamedLesson;
use crate::session::Action;
use crate::state::View;
use crate::testing::open;

fn sharing(link: &str) -> Sharing {
    Sharing::new(&open(link).state, None, None)
}

#[test]
fn only_a_web_address_counts_as_published() {
    let base = |typed: &str| Sharing { published: typed.into(), ..sharing("") }.published_base();
    assert_eq!(base(" https://a.edu/my dp/#/game ").unwrap(), "https://a.edu/my%20dp/");
    assert_eq!(["", "https://", "a.edu", "file:///dp.html"].map(base), [None, None, None, None]);
}

#[test]
fn variants_take_a_count_and_a_seed() {
    let count = |typed: &str| Sharing { variants: typed.into(), ..sharing("") }.variant_count();
    assert_eq!(
        ["1", " 200 ", "0", "201"].map(|it| count(it).ok()),
        [Some(1), Some(200), None, None]
    );
    assert_eq!(count("x").unwrap_err(), "“x” is not a whole number from 1 to 200.");

    assert_eq!(sharing("#/game?view=practice&seed=7").seed(), Ok(7));
    let remembered = |typed: &str| Sharing::new(&open("").state, None, Some(typed.into())).seed();
    assert_eq!(remembered("12"), Ok(12));
    assert!(remembered("-1").is_err());
}

#[test]
fn an_embed_always_offers_the_view_on_screen() {
    let mut sharing = sharing("#/game");
    sharing.offer_view(View::Practice, true, View::Table);
    sharing.offer_view(View::Table, false, View::Table);
    assert_eq!(sharing.embed.views, [View::Table, View::Practice]);
    sharing.offer_view(View::Practice, false, View::Table);
    assert_eq!(sharing.embed.views, [View::Table]);
}

#[test]
fn work_is_shared_only_when_that_is_asked_for() {
    const LINK: &str = "#/game?nums=1,5,2&view=practice";
    let mut session = open(LINK);
    session.reduce(Action::Hint);
    let is_begun = |link: &str| open(link).state.place().drafts.is_begun();
    let with_answers = Sharing { includes_answers: true, ..sharing(LINK) };
    assert!(is_begun(&with_answers.screen_link(&session.state)));
    assert!(!is_begun(&sharing(LINK).screen_link(&session.state)));
    assert!(!is_begun(&with_answers.embedded_screen_link(&session.state)));
    assert!(!is_begun(&HomeworkLink::of_screen(&session.state).unwrap().link));
}

#[test]
fn homework_is_a_locked_task_that_has_a_score() {
    let state = open(&HomeworkLink::of_screen(&open("#/game").state).unwrap().link).state;
    assert!(state.frame.is_locked && state.place().view == View::Practice);
    let refusal = HomeworkLink::of_screen(&open("#/game?view=practice&task=check").state);
    assert!(refusal.unwrap_err().starts_with("Check my table has no score."));

    let set = |link: &str| {
        HomeworkLink::of_lesson(&NamedLesson::own(&format!("# T\n## S\n{link}\n")).unwrap())
    };
    assert!(set("#/game").unwrap_err().starts_with("This lesson has no task"));
    assert!(set("#/game?view=practice").unwrap().rules.starts_with("One grade for 1 task"));
}
