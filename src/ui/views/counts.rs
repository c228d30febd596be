//! The calls that recursion makes, and how many of them memoising saves.

use std::cell::RefCell;

use app::problems::common::tally::{MOST_MEGABYTES, Tally, written_count};
use app::problems::common::{CostNotes, Problem, running_time};
use dp::text::{grouped, length};
use dp::{CallCounter, Cost};
use yew::prelude::*;

use crate::ui::Same;
use crate::ui::hooks::use_slices;
use crate::ui::widgets::{note, paragraph};

/// How long the count may run before the page gets a turn.
const SLICE_MS: f64 = 10.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub problem: Same<dyn Problem>,
    pub is_memoised: bool,
    /// Ways to a larger example, shown while this one is too small to make the point.
    pub offers: Html,
    /// What changes with each step. It stands under the numbers, and above the remarks on them.
    pub children: Html,
}

#[component]
pub fn Counts(props: &Props) -> Html {
    let tally = use_tally(&props.problem);
    let CostNotes { repetition, uncounted, .. } = props.problem.cost_notes();
    let memoised = if repetition.is_some() { "with a working memo" } else { "when memoised" };
    let cost = if let Tally::Counted(cost) = &tally { Some(cost) } else { None };
    html! {
        <div class="stack">
            if let Some(cost) = cost {
                { numbers(cost, props.is_memoised.then_some(memoised)) }
                { waste(cost) }
            }
            { note("quiet", repetition) }
            { note("quiet", uncounted) }
            <>{ props.children.clone() }</>
            <div class="costs">
                <p class="quiet">{ tally.sentence() }</p>
                if let Some(cost) = cost {
                    { paragraph("quiet", &running_time(&cost.calls)) }
                }
            </div>
            if cost.is_some_and(is_small) {
                { props.offers.clone() }
            }
        </div>
    }
}

/// `memoised` is the words for the memoised count, if that is shown.
fn numbers(cost: &Cost, memoised: Option<&'static str>) -> Html {
    let count = |class: &'static str, number: String, [one, many]: [&'static str; 2]| {
        let meaning = if number == "1" { one } else { many };
        html! { <div {class}><strong>{ number }</strong>{ " " }<span>{ meaning }</span></div> }
    };
    let plain = ["call by plain recursion", "calls by plain recursion"];
    html! {
        <div class="counts" data-calls={cost.calls.to_string()}>
            { count("calls", written_count(&cost.calls), plain) }
            if let Some(memoised) = memoised {
                { count("", grouped(cost.memoised_calls), [memoised; 2]) }
            }
            { count("cells-count", grouped(cost.cells), ["cell", "different cells"]) }
        </div>
    }
}

fn is_small(cost: &Cost) -> bool {
    cost.calls < 1_000_000_u32.into()
}

/// The share of plain recursion's calls that are new, beside the share that repeat.
fn waste(cost: &Cost) -> Html {
    let new = cost.percent_new();
    html! {
        <div class="waste" aria-hidden="true">
            <span ~style={format!("flex-basis:{}%", length(new))}><small>{ "new" }</small></span>
            if cost.calls > cost.cells.into() {
                <span class="repeats"><small>{ "repeats" }</small></span>
            }
        </div>
    }
}

/// The problem's own formula if it has one, and otherwise a count that runs between frames.
#[hook]
fn use_tally(problem: &Same<dyn Problem>) -> Tally {
    let count = use_memo(problem.clone(), |problem| {
        let tally = problem.cost().map_or(Tally::Counting { cells: 0 }, Tally::Counted);
        let mut count = Count { tally, counter: CallCounter::default() };
        count.run_slice(&**problem);
        RefCell::new(count)
    });
    let (tally, is_done) = (count.borrow().tally.clone(), count.borrow().is_done());
    let problem = problem.clone();
    use_slices(is_done, 0, move || count.borrow_mut().run_slice(&*problem));
    tally
}

struct Count {
    tally: Tally,
    counter: CallCounter,
}

impl Count {
    fn is_done(&self) -> bool {
        !matches!(self.tally, Tally::Counting { .. })
    }

    fn run_slice(&mut self, problem: &dyn Problem) {
        let end = js_sys::Date::now() + SLICE_MS;
        while !self.is_done() && js_sys::Date::now() < end {
            self.tally = Tally::advance(&mut self.counter, problem, MOST_MEGABYTES);
        }
        if self.is_done() {
            // It may hold hundreds of megabytes.
            self.counter = CallCounter::default();
        }
    }
}
