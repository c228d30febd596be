//! Assignments, and whatever else changes a container. Each returns the mark of its value's working.

use itertools::{Itertools, izip};

use super::Emitter;
use super::expressions::assigns;
use super::places::Place;
use crate::code::Reg;
use crate::journal::plan::{Note, Taping};
use crate::typed::checked::{Form, Kind, Node, Type};

impl Emitter<'_> {
    /// Its value goes to `dst`, if that is wanted.
    pub(super) fn change(&mut self, node: &Node, dst: Option<Reg>) {
        let [target, value, key @ ..] = &node.parts[..] else { return };
        let is_noted = !node.kind.assigns() || self.is_write(target);
        let is_in_pairs = matches!((&target.kind, &value.kind), (Kind::Tie, Kind::Tuple));
        let is_statement = dst.is_none() || node.ty == Type::Void;
        self.aside(is_noted, |this| match node.kind {
            Kind::Assign if is_in_pairs && is_statement => this.assign_each(target, value),
            Kind::Assign | Kind::Update { .. } => this.assign(node, dst, is_noted),
            Kind::Replace => this.replace(target, value, dst),
            Kind::Add => this.add(node, dst),
            Kind::Swap => {
                let [a, b] = [target, value].map(|it| this.untraced(|this| this.fresh(it)));
                this.exchange(a, b);
                None
            }
            _ => {
                let before = this.before_change(target, key.first());
                let dst = dst.unwrap_or_else(|| this.temporary());
                this.value_to(value, dst);
                this.note_change(target, value, before);
                None
            }
        });
    }

    fn assign(&mut self, node: &Node, dst: Option<Reg>, is_noted: bool) -> Option<Reg> {
        let (target, value) = (&node.parts[0], &node.parts[1]);
        let is_quiet = target.is_repeatable() && value.is_repeatable();
        // Java finds the place before the value, which shows only if one of them does something.
        let is_place_first =
            matches!(node.kind, Kind::Update { .. }) || self.is_java() && !is_quiet;
        let early =
            is_place_first.then(|| self.untraced(|this| this.place(target, assigns(value))));
        let old = dst.filter(|_| matches!(node.kind, Kind::Update { gives_old: true }));
        if let (Some(old), Some(place)) = (old, &early) {
            self.at(target, |this| this.load_place(place, old));
        }

        let own = self.register_of(target).filter(|_| writes_once(value));
        let outer = std::mem::replace(&mut self.frame.target, early);
        let (mut src, working) = self.worked_out(value, own, is_noted);
        let early = std::mem::replace(&mut self.frame.target, outer);
        if early.is_none() && assigns(target) {
            src = self.copy_of(src);
        }

        // Where rows are shared, the value may since have reached this one by another index.
        let is_reached_again = self.journaling.is_some() && self.is_java() && is_quiet;
        let place = match early {
            Some(place) if !is_reached_again => place,
            _ => self.untraced(|this| this.place(target, false)),
        };
        self.untraced(|this| this.store(&place, src, working));
        self.note_assignment(target, value, src, working);
        if let (Some(dst), None) = (dst, old) {
            self.emit_move(dst, src);
        }
        working
    }

    /// `tie(a, b) = {x, y}`, where each write has a working of its own.
    fn assign_each(&mut self, targets: &Node, values: &Node) -> Option<Reg> {
        let mut worked = Vec::new();
        for value in &values.parts {
            let dst = self.temporary();
            worked.push(self.worked_out(value, Some(dst), true));
        }
        let places = targets.parts.iter().map(|it| self.untraced(|this| this.place(it, true)));
        let all = izip!(&targets.parts, &values.parts, places.collect_vec(), worked);
        for (target, value, place, (src, working)) in all {
            self.untraced(|this| this.store(&place, src, working));
            self.note_assignment(target, value, src, working);
        }
        None
    }

    /// An object of C++ stays where it is and takes new contents, so that references to it hold.
    fn replace(&mut self, target: &Node, value: &Node, dst: Option<Reg>) -> Option<Reg> {
        let (new, working) = self.worked_out(value, None, true);
        let is_in_table = matches!(target.kind, Kind::Item(form) if form != Form::Target);
        let place = is_in_table.then(|| self.untraced(|this| this.place(target, false)));
        let object = self.temporary();
        self.untraced(|this| match &place {
            Some(place) => this.at(target, |this| this.load_place(place, object)),
            None => this.value_to(target, object),
        });
        if is_in_table {
            self.note_handed_on(value, new);
        }
        self.exchange(object, new);
        if let Some(Place::Item { node, of, index }) = &place {
            self.note_write(node, [*of, *index, object], working, false);
        }
        self.note_assignment(target, value, object, working);
        if let Some(dst) = dst {
            self.emit_move(dst, object);
        }
        working
    }

    fn exchange(&mut self, a: Reg, b: Reg) {
        let nothing = self.temporary();
        self.apply_to("_exchange", nothing, &[a, b]);
        self.note(Note::Swapped { a, b });
    }

    fn add(&mut self, node: &Node, dst: Option<Reg>) -> Option<Reg> {
        let (container, item) = (&node.parts[0], &node.parts[1]);
        let of = self.untraced(|this| this.container(container, &node.parts[1..], Taping::Nothing));
        let (src, working) = self.worked_out(item, None, true);
        self.note_handed_on(item, src);
        self.note_addition(container, of, src, working);
        let dst = dst.unwrap_or_else(|| self.temporary());
        self.apply_to("_push", dst, &[of, src]);
        working
    }
}

/// Whether only its last instruction writes its register, which may then be a variable that it reads.
fn writes_once(value: &Node) -> bool {
    use Kind::{Arithmetic, Call, Convert, Number};
    matches!(value.kind, Arithmetic(..) | Number(..) | Call(_) | Convert { .. })
}
