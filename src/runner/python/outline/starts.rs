//! Starting values for the arguments of a call that is added.

use ruff_python_ast::{Expr, Stmt, StmtFunctionDef};

use super::arguments::{declared_type, guessed_type, row_length};
use crate::python::syntax::Module;
use crate::python::syntax::functions::given_parameters;
use crate::python::syntax::walk::Search;

/// Built-ins that make a judge's nodes from a list.
pub const NODE_BUILDERS: [&str; 2] = ["tree_from_level_order", "linked_list_from"];

const WEIGHTED_EDGES: &str = "[[0, 1, 4], [1, 2, 1], [1, 3, 5], [3, 4, 2]]";

pub struct Starts<'a> {
    pub module: &'a Module,
    pub def: &'a StmtFunctionDef,
    /// A link leaves out a starting value, so those for a table of calls can never change.
    pub is_for_loops: bool,
}

impl Starts<'_> {
    /// Code for a small value that suits the parameter `name`, which is at `position` in the call.
    pub fn value(&self, name: &str, declared: Option<&str>, position: usize) -> String {
        if let Some(nodes) = self.nodes(name, declared) {
            return nodes;
        }
        let kind = self.kind(name, declared);
        let usual = self.usual(name, &kind);
        let plain = match row_length(self.def, name) {
            Some(2) => "[[0, 1], [1, 2], [1, 3], [3, 4]]",
            Some(3) => WEIGHTED_EDGES,
            _ => value_of_type(name, &kind, position),
        };
        usual.unwrap_or(plain).into()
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

    /// What well-known problems mean by a name.
    fn usual(&self, name: &str, kind: &str) -> Option<&'static str> {
        let is_tested_for = |letters: &[&str]| {
            let is_one = |text: &str| letters.contains(&text);
            self.def
                .body
                .has(|it| it.as_string_literal_expr().is_some_and(|it| is_one(it.value.to_str())))
        };
        let name = name.to_lowercase();
        Some(match (kind.matches("list").count(), kind.contains("str"), &*name) {
            // With the plain values, these two end before they make a table.
            (0, true, "s3") => "\"abbaccabb\"",
            (1, false, _) if self.def.name.id == "canPartition" => "[3, 1, 4, 2]",
            _ if !self.is_for_loops => return None,
            (0, true, "binary") => "\"10110\"",
            (0, true, "p" | "pattern") if is_tested_for(&["*"]) => "\"a*bc*ab\"",
            (0, true, _) if is_tested_for(&["(", ")"]) => "\"(()())(\"",
            (0, true, _) if is_tested_for(&["0", "1", "26"]) => "\"110211\"",
            (0, false, "n") if self.takes_a_list() => "5",
            (0, false, "n") if given_parameters(self.def).len() == 1 => "7",
            (0, false, "w" | "cap" | "sum" | "total" | "val") => "7",
            (0, false, "fee" | "diff" | "difference") => "1",
            (1, false, "coins") => "[1, 3, 4]",
            (1, false, "days") => "[1, 4, 6, 7, 8]",
            (1, false, "primes") => "[2, 3, 5]",
            (2, false, "triangle") => "[[2], [3, 1], [6, 5, 2], [4, 1, 7, 3]]",
            (2, false, "obstaclegrid") => "[[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]",
            (2, false, "intervals" | "pairs" | "envelopes" | "questions") => {
                "[[1, 3], [2, 4], [3, 5], [5, 6], [4, 7]]"
            }
            (2, false, "edges" | "flights") if row_length(self.def, &name).is_none() => {
                WEIGHTED_EDGES
            }
            _ => return None,
        })
    }

    fn takes_a_list(&self) -> bool {
        given_parameters(self.def).into_iter().any(|parameter| {
            let declared = declared_type(self.module, self.def, parameter);
            self.kind(parameter.name(), declared).contains("list")
        })
    }
}

/// Neighbours differ, and their lists are equally long.
fn value_of_type(name: &str, kind: &str, position: usize) -> &'static str {
    let by_turns = |first, second| if position.is_multiple_of(2) { first } else { second };
    match (kind.matches("list").count(), kind.contains("str")) {
        (0, true) => by_turns("\"abcab\"", "\"bacb\""),
        (1, true) => "[\"ab\", \"c\", \"abc\"]",
        (_, true) => "[[\"1\", \"0\", \"1\"], [\"1\", \"1\", \"1\"], [\"0\", \"1\", \"1\"]]",
        (1, false) => by_turns("[3, 1, 4, 2, 5]", "[2, 5, 1, 3, 4]"),
        (2.., false) => "[[1, 3, 1], [2, 5, 1], [4, 2, 1]]",
        (0, false) if kind == "bool" => "True",
        (0, false) if kind == "float" => "0.5",
        (0, false) if matches!(name, "k" | "d") => "2",
        (0, false) if matches!(name, "target" | "amount" | "capacity") => "7",
        (0, false) => by_turns("5", "3"),
    }
}
