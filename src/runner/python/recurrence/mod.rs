//! Reads the table's function as a list of cases, of which the first that applies is used.

pub mod mutants;
mod terms;

use dp::{Case, Combine, GeneralTerm, Math, Piece, Span};
use itertools::Itertools;
use ruff_python_ast::{Expr, Operator, Stmt, StmtFunctionDef, StmtIf};
use terms::TermReader;

use crate::python::syntax::Module;
use crate::python::syntax::functions::fold_of;
use crate::python::syntax::walk::{Search, branches, named_values, outer_names, span_of};
use crate::python::text::{math_after_operand, math_of};

/// The cases, and an equation for each local name that they use. `None` if they cannot say it all.
pub fn cases(
    module: &Module,
    def: &StmtFunctionDef,
    body: &[Stmt],
) -> Option<(Vec<Case>, Vec<Math>)> {
    let reader = TermReader { module, function: &def.name, read_names: Vec::new() };
    let mut builder = CaseBuilder { reader, cases: Vec::new(), locals: Vec::new() };
    builder.block(body, &Enclosure::default())?;
    let CaseBuilder { reader, cases, locals } = builder;
    let outer: Vec<_> = body.statements().into_iter().filter_map(outer_names).flatten().collect();
    let mut definitions = Vec::new();
    // Last first, since an equation may use the names before it.
    for local in locals.iter().rev() {
        // A name that had a value before the call would stand for two things.
        if def.parameters.includes(local.name) || outer.iter().any(|name| *name == local.name) {
            return None;
        }
        let name = math_of(local.name);
        let shown = cases.iter().flat_map(Case::parts).chain(&definitions);
        let is_used = shown.flat_map(|math| &math.0).contains(&name.0[0]);
        if local.is_spelt_out && !is_used {
            continue;
        }
        // A running best has no one equation.
        if local.combine.is_some() {
            return None;
        }
        definitions.insert(0, name.joined(Piece::Sign(" = ".into()), reader.math(local.first)));
    }
    (!cases.is_empty()).then_some((cases, definitions))
}

/// A local name: its first value, then each term that is combined into it.
struct Variable<'a> {
    name: &'a str,
    first: &'a Expr,
    /// How many tests of a case it is set under. `None` in a loop or another `if`.
    depth: Option<usize>,
    combine: Option<Combine>,
    later_terms: Vec<GeneralTerm>,
    /// Whether a case shows it in full.
    is_spelt_out: bool,
}

/// What a statement is inside.
#[derive(Clone, Default)]
struct Enclosure<'a> {
    /// The tests of the `if`s that end in a `return`.
    case: Vec<&'a Expr>,
    /// The loops, and the tests of the other `if`s.
    conditions: Vec<Math>,
    in_loop: bool,
}

impl<'a> Enclosure<'a> {
    fn in_case(&self, test: &'a Expr) -> Self {
        let mut inner = self.clone();
        inner.case.push(test);
        inner
    }

    fn under(&self, condition: Math) -> Self {
        let mut inner = self.clone();
        inner.conditions.push(condition);
        inner
    }
}

/// Each method gives `None` on meeting something that a list of cases cannot say.
struct CaseBuilder<'a> {
    reader: TermReader<'a>,
    cases: Vec<Case>,
    locals: Vec<Variable<'a>>,
}

impl<'a> CaseBuilder<'a> {
    fn block(&mut self, block: &'a [Stmt], context: &Enclosure<'a>) -> Option<()> {
        block.iter().try_for_each(|statement| self.statement(statement, context))
    }

    fn statement(&mut self, statement: &'a Stmt, context: &Enclosure<'a>) -> Option<()> {
        match statement {
            Stmt::Return(done) if context.conditions.is_empty() => {
                self.add_case(done.value.as_ref()?, context)
            }
            Stmt::If(branch) => self.branch(branch, context),
            Stmt::For(each) if each.orelse.is_empty() => {
                let inner = context.under(self.reader.range(&each.target, &each.iter));
                self.block(&each.body, &Enclosure { in_loop: true, ..inner })
            }
            Stmt::AugAssign(update) if update.op == Operator::Add => {
                let name = &update.target.as_name_expr()?.id;
                self.accumulate(name, Combine::Sum, &update.value, context)
            }
            Stmt::Assign(_) | Stmt::AnnAssign(_) => {
                let pairs = named_values(statement);
                pairs.first()?;
                pairs.into_iter().try_for_each(|(name, value)| self.assign(name, value, context))
            }
            Stmt::Global(_) | Stmt::Nonlocal(_) | Stmt::Pass(_) => Some(()),
            _ => None,
        }
    }

    fn branch(&mut self, branch: &'a StmtIf, context: &Enclosure<'a>) -> Option<()> {
        let clauses = branches(branch);
        if let [(Some(test), body)] = clauses[..]
            && !always_returns(body)
        {
            return self.block(body, &context.under(self.reader.condition(test)));
        }
        for (test, body) in clauses {
            match test {
                Some(test) if always_returns(body) => self.block(body, &context.in_case(test))?,
                Some(_) => return None,
                None => self.block(body, context)?,
            }
        }
        Some(())
    }

