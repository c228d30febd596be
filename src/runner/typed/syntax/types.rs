//! Parses types, and what a declaration puts around a name.

use super::parser::{Parser, is_among};
use super::tokens::{Class, Token};
use super::{Expr, Generic, Start, Tried, TypeName, Variable};

const JAVA_TYPES: &str = "boolean byte char double float int long short void";
const CPP_TYPES: &str = "__int128 auto bool char double float int long short signed unsigned void";

const JAVA_MODIFIERS: &str = "abstract default final private protected public static strictfp \
    synchronized transient volatile";
const CPP_MODIFIERS: &str = "const consteval constexpr explicit extern friend inline mutable \
    register static thread_local typename virtual volatile";

#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    pub is_const: bool,
    pub is_static: bool,
    pub is_private: bool,
    pub is_inline: bool,
    pub is_friend: bool,
}

impl Parser {
    pub(super) fn is_basic_type(&self, token: &Token) -> bool {
        is_among(&token.text, if self.is_java { JAVA_TYPES } else { CPP_TYPES })
    }

    /// Whether the next tokens start with a name that is known to be a type's.
    pub(super) fn sees_type(&self) -> bool {
        let first = self.ahead(if self.sees("std") { 2 } else { 0 });
        self.is_basic_type(first)
            || self.type_names.contains(&first.text)
            || is_among(&first.text, "const struct decltype typename")
    }

    pub(super) fn modifiers(&mut self, mut found: Modifiers) -> Modifiers {
        let words = if self.is_java { JAVA_MODIFIERS } else { CPP_MODIFIERS };
        loop {
            if self.sees("@") {
                self.advance();
                self.advance();
                self.sees("(").then(|| self.skip());
            } else if self.sees("[") && self.ahead(1).is("[") {
                self.skip();
            } else if self.sees_any(words) || self.is_library && self.sees("inline") {
                match &*self.advance().text {
                    "const" | "constexpr" | "final" => found.is_const = true,
                    "static" => found.is_static = true,
                    "private" => found.is_private = true,
                    "inline" => found.is_inline = true,
                    "friend" => found.is_friend = true,
                    _ => {}
                }
            } else {
                return found;
            }
        }
    }

    /// A type up to any `*`, `&` or name.
    pub(super) fn base_type(&mut self) -> Tried<TypeName> {
        self.nested(|this| {
            let mut ty = if this.is_basic_type(this.peek()) {
                this.basic_type()
            } else {
                this.named_type()?
            };
            let mut count = 0;
            while this.is_java && this.sees("[") && this.ahead(1).is("]") && count < 32 {
                this.skip();
                (ty, count) = (TypeName::Array(ty.into(), None), count + 1);
            }
            Ok(ty)
        })
    }

    fn basic_type(&mut self) -> TypeName {
        let start = self.at;
        let mut words = vec![self.advance().text];
        while !self.is_java && self.is_basic_type(self.peek()) {
            words.push(self.advance().text);
        }
        let has = |word: &str| words.iter().any(|it| **it == *word);
        let mut kinds = ["auto", "double", "char", "short", "long", "__int128"].into_iter();
        let name = match kinds.find(|it| has(it)) {
            Some("auto") => return TypeName::Deduced,
            Some("double") if has("long") => "long double",
            Some("char") if has("signed") => "signed char",
            Some(kind) => kind,
            None if has("signed") || has("unsigned") => "int",
            None => &words[0],
        };
        let name = format!("{}{name}", if has("unsigned") { "unsigned " } else { "" }).into();
        TypeName::Named { name, arguments: Vec::new(), span: self.since(start) }
    }

    fn named_type(&mut self) -> Tried<TypeName> {
        if self.is_java && self.eat("?") {
            return if self.eat("extends") || self.eat("super") {
                self.base_type()
            } else {
                Ok(TypeName::Deduced)
            };
        }
        if self.is_java && self.sees("var") && self.is_name(self.ahead(1)) {
            self.advance();
            return Ok(TypeName::Deduced);
        }
        if self.sees("decltype") && self.ahead(1).is("(") {
            self.advance();
            return Ok(TypeName::Of(self.bracketed()?.into()));
        }
        if !self.is_java {
            let _ = self.eat("struct") || self.eat("class") || self.eat("enum");
        }
        // Only the last name of `java.util.Map.Entry` or `std::vector` is needed.
        let (start, dot) = (self.at, if self.is_java { "." } else { "::" });
        while self.ahead(1).is(dot)
            && self.is_name(self.ahead(2))
            && (self.is_java || !self.type_names.contains(&self.peek().text))
        {
            self.advance();
            self.advance();
        }
        let name = if self.sees_name() { self.advance().text } else { self.unexpected("a type")? };
        let arguments =
            if self.eat("<") { self.listed(">", Self::type_argument)? } else { Vec::new() };
        let ty = TypeName::Named { name, arguments, span: self.since(start) };
        let is_inner = self.sees("::") && self.is_name(self.ahead(1)) && !self.ahead(2).is("(");
        if is_inner && !self.is_java {
            self.advance();
            return Ok(TypeName::Inner(ty.into(), self.name()?));
        }
        Ok(ty)
    }

