//! What waits behind the table view's disclosure: one row of memory, the code, and the O(n) sum.

use yew::prelude::*;

use super::sum::sum;
use crate::dp::Window;
use crate::lesson::Aside;
use crate::listing::{Language, Listing, Phase};
use crate::session::{Action, Screen, Setting};
use crate::text::{counted, grouped, joined};
use crate::ui::Ui;
use crate::ui::copy_button::CopyButton;
use crate::ui::widgets::{flag, icon, paragraph, segments};

/// Slots of the array shown at once.
const MOST_SLOTS: usize = 12;

pub fn disclosure(ui: &Ui, screen: &Screen) -> Html {
    let setup = ui.session.lesson.setup();
    let (asides, open) = (setup.asides(), setup.place().aside);
    let Some(first) = asides.first() else { return Html::default() };
    let (label, toggled) = if open.is_some() {
        ("Go deeper".into(), None)
    } else {
        let topics = joined(asides.iter().map(|aside| aside.title().to_lowercase()), ", ");
        (format!("Go deeper: {topics}"), Some(*first))
    };
    let onclick = ui.on(Action::Set(Setting::Aside(toggled)));
    html! {
        <div class="stack aside">
            <div class="row">
                <button type="button" class="disclose" aria-expanded={flag(open.is_some())} {onclick}>
                    { icon("M6 4l4 4-4 4") }{ label }
                </button>
                if let Some(open) = open {
                    { topics(ui, asides, open) }
                }
            </div>
            if let Some(open) = open {
                { content(ui, screen, open) }
            }
        </div>
    }
}

fn topics(ui: &Ui, asides: &[Aside], open: Aside) -> Html {
    let titles: Vec<&str> = asides.iter().map(|aside| aside.title()).collect();
    let choices: Vec<Setting> = asides.iter().map(|aside| Setting::Aside(Some(*aside))).collect();
    let pressed = asides.iter().position(|aside| *aside == open);
    segments("Topic", &titles, pressed, ui.settings(&choices))
}

fn content(ui: &Ui, screen: &Screen, open: Aside) -> Html {
    let setup = ui.session.lesson.setup();
    let content = match open {
        Aside::OneRow => setup.one_row_update().map(|update| one_row_story(ui, screen, update)),
        Aside::Code => setup.listing().map(|listing| code(ui, screen, listing)),
        Aside::Sum => Some(sum(ui, screen)),
    };
    content.unwrap_or_default()
}

fn one_row_story(ui: &Ui, screen: &Screen, update: &'static str) -> Html {
    let order = screen.problem.schedule();
    let mut story = format!(
        "*One row is enough.* A diagonal reads only the one before it, so each new cell can \
         overwrite the one beside it. The faded cells are never read again: *{}* stand in for {}.",
        counted(order.extent().rows, "slot"),
        counted(order.cell_count(), "cell"),
    );
    let moment = ui.session.one_row_step();
    if moment < ui.session.lesson.place().step
        && let Some(written) = order.filled_last(moment)
    {
        let name = screen.problem.name(written);
        story += &format!(" The row is shown as it was just after `{name}` was written.");
    }
    html! {
        <div class="stack">
            { paragraph("", &story.into()) }
            <code class="update">{ update }</code>
        </div>
    }
}

/// The array under the table. Slot `i` holds the newest cell of row `i`.
pub fn one_row(ui: &Ui, screen: &Screen) -> Html {
    if ui.session.lesson.place().aside != Some(Aside::OneRow) {
        return Html::default();
    }
    let (order, moment) = (screen.problem.schedule(), ui.session.one_row_step());
    let written = order.filled_last(moment);
    let rows = Window::around(written.unwrap_or_default(), MOST_SLOTS, order.extent()).rows;
    let slot = |i: usize| {
        let held = order.newest_in_row(i, moment);
        let (label, style) = match held.map(|cell| screen.problem.content(cell)) {
            Some(content) => {
                (content.label.clone(), format!("background:{}", content.heat.colour(ui.theme)))
            }
            None => ("\u{a0}".into(), String::new()),
        };
        let is_current = held.is_some() && held == written;
        html! {
            <li key={i} class={is_current.then_some("current")} data-slot={i.to_string()}>
                <small>{ format!("row[{i}]") }</small>
                <span ~style={style}>{ label }</span>
            </li>
        }
    };
    let slots = grouped(order.extent().rows);
    let name = format!("One array, slots {} to {} of {slots}", rows.start, rows.end - 1);
    html! { <ol class="slots scrolls" aria-label={name} tabindex="0">{ for rows.map(slot) }</ol> }
}

fn code(ui: &Ui, screen: &Screen, listing: &Listing) -> Html {
    const LANGUAGES: [Language; 3] = [Language::Python, Language::Java, Language::Cpp];
    let place = ui.session.lesson.place();
    let (phase, variables) = match &screen.derivation {
        Some(cell) if cell.is_base() => (Some(Phase::Base), listing.variables(cell)),
        Some(cell) => (Some(Phase::Step), listing.variables(cell)),
        None if place.step == 0 => (None, "Nothing has run yet.".into()),
        None => (Some(Phase::Answer), "The table is full.".into()),
    };
    let lines = listing.lines(place.language).map(|(code, tagged)| {
        let is_current = tagged.is_some() && tagged == phase;
        html! { <span class={is_current.then_some("now")}>{ format!("{code}\n") }</span> }
    });
    let languages = segments(
        "Language",
        &["Python", "Java", "C++"],
        LANGUAGES.iter().position(|language| *language == place.language),
        ui.settings(&LANGUAGES.map(Setting::Language)),
    );
    html! {
        <div class="stack">
            <div class="row">
                { languages }
                <CopyButton label="Copy code" text={listing.source(place.language)} source="#listing" />
            </div>
            <code class="variables">{ variables }</code>
            <pre id="listing" class="scrolls" role="region" aria-label="Program" tabindex="0">
                <code>{ for lines }</code>
            </pre>
        </div>
    }
}
