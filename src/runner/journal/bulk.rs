//! The notes that are not about one subscript: searches, additions, copies and whole containers.

use std::collections::HashMap;
use std::rc::Rc;

use dp::Datum;

use super::objects::{Object, Start, recorded_as};
use super::plan::{Access, NameId, Note, Taping, Variable};
use super::tape::{Mark, Word};
use super::values::{Packed, is_container};
use super::{CELL_ITEMS, Cause, Journal, NONE, OPERAND_ITEMS, Registers, Scope};
use crate::heap::Heap;
use crate::operator::Operator;
use crate::trace::SiteRole;
use crate::value::Value;

/// Rows are followed this many levels into a container that is made or copied whole.
const MOST_LEVELS: usize = 3;

/// Each index, key or member of a container, and its value.
pub fn pairs(container: Value, heap: &Heap) -> Vec<(Value, Value)> {
    match container {
        Value::List(id) | Value::Tuple(id) | Value::Deque(id) => {
            (0..).map(Value::Int).zip(heap.sequences[id].iter().copied()).collect()
        }
        Value::Dict(id) => heap.dicts[id].pairs().collect(),
        Value::Set(id) => heap.sets[id].items().map(|member| (member, member)).collect(),
        _ => Vec::new(),
    }
}

/// The value that a container has for an index or a key, with no default made up.
pub fn held(of: Value, index: Value, heap: &Heap) -> Option<Value> {
    match of {
        Value::List(_) => heap.item_at(of, index).ok(),
        Value::Dict(id) => heap.lookup(id, index).ok()?,
        Value::Set(id) => heap.has_member(id, heap.member(index).ok()?).ok()?.then_some(index),
        _ => None,
    }
}

/// An item of a display or a comprehension on the tape. `None` stands for any number of others.
type Piece = Option<(Mark, Packed)>;

impl Journal {
    pub(super) fn note_in_bulk(&mut self, note: &Note, regs: &mut Registers, scope: &mut Scope) {
        let reg = |reg: u8| regs[usize::from(reg)];
        match *note {
            Note::ReadIfHeld { access, site, taping } => {
                self.read_if_held(&access, site, taping, regs, scope)
            }
            Note::ReadAll { of, bounds, src, name, site } => {
                let bounds = bounds.map(|first| &regs[first.into()..][..3]);
                // Of a map itself, only the keys are read.
                let is_keys = matches!(reg(src), Value::Dict(_));
                if is_keys || self.read_all(reg(of), bounds, name, site, scope).is_none() {
                    let tuple =
                        self.entry_of(Variable { name, is_private: false }, reg(src), scope);
                    match tuple {
                        Some(entry) => self.tape.read(site + 1, entry, false),
                        None => self.operand(site + 1, &reg(src), scope.heap),
                    }
                } else {
                    self.tape.leave(self.values.pack(&reg(src), OPERAND_ITEMS, scope.heap));
                }
            }
            Note::Add { access, has_index, writing } => {
                let item = (Value::None, reg(access.src), self.cause(writing, regs));
                let from = has_index.then(|| reg(access.index));
                self.add(&access, reg(access.of), from, &[item], scope);
            }
            Note::Moved { of, is_whole, writing } => {
                let is_short = |length| length <= CELL_ITEMS as u64;
                if is_whole || scope.heap.length(reg(of)).is_some_and(is_short) {
                    self.moved(reg(of), self.cause(writing, regs), scope.heap)
                }
            }
            Note::Removed { of, key, writing } => {
                self.removed(reg(of), key.map(reg), self.cause(writing, regs), scope.heap)
            }
            Note::AddAll { access, has_index, writing } => {
                let cause = self.cause(writing, regs);
                let items = self.with_causes(reg(access.src), cause, scope);
                let from = has_index.then(|| reg(access.index));
                self.add(&access, reg(access.of), from, &items, scope);
            }
            Note::Made { src, name, writing } if is_container(reg(src)) => {
                let object = self.objects.adopt(reg(src), name, scope.heap);
                self.made(object, self.cause(writing, regs), 0, scope);
            }
            Note::Swapped { a, b } => self.objects.swap(reg(a), reg(b), scope.heap),
            Note::Copied { from, to } => self.copied(reg(from), reg(to), 0, scope),
            _ => {}
        }
        scope.heap.take_spent();
    }

