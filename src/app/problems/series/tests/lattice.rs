use dp::{Cell, Schedule};
use num_rational::BigRational;
use proptest::prelude::*;

use crate::problems::series::endings::Endings;
use crate::problems::series::examples::Match;
use crate::problems::series::simulate::Batch;
use crate::problems::series::{Chances, Lattice};
use crate::testing::oracles::{agrees_to_12_digits, fermat, rational};
use crate::testing::{odds, seeded};

#[test]
fn large_matches_keep_12_digits_however_close_to_0_or_1() {
    let cases = [
        (51, odds(3, 5), [(0, 0), (50, 0), (0, 50)]),
        (1_000, odds(1, 2), [(0, 0), (990, 20), (3, 900)]),
        (1_000, odds(51, 100), [(0, 0), (400, 420), (999, 999)]),
        (1_000, odds(1, 4), [(0, 0), (900, 0), (999, 0)]),
        (1_000, odds(1, 1_000_000_000), [(970, 0), (999, 0), (990, 999)]),
        (1_000, odds(999_999_999, 1_000_000_000), [(0, 970), (0, 999), (999, 990)]),
    ];
    for (n, p, scores) in cases {
        let chances = Chances::new(n, p);
        for score in scores.map(|(i, j)| Cell::new(i, j)) {
            let exact = fermat(p, chances.lattice.needs(score));
            let endings = Endings::from(chances.lattice, p, score).unwrap();
            assert!(
                agrees_to_12_digits(&chances.chance(score), &exact),
                "lattice at {score} with p = {p}"
            );
            assert!(
                agrees_to_12_digits(&endings.chance(0..endings.wins_for_a()), &exact),
                "sum at {score} with p = {p}"
            );
        }
    }
}

#[test]
fn certain_games_give_exact_answers_at_any_size() {
    for (p, expected) in [(odds(0, 1), "0"), (odds(1, 1), "1")] {
        for n in [1, 4, 1_000] {
            assert_eq!(Chances::new(n, p).chance(Cell::default()).machine(), expected);
        }
    }
    let chances = Chances::new(200, odds(1, 3));
    assert_eq!(
        [Cell::new(200, 7), Cell::new(7, 200)].map(|cell| chances.chance(cell).machine()),
        ["1", "0"]
    );
}

#[test]
fn a_batch_converges_and_does_not_depend_on_its_slices() {
    let setting = Match { n: 4, p: odds(3, 5), score: Cell::default() };
    let run = |slice| {
        let mut batch = Batch::new(setting, 7, 100_000);
        while !batch.is_done() {
            batch.work(slice, 1_000_000);
        }
        batch
    };
    assert!(run(100_000) == run(37));
    // Four standard errors.
    assert!(run(1_000).won.abs_diff(71_021) < 574);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn exact_chances_and_their_sums_agree_with_fermat(
        n in 1_usize..=50,
        (wins, games) in prop_oneof![1_u32..=12, 1_u32..=1_000_000_000].prop_flat_map(|games| (0..=games, Just(games))),
        (i, j) in (0_usize..50, 0_usize..50),
    ) {
        let (p, score) = (odds(wins, games), Cell::new(i % n, j % n));
        let (chances, exact) = (Chances::new(n, p), fermat(p, Lattice(n).needs(score)).reduced());
        prop_assert_eq!(chances.chance(score).machine(), exact.to_string());
        let endings = Endings::from(chances.lattice, p, score).unwrap();
        prop_assert_eq!(endings.chance(0..endings.wins_for_a()).machine(), exact.to_string());
        let for_b = rational(&endings.chance(endings.wins_for_a()..endings.count()));
        prop_assert_eq!(for_b + exact, BigRational::from_integer(1.into()));
    }

    #[test]
    fn nodes_fill_from_the_base_cases_backwards(n in 1_usize..20) {
        let base = (0..n).map(|j| Cell::new(n, j)).chain((0..n).map(|i| Cell::new(i, n)));
        let open = (0..=2 * n - 2).rev().flat_map(|sum| (0..n).filter(move |i| (*i..i + n).contains(&sum)).map(move |i| Cell::new(i, sum - i)));
        let expected: Vec<Cell> = base.chain(open).collect();
        prop_assert_eq!(Lattice(n).cell_count(), expected.len());
        prop_assert!(!Lattice(n).contains(Cell::new(n, n)));
        for (rank, cell) in expected.into_iter().enumerate() {
            prop_assert_eq!((Lattice(n).cell_at(rank), Lattice(n).rank(cell)), (cell, Some(rank)));
        }
    }

    #[test]
    fn a_walk_repeats_from_its_seed_and_stops_when_the_match_does(seed: u64, n in 1_usize..12) {
        let setting = Match { n, p: odds(1, 2), score: Cell::default() };
        let games = setting.games_by_chance(seed);
        let longer = Match { n: n + 1, ..setting }.games_by_chance(seed);
        prop_assert!(longer.starts_with(&games));
        let scores = setting.walk(&games);
        let (last, earlier) = scores.split_last().unwrap();
        prop_assert_eq!(last.i.max(last.j), n);
        prop_assert!(earlier.iter().all(|score| score.i.max(score.j) < n));
    }
}
