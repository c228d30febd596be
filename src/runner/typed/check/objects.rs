//! New arrays and objects, and the values that they start with.

use std::rc::Rc;

use dp::Datum;
use itertools::Itertools;

use super::super::checked::{Kind, Node, Type};
use super::super::syntax::{
    Body, Expr, ExprKind, Function, Member, Start, StmtKind, Tried, TypeName,
};
use super::names::{Meaning, Overload};
use super::{Checker, retyped};

impl Checker {
    /// `new T(…)`, `new T[n]` or `T{…}`
    pub(super) fn make(&mut self, written: &TypeName, start: &Start, is_new: bool) -> Tried<Node> {
        let made = self.started(written, start, self.is_java)?;
        Ok(match (&made.ty, written) {
            _ if self.is_java || !is_new => made,
            (_, TypeName::Array(..)) => retyped(made.clone(), &self.decayed(made.ty)),
            _ => self.address(made)?,
        })
    }

    /// The first value of something of this type. Unless `is_zeroed`, a number with none is unset.
    pub(super) fn started(
        &mut self,
        written: &TypeName,
        start: &Start,
        is_zeroed: bool,
    ) -> Tried<Node> {
        let given = match start {
            Start::Value(value) => vec![self.expression(value)?],
            Start::Arguments(arguments) => self.expressions(arguments)?,
            Start::Nothing => Vec::new(),
        };
        match (written, start, given) {
            (TypeName::Array(..), _, mut given) => {
                self.array(written, given.pop(), is_zeroed || !matches!(start, Start::Nothing))
            }
            (_, Start::Value(_), mut given) => {
                let value = given.remove(0);
                let ty = match self.resolve(written)? {
                    Type::Diamond(id) if matches!(value.ty, Type::Braces(_)) => {
                        self.class_for_arguments(id, &value.parts)?
                    }
                    Type::Diamond(_) if !self.is_java => value.ty.clone(),
                    Type::Diamond(id) => return self.class_for_arguments(id, &[]).map(|_| value),
                    ty => self.refined(ty, &value),
                };
                self.owned_as(value, &ty)
            }
            (_, Start::Nothing, _) => {
                self.resolve(written).and_then(|ty| self.blank(&ty, is_zeroed))
            }
            (_, _, given) => self.resolve(written).and_then(|ty| self.construct(&ty, given, true)),
        }
    }

    /// A `Queue` that is given a `PriorityQueue` must keep to its methods.
    fn refined(&mut self, ty: Type, value: &Node) -> Type {
        let (Type::Class(id, _) | Type::Diamond(id), Some(types)) =
            (&value.ty, self.types_as(&ty, "Queue"))
        else {
            return ty;
        };
        let is_heap = *self.classes[*id].syntax.name == *"PriorityQueue";
        if is_heap { Type::Class(*id, types) } else { ty }
    }

    fn array(&mut self, written: &TypeName, given: Option<Node>, is_zeroed: bool) -> Tried<Node> {
        let ty = self.resolve(written)?;
        let TypeName::Array(item, length) = written else {
            return match given {
                Some(given) => self.owned_as(given, &ty),
                None => self.blank(&ty, is_zeroed),
            };
        };
        let items = match given {
            Some(text) if text.ty == Type::Text && !self.is_java => {
                Some(self.native("_c_string", ty.clone(), vec![text]))
            }
            Some(mut braces) if matches!(braces.ty, Type::Braces(_)) && !self.is_java => {
                let mut parts = std::mem::take(&mut braces.parts);
                // `{1, 2, 3}` may stand for `{{1, 2}, {3}}`.
                if matches!(**item, TypeName::Array(..))
                    && parts.first().is_some_and(|it| it.ty.scalar().is_some())
                {
                    let size = self.cell_count(item)?.unwrap_or(parts.len());
                    parts = parts.chunks(size).map(|row| self.braces(row.into())).collect();
                }
                let parts = parts
                    .into_iter()
                    .map(|it| self.nested(|this| this.array(item, Some(it), true)))
                    .try_collect()?;
                Some(Node { parts, ty: ty.clone(), ..braces })
            }
            Some(given) => Some(self.convert(given, &ty)?),
            None => None,
        };
        let Some(length) = length else {
            return match items {
                None if !self.is_java => self.error("This array needs a length."),
                items => Ok(items.unwrap_or(retyped(self.null(), &ty))),
            };
        };
        let length = self.expression(length).and_then(|it| self.index(it, None))?;
        let blank = self.nested(|this| this.array(item, None, is_zeroed))?;
        let shape = if self.is_java { rows_of(item) } else { self.shape(&blank.ty)? };
        let array =
            self.native("_array", ty.clone(), vec![length, blank, self.data(shape, Type::Any)]);
        Ok(match items {
            Some(items) => self.native("_starting_with", ty, vec![array, items]),
            None => array,
        })
    }

