//! One write in words: what it read, where each of those values came from, and what led to it.

use itertools::{Itertools, izip};

use super::WrittenTable;
use super::moves::of_member;
use super::origins::number_repeats;
use super::reads::Reader;
use crate::text::{Prose, shortened, signed, signed_code};
use crate::worded::spoken;
use crate::writes::{Held, StoreKind, removed};
use crate::{Cell, Combine, Condition, Datum, Derivation, Detail, EntryId, Explanation, Fate};
use crate::{Formula, Fragment, Span, Term, Token, Value, reads_in};

/// A longer operand is shown by its value alone, and a longer test loses its middle.
const LONGEST_CODE: usize = 48;

/// A cell or a write explained, with its places in the code.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub derivation: Derivation,
    /// The write that is explained, and its statement. `None` for a value that is only held.
    pub write: Option<(EntryId, Span)>,
    /// Code to colour, each piece with the place of its term. They rise, and do not overlap.
    pub marks: Vec<(Span, usize)>,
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
            Some(entry) => self.how_it_came(entry, cell),
            None => "It was there already.".into(),
        };
        let headline = match self.address(cell).map(|it| self.recording.stores()[it.store].kind) {
            Some(StoreKind::Set) if datum == removed() => of_member(&name, "is not in"),
            Some(StoreKind::Set) => of_member(&name, "is in"),
            _ if datum == removed() => format!("There is no longer a {name}"),
            _ => format!("{name} holds {}", self.quoted(&datum).text()),
        };
        let derivation = Derivation {
            spoken: format!("{headline}. {reason}"),
            headline: Some(headline),
            reason: Some(Prose::verbatim(&reason)),
            ..bare(cell, name, self.shown(datum))
        };
        Account { derivation, write: None, marks: Vec::new() }
    }

    /// How a write to another cell came to show in this one.
    fn how_it_came(&self, entry: EntryId, cell: Cell) -> String {
        let (recording, written) = (&self.recording, self.cell(entry).unwrap_or(cell));
        let object = |row| recording.row(row).object;
        let is_shared = self.place_at(cell, usize::MAX).is_some_and(|place| {
            place.sheet_number == self.split(written).0
                && object(place.spot.0.row) == object(recording.write(entry).row)
        });
        match self.unrolling() {
            _ if is_shared => {
                let name = signed_code(&recording.name(entry));
                let array = recording.dialect().array;
                format!("The write to {name} put it here, since the two rows are one {array}.")
            }
            Some(_) => format!("It is carried over from a write{}.", self.when(written)),
            None => "It is carried over from a write to another row.".into(),
        }
    }

    pub(super) fn account_of_write(&self, entry: EntryId, cell: Cell) -> Account {
        let (recording, reader) = (&self.recording, self.reader(entry));
        let explanation = self.explain(entry);
        let (mut terms, mut marks) = (Vec::new(), Vec::new());
        let labels = reader.labels(&explanation);
        for (term, fate, label) in izip!(&explanation.terms, explanation.fates(), labels) {
            if explanation.is_complete {
                marks.push((term.span, terms.len(), fate));
            }
            let reads = reader.sources(&term.reads, term.span);
            terms.push(self.term(label, &term.formula, &term.value, reads, fate));
        }

        // A read that is in no term needs one of its own, to have an arrow.
        let is_loose = |read: &EntryId, code: Span| {
            let is_in_term = explanation.terms.iter().any(|term| term.reads.contains(read));
            !is_in_term && reader.source(*read, code).is_some_and(|source| source != cell)
        };
        for fragment in explanation.outer.iter().flatten() {
            if let Fragment::Read { entry: read, span, value, .. } = fragment
                && is_loose(read, *span)
            {
                marks.push((*span, terms.len(), Fate::Tested));
                let formula = std::slice::from_ref(fragment);
                let reads = reader.sources(&[*read], *span);
                terms.push(self.side_term("Also read", formula, value, reads));
            }
        }
        let mut other_tests = Vec::new();
        // Of a chain of `elif`, only the last says anything.
        let last_test = explanation.conditions.last();
        for test in explanation.conditions.iter().filter(|it| it.is_met || Some(*it) == last_test) {
            let loose = reads_in(&test.formula).filter(|(read, _, span)| is_loose(read, *span));
            let (reads, spans): (Vec<_>, Vec<_>) = loose.map(|(read, _, at)| (read, at)).unzip();
            if reads.is_empty() {
                other_tests.push(test);
                continue;
            }
            marks.extend(spans.into_iter().map(|span| (span, terms.len(), Fate::Tested)));
            let (result, reads) = (Datum::Bool(test.is_met), reader.sources(&reads, test.span));
            let is_first = terms.iter().all(|term| term.label != "The test");
            let label = if is_first { "The test" } else { "The next test" };
            terms.push(self.side_term(label, &test.formula, &result, reads));
        }

        number_repeats(&mut terms);

        let name = match self.is_set(entry) {
            true => self.cell_name(cell),
            false => signed_code(&recording.name(entry)),
        };
        let headline = self.headline(entry, &name, &explanation);
        let outer = explanation.outer.as_ref();
        let mut derivation = Derivation {
            combine: explanation.combine,
            terms,
            finish: outer.map(|outer| self.formula(outer, &explanation.combined)),
            reason: self.reason(&reader, &explanation, &other_tests),
            ..bare(cell, name, self.shown(explanation.value.clone()))
        };
        derivation.spoken = match (&derivation.terms[..], &derivation.reason) {
            ([], None) => format!("{headline}."),
            ([], Some(reason)) => format!("{headline}. {}", reason.plain()),
            _ => spoken(&headline, &derivation),
        };
        derivation.headline = Some(headline);
        let write = Some((entry, recording.site(entry).statement));
        Account { derivation, write, marks: apart(marks) }
    }

    /// A write is never called a base case, as code can read a table in ways that are not recorded.
    fn explain(&self, entry: EntryId) -> Explanation {
        let mut explanation = self.recording.explain(entry, Detail::Full);
        if explanation.combine == Combine::Base {
            explanation.combine = Combine::Single;
        }
        if self.recording.site(entry).is_move {
            let (combine, terms) = (Combine::Base, Vec::new());
            return Explanation { combine, terms, is_complete: true, ..explanation };
        }
        let tests = explanation.conditions.iter().flat_map(|test| reads_in(&test.formula));
        let tested = tests.map(|(read, ..)| read).collect_vec();
        if let [term] = &mut explanation.terms[..] {
            // What only a test read is no source of the value.
            if reads_in(&term.formula).next().is_none() {
                term.reads.retain(|read| !tested.contains(read));
            }
            if let [Fragment::Operand { source, value, .. }] = &term.formula[..]
                && (value.to_f64().is_some() || *value == Datum::None)
                && *source == (self.recording.dialect().literal)(value)
            {
                term.formula = vec![Fragment::Text(signed(source))];
            }
        }
        explanation
    }

    /// An operand such as `grid[i][j]` is named as the code beside the table has it.
    fn formula(&self, code: &[Fragment], result: &Datum) -> Formula {
        let is_named = |code: &str| {
            code.starts_with(|it: char| it.is_alphabetic() || it == '_')
                && code.len() <= LONGEST_CODE
        };
        self.shorten_within(self.recording.dialect().formula_naming(is_named, code, result))
    }

    fn term(
        &self,
        label: String,
        code: &[Fragment],
        value: &Datum,
        reads: Vec<Cell>,
        fate: Fate,
    ) -> Term {
        let (formula, value) = (self.formula(code, value), Some(self.shown(value.clone())));
        Term { label, reads, formula, value, weight: None, fate, side: None }
    }

    fn side_term(&self, label: &str, code: &[Fragment], value: &Datum, reads: Vec<Cell>) -> Term {
        let mut term = self.term(label.into(), code, value, reads, Fate::Tested);
        // Brackets keep a comparison apart from the `=` before its numbers.
        if code.len() > 1 {
            term.formula.0.insert(0, Token::text("("));
            term.formula.0.push(Token::text(")"));
        }
        term
    }

    pub(super) fn is_set(&self, entry: EntryId) -> bool {
        let row = self.recording.row(self.recording.write(entry).row);
        self.recording.stores()[row.store].kind == StoreKind::Set
    }

    fn headline(&self, entry: EntryId, name: &str, explanation: &Explanation) -> String {
        let (recording, write) = (&self.recording, self.recording.write(entry));
        let text = self.quoted(&explanation.value).text();
        let kind = recording.stores()[recording.row(write.row).store].kind;
        match (kind, explanation.value == removed()) {
            (StoreKind::Set, true) => return of_member(name, "is removed from"),
            (StoreKind::Set, false) => return of_member(name, "is added to"),
            // The item that it held may only have moved up.
            (StoreKind::List, true) => {
                return format!("The {} no longer reaches {name}", recording.dialect().list);
            }
            (_, true) => return format!("{name} is removed"),
            (_, false) => {}
        }
        let before = match write.replaced {
            Some(replaced) => Some(recording.value(replaced)),
            None => self.datum_of(recording.held(write.row, write.position, entry)),
        };
        // What a swapped row has left over, or an earlier call, is not what the cell showed.
        let was_shown = match write.replaced {
            Some(replaced) if explanation.reads.contains(&replaced) => true,
            Some(replaced) if self.cell(replaced).is_none() => false,
            _ => self.unrolling().is_none() || self.is_carried(write.row),
        };
        let is_kept = was_shown && before.as_ref() == Some(&explanation.value);
        format!("{name} {} {text}", if is_kept { "stays" } else { "becomes" })
    }

    /// " when i = 2", for a cell of an unrolled table.
    pub(super) fn when(&self, cell: Cell) -> String {
        let Some(sheet) = self.unrolling().map(|_| self.split(cell).0) else {
            return String::new();
        };
        let label = self.sheet_label(sheet);
        match (self.pass(sheet), label.counter.is_empty()) {
            (None, _) => format!(" {}", label.text),
            (Some(_), true) => format!(" in {}", label.text),
            (Some(_), false) => format!(" when {}", label.in_full()),
        }
    }

    /// The tests that led to a write, and anything of note about what it read.
    fn reason(
        &self,
        reader: &Reader,
        explanation: &Explanation,
        tests: &[&Condition],
    ) -> Option<Prose> {
        let (recording, mut prose) = (&self.recording, Prose::default());
        // One that failed says something only if it is about the data.
        let is_telling = |test: &Condition| {
            ["[", ".charAt(", ".get(", ".at("]
                .iter()
                .any(|it| test.span.text(recording.source()).contains(it))
                || reads_in(&test.formula).next().is_some()
        };
        for test in tests.iter().filter(|test| test.is_met || is_telling(test)) {
            let code = test.span.text(recording.source()).split_whitespace().join(" ");
            let formula = recording.dialect().formula(&test.formula, &Datum::Bool(test.is_met));
            let numbers =
                formula.numbers().map_or(formula.symbols(), |it| it.chars().skip(2).collect());
            prose = prose.text("The test ").code(&shortened(&code, LONGEST_CODE));
            if numbers != code && test.formula.len() > 1 && numbers.len() <= LONGEST_CODE {
                prose = prose.text(&format!(" comes to {numbers}, which"));
            }
            prose = prose.text(&format!(" is {}. ", test.is_met));
        }
        if let Some(note) = explanation.reads.iter().find_map(|read| reader.note(*read)) {
            prose = prose.text(&note);
        }
        if let Some(read) = self.wrapped_read(reader.entry, explanation) {
            let name = read.entry.map(|it| format!(", to {}", signed_code(&recording.name(it))));
            let (index, name) = (signed(read.value), name.unwrap_or_default());
            prose = prose.text("The index ").code(read.index.text(recording.source()));
            prose = prose.text(&format!(" came to {index}, which counts from the end{name}. "));
        }
        if recording.site(reader.entry).is_move && explanation.value != removed() {
            prose =
                prose.text(&format!("This line moves the {}’s items.", recording.dialect().list));
        } else if !explanation.is_complete {
            prose = prose.text("The arithmetic of this write was not recorded.");
        }
        (prose != Prose::default()).then_some(prose)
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
        is_reason_telling: false,
        spoken: String::new(),
    }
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
