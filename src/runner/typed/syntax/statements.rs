//! Parses statements.

use std::rc::Rc;

use super::parser::{Parser, is_among};
use super::types::Modifiers;
use super::{Catch, Complaint, Expr, ExprKind, Loop, LoopForm, Member, Name, Stmt, StmtKind};
use super::{Tried, TypeName, Variable};

impl Parser {
    pub(super) fn block(&mut self) -> Tried<Vec<Stmt>> {
        self.expect("{")?;
        let open = self.last().span;
        let mut block = Vec::new();
        while !self.eat("}") {
            if self.is_at_end() {
                return Complaint::error(open, "This `{` is never closed.");
            }
            block.push(self.statement()?);
        }
        Ok(block)
    }

    fn statement(&mut self) -> Tried<Stmt> {
        self.nested(|this| {
            let start = this.at;
            if let Some(kind) = this.compound()? {
                return Ok(Stmt { kind, span: this.since(start) });
            }
            let statement = this.simple()?;
            this.expect(";").map(|()| statement)
        })
    }

    /// A statement that does not end with a `;` of its own.
    fn compound(&mut self) -> Tried<Option<StmtKind>> {
        let is_labelled = self.sees_name() && self.ahead(1).is(":");
        let label = is_labelled.then(|| (self.advance().text, self.advance()).0);
        Ok(Some(match &*self.peek().text.clone() {
            "for" | "while" | "do" => StmtKind::Loop(self.a_loop(label)?.into()),
            _ if is_labelled => return self.refuse("A label on anything but a loop"),
            ";" => {
                self.advance();
                StmtKind::Block(Vec::new())
            }
            "{" => StmtKind::Block(self.block()?),
            "if" => self.if_statement()?,
            "switch" => self.switch()?,
            "try" if self.is_java => self.try_statement()?,
            "else" => return Complaint::error(self.peek().span, "This `else` follows no `if`."),
            word @ ("try" | "goto" | "synchronized") => return self.refuse(&format!("`{word}`")),
            _ if self.sees_type_definition() => StmtKind::Declare(self.member("")?),
            _ => return Ok(None),
        }))
    }

    /// Up to its `;`.
    fn simple(&mut self) -> Tried<Stmt> {
        let start = self.at;
        let label = |this: &mut Self| this.sees_name().then(|| this.advance().text);
        let kind = if self.eat("break") {
            StmtKind::Break(label(self))
        } else if self.eat("continue") {
            StmtKind::Continue(label(self))
        } else if self.eat("return") {
            StmtKind::Return(if self.sees(";") { None } else { Some(self.expression()?) })
        } else if self.eat("throw") {
            StmtKind::Throw(self.expression()?)
        } else if self.is_java && self.eat("assert") {
            // Java ignores these unless it is told otherwise.
            self.expression()?;
            self.eat(":").then(|| self.expression()).transpose()?;
            StmtKind::Block(Vec::new())
        } else if let Some((ty, modifiers)) = self.attempt(Self::declared_type) {
            StmtKind::Declare(self.variables(&ty, modifiers)?)
        } else {
            StmtKind::Expr(self.expression()?)
        };
        Ok(Stmt { kind, span: self.since(start) })
    }

    /// The type that a declaration starts with, if this is one.
    fn declared_type(&mut self) -> Option<(TypeName, Modifiers)> {
        let modifiers = self.modifiers(Modifiers::default());
        let is_known = self.sees_type();
        let ty = self.base_type().ok()?;
        let modifiers = self.modifiers(modifiers);
        let start = self.at;
        let is_deduced = matches!(self.pointers(ty.clone()).0, TypeName::Deduced);
        // `a && f();` and `a * b + c;` declare nothing. Nor does a name with no `;` after it.
        let is_plain = is_known || self.at == start && !self.peek().starts_line;
        let follows = if is_plain {
            &*self.ahead(1).text != "."
        } else {
            is_among(&self.ahead(1).text, "= ; , :")
        };
        let is_declaration = is_deduced || self.sees_name() && follows;
        self.at = start;
        is_declaration.then_some((ty, modifiers))
    }

    fn if_statement(&mut self) -> Tried<StmtKind> {
        self.advance();
        self.eat("constexpr");
        self.expect("(")?;
        let is_declared = |this: &mut Self| this.sees_type().then(|| this.declared_type())?;
        let start = self.at;
        let declared = match self.attempt(is_declared) {
            Some((ty, modifiers)) => {
                let kind = StmtKind::Declare(self.variables(&ty, modifiers)?);
                if !self.eat(";") {
                    return self.refuse("A declaration as a condition");
                }
                Some(Stmt { kind, span: self.since(start) })
            }
            None => None,
        };
        let test = self.expression()?;
        self.expect(")")?;
        let then = self.statement()?.into();
        let otherwise = if self.eat("else") { Some(self.statement()?.into()) } else { None };
        let kind = StmtKind::If { test, then, otherwise };
        Ok(match declared {
            Some(first) => StmtKind::Block(vec![first, Stmt { kind, span: self.since(start) }]),
            None => kind,
        })
    }

