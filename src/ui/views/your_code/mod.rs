//! The tab Your code: the program beside its table, and what is said under it.

mod notes;
mod source;

use app::session::{Action, Screen, Session};
use app::state::State;
pub use notes::history;
use source::Source;
use yew::prelude::*;

use super::program::refusal::refusal;
use super::tasks::meant;
use crate::ui::widgets::keyed;
use crate::ui::{dispatch, inputs};

/// A complaint waits for a pause in the typing, since most text is broken on its way.
pub fn source(session: &Session, screen: Option<&Screen>, may_edit: bool) -> Html {
    let is_settled = session.unfinished_field().is_none();
    let failure = session.program_diagnostic().filter(|_| is_settled);
    let findings = if is_settled { session.findings() } else { Vec::new() };
    let fault = failure.as_ref().map(|it| it.span);
    let checking = session.meant().filter(|_| is_settled);
    let blamed = checking.and_then(|it| Some(session.in_editor(it.verdict()?.report.marked?)));
    let marked = fault.or(findings.first().map(|it| it.span)).or(blamed);

    let mut notes: Vec<Html> = findings.iter().map(notes::finding).collect();
    notes.extend(failure.as_ref().map(refusal));
    if let Some(checking) = checking {
        let (smallest, first_wrong) = (Action::ShowSmallest, Action::ShowFirstWrong);
        notes.push(meant::verdict(checking, dispatch::on(smallest), dispatch::on(first_wrong)));
    }
    html! {
        <Source
            text={AttrValue::from(session.state.code.text.clone())}
            {marked}
            lit={screen.and_then(|screen| session.line_run(screen))}
            start={session.scroll_to}
            step={screen.map(|screen| AttrValue::from(screen.status.clone()))}
            is_playing={session.is_playing}
            is_typing={session.is_typing()}
            {may_edit}
        >
            <>{ for keyed(notes) }</>
        </Source>
    }
}

/// What stands in for the table until there is code.
pub fn welcome(state: &State) -> Html {
    html! {
        <div class="stack welcome">
            <h2>{ "Paste any Python DP, and watch its table fill." }</h2>
            if !state.frame.is_locked {
                <p class="quiet">{ "Or try one of these:" }</p>
                <div>{ inputs::example_buttons(state) }</div>
            }
        </div>
    }
}
