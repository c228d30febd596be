//! Worksheets to print, with their keys.

use std::cell::RefCell;
use std::rc::Rc;

use app::browser::Store;
use app::export::worksheet::{self, Prefilled, Sheet, Variants};
use app::state::State;
use yew::prelude::*;

use super::saving::{Job, Saved};
use super::{ShareForm, notice, seed_key};
use crate::host::page;
use crate::host::storage::Storage;
use crate::ui::drawing::markup;
use crate::ui::hooks::use_slices;
use crate::ui::printing::Printed;
use crate::ui::widgets::{alert, line_input, segments};

const GIVEN: [(Prefilled, &str); 3] = [
    (Prefilled::Blank, "Blank"),
    (Prefilled::Partly, "Partly filled"),
    (Prefilled::Solved, "Solved"),
];

pub fn section(form: &ShareForm) -> Html {
    let sharing = form.sharing;
    let source = segments(
        "Problem to print",
        [(false, "This problem"), (true, "Seeded variants")],
        sharing.has_variants,
        form.set(|it, has_variants| it.has_variants = has_variants),
    );
    let given = segments("Table", GIVEN, sharing.given, form.set(|it, given| it.given = given));
    let on_count = form.set(|it, typed| it.variants = typed);
    let seed_key = seed_key(form.state);
    let on_seed = form.set(move |it, typed| {
        it.seed_text = typed;
        if let Ok(seed) = it.seed() {
            Storage::Device.set(&seed_key, &seed.to_string());
        }
    });
    html! {
        <div class="stack">
            <div class="row">
                { source }
                { given }
                if sharing.has_variants {
                    { line_input("How many", &sharing.variants, on_count, Callback::noop()) }
                    { line_input("Seed", &sharing.seed_text, on_seed, Callback::noop()) }
                }
            </div>
            if sharing.has_variants {
                { variants(form) }
            } else {
                { this_problem(form) }
            }
        </div>
    }
}

fn this_problem(form: &ShareForm) -> Html {
    let Some(screen) = form.screen else { return notice(Some("The table is still being solved.")) };
    if let Some(reason) = worksheet::too_large(&*screen.problem) {
        return notice(Some(&format!("{reason} Seeded variants are smaller.")));
    }
    let Some(sheet) = Sheet::of(form.state) else {
        return notice(Some("A worksheet needs a program that runs quickly."));
    };
    let summary = "One sheet, for A4 or Letter. Its key follows on a page of its own.";
    let sheets: Rc<[Sheet]> = Rc::new([sheet]);
    let given = form.sharing.given;
    html! {
        <div class="stack">
            { buttons(Some(sheets.clone()), given, &form.saved()) }
            <p class="quiet">{ summary }</p>
            { preview(&sheets, given) }
        </div>
    }
}

fn variants(form: &ShareForm) -> Html {
    let (state, given) = (form.state.clone(), form.sharing.given);
    match (form.sharing.variant_count(), form.sharing.seed()) {
        (Ok(count), Ok(seed)) => {
            html! { <Set {state} {seed} {count} {given} saved={form.saved()} /> }
        }
        (Err(reason), _) | (_, Err(reason)) => alert(&reason),
    }
}

#[derive(PartialEq, Properties)]
struct SetProps {
    state: State,
    seed: u64,
    count: usize,
    given: Prefilled,
    saved: Callback<Saved>,
}

/// Makes its sheets once, a few at a time, and offers them when all are made.
#[component]
fn Set(SetProps { state, seed, count, given, saved }: &SetProps) -> Html {
    let variants = use_memo((state.clone(), *seed, *count), |(state, seed, count)| {
        RefCell::new(Variants::new(state, *seed, *count))
    });
    let (is_done, unfinished) = (variants.borrow().is_done(), variants.clone());
    use_slices(is_done, 0, move || unfinished.borrow_mut().work());

    let variants = variants.borrow();
    let sheets = variants.sheets();
    let is_ready = is_done && !sheets.is_empty();
    let is_short = is_done && sheets.len() < *count;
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
fn buttons(sheets: Option<Rc<[Sheet]>>, given: Prefilled, saved: &Callback<Saved>) -> Html {
    let disabled = sheets.is_none();
    let button = |label: &str, class: &'static str, onclick: Callback<MouseEvent>| {
        let class = classes!(if disabled { "spent" } else { class });
        html! { <button type="button" {class} {disabled} {onclick}>{ label }</button> }
    };
    let sheets = sheets.unwrap_or_default();
    let save = |name: &str, write: fn(&[Sheet], Prefilled) -> String| {
        let (sheets, saved) = (sheets.clone(), saved.clone());
        let job = Job::Text { name: name.into(), make: Rc::new(move || write(&sheets, given)) };
        Callback::from(move |_| job.clone().start(saved.clone()))
    };
    let save_sheets = save("dp-stepper-worksheet.html", worksheet::document);
    let save_keys = save("dp-stepper-keys.csv", |sheets, _| worksheet::keys(sheets));
    let printed = Callback::from(move |()| worksheet::pages(&sheets, given).to_string());
    html! {
        <div class="row">
            { button("Print", "primary", Callback::from(|_| page::print())) }
            { button("Download worksheet", "", save_sheets) }
            { button("Download keys as CSV", "", save_keys) }
            if !disabled {
                <Printed class="printed" markup={printed} />
            }
        </div>
    }
}

/// The first of `sheets`.
fn preview(sheets: &[Sheet], given: Prefilled) -> Html {
    html! {
        <div class="preview paper" role="region" aria-label="Preview" tabindex="0">
            { markup(worksheet::pages(&sheets[..1], given)) }
        </div>
    }
}
