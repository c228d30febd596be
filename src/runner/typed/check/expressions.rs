//! Expressions, and the part that each plays in an explanation.

use dp::{Combine, Datum};
use itertools::Itertools;

use super::super::checked::{Kind, Node, Type};
use super::super::syntax::{Expr, ExprKind, Name, Sign, Tried, TypeName};
use super::names::{Meaning, Wanted};
use super::operators::operator;
use super::{Checker, retyped};
use crate::machine::Number;
use crate::trace::SiteRole;

impl Checker {
    pub(super) fn expression(&mut self, expression: &Expr) -> Tried<Node> {
        let outer = (self.here.span, self.here.is_in_macro);
        let is_in_text = expression.span.end > 0;
        if is_in_text {
            (self.here.span, self.here.is_in_macro) = (expression.span, !expression.is_written);
        }
        let node = self.nested(|this| this.unplaced(expression));
        let node = node.map(|node| match expression {
            _ if !is_in_text || !expression.is_written && outer.1 => node,
            _ => self.placed(node, expression),
        });
        (self.here.span, self.here.is_in_macro) = outer;
        node
    }

    pub(super) fn expressions(&mut self, expressions: &[Expr]) -> Tried<Vec<Node>> {
        expressions.iter().map(|it| self.expression(it)).try_collect()
    }

    /// Gives a node the span and the role of the expression that it came from.
    fn placed(&self, mut node: Node, expression: &Expr) -> Node {
        let is_other =
            node.role.is_some() && node.span != expression.span && expression.name().is_none();
        if is_other && !matches!(node.kind, Kind::Number(..)) && !node.is_place() {
            node = self.node(Kind::Block, node.ty.clone(), vec![node]);
        }
        let is_in_text = |parts: &[Node]| parts.iter().all(|it| it.written().role.is_some());
        let role = match (&expression.kind, &node.kind) {
            (ExprKind::Name(_), _) => SiteRole::Place,
            (_, Kind::Number(..) | Kind::Data(_) | Kind::Closure(_)) => SiteRole::Other,
            (_, Kind::Item(_) | Kind::Field(..) | Kind::Variable(_)) => SiteRole::Place,
            (
                ExprKind::Assign { .. } | ExprKind::Step { .. },
                Kind::Assign | Kind::Update { gives_old: false } | Kind::Replace,
            ) if is_in_text(&node.parts[1..]) => SiteRole::Choice,
            (_, Kind::Choice) if is_in_text(&node.parts[1..]) => SiteRole::Choice,
            (_, Kind::Extreme { is_max, .. }) if is_in_text(&node.parts) => {
                SiteRole::Fold(if *is_max { Combine::Max } else { Combine::Min })
            }
            _ if !expression.is_written => SiteRole::Call,
            (_, Kind::Fold) => node.role.unwrap_or_default(),
            (ExprKind::Call { callee, arguments }, Kind::Call(_))
                if arguments.len() > 1 && node.ty.scalar().is_some() =>
            {
                match callee.name() {
                    Some("max") => SiteRole::Fold(Combine::Max),
                    Some("min") => SiteRole::Fold(Combine::Min),
                    _ => SiteRole::Call,
                }
            }
            (_, Kind::List | Kind::Tuple) => SiteRole::Items,
            (_, Kind::Logic { is_or }) => {
                SiteRole::Logic(if *is_or { Combine::Any } else { Combine::All })
            }
            (ExprKind::Unary { sign: "!", .. }, _) => SiteRole::Not,
            (ExprKind::Binary { sign, .. }, Kind::Arithmetic(..) | Kind::Join)
                if let Some(op) = operator(sign) =>
            {
                SiteRole::Binary { op, in_place: false }
            }
            (ExprKind::Binary { sign: ",", .. }, _) => SiteRole::Choice,
            (ExprKind::Unary { .. } | ExprKind::Binary { .. }, _) if node.ty.scalar().is_some() => {
                SiteRole::Operator
            }
            _ => SiteRole::Call,
        };
        Node { span: expression.span, role: Some(role), ..node }
    }

