//! The tab More problems: the editor beside the stage, and the table view's answer and traceback.

pub mod refusal;
mod traceback;

use app::problems::program::Printed;
use app::session::{Action, Screen};
use app::state::{Field, Tab};
use traceback::{MoveList, Outcome};
use yew::prelude::*;

use super::derivation::step;
use crate::ui::editor::Editor;
use crate::ui::widgets::paragraph;
use crate::ui::{Same, Ui};

pub fn panel(ui: &Ui, screen: &Screen) -> Vec<Html> {
    let place = ui.session.state.place();
    let is_full = place.step == screen.problem.schedule().cell_count();
    let Some(solved) = ui.session.program().filter(|_| is_full) else {
        return vec![step(ui, screen), failed_output(ui)];
    };
    let answer = match ui.session.printed() {
        Some(printed) if !ui.session.is_table_behind() => {
            // A cell that is explained has a headline of its own.
            let remark = solved.solution.remark_on_answer(screen.derivation.is_none());
            answer(printed, remark)
        }
        _ => no_answer(ui, "No answer yet"),
    };
    let explained = if screen.derivation.is_some() { step(ui, screen) } else { Html::default() };
    let Some(trace) = &solved.trace else { return vec![answer, explained] };

    let (solution, trace) = (Same(solved.solution.clone()), Same(trace.clone()));
    let shown = place.moves.min(trace.steps.len());
    let story = if screen.derivation.is_some() {
        explained
    } else if shown == trace.steps.len() {
        html! { <Outcome solution={solution.clone()} trace={trace.clone()} theme={ui.theme} /> }
    } else {
        paragraph("story", &screen.problem.explain_move(&trace, shown.saturating_sub(1)))
    };
    let list = match shown {
        0 if ui.session.is_next_taken => Html::default(),
        0 => paragraph("quiet", &"Press *Next* to follow the choices back from the answer.".into()),
        _ => html! { <MoveList {solution} {trace} {shown} dispatch={ui.dispatch} /> },
    };
    vec![answer, story, list]
}

/// The panel of a program that gave no table.
pub fn without_table(ui: &Ui) -> Html {
    match ui.session.printed() {
        Some(printed) if printed.answer.is_some() => answer(printed, None),
        _ => no_answer(ui, "No answer"),
    }
}

fn answer(printed: &Printed, remark: Option<String>) -> Html {
    let Some(answer) = &printed.answer else {
        return html! { <div class="verdict"><h2>{ "The program prints no answer" }</h2></div> };
    };
    html! {
        <div class="verdict" data-result="" data-answer={answer.clone()}>
            if let Some(heading) = printed.heading() {
                <h2>{ heading }</h2>
            } else {
                <h2>{ "The answer" }</h2>
                <p class="in-full" tabindex="0">{ answer }</p>
            }
            if let Some(remark) = remark {
                <p class="quiet">{ remark }</p>
            }
            if printed.has_own_set_order {
                <p class="quiet">
                    { "It goes through a set in one fixed order. Python may use another." }
                </p>
            }
            { output(printed, false) }
        </div>
    }
}

fn no_answer(ui: &Ui, heading: &'static str) -> Html {
    html! { <div class="verdict"><h2>{ heading }</h2>{ failed_output(ui) }</div> }
}

/// What a run printed before it stopped.
fn failed_output(ui: &Ui) -> Html {
    let session = ui.session;
    let has_failed = session.is_table_behind() || session.program().is_none();
    match session.printed() {
        Some(printed) if has_failed => output(printed, true),
        _ => Html::default(),
    }
}

fn output(printed: &Printed, is_open: bool) -> Html {
    html! {
        if !printed.output.is_empty() {
            <details class="output" open={is_open}>
                <summary>{ "What it printed" }</summary>
                <pre class="scrolls" role="region" aria-label="Output" tabindex="0">
                    { &printed.output }
                </pre>
            </details>
        }
    }
}

/// Whether the stage has the editor on it.
pub fn is_editing(ui: &Ui) -> bool {
    let state = &ui.session.state;
    let may_edit = !state.frame.is_locked && !state.frame.is_presenting;
    state.tab == Tab::Program && state.program.is_editing && may_edit
}

/// A complaint waits for a pause in the typing, since most text is broken on its way.
pub fn editor(ui: &Ui) -> Html {
    let session = ui.session;
    let diagnostic = session.program_diagnostic().filter(|_| session.unfinished_field().is_none());
    let changed = ui.dispatch.reform(|text| Action::Type(Field::Program, text));
    html! {
        <section class="card program-text" aria-label="Editor">
            <Editor
                label="Program"
                text={AttrValue::from(session.state.program.text.clone())}
                marked={diagnostic.as_ref().map(|it| it.span.start..it.span.end)}
                {changed}
            />
            { diagnostic.as_ref().map(refusal::refusal).unwrap_or_default() }
        </section>
    }
}
