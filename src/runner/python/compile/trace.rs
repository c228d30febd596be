//! Adds the instructions with which a copy of the table's function records what it does.

use dp::{Combine, Span};
use ruff_python_ast::{BoolOp, CmpOp, Comprehension, Expr, ExprCall, Stmt, UnaryOp};
use ruff_text_size::{Ranged, TextRange};

use super::Compiler;
use super::operators::operator;
use super::tracing::TemplatePiece;
use crate::code::{Op, Reg};
use crate::python::syntax::Module;
use crate::python::syntax::functions::fold_of;
use crate::python::syntax::walk::last_name;
use crate::trace::{Site, SiteRole};

/// Code beyond this many instructions gets no more labels.
const MAX_LABELLED_OPS: usize = 100_000;

impl Compiler<'_> {
    fn site(&mut self, span: Span, role: SiteRole) -> u32 {
        self.code.sites.push(Site { span, role });
        (self.code.sites.len() - 1) as u32
    }

    pub(super) fn enter(&mut self, span: Span, role: SiteRole) {
        let Some(tracing) = &mut self.tracing else { return };
        tracing.open.push(Site { span, role });
        if self.journaling.is_some() {
            let site = self.noted_site(span, role);
            self.emit(Op::Open { site });
        } else {
            let site = self.site(span, role);
            self.emit(Op::Enter { site });
        }
    }

    /// Records the working-out of an expression, which `compile` puts in `dst`.
    pub(super) fn traced(&mut self, expression: &Expr, dst: Reg, compile: &dyn Fn(&mut Self)) {
        if self.tracing.is_some() && self.note_operand(expression, dst, compile) {
            return;
        }
        let Some(tracing) = &self.tracing else { return compile(self) };
        let is_operand = |site: &Site| matches!(site.role, SiteRole::Place | SiteRole::Read);
        let could_be_term = !tracing.open.iter().any(is_operand);
        let is_opaque = tracing.is_opaque(expression);
        if is_opaque && tracing.open.last().is_some_and(is_operand) {
            return self.untraced(compile);
        }
        let drained = expression.as_generator_expr().filter(|it| Some(it.range) == tracing.drained);
        let role = match tracing.contest {
            Some((range, role)) if range == expression.range() => role,
            _ if drained.is_some() => SiteRole::Items,
            _ => self.role(expression),
        };
        self.note_drained(expression);
        self.enter(expression.range().into(), role);
        if let Some(generator) = drained {
            self.list_comprehension(&generator.generators, &generator.elt, dst);
        } else if is_opaque {
            self.untraced(compile);
        } else {
            compile(self);
        }
        self.leave(dst, could_be_term);
    }

    fn note_drained(&mut self, expression: &Expr) {
        const DRAINING: [&str; 7] = ["sum", "prod", "min", "max", "sorted", "list", "tuple"];
        if let Expr::Call(call) = expression
            && let Some(Expr::Generator(generator)) = call.arguments.args.first()
            && last_name(&call.func).is_some_and(|name| DRAINING.contains(&name))
            && let Some(tracing) = &mut self.tracing
        {
            tracing.drained = Some(generator.range);
        }
    }

    /// Compiles something that an explanation does not look into.
    pub(super) fn untraced<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> T {
        let tracing = self.tracing.take();
        let result = compile(self);
        self.tracing = tracing;
        result
    }

    fn role(&self, expression: &Expr) -> SiteRole {
        match expression {
            Expr::Name(_) | Expr::Subscript(_) | Expr::Attribute(_) => SiteRole::Place,
            Expr::BinOp(binary) => SiteRole::Binary { op: operator(binary.op), in_place: false },
            Expr::UnaryOp(unary) if unary.op == UnaryOp::Not => SiteRole::Not,
            Expr::UnaryOp(unary) if unary.operand.is_literal_expr() => SiteRole::Other,
            Expr::UnaryOp(_) | Expr::Compare(_) => SiteRole::Operator,
            Expr::BoolOp(logic) if logic.op == BoolOp::Or => SiteRole::Logic(Combine::Any),
            Expr::BoolOp(_) => SiteRole::Logic(Combine::All),
            Expr::If(_) | Expr::Named(_) => SiteRole::Choice,
            Expr::List(_) | Expr::Tuple(_) | Expr::ListComp(_) => SiteRole::Items,
            Expr::Set(_) | Expr::SetComp(_) | Expr::Dict(_) | Expr::DictComp(_)
                if self.journaling.is_some() =>
            {
                SiteRole::Items
            }
            Expr::Call(call) => self.call_role(call),
            _ => SiteRole::Other,
        }
    }

    fn call_role(&self, call: &ExprCall) -> SiteRole {
        let name = last_name(&call.func).unwrap_or_default();
        if self.table.is_some_and(|table| name == table.def.name.as_str()) {
            return SiteRole::Read;
        }
        let has_key = call.arguments.find_keyword("key").is_some();
        match (fold_of(call), &*call.func) {
            (Some(combine), _) if !has_key => SiteRole::Fold(combine),
            (_, Expr::Attribute(_)) if name == "append" => SiteRole::Append,
            _ => SiteRole::Call,
        }
    }

    pub(super) fn leave(&mut self, src: Reg, is_labelled: bool) {
        let Some(tracing) = &mut self.tracing else { return };
        let Some(Site { span, role }) = tracing.open.pop() else { return };
        if self.journaling.is_some() {
            self.emit(Op::Close { src });
            return;
        }
        let (first, last) = (tracing.comment_at(span.start), tracing.comment_at(span.end));
        let own = if role == SiteRole::Return { first.or(last) } else { last.or(first) };
        let comment =
            own.or(tracing.fallback).map(|at| (at as u32, tracing.comments[at].1.clone()));
        self.emit(Op::Leave { src });
        if role == SiteRole::Call {
            self.forget_label();
        }
        if let Some((comment, pieces)) = comment
            && is_labelled
            && self.code.ops.len() < MAX_LABELLED_OPS
        {
            self.label(comment, &pieces);
        }
    }

    /// Each part of an expression has the same label, and filling it in costs more than they do.
    fn label(&mut self, comment: u32, pieces: &[TemplatePiece]) {
        if self.tracing.as_ref().is_some_and(|it| it.filled == Some(comment)) {
            self.emit(Op::Label { src: None, comment });
            return;
        }
        let src = self.temporary();
        self.template(pieces, src);
        self.emit(Op::Label { src: Some(src), comment });
        self.scope.free = src.into();
        self.tracing.iter_mut().for_each(|tracing| tracing.filled = Some(comment));
    }

    /// A variable may change here, or the run may come here by another way.
    pub(super) fn forget_label(&mut self) {
        self.tracing.iter_mut().for_each(|tracing| tracing.filled = None);
    }

    /// Records that a target now has the value of the expression that ended `back` ago.
    pub(super) fn assigned(&mut self, target: &Expr, back: u8) {
        self.forget_label();
        if self.tracing.is_some() && self.journaling.is_none() {
            let site = self.site(target.range().into(), SiteRole::Place);
            self.emit(Op::Assigned { back, site });
        }
    }

    pub(super) fn start_statement(&mut self, statement: &Stmt) {
        self.forget_label();
        let Some(tracing) = &mut self.tracing else { return };
        tracing.fallback = tracing.header.filter(|it| it.0 == statement.range()).map(|it| it.1);
    }

    /// Compiles a comprehension's loops. A comment on its `for` or `if` labels its items.
    pub(super) fn labelled(&mut self, clauses: &[Comprehension], compile: impl FnOnce(&mut Self)) {
        let Some(tracing) = &mut self.tracing else { return compile(self) };
        let own = clauses.iter().find_map(|clause| tracing.comment_at(clause.range.end().into()));
        let outer = tracing.fallback;
        tracing.fallback = own.or(outer);
        compile(self);
        if let Some(tracing) = &mut self.tracing {
            tracing.fallback = outer;
        }
    }

    /// Notes what the `if` or `elif` with this test and body says about its parts.
    pub(super) fn start_clause(&mut self, test: &Expr, body: &[Stmt]) {
        let Some(tracing) = &mut self.tracing else { return };
        tracing.contest = contest(self.module, test, body);
        let comment = tracing.comment_at(test.end().into());
        tracing.header =
            if let [only] = body { comment.map(|it| (only.range(), it)) } else { None };
        tracing.fallback = body.first().and_then(|first| tracing.comment_at(first.end().into()));
    }

    /// Which way a test goes when the hand-written memo is ignored, if it is a test of the memo.
    pub(super) fn memo_guard(&self, test: &Expr, body: &[Stmt]) -> Option<bool> {
        self.tracing.as_ref()?.memo.as_ref()?.guard(test, body)
    }
}

