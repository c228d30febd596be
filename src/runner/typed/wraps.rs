//! Finds the arithmetic that is meant to wrap: hashes, random numbers and work on bits.

use std::collections::HashSet;

use dp::Span;

use super::syntax::{Expr, ExprKind, Module, Part, StmtKind};
use super::table::stores::stores;
use super::table::{Functions, loop_variables};

const HASH_WORDS: [&str; 8] = ["hash", "hsh", "seed", "rand", "rng", "rnd", "checksum", "splitmix"];

/// A count is multiplied by a small number. A hash takes an odd one of at least this size.
const LEAST_BASE: u128 = 29;

/// Only a generator multiplies by so much, even if it then takes a remainder.
const HUGE_BASE: u128 = 1 << 20;

/// A value is given to a variable or an item, or is returned by the function of that name.
struct Giving<'a> {
    name: &'a str,
    value: &'a Expr,
    span: Span,
}

/// An overflow within any of these is no bug.
pub fn meant(module: &Module) -> Vec<Span> {
    let functions = Functions::of(module);
    let (givings, all) = (givings(&functions), || module.parts().flat_map(Part::expressions));
    let hashers = functions.all.iter().filter(|it| is_hash_name(&it.name));
    let mut spans: Vec<Span> = hashers.clone().map(|it| it.function.span).collect();
    let mut hashes: HashSet<&str> = hashers.map(|it| &*it.name).chain(["hashCode"]).collect();
    hashes.extend(givings.iter().filter(|it| it.mixes(&functions)).map(|it| it.name));
    // What is made of a hash is one too, until it is cut down to size.
    for giving in givings.iter().chain(&givings) {
        if mentions(giving.value, |it| hashes.contains(it)) && !has(giving.value, &["%", "&", "=="])
        {
            hashes.insert(giving.name);
        }
    }
    spans.extend(givings.iter().filter(|it| hashes.contains(it.name)).map(|it| it.span));

    let is_by_32 = |it: &Expr| matches!(binary(it), Some((_, "<<", by)) if whole(by) == Some(32));
    let packs_pairs = all().any(is_by_32);
    let is_meant = |it: &&Expr| match (&it.kind, binary(it)) {
        (ExprKind::Cast { value, .. }, _) => {
            packs_pairs && binary(value).is_none() || mentions(it, |it| hashes.contains(it))
        }
        (_, Some((_, "&" | "|" | "^" | ">>" | ">>>", _))) => true,
        // `(1 << 31) - 1`
        (_, Some((left, "-", _))) if matches!(binary(left), Some((_, "<<", _))) => true,
        (_, Some((_, "+" | "-" | "*", _))) => mentions(it, |it| hashes.contains(it)),
        (_, Some((left, "<" | ">" | ">=" | "==" | "!=", right))) => {
            tests_for_wrap(module, left, right) || tests_for_wrap(module, right, left)
        }
        _ => false,
    };
    spans.extend(all().filter(is_meant).map(|it| it.span));
    spans
}

fn givings<'a>(functions: &'a Functions) -> Vec<Giving<'a>> {
    let parts = || functions.module.parts();
    let declared =
        parts().flat_map(Part::variables).map(|it| Some((&*it.name, it.value()?, it.span)));
    let stored = parts().flat_map(stores).map(|it| Some((it.name, it.value?, it.span)));
    let returned = parts().flat_map(Part::statements).map(|it| match &it.kind {
        StmtKind::Return(Some(value)) => Some((&*functions.around(it.span)?.name, value, it.span)),
        _ => None,
    });
    let all = declared.chain(stored).chain(returned).flatten();
    all.map(|(name, value, span)| Giving { name, value, span }).collect()
}

impl Giving<'_> {
    /// Whether it is like `h = h * 31 + c`, `power[i] = power[i - 1] * BASE` or `h += h << 5`.
    fn mixes(&self, functions: &Functions) -> bool {
        let Self { name, value, span } = *self;
        let (module, is_own) = (functions.module, |it| mentions(it, |it| it == name));
        let is_base = |factor: &Expr| {
            let named = factor.last_name().and_then(|it| functions.variable(it)?.value());
            let is_counter = |name| loop_variables(module).contains(&name);
            match whole(named.unwrap_or(factor)) {
                Some(base) if has(value, &["%"]) => base >= HUGE_BASE && base % 2 == 1,
                Some(base) => {
                    (base >= LEAST_BASE && base % 2 == 1 || base >= 26 && name == "h")
                        && !factor.name().is_some_and(is_counter)
                }
                None => {
                    factor.last_name().is_some_and(|it| it.eq_ignore_ascii_case("base"))
                        && dp::text::words(&module.source).any(is_hash_name)
                }
            }
        };
        let is_scaled = module.text(span).contains("*=");
        let mut operations = Part::Expr(value).expressions().filter_map(binary);
        is_hash_name(name) && (is_scaled || has(value, &["*", "<<", "^"]))
            || is_scaled && is_base(value)
            || operations.any(|(left, sign, right)| match sign {
                "*" => is_own(left) && is_base(right) || is_own(right) && is_base(left),
                "<<" => is_own(left) && whole(right) >= Some(5),
                _ => false,
            })
    }
}

/// `a + b < 0`, `a + b < a` or `(int) x != x`.
fn tests_for_wrap(module: &Module, tried: &Expr, other: &Expr) -> bool {
    let is_other = |it: &Expr| module.text(it.span) == module.text(other.span);
    match (&tried.kind, binary(tried)) {
        (ExprKind::Cast { value, .. }, _) => is_other(value),
        (_, Some((left, "+", right))) => {
            whole(other) == Some(0) || is_other(left) || is_other(right)
        }
        _ => false,
    }
}

fn is_hash_name(name: &str) -> bool {
    let name = name.to_lowercase();
    HASH_WORDS.iter().any(|it| name.contains(it))
        && !["map", "set", "table", "operand"].iter().any(|it| name.contains(it))
}

fn binary(expression: &Expr) -> Option<(&Expr, &str, &Expr)> {
    let ExprKind::Binary { sign, left, right } = &expression.kind else { return None };
    Some((left, sign, right))
}

fn whole(expression: &Expr) -> Option<u128> {
    if let ExprKind::Whole(int, _) = expression.kind { Some(int.unsigned_abs()) } else { None }
}

fn has(within: &Expr, signs: &[&str]) -> bool {
    Part::Expr(within).expressions().filter_map(binary).any(|it| signs.contains(&it.1))
}

fn mentions(within: &Expr, is_it: impl Fn(&str) -> bool) -> bool {
    Part::Expr(within).expressions().filter_map(Expr::last_name).any(is_it)
}
