//! Parses expressions.

use std::rc::Rc;

use super::parser::{Parser, is_among};
use super::tokens::Class;
use super::types::Modifiers;
use super::walk::of_expression;
use super::{Body, Complaint, Expr, ExprKind, Function, MAX_DEPTH, Member, Part, Sign, Start};
use super::{Tried, TypeName, Variable};

/// From the loosest to the tightest.
const LEVELS: [&str; 10] =
    ["||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >> >>>", "+ -", "* / %"];

/// The level above those that have a `>`.
const SUMS: usize = 8;

/// The binary operator that is written so.
pub fn sign_of(text: &str) -> Option<Sign> {
    LEVELS.into_iter().flat_map(|signs| signs.split(' ')).find(|it| *it == text)
}

impl Parser {
    pub fn whole_expression(&mut self) -> Tried<Expr> {
        let expression = self.expression()?;
        if self.is_at_end() { Ok(expression) } else { self.unexpected("the end") }
    }

    /// An expression that began with the token at `start`, and that the token at `own` makes what it is.
    fn made(&self, kind: ExprKind, start: usize, own: usize) -> Tried<Expr> {
        let parts = of_expression(&kind).into_iter();
        let heights = parts.map(|part| if let Part::Expr(it) = part { it.height } else { 0 });
        let (height, span) = (1 + heights.max().unwrap_or_default(), self.since(start));
        if height > MAX_DEPTH {
            return Complaint::too_deep(span);
        }
        Ok(Expr { kind, span, is_written: !self.tokens[own].is_expanded, height })
    }

    pub(super) fn bracketed(&mut self) -> Tried<Expr> {
        self.expect("(")?;
        let inner = self.expression()?;
        self.expect(")").map(|()| inner)
    }

    pub(super) fn expression(&mut self) -> Tried<Expr> {
        let start = self.at;
        let mut left = self.assignment()?;
        while (!self.is_java || self.is_library) && self.eat(",") {
            let (own, right) = (self.at - 1, self.assignment()?.into());
            left =
                self.made(ExprKind::Binary { sign: ",", left: left.into(), right }, start, own)?;
        }
        Ok(left)
    }

    /// The next operator, and how many tokens it takes.
    pub(super) fn sign(&self) -> (String, usize) {
        let mut sign = match &*self.peek().text {
            "and" if !self.is_java => "&&",
            "or" if !self.is_java => "||",
            "xor" if !self.is_java => "^",
            other => other,
        }
        .to_string();
        let mut count = 1;
        while sign.ends_with('>')
            && sign.starts_with('>')
            && !self.ahead(count).is_spaced
            && is_among(&self.ahead(count).text, "> =")
        {
            sign += &self.ahead(count).text;
            count += 1;
        }
        (sign, count)
    }

    fn level_of(&self, sign: &str) -> Option<(usize, Sign)> {
        let find =
            |(level, signs): (usize, Sign)| Some((level, signs.split(' ').find(|it| *it == sign)?));
        LEVELS.into_iter().enumerate().find_map(find).filter(|it| self.is_java || it.1 != ">>>")
    }

    /// An expression with no comma outside its brackets.
    pub(super) fn assignment(&mut self) -> Tried<Expr> {
        self.nested(|this| {
            let start = this.at;
            let left = this.binary(0)?;
            let (own, (text, count)) = (this.at, this.sign());
            let kind = if this.eat("?") {
                let then = this.expression()?.into();
                this.expect(":")?;
                ExprKind::Choice { test: left.into(), then, otherwise: this.assignment()?.into() }
            } else if let Some(before) =
                text.strip_suffix('=').filter(|_| this.peek().class == Class::Sign)
            {
                this.at += count;
                let sign = this.level_of(before).map(|it| it.1);
                if sign.is_none() && !before.is_empty() {
                    return this.unexpected("another operator");
                }
                ExprKind::Assign { sign, target: left.into(), value: this.assignment()?.into() }
            } else if this.sees_any("instanceof <=> ...") {
                return this.refuse(&format!("`{text}`"));
            } else {
                return Ok(left);
            };
            this.made(kind, start, own)
        })
    }

    /// An argument of a template, which a `>` ends.
    pub(super) fn type_value(&mut self) -> Tried<Expr> {
        let start = self.at;
        let left = self.binary(SUMS)?;
        if !self.eat("<<") {
            return Ok(left);
        }
        let right = self.binary(SUMS)?.into();
        self.made(ExprKind::Binary { sign: "<<", left: left.into(), right }, start, start)
    }

    fn binary(&mut self, loosest: usize) -> Tried<Expr> {
        let start = self.at;
        let mut left = self.unary()?;
        loop {
            let (own, (text, count)) = (self.at, self.sign());
            let Some((level, sign)) = self.level_of(&text).filter(|it| it.0 >= loosest) else {
                return Ok(left);
            };
            self.at += count;
            let right = self.nested(|this| this.binary(level + 1))?.into();
            left = self.made(ExprKind::Binary { sign, left: left.into(), right }, start, own)?;
        }
    }

