//! Adds the notes with which a program's writes are recorded. Each method here does nothing, and
//! says so, unless that was asked for.

mod control;
mod moves;
mod reads;
mod setters;
mod survey;
mod writes;

use dp::Span;
use ruff_python_ast::Expr;
use ruff_text_size::TextRange;
use survey::Survey;

use super::Compiler;
use super::tracing::Tracing;
use crate::code::{Op, Reg};
use crate::journal::plan::{Name, Note, PlacedSite, Variable};
use crate::python::syntax::Module;
use crate::trace::{Site, SiteRole};

/// A write is explained with at most so many of the tests around it.
const MOST_TESTS: usize = 3;

pub struct Journaling {
    survey: Survey,
    /// One for each scope, outermost first.
    frames: Vec<Frame>,
    /// The containers that `max` or the like is about to read whole.
    wholes: Vec<TextRange>,
    /// What the targets that are being compiled are given.
    given: Option<Given>,
}

/// A function, or the program.
#[derive(Default)]
struct Frame {
    function: Option<u32>,
    /// A generator's statements run amid those of its consumer, so they are kept off the tape.
    is_off_tape: bool,
    /// Whether its callers assign its parameters.
    is_setter: bool,
    /// The register that marks the start of its call.
    call: Option<Reg>,
    statement: Span,
    guards: Vec<Guard>,
    /// The register for the next test's mark, if it must outlast its `if`.
    lasting_test: Option<Reg>,
    /// The loops around the code at hand, and whether each is a `while`.
    loops: Vec<(usize, bool)>,
    /// The loop whose turns are about to be compiled.
    next_loop: Option<u32>,
}

/// A test that the code at hand stands under.
#[derive(Clone, Copy)]
struct Guard {
    test: Reg,
    is_met: bool,
    /// How many loops are around it. `None` if it has a subscript, and so matters in inner ones too.
    loops: Option<usize>,
}

/// The value of an assignment.
#[derive(Clone, Default)]
struct Given {
    working: Option<Reg>,
    /// If it may be a row that has just been worked out, the code that counts its items.
    counter: Option<String>,
    /// Whether it is a name, or a copy of one.
    is_handed_on: bool,
}

impl Journaling {
    pub fn new(module: &Module) -> Self {
        let frames = vec![Frame::default()];
        Self { survey: Survey::of(module), frames, wholes: Vec::new(), given: None }
    }
}

impl Compiler<'_> {
    fn journaling(&mut self) -> &mut Journaling {
        self.journaling.as_mut().expect("only notes ask for this")
    }

    fn frame(&mut self) -> &mut Frame {
        self.journaling().frames.last_mut().expect("the program has a frame")
    }

    fn note(&mut self, note: Note) {
        self.emit(Op::Note { note: self.code.plan.notes.len() as u32 });
        self.code.plan.notes.push(note);
    }

    pub(super) fn noted_site(&mut self, span: Span, role: SiteRole) -> u32 {
        self.code.plan.add_site(PlacedSite {
            site: Site { span, role },
            name: None,
            level: 0,
            index: span,
        })
    }

    /// A name belongs to the innermost function that assigns it. An attribute belongs to none.
    fn variable_named(&mut self, text: &str) -> Variable {
        let scopes = self.enclosing.iter().chain([&self.scope]);
        let owner = scopes.enumerate().filter(|(_, it)| it.local(text).is_some()).last();
        let owner = owner.map_or(0, |(depth, _)| depth);
        let function = self.journaling().frames[owner].function;
        let is_private = self.register_of(&text.into()).is_some() && !self.frame().is_setter;
        Variable { name: self.code.plan.name_id(Name { text: text.into(), function }), is_private }
    }

    /// The variable that an expression is, if it is one that is recorded.
    fn recorded_variable(&mut self, expression: &Expr) -> Option<Variable> {
        let text = self.module.text(expression);
        let is_own = expression.is_name_expr() || text.starts_with("self.");
        let is_recorded = is_own && self.journaling.as_ref()?.survey.variables.contains(text);
        is_recorded.then(|| self.variable_named(text))
    }

    /// Marks the tape, and notes the tests that what follows stands under.
    fn start_working(&mut self) -> Option<Reg> {
        if self.frame().is_off_tape {
            return None;
        }
        let dst = self.temporary();
        self.emit(Op::Mark { dst });
        let Frame { guards, loops, .. } = self.frame();
        let is_near = |guard: &&Guard| guard.loops.is_none_or(|count| count == loops.len());
        let nearest: Vec<Guard> =
            guards.iter().filter(is_near).rev().take(MOST_TESTS).copied().collect();
        for Guard { test, is_met, .. } in nearest.into_iter().rev() {
            self.emit(Op::Under { test, is_met });
        }
        Some(dst)
    }

    /// Compiles something that goes on the tape.
    fn taped<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> T {
        self.tracing = (!self.frame().is_off_tape).then(Tracing::default);
        let result = compile(self);
        self.tracing = None;
        result
    }

    /// Works out an expression. Returns its register, and the one that marks its working.
    fn worked_out(&mut self, expression: &Expr) -> (Reg, Option<Reg>) {
        let working = self.start_working();
        (self.taped(|this| this.consecutive([expression])), working)
    }
}
