//! Finds loops to fill a grid with: natural ones, in which every read comes earlier.

use super::Grid;
use crate::{Counter, Extent, Key, Loop, Order};

/// `directions` are those of the reads, and `entries` how many places of the grid are used.
pub fn order(grid: &Grid, directions: &[Key], entries: usize, prefers_spans: bool) -> Order {
    use Counter::{Difference, I, J, K, Sum};
    // Rows from the bottom up would do for intervals too, but hide that short ones come first.
    let shrinks = |step: &Key| matches!(step.leading(), [i, j] if i >= 0 && j <= 0);
    let Extent { rows, columns } = grid.extent();
    let is_triangle = rows.abs_diff(columns) <= 1 && entries < rows.saturating_mul(columns);
    let is_intervals = grid.is_even() && is_triangle && directions.iter().all(shrinks);
    // With a third parameter, each block of columns is such a triangle.
    let rows_in_each = grid.rows.iter().cycle();
    let has_even_blocks = columns % rows == 0
        && grid.columns.iter().zip(rows_in_each).all(|((_, column), row)| column == row);
    let is_shorter = |step: &Key| shrinks(step) && step.leading() != [0, 0];
    let has_triangles = has_even_blocks
        && entries < rows.saturating_mul(columns)
        && directions.iter().all(is_shorter);
    let nestings: &[&[Counter]] = match grid.parameters {
        1 => &[&[I]],
        2 if is_intervals => &[&[Difference, I]],
        2 if grid.is_even() => &[&[I, J], &[J, I], &[Difference, I], &[Sum, I]],
        2 => &[&[I, J], &[J, I]],
        _ if has_triangles && prefers_spans => &[&[Difference, I, K]],
        _ => &[&[I, K, J], &[K, I, J], &[K, J, I]],
    };
    let reader = Key::whole(&[]);
    let works = |order: &Order| {
        let zigzags =
            |pair: &[Loop]| crosses_columns(pair) && pair[0].is_rising != pair[1].is_rising;
        !order.loops().windows(2).any(zigzags)
            && directions.iter().all(|step| order.compare(step, &reader).is_lt())
    };
    let mut orders = nestings.iter().flat_map(|counters| Order::rising(counters).each_way());
    orders.find(works).unwrap_or(Order::RECURSION)
}

/// An order's loops as they cross the screen. Without any, each layer fills row by row.
pub fn sweeps(order: &Order) -> Vec<Loop> {
    match order.loops() {
        [] => Order::rising(&[Counter::I, Counter::J]).loops().to_vec(),
        [only] => vec![Loop { counter: Counter::J, ..*only }],
        loops => {
            let depths = (0..loops.len()).filter(|depth| !crosses_columns(&loops[*depth..]));
            depths.map(|depth| loops[depth]).collect()
        }
    }
}

/// Whether these loops start with one over the groups and one within each, which on screen are one
/// sweep across all the columns.
fn crosses_columns(loops: &[Loop]) -> bool {
    matches!(loops, [Loop { counter: Counter::K, .. }, Loop { counter: Counter::J, .. }, ..])
}
