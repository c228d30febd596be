//! Walks and searches a syntax tree.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Comprehension, Expr, ExprCall, ExprName, Identifier, Stmt, StmtFunctionDef};
use ruff_text_size::{Ranged, TextRange};

use crate::Span;

/// A statement or an expression.
#[derive(Clone, Copy)]
pub enum Node<'a> {
    Stmt(&'a Stmt),
    Expr(&'a Expr),
}

impl<'a> Node<'a> {
    pub fn expression(self) -> Option<&'a Expr> {
        match self {
            Self::Expr(expression) => Some(expression),
            Self::Stmt(_) => None,
        }
    }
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

/// A block, a statement or an expression. What is found in it comes in the order of the walk.
pub trait Search {
    /// See [`walk`].
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>) -> bool);

    /// What `pick` makes of each expression.
    fn pick<'a, T>(&'a self, pick: impl Fn(&'a Expr) -> Option<T>) -> Vec<T> {
        let mut found = Vec::new();
        self.walk(&mut |node| {
            found.extend(node.expression().and_then(&pick));
            true
        });
        found
    }

    /// Whether some expression passes the test.
    fn has(&self, test: impl Fn(&Expr) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |node| {
            found |= node.expression().is_some_and(&test);
            !found
        });
        found
    }

    /// Whether some name passes the test.
    fn mentions(&self, test: impl Fn(&str) -> bool) -> bool {
        self.has(|it| it.as_name_expr().is_some_and(|name| test(&name.id)))
    }

    fn expressions(&self) -> Vec<&Expr> {
        self.pick(Some)
    }

    fn calls(&self) -> Vec<&ExprCall> {
        self.pick(Expr::as_call_expr)
    }

    fn names(&self) -> Vec<&ExprName> {
        self.pick(Expr::as_name_expr)
    }

    /// The names that are assigned.
    fn stored_names(&self) -> Vec<&str> {
        let stored = self.names().into_iter().filter(|name| name.ctx.is_store());
        stored.map(|name| name.id.as_str()).collect()
    }

    /// The items that are assigned, such as `memo[i][j]`.
    fn stored_items(&self) -> Vec<&Expr> {
        self.pick(|it| it.as_subscript_expr()?.ctx.is_store().then_some(it))
    }

    fn statements(&self) -> Vec<&Stmt> {
        let mut found = Vec::new();
        self.walk(&mut |node| {
            let Node::Stmt(statement) = node else { return false };
            found.push(statement);
            true
        });
        found
    }

    fn functions(&self) -> Vec<&StmtFunctionDef> {
        self.statements().into_iter().filter_map(Stmt::as_function_def_stmt).collect()
    }
}

impl Search for Expr {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>) -> bool) {
        walk(Node::Expr(self), visit);
    }
}

impl Search for Stmt {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>) -> bool) {
        walk(Node::Stmt(self), visit);
    }
}

impl Search for [Stmt] {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>) -> bool) {
        self.iter().for_each(|statement| statement.walk(visit));
    }
}

/// What runs when a statement does: all but the insides of the functions and classes that it defines.
pub fn executed(statement: &Stmt) -> Vec<Node<'_>> {
    let mut found = Vec::new();
    statement.walk(&mut |node| {
        found.push(node);
        !matches!(node, Node::Stmt(Stmt::FunctionDef(_) | Stmt::ClassDef(_)))
    });
    found
}

/// A block's statements, with those of `if __name__ == "__main__":` in its place.
pub fn top_level(block: &[Stmt]) -> Vec<&Stmt> {
    let mut statements = Vec::new();
    for statement in block {
        match statement {
            Stmt::If(guard) if guard.test.mentions(|name| name == "__name__") => {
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

/// The names of a `global` or `nonlocal` statement.
pub fn outer_names(statement: &Stmt) -> Option<&[Identifier]> {
    match statement {
        Stmt::Global(it) => Some(&it.names),
        Stmt::Nonlocal(it) => Some(&it.names),
        _ => None,
    }
}

/// The names that a statement binds by importing.
pub fn imported_names(statement: &Stmt) -> impl Iterator<Item = &str> {
    let aliases = match statement {
        Stmt::Import(it) => &it.names[..],
        Stmt::ImportFrom(it) => &it.names[..],
        _ => &[],
    };
    aliases.iter().filter_map(|it| it.asname.as_ref().unwrap_or(&it.name).split('.').next())
}

/// The `for`s of a generator or a list comprehension.
pub fn loops_of(expression: &Expr) -> &[Comprehension] {
    match expression {
        Expr::Generator(each) => &each.generators,
        Expr::ListComp(each) => &each.generators,
        _ => &[],
    }
}

/// The targets and the value of `a = b = 1` or `a: int = 1`.
pub fn assignment(statement: &Stmt) -> Option<(&[Expr], &Expr)> {
    match statement {
        Stmt::Assign(it) => Some((&it.targets, &it.value)),
        Stmt::AnnAssign(it) => Some((std::slice::from_ref(&it.target), it.value.as_ref()?)),
        _ => None,
    }
}

/// Each name that a statement sets, and what to: `a = 1`, `a: int = 1` or `a, b = 1, 2`.
pub fn named_values(statement: &Stmt) -> Vec<(&str, &Expr)> {
    let Some(([target], value)) = assignment(statement) else { return Vec::new() };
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
