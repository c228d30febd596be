//! Calls.

use ruff_python_ast::{Expr, ExprCall};
use ruff_text_size::Ranged;

use super::Compiler;
use super::class::is_special;
use super::names::Place;
use super::scope::inlined_generator;
use crate::code::{Holder, Near, Op, Reg};
use crate::trace::SiteRole;
use crate::value::Value;

impl Compiler<'_> {
    /// The name and arguments of a call of a built-in that has no keywords and no stars.
    pub(super) fn builtin_call<'e>(&self, call: &'e ExprCall) -> Option<(&'e str, &'e [Expr])> {
        let name = &call.func.as_name_expr()?.id;
        (is_positional(call) && !self.is_redefined(name)).then_some((name, &call.arguments.args))
    }

    pub(super) fn call(&mut self, call: &ExprCall, dst: Reg) {
        if let Some((function, generator)) = inlined_generator(call)
            && !self.is_redefined(function)
        {
            return self.fold(call, generator, dst);
        }
        match self.builtin_call(call) {
            Some((name @ ("min" | "max"), values @ [_, _, ..])) if !self.has_own_order() => {
                return self.extreme(name == "max", values, dst);
            }
            Some(("float", [Expr::StringLiteral(text)]))
                if matches!(text.value.to_str(), "inf" | "-inf") =>
            {
                let sign = if text.value.to_str() == "inf" { 1.0 } else { -1.0 };
                return self.load(Value::Float(sign * f64::INFINITY), dst);
            }
            Some(("hasattr", [of, Expr::StringLiteral(name)]))
                if !is_special(name.value.to_str()) =>
            {
                let first = self.consecutive([of]);
                let (key, name) = (self.temporary(), self.attribute(name.value.to_str()));
                self.load(Value::Int(name.into()), key);
                return self.apply("_has_attribute", dst, first, 2);
            }
            Some((name @ ("len" | "abs"), [value])) => {
                let first = self.operand(value);
                return self.apply(name, dst, first, 1);
            }
            _ => {}
        }

        let at = if self.is_top_temporary(dst) { dst } else { self.temporary() };
        let count = call.arguments.args.len() as u8;
        if let Expr::Attribute(method) = &*call.func
            && is_positional(call)
            && self.module_named(&method.value).is_none()
        {
            self.consecutive([&*method.value].into_iter().chain(&call.arguments.args));
            let name = self.attribute(&method.attr.id);
            self.emit(Op::CallMethod { dst, at, count, name });
            return;
        }
        let short_cut = self.recall(call, dst);
        self.with_short_cut(short_cut, |this| {
            this.untraced(|this| this.expression_to(&call.func, at));
            if is_positional(call) {
                this.consecutive(&call.arguments.args);
                this.emit(Op::Call { dst, at, count });
            } else {
                this.spread_arguments(call);
                this.emit(Op::CallWith { dst, at });
            }
        });
    }

    /// The short cut for a call that looks like one of the table, with just a key as arguments.
    fn recall(&mut self, call: &ExprCall, dst: Reg) -> Option<Op> {
        let (def, arity) = (self.table?.def, self.table?.axes.len());
        let name = &call.func.as_name_expr().filter(|name| name.id == def.name.id)?.id;
        let given = &call.arguments.args;
        if !is_positional(call)
            || given.len() != arity
            || def.parameters.args.len() != arity
            || !def.parameters.kwonlyargs.is_empty()
        {
            return None;
        }
        let mut arguments = [Near::default(); 3];
        for (argument, given) in arguments.iter_mut().zip(given) {
            *argument = self.near(given)?;
        }
        let callee = match self.place(name) {
            Place::Global(slot) => Holder::Global(slot.try_into().ok()?),
            Place::Captured(index) => Holder::Captured(index.try_into().ok()?),
            Place::Local(_) => return None,
        };
        Some(Op::Recall { dst, callee, arguments, skips: 0 })
    }

    /// Puts a list of the arguments and a dict of the keywords in the next two registers.
    fn spread_arguments(&mut self, call: &ExprCall) {
        let list = self.temporary();
        self.list(&call.arguments.args, list);
        let of = self.temporary();
        self.apply("_dict", of, of, 0);
        for (position, keyword) in call.arguments.keywords.iter().enumerate() {
            let Some(name) = &keyword.arg else {
                self.add_pairs("_add_keywords", of, &keyword.value);
                continue;
            };
            let earlier = &call.arguments.keywords[..position];
            if earlier.iter().any(|other| other.arg.as_deref() == Some(name)) {
                self.reject("This keyword is given twice.");
            }
            self.at(keyword, |this| {
                let index = this.temporary();
                this.string(name, index);
                let src = this.wrapped(SiteRole::Default, &keyword.value);
                this.emit(Op::SetItem { of, index, src });
            });
        }
    }

    /// Works out a keyword's value, or what follows a `*`, into a new register.
    pub(super) fn wrapped(&mut self, role: SiteRole, value: &Expr) -> Reg {
        self.enter(value.range().into(), role);
        let reg = self.consecutive([value]);
        self.leave(reg, false);
        reg
    }

    /// `min` or `max` of several values.
    fn extreme(&mut self, is_max: bool, values: &[Expr], dst: Reg) {
        let best = if self.is_top_temporary(dst) { dst } else { self.temporary() };
        let mut a = if values[0].is_name_expr() {
            self.operand(&values[0])
        } else {
            self.expression_to(&values[0], best);
            best
        };
        for (position, value) in values.iter().enumerate().skip(1) {
            let free = self.scope.free;
            let b = self.operand(value);
            let dst = if position + 1 == values.len() { dst } else { best };
            self.emit(if is_max { Op::Max { dst, a, b } } else { Op::Min { dst, a, b } });
            (a, self.scope.free) = (best, free);
        }
    }
}

fn is_positional(call: &ExprCall) -> bool {
    call.arguments.keywords.is_empty() && !call.arguments.args.iter().any(Expr::is_starred_expr)
}