    fn operand(&mut self) -> Tried<Box<Expr>> {
        self.nested(Self::unary).map(Box::new)
    }

    fn unary(&mut self) -> Tried<Expr> {
        let start = self.at;
        let signs = if self.is_java { "- + ! ~" } else { "- + ! ~ * & delete" };
        let text = if self.sees("not") && !self.is_java { "!" } else { &*self.peek().text };
        let kind = if let Some(sign) = signs.split(' ').find(|it| *it == text) {
            self.advance();
            if sign == "delete" && self.sees("[") {
                self.skip();
            }
            ExprKind::Unary { sign, operand: self.operand()? }
        } else if self.sees_any("++ --") {
            let sign = if self.advance().is("++") { "+" } else { "-" };
            ExprKind::Step { sign, target: self.operand()?, is_after: false }
        } else if !self.is_java && self.eat("sizeof") {
            let named = self.attempt(|this| {
                let ty = (this.eat("(") && this.sees_type()).then(|| this.whole_type().ok())??;
                this.eat(")").then_some(ty)
            });
            ExprKind::SizeOf(named.map_or_else(|| self.operand().map(TypeName::Of), Ok)?)
        } else if let Some(ty) = self.attempt(Self::cast) {
            ExprKind::Cast { ty, value: self.operand()? }
        } else {
            return self.postfix();
        };
        self.made(kind, start, start)
    }

    /// A type in brackets, unless it may be a variable in brackets.
    fn cast(&mut self) -> Option<TypeName> {
        self.eat("(").then_some(())?;
        let is_known =
            if self.is_java { self.is_basic_type(self.peek()) } else { self.sees_type() };
        if !is_known && !self.sees_name() || !is_known && !self.is_java && !self.ahead(1).is(")") {
            return None;
        }
        let ty = self.whole_type().ok().filter(|_| self.eat(")"))?;
        let is_word = self.sees_name() || self.sees_any("new true false null");
        let is_literal = matches!(self.peek().class, Class::Number | Class::Text | Class::Letter);
        let may_start = self.sees_any("( - + ! ~ * & ++ -- {") || self.peek().class == Class::Word;
        (is_word || is_literal || is_known && may_start || self.is_java && self.sees("("))
            .then_some(ty)
    }

    fn postfix(&mut self) -> Tried<Expr> {
        let start = self.at;
        let mut of = self.primary()?;
        loop {
            let own = self.at;
            let kind = if self.eat("[") {
                let index = self.expression()?.into();
                self.expect("]")?;
                ExprKind::Item { of: of.into(), index }
            } else if self.eat("(") {
                ExprKind::Call { callee: of.into(), arguments: self.listed(")", Self::assignment)? }
            } else if self.sees_any("++ --") {
                let sign = if self.advance().is("++") { "+" } else { "-" };
                ExprKind::Step { sign, target: of.into(), is_after: true }
            } else if let Some(sign) = [".", "::", "->"].into_iter().find(|it| self.sees(it)) {
                if self.is_java && sign == "->" {
                    return Ok(of);
                }
                self.advance();
                if self.peek().class != Class::Word {
                    return if self.sees("<") {
                        self.refuse("A type before a method")
                    } else {
                        self.unexpected("a name")
                    };
                }
                ExprKind::Member { of: of.into(), sign, name: self.advance().text }
            } else {
                return Ok(of);
            };
            of = self.made(kind, start, own)?;
        }
    }

    fn primary(&mut self) -> Tried<Expr> {
        while self.ahead(1).is("::") && self.namespaces.contains(&self.peek().text) {
            self.at += 2;
        }
        let start = self.at;
        let kind = if let Some(literal) = self.literal()? {
            literal
        } else if let Some(lambda) = self.lambda()? {
            ExprKind::Lambda(lambda.into())
        } else if self.sees("(") {
            if self.ahead(1).is("{") {
                return self.refuse("A block within an expression");
            }
            return self.bracketed();
        } else if self.eat("{") {
            ExprKind::Braces(self.listed("}", Self::assignment)?)
        } else if self.eat("new") {
            self.new_object()?
        } else if self.sees("static_cast") && self.ahead(1).is("<") {
            self.at += 2;
            let ty = self.whole_type()?;
            self.expect(">")?;
            ExprKind::Cast { ty, value: self.bracketed()?.into() }
        } else if let Some(ty) = self.attempt(Self::type_in_expression) {
            match self.sees("{") {
                true => ExprKind::Make { ty, start: self.start()?, is_new: false },
                false => ExprKind::Type(ty),
            }
        } else if self.sees("::") && !self.is_java {
            // The scope that has no name is the whole program's.
            ExprKind::Name("".into())
        } else if self.sees_name() && self.ahead(1).class == Class::Text && !self.ahead(1).is_spaced
        {
            return self.refuse("A string with a prefix");
        } else if self.sees_name() {
            ExprKind::Name(self.advance().text)
        } else if self.sees_any("switch throw") {
            return self.refuse(&format!("`{}` as a value", self.peek().text));
        } else {
            return self.unexpected("a value");
        };
        self.made(kind, start, start)
    }

