//! Writes a node as tokens. The text between its operands is taken from the source.

use dp::{Fragment, Span};
use itertools::Itertools;

use super::tree::{Evaluation, Tree};
use crate::heap::Heap;
use crate::operator::Operator;
use crate::runtime::Repr;
use crate::trace::SiteRole;
use crate::value::Value;

/// Variables are written out only this many deep, and nothing is once there are this many tokens.
const MAX_VARIABLES: usize = 6;
const MAX_TOKENS: usize = 200;

/// A longer list is not written out item by item.
const MAX_ITEMS: usize = 12;

struct FormulaWriter<'a> {
    tree: &'a Tree<'a>,
    heap: &'a Heap,
    hole: Option<usize>,
    tokens: Vec<Fragment>,
}

pub fn write(tree: &Tree, heap: &Heap, node: usize, hole: Option<usize>) -> Vec<Fragment> {
    let mut writer = FormulaWriter { tree, heap, hole, tokens: Vec::new() };
    writer.node(if hole.is_some() { tree.resolve(node) } else { node }, 0);
    writer.tokens
}

/// Source on one line, without its comments.
fn on_one_line(text: &str) -> String {
    if !text.contains('\n') {
        return text.into();
    }
    let code = text.split('\n').map(|line| {
        let is_comment = |(at, _): &(usize, _)| !line[..*at].ends_with(['\'', '"']);
        &line[..line.match_indices('#').find(is_comment).map_or(line.len(), |it| it.0)]
    });
    let spaced = code.map(|line| line.trim_end_matches(['\\', '\r'])).join(" ");
    let mut line = String::new();
    for letter in spaced.replace('\t', " ").chars() {
        if matches!(letter, ')' | ']') {
            line.truncate(line.trim_end_matches([' ', ',']).len());
        }
        if letter != ' ' || !line.ends_with([' ', '(', '[']) {
            line.push(letter);
        }
    }
    line
}

fn is_operation(node: &Evaluation) -> bool {
    use SiteRole::{Binary, Logic, Not, Operator};
    matches!(node.role, Binary { .. } | Not | Operator | Logic(_))
}

