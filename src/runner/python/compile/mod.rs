//! Compiles a syntax tree to [`Code`].

mod call;
mod class;
mod comprehension;
mod condition;
mod exception;
mod expression;
mod function;
mod journal;
mod names;
mod operators;
mod scope;
mod statement;
mod target;
mod template;
mod trace;
mod tracing;

use dp::{Detail, Span};
use journal::Journaling;
use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::Ranged;
use scope::{Bindings, Scope};
use tracing::Tracing;
pub use tracing::as_f_string;

use crate::code::{Address, Code, Constant, Op, Proto, Reg, Slot};
use crate::python::library;
use crate::python::syntax::{Module, TableDef};
use crate::value::Value;
use crate::{Diagnostic, DiagnosticKind};

/// Whose code is being compiled.
#[derive(Clone, Copy, PartialEq)]
enum Author {
    Program,
    /// An expression from a comment or from the app. It sees the program's names.
    Template,
    Prelude,
}

struct Compiler<'a> {
    code: &'a mut Code,
    module: &'a Module,
    table: Option<&'a TableDef<'a>>,
    author: Author,
    /// The function being compiled, and those around it, outermost first.
    scope: Scope,
    enclosing: Vec<Scope>,
    /// What the next instructions will be blamed on.
    span: Span,
    /// Functions of the prelude that are named but not yet compiled.
    wanted: Vec<(Slot, &'static str)>,
    /// Set while compiling the copy of the table's function that explains itself.
    tracing: Option<Tracing<'a>>,
    /// Set while compiling a program whose writes are recorded.
    journaling: Option<Journaling>,
    /// The first error. Compiling carries on after it, and the code is thrown away.
    error: Option<Diagnostic>,
}

/// Compiles a whole program. It returns the value of a bare expression at its end.
pub fn program(
    module: &Module,
    table: Option<&TableDef>,
    notes_writes: bool,
) -> Result<Code, Diagnostic> {
    let mut code = Code::default();
    code.protos.push(Proto::default());
    let mut compiler = Compiler::new(&mut code, module, table);
    compiler.journaling = notes_writes.then(|| Journaling::new(module));
    compiler.scope.bindings = Bindings::of(&module.body);
    compiler.declare_globals(&module.body);
    match module.body.split_last() {
        Some((Stmt::Expr(last), before)) if library::shows_value(module, &last.value) => {
            compiler.block(before);
            compiler.return_value(Some(&last.value));
        }
        _ => {
            compiler.block(&module.body);
            compiler.return_value(None);
        }
    }
    compiler.code.protos[0].registers = compiler.scope.registers;
    compiler.code.protos[0].handlers = std::mem::take(&mut compiler.scope.handlers);
    compiler.place_setters();
    compiler.finish()?;
    Ok(code)
}

/// Adds a copy of the table's function that records what it does, and returns its prototype. With
/// `skips_memo`, the copy works out its value even if a hand-written memo has it.
pub fn traced(code: &mut Code, table: &TableDef, skips_memo: bool, detail: Detail) -> Option<u32> {
    let mut compiler = Compiler::new(code, table.module, Some(table));
    compiler.tracing = Some(Tracing::new(table, skips_memo, detail));
    compiler.beside_table(None, true)
}

/// Adds a function with the table's parameters and scope that returns `value`.
pub fn returning(code: &mut Code, table: &TableDef, value: &Expr, has_axes: bool) -> Option<u32> {
    let mut compiler = Compiler::new(code, table.module, Some(table));
    compiler.author = Author::Template;
    compiler.beside_table(Some(value), has_axes)
}

impl<'a> Compiler<'a> {
    fn new(code: &'a mut Code, module: &'a Module, table: Option<&'a TableDef>) -> Self {
        Self {
            code,
            module,
            table,
            author: Author::Program,
            scope: Scope::default(),
            enclosing: Vec::new(),
            span: Span::default(),
            wanted: Vec::new(),
            tracing: None,
            journaling: None,
            error: None,
        }
    }

