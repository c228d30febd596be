//! Records what a program writes to its lists, maps, sets and variables, while the machine runs.
//!
//! A front end puts [`Note`]s among the instructions. Each write becomes an [`Entry`], and each
//! position remembers its latest, so a read knows which entry it got. How each value was worked out
//! goes on a [`Tape`], from which one write can be explained without running anything again.

mod answer;
mod bulk;
mod cells;
mod fast;
mod moves;
mod objects;
pub mod plan;
mod recording;
mod rows;
mod stores;
mod tape;
mod values;
mod working;

use dp::Span;
use dp::writes::IndexedRead;
use objects::Objects;
use plan::{Access, NameId, Note, Plan, Taping, Variable, Writing};
pub use recording::{Outcome, recording};
use tape::{Mark, Tape};
use values::{Packed, Values, is_container};

use crate::code::{Reg, WINDOW};
use crate::heap::Heap;
use crate::recorder::Chunked;
use crate::value::Value;

/// In place of an entry, a mark, a row or a write.
const NONE: u32 = u32::MAX;

/// Beyond this many bytes, only the writes to containers are recorded, without their working.
const MOST_WORKING_BYTES: usize = 96 << 20;

/// The most passes that are recorded of one loop, and of one that has been run more than once.
const MOST_PASSES: usize = 1 << 20;
const MOST_INNER_PASSES: usize = 1 << 16;

/// A container with more items than this is elided: as a cell's value, and within a formula.
const CELL_ITEMS: usize = 256;
const OPERAND_ITEMS: usize = 32;

/// So many odd reads are kept: of shared rows, and with a negative index at each site.
const MOST_ODD_READS: usize = 64;

/// A write in a `while` loop counts as so many, since that loop may be a runaway.
const WHILE_WEIGHT: usize = 6;

type Registers = [Value; WINDOW];

#[derive(Clone, Copy, Default)]
struct Entry {
    value: Packed,
    row: u32,
    position: u32,
    replaced: u32,
    working: Mark,
    /// An index into [`Plan::writes`], or `NONE` for a value that was found there.
    write: u32,
}

#[derive(Clone, Default)]
struct Passes {
    /// The moment at which each began, its counter, and whether it was the loop's first.
    turns: Vec<(u32, Packed, bool)>,
    runs: usize,
    is_starting: bool,
    is_cut_short: bool,
}

/// The entry that a variable holds, and the call that assigned it.
#[derive(Clone, Copy)]
struct Assigned {
    entry: u32,
    frame: usize,
}

/// What a note may look at.
pub struct Scope<'a> {
    pub plan: &'a Plan,
    pub heap: &'a mut Heap,
    /// Tells the present call from those that are waiting.
    pub frame: usize,
}

#[derive(Default)]
pub struct Journal {
    entries: Chunked<Entry>,
    tape: Tape,
    values: Values,
    objects: Objects,
    /// For each name.
    variables: Vec<Option<Assigned>>,
    loops: Vec<Passes>,
    /// Their stores are still names.
    negative_reads: Vec<IndexedRead>,
    negative_counts: Vec<usize>,
    shared_reads: Vec<(usize, usize)>,
    /// The last call that printed, and the expression that the program ended on.
    printed: Option<(Mark, Span)>,
    result: Option<Mark>,
    /// The container and the index of the last item that the fast loop could not handle.
    pub last_access: (Value, Value),
    /// The writes to containers, by weight.
    pub writes: usize,
    /// What variables and passes take.
    side_bytes: usize,
}

impl Journal {
    pub fn new(plan: &Plan) -> Self {
        Self {
            objects: Objects::new(plan.names.len()),
            variables: vec![None; plan.names.len()],
            loops: vec![Passes::default(); plan.loops.len()],
            negative_counts: vec![0; plan.sites.len()],
            ..Self::default()
        }
    }

    pub fn roots(&self) -> impl Iterator<Item = Value> {
        self.values.roots()
    }

    /// Stops the tape once it has had its share of memory, and returns the bytes in use.
    pub fn take_stock(&mut self) -> usize {
        self.tape.follow(self.now());
        let working = self.tape.bytes() + self.values.bytes + self.side_bytes;
        self.tape.is_full |= working > MOST_WORKING_BYTES;
        working + self.entries.len() * size_of::<Entry>() + self.objects.bytes
    }

