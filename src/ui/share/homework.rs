//! The open task, or a lesson's tasks, as homework that reports to a course.

use app::export::share::HomeworkLink;
use app::export::words;
use app::lessons::NamedLesson;
use app::lessons::set::{MarkedTask, deal};
use app::read::quoted;
use yew::prelude::*;

use super::{ShareForm, notice, saving, selectable};
use crate::ui::widgets::{alert, line_input};

const MOST_ATTEMPTS: u32 = 99;

/// The homework as a package, a link and an embed.
pub fn section(form: &ShareForm) -> Html {
    let (homework, title) = match form.lesson {
        Some(source) => (HomeworkLink::of_lesson(source), words::plain(source.lesson.title())),
        None => {
            let problem =
                form.screen.map_or(form.state.tab.title().into(), |it| it.problem.title());
            (HomeworkLink::of_screen(form.state), format!("Practice: {problem}"))
        }
    };
    let HomeworkLink { link, rules } = match homework {
        Ok(assignment) => assignment,
        Err(reason) => return notice(Some(&reason)),
    };
    let packaged = link.clone();
    let package = async move || saving::scorm(&packaged, &title).await;
    html! {
        <div class="stack">
            <p>{ rules }{ " The app holds its own answers, so scores suit practice and not exams." }</p>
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
                { selectable("Practice link", "#link", &(base + &link), "Copy link") }
            }
            { form.snippet(&link) }
            <p class="quiet">
                { "Embedded in a SPLICE host such as Runestone, it reports its score there too." }
            </p>
            if let Some(source) = form.lesson {
                <details>
                    <summary>{ "See a student's tasks" }</summary>
                    <Instances source={source.clone()} base={form.base().unwrap_or_default()} />
                </details>
            }
        </div>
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

#[derive(PartialEq, Properties)]
struct InstancesProps {
    source: NamedLesson,
    /// The app's address, without a fragment.
    base: String,
}

#[component]
fn Instances(InstancesProps { source, base }: &InstancesProps) -> Html {
    let student = use_state(String::new);
    let attempt = use_state(|| String::from("1"));
    let typed = |state: &UseStateHandle<String>| {
        let state = state.setter();
        Callback::from(move |text| state.set(text))
    };
    let number = attempt.trim().parse().ok().filter(|number| (1..=MOST_ATTEMPTS).contains(number));
    let item = |task: &MarkedTask, attempt: u32| {
        let address = base.clone() + &deal::instance(task, deal::seed(task, &student, attempt));
        html! {
            <li key={task.number}>
                <a href={address} target="_blank" rel="noopener">
                    { words::plain(&source.lesson.heading(task.stop)) }
                </a>
                if task.link.names_inputs() {
                    <span class="quiet">{ " is the same for everyone" }</span>
                }
            </li>
        }
    };
    html! {
        <div class="stack instances">
            <div class="row">
                { line_input("Student ID", &student, typed(&student), Callback::noop()) }
                { line_input("Attempt", &attempt, typed(&attempt), Callback::noop()) }
            </div>
            if let Some(number) = number {
                <ol>{ for source.lesson.tasks().iter().map(|task| item(task, number)) }</ol>
            } else if !attempt.trim().is_empty() {
                { alert(&format!("{} is not an attempt from 1 to {MOST_ATTEMPTS}.", quoted(&attempt))) }
            }
        </div>
    }
}
