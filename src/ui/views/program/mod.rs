//! The tab More problems: the editor beside the stage, and the table view's answer and traceback.

pub mod refusal;
mod traceback;

use traceback::{MoveList, Outcome};
use yew::prelude::*;

use super::derivation::step;
use crate::dp::Table;
use crate::lesson::{Field, Tab};
use crate::problems::program::Solution;
use crate::session::{Action, Screen};
use crate::ui::editor::Editor;
use crate::ui::widgets::paragraph;
use crate::ui::{Same, Ui};

pub fn panel(ui: &Ui, screen: &Screen) -> Vec<Html> {
    let place = ui.session.lesson.place();
    let is_full = place.step == screen.problem.schedule().cell_count();
    let Some(solved) = ui.session.program().filter(|_| is_full) else {
        return vec![step(ui, screen)];
    };
    let answer = answer(&solved.solution, screen.derivation.is_none());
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
        0 => paragraph("quiet", &"Press *Next* to follow the choices back from the answer.".into()),
        _ => html! { <MoveList {solution} {trace} {shown} dispatch={ui.dispatch} /> },
    };
    vec![answer, story, list]
}

/// `has_headline` is false beside a cell that is explained, which has its own.
fn answer(solution: &Solution, has_headline: bool) -> Html {
    /// Longer answers scroll in a box of their own.
    const LONGEST_HEADING: usize = 24;
    let answer = solution.answer();
    html! {
        <div class="verdict" data-result="" data-answer={answer.clone()}>
            if answer.len() <= LONGEST_HEADING {
                <h2>{ format!("The answer is {}", answer.replace('-', "−")) }</h2>
            } else {
                <h2>{ "The answer" }</h2>
                <p class="in-full" tabindex="0">{ answer }</p>
            }
            if let Some(headline) = solution.headline(solution.goal()).filter(|_| has_headline) {
                <p class="quiet">{ headline }</p>
            }
        </div>
    }
}

/// Whether the stage has the editor on it.
pub fn is_editing(ui: &Ui) -> bool {
    let lesson = &ui.session.lesson;
    let may_edit = !lesson.frame.is_locked && !lesson.frame.is_presenting;
    lesson.tab == Tab::Program && lesson.program.is_editing && may_edit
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
                text={AttrValue::from(session.lesson.program.text.clone())}
                marked={diagnostic.as_ref().map(|it| it.span.start..it.span.end)}
                {changed}
            />
            { diagnostic.as_ref().map(refusal::refusal).unwrap_or_default() }
        </section>
    }
}
