use serde_json::json;

use super::{LESSON, answer};
use crate::browser::Store;
use crate::course::CourseNotice;
use crate::link::Stored;
use crate::page::{PageEvent, Timer};
use crate::session::Action;
use crate::state::Tab;
use crate::testing::open;
use crate::testing::visitor::{Visitor, Window};

/// `kept` is the progress that the browser had.
fn in_frame(kept: Option<&str>) -> Visitor {
    let window = Window::frame();
    if let Some(progress) = kept {
        window.tab.set(&format!("frame:0:{LESSON}"), &link_with(progress));
    }
    window.open(LESSON)
}

impl Visitor {
    fn reply(&mut self, progress: Option<&str>) {
        let state = progress.map(|progress| json!({ "version": 1, "link": link_with(progress) }));
        self.hear_reply(json!({ "state": state }));
    }

    fn progress(&self) -> String {
        self.session.state.place().drafts.fill.stored()
    }
}

fn link_with(progress: &str) -> String {
    format!("{LESSON}&progress={progress}")
}

#[test]
fn the_reply_outranks_what_the_browser_kept() {
    for (reply, progress) in [(None, "1."), (Some("1.c."), "1.c."), (Some("1.?"), "1.")] {
        let mut frame = in_frame(Some("1..."));
        frame.reply(reply);
        frame.act(Action::Undo);
        assert_eq!((frame.progress().as_str(), frame.scores()), (progress, vec![]));
    }
}

#[test]
fn an_answer_on_top_of_kept_work_is_not_scored_before_the_reply() {
    let mut frame = in_frame(Some("1..."));
    frame.act(answer(-2));
    frame.reply(None);
    assert_eq!((frame.progress().as_str(), frame.scores()), ("1.", vec![]));
    assert_eq!(frame.page.notice(), Some(CourseNotice::Overruled));
    frame.act(answer(4));
    assert_eq!((frame.scores(), frame.page.notice()), (vec![33], None));
}

#[test]
fn a_silent_host_gets_the_score_in_the_end_and_a_very_late_reply_corrects_it() {
    let mut frame = in_frame(Some("1..."));
    frame.act(answer(-2));
    frame.wait_for(Timer::Course);
    assert_eq!(frame.scores(), [100]);
    frame.reply(None);
    assert_eq!(frame.scores(), [100, 0]);
}

#[test]
fn a_late_reply_takes_none_of_the_students_own_answers() {
    for (reply, scores) in [(None, vec![33]), (Some("1.x"), vec![33]), (Some("1..."), vec![33, 67])]
    {
        let mut frame = in_frame(None);
        frame.act(answer(4));
        frame.reply(reply);
        assert_eq!(frame.scores(), scores);
    }
}

#[test]
fn a_hint_is_reported_only_once_it_cannot_replace_the_hosts_state() {
    let mut frame = in_frame(None);
    frame.act(Action::Hint);
    frame.reply(Some("1.."));
    assert!(frame.scores().is_empty());
    frame.act(Action::Hint);
    assert_eq!((frame.progress().as_str(), frame.scores()), ("1..x", vec![33]));
}

#[test]
fn a_hint_from_before_the_reply_is_reported_if_the_host_holds_nothing() {
    let mut frame = in_frame(None);
    frame.act(Action::Hint);
    frame.reply(None);
    assert_eq!((frame.progress().as_str(), frame.scores()), ("1.x", vec![0]));
}

#[test]
fn nothing_goes_to_an_unsure_host_until_it_or_the_student_says_what_it_holds() {
    for (reply, scores) in [(Some("1..."), [67]), (None, [33])] {
        let mut frame = in_frame(None);
        frame.hear_reply(json!({}));
        frame.act(answer(4));
        frame.wait_for(Timer::Course);
        assert!(frame.scores().is_empty() && frame.page.notice() == Some(CourseNotice::Unsure));
        match reply {
            Some(_) => frame.reply(reply),
            None => frame.send(PageEvent::Confirm),
        }
        assert_eq!(frame.scores(), scores);
    }
}

#[test]
fn starting_again_warns_before_it_reports() {
    let mut frame = in_frame(None);
    frame.reply(Some("1...."));
    frame.act(Action::Retry);
    let notice = frame.page.notice();
    assert_eq!(notice, Some(CourseNotice::WillReplace { percent: 100 }));
    assert!(frame.scores().is_empty());
}

#[test]
fn a_late_reply_takes_no_answers_from_a_tab_that_is_not_open() {
    let mut session = open("#/game?nums=1,5,2&view=practice&ask=value&progress=1...");
    session.reduce(Action::Tab(Tab::Series));
    session.reduce(Action::Resume(Stored { version: 1, link: link_with("1..") }));
    session.reduce(Action::Tab(Tab::Game));
    assert_eq!(session.state.place().drafts.fill.done.len(), 2);
}
