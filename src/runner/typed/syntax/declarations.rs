//! Parses what a program or a class declares.

use std::rc::Rc;

use dp::Span;

use super::parser::{Parser, is_among};
use super::tokens::Class as TokenClass;
use super::types::Modifiers;
use super::{Alias, Body, Class, Complaint, Expr, ExprKind, Function, Generic, Member, Name};
use super::{Start, Stmt, StmtKind, Tried, TypeName, Variable};
use crate::DiagnosticKind;
use crate::machine::{Scalar, Width};

impl Function {
    /// One with no name, no parameters and no body.
    pub fn blank(span: Span) -> Self {
        Self {
            name: "".into(),
            name_span: span,
            owner: None,
            generics: Vec::new(),
            parameters: Vec::new(),
            takes_rest: false,
            result: TypeName::Deduced,
            returns_reference: false,
            is_static: false,
            is_private: false,
            is_inline: false,
            has_throws: false,
            takes_itself: false,
            field_starts: Vec::new(),
            captures: Vec::new(),
            body: Body::Absent,
            span,
        }
    }
}

impl Parser {
    pub fn program(&mut self) -> Tried<Vec<Member>> {
        let members = self.members("", false)?;
        if self.is_at_end() {
            Ok(members)
        } else {
            Complaint::error(self.peek().span, "This `}` closes nothing.")
        }
    }

    /// Up to a `}` or the end. `class` is the name of the class that they are in, if any.
    fn members(&mut self, class: &str, mut is_private: bool) -> Tried<Vec<Member>> {
        let mut members = Vec::new();
        while !self.sees("}") && !self.is_at_end() {
            if self.sees_any("public private protected") && self.ahead(1).is(":") {
                is_private = !self.sees("public");
                self.at += 2;
                continue;
            }
            let (start, is_template) = (self.at, self.sees("template"));
            match self.nested(|this| this.member(class)) {
                Ok(found) => members.extend(found.into_iter().map(|it| hidden(it, is_private))),
                Err(complaint) if self.is_library => return Err(complaint),
                // Contest programs carry many helpers that they never use.
                Err(complaint) if is_template || complaint.kind == DiagnosticKind::Unsupported => {
                    members.push(self.unread(start, *complaint));
                }
                Err(complaint) => return Err(complaint),
            }
        }
        Ok(members)
    }

    /// Passes the declaration that began at `start`.
    fn unread(&mut self, start: usize, complaint: Complaint) -> Member {
        let mut words = Vec::new();
        self.at = start;
        while !self.is_at_end() {
            let token = self.peek().clone();
            words.extend(self.is_name(&token).then(|| token.text.clone()));
            self.skip();
            if token.is(";") || token.is("{") && !self.sees_any(", ( ) {") {
                break;
            }
        }
        Member::Unread { words, complaint: doubtful(complaint).into() }
    }

    /// Whether a class, an enum or an alias comes next.
    pub(super) fn sees_type_definition(&self) -> bool {
        let is_class = self.sees_any("class struct enum union interface");
        let has_body =
            self.ahead(1).is("{") || is_among(&self.ahead(2).text, "{ : ; extends implements <");
        let is_record = self.is_java && self.sees("record") && is_among(&self.ahead(2).text, "( <");
        is_record
            || is_class && (has_body || self.sees("enum"))
            || !self.is_java && self.sees_any("typedef using")
    }

