//! Where a program sets a variable, and where it reads or writes a container's items.

use dp::Span;

use crate::typed::syntax::{Expr, ExprKind, Part};

const WRITERS: [&str; 8] =
    ["put", "putIfAbsent", "merge", "set", "add", "insert", "emplace", "push_back"];
const READERS: [&str; 8] =
    ["get", "getOrDefault", "containsKey", "contains", "count", "find", "at", "charAt"];

pub struct Store<'a> {
    /// The variable, or the container that the item is in.
    pub name: &'a str,
    pub is_item: bool,
    /// Whether it is `name = value`.
    pub is_plain: bool,
    pub target: &'a Expr,
    pub value: Option<&'a Expr>,
    pub span: Span,
}

impl Store<'_> {
    /// Whether it only marks a cell as empty, with −1 or `null`.
    pub fn is_blank(&self) -> bool {
        self.value.is_some_and(|value| match &value.kind {
            ExprKind::Unary { sign: "-", operand } => matches!(operand.kind, ExprKind::Whole(1, _)),
            other => matches!(other, ExprKind::Null),
        })
    }
}

/// The object and the arguments of a call of one of these methods.
pub fn method_call<'a>(call: &'a Expr, methods: &[&str]) -> Option<(&'a Expr, &'a [Expr])> {
    let ExprKind::Call { callee, arguments } = &call.kind else { return None };
    let ExprKind::Member { of, name, .. } = &callee.kind else { return None };
    methods.contains(&&**name).then_some((of, arguments))
}

/// The `a` and the `i` of `a[i]`, `a.get(i)` or `a.count(i)`.
pub fn lookup(item: &Expr) -> Option<(&Expr, &Expr)> {
    if let ExprKind::Item { of, index } = &item.kind {
        return Some((of, index));
    }
    let (of, arguments) = method_call(item, &READERS)?;
    Some((of, arguments.first()?))
}

/// The `dp` of `dp[i][j]`, `this.dp.get(i)` or `dp`.
pub fn container(item: &Expr) -> Option<&str> {
    lookup(item).map_or_else(|| item.last_name(), |(of, _)| container(of))
}

pub fn stores(within: Part<'_>) -> impl Iterator<Item = Store<'_>> {
    within.expressions().filter_map(|it| {
        let (target, value) = match &it.kind {
            ExprKind::Assign { target, value, .. } => (&**target, Some(&**value)),
            ExprKind::Step { target, .. } => (&**target, None),
            _ => method_call(it, &WRITERS).map(|(of, arguments)| (of, arguments.last()))?,
        };
        let is_item = lookup(target).is_some() || matches!(it.kind, ExprKind::Call { .. });
        let is_plain = !is_item && matches!(it.kind, ExprKind::Assign { sign: None, .. });
        Some(Store { name: container(target)?, is_item, is_plain, target, value, span: it.span })
    })
}

/// Whether the variable itself is given a value.
pub fn is_set(within: Part, name: &str) -> bool {
    stores(within).any(|it| it.target.name() == Some(name) && !it.is_item)
}

pub fn is_indexed(within: Part, name: &str) -> bool {
    within.expressions().filter_map(lookup).any(|(of, _)| of.name() == Some(name))
}
