//! The calls that recursion makes, and how many of them memoising saves.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use app::problems::roles::tally::{MOST_MEGABYTES, Tally, written_count};
use app::problems::roles::{Problem, running_time};
use dp::text::{grouped, length};
use dp::{CallCounter, Cost};
use gloo::timers::callback::Timeout;
use num_traits::ToPrimitive;
use yew::prelude::*;

use crate::ui::Same;
use crate::ui::widgets::paragraph;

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
    let repetition = props.problem.repetition();
    let memoised = if repetition.is_some() { "with a working memo" } else { "when memoised" };
    let cost = match &tally {
        Tally::Counted(cost) => Some(cost),
        Tally::Counting { .. } | Tally::OutOfMemory { .. } => None,
    };
    html! {
        <div class="stack">
            if let Some(cost) = cost {
                { numbers(cost, props.is_memoised.then_some(memoised)) }
                { waste(cost) }
            }
            if let Some(repetition) = repetition {
                <p class="quiet">{ repetition }</p>
            }
            if let Some(uncounted) = props.problem.uncounted() {
                <p class="quiet">{ uncounted }</p>
            }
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
    let new = 100.0 * cost.cells as f64 / cost.calls.to_f64().unwrap_or(f64::INFINITY);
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
    let redraw = use_force_update();
    let count = use_memo(problem.clone(), |problem| Count::start(problem.clone(), redraw));
    count.tally.borrow().clone()
}

/// A count in progress. Dropping it stops its timer.
struct Count {
    problem: Same<dyn Problem>,
    tally: RefCell<Tally>,
    timer: Cell<Option<Timeout>>,
    redraw: UseForceUpdateHandle,
}

impl Count {
    fn start(problem: Same<dyn Problem>, redraw: UseForceUpdateHandle) -> Rc<Self> {
        let tally = problem.cost().map_or(Tally::Counting { cells: 0 }, Tally::Counted);
        let count = Rc::new(Self { problem, tally: tally.into(), timer: Cell::new(None), redraw });
        count.run_slice(CallCounter::default());
        count
    }

    fn is_running(&self) -> bool {
        matches!(*self.tally.borrow(), Tally::Counting { .. })
    }

    fn run_slice(self: &Rc<Self>, mut counter: CallCounter) {
        let end = js_sys::Date::now() + SLICE_MS;
        while self.is_running() && js_sys::Date::now() < end {
            self.tally.replace(Tally::advance(&mut counter, &*self.problem, MOST_MEGABYTES));
        }
        if !self.is_running() {
            return;
        }
        let count = Rc::downgrade(self);
        self.timer.set(Some(Timeout::new(0, move || {
            if let Some(count) = count.upgrade() {
                count.run_slice(counter);
                count.redraw.force_update();
            }
        })));
    }
}
