//! What waits behind Go deeper: one row of memory, the code, the O(n) sum, and other problems.

use std::rc::Rc;

use app::problems::program::library;
use app::session::{Action, Screen, Setting};
use app::state::Aside;
use dp::Window;
use dp::scene::{Axis, CellContent, Mark, Theme};
use dp::text::{grouped, joined, signed};
use yew::prelude::*;

use crate::ui::dispatch;
use crate::ui::widgets::{disclosure, keyed, paragraph, segments};

/// Slots of the array shown at once.
const MOST_SLOTS: usize = 12;

/// `open` is the topic that is open, with what it shows.
pub fn go_deeper(asides: &[Aside], open: Option<(Aside, Html)>, variants: &[&str]) -> Html {
    let Some(first) = asides.first() else { return Html::default() };
    let (open, content) = open.unzip();
    let (label, toggled) = if open.is_some() {
        ("Go deeper".into(), None)
    } else {
        let editing = (!variants.is_empty()).then(|| "edit this recurrence".into());
        let topics = asides.iter().map(|aside| aside.title().to_lowercase()).chain(editing);
        (format!("Go deeper: {}", joined(topics, ", ")), Some(*first))
    };
    let choose = dispatch::set(Setting::Aside);
    let topics = asides.iter().map(|aside| (Some(*aside), aside.title()));
    html! {
        <div class="stack aside">
            <div class="row">
                { disclosure(&label, open.is_some(), choose.reform(move |_| toggled)) }
                if open.is_some() && asides.len() > 1 {
                    { segments("Topic", topics, open, choose) }
                }
            </div>
            if let Some(content) = content {
                { content }
                { further(variants) }
            }
        </div>
    }
}

/// The ways on to More problems.
fn further(variants: &[&str]) -> Html {
    if variants.is_empty() {
        return Html::default();
    }
    let entries = variants.iter().filter_map(|id| library::find(id));
    let links =
        entries.map(|entry| dispatch::button(&entry.title(), "link", Action::OpenProblem(entry)));
    html! {
        <div class="row further">
            { dispatch::button("Edit this recurrence", "link", Action::EditRecurrence) }
            <span class="quiet">{ "Variants:" }</span>
            { for keyed(links.collect()) }
        </div>
    }
}

pub fn one_row_story(screen: &Screen, step: usize) -> Option<Html> {
    let (row, moment) = (screen.one_row()?, screen.board.one_row_step?);
    let mut story = row.story.clone();
    if moment < step
        && let Some(written) = screen.problem.schedule().filled_last(moment)
    {
        let name = screen.problem.name(written);
        story += &format!(" The row is shown as it was just after `{name}` was written.");
    }
    Some(html! {
        <div class="stack">
            { paragraph("", &story.into()) }
            if !row.update.is_empty() {
                <code class="update">{ row.update.join("\n") }</code>
            }
        </div>
    })
}

/// The array under the table, and the value that is saved beside it.
pub fn one_row(screen: &Screen, theme: Theme) -> Html {
    let (Some(moment), Some(row)) = (screen.board.one_row_step, screen.one_row()) else {
        return Html::default();
    };
    let (problem, order) = (&screen.problem, screen.problem.schedule());
    let written = order.filled_last(moment).unwrap_or_default();
    let window = Window::around(written, MOST_SLOTS, order.extent());
    let (shown, all) = match row.axis {
        Axis::Rows => (&window.rows, order.extent().rows),
        Axis::Columns => (&window.columns, order.extent().columns),
    };
    let item = |id: String, name: String, content: Option<Rc<CellContent>>, class| {
        let (label, style) = match content {
            Some(it) => (it.label.clone(), format!("background:{}", it.heat.colour(theme))),
            None => ("\u{a0}".into(), String::new()),
        };
        html! {
            <li key={id.clone()} class={classes!(class)} data-slot={id.clone()}>
                <small>{ name }</small>
                <span ~style={style}>{ label }</span>
            </li>
        }
    };
    let slots = shown.clone().zip(screen.slots(&window)).map(|(slot, tile)| {
        let (index, class) = (row.index(slot), (tile.mark == Mark::Current).then_some("current"));
        item(index.to_string(), format!("row[{}]", signed(index)), tile.content, class)
    });
    let saved = row.saved.is_some().then(|| {
        let content = problem.saved(moment).map(|cell| problem.content(cell));
        item("saved".into(), "saved".into(), content, Some("saved"))
    });
    let [first, last] = [shown.start, shown.end - 1].map(|slot| row.index(slot));
    let name = format!("One array, slots {first} to {last} of {}", grouped(all));
    html! { <ol class="slots scrolls" aria-label={name} tabindex="0">{ for slots.chain(saved) }</ol> }
}
