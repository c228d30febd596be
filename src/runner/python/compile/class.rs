//! Classes. A class is a dict of its methods and constants.

use ruff_python_ast::name::Name;
use ruff_python_ast::{Expr, Stmt, StmtClassDef};

use super::Compiler;
use super::scope::Local;
use crate::code::{Op, Reg};
use crate::python::syntax::walk::{Search, assignment, comprehension, last_name};
use crate::python::text::is_among;

/// The special members that the machine heeds.
const SPECIAL: &str = "__init__ __slots__ __str__ __repr__ __lt__ __le__ __gt__ __ge__ __call__";

pub fn is_special(name: &str) -> bool {
    name.starts_with("__") && name.ends_with("__")
}

impl Compiler<'_> {
    pub(super) fn class(&mut self, class: &StmtClassDef) {
        let has_base = class.bases().iter().any(|base| last_name(base) != Some("object"));
        if has_base || !class.keywords().is_empty() || !class.decorator_list.is_empty() {
            return self.refuse_when_run("A class with a base class or a decorator");
        }
        let (of, locals) = (self.temporary(), self.scope.locals.len());
        self.string(&class.name, of);
        self.apply("_class", of, of, 1);
        let mut lacking = None;
        for statement in &class.body {
            let reg = self.temporary();
            let Some(name) = self.at(statement, |this| this.member(statement, reg)) else {
                continue;
            };
            if is_special(&name) && !is_among(&name, SPECIAL) {
                lacking.get_or_insert(name.clone());
            }
            let attribute = self.attribute(&name);
            self.at(statement, |this| {
                this.emit(Op::SetAttribute { of, src: reg, name: attribute })
            });
            let member = Local { name, reg, is_bound: true, is_member: true, ..Local::default() };
            self.scope.locals.push(member);
        }
        // Only making an instance is refused, as a contest's template has classes that are not used.
        if let Some(special) = lacking {
            let (src, name) = (self.temporary(), self.attribute("__init__"));
            self.string(&format!("A class with `{special}` is not supported."), src);
            self.emit(Op::SetAttribute { of, src, name });
        }
        self.scope.locals.truncate(locals);
        self.store_name(&class.name.id, of);
    }

    /// Whether a comparison may have to call a method, which the quicker instructions cannot.
    pub(super) fn has_own_order(&self) -> bool {
        ["__lt__", "__le__", "__gt__", "__ge__"]
            .iter()
            .any(|it| self.code.bound_names.contains(*it))
    }

    /// Works out the member that a statement defines, and returns its name.
    fn member(&mut self, statement: &Stmt, dst: Reg) -> Option<Name> {
        match (statement, assignment(statement)) {
            (Stmt::Pass(_), _) => {}
            (Stmt::Expr(text), _) if text.value.is_literal_expr() => {}
            (Stmt::AnnAssign(bare), None) if bare.target.is_name_expr() => {}
            (Stmt::FunctionDef(def), _) => {
                self.function(def, dst);
                return Some(def.name.id.clone());
            }
            (_, Some(([Expr::Name(name)], value))) if !value.has(|it| self.hides_member(it)) => {
                self.expression_to(value, dst);
                return Some(name.id.clone());
            }
            _ => self.refuse_when_run("This statement in a class"),
        }
        None
    }

    /// Python lets only the first iterable of a comprehension see the members around it.
    fn hides_member(&self, expression: &Expr) -> bool {
        let Some((clauses, mut parts)) = comprehension(expression) else { return false };
        parts.extend(clauses.iter().flat_map(|clause| &clause.ifs));
        parts.extend(clauses[1..].iter().map(|clause| &clause.iter));
        let is_member =
            |name: &str| self.scope.locals.iter().any(|it| it.is_member && it.name == name);
        parts.iter().any(|part| part.mentions(is_member))
    }
}
