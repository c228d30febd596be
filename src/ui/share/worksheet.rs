//! Worksheets to print, with their keys.

use std::cell::RefCell;
use std::rc::Rc;

use app::export::worksheet::{self, Given, MAX_VARIANTS, Sheet, Variants};
use app::read::{count, quoted};
use app::state::State;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::saving::{Job, Outcome};
use super::state::Change;
use super::{Form, note};
use crate::host::page;
use crate::ui::drawing::markup;
use crate::ui::printing::Printed;
use crate::ui::widgets::{alert, line_input, segments};

const GIVEN: [(Given, &str); 3] =
    [(Given::Blank, "Blank"), (Given::Partly, "Partly filled"), (Given::Solved, "Solved")];

pub fn section(form: &Form) -> Html {
    let choices = form.choices;
    let source = segments(
        "Problem to print",
        [(false, "This problem"), (true, "Seeded variants")],
        choices.has_variants,
        form.change.reform(Change::HasVariants),
    );
    let given = segments("Table", GIVEN, choices.given, form.change.reform(Change::Given));
    let (on_count, on_seed) = (form.typed(Change::Variants), form.typed(Change::Seed));
    html! {
        <div class="stack">
            <div class="row">
                { source }
                { given }
                if choices.has_variants {
                    { line_input("How many", &choices.variants, on_count, Callback::noop()) }
                    { line_input("Seed", &choices.seed_text, on_seed, Callback::noop()) }
                }
            </div>
            if choices.has_variants {
                { variants(form) }
            } else {
                { this_problem(form) }
            }
        </div>
    }
}

fn this_problem(form: &Form) -> Html {
    let Some(screen) = form.screen else { return note(Some("The table is still being solved.")) };
    if let Some(reason) = worksheet::too_large(&*screen.problem) {
        return note(Some(&format!("{reason} Seeded variants are smaller.")));
    }
    let Some(sheet) = Sheet::for_lesson(form.state) else {
        return note(Some("A worksheet needs a program that runs quickly."));
    };
    let summary = "One sheet, for A4 or Letter. Its key follows on a page of its own.";
    let sheets: Rc<[Sheet]> = Rc::new([sheet]);
    let given = form.choices.given;
    html! {
        <div class="stack">
            { buttons(Some(sheets.clone()), given, &form.change.reform(Change::Saved)) }
            <p class="quiet">{ summary }</p>
            { preview(&sheets, given) }
        </div>
    }
}

fn variants(form: &Form) -> Html {
    let typed = &form.choices.variants;
    let Some(how_many) = count(typed).filter(|it| (1..=MAX_VARIANTS as u64).contains(it)) else {
        return alert(&format!(
            "{} is not a whole number from 1 to {MAX_VARIANTS}.",
            quoted(typed)
        ));
    };
    let seed = match form.choices.seed() {
        Ok(seed) => seed,
        Err(reason) => return alert(&reason),
    };
    html! {
        <Set
            state={form.state.clone()}
            {seed}
            count={how_many as usize}
            given={form.choices.given}
            saved={form.change.reform(Change::Saved)}
        />
    }
}

#[derive(PartialEq, Properties)]
struct SetProps {
    state: State,
    seed: u64,
    count: usize,
    given: Given,
    saved: Callback<Outcome>,
}

/// Makes its sheets once, a few at a time, and offers them when all are made.
#[component]
fn Set(SetProps { state, seed, count, given, saved }: &SetProps) -> Html {
    let variants = use_memo((state.clone(), *seed, *count), |(state, seed, count)| {
        RefCell::new(Variants::new(state, *seed, *count))
    });
    let redraw = use_force_update();
    let unfinished = (!variants.borrow().is_done()).then(|| variants.clone());
    use_effect(move || {
        let slice = unfinished.map(|variants| {
            Timeout::new(0, move || {
                variants.borrow_mut().work();
                redraw.force_update();
            })
        });
        move || drop(slice)
    });

    let variants = variants.borrow();
    let sheets = variants.sheets();
    let is_ready = variants.is_done() && !sheets.is_empty();
    let is_short = variants.is_done() && sheets.len() < *count;
    html! {
        <div class="stack">
            { buttons(is_ready.then(|| sheets.into()), *given, saved) }
            <p class={if is_short { "notice" } else { "quiet" }}>{ variants.summary() }</p>
            if !sheets.is_empty() {
                { preview(sheets, *given) }
            }
        </div>
    }
}

/// They are disabled while there are no `sheets` yet.
fn buttons(sheets: Option<Rc<[Sheet]>>, given: Given, saved: &Callback<Outcome>) -> Html {
    let disabled = sheets.is_none();
    let class = disabled.then_some("spent");
    let sheets = sheets.unwrap_or_default();
    let save = |name: &str, write: fn(&[Sheet], Given) -> String| {
        let (sheets, saved) = (sheets.clone(), saved.clone());
        let job = Job::Text { name: name.into(), make: Rc::new(move || write(&sheets, given)) };
        Callback::from(move |_| job.clone().start(saved.clone()))
    };
    let save_sheets = save("dp-stepper-worksheet.html", worksheet::document);
    let save_keys = save("dp-stepper-keys.csv", |sheets, _| worksheet::keys(sheets));
    let printed = Callback::from(move |()| worksheet::pages(&sheets, given).to_string());
    html! {
        <div class="row">
            <button type="button" class={class.unwrap_or("primary")} {disabled} onclick={|_| page::print()}>
                { "Print" }
            </button>
            <button type="button" {class} {disabled} onclick={save_sheets}>
                { "Download worksheet" }
            </button>
            <button type="button" {class} {disabled} onclick={save_keys}>
                { "Download keys as CSV" }
            </button>
            if !disabled {
                <Printed class="printed" markup={printed} />
            }
        </div>
    }
}

/// The first of `sheets`.
fn preview(sheets: &[Sheet], given: Given) -> Html {
    html! {
        <div class="preview paper" role="region" aria-label="Preview" tabindex="0">
            { markup(worksheet::pages(&sheets[..1], given)) }
        </div>
    }
}
