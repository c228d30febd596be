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
    let mut width = 1;
    while width < order.len() {
        heap.spend(3 * order.len() as u64)?;
        for runs in order.chunks(2 * width) {
            let (mut left, mut right) = runs.split_at(width.min(runs.len()));
            while let (Some(&earlier), Some(&later)) = (left.first(), right.first()) {
                let Some(order) = heap.order(keys[later], keys[earlier], 0)? else {
                    refuse!("Sorting values that have no order, such as `nan`, is not supported.");
                };
                let overtakes = if is_reversed { order.is_gt() } else { order.is_lt() };
                let run = if overtakes { &mut right } else { &mut left };
                merged.extend(run.split_off_first());
            }
            merged.extend(left);
            merged.extend(right);
        }
        std::mem::swap(&mut order, &mut merged);
        merged.clear();
        width *= 2;
    }
    Ok(heap.list(order.into_iter().map(|position| items[position]).collect()))
}
