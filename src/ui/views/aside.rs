//! What waits behind Go deeper: one row of memory, the code, the O(n) sum, and other problems.

use app::problems::program::library;
use app::session::{Action, Screen, Setting};
use app::state::Aside;
use dp::text::joined;
use yew::prelude::*;

use crate::ui::dispatch;
use crate::ui::widgets::{disclosure, keyed, paragraph, segments};

/// `open` is the topic that is open, with what it shows. `variants` is `None` if the reader may
/// not leave this problem, not even to edit it.
pub fn go_deeper(asides: &[Aside], open: Option<(Aside, Html)>, variants: Option<&[&str]>) -> Html {
    let Some(first) = asides.first() else { return Html::default() };
    let (open, content) = open.unzip();
    let (label, toggled) = if open.is_some() {
        ("Go deeper".into(), None)
    } else {
        let editing = variants.map(|_| "edit this recurrence".into());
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
                { variants.map(further) }
            }
        </div>
    }
}

/// The ways on to Your code and More problems.
fn further(variants: &[&str]) -> Html {
    let entries = variants.iter().filter_map(|id| library::find(id));
    let links =
        entries.map(|entry| dispatch::button(&entry.title(), "link", Action::OpenProblem(entry)));
    html! {
        <div class="row further">
            { dispatch::button("Edit this recurrence", "link", Action::EditRecurrence) }
            if !variants.is_empty() {
                <span class="quiet">{ "Variants:" }</span>
            }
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
    // A long line breaks between its terms.
    let line = |line: &str| {
        html! {
            <span>for term in line.split_inclusive(", ") { <span>{ term }</span> }</span>
        }
    };
    Some(html! {
        <div class="stack">
            { paragraph("", &story.into()) }
            if !row.update.is_empty() {
                <code class="update">{ for row.update.lines().map(line) }</code>
            }
        </div>
    })
}
