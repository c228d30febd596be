//! Makes a [`Program`] of Python, and keeps its syntax tree for what is compiled later.

use std::rc::Rc;

use dp::{Answer, Detail, Dialect};

use super::answer;
use super::compile::{program, returning, traced};
use super::syntax::candidates::CallGraph;
use super::syntax::memo::Memo;
use super::syntax::{Module, TableDef, parse, parse_expression, parse_with_inputs};
use crate::code::Code;
use crate::machine::Machine;
use crate::program::{FrontEnd, Probe, TableFunction};
use crate::{Diagnostic, Language, Program, TableChoice};

pub fn compile(source: &str, table: TableChoice) -> Result<Program, Diagnostic> {
    Python { module: parse(source)?, table }.into_program()
}

/// Like [`compile()`], but allows 4 MB. The caller has checked the length of the text that the
/// author wrote, and has only replaced literals in it.
pub fn compile_with_inputs(source: &str, table: TableChoice) -> Result<Program, Diagnostic> {
    Python { module: parse_with_inputs(source)?, table }.into_program()
}

struct Python {
    module: Module,
    table: TableChoice,
}

impl Python {
    fn table(&self) -> Result<Option<TableDef<'_>>, Diagnostic> {
        TableDef::choose(&self.module, &self.table)
    }

    fn into_program(self) -> Result<Program, Diagnostic> {
        let table = self.table()?;
        Ok(Program {
            source: Rc::clone(&self.module.source),
            code: Rc::new(program(
                &self.module,
                table.as_ref(),
                matches!(self.table, TableChoice::Writes),
            )?),
            table: Rc::new(table.map(|it| described(it, &self.table)).unwrap_or_default()),
            front_end: Rc::new(self),
        })
    }
}

fn described(table: TableDef, choice: &TableChoice) -> TableFunction {
    let (def, graph) = (table.def, CallGraph::of(table.module));
    let memo = Memo::of(table.module, def);
    let takes_any_state = matches!(choice, TableChoice::Candidate(_));
    TableFunction {
        name: def.name.to_string(),
        axes: table.axis_names().into_iter().map(String::from).collect(),
        name_span: def.name.range.into(),
        parameters: def.parameters.iter_non_variadic_params().count(),
        has_outer_memo: !graph.outer_memos(def).is_empty(),
        wrapper: graph.wrapper(def).filter(|_| takes_any_state).map(|it| it.name.as_str().into()),
        has_seeded_memo: memo.is_seeded(),
        memo_test: memo.test().or_else(|| memo.test_by_name()),
        copied_memo: None,
        takes_any_state,
        axis_positions: table.axes,
    }
}

impl FrontEnd for Python {
    fn compile(&self, code: &mut Code, probe: &Probe) -> Option<u32> {
        let table = self.table().ok()??;
        match probe {
            Probe::Traced { skips_memo, detail } => traced(code, &table, *skips_memo, *detail),
            Probe::Variant { source, skips_memo } => {
                let module = parse_with_inputs(source).ok()?;
                let table = TableDef::choose(&module, &self.table).ok()??;
                traced(code, &table, *skips_memo, Detail::Brief)
            }
            Probe::Expression { text, has_axes } => {
                returning(code, &table, &parse_expression(text)?, *has_axes)
            }
        }
    }

    fn answer(&self, machine: &Machine, text: Option<&str>) -> Option<Answer> {
        Some(answer::traced(&self.table().ok()??, machine, text))
    }

    fn dialect(&self) -> &Dialect {
        Language::Python.dialect()
    }
}
