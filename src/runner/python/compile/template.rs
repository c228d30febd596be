//! f-strings, and the comments and docstrings that are filled in like them.

use ruff_python_ast::{
    ConversionFlag, ExprFString, FStringPartRef, InterpolatedElement, InterpolatedStringElement,
};

use super::tracing::TemplatePiece;
use super::{Author, Compiler};
use crate::code::{Constant, Op, Reg};

impl Compiler<'_> {
    /// Joins the strings that `parts` appends to the list in the register that it is given.
    fn joined(&mut self, dst: Reg, parts: impl FnOnce(&mut Self, Reg)) {
        let free = self.scope.free;
        let first = self.reserve(2);
        self.string("", first);
        self.emit(Op::List { dst: first + 1, first, count: 0 });
        parts(self, first + 1);
        self.apply("str__join", dst, first, 2);
        self.scope.free = free;
    }

    fn append_text(&mut self, list: Reg, text: &str) {
        let src = self.temporary();
        self.string(text, src);
        self.emit(Op::Append { list, src });
        self.scope.free = src.into();
    }

    pub(super) fn f_string(&mut self, text: &ExprFString, dst: Reg) {
        self.joined(dst, |this, list| {
            for part in text.value.iter() {
                match part {
                    FStringPartRef::Literal(literal) => this.append_text(list, &literal.value),
                    FStringPartRef::FString(inner) => this.append_elements(list, &inner.elements),
                }
            }
        });
    }

    fn append_elements(&mut self, list: Reg, elements: &[InterpolatedStringElement]) {
        for element in elements {
            match element {
                InterpolatedStringElement::Literal(literal) => {
                    self.append_text(list, &literal.value)
                }
                InterpolatedStringElement::Interpolation(hole) => {
                    self.at(hole, |this| this.append_hole(list, hole));
                }
            }
        }
    }

    fn append_hole(&mut self, list: Reg, hole: &InterpolatedElement) {
        if let Some(debug) = &hole.debug_text {
            self.append_text(list, debug.as_str());
        }
        let src = self.consecutive([&*hole.expression]);
        match hole.conversion {
            ConversionFlag::Ascii => self.refuse("`!a`"),
            ConversionFlag::Str => self.apply("str", src, src, 1),
            ConversionFlag::Repr => self.apply("repr", src, src, 1),
            ConversionFlag::None if hole.debug_text.is_some() && hole.format_spec.is_none() => {
                self.apply("repr", src, src, 1);
            }
            ConversionFlag::None => {}
        }
        if let Some(spec) = &hole.format_spec {
            let text = self.temporary();
            self.joined(text, |this, list| this.append_elements(list, &spec.elements));
        }
        self.apply("format", src, src, 1 + usize::from(hole.format_spec.is_some()));
        self.emit(Op::Append { list, src });
    }

    /// Fills in a template. A hole that fails to compile or to run is left as it was written.
    pub(super) fn template(&mut self, pieces: &[TemplatePiece], dst: Reg) {
        let author = std::mem::replace(&mut self.author, Author::Template);
        let (tracing, error) = (self.tracing.take(), self.error.take());
        self.joined(dst, |this, list| {
            let src = this.temporary();
            for piece in pieces {
                this.load_constant(Constant::Str(piece.text.clone()), src);
                if let Some(hole) = &piece.hole {
                    let guard = this.emit(Op::Guard { to: 0 });
                    let value = this.temporary();
                    this.expression_to(hole, value);
                    this.emit(Op::Move { dst: src, src: value });
                    if this.error.take().is_some() {
                        this.code.ops[guard as usize] = Op::Jump { to: 0 };
                    }
                    this.land([guard]);
                    this.emit(Op::Unguard);
                }
                this.emit(Op::Append { list, src });
            }
        });
        (self.author, self.tracing, self.error) = (author, tracing, error);
    }
}