    fn unplaced(&mut self, expression: &Expr) -> Tried<Node> {
        Ok(match &expression.kind {
            ExprKind::Whole(int, scalar) => self.number(*int, Type::Scalar(*scalar)),
            ExprKind::Float(float, scalar) => self.constant(Number::Float(*float), *scalar),
            ExprKind::Bool(flag) => self.number((*flag).into(), Type::BOOL),
            ExprKind::Letter(letter) => {
                let code = u32::from(*letter);
                self.number(
                    if self.is_java { code.into() } else { (code as i8).into() },
                    self.char_type(),
                )
            }
            ExprKind::Text(text) => self.string(text),
            ExprKind::Null => self.null(),
            ExprKind::Data(datum) => self.data(Datum::clone(datum), Type::Given),
            ExprKind::Name(_) | ExprKind::Type(_) | ExprKind::Member { .. } => {
                self.value_named(expression)?
            }
            ExprKind::Call { callee, arguments } => self.call(callee, arguments)?,
            ExprKind::Braces(items) => {
                let items = self.expressions(items)?;
                self.braces(items)
            }
            ExprKind::Make { ty, start, is_new } => self.make(ty, start, *is_new)?,
            ExprKind::Cast { ty, value } => {
                let (ty, value) = (self.resolve(ty)?, self.expression(value)?);
                self.cast(value, &ty)?
            }
            ExprKind::SizeOf(ty) => self.size_of(ty)?,
            ExprKind::Lambda(function) => self.lambda(function)?,
            _ => return self.operation(expression),
        })
    }

    fn operation(&mut self, expression: &Expr) -> Tried<Node> {
        match &expression.kind {
            ExprKind::Item { of, index } => {
                let (of, index) = (self.expression(of)?, self.expression(index)?);
                self.item(of, index)
            }
            ExprKind::Unary { sign: "*", operand } if operand.name() == Some("this") => {
                self.object()
            }
            ExprKind::Unary { sign: "*", operand }
                if let Some(fold) = self.extreme_item(operand)? =>
            {
                Ok(fold)
            }
            // Java's least `int` is written with a literal that is one too large.
            ExprKind::Unary { sign: "-", operand }
                if let (ExprKind::Whole(int, scalar), true) = (&operand.kind, self.is_java)
                    && *int > 0 =>
            {
                Ok(self.number(-int, Type::Scalar(*scalar)))
            }
            ExprKind::Unary { sign, operand } => {
                let operand = self.expression(operand)?;
                self.unary(sign, operand)
            }
            ExprKind::Step { sign, target, is_after } => {
                let target = self.expression(target)?;
                if matches!(target.ty, Type::Class(..)) {
                    let operands =
                        [target].into_iter().chain(is_after.then(|| self.int(0))).collect();
                    return self.overloaded(&sign.repeat(2), operands);
                }
                // An iterator need not be a variable, as in `--s.end()`.
                if matches!(target.ty, Type::Pointer(_)) && !target.is_place() && !is_after {
                    return self.binary(sign, target, self.int(1));
                }
                let one = Node { role: target.role.and(Some(SiteRole::Implied)), ..self.int(1) };
                self.update(sign, target, one, *is_after)
            }
            ExprKind::Binary { sign, left, right } => {
                let (left, right) = (self.expression(left)?, self.expression(right)?);
                self.binary(sign, left, right)
            }
            ExprKind::Assign { sign, target, value } => {
                let (target, value) = (self.expression(target)?, self.expression(value)?);
                match sign {
                    Some(sign) => self.update(sign, target, value, false),
                    None => self.assign(target, value),
                }
            }
            ExprKind::Choice { test, then, otherwise } => {
                let (test, then, otherwise) =
                    (self.expression(test)?, self.expression(then)?, self.expression(otherwise)?);
                self.choice(test, then, otherwise)
            }
            _ => unreachable!("the rest are no operations"),
        }
    }

    pub(super) fn braces(&self, items: Vec<Node>) -> Node {
        self.node(Kind::List, Type::Braces(items.iter().map(|it| it.ty.clone()).collect()), items)
    }

