//! Calls.

use std::rc::Rc;

use dp::text::counted;
use itertools::Itertools;

use super::super::checked::{Form, Kind, Node, Type};
use super::super::syntax::{Expr, ExprKind, Start, Tried};
use super::names::{Meaning, Overload, Wanted};
use super::overloads::Fitted;
use super::{Checker, retyped};

impl Checker {
    pub(super) fn call(&mut self, callee: &Expr, arguments: &[Expr]) -> Tried<Node> {
        if let Some(node) = self.built_in(callee, arguments)? {
            return Ok(node);
        }
        let name = callee.last_name().unwrap_or_default();
        let is_used = self.here.span != self.here.statement && !self.here.home.is_library;
        let meaning = self.meaning(callee, Wanted::Callable)?;
        let arguments = self.expressions(arguments)?;
        match meaning {
            Meaning::Functions(mut overloads) => {
                if is_used && let Some(this) = overloads[0].this.clone() {
                    let twins = self.method(&this.ty, &format!("_giving_{name}"));
                    let twin = |it| Overload { this: Some(this.clone()), ..it };
                    overloads.splice(..0, twins.into_iter().flatten().map(twin));
                }
                self.check_order(name, &overloads)?;
                let call = self.call_best(name, &overloads, arguments)?;
                Ok(self.over_whole(name, call))
            }
            Meaning::Value(field)
                if self.is_java
                    && matches!(callee.kind, ExprKind::Member { .. })
                    && !self.here.home.is_library =>
            {
                Ok(field)
            }
            Meaning::Value(function) => self.call_value(name, function, arguments),
            meaning => match (self.applied(meaning, Vec::new())?, &arguments[..]) {
                (ty @ (Type::Scalar(_) | Type::Void), [only]) => self.cast(only.clone(), &ty),
                (ty, _) => self.construct(&ty, arguments, true),
            },
        }
    }

    /// In C++, a function must be declared above its call.
    fn check_order(&self, name: &str, overloads: &[Overload]) -> Tried<()> {
        let is_later =
            |it: &Overload| it.class.is_none() && it.function.span.start > self.here.span.start;
        if !self.is_java
            && !self.here.home.is_library
            && self.here.span.end > 0
            && overloads.iter().all(is_later)
        {
            return self.error(&format!(
                "`{name}` is called above its definition. Move it up, or declare it first."
            ));
        }
        Ok(())
    }

    pub(super) fn call_method(
        &mut self,
        object: Node,
        name: &str,
        arguments: Vec<Node>,
    ) -> Tried<Node> {
        match self.member_of_value(object, name, Wanted::Callable)? {
            Meaning::Functions(overloads) => self.call_best(name, &overloads, arguments),
            _ => self.error(&format!("`{name}` is not a method.")),
        }
    }

    pub(super) fn call_library(&mut self, name: &str, arguments: Vec<Node>) -> Tried<Node> {
        let Some(Meaning::Functions(overloads)) = self.in_library(name, Wanted::Callable)? else {
            unreachable!("the library has {name}");
        };
        self.call_best(name, &overloads, arguments)
    }

    pub(super) fn call_best(
        &mut self,
        name: &str,
        overloads: &[Overload],
        mut arguments: Vec<Node>,
    ) -> Tried<Node> {
        let mut best = self.best(overloads, &arguments)?;
        if best
            .as_ref()
            .is_none_or(|it| it.generics.iter().any(|it| matches!(it, Type::Diamond(_))))
            && arguments.iter().any(|it| matches!(it.ty, Type::Diamond(_)))
        {
            arguments = arguments.into_iter().map(|it| self.settled(it)).try_collect()?;
            best = self.best(overloads, &arguments)?;
        }
        match best {
            Some(fitted) => self.call_fitted(name, fitted, arguments),
            None => self.no_overload(name, overloads, arguments),
        }
    }

    fn no_overload<T>(
        &mut self,
        name: &str,
        overloads: &[Overload],
        arguments: Vec<Node>,
    ) -> Tried<T> {
        self.check_unread(name)?;
        let given = arguments.iter().map(|it| self.name_of(&it.ty)).join(", ");
        let own = overloads.iter().filter(|it| !it.home.is_library).collect_vec();
        if own.is_empty() {
            return self.doubt(&format!("The app knows no `{name}` that takes `({given})`."));
        }
        if let [only] = own[..] {
            let parameters = &only.function.parameters;
            if parameters.len() != arguments.len() {
                let wanted = counted(parameters.len(), "argument");
                return self
                    .error(&format!("`{name}` takes {wanted}, but is given {}.", arguments.len()));
            }
            for (parameter, argument) in
                parameters.iter().zip(arguments).filter(|_| only.function.generics.is_empty())
            {
                let ty = self.at_home(only.home, |this| this.resolve(&parameter.ty))?;
                if self.is_by_address(parameter, &ty) && (argument.ty != ty || !argument.is_place())
                {
                    let (own, ty) = (&parameter.name, self.name_of(&ty));
                    return self.error(&format!(
                        "`{own}` is a reference, so it needs a variable of type `{ty}`."
                    ));
                }
                self.convert(argument, &self.decayed(ty))?;
            }
        }
        let message = format!("No `{name}` takes `({given})`.");
        if own.iter().all(|it| it.function.generics.is_empty()) {
            self.error(&message)
        } else {
            self.doubt(&message)
        }
    }

