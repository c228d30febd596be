//! Visits the parts of a syntax tree, in the order of the text.

use super::{Body, Expr, ExprKind, Function, LoopForm, Member, Start, Stmt, StmtKind};
use super::{TypeName, Variable};

#[derive(Clone, Copy)]
pub enum Part<'a> {
    Member(&'a Member),
    Function(&'a Function),
    Variable(&'a Variable),
    Stmt(&'a Stmt),
    Expr(&'a Expr),
}

impl<'a> Part<'a> {
    /// This and all that is within it, each before its own parts.
    pub fn all(self) -> Vec<Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(next) = waiting.pop() {
            found.push(next);
            waiting.extend(next.parts().into_iter().rev());
        }
        found
    }

    pub fn expressions(self) -> impl Iterator<Item = &'a Expr> {
        self.all()
            .into_iter()
            .filter_map(|it| if let Self::Expr(it) = it { Some(it) } else { None })
    }

    pub fn statements(self) -> impl Iterator<Item = &'a Stmt> {
        self.all()
            .into_iter()
            .filter_map(|it| if let Self::Stmt(it) = it { Some(it) } else { None })
    }

    /// How often a name stands alone in it.
    pub fn mentions(self, name: &str) -> usize {
        self.expressions().filter(|it| it.name() == Some(name)).count()
    }

    pub fn parts(self) -> Vec<Self> {
        match self {
            Self::Member(Member::Variable(it)) => vec![Self::Variable(it)],
            Self::Member(Member::Function(it)) => vec![Self::Function(it)],
            Self::Member(Member::Class(it)) => it.members.iter().map(Self::Member).collect(),
            Self::Member(Member::Block { body, .. }) => vec![Self::Stmt(body)],
            Self::Member(Member::Alias(_) | Member::Unread { .. }) => Vec::new(),
            Self::Function(function) => {
                let mut parts: Vec<_> = function.parameters.iter().map(Self::Variable).collect();
                parts.extend(function.field_starts.iter().flat_map(|it| of_start(&it.1)));
                parts.extend(function.statements().iter().map(Self::Stmt));
                if let Body::Value(value) = &function.body {
                    parts.push(Self::Expr(value));
                }
                parts
            }
            Self::Variable(it) => [of_type(&it.ty), of_start(&it.start)].concat(),
            Self::Stmt(statement) => of_statement(&statement.kind),
            Self::Expr(expression) => of_expression(&expression.kind),
        }
    }
}

impl Expr {
    /// The name that it is, if it is one.
    pub fn name(&self) -> Option<&str> {
        if let ExprKind::Name(name) = &self.kind { Some(name) } else { None }
    }

    /// The `f` of `f`, `a.f`, `std::f` or `f<int>`.
    pub fn last_name(&self) -> Option<&str> {
        match &self.kind {
            ExprKind::Member { name, .. } | ExprKind::Type(TypeName::Named { name, .. }) => {
                Some(name)
            }
            _ => self.name(),
        }
    }
}

fn of_start(start: &Start) -> Vec<Part<'_>> {
    match start {
        Start::Nothing => Vec::new(),
        Start::Value(value) => vec![Part::Expr(value)],
        Start::Arguments(arguments) => arguments.iter().map(Part::Expr).collect(),
    }
}

/// The lengths of an array, and the expression whose type is meant.
fn of_type(ty: &TypeName) -> Vec<Part<'_>> {
    match ty {
        TypeName::Array(item, length) => {
            length.as_deref().map(Part::Expr).into_iter().chain(of_type(item)).collect()
        }
        TypeName::Of(value) => vec![Part::Expr(value)],
        _ => Vec::new(),
    }
}

fn of_block(block: &[Stmt]) -> impl Iterator<Item = Part<'_>> {
    block.iter().map(Part::Stmt)
}

fn of_statement(statement: &StmtKind) -> Vec<Part<'_>> {
    match statement {
        StmtKind::Expr(value) | StmtKind::Throw(value) | StmtKind::Return(Some(value)) => {
            vec![Part::Expr(value)]
        }
        StmtKind::Declare(members) => members.iter().map(Part::Member).collect(),
        StmtKind::Block(block) => of_block(block).collect(),
        StmtKind::If { test, then, otherwise } => {
            let mut parts = vec![Part::Expr(test), Part::Stmt(then)];
            parts.extend(otherwise.as_deref().map(Part::Stmt));
            parts
        }
        StmtKind::Loop(each) => match (&each.form, Part::Stmt(&each.body)) {
            (LoopForm::For { start, test, steps }, body) => {
                let head = test.iter().chain(steps).map(Part::Expr);
                start.iter().map(Part::Stmt).chain(head).chain([body]).collect()
            }
            (LoopForm::DoWhile(test), body) => vec![body, Part::Expr(test)],
            (LoopForm::Each { variable, over }, body) => {
                vec![Part::Variable(variable), Part::Expr(over), body]
            }
        },
        StmtKind::Switch { value, cases } => {
            let cases =
                cases.iter().flat_map(|it| it.0.iter().map(Part::Expr).chain(of_block(&it.1)));
            [Part::Expr(value)].into_iter().chain(cases).collect()
        }
        StmtKind::Try { body, catches, .. } => {
            of_block(body).chain(catches.iter().flat_map(|it| of_block(&it.body))).collect()
        }
        StmtKind::Break(_) | StmtKind::Continue(_) | StmtKind::Return(None) => Vec::new(),
    }
}

pub(super) fn of_expression(expression: &ExprKind) -> Vec<Part<'_>> {
    use ExprKind::{Assign, Binary, Cast, Item, Member, Step, Unary};
    match expression {
        Member { of: only, .. }
        | Unary { operand: only, .. }
        | Step { target: only, .. }
        | Cast { value: only, .. } => vec![Part::Expr(only)],
        Item { of: left, index: right }
        | Binary { left, right, .. }
        | Assign { target: left, value: right, .. } => vec![Part::Expr(left), Part::Expr(right)],
        ExprKind::Call { callee, arguments } => {
            [&**callee].into_iter().chain(arguments).map(Part::Expr).collect()
        }
        ExprKind::Braces(items) => items.iter().map(Part::Expr).collect(),
        ExprKind::Make { ty, start, .. } => [of_type(ty), of_start(start)].concat(),
        ExprKind::Choice { test, then, otherwise } => {
            vec![Part::Expr(test), Part::Expr(then), Part::Expr(otherwise)]
        }
        ExprKind::SizeOf(ty) => of_type(ty),
        ExprKind::Lambda(function) => vec![Part::Function(function)],
        _ => Vec::new(),
    }
}
