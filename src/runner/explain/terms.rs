//! Finds the terms that a returned value combines.

use dp::Combine;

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
            if let Some(label) = tree.nodes[node].label {
                (part.label, part.is_label_own) = (Some(label), true);
            }
            let Some(next) = tree.passed_on(node) else {
                return Self { node, ..part };
            };
            if tree.nodes[node].role == SiteRole::Place {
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
    if !tree.nodes[outermost].has_reads {
        return early_exits(tree, tree.nodes[outermost].value);
    }
    let (mut id, mut modulus) = (outermost, None);
    while tree.visit() {
        let node = &tree.nodes[id];
        let mut combined = node.value;
        let found = match options(tree, heap, id) {
            Some((Combine::Sum, _)) | None => {
                addends(tree, heap, id, modulus).map(|it| (Combine::Sum, it))
            }
            Some((combine, _)) => Some((combine, flattened(tree, heap, id, combine))),
        };
        if let Some((combine, parts)) = found.filter(|(_, parts)| !parts.is_empty()) {
            if combine == Combine::Sum && modulus.is_some() {
                // The running total may have been reduced along the way.
                let mut values = parts.iter().map(|part| tree.nodes[part.node].value);
                combined = values
                    .try_fold(Value::Int(0), |sum, it| heap.binary(Operator::Add, sum, it))
                    .ok()?;
            }
            return Some(Split {
                combine,
                parts: tidied(tree, combine, parts),
                combined,
                inner: (id != outermost).then_some(id),
            });
        }
        let reading: Vec<usize> =
            node.children.iter().copied().filter(|&it| tree.nodes[it].has_reads).collect();
        let (
            SiteRole::Binary(_)
            | SiteRole::Update(_)
            | SiteRole::Not
            | SiteRole::Operator
            | SiteRole::Call,
            &[only],
        ) = (node.role, &reading[..])
        else {
            return None;
        };
        modulus = operands(tree, id, Operator::Mod)
            .filter(|it| it.0 == only)
            .map(|it| tree.nodes[it.1].value);
        id = tree.resolve(only);
    }
    None
}

/// The two sides of a node, if it applies this operator.
fn operands(tree: &Tree, id: usize, operator: Operator) -> Option<(usize, usize)> {
    match (tree.nodes[id].role, &tree.nodes[id].children[..]) {
        (SiteRole::Binary(op) | SiteRole::Update(op), &[left, right]) if op == operator => {
            Some((left, right))
        }
        _ => None,
    }
}

/// What a node chooses among or adds up, unless it is a `+`.
fn options(tree: &Tree, heap: &Heap, id: usize) -> Option<(Combine, Vec<usize>)> {
    let node = &tree.nodes[id];
    let is_bool = matches!(node.value, Value::Bool(_));
    let combine = match node.role {
        SiteRole::Logic(combine) | SiteRole::Contest { combine, .. } => combine,
        SiteRole::Binary(Operator::BitOr) | SiteRole::Update(Operator::BitOr) if is_bool => {
            Combine::Any
        }
        SiteRole::Binary(Operator::BitAnd) | SiteRole::Update(Operator::BitAnd) if is_bool => {
            Combine::All
        }
        SiteRole::Fold(combine) => return Some((combine, arguments(tree, heap, id, combine)?)),
        _ => return None,
    };
    Some((combine, node.children.clone()))
}

/// The values that a call of `max` or the like was given.
fn arguments(tree: &Tree, heap: &Heap, call: usize, combine: Combine) -> Option<Vec<usize>> {
    let children = tree.nodes[call].children.iter();
    let (defaults, given): (Vec<usize>, Vec<usize>) =
        children.partition(|&&it| tree.nodes[it].role == SiteRole::Default);
    let mut found = Vec::new();
    for (position, &argument) in given.iter().enumerate() {
        let node = &tree.nodes[argument];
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
        let node = &tree.nodes[tree.resolve(next)];
        match (node.role, &node.children[..]) {
            (SiteRole::Items, children) => {
                found.extend(
                    children.iter().rev().filter(|&&it| tree.nodes[it].role != SiteRole::Test),
                );
            }
            (SiteRole::Append, &[list, item]) => {
                found.push(item);
                waiting.push(list);
            }
            (SiteRole::Binary(Operator::Add) | SiteRole::Update(Operator::Add), &[left, right])
                if tree.visit() =>
            {
                waiting.extend([left, right]);
            }
            _ => return None,
        }
    }
    found.reverse();
    // A list may also have been changed in ways that we do not follow. A generator's value is its total.
    let is_generator = tree.nodes[id].role == SiteRole::Items
        && !found.iter().any(|&it| tree.nodes[it].role == SiteRole::Starred);
    let is_whole = match tree.nodes[id].value {
        _ if is_generator => true,
        Value::List(list) | Value::Tuple(list) => {
            heap.sequences[list].iter().copied().eq(found.iter().map(|&it| tree.nodes[it].value))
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
                if same == combine && tree.nodes[part.node].has_reads && tree.visit() =>
            {
                waiting.extend(options.into_iter().rev());
            }
            _ => parts.push(part),
        }
    }
    parts
}

