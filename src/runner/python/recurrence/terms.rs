//! Splits an expression into the terms that it combines.

use dp::{Combine, GeneralTerm, IndexedItem, Math, Piece};
use ruff_python_ast::{BoolOp, Comprehension, Expr, ExprCall, Operator, OperatorPrecedence};

use crate::python::syntax::Module;
use crate::python::syntax::functions::fold_of;
use crate::python::syntax::walk::{Search, last_name, span_of};
use crate::python::text::math_of;

/// An expression as terms, and the part of it that combines them.
pub struct Combination<'a> {
    pub combine: Combine,
    pub terms: Vec<&'a Expr>,
    pub loops: &'a [Comprehension],
    pub default: Option<&'a Expr>,
    pub whole: &'a Expr,
}

/// What is needed to read the expressions of one function.
pub struct TermReader<'a> {
    pub module: &'a Module,
    pub function: &'a str,
    /// Local names that hold something read from the table.
    pub read_names: Vec<&'a str>,
}

impl TermReader<'_> {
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
    pub fn split<'e>(&self, whole: &'e Expr) -> Option<Combination<'e>> {
        let plain =
            |combine, terms| Some(Combination { combine, terms, loops: &[], default: None, whole });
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
        math_of(self.module.text(expression))
    }

    /// In brackets, unless it binds as tightly as `operator`, beside which it will stand.
    pub fn operand(&self, expression: &Expr, operator: OperatorPrecedence) -> Math {
        let is_loose = match expression {
            Expr::Tuple(tuple) => !tuple.parenthesized,
            // A textbook's "a + b mod m" takes the remainder of the sum.
            Expr::BinOp(pair) if pair.op == Operator::Mod => operator == OperatorPrecedence::AddSub,
            _ => expression.precedence() < operator,
        };
        let text = self.module.text(expression);
        if is_loose { math_of(&format!("({text})")) } else { math_of(text) }
    }

    /// A test that "and" may join to others.
    pub fn condition(&self, test: &Expr) -> Math {
        self.operand(test, OperatorPrecedence::And)
    }

    pub fn term(&self, expression: &Expr, combine: Combine) -> GeneralTerm {
        let operator = match combine {
            Combine::Sum => OperatorPrecedence::AddSub,
            Combine::All => OperatorPrecedence::And,
            // An `if` of its own would run into that of its case.
            _ => OperatorPrecedence::Or,
        };
        GeneralTerm {
            math: self.operand(expression, operator),
            span: span_of(expression),
            is_bare_read: self.is_read(expression),
            inner_choice: self.inner_choice(expression),
            items: expression.pick(|it| self.item(it)),
            ..GeneralTerm::default()
        }
    }

    pub fn terms(&self, split: &Combination) -> Vec<GeneralTerm> {
        let mut conditions = Vec::new();
        for each in split.loops {
            conditions.push(self.range(&each.target, &each.iter));
            conditions.extend(each.ifs.iter().map(|test| self.condition(test)));
        }
        let repeats = !split.loops.is_empty();
        let term = |it: &&Expr| GeneralTerm {
            conditions: conditions.clone(),
            repeats,
            ..self.term(it, split.combine)
        };
        let default = split.default.map(|it| GeneralTerm {
            is_default: true,
            label: self.module.comment_after(span_of(it).end),
            ..self.term(it, split.combine)
        });
        split.terms.iter().map(term).chain(default).collect()
    }

    /// What a loop's variable runs over: "i ≤ k < j" or "c in coins".
    pub fn range(&self, target: &Expr, iterable: &Expr) -> Math {
        let bounds = match iterable {
            Expr::Call(call) if last_name(&call.func) == Some("range") => &call.arguments.args[..],
            _ => &[],
        };
        let side = |it: &Expr| self.operand(it, OperatorPrecedence::BitOr);
        let (from, to) = match bounds {
            [to] => (math_of("0"), to),
            [from, to] => (side(from), to),
            _ => return self.math(target).joined(Piece::Word(" in ".into()), side(iterable)),
        };
        let start = from.joined(Piece::Sign(" ≤ ".into()), self.math(target));
        match to {
            Expr::BinOp(sum) if sum.op == Operator::Add && self.module.text(&*sum.right) == "1" => {
                start.joined(Piece::Sign(" ≤ ".into()), side(&sum.left))
            }
            _ => start.joined(Piece::Sign(" < ".into()), side(to)),
        }
    }

    fn inner_choice(&self, term: &Expr) -> Option<Combine> {
        let inner = self.split(term)?;
        let picks_a_read = inner.terms.iter().all(|option| self.is_read(option));
        (picks_a_read && matches!(inner.combine, Combine::Max | Combine::Min))
            .then_some(inner.combine)
    }

    fn item(&self, expression: &Expr) -> Option<IndexedItem> {
        let item = expression.as_subscript_expr()?;
        let text = |part: &Expr| self.module.text(part).into();
        Some(IndexedItem { sequence: text(&item.value), index: text(&item.slice) })
    }
}

fn split_call<'a>(whole: &'a Expr, call: &'a ExprCall) -> Option<Combination<'a>> {
    let combine = fold_of(call)?;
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
    let is_unpacked = terms.iter().any(|term| term.is_starred_expr());
    (!is_unpacked).then_some(Combination { combine, terms, loops, default, whole })
}

fn addends(expression: &Expr) -> Vec<&Expr> {
    match expression {
        Expr::BinOp(sum) if sum.op == Operator::Add => {
            [addends(&sum.left), vec![&*sum.right]].concat()
        }
        other => vec![other],
    }
}
