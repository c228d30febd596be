//! Finds the terms that a returned value combines.

use dp::Combine;
use itertools::Itertools;

use super::tree::{Label, Tree};
use crate::heap::Heap;
use crate::operator::Operator;
use crate::trace::SiteRole;
use crate::value::Value;

/// A term.
pub struct FoundTerm {
    pub node: usize,
    pub label: Option<Label>,
    /// Whether the label is where the value was worked out, not where a variable passed it on.
    is_label_own: bool,
    is_from_variable: bool,
}

impl FoundTerm {
    pub fn new(tree: &Tree, mut node: usize) -> Self {
        let mut part = Self { node, label: None, is_label_own: false, is_from_variable: false };
        loop {
            if let Some(label) = tree[node].label {
                (part.label, part.is_label_own) = (Some(label), true);
            }
            let Some(next) = tree.passed_on(node) else {
                return Self { node, ..part };
            };
            if tree[node].role == SiteRole::Place {
                (part.is_label_own, part.is_from_variable) = (false, true);
            }
            node = next;
        }
    }
}

pub struct Split {
    pub combine: Combine,
    pub parts: Vec<FoundTerm>,
    pub combined: Value,
    /// The node that combines the parts, if more is done to its value before it is returned.
    pub inner: Option<usize>,
}

/// Looks inwards from the returned expression for something that combines terms.
pub fn split(tree: &Tree, heap: &mut Heap, returned: usize) -> Option<Split> {
    let outermost = tree.resolve(returned);
    if !tree[outermost].has_reads {
        return early_exits(tree, tree[outermost].value);
    }
    let (mut id, mut modulus) = (outermost, None);
    while tree.visit() {
        let node = &tree[id];
        let mut combined = node.value;
        if let Some(choice) = added_choice(tree, id) {
            id = choice;
            continue;
        }
        let (combine, parts) = match options(tree, heap, id) {
            Some((Combine::Sum, _)) | None => (Combine::Sum, addends(tree, heap, id, modulus)),
            Some((combine, _)) => (combine, flattened(tree, heap, id, combine)),
        };
        if !parts.is_empty() {
            if combine == Combine::Sum && modulus.is_some() {
                // The running total may have been reduced along the way.
                let add =
                    |sum, it: &FoundTerm| heap.binary(Operator::Add, sum, tree[it.node].value);
                combined = parts.iter().try_fold(Value::Int(0), add).ok()?;
            }
            let inner = (id != outermost).then_some(id);
            return Some(Split { combine, parts: tidied(tree, combine, parts), combined, inner });
        }
        let only = *node.children.iter().filter(|&&it| tree[it].has_reads).exactly_one().ok()?;
        use SiteRole::{Binary, Call, Not};
        if !matches!(node.role, Binary { .. } | Not | SiteRole::Operator | Call) {
            return None;
        }
        let remainder = operands(tree, id, Operator::Mod).filter(|(left, _)| *left == only);
        modulus = remainder.map(|(_, right)| tree[right].value);
        id = tree.resolve(only);
    }
    None
}

/// The choice in `cost[i] += min(…)`, where a cell's old value is what the best option is added to.
fn added_choice(tree: &Tree, id: usize) -> Option<usize> {
    let (left, right) = operands(tree, id, Operator::Add).filter(|_| tree.is_of_write)?;
    let is_choice = |node: usize| {
        tree[node].has_reads && matches!(tree[node].role, SiteRole::Fold(it) if it.is_choice())
    };
    let is_cell = |node: usize| tree[node].role == SiteRole::Read;
    let (left, right) = (tree.resolve(left), tree.resolve(right));
    [(left, right), (right, left)]
        .into_iter()
        .find_map(|(cell, choice)| (is_cell(cell) && is_choice(choice)).then_some(choice))
}

/// The two sides of a node, if it applies this operator.
fn operands(tree: &Tree, id: usize, operator: Operator) -> Option<(usize, usize)> {
    match (tree[id].role, &tree[id].children[..]) {
        (SiteRole::Binary { op, .. }, &[left, right]) if op == operator => Some((left, right)),
        _ => None,
    }
}