    pub(super) fn member(&mut self, class: &str) -> Tried<Vec<Member>> {
        let start = self.at;
        if self.eat(";") {
            return Ok(Vec::new());
        }
        let is_ignored = match self.is_java {
            true => self.sees_any("import package"),
            false => self.sees("static_assert") || self.sees("using") && !self.ahead(2).is("="),
        };
        if is_ignored {
            while !self.is_at_end()
                && !self.sees(";")
                && (self.at == start || !self.peek().starts_line)
            {
                self.skip();
            }
            return self.expect(";").map(|()| Vec::new());
        }
        if !self.is_java && self.eat("namespace") {
            let name = self.sees_name().then(|| self.advance().text);
            self.namespaces.extend(name.filter(|it| **it != *"std"));
            return self.class_body("");
        }
        let mut generics = Vec::new();
        if !self.is_java && self.eat("template") {
            self.expect("<")?;
            generics = self.generics()?;
        }
        let modifiers = self.modifiers(Modifiers::default());
        if self.is_java && self.sees("{") {
            let body = Stmt { kind: StmtKind::Block(self.block()?), span: self.since(start) };
            return Ok(vec![Member::Block { body: body.into(), is_static: modifiers.is_static }]);
        }
        if self.is_java && self.eat("<") {
            generics = self.generics()?;
        }
        if self.sees_type_definition() {
            return self.type_definition(generics);
        }
        let mut function = Function {
            generics,
            is_static: modifiers.is_static || modifiers.is_friend,
            is_private: modifiers.is_private,
            is_inline: modifiers.is_inline,
            ..Function::blank(self.peek().span)
        };
        if self.sees("~") {
            return self.refuse("A destructor");
        }
        // Old programs give `main` no type.
        let has_no_type =
            self.ahead(1).is("(") && (self.sees(class) || self.sees("main") && !self.is_java);
        if has_no_type || self.sees("operator") {
            return self.function(function, class, start);
        }
        let ty = self.base_type()?;
        let (modifiers, after_type) = (self.modifiers(modifiers), self.at);
        (function.result, function.returns_reference) = self.pointers(ty.clone());
        if self.sees_function() {
            function.returns_reference &= !modifiers.is_const || self.is_library;
            return self.function(function, class, start);
        }
        self.at = after_type;
        let variables = self.variables(&ty, modifiers)?;
        self.expect(";").map(|()| variables)
    }

    /// After a type. In C++, `vector<int> a(n);` is a variable.
    fn sees_function(&mut self) -> bool {
        if self.sees("operator") || self.ahead(1).is("::") {
            return true;
        }
        let start = self.at;
        let is_function = self.sees_name() && self.ahead(1).is("(") && {
            self.at += 2;
            let has_parameter = self.sees(")") || self.sees_type() && !self.is_call_of_type();
            self.at -= 1;
            self.skip();
            self.is_java || has_parameter || !self.sees_any("; ,")
        };
        self.at = start;
        is_function
    }

    fn is_call_of_type(&mut self) -> bool {
        let start = self.at;
        let is_call = self.whole_type().is_ok() && self.sees_any("( { ::");
        self.at = start;
        is_call
    }

    /// From its name on.
    fn function(
        &mut self,
        mut function: Function,
        class: &str,
        start: usize,
    ) -> Tried<Vec<Member>> {
        if self.ahead(1).is("::") {
            function.owner = Some(self.name()?);
            self.advance();
        }
        function.name_span = self.peek().span;
        function.name =
            if self.eat("operator") { self.operator_name(&mut function)? } else { self.name()? };
        // In Java, a method with a result may have the name of its class.
        let is_method = self.is_java && !matches!(function.result, TypeName::Deduced);
        if *function.name == *class && !is_method {
            function.name = "new".into();
        }
        self.expect("(")?;
        let first = self.at;
        if self.sees("void") && self.ahead(1).is(")") {
            self.advance();
        }
        function.parameters = self.listed(")", Self::parameter)?;
        function.takes_rest = self.tokens[first..self.at].iter().any(|it| it.is("..."));
        self.after_parameters(&mut function)?;
        if self.eat(":") {
            while function.field_starts.is_empty() || self.eat(",") {
                function.field_starts.push((self.name()?, self.start()?));
            }
        }
        if self.eat("=") {
            // `= default` is what happens anyway, apart from a constructor with no parameters.
            let is_plain = self.advance().is("default") && function.parameters.is_empty();
            function.body = if is_plain { Body::Block(Vec::new()) } else { Body::Absent };
        }
        if !self.eat(";") {
            function.body = self.body(!function.generics.is_empty())?;
        }
        Ok(vec![Member::Function(Function { span: self.since(start), ..function }.into())])
    }

