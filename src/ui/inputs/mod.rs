//! The bar of inputs and views, and the messages about what was typed.

mod text_field;

use yew::prelude::*;

use super::memo::memo;
use super::widgets::{div, icon, keyed, maybe, menu, segments, slider_value, tag, text};
use super::{Same, Ui};
use crate::lesson::{Tab, View};
use crate::problems::{game, series};
use crate::session::{Action, Draw, Field};
use crate::text::{grouped, joined, length};
use text_field::TextField;

pub fn toolbar(ui: &Ui) -> Html {
    let lesson = &ui.session.lesson;
    let inputs = match lesson.tab {
        _ if lesson.frame.is_locked => {
            vec![maybe(ui.session.problem().map(|problem| text("p", "given", &problem.title())))]
        }
        Tab::Game => {
            vec![field(ui, Field::Numbers), ui.draw_button("Random", Draw::Row), examples(ui)]
        }
        Tab::Series => {
            let best_of = text(
                "span",
                "best-of",
                &format!("best of {}", grouped(2 * lesson.series.setting.n - 1)),
            );
            vec![
                field(ui, Field::Wins),
                best_of,
                field(ui, Field::Chance),
                chance_slider(ui),
                field(ui, Field::Score),
                examples(ui),
            ]
        }
    };
    let class = if lesson.frame.is_locked {
        "inputs"
    } else {
        ["inputs game", "inputs series"][lesson.tab as usize]
    };
    div("bar toolbar", vec![div(class, inputs), views(ui)])
}

pub fn views(ui: &Ui) -> Html {
    let (views, open) = (ui.session.lesson.views(), ui.session.lesson.place().view);
    let titles: Vec<&str> = views.iter().map(|view| view.title()).collect();
    let choose = ui.one_of(views.iter().copied().map(Action::View).collect());
    maybe((views.len() > 1).then(|| {
        segments("View", &titles, views.iter().position(|view: &View| *view == open), choose)
    }))
}

pub fn field(ui: &Ui, field: Field) -> Html {
    let fields = &ui.session.fields;
    let (text, is_refused) = (Same(fields.text(field).clone()), fields.is_refused(field));
    html! { <TextField {field} {text} {is_refused} dispatch={ui.dispatch} /> }
}

pub fn chance_slider(ui: &Ui) -> Html {
    let percent = ui.session.lesson.series.setting.p.share() * 100.0;
    let oninput = ui.dispatch.reform(|event: InputEvent| {
        Action::Type(Field::Chance, length(slider_value(&event) / 100.0))
    });
    let value = (percent.round() as u32).to_string();
    html! {
        <input
            type="range"
            class="chance"
            min="0"
            max="100"
            aria-label="Drag p"
            aria-valuetext={length(percent) + "%"}
            {value}
            {oninput}
        />
    }
}

fn examples(ui: &Ui) -> Html {
    let items: Vec<(&str, String)> = match ui.session.lesson.tab {
        Tab::Game => game::examples::EXAMPLES
            .iter()
            .map(|(point, nums)| (*point, game::explain::listed(nums)))
            .collect(),
        Tab::Series => (series::examples::EXAMPLES.iter())
            .map(|(point, it)| {
                (
                    *point,
                    format!(
                        "first to {}, p = {}, at {}",
                        it.n,
                        it.p,
                        series::explain::score(it.score)
                    ),
                )
            })
            .collect(),
    };
    let item = |(index, (point, input)): (usize, (&str, String))| {
        html! {
            <button type="button" onclick={ui.on(Action::Example(index))}>
                { point }{ " " }{ text("small", "", &input) }
            </button>
        }
    };
    menu(
        "menu examples",
        vec!["Examples".into(), icon("M4 6l4 4 4-4")],
        items.into_iter().enumerate().map(item).collect(),
    )
}

pub fn alert(message: &str) -> Html {
    html! { <p class="alert" role="alert">{ message }</p> }
}

/// Refusals, doubts and what was skipped. `warning` comes from the page around the app.
pub fn messages(ui: &Ui, warning: Option<&str>) -> Html {
    let (session, tab) = (ui.session, ui.session.lesson.tab);
    let faults: Vec<&str> = session
        .link_faults
        .iter()
        .chain(session.fields.faults(tab))
        .map(String::as_str)
        .chain(warning)
        .collect();
    let (notices, skipped) = if tab == Tab::Game {
        (&session.fields.notices[..], &session.fields.skipped[..])
    } else {
        (&[][..], &[][..])
    };
    let doubts = notices.iter().map(|notice| {
        tag(
            "p",
            "",
            vec![
                notice.taken.as_str().into(),
                ui.button(notice.offer, "", Action::Overrule(notice.doubt)),
            ],
        )
    });
    let notice = html! { <div class="notice" data-notice="">{ for keyed(doubts.collect()) }</div> };
    let undo = session.undo.as_ref().map(|old| {
        let label = if old.place().progress.done.is_empty() {
            "Bring back the long row"
        } else {
            "Bring back my answers"
        };
        tag("p", "skipped", vec![ui.button(label, "link", Action::Undo)])
    });
    let is_early =
        session.link_faults.is_empty() && warning.is_none() && session.fields.seems_unfinished(tab);
    html! {
        <div class={classes!("bar", "messages", is_early.then_some("early"))} id="messages">
            { maybe((!faults.is_empty()).then(|| alert(&faults.join(" ")))) }
            { maybe(undo) }
            <div role="status">
                { maybe((!notices.is_empty()).then_some(notice)) }
                { maybe((!skipped.is_empty()).then(|| text("p", "skipped", &format!("Skipped {}.", skipped.join(" and "))))) }
            </div>
        </div>
    }
}

/// The row for screen readers and scripts.
pub fn row_as_read(ui: &Ui) -> Html {
    memo(&ui.session.lesson.game.nums, ui.theme, |nums, _| {
        let spoken = format!("The row is {}.", game::explain::listed(nums));
        html! { <p class="unseen" data-nums={joined(nums, ",")}>{ spoken }</p> }
    })
}
