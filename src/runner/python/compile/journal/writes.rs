//! Notes what a statement writes.

use dp::Span;
use dp::writes::WriteSite;
use ruff_python_ast::{Expr, ExprSubscript, Operator, Stmt, StmtAugAssign};

use super::survey::{Chain, copied, is_display, is_whole_slice, method_call, plain_call};
use super::{Compiler, Given};
use crate::code::{Op, Reg};
use crate::journal::plan::{NameId, Note, PlannedWrite, Writing};
use crate::python::compile::operators::operator;
use crate::python::compile::target::side_by_side;
use crate::python::syntax::walk::{Search, assignment, comprehension, last_name, span_of};
use crate::trace::SiteRole;

impl Compiler<'_> {
    /// Compiles a statement that writes or prints, and says whether it was one.
    pub fn note_statement(&mut self, statement: &Stmt) -> bool {
        if self.journaling.is_none() {
            return false;
        }
        self.frame().statement = span_of(statement);
        match (statement, assignment(statement)) {
            (_, Some((targets, value))) => {
                self.note_assignment(targets, value);
                true
            }
            (Stmt::AugAssign(update), _) => self.note_growth(update) || self.note_update(update),
            (Stmt::Expr(bare), _) if is_printing(&bare.value) => {
                self.note_printing(&bare.value);
                true
            }
            (Stmt::Expr(bare), _) => {
                self.note_change(&bare.value).or_else(|| self.note_setting(&bare.value)).is_some()
            }
            _ => false,
        }
    }

    pub(super) fn note_printing(&mut self, expression: &Expr) -> (Reg, Option<Reg>) {
        let (src, working) = self.worked_out(expression);
        if let Some(working) = working.filter(|_| is_printing(expression)) {
            self.note(Note::Printed { working, call: span_of(expression) });
        }
        (src, working)
    }

    fn note_assignment(&mut self, targets: &[Expr], value: &Expr) {
        let pairs = side_by_side(targets, value);
        let (values, targets) = match pairs {
            Some((targets, values)) => (values, targets.chunks(1).collect()),
            None => (std::slice::from_ref(value), vec![targets]),
        };
        let worked: Vec<_> = values.iter().map(|value| self.worked_out(value)).collect();
        for ((targets, value), (src, working)) in targets.into_iter().zip(values).zip(worked) {
            let given = self.given(value, working);
            targets.iter().for_each(|target| self.store_given(target, src, given.clone()));
        }
    }

    fn given(&mut self, value: &Expr, working: Option<Reg>) -> Given {
        let is_row = !self.frame().loops.is_empty() && self.journaling().survey.may_make_row(value);
        let clauses = value.pick(|it| comprehension(it)?.0.first());
        let counter = clauses
            .first()
            .filter(|it| it.target.is_name_expr())
            .map(|it| self.module.text(&it.target));
        Given {
            working,
            counter: is_row.then(|| counter.unwrap_or_default().into()),
            is_handed_on: Chain::of(value).is_some() || copied(value).is_some(),
        }
    }

    fn store_given(&mut self, target: &Expr, src: Reg, given: Given) {
        self.journaling().given = Some(given);
        self.store(target, src, 1);
        self.journaling().given = None;
    }

    /// `extra` is the code of one more index than the target has.
    pub(super) fn writing(
        &mut self,
        target: &Expr,
        extra: Option<&str>,
        working: Option<Reg>,
    ) -> Writing {
        let Chain { root, levels } = Chain::of(target).expect("only a chain is written");
        let indices = levels.iter().map(|level| self.module.text(&*level.slice)).chain(extra);
        let indices = indices.map(String::from).collect();
        let name = self.variable_named(self.module.text(root)).name;
        self.writing_to(name, span_of(target), indices, working)
    }

    pub(super) fn writing_to(
        &mut self,
        name: NameId,
        target: Span,
        indices: Vec<String>,
        working: Option<Reg>,
    ) -> Writing {
        let frame = self.frame();
        let loops = frame.loops.iter().map(|(id, _)| *id).collect();
        let site = WriteSite { statement: frame.statement, target, indices, loops, is_move: false };
        let is_in_while = frame.loops.last().is_some_and(|(_, is_while)| *is_while);
        self.code.plan.writes.push(PlannedWrite { site, name });
        Writing { write: self.code.plan.writes.len() as u32 - 1, working, is_in_while }
    }

    /// Notes a store to a single target. Says whether it has also compiled it.
    pub fn note_store(&mut self, target: &Expr, src: Reg) -> bool {
        let Some(journaling) = &mut self.journaling else { return false };
        // A comprehension in an index has targets of its own.
        let given = journaling.given.take();
        let is_compiled = match (target, Chain::of(target)) {
            (Expr::Subscript(item), None) => {
                self.store_slice(item, src, &given.clone().unwrap_or_default()).is_some()
            }
            (Expr::Subscript(item), Some(chain)) => {
                let of = self.reach(chain.root, &chain.levels[..chain.levels.len() - 1]);
                let index = self.operand(&item.slice);
                self.store_item(
                    target,
                    &chain,
                    [of, index, src],
                    &given.clone().unwrap_or_default(),
                );
                true
            }
            _ => {
                self.note_variable(target, src, given.as_ref());
                false
            }
        };
        self.journaling().given = given;
        is_compiled
    }

    fn note_variable(&mut self, target: &Expr, src: Reg, given: Option<&Given>) {
        let Some(variable) = self.recorded_variable(target) else { return };
        let Some(given) = given else { return self.note(Note::Forget { name: variable.name }) };
        let writing = self.writing(target, None, given.working);
        self.note(Note::WriteVariable { name: variable.name, src, writing });
        self.note_made(target, src, given);
    }

    fn note_made(&mut self, target: &Expr, src: Reg, given: &Given) {
        if let Some(counter) = &given.counter {
            let writing = self.writing(target, Some(counter), given.working);
            let name = self.code.plan.writes[writing.write as usize].name;
            self.note(Note::Made { src, name, writing });
        }
    }

    fn store_item(
        &mut self,
        target: &Expr,
        chain: &Chain,
        regs @ [of, index, src]: [Reg; 3],
        given: &Given,
    ) {
        let noted = self.access(chain.root, chain.levels.len(), regs);
        let noted = noted.map(|access| (access, self.writing(target, None, given.working)));
        let short_cut = noted.and_then(|(access, writing)| {
            Some(Op::QuickWrite { src, skips: 0, reach: access.reach(None)?, writing })
        });
        self.with_short_cut(short_cut, |this| {
            if let Some((access, writing)) = noted {
                this.note(Note::WriteItem { access, writing });
                if access.may_be_row {
                    this.note_made(target, src, given);
                }
            }
            this.at(target, |this| this.emit(Op::SetItem { of, index, src }));
        });
    }

    fn store_slice(&mut self, item: &ExprSubscript, src: Reg, given: &Given) -> Option<()> {
        let slice = item.slice.as_slice_expr().filter(|slice| slice.step.is_none())?;
        let Chain { root, levels } = Chain::repeatable(&item.value)?;
        let of = self.reach(root, &levels);
        let first = self.slice_operands(&item.value, slice);
        self.copy_of(src);
        if given.is_handed_on && is_whole_slice(&item.slice) {
            self.note(Note::Copied { from: src, to: of });
        } else if let Some(access) = self.access(root, levels.len() + 1, [of, first + 1, src]) {
            let writing = self.writing(
                &item.value,
                Some(given.counter.as_deref().unwrap_or_default()),
                given.working,
            );
            self.note(Note::AddAll { access, has_index: true, writing });
        }
        self.apply("_set_slice", first, first, 5);
        Some(())
    }

    /// `dp[i] += x` or `total += x`.
    fn note_update(&mut self, update: &StmtAugAssign) -> bool {
        let target = &*update.target;
        let Some(chain) = Chain::of(target) else { return false };
        let given = Given { working: self.start_working(), ..Given::default() };
        let dst = self.temporary();
        let read = self.taped(|this| {
            this.enter(this.span, SiteRole::Binary { op: operator(update.op), in_place: true });
            let a = this.temporary();
            let read = (!chain.levels.is_empty()).then(|| this.read_target(&chain, a));
            if read.is_none() {
                this.expression_to(target, a);
            }
            this.binary(operator(update.op), dst, a, &update.value, true);
            this.leave(dst, false);
            read
        });
        match read {
            Some((of, index, rows)) => {
                self.reach_again(rows);
                self.store_item(target, &chain, [of, index, dst], &given);
            }
            None => self.store_given(target, dst, given),
        }
        true
    }

    /// `dp += [x]` or `sums |= {…}`.
    fn note_growth(&mut self, update: &StmtAugAssign) -> bool {
        let (target, value) = (&*update.target, &*update.value);
        let is_table = value
            .as_name_expr()
            .is_some_and(|it| self.journaling().survey.depths.contains_key(it.id.as_str()));
        let is_items =
            is_display(value) || is_table || matches!(plain_call(value), Some(("set", _)));
        let is_growth = is_items && matches!(update.op, Operator::Add | Operator::BitOr);
        let Some(Chain { root, levels }) = Chain::repeatable(target).filter(|_| is_growth) else {
            return false;
        };
        let of = self.reach(root, &levels);
        let (src, working) = self.worked_out(value);
        if let Some(access) = self.access(root, levels.len() + 1, [of, of, src]) {
            let writing = self.writing(target, Some(""), working);
            self.note(Note::AddAll { access, has_index: false, writing });
        }
        self.emit(Op::Binary { op: operator(update.op), dst: src, a: of, b: src, in_place: true });
        self.store(target, src, 1);
        true
    }

    /// A call of a method that adds to a container, such as `dp.append(x)`.
    fn note_change(&mut self, expression: &Expr) -> Option<()> {
        let (receiver, method, arguments) = method_call(expression)?;
        let (index, item) = match (method, arguments) {
            ("append" | "add" | "extend" | "update", [item]) => (None, item),
            ("insert", [index, item]) => (Some(index), item),
            _ => return None,
        };
        let Chain { root, levels } =
            Chain::of(receiver).filter(|_| self.module_named(receiver).is_none())?;
        let of = self.reach(root, &levels);
        let at_index = index.map(|index| self.consecutive([index]));
        let (src, working) = self.worked_out(item);
        if let Some(access) = self.access(root, levels.len() + 1, [of, at_index.unwrap_or(of), src])
        {
            let code = index.map_or("", |index| self.module.text(index));
            let (writing, has_index) =
                (self.writing(receiver, Some(code), working), index.is_some());
            if let "extend" | "update" = method {
                self.note(Note::AddAll { access, has_index, writing });
            } else {
                self.note(Note::Add { access, has_index, writing });
                let given = self.given(item, working);
                self.note_made(
                    receiver,
                    src,
                    &if access.may_be_row { given } else { Given::default() },
                );
            }
        }

        let (at, name) = (self.temporary(), self.attribute(method));
        for reg in [Some(of), at_index, Some(src)].into_iter().flatten() {
            self.copy_of(reg);
        }
        let call = Op::CallMethod { dst: at, at, count: arguments.len() as u8, name };
        self.at(expression, |this| this.emit(call));
        if index.is_some() {
            let writing = self.moving(receiver);
            self.note(Note::Moved { of, is_whole: false, writing });
        }
        Some(())
    }
}

fn is_printing(expression: &Expr) -> bool {
    expression.as_call_expr().is_some_and(|call| {
        matches!(last_name(&call.func), Some("print" | "write")) && !call.arguments.args.is_empty()
    })
}