    /// A set is searched for `src` if the index is only a count.
    fn read_if_held(
        &mut self,
        access: &Access,
        site: u32,
        taping: Taping,
        regs: &Registers,
        scope: &mut Scope,
    ) {
        let [of, mut index, src] =
            [access.of, access.index, access.src].map(|it| regs[usize::from(it)]);
        if let (Value::Set(_), Taping::Operand) = (of, taping) {
            index = src;
        }
        let is_search = taping == Taping::OnTheWay;
        let value = held(of, index, scope.heap).filter(|value| match of {
            Value::List(_) if is_search => false,
            _ => is_search || value.is_same(src),
        });
        let mut entry = None;
        if let Some(value) = value
            && let Some(object) = self.object_of(of, access, scope)
        {
            if access.may_be_row && is_container(value) {
                self.reach_row(object, index, value, scope);
            } else {
                entry = self.read_cell(object, index, value, scope.heap);
            }
        }
        match entry {
            Some(entry) => self.tape.read(site, entry, is_search),
            None if is_search => {}
            None => self.operand(site, &src, scope.heap),
        }
    }

    /// Enters the whole at `site`, and reads its items at the next.
    fn read_all(
        &mut self,
        of: Value,
        bounds: Option<&[Value]>,
        name: NameId,
        site: u32,
        scope: &mut Scope,
    ) -> Option<()> {
        let items = match (of, bounds.map(|bounds| scope.heap.slice_positions(of, bounds))) {
            (Value::List(id), Some(Ok(range))) => {
                let items = &scope.heap.sequences[id];
                let indices = (0..range.len()).filter_map(|nth| range.at(nth).small());
                indices.map(|index| (Value::Int(index), items[index as usize])).collect()
            }
            (_, None) if is_container(of) => pairs(of, scope.heap),
            _ => return None,
        };
        let object = self.objects.adopt(of, name, scope.heap);
        self.tape.enter(site);
        for (index, value) in items {
            let is_cell = !is_container(value);
            match is_cell.then(|| self.read_cell(object, index, value, scope.heap)).flatten() {
                Some(entry) => {
                    self.note_row(object, entry, scope.heap);
                    self.tape.read(site + 1, entry, false);
                }
                None => self.operand(site + 1, &value, scope.heap),
            }
            scope.heap.take_spent();
        }
        Some(())
    }

    /// Each item has a key, which only a map uses. A list takes them at its end, or `from` an index.
    fn add(
        &mut self,
        access: &Access,
        of: Value,
        from: Option<Value>,
        items: &[(Value, Value, Cause)],
        scope: &mut Scope,
    ) {
        let Some(object) = self.object_of(of, access, scope) else { return };
        let length = scope.heap.length(of).unwrap_or_default() as i64;
        let from = from.map_or(length, |index| index.small().unwrap_or_default());
        let first = if from < 0 { from + length } else { from }.clamp(0, length) as u32;
        for (offset, &(key, value, cause)) in items.iter().enumerate() {
            let is_set = self.objects.all[object as usize].is_set;
            let position = match of {
                _ if is_set && held(of, value, scope.heap).is_some() => None,
                _ if is_set => self.position(object, value, scope.heap),
                Value::Dict(_) => self.position(object, key, scope.heap),
                _ => Some(first + offset as u32),
            };
            match position {
                Some(position) if access.may_be_row && is_container(value) => {
                    self.move_row(object, position, value, scope);
                }
                Some(position) => self.write_cell(object, position, value, cause, scope.heap),
                None => {}
            }
            scope.heap.take_spent();
        }
    }

    /// If some items have a working, the others are what the container started with.
    fn made(&mut self, object: u32, cause: Cause, level: usize, scope: &mut Scope) {
        let Object { container, ref start, has_writes, .. } = self.objects.all[object as usize];
        if start.is_some() || has_writes {
            return;
        }
        let items = self.with_causes(container, cause, scope);
        let has_working = items.iter().any(|(.., cause)| cause.working != NONE);
        let is_list = matches!(container, Value::List(_) | Value::Deque(_));
        let is_start = |cause: &Cause| has_working && cause.working == NONE;
        if !items.iter().any(|(.., cause)| is_start(cause)) {
            self.objects.all[object as usize].start = Some(Start::Each(Rc::default()));
        }
        for (key, value, cause) in items {
            match self.position(object, key, scope.heap) {
                Some(position) if is_list && is_container(value) && level < MOST_LEVELS => {
                    let row = self.move_row(object, position, value, scope);
                    self.made(row, cause, level + 1, scope);
                }
                Some(position) if !is_start(&cause) => {
                    self.write_cell(object, position, value, cause, scope.heap)
                }
                _ => {}
            }
            scope.heap.take_spent();
        }
    }

