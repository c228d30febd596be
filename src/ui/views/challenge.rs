//! The student plays the game.

use app::problems::game::challenge::{self, Challenge, Opponent};
use app::problems::game::{End, Line, Move, Solution, explain};
use app::session::{Action, Draw, Seek, Setting};
use dp::Derivation;
use dp::text::signed;
use yew::prelude::*;

use super::derivation::explanation;
use crate::ui::dispatch;
use crate::ui::widgets::{paragraph, select};

const OPPONENTS: [(Opponent, &str); 3] = [
    (Opponent::Perfect, "Perfect"),
    (Opponent::Greedy, "Greedy"),
    (Opponent::Classmate, "Classmate"),
];

const SIDES: [(usize, &str); 2] = [(0, "First"), (1, "Second")];

pub fn panel(
    challenge: &Challenge,
    line: &Line,
    solution: &Solution,
    inspected: Option<&Derivation>,
    shows_hint: bool,
    is_locked: bool,
) -> Html {
    let hint = if shows_hint { line.pending.as_ref().map(challenge::hint) } else { None };
    html! {
        <>
            <h2>{ challenge.status(line) }</h2>
            if challenge.shows_table {
                { standing(challenge, line) }
            }
            { buttons(challenge, line) }
            <div role="status">{ hint.map(|hint| paragraph("hint", &hint)) }</div>
            if let Some(derivation) = inspected {
                <div class="stack aside">{ looking_back() }{ explanation(derivation) }</div>
            }
            if line.pending.is_none() {
                { comparison(challenge, solution) }
            }
            if line.moves.is_empty() {
                <p class="quiet">
                    { "Take a coin from either end. The larger total wins, and a tie goes to \
                       Player 1." }
                </p>
            } else {
                <ol class="turns" reversed=true start={line.moves.len().to_string()}>
                    for (index, played) in line.moves.iter().enumerate().rev() {
                        { listed_move(challenge, index, played) }
                    }
                </ol>
            }
            { settings(challenge, line, solution, is_locked) }
        </>
    }
}

fn standing(challenge: &Challenge, line: &Line) -> Html {
    let [first, second] = [0, 1].map(|player| {
        format!("{} *{}*", challenge.player_name(player), signed(line.totals()[player]))
    });
    paragraph("quiet", &format!("{first}, {second}").into())
}

/// Buttons with nothing to do fade but stay enabled, so that focus is never dropped.
fn buttons(challenge: &Challenge, line: &Line) -> Html {
    let is_open = line.pending.is_some();
    let has_played = !challenge.played.is_empty();
    let button = |label, class, is_live: bool, action| {
        dispatch::button(label, if is_live { class } else { "spent" }, action)
    };
    let undo_class = if has_played { "repeats" } else { "spent repeats" };
    html! {
        <div class="row">
            { button("Take left", "take first", is_open, Action::Take(End::Left)) }
            { button("Take right", "take second", is_open, Action::Take(End::Right)) }
            { button("Hint", "", is_open, Action::Hint) }
            { dispatch::button("Undo", undo_class, Action::Seek(Seek::Previous)) }
        </div>
    }
}

/// Sets a selected cell apart from the game in play, whose buttons stand just above it.
fn looking_back() -> Html {
    html! {
        <div class="row spread">
            <span class="quiet">{ "Looking at one cell of the table" }</span>
            { dispatch::button("Back to the game", "link", Action::Deselect) }
        </div>
    }
}

fn listed_move(challenge: &Challenge, index: usize, played: &Move) -> Html {
    let is_human = challenge.is_human(played.player);
    let (cell, loss) = (played.choice.cell, played.choice.loss(played.end));
    let name = challenge.player_name(played.player);
    let see = format!("See {}", explain::name(cell));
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
                { dispatch::button(&see, "link", Action::Inspect(cell)) }
            } else if is_human {
                { challenge.price(played) }
            }
        </li>
    }
}

fn comparison(challenge: &Challenge, solution: &Solution) -> Html {
    html! {
        <div class="stack comparison">
            for prose in challenge.comparison(solution) {
                { paragraph("", &prose) }
            }
        </div>
    }
}

fn settings(challenge: &Challenge, line: &Line, solution: &Solution, is_locked: bool) -> Html {
    let &Challenge { opponent, side, shows_table, .. } = challenge;
    html! {
        <div class="stack aside">
            <div class="row setup">
                { select("Against", OPPONENTS, opponent, dispatch::set(Setting::Opponent)) }
                if opponent != Opponent::Classmate {
                    { select("You move", SIDES, side, dispatch::set(Setting::Side)) }
                }
            </div>
            <div class="row">
                { dispatch::switch("Show the table", shows_table, Setting::ShowsTable) }
                if !is_locked {
                    { dispatch::draw_button("Find a row where greedy loses", Draw::GreedyTrap) }
                }
            </div>
            if line.pending.is_some() {
                <details>
                    <summary>{ "Compare greedy with best play" }</summary>
                    { comparison(challenge, solution) }
                </details>
            }
        </div>
    }
}
