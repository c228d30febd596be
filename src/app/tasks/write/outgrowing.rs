//! Inputs that are larger than a Java or C++ program was written for.

use dp::text::Prose;
use dp::{Datum, Recording};
use runner::{Language, TokenClass};

use super::Reference;
use super::compare::{MarkingKey, Trial};
use super::exhibit::each_input_in_words;
use crate::problems::program::input::{leaves, length, numbers};

/// A shorter array is overrun by a mistake, and not by a large input.
const SHORTEST_FIXED: usize = 4;

/// The room that is usually added to a bound, as in `N + 5`.
const MARGIN: usize = 10;

/// Whether the trial failed only for that reason. `wrong` is a value that it gave, and the right one.
pub fn is_outgrown(
    trial: &Trial,
    language: Language,
    source: &str,
    wrong: Option<(Datum, Datum)>,
) -> bool {
    let is_wrapped = || match wrong {
        Some((Datum::Int(own), Datum::Int(right))) => own as i32 == right as i32,
        _ => false,
    };
    match trial.failure {
        _ if language == Language::Python => false,
        _ if is_negative_for_unsigned(trial, source) => true,
        Some(_) => overruns_fixed_array(trial, language, source),
        None if passes(&trial.key, i64::MAX) => true,
        None => {
            passes(&trial.key, i32::MAX.into())
                && (is_wrapped() || trial.student.overflow().is_some())
        }
    }
}

fn is_negative_for_unsigned(trial: &Trial, source: &str) -> bool {
    ["<unsigned", "<uint"].iter().any(|it| source.contains(it))
        && trial.key.instance.values.iter().flat_map(numbers).any(|number| number < 0)
}

/// Whether a right value is beyond `most`.
fn passes(key: &MarkingKey, most: i64) -> bool {
    let mut sizes = (0..key.run.entry_count()).filter_map(|cell| key.run.value(cell).to_f64());
    sizes.any(|size| size.is_finite() && size.abs() > most as f64)
}

/// Whether the `long` of the task's signature would have held what the student's type did not.
pub fn needed_long(trial: &Trial, reference: &Reference) -> bool {
    reference.typing.as_ref().is_some_and(|it| it.cell.starts_with("long"))
        && trial.failure.is_none()
        && !passes(&trial.key, i64::MAX)
}

/// The array's length stands in the code, and a table for this input may well be as long.
fn overruns_fixed_array(trial: &Trial, language: Language, source: &str) -> bool {
    let access = trial.student.failed_access().filter(|it| it.index.to_f64() >= Some(0.0));
    let Some(size) = access.and_then(|it| it.length) else { return false };
    let reach = |value: &Datum| {
        let sum: u64 = numbers(value).iter().map(|it| it.unsigned_abs()).sum();
        sum as usize + leaves(value).len() + length(value).unwrap_or(0)
    };
    let tokens = language.code_lexemes(source).into_iter();
    let written = tokens.filter(|it| it.class == TokenClass::Number);
    let mut bounds = written.filter_map(|it| it.text.parse::<f64>().ok()).map(|it| it as usize);
    size <= 2 * trial.key.instance.values.iter().map(reach).sum::<usize>()
        && bounds.any(|it| it >= SHORTEST_FIXED && (it..=it.saturating_add(MARGIN)).contains(&size))
}

/// What a verdict says of the first such trial.
pub fn remark(trial: &Trial) -> Prose {
    let why = match trial.failure {
        Some(_) => ", need a larger array than your code makes.",
        None => ", have values that your type of whole number cannot hold.",
    };
    let inputs = each_input_in_words(&trial.key.instance).join(", ");
    Prose::verbatim("Some inputs, such as ").code(&inputs).text(why).text(" They were left out.")
}
