//! The verdict on a program that is meant to solve a problem of the library.

use app::tasks::meant::Checking;
use app::tasks::write::Ruling;
use yew::prelude::*;

use super::write_verdict::{findings, in_progress, marked};
use crate::ui::widgets::button;

pub fn verdict(
    checking: &Checking,
    show_smallest: Callback<()>,
    show_first_wrong: Callback<()>,
) -> Html {
    let Some(verdict) = checking.verdict() else {
        return in_progress(checking.progress().unwrap_or(0));
    };
    let body = html! {
        <>
            { findings(&verdict.report, true) }
            // The menu keeps its choice when another program is pasted.
            if verdict.report.ruling != Ruling::Passed {
                <p class="quiet">{ format!("Checked against “{}”.", checking.problem.title()) }</p>
            }
            <div class="row">
                if let Some(cell) = &verdict.first_wrong {
                    <button type="button" onclick={show_first_wrong.reform(|_| ())}>
                        { "Go to " }<code>{ &cell.name }</code>
                    </button>
                }
                if verdict.smallest.is_some() {
                    { button("Show the smallest input that fails", "", show_smallest.reform(|_| ())) }
                }
            </div>
        </>
    };
    marked(&verdict.report, verdict.first_wrong.as_ref().map(|cell| cell.args.clone()), body)
}
