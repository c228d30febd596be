//! Starting values for the arguments of a call that is added.

use ruff_python_ast::{Expr, Stmt, StmtFunctionDef};

use super::arguments::{declared_type, guessed_type, row_length};
use crate::outline::starts::Entry;
use crate::python::syntax::Module;
use crate::python::syntax::functions::given_parameters;
use crate::python::syntax::walk::Search;

/// Built-ins that make a judge's nodes from a list.
pub const NODE_BUILDERS: [&str; 2] = ["tree_from_level_order", "linked_list_from"];

pub struct Starts<'a> {
    pub module: &'a Module,
    pub def: &'a StmtFunctionDef,
    pub is_for_loops: bool,
}

impl Starts<'_> {
    /// Code for a small value that suits the parameter `name`, which is at `position` in the call.
    pub fn value(&self, name: &str, declared: Option<&str>, position: usize) -> String {
        if let Some(nodes) = self.nodes(name, declared) {
            return nodes;
        }
        let entry = Entry {
            name: &self.def.name,
            texts: self.def.body.pick(|it| Some(it.as_string_literal_expr()?.value.to_str())),
            parameters: given_parameters(self.def).len(),
            takes_a_list: self.takes_a_list(),
            is_for_loops: self.is_for_loops,
        };
        let rows = |name: &str| row_length(self.def, name);
        entry.start(name, &self.kind(name, declared), position, &rows).into()
    }

    /// A type in lower case, such as `list[int]`.
    fn kind(&self, name: &str, declared: Option<&str>) -> String {
        match declared {
            Some(kind) => kind.to_lowercase().replace("sequence", "list").replace("array", "list"),
            None => guessed_type(self.module, self.def, name).into(),
        }
    }

    /// A tree or a linked list, of the program's own class if it has one.
    fn nodes(&self, name: &str, declared: Option<&str>) -> Option<String> {
        let has_member = |member: &'static str| {
            move |it: &Expr| it.as_attribute_expr().is_some_and(|it| it.attr.id == member)
        };
        let class = |member: &'static str, judges: &'static str, usual_name: &str| {
            let is_node = match declared {
                Some(kind) => kind.contains(judges) || kind.contains("Node") && name == usual_name,
                None => name == usual_name && self.module.body.has(has_member(member)),
            };
            let mut classes = self.module.body.iter().filter_map(Stmt::as_class_def_stmt);
            let own =
                classes.find(|it| it.name.ends_with("Node") && it.body.has(has_member(member)));
            is_node.then(|| own.map_or(judges, |class| class.name.as_str()))
        };
        let [tree, list] = NODE_BUILDERS;
        match class("left", "TreeNode", "root") {
            Some(class) => Some(format!("{tree}([3, 4, 5, 1, 3, None, 1], {class})")),
            None => {
                Some(format!("{list}([3, 1, 4, 2, 5], {})", class("next", "ListNode", "head")?))
            }
        }
    }

    fn takes_a_list(&self) -> bool {
        given_parameters(self.def).into_iter().any(|parameter| {
            let declared = declared_type(self.module, self.def, parameter);
            self.kind(parameter.name(), declared).contains("list")
        })
    }
}
