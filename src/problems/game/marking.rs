//! Marks the game. A wrong value is diagnosed by working out what each known mistake would give.

use num_bigint::BigInt;

use super::{End, Solution};
use crate::dp::Cell;
use crate::problem::{Marking, Mistake};
use crate::problems::series::read::written;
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

impl Marking for Solution {
    fn mark_value(&self, cell: Cell, text: &str) -> Result<Option<Mistake>, String> {
        let unreadable = |_| match text.trim() {
            "" => "Type a whole number, such as 4 or -2.".into(),
            _ => format!("{} is not a number. Give a whole number, such as 4 or -2.", quoted(text)),
        };
        // Leads are whole, so commas before three digits can only group thousands.
        let is_grouped = text.trim().split(',').skip(1).all(|group| group.len() == 3);
        let answer =
            written(&text.replace(',', if is_grouped { "" } else { "," })).map_err(unreadable)?;
        let is = |value: i64| BigInt::from(value) * &answer.denominator == answer.numerator;

        let choice = self.choice(cell);
        if is(choice.best_lead()) {
            return Ok(None);
        }
        let best_of = |option: &dyn Fn(End) -> i64| option(End::Left).max(option(End::Right));
        let worse = choice.best().other();
        let total: i64 = self.nums()[cell.i..=cell.j].iter().sum();
        let inner = if cell.j - cell.i > 1 {
            self.lead(Cell::new(cell.i + 1, cell.j - 1))
        } else {
            choice.reply(End::Left)
        };
        let suspects = [
            (
                choice.lead(worse),
                if worse == choice.greedy() { TOOK_LARGER_END } else { TOOK_MINIMUM },
            ),
            (best_of(&|end| choice.number(end) + choice.reply(end)), ADDED),
            ((total + choice.best_lead()) / 2, GAVE_TOTAL),
            (
                best_of(&|end| choice.number(end) - choice.reply(end.other())),
                Mistake::WRONG_POSITION,
            ),
            (choice.number(choice.greedy()), TOOK_LARGER_END),
            (choice.number(choice.best()) + choice.reply(choice.best()), ADDED),
            (best_of(&|end| choice.number(end) - inner), Mistake::WRONG_POSITION),
        ];
        Ok(Some(
            suspects
                .into_iter()
                .find(|(value, _)| is(*value))
                .map_or(Mistake::OTHER, |(_, mistake)| mistake),
        ))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        vec![ADDED, TOOK_LARGER_END, TOOK_MINIMUM, GAVE_TOTAL]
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
        j - i > usize::from(asks_value)
    }

    fn move_noun(&self) -> &'static str {
        "end"
    }

    fn moves(&self, _cell: Cell) -> Vec<String> {
        End::BOTH.map(|end| format!("Take {}", end.name())).into()
    }

    fn mark_move(&self, cell: Cell, term: usize) -> Option<Mistake> {
        let (choice, end) = (self.choice(cell), End::of_term(term));
        let is_larger = choice.number(end) > choice.number(end.other());
        (choice.loss(end) > 0).then_some(if is_larger { TOOK_LARGER_END } else { TOOK_MINIMUM })
    }

    fn best_move(&self, cell: Cell) -> String {
        let choice = self.choice(cell);
        if choice.is_tie() {
            return "both ends are equally good".into();
        }
        format!("the {} end is best", choice.best().name())
    }
}
