//! A student's code without the lines that only try it out.

use dp::Span;
use ruff_python_ast::{Expr, ParameterWithDefault, Stmt, StmtFunctionDef};
use ruff_text_size::Ranged;

use crate::python::syntax::functions::entry_points;
use crate::python::syntax::memo::Memo;
use crate::python::syntax::parse;
use crate::python::syntax::usage::{Functions, Names, Usage};
use crate::python::syntax::walk::{Search, assignment, top_level};
use crate::{Diagnostic, Unbounded, WrittenParameter};

#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    /// The code with its tests and example inputs blanked out. The rest is at its old offsets.
    pub code: String,
    /// The class whose method is to be called, if the function is one.
    pub class: Option<String>,
    /// The function's name where it is defined.
    pub name: Span,
    /// With any `self`. `None` if the function is not made by a `def`.
    pub parameters: Option<Vec<WrittenParameter>>,
    /// Whether the function has a decorator, or stores into a container that outlasts a call.
    pub has_memo: bool,
    pub unbounded: Unbounded,
}

/// The function to call.
struct EntryPoint<'a> {
    /// Which of the top-level statements defines it.
    position: usize,
    class: Option<&'a str>,
    name: Span,
    def: Option<&'a StmtFunctionDef>,
}

impl Submission {
    /// `None` if the code defines none of the names `wanted`, nor a class with one method to start
    /// from. Of two that it defines, the first is used unless it is a helper of the other.
    pub fn read(code: &str, wanted: &[&str], inputs: &[&str]) -> Result<Option<Self>, Diagnostic> {
        let module = parse(code)?;
        let statements = top_level(&module.body);
        let functions = Functions::of(&module.body);
        let rank = |it: &EntryPoint| {
            let name = it.name.text(code);
            let callers = functions.leading_to(name);
            let is_helper = wanted.iter().any(|other| *other != name && callers.contains(other));
            (it.class.is_some(), it.def.is_none(), is_helper)
        };
        let entries = wanted.iter().filter_map(|name| entry(&statements, name));
        let Some(entry) = entries.min_by_key(rank) else { return Ok(None) };
        let parameter = |it: &ParameterWithDefault| WrittenParameter {
            name: it.name().to_string(),
            has_default: it.default.is_some(),
        };
        let signature = entry.def.map(|def| &def.parameters).filter(|it| it.vararg.is_none());
        let has_memo = |def: &StmtFunctionDef| {
            !def.decorator_list.is_empty() || !Memo::of(&module, def).containers.is_empty()
        };
        let usages = statements.iter().map(|it| Usage::of(it)).collect();
        Ok(Some(Self {
            class: entry.class.map(String::from),
            name: entry.name,
            parameters: signature.map(|it| it.iter_non_variadic_params().map(parameter).collect()),
            has_memo: entry.def.is_some_and(has_memo),
            unbounded: unbounded(&module.body, &functions),
            code: TopLevel { statements, usages, entry, inputs }.without_tests(code, &functions),
        }))
    }
}

/// The last `def` of that name, or else the last assignment to it, or else the last class's method.
fn entry<'a>(statements: &[&'a Stmt], wanted: &str) -> Option<EntryPoint<'a>> {
    let candidates = statements.iter().enumerate().filter_map(|(position, statement)| {
        let (class, name, def) = match statement {
            Stmt::FunctionDef(def) if def.name.id == wanted => (None, def.name.range, Some(def)),
            Stmt::Assign(assign) => {
                (None, assign.targets[0].as_name_expr().filter(|it| it.id == wanted)?.range, None)
            }
            Stmt::ClassDef(class) if class.bases().is_empty() => {
                let def = first_method(&class.body, wanted)?;
                (Some(class.name.as_str()), def.name.range, Some(def))
            }
            _ => return None,
        };
        Some(EntryPoint { position, class, name: name.into(), def })
    });
    // Outside a class is best, then a `def` of its own, then the last.
    candidates.max_by_key(|it| (it.class.is_none(), it.def.is_some()))
}

/// The only public method that no other calls, or else the one named `wanted`.
fn first_method<'a>(body: &'a [Stmt], wanted: &str) -> Option<&'a StmtFunctionDef> {
    match entry_points(body)[..] {
        [only] => Some(only),
        _ => body.iter().filter_map(Stmt::as_function_def_stmt).find(|def| def.name.id == wanted),
    }
}

/// The top-level statements, and what each does with names.
struct TopLevel<'a> {
    statements: Vec<&'a Stmt>,
    usages: Vec<Usage<'a>>,
    entry: EntryPoint<'a>,
    inputs: &'a [&'a str],
}

