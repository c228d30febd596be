//! From a cell to the position that it stands for, and to what that held.

use super::grid::Spot;
use super::sheets::{NONE, Sheet, Version};
use super::{Unrolling, WrittenTable};
use crate::writes::{Held, RowId};
use crate::{Cell, Datum, EntryId, Extent};

/// What a cell stands for.
pub struct Place<'a> {
    pub sheet: Sheet,
    pub sheet_number: usize,
    pub spot: Spot<'a>,
    /// From [`WrittenTable::latest`].
    latest: u32,
}

impl WrittenTable {
    pub(super) fn sheet_of(&self, entry: EntryId) -> Option<usize> {
        let row = self.recording.write(entry).row;
        if self.is_start(entry) {
            return Some(self.version(self.drawn_row(row)?)?.first_sheet as usize);
        }
        self.sheets.at(entry, self.versions.of(row)).filter(|_| entry >= self.scope.moments.start)
    }

    pub(super) fn version(&self, row: RowId) -> Option<&Version> {
        self.versions.all.get(self.versions.of(row) as usize)
    }

    /// A copy that is only read is drawn as the row that it was made from.
    pub(super) fn drawn_row(&self, row: RowId) -> Option<RowId> {
        let is_drawn = |row: &RowId| self.version(*row).is_some_and(|it| it.first_sheet != NONE);
        Some(row).filter(is_drawn).or_else(|| self.recording.row(row).copy_of.filter(is_drawn))
    }

    /// Whether a row is the same one in every pass.
    pub(super) fn is_carried(&self, row: RowId) -> bool {
        self.version(row).is_some_and(|it| self.scope.members[it.member].is_carried)
    }

    /// The moment at which a row's starting fill was over.
    pub(super) fn filled_at(&self, row: RowId) -> EntryId {
        self.version(row).map_or(0, |it| self.scope.members[it.member].filled_at)
    }

    /// Whether an entry is what its table was made or filled with.
    pub(super) fn is_start(&self, entry: EntryId) -> bool {
        let write = self.recording.write(entry);
        if write.is_written { entry < self.filled_at(write.row) } else { write.replaced.is_none() }
    }

    /// A cell's sheet, and its place on that.
    #[inline(always)]
    pub(super) fn split(&self, cell: Cell) -> (usize, Cell) {
        let columns = self.grid.extent().columns.max(1);
        match self.unrolling() {
            Some(Unrolling::Down) => (cell.i, Cell::new(0, cell.j)),
            _ => (cell.j / columns, Cell::new(cell.i, cell.j % columns)),
        }
    }

    /// The inverse of [`Self::split`].
    pub(super) fn join(&self, sheet: usize, within: Cell) -> Cell {
        match self.unrolling() {
            Some(Unrolling::Down) => Cell::new(sheet, within.j),
            _ => Cell::new(within.i, sheet * self.grid.extent().columns + within.j),
        }
    }

    pub(super) fn place_at(&self, cell: Cell, moment: EntryId) -> Option<Place<'_>> {
        let ((sheet_number, within), Extent { rows, columns }) =
            (self.split(cell), self.grid.extent());
        let sheet =
            *self.sheets.all.get(sheet_number).filter(|_| within.i < rows && within.j < columns)?;
        let moment = moment.min(sheet.until as usize);
        let spot = self.grid.spot(self.sheets.versions(sheet_number), within, moment)?;
        let latest = self.latest.get((sheet_number * rows + within.i) * columns + within.j);
        Some(Place { sheet, sheet_number, spot, latest: latest.copied().unwrap_or(NONE) })
    }

    /// What a place held at a moment, or at the nearest one that it stands for.
    pub(super) fn held(&self, place: &Place, moment: EntryId) -> Held {
        let (strip, position) = place.spot;
        let moment = moment.min(place.sheet.until as usize).max(self.filled_at(strip.row));
        let mut latest = (place.latest != NONE).then_some(place.latest as usize);
        while let Some(entry) = latest {
            if entry < moment {
                return Held::Entry(entry);
            }
            latest = self.recording.write(entry).replaced;
        }
        self.recording.held(strip.row, position, moment)
    }

    /// `None` where the table has no cell.
    pub(super) fn last_held(&self, cell: Cell) -> Option<(Place<'_>, Held)> {
        let place = self.place_at(cell, usize::MAX)?;
        let held = self.held(&place, usize::MAX);
        (!matches!(held, Held::Nothing)).then_some((place, held))
    }

    pub(super) fn datum_of(&self, held: Held) -> Option<Datum> {
        match held {
            Held::Nothing => None,
            Held::Start(datum) => Some(datum),
            Held::Entry(entry) => Some(self.recording.value(entry)),
        }
    }

    /// The moment from which a place is shown: that of its pass, or of the copy that made its row.
    pub(super) fn shown_from(&self, place: &Place) -> Option<EntryId> {
        match (place.sheet.pass, place.spot.0) {
            (0, strip) if strip.is_copy => Some(strip.first_seen),
            (0, _) => None,
            _ => Some(place.sheet.from as usize),
        }
    }

    /// The step that put what a place holds there, if one did.
    pub(super) fn write_in(&self, place: &Place, held: &Held) -> Option<EntryId> {
        let Held::Entry(entry) = *held else { return None };
        let from = self.shown_from(place).unwrap_or(self.scope.moments.start);
        let write = self.recording.write(entry);
        let is_drawn = || self.grid.cell(write.row, write.position).is_some();
        let is_here = write.row == place.spot.0.row || is_drawn();
        (entry >= from && write.is_written && is_here && !self.is_start(entry)).then_some(entry)
    }
}
