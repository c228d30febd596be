//! A student's function, and the edits that make a program which asks it for some cells.

use dp::Span;
use itertools::Itertools;

use super::usage::{Names, Usage, changed, filled, names};
use crate::DiagnosticKind::{Syntax, Unsupported};
use crate::edit::{Replacement, replacement};
use crate::text::is_among;
use crate::typed::syntax::{Body, Class, ExprKind, Function, Member, Module, Part};
use crate::typed::syntax::{Start, Stmt, StmtKind, TypeName, Variable, parse};
use crate::{Diagnostic, Language, Unbounded, WrittenParameter};

const READING: &str = "cin getline in next nextDouble nextInt nextLine nextLong readLine scanf";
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

pub struct TypedSubmission {
    module: Module,
    /// The function's place among those of [`Usage`].
    entry: usize,
    /// The function's name where it is defined.
    pub name: Span,
    /// All but the memos that it is handed.
    pub parameters: Vec<WrittenParameter>,
    /// The position of each of those.
    pub positions: Vec<usize>,
    pub unbounded: Unbounded,
}

impl TypedSubmission {
    /// `None` if the code defines neither `wanted` nor just one public function to start from.
    pub fn read(language: Language, code: &str, wanted: &str) -> Result<Option<Self>, Diagnostic> {
        let module = parse(language, code)?;
        let usage = Usage::of(&module);
        let Some(entry) = entry(&usage, wanted) else { return Ok(None) };
        let function = usage.functions[entry].1;
        let is_memo = |it: &Variable| {
            filled(Part::Function(function)).contains(&&*it.name) && usage.is_recursive(function)
        };
        let positions = function.parameters.iter().positions(|it| !is_memo(it)).collect_vec();
        let parameter = |at: &usize| WrittenParameter {
            name: function.parameters[*at].name.to_string(),
            has_default: !matches!(function.parameters[*at].start, Start::Nothing),
        };
        let parameters = positions.iter().map(parameter).collect();
        let (name, unbounded) = (function.name_span, usage.unbounded());
        Ok(Some(Self { module, entry, name, parameters, positions, unbounded }))
    }

    /// The program's value is a list of what the function returns for each `_cell` of `asked`.
    /// `arguments` are for the first of [`Self::parameters`].
    pub fn edits(
        &self,
        globals: &[Global],
        arguments: Vec<String>,
        asked: &str,
    ) -> Result<Vec<Replacement>, Diagnostic> {
        let Self { module, entry, .. } = self;
        let usage = Usage::of(module);
        let (class, function) = usage.functions[*entry];
        let mut setup = Setup::new(&usage, function, globals);
        let arguments = self.with_memos(arguments, &mut setup)?;
        let lines = setup.lines(module)?;
        let result = written(module, &function.result);
        let (cells, all) = match module.language {
            Language::Java => {
                let (item, rest) = result.split_at(result.find('[').unwrap_or(result.len()));
                ("int[][]", format!("{result}[] _all = new {item}[_cells.length]{rest}"))
            }
            _ => ("vector<vector<int>>", format!("vector<{result}> _all(_cells.size())")),
        };
        let ask = format!(
            "\nvoid _ask() {{ {lines}\n{cells} _cells = {asked}; {all}; int _at = 0;\n\
             for ({} _cell : _cells) _all[_at++] = {}({arguments});\n_result(_all); }}\n",
            if module.language == Language::Java { "var" } else { "auto&" },
            function.name,
        );
        let end = module.source.len();
        let mut edits = setup.declarations(module);
        match class {
            Some(class) => {
                let close = module.source[..class.span.end].rfind('}').unwrap_or(end);
                let public = if module.language == Language::Java { "" } else { "\npublic:" };
                let call = format!("{}._ask();", made(module, class));
                edits.push(replacement(close..close, format!("{public}{ask}")));
                edits.push(replacement(end..end, format!("\nvoid _main() {{ {call} }}\n")));
            }
            None => edits.push(replacement(end..end, ask + "void _main() { _ask(); }\n")),
        }
        Ok(edits)
    }

