//! The verdict on a written recurrence, with the student's table beside the right one.

use app::tasks::write::{Action, Checking, Draft, Report, Ruling, Tables};
use dp::scene::{Mark, Tick, Tile};
use dp::text::counted;
use yew::prelude::*;

use super::super::program::refusal::refusal;
use crate::ui::widgets::{disclosure, paragraph};

pub fn verdict(checking: &Checking, draft: &Draft, act: &Callback<Action>) -> Html {
    if let Some(passed) = checking.progress() {
        return in_progress(passed);
    }
    match (checking.current_report(draft), &checking.report) {
        (Some(report), _) => current(report, draft.step, act),
        (None, Some(report)) => html! {
            <div class="stack report">
                <p class="quiet">{ "Before your last change:" }</p>
                <h2 class="quiet">{ &report.headline }</h2>
                { findings(report, false) }
            </div>
        },
        (None, None) => html! {
            <div class="stack">
                <h2>{ if draft.has_passed() { "You have passed this" } else { "Does it work?" } }</h2>
                <p class="quiet">
                    { "Check runs your function on many inputs, smallest first. " }
                    { "If one goes wrong, you see it here." }
                </p>
            </div>
        },
    }
}

pub fn in_progress(passed: usize) -> Html {
    html! {
        <div class="stack">
            <h2>{ "Checking…" }</h2>
            <p class="quiet">{ format!("{} so far.", counted(passed, "input")) }</p>
        </div>
    }
}

/// A report's headline and its mark, around `body`.
pub fn marked(report: &Report, first_wrong: Option<String>, body: Html) -> Html {
    let feedback = match report.ruling {
        Ruling::Passed => Some("right"),
        Ruling::Failed | Ruling::NotRun => Some("wrong"),
        Ruling::Unknown => None,
    };
    html! {
        <div
            class="stack report verdict-now"
            data-feedback={feedback}
            data-counterexample={report.counterexample_json()}
            data-first-wrong={first_wrong}
        >
            <h2>{ &report.headline }</h2>
            { body }
        </div>
    }
}

fn current(report: &Report, step: Option<usize>, act: &Callback<Action>) -> Html {
    let step = step.and_then(|step| report.step(step));
    let is_stepping = step.is_some();
    let toggle = act.reform(move |_| Action::Stepping(!is_stepping));
    let body = html! {
        <>
            if let Some(step) = step {
                <div class="stack">
                    if report.ruling == Ruling::Passed {
                        <p class="quiet">{ "Your table for " }<code>{ &step.inputs }</code></p>
                    }
                    { step.tables.as_ref().map(tables) }
                    { paragraph("", &step.working) }
                </div>
            } else {
                { findings(report, true) }
            }
            <div class="row">
                if report.steps() > 0 {
                    { disclosure("Step through your table", is_stepping, toggle) }
                }
            </div>
        </>
    };
    marked(report, None, body)
}

pub fn findings(report: &Report, is_current: bool) -> Html {
    let error = report.error.as_ref().map(|error| match is_current {
        true => refusal(error),
        false => paragraph("", &error.message.as_str().into()),
    });
    html! {
        <div class="stack">
            { report.remark.as_ref().map(|remark| paragraph("quiet", remark)) }
            if report.ruling == Ruling::Failed {
                { report.tables().as_ref().map(tables) }
            }
            { error }
            { report.finding.as_ref().map(|finding| paragraph("", finding)) }
            if let Some(question) = &report.question {
                <div class="lead-on" data-mistake={report.mistake.map(|mistake| mistake.name())}>
                    if let Some(mistake) = report.mistake.filter(|it| it.says_much()) {
                        <h3>{ mistake.name() }</h3>
                    }
                    { paragraph("", question) }
                </div>
            }
        </div>
    }
}

fn tables(tables: &Tables) -> Html {
    html! {
        <div class="twin-tables" role="group" aria-label="Tables" tabindex="0">
            { table("Yours", "own", tables, &tables.own) }
            { tables.right.as_ref().map(|right| table("Should be", "right", tables, right)) }
        </div>
    }
}

fn table(caption: &'static str, class: &'static str, tables: &Tables, rows: &[Vec<Tile>]) -> Html {
    html! {
        <table {class}>
            <caption>{ caption }</caption>
            <thead>
                <tr>
                    <th scope="col" class="corner">{ &tables.corner }</th>
                    for column in &tables.columns {
                        <th scope="col">{ heading(column) }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (i, tiles) in rows.iter().enumerate() {
                    <tr>
                        if let Some(row) = tables.rows.get(i) {
                            <th scope="row">{ heading(row) }</th>
                        } else {
                            <td />
                        }
                        { for tiles.iter().map(cell) }
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn cell(tile: &Tile) -> Html {
    let class = classes!(
        (!tile.label().is_empty()).then_some("held"),
        (tile.mark == Mark::Current).then_some("in-focus"),
        matches!(tile.mark, Mark::Source(_)).then_some("is-read"),
        tile.is_wrong.then_some("differs"),
    );
    html! {
        <td {class}>
            { tile.label() }
            if tile.is_wrong {
                <span class="unseen">{ " (wrong)" }</span>
            }
        </td>
    }
}

fn heading(tick: &Tick) -> Html {
    let group = tick.group.as_ref().map(|group| format!(",{group}"));
    html! {
        <>
            { tick.number.text() + &group.unwrap_or_default() }
            if let Some(item) = &tick.heading {
                { " " }<span class="item">{ item }</span>
            }
        </>
    }
}
