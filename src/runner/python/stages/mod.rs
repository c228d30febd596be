//! A program written three ways: as plain recursion, memoised, and as loops that fill a table.
//!
//! Each is made by editing the author's text, and is then run. One that does not print what the
//! author's program printed is not given out. Loops are also run on other inputs.

mod body;
mod bounds;
mod imports;
mod loops;
mod recursion;
mod script;
mod survey;
mod table;
mod variation;

use std::ops::RangeInclusive;

use dp::listing::CodeLine;
use dp::{Placement, Recording};
use script::Script;
pub use variation::Variation;

use super::front_end::compile_with_inputs;
use super::syntax::TableChoice;
use crate::{Limits, Program, Run, Span};

/// A larger run would take too long to check.
const MAX_CELLS: usize = 20_000;
const MAX_WORK: u64 = 2_000_000;

/// Leaves room for loops that fill more cells than the recursion asked for.
const CHECK: Limits = Limits { cells: 2 * MAX_CELLS, memory: 32 << 20, work: 4 * MAX_WORK };

/// It goes in the code, so that a copy carries it.
const THESE_INPUTS_ONLY: &str = "# These loops fit these inputs only.";

/// Complete programs for CPython. `None` stands for one that could not be written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stages {
    pub plain: Option<Vec<CodeLine>>,
    pub memoised: Option<Vec<CodeLine>>,
    pub table: Option<Vec<CodeLine>>,
    /// Whether the loops are right for the other inputs too.
    pub is_table_general: bool,
}

impl Stages {
    /// Whether a finished run is small enough for [`Self::of`].
    pub fn can_check(run: &Run) -> bool {
        run.entry_count() <= MAX_CELLS && run.work_done() <= MAX_WORK
    }

    pub fn of(run: &Run, placement: &Placement, others: &[Variation]) -> Self {
        let Some(written) = recursion::tidied(run) else { return Self::default() };
        let name = run.program().name();
        let plain = recursion::without_memo(&written, name);
        let finished = |script: Script| {
            let script = recursion::without_warm_up(&script, name)?;
            let script = imports::mended(&recursion::with_room_to_recurse(script, run))?;
            prints_the_same(&script.text(), TableChoice::Found, run).then(|| script.into_lines())
        };
        let memoised = if plain.as_ref() == Some(&written) {
            recursion::with_memo(&written, run.program())
        } else {
            Some(written)
        };
        let fits_these = |script: &Script| prints_the_same(&script.text(), TableChoice::None, run);
        let fits_all = |script: &Script| {
            let fits = |other: &Variation| {
                let text = other.applied_to(&script.text());
                text.is_some_and(|text| prints_the_same(&text, TableChoice::None, other.run))
            };
            !others.is_empty() && others.iter().all(fits) && fits_these(script)
        };
        let write =
            |check: &dyn Fn(&Script) -> bool| table::write(plain.as_ref()?, run, placement, check);
        let general = write(&fits_all);
        let is_table_general = general.is_some();
        let table = general.or_else(|| {
            let mut script = write(&fits_these)?;
            script.lines.insert(0, CodeLine::new(THESE_INPUTS_ONLY));
            Some(script)
        });
        Self {
            plain: plain.and_then(finished),
            memoised: memoised.and_then(finished),
            table: table.map(Script::into_lines),
            is_table_general,
        }
    }
}

/// The numbers that [`Tag::Body`](dp::listing::Tag::Body) gives to the lines of a span of the program.
pub fn body_lines(program: &Program, span: Span) -> RangeInclusive<usize> {
    let first = program.table.name_span.line(program.source());
    let line = |at| Span { start: at, end: at }.line(program.source()).saturating_sub(first);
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
