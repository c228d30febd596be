//! The draft as a form: its title, and a list of stops of which one is open.

use app::lessons::{Checkpoint, Choice, Edit, Lesson, Steps, Stop};
use app::page::{Destination, PageEvent};
use dp::text::counted;
use yew::prelude::*;

use super::part::FormPart;
use super::{Desk, edit, go, words};
use crate::host::{address, page};
use crate::ui::dispatch;
use crate::ui::widgets::{button, checkbox, flag, icon, icon_button};

const UP_ICON: &str = "M8 13V3M4 7l4-4 4 4";
const DOWN_ICON: &str = "M8 3v10M4 9l4 4 4-4";
pub(super) const DELETE_ICON: &str = "M3 4h10M6 4V2h4v2M4.5 4l.5 10h6l.5-10";

/// The menu of steps goes this far. The Markdown takes any number.
const MOST_LISTED_STEPS: u32 = 30;

const HINT_COSTS: [u32; 6] = [5, 10, 20, 25, 50, 100];
const ATTEMPTS: [u32; 6] = [1, 2, 3, 4, 5, 10];
const WEIGHTS: [u32; 7] = [0, 2, 3, 4, 5, 10, 20];

pub fn form(desk: &Desk, lesson: &Lesson, open: &UseStateHandle<Option<usize>>) -> Html {
    let whole = FormPart::whole();
    html! {
        <div class="stack">
            <div class="pair">
                { whole.line("Title", &lesson.title, |lesson| &mut lesson.title) }
                { whole.lines("Introduction", &lesson.introduction, |lesson| &mut lesson.introduction) }
            </div>
            { rules(lesson, &whole) }
            <ol class="stop-list">
                for (index, stop) in lesson.stops.iter().enumerate() {
                    <li key={index}>
                        { row(lesson, index, open) }
                        if **open == Some(index) {
                            { fields(desk, index, stop, &whole) }
                        }
                    </li>
                }
            </ol>
        </div>
    }
}

fn row(lesson: &Lesson, index: usize, open: &UseStateHandle<Option<usize>>) -> Html {
    let is_open = **open == Some(index);
    let toggle = {
        let open = open.clone();
        move |_| open.set((!is_open).then_some(index))
    };
    let delete = {
        let open = open.clone();
        edit(move |_| {
            open.set(None);
            Edit::Delete(index)
        })
    };
    let mover = |way: &'static str, path, other: Option<usize>| {
        let open = open.clone();
        let onclick = move |_| {
            let Some(other) = other else { return };
            dispatch::page().emit(PageEvent::Edit(Edit::Swap(index, other)));
            open.set(is_open.then_some(other));
            // The focus goes with the stop, so that the same key moves it again.
            page::focus(&format!("#move-{way}-{other}"));
        };
        let name = format!("Move stop {} {way}", index + 1);
        html! {
            <button
                type="button"
                id={format!("move-{way}-{index}")}
                class={classes!("square", other.is_none().then_some("spent"))}
                aria-label={name.clone()}
                title={name}
                {onclick}
            >
                { icon(path) }
            </button>
        }
    };
    let below = Some(index + 1).filter(|next| *next < lesson.stops.len());
    let delete_name = format!("Delete stop {}", index + 1);
    html! {
        <div class="stop-row">
            <button type="button" class="opens" aria-expanded={flag(is_open)} onclick={toggle}>
                <span class="quiet">{ index + 1 }</span>
                <span>{ words::line(&lesson.heading(index)) }</span>
            </button>
            { mover("up", UP_ICON, index.checked_sub(1)) }
            { mover("down", DOWN_ICON, below) }
            { icon_button(&delete_name, "square", DELETE_ICON, delete) }
        </div>
    }
}

fn fields(desk: &Desk, index: usize, stop: &Stop, whole: &FormPart<Lesson>) -> Html {
    let part = whole.part(index, move |lesson| lesson.stops.get_mut(index));
    let ask = part.change("asks", |stop, is_asked: bool| {
        stop.checkpoint = is_asked.then(Checkpoint::default);
    });
    let screen = desk.screen.link.clone();
    let replace = part.change("link", move |stop, _| stop.link.clone_from(&screen));
    let link = stop.link.clone();
    let open = dispatch::page().reform(move |_| {
        address::go(link.fragment());
        PageEvent::Show(None)
    });
    html! {
        <div class="stack stop-fields">
            { part.line("Heading", &stop.heading, |stop| &mut stop.heading) }
            { part.lines("Your words", &stop.words, |stop| &mut stop.words) }
            <div class="row">
                { steps(stop, &part) }
                { checkbox("Ask a question first", stop.checkpoint.is_some(), ask) }
            </div>
            { grading(stop, &part) }
            if let Some(asked) = &stop.checkpoint {
                { checkpoint(asked, &part.part(0, |stop| stop.checkpoint.as_mut())) }
            }
            <div class="row">
                { button("Try from here", "link", go(Destination::Draft(index))) }
                { button("Open its screen", "link", open) }
                if desk.screen.link.text() != stop.link.fragment() {
                    { button("Use this screen instead", "link", replace) }
                }
            </div>
        </div>
    }
}