    /// Of an array whose lengths are constants.
    fn cell_count(&mut self, written: &TypeName) -> Tried<Option<usize>> {
        let TypeName::Array(item, Some(length)) = written else { return Ok(Some(1)) };
        let length = self.expression(length)?.whole().and_then(|it| usize::try_from(it).ok());
        Ok(length
            .zip(self.cell_count(item)?)
            .map(|(length, inner)| length.saturating_mul(inner).max(1)))
    }

    pub(super) fn zero(&mut self, ty: &Type) -> Tried<Node> {
        self.blank(ty, true)
    }

    fn blank(&mut self, ty: &Type, is_zeroed: bool) -> Tried<Node> {
        Ok(match ty {
            Type::Void => return self.error("A variable cannot be `void`."),
            Type::Scalar(_) | Type::Pointer(_) if !is_zeroed => {
                self.node(Kind::Unset, ty.clone(), Vec::new())
            }
            Type::Scalar(scalar) => self.as_scalar(
                self.int(0),
                crate::machine::Scalar::Whole(crate::machine::Width::INT),
                *scalar,
            ),
            _ if self.is_java && !is_zeroed => self.node(Kind::Unset, ty.clone(), Vec::new()),
            Type::Text if !self.is_java => self.string(""),
            Type::Tuple(types) if !self.is_java => {
                let parts = types.iter().map(|it| self.zero(it)).try_collect()?;
                self.node(Kind::Tuple, ty.clone(), parts)
            }
            Type::Class(..) | Type::Diamond(_) if !self.is_java => {
                self.nested(|this| this.construct(ty, Vec::new(), is_zeroed))?
            }
            _ => retyped(self.null(), ty),
        })
    }

    /// `T(…)`
    pub(super) fn construct(
        &mut self,
        ty: &Type,
        mut arguments: Vec<Node>,
        is_zeroed: bool,
    ) -> Tried<Node> {
        let name = self.name_of(ty);
        match (ty, &arguments[..]) {
            (&Type::Diamond(id), _) if self.is_java => {
                return Ok(self.node(Kind::List, Type::Diamond(id), arguments));
            }
            (&Type::Diamond(id), _) => {
                return self
                    .class_for_arguments(id, &arguments)
                    .and_then(|ty| self.construct(&ty, arguments, true));
            }
            (_, [only])
                if !self.is_java
                    && (only.ty == *ty || !matches!(ty, Type::Class(..) | Type::Text))
                    || matches!(ty, Type::Boxed(_)) =>
            {
                return self.owned_as(arguments.remove(0), ty);
            }
            (Type::Tuple(_), [_, _, ..]) => return self.of_braces(self.braces(arguments), ty),
            (Type::Class(..), _) | (Type::Text, [_, ..]) => {}
            (Type::Text, []) => return Ok(self.string("")),
            (_, []) => return self.zero(ty),
            _ => return self.error(&format!("`{name}` cannot be made of several values.")),
        }
        let unset = self.method(ty, "_unset").filter(|_| !is_zeroed);
        if let Some(makers) = unset.or_else(|| self.method(ty, "_new")) {
            return Ok(retyped(self.call_best(&name, &makers, arguments)?, ty));
        }
        let Type::Class(id, _) = ty else { return self.refuse("This string") };
        let class = Rc::clone(&self.classes[*id].syntax);
        if class.members.iter().any(
            |it| matches!(it, Member::Unread { words, .. } if words.first() == Some(&class.name)),
        ) {
            self.check_unread(&class.name)?;
        }
        let own = self.method(ty, "new");
        // With a constructor of its own, a local object of C++ is not zeroed first.
        let is_zeroed = self.is_java || is_zeroed && (own.is_none() || self.is_zeroing());
        let makers = own.unwrap_or_else(|| vec![self.plain_constructor(ty, arguments.len())]);
        let Some(fitted) = self.best(&makers, &arguments)? else {
            return self.call_best(&name, &makers, arguments);
        };
        let arguments = self.arguments_for(&fitted, arguments)?;
        self.real_call(&name, &fitted, arguments, is_zeroed)
    }

