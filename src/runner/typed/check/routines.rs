//! Makes a routine of a function, once for each choice of its types.

use std::rc::Rc;

use dp::Span;

use super::super::checked::{Kind, Node, Routine, RoutineId, Type};
use super::super::syntax::{Body, Complaint, Function, Name, Tried, TypeName};
use super::java_rules::JavaRules;
use super::names::{Home, Meaning};
use super::overloads::Fitted;
use super::statements::can_end;
use super::{Checker, Context, Returning};
use crate::fault::{NO_RETURN, UNDEFINED};

const MOST_ROUTINES: usize = 3_000;

/// What tells one routine of a function from another.
#[derive(Clone, Default, PartialEq)]
pub struct Signature {
    pub class: Option<Type>,
    pub this: Option<Type>,
    pub generics: Vec<Type>,
    pub parameters: Vec<Type>,
    /// For a constructor, whether fields that it does not set are 0.
    pub is_zeroed: bool,
}

/// What the checker knows of a routine.
#[derive(Clone, Default)]
pub struct Instance {
    pub signature: Signature,
    pub home: Home,
    /// With its parameters in sight.
    pub body_home: Home,
    /// `None` while it is left to the body.
    pub result: Option<Type>,
    pub is_begun: bool,
    /// The call that a fault in a library is blamed on.
    pub blame: (Span, Name),
}

impl Checker {
    pub(super) fn routine_for(&mut self, fitted: &Fitted, is_zeroed: bool) -> Tried<RoutineId> {
        let Fitted { overload, generics, parameters, home, .. } = fitted;
        let (class, this) =
            (overload.class.clone(), overload.this.as_ref().map(|it| it.ty.clone()));
        let signature = Signature {
            class,
            this,
            generics: generics.clone(),
            parameters: parameters.clone(),
            is_zeroed,
        };
        let is_same = |other: &Rc<Function>| match home.is_library {
            true => Rc::ptr_eq(other, &overload.function),
            false => {
                other.name == overload.function.name
                    && other.name_span == overload.function.name_span
            }
        };
        let mut known = self.checked.routines.iter().zip(&self.instances);
        match known
            .position(|(routine, it)| is_same(&routine.function) && it.signature == signature)
        {
            Some(known) => Ok(known),
            None => self.new_routine(&overload.function, *home, signature),
        }
    }

    pub(super) fn new_routine(
        &mut self,
        function: &Rc<Function>,
        home: Home,
        signature: Signature,
    ) -> Tried<RoutineId> {
        if self.instances.len() > MOST_ROUTINES {
            return self.refuse("Having so many functions, counting each use of a template,");
        }
        signature.parameters.iter().try_for_each(|it| self.check_size(it))?;
        let result = match &function.result {
            _ if *function.name == *"new" => signature.class.clone(),
            TypeName::Deduced if *function.name == *"main" => Some(Type::INT),
            TypeName::Deduced => None,
            ty => Some(self.at_home(home, |this| this.resolve(ty))?),
        };
        let blame = (self.here.span, self.here.called.clone());
        self.instances.push(Instance {
            signature,
            home,
            body_home: home,
            result,
            is_begun: false,
            blame,
        });
        let (function, is_library) = (Rc::clone(function), home.is_library);
        self.checked.routines.push(Routine {
            function,
            is_library,
            parameters: Vec::new(),
            body: None,
        });
        Ok(self.instances.len() - 1)
    }

    pub(super) fn result_of(&mut self, routine: RoutineId) -> Tried<Type> {
        if self.instances[routine].result.is_none() {
            self.on_demand(|this| this.define(routine))?;
        }
        let own = self.here.returning.ty.clone().filter(|_| self.here.routine == routine);
        match self.instances[routine].result.clone().or(own) {
            Some(result) => Ok(result),
            None => self.doubt(
                "This calls itself before its result has a type. Give it one, as in `-> int`.",
            ),
        }
    }

    /// Checks the routines that have been called. They wait so that a long chain takes no stack.
    pub(super) fn define_routines(&mut self) -> Tried<()> {
        let mut next = 1;
        while next < self.instances.len() {
            self.define(next)?;
            next += 1;
        }
        Ok(())
    }

