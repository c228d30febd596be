//! Marks the game. A wrong value is diagnosed by working out what each known mistake would give.

use num_bigint::BigInt;

use super::{Choice, End, Solution};
use crate::dp::Cell;
use crate::problem::{Marking, Mistake};
use crate::problems::series::read::{Written, written};
use crate::text::typed::quoted;

pub const ADDED: Mistake = Mistake::new(
    'c',
    "Added instead of subtracted",
    "It looks as if you added instead of subtracted. The cell you read is the opponent’s lead, so \
     it counts against you.",
);
pub const TOOK_LARGER_END: Mistake = Mistake::new(
    'd',
    "Took the larger end",
    "It looks as if you took the larger end. That is the greedy move, and here it leaves the \
     opponent too much. Work out both options.",
);
pub const TOOK_MINIMUM: Mistake = Mistake::new(
    'e',
    "Took the minimum",
    "That is the minimum of the two options. Work out both: whoever moves wants the larger lead.",
);
pub const GAVE_TOTAL: Mistake = Mistake::new(
    'f',
    "Gave a total instead of a lead",
    "That is the mover’s total. The cell holds a lead: their total minus the opponent’s.",
);
pub const FORGOT_TO_SUBTRACT: Mistake = Mistake::new(
    'k',
    "Forgot to subtract",
    "That is just the number at one end. The opponent then plays what is left, so subtract their \
     lead on it.",
);
pub const TOOK_WORSE_END: Mistake = Mistake::new(
    'l',
    "Took the worse end",
    "The other end does better. For each end, subtract the opponent’s lead on what is left.",
);

impl Marking for Solution {
    fn mark_value(&self, cell: Cell, text: &str) -> Result<Option<Mistake>, String> {
        let answer = read_lead(text)?;
        let is = |value: i64| BigInt::from(value) * &answer.denominator == answer.numerator;
        let choice = self.choice(cell);
        if is(choice.best_lead()) {
            return Ok(None);
        }
        let made = self.slips(&choice).into_iter().find(|(value, _)| is(*value));
        Ok(Some(made.map_or(Mistake::OTHER, |(_, mistake)| mistake)))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        vec![ADDED, TOOK_LARGER_END, TOOK_MINIMUM, GAVE_TOTAL, FORGOT_TO_SUBTRACT, TOOK_WORSE_END]
    }

    fn misread(&self) -> Mistake {
        Mistake::WRONG_POSITION
    }

    fn reads_hint(&self) -> String {
        "Taking an end leaves a shorter slice. Which cell stands for each of the two?".into()
    }

    fn value_hint(&self) -> String {
        "For each end, take its number and subtract the opponent’s lead on what is left. The \
         larger result is best."
            .into()
    }

    /// Of two numbers the larger is always best, which would only teach greed.
    fn asks_move(&self, Cell { i, j }: Cell, asks_value: bool) -> bool {
        let shortest = if asks_value { 3 } else { 2 };
        j - i + 1 >= shortest
    }

    fn move_noun(&self) -> &'static str {
        "end"
    }

    fn moves(&self, _cell: Cell) -> Vec<String> {
        End::BOTH.map(|end| format!("Take {}", end.name())).into()
    }

    fn mark_move(&self, cell: Cell, term: usize) -> Option<Mistake> {
        let (choice, end) = (self.choice(cell), End::of_term(term));
        if choice.loss(end) == 0 {
            return None;
        }
        Some(if choice.is_larger(end) { TOOK_LARGER_END } else { TOOK_WORSE_END })
    }

    fn best_move(&self, cell: Cell) -> String {
        let choice = self.choice(cell);
        if choice.is_tie() {
            return "both ends are equally good".into();
        }
        format!("the {} end is best", choice.best().name())
    }
}

impl Solution {
    /// What each known mistake would give, the likeliest first.
    fn slips(&self, choice: &Choice) -> Vec<(i64, Mistake)> {
        let Cell { i, j } = choice.cell;
        let (best, worse) = (choice.best(), choice.best().other());
        let best_of = |option: &dyn Fn(End) -> i64| option(End::Left).max(option(End::Right));
        let added = |end: End| choice.number(end) + choice.reply(end);
        let crossed = |end: End| choice.number(end) - choice.reply(end.other());
        let sum: i64 = self.nums()[i..=j].iter().sum();
        let took_worse = if choice.is_larger(worse) { TOOK_LARGER_END } else { TOOK_MINIMUM };

        let mut slips = vec![
            (choice.lead(worse), took_worse),
            (best_of(&added), ADDED),
            ((sum + choice.best_lead()) / 2, GAVE_TOTAL),
            (choice.number(choice.greedy()), FORGOT_TO_SUBTRACT),
            (best_of(&crossed), Mistake::WRONG_POSITION),
            (choice.number(best), FORGOT_TO_SUBTRACT),
            (added(best), ADDED),
        ];
        if j - i > 1 {
            let inner = self.lead(Cell::new(i + 1, j - 1));
            slips.push((choice.number(choice.greedy()) - inner, Mistake::WRONG_POSITION));
        }
        slips
    }
}

fn read_lead(text: &str) -> Result<Written, String> {
    if text.trim().is_empty() {
        return Err("Type a whole number, such as 4 or -2.".into());
    }
    // Leads are whole, so commas before three digits can only group thousands.
    let is_grouped = text.trim().split(',').skip(1).all(|group| group.len() == 3);
    let number = if is_grouped { written(&text.replace(',', "")) } else { written(text) };
    number.map_err(|_| {
        format!("{} is not a number. Give a whole number, such as 4 or -2.", quoted(text))
    })
}