    pub(super) fn call_fitted(
        &mut self,
        name: &str,
        fitted: Fitted,
        arguments: Vec<Node>,
    ) -> Tried<Node> {
        let Overload { function, class, this, .. } = fitted.overload.clone();
        let is_made = *function.name == *"new";
        if let Some(Type::Class(id, _)) = class {
            if this.is_none() && !function.is_static && !is_made {
                return self.needs_object(name);
            } else if function.is_private
                && !self.is_java
                && self.around(id).is_none()
                && !self.here.home.is_library
            {
                return self.error(&format!("`{name}` is private. Is `public:` missing above it?"));
            }
        }
        this.iter().for_each(|it| self.note_captures(it));
        let called = match self.here.home.is_library {
            true => self.here.called.clone(),
            false if name.starts_with('_') => self.text(self.here.span).into(),
            false => name.into(),
        };
        let outer = std::mem::replace(&mut self.here.called, called);
        let arguments = self.arguments_for(&fitted, arguments);
        let call = arguments.and_then(|arguments| match self.is_inlined(&fitted) {
            true => self.inlined(&fitted, arguments),
            false => self.real_call(name, &fitted, arguments, true),
        });
        self.here.called = outer;
        call
    }

    /// One for each parameter, and of its type.
    pub(super) fn arguments_for(
        &mut self,
        fitted: &Fitted,
        mut arguments: Vec<Node>,
    ) -> Tried<Vec<Node>> {
        let function = Rc::clone(&fitted.overload.function);
        if fitted.gathers {
            let rest = arguments.split_off(function.parameters.len() - 1);
            arguments.push(self.braces(rest));
        }
        for parameter in &function.parameters[arguments.len()..] {
            if let Start::Value(default) = &parameter.start {
                arguments.push(Node {
                    role: None,
                    ..self.at_home(fitted.home, |this| this.expression(default))?
                });
            }
        }
        arguments
            .into_iter()
            .zip(&fitted.parameters)
            .map(|(it, ty)| self.convert(it, ty))
            .try_collect()
    }

    pub(super) fn real_call(
        &mut self,
        name: &str,
        fitted: &Fitted,
        arguments: Vec<Node>,
        is_zeroed: bool,
    ) -> Tried<Node> {
        let routine = self.routine_for(fitted, is_zeroed)?;
        let mut parts = vec![self.node(Kind::Routine(routine), Type::Any, Vec::new())];
        parts.extend(fitted.overload.this.clone());
        let function = Rc::clone(&fitted.overload.function);
        for (argument, parameter) in arguments.into_iter().zip(&function.parameters) {
            parts.push(if self.is_by_address(parameter, &argument.ty) {
                self.address(argument)?
            } else {
                argument
            });
        }
        let result = self.result_of(routine)?;
        self.returned(name, parts, result, function.returns_reference)
    }

    /// A function that returns a reference gives a pointer, or else an object that it does not own.
    pub(super) fn returned(
        &self,
        name: &str,
        parts: Vec<Node>,
        result: Type,
        is_reference: bool,
    ) -> Tried<Node> {
        let call = self.node(Kind::Call(name.into()), result.clone(), parts);
        match is_reference {
            true if self.is_addressed(&result) => {
                self.target(retyped(call, &Type::Pointer(result.into())))
            }
            true => Ok(self.node(Kind::Block, result, vec![call])),
            false => Ok(call),
        }
    }

