//! What an author's `Write:`, `Show:` and `Why:` lines make of one cell.

use dp::text::{Prose, joined, signed};
use dp::{Datum, Derivation, Fragment, Key, Token, Value};
use runner::python::{Repr, math_of};
use runner::{DocField, Run};

use super::{Definition, Solution, input};

/// What `Show:` calls a bit mask.
const SET: &str = "set";

/// How one parameter's numbers are shown.
pub(super) enum Names {
    Numbers,
    Sets,
    Listed(Vec<String>),
}

impl Names {
    /// One for each parameter.
    pub fn all(definition: &Definition, run: &Run) -> Vec<Self> {
        let names = |parameter| match definition.shown_as(parameter)? {
            SET => Some(Self::Sets),
            list => {
                let items = input::items(&run.evaluate(list, None)?)?;
                Some(Self::Listed(items.iter().map(Datum::str).collect()))
            }
        };
        (0..definition.outline.axes.len()).map(|it| names(it).unwrap_or(Self::Numbers)).collect()
    }
}

impl Definition {
    /// Whether a parameter is a bit mask.
    pub fn is_set(&self, parameter: usize) -> bool {
        self.shown_as(parameter) == Some(SET)
    }

    /// What the numbers of a parameter that is shown by name stand for, for someone who writes code.
    pub fn numbering(&self, parameter: usize) -> Option<Prose> {
        let (name, shown) = (self.outline.axes.get(parameter)?, self.shown_as(parameter)?);
        let name = Prose::default().code(name);
        Some(match shown {
            SET => name.text(" is a number whose bit u is 1 if u is in the set."),
            list => name.text(" is a position in ").code(list).text("."),
        })
    }

    pub(super) fn shown_as(&self, parameter: usize) -> Option<&str> {
        let name = self.outline.axes.get(parameter)?;
        let mut lines = self.outline.cell_doc.fields(DocField::Show);
        lines.find_map(|line| line.strip_prefix(name.as_str())?.strip_prefix(" as "))
    }
}

impl Solution {
    /// "{1, 3}" or "with", if the program shows this parameter's numbers by name.
    pub fn argument_name(&self, parameter: usize, number: i64) -> Option<String> {
        let number = usize::try_from(u32::try_from(number).ok()?).ok()?;
        match self.names.get(parameter)? {
            Names::Numbers => None,
            Names::Listed(names) => names.get(number).cloned(),
            Names::Sets if number == 0 => Some("∅".into()),
            Names::Sets => {
                let members = (0..u32::BITS).filter(|bit| number >> bit & 1 == 1);
                Some(format!("{{{}}}", joined(members, ", ")))
            }
        }
    }

    /// "{1, 3}, 2". `None` if the program shows no argument by name.
    pub(super) fn named_arguments(&self, key: &Key) -> Option<String> {
        if self.names.iter().all(|it| matches!(it, Names::Numbers)) || self.has_labels() {
            return None;
        }
        let shown = |(at, it): (usize, &i64)| self.argument_name(at, *it).unwrap_or(signed(it));
        Some(joined(key.numbers().iter().enumerate().map(shown), ", "))
    }

    pub(super) fn named_call(&self, key: &Key) -> Option<String> {
        Some(format!("{}({})", self.definition().outline.name, self.named_arguments(key)?))
    }

    /// Puts the author's names in a formula. A symbol with indices says nothing about this cell,
    /// so it goes in brackets: only a bare name is shown beside its value.
    pub(super) fn respell_code(&self, formula: &mut [Fragment]) {
        let symbols = &self.definition().outline.symbols;
        for fragment in &mut *formula {
            match fragment {
                Fragment::Read { entry, name, .. } => {
                    if let Some(call) = self.named_call(&self.recording().key(*entry)) {
                        *name = call;
                    }
                }
                Fragment::Operand { source, name, .. } if !symbols.0.is_empty() => {
                    let symbol = symbols.math(&math_of(source));
                    *name = Some(symbol.to_string());
                    if symbol.0.len() > 1 {
                        *source = format!("({source})");
                    }
                }
                _ => {}
            }
        }
        // The reads that an `and` never reached are still code.
        if let [Fragment::Read { .. }, Fragment::Text(rest)] = formula
            && rest.starts_with(" and ")
            && !rest.contains(" or ")
            && !symbols.0.is_empty()
        {
            *rest = " and …".into();
        }
    }

    /// With a notation, a formula's truths are words and not Python's constants.
    pub(super) fn respell_truths(&self, derivation: &mut Derivation) {
        if self.definition().outline.symbols.0.is_empty() {
            return;
        }
        for token in derivation.terms.iter_mut().flat_map(|term| &mut term.formula.0) {
            match token {
                Token::Operand { value: Some(Value::Bool(flag, word)), .. } => {
                    *word = if *flag { "true" } else { "false" };
                }
                Token::Text(text) if text == "True" || text == "False" => {
                    text.make_ascii_lowercase();
                }
                _ => {}
            }
        }
    }

    /// The first `Why:` whose `When:` holds of the cell, with its question in bold.
    pub(super) fn why(&self, key: &Key) -> Option<Prose> {
        let holds = |test| self.run.evaluate(test, Some(key)).is_some_and(|it| it.is_true());
        let mut whys = self.definition().outline.cell_doc.whys();
        let (text, _) = whys.find(|(_, test)| test.is_none_or(holds))?;
        let (question, answer) = text.split_at(text.find("? ").map_or(0, |end| end + 1));
        Some(Prose::default().strong(&self.filled(question, key)).and(self.prose(answer, key)))
    }
}
