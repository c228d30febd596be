//! The lines of a program that prepare what its table's function reads.

use ruff_python_ast::{Expr, ExprCall, Stmt, StmtFunctionDef};
use ruff_text_size::Ranged;

use super::usage::{Functions, Names, Usage};
use crate::python::literal::literal;
use crate::python::outline::Outline;
use crate::python::syntax::walk::{Node, last_name, top_level, walk};
use crate::python::text::tokens::{TokenClass, token_classes};
use crate::{Span, parse};

/// One or more lines, without indentation, on the way to the first call of the function.
struct Step<'a> {
    text: String,
    usage: Usage<'a>,
}

/// Top-level code that makes, from the inputs, every other name that the table's function reads.
/// It has the lines of the functions on the way there too, and never calls the table's.
pub fn given(outline: &Outline) -> String {
    let source = without_self(&outline.source, outline.definition);
    let Ok(parsed) = parse(&source) else { return String::new() };
    let module = &parsed.syntax().body;
    let functions = Functions::of(module);
    let mut way = Way {
        source: &source,
        outline,
        leads: functions.leading_to(&outline.name),
        functions: &functions,
        steps: Vec::new(),
    };
    let Some(table) = way.follow(module) else { return String::new() };
    let mut wanted = Usage::of_body(table).reads;
    wanted.extend(way.other_parameters(table));
    let usages: Vec<&Usage> = way.steps.iter().map(|step| &step.usage).collect();
    let needed = way.steps.iter().zip(functions.needed(&usages, wanted));
    let texts: Vec<&str> = needed.filter(|it| it.1).map(|(step, _)| step.text.as_str()).collect();
    texts.join("\n")
}

/// In the class that holds the table's function, makes members into plain names.
fn without_self(source: &str, table: Span) -> String {
    let Ok(parsed) = parse(source) else { return source.into() };
    let mut classes = parsed.syntax().body.iter().filter(|it| it.is_class_def_stmt());
    let Some(Span { start, end }) = classes.find_map(|class| {
        let span = Span::from(class.range());
        (span.start..span.end).contains(&table.start).then_some(span)
    }) else {
        return source.into();
    };
    format!("{}{}{}", &source[..start], selfless(&source[start..end]), &source[end..])
}

/// Methods as plain functions: without `self.` and the parameter `self`.
pub fn selfless(code: &str) -> String {
    let mut kept = String::new();
    let mut follows_self = false;
    for (span, class) in token_classes(code) {
        match span.text(code) {
            "self" => follows_self = true,
            "." | "," if follows_self => {}
            _ if follows_self && class == TokenClass::Space => {}
            text => {
                follows_self = false;
                kept += text;
            }
        }
    }
    kept
}

struct Way<'a> {
    source: &'a str,
    outline: &'a Outline,
    functions: &'a Functions<'a>,
    /// The functions whose calls lead to the table's, and that one.
    leads: Names<'a>,
    steps: Vec<Step<'a>>,
}

impl<'a> Way<'a> {
    /// Goes from call to call until it is at the table's function.
    fn follow(&mut self, module: &'a [Stmt]) -> Option<&'a StmtFunctionDef> {
        let mut block = module;
        for _ in 0..self.leads.len() {
            let statements = self.members(block);
            let last = statements.iter().rposition(|it| self.leading_call(it).is_some())?;
            for statement in &statements[..last] {
                self.add_statement(statement);
            }
            let (call, def) = self.leading_call(statements[last])?;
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

    /// The last call in a statement that leads to the table's function.
    fn leading_call(&self, statement: &'a Stmt) -> Option<(&'a ExprCall, &'a StmtFunctionDef)> {
        let mut found = None;
        walk(Node::Stmt(statement), &mut |node| {
            if let Node::Expr(Expr::Call(call)) = node
                && let Some(name) = last_name(&call.func).filter(|name| self.leads.contains(name))
                && let Some((def, _)) =
                    self.functions.0.iter().rfind(|it| it.0.name.as_str() == name)
            {
                found = Some((call, *def));
            }
            !matches!(node, Node::Stmt(Stmt::FunctionDef(_) | Stmt::ClassDef(_)))
        });
        found
    }

    fn add_statement(&mut self, statement: &'a Stmt) {
        let usage = Usage::of(Node::Stmt(statement));
        let span = Span::from(statement.range());
        let value = match statement {
            Stmt::Assign(assign) => Some(&*assign.value),
            Stmt::AnnAssign(assign) => assign.value.as_deref(),
            _ => None,
        };
        let sets_example = usage.binds.iter().any(|name| self.is_input(name))
            && value.is_some_and(|value| self.is_literal(value));
        // Nothing needs an import, unless that gives it another name.
        let is_plain_import = match statement {
            Stmt::Import(import) => import.names.iter().all(|alias| alias.asname.is_none()),
            Stmt::ImportFrom(import) => import.names.iter().all(|alias| alias.asname.is_none()),
            _ => false,
        };
        let is_solution = usage.binds.iter().chain(&usage.calls).any(|it| self.leads.contains(it));
        if !(sets_example || is_plain_import || is_solution || returns(statement)) {
            self.steps.push(Step { text: dedented(self.source, span), usage });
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
            let text = Span::from(value.range()).text(self.source);
            let is_axis = is_table && !self.other_parameters(def).contains(name);
            if !(text == name || is_axis || self.is_input(name) && self.is_literal(value)) {
                usage.binds.insert(name);
                usage.add(Node::Expr(value));
                names.push(name);
                values.push(text);
            }
        }
        let text = format!("{} = {}", names.join(", "), values.join(", "));
        self.steps.push(Step { text, usage });
    }

    /// The parameters of the table's function that are not axes.
    fn other_parameters(&self, table: &'a StmtFunctionDef) -> Names<'a> {
        let names = table.parameters.iter_non_variadic_params().map(|it| it.name().as_str());
        names.filter(|name| self.outline.axes.iter().all(|axis| axis != name)).collect()
    }

    fn is_input(&self, name: &str) -> bool {
        self.outline.inputs.iter().any(|input| input.name == name)
    }

    fn is_literal(&self, value: &Expr) -> bool {
        literal(Span::from(value.range()).text(self.source)).is_some()
    }
}

/// Whether a statement may leave the function that it is in.
fn returns(statement: &Stmt) -> bool {
    let mut found = false;
    walk(Node::Stmt(statement), &mut |node| {
        found |= matches!(node, Node::Stmt(Stmt::Return(_)));
        !matches!(node, Node::Stmt(Stmt::FunctionDef(_) | Stmt::ClassDef(_)))
    });
    found
}

fn dedented(source: &str, span: Span) -> String {
    let line = &source[source[..span.start].rfind('\n').map_or(0, |newline| newline + 1)..];
    let margin = &line[..line.len() - line.trim_start().len()];
    span.text(source).replace(&format!("\n{margin}"), "\n")
}
