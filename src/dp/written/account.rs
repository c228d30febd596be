//! One write in words: what it read, where each of those values came from, and what led to it.

use itertools::Itertools;

use super::WrittenTable;
use super::sample::words;
use crate::text::{Prose, counted, shortened, signed};
use crate::worded::spoken;
use crate::writes::{Held, StoreKind};
use crate::{Cell, Combine, Condition, Datum, Derivation, Detail, EntryId, Explanation, Fate};
use crate::{Fragment, RecordedTerm, Schedule, Span, Term, Value};

/// A longer comment is no label, and a longer test loses its middle.
const LONGEST_CODE: usize = 48;

/// A cell or a write explained, with its places in the code.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub derivation: Derivation,
    /// The write that is explained, and its statement. `None` for a value that is only held.
    pub write: Option<(EntryId, Span)>,
    /// Code to colour, each piece with the place of its term. They rise, and do not overlap.
    pub marks: Vec<(Span, usize)>,
    /// In code that pushes forward, the cell that the loops are at.
    pub pushed_from: Option<Cell>,
}

impl WrittenTable {
    /// One write explained, or one starting value. `None` for an entry that is not drawn.
    pub fn account(&self, entry: EntryId) -> Option<Account> {
        let cell = self.cell(entry)?;
        Some(match self.steps.rank(entry) {
            Some(_) => self.account_of_write(entry, cell),
            None => self.account_of_held(cell, Held::Entry(entry)),
        })
    }

    pub(super) fn account_of_held(&self, cell: Cell, held: Held) -> Account {
        let name = self.cell_name(cell);
        let entry = if let Held::Entry(entry) = held { Some(entry) } else { None };
        let datum = self.datum_of(held).unwrap_or(Datum::None);
        let is_start = entry.is_none_or(|entry| self.is_start(entry));
        let reason = match entry.filter(|entry| self.steps.rank(*entry).is_some()) {
            _ if is_start && self.is_sentinel(&datum) => {
                "The table was filled with this at the start, to stand for “none yet”.".into()
            }
            _ if is_start => "This is its starting value.".into(),
            Some(entry) => {
                let line = self.recording.site(entry).statement.line(self.recording.source());
                format!("It is carried over. Line {line} wrote it{}.", self.when(entry))
            }
            None => "It was there already.".into(),
        };
        let value = self.shown(datum);
        let headline = format!("{name} holds {}", value.text());
        let derivation = Derivation {
            spoken: format!("{headline}. {reason}"),
            headline: Some(headline),
            reason: Some(Prose::verbatim(&reason)),
            ..bare(cell, name, value)
        };
        Account { derivation, write: None, marks: Vec::new(), pushed_from: None }
    }

    /// The write may have reached `cell` through another name of its row.
    pub(super) fn account_of_write(&self, entry: EntryId, cell: Cell) -> Account {
        let (recording, dialect) = (&self.recording, self.recording.dialect());
        let explanation = recording.explain(entry, Detail::Full);
        let (mut terms, mut marks) = (Vec::new(), Vec::new());
        for (term, fate) in explanation.terms.iter().zip(explanation.fates()) {
            let fate = if explanation.combine == Combine::Base { Fate::Chosen } else { fate };
            if explanation.is_complete {
                marks.push((term.span, terms.len(), fate));
            }
            let label = self.term_label(entry, term, explanation.combine);
            terms.push(dialect.term(term, fate, label, self.cells_of(&term.reads)));
        }
        let tests = explanation.conditions.iter().map(|it| (&it.formula, Some(it)));
        for (formula, test) in tests.chain(explanation.outer.iter().map(|outer| (outer, None))) {
            let is_drawn = |read: &(EntryId, Span)| {
                explanation.terms.iter().any(|it| it.reads.contains(&read.0))
            };
            let (reads, spans): (Vec<_>, Vec<_>) =
                reads_in(formula).filter(|it| !is_drawn(it)).unzip();
            let reads = self.cells_of(&reads);
            if reads.iter().any(|read| *read != cell) {
                marks.extend(spans.into_iter().map(|span| (span, terms.len(), Fate::Tested)));
                terms.extend(self.side_term(formula, test, reads));
            }
        }

        let (name, value) = (signed(recording.name(entry)), self.shown(explanation.value.clone()));
        let headline = self.headline(entry, &name, &explanation.value);
        let mut derivation = Derivation {
            combine: if explanation.combine == Combine::Base {
                Combine::Single
            } else {
                explanation.combine
            },
            terms,
            finish: explanation
                .outer
                .as_ref()
                .map(|outer| dialect.formula(outer, &explanation.combined)),
            reason: self.reason(entry, cell, &explanation),
            ..bare(cell, name, value)
        };
        derivation.spoken = spoken(&headline, &derivation);
        derivation.headline = Some(headline);
        let write = Some((entry, recording.site(entry).statement));
        Account {
            derivation,
            write,
            marks: apart(marks),
            pushed_from: self.pushed_from(entry, &explanation),
        }
    }