    fn body(&mut self, is_template: bool) -> Tried<Body> {
        let start = self.at;
        match self.block() {
            Err(it)
                if !self.is_library
                    && self.tokens[start].is("{")
                    && (is_template && !self.is_java || it.kind == DiagnosticKind::Unsupported) =>
            {
                self.at = start;
                self.skip();
                Ok(Body::Unread(doubtful(*it).into()))
            }
            block => block.map(Body::Block),
        }
    }

    /// After the word `operator`. One that converts is named after no sign.
    fn operator_name(&mut self, function: &mut Function) -> Tried<Name> {
        let (sign, count) = match &*self.peek().text {
            "(" => ("()".into(), 2),
            "[" => ("[]".into(), 2),
            _ if self.peek().class == TokenClass::Sign => self.sign(),
            _ if self.sees_type() => {
                function.result = self.whole_type()?;
                (String::new(), 0)
            }
            _ => return self.refuse("This operator"),
        };
        (0..count).for_each(|_| drop(self.advance()));
        Ok(format!("operator{sign}").into())
    }

    pub(super) fn after_parameters(&mut self, function: &mut Function) -> Tried<()> {
        while self.sees_any("const noexcept override mutable final") {
            self.advance();
        }
        function.has_throws = self.eat("throws");
        if function.has_throws {
            while self.base_type().is_ok() && self.eat(",") {}
        }
        if self.eat("->") {
            self.modifiers(Modifiers::default());
            let base = self.base_type()?;
            (function.result, function.returns_reference) = self.pointers(base);
        }
        Ok(())
    }

    /// The names of a declaration, with their first values.
    pub(super) fn variables(&mut self, ty: &TypeName, modifiers: Modifiers) -> Tried<Vec<Member>> {
        let mut variables = Vec::new();
        while variables.is_empty() || self.eat(",") {
            let mut variable = self.declarator(ty.clone(), modifiers)?;
            if variable.name.is_empty() && variable.parts.is_empty() {
                return self.unexpected("a name");
            }
            if self.eat("=") {
                variable.start = Start::Value(self.assignment()?.into());
            } else if self.sees("(") && (self.is_java || self.sees_function_inside()) {
                return Complaint::error(
                    variable.span,
                    "A function cannot be inside another. Is a `}` missing above it?",
                );
            } else if !self.is_java {
                variable.start = self.start()?;
            }
            variable.span = super::covering(variable.span, self.last().span);
            variables.push(Member::Variable(variable.into()));
        }
        Ok(variables)
    }

    fn sees_function_inside(&mut self) -> bool {
        let start = self.at;
        self.skip();
        let has_body = self.sees("{");
        self.at = start;
        has_body
    }

    fn type_definition(&mut self, generics: Vec<Generic>) -> Tried<Vec<Member>> {
        if self.eat("using") {
            if !self.ahead(1).is("=") {
                self.at -= 1;
                return self.member("");
            }
            let name = self.name()?;
            self.advance();
            let ty = self.whole_type()?;
            self.expect(";")?;
            return Ok(vec![self.alias(name, generics, ty)]);
        }
        let is_alias = self.eat("typedef");
        let (mut members, ty) = match self.sees_type_definition() {
            true if self.sees("enum") && !self.is_java => self.constants()?,
            true => self.class(generics)?,
            false => {
                self.modifiers(Modifiers::default());
                (Vec::new(), self.base_type()?)
            }
        };
        if self.is_java {
            return Ok(members);
        }
        // A class that ends a paste often lacks its `;`, and a judge adds what follows it.
        if !self.sees(";") && !self.is_at_end() {
            if self.peek().starts_line && !is_alias && !is_among(&self.ahead(1).text, "; , [") {
                self.expect(";")?;
            }
            for variable in self.variables(&ty, Modifiers::default())? {
                members.push(match variable {
                    Member::Variable(it) if is_alias => {
                        self.alias(it.name.clone(), Vec::new(), it.ty.clone())
                    }
                    variable => variable,
                });
            }
        }
        self.expect(";").map(|()| members)
    }

