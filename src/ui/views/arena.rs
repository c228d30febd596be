//! The challenge as a game on a table: whose turn it is, the row of coins, and two piles.
//!
//! Each coin keeps its element throughout, so that a change of place is a CSS transition.

use app::problems::game::arena::CoinLayout;
use app::problems::game::challenge::{Challenge, Opponent};
use app::problems::game::{End, Line};
use app::session::Action;
use dp::scene::{Point, Role, Size};
use dp::text::{joined, signed};
use yew::prelude::*;

use crate::ui::dispatch;
use crate::ui::drawing::{pixels, placed};
use crate::ui::room::Room;
use crate::ui::widgets::named_button;

pub fn arena(nums: &[i64], challenge: &Challenge, line: &Line) -> Html {
    let play = Play {
        labels: nums.iter().copied().map(signed).collect(),
        challenge: challenge.clone(),
        line: line.clone(),
    };
    html! { <Room draw={Callback::from(move |room| play.draw(room))} /> }
}

struct Play {
    /// What is written on each coin.
    labels: Vec<String>,
    challenge: Challenge,
    line: Line,
}

impl Play {
    fn draw(&self, room: Size) -> Html {
        let widest = self.labels.iter().map(|label| label.chars().count()).fold(1, usize::max);
        let arena = CoinLayout::new(self.labels.len(), widest, room);
        let lengths = pixels(&[
            ("width", arena.size.width),
            ("height", arena.size.height),
            ("font-size", arena.font),
            ("--banner", arena.font * CoinLayout::BANNER),
            ("--coin-x", arena.coin.width),
            ("--coin-y", arena.coin.height),
            ("--coin-font", arena.coin_font()),
        ]);
        html! {
            <div class="arena" role="group" aria-label="The row" tabindex="0">
                <div ~style={lengths}>
                    <p class="banner">{ self.banner() }</p>
                    <div class="mat" ~style={placed(&arena.mat())}>
                        if self.mover().is_none() {
                            <strong>{ self.challenge.status(&self.line) }</strong>
                        }
                    </div>
                    { self.seat(&arena, 0) }
                    { self.seat(&arena, 1) }
                    // A new size or row starts afresh, rather than slide into place.
                    <>
                        <div key={format!("{room:?} {:?}", self.labels)}>
                            for index in 0..self.labels.len() {
                                <key={index}>{ self.coin(&arena, index) }</>
                            }
                        </div>
                    </>
                </div>
            </div>
        }
    }

    /// The player to move, while the game goes on.
    fn mover(&self) -> Option<usize> {
        self.line.pending.map(|_| self.line.moves.len() % 2)
    }

    fn banner(&self) -> Html {
        let (Some(choice), Some(player)) = (self.line.pending, self.mover()) else {
            return "No coins are left".into();
        };
        let whose = match self.challenge.opponent {
            Opponent::Classmate => format!("{}’s turn:", self.challenge.player_name(player)),
            Opponent::Perfect | Opponent::Greedy => "Your turn:".into(),
        };
        let task =
            if choice.is_forced() { " take the last coin" } else { " take a coin from either end" };
        html! { <><strong class={Role::of_player(player).name()}>{ whose }</strong>{ task }</> }
    }

    fn seat(&self, arena: &CoinLayout, player: usize) -> Html {
        let totals = self.line.totals();
        // A tie goes to Player 1.
        let winner = usize::from(totals[1] > totals[0]);
        let badge = match self.mover() {
            Some(mover) => (mover == player).then_some("to move"),
            None => (winner == player).then_some("winner"),
        };
        let own = self.line.moves.iter().filter(|played| played.player == player);
        let taken = joined(own.map(|played| &self.labels[played.index()]), ", ");
        let class = classes!("seat", Role::of_player(player).name(), badge.map(|_| "active"));
        html! {
            <div {class} ~style={placed(&arena.seat(player))}>
                <span class="name">{ self.challenge.player_name(player) }</span>
                <strong>{ signed(totals[player]) }</strong>
                if let Some(badge) = badge {
                    <span class="state">{ badge }</span>
                }
                if !taken.is_empty() {
                    <span class="unseen">{ format!("Coins taken: {taken}") }</span>
                }
            </div>
        }
    }

    /// A coin, and the hollow that it leaves in the row.
    fn coin(&self, arena: &CoinLayout, index: usize) -> Html {
        let (home, moves) = (arena.in_row(index), &self.line.moves);
        let made = moves.iter().position(|played| played.index() == index);
        let (place, scale) =
            made.map_or((home, 1.0), |made| (arena.in_pile(made), arena.pile_scale));
        let owner = made.map(|made| moves[made].player);
        let is_reply = owner.is_some_and(|player| !self.challenge.is_human(player));
        let class = classes!(
            "piece",
            owner.map(|it| Role::of_player(it).name()),
            is_reply.then_some("answering")
        );
        html! {
            <>
                <div class="hollow" hidden={self.mover().is_none()} ~style={moved_to(home, 1.0)} />
                <div {class} aria-hidden={made.map(|_| "true")} ~style={moved_to(place, scale)}>
                    { self.face(index) }
                </div>
            </>
        }
    }

    /// At either end of what is left, a coin is a button.
    fn face(&self, index: usize) -> Html {
        let label = &self.labels[index];
        let is_here =
            |end: &End| self.line.pending.is_some_and(|choice| choice.index(*end) == index);
        let Some(end) = End::BOTH.into_iter().find(is_here) else {
            return html! { <span class="coin">{ label }</span> };
        };
        let class = match end {
            End::Left => "coin first",
            End::Right => "coin second",
        };
        let take = dispatch::with(move |_| Action::Take(end));
        named_button(&format!("{label}, the {} end", end.name()), class, label.into(), take)
    }
}

fn moved_to(Point { x, y }: Point, scale: f64) -> String {
    format!("transform:translate({x:.1}px,{y:.1}px) scale({scale:.3})")
}
