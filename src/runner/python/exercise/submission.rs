//! A student's code without the lines that only try it out.

use ruff_python_ast::{Expr, Stmt, StmtFunctionDef};
use ruff_text_size::Ranged;

use super::usage::{Functions, Names, Usage};
use crate::python::syntax::functions::entry_points;
use crate::python::syntax::memo::Memo;
use crate::python::syntax::walk::{Node, Search, assignment, top_level};
use crate::{Diagnostic, Span, parse};

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub has_default: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    /// The code with its tests and example inputs blanked out. The rest is at its old offsets.
    pub code: String,
    /// The class whose method is to be called, if the function is one.
    pub class: Option<String>,
    /// The function's name where it is defined.
    pub name: Span,
    /// With any `self`. `None` if the function is not made by a `def`.
    pub parameters: Option<Vec<Parameter>>,
    /// Whether the function has a decorator, or stores into a container that outlasts a call.
    pub has_memo: bool,
    /// The `while` loops, the recursive functions and what those call. All other code ends.
    unbounded: Vec<Span>,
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
    /// `None` if the code defines neither `wanted` nor a class with one method to start from.
    pub fn read(code: &str, wanted: &str, inputs: &[&str]) -> Result<Option<Self>, Diagnostic> {
        let parsed = parse(code)?;
        let module = &parsed.syntax().body;
        let statements = top_level(module);
        let functions = Functions::of(module);
        let Some(entry) = entry(&statements, wanted) else { return Ok(None) };
        let parameters = |def: &StmtFunctionDef| {
            let all = def.parameters.iter_non_variadic_params();
            all.map(|it| Parameter {
                name: it.name().to_string(),
                has_default: it.default.is_some(),
            })
            .collect()
        };
        let has_memo = |def: &StmtFunctionDef| {
            !def.decorator_list.is_empty() || !Memo::of(code, def).containers.is_empty()
        };
        Ok(Some(Self {
            code: TopLevel::new(statements).without_tests(code, &functions, &entry, inputs),
            class: entry.class.map(String::from),
            name: entry.name,
            parameters: entry.def.filter(|def| def.parameters.vararg.is_none()).map(parameters),
            has_memo: entry.def.is_some_and(has_memo),
            unbounded: unbounded(module, &functions),
        }))
    }

    /// Whether a run that is at `place` might go on for ever.
    pub fn may_never_end(&self, place: Span) -> bool {
        self.unbounded.iter().any(|span| (span.start..span.end).contains(&place.start))
    }
}

fn entry<'a>(statements: &[&'a Stmt], wanted: &str) -> Option<EntryPoint<'a>> {
    let from_last = || statements.iter().copied().enumerate().rev();
    let function = from_last().find_map(|(position, statement)| {
        let def = statement.as_function_def_stmt().filter(|def| def.name.as_str() == wanted)?;
        Some(EntryPoint { position, class: None, name: def.name.range.into(), def: Some(def) })
    });
    let assigned = || {
        from_last().find_map(|(position, statement)| {
            let target = statement.as_assign_stmt()?.targets[0].as_name_expr()?;
            let name = target.range.into();
            (target.id == wanted).then_some(EntryPoint { position, class: None, name, def: None })
        })
    };
    let method = || {
        from_last().find_map(|(position, statement)| {
            let class = statement.as_class_def_stmt().filter(|class| class.bases().is_empty())?;
            let def = first_method(&class.body, wanted)?;
            let name = def.name.range.into();
            Some(EntryPoint { position, class: Some(&class.name), name, def: Some(def) })
        })
    };
    function.or_else(assigned).or_else(method)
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
}

impl<'a> TopLevel<'a> {
    fn new(statements: Vec<&'a Stmt>) -> Self {
        let usages = statements.iter().map(|it| Usage::of(Node::Stmt(it))).collect();
        Self { statements, usages }
    }

    /// Keeps the statements that the function needs, and so none that only prints or asserts.
    fn without_tests(
        mut self,
        code: &'a str,
        functions: &Functions<'a>,
        entry: &EntryPoint<'a>,
        inputs: &[&str],
    ) -> String {
        let mut text = code.as_bytes().to_vec();
        for position in 0..self.statements.len() {
            for (name, span) in self.example_inputs(position, inputs) {
                self.usages[position].binds.remove(name);
                blank(&mut text, span, b'_');
            }
        }
        let name = entry.name.text(code);
        let setup = self.setup(entry.position, &functions.leading_to(name), inputs);
        let setup = setup.into_iter().map(|position| (position, &self.usages[position])).collect();
        // What `import *` binds is unknown.
        let kept = functions.needed(setup, [entry.class.unwrap_or(name), "*"].into());
        for (position, statement) in self.statements.iter().enumerate() {
            if !kept.contains(&position) {
                blank(&mut text, statement.range().into(), b'0');
            }
        }
        String::from_utf8_lossy(&text).into()
    }

    /// The inputs that an assignment sets to something that was not worked out from them.
    fn example_inputs(&self, position: usize, inputs: &[&str]) -> Vec<(&'a str, Span)> {
        let targets = match assignment(self.statements[position]) {
            Some((targets, _)) if !self.usages[position].is_definition => targets,
            _ => &[],
        };
        let names = targets.iter().flat_map(Expr::names);
        let set = names.filter(|name| name.ctx.is_store() && inputs.contains(&name.id.as_str()));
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

    /// The positions of the statements that neither try the function nor prepare another try.
    fn setup(&self, entry: usize, leads: &Names, inputs: &[&str]) -> Vec<usize> {
        let mut setup = Vec::new();
        let mut bound: Names = inputs.iter().copied().collect();
        let mut is_testing = false;
        for (position, usage) in self.usages.iter().enumerate() {
            if self.tries(position, leads) && !self.fills_memo(position, entry, inputs) {
                is_testing |= position > entry;
            } else if !is_testing {
                bound.extend(&usage.binds);
                setup.push(position);
            } else if usage.is_definition || !usage.binds.is_subset(&bound) {
                setup.push(position);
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
    fn fills_memo(&self, position: usize, entry: usize, inputs: &[&str]) -> bool {
        let (usage, function) = (&self.usages[position], &self.usages[entry]);
        let is_input = |name: &&str| inputs.contains(name);
        !usage.reports
            && !usage.changes.is_disjoint(&function.reads)
            && !usage.binds.iter().chain(&usage.changes).any(is_input)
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

fn unbounded(module: &[Stmt], functions: &Functions) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut repeated = Names::new();
    for each in module.statements().into_iter().filter(|it| it.is_while_stmt()) {
        spans.push(each.range().into());
        repeated.extend(Usage::of(Node::Stmt(each)).calls);
    }
    for (def, usage) in &functions.0 {
        if functions.reached_from(&usage.calls).contains(def.name.as_str()) {
            repeated.insert(&def.name);
        }
    }
    let repeated = functions.reached_from(&repeated);
    let defs = functions.0.iter().filter(|(def, _)| repeated.contains(def.name.as_str()));
    spans.extend(defs.map(|(def, _)| Span::from(def.range)));
    spans
}
