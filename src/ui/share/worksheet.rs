//! Worksheets to print, with their keys.

use std::cell::RefCell;
use std::rc::Rc;

use app::browser::Store;
use app::export::worksheet::{self, Prefilled, Sheet, Variants};
use app::state::State;
use yew::prelude::*;

use super::saving::{self, Saved};
use super::{ShareForm, notice, seed_key};
use crate::host::page;
use crate::host::storage::Storage;
use crate::ui::drawing::markup;
use crate::ui::hooks::use_slices;
use crate::ui::printing::Printed;
use crate::ui::widgets::{alert, line_input, note, segments};

const GIVEN: [(Prefilled, &str); 3] = [
    (Prefilled::Blank, "Blank"),
    (Prefilled::Partly, "Partly filled"),
    (Prefilled::Solved, "Solved"),
];

pub fn section(form: &ShareForm) -> Html {
    if let Some(reason) = form.screen.and_then(|it| it.problem.why_no_worksheet()) {
        return notice(Some(reason));
    }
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
    offer(&[sheet], true, note("quiet", Some(summary)), form.sharing.given, &form.saved.setter())
}

fn variants(form: &ShareForm) -> Html {
    let (state, given) = (form.state.clone(), form.sharing.given);
    match (form.sharing.variant_count(), form.sharing.seed()) {
        (Ok(count), Ok(seed)) => {
            html! { <Set {state} {seed} {count} {given} saved={form.saved.setter()} /> }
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
    saved: UseStateSetter<Option<Saved>>,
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
    let class = if is_done && sheets.len() < *count { "notice" } else { "quiet" };
    let summary = note(class, Some(variants.summary()));
    offer(sheets, is_done && !sheets.is_empty(), summary, *given, saved)
}

/// The buttons, the `summary` and the first sheet. The buttons are disabled unless `is_ready`.
fn offer(
    sheets: &[Sheet],
    is_ready: bool,
    summary: Html,
    given: Prefilled,
    saved: &UseStateSetter<Option<Saved>>,
) -> Html {
    let button = |label: &str, class: &'static str, onclick: Callback<MouseEvent>| {
        let class = classes!(if is_ready { class } else { "spent" });
        html! { <button type="button" {class} disabled={!is_ready} {onclick}>{ label }</button> }
    };
    let all: Rc<[Sheet]> = if is_ready { sheets.into() } else { Rc::default() };
    let save = |name: &'static str, write: fn(&[Sheet], Prefilled) -> String| {
        let (all, saved) = (all.clone(), saved.clone());
        Callback::from(move |_| saved.set(Some(saving::text(name, &write(&all, given)))))
    };
    let save_sheets = save("dp-stepper-worksheet.html", worksheet::document);
    let save_keys = save("dp-stepper-keys.csv", |sheets, _| worksheet::keys(sheets));
    let printed = Callback::from(move |()| worksheet::pages(&all, given).to_string());
    html! {
        <div class="stack">
            <div class="row">
                { button("Print", "primary", Callback::from(|_| page::print())) }
                { button("Download worksheet", "", save_sheets) }
                { button("Download keys as CSV", "", save_keys) }
                if is_ready {
                    <Printed class="printed" markup={printed} />
                }
            </div>
            { summary }
            if let Some(first) = sheets.get(..1) {
                <div class="preview paper" role="region" aria-label="Preview" tabindex="0">
                    { markup(worksheet::pages(first, given)) }
                </div>
            }
        </div>
    }
}
