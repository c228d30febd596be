//! The student plays the game.

use app::problems::game::challenge::{self, Challenge, Opponent};
use app::problems::game::{End, Line, Move, explain};
use app::session::{Action, Draw, Screen, Seek, Setting};
use dp::text::signed;
use yew::prelude::*;

use super::Parts;
use super::arena::arena;
use super::derivation::explanation;
use crate::ui::widgets::{paragraph, select};
use crate::ui::{Ui, board};

const OPPONENTS: [(Opponent, &str); 3] = [
    (Opponent::Perfect, "Perfect"),
    (Opponent::Greedy, "Greedy"),
    (Opponent::Classmate, "Classmate"),
];

pub fn parts(ui: &Ui, screen: &Screen, line: &Line) -> Parts {
    let challenge = &ui.session.state.game.challenge;
    let picture = if challenge.shows_table { board::picture(ui, screen) } else { arena(ui, line) };
    let hint =
        if ui.session.shows_hint { line.pending.as_ref().map(challenge::hint) } else { None };
    let panel = html! {
        <>
            <h2>{ challenge.status(line) }</h2>
            if challenge.shows_table {
                { standing(challenge, line) }
            }
            { buttons(ui, line) }
            <div role="status">
                if let Some(hint) = hint {
                    { paragraph("hint", &hint) }
                }
            </div>
            if let Some(derivation) = &screen.derivation {
                <div class="stack aside">{ looking_back(ui) }{ explanation(derivation) }</div>
            }
            if line.pending.is_none() {
                { comparison(ui) }
            }
            if line.moves.is_empty() {
                <p class="quiet">
                    { "Take a coin from either end. The larger total wins, and a tie goes to \
                       Player 1." }
                </p>
            } else {
                <ol class="turns" reversed=true start={line.moves.len().to_string()}>
                    for (index, played) in line.moves.iter().enumerate().rev() {
                        { listed_move(ui, index, played) }
                    }
                </ol>
            }
            { settings(ui, line) }
        </>
    };
    (picture, vec![panel])
}

fn standing(challenge: &Challenge, line: &Line) -> Html {
    let [first, second] = [0, 1].map(|player| {
        format!("{} *{}*", challenge.player_name(player), signed(line.totals()[player]))
    });
    paragraph("quiet", &format!("{first}, {second}").into())
}

/// Buttons with nothing to do fade but stay enabled, so that focus is never dropped.
fn buttons(ui: &Ui, line: &Line) -> Html {
    let is_open = line.pending.is_some();
    let has_played = !ui.session.state.game.challenge.played.is_empty();
    let button = |label, class, is_live: bool, action| {
        ui.button(label, if is_live { class } else { "spent" }, action)
    };
    let undo_class = if has_played { "repeats" } else { "spent repeats" };
    html! {
        <div class="row">
            { button("Take left", "take first", is_open, Action::Take(End::Left)) }
            { button("Take right", "take second", is_open, Action::Take(End::Right)) }
            { button("Hint", "", is_open, Action::Hint) }
            { ui.button("Undo", undo_class, Action::Seek(Seek::Previous)) }
        </div>
    }
}

/// Sets a selected cell apart from the game in play, whose buttons stand just above it.
fn looking_back(ui: &Ui) -> Html {
    html! {
        <div class="row spread">
            <span class="quiet">{ "Looking at one cell of the table" }</span>
            { ui.button("Back to the game", "link", Action::Deselect) }
        </div>
    }
}

fn listed_move(ui: &Ui, index: usize, played: &Move) -> Html {
    let challenge = &ui.session.state.game.challenge;
    let is_human = challenge.is_human(played.player);
    let (cell, loss) = (played.choice.cell, played.choice.loss(played.end));
    let name = challenge.player_name(played.player);
    html! {
        <li
            key={index}
            class={if is_human { "" } else { "quiet" }}
            data-move={(index + 1).to_string()}
            data-player={(played.player + 1).to_string()}
            data-index={played.index().to_string()}
            data-loss={is_human.then(|| loss.to_string())}
        >
            { format!("{name} took the {} {}. ", played.end.name(), signed(played.number())) }
            if is_human && loss > 0 {
                <strong>{ challenge.price(played) }{ " " }</strong>
                { ui.button(&format!("See {}", explain::name(cell)), "link", Action::Inspect(cell)) }
            } else if is_human {
                { challenge.price(played) }
            }
        </li>
    }
}

fn comparison(ui: &Ui) -> Html {
    let Some(game) = ui.session.game() else { return Html::default() };
    html! {
        <div class="stack comparison">
            for prose in ui.session.state.game.challenge.comparison(&game.solution) {
                { paragraph("", &prose) }
            }
        </div>
    }
}

fn settings(ui: &Ui, line: &Line) -> Html {
    let state = &ui.session.state;
    let Challenge { opponent, side, shows_table, .. } = state.game.challenge;
    let against = select(
        "Against",
        &OPPONENTS.map(|(_, name)| name),
        OPPONENTS.iter().position(|(it, _)| *it == opponent).unwrap_or_default(),
        ui.settings(&OPPONENTS.map(|(it, _)| Setting::Opponent(it))),
    );
    let sides = ui.settings(&[0, 1].map(Setting::Side));
    html! {
        <div class="stack aside">
            <div class="row setup">
                { against }
                if opponent != Opponent::Classmate {
                    { select("You move", &["First", "Second"], side, sides) }
                }
            </div>
            <div class="row">
                { ui.switch("Show the table", shows_table, Setting::ShowsTable(!shows_table)) }
                if !state.frame.is_locked {
                    { ui.draw_button("Find a row where greedy loses", Draw::GreedyTrap) }
                }
            </div>
            if line.pending.is_some() {
                <details>
                    <summary>{ "Compare greedy with best play" }</summary>
                    { comparison(ui) }
                </details>
            }
        </div>
    }
}
