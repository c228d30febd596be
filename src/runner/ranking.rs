//! Which functions lead to which, and so which of them is likeliest to be the table.

use std::cmp::Reverse;

use dp::Span;

use crate::Diagnostic;
use crate::DiagnosticKind::NoTable;

/// For each function, whether its calls lead to each of the others.
pub type Reach = Vec<Vec<bool>>;

/// `direct` has the functions that each function calls itself.
pub fn reach(direct: &[Vec<usize>]) -> Reach {
    let from = |first: &Vec<usize>| {
        let mut seen = vec![false; direct.len()];
        let mut waiting = first.clone();
        while let Some(next) = waiting.pop() {
            if !std::mem::replace(&mut seen[next], true) {
                waiting.extend(&direct[next]);
            }
        }
        seen
    };
    direct.iter().map(from).collect()
}

/// Those of most merit come first, then those that no other leads to, then the last in the text.
pub fn ranked<M: Ord>(
    reach: &Reach,
    candidates: &[usize],
    merit: impl Fn(usize) -> M,
) -> Vec<usize> {
    let mut ranked = candidates.to_vec();
    ranked.sort_by_cached_key(|&index| {
        let is_helper = candidates.iter().any(|&it| reach[it][index] && !reach[index][it]);
        Reverse((merit(index), !is_helper, index))
    });
    ranked
}

pub fn no_table(source: &str) -> Diagnostic {
    let message = "There is no table here: no function is cached or calls itself.";
    Diagnostic::new(NoTable, source, Span::default(), message)
}

pub fn check_few_axes(source: &str, name: Span, count: usize) -> Result<(), Diagnostic> {
    if count <= 3 {
        return Ok(());
    }
    let function = name.text(source);
    let message = format!("`{function}` has {count} parameters that change. At most 3 may here.");
    Err(Diagnostic::new(NoTable, source, name, message))
}

/// Refuses a function that has no parameter for one of the axes.
pub fn check_axes(
    source: &str,
    name: Span,
    parameters: usize,
    axes: &[usize],
) -> Result<(), Diagnostic> {
    let needed = axes.iter().max().map_or(0, |last| last + 1);
    if parameters >= needed {
        return Ok(());
    }
    let message = format!("`{}` is missing a parameter. It must take {needed}.", name.text(source));
    Err(Diagnostic::new(NoTable, source, name, message))
}
