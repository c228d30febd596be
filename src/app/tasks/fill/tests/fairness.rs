//! Right working is never marked wrong, and what is said of wrong working is true.

use dp::{Cell, Token};
use proptest::collection::vec;
use proptest::prelude::*;

use super::diagnose;
use crate::judge::Slip;
use crate::problems::common::Marking;
use crate::problems::game::marking::{
    FORGOT_TO_SUBTRACT, GAVE_TOTAL, TOOK_LARGER_END, TOOK_MINIMUM, TOOK_WORSE_END,
};
use crate::problems::game::{End, Solution};
use crate::problems::series::marking::SWAPPED_CHANCES;
use crate::tasks::fill::{Ask, Question};
use crate::testing::oracles::fused_lead;
use crate::testing::{open, screen, seeded};

#[test]
fn an_end_alone_is_a_forgotten_subtraction() {
    assert_eq!(diagnose("#/game?nums=9,1,2", (0, 2), "9"), Some(FORGOT_TO_SUBTRACT));
}

#[test]
fn working_from_rounded_cells_is_marked_like_working_from_exact_ones() {
    // The sources show 0.348 and 0.084, and the exact answer is 0.16308.
    let mark = |answer| diagnose("#/series?n=3&p=3/10", (0, 0), answer);
    assert_eq!(mark("0.1632"), None);
    assert_eq!(mark("0.2688"), Some(SWAPPED_CHANCES));
    assert_eq!([mark("0.1634"), mark("0.164")], [const { Some(Slip::OTHER) }; 2]);
}

#[test]
fn a_percentage_needs_no_sign() {
    for show in ["fraction", "decimal", "percent"] {
        let mark = |answer| diagnose(&format!("#/series?n=3&p=3/10&show={show}"), (2, 2), answer);
        assert_eq!([mark("30"), mark("0.3"), mark("70")], [None, None, Some(SWAPPED_CHANCES)]);
    }
    let mark = |show| diagnose(&format!("#/series?n=3&p=1/10&show={show}"), (0, 2), "0.1");
    assert_eq!(mark("percent"), None);
    assert!(mark("decimal").is_some());
}

#[test]
fn the_instruction_counts_the_picks_that_are_left() {
    let problem = screen(&open("#/game?nums=4,9")).problem;
    let question = Question { kind: Ask::Reads, cell: Cell::new(0, 1) };
    assert_eq!(question.instruction(&*problem, &[]), "Pick both in the table.");
    assert_eq!(
        question.instruction(&*problem, &[Cell::new(1, 1)]),
        "You picked dp[1][1]. Now the other one."
    );
}

/// A number as a student reads it off the screen. `None` for a power of ten.
fn read(shown: &str) -> Option<f64> {
    let shown = shown.trim_start_matches(['≈', '<', '>']);
    if let Some(percent) = shown.strip_suffix('%') {
        return Some(read(percent)? / 100.0);
    }
    match shown.split_once('/') {
        Some((top, bottom)) => Some(read(top)? / read(bottom)?),
        None => shown.parse().ok(),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn right_arithmetic_on_what_is_shown_is_right(
        n in 1_usize..=5,
        (wins, games) in (2_u32..=30).prop_flat_map(|games| (1..games, Just(games))),
        (i, j) in (0_usize..5, 0_usize..5),
        show in prop::sample::select(&["fraction", "decimal", "percent"][..]),
        places in 3_usize..=8,
    ) {
        let problem = screen(&open(&format!("#/series?n={n}&p={wins}/{games}&show={show}"))).problem;
        let cell = Cell::new(i % n, j % n);
        let p = f64::from(wins) / f64::from(games);
        let label = |source: Cell| read(&problem.content(source).label).unwrap();
        let sources = problem.sources(cell);
        let from_table = p * label(sources[0]) + (1.0 - p) * label(sources[1]);

        let factor = |token: &Token| match token {
            Token::Operand { value, .. } => read(&value.as_ref()?.text()),
            Token::Text(_) => Some(1.0),
        };
        let terms = problem.derive(cell).terms;
        let from_hint: Option<f64> =
            terms.iter().map(|term| term.formula.0.iter().map(factor).product::<Option<f64>>()).sum();

        for result in from_hint.into_iter().chain([from_table]) {
            let percent = format!("{:.*}%", places - 2, result * 100.0);
            for answer in [format!("{result:.places$}"), percent] {
                // An answer that rounds to certainty is sent back for more digits, at no cost.
                let marked = problem.mark_value(cell, &answer).unwrap_or(None);
                prop_assert_eq!(marked, None, "{}", answer);
            }
        }
    }

    #[test]
    fn every_diagnosis_in_the_game_is_true(nums in vec(-4_i64..=9, 2..=5)) {
        let last = nums.len() - 1;
        let (solution, cell) = (Solution::of(nums[..].into()), Cell::new(0, last));
        let ends = [nums[0], nums[last]];
        let leads = [ends[0] - fused_lead(&nums[1..]), ends[1] - fused_lead(&nums[..last])];
        let (best, worst) = (leads[0].max(leads[1]), leads[0].min(leads[1]));
        let larger_is_worse = (ends[0] - ends[1]) * (leads[0] - leads[1]) < 0;

        for answer in -40..=40 {
            let is_true = match solution.mark_value(cell, &answer.to_string()).unwrap() {
                None => answer == best,
                Some(it) if it == TOOK_LARGER_END => larger_is_worse && answer == worst,
                Some(it) if it == TOOK_MINIMUM => answer == worst && worst < best,
                Some(it) if it == FORGOT_TO_SUBTRACT => ends.contains(&answer) && answer != best,
                Some(it) if it == GAVE_TOTAL => 2 * answer - nums.iter().sum::<i64>() == best,
                Some(_) => answer != best,
            };
            prop_assert!(is_true, "{}", answer);
        }
        for (end, lead) in End::BOTH.into_iter().zip(leads) {
            let slip = if larger_is_worse { TOOK_LARGER_END } else { TOOK_WORSE_END };
            prop_assert_eq!(solution.mark_move(cell, end.term()), (lead < best).then_some(slip));
        }
    }
}