    fn alias(&mut self, name: Name, generics: Vec<Generic>, ty: TypeName) -> Member {
        self.type_names.insert(name.clone());
        Member::Alias(Alias { name, generics, ty }.into())
    }

    /// An `enum` of C++ is some whole numbers.
    fn constants(&mut self) -> Tried<(Vec<Member>, TypeName)> {
        let span = self.advance().span;
        let int = TypeName::Named { name: "int".into(), arguments: Vec::new(), span };
        let name = self.sees_name().then(|| self.advance().text);
        let mut members = Vec::from_iter(name.map(|it| self.alias(it, Vec::new(), int.clone())));
        if !self.eat("{") {
            return self.refuse("This `enum`");
        }
        let whole = |int| Expr::implied(ExprKind::Whole(int, Scalar::Whole(Width::INT)));
        let mut next = whole(0);
        while !self.eat("}") {
            let modifiers = Modifiers { is_const: true, is_static: true, ..Modifiers::default() };
            let constant = self.declarator(int.clone(), modifiers)?;
            let value = if self.eat("=") { self.assignment()? } else { next };
            let left = Expr::implied(ExprKind::Name(constant.name.clone())).into();
            next = Expr::implied(ExprKind::Binary { sign: "+", left, right: whole(1).into() });
            members.push(Member::Variable(
                Variable { start: Start::Value(value.into()), ..constant }.into(),
            ));
            if !self.sees("}") {
                self.expect(",")?;
            }
        }
        Ok((members, int))
    }

    /// Also returns its type, for the variables that may follow it.
    fn class(&mut self, mut generics: Vec<Generic>) -> Tried<(Vec<Member>, TypeName)> {
        let (start, word) = (self.at, self.advance());
        if !is_among(&word.text, "class struct record") {
            return Complaint::refusal(word.span, &format!("`{}`", word.text));
        }
        let name = if self.sees("{") { format!("struct {start}").into() } else { self.name()? };
        self.type_names.insert(name.clone());
        let ty = TypeName::Named { name: name.clone(), arguments: Vec::new(), span: word.span };
        if self.sees("<") && !self.is_java {
            return self.refuse("A special case of a template");
        } else if self.eat("<") {
            generics = self.generics()?;
        } else if self.sees(";") {
            return Ok((Vec::new(), ty));
        }
        let is_record = word.is("record") && self.eat("(");
        let parts = if is_record { self.listed(")", Self::parameter)? } else { Vec::new() };
        let mut members: Vec<_> = parts.into_iter().map(|it| Member::Variable(it.into())).collect();
        let has_base = self.eat("extends") || self.eat(":");
        self.eat("public");
        let base = if has_base { Some(self.base_type()?) } else { None };
        while self.eat("implements") || self.eat(",") {
            self.base_type()?;
        }
        self.expect("{")?;
        let open = self.last().span;
        members.extend(self.members(&name, word.is("class") && !self.is_java)?);
        if !self.eat("}") {
            return Complaint::error(open, "This `{` is never closed.");
        }
        let class = Class { name, generics, base, is_record, members, span: self.since(start) };
        Ok((vec![Member::Class(class.into())], ty))
    }

    pub(super) fn class_body(&mut self, class: &str) -> Tried<Vec<Member>> {
        self.expect("{")?;
        let members = self.members(class, false)?;
        self.expect("}").map(|()| members)
    }
}

fn hidden(member: Member, is_private: bool) -> Member {
    match member {
        Member::Function(it) if is_private => {
            Member::Function(Rc::new(Function { is_private, ..Rc::unwrap_or_clone(it) }))
        }
        other => other,
    }
}

/// We read only a part of what a template may say, so its errors may be ours.
fn doubtful(complaint: Complaint) -> Complaint {
    if complaint.kind != DiagnosticKind::Syntax {
        return complaint;
    }
    let message = format!("This template cannot be read here. {}", complaint.message);
    Complaint { kind: DiagnosticKind::Unsupported, message, ..complaint }
}