impl FormulaWriter<'_> {
    fn text(&mut self, text: &str) {
        match self.tokens.last_mut() {
            _ if text.is_empty() => {}
            Some(Fragment::Text(last)) => last.push_str(text),
            _ => self.tokens.push(Fragment::Text(text.into())),
        }
    }

    /// Whether a node is better shown by its parts than by its value.
    fn is_open(&self, id: usize) -> bool {
        let node = &self.tree[id];
        let is_plain = |&child: &usize| match self.tree[child].role {
            SiteRole::Items => self.items(child).is_some(),
            role => !matches!(role, SiteRole::Default | SiteRole::Starred),
        };
        match node.role {
            _ if self.hole == Some(id) => true,
            SiteRole::Read => !node.reads.is_empty(),
            _ if !self.is_in_order(node) => false,
            SiteRole::Fold(_) | SiteRole::Call => {
                let has_reads = |&child: &usize| self.tree[child].has_reads;
                node.children.iter().any(has_reads) && node.children.iter().all(is_plain)
            }
            _ => is_operation(node),
        }
    }

    /// Whether its parts stand in its text one after another. Those of a macro may not.
    fn is_in_order(&self, node: &Evaluation) -> bool {
        let spans = node.children.iter().map(|&it| self.tree[it].span);
        let bounds = spans.flat_map(|it| [it.start, it.end]);
        let is_update = matches!(node.role, SiteRole::Binary { in_place: true, .. });
        is_update || [node.span.start].into_iter().chain(bounds).chain([node.span.end]).is_sorted()
    }

    /// The items of a list that has reads, if they are few and all to be seen.
    fn items(&self, list: usize) -> Option<Vec<usize>> {
        let items = self.tree.items(list);
        let has_star = items.iter().any(|&it| self.tree[it].role == SiteRole::Starred);
        (self.tree[list].has_reads && items.len() <= MAX_ITEMS && !has_star).then_some(items)
    }

    /// Writes an argument or an operand. The brackets of a call may be a generator's own.
    fn child(&mut self, parent: &Evaluation, id: usize, variables: usize) {
        let node = &self.tree[id];
        let items = if node.role == SiteRole::Items { self.items(id) } else { None };
        let Some(items) = items else { return self.node(id, variables) };
        let (open, close) = match (node.value, items.len()) {
            _ if node.span.end == parent.span.end && !is_operation(parent) => ("([", "])"),
            (Value::Tuple(_), 1) => ("(", ",)"),
            (Value::Tuple(_), _) => ("(", ")"),
            _ => ("[", "]"),
        };
        self.listed(items, [open, close], variables);
    }

    fn listed(&mut self, items: Vec<usize>, [open, close]: [&str; 2], variables: usize) {
        self.text(open);
        for (position, item) in items.into_iter().enumerate() {
            self.text(if position > 0 { ", " } else { "" });
            self.node(item, variables);
        }
        self.text(close);
    }

    /// The branch that `a if test else b` took, or else the node itself.
    fn taken(&self, mut id: usize) -> usize {
        while self.tree[id].role == SiteRole::Choice
            && let Some(&last) = self.tree[id].children.last()
        {
            id = last;
        }
        id
    }

    /// `variables` counts those that were written out to get here.
    fn node(&mut self, id: usize, variables: usize) {
        let tree = self.tree;
        let node = &tree[id];
        let resolved = tree.resolve(id);
        let has_room = self.tokens.len() < MAX_TOKENS && tree.visit();
        match (node.role, node.children.last()) {
            _ if self.hole == Some(id) => self.tokens.push(Fragment::Hole),
            (SiteRole::Read, _) if self.is_open(id) => {
                let entry = tree.reads[node.reads.end - 1];
                let (name, value) = (String::new(), self.heap.datum(node.value));
                self.tokens.push(Fragment::Read { entry, name, span: node.span, value });
            }
            (SiteRole::Choice | SiteRole::Test | SiteRole::Default, Some(&last)) => {
                self.node(last, variables)
            }
            (SiteRole::Place, _)
                if has_room
                    && resolved != id
                    && tree[resolved].has_reads
                    && variables < MAX_VARIABLES
                    && self.is_open(resolved) =>
            {
                self.bracketed(resolved, variables + 1);
            }
            (SiteRole::Items, _)
                if has_room
                    && let Value::Tuple(_) = node.value
                    && let Some(items) = self.items(id).filter(|items| items.len() > 1) =>
            {
                self.listed(items, ["(", ")"], variables)
            }
            _ if has_room && self.is_open(id) => self.parts(node, variables),
            _ => {
                // A contest stands where its comparison does, but its value is the variable's.
                let named = match (node.role, &node.children[..]) {
                    (SiteRole::Contest { .. }, &[best, _]) => best,
                    _ => id,
                };
                let (source, value) = (on_one_line(tree.text(named)), self.heap.datum(node.value));
                let source = if node.role == SiteRole::Implied { value.repr() } else { source };
                let name = tree.item_names.get(&tree[named].site).cloned();
                self.tokens.push(Fragment::Operand { source, name, value });
            }
        }
    }

    /// Writes a node that the source has no brackets around, in a place where it may need them.
    fn bracketed(&mut self, id: usize, variables: usize) {
        let id = self.taken(id);
        let needs_brackets = is_operation(&self.tree[id]) && self.hole != Some(id);
        self.text(if needs_brackets { "(" } else { "" });
        self.node(id, variables);
        self.text(if needs_brackets { ")" } else { "" });
    }

    fn parts(&mut self, node: &Evaluation, variables: usize) {
        if let SiteRole::Binary { op, in_place: true } = node.role
            && let [target, value] = node.children[..]
        {
            self.bracketed(target, variables);
            self.text(&format!(" {op} "));
            use Operator::{Add, Div, FloorDiv, Mult, Pow, Sub};
            let role = self.tree[self.taken(value)].role;
            return match (op, role) {
                (Add, SiteRole::Binary { op: Add | Sub | Mult | Div | FloorDiv | Pow, .. }) => {
                    self.node(value, variables)
                }
                _ => self.bracketed(value, variables),
            };
        }
        let source = self.tree.source;
        let mut start = node.span.start;
        for &child in &node.children {
            let span = self.tree[child].span;
            self.text(&on_one_line(Span { start, end: span.start }.text(source)));
            self.child(node, child, variables);
            start = span.end;
        }
        self.text(&on_one_line(Span { start, end: node.span.end }.text(source)));
    }
}
