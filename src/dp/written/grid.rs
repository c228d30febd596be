//! Where each position of each row is drawn on a sheet.
//!
//! A sheet has *lines*, and *groups* of columns that all have the same width.

use std::cell::Cell as Memo;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::sheets::NONE;
use crate::writes::{Row, RowId};
use crate::{Cell, Datum, EntryId, Extent, WriteRecording};

/// One coordinate, as it is sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Number(i64),
    /// Any other key, by the order in which they appeared.
    Key(u32),
    /// A store, by its place in the candidate.
    Member(u32),
}

/// The coordinates that occur along one way of the sheet. Each has an id, and in the end a place.
pub struct Ruler<T> {
    ids: BTreeMap<T, u32>,
    parts: Vec<T>,
    /// Both are empty while ids are places.
    places: Vec<u32>,
    ids_in_order: Vec<u32>,
}

impl<T> Default for Ruler<T> {
    fn default() -> Self {
        Self {
            ids: BTreeMap::new(),
            parts: Vec::new(),
            places: Vec::new(),
            ids_in_order: Vec::new(),
        }
    }
}

impl<T: Clone + Ord> Ruler<T> {
    fn id(&mut self, part: T) -> u32 {
        *self.ids.entry(part.clone()).or_insert_with(|| {
            self.parts.push(part);
            self.parts.len() as u32 - 1
        })
    }

    fn sort(&mut self) {
        self.ids_in_order = std::mem::take(&mut self.ids).into_values().collect();
        self.places = vec![0; self.parts.len()];
        for (place, id) in self.ids_in_order.iter().enumerate() {
            self.places[*id as usize] = place as u32;
        }
    }

    fn place(&self, id: u32) -> usize {
        self.places.get(id as usize).copied().unwrap_or(id) as usize
    }

    fn id_at(&self, place: usize) -> u32 {
        self.ids_in_order.get(place).copied().unwrap_or(place as u32)
    }

    pub fn at(&self, place: usize) -> Option<&T> {
        self.parts.get(self.id_at(place) as usize)
    }

    pub fn len(&self) -> usize {
        self.parts.len()
    }
}

/// How the stores share a sheet.
#[derive(Clone, Copy, Default)]
pub struct Arrangement {
    /// Whether columns are keys, and not the positions of lists.
    pub is_keyed: bool,
    /// Whether a store of one row is a line that bears its name, and not a group.
    pub stacks: bool,
    /// Whether each group begins with its store.
    pub names_groups: bool,
}

/// A row that is drawn.
pub struct Strip {
    pub row: RowId,
    pub first_seen: EntryId,
    /// Whether it began as a copy of a row that is drawn too.
    pub is_copy: bool,
    length: usize,
    /// For each of `ids`, the strip and the key whose place it took. Empty if it took none.
    earlier: Vec<Option<[u32; 2]>>,
    /// The ids of the line, the group and the column: of each key, or of a whole list.
    ids: Vec<[u32; 3]>,
}

/// A position of a strip.
pub type Spot<'a> = (&'a Strip, usize);

/// A version, and the ids of a line, a group and a column.
type Lookup = [u32; 4];

#[derive(Default)]
pub struct Grid {
    pub arrangement: Arrangement,
    pub lines: Ruler<Part>,
    pub groups: Ruler<Vec<Part>>,
    /// The columns of a keyed sheet.
    columns: Ruler<Part>,
    /// The columns of any other.
    positions: Range<usize>,
    keys: Ruler<String>,
    key_data: Vec<Datum>,
    strips: Vec<Strip>,
    /// Those of the strips.
    objects: BTreeSet<usize>,
    /// For each row of the run.
    strip_of: Vec<u32>,
    /// The latest strip there, and the position of a key.
    found: BTreeMap<Lookup, [u32; 2]>,
    last_found: Memo<Option<(Lookup, Option<[u32; 2]>)>>,
}

impl Grid {
    pub fn new(arrangement: Arrangement, rows: usize) -> Self {
        Self { arrangement, strip_of: vec![NONE; rows], ..Self::default() }
    }

    /// Begins a strip. Its places follow: one for a list, or one for each key.
    pub fn add_strip(&mut self, id: RowId, row: &Row) {
        let is_copy = row.copy_of.is_some_and(|source| self.strip_of[source] != NONE);
        self.objects.insert(row.object);
        self.strip_of[id] = self.strips.len() as u32;
        let (first_seen, length) = (row.first_seen, row.length);
        self.strips.push(Strip {
            row: id,
            first_seen,
            is_copy,
            length,
            earlier: Vec::new(),
            ids: Vec::new(),
        });
    }

