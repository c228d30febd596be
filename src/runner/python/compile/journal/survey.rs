//! What a program's text says about its names and expressions, as far as the journal cares.
//! Names are taken by their text, whatever function they are in.

use std::collections::{HashMap, HashSet};

use ruff_python_ast::{Expr, ExprCall, ExprSubscript, Operator, Stmt};

use super::setters::Setter;
use crate::python::syntax::Module;
use crate::python::syntax::walk::{Search, Syntax, assignment, last_name};

/// A name, and the subscripts that follow it: `dp[i][j]`. There may be none.
pub struct Chain<'e> {
    pub root: &'e Expr,
    pub levels: Vec<&'e ExprSubscript>,
}

impl<'e> Chain<'e> {
    /// `None` if it has a slice, or starts from anything but `name` or `name.attribute`.
    pub fn of(mut root: &'e Expr) -> Option<Self> {
        let mut levels = Vec::new();
        while let Expr::Subscript(level) = root {
            levels.insert(0, level);
            root = &level.value;
        }
        let is_named = root.as_attribute_expr().map_or(root, |it| &it.value).is_name_expr();
        (is_named && !levels.iter().any(|it| it.slice.is_slice_expr()))
            .then_some(Self { root, levels })
    }

    /// The same, if working it out a second time does nothing new.
    pub fn repeatable(expression: &'e Expr) -> Option<Self> {
        Self::of(expression)
            .filter(|_| !expression.has(|it| it.is_call_expr() || it.is_named_expr()))
    }
}

/// The receiver, the name and the arguments of a call such as `dp.append(x)`.
pub fn method_call(expression: &Expr) -> Option<(&Expr, &str, &[Expr])> {
    let ExprCall { func, arguments, .. } = expression.as_call_expr()?;
    let method = func.as_attribute_expr()?;
    let is_plain =
        arguments.keywords.is_empty() && !arguments.args.iter().any(Expr::is_starred_expr);
    is_plain.then_some((&method.value, &method.attr, &arguments.args))
}

/// The name and the arguments of a call without keywords, such as `list(dp)` or `copy.copy(dp)`.
pub fn plain_call(expression: &Expr) -> Option<(&str, &[Expr])> {
    let call = expression.as_call_expr().filter(|call| call.arguments.keywords.is_empty())?;
    Some((last_name(&call.func)?, &call.arguments.args))
}

/// What an expression is a copy of: `dp` for `dp[:]`, `dp.copy()`, `list(dp)` or `deepcopy(dp)`.
pub fn copied(expression: &Expr) -> Option<&Expr> {
    const COPIERS: [&str; 5] = ["list", "dict", "set", "copy", "deepcopy"];
    let original = match (expression, method_call(expression), plain_call(expression)) {
        (Expr::Subscript(item), ..) if is_whole_slice(&item.slice) => &item.value,
        (_, Some((original, "copy", [])), _) => original,
        (.., Some((name, [original]))) if COPIERS.contains(&name) => original,
        _ => return None,
    };
    Chain::repeatable(original).map(|_| original)
}

pub fn is_whole_slice(index: &Expr) -> bool {
    index
        .as_slice_expr()
        .is_some_and(|it| it.lower.is_none() && it.upper.is_none() && it.step.is_none())
}

/// Whether an expression lists its items, or makes them one by one.
pub fn is_display(expression: &Expr) -> bool {
    use Expr::{DictComp, List, ListComp, Set, SetComp};
    matches!(expression, List(_) | ListComp(_) | Set(_) | SetComp(_) | DictComp(_))
}

#[derive(Default)]
pub struct Survey {
    /// The names that are recorded as variables.
    pub variables: HashSet<String>,
    /// For each name that is written into, how many subscripts lead to its cells.
    pub depths: HashMap<String, usize>,
    /// Those, and the names that a loop assigns.
    changing: HashSet<String>,
    functions: HashSet<String>,
    pub setters: Vec<Setter>,
}

