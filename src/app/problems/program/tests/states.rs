//! Tables whose axes are not one to three whole numbers.

use dp::scene::Axis;
use dp::text::joined;
use dp::{CallCounter, Table, Value};

use super::{Solution, every_entry, pasted, samples};
use crate::listing::{Language, ProblemCode};
use crate::problems::common::{Coding, Marking, Picture, Wording};

const WORDS: &str = "@cache\ndef f(s):\n return min((1 + f(s[k:]) for k in (1, 2) if s), default=0)\n\
    print(f('a-b'))";

const FOUR: &str = "@cache\ndef f(i, j, k, tight):\n if i == 0: return j + k\n \
    return max(f(i - 1, j + 1, k, False), f(i - 1, j, 1 - k, tight))\nprint(f(2, 0, 1, True))";

fn solve(source: &str) -> Solution {
    pasted(source).solve().unwrap()
}

#[test]
fn strings_head_the_columns_and_name_the_cells() {
    let solution = solve(WORDS);
    let ticks = (0..4).map(|column| solution.tick(Axis::Columns, column).number.text());
    assert_eq!(joined(ticks, " "), "'' 'b' '-b' 'a-b'");
    assert_eq!(solution.table.placement.words(), "left to right");
    let steps = solution.trace(&[]).unwrap().steps;
    let names = steps.iter().map(|step| solution.name(step.cell));
    assert_eq!(joined(names, " "), "f('a-b') f('-b') f('')");
    assert_eq!(solution.short_name(solution.goal()), "('a-b')");
}

#[test]
fn parameters_after_the_second_group_the_columns() {
    let solution = solve(FOUR);
    let goal = solution.goal();
    assert_eq!(solution.tick(Axis::Columns, goal.j).group.unwrap(), "k = 1, tight = True");
    let arguments = solution.arguments(goal).unwrap();
    assert_eq!(joined(arguments.iter().map(Value::machine), ","), "2,0,1,True");
    assert_eq!(solution.table.placement.words(), "row by row");
    assert_eq!(CallCounter::default().work(&solution, 10_000).unwrap().calls.to_string(), "7");
}

#[test]
fn cells_fill_after_those_they_read_and_nothing_asks_for_indices() {
    let floats = "def f(x, k): return k and f(x / 2, k - 1) + f(-x, k - 1) + x\nprint(f(1, 3))";
    let hops = "def f(x): return 0 if x == 0.5 else 1 + f(x * 3 % 7)\nprint(f(1.5))";
    for source in [WORDS, FOUR, floats, hops] {
        let solution = solve(source);
        let schedule = solution.schedule();
        for cell in schedule.cells() {
            let is_earlier = |read| schedule.rank(read) < schedule.rank(cell);
            assert!(solution.reads(cell).into_iter().all(is_earlier), "{source}");
            assert_eq!(solution.mark_value(cell, &solution.value(cell).machine()), Ok(None));
            assert!(solution.mark_value(cell, "77").unwrap().is_some());
        }
        assert!(solution.parameters().is_empty() && solution.degrees().is_none());
        assert!(solution.listings(Language::Python).caveat.is_some());
    }
}

#[test]
fn a_lambda_is_a_table_with_listings() {
    let solution = solve("f = cache(lambda n: n if n < 2 else f(n - 1) + f(n - 2))\nprint(f(6))");
    assert_eq!(solution.derive(solution.goal()).terms.len(), 2);
    assert_eq!(solution.listings(Language::Python).caveat, None);
}

#[test]
fn the_library_has_no_findings() {
    for instance in every_entry().flat_map(samples) {
        assert_eq!(instance.solve().unwrap().run.findings(), []);
    }
}