    fn a_loop(&mut self, label: Option<Name>) -> Tried<Loop> {
        if self.eat("do") {
            let (body, start) = (self.statement()?, self.at);
            self.expect("while")?;
            let (form, header) = (LoopForm::DoWhile(self.bracketed()?), self.since(start));
            return self.expect(";").map(|()| Loop { label, header, form, body });
        }
        let start = self.at;
        let form = match self.advance().is("while") {
            true => LoopForm::For { start: None, test: Some(self.bracketed()?), steps: Vec::new() },
            false => self.for_header()?,
        };
        Ok(Loop { label, header: self.since(start), form, body: self.statement()? })
    }

    fn for_header(&mut self) -> Tried<LoopForm> {
        self.expect("(")?;
        let first = self.at;
        let kind = match self.attempt(Self::declared_type) {
            Some((ty, modifiers)) => StmtKind::Declare(self.variables(&ty, modifiers)?),
            None if self.sees(";") => StmtKind::Block(Vec::new()),
            None => {
                let statement = |it: Expr| Stmt { span: it.span, kind: StmtKind::Expr(it) };
                let mut starts = vec![statement(self.assignment()?)];
                while self.eat(",") {
                    starts.push(statement(self.assignment()?));
                }
                StmtKind::Block(starts)
            }
        };
        if let StmtKind::Declare(declared) = &kind
            && let [Member::Variable(variable)] = &declared[..]
            && self.eat(":")
        {
            let (variable, over) = (Variable::clone(variable), self.expression()?);
            return self.expect(")").map(|()| LoopForm::Each { variable, over });
        }
        let start = Some(Stmt { kind, span: self.since(first) });
        self.expect(";")?;
        let test = if self.sees(";") { None } else { Some(self.expression()?) };
        self.expect(";")?;
        Ok(LoopForm::For { start, test, steps: self.listed(")", Self::assignment)? })
    }

    fn switch(&mut self) -> Tried<StmtKind> {
        self.advance();
        let (value, mut cases) = (self.bracketed()?, Vec::new());
        self.expect("{")?;
        while !self.eat("}") {
            let (mut values, mut body) = (Vec::new(), Vec::new());
            if !self.eat("default") {
                self.expect("case")?;
                values.push(self.assignment()?);
                while self.eat(",") {
                    values.push(self.assignment()?);
                }
            }
            if self.eat("->") {
                body.push(self.statement()?);
                body.push(Stmt { kind: StmtKind::Break(None), span: self.last().span });
            } else {
                self.expect(":")?;
            }
            while !self.sees_any("case default }") {
                body.push(self.statement()?);
            }
            cases.push((values, body));
        }
        Ok(StmtKind::Switch { value, cases })
    }

    fn try_statement(&mut self) -> Tried<StmtKind> {
        self.advance();
        let (mut body, mut opened, mut catches) = (Vec::new(), Vec::new(), Vec::new());
        if self.eat("(") {
            while !self.eat(")") {
                body.push(self.simple()?);
                self.eat(";");
            }
        }
        for statement in &body {
            match &statement.kind {
                StmtKind::Declare(declared) => {
                    opened.extend(declared.iter().filter_map(variable_name))
                }
                StmtKind::Expr(Expr { kind: ExprKind::Name(name), .. }) => {
                    opened.push(name.clone())
                }
                _ => return Complaint::error(statement.span, "A `try` can open only variables."),
            }
        }
        body.extend(self.block()?);
        while self.eat("catch") {
            self.expect("(")?;
            self.modifiers(Modifiers::default());
            let mut classes = Vec::new();
            while classes.is_empty() || self.eat("|") {
                let TypeName::Named { name, .. } = self.base_type()? else {
                    return self.unexpected("an exception");
                };
                classes.push(name);
            }
            let name = self.name()?;
            self.expect(")")?;
            catches.push(Catch { classes, name, body: self.block()? });
        }
        if self.sees("finally") {
            return self.refuse("`finally`");
        }
        Ok(StmtKind::Try { body, opened, catches })
    }
}

fn variable_name(member: &Member) -> Option<Name> {
    if let Member::Variable(variable) = member { Some(Rc::clone(&variable.name)) } else { None }
}
