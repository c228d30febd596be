//! What a seed deals depends on what a program works out, and not on what that costs.

use super::{Definition, Instance, every_entry, pasted};
use crate::lessons::set::{Homework, deal};
use crate::lessons::{Lesson, Stop};
use crate::link::packing::pack;

/// The same program, after a loop that does nothing.
fn slowed(source: &str, turns: usize) -> String {
    let (before, last) = source.rsplit_once("\nprint(").unwrap();
    format!("{before}\nfor _turn in range({turns}):\n    abs(_turn)\nprint({last}")
}

fn dealt(source: &str, seeds: u64) -> Vec<String> {
    let definition = Definition::new(source).unwrap();
    let deals = (0..seeds).flat_map(|seed| {
        [Instance::random(&definition, seed), Instance::exercise(&definition, seed)]
    });
    deals.map(|instance| format!("{:?}", instance.values)).collect()
}

#[test]
fn idle_work_changes_no_seed() {
    for entry in every_entry() {
        let slow = slowed(entry.source, 100_000);
        let work = pasted(&slow).solve().unwrap().run.work_done();
        assert!(work > 1_000_000, "{work}");
        assert_eq!(dealt(&slow, 5), dealt(entry.source, 5), "{}", entry.id);
    }
}

#[test]
fn idle_work_changes_no_students_task() {
    let seeds = |source: &str| {
        let link = format!("#/dp?src={}&view=practice&seed=1", pack(source));
        let stops = vec![Stop { link: link.as_str().into(), ..Stop::default() }];
        let set = Homework::new(&Lesson { stops, ..Lesson::default() }).unwrap();
        ["ada", "bo", "cy", "di"].map(|student| deal::seed(&set.tasks[0], student, 3))
    };
    let source = super::library::find("subset-sum").unwrap().source;
    assert_eq!(seeds(&slowed(source, 100_000)), seeds(source));
}

#[test]
fn a_program_that_never_ends_is_still_dealt_inputs() {
    let source =
        "n = 6\ndef f(i):\n    while i == 3:\n        pass\n    return i and f(i - 1)\nprint(f(n))";
    let instance = Instance::exercise(&pasted(source).definition, 1);
    assert!(matches!(instance.values[0], dp::Datum::Int(5..=7)));
}
