//! Walks a syntax tree with a closure.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::{Ranged, TextRange};

use crate::Span;

/// A statement or an expression.
#[derive(Clone, Copy)]
pub enum Node<'a> {
    Stmt(&'a Stmt),
    Expr(&'a Expr),
}

impl Ranged for Node<'_> {
    fn range(&self) -> TextRange {
        match self {
            Self::Stmt(statement) => statement.range(),
            Self::Expr(expression) => expression.range(),
        }
    }
}

struct Walker<'a, 'f> {
    visit: &'f mut dyn FnMut(Node<'a>, usize) -> bool,
    depth: usize,
}

impl<'a> Walker<'a, '_> {
    fn enter(&mut self, node: Node<'a>) {
        if (self.visit)(node, self.depth) {
            self.depth += 1;
            match node {
                Node::Stmt(statement) => visitor::walk_stmt(self, statement),
                Node::Expr(expression) => visitor::walk_expr(self, expression),
            }
            self.depth -= 1;
        }
    }
}

impl<'a> Visitor<'a> for Walker<'a, '_> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        self.enter(Node::Stmt(statement));
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        self.enter(Node::Expr(expression));
    }
}

/// Like [`walk`], and tells how far below `root` each node is.
pub fn walk_with_depth<'a>(root: Node<'a>, visit: &mut dyn FnMut(Node<'a>, usize) -> bool) {
    Walker { visit, depth: 0 }.enter(root);
}

/// Visits `root`, and the children of each node for which `visit` returns true.
pub fn walk<'a>(root: Node<'a>, visit: &mut dyn FnMut(Node<'a>) -> bool) {
    walk_with_depth(root, &mut |node, _| visit(node));
}

/// Walks each statement of a block.
pub fn walk_block<'a>(block: &'a [Stmt], visit: &mut dyn FnMut(Node<'a>) -> bool) {
    for statement in block {
        walk(Node::Stmt(statement), visit);
    }
}

/// Whether some name under `root` passes the test.
pub fn mentions(root: Node, test: &dyn Fn(&str) -> bool) -> bool {
    let mut found = false;
    walk(root, &mut |node| {
        if let Node::Expr(Expr::Name(name)) = node {
            found |= test(&name.id);
        }
        !found
    });
    found
}

/// A block's statements, with those of `if __name__ == "__main__":` in its place.
pub fn top_level(block: &[Stmt]) -> Vec<&Stmt> {
    let mut statements = Vec::new();
    for statement in block {
        match statement {
            Stmt::If(guard) if mentions(Node::Expr(&guard.test), &|name| name == "__name__") => {
                statements.extend(&guard.body);
            }
            _ => statements.push(statement),
        }
    }
    statements
}

/// The last word of `name` or `something.name`.
pub fn last_name(expression: &Expr) -> Option<&str> {
    match expression {
        Expr::Name(name) => Some(&name.id),
        Expr::Attribute(attribute) => Some(&attribute.attr),
        _ => None,
    }
}

/// What `memo[i][j]` is an item of: `memo`. Any other expression is its own container.
pub fn container(mut expression: &Expr) -> &Expr {
    while let Expr::Subscript(subscript) = expression {
        expression = &subscript.value;
    }
    expression
}

/// Each name that a statement sets, and what to: `a = 1`, `a: int = 1` or `a, b = 1, 2`.
pub fn assignments(statement: &Stmt) -> Vec<(&str, &Expr)> {
    let (target, value) = match statement {
        Stmt::Assign(assign) if assign.targets.len() == 1 => (&assign.targets[0], &*assign.value),
        Stmt::AnnAssign(assign) => match &assign.value {
            Some(value) => (&*assign.target, &**value),
            None => return Vec::new(),
        },
        _ => return Vec::new(),
    };
    match (target, value) {
        (Expr::Name(name), _) => vec![(&name.id, value)],
        (Expr::Tuple(names), Expr::Tuple(values)) if names.len() == values.len() => {
            let pairs = names.iter().zip(values);
            pairs
                .filter_map(|(name, value)| Some((name.as_name_expr()?.id.as_str(), value)))
                .collect()
        }
        _ => Vec::new(),
    }
}

pub fn span_of(node: &impl Ranged) -> Span {
    node.range().into()
}

pub fn text_of<'a>(source: &'a str, node: &impl Ranged) -> &'a str {
    span_of(node).text(source)
}
