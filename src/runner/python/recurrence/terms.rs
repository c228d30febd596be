//! Splits an expression into the terms that it combines.

use dp::{Math, Piece};
use ruff_python_ast::{BoolOp, Comprehension, Expr, ExprCall, Operator};

use crate::python::syntax::walk::{Search, last_name};
use crate::python::syntax::walk::{span_of, text_of};
use crate::python::text::math::math_of;
use crate::python::text::tokens::trailing_comment;
use crate::{Combine, Span};

/// A term for any cell. In a loop it stands for one term on each round.
#[derive(Clone, Debug, PartialEq)]
pub struct GeneralTerm {
    pub span: Span,
    pub math: Math,
    /// The loops and conditions that it is under: "i ≤ k < j", "c ≤ x".
    pub conditions: Vec<Math>,
    /// Whether it is in a loop.
    pub repeats: bool,
    /// Whether it is the `default` of `max` or `min`, which counts only if there is no other.
    pub is_default: bool,
    /// Its trailing comment, with `{expressions}` as they were written.
    pub label: Option<String>,
    /// Whether it is a call of the table's function and no more.
    pub is_bare_read: bool,
    /// The `max` or `min` within it that picks one of its reads, if there is one.
    pub inner_choice: Option<Combine>,
    /// The items of sequences that it uses.
    pub items: Vec<Item>,
}

/// `values[i - 1]`, as the texts of its two parts.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub sequence: String,
    pub index: String,
}

/// An expression as terms, and the part of it that combines them.
pub struct Split<'a> {
    pub combine: Combine,
    pub terms: Vec<&'a Expr>,
    pub loops: &'a [Comprehension],
    pub default: Option<&'a Expr>,
    pub whole: &'a Expr,
}

/// What is needed to read the expressions of one function.
pub struct Reader<'a> {
    pub source: &'a str,
    pub function: &'a str,
    /// Local names that hold something read from the table.
    pub read_names: Vec<&'a str>,
}

impl Reader<'_> {
    pub fn is_read(&self, expression: &Expr) -> bool {
        matches!(expression, Expr::Call(call) if last_name(&call.func) == Some(self.function))
    }

    pub fn has_reads(&self, expression: &Expr) -> bool {
        expression.has(|part| match part {
            Expr::Name(name) => self.read_names.contains(&name.id.as_str()),
            _ => self.is_read(part),
        })
    }

    /// `None` if the expression is a single term.
    pub fn split<'e>(&self, whole: &'e Expr) -> Option<Split<'e>> {
        let plain =
            |combine, terms| Some(Split { combine, terms, loops: &[], default: None, whole });
        match whole {
            _ if !self.has_reads(whole) => None,
            Expr::Call(call) => split_call(whole, call),
            Expr::BoolOp(both) => match both.op {
                BoolOp::Or => plain(Combine::Any, both.values.iter().collect()),
                BoolOp::And => plain(Combine::All, both.values.iter().collect()),
            },
            Expr::BinOp(pair) => match (self.has_reads(&pair.left), self.has_reads(&pair.right)) {
                (true, true) if pair.op == Operator::Add => plain(Combine::Sum, addends(whole)),
                (true, false) => self.split(&pair.left),
                (false, true) => self.split(&pair.right),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn math(&self, expression: &Expr) -> Math {
        math_of(text_of(self.source, expression))
    }

    pub fn term(&self, expression: &Expr) -> GeneralTerm {
        let span = span_of(expression);
        GeneralTerm {
            span,
            math: self.math(expression),
            conditions: Vec::new(),
            repeats: false,
            is_default: false,
            label: trailing_comment(self.source, span.end),
            is_bare_read: self.is_read(expression),
            inner_choice: self.inner_choice(expression),
            items: self.items(expression),
        }
    }

    pub fn terms(&self, split: &Split) -> Vec<GeneralTerm> {
        let mut conditions = Vec::new();
        for each in split.loops {
            conditions.push(self.range(&each.target, &each.iter));
            conditions.extend(each.ifs.iter().map(|test| self.math(test)));
        }
        let repeats = !split.loops.is_empty();
        let term =
            |it: &&Expr| GeneralTerm { conditions: conditions.clone(), repeats, ..self.term(it) };
        let default = split.default.map(|it| GeneralTerm { is_default: true, ..self.term(it) });
        split.terms.iter().map(term).chain(default).collect()
    }

    /// What a loop's variable runs over: "i ≤ k < j" or "c in coins".
    pub fn range(&self, target: &Expr, iterable: &Expr) -> Math {
        let bounds = match iterable {
            Expr::Call(call) if last_name(&call.func) == Some("range") => &call.arguments.args[..],
            _ => &[],
        };
        let (from, to) = match bounds {
            [to] => (math_of("0"), to),
            [from, to] => (self.math(from), to),
            _ => return self.math(target).joined(Piece::Word(" in ".into()), self.math(iterable)),
        };
        let start = from.joined(Piece::Sign(" ≤ ".into()), self.math(target));
        match to {
            Expr::BinOp(sum)
                if sum.op == Operator::Add && text_of(self.source, &*sum.right) == "1" =>
            {
                start.joined(Piece::Sign(" ≤ ".into()), self.math(&sum.left))
            }
            _ => start.joined(Piece::Sign(" < ".into()), self.math(to)),
        }
    }

    fn inner_choice(&self, term: &Expr) -> Option<Combine> {
        let inner = self.split(term)?;
        let picks_a_read = inner.terms.iter().all(|option| self.is_read(option));
        (picks_a_read && matches!(inner.combine, Combine::Max | Combine::Min))
            .then_some(inner.combine)
    }

    fn items(&self, term: &Expr) -> Vec<Item> {
        let text = |part: &Expr| text_of(self.source, part).into();
        let items = term.pick(Expr::as_subscript_expr).into_iter();
        items.map(|item| Item { sequence: text(&item.value), index: text(&item.slice) }).collect()
    }
}

pub fn combine_of(call: &ExprCall) -> Option<Combine> {
    match call.func.as_name_expr()?.id.as_str() {
        "max" => Some(Combine::Max),
        "min" => Some(Combine::Min),
        "sum" => Some(Combine::Sum),
        "any" => Some(Combine::Any),
        "all" => Some(Combine::All),
        _ => None,
    }
}

fn split_call<'a>(whole: &'a Expr, call: &'a ExprCall) -> Option<Split<'a>> {
    let combine = combine_of(call)?;
    let default = call.arguments.find_keyword("default").map(|keyword| &keyword.value);
    if call.arguments.keywords.len() > usize::from(default.is_some()) {
        return None;
    }
    let (terms, loops): (Vec<&Expr>, &[Comprehension]) = match &call.arguments.args[..] {
        [Expr::Generator(each)] => (vec![&each.elt], &each.generators),
        [Expr::ListComp(each)] => (vec![&each.elt], &each.generators),
        [Expr::List(list)] => (list.iter().collect(), &[]),
        [Expr::Tuple(tuple)] => (tuple.iter().collect(), &[]),
        [_, _, ..] if combine != Combine::Sum => (call.arguments.args.iter().collect(), &[]),
        _ => return None,
    };
    Some(Split { combine, terms, loops, default, whole })
}

fn addends(expression: &Expr) -> Vec<&Expr> {
    match expression {
        Expr::BinOp(sum) if sum.op == Operator::Add => {
            [addends(&sum.left), vec![&*sum.right]].concat()
        }
        other => vec![other],
    }
}