    /// A memo is made as it is for the student's own first call.
    fn with_memos(&self, given: Vec<String>, setup: &mut Setup) -> Result<String, Diagnostic> {
        let (function, mut given) = (setup.function, given.into_iter());
        let mut arguments = Vec::new();
        for (position, parameter) in function.parameters.iter().enumerate() {
            if self.positions.contains(&position) {
                arguments.extend(given.next());
                continue;
            }
            let calls = setup.callers.iter().flat_map(|it| Part::Function(it).expressions());
            let passed = calls.filter_map(|it| match &it.kind {
                ExprKind::Call { callee, arguments }
                    if callee.last_name() == Some(&function.name) =>
                {
                    arguments.get(position)
                }
                _ => None,
            });
            let Some(memo) = passed.last() else {
                let message =
                    format!("The check cannot tell what to pass as `{}`.", parameter.name);
                let error =
                    Diagnostic::new(Syntax, &self.module.source, parameter.name_span, message);
                let hint = "You may leave the memo out. The check remembers each cell for you.";
                return Err(error.with_hint(hint));
            };
            setup.needed.extend(names(Part::Expr(memo)));
            arguments.push(self.module.text(memo.span).into());
        }
        Ok(arguments.join(", "))
    }
}

/// The function called `wanted`, unless it only serves the one public function that no other calls.
fn entry(usage: &Usage, wanted: &str) -> Option<usize> {
    let is_called = |name: &str| {
        let mut others = usage.all().filter(|it| &*it.name != "main" && &*it.name != name);
        others.any(|it| names(Part::Function(it)).any(|called| called == name))
    };
    let is_defined = |it: &Function| !matches!(it.body, Body::Absent);
    let is_start = |it: &Function| {
        is_defined(it) && !it.is_private && !is_among(&it.name, "main new") && !is_called(&it.name)
    };
    let named = usage.all().positions(|it| is_defined(it) && &*it.name == wanted);
    // Of several overloads, the others are its helpers.
    let named = named.min_by_key(|at| usage.functions[*at].1.parameters.len());
    let only = usage.all().positions(is_start).exactly_one().ok();
    if wanted == "solve" { only.or(named) } else { named.or(only) }
}

/// What the code that tries the function does to prepare for it, such as filling a memo with −1.
struct Setup<'a> {
    usage: &'a Usage<'a>,
    function: &'a Function,
    globals: &'a [Global],
    /// `main`, and the last other function that makes a first call.
    callers: Vec<&'a Function>,
    /// The student's own variables that the function relies on.
    needed: Names<'a>,
}

impl<'a> Setup<'a> {
    fn new(usage: &'a Usage<'a>, function: &'a Function, globals: &'a [Global]) -> Self {
        let reached = usage.reached(Part::Function(function));
        let calls_it = |it: &&Function| {
            !reached.contains(&*it.name)
                && !is_among(&it.name, "main new")
                && it.name != function.name
                && names(Part::Function(it)).any(|name| name == &*function.name)
        };
        let callers = usage.named("main").into_iter().chain(usage.all().filter(calls_it).last());
        let variables = usage.variables.iter().map(|it| &*it.name);
        let needed = variables.filter(|name| reached.contains(name)).collect();
        Self { usage, function, globals, callers: callers.collect(), needed }
    }

    fn is_input(&self, name: &str) -> bool {
        self.globals.iter().any(|it| it.is_input && it.name == name)
    }