    fn type_argument(&mut self) -> Tried<TypeName> {
        if self.is_java {
            return self.base_type();
        }
        let is_one_name = self.sees_name() && is_among(&self.ahead(1).text, ", > < ::");
        if !self.sees_type() && !is_one_name {
            return Ok(TypeName::Value(self.type_value()?.into()));
        }
        let ty = self.whole_type()?;
        if !self.eat("(") {
            return Ok(ty);
        }
        let parameters = self.listed(")", Self::parameter)?;
        // A reference to a number is passed as its address, so it is part of the type.
        let passed = |it: Variable| match it.is_reference && !it.is_const {
            true => TypeName::Inner(it.ty.into(), "&".into()),
            false => it.ty,
        };
        Ok(TypeName::Signature(
            [ty].into_iter().chain(parameters.into_iter().map(passed)).collect(),
        ))
    }

    /// A type with no name in it, as in a cast.
    pub(super) fn whole_type(&mut self) -> Tried<TypeName> {
        self.modifiers(Modifiers::default());
        let ty = self.base_type()?;
        Ok(self.pointers(ty).0)
    }

    /// Also returns whether it is a reference.
    pub(super) fn pointers(&mut self, mut ty: TypeName) -> (TypeName, bool) {
        if self.is_java {
            return (ty, false);
        }
        for _ in 0..8 {
            if self.eat("*") && !matches!(ty, TypeName::Deduced) {
                ty = TypeName::Pointer(ty.into());
            }
            self.eat("const");
        }
        // Only a temporary can be given for `int&&`, so it may as well be copied.
        let is_loose = matches!(&ty, TypeName::Deduced)
            || matches!(&ty, TypeName::Named { name, .. } if name.starts_with(char::is_uppercase));
        (ty, self.eat("&") || self.eat("&&") && is_loose)
    }

    /// The `[3][4]` after a name.
    pub(super) fn lengths(&mut self, item: TypeName) -> Tried<TypeName> {
        if !self.eat("[") {
            return Ok(item);
        }
        let length: Option<Expr> = if self.sees("]") { None } else { Some(self.expression()?) };
        self.expect("]")?;
        Ok(TypeName::Array(self.nested(|this| this.lengths(item))?.into(), length.map(Box::new)))
    }

    /// One name of a declaration, up to its first value.
    pub(super) fn declarator(&mut self, base: TypeName, modifiers: Modifiers) -> Tried<Variable> {
        let (mut ty, is_reference) = self.pointers(base);
        let (start, name_span) = (self.at, self.peek().span);
        if !self.is_java && self.sees("(") && is_among(&self.ahead(1).text, "* &") {
            return self.refuse("A pointer or a reference in brackets");
        }
        let is_unpacked = matches!(ty, TypeName::Deduced) && !self.is_java && self.eat("[");
        let parts = if is_unpacked { self.listed("]", Self::name)? } else { Vec::new() };
        let name = if self.sees_name() { self.advance().text } else { "".into() };
        // In `const char* p`, it is the letters that are constant.
        let is_const = modifiers.is_const && !matches!(ty, TypeName::Pointer(_));
        ty = self.lengths(ty)?;
        let (is_static, span, start) = (modifiers.is_static, self.since(start), Start::Nothing);
        Ok(Variable { name, name_span, parts, ty, start, is_reference, is_const, is_static, span })
    }

    pub(super) fn parameter(&mut self) -> Tried<Variable> {
        let modifiers = self.modifiers(Modifiers::default());
        let mut ty = self.base_type()?;
        if (self.is_java || self.is_library) && self.eat("...") {
            ty = TypeName::Array(ty.into(), None);
        }
        let modifiers = self.modifiers(modifiers);
        let mut parameter = self.declarator(ty, modifiers)?;
        if self.sees("...") {
            return self.refuse("A function that takes any number of arguments");
        }
        if !self.is_java && self.eat("=") {
            parameter.start = Start::Value(self.assignment()?.into());
        }
        Ok(parameter)
    }

    /// After the `<`.
    pub(super) fn generics(&mut self) -> Tried<Vec<Generic>> {
        self.listed(">", |this| {
            let is_type = this.is_java || this.eat("class") || this.eat("typename");
            if !is_type {
                this.whole_type()?;
            }
            if this.peek().class != Class::Word {
                return this.refuse("This parameter of a template");
            }
            let name = this.name()?;
            if is_type {
                this.type_names.insert(name.clone());
            }
            if this.eat("extends") {
                this.base_type()?;
            }
            Ok((name, if this.eat("=") { Some(this.type_argument()?) } else { None }))
        })
    }
}

impl Variable {
    /// A parameter that stands in no text, and takes its argument's type.
    pub fn implied(name: super::Name) -> Self {
        let (span, parts, ty, start) =
            (dp::Span::default(), Vec::new(), TypeName::Deduced, Start::Nothing);
        Self {
            name,
            name_span: span,
            parts,
            ty,
            start,
            is_reference: false,
            is_const: false,
            is_static: false,
            span,
        }
    }
}
