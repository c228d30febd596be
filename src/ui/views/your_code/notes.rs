//! What is said about a run, with a way to the write that shows it.

use app::session::Action;
use dp::Finding;
use yew::prelude::*;

use crate::ui::dispatch;
use crate::ui::widgets::{paragraph, prose};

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