    /// Whether a global, or an object that starts as zeros, is being made.
    fn is_zeroing(&self) -> bool {
        self.here.routine == 0
            || self.here.returning.made.is_some()
                && self.instances[self.here.routine].signature.is_zeroed
    }

    /// For a class that has none: one that takes the values of its first fields.
    fn plain_constructor(&mut self, class: &Type, count: usize) -> Overload {
        let Type::Class(id, _) = class else { unreachable!("only a class is constructed") };
        let syntax = Rc::clone(&self.classes[*id].syntax);
        let count = if syntax.is_record {
            usize::MAX
        } else if self.is_java {
            0
        } else {
            count
        };
        let mut function = Function {
            name: "new".into(),
            body: Body::Block(Vec::new()),
            ..Function::blank(dp::Span { end: syntax.span.start + 1, ..syntax.span })
        };
        for field in self.fields(*id).into_iter().take(count) {
            let value = Expr::implied(ExprKind::Name(field.name.clone()));
            function.field_starts.push((field.name.clone(), Start::Value(value.into())));
            function.parameters.push(super::super::syntax::Variable {
                start: Start::Nothing,
                ..Rc::unwrap_or_clone(field)
            });
        }
        Overload {
            function: function.into(),
            home: self.inside(class),
            class: Some(class.clone()),
            this: None,
            types: Vec::new(),
        }
    }

    pub(super) fn of_braces(&mut self, mut braces: Node, to: &Type) -> Tried<Node> {
        let mut items = std::mem::take(&mut braces.parts);
        let item = to.item().cloned().or((*to == Type::Any).then_some(Type::Any));
        let made = match (to, item) {
            (Type::Pointer(_), _) if items.is_empty() && braces.role.is_some() => {
                retyped(self.null(), to)
            }
            (_, Some(item)) => {
                let parts = items.into_iter().map(|it| self.owned_as(it, &item)).try_collect()?;
                self.node(Kind::List, to.clone(), parts)
            }
            _ if items.is_empty() => self.zero(to)?,
            _ if items.len() == 1 && items[0].ty == *to => self.owned(items.remove(0))?,
            (Type::Tuple(types), _) if types.len() == items.len() => {
                let parts = items
                    .into_iter()
                    .zip(types.iter())
                    .map(|(it, ty)| self.owned_as(it, ty))
                    .try_collect()?;
                self.node(Kind::Tuple, to.clone(), parts)
            }
            (Type::Tuple(types), _) => {
                return self.error(&format!(
                    "`{}` takes {} values.",
                    self.name_of(to),
                    types.len()
                ));
            }
            _ => {
                let listed = [Node { role: None, ..self.braces(items) }];
                let makers = self.method(to, "_listed").unwrap_or_default();
                match (self.best(&makers, &listed)?, listed) {
                    (Some(fitted), listed) => {
                        retyped(self.call_fitted("{…}", fitted, listed.into())?, to)
                    }
                    (None, [listed]) => self.construct(to, listed.parts, true)?,
                }
            }
        };
        let role = if matches!(made.kind, Kind::List | Kind::Tuple) {
            braces.role
        } else {
            braces.role.and(Some(crate::trace::SiteRole::Call))
        };
        Ok(if made.role.is_some() { made } else { Node { span: braces.span, role, ..made } })
    }

