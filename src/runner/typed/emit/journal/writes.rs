//! Notes what a statement writes.

use dp::Span;
use dp::writes::WriteSite;

use super::Chain;
use crate::code::{Address, Op, Reg};
use crate::journal::plan::{Name, Note, PlannedWrite, Writing};
use crate::typed::checked::{Form, Kind, Node, Type, VariableId};
use crate::typed::emit::tracing::is_container;
use crate::typed::emit::{Emitter, Tracer};

impl Emitter<'_> {
    /// With `is_new`, it is to an item that the target gains.
    fn writing(&mut self, target: &Node, is_new: bool, working: Option<Reg>) -> Option<Writing> {
        let frame = self.noting()?;
        let is_pointed_to =
            matches!(target.kind, Kind::Item(Form::Target)) && !is_container(&target.ty);
        let (name, indices) = match self.chain(target).filter(|_| !is_pointed_to) {
            Some(Chain { name, indices, .. }) => {
                let written = indices.into_iter().map(|it| self.text(it).into());
                (name, written.chain(is_new.then(String::new)).collect())
            }
            None => (Name { text: String::new(), function: None }, Vec::new()),
        };
        let (statement, loops) = (frame.statement, frame.loops.iter().map(|it| it.0).collect());
        let is_in_while = frame.loops.last().is_some_and(|it| it.1);
        // A library's own target has no place in the text.
        let is_within = statement.start <= target.span.start && target.span.end <= statement.end;
        let site = WriteSite {
            statement,
            target: if is_within { target.span } else { statement },
            indices,
            loops,
            is_move: false,
        };
        let name = self.code.plan.name_id(name);
        self.code.plan.writes.push(PlannedWrite { site, name });
        Some(Writing { write: self.code.plan.writes.len() as u32 - 1, working, is_in_while })
    }

    /// Whether assigning to this is recorded.
    pub fn is_write(&mut self, target: &Node) -> bool {
        match (&target.kind, &target.parts[..]) {
            (Kind::Item(Form::Part), [inner, _]) | (Kind::Block, [.., inner]) => {
                self.is_write(inner)
            }
            (Kind::Item(_) | Kind::Tie, _) => true,
            _ => self.recorded(target).is_some(),
        }
    }

    /// Comes before the store. Returns any short cut that skips that.
    pub fn note_write(
        &mut self,
        item: &Node,
        regs: [Reg; 3],
        working: Option<Reg>,
        stores: bool,
    ) -> Option<Address> {
        let ((access, _), writing) =
            (self.access(item, false, regs)?, self.writing(item, false, working)?);
        let reach =
            access.reach(None).filter(|_| stores && !matches!(item.kind, Kind::Item(Form::Map)));
        let short_cut = reach
            .map(|reach| self.emit(Op::QuickWrite { src: access.src, skips: 0, reach, writing }));
        self.note(Note::WriteItem { access, writing });
        short_cut
    }

    /// Comes after the store.
    pub fn note_assignment(&mut self, target: &Node, value: &Node, src: Reg, working: Option<Reg>) {
        if self.tracer == Tracer::Events {
            return self.assigned(self.spellings(target));
        }
        let wholes = match target.kind {
            Kind::Tie => &target.parts[..],
            Kind::Item(Form::Part) => &target.parts[..1],
            _ => return self.note_value(target, value, src, working),
        };
        // These got a part of the value, or the value became a part of them.
        for whole in wholes {
            if let Some(variable) = self.recorded(whole)
                && let Some(writing) = self.writing(whole, false, working)
            {
                let src = self.untraced(|this| this.operand(whole));
                self.note(Note::WriteVariable { name: variable.name, src, writing });
            }
        }
    }

    fn note_value(&mut self, target: &Node, value: &Node, src: Reg, working: Option<Reg>) {
        if let Some(variable) = self.recorded(target)
            && let Some(writing) = self.writing(target, false, working)
        {
            self.note(Note::WriteVariable { name: variable.name, src, writing });
        }
        // A row that a loop lists item by item, as in `cur = {a + b, c}`.
        let is_listed = value.all().any(|it| {
            matches!(it.kind, Kind::List) && it.parts.iter().any(|it| it.whole().is_none())
        });
        let is_row = |depth: &usize, chain: &Chain| chain.indices.len() < *depth;
        if is_listed
            && is_container(&target.ty)
            && let Some((chain, journaling)) = self.chain(target).zip(self.journaling.as_ref())
            && !journaling.frame.loops.is_empty()
            && journaling.depths.get(&chain.name.text).is_some_and(|it| is_row(it, &chain))
            && let Some(writing) = self.writing(target, true, working)
        {
            let name = self.code.plan.name_id(chain.name);
            self.note(Note::Made { src, name, writing });
        }
    }

    /// The variable of `for (int x : nums)` is recorded only if it takes the items of a table.
    pub fn is_first_value_noted(&self, id: VariableId, value: &Node) -> bool {
        let Some(journaling) = &self.journaling else { return false };
        let is_from_table = |it: &Node| {
            self.chain(it).is_some_and(|it| journaling.changing.contains(&it.name.text))
        };
        !self.checked.variables[id].is_counter
            && (!journaling.frame.is_in_opening || value.written().all().any(is_from_table))
    }

    pub fn note_declaration(
        &mut self,
        id: VariableId,
        declaration: &Node,
        src: Reg,
        working: Option<Reg>,
    ) {
        let (value, name) = (&declaration.parts[0], &self.checked.variables[id].name);
        let span = Span { end: declaration.span.start + name.len(), ..declaration.span };
        let is_written = self.text(span) == &**name;
        let target = Node {
            kind: Kind::Variable(id),
            parts: Vec::new(),
            span: if is_written { span } else { declaration.span },
            ..value.clone()
        };
        match (self.tracer, working) {
            (Tracer::Events, _) => self.assigned(self.spellings(&Node { role: None, ..target })),
            (_, Some(_)) => self.note_value(&target, value, src, working),
            (_, None) => self.forget(id),
        }
    }

    /// A variable gets a value that has no working.
    pub fn forget(&mut self, id: VariableId) {
        let (kind, parts, span) = (Kind::Variable(id), Vec::new(), self.span);
        if let Some(variable) =
            self.recorded(&Node { kind, parts, ty: Type::Any, span, role: None })
        {
            self.note(Note::Forget { name: variable.name });
        }
    }

    /// A row that was filled under a name of its own takes its cells into a table, even as a copy.
    pub fn note_handed_on(&mut self, value: &Node, copy: Reg) {
        if let (Kind::Copy, [original @ Node { kind: Kind::Variable(_), .. }, _], Some(_)) =
            (&value.kind, &value.parts[..], self.noting())
        {
            let original = self.untraced(|this| this.operand(original));
            self.note(Note::Swapped { a: original, b: copy });
        }
    }

    /// Comes before the item is added.
    pub fn note_addition(&mut self, container: &Node, of: Reg, src: Reg, working: Option<Reg>) {
        if let Some(((access, _), writing)) =
            self.access(container, true, [of, of, src]).zip(self.writing(container, true, working))
        {
            self.note(Note::Add { access, has_index: false, writing });
        }
    }

    /// Gets hold of a container that is about to be changed, and of the key that it may lose.
    pub fn before_change(
        &mut self,
        container: &Node,
        key: Option<&Node>,
    ) -> Option<(Reg, Option<Reg>)> {
        self.noting().filter(|_| container.is_repeatable())?;
        Some(self.untraced(|this| {
            let (at, index) = (this.fresh(container), this.temporary());
            this.emit(Op::Int { dst: index, value: 0 });
            this.emit(Op::Resolve { at });
            (at, key.filter(|it| it.is_repeatable()).map(|it| this.fresh(it)))
        }))
    }

    pub fn note_change(
        &mut self,
        container: &Node,
        change: &Node,
        before: Option<(Reg, Option<Reg>)>,
    ) {
        let Some((of, key)) = before else { return };
        // A pointer's name is that of what it points into.
        let mut inner = std::iter::successors(Some(container), |it| {
            if let Kind::Held(_, original) = &it.kind { Some(original) } else { it.parts.first() }
        });
        let named = inner.find(|it| self.chain(it).is_some()).unwrap_or(container);
        let Some(writing) = self.writing(named, true, None) else { return };
        self.code.plan.writes[writing.write as usize].site.is_move = true;
        let is_put = matches!(&change.kind, Kind::Native(name) if **name == *"_put");
        let is_whole = is_put && matches!(container.ty, Type::Class(..));
        self.note(Note::Moved { of, is_whole, writing });
        self.note(Note::Removed { of, key, writing });
    }
}
