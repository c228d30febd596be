//! The bar of inputs and views, and the messages about what was typed.

pub mod long_paste;
mod messages;
mod text_field;

use std::rc::Rc;

use app::link::Word;
use app::problems::game;
use app::session::{Action, Session, Setting};
use app::state::{Control, Example, Field, State, Tab, View};
use app::tasks::Task;
use dp::scene::Theme;
use dp::text::{joined, length};
pub use messages::messages;
use text_field::TextField;
use yew::prelude::*;

use super::memo::memo;
use super::picker::Picker;
use super::widgets::{MENU_ICON, icon, keyed, segments, slider_value};
use super::{Same, dispatch};

pub fn toolbar(session: &Session, theme: Theme) -> Html {
    let state = &session.state;
    let is_writing = state.place().drafted_task() == Some(Task::Write);
    let class = classes!("inputs", state.tab.word(), is_writing.then_some("problem-only"));
    let mut controls = state.setup().controls();
    if session.secrets.is_homework {
        controls.retain(|it| !matches!(it, Control::Library { .. } | Control::Editor { .. }));
    }
    // A program's fields change their width, so they follow its buttons, which then stay put.
    let is_input = |it: &Control| state.tab == Tab::Program && matches!(it, Control::Field(_));
    let (inputs, controls): (Vec<_>, Vec<_>) = controls.into_iter().partition(is_input);
    let draw = |it| {
        let key = key(&it);
        html! { <key={key}>{ control(session, it, theme) }</> }
    };
    html! {
        <div class="bar toolbar">
            <>{ tasks(state) }</>
            if state.frame.is_locked {
                <div class="inputs">
                    if let Some(problem) = session.problem() {
                        <p class="given">{ problem.title() }</p>
                    }
                </div>
            } else {
                <div key={state.tab.word()} {class}>
                    { for controls.into_iter().map(draw) }
                    <div key="inputs" class="row program-inputs">
                        { for inputs.into_iter().map(draw) }
                    </div>
                </div>
            }
            { views(state) }
        </div>
    }
}

pub fn views(state: &State) -> Html {
    let views = state.views();
    if views.len() < 2 {
        return Html::default();
    }
    let views = views.into_iter().map(|view| (view, view.title()));
    segments("View", views, state.place().view, dispatch::with(Action::View))
}

/// Nothing outside Practice, or where a teacher has fixed the task.
fn tasks(state: &State) -> Html {
    let tasks = Task::ALL.map(|task| (task, task.title()));
    html! {
        if state.place().view == View::Practice && !state.frame.is_locked {
            <div class="tasks">
                { segments("Task", tasks, state.place().task, dispatch::with(Action::OpenTask)) }
            </div>
        }
    }
}

/// A program's fields come and go as it is edited, which must not remake the controls round them.
fn key(control: &Control) -> String {
    match control {
        Control::Field(field) => format!("field {field:?}"),
        Control::Slider { field, .. } => format!("slider {field:?}"),
        _ => format!("{:?}", std::mem::discriminant(control)),
    }
}

fn control(session: &Session, control: Control, theme: Theme) -> Html {
    match control {
        Control::Field(field) => text_field(session, field, "messages".into()),
        Control::Note(note) => html! { <span class="best-of">{ note }</span> },
        Control::Slider { field, label, share } => slider(field, label, share),
        Control::Draw { label, draw } => dispatch::draw_button(label, draw),
        Control::Examples => examples(session.state.setup().examples()),
        Control::Library { title } => {
            let chosen = dispatch::with(|entry| match entry {
                Some(entry) => Action::OpenProblem(entry),
                None => Action::Set(Setting::Editing(true)),
            });
            html! { <Picker {title} {theme} {chosen} /> }
        }
        Control::Editor { is_open } => {
            let label = if is_open { "Close editor" } else { "Edit program" };
            dispatch::button(label, "", Action::Set(Setting::Editing(!is_open)))
        }
    }
}

/// A field that stands in a view, away from the bar. Its refusal stands with it.
pub fn field(session: &Session, field: Field) -> Html {
    let id = AttrValue::from(format!("{}-refusal", field.id()));
    html! {
        <>
            { text_field(session, field, id.clone()) }
            if let Some(refusal) = messages::refusal(session, field) {
                <p {id} class="alert beside-field" role="alert">{ refusal }</p>
            }
        </>
    }
}

fn text_field(session: &Session, field: Field, described_by: AttrValue) -> Html {
    let is_unfinished = session.unfinished_field() == Some(field);
    html! {
        <TextField
            {field}
            label={session.state.label(field)}
            has_lines={session.state.has_lines(field)}
            text={Same(session.fields.text(field).clone())}
            unit={session.state.unit(field)}
            is_refused={session.fields.is_refused(field) && !is_unfinished}
            is_typing={session.is_typing()}
            {described_by}
        />
    }
}

/// The slider for p, if the open problem has one.
pub fn chance_slider(state: &State) -> Html {
    match state.chance_slider() {
        Some(Control::Slider { field, label, share }) => slider(field, label, share),
        _ => Html::default(),
    }
}

fn slider(field: Field, label: &'static str, share: f64) -> Html {
    let percent = share * 100.0;
    let oninput = dispatch::with(move |event: InputEvent| {
        Action::Type(field, length(slider_value(&event) / 100.0))
    });
    html! {
        <input
            type="range"
            class={field.name()}
            min="0"
            max="100"
            aria-label={label}
            aria-valuetext={format!("{}%", length(percent))}
            value={(percent.round() as u32).to_string()}
            {oninput}
        />
    }
}

/// `keys::listen` closes the menu again.
fn examples(examples: Vec<Example>) -> Html {
    let items = examples.into_iter().enumerate().map(|(index, example)| {
        html! {
            <button type="button" onclick={dispatch::on(Action::Example(index))}>
                { example.point }{ " " }<small>{ example.input }</small>
            </button>
        }
    });
    html! {
        <details class="menu examples">
            <summary class="button">{ "Examples" }{ icon(MENU_ICON) }</summary>
            <div class="menu-items">{ for keyed(items.collect()) }</div>
        </details>
    }
}

/// The row for screen readers and scripts.
pub fn row_as_read(nums: &Rc<[i64]>) -> Html {
    memo(Same(nums.clone()), |Same(nums)| {
        let spoken = format!("The row is {}.", game::explain::listed(nums));
        html! { <p class="unseen" data-nums={joined(nums.iter(), ",")}>{ spoken }</p> }
    })
}
