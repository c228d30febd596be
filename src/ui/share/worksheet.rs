//! Worksheets to print, with their keys.

use std::rc::Rc;

use yew::prelude::*;

use super::saving::Job;
use super::state::Change;
use super::{Form, note};
use crate::export::worksheet::{self, Given, MAX_VARIANTS, Sheet};
use crate::host::page;
use crate::lesson::Tab;
use crate::text::typed::{count, quoted};
use crate::text::{counted, grouped};
use crate::ui::drawing::markup;
use crate::ui::inputs::alert;
use crate::ui::widgets::{button, div, line_input, maybe, segments, text};

pub fn section(form: &Form) -> Html {
    let choices = form.choices;
    let source = segments(
        "Problem to print",
        &["This problem", "Seeded variants"],
        Some(choices.has_variants.into()),
        form.pick(|index| Change::HasVariants(index == 1)),
    );
    let given =
        form.pick(|index| Change::Given([Given::Blank, Given::Partly, Given::Solved][index]));
    let given = segments(
        "Table",
        &["Blank", "Partly filled", "Solved"],
        Some(choices.given as usize),
        given,
    );
    let how_many = choices.has_variants.then(|| {
        line_input("How many", &choices.variants, form.typed(Change::Variants), Callback::noop())
    });
    let seed = choices.has_variants.then(|| {
        line_input("Seed", &choices.seed_text, form.typed(Change::Seed), Callback::noop())
    });
    div(
        "stack",
        vec![
            div("row", vec![source, given, maybe(how_many), maybe(seed)]),
            sheets(form).map_or_else(|refusal| refusal, |sheets| offer(form, sheets)),
        ],
    )
}

fn sheets(form: &Form) -> Result<Vec<Sheet>, Html> {
    let (choices, rows) = (form.choices, form.lesson.schedule().extent().longer_side());
    let most = form.screen.map_or(12, |screen| worksheet::most_rows(&*screen.problem));
    if choices.has_variants {
        let how_many = count(&choices.variants)
            .filter(|how_many| (1..=MAX_VARIANTS as u64).contains(how_many));
        let refusal = || {
            alert(&format!(
                "{} is not a whole number from 1 to {MAX_VARIANTS}.",
                quoted(&choices.variants)
            ))
        };
        let seed = choices.seed().map_err(|reason| alert(&reason))?;
        Ok(Sheet::variants(form.lesson.tab, seed, how_many.ok_or_else(refusal)? as usize))
    } else if rows > most {
        Err(note(Some(&format!(
            "This table has {} rows, and a worksheet holds at most {most}. Seeded variants always fit.",
            grouped(rows)
        ))))
    } else {
        Ok(vec![Sheet::for_lesson(form.lesson)])
    }
}

fn offer(form: &Form, sheets: Vec<Sheet>) -> Html {
    let (sheets, given): (Rc<[Sheet]>, _) = (sheets.into(), form.choices.given);
    let file = |name: &str, write: fn(&[Sheet], Given) -> String| {
        let sheets = sheets.clone();
        Job::Text { name: name.into(), make: Rc::new(move || write(&sheets, given)) }
    };
    let buttons = vec![
        button("Print", "primary", Callback::from(|_| page::print())),
        form.save_button(
            "Download worksheet",
            "",
            file("dp-stepper-worksheet.html", |sheets, given| {
                worksheet::document(&worksheet::pages(sheets, given))
            }),
        ),
        form.save_button(
            "Download keys as CSV",
            "",
            file("dp-stepper-keys.csv", |sheets, _| worksheet::keys(sheets)),
        ),
    ];
    let is_limited = form.choices.has_variants && form.lesson.tab == Tab::Series;
    let repeats = if is_limited {
        " They are matches to 3 with one of 12 values of p, so tables repeat; the questions differ."
    } else {
        ""
    };
    let summary = format!(
        "{} of one page, for A4 or Letter. The keys follow on pages of their own.{repeats}",
        counted(sheets.len(), "sheet")
    );
    // Only this part of the page is printed while it is there.
    let printed = page::find("body").map(|body| {
        create_portal(div("printed", vec![markup(worksheet::pages(&sheets, given))]), body)
    });
    let preview = html! {
        <div class="preview paper" role="region" aria-label="Preview" tabindex="0">
            { markup(worksheet::pages(&sheets[..1], given)) }
        </div>
    };
    div("stack", vec![div("row", buttons), text("p", "quiet", &summary), preview, maybe(printed)])
}
