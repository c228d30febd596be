use proptest::collection::vec;
use proptest::prelude::*;

use super::{Challenge, Opponent};
use crate::problems::game::{End, Solution};
use crate::testing::seeded;

fn against(opponent: Opponent, side: usize, played: &[End]) -> Challenge {
    Challenge { opponent, side, played: played.into(), shows_table: false }
}

#[test]
fn against_greedy_a_price_names_its_proviso_and_the_best_score_is_given() {
    let solution = Solution::of([6, 2, 7, 12, 8, 5].into());
    let challenge = against(Opponent::Greedy, 0, &[End::Right]);
    assert_eq!(
        challenge.price(&challenge.line(&solution).moves[0]),
        "That gave away 2; the left end was better against a perfect reply."
    );
    let told = challenge.comparison(&solution)[1].plain();
    assert!(told.contains("the best play wins 23 to 17: take right"), "{told}");
}

#[test]
fn a_tie_says_who_won() {
    let solution = Solution::of([5, 5].into());
    for (side, status) in [(0, "You win on a tie, 5 to 5"), (1, "You lose on a tie, 5 to 5")] {
        let challenge = against(Opponent::Perfect, side, &[End::Left]);
        assert_eq!(challenge.status(&challenge.line(&solution)), status);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_line_beats_the_best_against_greedy(nums in vec(-9_i64..=9, 2..=8), side in 0_usize..2) {
        let solution = Solution::of(nums.into());
        let total = |bits: usize| {
            let played = [0, 1, 2, 3].map(|turn| End::of_term(bits >> turn & 1));
            against(Opponent::Greedy, side, &played).line(&solution).totals()[side]
        };
        let best = solution.best_line_against_greedy(side).totals()[side];
        prop_assert_eq!(Some(best), (0..16).map(total).max());
    }
}
