//! What waits behind Go deeper: one row of memory, the code, the O(n) sum, and other problems.

use app::problems::program::library;
use app::session::{Action, Screen, Setting};
use app::state::Aside;
use dp::Window;
use dp::scene::{Mark, Theme, Tile};
use dp::text::{counted, grouped, joined};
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

pub fn one_row_story(screen: &Screen, step: usize, update: &'static str) -> Html {
    let order = screen.problem.schedule();
    let mut story = format!(
        "*One row is enough.* A diagonal reads only the one before it, so each new cell can \
         overwrite the one beside it. The faded cells are never read again: *{}* stand in for {}.",
        counted(order.extent().rows, "slot"),
        counted(order.cell_count(), "cell"),
    );
    if let Some(moment) = screen.board.one_row_step
        && moment < step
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
pub fn one_row(screen: &Screen, theme: Theme) -> Html {
    let Some(moment) = screen.board.one_row_step else { return Html::default() };
    let order = screen.problem.schedule();
    let written = order.filled_last(moment).unwrap_or_default();
    let window = Window::around(written, MOST_SLOTS, order.extent());
    let slot = |Tile { cell, content, mark, .. }| {
        let (label, style) = match content {
            Some(it) => (it.label.clone(), format!("background:{}", it.heat.colour(theme))),
            None => ("\u{a0}".into(), String::new()),
        };
        let class = (mark == Mark::Current).then_some("current");
        html! {
            <li key={cell.i} {class} data-slot={cell.i.to_string()}>
                <small>{ format!("row[{}]", cell.i) }</small>
                <span ~style={style}>{ label }</span>
            </li>
        }
    };
    let (rows, all) = (&window.rows, grouped(order.extent().rows));
    let name = format!("One array, slots {} to {} of {all}", rows.start, rows.end - 1);
    let slots = screen.slots(&window).into_iter().map(slot);
    html! { <ol class="slots scrolls" aria-label={name} tabindex="0">{ for slots }</ol> }
}
