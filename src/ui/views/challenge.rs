//! The student plays the game.

use yew::prelude::*;

use super::Parts;
use super::derivation::explanation;
use crate::problems::game::challenge::{self, Challenge, Opponent};
use crate::problems::game::{End, Line, Move, explain};
use crate::session::{Action, Draw, Screen, Seek, Setting};
use crate::text::signed;
use crate::ui::widgets::{div, keyed, maybe, named_button, paragraph, select, tag, text};
use crate::ui::{Ui, board};

pub fn parts(ui: &Ui, screen: &Screen, line: &Line) -> Parts {
    let game = &ui.session.lesson.game;
    let challenge = &game.challenge;
    let picture = if challenge.shows_table { board::picture(ui, screen) } else { row(ui, line) };
    let take = |end: End| {
        let class = if line.pending.is_none() {
            "spent"
        } else {
            ["take first", "take second"][end as usize]
        };
        ui.button(&format!("Take {}", end.name()), class, Action::Take(end))
    };
    let buttons = vec![
        take(End::Left),
        take(End::Right),
        ui.button("Hint", if line.pending.is_some() { "" } else { "spent" }, Action::Hint),
        ui.button(
            "Undo",
            if challenge.played.is_empty() { "spent" } else { "" },
            Action::Seek(Seek::Previous),
        ),
    ];
    let hint = line
        .pending
        .filter(|_| ui.session.shows_hint)
        .map(|choice| paragraph("hint", &challenge::hint(&choice)));
    let totals = line.totals();
    let standing = format!(
        "{} *{}*, {} *{}*",
        challenge.player_name(0),
        signed(totals[0]),
        challenge.player_name(1),
        signed(totals[1])
    );
    let listed = line
        .moves
        .iter()
        .enumerate()
        .rev()
        .map(|(index, played)| listed_move(ui, challenge, index, played));
    let panel = vec![
        text("h2", "", &challenge.status(line)),
        maybe(challenge.shows_table.then(|| paragraph("quiet", &standing.into()))),
        div("row", buttons),
        html! { <div role="status">{ hint }</div> },
        maybe(screen.derivation.as_ref().map(|derivation| div("stack aside", vec![looking_back(ui), explanation(derivation)]))),
        maybe(line.moves.is_empty().then(|| {
            text("p", "quiet", "Take a number from either end. The larger total wins, and a tie goes to Player 1. Stuck? The Next button plays the best move.")
        })),
        maybe(line.pending.is_none().then(|| comparison(ui))),
        maybe(
            (!line.moves.is_empty())
                .then(|| html! {
                    <ol class="turns" reversed=true start={line.moves.len().to_string()}>
                        { for keyed(listed.collect()) }
                    </ol>
                }),
        ),
        settings(ui, line),
    ];
    (picture, panel)
}

/// Sets a selected cell apart from the game in play, whose buttons stand just above it.
fn looking_back(ui: &Ui) -> Html {
    let close = ui.button("Back to the game", "link", Action::Set(Setting::ShowsTable(true)));
    div("row spread", vec![text("span", "quiet", "Looking at one cell of the table"), close])
}

/// The bare row, with each player's winnings under it.
fn row(ui: &Ui, line: &Line) -> Html {
    let game = &ui.session.lesson.game;
    let token = |(index, number): (usize, &i64)| {
        let number = signed(*number);
        let end = line.pending.and_then(|choice| {
            End::BOTH.into_iter().find(|end| [choice.cell.i, choice.cell.j][*end as usize] == index)
        });
        match (end, line.moves.iter().any(|played| played.index() == index)) {
            (Some(end), _) => {
                let class = ["token first", "token second"][end as usize];
                named_button(
                    &format!("{number}, the {} end", end.name()),
                    class,
                    vec![number.into()],
                    ui.on(Action::Take(end)),
                )
            }
            (None, true) => text("s", "token taken", &number),
            (None, false) => text("span", "token", &number),
        }
    };
    let winnings = |player: usize| {
        let won = line.moves.iter().filter(|played| played.player == player);
        let tokens = won.map(|played| {
            text("span", ["token one", "token two"][player], &signed(played.number()))
        });
        let total = text("strong", "", &signed(line.totals()[player]));
        div(
            "winnings",
            vec![
                text("span", "quiet", &game.challenge.player_name(player)),
                total,
                div("tokens", tokens.collect()),
            ],
        )
    };
    let class = if game.nums.len() > 8 { "tokens many" } else { "tokens" };
    html! {
        <div class="arena" role="group" aria-label="The row" tabindex="0">
            { div(class, game.nums.iter().enumerate().map(token).collect()) }
            { div("sides", vec![winnings(0), winnings(1)]) }
        </div>
    }
}

fn listed_move(ui: &Ui, challenge: &Challenge, index: usize, played: &Move) -> Html {
    let (is_human, loss) = (challenge.is_human(played.player), played.choice.loss(played.end));
    let told = format!(
        "{} took the {} {}. ",
        challenge.player_name(played.player),
        played.end.name(),
        signed(played.number())
    );
    let price = is_human.then(|| {
        text(if loss > 0 { "strong" } else { "span" }, "", &(challenge::price(played) + " "))
    });
    let cell = played.choice.cell;
    let link = (is_human && loss > 0)
        .then(|| ui.button(&format!("See {}", explain::name(cell)), "link", Action::Inspect(cell)));
    html! {
        <li
            class={if is_human { "" } else { "quiet" }}
            data-move={(index + 1).to_string()}
            data-player={(played.player + 1).to_string()}
            data-index={played.index().to_string()}
            data-loss={is_human.then(|| loss.to_string())}
        >
            { told }{ maybe(price) }{ maybe(link) }
        </li>
    }
}

fn comparison(ui: &Ui) -> Html {
    let side = ui.session.lesson.game.challenge.side;
    maybe(
        ui.session
            .game()
            .map(|game| paragraph("comparison", &challenge::comparison(&game.solution, side))),
    )
}

fn settings(ui: &Ui, line: &Line) -> Html {
    let (lesson, challenge) = (&ui.session.lesson, &ui.session.lesson.game.challenge);
    let opponents = ui.settings(
        &[Opponent::Perfect, Opponent::Greedy, Opponent::Classmate].map(Setting::Opponent),
    );
    let side = select(
        "You move",
        &["First", "Second"],
        challenge.side,
        ui.settings(&[0, 1].map(Setting::Side)),
    );
    let spoiler = tag(
        "details",
        "",
        vec![text("summary", "", "Compare greedy with best play"), comparison(ui)],
    );
    div(
        "stack aside",
        vec![
            div(
                "row setup",
                vec![
                    select(
                        "Against",
                        &["Perfect", "Greedy", "Classmate"],
                        challenge.opponent as usize,
                        opponents,
                    ),
                    maybe((challenge.opponent != Opponent::Classmate).then_some(side)),
                ],
            ),
            div(
                "row",
                vec![
                    ui.switch(
                        "Show the table",
                        challenge.shows_table,
                        Setting::ShowsTable(!challenge.shows_table),
                    ),
                    maybe((!lesson.frame.is_locked).then(|| {
                        ui.draw_button("Find a row where greedy loses", Draw::GreedyTrap)
                    })),
                ],
            ),
            maybe(line.pending.map(|_| spoiler)),
        ],
    )
}
