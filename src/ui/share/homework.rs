//! The current problem as a practice lesson that reports to a course.

use yew::Html;

use super::saving::Job;
use super::{Form, note, selectable};
use crate::lesson::{Frame, Lesson, View, link};
use crate::session::unmet_need;
use crate::ui::widgets::{div, maybe, text};

pub fn section(form: &Form) -> Html {
    if let Some(need) = unmet_need(form.lesson, View::Practice) {
        return note(Some(&format!("{need} Pick a smaller example first.")));
    }
    let frame = Frame {
        is_embedded: true,
        is_locked: true,
        views: vec![View::Practice],
        ..Frame::default()
    };
    let mut lesson = Lesson { frame, ..form.lesson.clone() };
    let place = lesson.place_mut();
    (place.view, place.progress, place.zoom) = (View::Practice, Default::default(), None);
    let fragment = link::write(&lesson);
    let title = format!(
        "Practice: {}",
        form.screen.map_or(lesson.tab.title().into(), |screen| screen.problem.title())
    );
    let scorm = form.save_button(
        "Download SCORM zip",
        "primary",
        Job::Scorm { link: fragment.clone(), title },
    );
    div(
        "stack",
        vec![
            text(
                "p",
                "",
                "Students fill in this table from the first question, with the inputs locked. \
                 The app holds its own answers, so scores suit practice and not exams.",
            ),
            div(
                "row",
                vec![
                    scorm,
                    text(
                        "span",
                        "quiet",
                        "For Moodle, Canvas and any LMS that takes SCORM 1.2. It records the score and resumes.",
                    ),
                ],
            ),
            form.reach(),
            maybe(form.base().map(|base| {
                selectable("Practice link", "#link", &(base + &fragment), "Copy link")
            })),
            form.snippet(&fragment),
            text(
                "p",
                "quiet",
                "Embedded in Runestone, OpenDSA or another SPLICE host, it reports its score there too.",
            ),
        ],
    )
}
