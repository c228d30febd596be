//! Classes. A class is a dict of its methods and constants.

use ruff_python_ast::helpers::map_callable;
use ruff_python_ast::name::Name;
use ruff_python_ast::{Expr, Stmt, StmtClassDef};

use super::Compiler;
use super::scope::Local;
use crate::code::{Op, Reg};
use crate::python::syntax::walk::{Search, assignment, comprehension, last_name};
use crate::python::text::is_among;
use crate::value::Value;

/// The special members that the machine heeds.
const SPECIAL: &str = "__init__ __slots__ __str__ __repr__ __lt__ __le__ __gt__ __ge__ __call__";

pub fn is_special(name: &str) -> bool {
    name.starts_with("__") && name.ends_with("__")
}

/// For `dataclass` or `dataclass(frozen=True)`, whether it is frozen.
fn as_dataclass(decorator: &Expr) -> Option<bool> {
    let keywords = decorator.as_call_expr().map_or(&[][..], |call| &call.arguments.keywords);
    let is_frozen = match keywords {
        [] => false,
        [only] if only.arg.as_deref() == Some("frozen") => {
            only.value.as_boolean_literal_expr()?.value
        }
        _ => return None,
    };
    (last_name(map_callable(decorator)) == Some("dataclass")).then_some(is_frozen)
}

impl Compiler<'_> {
    pub(super) fn class(&mut self, class: &StmtClassDef) {
        let record = class.decorator_list.first().and_then(|it| as_dataclass(&it.expression));
        if class.decorator_list.len() > usize::from(record.is_some()) {
            return self.refuse_when_run("This decorator of a class");
        }
        let (of, locals) = (self.temporary(), self.scope.locals.len());
        self.string(&class.name, of);
        self.apply("_class", of, of, 1);
        let has_base = class.bases().iter().any(|base| last_name(base) != Some("object"));
        if has_base || !class.keywords().is_empty() {
            self.refuse_instances(of, &format!("`{}`, a class with a base class,", class.name));
            return self.store_name(&class.name.id, of);
        }
        if let Some(is_frozen) = record {
            self.at(class, |this| this.make_dataclass(class, of, is_frozen));
        }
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
        if let Some(special) = lacking {
            self.refuse_instances(of, &format!("A class with `{special}`"));
        }
        self.scope.locals.truncate(locals);
        self.store_name(&class.name.id, of);
    }

    /// Puts a refusal in place of `__init__`, as a contest's template has classes that are not used.
    fn refuse_instances(&mut self, of: Reg, what: &str) {
        let (src, name) = (self.temporary(), self.attribute("__init__"));
        self.string(&format!("{what} is not supported."), src);
        self.emit(Op::SetAttribute { of, src, name });
    }

    /// Calls the prelude's `_dataclass` with each field's name and key.
    fn make_dataclass(&mut self, class: &StmtClassDef, of: Reg, is_frozen: bool) {
        let (at, slot) =
            (self.temporary(), self.builtin("_dataclass").expect("the prelude has it"));
        self.emit(Op::Global { dst: at, slot });
        self.copy_of(of);
        let [flag, fields, index, src] = [(); 4].map(|()| self.temporary());
        self.load(Value::Bool(is_frozen), flag);
        self.apply("_dict", fields, fields, 0);
        for field in
            class.body.iter().filter_map(|it| it.as_ann_assign_stmt()?.target.as_name_expr())
        {
            let key = self.attribute(&field.id);
            self.string(&field.id, index);
            self.load(Value::Int(key.into()), src);
            self.emit(Op::SetItem { of: fields, index, src });
        }
        self.emit(Op::Call { dst: at, at, count: 3 });
        let name = self.attribute("__init__");
        self.emit(Op::SetAttribute { of, src: at, name });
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
