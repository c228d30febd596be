//! Makes a [`Program`] of Java or C++, and keeps its checker for what is compiled later.

use std::cell::RefCell;
use std::rc::Rc;

use dp::{Answer, Dialect, Span};

use super::check::Checker;
use super::checked::RoutineId;
use super::emit::Emitter;
use super::syntax::Module;
use super::table::{Memo, TableDef};
use crate::code::Code;
use crate::machine::Machine;
use crate::program::{FrontEnd, Probe, TableFunction};
use crate::{Diagnostic, Program, TableChoice};

struct Typed {
    module: Rc<Module>,
    checker: RefCell<Checker>,
    table: Option<TableDef>,
    /// The routine of the table's function, unless nothing calls it.
    routine: Option<RoutineId>,
}

pub fn compile(module: Module, choice: &TableChoice) -> Result<Program, Diagnostic> {
    let (source, module) = (Rc::clone(&module.source), Rc::new(module));
    let checker = Checker::of(Rc::clone(&module)).map_err(|it| it.placed(&source))?;
    let (checked, table) = (&checker.checked, TableDef::choose(&module, choice)?);
    let routine = table.as_ref().and_then(|table| {
        let is_it = |it: &super::checked::Routine| {
            !it.is_library
                && it.function.name_span == table.function.name_span
                && it.function.name == table.function.name
        };
        checked.routines.iter().position(is_it)
    });
    let mut code = Code { language: module.language, ..Code::default() };
    let emitter = Emitter::new(&mut code, checked, &source, routine);
    emitter.program(*choice == TableChoice::Writes).map_err(|it| it.placed(&source))?;

    let described = table.as_ref().map(|table| {
        let (memo, written) = (Memo::of(&module, table), table.function.parameters.len());
        let parameters = routine.map_or(written, |it| checked.routines[it].parameters.len());
        TableFunction {
            name: table.name.to_string(),
            axes: table.axis_names(),
            name_span: table.name_span,
            parameters,
            // A method's object comes before the parameters that are written.
            axis_positions: table.axes.iter().map(|axis| axis + parameters - written).collect(),
            has_seeded_memo: memo.is_seeded(),
            memo_test: memo.test(),
            copied_memo: memo.by_value(table).filter(|_| module.language == crate::Language::Cpp),
            takes_any_state: matches!(choice, TableChoice::Candidate(_)),
            ..TableFunction::default()
        }
    });
    let front_end = Rc::new(Typed { module, checker: checker.into(), table, routine });
    Ok(Program {
        source,
        code: code.into(),
        table: described.unwrap_or_default().into(),
        front_end,
    })
}

impl FrontEnd for Typed {
    fn compile(&self, code: &mut Code, probe: &Probe) -> Option<u32> {
        let (table, checker) = (self.table.as_ref()?, &mut *self.checker.borrow_mut());
        let (body, memo_tests) = match probe {
            Probe::Traced { skips_memo: false, .. } => (None, Vec::new()),
            Probe::Traced { skips_memo: true, .. } => {
                (None, Memo::of(&self.module, table).guards())
            }
            Probe::Expression { text, has_axes } => {
                let expression = self.module.expression(text)?;
                let uses_axis =
                    |axis: &String| super::syntax::Part::Expr(&expression).mentions(axis) > 0;
                if !has_axes && table.axis_names().iter().any(uses_axis) {
                    return None;
                }
                (Some(checker.beside(self.routine?, &expression)?), Vec::new())
            }
            Probe::Variant { .. } => return None,
        };
        Emitter::new(code, &checker.checked, &self.module.source, self.routine)
            .beside_table(body, memo_tests)
    }

    fn answer(&self, machine: &Machine, text: Option<&str>) -> Option<Answer> {
        Some(super::answer::traced(&self.module, self.table.as_ref()?, machine, text))
    }

    fn dialect(&self) -> &Dialect {
        self.module.language.dialect()
    }

    fn meant_wraps(&self) -> Vec<Span> {
        super::wraps::meant(&self.module)
    }
}
