//! The names that variables and tables are recorded under.

use dp::Span;

use crate::code::Reg;
use crate::journal::plan::{Access, Name, Variable};
use crate::typed::checked::{Checked, Form, Kind, Node};
use crate::typed::emit::Emitter;
use crate::typed::emit::tracing::is_container;

/// A name, and the subscripts that follow it: `dp[i][j]`. There may be none.
pub struct Chain {
    pub name: Name,
    /// Whether each call has one of its own, which no other function sees.
    pub is_private: bool,
    /// Empty for an index that is not in the text.
    pub indices: Vec<Span>,
    /// How many of the last of those reach into a pair or a string.
    pub parts: usize,
}

impl Chain {
    /// It looks through references, so that after `int& best = dp[i]`, `best` is `dp[i]`.
    pub fn of(mut node: &Node, checked: &Checked, source: &str) -> Option<Self> {
        let (mut indices, mut parts) = (Vec::new(), 0);
        let (name, is_private) = loop {
            node = match (&node.kind, &node.parts[..]) {
                (Kind::Held(_, original), _) => original,
                (Kind::Block, [.., inner]) | (Kind::Item(Form::Target), [inner, _])
                    if is_container(&node.ty) || !indices.is_empty() =>
                {
                    inner
                }
                (Kind::Item(form), [of, index, ..]) if *form != Form::Target => {
                    let index =
                        if let Kind::Held(_, original) = &index.kind { original } else { index };
                    indices.insert(
                        0,
                        index.written().role.map_or(Span::default(), |_| index.written().span),
                    );
                    parts += usize::from(*form == Form::Part);
                    of
                }
                (&Kind::Variable(id), _) => {
                    let variable = &checked.variables[id];
                    let is_private =
                        variable.owner.is_some() && !variable.is_captured && !variable.has_address;
                    break (
                        Name {
                            text: variable.name.to_string(),
                            function: variable.owner.and(variable.function),
                        },
                        is_private,
                    );
                }
                (Kind::Field(_, field), [of]) => {
                    let is_own = matches!(of.kind, Kind::Variable(id) if checked.variables[id].name.is_empty());
                    let is_named = is_container(&node.ty)
                        && node.role.is_some()
                        && matches!(of.kind, Kind::Variable(_));
                    let text =
                        if is_own { field } else { is_named.then(|| node.span.text(source))? };
                    break (Name { text: text.into(), function: None }, false);
                }
                _ => return None,
            };
        };
        (!name.text.is_empty()).then_some(Self { name, is_private, indices, parts })
    }
}

impl Emitter<'_> {
    pub(super) fn chain(&self, node: &Node) -> Option<Chain> {
        self.journaling.as_ref().and_then(|_| Chain::of(node, self.checked, self.source))
    }

    /// The variable that a node is, if its values are recorded.
    pub(super) fn recorded(&mut self, node: &Node) -> Option<Variable> {
        let is_counter =
            matches!(node.kind, Kind::Variable(id) if self.checked.variables[id].is_counter);
        let Chain { name, is_private, .. } =
            self.chain(node).filter(|it| it.indices.is_empty() && !is_counter)?;
        Some(Variable { name: self.code.plan.name_id(name), is_private })
    }

    /// Of an item, or with `is_new` of one that is added to this container. `None` within a cell.
    pub(super) fn access(
        &mut self,
        node: &Node,
        is_new: bool,
        [of, index, src]: [Reg; 3],
    ) -> Option<(Access, usize)> {
        let depths = &self.journaling.as_ref()?.depths;
        let Some(Chain { name, indices, parts, .. }) =
            self.chain(node).filter(|_| is_new || !matches!(node.kind, Kind::Item(Form::Target)))
        else {
            // It is recorded only if it turns out to be part of a table that has a name.
            let name = self.code.plan.name_id(Name { text: String::new(), function: None });
            return Some((
                Access { of, index, src, name, is_outermost: false, may_be_row: true },
                0,
            ));
        };
        let level = indices.len() + usize::from(is_new);
        let may_be_row = level < depths.get(&name.text).copied().unwrap_or_default();
        let name = self.code.plan.name_id(name);
        (parts == 0 || level == 1).then_some((
            Access { of, index, src, name, is_outermost: level == 1, may_be_row },
            level,
        ))
    }
}
