//! Marks a student's value for a cell, and names a mistake by trying small changes to the program.

use dp_python::outline::{Mutant, MutantKind, mutants};
use dp_python::{Datum, Limits, Program, Run};
use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::Solution;
use crate::dp::Cell;
use crate::problem::{Marking, Mistake};
use crate::read;
use crate::text::joined;

/// The work that may go into explaining one wrong answer.
const MOST_WORK: u64 = 8_000_000;

/// Stored progress holds these letters.
const MISTAKES: [(MutantKind, char, &str); 9] = [
    (MutantKind::OppositeChoice, 'c', "Chose the opposite way"),
    (MutantKind::DroppedCost, 'd', "Forgot part of a term"),
    (MutantKind::DroppedTerm, 'e', "Left out an option"),
    (MutantKind::WrongCombine, 'f', "Mixed up adding and choosing"),
    (MutantKind::WrongCell, 'g', "Read a cell that was off by one"),
    (MutantKind::WrongItem, 'h', "Used an item that was off by one"),
    (MutantKind::WrongSign, 'i', "Had a sign wrong"),
    (MutantKind::WrongCondition, 'k', "Misjudged a condition"),
    (MutantKind::WrongBase, 'l', "Had a base case wrong"),
];

/// What a student typed.
enum Given {
    Exact(BigRational),
    /// A decimal, which may have been rounded.
    About(f64),
    Text(String),
}

impl Given {
    /// `right` tells what sort of thing is wanted.
    fn read(text: &str, right: &Datum) -> Result<Self, String> {
        let word = text.trim().to_lowercase().replace('−', "-");
        let whole = |number: i32| Ok(Self::Exact(BigRational::from_integer(number.into())));
        match (right, word.as_str()) {
            (Datum::Bool(_), "true" | "t" | "yes" | "y" | "1") => whole(1),
            (Datum::Bool(_), "false" | "f" | "no" | "n" | "0") => whole(0),
            (Datum::Bool(_), _) => Err("Type True or False.".into()),
            _ if right.to_f64().is_none() => Ok(Self::Text(bare(text))),
            (_, "inf" | "infinity" | "∞") => Ok(Self::About(f64::INFINITY)),
            (_, "-inf" | "-infinity" | "-∞") => Ok(Self::About(f64::NEG_INFINITY)),
            _ => {
                let written = read::fraction(text)?;
                let ratio = BigRational::new(written.numerator, written.denominator);
                let rounded =
                    ratio.to_f64().filter(|_| written.may_be_rounded && !ratio.is_integer());
                Ok(rounded.map_or(Self::Exact(ratio), Self::About))
            }
        }
    }

    fn is(&self, value: &Datum) -> bool {
        // Three significant digits, which is what a cell shows.
        let is_near = |given: f64| {
            value.to_f64().is_some_and(|it| {
                it == given || (it.is_finite() && (it - given).abs() <= 0.005 * it.abs())
            })
        };
        match (self, value) {
            (Self::Text(text), _) => *text == bare(&value.str()),
            (Self::Exact(ratio), Datum::Float(_)) => ratio.to_f64().is_some_and(is_near),
            (Self::Exact(ratio), Datum::Bool(flag)) => {
                ratio.to_u8() == Some(u8::from(*flag)) && ratio.is_integer()
            }
            (Self::Exact(ratio), _) => ratio.to_string() == value.str(),
            (Self::About(given), Datum::Float(_) | Datum::Fraction(_)) => is_near(*given),
            (Self::About(_), _) => false,
        }
    }
}

/// Without the spaces and quotes on which people differ.
fn bare(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_whitespace() && !"'\"".contains(*letter)).collect()
}

impl Solution {
    /// The first small change that gives this value for this cell, when every other cell is right.
    fn slip(&self, cell: Cell, given: &Given) -> Option<Mutant> {
        let (source, args) = (&self.program.text, self.args(cell));
        let tests = self
            .definition()
            .outline
            .axes
            .iter()
            .zip(args)
            .map(|(name, value)| format!("{name} == {value}"));
        let condition = joined(tests, " and ");
        let work = 2 * self.run().work_done() + 20_000;
        let limits = Limits { cells: 100_000, memory: 32 << 20, work };
        mutants(source).into_iter().take((MOST_WORK / work).min(100) as usize).find(|mutant| {
            let Ok(program) = Program::compile_with_inputs(&mutant.apply_where(source, &condition))
            else {
                return false;
            };
            let mut run = Run::new(&program, limits);
            // A failure after this cell does not matter, and one before it leaves no such cell.
            let _ = run.finish();
            run.index_of(args).is_some_and(|index| given.is(&run.value(index)))
        })
    }
}

impl Marking for Solution {
    fn mark_value(&self, cell: Cell, text: &str) -> Result<Option<Mistake>, String> {
        let right = self.run().value(self.index(cell));
        let given = Given::read(text, &right)?;
        if given.is(&right) {
            return Ok(None);
        }
        let named = self.slip(cell, &given).and_then(|mutant| {
            let (_, letter, name) = MISTAKES.into_iter().find(|(kind, ..)| *kind == mutant.kind)?;
            Some(
                Mistake::new(letter, name, "")
                    .saying(format!("It looks as if you {}.", mutant.words)),
            )
        });
        Ok(Some(named.unwrap_or(Mistake::OTHER)))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let diagnosis = "Go through the recurrence again, one term at a time.";
        MISTAKES
            .into_iter()
            .map(|(_, letter, name)| Mistake::new(letter, name, diagnosis))
            .collect()
    }

    fn reads_hint(&self) -> String {
        let name = &self.definition().outline.name;
        format!(
            "Put this cell’s numbers into the recurrence. Each {name}(…) on its right is a cell to read."
        )
    }

    fn value_hint(&self) -> String {
        "Find the case of the recurrence that applies. Work out each of its terms, then combine them.".into()
    }
}
