//! Splits a returned value into the terms that it combines.

use dp::{Case, Combine, GeneralTerm, IndexedItem, Math, Span};
use itertools::Itertools;

use crate::text::is_among;
use crate::text::math::math;
use crate::typed::syntax::{Expr, ExprKind, Part};
use crate::typed::table::stores::lookup;
use crate::typed::table::{Functions, TableDef};

/// Reads expressions on one way through the table's function.
#[derive(Clone)]
pub struct TermReader<'a> {
    pub functions: &'a Functions<'a>,
    pub table: &'a TableDef,
    /// What each local variable has been set to on that way.
    pub locals: Vec<(&'a str, &'a Expr)>,
}

impl<'a> TermReader<'a> {
    pub fn local(&self, name: &Expr) -> Option<&'a Expr> {
        self.locals.iter().find(|it| name.name() == Some(it.0)).map(|it| it.1)
    }

    /// A term that is only a name, as in `max(take, skip)`, is shown as what the name was set to.
    pub fn spelt_out(&self, term: &'a Expr) -> &'a Expr {
        self.local(term).unwrap_or(term)
    }

    fn is_read(&self, call: &Expr) -> bool {
        self.functions.called(call).is_some_and(|it| it.name_span == self.table.name_span)
    }

    pub fn has_reads(&self, value: &Expr) -> bool {
        let mut names = Vec::new();
        let reads = |value: &Expr, names: &[&str]| {
            Part::Expr(value)
                .expressions()
                .any(|it| self.is_read(it) || it.name().is_some_and(|it| names.contains(&it)))
        };
        for (name, value) in &self.locals {
            names.extend(reads(value, &names).then_some(*name));
        }
        reads(value, &names)
    }

    /// The part of a value within `span`. Its reads are given only the axes.
    fn text_within(&self, value: &Expr, mut span: Span) -> String {
        let (module, mut text) = (self.functions.module, String::new());
        for read in Part::Expr(value).expressions().filter(|it| self.is_read(it) && it.is_written) {
            if span.start <= read.span.start && read.span.end <= span.end {
                let axes = self.table.axes.iter().filter_map(|&it| self.table.argument(read, it));
                text += module.text(Span { end: read.span.start, ..span });
                text +=
                    &format!("{}({})", self.table.name, axes.map(|it| self.text(it)).join(", "));
                span.start = read.span.end;
            }
        }
        text + module.text(span)
    }

    pub fn text(&self, value: &Expr) -> String {
        self.text_within(value, value.span)
    }

    pub fn math(&self, text: &str) -> Math {
        math(&text.replace("Math.", "").replace("std::", ""), self.functions.module.language, false)
    }

    /// In brackets if it would run into what stands beside it.
    pub fn operand(&self, value: &Expr, combine: Combine) -> String {
        let is_loose = match (&value.kind, combine) {
            (ExprKind::Choice { .. }, _) | (ExprKind::Binary { sign: "||", .. }, Combine::All) => {
                true
            }
            // A textbook's "a + b mod m" takes the remainder of the sum.
            (ExprKind::Binary { sign, .. }, Combine::Sum) => !is_among(sign, "+ - *"),
            _ => false,
        };
        if is_loose { format!("({})", self.text(value)) } else { self.text(value) }
    }

    /// How a value combines its terms, those terms, and the part of it that does so.
    fn split(&self, whole: &'a Expr) -> Option<(Combine, Vec<&'a Expr>, &'a Expr)> {
        let (combine, terms) = match &whole.kind {
            _ if !self.has_reads(whole) || !whole.is_written => return None,
            ExprKind::Binary { sign: sign @ "||", .. } => (Combine::Any, whole.operands(sign)),
            ExprKind::Binary { sign: sign @ "&&", .. } => (Combine::All, whole.operands(sign)),
            ExprKind::Binary { sign, left, right } => {
                match (self.has_reads(left), self.has_reads(right)) {
                    (true, true) if *sign == "+" => (Combine::Sum, whole.operands(sign)),
                    _ if *sign == "+" && self.local(left).and(self.local(right)).is_some() => {
                        (Combine::Sum, vec![&**left, right])
                    }
                    (true, true) => return None,
                    (has_left, _) => return self.split(if has_left { left } else { right }),
                }
            }
            _ => {
                let mut folds = [(Combine::Max, "max"), (Combine::Min, "min")].into_iter();
                folds.find_map(|(fold, name)| Some((fold, options(whole, name)?)))?
            }
        };
        // The terms within one macro have no texts of their own.
        terms
            .iter()
            .tuple_windows()
            .all(|(a, b)| a.span.end <= b.span.start)
            .then_some((combine, terms, whole))
    }

    /// Also returns the expressions that the case shows.
    pub fn case(&self, condition: Option<Math>, value: &'a Expr) -> (Case, Vec<&'a Expr>) {
        let alone = if self.has_reads(value) { Combine::Single } else { Combine::Base };
        let (combine, terms, whole) = self.split(value).unwrap_or((alone, vec![value], value));
        let before = self.text_within(value, Span { end: whole.span.start, ..value.span });
        let after = self.text_within(value, Span { start: whole.span.end, ..value.span });
        let around = [self.math(&before), math(&after, self.functions.module.language, true)];
        let case =
            Case::new(condition, combine, terms.iter().map(|it| self.term(it, combine)).collect());
        let is_around = |it: &&Expr| {
            it.name().is_some() && !(whole.span.start..whole.span.end).contains(&it.span.start)
        };
        let others = Part::Expr(value).expressions().filter(is_around);
        (
            Case { around, ..case },
            terms.into_iter().map(|it| self.spelt_out(it)).chain(others).collect(),
        )
    }

    fn term(&self, written: &'a Expr, combine: Combine) -> GeneralTerm {
        let value = self.spelt_out(written);
        let picks = self.split(value).filter(|it| it.1.iter().all(|it| self.is_read(it)));
        let item = |(of, index)| IndexedItem { sequence: self.text(of), index: self.text(index) };
        GeneralTerm {
            math: self.math(&self.operand(value, combine)),
            span: written.span,
            is_bare_read: self.is_read(value),
            inner_choice: picks
                .map(|it| it.0)
                .filter(|it| matches!(it, Combine::Max | Combine::Min)),
            items: Part::Expr(value).expressions().filter_map(lookup).map(item).collect(),
            ..GeneralTerm::default()
        }
    }
}

/// What `max(a, max(b, c))` or `max({a, b, c})` chooses among.
fn options<'a>(call: &'a Expr, name: &str) -> Option<Vec<&'a Expr>> {
    let ExprKind::Call { callee, arguments } = &call.kind else { return None };
    let given = match &arguments[..] {
        _ if callee.last_name() != Some(name) => return None,
        [Expr { kind: ExprKind::Braces(items), .. }] => items,
        [_, _] => arguments,
        _ => return None,
    };
    Some(given.iter().flat_map(|it| options(it, name).unwrap_or(vec![it])).collect())
}
