//! The bar of inputs and views, and the messages about what was typed.

mod code_menus;
mod folded;
pub mod long_paste;
mod messages;
mod text_field;

use std::rc::Rc;

use app::link::Word;
use app::problems::game;
use app::session::{Action, Session};
use app::state::{Draw, Field, State, Tab, View};
use app::tasks::Task;
use dp::scene::Theme;
use dp::text::{grouped, joined, length};
pub use messages::{messages, undo};
use text_field::TextField;
use yew::prelude::*;

use super::memo::memo;
use super::picker::Picker;
use super::widgets::{MENU_ICON, icon, keyed, segments, slider_value};
use super::{Same, dispatch};

pub fn toolbar(session: &Session, theme: Theme, is_in_lesson: bool) -> Html {
    let state = &session.state;
    let is_writing = state.place().drafted_task() == Some(Task::Write);
    let class = classes!(
        "inputs",
        state.tab.word(),
        is_writing.then_some("problem-only"),
        (state.place().view == View::Recursion).then_some("recursion")
    );
    let field = |field| text_field(session, field, "messages".into());
    let mut controls = match state.tab {
        Tab::Game => vec![field(Field::Numbers), random(), examples(example_buttons(state))],
        Tab::Series => {
            let best_of = format!("best of {}", grouped(2 * state.series.setting.n - 1));
            vec![
                field(Field::Wins),
                html! { <span class="best-of">{ best_of }</span> },
                field(Field::Chance),
                chance_slider(state),
                field(Field::Score),
                examples(example_buttons(state)),
            ]
        }
        Tab::Program => program_buttons(session, theme),
        Tab::Code => code_menus::menus(session, is_in_lesson || !state.frame.offers_tabs()),
    };
    let inputs = folded::program_fields(session);
    // A program's fields change their width, so they follow the library's buttons, which then stay put.
    controls.insert(if state.tab == Tab::Code { 0 } else { controls.len() }, inputs);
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
                <div key={state.tab.word()} {class}>{ for keyed(controls) }</div>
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
    let tasks = state.tasks().iter().map(|task| (*task, task.title()));
    html! {
        if state.place().view == View::Practice && !state.frame.is_locked {
            <div class="tasks">
                { segments("Task", tasks, state.place().task, dispatch::with(Action::OpenTask)) }
            </div>
        }
    }
}

fn random() -> Html {
    dispatch::draw_button("Random", Draw::Row)
}

/// Each keeps its place in the list while another is absent, so that none is remade.
fn program_buttons(session: &Session, theme: Theme) -> Vec<Html> {
    let program = &session.state.program;
    let random = if session.state.fields().is_empty() { Html::default() } else { random() };
    if session.secrets.is_homework {
        return vec![Html::default(), random];
    }
    let title = program.instance.as_ref().map_or("Your program".into(), |it| it.definition.title());
    let chosen = dispatch::with(|entry| match entry {
        Some(entry) => Action::OpenProblem(entry),
        None => Action::Tab(Tab::Code),
    });
    // The library's programs are edited from Go deeper, which one from a link may not have.
    let is_from_link = program.entry().is_none();
    let edit = is_from_link.then(|| dispatch::button("Edit program", "", Action::EditRecurrence));
    vec![html! { <Picker {title} {theme} {chosen} /> }, random, edit.unwrap_or_default()]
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
            text={Same(session.fields.text(field))}
            unit={session.state.unit(field)}
            is_refused={session.fields.is_refused(field) && !is_unfinished}
            is_typing={session.is_typing()}
            {described_by}
        />
    }
}

pub fn chance_slider(state: &State) -> Html {
    let percent = state.series.setting.p.share() * 100.0;
    let oninput = dispatch::with(|event: InputEvent| {
        Action::Type(Field::Chance, length(slider_value(&event) / 100.0))
    });
    html! {
        <input
            type="range"
            class={Field::Chance.name()}
            min="0"
            max="100"
            aria-label="Drag p"
            aria-valuetext={format!("{}%", length(percent))}
            value={(percent.round() as u32).to_string()}
            {oninput}
        />
    }
}

/// `keys::listen` closes the menu again.
fn examples(items: Html) -> Html {
    html! {
        <details class="menu examples">
            <summary class="button">{ "Examples" }{ icon(MENU_ICON) }</summary>
            <div class="menu-items">{ items }</div>
        </details>
    }
}

pub fn example_buttons(state: &State) -> Html {
    let button = |(index, (point, input))| {
        html! {
            <button key={index} type="button" onclick={dispatch::on(Action::Example(index))}>
                { point }{ " " }<small>{ input }</small>
            </button>
        }
    };
    state.examples().into_iter().enumerate().map(button).collect()
}

/// The row for screen readers and scripts.
pub fn row_as_read(nums: &Rc<[i64]>) -> Html {
    memo(Same(nums.clone()), |Same(nums)| {
        let spoken = format!("The row is {}.", game::explain::listed(nums));
        html! { <p class="unseen" data-nums={joined(nums.iter(), ",")}>{ spoken }</p> }
    })
}
