//! Explains a cell. A copy of the table's function records events as it runs in a sandbox; they
//! become a tree of what was worked out, and the terms and formulas are read from that tree.

mod formula;
mod terms;
mod tree;

use std::collections::HashSet;

use dp::{Combine, Datum, Detail, Dialect, EntryId, Explanation, Fragment, RecordedTerm, Span};
use terms::FoundTerm;
pub use tree::Tree;

use crate::heap::Heap;
use crate::runtime::Repr;

/// Explains the last statement of a tree.
pub fn explanation(tree: &Tree, heap: &mut Heap, detail: Detail) -> Option<Explanation> {
    let statement = &tree[*tree[0].children.last()?];
    let returned = statement.children.last().copied();
    let mut explanation =
        bare(tree.source, statement.span, heap.datum(statement.value), heap.language.dialect());
    explanation.is_complete = true;
    explanation.comment = statement.label.map(|label| heap.datum(label.text).str());
    explanation.reads.clone_from(&tree.reads);
    if tree.reads.is_empty() {
        explanation.combine = Combine::Base;
    }

    if let (Some(returned), false) = (returned, tree.reads.is_empty())
        && let Some(split) = terms::split(tree, heap, returned)
    {
        let outer = split.inner.map(|inner| formula::write(tree, heap, returned, Some(inner)));
        if outer.as_ref().is_none_or(|tokens| tokens.contains(&Fragment::Hole)) {
            explanation.combine = split.combine;
            explanation.combined = heap.datum(split.combined);
            let is_read = |token: &Fragment| matches!(token, Fragment::Read { .. });
            explanation.outer = outer.filter(|it| detail == Detail::Full || it.iter().any(is_read));
            explanation.terms =
                split.parts.iter().map(|part| term(tree, heap, part, detail)).collect();
            return Some(explanation);
        }
    }
    if let Some(returned) = returned {
        explanation.terms[0] = term(tree, heap, &FoundTerm::new(tree, returned), detail);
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

/// Gives each read in the formulas its name, from its entry and its place in the source.
pub fn named(
    mut explanation: Explanation,
    name_of: &dyn Fn(EntryId, Span) -> String,
) -> Explanation {
    let formulas = explanation.terms.iter_mut().map(|term| &mut term.formula);
    formulas.chain(&mut explanation.outer).for_each(|formula| name_reads(formula, name_of));
    explanation
}

pub fn name_reads(formula: &mut [Fragment], name_of: &dyn Fn(EntryId, Span) -> String) {
    for fragment in formula {
        if let Fragment::Read { entry, name, span, .. } = fragment {
            *name = name_of(*entry, *span);
        }
    }
}

/// The place and the formula of the last statement's expression, which is not split into terms.
pub fn whole_formula(tree: &Tree, heap: &Heap) -> Option<(Span, Vec<Fragment>)> {
    let expression = *tree[*tree[0].children.last()?].children.last()?;
    Some((tree[expression].span, formula::write(tree, heap, expression, None)))
}

fn term(tree: &Tree, heap: &Heap, part: &FoundTerm, detail: Detail) -> RecordedTerm {
    let node = &tree[part.node];
    RecordedTerm {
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
pub fn bare(source: &str, span: Span, value: Datum, dialect: &Dialect) -> Explanation {
    let formula = vec![Fragment::Operand {
        source: (dialect.literal)(&value),
        name: None,
        value: value.clone(),
    }];
    let term = RecordedTerm { span, label: None, value: value.clone(), reads: Vec::new(), formula };
    Explanation {
        span,
        line: span.line(source),
        comment: None,
        combine: Combine::Single,
        terms: vec![term],
        combined: value.clone(),
        outer: None,
        conditions: Vec::new(),
        reads: Vec::new(),
        passed_over: Vec::new(),
        is_complete: false,
        value,
    }
}