    fn now(&self) -> u32 {
        self.entries.len() as u32
    }

    #[inline(always)]
    pub fn mark(&self) -> Value {
        Value::Int(self.tape.end().into())
    }

    #[inline(always)]
    pub fn under(&mut self, test: &Value, is_met: bool) {
        self.tape.under(mark_in(*test), is_met);
    }

    #[inline(always)]
    pub fn open_expression(&mut self, site: u32) {
        self.tape.enter(site);
    }

    #[inline(always)]
    pub fn close_expression(&mut self, value: &Value, heap: &mut Heap) {
        if !self.tape.is_full {
            self.tape.leave(self.values.pack(value, OPERAND_ITEMS, heap));
        }
    }

    #[inline(always)]
    pub fn operand(&mut self, site: u32, value: &Value, heap: &mut Heap) {
        if !self.tape.is_full {
            self.tape.operand(site, self.values.pack(value, OPERAND_ITEMS, heap));
        }
    }

    #[inline(never)]
    pub fn note(&mut self, note: &Note, regs: &mut Registers, scope: &mut Scope) {
        let reg = |reg: u8| regs[usize::from(reg)];
        match *note {
            Note::ReadItem { ref access, site, taping } => {
                self.read_item(access, site, taping, regs, scope)
            }
            Note::WriteItem { ref access, writing } => {
                let (index, value) = (reg(access.index), reg(access.src));
                if let Some(object) = self.object_of(reg(access.of), access, scope) {
                    let cause = self.cause(writing, regs);
                    self.write_item(object, access, index, value, cause, scope);
                }
            }
            Note::Add { .. }
            | Note::AddAll { .. }
            | Note::Made { .. }
            | Note::Moved { .. }
            | Note::Removed { .. }
            | Note::Swapped { .. }
            | Note::Copied { .. } => self.note_in_bulk(note, regs, scope),
            Note::StartLoop { id } => self.loops[id as usize].is_starting = true,
            Note::Printed { working, call } => self.printed = Some((mark_in(reg(working)), call)),
            Note::Result { working } => self.result = Some(mark_in(reg(working))),
            Note::Forget { name } => self.variables[name as usize] = None,

            _ if self.tape.is_full => {}
            Note::ReadVariable { variable, src, site } => {
                match self.entry_of(variable, reg(src), scope) {
                    Some(entry) => self.tape.read(site, entry, false),
                    None => self.operand(site, &reg(src), scope.heap),
                }
            }
            Note::ReadIfHeld { .. } | Note::ReadAll { .. } => self.note_in_bulk(note, regs, scope),
            Note::WriteVariable { name, src, writing } => {
                let cause = self.cause(writing, regs);
                self.write_variable(name, reg(src), cause, scope);
            }
            Note::Call { dst } => {
                regs[usize::from(dst)] = self.mark();
                self.tape.start_call();
            }
            Note::Return { call, working } => {
                self.tape.end_call(mark_in(reg(call)), working.map_or(NONE, |it| mark_in(reg(it))))
            }
        }
    }

    #[inline(always)]
    fn cause(&self, Writing { write, working, is_in_while }: Writing, regs: &Registers) -> Cause {
        let working = match working {
            Some(reg) if !self.tape.is_full => mark_in(regs[usize::from(reg)]),
            _ => NONE,
        };
        Cause { write, working, weight: if is_in_while { WHILE_WEIGHT } else { 1 } }
    }

    #[inline(always)]
    fn read_item(
        &mut self,
        access: &Access,
        site: u32,
        taping: Taping,
        regs: &Registers,
        scope: &mut Scope,
    ) {
        let [of, index, value] = [access.of, access.index, access.src].map(usize::from);
        let (of, index, value) = (regs[of], regs[index], regs[value]);
        let is_taped = taping != Taping::Nothing && !self.tape.is_full;
        let mut entry = None;
        if let Some(object) = self.object_of(of, access, scope) {
            if access.may_be_row && is_container(value) {
                self.reach_row(object, index, value, scope);
            } else if is_taped {
                entry = self.read_cell(object, index, value, scope.heap);
                if let Some(entry) = entry {
                    self.note_row(object, entry, scope.heap);
                }
            }
            if let Value::Int(..0) = index {
                self.note_negative(site, of, index, entry, scope);
            }
        } else if is_taped
            && access.is_outermost
            && let Value::Tuple(_) = of
            && let Some(tuple) =
                self.entry_of(Variable { name: access.name, is_private: false }, of, scope)
        {
            self.tape.read(site, tuple, true);
        }
        match entry {
            Some(entry) => self.tape.read(site, entry, taping == Taping::OnTheWay),
            None if is_taped && taping == Taping::Operand => self.operand(site, &value, scope.heap),
            None => {}
        }
    }