    fn finish(mut self) -> Result<(), Diagnostic> {
        (self.author, self.tracing, self.scope) = (Author::Prelude, None, Scope::default());
        self.journaling = None;
        while let Some((slot, definition)) = self.wanted.pop() {
            self.code.slots[slot as usize] = self.prelude_definition(definition);
        }
        self.error.map_or(Ok(()), Err)
    }

    fn fail(&mut self, kind: DiagnosticKind, message: &str) {
        if self.error.is_none() {
            self.error = Some(Diagnostic::new(kind, &self.module.source, self.span, message));
        }
    }

    /// Reports what Python too would not compile.
    fn reject(&mut self, message: &str) {
        self.fail(DiagnosticKind::Syntax, message);
    }

    /// Refuses a feature by name.
    fn refuse(&mut self, what: &str) {
        self.fail(DiagnosticKind::Unsupported, &format!("{what} is not supported."));
    }

    /// A slot that refuses a feature when it is loaded. Code that is never reached does no harm.
    fn refusal(&mut self, what: &str) -> Slot {
        let slot = self.code.slot(Constant::Value(Value::Unbound));
        self.code.refusals.insert(slot, format!("{what} is not supported."));
        slot
    }

    fn refuse_when_run(&mut self, what: &str) {
        let (dst, slot) = (self.temporary(), self.refusal(what));
        self.emit(Op::Global { dst, slot });
    }

    /// Compiles something whose instructions are blamed on `node`, and frees its temporaries.
    fn at<T>(&mut self, node: &impl Ranged, compile: impl FnOnce(&mut Self) -> T) -> T {
        let (span, free) = (self.span, self.scope.free);
        if self.author == Author::Program {
            self.span = node.range().into();
        }
        let result = compile(self);
        (self.span, self.scope.free) = (span, free);
        result
    }

    /// The address of the next instruction.
    fn here(&self) -> Address {
        self.code.end()
    }

    fn emit(&mut self, op: Op) -> Address {
        self.code.push(op, (self.author == Author::Program).then_some(self.span))
    }

    /// Emits a jump whose target [`Compiler::land`] will set.
    fn jump(&mut self) -> Address {
        self.emit(Op::Jump { to: 0 })
    }

    /// Makes these jumps lead to the next instruction.
    fn land(&mut self, jumps: impl IntoIterator<Item = Address>) {
        self.forget_label();
        self.code.land(jumps);
    }

    /// Compiles what a short cut, if there is one, may skip.
    fn with_short_cut(&mut self, short_cut: Option<Op>, compile: impl FnOnce(&mut Self)) {
        let start = short_cut.map(|op| self.emit(op));
        compile(self);
        self.code.land(start);
    }

    /// The first of `count` new registers, which are the highest in use.
    fn reserve(&mut self, count: usize) -> Reg {
        let first = self.scope.free;
        if first + count > usize::from(Reg::MAX) {
            self.refuse("Having so many variables or arguments at once");
            return 0;
        }
        self.scope.free += count;
        self.scope.registers = self.scope.registers.max(self.scope.free);
        first as Reg
    }

    fn temporary(&mut self) -> Reg {
        self.reserve(1)
    }

    /// Copies a register into a new one.
    fn copy_of(&mut self, src: Reg) -> Reg {
        let dst = self.temporary();
        self.emit(Op::Move { dst, src });
        dst
    }

    fn load_constant(&mut self, constant: Constant, dst: Reg) {
        let slot = self.code.slot(constant);
        self.emit(Op::Global { dst, slot });
    }

    fn load(&mut self, value: Value, dst: Reg) {
        self.load_constant(Constant::Value(value), dst);
    }

    /// Calls a native function with `count` registers from `first`.
    fn apply(&mut self, name: &str, dst: Reg, first: Reg, count: usize) {
        let slot = self.builtin(name).expect("the compiler names only natives that exist");
        self.emit(Op::Apply { dst, first, count: count as u8, slot });
    }
}
