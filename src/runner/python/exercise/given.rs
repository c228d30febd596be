//! The lines of a program that prepare what its table's function reads.

use ruff_python_ast::helpers::ReturnStatementVisitor;
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{ExprCall, Stmt, StmtFunctionDef};

use crate::python::literal::value_of;
use crate::python::syntax::functions::{last_call, parameter_names};
use crate::python::syntax::usage::{Functions, Names, Usage};
use crate::python::syntax::walk::{Search, aliases, assignment, span_of, top_level};
use crate::python::syntax::{Module, parse};
use crate::python::{Lexeme, TokenClass, lexemes};
use crate::{Edited, Outline};

/// Top-level code that makes, from the inputs, every other name that the table's function reads.
/// It has the lines of the functions on the way there too, and never calls the table's.
pub fn given(outline: &Outline) -> String {
    let Some(module) = without_self(outline) else { return String::new() };
    let functions = Functions::of(&module.body);
    let leads = functions.leading_to(&outline.name);
    let mut route = Route { module: &module, outline, leads, steps: Vec::new() };
    let Some(table) = route.follow() else { return String::new() };
    let mut wanted = Usage::of_body(table).reads;
    wanted.extend(parameter_names(table).into_iter().filter(|name| !route.is_axis(name)));
    let steps = route.steps.iter().map(|(text, usage)| (text.as_str(), usage)).collect();
    functions.needed(steps, wanted).join("\n")
}

/// In the class that holds the table's function, makes members into plain names.
fn without_self(Outline { source, definition, .. }: &Outline) -> Option<Module> {
    let module = parse(source).ok()?;
    let mut classes = module.body.iter().filter_map(Stmt::as_class_def_stmt).map(span_of);
    match classes.find(|it| (it.start..it.end).contains(&definition.start)) {
        Some(it) => parse(&Edited::new(source, vec![(it, selfless(it.text(source)))]).text).ok(),
        None => Some(module),
    }
}

/// Methods as plain functions: without `self.` and the parameter `self`.
pub fn selfless(code: &str) -> String {
    let mut kept = String::new();
    let mut follows_self = false;
    for Lexeme { text, class, .. } in lexemes(code) {
        match text {
            "self" => follows_self = true,
            "." | "," if follows_self => {}
            _ if follows_self && class == TokenClass::Space => {}
            _ => {
                follows_self = false;
                kept += text;
            }
        }
    }
    kept
}

struct Route<'a> {
    module: &'a Module,
    outline: &'a Outline,
    /// The functions whose calls lead to the table's, and that one.
    leads: Names<'a>,
    /// Each statement on the way to the first call of the function, without its indentation.
    steps: Vec<(String, Usage<'a>)>,
}

impl<'a> Route<'a> {
    /// Goes from call to call until it is at the table's function.
    fn follow(&mut self) -> Option<&'a StmtFunctionDef> {
        let mut block = &self.module.body;
        let mut leading = block.functions();
        leading.retain(|def| self.leads.contains(def.name.as_str()));
        // A later definition of a name replaces an earlier one.
        leading.reverse();
        for _ in 0..self.leads.len() {
            let statements = self.members(block);
            let last = statements.iter().rposition(|it| last_call(it, &leading).is_some())?;
            for statement in &statements[..last] {
                self.add_statement(statement);
            }
            let (call, def) = last_call(statements[last], &leading)?;
            self.add_arguments(call, def);
            if def.name.as_str() == self.outline.name {
                return Some(def);
            }
            block = &def.body;
        }
        None
    }

    /// A block's statements, with the members of the class on the way in place of that class.
    fn members(&self, block: &'a [Stmt]) -> Vec<&'a Stmt> {
        let is_on_the_way = |member: &Stmt| {
            member.as_function_def_stmt().is_some_and(|def| self.leads.contains(def.name.as_str()))
        };
        let opened = |statement: &'a Stmt| match statement {
            Stmt::ClassDef(class) if class.body.iter().any(is_on_the_way) => &class.body[..],
            _ => std::slice::from_ref(statement),
        };
        top_level(block).into_iter().flat_map(opened).collect()
    }

    fn add_statement(&mut self, statement: &'a Stmt) {
        let usage = Usage::of(statement);
        let sets_example = usage.binds.iter().any(|name| self.is_input(name))
            && assignment(statement).is_some_and(|(_, value)| value_of(value).is_some());
        // Nothing needs an import, unless that gives it another name.
        let imports = aliases(statement);
        let is_plain_import = !imports.is_empty() && imports.iter().all(|it| it.asname.is_none());
        let is_solution = usage.binds.iter().chain(&usage.calls).any(|it| self.leads.contains(it));
        if !(sets_example || is_plain_import || is_solution || returns(statement)) {
            self.steps.push((self.module.dedented(statement), usage));
        }
    }

    /// `arr, size = nums, len(nums)`, for the parameters that a call gives something new.
    fn add_arguments(&mut self, call: &'a ExprCall, def: &'a StmtFunctionDef) {
        let is_table = def.name.as_str() == self.outline.name;
        let mut usage = Usage::default();
        let (mut names, mut values) = (Vec::new(), Vec::new());
        for (position, parameter) in def.parameters.iter_non_variadic_params().enumerate() {
            let name = parameter.name().as_str();
            let default = if is_table { None } else { parameter.default() };
            let Some(value) = call.arguments.find_argument_value(name, position).or(default) else {
                continue;
            };
            let text = self.module.text(value);
            let is_axis = is_table && self.is_axis(name);
            if !(text == name || is_axis || self.is_input(name) && value_of(value).is_some()) {
                usage.binds.insert(name);
                usage.add(value);
                names.push(name);
                values.push(text);
            }
        }
        let text = format!("{} = {}", names.join(", "), values.join(", "));
        self.steps.push((text, usage));
    }

    fn is_axis(&self, name: &str) -> bool {
        self.outline.axes.iter().any(|axis| axis == name)
    }

    fn is_input(&self, name: &str) -> bool {
        self.outline.inputs.iter().any(|input| input.name == name)
    }
}

/// Whether a statement may leave the function that it is in.
fn returns(statement: &Stmt) -> bool {
    let mut found = ReturnStatementVisitor::default();
    found.visit_stmt(statement);
    !found.returns.is_empty()
}
