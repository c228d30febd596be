//! Makes a [`Program`] of Python, and keeps its syntax tree for what is compiled later.

use std::rc::Rc;

use dp::{Answer, Datum, Detail, Dialect};

use super::answer;
use super::compile::{in_table_scope, program, traced};
use super::syntax::memo::Memo;
use super::syntax::table::has_outer_memo;
use super::syntax::{
    Parsed, TableChoice, TableDef, choose_table, parse, parse_expression, parse_with_inputs,
};
use super::text::math::{SIGNS, math_of};
use crate::code::Code;
use crate::machine::Machine;
use crate::program::{FrontEnd, Probe, TableFunction};
use crate::runtime::Repr;
use crate::{Diagnostic, Program};

const DIALECT: Dialect =
    Dialect { printed: Datum::str, literal: Datum::repr, math: math_of, signs: &SIGNS };

pub fn compile(source: &str, table: TableChoice) -> Result<Program, Diagnostic> {
    Python { source: source.into(), parsed: parse(source)?, table }.into_program()
}

/// Like [`compile()`], but allows 4 MB. The caller has checked the length of the text that the
/// author wrote, and has only replaced literals in it.
pub fn compile_with_inputs(source: &str, table: TableChoice) -> Result<Program, Diagnostic> {
    Python { source: source.into(), parsed: parse_with_inputs(source)?, table }.into_program()
}

struct Python {
    source: Rc<str>,
    parsed: Parsed,
    table: TableChoice,
}

impl Python {
    fn table(&self) -> Result<Option<TableDef<'_>>, Diagnostic> {
        choose_table(&self.source, self.parsed.syntax(), &self.table)
    }

    fn into_program(self) -> Result<Program, Diagnostic> {
        let table = self.table()?;
        Ok(Program {
            source: Rc::clone(&self.source),
            code: Rc::new(program(&self.source, self.parsed.syntax(), table.as_ref())?),
            table: Rc::new(table.map(|table| self.described(table)).unwrap_or_default()),
            front_end: Rc::new(self),
        })
    }

    fn described(&self, table: TableDef) -> TableFunction {
        let (source, module, def) = (&self.source, self.parsed.syntax(), table.def);
        TableFunction {
            name: def.name.to_string(),
            axes: table.axis_names().map(String::from).collect(),
            span: def.range.into(),
            name_span: def.name.range.into(),
            parameters: def.parameters.iter_non_variadic_params().count(),
            axis_positions: table.axes,
            has_outer_memo: has_outer_memo(source, module, def),
            has_seeded_memo: Memo::of(source, def).is_seeded(source, module, def),
        }
    }
}

impl FrontEnd for Python {
    fn compile(&self, code: &mut Code, probe: &Probe) -> Option<u32> {
        let table = self.table().ok()??;
        match probe {
            Probe::Traced { skips_memo, detail } => {
                traced(code, &self.source, &self.parsed, &table, *skips_memo, *detail)
            }
            Probe::Variant { source, skips_memo } => {
                let parsed = parse_with_inputs(source).ok()?;
                let table = choose_table(source, parsed.syntax(), &self.table).ok()??;
                traced(code, source, &parsed, &table, *skips_memo, Detail::Brief)
            }
            Probe::Expression { text, has_axes } => {
                let expression = parse_expression(text)?;
                in_table_scope(code, &self.source, &table, &expression, *has_axes)
            }
        }
    }

    fn answer(&self, machine: &Machine, text: Option<&str>) -> Option<Answer> {
        Some(answer::traced(self.parsed.syntax(), self.table().ok()??.def, machine, text))
    }

    fn dialect(&self) -> &Dialect {
        &DIALECT
    }
}
