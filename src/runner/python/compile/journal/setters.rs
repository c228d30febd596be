//! Small functions that write a cell for their caller, as `chmin(dp, i, x)` does. Such a write belongs
//! to the caller's loops, and its value was worked out there.

use dp::Span;
use ruff_python_ast::{Expr, Stmt, StmtFunctionDef};

use super::Compiler;
use super::survey::plain_call;
use crate::code::Op;
use crate::journal::plan::{Name, Note};
use crate::python::syntax::functions::parameter_names;
use crate::python::syntax::walk::{Search, last_name, span_of};

#[derive(Clone)]
pub struct Setter {
    pub name: String,
    /// What tells it from other functions: where its name starts.
    pub id: u32,
    body: Span,
    /// For each parameter, its name unless it only says which cell is meant.
    pub values: Vec<Option<String>>,
    /// Those around its most deeply nested call.
    loops: Vec<usize>,
}

impl Setter {
    pub fn of(def: &StmtFunctionDef) -> Option<Self> {
        let cells = def.body.stored_items();
        let is_loop = |it: &&Stmt| it.is_for_stmt() || it.is_while_stmt();
        let is_recursive = def.body.calls().iter().any(|it| last_name(&it.func) == Some(&def.name));
        if cells.is_empty() || is_recursive || def.body.statements().iter().any(is_loop) {
            return None;
        }
        let is_value = |name: &str| !cells.iter().any(|cell| cell.mentions(|other| other == name));
        let values = parameter_names(def).into_iter().map(|it| is_value(it).then(|| it.into()));
        Some(Self {
            name: def.name.to_string(),
            id: def.name.range.start().into(),
            body: span_of(def),
            values: values.collect(),
            loops: Vec::new(),
        })
    }
}

impl Compiler<'_> {
    /// Compiles a statement that calls a setter, as if it assigned the parameters itself.
    pub(super) fn note_setting(&mut self, expression: &Expr) -> Option<()> {
        let callee = &expression.as_call_expr().filter(|call| call.func.is_name_expr())?.func;
        let (name, arguments) = plain_call(expression)?;
        let loops: Vec<usize> = self.frame().loops.iter().map(|(id, _)| *id).collect();
        let setter = self.journaling().survey.setters.iter_mut().rfind(|it| it.name == name)?;
        if loops.len() > setter.loops.len() {
            setter.loops = loops;
        }
        let Setter { id, values, .. } = setter.clone();
        if values.len() != arguments.len() || arguments.iter().any(Expr::is_starred_expr) {
            return None;
        }
        let function = self.consecutive([&**callee]);
        let worked: Vec<_> = arguments.iter().map(|argument| self.worked_out(argument)).collect();
        let at = self.copy_of(function);
        for (value, (src, working)) in values.into_iter().zip(worked) {
            self.copy_of(src);
            if let Some(text) = value {
                let name = self.code.plan.name_id(Name { text, function: Some(id) });
                let writing = self.writing_to(name, span_of(expression), Vec::new(), working);
                self.note(Note::WriteVariable { name, src, writing });
            }
        }
        self.emit(Op::Call { dst: at, at, count: arguments.len() as u8 });
        Some(())
    }

    /// Once the program is compiled, puts each setter's writes in its caller's loops.
    pub fn place_setters(&mut self) {
        for Setter { body, loops, .. } in self.journaling.iter().flat_map(|it| &it.survey.setters) {
            let sites = self.code.plan.writes.iter_mut().map(|write| &mut write.site);
            for site in sites.filter(|it| (body.start..body.end).contains(&it.target.start)) {
                site.loops.clone_from(loops);
            }
        }
    }
}
