//! What is said about a run, with a way to the write that shows it.

use app::session::{Action, PastWrite, Screen, Session};
use dp::Finding;
use dp::text::grouped;
use yew::prelude::*;

use crate::ui::dispatch;
use crate::ui::widgets::{flag, paragraph, prose};

pub fn finding(finding: &Finding) -> Html {
    html! {
        <div class="stack" data-warning={finding.kind.word()}>
            <h2>{ prose(&finding.headline) }</h2>
            { paragraph("", &finding.account) }
            { paragraph("", &finding.question) }
            if let Some(entry) = finding.entry {
                <div class="row">{ dispatch::button("Show me where", "", Action::ShowEntry(entry)) }</div>
            }
        </div>
    }
}

/// The values that the explained cell takes in turn. Dots stand for those that are left out.
pub fn history(session: &Session, screen: &Screen) -> Html {
    let writes = session.history(screen);
    let past_write = |(index, write): (usize, &PastWrite)| {
        let has_gap = index > 0 && writes[index - 1].number + 1 < write.number;
        let name = format!("{} after write {}", write.value, grouped(write.number));
        html! {
            <key={write.number}>
                if has_gap {
                    <span>{ "…" }</span>
                }
                <button
                    type="button"
                    aria-label={name.clone()}
                    title={name}
                    aria-pressed={flag(write.is_shown)}
                    onclick={dispatch::on(Action::ShowEntry(write.entry))}
                >
                    { &write.value }
                </button>
            </>
        }
    };
    html! {
        if !writes.is_empty() {
            <div class="row history" role="group" aria-label="History">
                <span class="quiet">{ "History" }</span>
                <>{ for writes.iter().enumerate().map(past_write) }</>
            </div>
        }
    }
}
