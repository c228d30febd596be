//! The picture and the explanation beside it, for each view.

mod aside;
mod batch;
mod challenge;
mod derivation;
mod game;
mod moves;
mod practice;
mod recursion;
mod series;
mod simulate;
mod sum;
mod tree;

pub use practice::answer_control;
use yew::prelude::*;

use super::drawing::pixels;
use super::widgets::{div, keyed, maybe, paragraph, text};
use super::{Ui, board};
use crate::lesson::{Aside, Tab, View};
use crate::session::{Action, Content, Screen};
use crate::text::{counted, length};

/// A picture, and the blocks of the panel beside it.
type Parts = (Html, Vec<Html>);

/// `screen` is `None` while the row is being solved.
pub fn stage(ui: &Ui, screen: Option<&Screen>) -> Html {
    let (picture, panel) = screen.map_or_else(|| solving(ui), |screen| parts(ui, screen));
    let lesson = &ui.session.lesson;
    // A new key gives each view fresh scroll positions.
    let key = lesson.tab as usize * 10 + lesson.place().view as usize;
    html! {
        <div {key} class="stage" ~style={pixels(&[("--picture", picture_height(ui))])}>
            { div("card picture", vec![picture]) }
            <section class="card panel" aria-label="Explanation" tabindex="0"><div>{ for keyed(panel) }</div></section>
        </div>
    }
}

/// The height at which the picture just fits, for a narrow frame that has none to waste.
fn picture_height(ui: &Ui) -> f64 {
    let (lesson, place) = (&ui.session.lesson, ui.session.lesson.place());
    let row = if place.view == View::Recursion { 44 } else { 28 };
    let array = if place.aside == Some(Aside::OneRow) { 64 } else { 0 };
    (lesson.schedule().extent().rows.max(3) * row + array + 104) as f64
}

fn parts(ui: &Ui, screen: &Screen) -> Parts {
    let panel = match &screen.content {
        Content::Table if ui.session.lesson.tab == Tab::Game => {
            return table(ui, screen, game::panel(ui, screen));
        }
        Content::Table => return table(ui, screen, series::panel(ui, screen)),
        Content::Recursion { tree, .. } => return recursion::parts(ui, screen, tree),
        Content::Challenge(line) => return challenge::parts(ui, screen, line),
        Content::Unfit(need) => return unfit(ui, screen, need),
        Content::Simulate(scores) => simulate::panel(ui, screen, scores),
        Content::Practice(quiz) => practice::panel(ui, screen, quiz),
    };
    (board::picture(ui, screen), panel)
}

fn table(ui: &Ui, screen: &Screen, mut panel: Vec<Html>) -> Parts {
    // Kept in a block of its own, so that it stays put as the blocks above come and go.
    panel = vec![div("stack", panel), aside::disclosure(ui, screen)];
    (div("board", vec![board::picture(ui, screen), aside::one_row(ui, screen)]), panel)
}

fn solving(ui: &Ui) -> Parts {
    let cells = counted(ui.session.lesson.schedule().cell_count(), "cell");
    let progress = html! { <progress aria-label="Solving" value={length(ui.session.solving().unwrap_or(0.0))} /> };
    (
        div("waiting", vec![progress]),
        vec![
            text("h2", "", "Solving…"),
            text("p", "quiet", &format!("Filling {cells}. You can keep typing.")),
        ],
    )
}

fn unfit(ui: &Ui, screen: &Screen, need: &str) -> Parts {
    let offer = (!ui.session.lesson.frame.is_locked)
        .then(|| ui.button("Use a small example", "primary", Action::Example(0)));
    let picture = div("waiting", vec![text("p", "", need), maybe(offer)]);
    let panel = match ui.session.lesson.place().view {
        View::Recursion => {
            vec![
                text("h2", "", recursion::TITLE),
                recursion::counts(screen, None),
                recursion::growth(ui, screen),
            ]
        }
        view => vec![text("h2", "", view.title()), paragraph("quiet", &screen.problem.rules())],
    };
    (picture, panel)
}
