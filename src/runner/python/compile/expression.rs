//! Expressions, other than calls, comprehensions and conditions.

use num_bigint::BigInt;
use ruff_python_ast::{Expr, ExprDict, ExprSubscript, Number, UnaryOp};

use super::Compiler;
use super::names::Place;
use super::operators::{self, operator};
use crate::code::{Constant, Near, Op, Reg};
use crate::heap::Heap;
use crate::operator::Operator;
use crate::python::syntax::walk::Search;
use crate::trace::SiteRole;
use crate::value::Value;

/// The most items of a display that are held in registers at once.
const SHORT_DISPLAY: usize = 8;

/// The value of an expression made of whole literals alone, such as `10**9 + 7`, if it is small.
pub fn small_literal(expression: &Expr) -> Option<i32> {
    let int = match expression {
        Expr::NumberLiteral(number) => number.value.as_int()?.as_i64()?,
        Expr::UnaryOp(minus) if minus.op == UnaryOp::USub => {
            -i64::from(small_literal(&minus.operand)?)
        }
        Expr::BinOp(binary) => {
            let (left, right) = (small_literal(&binary.left)?, small_literal(&binary.right)?);
            Heap::small_arithmetic(operator(binary.op), left.into(), right.into())?
        }
        _ => return None,
    };
    int.try_into().ok()
}

/// Whether working out an expression cannot change any variable or call the table.
fn is_quiet(expression: &Expr) -> bool {
    expression.has_only(|it| matches!(it, Expr::BinOp(_) | Expr::UnaryOp(_) | Expr::Name(_)))
}

/// Whether CPython works an expression out as it compiles.
pub fn is_constant(expression: &Expr) -> bool {
    expression.has_only(|it| matches!(it, Expr::BinOp(_) | Expr::UnaryOp(_) | Expr::Tuple(_)))
}

fn int_literal(text: &str) -> Option<BigInt> {
    let text = text.replace('_', "").to_lowercase();
    let (radix, digits) = match text.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0o", digits)) => (8, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, text.as_str()),
    };
    Heap::check_digits(digits.len()).ok()?;
    BigInt::parse_bytes(digits.as_bytes(), radix)
}

