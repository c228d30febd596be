//! Walks and searches a syntax tree.

use dp::Span;
use itertools::chain;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{
    Alias, Comprehension, Expr, ExprBinOp, ExprCall, ExprName, Identifier, Operator, Stmt,
    StmtFunctionDef, StmtIf,
};
use ruff_text_size::Ranged;

/// A statement or an expression.
#[derive(Clone, Copy)]
pub enum Syntax<'a> {
    Stmt(&'a Stmt),
    Expr(&'a Expr),
}

struct Walker<'a, 'f> {
    visit: &'f mut dyn FnMut(Syntax<'a>, usize) -> bool,
    depth: usize,
}

impl<'a> Walker<'a, '_> {
    fn enter(&mut self, node: Syntax<'a>) {
        if (self.visit)(node, self.depth) {
            self.depth += 1;
            match node {
                Syntax::Stmt(statement) => visitor::walk_stmt(self, statement),
                Syntax::Expr(expression) => visitor::walk_expr(self, expression),
            }
            self.depth -= 1;
        }
    }
}

impl<'a> Visitor<'a> for Walker<'a, '_> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        self.enter(Syntax::Stmt(statement));
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        self.enter(Syntax::Expr(expression));
    }
}

/// A block, a statement or an expression. What is found in it comes in the order of the walk.
pub trait Search {
    /// Like [`Self::walk`], and tells how far down each node is.
    fn walk_with_depth<'a>(&'a self, visit: &mut dyn FnMut(Syntax<'a>, usize) -> bool);

    /// Visits the outermost nodes, and the children of each node for which `visit` returns true.
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(Syntax<'a>) -> bool) {
        self.walk_with_depth(&mut |node, _| visit(node));
    }

    /// What `pick` makes of each expression.
    fn pick<'a, T>(&'a self, pick: impl Fn(&'a Expr) -> Option<T>) -> Vec<T> {
        let mut found = Vec::new();
        self.walk(&mut |node| {
            if let Syntax::Expr(expression) = node {
                found.extend(pick(expression));
            }
            true
        });
        found
    }

    /// Whether some expression passes the test.
    fn has(&self, test: impl Fn(&Expr) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |node| {
            found |= matches!(node, Syntax::Expr(expression) if test(expression));
            !found
        });
        found
    }

    /// Whether every expression, other than a literal, passes the test.
    fn has_only(&self, test: impl Fn(&Expr) -> bool) -> bool {
        !self.has(|it| !it.is_literal_expr() && !test(it))
    }

    /// Whether some name passes the test.
    fn mentions(&self, test: impl Fn(&str) -> bool) -> bool {
        self.has(|it| it.as_name_expr().is_some_and(|name| test(&name.id)))
    }

    fn calls(&self) -> Vec<&ExprCall> {
        self.pick(Expr::as_call_expr)
    }

    /// Those that are made when it runs: not those in the functions and classes that it defines.
    fn own_calls(&self) -> Vec<&ExprCall> {
        let mut found = Vec::new();
        self.walk(&mut |node| {
            if let Syntax::Expr(Expr::Call(call)) = node {
                found.push(call);
            }
            !matches!(node, Syntax::Stmt(Stmt::FunctionDef(_) | Stmt::ClassDef(_)))
        });
        found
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
            let Syntax::Stmt(statement) = node else { return false };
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
    fn walk_with_depth<'a>(&'a self, visit: &mut dyn FnMut(Syntax<'a>, usize) -> bool) {
        Walker { visit, depth: 0 }.visit_expr(self);
    }
}

impl Search for Stmt {
    fn walk_with_depth<'a>(&'a self, visit: &mut dyn FnMut(Syntax<'a>, usize) -> bool) {
        Walker { visit, depth: 0 }.visit_stmt(self);
    }
}

impl Search for [Stmt] {
    fn walk_with_depth<'a>(&'a self, visit: &mut dyn FnMut(Syntax<'a>, usize) -> bool) {
        Walker { visit, depth: 0 }.visit_body(self);
    }
}

/// The test and the body of an `if` and of each `elif`, and then the body of any `else`.
pub fn branches(choice: &StmtIf) -> Vec<(Option<&Expr>, &[Stmt])> {
    let later = choice.elif_else_clauses.iter().map(|it| (it.test.as_ref(), &it.body[..]));
    chain([(Some(&*choice.test), &choice.body[..])], later).collect()
}

/// A block's statements, with those of `if __name__ == "__main__":` in its place.
pub fn top_level(block: &[Stmt]) -> Vec<&Stmt> {
    let parts = block.iter().map(|statement| match statement {
        Stmt::If(guard) if guard.test.mentions(|name| name == "__name__") => &guard.body[..],
        _ => std::slice::from_ref(statement),
    });
    parts.flatten().collect()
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

/// `a + b` or `a - b`.
pub fn as_sum(expression: &Expr) -> Option<&ExprBinOp> {
    expression.as_bin_op_expr().filter(|it| matches!(it.op, Operator::Add | Operator::Sub))
}

/// The names of a `global` or `nonlocal` statement.
pub fn outer_names(statement: &Stmt) -> Option<&[Identifier]> {
    match statement {
        Stmt::Global(it) => Some(&it.names),
        Stmt::Nonlocal(it) => Some(&it.names),
        _ => None,
    }
}

/// What a statement imports.
pub fn aliases(statement: &Stmt) -> &[Alias] {
    match statement {
        Stmt::Import(it) => &it.names,
        Stmt::ImportFrom(it) => &it.names,
        _ => &[],
    }
}

/// The names that a statement binds by importing.
pub fn imported_names(statement: &Stmt) -> impl Iterator<Item = &str> {
    let paths = aliases(statement).iter().map(|it| it.asname.as_ref().unwrap_or(&it.name));
    paths.filter_map(|path| path.split('.').next())
}

/// The `for`s of a generator or any comprehension, and what it makes on each turn.
pub fn comprehension(expression: &Expr) -> Option<(&[Comprehension], Vec<&Expr>)> {
    Some(match expression {
        Expr::Generator(it) => (&it.generators, vec![&*it.elt]),
        Expr::ListComp(it) => (&it.generators, vec![&*it.elt]),
        Expr::SetComp(it) => (&it.generators, vec![&*it.elt]),
        Expr::DictComp(it) => (&it.generators, chain(it.key.as_deref(), [&*it.value]).collect()),
        _ => return None,
    })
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
            let names = names.iter().map(|name| Some(name.as_name_expr()?.id.as_str()));
            names.zip(values).filter_map(|(name, value)| Some((name?, value))).collect()
        }
        _ => Vec::new(),
    }
}

pub fn span_of(node: &impl Ranged) -> Span {
    node.range().into()
}
