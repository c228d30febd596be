//! Variables, fields and items: reaching them, naming them again, and assigning them.

use std::rc::Rc;

use itertools::Itertools;

use super::super::checked::{Form, Kind, Node, Type, Variable, VariableId};
use super::super::syntax::{Sign, Tried};
use super::{Checker, retyped};
use crate::machine::Scalar;
use crate::trace::SiteRole;

impl Checker {
    pub(super) fn new_variable(&mut self, name: &str) -> VariableId {
        let name = if self.here.home.is_library { "" } else { name };
        let (owner, function) = (Some(self.here.routine), self.here.function);
        self.checked.variables.push(Variable {
            name: name.into(),
            owner,
            function,
            ..Variable::default()
        });
        self.checked.variables.len() - 1
    }

    pub(super) fn variable(&self, id: VariableId, ty: Type) -> Node {
        self.node(Kind::Variable(id), ty, Vec::new())
    }

    /// Notes the variables of an outer function that a name leads to.
    pub(super) fn note_captures(&mut self, named: &Node) {
        for node in named.all() {
            if let Kind::Variable(id) = node.kind {
                let variable = &mut self.checked.variables[id];
                variable.is_captured |= variable.owner.is_some_and(|it| it != self.here.routine);
            }
        }
    }

    /// Works a value out once, by a statement, so that it can be used many times.
    pub(super) fn held(&mut self, node: Node, statements: &mut Vec<Node>) -> Node {
        let is_steady = match node.kind {
            Kind::Variable(_) => self.is_object(&node.ty),
            _ => matches!(node.kind, Kind::Number(..) | Kind::Held(..)),
        };
        if is_steady {
            return Node { role: None, ..node };
        }
        let (id, ty, span) = (self.new_variable(""), node.ty.clone(), node.span);
        let original = if node.all().count() < 50 { node.clone() } else { self.null() };
        statements.push(self.node(Kind::Let(id), Type::Void, vec![node]));
        Node { span, ..self.node(Kind::Held(id, Rc::new(original)), ty, Vec::new()) }
    }

    /// The same place, whatever its indices become later. This is what a reference is.
    pub(super) fn pinned(&mut self, mut node: Node, statements: &mut Vec<Node>) -> Node {
        let mut parts = std::mem::take(&mut node.parts);
        match node.kind {
            _ if self.is_object(&node.ty) => return self.held(Node { parts, ..node }, statements),
            Kind::Variable(_) | Kind::Held(..) => {}
            Kind::Block if let Some(last) = parts.pop() => {
                statements.append(&mut parts);
                return self.pinned(last, statements);
            }
            Kind::Tie => {
                node.parts = parts.into_iter().map(|it| self.pinned(it, statements)).collect()
            }
            Kind::Item(Form::Part) => {
                let index = parts.remove(1);
                node.parts =
                    vec![self.pinned(parts.remove(0), statements), self.held(index, statements)];
            }
            Kind::Field(..)
            | Kind::Item(Form::Array | Form::List | Form::Pointer | Form::Target | Form::Map) => {
                let default = parts.split_off(parts.len().min(2));
                node.parts = parts.into_iter().map(|it| self.held(it, statements)).collect();
                if !default.is_empty() {
                    let parts = [node.parts.clone(), default].concat();
                    statements.push(self.done(Node { parts, role: None, ..node.clone() }));
                }
            }
            _ => {
                let (id, ty) = (self.new_variable(""), node.ty.clone());
                statements.push(self.node(Kind::Let(id), Type::Void, vec![Node { parts, ..node }]));
                return self.variable(id, ty);
            }
        }
        node
    }

    /// A pointer to a place.
    pub(super) fn address(&mut self, place: Node) -> Tried<Node> {
        let ty = Type::Pointer(place.ty.clone().into());
        let is_record = self.is_object(&place.ty) && self.container(&place.ty).is_none();
        let mut statements = Vec::new();
        let pointer = match (&place.kind, &place.parts[..]) {
            (Kind::Item(Form::Target), [pointer, _]) => pointer.clone(),
            (Kind::Item(Form::Pointer), _) => self.native("_advance", ty.clone(), place.parts),
            (Kind::Item(Form::Array | Form::List), _) => {
                self.native("_pointer", ty.clone(), place.parts)
            }
            _ if is_record => place,
            _ if self.is_object(&place.ty) || !place.is_place() => {
                self.node(Kind::List, ty.clone(), vec![place])
            }
            (&Kind::Variable(id), _) => {
                let variable = &mut self.checked.variables[id];
                (variable.has_address, variable.is_assigned) = (true, true);
                self.node(Kind::Address(id), ty.clone(), Vec::new())
            }
            (Kind::Field(_, name), [of]) => {
                let key = self.node(Kind::Key(name.clone()), Type::Any, Vec::new());
                self.native("_field_pointer", ty.clone(), vec![of.clone(), key])
            }
            (Kind::Item(Form::Part), [of, index]) => {
                let whole = self.address(of.clone())?;
                self.native("_part_pointer", ty.clone(), vec![whole, index.clone()])
            }
            (Kind::Item(Form::Map), [_, _]) => self.native("_pointer", ty.clone(), place.parts),
            (Kind::Item(Form::Map) | Kind::Block, _) => {
                let place = self.pinned(place, &mut statements);
                self.address(place)?
            }
            _ => self.node(Kind::List, ty.clone(), vec![place]),
        };
        Ok(self.after(statements, retyped(pointer, &ty)))
    }

