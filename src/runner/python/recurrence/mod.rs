//! Reads the table's function as a list of cases, of which the first that applies is used.

pub mod mutants;
mod terms;

use dp::{Case, Combine, GeneralTerm, Math, Piece, Span};
use ruff_python_ast::{Expr, Operator, Stmt, StmtIf};
use terms::TermReader;

use crate::python::syntax::Module;
use crate::python::syntax::functions::fold_of;
use crate::python::syntax::walk::{branches, named_values, span_of};
use crate::python::text::math::{math_after_operand, math_of};

/// The cases, and an equation for each local name that they use. `None` if they cannot say it all.
pub fn cases(module: &Module, function: &str, body: &[Stmt]) -> Option<(Vec<Case>, Vec<Math>)> {
    let reader = TermReader { module, function, read_names: Vec::new() };
    let mut builder = CaseBuilder { reader, cases: Vec::new(), locals: Vec::new() };
    builder.block(body, &Enclosure::default())?;
    let CaseBuilder { cases, locals, .. } = builder;
    let mut definitions = Vec::new();
    for local in locals {
        let name = Piece::Name(local.name.into());
        let mut conditions = cases.iter().filter_map(|case| case.condition.as_ref());
        if !local.is_shown {
            // A running best that is not simply returned has no place in a list of cases.
            let [term] = <[GeneralTerm; 1]>::try_from(local.terms).ok()?;
            definitions.push(Math(vec![name]).joined(Piece::Sign(" = ".into()), term.math));
        } else if conditions.any(|condition| condition.0.contains(&name)) {
            // A name that the cases have spelt out would mean nothing in a condition.
            return None;
        }
    }
    (!cases.is_empty()).then_some((cases, definitions))
}

/// A local name: its first value, then each term that is combined into it.
struct Variable<'a> {
    name: &'a str,
    first: &'a Expr,
    combine: Option<Combine>,
    terms: Vec<GeneralTerm>,
    /// Whether a case shows it in full.
    is_shown: bool,
}

/// What a statement is inside.
#[derive(Clone, Default)]
struct Enclosure {
    /// The tests of the `if`s that end in a `return`.
    case: Option<Math>,
    /// The loops, and the tests of the other `if`s.
    conditions: Vec<Math>,
    in_loop: bool,
}

impl Enclosure {
    fn in_case(&self, test: Math) -> Self {
        let bracketed = |math: Math| {
            if !math.0.contains(&Piece::Word(" or ".into())) {
                return math;
            }
            Math([vec![Piece::Sign("(".into())], math.0, vec![Piece::Sign(")".into())]].concat())
        };
        let case = match self.case.clone() {
            Some(outer) => bracketed(outer).joined(Piece::Word(" and ".into()), bracketed(test)),
            None => test,
        };
        Self { case: Some(case), ..self.clone() }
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
    fn block(&mut self, block: &'a [Stmt], context: &Enclosure) -> Option<()> {
        block.iter().try_for_each(|statement| self.statement(statement, context))
    }

    fn statement(&mut self, statement: &'a Stmt, context: &Enclosure) -> Option<()> {
        match statement {
            Stmt::Return(done) if context.conditions.is_empty() => {
                self.add_case(done.value.as_ref()?, context);
                Some(())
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

    fn branch(&mut self, branch: &'a StmtIf, context: &Enclosure) -> Option<()> {
        let clauses = branches(branch);
        if let [(Some(test), body)] = clauses[..]
            && !always_returns(body)
        {
            return self.block(body, &context.under(self.reader.math(test)));
        }
        for (test, body) in clauses {
            match test {
                Some(test) if always_returns(body) => {
                    self.block(body, &context.in_case(self.reader.math(test)))?;
                }
                Some(_) => return None,
                None => self.block(body, context)?,
            }
        }
        Some(())
    }

    fn assign(&mut self, name: &'a str, value: &'a Expr, context: &Enclosure) -> Option<()> {
        if self.locals.iter().any(|local| local.name == name) {
            let call = value.as_call_expr()?;
            let combine = fold_of(call)?;
            let is_itself = |it: &&Expr| self.reader.module.text(*it) == name;
            call.arguments.args.iter().find(is_itself)?;
            let mut others = call.arguments.args.iter().filter(|it| !is_itself(it));
            return others.try_for_each(|term| self.accumulate(name, combine, term, context));
        }
        if self.reader.has_reads(value) {
            self.reader.read_names.push(name);
        }
        let terms = vec![self.reader.term(value)];
        self.locals.push(Variable { name, first: value, combine: None, terms, is_shown: false });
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
        if *local.combine.get_or_insert(combine) != combine || local.is_shown {
            return None;
        }
        local.terms.push(GeneralTerm {
            conditions: context.conditions.clone(),
            repeats: context.in_loop,
            ..self.reader.term(term)
        });
        self.reader.read_names.push(local.name);
        Some(())
    }

    fn add_case(&mut self, value: &'a Expr, context: &Enclosure) {
        if let Expr::If(choice) = value
            && self.reader.has_reads(value)
        {
            self.add_case(&choice.body, &context.in_case(self.reader.math(&choice.test)));
            return self.add_case(&choice.orelse, context);
        }
        let span = span_of(value);
        let (combine, terms, combined) = self.combination(value);
        let source = &self.reader.module.source;
        let before = math_of(&source[span.start..combined.start]);
        let around = [before, math_after_operand(&source[combined.end..span.end])];
        self.cases.push(Case { around, ..Case::new(context.case.clone(), combine, terms) });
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
            local.is_shown = true;
            let start = self.reader.math(local.first).to_string();
            let is_neutral = match combine {
                Combine::Sum => start == "0",
                _ => matches!(start.as_str(), "∞" | "−∞"),
            };
            let terms = local.terms[usize::from(is_neutral)..].to_vec();
            return (combine, terms, span_of(before_modulus));
        }
        if let Some(split) = self.reader.split(value) {
            let mut terms = self.reader.terms(&split);
            for term in &mut terms {
                self.spell_out(term);
            }
            return (split.combine, terms, span_of(split.whole));
        }
        let combine = if self.reader.has_reads(value) { Combine::Single } else { Combine::Base };
        (combine, vec![self.reader.term(value)], span_of(value))
    }

    /// Shows a term that is only a name, as in `max(take, skip)`, as what the name was set to.
    fn spell_out(&mut self, term: &mut GeneralTerm) {
        let name = term.span.text(&self.reader.module.source);
        let mut locals = self.locals.iter_mut();
        if let Some(local) = locals.find(|it| it.name == name && it.combine.is_none()) {
            local.is_shown = true;
            *term = GeneralTerm { span: term.span, ..self.reader.term(local.first) };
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