    pub(super) fn field_types(&mut self, class: &Type) -> Tried<Vec<Type>> {
        let Type::Class(id, _) = class else { return Ok(Vec::new()) };
        let (fields, home) = (self.fields(*id), self.inside(class));
        self.at_home(home, |this| {
            fields
                .iter()
                .map(|it| if it.is_reference { Ok(Type::Any) } else { this.resolve(&it.ty) })
                .try_collect()
        })
    }

    /// Makes a constructor's object.
    pub(super) fn begin_object(&mut self, class: &Type, statements: &mut Vec<Node>) -> Tried<()> {
        let Type::Class(id, _) = class else { return Ok(()) };
        let names = self.fields(*id).iter().map(|it| it.name.clone()).collect();
        let record = self.node(
            Kind::Record(self.classes[*id].syntax.name.clone(), names),
            class.clone(),
            Vec::new(),
        );
        let variable = self.new_variable("");
        statements.push(self.node(Kind::Let(variable), Type::Void, vec![record]));
        let this = self.variable(variable, class.clone());
        self.bind("", Meaning::Members(class.clone(), Some(this.clone())));
        self.here.returning.made = Some(this);
        self.instances[self.here.routine].home = self.here.home;
        Ok(())
    }

    /// Gives each field its first value, before the constructor's body.
    pub(super) fn start_fields(
        &mut self,
        class: &Type,
        function: &Function,
        is_zeroed: bool,
        statements: &mut Vec<Node>,
    ) -> Tried<()> {
        let (Type::Class(id, _), Some(this)) = (class, self.here.returning.made.clone()) else {
            return Ok(());
        };
        let is_handed_on = matches!(function.statements().first(), Some(it) if matches!(&it.kind, StmtKind::Expr(Expr { kind: ExprKind::Call { callee, .. }, .. }) if callee.name() == Some("this")));
        if is_handed_on {
            return Ok(());
        }
        let (syntax, fields) = (Rc::clone(&self.classes[*id].syntax), self.fields(*id));
        if let Some((name, _)) =
            function.field_starts.iter().find(|it| fields.iter().all(|field| field.name != it.0))
        {
            return self.refuse(&format!("Starting `{name}` here"));
        }
        // A field's own value does not see the constructor's parameters.
        let without_parameters = self.instances[self.here.routine].home;
        let mut position = 0;
        for member in &syntax.members {
            match member {
                Member::Variable(field) if !field.is_static => {
                    let given = function.field_starts.iter().find(|it| it.0 == field.name);
                    let (start, home) = given
                        .map_or((&field.start, without_parameters), |it| (&it.1, self.here.home));
                    self.here.span = if field.span.end > 0 { field.span } else { self.here.span };
                    let value = self.at_home(home, |this| match start {
                        Start::Arguments(only) if field.is_reference && only.len() == 1 => {
                            this.expression(&only[0])
                        }
                        _ => this.started(&field.ty, start, is_zeroed),
                    })?;
                    let target = self.field(this.clone(), class, position)?;
                    let value = self.convert(value, &target.ty)?;
                    statements.push(self.done(self.node(
                        Kind::Assign,
                        Type::Void,
                        vec![target, value],
                    )));
                    position += 1;
                }
                Member::Block { body, is_static: false } => {
                    statements.push(self.at_home(without_parameters, |this| this.statement(body))?)
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// The shape of a Java array's rows, as far as they have lengths.
fn rows_of(written: &TypeName) -> Datum {
    match written {
        TypeName::Array(item, Some(_)) => Datum::List(vec![rows_of(item)]),
        _ => Datum::None,
    }
}
