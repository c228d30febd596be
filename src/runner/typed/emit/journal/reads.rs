//! Notes what an expression reads: variables, items, and whole containers.

use crate::code::{Constant, Near, Op, Reg};
use crate::journal::plan::{Access, Note, PlacedSite, Taping};
use crate::trace::{Site, SiteRole};
use crate::typed::checked::{Form, Kind, Node};
use crate::typed::emit::places::Place;
use crate::typed::emit::tracing::is_container;
use crate::typed::emit::{Emitter, Tracer};
use crate::value::Value;

/// A read of an item that the journal is told of.
#[derive(Clone, Copy)]
pub struct NotedRead {
    access: Access,
    site: u32,
    taping: Taping,
    form: Form,
}

impl NotedRead {
    pub fn short_cut(self, index: Near) -> Option<Op> {
        let (dst, skips, site) = (self.access.src, 0, self.site);
        let reach = self
            .access
            .reach(Some(index))
            .filter(|_| !matches!(self.form, Form::Map | Form::Lookup))?;
        match self.taping {
            Taping::Operand => Some(Op::QuickRead { dst, skips, reach, site }),
            _ => self.access.may_be_row.then_some(Op::QuickRow { dst, skips, reach }),
        }
    }
}

impl Emitter<'_> {
    fn item_site(&mut self, node: &Node, index: &Node, access: Access, level: usize) -> u32 {
        let (site, name) =
            (Site { span: node.span, role: SiteRole::Place }, (level > 0).then_some(access.name));
        self.code.plan.add_site(PlacedSite { site, name, level, index: index.written().span })
    }

    /// Off the tape, only a row is noted.
    pub fn noted_read(&mut self, node: &Node, regs: [Reg; 3], taping: Taping) -> Option<NotedRead> {
        let Kind::Item(form) = node.kind else { return None };
        let (access, level) = self.access(node, false, regs)?;
        let is_row = access.may_be_row && level > 0 && is_container(&node.ty);
        (is_row || taping != Taping::Nothing).then(|| NotedRead {
            access,
            site: self.item_site(node, &node.parts[1], access, level),
            taping,
            form,
        })
    }

    /// After the item has been got.
    pub fn note_read(
        &mut self,
        node: &Node,
        noted: Option<NotedRead>,
        index: Near,
        src: Reg,
        taping: Taping,
    ) {
        let Some(NotedRead { mut access, site, form, .. }) = noted else {
            if taping == Taping::Operand {
                let site = self.tape_site(node.span, SiteRole::Place);
                self.emit(Op::Operand { src, site });
            }
            return;
        };
        if index.offset != 0 {
            access.index = self.temporary();
            self.emit(Op::AddInt { dst: access.index, a: index.reg, value: index.offset.into() });
        }
        self.note(match (form, taping) {
            (Form::Lookup, Taping::Operand) => Note::ReadIfHeld { access, site, taping },
            (Form::Lookup, _) => Note::ReadItem { access, site, taping: Taping::Nothing },
            _ => Note::ReadItem { access, site, taping },
        });
    }

    /// Puts on the tape a node that is not taken apart.
    pub fn note_operand(&mut self, node: &Node, src: Reg) {
        let site = self.tape_site(node.span, node.role.unwrap_or_default());
        match self.recorded(node) {
            Some(variable) => self.note(Note::ReadVariable { variable, src, site }),
            None => _ = self.emit(Op::Operand { src, site }),
        }
    }

    /// The same for the target of an update.
    pub fn note_current(&mut self, current: &Node, place: &Place, src: Reg) {
        if self.tracer != Tracer::Tape || current.role.is_none() {
            return;
        }
        let kind =
            if let Place::Variable(id) = place { Kind::Variable(*id) } else { Kind::Current };
        self.note_operand(&Node { kind, ..current.clone() }, src);
    }

    /// `memo.count(key)`, whose map and key are in the registers from `of`.
    pub fn note_search(&mut self, node: &Node, of: Reg) {
        if self.tracer == Tracer::Tape
            && node.role.is_some()
            && let Some((access, level)) =
                self.access(&node.parts[0], true, [of, of.wrapping_add(1), of.wrapping_add(1)])
        {
            let site = self.item_site(node, &node.parts[1], access, level);
            self.note(Note::ReadIfHeld { access, site, taping: Taping::OnTheWay });
        }
    }

    /// Each item of a container, between two bounds. They are the last registers in use.
    pub fn note_whole(&mut self, whole: &Node, [of, first, _]: [Reg; 3]) {
        let Some((access, level @ 1..)) = self.access(whole, true, [of; 3]) else { return };
        let step = self.temporary();
        self.load(Constant::Value(Value::None), step);
        let (site, name) = (self.tape_site(whole.span, SiteRole::Items), access.name);
        let item = Site { span: whole.span, role: SiteRole::Other };
        self.code.plan.add_site(PlacedSite {
            site: item,
            name: Some(name),
            level,
            index: item.span,
        });
        self.note(Note::ReadAll { of, bounds: Some(first), src: of, name, site });
    }
}
