//! What waits behind the table view's disclosure: one row of memory, the code, and the O(n) sum.

use yew::prelude::*;

use crate::dp::{Cell, Table, Window};
use crate::lesson::Aside;
use crate::listing::{self, Language, Phase};
use crate::problems::series::endings::Endings;
use crate::problems::series::explain;
use crate::session::{Action, Screen, Setting};
use crate::text::{counted, grouped};
use crate::ui::Ui;
use crate::ui::copy_button::CopyButton;
use crate::ui::widgets::{div, flag, icon, keyed, maybe, paragraph, segments, tag, text};

/// Slots of the array, and terms of the sum, shown at once.
const MOST_SHOWN: usize = 12;

pub fn disclosure(ui: &Ui, screen: &Screen) -> Html {
    let (lesson, open) = (&ui.session.lesson, ui.session.lesson.place().aside);
    let onclick = ui.on(Action::Set(Setting::Aside(open.is_none().then_some(Aside::OneRow))));
    let topics = if open.is_some() {
        ""
    } else {
        [": one row, code", ": one row, code, sum"][lesson.tab as usize]
    };
    let toggle = html! {
        <button type="button" class="disclose" aria-expanded={flag(open.is_some())} {onclick}>
            { icon("M6 4l4 4-4 4") }{ format!("Go deeper{topics}") }
        </button>
    };
    let choices = open.map(|open| {
        let count = [2, 3][lesson.tab as usize];
        let choose = ui.settings(
            &[Aside::OneRow, Aside::Code, Aside::Sum].map(|aside| Setting::Aside(Some(aside))),
        );
        segments("Topic", &["One row", "Code", "Sum"][..count], Some(open as usize), choose)
    });
    let content = open.map(|open| match open {
        Aside::OneRow => one_row_story(ui, screen),
        Aside::Code => code(ui, screen),
        Aside::Sum => sum(ui),
    });
    div("stack aside", vec![div("row", vec![toggle, maybe(choices)]), maybe(content)])
}

fn one_row_story(ui: &Ui, screen: &Screen) -> Html {
    let order = screen.problem.schedule();
    let update = [
        "row[i] = max(nums[i] − row[i+1], nums[j] − row[i])",
        "row[i] = p × row[i+1] + (1 − p) × row[i]",
    ];
    let story = format!(
        "*One row is enough.* A diagonal reads only the one before it, so each new cell can overwrite the one beside it. \
         The faded cells are never read again: *{}* stand in for {}.",
        counted(order.extent().rows, "slot"),
        counted(order.cell_count(), "cell"),
    );
    div(
        "stack",
        vec![
            paragraph("", &story.into()),
            text("code", "update", update[ui.session.lesson.tab as usize]),
        ],
    )
}

/// The array under the table. Slot `i` holds the newest cell of row `i`.
pub fn one_row(ui: &Ui, screen: &Screen) -> Html {
    let (problem, place) = (&screen.problem, ui.session.lesson.place());
    if place.aside != Some(Aside::OneRow) {
        return Html::default();
    }
    let (order, written) = (problem.schedule(), problem.schedule().filled_last(place.step));
    let rows = Window::around(written.unwrap_or_default(), MOST_SHOWN, order.extent()).rows;
    let slot = |i: usize| {
        let held: Option<Cell> = order.newest_in_row(i, place.step);
        let face = held.map(|cell| problem.content(cell));
        let colour = face
            .as_ref()
            .map(|face| format!("background:{}", face.heat.colour(ui.theme)))
            .unwrap_or_default();
        html! {
            <li class={(held.is_some() && held == written).then_some("current")} data-slot={i.to_string()}>
                { text("small", "", &format!("row[{i}]")) }
                <span ~style={colour}>{ face.as_ref().map_or("\u{a0}", |face| &face.label) }</span>
            </li>
        }
    };
    let name = format!(
        "One array, slots {} to {} of {}",
        rows.start,
        rows.end - 1,
        grouped(order.extent().rows)
    );
    html! { <ol class="slots scrolls" aria-label={name} tabindex="0">{ for keyed(rows.map(slot).collect()) }</ol> }
}

fn code(ui: &Ui, screen: &Screen) -> Html {
    let (lesson, language) = (&ui.session.lesson, ui.session.lesson.place().language);
    let listing = &[listing::GAME, listing::SERIES][lesson.tab as usize];
    let phase = match &screen.derivation {
        Some(derivation) if !derivation.is_base() => Some(Phase::Step),
        Some(_) => Some(Phase::Base),
        None => (lesson.place().step > 0).then_some(Phase::Answer),
    };
    let line = |(code, tagged): (&str, Option<Phase>)| {
        text(
            "span",
            if tagged.is_some() && tagged == phase { "now" } else { "" },
            &format!("{code}\n"),
        )
    };
    let languages =
        ui.settings(&[Language::Python, Language::Java, Language::Cpp].map(Setting::Language));
    let copy = html! { <CopyButton label="Copy code" text={listing.source(language)} source="#listing" /> };
    div(
        "stack",
        vec![
            div(
                "row",
                vec![
                    segments(
                        "Language",
                        &["Python", "Java", "C++"],
                        Some(language as usize),
                        languages,
                    ),
                    copy,
                ],
            ),
            text(
                "code",
                "variables",
                &screen
                    .derivation
                    .as_ref()
                    .map(|derivation| listing.variables(derivation))
                    .unwrap_or("The table is full.".into()),
            ),
            html! {
                <pre id="listing" class="scrolls" role="region" aria-label="Program" tabindex="0">
                    { tag("code", "", listing.lines(language).map(line).collect()) }
                </pre>
            },
        ],
    )
}

fn sum(ui: &Ui) -> Html {
    let series = ui.session.series();
    let Some(endings) = Endings::from(series.solution.lattice, series.solution.p, series.score)
    else {
        return text("p", "", "The match is over at this score, so there is nothing to add up.");
    };
    let terms = endings.wins_for_a();
    let row = |losses: usize| {
        let [term, total] = [losses..losses + 1, 0..losses + 1]
            .map(|range| endings.chance(range).text(series.format));
        let cells =
            [explain::score(endings.final_score(losses)), endings.term(losses), term, total];
        tag("tr", "", cells.iter().map(|cell| text("td", "", cell)).collect())
    };
    let head = tag(
        "tr",
        "",
        ["A wins", "Term", "Chance", "So far"].map(|title| text("th", "", title)).into(),
    );
    let left_out = terms.saturating_sub(MOST_SHOWN);
    let gap = (left_out > 0).then(
        || html! { <tr><td colspan="4" class="quiet">{ format!("… {} …", counted(left_out, "more term")) }</td></tr> },
    );
    let half = (MOST_SHOWN / 2).min(terms);
    let rows = (0..half).map(row).chain(gap).chain((half + left_out..terms).map(row));
    let (total, cell) =
        (endings.chance(0..terms).statement(series.format), series.name(series.score));
    div(
        "stack",
        vec![
            paragraph(
                "",
                &"This recurrence has *no max at all*: it only adds. So one score needs no \
                  lattice, just a term for each way that A can finish, with q = 1 − p."
                    .into(),
            ),
            tag(
                "table",
                "terms",
                vec![tag("thead", "", vec![head]), tag("tbody", "", rows.collect())],
            ),
            paragraph(
                "sum-total",
                &format!(
                    "The sum of {} *{total}*, as the lattice has at `{cell}`.",
                    counted(terms, "term")
                )
                .into(),
            ),
        ],
    )
}