    /// `*this`
    fn object(&mut self) -> Tried<Node> {
        let Some(this) = self.this() else {
            return self.error("There is no `this` here, as there is no object.");
        };
        self.note_captures(&this);
        Ok(this)
    }

    fn value_named(&mut self, expression: &Expr) -> Tried<Node> {
        match &expression.kind {
            ExprKind::Name(name) if **name == *"this" => {
                let this = self.object()?;
                return Ok(if self.is_java {
                    this
                } else {
                    retyped(this.clone(), &Type::Pointer(this.ty.into()))
                });
            }
            ExprKind::Name(name) if name.starts_with("_input_") || **name == *"_asked" => {
                return Ok(self.node(Kind::Input(name.clone()), Type::Given, Vec::new()));
            }
            ExprKind::Member { sign: "::", .. } if self.is_java => {
                return Ok(self.forwarder(expression.clone()));
            }
            _ => {}
        }
        match self.meaning(expression, Wanted::Value)? {
            Meaning::Value(node) => Ok(node),
            Meaning::Functions(_) => Ok(self.forwarder(expression.clone())),
            _ => self.error(&format!(
                "`{}` is a type, and a value is needed here.",
                self.text(self.here.span)
            )),
        }
    }

    /// What a name or a member stands for.
    pub(super) fn meaning(&mut self, expression: &Expr, wanted: Wanted) -> Tried<Meaning> {
        let meaning = match &expression.kind {
            ExprKind::Name(name) if **name == *"self" && self.here.home.is_library => {
                Meaning::Value(self.object()?)
            }
            ExprKind::Name(name) => match self.lookup(name, wanted)? {
                Some(meaning) => meaning,
                None => return self.unknown(name, wanted),
            },
            ExprKind::Member { of, sign, name } => self.member(of, sign, name, wanted)?,
            ExprKind::Type(ty) => match ty {
                TypeName::Named { name, arguments, .. }
                    if let Some(Meaning::Functions(mut overloads)) =
                        self.lookup(name, Wanted::Callable)? =>
                {
                    let types: Vec<Type> =
                        arguments.iter().map(|it| self.resolve(it)).try_collect()?;
                    overloads.iter_mut().for_each(|it| it.types.clone_from(&types));
                    Meaning::Functions(overloads)
                }
                _ => Meaning::Type(self.resolve(ty)?),
            },
            _ => Meaning::Value(self.expression(expression)?),
        };
        Ok(match meaning {
            Meaning::Value(mut node) if expression.name().is_some() => {
                self.note_captures(&node);
                // A parameter of a library stands for its argument, which has its own place in the text.
                if !self.here.home.is_library {
                    node.span = self.here.span;
                }
                Meaning::Value(node)
            }
            meaning => meaning,
        })
    }

    /// The class that an expression names, if it names one.
    pub(super) fn class_named(&mut self, expression: &Expr) -> Tried<Option<Type>> {
        let name = match &expression.kind {
            ExprKind::Type(ty) => return self.resolve(ty).and_then(|it| self.class_for(&it)),
            ExprKind::Name(name) if self.is_java && self.lookup(name, Wanted::Value)?.is_some() => {
                return Ok(None);
            }
            ExprKind::Name(name) => name,
            ExprKind::Member { of, name, .. } if of.name() == Some("std") || is_package(of) => name,
            ExprKind::Member { of, name, .. }
                if self.class_named(of)?.is_some() && name.starts_with(char::is_uppercase) =>
            {
                name
            }
            _ => return Ok(None),
        };
        match self.lookup(name, Wanted::Type)? {
            Some(Meaning::Class(id)) if self.is_java => Ok(Some(Type::Class(id, [].into()))),
            Some(meaning) => self.applied(meaning, Vec::new()).and_then(|it| self.class_for(&it)),
            None => Ok(None),
        }
    }

