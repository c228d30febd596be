//! The menus of Your code.

use app::problems::program::library::{self, Entry};
use app::session::{Action, Session, Setting};
use app::state::ProgramTab;
use app::tasks::meant;
use dp::text::counted;
use yew::prelude::*;

use crate::ui::dispatch;
use crate::ui::memo::memo;
use crate::ui::widgets::{note, option, select, value_of};

/// Each keeps its place in the list while another is absent, so that none is remade. Where a
/// teacher `is_giving` the program, there is nothing to choose.
pub fn menus(session: &Session, is_giving: bool) -> Vec<Html> {
    let state = &session.state;
    let tables = session.tables().map(|(names, chosen)| {
        select("Table", names.into_iter().enumerate(), chosen, dispatch::set(Setting::Table))
    });
    let meant = if is_giving {
        note("quiet", state.code.solves.map(|it| format!("Meant to solve: {}", it.title())))
    } else {
        memo(state.code.solves, meant_to_solve)
    };
    let earlier = session.lost_work.earlier_programs(state);
    let has_examples = !earlier.is_empty() || !(is_giving || state.code.is_empty());
    let items = html! {
        <>
            if !earlier.is_empty() {
                <p>{ "Your earlier programs" }</p>
                <>{ for earlier.into_iter().map(earlier_program) }</>
                <p>{ "Examples" }</p>
            }
            { super::example_buttons(state) }
        </>
    };
    let examples = has_examples.then(|| super::examples(items));
    let back = session.way_back().map(|tab| dispatch::button("Close editor", "", Action::Tab(tab)));
    [tables, Some(meant), examples, back].map(Option::unwrap_or_default).into()
}

fn earlier_program((index, program): (usize, &ProgramTab)) -> Html {
    html! {
        <button key={index} type="button" onclick={dispatch::on(Action::BringBack(index))}>
            { program.name() }{ " " }<small>{ counted(program.text.lines().count(), "line") }</small>
        </button>
    }
}

fn meant_to_solve(&chosen: &Option<Entry>) -> Html {
    let problem = |entry: Entry| option(entry.id, &entry.title(), chosen == Some(entry));
    let onchange = dispatch::with(|event: Event| {
        Action::Set(Setting::Solves(library::find(&value_of(&event))))
    });
    html! {
        <label class="field meant">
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
