//! Settles names and types, and spells out what each language does in silence: conversions, copies,
//! default values and references. Only what can be reached from the start is looked at.

mod calls;
mod closures;
mod comparisons;
mod conversions;
mod declarations;
mod expressions;
mod filling;
mod inlining;
mod intrinsics;
mod java_rules;
mod loops;
mod names;
mod objects;
mod operators;
mod overloads;
mod places;
mod routines;
mod statements;
mod types;

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use closures::Closure;
use dp::{Datum, Span};
use java_rules::JavaRules;
use names::{Binding, Home, Meaning, Scope, Wanted};
use routines::Instance;
use types::ClassInfo;

use super::checked::{Checked, Kind, Label, Node, Routine, RoutineId, Type, VariableId};
use super::library;
use super::syntax::{self, Complaint, Expr, ExprKind, Function, Member, Module, Name, Part, Tried};
use crate::Language;
use crate::machine::{Number, Scalar};

/// How deep the checker may recurse, through expressions, types and the functions that they need.
const MOST_DEPTH: usize = 240;

/// How many expressions and types it may look at, counting each instance of a template.
const MOST_STEPS: usize = 600_000;

/// Where a `break` and a `continue` lead.
#[derive(Clone)]
struct Exit {
    name: Option<Name>,
    end: Label,
    next: Option<Label>,
}

/// What a `return` does.
#[derive(Clone, Default)]
struct Returning {
    /// `None` until the first one decides it.
    ty: Option<Type>,
    is_reference: bool,
    /// A constructor's object.
    made: Option<Node>,
    /// In a function that is expanded where it is called: the result's variable, and the end.
    inlined: Option<(VariableId, Label)>,
}

/// Where the checker is.
#[derive(Clone, Default)]
struct Context {
    routine: RoutineId,
    home: Home,
    /// A name that is declared after this may not be declared again.
    wall: Scope,
    /// The innermost place in the program's own text.
    span: Span,
    /// Where the function at hand starts.
    function: Option<u32>,
    /// In a library, the name by which the program called into it.
    called: Name,
    is_in_macro: bool,
    /// The expression whose value is not used, as it is a statement.
    statement: Span,
    returning: Returning,
    exits: Vec<Exit>,
}

pub struct Checker {
    pub module: Rc<Module>,
    library: Rc<Module>,
    pub checked: Checked,
    is_java: bool,
    java_rules: OnceCell<JavaRules>,
    here: Context,
    bindings: Vec<Binding>,
    classes: Vec<ClassInfo>,
    class_scopes: HashMap<Type, Scope>,
    ancestries: HashMap<Type, Vec<Type>>,
    /// By the address of the declaration, and its scope.
    globals: HashMap<(usize, Scope), Node>,
    /// What gives each global its first value, after its place in the text.
    starts: Vec<(usize, Node)>,
    /// One for each routine.
    instances: Vec<Instance>,
    closures: Vec<Closure>,
    /// The functions that are being expanded where they are called.
    inlining: Vec<Rc<Function>>,
    labels: usize,
    depth: usize,
    steps: usize,
}

impl Checker {
    pub fn of(module: Rc<Module>) -> Tried<Self> {
        let mut checker = Self {
            library: library::of(module.language),
            is_java: module.language == Language::Java,
            module,
            checked: Checked::default(),
            here: Context::default(),
            java_rules: OnceCell::new(),
            bindings: Vec::new(),
            classes: Vec::new(),
            class_scopes: HashMap::new(),
            ancestries: HashMap::new(),
            globals: HashMap::new(),
            starts: Vec::new(),
            instances: vec![Instance::default()],
            closures: Vec::new(),
            inlining: Vec::new(),
            labels: 0,
            depth: 0,
            steps: 0,
        };
        let function = Function::blank(Span::default()).into();
        let program = Routine { function, is_library: false, parameters: Vec::new(), body: None };
        checker.checked.routines.push(program);
        checker.program()?;
        Ok(checker)
    }