    fn member(&mut self, of: &Expr, sign: Sign, name: &Name, wanted: Wanted) -> Tried<Meaning> {
        if sign == "::" && matches!(of.name(), Some("std" | "")) {
            let found = if of.name() == Some("") {
                self.at_top(name, wanted)?
            } else {
                self.in_library(name, wanted)?
            };
            return found.map_or_else(|| self.unknown(&format!("std::{name}"), Wanted::Type), Ok);
        }
        if (self.is_java || sign == "::")
            && let Some(class) = self.class_named(of)?
        {
            let this = self.this().filter(|it| !self.is_java && it.ty == class);
            return self
                .member_of(&class, this, name, wanted)?
                .map_or_else(|| self.no_member(&class, name), Ok);
        }
        let object = match (sign, of.name()) {
            ("->", Some("this")) => self.object()?,
            ("->", _) => self.expression(of).and_then(|pointer| self.target(pointer))?,
            _ => self.expression(of)?,
        };
        self.member_of_value(object, name, wanted)
    }

    pub(super) fn member_of_value(
        &mut self,
        object: Node,
        name: &str,
        wanted: Wanted,
    ) -> Tried<Meaning> {
        let object = self.settled(object)?;
        let ty = object.ty.clone();
        match (&ty, name, wanted) {
            (Type::Tuple(_), "first" | "second", _) => {
                return self.part(object, usize::from(name == "second")).map(Meaning::Value);
            }
            (Type::Array(_), "length", Wanted::Value) if self.is_java => {
                return Ok(Meaning::Value(self.node(Kind::Length, Type::INT, vec![object])));
            }
            (Type::Pointer(_), ..) => {
                return self.error(&format!(
                    "`{}` is a pointer, so `.{name}` must be `->{name}`.",
                    self.text(object.span)
                ));
            }
            (Type::Class(..) | Type::Array(_), "equals", _)
                if self.is_java
                    && self.has_identity(&ty)
                    && let Some(Meaning::Class(root)) =
                        self.in_library("_Object", Wanted::Type)? =>
            {
                let root = Type::Class(root, [].into());
                return self
                    .member_of(&root, Some(object), name, wanted)?
                    .map_or_else(|| self.no_member(&ty, name), Ok);
            }
            // A record's fields are read by calling them.
            (&Type::Class(id, _), _, Wanted::Callable)
                if self.classes[id].syntax.is_record && self.method(&ty, name).is_none() =>
            {
                return self.member_of_value(object, name, Wanted::Value);
            }
            _ => {}
        }
        let Some(class) = self.class_for(&ty)? else { return self.no_member(&ty, name) };
        self.member_of(&class, Some(object), name, wanted)?
            .map_or_else(|| self.no_member(&ty, name), Ok)
    }

    /// Whether a Java object equals only itself.
    pub(super) fn has_identity(&mut self, ty: &Type) -> bool {
        let is_plain = !matches!(ty, Type::Class(id, _) if self.classes[*id].syntax.is_record || self.classes[*id].home.is_library);
        is_plain && self.method(ty, "equals").is_none()
    }

    fn no_member<T>(&self, ty: &Type, name: &str) -> Tried<T> {
        self.check_unread(name)?;
        let is_inherited = self.is_java
            && matches!(name, "toString" | "equals" | "hashCode" | "getClass" | "clone");
        let is_known_whole = match ty {
            Type::Class(id, _) => !self.classes[*id].home.is_library,
            _ => matches!(ty, Type::Scalar(_) | Type::Array(_)),
        };
        let ty = self.name_of(ty);
        match (is_known_whole && !is_inherited, &*ty, name) {
            (false, "String", "length") => {
                self.error("The length of a `String` is `length()`, with brackets.")
            }
            (true, _, "length") if self.is_java && ty.ends_with("[]") => {
                self.error("The length of an array is `length`, with no brackets.")
            }
            (true, ..) => self.error(&format!("`{ty}` has no `{name}`.")),
            (false, ..) => self.doubt(&format!("`{ty}` has no `{name}` that the app knows.")),
        }
    }
}

/// `java.util`
fn is_package(expression: &Expr) -> bool {
    matches!(&expression.kind, ExprKind::Member { of, .. } if of.name() == Some("java"))
}
