//! Marks the game. A wrong value is diagnosed by working out what each known mistake would give.

use dp::{Cell, Value};

use super::{End, EndChoice, Solution};
use crate::judge::{Letters, Mistake, Slip, Sort, Typed};
use crate::problems::common::{Coaching, Marking};
use crate::read::quoted;

pub const ADDED: Slip = Slip::new(
    Mistake::ADDED,
    "It looks as if you added instead of subtracted. The cell you read is the opponent’s lead, so \
     it counts against you.",
);
pub const TOOK_LARGER_END: Slip = Slip::new(
    Mistake::TOOK_LARGER_END,
    "It looks as if you took the larger end. That is the greedy move, and here it leaves the \
     opponent too much. Work out both options.",
);
pub const TOOK_MINIMUM: Slip = Slip::new(
    Mistake::TOOK_MINIMUM,
    "That is the minimum of the two options. Work out both: whoever moves wants the larger lead.",
);
pub const GAVE_TOTAL: Slip = Slip::new(
    Mistake::GAVE_TOTAL,
    "That is the mover’s total. The cell holds a lead: their total minus the opponent’s.",
);
pub const FORGOT_TO_SUBTRACT: Slip = Slip::new(
    Mistake::FORGOT_TO_SUBTRACT,
    "That is just the number at one end. The opponent then plays what is left, so subtract their \
     lead on it.",
);
pub const TOOK_WORSE_END: Slip = Slip::new(
    Mistake::TOOK_WORSE_END,
    "The other end does better. For each end, subtract the opponent’s lead on what is left.",
);

impl Marking for Solution {
    fn mark_value(&self, cell: Cell, text: &str) -> Result<Option<Slip>, String> {
        let answer = read_lead(text)?;
        let is = |value: i64| answer.is(&Value::Int(value));
        let choice = self.choice(cell);
        if is(choice.best_lead()) {
            return Ok(None);
        }
        let made = self.slips(&choice).into_iter().find(|(value, _)| is(*value));
        Ok(Some(made.map_or(Slip::OTHER, |(_, mistake)| mistake)))
    }

    fn coaching(&self) -> Coaching {
        Coaching {
            letters: Letters::FILL_GAME,
            misread: Slip::WRONG_POSITION,
            reads_hint:
                "Taking an end leaves a shorter slice. Which cell stands for each of the two?"
                    .into(),
            value_hint: "For each end, take its number and subtract the opponent’s lead on what is \
                left. The larger result is best.",
            given: None,
            move_noun: "end",
            reversed: None,
        }
    }

    /// Of two numbers the larger is always best, which would only teach greed.
    fn asks_move(&self, Cell { i, j }: Cell, asks_value: bool) -> bool {
        let shortest = if asks_value { 3 } else { 2 };
        j - i + 1 >= shortest
    }

    fn moves(&self, _cell: Cell) -> Vec<String> {
        End::BOTH.map(|end| format!("Take {}", end.name())).into()
    }

    fn mark_move(&self, cell: Cell, term: usize) -> Option<Slip> {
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
    fn slips(&self, choice: &EndChoice) -> Vec<(i64, Slip)> {
        let Cell { i, j } = choice.cell;
        let (best, worse) = (choice.best(), choice.best().other());
        let best_of = |option: &dyn Fn(End) -> i64| option(End::Left).max(option(End::Right));
        let added = |end: End| choice.number(end) + choice.reply(end);
        let crossed = |end: End| choice.number(end) - choice.reply(end.other());
        let sum: i64 = self.nums[i..=j].iter().sum();
        let took_worse = if choice.is_larger(worse) { TOOK_LARGER_END } else { TOOK_MINIMUM };

        let mut slips = vec![
            (choice.lead(worse), took_worse),
            (best_of(&added), ADDED),
            ((sum + choice.best_lead()) / 2, GAVE_TOTAL),
            (choice.number(choice.greedy()), FORGOT_TO_SUBTRACT),
            (best_of(&crossed), Slip::WRONG_POSITION),
            (choice.number(best), FORGOT_TO_SUBTRACT),
            (added(best), ADDED),
        ];
        if j - i > 1 {
            let inner = self.lead(Cell::new(i + 1, j - 1));
            slips.push((choice.number(choice.greedy()) - inner, Slip::WRONG_POSITION));
        }
        slips
    }
}

fn read_lead(text: &str) -> Result<Typed, String> {
    if text.trim().is_empty() {
        return Err("Type a whole number, such as 4 or -2.".into());
    }
    Typed::read(text, Sort::Whole).map_err(|_| {
        format!("{} is not a number. Give a whole number, such as 4 or -2.", quoted(text))
    })
}
