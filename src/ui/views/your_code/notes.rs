//! What is said about a run, with a way to the write that shows it.

use app::editor::{Diagnostic, DiagnosticKind};
use app::session::{Action, PastWrite, Screen, Session};
use dp::text::grouped;
use dp::{Finding, FindingKind};
use yew::prelude::*;

use crate::ui::dispatch;
use crate::ui::views::program::refusal::{at_line, hints, refusal, remark};
use crate::ui::widgets::{flag, prose};

/// A failure that a finding explains shares its box.
pub fn bugs(findings: &[Finding], failure: Option<&Diagnostic>) -> Vec<Html> {
    let explained = |finding: &Finding| failure.filter(|it| explains(finding, it));
    let mut notes: Vec<Html> = findings.iter().map(|it| finding(it, explained(it))).collect();
    match failure {
        Some(it) if it.kind == DiagnosticKind::NoTable => notes.push(remark(it)),
        Some(it) if findings.iter().all(|it| explained(it).is_none()) => notes.push(refusal(it)),
        _ => {}
    }
    notes
}

fn explains(finding: &Finding, failure: &Diagnostic) -> bool {
    matches!(finding.kind, FindingKind::OutOfRange | FindingKind::Unset)
        && matches!(failure.kind, DiagnosticKind::Exception { .. })
        && (failure.span.start..failure.span.end).contains(&finding.span.start)
}

fn finding(finding: &Finding, failure: Option<&Diagnostic>) -> Html {
    html! {
        <div class="stack" data-warning={finding.kind.word()}>
            if let Some(failure) = failure {
                <p role="alert">{ at_line(failure) }</p>
            } else {
                <h2>{ prose(&finding.headline) }</h2>
            }
            <p>{ prose(&finding.account) }{ " " }{ prose(&finding.question) }</p>
            <>{ failure.map(hints) }</>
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
