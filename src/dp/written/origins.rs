//! What the terms of a write are called: each by where its value came from.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::reads::Reader;
use super::{Unrolling, WrittenTable};
use crate::table::distinct;
use crate::text::{counted, listed, signed_code};
use crate::{Cell, Combine, EntryId, Explanation, Fragment, RecordedTerm, Schedule, Term};

/// A longer comment is no label.
const LONGEST_COMMENT: usize = 48;

/// A label names no more reads than this.
const MOST_NAMED: usize = 2;

/// The label of a term that nothing better can be said of.
pub const THE_VALUE: &str = "The value";

impl Reader<'_> {
    /// One for each term. Terms that come from the same place are named by what they read.
    pub fn labels(&self, explanation: &Explanation) -> Vec<String> {
        let plain = |term: &RecordedTerm| match comment(term) {
            Some(comment) => comment.clone(),
            None if !explanation.is_complete => THE_VALUE.into(),
            None => self.label(term, explanation.combine),
        };
        let labels = explanation.terms.iter().map(plain).collect_vec();
        let mut seen = BTreeSet::new();
        let repeated: BTreeSet<&String> = labels.iter().filter(|it| !seen.insert(*it)).collect();
        let told_apart = |(term, label): (&RecordedTerm, &String)| {
            let is_kept =
                !repeated.contains(label) || comment(term).is_some() || self.is_target(term);
            by_reads(term).filter(|_| !is_kept).unwrap_or_else(|| label.clone())
        };
        explanation.terms.iter().zip(&labels).map(told_apart).collect()
    }

    /// Whether a term is the very code that is assigned to.
    fn is_target(&self, term: &RecordedTerm) -> bool {
        let recording = &self.table.recording;
        let [own, target] = [term.span, recording.site(self.entry).target]
            .map(|span| span.text(recording.source()).replace(' ', ""));
        own == target
    }

    fn label(&self, term: &RecordedTerm, combine: Combine) -> String {
        let reads = distinct(term.reads.iter().copied());
        let mut origins = reads.iter().map(|read| self.origin(term, *read));
        match origins.next() {
            None if combine.is_choice() => "On its own".into(),
            None if combine == Combine::Sum => "Added".into(),
            None => THE_VALUE.into(),
            Some(origin) if origins.all(|other| other == origin) => origin,
            Some(_) => format!("From {}", counted(reads.len(), "value")),
        }
    }

    fn origin(&self, term: &RecordedTerm, read: EntryId) -> String {
        let table = self.table;
        let (Some(own), Some(source)) = (table.cell(self.entry), self.source(read, term.span))
        else {
            return "From outside the table".into();
        };
        let pass = |cell| table.sheets.all[table.split(cell).0].pass;
        let words = match pass(own).checked_sub(pass(source)) {
            _ if own == source && self.is_target(term) => return "What it held".into(),
            _ if own == source => return "From its own cell".into(),
            _ if table.unrolling().is_none() => {
                let way = table.way(own, source).unwrap_or_else(|| table.cell_name(source));
                return format!("From {way}");
            }
            _ if pass(source) == 0 => "From the start",
            _ if table.is_start(read) => return "From a starting value".into(),
            Some(0) => return "From this pass".into(),
            Some(1) => "From the pass before",
            _ => "From an earlier pass",
        };
        format!("{words}{}", table.shift(own, source).unwrap_or_default())
    }
}

impl WrittenTable {
    /// Where one cell lies from another, in a table of one row or one plane.
    fn way(&self, own: Cell, source: Cell) -> Option<String> {
        let (arrangement, is_one_row) = (self.grid.arrangement, self.extent().rows == 1);
        if self.grid.groups.len() > 1 || arrangement.stacks || is_one_row && arrangement.is_keyed {
            return None;
        }
        let right = source.j as isize - own.j as isize;
        let words = match (source.i as isize - own.i as isize, right) {
            (0, ..=-1) if is_one_row => return Some(format!("{} back", counted(-right, "cell"))),
            (0, _) if is_one_row => return Some(format!("{} ahead", counted(right, "cell"))),
            (-1, -1) => "above left",
            (-1, 0) => "above",
            (-1, 1) => "above right",
            (-1, _) => "the row above",
            (0, -1) => "the left",
            (0, 1) => "the right",
            (0, _) => "this row",
            (1, -1) => "below left",
            (1, 0) => "below",
            (1, 1) => "below right",
            (1, _) => "the row below",
            _ => return None,
        };
        Some(words.into())
    }

    /// ", 2 to the left", where each pass is a row of one list.
    fn shift(&self, own: Cell, source: Cell) -> Option<String> {
        let is_one_list = self.unrolling() == Some(Unrolling::Down)
            && self.grid.groups.len() == 1
            && !self.grid.arrangement.is_keyed;
        let side = if source.j < own.j { "left" } else { "right" };
        let distance = own.j.abs_diff(source.j);
        (is_one_list && distance > 0).then(|| format!(", {distance} to the {side}"))
    }
}

/// Numbers the labels that are still alike, from the second.
pub fn number_repeats(terms: &mut [Term]) {
    let mut counts = std::collections::BTreeMap::new();
    for term in terms {
        let count = counts.entry(term.label.clone()).or_insert(0);
        *count += 1;
        if *count > 1 {
            term.label += &format!(" #{count}");
        }
    }
}

fn comment(term: &RecordedTerm) -> Option<&String> {
    term.label.as_ref().filter(|it| it.len() <= LONGEST_COMMENT)
}

/// "From d[0][1] and d[1][2]".
pub fn from_names(names: &[String]) -> Option<String> {
    (1..=MOST_NAMED).contains(&names.len()).then(|| format!("From {}", listed(names)))
}

fn by_reads(term: &RecordedTerm) -> Option<String> {
    let name = |fragment: &Fragment| match fragment {
        Fragment::Read { name, .. } => Some(signed_code(name)),
        _ => None,
    };
    from_names(&term.formula.iter().filter_map(name).collect_vec())
}
