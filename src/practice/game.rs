//! Marks the game. A wrong value is diagnosed by working out what each known mistake would give.

use num_bigint::BigInt;

use super::{Mistake, Subject};
use crate::dp::Cell;
use crate::problems::game::{End, Solution};
use crate::problems::series::read::written;
use crate::text::typed::quoted;

impl Subject for Solution {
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
            self.value(Cell::new(cell.i + 1, cell.j - 1))
        } else {
            choice.reply(End::Left)
        };
        let suspects = [
            (
                choice.lead(worse),
                if worse == choice.greedy() {
                    Mistake::TookLargerEnd
                } else {
                    Mistake::TookMinimum
                },
            ),
            (best_of(&|end| choice.number(end) + choice.reply(end)), Mistake::Added),
            ((total + choice.best_lead()) / 2, Mistake::GaveTotal),
            (
                best_of(&|end| choice.number(end) - choice.reply(end.other())),
                Mistake::WrongNeighbour,
            ),
            (choice.number(choice.greedy()), Mistake::TookLargerEnd),
            (choice.number(choice.best()) + choice.reply(choice.best()), Mistake::Added),
            (best_of(&|end| choice.number(end) - inner), Mistake::WrongNeighbour),
        ];
        Ok(Some(
            suspects
                .into_iter()
                .find(|(value, _)| is(*value))
                .map_or(Mistake::Other, |(_, mistake)| mistake),
        ))
    }

    fn mark_move(&self, cell: Cell, end: End) -> Option<Mistake> {
        let choice = self.choice(cell);
        let is_larger = choice.number(end) > choice.number(end.other());
        (choice.loss(end) > 0).then_some(if is_larger {
            Mistake::TookLargerEnd
        } else {
            Mistake::TookMinimum
        })
    }

    fn has_moves(&self) -> bool {
        true
    }

    fn ideas(&self) -> [&'static str; 2] {
        [
            "Taking an end leaves a shorter slice. Which cell stands for each of the two?",
            "For each end, take its number and subtract the opponent’s lead on what is left. \
             The larger result is best.",
        ]
    }
}
