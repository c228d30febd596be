//! Small changes to a recurrence, each of them a mistake that students make.

use dp::{Combine, Math, Span};
use itertools::Itertools;
use ruff_python_ast::{CmpOp, Expr, ExprBinOp, ExprCompare, Operator, Stmt};

use super::terms::{Combination, TermReader};
use crate::python::outline::doc_of;
use crate::python::syntax::walk::{Search, Syntax, as_sum, container};
use crate::python::syntax::walk::{last_name, named_values, span_of};
use crate::python::syntax::{TableDef, parse};
use crate::python::text::{math_of, plus};
use crate::{Edited, Symbols};

/// From the likeliest explanation of a wrong value to the least likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MutantKind {
    /// `max` for `min`, or `and` for `or`.
    OppositeChoice,
    /// What a term adds to the cell that it reads is left out.
    DroppedCost,
    DroppedTerm,
    /// A sum for a choice, or a choice for a sum.
    WrongCombine,
    /// A call's argument is off by one.
    WrongCell,
    /// An input's index is off by one.
    WrongItem,
    WrongSign,
    /// A comparison or the end of a loop is off.
    WrongCondition,
    WrongBase,
}

/// One expression of the table's function, and what to put in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Mutant {
    pub kind: MutantKind,
    /// What the student did, to follow "It looks as if you": "left out the option fib(i−2)".
    pub words: String,
    pub span: Span,
    pub replacement: String,
}

impl Mutant {
    /// The changed program. `source` is the one that was given to [`mutants`].
    pub fn apply(&self, source: &str) -> String {
        Edited::new(source, vec![(self.span, format!("({})", self.replacement))]).text
    }

    /// The program changed only for calls in which `condition` holds.
    pub fn apply_where(&self, source: &str, condition: &str) -> String {
        let original = self.span.text(source);
        let either = format!("(({}) if {condition} else ({original}))", self.replacement);
        Edited::new(source, vec![(self.span, either)]).text
    }
}

/// Sorted by kind. Some may change nothing, and some may fail to run.
pub fn mutants(source: &str) -> Vec<Mutant> {
    let Ok(module) = parse(source) else { return Vec::new() };
    let Ok(table) = TableDef::find(&module) else { return Vec::new() };
    let reader = TermReader { module: &module, function: &table.def.name, read_names: Vec::new() };
    let symbols = Symbols::of(&doc_of(&table.def.body));
    let mut finder = Mutator { reader, symbols, axes: table.axes.len(), found: Vec::new() };
    table.def.body.walk(&mut |node| {
        match node {
            Syntax::Stmt(statement) => finder.statement(statement),
            Syntax::Expr(expression) => finder.expression(expression),
        }
        // Quotes and line breaks cannot be put inside an f-string.
        !matches!(node, Syntax::Expr(Expr::FString(_)))
    });
    finder.found.sort_by_key(|mutant| mutant.kind);
    finder.found
}

struct Mutator<'a> {
    reader: TermReader<'a>,
    symbols: Symbols,
    axes: usize,
    found: Vec<Mutant>,
}

