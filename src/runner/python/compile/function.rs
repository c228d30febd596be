//! Functions and lambdas.

use ruff_python_ast::name::Name;
use ruff_python_ast::{Expr, ExprGenerator, Parameters, Stmt, StmtFunctionDef};
use ruff_text_size::Ranged;

use super::expression::small_literal;
use super::scope::{Bindings, Scope};
use super::{Author, Compiler};
use crate::builtins;
use crate::code::{Capture, Constant, Op, Proto, Reg};
use crate::python::syntax::TableDef;
use crate::python::syntax::functions::is_static;
use crate::python::syntax::walk::Search;
use crate::value::Value;

#[derive(Clone, Copy)]
pub enum Body<'a> {
    Block(&'a [Stmt]),
    Expression(&'a Expr),
    /// Its one parameter is the first iterable, which is worked out at once.
    Generator(&'a ExprGenerator),
}

impl Body<'_> {
    fn bindings(self) -> Bindings {
        match self {
            Self::Block(block) => Bindings::of(block),
            Self::Expression(expression) => Bindings::of([expression]),
            Self::Generator(generator) => {
                let clauses = generator.generators.iter();
                let parts = clauses.flat_map(|clause| clause.ifs.iter().chain([&clause.iter]));
                let bindings = Bindings::of(parts.chain([&*generator.elt]));
                // What `:=` assigns belongs to the scope around the generator.
                Bindings { assigned: Vec::new(), has_yield: true, ..bindings }
            }
        }
    }
}

impl Compiler<'_> {
    /// A prototype that has only its name and parameters.
    fn signature(&mut self, name: &str, parameters: Option<&Parameters>) -> Proto {
        let mut proto = Proto { name: name.into(), ..Proto::default() };
        let Some(parameters) = parameters else { return proto };
        for (position, parameter) in parameters.iter_non_variadic_params().enumerate() {
            if proto.parameters.contains(&parameter.name().to_string()) {
                self.reject("Two parameters have the same name.");
            }
            proto.parameters.push(parameter.name().to_string());
            proto.defaults.extend(parameter.default.is_some().then_some(position));
        }
        proto.unnamed = parameters.posonlyargs.len();
        proto.positional = proto.unnamed + parameters.args.len();
        proto.extra = parameters.kwarg.as_ref().map(|extra| extra.name.to_string());
        proto.rest = parameters.vararg.as_ref().map(|rest| rest.name.to_string());
        proto
    }

    /// Compiles a body, off the path of the present code. `scope` has any captures decided already.
    fn body(&mut self, mut proto: Proto, body: Body, scope: Scope) -> u32 {
        let over = self.jump();
        proto.entry = self.here();
        let scope = Scope { bindings: body.bindings(), is_function: true, ..scope };
        self.enclosing.push(std::mem::replace(&mut self.scope, scope));
        self.declare_locals(&proto);
        let locals = self.scope.free as u8;
        self.open_frame(&proto, matches!(body, Body::Block(_)));
        if proto.is_table {
            self.capture_everything();
        }
        match body {
            Body::Block(block) => {
                self.block(block);
                self.return_value(None);
            }
            Body::Expression(expression) => self.return_value(Some(expression)),
            Body::Generator(generator) => self.generator_body(generator),
        }
        self.close_frame();
        let outer = self.enclosing.pop().unwrap_or_default();
        let scope = std::mem::replace(&mut self.scope, outer);
        if proto.is_table && scope.bindings.has_yield {
            self.refuse("`yield` in the table's function");
        }
        self.code.protos.push(Proto {
            length: self.here() - proto.entry,
            cleared: if scope.has_checks { locals } else { 0 },
            registers: scope.registers,
            captures: scope.captures.into_iter().map(|(_, capture)| capture).collect(),
            handlers: scope.handlers,
            is_generator: scope.bindings.has_yield,
            ..proto
        });
        self.land([over]);
        (self.code.protos.len() - 1) as u32
    }

    fn declare_locals(&mut self, proto: &Proto) {
        for parameter in proto.parameters.iter().chain(&proto.rest).chain(&proto.extra) {
            self.declare(parameter, true);
        }
        let Bindings { assigned, globals, nonlocals, .. } = &self.scope.bindings;
        let (assigned, nonlocals) = (assigned.clone(), nonlocals.clone());
        let elsewhere = [globals.clone(), nonlocals.clone()].concat();
        if elsewhere.iter().any(|name| self.scope.local(name).is_some()) {
            self.reject("A parameter cannot be `global` or `nonlocal`.");
        }
        for name in &nonlocals {
            if self.capture(self.enclosing.len(), name).is_none() {
                self.reject(&format!("No function around this has `{name}`."));
            }
        }
        for name in assigned {
            if self.scope.local(&name).is_none() && !elsewhere.contains(&name) {
                self.declare(&name, false);
            }
        }
        for local in 0..self.scope.locals.len() {
            self.share(local);
        }
    }

    /// Moves a new local to the heap, if it is shared.
    pub(super) fn share(&mut self, local: usize) {
        let local = self.scope.locals[local].clone();
        if local.is_shared {
            if !local.is_bound {
                self.emit(Op::Clear { dst: local.reg });
            }
            self.emit(Op::Share { reg: local.reg });
        }
    }

    /// The table's function keeps all the variables around it, since a template may name any.
    fn capture_everything(&mut self) {
        let locals =
            self.enclosing.iter().flat_map(|scope| &scope.locals).filter(|it| !it.is_member);
        for name in locals.map(|local| local.name.clone()).collect::<Vec<Name>>() {
            self.capture(self.enclosing.len(), &name);
        }
        self.code.table_captures = self.scope.captures.iter().map(|it| it.0.to_string()).collect();
    }

    /// Compiles the table's body, or else an expression, to run with the table's captures.
    pub(super) fn beside_table(mut self, expression: Option<&Expr>, has_axes: bool) -> Option<u32> {
        let TableDef { def, axes, .. } = self.table?;
        let mut proto = self.signature(&def.name, Some(&def.parameters));
        if !has_axes {
            axes.iter().for_each(|&axis| proto.parameters[axis].clear());
        }
        let captures = self.code.table_captures.iter();
        let captures = captures.map(|name| (Name::new(name), Capture::Captured(0))).collect();
        let scope = Scope { captures, shares_all: true, ..Scope::default() };
        let body = expression.map_or(Body::Block(&def.body), Body::Expression);
        let proto = self.at(&def.name, |this| this.body(proto, body, scope));
        self.finish().ok().map(|()| proto)
    }

    /// Makes a function.
    fn closure(&mut self, proto: Proto, parameters: Option<&Parameters>, body: Body, dst: Reg) {
        let parameters = parameters.into_iter().flat_map(Parameters::iter_non_variadic_params);
        let defaults = self.consecutive(parameters.filter_map(|it| it.default.as_deref()));
        let shares_all = match (body, self.table, self.author) {
            (Body::Block(block), Some(table), Author::Program) => {
                block.iter().any(|it| it.range().contains_range(table.def.range))
            }
            _ => false,
        };
        let scope = Scope { shares_all, ..Scope::default() };
        let proto = self.untraced(|this| this.body(proto, body, scope));
        self.emit(Op::Function { dst, defaults, proto });
    }

    pub(super) fn lambda(&mut self, parameters: Option<&Parameters>, body: &Expr, dst: Reg) {
        let proto = self.signature("lambda", parameters);
        self.closure(proto, parameters, Body::Expression(body), dst);
    }

    pub(super) fn generator(&mut self, generator: &ExprGenerator, dst: Reg) {
        let at = self.temporary();
        let proto = Proto { parameters: vec![".0".into()], positional: 1, ..Proto::default() };
        self.closure(proto, None, Body::Generator(generator), at);
        self.iterable(&generator.generators[0].iter);
        self.emit(Op::Call { dst, at, count: 1 });
    }

    /// Makes the function of a `def`, and decorates it.
    pub(super) fn function(&mut self, def: &StmtFunctionDef, dst: Reg) {
        if def.is_async || def.type_params.is_some() {
            self.refuse("A function that is `async` or has type parameters");
        }
        let decorators = def.decorator_list.iter().filter(|it| !is_static(it));
        let first = self.consecutive(decorators.map(|it| &it.expression));
        let proto = Proto {
            is_table: self.table.is_some_and(|table| std::ptr::eq(def, table.def)),
            is_static: def.decorator_list.iter().any(is_static),
            ..self.signature(&def.name, Some(&def.parameters))
        };
        if proto.is_table && proto.bound() > proto.parameters.len() {
            self.refuse("A `*` parameter in the table's function");
        }
        let made = self.temporary();
        self.closure(proto, Some(&def.parameters), Body::Block(&def.body), made);
        for at in (first..made).rev() {
            self.emit(Op::Call { dst: at, at, count: 1 });
        }
        self.emit(Op::Move { dst, src: first });
    }

    pub(super) fn prelude_definition(&mut self, definition: &str) -> Constant {
        let parsed = ruff_python_parser::parse_module(definition).expect("the prelude is Python");
        let functions = parsed.suite().functions();
        let Stmt::ClassDef(class) = &parsed.suite()[0] else {
            return self.prelude_function(functions[0]);
        };
        self.builtin("_class");
        let methods =
            functions.iter().map(|def| (self.attribute(&def.name), self.prelude_function(def)));
        Constant::Class { methods: methods.collect(), name: class.name.to_string() }
    }

    fn prelude_function(&mut self, def: &StmtFunctionDef) -> Constant {
        let proto = self.signature(&def.name, Some(&def.parameters));
        let defaults = def.parameters.iter().filter_map(|parameter| parameter.default());
        let defaults = defaults.map(prelude_default).collect();
        let proto = self.body(proto, Body::Block(&def.body), Scope::default());
        Constant::Function { proto, defaults }
    }
}

fn prelude_default(default: &Expr) -> Value {
    let value = match default {
        Expr::NoneLiteral(_) => Some(Value::None),
        Expr::BooleanLiteral(flag) => Some(Value::Bool(flag.value)),
        Expr::StringLiteral(text) => text.value.chars().next().map(Value::Char),
        Expr::Name(name) => builtins::named(&name.id),
        _ => small_literal(default).map(|int| Value::Int(int.into())),
    };
    value.expect("a default is simple")
}
