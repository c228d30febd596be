//! Published answers and tables, and the two built-in solvers.

use dp::text::joined;
use dp::{Cell, Table};
use num_bigint::BigInt;
use num_rational::BigRational;
use serde_json::Value as Json;

use super::solved;
use crate::testing::{open, screen};

#[test]
fn published_cases_give_their_answers_and_tables() {
    let cases: Vec<Json> =
        serde_json::from_str(include_str!("../../../../../tests/cases/classics.json")).unwrap();
    for case in &cases {
        let given = case["inputs"].as_object().unwrap();
        let texts: Vec<String> = given.values().map(Json::to_string).collect();
        let inputs: Vec<(&str, &str)> =
            given.keys().zip(&texts).map(|(name, text)| (&**name, &**text)).collect();
        let solution = solved(case["problem"].as_str().unwrap(), &inputs);
        assert_eq!(solution.instance.values.len(), inputs.len(), "{case}");
        assert_eq!(solution.answer().to_lowercase(), case["answer"].to_string(), "{case}");

        let Some(table) = case["table"].as_array() else { continue };
        let rows = if table[0].is_array() { table.clone() } else { vec![case["table"].clone()] };
        let extent = solution.schedule().extent();
        let value = |cell| match solution.schedule().contains(cell) {
            true => solution.value(cell).machine().parse().unwrap(),
            false => Json::Null,
        };
        let row = |i| (0..extent.columns).map(|j| value(Cell::new(i, j))).collect();
        assert_eq!((0..extent.rows).map(row).collect::<Vec<Json>>(), rows, "{case}");
    }
}

#[test]
fn the_game_agrees_with_its_python_form() {
    for length in 1..=12_i64 {
        let nums = joined((0..length).map(|index| (index * index * 7 + length * 5) % 23 - 8), ",");
        let built_in = screen(&open(&format!("#/game?nums={nums}"))).problem;
        let program = solved("game", &[("nums", &format!("[{nums}]"))]);
        assert_eq!(program.schedule().cells(), built_in.schedule().cells());
        for cell in built_in.schedule().cells() {
            assert_eq!(program.value(cell), built_in.value(cell), "{cell} of {nums}");
            assert_eq!(program.derive(cell).best_terms(), built_in.derive(cell).best_terms());
        }
    }
}

#[test]
fn the_match_agrees_with_its_python_form() {
    for (n, wins, games) in [(1, 1, 2), (4, 3, 5), (7, 1, 3), (3, 0, 1), (3, 1, 1), (20, 51, 100)] {
        let built_in = screen(&open(&format!("#/series?n={n}&p={wins}/{games}"))).problem;
        let program = solved(
            "series",
            &[("n", &n.to_string()), ("p", &format!("Fraction({wins}, {games})"))],
        );
        assert_eq!(program.schedule().cell_count(), built_in.schedule().cell_count());
        for cell in built_in.schedule().cells() {
            assert_eq!(
                program.value(cell).machine(),
                built_in.value(cell).machine(),
                "{cell} of {n}"
            );
        }
    }
}

#[test]
fn win_by_two_is_the_limit_of_playing_on() {
    // Before deuce A wins to 0, 1 or 2; from each deuce, either in two points or after another.
    let [p, q] = [3, 2].map(|top| BigRational::new(top.into(), 5.into()));
    let times = |count: i32| BigRational::from(BigInt::from(count));
    let outright = p.pow(4) * (times(1) + times(4) * &q + times(10) * q.pow(2));
    let from_deuce = p.pow(2) / (times(1) - times(2) * &p * &q);
    let chance = outright + times(20) * p.pow(3) * q.pow(3) * from_deuce;
    assert_eq!(solved("series-by-two", &[("p", "Fraction(3, 5)")]).answer(), chance.to_string());
}

#[test]
fn variants_agree_with_the_problems_that_they_vary() {
    let nums = [("nums", "[3, 9, 1, 4, 6, 2, 8]")];
    let [lead, total, against_greed] = ["game", "game-totals", "game-greedy"]
        .map(|id| solved(id, &nums).answer().parse::<i64>().unwrap());
    assert_eq!(2 * total - 33, lead);
    assert!(against_greed >= total);

    let chance = "Fraction(3, 5)";
    let anywhere = solved("series-home", &[("n", "4"), ("home", chance), ("away", chance)]);
    assert_eq!(anywhere.answer(), solved("series", &[("p", chance)]).answer());
}
