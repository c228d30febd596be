//! Notes what an expression reads: variables, items, and whole containers.

use ruff_python_ast::{CmpOp, Expr, ExprCompare, ExprSubscript, Operator};
use ruff_text_size::Ranged;

use super::Compiler;
use super::survey::{Chain, copied, is_display, method_call, plain_call};
use crate::code::{Near, Op, Reg};
use crate::journal::plan::{Access, Note, PlacedSite, Taping};
use crate::python::compile::expression::is_constant;
use crate::python::syntax::functions::fold_of;
use crate::python::syntax::walk::span_of;
use crate::trace::{Site, SiteRole};

/// One subscript on the way to a cell. It has no access if it is within a cell.
#[derive(Clone, Copy)]
pub struct Step {
    access: Option<Access>,
    site: u32,
    dst: Reg,
}

impl Compiler<'_> {
    /// Compiles an expression that is one operand on the tape, and says whether it was.
    pub fn note_operand(
        &mut self,
        expression: &Expr,
        dst: Reg,
        compile: &dyn Fn(&mut Self),
    ) -> bool {
        let Some(journaling) = &mut self.journaling else { return false };
        if let Expr::Call(call) = expression
            && let (Some(_), [only]) = (fold_of(call), &call.arguments.args[..])
        {
            journaling.wholes.extend(joined_parts(only).into_iter().map(Ranged::range));
        }
        let is_whole = journaling.wholes.contains(&expression.range());
        let is_made = is_display(expression) && !expression.is_list_expr();
        let is_opaque = is_constant(expression)
            || matches!(expression, Expr::Name(_) | Expr::Attribute(_) | Expr::Lambda(_))
            || matches!(
                plain_call(expression),
                Some(("len" | "range", _) | ("float", [Expr::StringLiteral(_)]))
            )
            || is_made && !is_whole && journaling.survey.is_fill(expression);

        if is_whole && self.read_all(expression, dst) || self.read_with_default(expression, dst) {
            return true;
        }
        if let Some(original) = copied(expression) {
            self.untraced(compile);
            let from = self.untraced(|this| this.operand(original));
            self.note(Note::Copied { from, to: dst });
        } else if let Some(chain) = Chain::of(expression)
            && let [rows @ .., _] = &chain.levels[..]
        {
            let of = self.reach_by(chain.root, rows, Taping::OnTheWay);
            self.subscript(chain.root, &chain.levels, [of, dst], Taping::Operand);
            return true;
        } else if is_opaque {
            self.untraced(compile);
        } else {
            return false;
        }
        self.note_value(expression, dst);
        true
    }

    /// Notes that an expression, which is not taken apart, came to `src`.
    pub fn note_value(&mut self, expression: &Expr, src: Reg) {
        if self.journaling.is_none() || self.tracing.is_none() {
            return;
        }
        let role = if expression.is_name_expr() { SiteRole::Place } else { SiteRole::Other };
        let site = self.noted_site(span_of(expression), role);
        match self.recorded_variable(expression) {
            Some(variable) => self.note(Note::ReadVariable { variable, src, site }),
            None => drop(self.emit(Op::Operand { src, site })),
        }
    }

    /// `of[index]`, which is so many subscripts from a name. `None` if that is within a cell.
    pub(super) fn access(
        &mut self,
        root: &Expr,
        level: usize,
        [of, index, src]: [Reg; 3],
    ) -> Option<Access> {
        let text = self.module.text(root);
        let depth = self.journaling().survey.depths.get(text).copied().unwrap_or(usize::MAX);
        let name = self.variable_named(text).name;
        let (is_outermost, may_be_row) = (level == 1, level < depth);
        (level <= depth).then_some(Access { of, index, src, name, is_outermost, may_be_row })
    }

    fn access_site(
        &mut self,
        access: Access,
        level: usize,
        whole: &impl Ranged,
        index: &Expr,
    ) -> u32 {
        let site = Site { span: span_of(whole), role: SiteRole::Place };
        self.code.plan.add_site(PlacedSite {
            site,
            name: Some(access.name),
            level,
            index: span_of(index),
        })
    }

    /// Works out a name and these subscripts of it, which lead to a row.
    pub(super) fn reach(&mut self, root: &Expr, levels: &[&ExprSubscript]) -> Reg {
        self.reach_by(root, levels, Taping::Nothing)
    }

    fn reach_by(&mut self, root: &Expr, levels: &[&ExprSubscript], taping: Taping) -> Reg {
        let mut of = self.untraced(|this| this.operand(root));
        for level in 1..=levels.len() {
            let dst = self.temporary();
            self.subscript(root, &levels[..level], [of, dst], taping);
            of = dst;
        }
        of
    }

    /// Puts in `dst` the last of these subscripts, whose container is in `of`.
    fn subscript(
        &mut self,
        root: &Expr,
        levels: &[&ExprSubscript],
        [of, dst]: [Reg; 2],
        taping: Taping,
    ) {
        let item = levels.last().expect("there is a subscript");
        let near = self.untraced(|this| this.near(&item.slice)).filter(|near| near.offset != 0);
        // An index such as `i - 1` is worked out only if the short cut fails.
        let index = match near {
            Some(_) => self.temporary(),
            None => self.untraced(|this| this.operand(&item.slice)),
        };
        let step = self.step(root, levels, [of, index, dst]);
        self.note_step(step, near, taping, |this| {
            if near.is_some() {
                this.untraced(|this| this.expression_to(&item.slice, index));
            }
            this.at(item, |this| this.emit(Op::Item { dst, of, index }));
        });
    }

    fn step(&mut self, root: &Expr, levels: &[&ExprSubscript], regs: [Reg; 3]) -> Step {
        let (item, level) = (levels.last().expect("there is a subscript"), levels.len());
        let access = self.access(root, level, regs);
        let site = match access {
            Some(access) => self.access_site(access, level, item, &item.slice),
            None => self.noted_site(span_of(item), SiteRole::Place),
        };
        Step { access, site, dst: regs[2] }
    }

    /// Notes the item that `get` compiles the getting of.
    fn note_step(
        &mut self,
        Step { access, site, dst }: Step,
        near: Option<Near>,
        taping: Taping,
        get: impl FnOnce(&mut Self),
    ) {
        let short_cut = access.and_then(|access| match (access.reach(near)?, taping) {
            (reach, Taping::Operand) => Some(Op::QuickRead { dst, skips: 0, reach, site }),
            (reach, _) => access.may_be_row.then_some(Op::QuickRow { dst, skips: 0, reach }),
        });
        self.with_short_cut(short_cut, |this| {
            get(this);
            match access {
                Some(access) => this.note(Note::ReadItem { access, site, taping }),
                None if taping == Taping::Operand => _ = this.emit(Op::Operand { src: dst, site }),
                None => {}
            }
        });
    }

    /// Reads the target of `dp[i][j] += x`. Returns its container and index, and the steps to its row.
    pub(super) fn read_target(
        &mut self,
        Chain { root, levels }: &Chain,
        cell: Reg,
    ) -> (Reg, Reg, Vec<Step>) {
        let mut of = self.untraced(|this| this.operand(root));
        let mut rows = Vec::new();
        loop {
            let (item, is_last) = (levels[rows.len()], rows.len() + 1 == levels.len());
            let dst = if is_last { cell } else { self.temporary() };
            let index = self.untraced(|this| this.operand(&item.slice));
            let step = self.step(root, &levels[..=rows.len()], [of, index, dst]);
            let taping = match self.tracing {
                Some(_) if is_last => Taping::Operand,
                Some(_) => Taping::OnTheWay,
                None => Taping::Nothing,
            };
            self.note_step(step, None, taping, |this| {
                this.at(item, |this| this.emit(Op::Item { dst, of, index }));
            });
            if is_last {
                return (of, index, rows);
            }
            rows.push(step);
            of = dst;
        }
    }

    /// Where rows are shared, the value may since have reached one of these by another index.
    pub(super) fn reach_again(&mut self, rows: Vec<Step>) {
        for row in rows {
            let scratch = Step { dst: self.temporary(), ..row };
            self.note_step(scratch, None, Taping::Nothing, |_| {});
        }
    }

    /// `dp.get(key)` or `dp.get(key, 0)`.
    fn read_with_default(&mut self, expression: &Expr, dst: Reg) -> bool {
        let Some((receiver, "get", [key, default @ ..])) = method_call(expression) else {
            return false;
        };
        let Some(Chain { root, levels }) = Chain::of(receiver) else { return false };
        let of = self.reach(root, &levels);
        let index = self.untraced(|this| {
            let (index, at) = (this.operand(key), this.temporary());
            this.copy_of(of);
            this.copy_of(index);
            this.consecutive(default);
            let name = this.attribute("get");
            this.emit(Op::CallMethod { dst, at, count: 1 + default.len() as u8, name });
            index
        });
        match self.access(root, levels.len() + 1, [of, index, dst]) {
            Some(access) => {
                let site = self.access_site(access, levels.len() + 1, expression, key);
                self.note(Note::ReadIfHeld { access, site, taping: Taping::Operand });
            }
            None => self.note_value(expression, dst),
        }
        true
    }

    /// `x in dp`, whose two sides are in these registers.
    pub fn note_search(&mut self, compare: &ExprCompare, index: Reg, of: Reg) {
        if self.journaling.is_some()
            && self.tracing.is_some()
            && let ([CmpOp::In | CmpOp::NotIn], [key, whole]) =
                (&compare.ops[..], &compare.operands[..])
            && let Some(Chain { root, levels }) = Chain::of(whole)
            && let Some(access) = self.access(root, levels.len() + 1, [of, index, index])
        {
            let site = self.access_site(access, levels.len() + 1, compare, key);
            self.note(Note::ReadIfHeld { access, site, taping: Taping::OnTheWay });
        }
    }

    /// The `dp`, `dp[i][1:]` or `dp.values()` that `max` or the like is given.
    fn read_all(&mut self, expression: &Expr, dst: Reg) -> bool {
        let slice = expression
            .as_subscript_expr()
            .and_then(|it| Some((&*it.value, it.slice.as_slice_expr()?)));
        let whole = match (slice, method_call(expression)) {
            (Some((whole, _)), _) | (_, Some((whole, "values", []))) => whole,
            _ => expression,
        };
        let Some(Chain { root, levels }) = Chain::repeatable(whole) else { return false };
        let text = self.module.text(root);
        let survey = &self.journaling().survey;
        let is_in_cell = survey.depths.get(text).is_some_and(|depth| levels.len() >= *depth);
        if is_in_cell {
            return false;
        }
        let of = self.reach(root, &levels);
        let bounds = self.untraced(|this| {
            let Some((whole, slice)) = slice else {
                this.expression_to(expression, dst);
                return None;
            };
            let first = this.slice_operands(whole, slice);
            this.apply("_slice", dst, first, 4);
            Some(first + 1)
        });
        let name = self.variable_named(text).name;
        let site = self.noted_site(span_of(expression), SiteRole::Items);
        let item = Site { span: span_of(expression), role: SiteRole::Other };
        self.code.plan.add_site(PlacedSite {
            site: item,
            name: Some(name),
            level: levels.len() + 1,
            index: item.span,
        });
        self.note(Note::ReadAll { of, bounds, src: dst, name, site });
        true
    }
}

/// The lists that `a + b + c` joins.
fn joined_parts(expression: &Expr) -> Vec<&Expr> {
    match expression {
        Expr::BinOp(sum) if sum.op == Operator::Add => {
            [joined_parts(&sum.left), joined_parts(&sum.right)].concat()
        }
        _ => vec![expression],
    }
}
