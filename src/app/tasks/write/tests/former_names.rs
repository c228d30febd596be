//! Work that was written before the library's functions had their textbook names.

use runner::Language::{Cpp, Java};

use super::*;

/// Each problem that was renamed, and its function as it was released.
const RELEASED: &str = "fibonacci:fib(i) house-robber:loot(i) max-subarray:best(i) lis:rise(i) \
    interval-scheduling:earn(i) rod-cutting:revenue(j) fewest-coins:fewest(x) coin-ways:ways(i,x) \
    knapsack:best(i,w) subset-sum:can(i,t) edit-distance:edits(i,j) lcs:common(i,j) \
    alignment:score(i,j) binomial:choose(i,j) min-path:cost(i,j) grid-paths:paths(i,j) \
    floyd-warshall:dist(i,j,k) palindrome:longest(i,j) matrix-chain:cost(i,j) \
    optimal-bst:cost(i,j) rna-folding:pairs(i,j) stone-game-7:lead(i,j) game-totals:total(i,j) \
    game-greedy:total(i,j) series-home:P(i,j) series-by-two:P(i,j)";

/// Code that uses the released name, with today's in its place.
pub fn renamed(code: &str, task: &Reference) -> String {
    with_calls_renamed(code, task.accepted_names()[0], task.function())
}

pub fn with_calls_renamed(code: &str, old: &str, new: &str) -> String {
    let rename = |part: &str| match part.strip_suffix(&format!("{old}(")) {
        Some(before) if !before.ends_with(dp::text::is_in_name) => format!("{before}{new}("),
        _ => part.into(),
    };
    code.split_inclusive('(').map(rename).collect()
}

#[test]
fn either_name_gets_the_same_ruling() {
    for (id, head) in RELEASED.split(' ').filter_map(|it| it.split_once(':')) {
        let task = reference(&problem(id), Level::Cells);
        let (name, outline) = (task.accepted_names()[0], &task.definition.outline);
        assert_eq!(format!("{name}({})", outline.axes.join(",")), head);
        let body = outline.body_lines.join("\n    ");
        let body = with_calls_renamed(&body, task.function(), name);
        let right = format!("def {head}:\n    {body}");
        assert_eq!(early_fault_against(task.clone(), &right), None, "{right}");

        let wrong = right.replacen("return ", "return 3 + ", 1);
        let [old, new] = [wrong.clone(), renamed(&wrong, &task)].map(|it| check(id, &it));
        assert_eq!(old.ruling, Ruling::Failed, "{wrong}");
        assert_eq!((old.mistake, old.counterexample), (new.mistake, new.counterexample));
    }
}

#[test]
fn with_both_names_the_helper_is_not_checked() {
    for [own, helper] in [["fib", "F"], ["F", "fib"]] {
        let python = format!(
            "def {helper}(i): return i\n\
             def {own}(i): return {helper}(i) if i < 2 else {own}(i - 1) + {own}(i - 2)"
        );
        assert_right(&problem("fibonacci"), Level::Cells, &python);
        let variable = format!("{helper} = 2\n{}", python.split_once('\n').unwrap().1);
        let variable =
            variable.replace(&format!("{helper}(i) if i < 2"), &format!("i if i < {helper}"));
        assert_right(&problem("fibonacci"), Level::Cells, &variable);
        let typed = format!(
            "long {helper}(int i) {{ return i; }}\n\
             long {own}(int i) {{ return i < 2 ? {helper}(i) : {own}(i - 1) + {own}(i - 2); }}"
        );
        for language in [Java, Cpp] {
            let task = Reference::new(problem("fibonacci"), Level::Cells).unwrap();
            assert_eq!(early_fault_against(task.in_language(language).into(), &typed), None);
        }
    }
}