    /// The `int` of `int(x)`, or a name with types after it. A plain name is left to the checker.
    fn type_in_expression(&mut self) -> Option<TypeName> {
        if self.is_java {
            let is_array = self.ahead(1).is("[") && self.ahead(2).is("]");
            return is_array.then(|| self.base_type().ok())?.filter(|_| self.sees("::"));
        }
        let name = if self.sees("std") { 2 } else { 0 };
        let has_types = self.ahead(name + 1).is("<") && self.is_name(self.ahead(name));
        let last_name = if self.ahead(name + 1).is("::") { name + 2 } else { name };
        let is_made = self.is_name(self.ahead(last_name)) && self.ahead(last_name + 1).is("{");
        if !(has_types
            || self.is_basic_type(self.peek())
            || is_made && (self.sees_type() || last_name > name))
        {
            return None;
        }
        let (start, is_known) = (self.at, self.sees_type());
        let mut ty = self.base_type().ok()?;
        if is_made {
            return Some(ty);
        } else if let TypeName::Inner(outer, _) = ty {
            (ty, self.at) = (*outer, self.at - 2);
        }
        // In `f(a < b, c > (d))`, no name is a type's.
        let first = self.tokens.get(start + name + 2)?;
        let is_one = matches!(&ty, TypeName::Named { arguments, .. } if arguments.len() <= 1);
        let is_likely = is_known
            || is_one
            || self.is_basic_type(first)
            || self.type_names.contains(&first.text);
        (is_likely && self.sees_any("( { ::")).then_some(ty)
    }

    /// Arguments, braces, or nothing.
    pub(super) fn start(&mut self) -> Tried<Start> {
        if self.eat("(") {
            return self.listed(")", Self::assignment).map(Start::Arguments);
        }
        Ok(if self.sees("{") {
            Start::Value(self.nested(Self::primary)?.into())
        } else {
            Start::Nothing
        })
    }

    fn new_object(&mut self) -> Tried<ExprKind> {
        let base = self.base_type()?;
        let item = if self.sees("*") { self.pointers(base).0 } else { base };
        let (ty, start) = (self.lengths(item)?, self.start()?);
        if !self.is_java || !self.sees("{") {
            return Ok(ExprKind::Make { ty, start, is_new: true });
        }
        // An object of a class that has no name and one method is as good as a lambda.
        let span = self.peek().span;
        match &self.class_body("")?[..] {
            [Member::Function(only)] => {
                let function = Function { name: "".into(), ..Function::clone(only) };
                Ok(ExprKind::Lambda(Rc::new(function)))
            }
            _ => Complaint::refusal(span, "A class with no name and other than one method"),
        }
    }

    fn lambda(&mut self) -> Tried<Option<Function>> {
        let start = self.at;
        let mut lambda = Function::blank(self.peek().span);
        if self.is_java {
            if !self.sees_name() && !self.sees("(") || !self.is_before_arrow() {
                return Ok(None);
            }
            lambda.parameters = match self.eat("(") {
                true => self.listed(")", Self::lambda_parameter)?,
                false => vec![self.lambda_parameter()?],
            };
            self.expect("->")?;
        } else if self.eat("[") {
            lambda.captures = self.listed("]", |this| {
                let is_reference = this.eat("&");
                let name =
                    if this.eat("=") || !this.sees_name() { "".into() } else { this.name()? };
                if this.sees("=") {
                    this.refuse("A capture with a value")
                } else {
                    Ok((name, is_reference))
                }
            })?;
            if self.eat("(") {
                lambda.takes_itself = self.eat("this");
                lambda.parameters = self.listed(")", Self::parameter)?;
            }
            self.after_parameters(&mut lambda)?;
        } else {
            return Ok(None);
        }
        lambda.body = match self.is_java && !self.sees("{") {
            true => Body::Value(self.assignment()?),
            false => Body::Block(self.block()?),
        };
        Ok(Some(Function { span: self.since(start), ..lambda }))
    }

    fn is_before_arrow(&self) -> bool {
        if self.last().is("case") {
            return false;
        }
        let is_in_list = |count: &usize| {
            !is_among(&self.ahead(*count).text, "( ) ;") && self.ahead(*count).class != Class::End
        };
        let length = if self.sees("(") { 2 + (1..).take_while(is_in_list).count() } else { 1 };
        self.ahead(length).is("->")
    }

    fn lambda_parameter(&mut self) -> Tried<Variable> {
        match is_among(&self.ahead(1).text, ", ) ->") {
            true => self.declarator(TypeName::Deduced, Modifiers::default()),
            false => self.parameter(),
        }
    }
}

impl Expr {
    /// An expression that stands in no text.
    pub fn implied(kind: ExprKind) -> Self {
        Self { kind, span: dp::Span::default(), is_written: false, height: 1 }
    }
}
