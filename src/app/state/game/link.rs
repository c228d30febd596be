//! The game's keys in a link.

use dp::text::joined;

use super::{GameTab, LIMITS};
use crate::link::{Query, Writer, words};
use crate::problems::game::End;
use crate::problems::game::challenge::Opponent;
use crate::problems::game::examples::{DEFAULT_ROW, exercise_row};
use crate::read::plain_numbers;
use crate::state::{TabState, View};

words!(End: End::Left => "L", End::Right => "R");
words!(Opponent:
    Opponent::Perfect => "perfect",
    Opponent::Greedy => "greedy",
    Opponent::Classmate => "classmate"
);

pub fn read(query: &mut Query, mut place: TabState) -> GameTab {
    // In a link, a comma always parts two numbers.
    let named = query.get("nums", |text| plain_numbers(text, LIMITS));
    let nums = match (named, place.exercise_seed()) {
        (Some(nums), _) => nums.into(),
        (None, Some(seed)) => exercise_row(seed),
        (None, None) => DEFAULT_ROW.into(),
    };
    place.step = nums.len();
    place.read_detours(query, nums.len());
    let mut game = GameTab { nums, place, ..GameTab::default() };
    read_challenge(query, &mut game);
    game
}

fn read_challenge(query: &mut Query, game: &mut GameTab) {
    game.challenge.opponent = query.word("against");
    game.challenge.side = query.number("side", 1..=2).map_or(0, |side| side as usize - 1);
    game.is_peeking = query.word("peek");
    game.challenge.shows_table = query.word::<bool>("table") || game.is_peeking;

    let played = read_turns(query, "played", game.turns());
    let by_hand = read_turns(query, "hand", game.turns());
    game.by_hand = if by_hand.starts_with(&played) { by_hand } else { played.clone() };
    game.challenge.played = played;
}

fn read_turns(query: &mut Query, key: &str, most: usize) -> Vec<End> {
    let turns = query.letters(key).unwrap_or_default();
    if turns.len() > most {
        query.refuse(key, "It has more moves than this game.");
        return Vec::new();
    }
    turns
}

pub fn write(game: &GameTab, link: &mut Writer) {
    let (challenge, view) = (&game.challenge, game.place.view);
    link.put("nums", joined(game.nums.iter(), ","));
    if view == View::Table {
        game.place.write_position(link, Some(game.nums.len()), game.nums.len());
    }
    if view == View::Challenge || !game.by_hand.is_empty() {
        link.word("against", challenge.opponent);
        link.unless_default("side", challenge.side + 1, 1);
        link.letters("played", &challenge.played);
        if game.by_hand.len() > challenge.played.len() {
            link.letters("hand", &game.by_hand);
        }
    }
    if view == View::Challenge {
        link.word("table", challenge.shows_table);
        link.word("peek", game.is_peeking);
    }
}
