//! Finds what a name means: a local, a captured variable, a global, an import or a built-in.

use ruff_python_ast::name::Name;
use ruff_python_ast::{Expr, Stmt};

use super::scope::Local;
use super::{Author, Compiler};
use crate::builtins;
use crate::code::{Attribute, Capture, Constant, Op, Reg, Slot};
use crate::python::library::{self, ABSENT, EXCEPTIONS, STANDARD, TYPES_WITH_METHODS};
use crate::python::syntax::walk::{Search, aliases, assignment, imported_names};
use crate::python::text::is_among;
use crate::value::Value;

const GENERICS: &str = "Callable Dict List Optional Sequence Set Tuple Union";

pub enum Place {
    /// An index into the scope's locals.
    Local(usize),
    Captured(u32),
    Global(Slot),
}

/// The functions, parameters and variables of every scope.
fn bound_names(block: &[Stmt]) -> impl Iterator<Item = &str> {
    let functions = block.functions();
    let mut signatures = block.pick(|it| it.as_lambda_expr()?.parameters.as_deref());
    signatures.extend(functions.iter().map(|def| &*def.parameters));
    let parameters = signatures.into_iter().flatten().map(|it| it.name().as_str());
    functions.into_iter().map(|def| def.name.as_str()).chain(parameters).chain(block.stored_names())
}