    /// A container's keys and values, each with its own part of the container's working if it has one.
    fn with_causes(
        &self,
        container: Value,
        whole: Cause,
        scope: &Scope,
    ) -> Vec<(Value, Value, Cause)> {
        let unknown = Cause { working: NONE, ..whole };
        let mut items: Vec<_> = pairs(container, scope.heap)
            .into_iter()
            .map(|(key, value)| (key, value, unknown))
            .collect();
        let mut pieces = Vec::new();
        self.collect_pieces(whole.working, &mut pieces, scope);
        if let Value::Set(_) = container {
            let text = |value| match scope.heap.datum(value) {
                Datum::Other(_) => None,
                datum => Some(format!("{datum:?}")),
            };
            let known = pieces.into_iter().rev().flatten();
            let marks: HashMap<_, _> =
                known.filter_map(|(mark, it)| Some((text(self.values.get(it))?, mark))).collect();
            for (_, member, cause) in &mut items {
                cause.working =
                    text(*member).and_then(|it| marks.get(&it).copied()).unwrap_or(NONE);
            }
            return items;
        }
        let is_whole = pieces.iter().all(Option::is_some);
        if is_whole && pieces.len() != items.len() {
            return items;
        }
        let pair_up = |(item, piece): (&mut (Value, Value, Cause), &Piece)| {
            let (mark, value) =
                piece.filter(|it| self.values.is_still(it.1, item.1, scope.heap))?;
            item.2.working = mark;
            Some(value)
        };
        items.iter_mut().zip(&pieces).map_while(pair_up).for_each(drop);
        items.iter_mut().rev().zip(pieces.iter().rev()).map_while(pair_up).for_each(drop);
        items
    }

    /// Looks through `+`, `|` and calls of one argument, as in `[0] + list(… for …)`. Returns the
    /// mark after the expression, and its value.
    fn collect_pieces(
        &self,
        at: Mark,
        pieces: &mut Vec<Piece>,
        scope: &Scope,
    ) -> Option<(Mark, Packed)> {
        let (word, mut next) = self.tape.word(at)?;
        let role = match word {
            Word::Enter { site } => scope.plan.sites[site as usize].site.role,
            Word::Under { .. } | Word::OnTheWay { .. } | Word::ByRow(_) => {
                return self.collect_pieces(next, pieces, scope);
            }
            Word::Call { end, .. } => return self.collect_pieces(end, pieces, scope),
            Word::Leave(_) => return None,
            Word::Operand { value, .. } => {
                pieces.push(None);
                return Some((next, value));
            }
            Word::Read { entry, .. } => {
                pieces.push(None);
                return Some((next, self.entries[entry as usize].value));
            }
        };
        let is_joining = matches!(
            role,
            SiteRole::Binary { op: Operator::Add | Operator::BitOr, .. } | SiteRole::Call
        );
        loop {
            let start = next;
            match self.tape.word(start)? {
                (Word::Leave(value), end) => {
                    pieces.extend((!is_joining && role != SiteRole::Items).then_some(None));
                    return Some((end, value));
                }
                (Word::Call { end, .. }, _) => next = end,
                (Word::OnTheWay { .. }, after)
                    if matches!(self.tape.word(after)?.0, Word::Leave(_)) =>
                {
                    next = after
                }
                _ if is_joining => next = self.collect_pieces(start, pieces, scope)?.0,
                (first, _) => {
                    let (end, value) = self.collect_pieces(start, &mut Vec::new(), scope)?;
                    let is_test = matches!(first, Word::Enter { site } if scope.plan.sites[site as usize].site.role == SiteRole::Test);
                    pieces.extend(
                        (role == SiteRole::Items && !is_test).then_some(Some((start, value))),
                    );
                    next = end;
                }
            }
        }
    }

    /// A copy's cells hold the same entries as the original's.
    fn copied(&mut self, from: Value, to: Value, level: usize, scope: &mut Scope) {
        let is_alike = from.type_name() == to.type_name() && from != to;
        let Some(original) = recorded_as(from, scope.heap).filter(|_| is_alike) else { return };
        if self.objects.all[original as usize].has_writes {
            let copy_of = Some(self.row_of(original, scope.heap));
            let mut copy = self.objects.all[original as usize].clone();
            (copy.container, copy.copy_of) = (to, copy_of);
            self.objects.add(copy, self.objects.address_of(original).name, Some(scope.heap));
        } else if let (Value::List(from), Value::List(to)) = (from, to)
            && scope.heap.sequences[from].first().is_some_and(|row| is_container(*row))
            && level < MOST_LEVELS
        {
            let (rows, copies) =
                (scope.heap.sequences[from].clone(), scope.heap.sequences[to].clone());
            for (row, copy) in rows.into_iter().zip(copies) {
                self.copied(row, copy, level + 1, scope);
            }
        }
    }
}