/// Recognises `if x < best: best = x`, which means `best = min(best, x)`.
fn contest(module: &Module, test: &Expr, body: &[Stmt]) -> Option<(TextRange, SiteRole)> {
    let last = test.as_bool_op_expr().and_then(|logic| logic.values.last()).unwrap_or(test);
    let compare = last.as_compare_expr()?;
    let ([op], [left, right]) = (&compare.ops[..], &compare.operands[..]) else { return None };
    let is_left_less = match op {
        CmpOp::Lt | CmpOp::LtE => true,
        CmpOp::Gt | CmpOp::GtE => false,
        _ => return None,
    };
    let same = |a: &Expr, b: &Expr| {
        let b = b.as_named_expr().map_or(b, |named| &named.target);
        let letters = |of: &Expr| module.text(of).chars().filter(|it| !it.is_whitespace());
        letters(a).eq(letters(b))
    };
    let mut pairs = body.iter().filter_map(Stmt::as_assign_stmt).flat_map(|assign| {
        match (&assign.targets[0], &*assign.value) {
            (Expr::Tuple(targets), Expr::Tuple(values)) => targets.iter().zip(values).collect(),
            pair => vec![pair],
        }
    });
    let is_best_first = pairs.find_map(|(target, value)| {
        let is_first = same(target, left) && same(value, right);
        (is_first || same(target, right) && same(value, left)).then_some(is_first)
    })?;
    let combine = if is_best_first == is_left_less { Combine::Max } else { Combine::Min };
    Some((last.range(), SiteRole::Contest { combine, is_best_first }))
}
