//! What waits behind Go deeper: one row of memory, the code, the O(n) sum, and other problems.

use app::problems::program::library;
use app::session::{Action, Screen, Setting};
use app::state::{Aside, Frame, View};
use dp::Window;
use dp::text::{counted, grouped, joined};
use yew::prelude::*;

use super::code::code;
use super::sum::sum;
use crate::ui::Ui;
use crate::ui::widgets::{flag, icon, keyed, paragraph, segments};

/// Slots of the array shown at once.
const MOST_SLOTS: usize = 12;

pub fn disclosure(ui: &Ui, screen: &Screen) -> Html {
    let state = &ui.session.state;
    let is_table = state.place().view == View::Table;
    let asides = if is_table { state.setup().asides() } else { &[Aside::Code] };
    let open = state.place().aside.filter(|aside| asides.contains(aside));
    // Homework shows only what the stop's own link opens.
    if ui.session.secrets.is_homework {
        let opened = |open| html! { <div class="stack aside">{ content(ui, screen, open) }</div> };
        return open.map(opened).unwrap_or_default();
    }
    let variants = if is_table && may_leave(&state.frame) { state.setup().variants() } else { &[] };
    let Some(first) = asides.first() else { return Html::default() };
    let (label, toggled) = if open.is_some() {
        ("Go deeper".into(), None)
    } else {
        let editing = (!variants.is_empty()).then(|| "edit this recurrence".into());
        let topics = asides.iter().map(|aside| aside.title().to_lowercase()).chain(editing);
        (format!("Go deeper: {}", joined(topics, ", ")), Some(*first))
    };
    let onclick = ui.on(Action::Set(Setting::Aside(toggled)));
    html! {
        <div class="stack aside">
            <div class="row">
                <button type="button" class="disclose" aria-expanded={flag(open.is_some())} {onclick}>
                    { icon("M6 4l4 4-4 4") }{ label }
                </button>
                if let (Some(open), [_, _, ..]) = (open, asides) {
                    { topics(ui, asides, open) }
                }
            </div>
            if let Some(open) = open {
                { content(ui, screen, open) }
                { further(ui, variants) }
            }
        </div>
    }
}

/// An embed without tabs would have no way back from another problem.
fn may_leave(frame: &Frame) -> bool {
    !frame.is_locked && frame.offers_tabs()
}

/// The ways on to More problems.
fn further(ui: &Ui, variants: &[&str]) -> Html {
    if variants.is_empty() {
        return Html::default();
    }
    let entries = variants.iter().filter_map(|id| library::find(id));
    let links = entries.map(|entry| ui.button(&entry.title(), "link", Action::OpenProblem(entry)));
    html! {
        <div class="row further">
            { ui.button("Edit this recurrence", "link", Action::EditRecurrence) }
            <span class="quiet">{ "Variants:" }</span>
            { for keyed(links.collect()) }
        </div>
    }
}

fn topics(ui: &Ui, asides: &[Aside], open: Aside) -> Html {
    let titles: Vec<&str> = asides.iter().map(|aside| aside.title()).collect();
    let choices: Vec<Setting> = asides.iter().map(|aside| Setting::Aside(Some(*aside))).collect();
    let pressed = asides.iter().position(|aside| *aside == open);
    segments("Topic", &titles, pressed, ui.settings(&choices))
}

fn content(ui: &Ui, screen: &Screen, open: Aside) -> Html {
    let setup = ui.session.state.setup();
    let content = match open {
        Aside::OneRow => setup.one_row_update().map(|update| one_row_story(ui, screen, update)),
        Aside::Code => ui.session.code().map(|programs| code(ui, screen, &*programs)),
        Aside::Sum => Some(sum(ui, screen)),
    };
    content.unwrap_or_default()
}

fn one_row_story(ui: &Ui, screen: &Screen, update: &'static str) -> Html {
    let order = screen.problem.schedule();
    let mut story = format!(
        "*One row is enough.* A diagonal reads only the one before it, so each new cell can \
         overwrite the one beside it. The faded cells are never read again: *{}* stand in for {}.",
        counted(order.extent().rows, "slot"),
        counted(order.cell_count(), "cell"),
    );
    if let Some(moment) = screen.board.one_row_step
        && moment < ui.session.state.place().step
        && let Some(written) = order.filled_last(moment)
    {
        let name = screen.problem.name(written);
        story += &format!(" The row is shown as it was just after `{name}` was written.");
    }
    html! {
        <div class="stack">
            { paragraph("", &story.into()) }
            <code class="update">{ update }</code>
        </div>
    }
}

/// The array under the table. Slot `i` holds the newest cell of row `i`.
pub fn one_row(ui: &Ui, screen: &Screen) -> Html {
    let Some(moment) = screen.board.one_row_step else { return Html::default() };
    let order = screen.problem.schedule();
    let written = order.filled_last(moment);
    let rows = Window::around(written.unwrap_or_default(), MOST_SLOTS, order.extent()).rows;
    let slot = |i: usize| {
        let held = order.newest_in_row(i, moment);
        let (label, style) = match held.map(|cell| screen.problem.content(cell)) {
            Some(content) => {
                (content.label.clone(), format!("background:{}", content.heat.colour(ui.theme)))
            }
            None => ("\u{a0}".into(), String::new()),
        };
        let is_current = held.is_some() && held == written;
        html! {
            <li key={i} class={is_current.then_some("current")} data-slot={i.to_string()}>
                <small>{ format!("row[{i}]") }</small>
                <span ~style={style}>{ label }</span>
            </li>
        }
    };
    let slots = grouped(order.extent().rows);
    let name = format!("One array, slots {} to {} of {slots}", rows.start, rows.end - 1);
    html! { <ol class="slots scrolls" aria-label={name} tabindex="0">{ for rows.map(slot) }</ol> }
}
