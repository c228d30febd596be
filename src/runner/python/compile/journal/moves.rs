//! Notes what moves a container's items about, or takes some out.

use ruff_python_ast::{Expr, ExprCall, ExprSubscript};

use super::Compiler;
use super::survey::Chain;
use crate::journal::plan::{Note, Writing};
use crate::python::syntax::walk::Search;

impl Compiler<'_> {
    /// Compiles a call, which may be one such as `dp.pop()` or `dp.sort()`.
    pub fn note_moving_call(&mut self, call: &ExprCall, compile: impl FnOnce(&mut Self)) {
        let Some(method) = call.func.as_attribute_expr() else { return compile(self) };
        let key = call.arguments.args.first();
        let moves = match (method.attr.as_str(), key) {
            ("sort" | "reverse" | "popleft", None) | ("pop" | "remove", Some(_)) => true,
            ("pop" | "popitem" | "clear", None) | ("discard", Some(_)) => false,
            _ => return compile(self),
        };
        self.note_moves(&method.value, key, moves, compile);
    }

    /// Compiles `del dp[i]`.
    pub fn note_deletion(&mut self, item: &ExprSubscript, compile: impl FnOnce(&mut Self)) {
        self.note_moves(&item.value, Some(&item.slice), true, compile);
    }

    pub(super) fn moving(&mut self, container: &Expr) -> Writing {
        let writing = self.writing(container, Some(""), None);
        self.code.plan.writes[writing.write as usize].site.is_move = true;
        writing
    }

    /// The container and the key are worked out once more, beforehand, if that does nothing new.
    fn note_moves(
        &mut self,
        container: &Expr,
        key: Option<&Expr>,
        moves: bool,
        compile: impl FnOnce(&mut Self),
    ) {
        let is_followed =
            Chain::repeatable(container).is_some() && self.module_named(container).is_none();
        if self.journaling.is_none() || !is_followed {
            return compile(self);
        }
        let is_unrepeatable = |it: &Expr| {
            it.is_call_expr() || it.is_named_expr() || it.is_slice_expr() || it.is_starred_expr()
        };
        let key = key.filter(|key| !key.has(is_unrepeatable));
        let (of, key) = self
            .untraced(|this| (this.consecutive([container]), key.map(|it| this.consecutive([it]))));
        compile(self);
        let writing = self.moving(container);
        if moves {
            self.note(Note::Moved { of, is_whole: false, writing });
        }
        self.note(Note::Removed { of, key, writing });
    }
}