    fn assign(&mut self, name: &'a str, value: &'a Expr, context: &Enclosure) -> Option<()> {
        if self.locals.iter().any(|local| local.name == name) {
            let call = value.as_call_expr().filter(|call| call.arguments.keywords.is_empty())?;
            let combine = fold_of(call)?;
            let is_itself = |it: &&Expr| self.reader.module.text(*it) == name;
            call.arguments.args.iter().find(is_itself)?;
            let mut others = call.arguments.args.iter().filter(|it| !is_itself(it));
            return others.try_for_each(|term| self.accumulate(name, combine, term, context));
        }
        if self.reader.has_reads(value) {
            self.reader.read_names.push(name);
        }
        self.locals.push(Variable {
            name,
            first: value,
            depth: context.conditions.is_empty().then_some(context.case.len()),
            combine: None,
            later_terms: Vec::new(),
            is_spelt_out: false,
        });
        Some(())
    }

    fn accumulate(
        &mut self,
        name: &str,
        combine: Combine,
        term: &Expr,
        context: &Enclosure,
    ) -> Option<()> {
        let local = self.locals.iter_mut().find(|local| local.name == name)?;
        // What one case adds to it would show in the others too.
        let is_shared = local.is_spelt_out || local.depth != Some(context.case.len());
        if is_shared || *local.combine.get_or_insert(combine) != combine {
            return None;
        }
        local.later_terms.push(GeneralTerm {
            conditions: context.conditions.clone(),
            repeats: context.in_loop,
            ..self.reader.term(term, combine)
        });
        self.reader.read_names.push(local.name);
        Some(())
    }

    fn add_case(&mut self, value: &'a Expr, context: &Enclosure<'a>) -> Option<()> {
        if let Expr::If(choice) = value
            && self.reader.has_reads(value)
        {
            self.add_case(&choice.body, &context.in_case(&choice.test))?;
            return self.add_case(&choice.orelse, context);
        }
        // An equation cannot say which round of a loop left its value.
        if self.locals.iter().any(|it| it.depth.is_none() && value.mentions(|name| name == it.name))
        {
            return None;
        }
        let condition = match context.case[..] {
            [test] => Some(self.reader.math(test)),
            _ => (context.case.iter().map(|test| self.reader.condition(test)))
                .reduce(|all, next| all.joined(Piece::Word(" and ".into()), next)),
        };
        let span = span_of(value);
        let (combine, terms, combined) = self.combination(value);
        let source = &self.reader.module.source;
        let before = math_of(&source[span.start..combined.start]);
        let around = [before, math_after_operand(&source[combined.end..span.end])];
        self.cases.push(Case { around, ..Case::new(condition, combine, terms) });
        Some(())
    }

    /// The terms of a returned value, and the part of it that combines them.
    fn combination(&mut self, value: &'a Expr) -> (Combine, Vec<GeneralTerm>, Span) {
        let before_modulus = match value {
            Expr::BinOp(pair) if pair.op == Operator::Mod => &pair.left,
            _ => value,
        };
        let name = self.reader.module.text(before_modulus);
        if let Some(local) = self.locals.iter_mut().find(|local| local.name == name)
            && let Some(combine) = local.combine
        {
            local.is_spelt_out = true;
            let first = self.reader.term(local.first, combine);
            let is_neutral = matches!(
                (combine, first.math.to_string().as_str()),
                (Combine::Sum, "0") | (Combine::Min, "∞") | (Combine::Max, "−∞")
            );
            let mut terms = if is_neutral { Vec::new() } else { vec![first] };
            terms.extend_from_slice(&local.later_terms);
            return (combine, terms, span_of(before_modulus));
        }
        // Within arithmetic, `a or b` is a number, which "any" is not.
        if let Some(split) = self.reader.split(value)
            && (value.is_bool_op_expr() || !split.whole.is_bool_op_expr())
        {
            let mut terms = self.reader.terms(&split);
            for term in &mut terms {
                self.spell_out(term, split.combine);
            }
            return (split.combine, terms, span_of(split.whole));
        }
        let combine = if self.reader.has_reads(value) { Combine::Single } else { Combine::Base };
        (combine, vec![self.reader.term(value, combine)], span_of(value))
    }

    /// Shows a term that is only a name, as in `max(take, skip)`, as what the name was set to.
    fn spell_out(&mut self, term: &mut GeneralTerm, combine: Combine) {
        let name = term.span.text(&self.reader.module.source);
        let mut locals = self.locals.iter_mut();
        if let Some(local) = locals.find(|it| it.name == name && it.combine.is_none()) {
            local.is_spelt_out = true;
            let GeneralTerm { math, is_bare_read, inner_choice, items, .. } =
                self.reader.term(local.first, combine);
            *term = GeneralTerm { math, is_bare_read, inner_choice, items, ..term.clone() };
        }
    }
}

fn always_returns(block: &[Stmt]) -> bool {
    match block.last() {
        Some(Stmt::Return(_)) => true,
        Some(Stmt::If(branch)) => {
            let clauses = branches(branch);
            clauses.iter().any(|it| it.0.is_none()) && clauses.iter().all(|it| always_returns(it.1))
        }
        _ => false,
    }
}
