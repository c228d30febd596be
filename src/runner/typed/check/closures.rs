//! Lambdas, and functions that are passed by name. Each is checked when its types are first known.

use std::rc::Rc;

use itertools::Itertools;

use super::super::checked::{Kind, Node, RoutineId, Type};
use super::super::syntax::{
    Body, Expr, ExprKind, Function, Name, Part, Start, Tried, TypeName, Variable,
};
use super::names::{Home, Meaning, Overload};
use super::routines::Signature;
use super::{Checker, retyped};

pub struct Closure {
    source: Source,
    home: Home,
}

#[derive(Clone)]
enum Source {
    Lambda(Rc<Function>),
    /// It hands its arguments on to what this names, however many there are.
    Forward(Expr),
}

impl Checker {
    fn closure(&mut self, source: Source) -> Node {
        self.closures.push(Closure { source, home: self.here.home });
        self.checked.closures.push(None);
        let id = self.closures.len() - 1;
        self.node(Kind::Closure(id), Type::Closure(id), Vec::new())
    }

    pub(super) fn forwarder(&mut self, callee: Expr) -> Node {
        self.closure(Source::Forward(callee))
    }

    /// What a lambda of C++ captures by value, it gets a variable of its own for.
    pub(super) fn lambda(&mut self, function: &Rc<Function>) -> Tried<Node> {
        let capture =
            |name: &str| function.captures.iter().find(|it| *it.0 == *name).map(|it| it.1);
        let parts = Part::Function(function).all();
        let is_own = |name: &str| {
            parts.iter().any(|it| matches!(it, Part::Variable(it) if *it.name == *name || it.parts.iter().any(|it| **it == *name)))
        };
        let is_copied =
            |name: &str| !self.is_java && !capture(name).or(capture("")).unwrap_or(false);
        let names = Part::Function(function)
            .expressions()
            .filter_map(Expr::name)
            .unique()
            .filter(|it| is_copied(it))
            .collect_vec();
        self.at_home(self.here.home, |this| {
            let mut copies = Vec::new();
            for name in names {
                let Some(original) = this.local(name).filter(|it| it.is_place()).cloned() else {
                    continue;
                };
                let is_global = matches!(original.kind, Kind::Variable(id) if this.checked.variables[id].owner.is_none());
                if is_global || capture(name).or(capture("")).is_none() && is_own(name) {
                    continue;
                } else if capture(name).or(capture("")).is_none() {
                    return this.error(&format!("The lambda does not capture `{name}`. Start it with `[&]`."));
                }
                this.note_captures(&original);
                let (id, ty, copy) =
                    (this.new_variable(""), original.ty.clone(), this.owned(original)?);
                copies.push(this.node(Kind::Let(id), Type::Void, vec![copy]));
                this.bind(name, Meaning::Value(this.variable(id, ty)));
            }
            let closure = this.closure(Source::Lambda(Rc::clone(function)));
            Ok(this.after(copies, closure))
        })
    }

    pub(super) fn takes(&self, closure: usize, count: usize) -> bool {
        match &self.closures[closure].source {
            Source::Lambda(function) => {
                function.parameters.len() == count + usize::from(function.takes_itself)
            }
            Source::Forward(_) => true,
        }
    }

    /// The closure as a function that takes these.
    fn function_of(&mut self, closure: usize, types: &[Type]) -> Tried<Rc<Function>> {
        let (callee, home) = match &self.closures[closure] {
            Closure { source: Source::Lambda(function), .. } => return Ok(Rc::clone(function)),
            Closure { source: Source::Forward(callee), home } => (callee.clone(), *home),
        };
        let names: Vec<Name> = (0..types.len()).map(|it| format!("_{it}").into()).collect();
        let mut arguments =
            names.iter().map(|it| Expr::implied(ExprKind::Name(it.clone()))).collect_vec();
        let kind = match callee.kind.clone() {
            ExprKind::Member { of, name, .. } if self.is_java && *name == *"new" => {
                match (of.kind, arguments.pop()) {
                    (ExprKind::Type(TypeName::Array(item, _)), length) => ExprKind::Make {
                        ty: TypeName::Array(item, length.map(Box::new)),
                        start: Start::Nothing,
                        is_new: true,
                    },
                    _ => return self.refuse("`::new` of a class"),
                }
            }
            ExprKind::Member { mut of, name, .. } if self.is_java => {
                // In `String::length`, the first argument is the object.
                if let Some(class) = self.at_home(home, |this| this.class_named(&of))?
                    && !self.method(&class, &name).iter().flatten().any(|it| {
                        it.function.is_static && it.function.parameters.len() == types.len()
                    })
                    && !arguments.is_empty()
                {
                    *of = arguments.remove(0);
                }
                ExprKind::Call {
                    callee: Expr::implied(ExprKind::Member { of, sign: ".", name }).into(),
                    arguments,
                }
            }
            _ => ExprKind::Call { callee: callee.into(), arguments },
        };
        let parameter = |(name, ty): (Name, &Type)| Variable {
            is_reference: true,
            is_const: !matches!(ty, Type::Reference(_)),
            ..Variable::implied(name)
        };
        let parameters = names.into_iter().zip(types).map(parameter).collect();
        Ok(Function {
            parameters,
            body: Body::Value(Expr::implied(kind)),
            ..Function::blank(Default::default())
        }
        .into())
    }

