//! Expressions.

use dp::Datum;

use super::{Emitter, Tracer};
use crate::code::{Address, Attribute, Constant, Op, Reg};
use crate::journal::plan::Note;
use crate::machine::{Number, Scalar};
use crate::operator::{Operator, Test, Unary};
use crate::typed::checked::{Kind, Node, Type};
use crate::value::Value;

/// The most items of a list that are held in registers at once.
const SHORT_LIST: usize = 8;

pub fn assigns(node: &Node) -> bool {
    node.has(Kind::assigns)
}

impl Emitter<'_> {
    /// A register that holds a node's value: a variable's own, or else a new temporary.
    pub(super) fn operand(&mut self, node: &Node) -> Reg {
        match self.register_of(node) {
            Some(reg) => {
                self.at(node, |this| this.traced(node, reg, |this| this.check_set(node, reg)));
                reg
            }
            None => self.fresh(node),
        }
    }

    /// The same, but safe from whatever `later` assigns.
    pub(super) fn operand_before(&mut self, node: &Node, later: &[Node]) -> Reg {
        if later.iter().any(assigns) { self.fresh(node) } else { self.operand(node) }
    }

    pub(super) fn fresh(&mut self, node: &Node) -> Reg {
        let dst = self.temporary();
        self.value_to(node, dst);
        dst
    }

    /// Works nodes out into new registers in a row, and returns the first.
    pub(super) fn in_a_row(&mut self, nodes: &[Node]) -> Reg {
        let first = self.top();
        nodes.iter().for_each(|it| _ = self.fresh(it));
        first
    }

    pub(super) fn value_to(&mut self, node: &Node, dst: Reg) {
        self.at(node, |this| this.traced(node, dst, |this| this.value(node, dst)));
    }

    /// Whether a register is the highest in use and no variable's, so that it can be reused.
    fn is_spare(&self, reg: Reg) -> bool {
        usize::from(reg) + 1 == self.frame.free
            && !self.frame.registers.values().any(|it| *it == reg)
    }

    fn first_operand(&mut self, node: &Node, later: &[Node], dst: Reg) -> Reg {
        if self.is_spare(dst) && self.register_of(node).is_none() {
            self.value_to(node, dst);
            return dst;
        }
        self.operand_before(node, later)
    }

    fn value(&mut self, node: &Node, dst: Reg) {
        match (&node.kind, &node.parts[..]) {
            (
                Kind::Variable(_) | Kind::Held(..) | Kind::Field(..) | Kind::Item(_) | Kind::Tie,
                _,
            ) => self.read(node, dst),
            (Kind::Current, _) => self.read_target(node, dst),
            (
                Kind::Assign
                | Kind::Update { .. }
                | Kind::Replace
                | Kind::Swap
                | Kind::Add
                | Kind::Changing,
                _,
            ) => self.change(node, Some(dst)),
            (&Kind::Arithmetic(op, scalar), [left, right]) => {
                self.arithmetic(op, Some(scalar), left, right, dst)
            }
            (Kind::Join, [left, right]) => self.arithmetic(Operator::Add, None, left, right, dst),
            (&Kind::Compare(op), [left, right]) => {
                let (a, b) = (self.first_operand(left, &node.parts[1..], dst), self.operand(right));
                self.emit(Op::Compare { op, dst, a, b });
            }
            (Kind::Negation | Kind::Not | Kind::Convert { .. } | Kind::Length, [only]) => {
                let a = self.first_operand(only, &[], dst);
                self.emit(match node.kind {
                    Kind::Negation => Op::Unary { op: Unary::Minus, dst, a },
                    Kind::Not => Op::Unary { op: Unary::Not, dst, a },
                    Kind::Convert { to, may_overflow } => {
                        Op::Convert { dst, src: a, to, may_overflow }
                    }
                    _ => Op::Length { dst, of: a },
                });
            }
            (&Kind::Logic { is_or }, [left, right]) => {
                self.value_to(left, dst);
                let end = self.emit(Op::JumpIf { src: dst, when: is_or, to: 0 });
                self.value_to(right, dst);
                self.code.land([end]);
            }
            (Kind::Choice, [test, then, otherwise]) => {
                let skips = self.jumps_if(test, false);
                self.value_to(then, dst);
                let end = self.jump();
                self.code.land(skips);
                self.value_to(otherwise, dst);
                self.code.land([end]);
            }
            (&Kind::Extreme { is_max, is_float }, _) => self.extreme(is_max, is_float, node, dst),
            (Kind::Call(_), [callee, arguments @ ..]) => {
                let at = if self.is_spare(dst) { dst } else { self.temporary() };
                self.untraced(|this| this.value_to(callee, at));
                self.in_a_row(arguments);
                self.emit(Op::Call { dst, at, count: arguments.len() as u8 });
            }
            (Kind::Block, [statements @ .., last]) if node.ty != Type::Void => {
                self.within_expression(statements);
                self.value_to(last, dst);
            }
            (Kind::Block, statements) => {
                self.within_expression(statements);
                self.load(Constant::Value(Value::None), dst);
            }
            _ => self.made(node, dst),
        }
    }

    /// Constants, containers, and what natives give.
    fn made(&mut self, node: &Node, dst: Reg) {
        match (&node.kind, &node.parts[..]) {
            (&Kind::Number(number, scalar), _) => match (scalar.value(number), number) {
                (None, Number::Whole(int)) => self.load(Constant::Big(int.into()), dst),
                (value, _) => self.load(Constant::Value(value.unwrap_or_default()), dst),
            },
            (Kind::Data(Datum::Str(text)), _) => self.load(Constant::Str(text.clone()), dst),
            (Kind::Data(datum), _) => self.load(Constant::Data(datum.clone()), dst),
            (Kind::Unset, _) => self.load(Constant::Value(Value::Unbound), dst),
            (Kind::Input(name), _) => {
                let slot = self.slot(name.to_string(), |_| Constant::Value(Value::None));
                self.code.globals.insert(name.to_string(), slot);
                self.emit(Op::Global { dst, slot });
            }
            (Kind::Key(name), _) => {
                let key = self.key_of(name);
                self.load(Constant::Data(key), dst);
            }
            (&Kind::Routine(routine), _) => self.load_routine(routine, dst),
            (&Kind::Closure(closure), _) => self.closure(closure, dst),
            (&Kind::Address(id), _) => self.load_holder(id, dst),
            (Kind::Record(name, fields), _) => {
                let (first, keys) = (self.temporary(), self.temporary());
                self.load(Constant::Class { name: name.to_string(), methods: Vec::new() }, first);
                let listed = Datum::List(fields.iter().map(|it| self.key_of(it)).collect());
                self.load(Constant::Data(listed), keys);
                self.apply("_record", dst, first);
            }
            (Kind::List, items) if items.len() > SHORT_LIST => {
                self.emit(Op::List { dst, first: dst, count: 0 });
                for item in items {
                    let src = self.at(item, |this| this.operand(item));
                    self.emit(Op::Append { list: dst, src });
                }
            }
            (Kind::List | Kind::Tuple, items) => {
                let (first, count) = (self.in_a_row(items), items.len() as u8);
                self.emit(if matches!(node.kind, Kind::List) {
                    Op::List { dst, first, count }
                } else {
                    Op::Tuple { dst, first, count }
                });
            }
            (Kind::Boxing, [value]) => {
                self.value_to(value, dst);
                if self.checked.compares_boxes {
                    self.apply_to("_box", dst, &[dst]);
                }
            }
            (Kind::Copy, parts) => {
                let from = self.in_a_row(parts);
                self.apply("_copy", dst, from);
                self.note(Note::Copied { from, to: dst });
            }
            (Kind::Contains, parts) => {
                let of = self.untraced(|this| this.fresh(&parts[0]));
                self.fresh(&parts[1]);
                self.apply("_holds", dst, of);
                self.note_search(node, of);
            }
            (Kind::Fold, [whole, first, end, value]) if self.tracer == Tracer::Tape => {
                let bounds = self.untraced(|this| {
                    this.value_to(value, dst);
                    [whole, first, end].map(|it| this.fresh(it))
                });
                self.note_whole(whole, bounds);
            }
            (Kind::Fold, [.., value]) => self.value_to(value, dst),
            (Kind::Native(name), arguments) => {
                let first = self.in_a_row(arguments);
                self.apply(name, dst, first);
            }
            _ => unreachable!("a statement has no value"),
        }
    }

    fn key_of(&mut self, field: &str) -> Datum {
        let known =
            self.code.attributes.iter().position(|it| it.name == field).unwrap_or_else(|| {
                self.code.attributes.push(Attribute { name: field.into(), methods: Vec::new() });
                self.code.attributes.len() - 1
            });
        Datum::Int(known as i64)
    }

    /// A constant that can be part of an instruction, unless it must be seen being worked out.
    pub(super) fn small<T: TryFrom<i128>>(&self, node: &Node) -> Option<T> {
        let is_seen = self.tracer != Tracer::Nothing && node.role.is_some();
        node.whole()
            .filter(|_| !is_seen && matches!(node.kind, Kind::Number(_, Scalar::Whole(_))))?
            .try_into()
            .ok()
    }

    fn arithmetic(
        &mut self,
        op: Operator,
        scalar: Option<Scalar>,
        left: &Node,
        right: &Node,
        dst: Reg,
    ) {
        let a = self.first_operand(left, std::slice::from_ref(right), dst);
        if let (Operator::Add | Operator::Sub, Some(Scalar::Whole(width)), Some(value)) =
            (op, scalar, self.small::<i16>(right))
        {
            let value = if op == Operator::Add { value.into() } else { -i32::from(value) };
            self.emit(Op::SumInt { dst, a, value, width });
            return;
        }
        let b = self.operand(right);
        // In `total += f()`, C++ reads `total` after the call.
        let is_update = matches!(left.written().kind, Kind::Current);
        if is_update
            && !self.is_java()
            && right.has(|it| matches!(it, Kind::Call(_)) || it.assigns())
        {
            self.untraced(|this| this.value_to(left, a));
        }
        let in_place = false;
        self.emit(match (op, scalar) {
            (Operator::Add, Some(Scalar::Whole(width))) => Op::Sum { dst, a, b, width },
            (Operator::Sub, Some(Scalar::Whole(width))) => Op::Difference { dst, a, b, width },
            (Operator::Mult, Some(Scalar::Whole(width))) => Op::Product { dst, a, b, width },
            (Operator::Add, Some(Scalar::Double)) | (_, None) => Op::Add { dst, a, b, in_place },
            (Operator::Sub, Some(Scalar::Double)) => Op::Sub { dst, a, b, in_place },
            (Operator::Mult, Some(Scalar::Double)) => Op::Mul { dst, a, b, in_place },
            (_, Some(scalar)) => Op::Calculate { op, dst, a, b, scalar },
        });
    }

    fn extreme(&mut self, is_max: bool, is_float: bool, node: &Node, dst: Reg) {
        let mut a = self.first_operand(&node.parts[0], &node.parts[1..], dst);
        for value in &node.parts[1..] {
            let (free, b) = (self.frame.free, self.operand(value));
            // Java minds a NaN, and the sign of a zero.
            if self.is_java() && is_float {
                let name = self.temporary();
                self.load(Constant::Str(if is_max { "max" } else { "min" }.into()), name);
                self.apply_to("_math", dst, &[name, a, b]);
            } else {
                self.emit(if is_max { Op::Max { dst, a, b } } else { Op::Min { dst, a, b } });
            }
            (a, self.frame.free) = (dst, free);
        }
        self.emit_move(dst, a);
    }

    pub(super) fn emit_move(&mut self, dst: Reg, src: Reg) {
        if dst != src {
            self.emit(Op::Move { dst, src });
        }
    }

    /// Emits jumps that are taken if `test` comes out as `when`.
    pub(super) fn jumps_if(&mut self, test: &Node, when: bool) -> Vec<Address> {
        self.at(test, |this| match (&test.kind, &test.parts[..]) {
            _ if this.tracer != Tracer::Nothing && test.has_text() => {
                let src = this.as_test(test);
                vec![this.emit(Op::JumpIf { src, when, to: 0 })]
            }
            (Kind::Not, [inner]) => this.jumps_if(inner, !when),
            (&Kind::Logic { is_or }, [left, right]) => {
                let mut decided = this.jumps_if(left, is_or);
                let mut jumps = this.jumps_if(right, when);
                if when == is_or {
                    jumps.append(&mut decided);
                }
                this.code.land(decided);
                jumps
            }
            (&Kind::Compare(op), [left, right]) if let Some(order) = Test::new(op, when) => {
                let a = this.operand_before(left, &test.parts[1..]);
                let op = match this.small(right) {
                    Some(value) => Op::JumpCompareInt { a, value, test: order, to: 0 },
                    None => Op::JumpCompare { a, b: this.operand(right), test: order, to: 0 },
                };
                vec![this.emit(op)]
            }
            _ => {
                let src = this.operand(test);
                vec![this.emit(Op::JumpIf { src, when, to: 0 })]
            }
        })
    }
}