impl<'a> TopLevel<'a> {
    /// Keeps the statements that the function needs, and so none that only prints or asserts.
    fn without_tests(mut self, code: &'a str, functions: &Functions<'a>) -> String {
        let mut text = code.as_bytes().to_vec();
        for position in 0..self.statements.len() {
            for (name, span) in self.example_inputs(position) {
                self.usages[position].binds.remove(name);
                blank(&mut text, span, b'_');
            }
        }
        let name = self.entry.name.text(code);
        let setup = self.setup(&functions.leading_to(name));
        // What `import *` binds is unknown.
        let kept = functions.needed(setup, [self.entry.class.unwrap_or(name), "*"].into());
        for (position, statement) in self.statements.iter().enumerate() {
            if !kept.contains(&position) {
                blank(&mut text, statement.range().into(), b'0');
            }
        }
        String::from_utf8_lossy(&text).into()
    }

    /// The inputs that an assignment sets to something that was not worked out from them.
    fn example_inputs(&self, position: usize) -> Vec<(&'a str, Span)> {
        let targets = match assignment(self.statements[position]) {
            Some((targets, _)) if !self.usages[position].is_definition => targets,
            _ => &[],
        };
        let names = targets.iter().flat_map(Expr::names);
        let set = names.filter(|it| it.ctx.is_store() && self.inputs.contains(&it.id.as_str()));
        let examples = set.filter(|name| !self.depends_on(position, &name.id));
        examples.map(|name| (name.id.as_str(), name.range.into())).collect()
    }

    fn depends_on(&self, position: usize, input: &'a str) -> bool {
        let mut derived = Names::from([input]);
        for usage in &self.usages[..position] {
            if !usage.reads.is_disjoint(&derived) {
                derived.extend(usage.binds.iter().chain(&usage.changes));
            }
        }
        !self.usages[position].reads.is_disjoint(&derived)
    }

    /// The statements that neither try the function nor prepare another try, with their positions.
    fn setup(&self, leads: &Names) -> Vec<(usize, &Usage<'a>)> {
        let mut setup = Vec::new();
        let mut bound: Names = self.inputs.iter().copied().collect();
        let mut is_testing = false;
        for (position, usage) in self.usages.iter().enumerate() {
            if self.tries(position, leads) && !self.fills_memo(usage) {
                is_testing |= position > self.entry.position;
            } else if !is_testing {
                bound.extend(&usage.binds);
                setup.push((position, usage));
            } else if usage.is_definition || !usage.binds.is_subset(&bound) {
                setup.push((position, usage));
            }
        }
        setup
    }

    fn tries(&self, position: usize, leads: &Names) -> bool {
        let usage = &self.usages[position];
        let hands_it_over =
            self.statements[position].is_expr_stmt() && !usage.reads.is_disjoint(leads);
        !usage.is_definition && (hands_it_over || !usage.calls.is_disjoint(leads))
    }

    /// Whether it is a loop such as `for i in range(n): memo[i] = f(i)`, which `f` relies on.
    fn fills_memo(&self, usage: &Usage) -> bool {
        let function = &self.usages[self.entry.position];
        !usage.reports
            && !usage.changes.is_disjoint(&function.reads)
            && !usage.binds.iter().chain(&usage.changes).any(|name| self.inputs.contains(name))
            && usage.changes.is_disjoint(&function.binds)
    }
}

/// Leaves only `first`, spaces and line breaks, so that the code still parses.
fn blank(text: &mut [u8], span: Span, first: u8) {
    for byte in text[span.start..span.end].iter_mut().filter(|byte| **byte != b'\n') {
        *byte = b' ';
    }
    text[span.start] = first;
}

/// The `while` loops, the recursive functions and what those call.
pub(super) fn unbounded(module: &[Stmt], functions: &Functions) -> Unbounded {
    let mut spans = Vec::new();
    let mut repeated = Names::new();
    for each in module.statements().into_iter().filter(|it| it.is_while_stmt()) {
        spans.push(each.range().into());
        repeated.extend(Usage::of(each).calls);
    }
    for (def, usage) in &functions.0 {
        if functions.reached_from(&usage.calls).contains(def.name.as_str()) {
            repeated.insert(&def.name);
        }
    }
    let repeated = functions.reached_from(&repeated);
    let defs = functions.0.iter().filter(|(def, _)| repeated.contains(def.name.as_str()));
    spans.extend(defs.map(|(def, _)| Span::from(def.range)));
    Unbounded(spans)
}
