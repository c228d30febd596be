//! Worksheets to print, with their keys.

use std::rc::Rc;

use yew::prelude::*;

use super::saving::Job;
use super::state::Change;
use super::{Form, note};
use crate::export::worksheet::{self, Given, MAX_VARIANTS, Sheet};
use crate::host::page;
use crate::text::typed::{count, quoted};
use crate::text::{counted, grouped};
use crate::ui::drawing::markup;
use crate::ui::inputs::alert;
use crate::ui::printing::Printed;
use crate::ui::widgets::{button, line_input, segments};

const GIVEN: [Given; 3] = [Given::Blank, Given::Partly, Given::Solved];

/// Enough sheets to see whether their tables repeat.
const SAMPLE: usize = 16;

/// Makes the first so many sheets. All of them are made only to be printed or saved.
type MakeSheets = Rc<dyn Fn(usize) -> Vec<Sheet>>;

pub fn section(form: &Form) -> Html {
    let choices = form.choices;
    let source = segments(
        "Problem to print",
        &["This problem", "Seeded variants"],
        Some(choices.has_variants.into()),
        form.pick(|index| Change::HasVariants(index == 1)),
    );
    let given = segments(
        "Table",
        &["Blank", "Partly filled", "Solved"],
        GIVEN.iter().position(|given| *given == choices.given),
        form.pick(|index| Change::Given(GIVEN[index])),
    );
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
    let rows = screen.problem.schedule().extent().longer_side();
    let most = worksheet::most_rows(&*screen.problem);
    if rows > most {
        return note(Some(&format!(
            "This table has {} rows, and a worksheet holds at most {most}. Seeded variants always \
             fit.",
            grouped(rows)
        )));
    }
    let lesson = form.lesson.clone();
    offer(form, 1, Rc::new(move |_| Sheet::for_lesson(&lesson).into_iter().collect()))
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
    let lesson = form.lesson.clone();
    offer(form, how_many as usize, Rc::new(move |count| Sheet::variants(&lesson, seed, count)))
}

fn offer(form: &Form, count: usize, make: MakeSheets) -> Html {
    let given = form.choices.given;
    let sample = make(count.min(SAMPLE));
    if sample.is_empty() {
        return note(Some("A worksheet needs a program that runs quickly, on a small table."));
    }
    // A problem may have only a few exercises.
    let count = if sample.len() < SAMPLE { sample.len() } else { count };
    let repeats = if worksheet::has_repeated_table(&sample) {
        " Some share a table, but their questions differ."
    } else {
        ""
    };
    let summary = format!(
        "{} of one page, for A4 or Letter. The keys follow on pages of their own.{repeats}",
        counted(count, "sheet")
    );
    let pages = Callback::from({
        let make = make.clone();
        move |()| worksheet::pages(&make(count), given)
    });
    let printed = Callback::from({
        let pages = pages.clone();
        move |()| pages.emit(()).to_string()
    });
    let document = Job::Text {
        name: "dp-stepper-worksheet.html".into(),
        make: Rc::new(move || worksheet::document(&pages.emit(()))),
    };
    let keys = Job::Text {
        name: "dp-stepper-keys.csv".into(),
        make: Rc::new(move || worksheet::keys(&make(count))),
    };
    html! {
        <div class="stack">
            <div class="row">
                { button("Print", "primary", Callback::from(|_| page::print())) }
                { form.save_button("Download worksheet", "", document) }
                { form.save_button("Download keys as CSV", "", keys) }
            </div>
            <p class="quiet">{ summary }</p>
            <div class="preview paper" role="region" aria-label="Preview" tabindex="0">
                { markup(worksheet::pages(&sample[..1], given)) }
            </div>
            <Printed class="printed" markup={printed} />
        </div>
    }
}