    /// Its one routine. Parameters with no type of their own take these.
    fn routine_of(
        &mut self,
        closure: usize,
        types: &[Type],
        result: Option<&Type>,
    ) -> Tried<RoutineId> {
        let (function, home) = (self.function_of(closure, types)?, self.closures[closure].home);
        let mut parameters = Vec::new();
        for (position, parameter) in function.parameters.iter().enumerate() {
            let ty = match (&parameter.ty, types.get(position)) {
                (TypeName::Deduced, Some(Type::Reference(ty))) => Type::clone(ty),
                (TypeName::Deduced, Some(ty)) => ty.clone(),
                (ty, _) => self.at_home(home, |this| this.resolve(ty))?,
            };
            parameters.push(self.decayed(ty));
        }
        if let Some(known) = self.checked.closures[closure] {
            let is_same = self.instances[known].signature.parameters == parameters;
            return if is_same {
                Ok(known)
            } else {
                self.refuse("Calling one lambda with several types")
            };
        }
        let routine =
            self.new_routine(&function, home, Signature { parameters, ..Signature::default() })?;
        self.checked.closures[closure] = Some(routine);
        // A lambda of C++ decides its own result, which is then converted.
        if self.is_java || function.span.end == 0 {
            self.instances[routine].result =
                self.instances[routine].result.take().or(result.cloned());
        }
        Ok(routine)
    }

    pub(super) fn call_closure(
        &mut self,
        name: &str,
        closure: usize,
        function: Node,
        mut arguments: Vec<Node>,
    ) -> Tried<Node> {
        let mut statements = Vec::new();
        let mut function = Node { role: None, ..function };
        if matches!(&self.closures[closure].source, Source::Lambda(it) if it.takes_itself) {
            function = self.held(function, &mut statements);
            arguments.insert(0, function.clone());
        }
        let types = arguments.iter().map(|it| it.ty.clone()).collect_vec();
        let home = self.closures[closure].home;
        let overload = Overload {
            function: self.function_of(closure, &types)?,
            home,
            class: None,
            this: None,
            types: Vec::new(),
        };
        let Some(fitted) = self.best(std::slice::from_ref(&overload), &arguments)? else {
            return self.call_best(name, &[overload], arguments);
        };
        let routine = self.routine_of(closure, &fitted.parameters, None)?;
        let mut parts = vec![function];
        for (argument, parameter) in
            self.arguments_for(&fitted, arguments)?.into_iter().zip(&overload.function.parameters)
        {
            parts.push(if self.is_by_address(parameter, &argument.ty) {
                self.address(argument)?
            } else {
                argument
            });
        }
        let result = self.result_of(routine)?;
        let call = self.returned(name, parts, result, overload.function.returns_reference)?;
        Ok(self.after(statements, call))
    }

    /// Anything that can be called, as a function with this result and these parameters.
    pub(super) fn as_function(&mut self, callable: Node, types: &Rc<[Type]>) -> Tried<Node> {
        let ty = Type::Function(Rc::clone(types));
        if let Type::Closure(closure) = callable.ty
            && !matches!(&self.closures[closure].source, Source::Lambda(it) if it.takes_itself)
        {
            let routine = self.routine_of(closure, &types[1..], Some(&types[0]))?;
            let function = Rc::clone(&self.checked.routines[routine].function);
            let own = function.parameters.iter().zip(&self.instances[routine].signature.parameters);
            let passed = own
                .map(|(it, ty)| {
                    if self.is_by_address(it, ty) {
                        Type::Reference(ty.clone().into())
                    } else {
                        ty.clone()
                    }
                })
                .collect_vec();
            if passed == types[1..] && self.result_of(routine)? == types[0] {
                return Ok(retyped(callable, &ty));
            }
        }
        self.at_home(self.here.home, |this| {
            let mut statements = Vec::new();
            let inner = this.held(callable, &mut statements);
            this.bind("_inner", Meaning::Value(inner));
            let home = Home { is_library: true, ..this.here.home };
            let adapter = this.at_home(home, |this| {
                this.forwarder(Expr::implied(ExprKind::Name("_inner".into())))
            });
            let adapter = this.nested(|this| this.as_function(adapter, types))?;
            Ok(this.after(statements, adapter))
        })
    }
}
