//! A program written three ways: as plain recursion, memoised, and as loops that fill a table.
//!
//! Each is made by editing the author's text, and is then run. One that does not print what the
//! author's program printed is not given out. Loops are also run on other inputs.

mod body;
mod bounds;
mod callers;
mod imports;
mod loops;
mod recursion;
mod script;
mod table;

use std::ops::RangeInclusive;

use dp::listing::{CodeLine, Listings};
use dp::{Datum, Placement, Recording, Span};
use script::Script;

use super::front_end::compile_with_inputs;
use super::literal::python_literal;
use super::outline::inputs;
use crate::TableChoice;
use crate::{Edited, Limits, Program, Run};

/// A larger run would take too long to check.
const MAX_CELLS: usize = 20_000;
const MAX_WORK: u64 = 2_000_000;

/// Leaves room for loops that fill more cells than the recursion asked for.
const CHECK: Limits = Limits { cells: 2 * MAX_CELLS, memory: 32 << 20, work: 4 * MAX_WORK };

/// The author's program, run on other inputs.
pub struct Variation<'a> {
    /// Each input that is not as in the run that the code is written from.
    pub changes: Vec<(&'a str, &'a Datum)>,
    pub run: &'a Run,
}

/// Whether a finished run is small enough for [`listings`].
pub fn can_be_listed(run: &Run) -> bool {
    run.entry_count() <= MAX_CELLS && run.work_done() <= MAX_WORK
}

/// Complete programs for CPython.
pub fn listings(run: &Run, placement: &Placement, others: &[Variation]) -> Listings {
    let Some(written) = recursion::tidied(run) else { return Listings::default() };
    let function = &run.program.table;
    let plain = recursion::without_memo(&written, function);
    let memoised = if plain.as_ref() == Some(&written) {
        recursion::with_memo(&written, function)
    } else {
        Some(written)
    };
    let finished = |script: Script| {
        let script = script.rewritten(function, recursion::warm_up_edits)?;
        let script = imports::mended(&recursion::with_room_to_recurse(script, run))?;
        prints_the_same(&script.text(), TableChoice::Found, run).then(|| script.into_lines())
    };
    let (table, caveat) =
        plain.as_ref().and_then(|it| bottom_up(it, run, placement, others)).unzip();
    Listings::new([plain.and_then(finished), memoised.and_then(finished), table], caveat)
}

/// Loops that fit the other inputs too, or else only these, and a sentence that says which.
fn bottom_up(
    plain: &Script,
    run: &Run,
    placement: &Placement,
    others: &[Variation],
) -> Option<(Vec<CodeLine>, &'static str)> {
    let fits_these = |script: &Script| prints_the_same(&script.text(), TableChoice::None, run);
    let fits = |script: &Script, other: &Variation| {
        let text = with_changes(script, &other.changes);
        text.is_some_and(|text| prints_the_same(&text, TableChoice::None, other.run))
    };
    let fits_all = |script: &Script| others.iter().all(|it| fits(script, it)) && fits_these(script);
    if !others.is_empty()
        && let Some(script) = table::write(plain, run, placement, &fits_all)
    {
        return Some((
            script.into_lines(),
            "The loops were checked on these inputs and a few others.",
        ));
    }
    let mut script = table::write(plain, run, placement, &fits_these)?;
    // It goes in the code too, so that a copy carries it.
    script.lines.insert(0, CodeLine::new("# These loops fit these inputs only."));
    Some((script.into_lines(), "The loops fit these inputs only."))
}

/// `None` if one of the names is not an input of the script.
fn with_changes(script: &Script, changes: &[(&str, &Datum)]) -> Option<String> {
    let module = script.parsed()?;
    let found = inputs::find(&module, None);
    let edit = |(name, value): &(&str, &Datum)| {
        Some((found.iter().find(|input| input.name == *name)?.span, python_literal(value)))
    };
    Some(Edited::new(&module.source, changes.iter().map(edit).collect::<Option<_>>()?).text)
}

/// The numbers that [`Tag::Body`](dp::listing::Tag::Body) gives to the lines of a span of the program.
pub fn body_lines(program: &Program, span: Span) -> RangeInclusive<usize> {
    let first = program.table.name_span.line(&program.source);
    let line = |at| Span { start: at, end: at }.line(&program.source).saturating_sub(first);
    line(span.start)..=line(span.end)
}

fn prints_the_same(text: &str, table: TableChoice, original: &Run) -> bool {
    let mut expected = original.output();
    if original.bare_value().is_some() {
        expected += &format!("{}\n", original.answer_text().unwrap_or_default());
    }
    let Ok(program) = compile_with_inputs(text, table) else { return false };
    let mut run = Run::new(&program, CHECK);
    run.finish().is_ok() && run.output() == expected
}