    fn program(&mut self) -> Tried<()> {
        let module = Rc::clone(&self.module);
        self.start_globals(&module.members)?;
        let main = self.main()?;
        self.define_routines()?;
        self.starts.sort_by_key(|(place, _)| *place);
        let starts = std::mem::take(&mut self.starts).into_iter().map(|(_, start)| start);
        let end = self.node(Kind::Return, Type::Void, vec![self.null()]);
        let body = self.block(starts.chain([self.done(main), end]).collect());
        self.checked.routines[0].body = Some(body.into());
        Ok(())
    }

    /// Checks the globals whose making may do something. The rest wait until they are named.
    fn start_globals(&mut self, members: &[Member]) -> Tried<()> {
        for member in members {
            match member {
                Member::Variable(it)
                    if (it.is_static || self.here.home.scope.is_none()) && self.may_act(it) =>
                {
                    self.global(it, self.here.home)?;
                }
                Member::Block { body, is_static: true } => {
                    let start = self.statement(body)?;
                    self.starts.push((body.span.start, start));
                }
                Member::Class(class) if class.generics.is_empty() => {
                    let id = self.class_id(class, self.here.home);
                    let home = self.inside(&Type::Class(id, [].into()));
                    self.at_home(home, |this| this.start_globals(&class.members))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn may_act(&self, variable: &syntax::Variable) -> bool {
        let is_own = |name: &str| self.module.members.iter().any(|it| names::declares(it, name));
        let acts = |it: &Expr| match &it.kind {
            ExprKind::Call { callee, .. } => match &callee.kind {
                ExprKind::Name(name) => self.is_java || is_own(name),
                ExprKind::Member { of, sign, .. } => {
                    *sign != "::" && self.is_java || of.last_name().is_some_and(is_own)
                }
                _ => matches!(callee.kind, ExprKind::Lambda(_)),
            },
            kind => {
                matches!(kind, ExprKind::Step { .. } | ExprKind::Make { .. })
                    && self.is_java
                    && !matches!(kind, ExprKind::Make { ty: syntax::TypeName::Array(..), .. })
            }
        };
        let is_own_class = |it: &Member| matches!((it, &variable.ty), (Member::Class(class), syntax::TypeName::Named { name, .. }) if class.name == *name);
        Part::Variable(variable).expressions().any(acts)
            || !self.is_java && self.module.members.iter().any(is_own_class)
    }

    /// The call that starts the program. `_main` is one that the app has added.
    fn main(&mut self) -> Tried<Node> {
        let module = Rc::clone(&self.module);
        let mut homes = vec![Home::default()];
        for member in &module.members {
            if let (Member::Class(class), true) = (member, self.is_java) {
                let id = self.class_id(class, Home::default());
                homes.push(self.inside(&Type::Class(id, [].into())));
            }
        }
        for (name, home) in
            ["_main", "main"].into_iter().flat_map(|name| homes.iter().map(move |it| (name, *it)))
        {
            self.here.span = Span { start: module.source.len(), end: module.source.len() };
            let found = self.at_home(home, |this| this.lookup(name, Wanted::Callable))?;
            let Some(Meaning::Functions(overloads)) = found else { continue };
            let main = Rc::clone(&overloads[0].function);
            self.here.span = main.name_span;
            let argument = |position| match (self.is_java, position) {
                (true, _) => self.node(Kind::List, Type::Any, Vec::new()),
                (false, 0) => self.int(1),
                (false, _) => self.null(),
            };
            let arguments = (0..main.parameters.len()).map(argument).collect();
            return self.call_best(name, &overloads[..1], arguments);
        }
        Complaint::error(Span::default(), "There is no `main`, and no function to call.")
    }

    /// Checks an expression as if a routine returned it at once.
    pub fn beside(&mut self, routine: RoutineId, expression: &Expr) -> Option<Node> {
        let home = self.instances[routine].body_home;
        self.here = Context { routine, home, ..Context::default() };
        let value = self.expression(expression).ok()?;
        self.define_routines().ok()?;
        let is_plain = self.starts.is_empty();
        self.starts.clear();
        is_plain.then(|| self.node(Kind::Return, Type::Void, vec![value]))
    }

    fn nested<T>(&mut self, check: impl FnOnce(&mut Self) -> Tried<T>) -> Tried<T> {
        self.steps += 1;
        if self.depth > MOST_DEPTH {
            return Complaint::too_deep(self.here.span);
        } else if self.steps > MOST_STEPS {
            return Complaint::doubt(self.here.span, "The templates expand to too much code.");
        }
        self.depth += 1;
        let result = check(self);
        self.depth -= 1;
        result
    }

    /// Checks a definition that an expression needs, which takes as much stack as several levels.
    fn on_demand<T>(&mut self, check: impl FnOnce(&mut Self) -> Tried<T>) -> Tried<T> {
        self.depth += 6;
        let result = self.nested(check);
        self.depth -= 6;
        result
    }

    fn within<T>(&mut self, context: Context, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.here, context);
        let result = check(self);
        self.here = outer;
        result
    }

    /// With other names in sight. Any that `check` declares end with it.
    fn at_home<T>(&mut self, home: Home, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.here.home, home);
        let result = check(self);
        self.here.home = outer;
        result
    }

    /// Rejects what a real compiler would. Within a library, the gap may be ours.
    fn error<T>(&self, message: &str) -> Tried<T> {
        if self.here.home.is_library {
            return self.doubt(message);
        }
        Complaint::error(self.here.span, message)
    }

    fn doubt<T>(&self, message: &str) -> Tried<T> {
        if self.here.home.is_library {
            let message = format!("`{}` with these types is not supported.", self.here.called);
            return Complaint::doubt(self.here.span, &message);
        }
        Complaint::doubt(self.here.span, message)
    }

    fn refuse<T>(&self, what: &str) -> Tried<T> {
        Complaint::refusal(self.here.span, what)
    }

    fn text(&self, span: Span) -> String {
        dp::text::shortened(self.module.text(span), 40)
    }

    fn new_label(&mut self) -> Label {
        self.labels += 1;
        self.labels
    }

    fn node(&self, kind: Kind, ty: Type, parts: Vec<Node>) -> Node {
        Node { kind, parts, ty, span: self.here.span, role: None }
    }

    fn native(&self, name: &str, ty: Type, arguments: Vec<Node>) -> Node {
        self.node(Kind::Native(name.into()), ty, arguments)
    }

    fn number(&self, int: i128, ty: Type) -> Node {
        self.constant(Number::Whole(int), ty.scalar().expect("only a number's type is given"))
    }

    fn constant(&self, number: Number, scalar: Scalar) -> Node {
        self.node(Kind::Number(number, scalar), Type::Scalar(scalar), Vec::new())
    }

    fn int(&self, int: usize) -> Node {
        self.number(int as i128, Type::INT)
    }

    fn data(&self, datum: Datum, ty: Type) -> Node {
        self.node(Kind::Data(datum), ty, Vec::new())
    }

    fn string(&self, text: &str) -> Node {
        self.data(Datum::Str(text.into()), Type::Text)
    }

    fn null(&self) -> Node {
        self.data(Datum::None, Type::Null)
    }

    fn block(&self, statements: Vec<Node>) -> Node {
        self.node(Kind::Block, Type::Void, statements)
    }

    /// A value that needs some statements first.
    fn after(&self, mut statements: Vec<Node>, value: Node) -> Node {
        if statements.is_empty() {
            return value;
        }
        let ty = value.ty.clone();
        statements.push(value);
        self.node(Kind::Block, ty, statements)
    }

    /// An expression as a statement.
    fn done(&self, expression: Node) -> Node {
        self.node(Kind::Do { prints: false }, Type::Void, vec![expression])
    }

    fn statement_of(&self, kind: Kind) -> Node {
        self.node(kind, Type::Void, Vec::new())
    }

    /// A statement that ends the run with an exception.
    fn raising(&self, class: &str, message: &str) -> Node {
        self.done(self.native("_fail", Type::Void, vec![self.string(class), self.string(message)]))
    }
}

/// The same value under another type.
fn retyped(node: Node, ty: &Type) -> Node {
    Node { ty: ty.clone(), ..node }
}
