//! The syntax tree that Java and C++ share.

use std::rc::Rc;

use dp::{Datum, Span};

use super::Complaint;
use crate::machine::Scalar;

pub type Name = Rc<str>;

/// An operator as it is written, such as `+` or `>>>`.
pub type Sign = &'static str;

/// A type as it is written.
#[derive(Clone, Debug)]
pub enum TypeName {
    /// `int`, `vector<int>` or `Entry<K, V>`. Several keywords are one name: `unsigned long`.
    Named {
        name: Name,
        arguments: Vec<TypeName>,
        span: Span,
    },
    /// `vector<int>::iterator`
    Inner(Box<TypeName>, Name),
    Array(Box<TypeName>, Option<Box<Expr>>),
    Pointer(Box<TypeName>),
    /// The `int(int, int)` of a `function`: the result, and then the parameters.
    Signature(Vec<TypeName>),
    /// The 3 of `array<int, 3>`.
    Value(Box<Expr>),
    /// `decltype(x)`
    Of(Box<Expr>),
    /// `auto`, `var`, `?`, or none at all, as for a Java lambda's parameter.
    Deduced,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    /// Without any brackets around it.
    pub span: Span,
    /// False if it comes from the body of a macro, or from the library.
    pub is_written: bool,
    pub(super) height: usize,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Whole(i128, Scalar),
    Float(f64, Scalar),
    Bool(bool),
    /// In C++ each byte is a letter.
    Letter(char),
    Text(Name),
    Null,
    /// `$[1, 2]` or `$(1)`, which the app writes.
    Data(Datum),
    /// `this` is a name too.
    Name(Name),
    /// A type, or a function with its types, that is called or has a member: `max<long>`.
    Type(TypeName),
    /// After `.`, `::` or `->`. In Java, `::` makes a function of a method.
    Member {
        of: Box<Expr>,
        sign: Sign,
        name: Name,
    },
    Item {
        of: Box<Expr>,
        index: Box<Expr>,
    },
    Call {
        callee: Box<Expr>,
        arguments: Vec<Expr>,
    },
    /// `{1, 2}`
    Braces(Vec<Expr>),
    /// `new T(…)`, `new T[n]` or `T{…}`.
    Make {
        ty: TypeName,
        start: Start,
        is_new: bool,
    },
    Unary {
        sign: Sign,
        operand: Box<Expr>,
    },
    /// `++` or `--`, whose sign is `+` or `-`.
    Step {
        sign: Sign,
        target: Box<Expr>,
        is_after: bool,
    },
    /// The comma is among them.
    Binary {
        sign: Sign,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    /// The sign of `+=` is `+`.
    Assign {
        sign: Option<Sign>,
        target: Box<Expr>,
        value: Box<Expr>,
    },
    Choice {
        test: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Cast {
        ty: TypeName,
        value: Box<Expr>,
    },
    SizeOf(TypeName),
    Lambda(Rc<Function>),
}

/// How a new variable or object gets its first value.
#[derive(Clone, Debug)]
pub enum Start {
    Nothing,
    /// `= value`, or braces.
    Value(Box<Expr>),
    Arguments(Vec<Expr>),
}

/// A variable, a field or a parameter.
#[derive(Clone, Debug)]
pub struct Variable {
    /// Empty for a parameter that has none, and if there are `parts`.
    pub name: Name,
    pub name_span: Span,
    /// The names of `auto [a, b]`.
    pub parts: Vec<Name>,
    pub ty: TypeName,
    pub start: Start,
    pub is_reference: bool,
    pub is_const: bool,
    pub is_static: bool,
    /// From its name to the end of its first value.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    /// Without its last `;`.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StmtKind {
    Expr(Expr),
    /// Variables, aliases or a class.
    Declare(Vec<Member>),
    Block(Vec<Stmt>),
    If {
        test: Expr,
        then: Box<Stmt>,
        otherwise: Option<Box<Stmt>>,
    },
    Loop(Box<Loop>),
    /// Each case has its values, none for `default`, and its statements.
    Switch {
        value: Expr,
        cases: Vec<(Vec<Expr>, Vec<Stmt>)>,
    },
    Break(Option<Name>),
    Continue(Option<Name>),
    Return(Option<Expr>),
    Throw(Expr),
    /// What is opened in its brackets comes first in its body.
    Try {
        body: Vec<Stmt>,
        opened: Vec<Name>,
        catches: Vec<Catch>,
    },
}

#[derive(Clone, Debug)]
pub struct Loop {
    pub label: Option<Name>,
    /// `for (…)` or `while (…)`.
    pub header: Span,
    pub form: LoopForm,
    pub body: Stmt,
}

#[derive(Clone, Debug)]
pub enum LoopForm {
    /// A `while` has only the test.
    For {
        start: Option<Stmt>,
        test: Option<Expr>,
        steps: Vec<Expr>,
    },
    DoWhile(Expr),
    Each {
        variable: Variable,
        over: Expr,
    },
}

#[derive(Clone, Debug)]
pub struct Catch {
    pub classes: Vec<Name>,
    pub name: Name,
    pub body: Vec<Stmt>,
}

/// What a program or a class declares.
#[derive(Clone, Debug)]
pub enum Member {
    Variable(Rc<Variable>),
    Function(Rc<Function>),
    Class(Rc<Class>),
    Alias(Rc<Alias>),
    /// Java's `static { … }`, or the same without `static`.
    Block {
        body: Rc<Stmt>,
        is_static: bool,
    },
    /// It could not be read, which does no harm unless one of the words in it is wanted.
    Unread {
        words: Vec<Name>,
        complaint: Rc<Complaint>,
    },
}

/// A parameter of a template or a generic, and its default.
pub type Generic = (Name, Option<TypeName>);

/// A function, a method, a constructor or a lambda.
#[derive(Clone, Debug)]
pub struct Function {
    /// `operator<` for an operator, `new` for a constructor, and empty for a lambda.
    pub name: Name,
    pub name_span: Span,
    /// The `C` of `int C::f() {…}`.
    pub owner: Option<Name>,
    pub generics: Vec<Generic>,
    pub parameters: Vec<Variable>,
    /// Whether the last parameter takes all further arguments, as an array.
    pub takes_rest: bool,
    pub result: TypeName,
    pub returns_reference: bool,
    pub is_static: bool,
    pub is_private: bool,
    pub is_inline: bool,
    pub has_throws: bool,
    /// Whether its first parameter is itself: `[&](this auto&& dfs, int i)`.
    pub takes_itself: bool,
    /// The `x(1)` that a constructor has before its body.
    pub field_starts: Vec<(Name, Start)>,
    /// Each `&x` or `x` of a lambda's brackets, and whether it has the `&`. A default has no name.
    pub captures: Vec<(Name, bool)>,
    pub body: Body,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Body {
    /// It is only declared here.
    Absent,
    Block(Vec<Stmt>),
    /// Of a Java lambda.
    Value(Expr),
    /// It has something that is not supported, which does no harm unless it is called.
    Unread(Box<Complaint>),
}

#[derive(Clone, Debug)]
pub struct Class {
    pub name: Name,
    pub generics: Vec<Generic>,
    /// What it extends. Interfaces are left out.
    pub base: Option<TypeName>,
    /// For a Java `record`, whose parts are its first fields.
    pub is_record: bool,
    pub members: Vec<Member>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Alias {
    pub name: Name,
    pub generics: Vec<Generic>,
    pub ty: TypeName,
}

impl Function {
    /// What it runs. A lambda that is one expression has none.
    pub fn statements(&self) -> &[Stmt] {
        if let Body::Block(block) = &self.body { block } else { &[] }
    }
}