    /// `*pointer`
    pub(super) fn target(&self, pointer: Node) -> Tried<Node> {
        let Some(ty) = pointer.ty.item().cloned() else {
            return self.error(&format!("`{}` is not a pointer.", self.text(pointer.span)));
        };
        let form = if matches!(pointer.ty, Type::Array(_)) { Form::Array } else { Form::Target };
        Ok(self.node(Kind::Item(form), ty, vec![pointer, self.int(0)]))
    }

    pub(super) fn field(&mut self, mut of: Node, class: &Type, position: usize) -> Tried<Node> {
        let Type::Class(id, _) = class else { return self.error("This has no fields.") };
        let (field, home) = (self.fields(*id).remove(position), self.inside(class));
        let ty = self.at_home(home, |this| this.resolve(&field.ty))?;
        let Ok(position) = position.try_into() else { return self.refuse("So many fields") };
        if field.is_reference && self.is_addressed(&ty) {
            return self.refuse("A field that is a reference");
        }
        // The machine follows a pointer to find a field.
        if matches!(of.kind, Kind::Item(Form::Target)) {
            of = of.parts.remove(0);
        }
        Ok(self.node(Kind::Field(position, field.name.clone()), ty, vec![of]))
    }

    /// Of a pair, a tuple, or what `auto [a, b]` takes apart.
    pub(super) fn part(&mut self, mut of: Node, position: usize) -> Tried<Node> {
        match of.ty.clone() {
            _ if matches!(of.kind, Kind::Tie) && position < of.parts.len() => {
                Ok(of.parts.remove(position))
            }
            Type::Tuple(types) if position < types.len() => Ok(self.node(
                Kind::Item(Form::Part),
                types[position].clone(),
                vec![of, self.int(position)],
            )),
            ty if self.container(&ty).is_some() => self.item(of, self.int(position)),
            ref class @ Type::Class(id, _) if position < self.fields(id).len() => {
                self.field(of, class, position)
            }
            ty => self.error(&format!("`{}` has no part {position}.", self.name_of(&ty))),
        }
    }

    /// `of[index]`
    pub(super) fn item(&mut self, of: Node, index: Node) -> Tried<Node> {
        let is_open = !self.is_java || self.here.home.is_library;
        let (form, ty, key) = match (&of.ty, self.container(&of.ty.clone())) {
            (Type::Pointer(item), _) => (Form::Pointer, Type::clone(item), None),
            (Type::Text, _) if is_open => (Form::Part, self.char_type(), None),
            (Type::Any, _) => (Form::List, Type::Any, None),
            (_, Some(container)) if is_open || container.0 == Form::Array => container,
            (Type::Class(..), _) if !self.is_java => {
                return self.call_method(of, "operator[]", vec![index]);
            }
            (ty, _) => {
                let (code, ty) = (self.text(of.span), self.name_of(ty));
                return self.error(&format!("`{code}` is of type `{ty}`, which takes no `[ ]`."));
            }
        };
        if matches!(
            (form, index.ty.scalar()),
            (Form::Array | Form::Pointer, Some(Scalar::Single | Scalar::Double))
        ) {
            return self.error(&format!(
                "An index must be a whole number, but `{}` is a `{}`.",
                self.text(index.span),
                self.name_of(&index.ty)
            ));
        }
        let mut parts = vec![of, self.index(index, key.as_ref())?];
        if key.is_some() && !self.is_java {
            parts.push(self.zero(&ty)?);
        }
        Ok(self.node(Kind::Item(form), ty, parts))
    }

    /// A position keeps its own type, so that a negative one is reported as it is.
    pub(super) fn index(&mut self, index: Node, key: Option<&Type>) -> Tried<Node> {
        let Some(key) = key else {
            return match index.ty {
                Type::Scalar(Scalar::Whole(_)) if !self.is_java => Ok(index),
                _ => self.convert(index, &if self.is_java { Type::INT } else { Type::LONG }),
            };
        };
        let index = self.convert(index, key)?;
        if self.is_key_by_value(key)? {
            Ok(self.native("_as_key", key.clone(), vec![index]))
        } else {
            Ok(index)
        }
    }