    /// For reads that are in no term: those of a test, or else of what is done to the terms.
    fn side_term(
        &self,
        formula: &[Fragment],
        test: Option<&Condition>,
        reads: Vec<Cell>,
    ) -> Option<Term> {
        let (label, formula, value) = match test {
            Some(test) => ("The test", formula, Datum::Bool(test.is_met)),
            None => {
                let is_read = |it: &&Fragment| matches!(it, Fragment::Read { entry, .. } if self.cell(*entry) == reads.first().copied());
                let read @ Fragment::Read { value, .. } = formula.iter().find(is_read)? else {
                    return None;
                };
                ("Also read", std::slice::from_ref(read), value.clone())
            }
        };
        let formula = self.recording.dialect().formula(formula, &value);
        let value = Some(self.shown(value));
        Some(Term {
            label: label.into(),
            reads,
            formula,
            value,
            weight: None,
            fate: Fate::Tested,
            side: None,
        })
    }

    fn headline(&self, entry: EntryId, name: &str, value: &Datum) -> String {
        let write = self.recording.write(entry);
        let store = &self.recording.stores()[self.recording.row(write.row).store];
        let text = self.recording.dialect().operand(value).text();
        let before = match write.replaced {
            Some(replaced) => Some(self.recording.value(replaced)),
            None => self.datum_of(self.recording.held(write.row, write.position, entry)),
        };
        // A value left over from another pass or call is not what the cell showed.
        let is_shown = write.replaced.is_none_or(|it| it >= self.scope.moments.start);
        match store.kind {
            StoreKind::Set => {
                format!("{text} joins {}", name.rsplit_once('[').map_or(name, |it| it.0))
            }
            _ if is_shown && before.as_ref() == Some(value) => format!("{name} stays {text}"),
            _ => format!("{name} becomes {text}"),
        }
    }

    fn term_label(&self, entry: EntryId, term: &RecordedTerm, combine: Combine) -> String {
        if let Some(label) = term.label.as_ref().filter(|it| it.len() <= LONGEST_CODE) {
            return label.clone();
        }
        let reads = term.reads.iter().copied().unique().collect_vec();
        let mut origins = reads.iter().map(|read| self.origin(entry, *read));
        match (origins.next(), reads.len()) {
            (None, _) if combine.is_choice() => "On its own".into(),
            (None, _) if combine == Combine::Sum => "Added".into(),
            (None, _) => "The value".into(),
            (Some(origin), _) if origins.all(|other| other == origin) => origin,
            (_, count) => format!("From {}", counted(count, "value")),
        }
    }

    /// Where a write got one of its reads.
    fn origin(&self, entry: EntryId, read: EntryId) -> String {
        let by_name = || format!("From {}", signed(self.recording.name(read)));
        let (Some(own), Some(source)) = (self.cell(entry), self.cell(read)) else {
            return by_name();
        };
        if own == source {
            return "What it held".into();
        }
        if self.unrolling().is_some() {
            let pass = |cell| self.sheets.all[self.split(cell).0].pass;
            return match pass(own).checked_sub(pass(source)) {
                _ if pass(source) == 0 => "From the start",
                Some(0) => "From this pass",
                Some(1) => "From the pass before",
                _ => "From an earlier pass",
            }
            .into();
        }
        let is_plane =
            self.grid.groups.len() == 1 && !self.grid.arrangement.stacks && self.extent().rows > 1;
        match (source.i as isize - own.i as isize, source.j as isize - own.j as isize) {
            _ if !is_plane => return by_name(),
            (-1, 0) => "From above",
            (1, 0) => "From below",
            (0, -1) => "From the left",
            (0, 1) => "From the right",
            (-1 | 1, -1 | 1) => "From the diagonal",
            _ => return by_name(),
        }
        .into()
    }

    /// " when i = 2", for a write of an unrolled table.
    fn when(&self, entry: EntryId) -> String {
        let Some(sheet) = self.unrolling().and(self.sheet_of(entry)) else { return String::new() };
        let label = self.sheet_label(sheet);
        match (self.pass(sheet), label.counter.is_empty()) {
            (None, _) => format!(" {}", label.text),
            (Some(_), true) => format!(" in {}", label.text),
            (Some(_), false) => format!(" when {}", label.in_full()),
        }
    }