    fn define(&mut self, routine: RoutineId) -> Tried<()> {
        if std::mem::replace(&mut self.instances[routine].is_begun, true) {
            return Ok(());
        }
        let Instance { home, result, blame: (blamed, called), .. } =
            self.instances[routine].clone();
        let function = Rc::clone(&self.checked.routines[routine].function);
        let context = Context {
            routine,
            home,
            wall: home.scope,
            span: if function.span.end > 0 { function.name_span } else { blamed },
            function: Some(function.name_span.start as u32),
            called,
            returning: Returning {
                ty: result,
                is_reference: function.returns_reference,
                ..Returning::default()
            },
            ..Context::default()
        };
        let inlining = std::mem::take(&mut self.inlining);
        let body = self.within(context, |this| this.routine_body(&function));
        self.inlining = inlining;
        self.checked.routines[routine].body = Some(body?.into());
        Ok(())
    }

    fn routine_body(&mut self, function: &Function) -> Tried<Node> {
        let routine = self.here.routine;
        let signature = self.instances[routine].signature.clone();
        let (mut statements, mut parameters) = (Vec::new(), Vec::new());
        if let (Some(class), Some(ty)) = (&signature.class, &signature.this) {
            parameters.push(self.new_variable(""));
            self.bind(
                "",
                Meaning::Members(class.clone(), Some(self.variable(parameters[0], ty.clone()))),
            );
        }
        let made = signature.class.as_ref().filter(|_| *function.name == *"new");
        if let Some(class) = made {
            self.begin_object(class, &mut statements)?;
        }
        for (parameter, ty) in function.parameters.iter().zip(&signature.parameters) {
            let id = self.new_variable(&parameter.name);
            parameters.push(id);
            let mut value = self.variable(id, ty.clone());
            if self.is_by_address(parameter, ty) {
                value = self.target(self.variable(id, Type::Pointer(ty.clone().into())))?;
            } else if !parameter.is_reference {
                // The callee copies, so that two calls with one vector are seen to have the same input.
                let copy = self.owned(value.clone())?;
                if matches!(copy.kind, Kind::Copy) {
                    let assignment = self.node(Kind::Assign, ty.clone(), vec![value.clone(), copy]);
                    statements.push(self.done(assignment));
                }
            }
            self.checked.variables[id].is_const = parameter.is_const && !self.is_object(ty);
            self.declare_name(&parameter.name, value)?;
        }
        self.checked.routines[routine].parameters = parameters;
        self.instances[routine].body_home = self.here.home;
        if let Some(class) = made {
            self.start_fields(class, function, signature.is_zeroed, &mut statements)?;
        }
        statements.push(self.function_body(function)?);
        let result = self.here.returning.ty.get_or_insert(Type::Void).clone();
        self.check_size(&result)?;
        statements.push(self.ending(function, &result)?);
        self.instances[routine].result = Some(result);
        Ok(self.block(statements))
    }

    pub(super) fn function_body(&mut self, function: &Function) -> Tried<Node> {
        if self.is_java && !self.here.home.is_library && !function.name.is_empty() {
            self.java_rules.get_or_init(|| JavaRules::of(&self.module)).check(function)?;
        }
        match &function.body {
            Body::Block(block) => self.statements(block),
            Body::Value(value) => {
                let value = self.expression(value)?;
                match self.here.returning.ty {
                    Some(Type::Void) => Ok(Node { span: value.span, ..self.done(value) }),
                    _ => Ok(Node { span: value.span, ..self.return_value(Some(value))? }),
                }
            }
            Body::Unread(complaint) => Err(Box::new(Complaint::clone(complaint))),
            Body::Absent => self.error(&format!("`{}` has no body.", function.name)),
        }
    }

    /// What happens if the body runs to its end.
    fn ending(&mut self, function: &Function, result: &Type) -> Tried<Node> {
        let is_main = *function.name == *"main" || self.here.returning.made.is_some();
        if *result == Type::Void || is_main {
            let value = self.here.returning.made.clone().unwrap_or(self.null());
            return Ok(self.node(Kind::Return, Type::Void, vec![value]));
        }
        if function.span.end > 0 {
            self.here.span = Span { start: function.span.end - 1, ..function.span };
        }
        let name = if function.name.is_empty() {
            "The lambda".into()
        } else {
            format!("`{}`", function.name)
        };
        if self.is_java && matches!(&function.body, Body::Block(block) if block.iter().all(can_end))
        {
            return self.error(&format!("{name} can reach its end with no `return`."));
        }
        Ok(self.raising(UNDEFINED, &format!("{} {NO_RETURN}", name.replace("The", "the"))))
    }
}
