//! Explains a cell. A copy of the table's function records [`Event`]s as it runs in a sandbox; they
//! become a tree of what was worked out, and the terms and formulas are read from that tree.

mod formula;
mod terms;
mod tree;

use std::collections::HashSet;

use ruff_python_ast::Operator;
use terms::Part;
use tree::Tree;

use crate::heap::Heap;
use crate::value::Value;
use crate::{Combine, Datum, Explanation, Span, Term, Token};

/// How much an explanation says.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Detail {
    Full,
    /// No labels, comments or formulas.
    Brief,
}

/// What an expression or statement is, as far as explaining goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A name, an item or an attribute.
    Place,
    /// A call of the table's function.
    Read,
    Binary(Operator),
    /// `total += x`, whose children are `total` and `x`.
    Update(Operator),
    Not,
    /// Any other unary operator, or a comparison.
    Operator,
    /// `and` or `or`.
    Logic(Combine),
    /// A call of `max`, `min`, `sum`, `any` or `all`.
    Fold(Combine),
    /// The comparison in `if x < best: best = x`.
    Contest {
        combine: Combine,
        is_best_first: bool,
    },
    /// `a if test else b`, or `:=`. Its value is its last child's.
    Choice,
    /// A list, a tuple or a comprehension.
    Items,
    /// `options.append(x)`
    Append,
    Call,
    /// These three wrap one expression: a condition, a keyword's value, and what follows a `*`.
    Test,
    Default,
    Starred,
    Return,
    Other,
}

/// A place in the source that records events.
#[derive(Clone, Copy)]
pub struct Site {
    pub span: Span,
    pub role: Role,
}

#[derive(Clone, Copy)]
pub enum Event {
    Enter {
        site: u32,
    },
    Leave(Value),
    /// The target at this site got the value of the expression that was left `back` ago.
    Assigned {
        back: u8,
        site: u32,
    },
    /// The filled-in comment of what was just left.
    Label {
        text: Value,
        comment: u32,
    },
    /// A cell was read, by its place in the order of finishing.
    Read {
        cell: u32,
    },
}

pub fn reads(events: &[Event]) -> Vec<usize> {
    let cell =
        |event: &Event| if let Event::Read { cell } = event { Some(*cell as usize) } else { None };
    events.iter().filter_map(cell).collect()
}

/// Explains a call that returned after these events.
pub fn explanation(
    source: &str,
    sites: &[Site],
    heap: &mut Heap,
    events: &[Event],
    detail: Detail,
) -> Option<Explanation> {
    let tree = Tree::new(source, sites, events);
    let statement = &tree.nodes[*tree.nodes[0].children.last()?];
    let returned = statement.children.last().copied();
    let mut explanation = bare(source, statement.span, heap.datum(statement.value));
    explanation.is_complete = true;
    explanation.comment = statement.label.map(|label| heap.datum(label.text).str());
    explanation.reads.clone_from(&tree.reads);
    if tree.reads.is_empty() {
        explanation.combine = Combine::Base;
    }

    let split = returned
        .filter(|_| !tree.reads.is_empty())
        .and_then(|node| terms::split(&tree, heap, node));
    if let (Some(split), Some(returned)) = (split, returned) {
        let outer = split.inner.map(|inner| formula::write(&tree, heap, returned, Some(inner)));
        if outer.as_ref().is_none_or(|tokens| tokens.contains(&Token::Hole)) {
            explanation.combine = split.combine;
            explanation.combined = heap.datum(split.combined);
            explanation.outer = outer.filter(|_| detail == Detail::Full);
            explanation.terms =
                split.parts.iter().map(|part| term(&tree, heap, part, detail)).collect();
            return Some(explanation);
        }
    }
    if let Some(returned) = returned {
        explanation.terms[0] = term(&tree, heap, &Part::new(&tree, returned), detail);
    }
    let only = &mut explanation.terms[0];
    let used: HashSet<usize> = only.reads.iter().copied().collect();
    if !used.is_empty() {
        explanation.passed_over =
            tree.reads.iter().copied().filter(|read| !used.contains(read)).collect();
    }
    only.reads.clone_from(&tree.reads);
    only.label = explanation.comment.clone().or(only.label.take());
    Some(explanation)
}

fn term(tree: &Tree, heap: &Heap, part: &Part, detail: Detail) -> Term {
    let node = &tree.nodes[part.node];
    Term {
        span: node.span,
        label: part.label.map(|label| heap.datum(label.text).str()),
        value: heap.datum(node.value),
        reads: tree.reads_behind(part.node),
        formula: match detail {
            Detail::Full => formula::write(tree, heap, part.node, None),
            Detail::Brief => Vec::new(),
        },
    }
}

/// All that can be said of a cell whose call cannot be repeated.
pub fn bare(source: &str, span: Span, value: Datum) -> Explanation {
    let formula = vec![Token::Operand { source: value.repr(), value: value.clone() }];
    Explanation {
        span,
        line: span.line(source),
        comment: None,
        combine: Combine::Single,
        terms: vec![Term { span, label: None, value: value.clone(), reads: Vec::new(), formula }],
        combined: value.clone(),
        outer: None,
        reads: Vec::new(),
        passed_over: Vec::new(),
        is_complete: false,
        value,
    }
}