    /// The tests that led to a write, and anything of note about what it read.
    fn reason(&self, entry: EntryId, cell: Cell, explanation: &Explanation) -> Option<Prose> {
        let (recording, mut prose) = (&self.recording, Prose::default());
        for test in &explanation.conditions {
            let code = test.span.text(recording.source()).split_whitespace().join(" ");
            let formula = recording.dialect().formula(&test.formula, &Datum::Bool(test.is_met));
            let numbers =
                formula.numbers().map_or(formula.symbols(), |it| it.chars().skip(2).collect());
            prose =
                prose.code(&shortened(&code, LONGEST_CODE)).text(&format!(" is {}", test.is_met));
            let says_more =
                numbers != code && test.formula.len() > 1 && numbers.len() <= LONGEST_CODE;
            prose =
                if says_more { prose.text(&format!(" ({numbers}). ")) } else { prose.text(". ") };
        }
        if let Some(note) = explanation.reads.iter().find_map(|read| self.note(entry, *read)) {
            prose = prose.text(&note);
        }
        if self.cell(entry) != Some(cell) {
            prose = prose.text(&format!(
                "{} is in the same list, so it changes too. ",
                self.cell_name(cell)
            ));
        }
        if !explanation.is_complete {
            prose = prose.text("The arithmetic of this write was not recorded.");
        }
        (prose != Prose::default()).then_some(prose)
    }

    /// What is worth saying about a read of a starting value.
    fn note(&self, entry: EntryId, read: EntryId) -> Option<String> {
        let source = self.cell(read).filter(|_| self.is_start(read))?;
        let value = self.recording.value(read);
        let (name, text) = (self.cell_name(source), self.shown(value.clone()).text());
        if self.is_sentinel(&value) {
            return Some(format!(
                "{name} still held {text}, the table’s starting value for “none yet”. "
            ));
        }
        let is_early = self.cell(entry) != Some(source)
            && self.rank(source).is_some_and(|rank| self.entry(rank) > entry);
        is_early.then(|| {
            format!("{name} had not been written yet, so it gave its starting value, {text}. ")
        })
    }

    /// A write pushes if it improves on its cell from one other, which outer loops are at.
    fn pushed_from(&self, entry: EntryId, explanation: &Explanation) -> Option<Cell> {
        let (site, own) = (self.recording.site(entry), self.cell(entry));
        let formulas = explanation.terms.iter().map(|it| &it.formula);
        let formulas = formulas.chain(explanation.conditions.iter().map(|it| &it.formula));
        let others =
            formulas.flat_map(|it| reads_in(it)).filter(|(read, _)| self.cell(*read) != own);
        let (read, span) = others.unique_by(|(read, _)| *read).exactly_one().ok()?;
        // How many loops it takes to settle some indices. Any arithmetic comes after them all.
        let depth = |code: &str| {
            let counted_at = |word| {
                site.loops.iter().position(|id| self.recording.loops()[*id].counts_with(word))
            };
            let is_bare = !code.contains(['+', '-', '*', '/', '%', '|', '^', '&']);
            let depths = words(code).map(|word| counted_at(word).unwrap_or(usize::MAX));
            depths.max().filter(|_| is_bare).unwrap_or(usize::MAX)
        };
        let (_, indices) = span.text(self.recording.source()).split_once('[')?;
        let is_updated = explanation.reads.iter().any(|it| self.cell(*it) == own)
            || !explanation.conditions.is_empty();
        let is_pushed = is_updated
            && !site.indices.concat().is_empty()
            && depth(indices) < depth(&site.indices.join(","));
        self.cell(read).filter(|_| is_pushed)
    }

    fn cells_of(&self, entries: &[EntryId]) -> Vec<Cell> {
        entries.iter().filter_map(|entry| self.cell(*entry)).collect()
    }

    fn shown(&self, datum: Datum) -> Value {
        datum.into_value(self.recording.dialect().printed)
    }
}

/// A value with no working.
fn bare(cell: Cell, name: String, value: Value) -> Derivation {
    Derivation {
        cell,
        meaning: Prose::verbatim(&format!("What is written to {name}.")),
        name,
        value: Some(value),
        headline: None,
        combine: Combine::Base,
        terms: Vec::new(),
        finish: None,
        reason: None,
        spoken: String::new(),
    }
}

fn reads_in(formula: &[Fragment]) -> impl Iterator<Item = (EntryId, Span)> {
    formula.iter().filter_map(|fragment| match fragment {
        Fragment::Read { entry, span, .. } => Some((*entry, *span)),
        _ => None,
    })
}

/// Where terms share their code, as in a loop, it goes to the first that won.
fn apart(mut marks: Vec<(Span, usize, Fate)>) -> Vec<(Span, usize)> {
    marks.sort_by_key(|(span, _, fate)| (span.start, !fate.is_best()));
    let mut end = 0;
    marks.retain(|(span, ..)| {
        span.start >= end && std::mem::replace(&mut end, span.end) <= span.start
    });
    marks.into_iter().map(|(span, term, _)| (span, term)).collect()
}
