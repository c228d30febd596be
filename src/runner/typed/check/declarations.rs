//! Variables, references and globals.

use std::rc::Rc;

use super::super::checked::{Kind, Node, Type};
use super::super::syntax::{Member, Part, Start, Tried, TypeName, Variable};
use super::names::{Home, Meaning};
use super::{Checker, Context};

impl Checker {
    pub(super) fn declare_name(&mut self, name: &str, value: Node) -> Tried<()> {
        if self.is_declared_here(name) && !self.here.home.is_library {
            return self.error(&format!("`{name}` is declared twice."));
        }
        self.bind(name, Meaning::Value(Node { role: None, ..value }));
        Ok(())
    }

    pub(super) fn declare(&mut self, member: &Member, statements: &mut Vec<Node>) -> Tried<()> {
        match member {
            Member::Variable(variable) if variable.is_static => {
                statements.push(self.static_local(variable)?)
            }
            Member::Variable(variable) => self.variable_into(variable, false, statements)?,
            Member::Alias(alias) => {
                self.bind(&alias.name, Meaning::Alias(Rc::clone(alias), self.here.home))
            }
            Member::Class(class) => {
                let id = self.class_id(class, self.here.home);
                self.bind(&class.name, Meaning::Class(id));
            }
            _ => {}
        }
        Ok(())
    }

    /// A global that gets its first value when the run first passes it.
    fn static_local(&mut self, variable: &Variable) -> Tried<Node> {
        let id = self.new_variable("");
        self.checked.variables[id].owner = None;
        self.starts
            .push((0, self.node(Kind::Let(id), Type::Void, vec![self.number(1, Type::BOOL)])));
        let is_first = self.variable(id, Type::BOOL);
        let passed = self.assign(is_first.clone(), self.number(0, Type::BOOL))?;
        let mut statements = vec![self.done(passed)];
        self.variable_into(variable, true, &mut statements)?;
        Ok(self.node(Kind::If, Type::Void, vec![is_first, self.block(statements)]))
    }

    pub(super) fn global(&mut self, variable: &Rc<Variable>, home: Home) -> Tried<Node> {
        let key = (Rc::as_ptr(variable).addr(), home.scope);
        if let Some(known) = self.globals.get(&key) {
            return Ok(Node { span: self.here.span, ..known.clone() });
        }
        let span = if home.is_library { self.here.span } else { variable.span };
        let context = Context {
            home,
            wall: home.scope,
            span,
            called: variable.name.clone(),
            ..Context::default()
        };
        let value = self.within(context, |this| {
            let mut statements = Vec::new();
            if variable.is_reference && !variable.is_const || !variable.parts.is_empty() {
                return this.refuse("A reference outside any function");
            }
            this.on_demand(|this| this.variable_into(variable, true, &mut statements))?;
            this.starts.push((variable.span.start, this.block(statements)));
            Ok(this.local(&variable.name).cloned().expect("it has just been declared"))
        })?;
        self.globals.insert(key, value.clone());
        Ok(value)
    }

    fn variable_into(
        &mut self,
        variable: &Variable,
        is_global: bool,
        statements: &mut Vec<Node>,
    ) -> Tried<()> {
        let is_deduced = matches!(variable.ty, TypeName::Deduced);
        if is_deduced || variable.is_reference {
            let value = match &variable.start {
                Start::Value(value) => value,
                Start::Arguments(only) if only.len() == 1 => &only[0],
                _ => return self.error(&format!("`{}` needs a first value.", variable.name)),
            };
            let value = self.expression(value)?;
            return self.bind_value(variable, value, is_global, statements);
        }
        // A lambda may call the variable that it is the first value of.
        if Part::Variable(variable).mentions(&variable.name) > 0
            && let ty @ Type::Function(_) = self.resolve(&variable.ty)?
        {
            self.new_local(variable, super::retyped(self.null(), &ty), is_global, statements)?;
            let (target, value) = (
                self.local(&variable.name).cloned(),
                self.started(&variable.ty, &variable.start, true)?,
            );
            let target = target.expect("it has just been declared");
            if let Kind::Variable(id) = target.kind {
                self.checked.variables[id].is_assigned = true;
            }
            statements.push(self.done(self.node(Kind::Assign, ty, vec![target, value])));
            return Ok(());
        }
        let value = self.started(&variable.ty, &variable.start, is_global)?;
        self.check_is_no_view(&value)?;
        self.new_local(variable, value, is_global, statements)
    }

    /// Our `keySet()` and `subList` are copies, which would not follow a later change.
    fn check_is_no_view(&self, value: &Node) -> Tried<()> {
        let is_view = self.is_java && self.name_of(&value.ty).starts_with("Iterable<");
        match is_view && !self.here.home.is_library {
            true => self.refuse("Keeping a view of a collection in a variable"),
            false => Ok(()),
        }
    }

    /// Declares a variable, a reference or some parts for a value that is already checked.
    pub(super) fn bind_value(
        &mut self,
        variable: &Variable,
        value: Node,
        is_global: bool,
        statements: &mut Vec<Node>,
    ) -> Tried<()> {
        let value = match &variable.ty {
            TypeName::Deduced if variable.is_reference => self.settled(value)?,
            TypeName::Deduced => {
                self.settled(value).map(|it| super::retyped(it.clone(), &self.decayed(it.ty)))?
            }
            written => self.resolve(written).and_then(|ty| self.convert(value, &ty))?,
        };
        self.check_is_no_view(&value)?;
        let is_alias =
            variable.is_reference && !is_global && (value.is_place() || self.is_object(&value.ty));
        if variable.parts.is_empty() && !is_alias {
            let value = self.owned(value)?;
            return self.new_local(variable, value, is_global, statements);
        }
        let is_steady = is_alias || value.is_place() && value.is_repeatable();
        let whole =
            if is_steady { self.pinned(value, statements) } else { self.held(value, statements) };
        if variable.parts.is_empty() {
            return self.declare_name(&variable.name, whole);
        }
        for (position, name) in variable.parts.iter().enumerate() {
            let part = Node {
                span: variable.span,
                role: Some(crate::trace::SiteRole::Place),
                ..self.part(whole.clone(), position)?
            };
            let is_reference = variable.is_reference && !matches!(part.kind, Kind::Held(..));
            let own = Variable {
                name: name.clone(),
                parts: Vec::new(),
                is_reference,
                ..variable.clone()
            };
            self.bind_value(&own, part, false, statements)?;
        }
        Ok(())
    }

    fn new_local(
        &mut self,
        variable: &Variable,
        value: Node,
        is_global: bool,
        statements: &mut Vec<Node>,
    ) -> Tried<()> {
        if value.ty == Type::Void {
            return self.no_value(&value);
        }
        self.check_size(&value.ty)?;
        let is_unset = matches!(value.kind, Kind::Unset);
        if variable.is_const && matches!(value.kind, Kind::Number(..)) {
            return self.declare_name(&variable.name, value);
        }
        let (id, ty) = (self.new_variable(&variable.name), value.ty.clone());
        let is_const =
            variable.is_const && !matches!(variable.start, Start::Nothing) && !self.is_object(&ty);
        let declared = &mut self.checked.variables[id];
        (declared.may_be_unset, declared.is_const) = (is_unset, is_const);
        declared.owner.take_if(|_| is_global);
        let span = if variable.span.end > 0 { variable.span } else { self.here.span };
        statements.push(Node {
            span,
            ..self.node(Kind::Let(id), Type::Void, if is_unset { Vec::new() } else { vec![value] })
        });
        self.declare_name(&variable.name, self.variable(id, ty))
    }
}