    /// The method that calling an object runs.
    pub(super) fn call_name(&self) -> &'static str {
        if self.is_java { "compare" } else { "operator()" }
    }

    pub(super) fn call_value(
        &mut self,
        name: &str,
        function: Node,
        arguments: Vec<Node>,
    ) -> Tried<Node> {
        let types = match function.ty.clone() {
            Type::Closure(id) => return self.call_closure(name, id, function, arguments),
            Type::Class(..) => return self.call_method(function, self.call_name(), arguments),
            Type::Function(types) => types,
            ty => {
                return self.error(&format!(
                    "`{name}` is of type `{}`, so it cannot be called.",
                    self.name_of(&ty)
                ));
            }
        };
        if types.len() != arguments.len() + 1 {
            let wanted = counted(types.len() - 1, "argument");
            return self
                .error(&format!("`{name}` takes {wanted}, but is given {}.", arguments.len()));
        }
        let mut parts = vec![Node { role: None, ..function }];
        for (argument, ty) in arguments.into_iter().zip(&types[1..]) {
            parts.push(match ty {
                Type::Reference(ty) => {
                    self.convert(argument, ty).and_then(|it| self.address(it))?
                }
                ty => self.convert(argument, ty)?,
            });
        }
        self.returned(name, parts, types[0].clone(), false)
    }

    /// A value with a type of its own, where nothing asks for one.
    pub(super) fn settled(&mut self, node: Node) -> Tried<Node> {
        let ty = match &node.ty {
            Type::Diamond(id) => self.class_for_arguments(*id, &node.parts)?,
            Type::Braces(items) if !items.is_empty() => Type::Array(items[0].clone().into()),
            Type::Null | Type::Given | Type::Braces(_) => {
                return self.refuse(&format!("Working out a type for `{}`", self.text(node.span)));
            }
            _ => return Ok(node),
        };
        self.convert(node, &ty)
    }

    /// Marks a library's `max`, `min` or sum over a whole container, so that it reads each item.
    fn over_whole(&mut self, name: &str, call: Node) -> Node {
        use dp::Combine::{Max, Min, Sum};
        let is_stream = |it: &Node| matches!(&it.kind, Kind::Call(name) if matches!(&**name, "max" | "min" | "sum" | "accumulate"));
        let inner = if matches!(name, "getAsInt" | "getAsLong" | "getAsDouble" | "get" | "orElse") {
            call.all().find(|it| is_stream(it))
        } else {
            Some(&call).filter(|it| is_stream(it))
        };
        let Some(Node { kind: Kind::Call(own), parts, .. }) =
            inner.filter(|_| call.ty.scalar().is_some())
        else {
            return call;
        };
        let is_library =
            matches!(parts[0].kind, Kind::Routine(id) if self.checked.routines[id].is_library);
        let range = match &parts[1..] {
            [_] => &parts[1..],
            [_, _, zero] if zero.whole() == Some(0) => &parts[1..3],
            _ => return call,
        };
        let combine = match &**own {
            "max" => Max,
            "min" => Min,
            _ => Sum,
        };
        let range = range.to_vec();
        if is_library { self.fold(combine, &range, call) } else { call }
    }

    /// `*max_element(first, last)`
    pub(super) fn extreme_item(&mut self, pointer: &Expr) -> Tried<Option<Node>> {
        let combine = match &pointer.kind {
            ExprKind::Call { callee, arguments } if arguments.len() == 2 => {
                match callee.last_name() {
                    Some("max_element") => dp::Combine::Max,
                    Some("min_element") => dp::Combine::Min,
                    _ => return Ok(None),
                }
            }
            _ => return Ok(None),
        };
        let call = self.expression(pointer)?;
        let range = if matches!(call.kind, Kind::Call(_)) {
            call.parts.iter().skip(1).take(2).cloned().collect()
        } else {
            Vec::new()
        };
        let value = self.target(call)?;
        Ok(Some(if range.len() == 2 && value.ty.scalar().is_some() {
            self.fold(combine, &range, value)
        } else {
            value
        }))
    }

    /// `range` is a container, or two pointers into one.
    fn fold(&mut self, combine: dp::Combine, range: &[Node], value: Node) -> Node {
        let is_container = |it: &&Node| {
            matches!(
                it.kind,
                Kind::Variable(_)
                    | Kind::Held(..)
                    | Kind::Field(..)
                    | Kind::Item(Form::Array | Form::List | Form::Pointer)
            )
        };
        let whole = std::iter::successors(range.first(), |it| it.parts.first()).find(is_container);
        let Some(whole) = whole.filter(|_| range.iter().all(Node::is_repeatable)) else {
            return value;
        };
        let bound =
            |it: &Node| self.native("_position", Type::LONG, vec![whole.clone(), it.clone()]);
        let bounds = if let [first, end] = range {
            [bound(first), bound(end)]
        } else {
            [self.null(), self.null()]
        };
        let ty = value.ty.clone();
        let parts = [whole.clone()].into_iter().chain(bounds).chain([value]).collect();
        Node {
            role: Some(crate::trace::SiteRole::Fold(combine)),
            ..self.node(Kind::Fold, ty, parts)
        }
    }
}
