//! Which entries a loop program's answer came from.

use dp::text::has_word;
use dp::{Answer, Combine, Datum, Detail, EntryId, Explanation, Fragment, Origin, Recording};
use itertools::Itertools;

use super::recording::Writes;

/// `text` and `value` are what the program gave.
pub fn traced(writes: &Writes, text: Option<String>, value: Option<Datum>) -> Answer {
    let mut answer = Answer { text, value, ..Answer::default() };
    let explained = writes.answer_working().and_then(|(working, statement)| {
        writes.explained(working, statement, writes.entry_count(), Detail::Brief)
    });
    let (Some(explanation), Some(text)) = (explained, &answer.text) else { return answer };
    let is_shown = |entry: EntryId| {
        let (held, printed) = (writes.value(entry), writes.dialect().printed);
        match &answer.value {
            Some(Datum::Str(_)) | None => has_word(text, &printed(&held)),
            Some(value) => *value == held,
        }
    };
    let is_best = |term: &&dp::RecordedTerm| term.value.is_equal(&explanation.combined);
    let best = explanation
        .terms
        .iter()
        .find(is_best)
        .filter(|_| matches!(explanation.combine, Combine::Max | Combine::Min));
    answer.origin = match (only_used(&explanation), best.map(|term| &term.reads[..])) {
        (Some(only), _) if is_shown(only) => Origin::Entry(only),
        (Some(only), _) => Origin::Derived(only),
        (_, Some(&[chosen])) if is_shown(chosen) => Origin::Chosen(chosen),
        _ => Origin::Unknown,
    };
    answer.asked = explanation.reads;
    answer
}

/// The one entry that the value was made from, whatever its tests read.
fn only_used(explanation: &Explanation) -> Option<EntryId> {
    let in_outer = explanation.outer.iter().flatten().filter_map(|token| match token {
        Fragment::Read { entry, .. } => Some(entry),
        _ => None,
    });
    let in_terms = explanation.terms.iter().flat_map(|term| &term.reads);
    in_terms.chain(in_outer).copied().all_equal_value().ok()
}