/// What a node chooses among or adds up, unless it is a `+`.
fn options(tree: &Tree, heap: &Heap, id: usize) -> Option<(Combine, Vec<usize>)> {
    let node = &tree[id];
    let is_bool = matches!(node.value, Value::Bool(_));
    let combine = match node.role {
        SiteRole::Logic(combine) | SiteRole::Contest { combine, .. } => combine,
        SiteRole::Binary { op: Operator::BitOr, .. } if is_bool => Combine::Any,
        SiteRole::Binary { op: Operator::BitAnd, .. } if is_bool => Combine::All,
        SiteRole::Fold(combine) => return Some((combine, arguments(tree, heap, id, combine)?)),
        _ => return None,
    };
    Some((combine, node.children.clone()))
}

/// The values that a call of `max` or the like was given.
fn arguments(tree: &Tree, heap: &Heap, call: usize, combine: Combine) -> Option<Vec<usize>> {
    let children = tree[call].children.iter();
    let (defaults, given): (Vec<usize>, Vec<usize>) =
        children.partition(|&&it| tree[it].role == SiteRole::Default);
    let mut found = Vec::new();
    for (position, &argument) in given.iter().enumerate() {
        let node = &tree[argument];
        if node.role == SiteRole::Starred {
            found.extend(items(tree, heap, *node.children.last()?)?);
        } else if position == 0 && (given.len() == 1 || combine == Combine::Sum) {
            found.extend(items(tree, heap, argument)?);
        } else {
            found.push(argument);
        }
    }
    if found.is_empty() || combine == Combine::Sum {
        found.extend(defaults);
    }
    Some(found)
}

/// The nodes that made the items of a list or a generator.
fn items(tree: &Tree, heap: &Heap, id: usize) -> Option<Vec<usize>> {
    let (mut found, mut waiting) = (Vec::new(), vec![id]);
    while let Some(next) = waiting.pop() {
        let list = tree.resolve(next);
        match (tree[list].role, &tree[list].children[..]) {
            (SiteRole::Items, _) => found.extend(tree.items(list).into_iter().rev()),
            (SiteRole::Append, &[list, item]) => {
                found.push(item);
                waiting.push(list);
            }
            (SiteRole::Binary { op: Operator::Add, .. }, &[left, right]) if tree.visit() => {
                waiting.extend([left, right]);
            }
            _ => return None,
        }
    }
    found.reverse();
    // A list may also have been changed in ways that we do not follow. A generator's value is its total.
    let is_generator = tree[id].role == SiteRole::Items
        && !found.iter().any(|&it| tree[it].role == SiteRole::Starred);
    let is_whole = match tree[id].value {
        _ if is_generator => true,
        Value::List(list) | Value::Tuple(list) => {
            heap.sequences[list].iter().copied().eq(found.iter().map(|&it| tree[it].value))
        }
        _ => false,
    };
    is_whole.then_some(found)
}

/// The terms under a node, looking through nodes that combine in the same way.
fn flattened(tree: &Tree, heap: &Heap, id: usize, combine: Combine) -> Vec<FoundTerm> {
    let (mut parts, mut waiting) = (Vec::new(), vec![id]);
    while let Some(next) = waiting.pop() {
        let part = FoundTerm::new(tree, next);
        match options(tree, heap, part.node) {
            Some((same, options))
                if same == combine && tree[part.node].has_reads && tree.visit() =>
            {
                waiting.extend(options.into_iter().rev());
            }
            _ => parts.push(part),
        }
    }
    parts
}