impl<'a> Mutator<'a> {
    fn text(&self, expression: &Expr) -> &'a str {
        self.reader.module.text(expression)
    }

    /// Code as the card shows it.
    fn shown(&self, code: &str) -> Math {
        self.symbols.math(&math_of(code))
    }

    fn add(&mut self, kind: MutantKind, old: &Expr, replacement: String, words: impl Into<String>) {
        self.found.push(Mutant { kind, words: words.into(), span: span_of(old), replacement });
    }

    /// The text of `whole` with `new` in place of its `part`.
    fn replaced(&self, whole: &Expr, part: &Expr, new: &str) -> String {
        let (whole, part, source) = (span_of(whole), span_of(part), &self.reader.module.source);
        [&source[whole.start..part.start], new, &source[part.end..whole.end]].concat()
    }

    fn statement(&mut self, statement: &'a Stmt) {
        for (name, value) in named_values(statement) {
            if self.reader.has_reads(value) {
                self.reader.read_names.push(name);
            }
        }
        if let Stmt::Return(done) = statement
            && let Some(value) = &done.value
            && !self.reader.has_reads(value)
        {
            let wrong = match (&**value, self.text(value)) {
                (Expr::BooleanLiteral(_) | Expr::Compare(_), text) => format!("not ({text})"),
                (_, "0") => "1".into(),
                _ => "0".into(),
            };
            self.add(MutantKind::WrongBase, value, wrong, "gave a base case the wrong value");
        }
    }

    fn expression(&mut self, expression: &'a Expr) {
        if let Some(split) = self.reader.split(expression)
            && span_of(split.whole) == span_of(expression)
        {
            self.combination(&split);
        }
        match expression {
            Expr::Call(call)
                if self.reader.is_read(expression) && call.arguments.len() == self.axes =>
            {
                for argument in &call.arguments.args {
                    self.shift(MutantKind::WrongCell, expression, argument);
                }
            }
            Expr::Call(call) if last_name(&call.func) == Some("range") => {
                if let [end] | [_, end] = &call.arguments.args[..] {
                    let shorter = self.replaced(expression, end, &self.shifted(end, -1));
                    let words = "stopped one option early";
                    self.add(MutantKind::WrongCondition, expression, shorter, words);
                }
            }
            Expr::Subscript(item) if item.ctx.is_load() && !item.slice.is_slice_expr() => {
                self.shift(MutantKind::WrongItem, expression, &item.slice);
            }
            Expr::BinOp(pair) if self.reader.has_reads(expression) => {
                self.arithmetic(expression, pair)
            }
            Expr::Compare(comparison) => self.comparison(expression, comparison),
            _ => {}
        }
    }

    fn combination(&mut self, split: &Combination) {
        use MutantKind::{OppositeChoice, WrongCombine};
        let others: &[(MutantKind, &str, &str)] = match split.combine {
            Combine::Max => &[
                (OppositeChoice, "min", "took the smallest option, where the largest is best"),
                (WrongCombine, "sum", "added the options, where only the best one counts"),
            ],
            Combine::Min => &[
                (OppositeChoice, "max", "took the largest option, where the smallest is best"),
                (WrongCombine, "sum", "added the options, where only the best one counts"),
            ],
            Combine::Sum => &[(WrongCombine, "max", "took the largest part, where all are added")],
            Combine::Any => &[(OppositeChoice, "all", "needed every option, where one is enough")],
            Combine::All => &[(OppositeChoice, "any", "took one part, where all are needed")],
            Combine::Base | Combine::Single => &[],
        };
        for (kind, function, words) in others {
            let replacement = self.combined(function, split, None);
            self.add(*kind, split.whole, replacement, *words);
        }
        let (Some(own), 2..) = (split.combine.word(), split.terms.len()) else { return };
        let noun = if split.combine.is_choice() { "option" } else { "part" };
        for (index, term) in split.terms.iter().enumerate() {
            // A textbook's card does not name a running best.
            let words = match term.is_name_expr() && !self.symbols.0.is_empty() {
                true => format!("left out an earlier {noun}"),
                false => format!("left out the {noun} {}", self.shown(self.text(term))),
            };
            let replacement = self.combined(own, split, Some(index));
            self.add(MutantKind::DroppedTerm, split.whole, replacement, words);
        }
    }

    /// A call of `function` on the terms, perhaps without one.
    fn combined(&self, function: &str, split: &Combination, dropped: Option<usize>) -> String {
        let kept = split.terms.iter().enumerate().filter(|(index, _)| Some(*index) != dropped);
        let terms = kept.map(|(_, term)| format!("({})", self.text(term))).join(", ");
        let loops =
            split.loops.iter().map(|it| format!(" {}", self.reader.module.text(it))).join("");
        let default = match split.default {
            Some(default) if function != "sum" => format!(", default={}", self.text(default)),
            _ => String::new(),
        };
        format!("{function}([{terms}{loops}]{default})")
    }

    fn shift(&mut self, kind: MutantKind, whole: &Expr, index: &Expr) {
        for (step, way) in [(1, "late"), (-1, "early")] {
            let replacement = self.replaced(whole, index, &self.shifted(index, step));
            // A symbol need not have a spelling for the item beside its own.
            let words = if whole.is_subscript_expr() && !self.symbols.0.is_empty() {
                format!("looked one place too {way} in {}", self.text(container(whole)))
            } else {
                format!("used {} for {}", self.shown(&replacement), self.shown(self.text(whole)))
            };
            self.add(kind, whole, replacement, words);
        }
    }

    /// `index + step`, as simply as it can be written.
    fn shifted(&self, index: &Expr, step: i64) -> String {
        let constant = |it: &Expr| self.text(it).parse::<i32>().ok().map(i64::from);
        if let Some(number) = constant(index) {
            return (number + step).to_string();
        }
        let (base, offset) = match as_sum(index).map(|sum| (sum, constant(&sum.right))) {
            Some((sum, Some(number))) if sum.op == Operator::Add => (&*sum.left, step + number),
            Some((sum, Some(number))) => (&*sum.left, step - number),
            _ => (index, step),
        };
        let is_tight = matches!(base, Expr::Name(_) | Expr::Subscript(_) | Expr::Call(_));
        if is_tight || as_sum(base).is_some() {
            return plus(self.text(base), offset);
        }
        plus(&format!("({})", self.text(base)), offset)
    }

    fn arithmetic(&mut self, whole: &Expr, pair: &ExprBinOp) {
        let (left, right) = (self.text(&pair.left), self.text(&pair.right));
        let (read, cost) = match self.reader.has_reads(&pair.left) {
            true => (left, &pair.right),
            false => (right, &pair.left),
        };
        let (verb, opposite) = match pair.op {
            Operator::Add => ("add", Some(("-", "subtracted where the recurrence adds"))),
            Operator::Sub => ("count", Some(("+", "added where the recurrence subtracts"))),
            Operator::Mult => ("multiply by", None),
            _ => return,
        };
        if !self.reader.has_reads(cost) {
            let words = format!("forgot to {verb} {}", self.shown(self.text(cost)));
            self.add(MutantKind::DroppedCost, whole, read.into(), words);
        }
        if let Some((sign, words)) = opposite {
            self.add(MutantKind::WrongSign, whole, format!("({left}) {sign} ({right})"), words);
        }
    }

    fn comparison(&mut self, whole: &Expr, comparison: &ExprCompare) {
        let ([operator], [left, right]) = (&*comparison.ops, &*comparison.operands) else { return };
        let wrong = match operator {
            CmpOp::Lt => "<=",
            CmpOp::LtE => "<",
            CmpOp::Gt => ">=",
            CmpOp::GtE => ">",
            CmpOp::Eq => "!=",
            CmpOp::NotEq => "==",
            CmpOp::Is | CmpOp::IsNot | CmpOp::In | CmpOp::NotIn => return,
        };
        let replacement = format!("({}) {wrong} ({})", self.text(left), self.text(right));
        let words = format!("misjudged whether {}", self.shown(self.text(whole)));
        self.add(MutantKind::WrongCondition, whole, replacement, words);
    }
}
