//! The draft as a form: its title, and a list of stops of which one is open.

use std::rc::Rc;

use app::lessons::{Checkpoint, Choice, Edit, Lesson, Steps, Stop};
use app::page::Destination;
use dp::text::counted;
use yew::prelude::*;

use super::desk::Desk;
use super::{grading, words};
use crate::host::page;
use crate::ui::widgets::{button, checkbox, flag, icon, icon_button, select, value_of};

const UP_ICON: &str = "M8 13V3M4 7l4-4 4 4";
const DOWN_ICON: &str = "M8 3v10M4 9l4 4 4-4";
pub(super) const DELETE_ICON: &str = "M3 4h10M6 4V2h4v2M4.5 4l.5 10h6l.5-10";

/// The menu of steps goes this far. The Markdown takes any number.
const MOST_LISTED_STEPS: u32 = 30;

type Find<T> = Rc<dyn Fn(&mut Lesson) -> Option<&mut T>>;

/// Changes one part of the draft, such as a stop.
pub struct Part<T> {
    /// Tells the runs of typing apart, for Undo.
    name: String,
    find: Find<T>,
    edit: Callback<Edit>,
}

impl<T: 'static> Part<T> {
    fn part<U>(&self, name: usize, find: impl Fn(&mut T) -> Option<&mut U> + 'static) -> Part<U> {
        let outer = self.find.clone();
        Part {
            name: format!("{} {name}", self.name),
            find: Rc::new(move |lesson| find(outer(lesson)?)),
            edit: self.edit.clone(),
        }
    }

    /// The change is made to the draft as it is by then, which the page may not show yet.
    pub fn change<In: 'static>(
        &self,
        field: &str,
        change: impl Fn(&mut T, In) + 'static,
    ) -> Callback<In> {
        let (find, change) = (self.find.clone(), Rc::new(change));
        let field = format!("{} {field}", self.name);
        self.edit.reform(move |input| {
            let (find, change) = (find.clone(), change.clone());
            let change = Box::new(move |lesson: &mut Lesson| {
                if let Some(part) = find(lesson) {
                    change(part, input);
                }
            });
            Edit::Form { field: field.clone(), change }
        })
    }

    fn typed(&self, label: &str, text: fn(&mut T) -> &mut String) -> Callback<InputEvent> {
        let change = self.change(label, move |part, typed| *text(part) = typed);
        change.reform(|event: InputEvent| value_of(&event))
    }

    fn line(&self, label: &str, value: &str, text: fn(&mut T) -> &mut String) -> Html {
        html! {
            <label class="entry">
                <span>{ label }</span>
                <input type="text" value={value.to_owned()} oninput={self.typed(label, text)} />
            </label>
        }
    }

    fn lines(&self, label: &str, value: &str, text: fn(&mut T) -> &mut String) -> Html {
        let rows = (value.lines().count() + 1).clamp(2, 8).to_string();
        html! {
            <label class="entry">
                <span>{ label }</span>
                <textarea {rows} value={value.to_owned()} oninput={self.typed(label, text)} />
            </label>
        }
    }
}

pub fn form(desk: &Desk, lesson: &Lesson, open: &UseStateHandle<Option<usize>>) -> Html {
    let whole = Part {
        name: "lesson".into(),
        find: Rc::new(|lesson| Some(lesson)),
        edit: desk.edit.clone(),
    };
    html! {
        <div class="stack">
            <div class="pair">
                { whole.line("Title", &lesson.title, |lesson| &mut lesson.title) }
                { whole.lines("Introduction", &lesson.introduction, |lesson| &mut lesson.introduction) }
            </div>
            { grading::rules(lesson, &whole) }
            <ol class="stop-list">
                for (index, stop) in lesson.stops.iter().enumerate() {
                    <li key={index}>
                        { row(desk, lesson, index, open) }
                        if **open == Some(index) {
                            { fields(desk, index, stop, &whole) }
                        }
                    </li>
                }
            </ol>
        </div>
    }
}

fn row(desk: &Desk, lesson: &Lesson, index: usize, open: &UseStateHandle<Option<usize>>) -> Html {
    let is_open = **open == Some(index);
    let toggle = {
        let open = open.clone();
        move |_| open.set((!is_open).then_some(index))
    };
    let delete = {
        let open = open.clone();
        desk.edit.reform(move |_| {
            open.set(None);
            Edit::Delete(index)
        })
    };
    let mover = |way: &'static str, path, other: Option<usize>| {
        let (open, edit) = (open.clone(), desk.edit.clone());
        let onclick = move |_| {
            let Some(other) = other else { return };
            edit.emit(Edit::Swap(index, other));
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

fn fields(desk: &Desk, index: usize, stop: &Stop, whole: &Part<Lesson>) -> Html {
    let part = whole.part(index, move |lesson| lesson.stops.get_mut(index));
    let ask = part.change("asks", |stop, is_asked: bool| {
        stop.checkpoint = is_asked.then(Checkpoint::default);
    });
    let screen = desk.screen.link.clone();
    let replace = part.change("link", move |stop, _| stop.link.clone_from(&screen));
    html! {
        <div class="stack stop-fields">
            { part.line("Heading", &stop.heading, |stop| &mut stop.heading) }
            { part.lines("Your words", &stop.words, |stop| &mut stop.words) }
            <div class="row">
                { steps(stop, &part) }
                { checkbox("Ask a question first", stop.checkpoint.is_some(), ask) }
            </div>
            { grading::task(stop, &part) }
            if let Some(asked) = &stop.checkpoint {
                { checkpoint(asked, &part.part(0, |stop| stop.checkpoint.as_mut())) }
            }
            <div class="row">
                { button("Try from here", "link", desk.go(Destination::Draft(index))) }
                { button("Open its screen", "link", desk.go(Destination::DraftScreen(index))) }
                if desk.screen.link != stop.fragment() {
                    { button("Use this screen instead", "link", replace) }
                }
            </div>
        </div>
    }
}

fn steps(stop: &Stop, part: &Part<Stop>) -> Html {
    let mut choices = vec![None, Some(Steps::All)];
    choices.extend((1..=MOST_LISTED_STEPS).map(|count| Some(Steps::Count(count))));
    if !choices.contains(&stop.steps) {
        choices.push(stop.steps);
    }
    let name = |steps: &Option<Steps>| match steps {
        None => "No steps".into(),
        Some(Steps::All) => "To the end".into(),
        Some(Steps::Count(count)) => counted(count, "step"),
    };
    let choose = part.change("steps", |stop, steps| stop.steps = steps);
    select("Then play", choices.iter().map(|it| (*it, name(it))), stop.steps, choose)
}

fn checkpoint(checkpoint: &Checkpoint, part: &Part<Checkpoint>) -> Html {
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

fn choice(index: usize, choice: &Choice, checkpoint: &Part<Checkpoint>) -> Html {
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
