//! A program that has run, as a table.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use dp::listing::Listings;
use dp::scene::TableStyle;
use dp::{CallRecording, Derivation, RecordedTable, Recording, Span, Table};
use dp::{Case, Cell, Datum, GeneralTerm, Grid, Key, Origin};
use itertools::Itertools;
use runner::{Edited, Heading, Language, Run, TableChoice};

use super::drawing::Depiction;
use super::notation::Names;
use super::one_row::Sweep;
use super::plots::Form;
use super::subject::Subject;
use super::{Definition, Instance, input};
use crate::problems::common::drawing::Handle;
use crate::problems::common::scale::{Huge, SAMPLE, Scale};
use crate::problems::common::{Degrees, Problem};

pub struct Solution {
    pub instance: Instance,
    /// The text that ran.
    pub(super) program: Edited,
    pub table: RecordedTable,
    /// For running code again, and for what the run cost. All else reads the recording.
    pub(super) run: Rc<Run>,
    pub(super) scale: Scale,
    pub(super) huge: Huge,
    /// The characters of the longest label.
    pub(super) widest: usize,
    /// For each parameter, the sequences that it indexes, with their items.
    pub(super) headings: Vec<Vec<(Heading, Vec<Datum>)>>,
    /// One for each parameter.
    pub(super) names: Vec<Names>,
    pub(super) subject: Subject,
    pub(super) form: OnceCell<Form>,
    /// Where the table's own fill starts, from which subproblems grow.
    pub(super) first_cell: Cell,
    /// It takes the reads of every cell.
    pub(super) sweep: OnceCell<Option<Sweep>>,
    /// It measures a sample of the axes, which is too much to do on each step.
    pub(super) style: OnceCell<TableStyle>,
    pub(super) depiction: OnceCell<Option<Box<dyn Depiction>>>,
    pub(super) handles: OnceCell<Vec<Handle>>,
    /// One screen asks for it several times, and it may have hundreds of terms.
    pub(super) last_derived: RefCell<Option<Derivation>>,
    // These take runs on other inputs, so they wait until they are wanted.
    pub(super) relatives: OnceCell<Vec<Rc<dyn Problem>>>,
    pub(super) degrees: OnceCell<Option<Degrees>>,
    pub(super) listings: OnceCell<Rc<Listings>>,
}

impl Solution {
    pub(super) fn new(
        instance: Instance,
        program: Edited,
        run: Rc<Run>,
        table: RecordedTable,
    ) -> Self {
        let (count, goal) = (run.entry_count(), run.key(table.entry(table.goal())));
        // An odd step from the end meets cells of either parity, and the last, often the largest.
        let sample = (0..count).rev().step_by((count / SAMPLE) | 1);
        let mut sample = sample.map(|entry| run.value(entry)).collect_vec();
        let dialect = instance.dialect();
        // Where Python has `inf`, the other languages make do with a large number.
        let is_python = instance.definition.language() == Language::Python;
        let huge = if is_python { Huge::NONE } else { Huge::among(&sample) };
        let widths = sample.iter().map(|value| huge.label(value, dialect).chars().count());
        let widest = widths.fold(2, usize::max) + usize::from(count > 2 * SAMPLE);
        sample.retain(|value| !huge.includes(value));

        let subject = Subject::of(&instance, &table.placement, &goal);
        let axes = instance.definition.outline.headings.iter().zip(&table.placement.parameters);
        let candidates = axes.enumerate().map(|(parameter, (it, axis))| {
            let is_named = instance.definition.shown_as(parameter).is_some();
            if axis.labels.is_empty() && !is_named { &it[..] } else { &[] }
        });
        let mut headings =
            candidates.map(|it| headings(it, &run, &instance.definition)).collect_vec();
        // A stretch is spelt out along the top, and again in each cell.
        if let (Subject::Stretch { .. }, [rows, columns]) = (&subject, &mut headings[..])
            && !columns.is_empty()
        {
            rows.clear();
        }
        Self {
            first_cell: table.schedule().cell_at(0),
            sweep: OnceCell::new(),
            names: Names::all(&instance.definition, &run),
            instance,
            program,
            table,
            run,
            scale: Scale::of(&sample),
            huge,
            widest,
            headings,
            subject,
            form: OnceCell::new(),
            style: OnceCell::new(),
            depiction: OnceCell::new(),
            handles: OnceCell::new(),
            last_derived: RefCell::default(),
            relatives: OnceCell::new(),
            degrees: OnceCell::new(),
            listings: OnceCell::new(),
        }
    }

    pub fn definition(&self) -> &Definition {
        &self.instance.definition
    }

    pub fn recording(&self) -> &dyn CallRecording {
        self.table.recording()
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.table.placement.grid
    }

    pub fn key(&self, cell: Cell) -> Key {
        self.recording().key(self.table.entry(cell))
    }

    /// What the program prints last, or else the goal's value as it would be printed.
    pub fn answer(&self) -> String {
        let goal = || (self.instance.dialect().printed)(&self.table.datum(self.table.goal()));
        self.table.answer.text.clone().unwrap_or_else(goal)
    }

    /// A cell's arguments, as the program has them.
    pub(super) fn states(&self, cell: Cell) -> Vec<Datum> {
        self.key(cell).arguments(&self.table.placement.parameters)
    }

    /// Whether some axis is not one parameter with whole numbers.
    pub(super) fn has_labels(&self) -> bool {
        self.table.placement.parameters.iter().any(|it| !it.labels.is_empty())
    }

    /// Whether loops could index the whole table, and other programs' tables be matched with it.
    pub(super) fn is_indexed(&self) -> bool {
        let is_likeliest = self.definition().outline.choice() == TableChoice::Candidate(0);
        is_likeliest && !self.has_labels() && !self.run.is_cut_short()
    }

    /// False for a run that failed, and for one that prints nothing and asks for more than one cell.
    pub fn has_answer(&self) -> bool {
        self.table.answer.origin != Origin::Unknown || self.table.answer.text.is_some()
    }

    /// The case, and the general form of the term, at `span` of the text that ran.
    pub(super) fn general_term(&self, span: Span) -> Option<(&Case, &GeneralTerm)> {
        self.definition().outline.recurrence.locate(self.program.original(span))
    }
}

/// The sequences that head one axis, with their items: two inputs at most, or else one made from them.
fn headings(
    candidates: &[Heading],
    run: &Run,
    definition: &Definition,
) -> Vec<(Heading, Vec<Datum>)> {
    let with_items = |heading: &Heading| {
        // A sequence that changes from call to call has no one item at a place.
        if definition.outline.axes.contains(&heading.sequence) {
            return None;
        }
        let items = input::items(&run.evaluate(&heading.sequence, None)?)?;
        let is_row = matches!(items.first()?, Datum::List(_) | Datum::Tuple(_) | Datum::Other(_));
        (!is_row).then(|| (heading.clone(), items))
    };
    let is_input = |(heading, _): &(Heading, _)| definition.position(&heading.sequence).is_some();
    let (mut inputs, mut derived): (Vec<_>, Vec<_>) =
        candidates.iter().filter_map(with_items).partition(is_input);
    inputs.truncate(2);
    if inputs.is_empty() { derived.pop().into_iter().collect() } else { inputs }
}
