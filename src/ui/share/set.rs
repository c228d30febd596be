//! A lesson's tasks as one homework set, and any student's instances of them.

use app::lessons::set::{Homework, Task, deal};
use app::lessons::{Source, words};
use app::read::quoted;
use app::state::Frame;
use dp::text::counted;
use yew::prelude::*;

use super::{Form, homework, note};
use crate::ui::widgets::{alert, line_input};

const MOST_ATTEMPTS: u32 = 99;

pub fn section(form: &Form, source: &Source) -> Html {
    let Some(set) = Homework::new(&source.lesson) else {
        return note(Some("This lesson has no task to mark. Add a Practice screen to it first."));
    };
    if let Some(fault) = set.fault() {
        return note(Some(&fault));
    }
    let fragment = source.homework_link(&Frame { is_embedded: true, ..Frame::default() });
    let title = words::plain(source.lesson.title());
    html! {
        <div class="stack">
            <p>
                { rules(&set) }
                { " The app holds its own answers, so scores suit practice and not exams." }
            </p>
            { homework::offer(form, &fragment, title) }
            <details>
                <summary>{ "See a student's tasks" }</summary>
                <Instances source={source.clone()} base={form.base().unwrap_or_default()} />
            </details>
        </div>
    }
}

fn rules(set: &Homework) -> String {
    let tasks = counted(set.tasks.len(), "task");
    let attempts = match set.attempts {
        Some(1) => "one attempt at each".into(),
        Some(attempts) => format!("the best of {attempts} attempts at each"),
        None => "the best of any number of attempts at each".into(),
    };
    let hints = match set.hint_cost {
        0 => "Hints are free.".into(),
        cost => format!("A hint costs {cost}% of its question."),
    };
    format!("One grade for {tasks}, from {attempts}. {hints}")
}

#[derive(PartialEq, Properties)]
struct InstancesProps {
    source: Source,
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
    let item = |task: &Task, attempt: u32| {
        let address = base.clone() + &deal::instance(task, deal::seed(task, &student, attempt));
        html! {
            <li key={task.number}>
                <a href={address} target="_blank" rel="noopener">
                    { words::plain(&source.lesson.heading(task.stop)) }
                </a>
                if deal::names_inputs(&task.link) {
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