impl Survey {
    pub fn of(module: &Module) -> Self {
        let mut survey = Self::default();
        // Names whose cells are given a list, which may turn out to be a row.
        let mut given_lists = Vec::new();
        for statement in module.body.statements() {
            for (target, extra, value) in changes(statement) {
                let Some(Chain { root, levels }) = Chain::of(target) else { continue };
                let (name, depth) = (module.text(root).to_string(), levels.len() + extra);
                if depth == 0 {
                    survey.variables.insert(name);
                    continue;
                }
                if !matches!(value, Expr::Tuple(_))
                    && (is_row_like(value) || copied(value).is_some())
                {
                    given_lists.push((name.clone(), depth));
                }
                let deepest = survey.depths.entry(name).or_default();
                *deepest = depth.max(*deepest);
            }
            match statement {
                Stmt::FunctionDef(def) => {
                    survey.functions.insert(def.name.to_string());
                    survey.setters.extend(Setter::of(def));
                }
                Stmt::For(_) | Stmt::While(_) => {
                    let targets = statement.statements().into_iter().flat_map(changes);
                    survey.changing.extend(targets.map(|(target, ..)| module.text(target).into()));
                }
                _ => {}
            }
        }
        for Chain { root, levels } in module.body.pick(Chain::of) {
            let name = module.text(root);
            if given_lists.iter().any(|(given, depth)| given == name && *depth + 1 == levels.len())
                && let Some(deepest) = survey.depths.get_mut(name)
            {
                *deepest = levels.len().max(*deepest);
            }
        }
        survey.variables.extend(survey.setters.iter().flat_map(|it| it.values.clone()).flatten());
        survey.changing.extend(survey.depths.keys().cloned());
        survey
    }

    pub fn is_changing(&self, name: &str) -> bool {
        self.changing.contains(name)
    }

    /// Whether it can hold nothing that the program has worked out, as `[[0] * m for _ in range(n)]`.
    pub fn is_fill(&self, expression: &Expr) -> bool {
        let mut is_fill = true;
        expression.walk(&mut |node| {
            let Syntax::Expr(part) = node else { return false };
            match (part, plain_call(part)) {
                (_, Some(("len" | "range", _))) => return false,
                (Expr::BinOp(times), _)
                    if times.op == Operator::Mult && times.left.is_list_expr() =>
                {
                    is_fill &= self.is_fill(&times.left);
                    return false;
                }
                (Expr::Name(name), _) => is_fill &= !self.is_changing(&name.id),
                (Expr::Subscript(_), _) => is_fill = false,
                (Expr::Call(call), _) => {
                    is_fill &= !last_name(&call.func).is_some_and(|it| self.functions.contains(it))
                }
                _ => {}
            }
            is_fill
        });
        is_fill
    }

    /// Whether an expression may make a container whose items are worked out.
    pub fn may_make_row(&self, value: &Expr) -> bool {
        let is_new =
            is_display(value) || matches!(value, Expr::BinOp(_) | Expr::Call(_) | Expr::Dict(_));
        let is_number =
            matches!(plain_call(value), Some(("min" | "max" | "sum" | "abs" | "int", _)))
                || value.is_bin_op_expr() && !value.has(|it| is_display(it) || it.is_call_expr());
        let is_copy = copied(value).is_some()
            || value.as_list_comp_expr().is_some_and(|it| copied(&it.elt).is_some());
        is_new && !is_number && !is_copy && !self.is_fill(value)
    }
}

fn is_row_like(value: &Expr) -> bool {
    match value {
        Expr::BinOp(binary) => is_display(&binary.left) || is_display(&binary.right),
        _ => is_display(value) || value.is_name_expr() || value.is_dict_expr(),
    }
}

/// What a statement assigns or adds to: each target, how many more subscripts lead from it to a
/// cell, and the value.
fn changes<'s>(statement: &'s Stmt) -> Vec<(&'s Expr, usize, &'s Expr)> {
    match statement {
        Stmt::AugAssign(update) => {
            vec![(&update.target, usize::from(is_display(&update.value)), &update.value)]
        }
        Stmt::Expr(bare) => match method_call(&bare.value) {
            Some((receiver, "append" | "add", [item]) | (receiver, "insert", [_, item])) => {
                vec![(receiver, 1, item)]
            }
            Some((receiver, "extend" | "update", [_])) => vec![(receiver, 1, &bare.value)],
            _ => Vec::new(),
        },
        _ => {
            let Some((targets, value)) = assignment(statement) else { return Vec::new() };
            let change = |target: &'s Expr| match target {
                Expr::Subscript(item) if item.slice.is_slice_expr() => (&*item.value, 1, target),
                _ => (target, 0, value),
            };
            targets.iter().flat_map(single_targets).map(change).collect()
        }
    }
}

fn single_targets(target: &Expr) -> Vec<&Expr> {
    match target {
        Expr::Tuple(parts) => parts.iter().flat_map(single_targets).collect(),
        Expr::List(parts) => parts.iter().flat_map(single_targets).collect(),
        _ => vec![target],
    }
}
