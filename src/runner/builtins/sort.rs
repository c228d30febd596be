//! A stable sort whose comparisons may fail, which the standard library's may not.

use crate::fault::{Outcome, refuse};
use crate::heap::Heap;
use crate::value::Value;

/// Takes a list of items, a list of their keys, and whether to reverse. Returns a new list.
pub fn sort(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let (items, keys) = (heap.items(args[0])?, heap.items(args[1])?);
    let is_reversed = heap.integer(args[2])? != 0;
    let mut order: Vec<usize> = (0..items.len().min(keys.len())).collect();
    let mut merged = Vec::with_capacity(order.len());
    let overtakes =
        |later: usize, earlier: usize| match heap.order(keys[later], keys[earlier], 0)? {
            Some(order) => Ok(if is_reversed { order.is_gt() } else { order.is_lt() }),
            None => refuse!("Sorting values that have no order, such as `nan`, is not supported."),
        };
    let mut width = 1;
    while width < order.len() {
        heap.spend(3 * order.len() as u64)?;
        for runs in order.chunks(2 * width) {
            let (left, right) = runs.split_at(width.min(runs.len()));
            merge(left, right, &mut merged, &overtakes)?;
        }
        std::mem::swap(&mut order, &mut merged);
        merged.clear();
        width *= 2;
    }
    Ok(heap.list(order.into_iter().map(|position| items[position]).collect()))
}

fn merge<'a>(
    mut left: &'a [usize],
    mut right: &'a [usize],
    merged: &mut Vec<usize>,
    overtakes: &impl Fn(usize, usize) -> Outcome<bool>,
) -> Outcome<()> {
    while let (Some(&earlier), Some(&later)) = (left.first(), right.first()) {
        let run = if overtakes(later, earlier)? { &mut right } else { &mut left };
        merged.extend(run.split_off_first());
    }
    merged.extend(left);
    merged.extend(right);
    Ok(())
}