fn steps(stop: &Stop, part: &FormPart<Stop>) -> Html {
    let offered = [Steps::All].into_iter().chain((1..=MOST_LISTED_STEPS).map(Steps::Count));
    let name = |steps| match steps {
        None => "No steps".into(),
        Some(Steps::All) => "To the end".into(),
        Some(Steps::Count(count)) => counted(count, "step"),
    };
    part.menu("Then play", stop.steps, |stop| &mut stop.steps, offered, name)
}

/// Nothing, unless the lesson has a task.
fn rules(lesson: &Lesson, part: &FormPart<Lesson>) -> Html {
    let cost = |cost: Option<u32>| cost.map_or("Free".into(), |cost| format!("{cost}%"));
    let limit = |limit: Option<u32>| limit.map_or("No limit".into(), |limit| limit.to_string());
    html! {
        if lesson.stops.iter().any(|stop| stop.link.is_marked()) {
            <div class="row">
                <span class="quiet">{ "As homework" }</span>
                { part.menu("Hint cost", lesson.hint_cost, |it| &mut it.hint_cost, HINT_COSTS, cost) }
                { part.menu("Attempts", lesson.attempts, |it| &mut it.attempts, ATTEMPTS, limit) }
            </div>
        }
    }
}

/// Nothing, unless the stop is a task.
fn grading(stop: &Stop, part: &FormPart<Stop>) -> Html {
    let weight = stop.weight.filter(|weight| *weight != 1);
    let name = |weight: Option<u32>| weight.unwrap_or(1).to_string();
    let draw = part.change("drawn", |Stop { link, .. }, is_drawn: bool| {
        *link = if is_drawn { link.with_drawn_inputs() } else { link.with_named_inputs() };
    });
    html! {
        if stop.link.is_marked() {
            <div class="row">
                { part.menu("Weight", weight, |stop| &mut stop.weight, WEIGHTS, name) }
                { checkbox("Each student gets their own inputs", !stop.link.names_inputs(), draw) }
            </div>
        }
    }
}

fn checkpoint(checkpoint: &Checkpoint, part: &FormPart<Checkpoint>) -> Html {
    let count = checkpoint.choices.len();
    let add = part.change(&format!("add {count}"), move |checkpoint, _| {
        checkpoint.choices.push(Choice { is_right: count == 0, ..Choice::default() });
    });
    html! {
        <div class="stack">
            { part.line("Question", &checkpoint.question, |it| &mut it.question) }
            for (index, offered) in checkpoint.choices.iter().enumerate() {
                { choice(index, offered, part) }
            }
            <div>{ button("Add a choice", "link", add) }</div>
            { part.lines("Answer", &checkpoint.answer, |it| &mut it.answer) }
        </div>
    }
}

fn choice(index: usize, choice: &Choice, checkpoint: &FormPart<Checkpoint>) -> Html {
    let number = index + 1;
    let part = checkpoint.part(index, move |checkpoint| checkpoint.choices.get_mut(index));
    let mark = checkpoint.change("right", move |checkpoint, _| {
        for (other, choice) in checkpoint.choices.iter_mut().enumerate() {
            choice.is_right = other == index;
        }
    });
    let delete = checkpoint.change("delete", move |checkpoint, _| checkpoint.remove_choice(index));
    html! {
        <div key={index} class="choice-row">
            { part.line(&format!("Choice {number}"), &choice.text, |it| &mut it.text) }
            { part.line(&format!("Reply to {number}"), &choice.reply, |it| &mut it.reply) }
            <label class="check">
                <input type="radio" name="right-choice" checked={choice.is_right} onchange={mark} />
                { "Right" }
            </label>
            { icon_button(&format!("Delete choice {number}"), "square", DELETE_ICON, delete) }
        </div>
    }
}
