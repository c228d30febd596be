//! What waits behind Go deeper: one row of memory, the code, the O(n) sum, and other problems.

use app::problems::program::library;
use app::session::{Action, Screen, Setting};
use app::state::Aside;
use dp::Window;
use dp::scene::Theme;
use dp::text::{counted, grouped, joined};
use yew::prelude::*;

use crate::ui::Dispatch;
use crate::ui::widgets::{disclosure, keyed, paragraph, segments};

/// Slots of the array shown at once.
const MOST_SLOTS: usize = 12;

/// `open` is the topic that is open, with what it shows.
pub fn go_deeper(
    asides: &[Aside],
    open: Option<(Aside, Html)>,
    variants: &[&str],
    dispatch: &Dispatch,
) -> Html {
    let Some(first) = asides.first() else { return Html::default() };
    let (open, content) = open.unzip();
    let (label, toggled) = if open.is_some() {
        ("Go deeper".into(), None)
    } else {
        let editing = (!variants.is_empty()).then(|| "edit this recurrence".into());
        let topics = asides.iter().map(|aside| aside.title().to_lowercase()).chain(editing);
        (format!("Go deeper: {}", joined(topics, ", ")), Some(*first))
    };
    let choose = dispatch.set(Setting::Aside);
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
                { further(variants, dispatch) }
            }
        </div>
    }
}

/// The ways on to More problems.
fn further(variants: &[&str], dispatch: &Dispatch) -> Html {
    if variants.is_empty() {
        return Html::default();
    }
    let entries = variants.iter().filter_map(|id| library::find(id));
    let links =
        entries.map(|entry| dispatch.button(&entry.title(), "link", Action::OpenProblem(entry)));
    html! {
        <div class="row further">
            { dispatch.button("Edit this recurrence", "link", Action::EditRecurrence) }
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
    let written = order.filled_last(moment);
    let rows = Window::around(written.unwrap_or_default(), MOST_SLOTS, order.extent()).rows;
    let slot = |i: usize| {
        let held = order.newest_in_row(i, moment);
        let (label, style) = match held.map(|cell| screen.problem.content(cell)) {
            Some(content) => {
                (content.label.clone(), format!("background:{}", content.heat.colour(theme)))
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
