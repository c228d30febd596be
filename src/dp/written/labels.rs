//! What the rows, the columns and the cells of a written table are called.

use itertools::Itertools;

use super::grid::Part;
use super::habit::Reuse;
use super::{Unrolling, WrittenTable};
use crate::scene::Axis;
use crate::text::{shortened, signed, signed_code, words};
use crate::writes::{Pass, StoreId, StoreKind};
use crate::{Cell, Datum, Schedule};

const LONGEST_LABEL: usize = 17;

/// Where a cell is in the code.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub store: StoreId,
    /// A variable has none.
    pub indices: Vec<Datum>,
    /// In an unrolled table, from 0 for the start.
    pub pass: Option<usize>,
}

/// What is written beside one row, or above one column.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    /// What the code counts it with: `c`, or `i + 1`. Empty if `text` stands alone.
    pub counter: String,
    /// "4", "at the start" or "hold". Empty for the only row.
    pub text: String,
    /// The title over a run of columns: "k = 2".
    pub group: Option<String>,
}

impl Label {
    fn new(counter: &str, text: String) -> Self {
        Self { counter: counter.into(), text, group: None }
    }

    /// "c = 4".
    pub fn in_full(&self) -> String {
        if self.counter.is_empty() {
            self.text.clone()
        } else {
            format!("{} = {}", self.counter, self.text)
        }
    }
}

impl WrittenTable {
    /// "dp, one row for each pass".
    pub fn title(&self) -> String {
        let name =
            self.candidate.stores.iter().map(|it| &self.recording.stores()[*it].name).join(", ");
        let title = match self.unrolling() {
            None => name,
            Some(Unrolling::Down) => format!("{name}, one row for each pass"),
            Some(Unrolling::Across) if self.are_variables() => {
                format!("{name}, one column for each pass")
            }
            Some(Unrolling::Across) => format!("{name}, drawn again for each pass"),
        };
        if self.scope.is_cut_short { title + ", as far as was recorded" } else { title }
    }

    pub fn label(&self, axis: Axis, index: usize) -> Label {
        if axis == Axis::Rows {
            return match (self.unrolling(), self.grid.lines.at(index)) {
                (Some(Unrolling::Down), _) => self.sheet_label(index),
                (_, line) => {
                    line.map(|line| self.part_label(*line, Some(self.line_at))).unwrap_or_default()
                }
            };
        }
        let (sheet, within) = self.split(Cell::new(0, index));
        let is_across = self.unrolling() == Some(Unrolling::Across);
        if self.are_variables() {
            return match self.pass(sheet) {
                _ if !is_across => Label::default(),
                Some(_) => self.sheet_label(sheet),
                None => Label::new("", if sheet == 0 { "start" } else { "after" }.into()),
            };
        }
        let width = self.grid.width();
        let mut titles = Vec::from_iter(is_across.then(|| self.sheet_label(sheet).in_full()));
        let mut depths = (0..).filter(|depth| *depth != self.line_at);
        for part in self.grid.groups.at(within.j / width).into_iter().flatten() {
            let depth = if matches!(part, Part::Member(_)) { None } else { depths.next() };
            titles.push(self.part_label(*part, depth).in_full());
        }
        let column = self.grid.column(within.j % width).map(|part| self.part_label(part, None));
        Label {
            group: (!titles.is_empty()).then(|| titles.join(", ")),
            ..column.unwrap_or_default()
        }
    }

    pub fn address(&self, cell: Cell) -> Option<Address> {
        let place = self.place_at(cell, usize::MAX)?;
        let (strip, position) = place.spot;
        let row = self.recording.row(strip.row);
        let mut indices = row.path;
        if self.recording.stores()[row.store].kind != StoreKind::Variable {
            indices.push(self.recording.index(strip.row, position));
        }
        let pass = self.unrolling().map(|_| place.sheet.pass as usize);
        Some(Address { store: row.store, indices, pass })
    }

    /// "dp[3][4]", or "4 in sums".
    pub(super) fn cell_name(&self, cell: Cell) -> String {
        let Some(Address { store, mut indices, pass }) = self.address(cell) else {
            return String::new();
        };
        let store = &self.recording.stores()[store];
        // The row that the first pass starts from is `prev`, though all that is written is `cur`.
        let start = self.place_at(cell, usize::MAX).filter(|_| pass == Some(0));
        let start = start.map(|place| place.spot.0.row).filter(|row| !self.is_carried(*row));
        let name = start.map_or(&*store.name, |row| self.recording.first_name(row));
        let member = indices.pop_if(|_| store.kind == StoreKind::Set);
        let member = member.map(|it| format!("{} in ", (self.recording.dialect().literal)(&it)));
        let subscripts = indices.iter().map(|index| format!("[{}]", self.listed(index))).join("");
        signed_code(&format!("{}{name}{subscripts}", member.unwrap_or_default()))
    }