impl Compiler<'_> {
    /// Notes the program's imports and bound names, and gives each global a slot.
    pub(super) fn declare_globals(&mut self, program: &[Stmt]) {
        let mut globals = self.scope.bindings.assigned.clone();
        for statement in program.statements() {
            match statement {
                Stmt::Global(it) => globals.extend(it.names.iter().map(|name| name.id.clone())),
                _ => self.at(statement, |this| this.declare_import(statement)),
            }
        }
        self.code.bound_names.extend(bound_names(program).map(String::from));
        for name in globals.iter().map(Name::to_string) {
            self.code.bound_names.insert(name.clone());
            if !self.code.globals.contains_key(&name) {
                let slot = self.code.slot(Constant::Value(Value::Unbound));
                self.code.globals.insert(name, slot);
            }
        }
    }

    fn declare_import(&mut self, statement: &Stmt) {
        let from = statement.as_import_from_stmt().map(|it| it.module.as_deref().unwrap_or("."));
        for (alias, name) in aliases(statement).iter().zip(imported_names(statement)) {
            let module = from.unwrap_or(&alias.name);
            // The star of `cmath` would give new meanings to the names of `math`.
            let is_standard = is_among(module.split('.').next().unwrap_or(module), STANDARD);
            if !is_standard || (module, name) == ("cmath", "*") {
                self.refuse(&format!("The module `{module}`"));
            }
            let meanings = match (from, alias.name.as_str()) {
                (Some(_), "*") => library::starred(module),
                (Some(_), member) => vec![(name.into(), format!("{module}.{member}"))],
                (None, _) if alias.asname.is_none() => vec![(name.into(), name.into())],
                (None, _) => vec![(name.into(), module.into())],
            };
            for (name, meaning) in meanings {
                let known = self.code.imports.entry(name.clone()).or_insert(meaning.clone());
                // Both `bisect(…)` and `bisect.insort(…)` work, whichever way `bisect` is imported.
                if *known != meaning && name != "*" && !library::is_module(&name) {
                    *known = format!("{known}` or `{meaning}");
                }
                self.code.bound_names.insert(name);
            }
        }
    }

    /// An imported name is a constant. A global of that name means it while it is not assigned.
    pub(super) fn import(&mut self, statement: &Stmt) {
        for name in imported_names(statement) {
            if self.scope.local(name).is_some() {
                self.refuse_when_run(&format!("Importing `{name}` where it is also a variable"));
            } else if !self.scope.is_function && self.code.globals.contains_key(name) {
                self.unbind(&Name::new(name));
            }
        }
    }

    pub(super) fn unbind(&mut self, name: &Name) {
        let dst = self.temporary();
        self.emit(Op::Clear { dst });
        self.store_name(name, dst);
    }

    /// Whether a name may mean something other than the built-in.
    pub(super) fn is_redefined(&self, name: &str) -> bool {
        self.author != Author::Prelude && self.code.bound_names.contains(name)
    }

    pub(super) fn builtin(&mut self, name: &str) -> Option<Slot> {
        if let Some(&slot) = self.code.builtins.get(name) {
            return Some(slot);
        }
        let slot = if let Some(constant) = library::constant(name) {
            self.code.slot(constant)
        } else {
            let definition = library::definition(name)?;
            let slot = self.code.slot(Constant::Value(Value::Unbound));
            self.wanted.push((slot, definition));
            slot
        };
        self.code.builtins.insert(name.into(), slot);
        // The machine calls these itself.
        match name {
            "defaultdict" => self.builtin("_fill_missing"),
            "_class" => self.builtin("_construct").and(self.builtin("_text_by")),
            _ => None,
        };
        Some(slot)
    }

    /// A built-in that a program may name.
    fn public_builtin(&mut self, name: &str) -> Option<Slot> {
        let is_private = (name.starts_with('_') || name.contains("__")) && name != "__name__";
        if is_private && self.author != Author::Prelude { None } else { self.builtin(name) }
    }

    /// The slot of a name that no assignment in the program binds.
    fn unassigned_name(&mut self, name: &str) -> Slot {
        let import = if self.author == Author::Prelude {
            None
        } else {
            self.code.imports.get(name).cloned()
        };
        if let Some((module, member)) = import.as_ref().and_then(|path| path.rsplit_once('.')) {
            return self.module_member(module, member);
        }
        if let Some(module) = import.as_ref().filter(|module| !library::is_module(module)) {
            return self.refusal(&format!("The module `{module}`"));
        }
        if let Some(slot) = self.public_builtin(name) {
            return slot;
        }
        if is_among(name, ABSENT) || is_among(name, EXCEPTIONS) || library::is_module(name) {
            return self.refusal(&format!("This use of `{name}`"));
        }
        match self.code.imports.get("*") {
            Some(module) => {
                self.refusal(&format!("`{name}` is not defined, or else `{module}.{name}`"))
            }
            None => self.code.slot(Constant::Value(Value::Unbound)),
        }
    }

    pub(super) fn module_member(&mut self, module: &str, member: &str) -> Slot {
        let slot = library::member(module, member).and_then(|name| self.builtin(&name));
        slot.unwrap_or_else(|| self.refusal(&format!("`{module}.{member}`")))
    }

    fn is_variable(&self, name: &str) -> bool {
        self.code.globals.contains_key(name)
            || self.scope.captures.iter().any(|(captured, _)| captured == name)
            || self.enclosing.iter().chain([&self.scope]).any(|it| it.visible(name).is_some())
    }

    /// Compiles an alias such as `Grid = List[List[int]]`, and says whether it was one.
    pub(super) fn type_alias(&mut self, statement: &Stmt) -> bool {
        let Some(([Expr::Name(alias)], Expr::Subscript(value))) = assignment(statement) else {
            return false;
        };
        let is_alias = value.value.as_name_expr().is_some_and(|generic| {
            is_among(&generic.id, GENERICS) && !self.is_variable(&generic.id)
        });
        if is_alias {
            let dst = self.temporary();
            self.load(builtins::named("_absent").unwrap_or_default(), dst);
            self.store_name(&alias.id, dst);
        }
        is_alias
    }

    /// The module that an expression names, if it does.
    pub(super) fn module_named(&self, expression: &Expr) -> Option<String> {
        let name = &expression.as_name_expr()?.id;
        let imported = self.code.imports.get(name.as_str()).filter(|path| library::is_module(path));
        let module = imported.map_or(name.as_str(), String::as_str);
        (library::is_module(module) && !self.is_variable(name)).then(|| module.into())
    }

    pub(super) fn attribute(&mut self, name: &str) -> u32 {
        if let Some(known) = self.code.attributes.iter().position(|it| name == it.name) {
            return known as u32;
        }
        let methods = TYPES_WITH_METHODS
            .split(' ')
            .filter_map(|owner| Some((owner, self.builtin(&format!("{owner}__{name}"))?)))
            .collect();
        self.code.attributes.push(Attribute { name: name.to_string(), methods });
        (self.code.attributes.len() - 1) as u32
    }

    /// Whether a nested function may use a variable of this scope.
    fn is_mentioned_inside(&self, name: &str) -> bool {
        let bindings = &self.scope.bindings;
        let is_in_generator = |(function, names): &(Name, std::collections::HashSet<Name>)| {
            self.is_redefined(function) && names.contains(name)
        };
        bindings.mentioned_inside.contains(name)
            || bindings.mentioned_in_folds.iter().any(is_in_generator)
    }

    /// Gives a local a register. The caller shares it, if that is needed.
    pub(super) fn declare(&mut self, name: &str, is_bound: bool) -> usize {
        let is_shared = self.scope.shares_all || self.is_mentioned_inside(name);
        let (name, reg) = (Name::new(name), self.temporary());
        self.scope.locals.push(Local { name, reg, is_shared, is_bound, ..Local::default() });
        self.scope.locals.len() - 1
    }

    pub(super) fn place(&mut self, name: &Name) -> Place {
        if let Some(local) = self.scope.local(name) {
            return Place::Local(local);
        }
        if let Some(index) = self.capture(self.enclosing.len(), name) {
            return Place::Captured(index);
        }
        let slot = match self.code.globals.get(name.as_str()) {
            Some(&slot) if self.author != Author::Prelude => slot,
            _ => return Place::Global(self.unassigned_name(name)),
        };
        if !self.code.fallbacks.contains_key(&slot) {
            let fallback = self.unassigned_name(name);
            self.code.fallbacks.insert(slot, fallback);
        }
        Place::Global(slot)
    }

    /// Makes the scope at this depth capture a variable of one around it.
    pub(super) fn capture(&mut self, depth: usize, name: &Name) -> Option<u32> {
        let scope = self.enclosing.get(depth).unwrap_or(&self.scope);
        if scope.bindings.globals.contains(name) {
            return None;
        }
        if let Some(index) = scope.captures.iter().position(|(captured, _)| captured == name) {
            return Some(index as u32);
        }
        let outer = &self.enclosing[depth.checked_sub(1)?];
        let capture = match outer.visible(name) {
            Some(local) => Capture::Register(local.reg),
            None => Capture::Captured(self.capture(depth - 1, name)?),
        };
        let scope = self.enclosing.get_mut(depth).unwrap_or(&mut self.scope);
        scope.captures.push((name.clone(), capture));
        Some((scope.captures.len() - 1) as u32)
    }

    /// The register of a local that can be read and written where it is.
    pub(super) fn register_of(&self, name: &Name) -> Option<&Local> {
        let local = &self.scope.locals[self.scope.local(name)?];
        (!local.is_shared && !self.scope.bindings.volatile.contains(name)).then_some(local)
    }

    pub(super) fn check_bound(&mut self, local: &Local) {
        if !local.is_bound || self.scope.bindings.volatile.contains(&local.name) {
            self.scope.has_checks = true;
            self.emit(Op::Check { src: local.reg });
        }
    }

    pub(super) fn load_name(&mut self, name: &Name, dst: Reg) {
        let op = match self.place(name) {
            Place::Local(local) => {
                let local = self.scope.locals[local].clone();
                if local.is_shared {
                    Op::Shared { dst, variable: local.reg }
                } else {
                    self.check_bound(&local);
                    Op::Move { dst, src: local.reg }
                }
            }
            Place::Captured(index) => Op::Captured { dst, index },
            Place::Global(slot) => Op::Global { dst, slot },
        };
        self.emit(op);
    }

    pub(super) fn store_name(&mut self, name: &Name, src: Reg) {
        let is_shared = self.is_mentioned_inside(name);
        let op = match self.place(name) {
            Place::Local(local) => {
                let local = &mut self.scope.locals[local];
                local.is_bound |= !self.scope.bindings.volatile.contains(name);
                match local.reg {
                    variable if local.is_shared => Op::SetShared { src, variable, is_shared },
                    dst if dst == src => return,
                    dst => Op::Move { dst, src },
                }
            }
            Place::Captured(index) => Op::SetCaptured { src, index },
            Place::Global(slot) if self.code.globals.contains_key(name.as_str()) => {
                Op::SetGlobal { src, is_shared: is_shared || self.scope.is_function, slot }
            }
            Place::Global(_) => return self.refuse(&format!("Assigning `{name}` here")),
        };
        self.emit(op);
    }
}
