//! The current problem as a practice lesson that reports to a course.

use app::link::Stored;
use app::session::unmet_need;
use app::state::{Frame, State, View, link};
use app::tasks::Task;
use yew::prelude::*;

use super::saving::Job;
use super::{Form, note, selectable};

/// The characters that a course must have left for a score, its hints and its mistakes.
const ROOM_FOR_A_MARK: usize = 80;

pub fn section(form: &Form) -> Html {
    if let Some(need) = unmet_need(form.state, View::Practice) {
        return note(Some(&format!("{need} Pick a smaller example first.")));
    }
    let fragment = link::write(&assignment(form.state));
    let task = form.state.place().task;
    let duty = match task {
        Task::Fill => "fill in this table from the first question",
        Task::Write => "write this recurrence",
        Task::Order => "choose the order in which this table fills",
        Task::Check => return note(Some("Check my table has no score. Pick another task first.")),
    };
    if fragment.len() + ROOM_FOR_A_MARK > Stored::MOST_LINK_BYTES {
        return note(Some(
            "Homework needs a shorter program or input, so that a course can store it.",
        ));
    }
    let problem = match form.screen {
        Some(screen) => screen.problem.title(),
        None => form.state.tab.title().into(),
    };
    html! {
        <div class="stack">
            <p>
                { format!("Students {duty}, with the inputs locked. ") }
                { "The app holds its own answers, so scores suit practice and not exams." }
            </p>
            { offer(form, &fragment, format!("Practice: {problem}")) }
        </div>
    }
}

/// The homework at `fragment` as a package, a link and an embed.
pub fn offer(form: &Form, fragment: &str, title: String) -> Html {
    let package = Job::Scorm { link: fragment.into(), title };
    html! {
        <>
            <div class="row">
                { form.save_button("Download SCORM zip", "primary", package) }
                <span class="quiet">
                    { "For Moodle, Canvas and any LMS that takes SCORM 1.2. " }
                    { "It records the score and resumes." }
                </span>
            </div>
            { settings(form.lesson.is_some()) }
            { form.reach() }
            if let Some(base) = form.base() {
                { selectable("Practice link", "#link", &(base + fragment), "Copy link") }
            }
            { form.snippet(fragment) }
            <p class="quiet">
                { "Embedded in a SPLICE host such as Runestone, it reports its score there too." }
            </p>
        </>
    }
}

/// What an LMS must be told, or it would give a false grade or fresh attempts.
fn settings(is_set: bool) -> Html {
    let mut moodle = vec![
        ("Grading method", "Highest grade"),
        ("Maximum grade", "100"),
        ("Force completed", "No"),
        ("Force new attempt", "No"),
        ("Disable preview mode", "Yes"),
    ];
    let mut finish = "finishes";
    if is_set {
        moodle.push(("Number of attempts", "1"));
        finish = "presses Hand in, or can gain no more";
    }
    html! {
        <div class="stack lms-settings">
            <p>{ "In Moodle, give the activity these settings:" }</p>
            <ul>
                for (name, value) in moodle {
                    <li key={name}><span class="quiet">{ name }</span>{ " " }<b>{ value }</b></li>
                }
            </ul>
            <p class="quiet">
                { format!("Open edX takes no grade until a student {finish}. ") }
                { "Brightspace keeps their work once they press Save and exit." }
            </p>
        </div>
    }
}

/// The lesson's exercise, locked and at its first question.
fn assignment(state: &State) -> State {
    let mut state = state.clone();
    state.frame = Frame {
        is_embedded: true,
        is_locked: true,
        views: vec![View::Practice],
        ..Frame::default()
    };
    state.place_mut().view = View::Practice;
    state.place_mut().zoom = None;
    state.for_others()
}
