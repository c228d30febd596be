//! The common cases of the common notes: small whole numbers in lists that are known already. As in
//! the machine, the rest is left to a slower way that does everything.

use super::objects::Object;
use super::plan::{Access, Note, Taping};
use super::values::small;
use super::{Entry, Journal, NONE, Registers, Scope, mark_in};
use crate::heap::Heap;
use crate::value::Value;

impl Journal {
    #[inline(never)]
    pub fn note_all(&mut self, notes: &[Note], regs: &mut Registers, scope: &mut Scope) {
        let mut next = 0;
        // Plain indexing, since this runs for each note in builds that inline no iterator.
        while next < notes.len() {
            if self.is_tape_full || self.note_quickly(&notes[next], regs, scope).is_none() {
                self.note(&notes[next], regs, scope);
            }
            next += 1;
        }
    }

    #[inline(always)]
    fn note_quickly(&mut self, note: &Note, regs: &mut Registers, scope: &Scope) -> Option<()> {
        macro_rules! reg {
            ($reg:expr) => {
                regs[usize::from($reg)]
            };
        }
        match *note {
            Note::Mark { dst } => reg!(dst) = Value::Int(self.tape.end().into()),
            Note::Under { test, is_met } => self.tape.under(mark_in(reg!(test)), is_met),
            Note::Enter { site } => self.tape.enter(site),
            Note::Leave { src } => self.tape.leave(small(&reg!(src))?),
            Note::Operand { src, site } => self.tape.operand(site, small(&reg!(src))?),
            Note::Pass { id, .. } if self.loops[id as usize].is_cut_short => {}
            Note::ReadItem { ref access, site, taping } => {
                if let (Value::Str(_), Taping::Operand) = (&reg!(access.of), taping) {
                    self.tape.operand(site, small(&reg!(access.src))?);
                    return Some(());
                }
                let (object, position) = self.known(access, regs, scope.heap)?;
                let Object { address, ref latest, .. } = self.objects.all[object];
                if let (&Value::List(row), true) = (&reg!(access.src), access.may_be_row) {
                    let row = scope.heap.sequences.header(row).in_journal.checked_sub(1)?;
                    let is_known = self.objects.all[row as usize].reached_by == (address, position);
                    return (is_known && taping != Taping::Operand).then_some(());
                }
                let id = *latest.get(position as usize)?;
                if id == NONE || taping != Taping::Operand {
                    return None;
                }
                let entry = &self.entries[id as usize];
                let row = self.objects.addresses[address as usize].row;
                if entry.value != small(&reg!(access.src))? || entry.row != row {
                    return None;
                }
                self.tape.read(site, id, false, self.entries.len() as u32);
            }
            Note::WriteItem { ref access, writing } => {
                let (object, position) = self.known(access, regs, scope.heap)?;
                let (value, cause) =
                    (small(&reg!(access.src))?, self.cause(writing, regs, scope.plan));
                let Object { address, latest, has_writes, .. } = &mut self.objects.all[object];
                let row = self.objects.addresses[*address as usize].row;
                let record = self.objects.rows.get_mut(row as usize)?;
                let latest = latest.get_mut(position as usize)?;
                let replaced = std::mem::replace(latest, self.entries.len() as u32);
                let (working, write) = (cause.working, cause.write);
                self.entries.push(Entry { value, row, position, replaced, working, write });
                record.touch(position);
                *has_writes = true;
                self.writes += cause.weight;
            }
            _ => return None,
        }
        Some(())
    }

    /// A list's object and a position in it, if it is reached under the same name as before.
    #[inline(always)]
    fn known(&self, access: &Access, regs: &Registers, heap: &Heap) -> Option<(usize, u32)> {
        let (&Value::List(id), &Value::Int(index)) =
            (&regs[usize::from(access.of)], &regs[usize::from(access.index)])
        else {
            return None;
        };
        let object = heap.sequences.header(id).in_journal.checked_sub(1)? as usize;
        let is_named = !access.is_outermost || self.objects.all[object].name == access.name;
        let is_inside = (index as u64) < heap.sequences[id].len() as u64;
        if is_named && is_inside { Some((object, index as u32)) } else { None }
    }
}