    /// Whether a key holds a list, which must be copied to one that cannot change.
    fn is_key_by_value(&mut self, key: &Type) -> Tried<bool> {
        match (key, self.container(key)) {
            (_, Some((Form::List, item, _))) => self.is_key_by_value(&item).map(|_| true),
            (Type::Tuple(parts), _) => {
                parts.iter().map(|it| self.is_key_by_value(it)).fold_ok(false, |a, b| a || b)
            }
            (Type::Class(id, _), None) if self.classes[*id].syntax.is_record => Ok(true),
            (Type::Class(..), None)
                if self.is_java
                    && self.method(key, "equals").is_none()
                    && self.method(key, "compareTo").is_none() =>
            {
                Ok(false)
            }
            (Type::Class(..) | Type::Array(_), _) => {
                self.refuse(&format!("A key of type `{}`", self.name_of(key)))
            }
            _ => Ok(false),
        }
    }

    fn check_assignable(&mut self, target: &Node) -> Tried<()> {
        let code = self.text(target.span);
        match (&target.kind, &target.parts[..]) {
            (&Kind::Variable(id), _) if !self.checked.variables[id].is_const => {
                self.checked.variables[id].is_assigned = true
            }
            (Kind::Variable(_) | Kind::Number(..), _)
                if !code.starts_with(|it: char| it.is_ascii_digit()) =>
            {
                return self.error(&format!(
                    "`{code}` is {}, so it cannot be changed.",
                    if self.is_java { "`final`" } else { "a constant" }
                ));
            }
            (Kind::Item(Form::Part), [inner, _]) | (Kind::Block, [.., inner]) => {
                self.check_assignable(inner)?
            }
            (Kind::Tie, parts) => parts.iter().try_for_each(|it| self.check_assignable(it))?,
            (Kind::Field(..) | Kind::Item(_), _) => {}
            _ if self.is_object(&target.ty) => {}
            (Kind::Assign | Kind::Update { .. } | Kind::Choice | Kind::Held(..), _)
                if !self.is_java =>
            {
                return self.refuse(&format!("Assigning to `{code}`"));
            }
            _ => {
                return self
                    .error(&format!("`{code}` is not a variable, so it cannot be given a value."));
            }
        }
        Ok(())
    }

    pub(super) fn assign(&mut self, target: Node, value: Node) -> Tried<Node> {
        self.check_assignable(&target)?;
        let ty = target.ty.clone();
        if matches!(ty, Type::Array(_)) && !self.is_java {
            return self.error("An array cannot be assigned as a whole.");
        }
        if self.is_object(&ty) && self.method(&ty, "operator=").is_some() {
            return self.call_method(target, "operator=", vec![value]);
        }
        let kind = if self.is_object(&ty) { Kind::Replace } else { Kind::Assign };
        let value = self.owned_as(value, &ty)?;
        Ok(self.node(kind, ty, vec![target, value]))
    }

    /// `target += value`, or with `gives_old`, `target++`.
    pub(super) fn update(
        &mut self,
        sign: Sign,
        target: Node,
        value: Node,
        gives_old: bool,
    ) -> Tried<Node> {
        if matches!(target.ty, Type::Class(..)) && !self.is_java {
            return self.overloaded(&format!("{sign}="), vec![target, value]);
        }
        // C++ adds a number to a string as a letter.
        let is_letter = !self.is_java && target.ty == Type::Text && value.ty.scalar().is_some();
        let value = if is_letter { self.cast(value, &self.char_type())? } else { value };
        let (ty, is_written) = (target.ty.clone(), target.role.is_some());
        let (target, current) = match (&target.kind, &target.parts[..]) {
            // `(dp[i] += x) %= MOD` is one write.
            (Kind::Update { gives_old: false }, [inner, first])
                if !self.is_java
                    && value.is_repeatable()
                    && !value.has(|it| matches!(it, Kind::Item(_)))
                    && !shares_variable(inner, &value) =>
            {
                (inner.clone(), first.clone())
            }
            _ => (target.clone(), Node { kind: Kind::Current, parts: Vec::new(), ..target }),
        };
        self.check_assignable(&target)?;
        let mut new = self.binary(sign, current, value)?;
        if let (Some(op), true) = (super::operators::operator(sign), is_written) {
            new.role = Some(SiteRole::Binary { op, in_place: true });
        }
        let new = self.cast(new, &ty)?;
        Ok(self.node(Kind::Update { gives_old }, ty, vec![target, new]))
    }
}

fn shares_variable(target: &Node, value: &Node) -> bool {
    value.all().any(
        |it| matches!((&it.kind, &target.kind), (Kind::Variable(a), Kind::Variable(b)) if a == b),
    )
}
