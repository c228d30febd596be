//! Loops over iterables. Comprehensions, and generators inside `min`, `max`, `sum`, `any` and
//! `all`, become plain loops in the function around them.

use dp::Combine;
use ruff_python_ast::{Comprehension, Expr, ExprCall, ExprDictComp, ExprGenerator};
use ruff_text_size::Ranged;

use super::Compiler;
use super::expression::is_constant;
use crate::code::{Constant, Op, Reg};
use crate::python::syntax::functions::fold_of;
use crate::python::syntax::walk::Search;
use crate::trace::SiteRole;
use crate::value::Value;

/// The three registers that a loop keeps its place in.
#[derive(Clone, Copy)]
pub enum LoopSource {
    Range(Reg),
    Iterable(Reg),
}

/// Compiles what a loop does on each turn.
type Turn<'t, C> = &'t mut dyn FnMut(&mut C);

impl Compiler<'_> {
    /// Works out what a loop goes over.
    pub(super) fn loop_source(&mut self, iterable: &Expr) -> LoopSource {
        self.untraced(|this| {
            match iterable.as_call_expr().and_then(|call| this.builtin_call(call)) {
                Some(("range", bounds @ ([_] | [_, _] | [_, _, _]))) => {
                    let at = this.reserve(0);
                    if bounds.len() == 1 {
                        this.reserve_int(0);
                    }
                    this.consecutive(bounds);
                    if bounds.len() < 3 {
                        this.reserve_int(1);
                    }
                    this.at(iterable, |this| this.emit(Op::StartRange { at }));
                    LoopSource::Range(at)
                }
                _ => {
                    let at = this.iterable(iterable);
                    this.reserve(2);
                    this.at(iterable, |this| this.emit(Op::StartLoop { at }));
                    LoopSource::Iterable(at)
                }
            }
        })
    }

    /// Works out an iterable into a new register. CPython does not copy a set of constants here.
    pub(super) fn iterable(&mut self, iterable: &Expr) -> Reg {
        match iterable {
            Expr::Set(set) if set.iter().all(is_constant) => {
                let dst = self.temporary();
                self.list(&set.elts, dst);
                self.apply("_constant_set", dst, dst, 1);
                dst
            }
            _ => self.consecutive([iterable]),
        }
    }

    fn reserve_int(&mut self, value: i32) {
        let dst = self.temporary();
        self.emit(Op::Int { dst, value });
    }

    /// Emits a loop. Its test is at the bottom, so that each turn takes one jump.
    pub(super) fn each(
        &mut self,
        source: LoopSource,
        [target, iterable]: [&Expr; 2],
        body: Turn<Self>,
    ) {
        let noted = self.noted_loop();
        let visits = self.start_visits(target, iterable, noted.is_some());
        let own = target.as_name_expr().and_then(|name| self.register_of(&name.id));
        let dst = own.map(|local| local.reg).unwrap_or_else(|| self.temporary());
        let start = self.jump();
        let to = self.here();
        self.forget_label();
        if let Some(id) = noted {
            self.emit(Op::Pass { id, counter: Some(dst) });
        }
        self.store(target, dst, 0);
        visits.iter().for_each(|visit| self.note_visit(visit));
        body(self);
        self.land([start]);
        self.emit(match source {
            LoopSource::Range(at) => Op::NextInRange { at, dst, to },
            LoopSource::Iterable(at) => Op::Next { at, dst, to },
        });
    }

    /// Runs `element` for each turn of a comprehension whose first source is worked out already.
    fn comprehend(&mut self, first: LoopSource, clauses: &[Comprehension], element: Turn<Self>) {
        let outer_locals = self.scope.locals.len();
        if clauses.iter().any(|clause| clause.iter.has(Expr::is_named_expr)) {
            self.reject("`:=` cannot be used in what a comprehension goes over.");
        }
        for (position, clause) in clauses.iter().enumerate() {
            for name in clause.target.stored_names() {
                if self.scope.local(name).is_none_or(|local| local < outer_locals) {
                    let local = self.declare(name, false);
                    self.scope.locals[local].is_loop_variable = true;
                    if position > 0 {
                        self.emit(Op::Clear { dst: self.scope.locals[local].reg });
                    }
                    self.share(local);
                }
            }
        }
        if clauses.len() > 20 || clauses.iter().any(|clause| clause.is_async) {
            self.refuse("A comprehension that is `async` or has over 20 loops");
        } else {
            self.labelled(clauses, |this| this.clauses(first, clauses, element));
        }
        self.scope.locals.truncate(outer_locals);
    }

    fn clauses(&mut self, source: LoopSource, clauses: &[Comprehension], element: Turn<Self>) {
        let Some((clause, inner)) = clauses.split_first() else { return };
        self.each(source, [&clause.target, &clause.iter], &mut |this| {
            let skips: Vec<_> =
                clause.ifs.iter().flat_map(|test| this.jumps_if(test, false)).collect();
            match inner.first() {
                Some(next) => {
                    let source = this.loop_source(&next.iter);
                    this.clauses(source, inner, element);
                }
                None => element(this),
            }
            this.land(skips);
        });
    }

    pub(super) fn list_comprehension(&mut self, clauses: &[Comprehension], item: &Expr, dst: Reg) {
        self.emit(Op::List { dst, first: dst, count: 0 });
        let source = self.loop_source(&clauses[0].iter);
        self.comprehend(source, clauses, &mut |this| {
            let src = this.operand(item);
            this.emit(Op::Append { list: dst, src });
        });
    }

    pub(super) fn dict_comprehension(&mut self, dict: &ExprDictComp, dst: Reg) {
        let Some(key) = &dict.key else { return self.refuse("`**` in a dict") };
        self.apply("_dict", dst, dst, 0);
        let source = self.loop_source(&dict.generators[0].iter);
        self.comprehend(source, &dict.generators, &mut |this| this.set_pair(dst, key, &dict.value));
    }

    /// The body of a generator's function, whose first register has the first iterable.
    pub(super) fn generator_body(&mut self, generator: &ExprGenerator) {
        let at = self.reserve(3);
        self.load_name(&".0".into(), at);
        self.emit(Op::StartLoop { at });
        self.comprehend(LoopSource::Iterable(at), &generator.generators, &mut |this| {
            let src = this.operand(&generator.elt);
            this.emit(Op::Yield { src });
        });
        self.return_value(None);
    }

    /// A call that [`super::scope::inlined_generator`] accepts, and its generator.
    pub(super) fn fold(&mut self, call: &ExprCall, generator: &ExprGenerator, dst: Reg) {
        let combine = fold_of(call).expect("only folds are inlined");
        let is_any = combine == Combine::Any;
        let total = if self.is_top_temporary(dst) { dst } else { self.temporary() };
        let source = self.loop_source(&generator.generators[0].iter);
        let keyword = call.arguments.keywords.first();
        let default = keyword.map(|it| self.wrapped(SiteRole::Default, &it.value));
        match combine {
            Combine::Sum => self.load(Value::Int(0), total),
            Combine::Any | Combine::All => self.load(Value::Bool(!is_any), total),
            _ => drop(self.emit(Op::Clear { dst: total })),
        }
        let mut decided = Vec::new();
        self.enter(generator.range().into(), SiteRole::Items);
        self.comprehend(source, &generator.generators, &mut |this| {
            let (dst, a, b) = (total, total, this.operand(&generator.elt));
            match combine {
                Combine::Min => drop(this.emit(Op::Min { dst, a, b })),
                Combine::Max => drop(this.emit(Op::Max { dst, a, b })),
                Combine::Sum => drop(this.emit(Op::Add { dst, a, b, in_place: false })),
                _ => decided.push(this.emit(Op::JumpIf { src: b, when: is_any, to: 0 })),
            }
        });
        if !decided.is_empty() {
            let end = self.jump();
            self.land(decided);
            self.load(Value::Bool(is_any), total);
            self.land([end]);
        }
        self.leave(total, false);
        if matches!(combine, Combine::Min | Combine::Max) {
            self.if_nothing_chosen(total, default);
        }
        if dst != total {
            self.emit(Op::Move { dst, src: total });
        }
    }

    fn if_nothing_chosen(&mut self, total: Reg, default: Option<Reg>) {
        let chosen = self.emit(Op::JumpIfBound { src: total, to: 0 });
        if let Some(src) = default {
            self.emit(Op::Move { dst: total, src });
        } else {
            let first = self.reserve(2);
            let message = "there is nothing to choose from: the sequence is empty";
            self.load_constant(Constant::Str("ValueError".into()), first);
            self.load_constant(Constant::Str(message.into()), first + 1);
            self.apply("_raise", first, first, 2);
        }
        self.land([chosen]);
    }
}
