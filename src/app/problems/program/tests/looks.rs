use dp::calls::CallTree;
use dp::{Cell, Datum};
use runner::python::Repr;

use super::{Instance, every_entry, library, solved};
use crate::problems::common::Picture;

#[test]
fn the_larger_example_repeats_nearly_every_call() {
    // Each of its calls makes one other, so it has nothing to repeat.
    for entry in every_entry().filter(|entry| entry.id != "max-subarray") {
        let solution = Instance::wasteful(&entry.definition()).solve().unwrap();
        let tree = CallTree::new(&solution, false).unwrap();
        let (calls, cells) = (tree.size(), tree.distinct_calls().count() as u64);
        assert!(calls > 20 * cells, "{}: {calls} calls on {cells} cells", entry.id);
    }
}

#[test]
fn the_larger_example_leaves_settings_alone() {
    let larger = Instance::wasteful(&library::find("alignment").unwrap().definition());
    assert_eq!(larger.value("gap"), Some(&Datum::Int(-2)));
    assert!(larger.value("a").unwrap().str().starts_with("GATTCAGATTCA"));
}

#[test]
fn values_that_grow_exponentially_use_the_whole_scale() {
    let solution = solved("fibonacci", &[("n", "2000")]);
    let heats = [500, 1_000, 2_000].map(|j| solution.content(Cell::new(0, j)).heat.0);
    assert_eq!(heats, [31, 63, 127]);
}
