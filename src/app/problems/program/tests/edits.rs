//! Half-made programs, such as an editor holds between two keys.

use dp::Table;
use runner::Limits;
use runner::python::mutants;

use super::super::worksheet::tasks;
use super::{Definition, Instance, Solution, every_entry};
use crate::problems::common::{Picture, Wording};

/// `None` if the program is refused.
fn solve(source: &str) -> Option<Solution> {
    let instance = Instance::example(Definition::new(source).ok()?);
    instance.solve_within(Limits { cells: 500, memory: 1 << 22, work: 100_000 }).ok()
}

fn assert_can_be_shown(solution: &Solution) {
    let schedule = solution.schedule();
    assert_eq!(solution.style().extent, schedule.extent());
    assert!(!solution.plan().recurrence.text().is_empty() && tasks(solution).len() >= 2);
    for cell in [schedule.cell_at(0), solution.goal()] {
        assert_eq!(solution.derive(cell).value, Some(solution.value(cell)));
    }
    if let Some(outcome) = solution.trace(&[]).and_then(|trace| solution.outcome(&trace)) {
        assert!(outcome.sentence().ends_with('.'));
    }
}

#[test]
fn a_program_without_one_of_its_lines_is_shown_or_refused() {
    let mut shown = 0;
    for entry in every_entry() {
        let lines: Vec<&str> = entry.source.lines().collect();
        let first_code = lines.iter().position(|line| *line == "@cache").unwrap();
        for missing in (first_code..lines.len()).filter(|index| !lines[*index].contains(": ")) {
            if let Some(solution) =
                solve(&[&lines[..missing], &lines[missing + 1..]].concat().join("\n"))
            {
                assert_can_be_shown(&solution);
                shown += 1;
            }
        }
    }
    assert!(shown > 100);
}

#[test]
fn every_mutant_of_the_library_is_a_program() {
    for entry in every_entry() {
        let all = mutants(entry.source);
        assert!(all.len() >= 7, "{}", entry.id);
        for mutant in all {
            let source = mutant.apply(entry.source);
            assert!(Definition::new(&source).is_ok(), "{source}");
            if let Some(solution) = solve(&source) {
                assert_can_be_shown(&solution);
            }
        }
    }
}
