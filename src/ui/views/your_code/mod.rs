//! The tab Your code: the program beside its table, and what is said under it.

mod notes;
mod source;

use app::editor::DiagnosticKind;
use app::session::{Action, Screen, Session};
use app::state::{State, View};
pub use notes::history;
use source::Source;
use yew::prelude::*;

use super::tasks::givens::givens;
use super::tasks::meant;
use crate::ui::widgets::keyed;
use crate::ui::{dispatch, inputs};

/// A table of more rows needs the whole height of a laptop's screen.
const FEW_ROWS: usize = 8;

/// Present states inputs of up to this many bytes.
const SHORT_INPUTS: usize = 400;

/// A complaint waits for a pause in the typing, since most text is broken on its way.
pub fn source(session: &Session, screen: Option<&Screen>, may_edit: bool) -> Html {
    let is_settled = session.unfinished_field().is_none();
    let failure = session.program_diagnostic().filter(|_| is_settled);
    let findings = if is_settled { session.findings() } else { Vec::new() };
    let fault = failure.as_ref().filter(|it| it.kind != DiagnosticKind::NoTable).map(|it| it.span);
    let checking = session.meant().filter(|_| is_settled);
    let blamed = checking.and_then(|it| Some(session.in_editor(it.verdict()?.report.marked?)));
    let marked = fault.or(findings.first().map(|it| it.span)).or(blamed);

    let has_tall_table = screen.is_some_and(|it| it.problem.schedule().extent().rows > FEW_ROWS)
        && session.state.place().view != View::Recursion;
    let has_notes = !findings.is_empty() || session.state.code.solves.is_some();

    // A class has no use for the lecturer's earlier programs.
    let is_projected = session.state.frame.is_presenting
        && session.lost_work.offered_program(&session.state).is_some();

    let mut notes = notes::bugs(&findings, failure.as_ref());
    if let Some(checking) = checking {
        let (smallest, first_wrong) = (Action::ShowSmallest, Action::ShowFirstWrong);
        notes.push(meant::verdict(checking, dispatch::on(smallest), dispatch::on(first_wrong)));
    }
    html! {
        <Source
            text={AttrValue::from(session.state.code.text.clone())}
            language={session.state.code.language()}
            {marked}
            lit={screen.and_then(|screen| session.line_run(screen))}
            start={session.scroll_to}
            step={screen.map(|screen| AttrValue::from(screen.status.clone()))}
            is_playing={session.is_playing}
            is_changing={session.is_typing() || session.is_running()}
            can_share_column={has_tall_table && !has_notes}
            inputs={screen.map(|screen| stated_inputs(session, screen)).unwrap_or_default()}
            way_back={if is_projected { Html::default() } else { inputs::undo(session) }}
            {may_edit}
        >
            <>{ for keyed(notes) }</>
        </Source>
    }
}

/// In Present, which has no fields.
fn stated_inputs(session: &Session, screen: &Screen) -> Html {
    let lengths = session.state.fields().into_iter().map(|field| session.fields.text(field).len());
    let is_wanted = session.state.frame.is_presenting && lengths.sum::<usize>() <= SHORT_INPUTS;
    if is_wanted { givens(&*screen.problem, false) } else { Html::default() }
}

/// What stands in for the table until there is code.
pub fn welcome(state: &State) -> Html {
    html! {
        <div class="stack welcome">
            <h2>{ "Paste any DP, and watch its table fill." }</h2>
            <p>{ "It can be in Python, Java or C++." }</p>
            if !state.frame.is_locked {
                <p class="quiet">{ "Or try one of these:" }</p>
                <div>{ inputs::example_buttons(state) }</div>
            }
        </div>
    }
}