impl Compiler<'_> {
    /// A register that holds an expression's value: a local's own, or else a new temporary.
    pub(super) fn operand(&mut self, expression: &Expr) -> Reg {
        if let Expr::Name(name) = expression
            && let Some(local) = self.register_of(&name.id).cloned()
        {
            self.at(expression, |this| this.check_bound(&local));
            self.note_value(expression, local.reg);
            return local.reg;
        }
        self.consecutive([expression])
    }

    /// Works out expressions into new consecutive registers, and returns the first.
    pub(super) fn consecutive<'e>(
        &mut self,
        expressions: impl IntoIterator<Item = &'e Expr>,
    ) -> Reg {
        let first = self.reserve(0);
        for expression in expressions {
            let dst = self.temporary();
            self.expression_to(expression, dst);
        }
        first
    }

    /// Works out an expression. Unless it writes `dst` only once, it may use it as scratch space.
    pub(super) fn expression_to(&mut self, expression: &Expr, dst: Reg) {
        self.at(expression, |this| {
            this.traced(expression, dst, &|this| this.expression(expression, dst));
        });
    }

    fn small_constant(&self, expression: &Expr) -> Option<i32> {
        if self.tracing.is_some() { None } else { small_literal(expression) }
    }

    fn expression(&mut self, expression: &Expr, dst: Reg) {
        if let Some(value) = self.small_constant(expression) {
            self.emit(Op::Int { dst, value });
            return;
        }
        match expression {
            Expr::Name(name) => self.load_name(&name.id, dst),
            Expr::NoneLiteral(_) => self.load(Value::None, dst),
            Expr::BooleanLiteral(flag) => self.load(Value::Bool(flag.value), dst),
            Expr::NumberLiteral(number) => self.number(&number.value, dst),
            Expr::StringLiteral(text) => self.string(text.value.to_str(), dst),
            Expr::FString(text) => self.f_string(text, dst),
            Expr::BinOp(binary) => {
                let a = self.left_operand(&binary.left, dst);
                self.binary(operator(binary.op), dst, a, &binary.right, false);
            }
            Expr::UnaryOp(unary) => {
                let a = self.left_operand(&unary.operand, dst);
                self.emit(Op::Unary { op: operators::unary(unary.op), dst, a });
            }
            Expr::BoolOp(logic) => self.logic(logic, dst),
            Expr::Compare(compare) => self.comparison(compare, dst),
            Expr::If(choice) => self.conditional(choice, dst),
            Expr::Named(named) => {
                let local = named.target.as_name_expr().and_then(|name| self.scope.local(&name.id));
                if local.is_some_and(|local| self.scope.locals[local].is_loop_variable) {
                    self.reject("`:=` cannot assign a comprehension's variable.");
                }
                self.expression_to(&named.value, dst);
                self.store(&named.target, dst, 1);
            }
            Expr::Call(call) => self.note_moving_call(call, |this| this.call(call, dst)),
            Expr::Subscript(item) => self.item(item, dst),
            Expr::Attribute(attribute) => {
                let op = match self.module_named(&attribute.value) {
                    Some(module) => {
                        Op::Global { dst, slot: self.module_member(&module, &attribute.attr) }
                    }
                    None => {
                        let of = self.operand(&attribute.value);
                        Op::Attribute { dst, of, name: self.attribute(&attribute.attr.id) }
                    }
                };
                self.emit(op);
            }
            Expr::List(list) => self.list(&list.elts, dst),
            Expr::Tuple(tuple) if is_short(&tuple.elts) => {
                let first = self.consecutive(&tuple.elts);
                self.emit(Op::Tuple { dst, first, count: tuple.elts.len() as u8 });
            }
            Expr::Tuple(tuple) => {
                self.list(&tuple.elts, dst);
                self.apply("tuple", dst, dst, 1);
            }
            Expr::Set(set) => self.set(&set.elts, dst),
            Expr::Dict(dict) => self.dict(dict, dst),
            Expr::ListComp(list) => self.list_comprehension(&list.generators, &list.elt, dst),
            Expr::SetComp(set) => {
                self.list_comprehension(&set.generators, &set.elt, dst);
                self.apply("set", dst, dst, 1);
            }
            Expr::DictComp(dict) => self.dict_comprehension(dict, dst),
            Expr::Generator(generator) => self.generator(generator, dst),
            Expr::Lambda(lambda) => self.lambda(lambda.parameters.as_deref(), &lambda.body, dst),
            Expr::Yield(_) | Expr::YieldFrom(_) if !self.scope.is_function => {
                self.reject("`yield` is outside any function.");
            }
            Expr::Yield(result) => {
                let src = self.operand_or_none(result.value.as_deref());
                self.emit(Op::Yield { src });
                self.scope.departures += 1;
                self.load(Value::None, dst);
            }
            Expr::YieldFrom(_) => self.refuse_when_run("The value of `yield from`"),
            Expr::Await(_) => self.refuse("`await`"),
            Expr::Starred(_) => self.refuse("A `*` here"),
            Expr::Slice(_) => self.refuse_when_run("A slice here"),
            Expr::BytesLiteral(bytes) => {
                self.string(&bytes.value.bytes().map(char::from).collect::<String>(), dst);
                self.apply("str__encode", dst, dst, 1);
            }
            Expr::EllipsisLiteral(_) => self.refuse_when_run("`...` as a value"),
            Expr::TString(_) | Expr::IpyEscapeCommand(_) => self.refuse("This expression"),
        }
    }

    /// Whether a register is the highest in use and no variable's, so that it can be reused. The
    /// fewer that a call leaves in use, the less memory deep recursion takes.
    pub(super) fn is_top_temporary(&self, reg: Reg) -> bool {
        usize::from(reg) + 1 == self.scope.free && self.scope.locals.iter().all(|it| it.reg != reg)
    }

    fn left_operand(&mut self, left: &Expr, dst: Reg) -> Reg {
        if left.is_name_expr() || !self.is_top_temporary(dst) {
            return self.operand(left);
        }
        self.expression_to(left, dst);
        dst
    }

    pub(super) fn binary(&mut self, op: Operator, dst: Reg, a: Reg, right: &Expr, in_place: bool) {
        let op = match (op, self.small_constant(right)) {
            (Operator::Add, Some(value)) => Op::AddInt { dst, a, value },
            (Operator::Sub, Some(value)) => Op::SubInt { dst, a, value },
            (Operator::Add, _) => Op::Add { dst, a, b: self.operand(right), in_place },
            (Operator::Sub, _) => Op::Sub { dst, a, b: self.operand(right), in_place },
            (Operator::Mult, _) => Op::Mul { dst, a, b: self.operand(right), in_place },
            _ => Op::Binary { op, dst, a, b: self.operand(right), in_place },
        };
        self.emit(op);
    }

    fn number(&mut self, number: &Number, dst: Reg) {
        match number {
            Number::Float(float) => self.load(Value::Float(*float), dst),
            Number::Int(int) => match (int.as_i64(), int_literal(&int.to_string())) {
                (Some(small), _) => self.load(Value::Int(small), dst),
                (None, Some(big)) => self.load_constant(Constant::Big(big), dst),
                (None, None) => self.refuse("So long a number"),
            },
            Number::Complex { .. } => self.refuse_when_run("A complex number"),
        }
    }

    pub(super) fn string(&mut self, text: &str, dst: Reg) {
        // The parser puts this character in place of a surrogate.
        if text.contains(char::REPLACEMENT_CHARACTER) {
            self.refuse("Half of a surrogate pair");
        }
        self.load_constant(Constant::Str(text.into()), dst);
    }

    fn item(&mut self, item: &ExprSubscript, dst: Reg) {
        if let Expr::Slice(slice) = &*item.slice {
            let first = self.slice_operands(&item.value, slice);
            return self.apply("_slice", dst, first, 4);
        }
        let place = match &*item.value {
            Expr::Name(name) if is_quiet(&item.slice) => Some(self.place(&name.id)),
            _ => None,
        };
        let op = match place {
            Some(Place::Global(slot)) => {
                Op::GlobalItem { dst, index: self.index(&item.slice), slot }
            }
            Some(Place::Captured(capture)) => {
                Op::CapturedItem { dst, index: self.index(&item.slice), capture }
            }
            _ => Op::Item { dst, of: self.operand(&item.value), index: self.operand(&item.slice) },
        };
        self.emit(op);
    }

    fn index(&mut self, index: &Expr) -> Near {
        self.near(index).unwrap_or_else(|| Near { reg: self.operand(index), offset: 0 })
    }

    /// An expression such as `i` or `i - 1`, where `i` is a local that surely has a value.
    pub(super) fn near(&self, expression: &Expr) -> Option<Near> {
        let (name, offset) = match expression {
            Expr::BinOp(binary) => {
                let distance = self.small_constant(&binary.right).filter(|&it| it > 0)?;
                match operator(binary.op) {
                    Operator::Add => (&*binary.left, distance),
                    Operator::Sub => (&*binary.left, -distance),
                    _ => return None,
                }
            }
            _ => (expression, 0),
        };
        let local = self.register_of(&name.as_name_expr()?.id).filter(|local| local.is_bound)?;
        Some(Near { reg: local.reg, offset: offset.try_into().ok()? })
    }

    /// Makes a list of items, some of which may be starred.
    pub(super) fn list(&mut self, items: &[Expr], dst: Reg) {
        if is_short(items) {
            let free = self.scope.free;
            let first = self.consecutive(items);
            self.emit(Op::List { dst, first, count: items.len() as u8 });
            self.scope.free = free;
            return;
        }
        self.emit(Op::List { dst, first: dst, count: 0 });
        for item in items {
            self.at(item, |this| {
                if let Expr::Starred(starred) = item {
                    let first = this.copy_of(dst);
                    this.wrapped(SiteRole::Starred, &starred.value);
                    this.apply("list__extend", first, first, 2);
                } else {
                    let src = this.operand(item);
                    this.emit(Op::Append { list: dst, src });
                }
            });
        }
    }

    /// Makes a set by the steps that CPython takes, since those decide its order.
    fn set(&mut self, items: &[Expr], dst: Reg) {
        let first_star = items.iter().position(Expr::is_starred_expr);
        let (plain, rest) = items.split_at(first_star.unwrap_or(items.len()));
        self.list(plain, dst);
        if items.len() > 2 && items.iter().all(is_constant) {
            self.apply("_constant_set", dst, dst, 1);
        }
        self.apply("set", dst, dst, 1);
        for item in rest {
            self.at(item, |this| {
                let first = this.copy_of(dst);
                if let Expr::Starred(starred) = item {
                    this.wrapped(SiteRole::Starred, &starred.value);
                    this.apply("_update", first, first, 2);
                } else {
                    this.consecutive([item]);
                    this.apply("set__add", first, first, 2);
                }
            });
        }
    }

    fn dict(&mut self, dict: &ExprDict, dst: Reg) {
        self.apply("_dict", dst, dst, 0);
        for item in &dict.items {
            match &item.key {
                Some(key) => self.at(key, |this| this.set_pair(dst, key, &item.value)),
                None => self.add_pairs("_merge", dst, &item.value),
            }
        }
    }

    /// Gives a native a dict that is being made, and what follows a `**`.
    pub(super) fn add_pairs(&mut self, native: &str, dict: Reg, pairs: &Expr) {
        self.at(pairs, |this| {
            let first = this.copy_of(dict);
            this.wrapped(SiteRole::Default, pairs);
            this.apply(native, first, first, 2);
        });
    }

    pub(super) fn set_pair(&mut self, of: Reg, key: &Expr, value: &Expr) {
        // On the tape, a map's items are its values.
        let is_taped = self.journaling.is_some();
        let index =
            if is_taped { self.untraced(|this| this.operand(key)) } else { self.operand(key) };
        let src = self.operand(value);
        self.emit(Op::SetItem { of, index, src });
    }
}

fn is_short(items: &[Expr]) -> bool {
    items.len() <= SHORT_DISPLAY && !items.iter().any(Expr::is_starred_expr)
}
