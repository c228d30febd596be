//! How each cell of the game's table is worked out.

use dp::text::{counted, signed};
use dp::{Cell, Combine, Derivation, Fate, Formula, Schedule, Table, Term, Token, Value};
use runner::python::math_of;

use super::explain::{listed, name};
use super::{End, EndChoice, Solution};

const MEANING: &str = "The best lead for whoever moves next when only";

const WHY_MINUS: &str =
    "*Why minus?* After this move it is the opponent’s turn, so the cell we read is *their* lead.";

/// A longer slice is only counted in a headline.
const LONGEST_SLICE: usize = 24;

impl Table for Solution {
    fn schedule(&self) -> &dyn Schedule {
        &self.order
    }

    fn goal(&self) -> Cell {
        Cell::new(0, self.nums.len() - 1)
    }

    fn name(&self, cell: Cell) -> String {
        name(cell)
    }

    fn value(&self, cell: Cell) -> Value {
        Value::Int(self.lead(cell))
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.order.sources(cell).map_or_else(Vec::new, Vec::from)
    }

    fn derive(&self, cell: Cell) -> Derivation {
        let choice = self.choice(cell);
        let Some(sources) = self.order.sources(cell) else {
            return base_case(cell, choice.best_lead());
        };
        let (nums, lead) = (&self.nums[cell.i..=cell.j], choice.best_lead());
        let slice = listed(nums);
        let remaining = match slice.chars().count() {
            ..=LONGEST_SLICE => slice.clone(),
            _ => format!("these {}", counted(nums.len(), "number")),
        };
        let [left, right] = End::BOTH.map(|end| {
            let (number, lead) = (signed(choice.number(end)), signed(choice.lead(end)));
            format!("taking the {} {number} gives {lead}", end.name())
        });
        let outcome = if choice.is_tie() {
            "they tie".into()
        } else {
            format!("{} is best", choice.best().name())
        };
        Derivation {
            cell,
            name: name(cell),
            value: Some(Value::Int(lead)),
            headline: Some(headline(&remaining, lead)),
            meaning: format!("{MEANING} *{slice}* remain.").into(),
            combine: Combine::Max,
            terms: End::BOTH.map(|end| term(&choice, end, sources[end.term()])).into(),
            finish: None,
            reason: Some(WHY_MINUS.into()),
            is_reason_telling: false,
            spoken: format!(
                "{} is {}: {left} and {right}, so {outcome}.",
                name(cell),
                signed(lead)
            ),
        }
    }
}

fn base_case(cell: Cell, number: i64) -> Derivation {
    let (name, value) = (name(cell), signed(number));
    let reason = format!(
        "*A base case.* The mover gets {value} and the opponent gets nothing. A lead is one total \
         minus the other, so it is {value}."
    );
    Derivation {
        cell,
        spoken: format!("{name} is {value}, because it is the only number left."),
        name,
        value: Some(Value::Int(number)),
        headline: Some(headline(&format!("only {value}"), number)),
        meaning: format!("{MEANING} *{value}* remains.").into(),
        combine: Combine::Base,
        terms: Vec::new(),
        finish: None,
        reason: Some(reason.into()),
        is_reason_telling: false,
    }
}

fn headline(remaining: &str, lead: i64) -> String {
    let outcome = match lead {
        0 => "draws level".into(),
        1.. => format!("leads by {lead}"),
        _ => format!("trails by {}", lead.unsigned_abs()),
    };
    format!("With {remaining} left, the mover {outcome}")
}

fn term(choice: &EndChoice, end: End, source: Cell) -> Term {
    let number = choice.number(end);
    Term {
        label: format!("Take the {} {}", end.name(), signed(number)),
        reads: vec![source],
        formula: Formula(vec![
            Token::operand(math_of(&format!("nums[{}]", choice.index(end))), Value::Int(number)),
            Token::text(" − "),
            Token::operand(math_of(&name(source)), Value::Int(choice.reply(end))),
        ]),
        value: Some(Value::Int(choice.lead(end))),
        weight: None,
        side: None,
        fate: match choice.loss(end) {
            0 if choice.is_tie() => Fate::Tied,
            0 => Fate::Chosen,
            _ => Fate::Rejected,
        },
    }
}
