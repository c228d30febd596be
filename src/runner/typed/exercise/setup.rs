//! What the code that tries a function does to prepare for it, such as filling a memo with −1.

use std::collections::HashSet;

use itertools::Itertools;

use crate::edit::{Replacement, replacement};
use crate::text::is_among;
use crate::typed::syntax::{Expr, ExprKind, Member, Part, Start, Stmt, StmtKind, Variable};
use crate::typed::table::stores::stores;
use crate::typed::table::{Def, Functions};
use crate::{Diagnostic, DiagnosticKind};

const READING: &str = "cin getline next nextDouble nextInt nextLine nextLong readLine scanf";
const PRINTING: &str = "cout out printf puts";

/// A name that the task declares.
pub struct Global {
    pub name: String,
    /// `int[]`
    pub ty: String,
    /// The name that a run fills with its value.
    pub slot: String,
    /// If not, it is worked out from the inputs, and the student may do that too.
    pub is_input: bool,
}

pub struct Setup<'a> {
    functions: &'a Functions<'a>,
    def: &'a Def,
    globals: &'a [Global],
    /// The student's variables outside any function.
    fields: Vec<&'a Variable>,
    /// `main`, and the last other function that makes a first call.
    pub callers: Vec<&'a Def>,
    /// The names that the function relies on.
    pub needed: HashSet<&'a str>,
}

pub fn names(part: Part<'_>) -> impl Iterator<Item = &str> {
    part.expressions().filter_map(Expr::last_name)
}

impl<'a> Setup<'a> {
    pub fn new(functions: &'a Functions<'a>, def: &'a Def, globals: &'a [Global]) -> Self {
        let calls_it = |it: &&Def| {
            !functions.leads(def, it)
                && !is_among(&it.name, "main new")
                && !functions.calls_of(def, it.part()).is_empty()
        };
        let callers = functions.start().into_iter().chain(functions.all.iter().rfind(calls_it));
        let variables = functions.module.parts().flat_map(Part::variables);
        let fields = variables.filter(|it| functions.around(it.span).is_none()).collect_vec();
        let used = runs(functions, def).flat_map(|it| names(it.part()));
        let needed = used.filter(|name| fields.iter().any(|it| *it.name == **name)).collect();
        Self { functions, def, globals, fields, callers: callers.collect(), needed }
    }

    /// The functions that a statement runs.
    fn run_by(&self, statement: &'a Stmt) -> impl Iterator<Item = &'a Def> {
        let called = Part::Stmt(statement).expressions().filter_map(|it| self.functions.called(it));
        called.flat_map(|def| runs(self.functions, def))
    }

    /// The callers' statements before the first call that bear on what is needed, and set no input.
    pub fn lines(&mut self) -> Result<String, Diagnostic> {
        let (module, globals) = (self.functions.module, self.globals);
        let is_input = |name: &str| globals.iter().any(|it| it.is_input && it.name == name);
        let mut blocks = Vec::new();
        for caller in self.callers.clone().into_iter().rev() {
            let mut kept = Vec::new();
            for statement in self.before_call(caller.function.statements()).into_iter().rev() {
                let part = Part::Stmt(statement);
                let declared = part.parts().into_iter().filter_map(|it| match it {
                    Part::Member(Member::Variable(variable)) => Some(&*variable.name),
                    _ => None,
                });
                let declared = declared.collect_vec();
                let inner = self.run_by(statement).flat_map(|it| names(it.part()));
                let used = names(part).chain(inner).collect_vec();
                let touched = if declared.is_empty() { &used } else { &declared };
                let mut set = declared.iter().copied().chain(stores(part).map(|it| it.name));
                if !touched.iter().any(|name| self.needed.contains(name) && !is_input(name))
                    || set.any(is_input)
                    || names(part).any(|name| is_among(name, PRINTING))
                {
                    continue;
                }
                if used.iter().any(|name| is_among(name, READING)) || has_example(statement) {
                    let message = "Your function relies on this line, which gives it an input. \
                        The check gives only the inputs that the task names.";
                    let kind = DiagnosticKind::Unsupported;
                    return Err(Diagnostic::new(kind, &module.source, statement.span, message));
                }
                self.needed.extend(names(part));
                kept.insert(0, format!("{};", module.text(statement.span)));
            }
            // Only the last caller's names stay in scope.
            let lines = kept.join("\n");
            blocks.insert(0, if blocks.is_empty() { lines } else { format!("{{ {lines} }}") });
        }
        Ok(blocks.join("\n"))
    }

    /// Without those that may return.
    fn before_call(&self, block: &'a [Stmt]) -> Vec<&'a Stmt> {
        let first =
            block.iter().position(|it| self.run_by(it).any(|def| def.name == self.def.name));
        let inside = match first.map(|at| &block[at].kind) {
            Some(StmtKind::Try { body, .. }) => self.before_call(body),
            Some(StmtKind::Loop(each)) => self.before_call(each.body.block()),
            _ => Vec::new(),
        };
        let goes_on = |it: &&Stmt| {
            Part::Stmt(it).statements().all(|part| !matches!(part.kind, StmtKind::Return(_)))
        };
        block[..first.unwrap_or(block.len())].iter().filter(goes_on).chain(inside).collect()
    }

    /// Gives the student's own variable of each name its value, and declares the rest.
    pub fn declarations(&self) -> Vec<Replacement> {
        let (mut edits, mut opening) = (Vec::new(), String::new());
        for Global { name, ty, slot, is_input } in self.globals {
            let sets_it = |def: &Def| stores(def.part()).any(|it| it.name == name);
            let Some(own) = self.fields.iter().find(|it| *it.name == **name) else {
                let is_free = self.functions.all.iter().all(|it| *it.name != **name);
                opening.extend(is_free.then(|| format!("{ty} {name} = {slot};\n")));
                continue;
            };
            let is_worked_out =
                !matches!(own.start, Start::Nothing) || self.callers.iter().copied().any(sets_it);
            if (*is_input || !is_worked_out) && !runs(self.functions, self.def).any(sets_it) {
                let start = self.functions.module.text(own.span).find(['=', '{', '(']);
                let start = start.map_or(own.span.end, |at| own.span.start + at);
                edits.push(replacement(start..own.span.end, format!(" = {slot}")));
            }
        }
        edits.push(replacement(0..0, opening));
        edits
    }
}

/// The function, and all that it leads to.
fn runs<'a>(functions: &'a Functions, def: &'a Def) -> impl Iterator<Item = &'a Def> {
    functions.all.iter().filter(|it| functions.leads(def, it)).chain([def])
}

fn has_example(statement: &Stmt) -> bool {
    Part::Stmt(statement).expressions().any(|it| match &it.kind {
        ExprKind::Braces(items) => items.len() > 2,
        kind => matches!(kind, ExprKind::Text(text) if !text.is_empty()),
    })
}
