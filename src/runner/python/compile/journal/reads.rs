//! Notes what an expression reads: variables, items, and whole containers.

use ruff_python_ast::{CmpOp, Expr, ExprCompare, ExprSubscript, Operator};
use ruff_text_size::Ranged;

use super::Compiler;
use super::survey::{Chain, copied, is_display, method_call, plain_call};
use crate::code::{Op, Reg};
use crate::journal::plan::{Access, Note, PlacedSite, Taping};
use crate::python::compile::expression::is_constant;
use crate::python::syntax::functions::fold_of;
use crate::python::syntax::walk::span_of;
use crate::trace::{Site, SiteRole};

/// One subscript on the way to a cell, and its site.
type Step = (Access, u32);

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
        } else if let Some(chain) = Chain::of(expression).filter(|it| !it.levels.is_empty()) {
            self.read_item(&chain, dst);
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
        let note = match self.recorded_variable(expression) {
            Some(variable) => Note::ReadVariable { variable, src, site },
            None => Note::Operand { src, site },
        };
        self.note(note);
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
        self.placed_site(PlacedSite { site, name: Some(access.name), level, index: span_of(index) })
    }

    /// Works out a name and these subscripts of it, which lead to a row.
    pub(super) fn reach(&mut self, root: &Expr, levels: &[&ExprSubscript]) -> Reg {
        let (of, rows) = self.subscripted(root, levels);
        self.note_rows(&rows, Taping::Nothing);
        of
    }

    pub(super) fn note_rows(&mut self, rows: &[Step], taping: Taping) {
        rows.iter().for_each(|&(access, site)| self.note(Note::ReadItem { access, site, taping }));
    }

    fn subscripted(&mut self, root: &Expr, levels: &[&ExprSubscript]) -> (Reg, Vec<Step>) {
        let mut of = self.untraced(|this| this.operand(root));
        let mut steps = Vec::new();
        for (level, item) in (1..).zip(levels) {
            let dst = self.temporary();
            let index = self.untraced(|this| this.operand(&item.slice));
            self.at(item, |this| this.emit(Op::Item { dst, of, index }));
            if let Some(access) = self.access(root, level, [of, index, dst]) {
                steps.push((access, self.access_site(access, level, item, &item.slice)));
            }
            of = dst;
        }
        (of, steps)
    }

    /// Reads the item at the end of a chain. Returns its container and index, and the steps to its row.
    pub(super) fn read_item(
        &mut self,
        Chain { root, levels }: &Chain,
        dst: Reg,
    ) -> (Reg, Reg, Vec<Step>) {
        let (item, rows) = levels.split_last().expect("the chain has a subscript");
        let is_taped = self.tracing.is_some();
        let (of, steps) = self.subscripted(root, rows);
        let index = self.untraced(|this| this.operand(&item.slice));
        self.at(item, |this| this.emit(Op::Item { dst, of, index }));
        self.note_rows(&steps, if is_taped { Taping::OnTheWay } else { Taping::Nothing });
        match self.access(root, levels.len(), [of, index, dst]) {
            _ if !is_taped => {}
            Some(access) => {
                let site = self.access_site(access, levels.len(), item, &item.slice);
                self.note(Note::ReadItem { access, site, taping: Taping::Operand });
            }
            None => {
                let site = self.noted_site(span_of(item), SiteRole::Place);
                self.note(Note::Operand { src: dst, site });
            }
        }
        (of, index, steps)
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
        self.placed_site(PlacedSite {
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