/// The terms of a sum, if it adds several reads or is a running total. Only the left of each `+`
/// is taken apart, so that in `total += a + b` the term is `a + b`.
fn addends(tree: &Tree, heap: &Heap, id: usize, modulus: Option<Value>) -> Option<Vec<FoundTerm>> {
    let mut nodes = Vec::new();
    let (mut rest, mut is_total) = (Some(id), false);
    while let Some(next) = rest.take_if(|next| tree.nodes[*next].has_reads) {
        let resolved = tree.resolve(next);
        if let Some((Combine::Sum, items)) = options(tree, heap, resolved) {
            is_total |= next == id;
            nodes.extend(items.into_iter().rev());
        } else if let Some((left, right)) = operands(tree, resolved, Operator::Mod)
            && Some(tree.nodes[right].value) == modulus
        {
            rest = Some(left);
        } else if let Some((left, right)) = operands(tree, resolved, Operator::Add)
            && (tree.nodes[next].role != SiteRole::Place
                || tree.text(left) == tree.text(next)
                || tree.nodes[left].has_reads && tree.nodes[right].has_reads)
        {
            match options(tree, heap, tree.resolve(right)) {
                Some((Combine::Sum, items)) if tree.nodes[right].has_reads => {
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
    let parts: Vec<FoundTerm> =
        nodes.into_iter().rev().map(|node| FoundTerm::new(tree, node)).collect();
    is_total |= parts.len() > 1 && is_starting_value(tree, Combine::Sum, &parts[0]);
    (is_total || parts.iter().filter(|part| tree.nodes[part.node].has_reads).count() > 1)
        .then_some(parts)
}

/// `if f(…): return True`, perhaps in a loop, before a last `return False`; or the other way round.
fn early_exits(tree: &Tree, returned: Value) -> Option<Split> {
    let Value::Bool(result) = returned else { return None };
    let tests = tree.nodes[0].children.iter().copied();
    let tests: Vec<usize> = tests
        .filter(|&it| tree.nodes[it].role == SiteRole::Test && tree.nodes[it].has_reads)
        .collect();
    let without_not = |test: usize| {
        let node = &tree.nodes[tree.resolve(test)];
        if node.role == SiteRole::Not { node.children.first().copied() } else { None }
    };
    let as_written = (Combine::Any, Some(tests.clone()));
    let negated = (Combine::All, tests.iter().map(|&test| without_not(test)).collect());
    [as_written, negated].into_iter().find_map(|(combine, nodes): (_, Option<Vec<usize>>)| {
        let truths =
            nodes.as_ref()?.iter().map(|&it| tree.nodes[it].value.small().map(|int| int != 0));
        let truths: Vec<bool> = truths.collect::<Option<_>>()?;
        let (&last, earlier) = truths.split_last()?;
        let fits = last == result && !earlier.contains(&(combine == Combine::Any));
        let parts = nodes?.into_iter().map(|node| FoundTerm::new(tree, node)).collect();
        fits.then(|| Split {
            combine,
            parts: tidied(tree, combine, parts),
            combined: returned,
            inner: None,
        })
    })
}

/// Whether a part is only what a variable started from, such as `best = inf` or `total = 0`.
fn is_starting_value(tree: &Tree, combine: Combine, part: &FoundTerm) -> bool {
    let node = &tree.nodes[part.node];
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
    let claim = |part: &FoundTerm| {
        Some((part.label?.comment, tree.nodes[part.node].span, part.is_label_own))
    };
    let mut claims = Vec::new();
    for claim in parts.iter().filter_map(claim) {
        if !claims.contains(&claim) {
            claims.push(claim);
        }
    }
    for part in &mut parts {
        let Some((comment, span, is_own)) = claim(part) else { continue };
        if claims.iter().any(|other| other.0 == comment && other.1 != span && (other.2 || !is_own))
        {
            part.label = None;
        }
    }
    parts
}
