//! What the table view says of a program's run: its answer, its output and its traceback.

pub mod refusal;
mod traceback;

use app::problems::program::Printed;
use app::session::{Screen, TracedProgram};
use app::state::TabState;
use traceback::Traced;
use yew::prelude::*;

use crate::ui::memo::memo;
use crate::ui::widgets::{note, paragraph};

const INVITATION: &str = "Press *Next* to follow the choices back from the answer.";

/// What the program's last run left.
pub struct LastRun<'a> {
    pub solved: Option<&'a TracedProgram>,
    pub printed: Option<&'a Printed>,
    /// Whether `solved` is still the table of an earlier run.
    pub is_behind: bool,
    /// Whether a field holds text that was refused, and so is not what was run.
    pub has_refusal: bool,
    pub is_answer_withheld: bool,
}

impl LastRun<'_> {
    /// `step` explains the cell on screen.
    pub fn panel(
        &self,
        screen: &Screen,
        place: &TabState,
        step: Html,
        is_next_taken: bool,
    ) -> Vec<Html> {
        let is_full = place.step == screen.problem.schedule().cell_count();
        let (Some(solved), true) = (self.solved, is_full) else {
            return vec![step, self.failed_output()];
        };
        let explained = screen.derivation.is_some().then_some(step);
        let answer = match self.printed {
            _ if self.is_answer_withheld => Html::default(),
            Some(printed) if printed.answer.is_none() && self.has_failed() => {
                self.no_answer("The run stopped with no answer")
            }
            // A cell that is explained has a headline of its own.
            Some(printed) if !self.is_behind => html! {
                <>
                    if self.has_refusal {
                        <p><strong>{ "For the last input that could be read:" }</strong></p>
                    }
                    { answer(printed, solved.remark_on_answer(explained.is_none())) }
                </>
            },
            _ => self.no_answer("No answer yet"),
        };
        let (Some(trace), false) = (&solved.trace, place.shows_one_row() || self.is_behind) else {
            return vec![answer, explained.unwrap_or_default()];
        };

        let traced = Traced { shown: solved.shown.clone(), trace: trace.clone() };
        let shown = place.moves.min(trace.steps.len());
        let story = match explained {
            Some(explained) => explained,
            None if shown == trace.steps.len() => memo(traced.clone(), traceback::outcome),
            None => {
                paragraph("story", &screen.problem.explain_move(trace, shown.saturating_sub(1)))
            }
        };
        let list = match shown {
            0 if is_next_taken => Html::default(),
            0 => paragraph("quiet", &INVITATION.into()),
            _ => traceback::moves(&traced, shown),
        };
        vec![answer, story, list]
    }

    /// The panel of a program that gave no table.
    pub fn without_table(&self) -> Html {
        match self.printed {
            Some(printed) if printed.answer.is_some() => answer(printed, None),
            _ => self.no_answer("No answer"),
        }
    }

    fn no_answer(&self, heading: &'static str) -> Html {
        html! { <div class="verdict"><h2>{ heading }</h2>{ self.failed_output() }</div> }
    }

    /// Whether the table on screen is only as far as its run got.
    fn has_failed(&self) -> bool {
        !self.is_behind && self.solved.is_some_and(|solved| solved.ran.failure.is_some())
    }

    /// What a run printed before it stopped.
    fn failed_output(&self) -> Html {
        let is_unfinished = self.is_behind || self.solved.is_none() || self.has_failed();
        match self.printed {
            Some(printed) if is_unfinished => output(printed, true),
            _ => Html::default(),
        }
    }
}

fn answer(printed: &Printed, remark: Option<String>) -> Html {
    let Some(answer) = &printed.answer else {
        let heading = "The program prints no answer";
        return html! { <div class="verdict"><h2>{ heading }</h2>{ output(printed, true) }</div> };
    };
    html! {
        <div class="verdict" data-result="" data-answer={answer.clone()}>
            if let Some(heading) = printed.heading() {
                <h2>{ heading }</h2>
            } else {
                <h2>{ "The answer" }</h2>
                <p class="in-full" tabindex="0">{ answer }</p>
            }
            { note("quiet", remark) }
            if printed.has_own_set_order {
                <p class="quiet">
                    { "It goes through unordered items in one fixed order. A real run may use another." }
                </p>
            }
            { output(printed, false) }
        </div>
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
