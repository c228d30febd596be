//! The menus of Your code.

use app::problems::program::library::{self, Entry};
use app::session::{Action, Session, Setting};
use app::tasks::meant;
use yew::prelude::*;

use crate::ui::dispatch;
use crate::ui::memo::memo;
use crate::ui::widgets::{option, select, value_of};

/// Each keeps its place in the list while another is absent, so that none is remade.
pub fn menus(session: &Session) -> Vec<Html> {
    let state = &session.state;
    let tables = session.tables().map(|(names, chosen)| {
        select("Table", names.into_iter().enumerate(), chosen, dispatch::set(Setting::Table))
    });
    let is_blank = state.code.is_empty();
    let examples = if is_blank { Html::default() } else { super::examples(state) };
    let back = session.way_back().map(|tab| dispatch::button("Close editor", "", Action::Tab(tab)));
    vec![
        tables.unwrap_or_default(),
        memo(state.code.solves, meant_to_solve),
        examples,
        back.unwrap_or_default(),
    ]
}

fn meant_to_solve(&chosen: &Option<Entry>) -> Html {
    let problem = |entry: Entry| option(entry.id, &entry.title(), chosen == Some(entry));
    let onchange = dispatch::with(|event: Event| {
        Action::Set(Setting::Solves(library::find(&value_of(&event))))
    });
    html! {
        <label class="field">
            <span>{ "Meant to solve" }</span>
            <select aria-label="Meant to solve" {onchange}>
                { option("", "Choose…", chosen.is_none()) }
                for (group, entries) in meant::menu() {
                    <optgroup label={group}>{ for entries.into_iter().map(problem) }</optgroup>
                }
            </select>
        </label>
    }
}