    /// `path` leads to a row. Its part at `line_at` picks the line, and the others the group.
    pub fn add_place(
        &mut self,
        recording: &dyn WriteRecording,
        [member, version]: [u32; 2],
        path: &[Datum],
        line_at: usize,
        key: Option<&Datum>,
    ) {
        let (Arrangement { stacks, names_groups, .. }, member) =
            (self.arrangement, Part::Member(member));
        let mut group: Vec<Part> = path.iter().map(|index| self.part(recording, index)).collect();
        let line = match path.len() {
            0 if stacks => member,
            0 => Part::Member(NONE),
            length => group.remove(line_at.min(length - 1)),
        };
        if names_groups {
            group.insert(0, member);
        }
        let column =
            key.map(|key| self.part(recording, key)).map_or(0, |part| self.columns.id(part));
        let ids = [self.lines.id(line), self.groups.id(group), column];
        let number = self.strips.len() - 1;
        let strip = &mut self.strips[number];
        let earlier = self
            .found
            .insert([version, ids[0], ids[1], ids[2]], [number as u32, strip.ids.len() as u32]);
        if earlier.is_some() {
            strip.earlier.resize(strip.ids.len(), None);
            strip.earlier.push(earlier);
        }
        strip.ids.push(ids);
    }

    fn part(&mut self, recording: &dyn WriteRecording, index: &Datum) -> Part {
        if let Datum::Int(number) = index {
            return Part::Number(*number);
        }
        let id = self.keys.id((recording.dialect().literal)(index));
        if id as usize == self.key_data.len() {
            self.key_data.push(index.clone());
        }
        Part::Key(id)
    }

    pub fn finish(&mut self, positions: Range<usize>) {
        self.positions = positions;
        self.lines.sort();
        self.groups.sort();
        self.columns.sort();
    }

    /// Whether two rows that are drawn are one object.
    pub fn has_shared_rows(&self) -> bool {
        self.objects.len() < self.strips.len()
    }

    /// The columns of one group.
    #[inline(always)]
    pub fn width(&self) -> usize {
        if self.arrangement.is_keyed { self.columns.len() } else { self.positions.len() }.max(1)
    }

    #[inline(always)]
    pub fn extent(&self) -> Extent {
        Extent { rows: self.lines.len(), columns: self.groups.len().saturating_mul(self.width()) }
    }

    /// The index of a column within its group.
    pub fn column(&self, offset: usize) -> Option<Part> {
        match self.arrangement.is_keyed {
            true => self.columns.at(offset).copied(),
            false => Some(Part::Number((self.positions.start + offset) as i64)),
        }
    }

    /// `None` for a store's name.
    pub fn index(&self, part: Part) -> Option<Datum> {
        match part {
            Part::Number(number) => Some(Datum::Int(number)),
            Part::Key(id) => Some(self.key_data[id as usize].clone()),
            Part::Member(_) => None,
        }
    }

    pub fn cell(&self, row: RowId, position: usize) -> Option<Cell> {
        let strip = self.strips.get(*self.strip_of.get(row)? as usize)?;
        let is_keyed = self.arrangement.is_keyed;
        let [line, group, column] = *strip.ids.get(if is_keyed { position } else { 0 })?;
        let offset = if is_keyed {
            self.columns.place(column)
        } else {
            position.checked_sub(self.positions.start)?
        };
        (offset < self.width()).then(|| {
            Cell::new(self.lines.place(line), self.groups.place(group) * self.width() + offset)
        })
    }

    /// What is drawn in a cell at a moment, of whichever of these versions is there.
    pub fn spot(&self, versions: &[u32], cell: Cell, moment: EntryId) -> Option<Spot<'_>> {
        let (width, is_keyed) = (self.width(), self.arrangement.is_keyed);
        let (line, group, offset) =
            (self.lines.id_at(cell.i), self.groups.id_at(cell.j / width), cell.j % width);
        let column = if is_keyed { self.columns.id_at(offset) } else { 0 };
        let [strip, mut key] =
            versions.iter().find_map(|it| self.find([*it, line, group, column]))?;
        let mut strip = &self.strips[strip as usize];
        while strip.first_seen >= moment
            && let Some(&Some([earlier, its_key])) = strip.earlier.get(key as usize)
        {
            (strip, key) = (&self.strips[earlier as usize], its_key);
        }
        let position = if is_keyed { key as usize } else { self.positions.start + offset };
        (position < strip.length).then_some((strip, position))
    }

    /// Neighbours in a list have the same lookup.
    #[inline(always)]
    fn find(&self, lookup: Lookup) -> Option<[u32; 2]> {
        if let Some((last, found)) = self.last_found.get()
            && last == lookup
        {
            return found;
        }
        let found = self.found.get(&lookup).copied();
        self.last_found.set(Some((lookup, found)));
        found
    }
}
