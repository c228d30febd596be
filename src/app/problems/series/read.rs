//! Reads the wins needed, a chance, a score and a stake.

use dp::Cell;
use dp::text::{counted, grouped};

use super::{MAX_DENOMINATOR, MAX_WINS, Odds};
use crate::read::{self, quoted};

pub const MAX_STAKE: u64 = 1_000_000_000;

/// Reads "4", "first to 4", "4 wins" or "best of 7".
pub fn wins(text: &str) -> Result<usize, String> {
    let text = text.trim();
    if let Some(games) = after_any(text, &["best of", "best-of-", "bo"]) {
        return wins_in_best_of(text, games);
    }
    let number = after_any(text, &["first to"]).unwrap_or(text);
    let number = number.trim_end_matches("wins").trim_end_matches("win");
    Ok(read::whole(number, "the wins needed", 1..=MAX_WINS as i64)? as usize)
}

fn wins_in_best_of(text: &str, games: &str) -> Result<usize, String> {
    let games = games.trim_end_matches("games");
    let games = read::whole(games, "the number of games", 1..=2 * MAX_WINS as i64 - 1)? as usize;
    if games.is_multiple_of(2) {
        return Err(format!(
            "{} can end in a draw. Give an odd number of games, such as best of {}.",
            quoted(text),
            grouped(games + 1)
        ));
    }
    Ok(games.div_ceil(2))
}

/// What follows the first of `starts` that `text` starts with, in any case.
fn after_any<'a>(text: &'a str, starts: &[&str]) -> Option<&'a str> {
    starts.iter().find_map(|start| {
        let (head, rest) = text.split_at_checked(start.len())?;
        let ends_word = !rest.starts_with(char::is_alphabetic);
        (head.eq_ignore_ascii_case(start) && ends_word).then_some(rest)
    })
}

pub fn stake(text: &str) -> Result<u64, String> {
    Ok(read::whole(text, "the stake", 1..=MAX_STAKE as i64)?.unsigned_abs())
}

pub fn score(text: &str, n: usize) -> Result<Cell, String> {
    let [i, j] = read::pair(text, "a score")
        .map_err(|refusal| refusal + " Give A’s wins, then B’s, such as 3-1.")?;
    let (shown, needed) = (quoted(text), counted(n, "win"));
    if i.max(j) > n {
        Err(format!("With {needed} needed, the score {shown} has more wins than the match has."))
    } else if i.min(j) == n {
        Err(format!("With {needed} needed, the match ends before the score {shown}."))
    } else {
        Ok(Cell::new(i, j))
    }
}

pub fn chance(text: &str) -> Result<Odds, String> {
    let [wins, games] = read::chance(text, MAX_DENOMINATOR)?;
    Ok(Odds { wins, games })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wins_may_be_given_as_a_series_is_named() {
        for text in ["4", "best of 7", "Best-of-7", "BO7", "first to 4", "4 wins"] {
            assert_eq!(wins(text), Ok(4), "{text}");
        }
        assert_eq!(wins("1,000"), Ok(1_000));
        assert!(wins("best of 6").unwrap_err().contains("such as best of 7"));
        for text in ["1001", "0", "2.5", "1,5", "99999999999999999999999"] {
            let refusal = wins(text).unwrap_err();
            assert!(refusal.contains(text) && refusal.contains("1 to 1,000"), "{refusal}");
        }
    }

    #[test]
    fn a_stake_may_be_written_as_money() {
        assert_eq!((stake("$10,000"), stake("100.00")), (Ok(10_000), Ok(100)));
    }

    #[test]
    fn a_score_must_be_one_that_the_match_can_reach() {
        assert_eq!(score("3–1", 4), Ok(Cell::new(3, 1)));
        assert!(score("4-4", 4).unwrap_err().contains("4 wins needed, the match ends before"));
        assert!(score("5-1", 4).unwrap_err().contains("more wins than the match has"));
    }
}