/// The terms of a sum, if it adds several reads or is a running total. Only the left of each `+`
/// is taken apart, so that in `total += a + b` the term is `a + b`. Any other node has none.
fn addends(tree: &Tree, heap: &Heap, id: usize, modulus: Option<Value>) -> Vec<FoundTerm> {
    let mut nodes = Vec::new();
    let (mut rest, mut is_total) = (Some(id), false);
    while let Some(next) = rest.take_if(|next| tree[*next].has_reads) {
        let resolved = tree.resolve(next);
        if let Some((Combine::Sum, items)) = options(tree, heap, resolved) {
            is_total |= next == id;
            nodes.extend(items.into_iter().rev());
        } else if let Some((left, right)) = operands(tree, resolved, Operator::Mod)
            && Some(tree[right].value) == modulus
        {
            rest = Some(left);
        } else if let Some((left, right)) = operands(tree, resolved, Operator::Add)
            && (tree[next].role != SiteRole::Place
                || tree.text(left) == tree.text(next)
                || tree[left].has_reads && tree[right].has_reads)
        {
            match options(tree, heap, tree.resolve(right)) {
                Some((Combine::Sum, items)) if tree[right].has_reads => {
                    nodes.extend(items.into_iter().rev())
                }
                _ => nodes.push(right),
            }
            rest = Some(left);
        } else {
            nodes.push(next);
        }
    }
    nodes.extend(rest);
    let parts = nodes.into_iter().rev().map(|node| FoundTerm::new(tree, node)).collect_vec();
    is_total |= parts.len() > 1 && is_starting_value(tree, Combine::Sum, &parts[0]);
    let reading = parts.iter().filter(|part| tree[part.node].has_reads).count();
    if is_total || reading > 1 { parts } else { Vec::new() }
}

/// `if f(…): return True`, perhaps in a loop, before a last `return False`; or the other way round.
fn early_exits(tree: &Tree, returned: Value) -> Option<Split> {
    let Value::Bool(result) = returned else { return None };
    let is_exit = |it: &usize| tree[*it].role == SiteRole::Test && tree[*it].has_reads;
    let tests = tree[0].children.iter().copied().filter(is_exit);
    let without_not = |test: usize| {
        let node = &tree[tree.resolve(test)];
        if node.role == SiteRole::Not { node.children.first().copied() } else { None }
    };
    let read_as = |combine, nodes: Vec<usize>| {
        let truths = nodes.iter().map(|&it| Some(tree[it].value.small()? != 0));
        let mut truths: Vec<bool> = truths.collect::<Option<_>>()?;
        let fits = truths.pop()? == result && !truths.contains(&(combine == Combine::Any));
        let parts = nodes.into_iter().map(|node| FoundTerm::new(tree, node)).collect();
        let parts = tidied(tree, combine, parts);
        fits.then_some(Split { combine, parts, combined: returned, inner: None })
    };
    read_as(Combine::Any, tests.clone().collect())
        .or_else(|| read_as(Combine::All, tests.map(without_not).collect::<Option<_>>()?))
}

/// Whether a part is only what a variable started from, such as `best = inf` or `total = 0`.
fn is_starting_value(tree: &Tree, combine: Combine, part: &FoundTerm) -> bool {
    let node = &tree[part.node];
    let is_neutral = match (combine, node.value) {
        (Combine::Min, Value::Float(float)) => float == f64::INFINITY,
        (Combine::Max, Value::Float(float)) => float == f64::NEG_INFINITY,
        (Combine::Sum, Value::Int(0) | Value::Float(0.0)) => tree.text(part.node).starts_with('0'),
        (Combine::Any, Value::Bool(false)) | (Combine::All, Value::Bool(true)) => true,
        _ => false,
    };
    is_neutral && part.is_from_variable && !node.has_reads
}

/// Drops a starting value, and the labels that several terms in the source would share.
fn tidied(tree: &Tree, combine: Combine, mut parts: Vec<FoundTerm>) -> Vec<FoundTerm> {
    if parts.len() > 1 && is_starting_value(tree, combine, &parts[0]) {
        parts.remove(0);
    }
    let claim = |it: &FoundTerm| Some((it.label?.comment, tree[it.node].span, it.is_label_own));
    let claims = parts.iter().filter_map(claim).unique().collect_vec();
    for part in &mut parts {
        let Some((comment, span, is_own)) = claim(part) else { continue };
        if claims.iter().any(|it| it.0 == comment && it.1 != span && (it.2 || !is_own)) {
            part.label = None;
        }
    }
    parts
}