    /// Notes the row by which an entry is about to be read, if it was written in another.
    #[inline(always)]
    fn note_row(&mut self, object: u32, entry: u32, heap: &mut Heap) {
        let address = self.objects.address_of(object);
        if address.row != self.entries[entry as usize].row && !address.path.is_empty() {
            self.note_other_row(object, entry, heap);
        }
    }

    #[cold]
    fn note_other_row(&mut self, object: u32, entry: u32, heap: &mut Heap) {
        let (row, Entry { row: own, write, .. }) =
            (self.row_of(object, heap), self.entries[entry as usize]);
        self.tape.by_row(row);
        let is_shared = write != NONE && self.objects.is_in_both(own, row, heap, &self.values);
        if is_shared && self.shared_reads.len() < MOST_ODD_READS {
            self.shared_reads.push((entry as usize, row as usize));
        }
    }

    #[cold]
    fn note_negative(
        &mut self,
        site: u32,
        of: Value,
        index: Value,
        entry: Option<u32>,
        scope: &Scope,
    ) {
        let (placed, count) =
            (scope.plan.sites[site as usize], &mut self.negative_counts[site as usize]);
        let (Value::List(id), Value::Int(value)) = (of, index) else { return };
        if *count < MOST_ODD_READS {
            *count += 1;
            self.negative_reads.push(IndexedRead {
                span: placed.site.span,
                index: placed.index,
                value,
                length: scope.heap.sequences[id].len(),
                store: self.objects.name_of(of, scope.heap) as usize,
                entry: entry.map(|entry| entry as usize),
                moment: self.entries.len(),
            });
        }
    }

    /// The entry that a variable got `value` from, unless something unrecorded has assigned it.
    #[inline(always)]
    fn entry_of(&self, variable: Variable, value: Value, scope: &Scope) -> Option<u32> {
        let Assigned { entry, frame } = self.variables[variable.name as usize]?;
        let is_own = !variable.is_private || frame == scope.frame;
        let held = self.values.get(self.entries[entry as usize].value);
        (is_own && held.is_same(value)).then_some(entry)
    }

    fn write_variable(&mut self, name: NameId, value: Value, cause: Cause, scope: &mut Scope) {
        self.variables[name as usize] = None;
        if !is_container(value) {
            let object = self.objects.variable(name);
            let entry = self.add_entry(object, 0, value, cause, scope.heap);
            self.variables[name as usize] = Some(Assigned { entry, frame: scope.frame });
            self.side_bytes += size_of::<Entry>();
        }
    }

    #[inline(always)]
    pub fn pass(&mut self, id: u32, counter: Option<Reg>, regs: &Registers, heap: &mut Heap) {
        if !self.loops[id as usize].is_cut_short {
            self.add_pass(id, counter.map_or(Value::None, |it| regs[usize::from(it)]), heap);
        }
    }

    #[inline(never)]
    fn add_pass(&mut self, id: u32, counter: Value, heap: &mut Heap) {
        let (now, passes) = (self.now(), &mut self.loops[id as usize]);
        let is_first = std::mem::take(&mut passes.is_starting);
        passes.runs += usize::from(is_first);
        let is_inner = passes.runs > 1 && passes.turns.len() >= MOST_INNER_PASSES;
        passes.is_cut_short = is_inner || passes.turns.len() == MOST_PASSES;
        if !passes.is_cut_short {
            passes.turns.push((now, self.values.pack(&counter, OPERAND_ITEMS, heap), is_first));
        }
    }
}

/// What makes an entry.
#[derive(Clone, Copy)]
struct Cause {
    write: u32,
    working: Mark,
    weight: usize,
}

impl Cause {
    /// Of a value that was found in its place.
    const FOUND: Self = Self { write: NONE, working: NONE, weight: 0 };
}

#[inline(always)]
fn mark_in(register: Value) -> Mark {
    if let Value::Int(mark) = register { mark as Mark } else { NONE }
}
