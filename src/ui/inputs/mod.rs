//! The bar of inputs and views, and the messages about what was typed.

pub mod long_paste;
mod messages;
mod text_field;

use app::link::Word;
use app::problems::game;
use app::session::{Action, Setting};
use app::state::{Control, Field, Tab};
use app::tasks::Task;
use dp::text::{joined, length};
pub use messages::{alert, messages};
use text_field::TextField;
use yew::prelude::*;

use super::memo::memo;
use super::picker::Picker;
use super::views::tasks;
use super::widgets::{icon, menu, segments, slider_value};
use super::{Same, Ui};

pub fn toolbar(ui: &Ui) -> Html {
    let state = &ui.session.state;
    let is_writing = state.place().drafted_task() == Some(Task::Write);
    let class = classes!("inputs", state.tab.word(), is_writing.then_some("problem-only"));
    let mut controls = state.setup().controls();
    if ui.session.secrets.is_homework {
        controls.retain(|it| !matches!(it, Control::Library { .. } | Control::Editor { .. }));
    }
    // A program's fields change their width, so they follow its buttons, which then stay put.
    let is_input = |it: &Control| state.tab == Tab::Program && matches!(it, Control::Field(_));
    let (inputs, controls): (Vec<_>, Vec<_>) = controls.into_iter().partition(is_input);
    html! {
        <div class="bar toolbar">
            <>{ tasks::switch(ui) }</>
            if state.frame.is_locked {
                <div class="inputs">
                    if let Some(problem) = ui.session.problem() {
                        <p class="given">{ problem.title() }</p>
                    }
                </div>
            } else {
                <div key={state.tab.word()} {class}>
                    { for controls.into_iter().map(|it| keyed_control(ui, it)) }
                    <div key="inputs" class="row program-inputs">
                        { for inputs.into_iter().map(|it| keyed_control(ui, it)) }
                    </div>
                </div>
            }
            { views(ui) }
        </div>
    }
}

pub fn views(ui: &Ui) -> Html {
    let state = &ui.session.state;
    let views = state.views();
    if views.len() < 2 {
        return Html::default();
    }
    let titles: Vec<&str> = views.iter().map(|view| view.title()).collect();
    let open = views.iter().position(|view| *view == state.place().view);
    segments("View", &titles, open, ui.one_of(views.into_iter().map(Action::View).collect()))
}

/// A program's fields come and go as it is edited, which must not remake the controls round them.
fn keyed_control(ui: &Ui, item: Control) -> Html {
    let key = match &item {
        Control::Field(field) | Control::Slider { field, .. } => format!("{field:?}"),
        _ => String::new(),
    };
    let key = format!("{:?} {key}", std::mem::discriminant(&item));
    html! { <key={key}>{ control(ui, item) }</> }
}

fn control(ui: &Ui, control: Control) -> Html {
    match control {
        Control::Field(field) => text_field(ui, field, "messages".into()),
        Control::Note(note) => html! { <span class="best-of">{ note }</span> },
        Control::Slider { field, label, share } => slider(ui, field, label, share),
        Control::Draw { label, draw } => ui.draw_button(label, draw),
        Control::Examples => examples(ui),
        Control::Library { title } => {
            let chosen = ui.dispatch.reform(Action::OpenProblem);
            let write = ui.dispatch.reform(|()| Action::Set(Setting::Editing(true)));
            html! { <Picker {title} theme={ui.theme} {chosen} {write} /> }
        }
        Control::Editor { is_open } => {
            let label = if is_open { "Close editor" } else { "Edit program" };
            ui.button(label, "", Action::Set(Setting::Editing(!is_open)))
        }
    }
}

/// A field that stands in a view, away from the bar. Its refusal stands with it.
pub fn field(ui: &Ui, field: Field) -> Html {
    let id = AttrValue::from(format!("{}-refusal", field.id()));
    html! {
        <>
            { text_field(ui, field, id.clone()) }
            if let Some(refusal) = messages::refusal(ui, field) {
                <p {id} class="alert beside-field" role="alert">{ refusal }</p>
            }
        </>
    }
}

fn text_field(ui: &Ui, field: Field, described_by: AttrValue) -> Html {
    let session = ui.session;
    let is_unfinished = session.unfinished_field() == Some(field);
    html! {
        <TextField
            {field}
            label={session.state.setup().label(field)}
            has_lines={session.state.setup().has_lines(field)}
            text={Same(session.fields.text(field).clone())}
            unit={session.state.setup().unit(field)}
            is_refused={session.fields.is_refused(field) && !is_unfinished}
            is_typing={session.is_typing()}
            {described_by}
            dispatch={ui.dispatch}
        />
    }
}

/// The slider for p, if the open problem has one.
pub fn chance_slider(ui: &Ui) -> Html {
    let slider = ui.session.state.setup().slider(Field::Chance);
    slider.map(|slider| control(ui, slider)).unwrap_or_default()
}

fn slider(ui: &Ui, field: Field, label: &'static str, share: f64) -> Html {
    let percent = share * 100.0;
    let oninput = ui
        .dispatch
        .reform(move |event: InputEvent| Action::Type(field, length(slider_value(&event) / 100.0)));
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

fn examples(ui: &Ui) -> Html {
    let examples = ui.session.state.setup().examples();
    let items = examples.into_iter().enumerate().map(|(index, example)| {
        html! {
            <button type="button" onclick={ui.on(Action::Example(index))}>
                { example.point }{ " " }<small>{ example.input }</small>
            </button>
        }
    });
    menu("menu examples", vec!["Examples".into(), icon("M4 6l4 4 4-4")], items.collect())
}

/// The row for screen readers and scripts.
pub fn row_as_read(ui: &Ui) -> Html {
    memo(&ui.session.state.game.nums, ui.theme, |nums, _| {
        let spoken = format!("The row is {}.", game::explain::listed(nums));
        html! { <p class="unseen" data-nums={joined(nums, ",")}>{ spoken }</p> }
    })
}