    pub(super) fn name_of_stage(&self) -> &'static str {
        let carrier = self.candidate.habits[0].carrier.map(|id| &self.recording.loops()[id]);
        let is_counted = |depth| {
            words(&self.counter(depth))
                .any(|it| carrier.is_some_and(|carrier| carrier.counts_with(it)))
        };
        let has_lines = self.extent().rows > 1 && !self.grid.arrangement.stacks;
        if self.unrolling().is_some() || !has_lines || self.grid.groups.len() > 1 {
            return "Pass";
        }
        match (is_counted(Some(0)), is_counted(None)) {
            (true, false) => "Row",
            (false, true) => "Column",
            _ => "Pass",
        }
    }

    pub(super) fn sheet_label(&self, sheet: usize) -> Label {
        let number = self.sheets.all.get(sheet).map_or(0, |sheet| sheet.pass);
        let (Some(pass), Some(unrolled)) = (self.pass(sheet), &self.scope.unrolled) else {
            return Label::new(
                "",
                if number == 0 { "at the start" } else { "after the loop" }.into(),
            );
        };
        match self.recording.loops()[unrolled.loop_id].counter.as_str() {
            "" | "_" => Label::new("", format!("pass {number}")),
            counter => Label::new(counter, self.short(&pass.counter)),
        }
    }

    /// `None` for the start, and for what follows the loop.
    pub(super) fn pass(&self, sheet: usize) -> Option<&Pass> {
        let unrolled = self.scope.unrolled.as_ref()?;
        let passes = &self.recording.loops()[unrolled.loop_id].passes[unrolled.passes.clone()];
        passes.get((self.sheets.all.get(sheet)?.pass as usize).checked_sub(1)?)
    }

    fn are_variables(&self) -> bool {
        self.recording.stores()[self.candidate.stores[0]].kind == StoreKind::Variable
    }

    /// `depth` is the part's place among the indices that are drawn, or `None` for the last.
    fn part_label(&self, part: Part, depth: Option<usize>) -> Label {
        if let Part::Member(member) = part {
            let store = self.candidate.stores.get(member as usize);
            return Label::new(
                "",
                store.map(|it| self.recording.stores()[*it].name.clone()).unwrap_or_default(),
            );
        }
        let text = self.grid.index(part).map(|index| self.short(&index));
        Label::new(&self.counter(depth), text.unwrap_or_default())
    }

    /// The code of one index of the typical write, if it is little more than a name.
    fn counter(&self, depth: Option<usize>) -> String {
        let with_site = self
            .candidate
            .habits
            .iter()
            .filter_map(|it| Some((it, self.recording.site(it.typical?))));
        let Some((habit, site)) = with_site.rev().max_by_key(|(_, site)| site.indices.len()) else {
            return String::new();
        };
        let mut codes = site
            .indices
            .iter()
            .skip(usize::from(habit.reuse == Reuse::InTurns))
            .map(String::as_str)
            .collect_vec();
        let has_lines = matches!(self.grid.lines.at(0), Some(Part::Number(_) | Part::Key(_)));
        if let ([key], true) = (&codes[..], has_lines) {
            codes = key.trim_matches(['(', ')']).split(',').map(str::trim).collect();
        }
        let (last, path) = codes.split_last().unwrap_or((&"", &[]));
        let code = depth.map_or(*last, |depth| path.get(depth).unwrap_or(&""));
        let names = words(code).filter(|word| word.parse::<u64>().is_err()).count();
        if names == 1 && !code.contains(['[', '(', '"', '\'']) {
            signed(code)
        } else {
            String::new()
        }
    }

    /// A tuple without its brackets.
    fn listed(&self, datum: &Datum) -> String {
        let literal = self.recording.dialect().literal;
        match datum {
            Datum::Tuple(parts) if parts.len() > 1 => parts.iter().map(literal).join(", "),
            _ => literal(datum),
        }
    }

    fn short(&self, datum: &Datum) -> String {
        signed_code(&shortened(&self.listed(datum), LONGEST_LABEL))
    }
}