    /// Their statements before the first call that bear on what is needed, and set no input.
    fn lines(&mut self, module: &Module) -> Result<String, Diagnostic> {
        let mut blocks = Vec::new();
        for caller in self.callers.clone().into_iter().rev() {
            let mut kept = Vec::new();
            for statement in self.before_call(caller.statements()).into_iter().rev() {
                let part = Part::Stmt(statement);
                let declared = part.parts().into_iter().filter_map(|it| match it {
                    Part::Member(Member::Variable(variable)) => Some(&*variable.name),
                    _ => None,
                });
                let (declared, used) = (declared.collect_vec(), self.usage.reached(part));
                let is_needed = |name: &&str| self.needed.contains(name) && !self.is_input(name);
                let bears = match declared.is_empty() {
                    true => used.iter().any(is_needed),
                    false => declared.iter().any(is_needed),
                };
                if !bears
                    || declared.iter().copied().chain(changed(part)).any(|it| self.is_input(it))
                    || names(part).any(|name| is_among(name, PRINTING))
                {
                    continue;
                }
                if used.iter().any(|name| is_among(name, READING)) {
                    let message = "Your function relies on what is read here, but the check \
                        gives its inputs by name.";
                    return Err(Diagnostic::new(
                        Unsupported,
                        &module.source,
                        statement.span,
                        message,
                    ));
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

    fn before_call(&self, block: &'a [Stmt]) -> Vec<&'a Stmt> {
        let mut before = Vec::new();
        for statement in block {
            if !self.usage.reached(Part::Stmt(statement)).contains(&*self.function.name) {
                before.extend((!returns(statement)).then_some(statement));
                continue;
            }
            match &statement.kind {
                StmtKind::Block(body) | StmtKind::Try { body, .. } => {
                    before.extend(self.before_call(body));
                }
                StmtKind::Loop(it) => {
                    before.extend(self.before_call(std::slice::from_ref(&it.body)))
                }
                _ => {}
            }
            break;
        }
        before
    }

    /// Gives the student's own variable of each name its value, and declares the rest.
    fn declarations(&self, module: &Module) -> Vec<Replacement> {
        let reached = self.usage.reached(Part::Function(self.function));
        let is_run = |it: &&Function| it.name == self.function.name || reached.contains(&*it.name);
        let is_set_by = |name: &str, function| changed(Part::Function(function)).contains(&name);
        let (mut edits, mut opening) = (Vec::new(), String::new());
        for Global { name, ty, slot, is_input } in self.globals {
            let is_function = self.usage.named(name).is_some();
            let Some(own) = self.usage.variables.iter().find(|it| *it.name == **name) else {
                opening.extend((!is_function).then(|| format!("{ty} {name} = {slot};\n")));
                continue;
            };
            let is_worked_out = !matches!(own.start, Start::Nothing)
                || self.callers.iter().any(|it| is_set_by(name, it));
            if (*is_input || !is_worked_out)
                && !self.usage.all().filter(is_run).any(|it| is_set_by(name, it))
            {
                let start = module.text(own.span).find(['=', '{', '(']);
                let start = start.map_or(own.span.end, |at| own.span.start + at);
                edits.push(replacement(start..own.span.end, format!(" = {slot}")));
            }
        }
        edits.push(replacement(0..0, opening));
        edits
    }
}

fn returns(statement: &Stmt) -> bool {
    Part::Stmt(statement).statements().any(|it| matches!(it.kind, StmtKind::Return(_)))
}

/// An object of the class. A constructor is given the names of its parameters.
fn made(module: &Module, class: &Class) -> String {
    let constructors = class.members.iter().filter_map(|it| match it {
        Member::Function(function) if &*function.name == "new" => Some(&function.parameters),
        _ => None,
    });
    let parameters = constructors.min_by_key(|it| it.len()).into_iter().flatten();
    let new = if module.language == Language::Java { "new " } else { "" };
    format!("{new}{}({})", class.name, parameters.map(|it| &it.name).join(", "))
}

fn written(module: &Module, ty: &TypeName) -> String {
    match ty {
        TypeName::Named { span, .. } => module.text(*span).into(),
        TypeName::Array(item, _) => written(module, item) + "[]",
        _ => "double".into(),
    }
}
