use dp::scene::Heat;
use dp::{Cell, Schedule, Table, Window};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::problems::common::Picture;
use crate::problems::game::challenge::{Challenge, Opponent};
use crate::problems::game::examples::{exercise_row, greedy_trap};
use crate::problems::game::{End, MAX_MAGNITUDE, Solution, Solver, Triangle};
use crate::random::{Dice, Purpose};
use crate::testing::oracles::{fused_lead, minimax};
use crate::testing::seeded;

fn solve(nums: &[i64]) -> Solution {
    Solution::of(nums.into())
}

fn long_row(len: usize, seed: u64) -> Vec<i64> {
    let mut dice = Dice::new(seed, Purpose::Row);
    (0..len).map(|_| i64::from(dice.below(2_000_001)) * 1_000_000 - MAX_MAGNITUDE).collect()
}

fn diagonals(nums: &[i64]) -> Vec<Vec<i64>> {
    let solution = solve(nums);
    (0..nums.len())
        .map(|d| (0..nums.len() - d).map(|i| solution.lead(Cell::new(i, i + d))).collect())
        .collect()
}

#[test]
fn worked_examples() {
    assert_eq!(diagonals(&[1, 5, 2]), [vec![1, 5, 2], vec![4, 3], vec![-2]]);
    assert_eq!(
        diagonals(&[4, 7, 2, 9, 5])[1..],
        [vec![3, 5, 7, 4], vec![-1, 4, -2], vec![10, 9], vec![-5]]
    );
    let line = solve(&[1, 5, 2]).best_line(&[]);
    assert_eq!(line.moves.iter().map(|played| played.number()).collect::<Vec<_>>(), [2, 5, 1]);
    assert_eq!(line.totals(), [3, 5]);
    assert_eq!(solve(&[3, 9, 1, 2]).greedy_line(0).totals(), [5, 10]);
}

#[test]
fn a_tie_takes_the_larger_number_and_then_the_left_one() {
    let first = |nums: &[i64], detours: &[usize]| solve(nums).best_line(detours).moves[0].end;
    assert_eq!(first(&[1, 5, 2], &[]), End::Right);
    assert_eq!(first(&[1, 5, 2], &[1]), End::Left);
    assert_eq!(first(&[2, 5, 2], &[]), End::Left);
    assert_eq!(first(&[3, 9, 1, 2], &[1]), End::Right, "only a tie can be left");
}

#[test]
fn counts_lines_up_to_100_numbers() {
    assert_eq!(solve(&[7; 100]).count_best_lines(), Some(1 << 99));
    assert_eq!(solve(&[7; 101]).count_best_lines(), None);
}

#[test]
fn the_longest_rows_are_exact_past_2_to_the_53() {
    let lopsided: Vec<i64> = (0..10_000)
        .map(|i| if i % 2 == 0 { MAX_MAGNITUDE - i % 7 } else { i % 3 - MAX_MAGNITUDE })
        .collect();
    assert!(fused_lead(&lopsided) > 1 << 53);
    for nums in [lopsided, long_row(9_999, 1)] {
        let solution = solve(&nums);
        let [first, second] = solution.best_line(&[]).totals();
        assert_eq!((first - second, first + second), (fused_lead(&nums), nums.iter().sum()));
        for cell in [
            Cell::new(0, 9_998),
            Cell::new(1_234, 8_765),
            Cell::new(5_000, 5_099),
            Cell::new(9_998, 9_998),
        ] {
            assert_eq!(solution.lead(cell), fused_lead(&nums[cell.i..=cell.j]));
        }
    }
}

#[test]
fn recomputed_windows_match_the_full_table() {
    let (n, nums) = (230, long_row(230, 2));
    let mut full = vec![vec![0; n]; n];
    for i in (0..n).rev() {
        full[i][i] = nums[i];
        for j in i + 1..n {
            full[i][j] = (nums[i] - full[i + 1][j]).max(nums[j] - full[i][j - 1]);
        }
    }
    let solution = solve(&nums);
    for corner in Window::whole(solution.order.extent())
        .cells()
        .filter(|cell| cell.i % 17 == 0 && cell.j % 19 == 0)
    {
        let cells: Vec<Cell> = Window::around(corner, 20, solution.order.extent())
            .cells()
            .filter(|cell| cell.i <= cell.j)
            .collect();
        for (cell, face) in cells.iter().zip(solution.contents(&cells)) {
            assert_eq!(face.machine, full[cell.i][cell.j].to_string(), "at {cell}");
        }
    }
}

#[test]
fn every_dot_of_a_heat_map_has_its_cells_colour() {
    let solution = solve(&long_row(2_501, 3));
    let part = Window { rows: 301..700, columns: 555..1_203 };
    for (window, stride) in [
        (Window::whole(solution.order.extent()), 7),
        (part.clone(), 1),
        (part, 3),
        (Window::around(Cell::new(9, 2_490), 90, solution.order.extent()), 1),
    ] {
        let raster = solution.raster(&window, dp::scene::Stride::square(stride));
        for (index, Heat(dot)) in raster.dots.iter().enumerate().step_by(101) {
            let cell = Cell::new(
                raster.first.i + index / raster.width * raster.stride.rows,
                raster.first.j + index % raster.width * raster.stride.columns,
            );
            assert!(
                cell.i > cell.j || (dot - solution.content(cell).heat.0).abs() <= 1,
                "at {cell} with stride {stride}"
            );
        }
    }
}

#[test]
fn solving_in_slices_reports_progress_and_changes_nothing() {
    let nums = long_row(300, 4);
    let (mut solver, mut progress) = (Solver::new(nums.as_slice().into()), Vec::new());
    let solution = loop {
        progress.push(solver.progress());
        if solver.work(5_000) {
            break solver.finish();
        }
    };
    assert!(progress.len() > 5 && progress.is_sorted());
    assert_eq!(solution.lead(solution.goal()), fused_lead(&nums));
}

#[test]
fn a_mistake_is_priced() {
    let challenge = Challenge { played: vec![End::Left], ..Challenge::default() };
    let line = challenge.line(&solve(&[3, 9, 1, 2]));
    assert_eq!(challenge.price(&line.moves[0]), "That gave away 12; the right end was better.");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_minimax(nums in vec(-6_i64..=9, 1..=11)) {
        let (solution, (totals, lines)) = (solve(&nums), minimax(&nums));
        prop_assert_eq!(solution.best_line(&[]).totals(), totals);
        prop_assert_eq!(solution.lead(solution.goal()), totals[0] - totals[1]);
        prop_assert_eq!(solution.count_best_lines(), Some(lines));
    }

    #[test]
    fn any_optimal_line_replays_to_the_tables_value(nums in vec(-3_i64..=3, 1..150), detours in vec(1_usize..150, 0..60)) {
        let (mut left, mut totals) = (0..nums.len(), [0, 0]);
        for (made, played) in solve(&nums).best_line(&detours).moves.iter().enumerate() {
            let index = if played.end == End::Left { left.next() } else { left.next_back() };
            prop_assert_eq!(index, Some(played.index()));
            totals[made % 2] += nums[played.index()];
            prop_assert_eq!(played.totals, totals);
        }
        prop_assert!(left.is_empty());
        prop_assert_eq!(totals[0] - totals[1], fused_lead(&nums));
    }

    #[test]
    fn the_perfect_player_gains_exactly_what_is_given_away(nums in vec(-20_i64..=20, 2..=14), side in 0_usize..2, lefts in vec(any::<bool>(), 7)) {
        let played = lefts.into_iter().map(|left| if left { End::Left } else { End::Right }).collect();
        let line = Challenge { opponent: Opponent::Perfect, side, played, shows_table: false }.line(&solve(&nums));
        let (promised, totals, computer) = (minimax(&nums).0, line.totals(), 1 - side);
        let given_away: i64 = line.moves.iter().filter(|it| it.player == side).map(|it| it.choice.loss(it.end)).sum();
        prop_assert!(totals[computer] >= promised[computer]);
        prop_assert_eq!(totals[computer] - totals[side], promised[computer] - promised[side] + given_away);
    }

    #[test]
    fn seeded_rows_have_even_difficulty(seed: u64, player in 0_usize..2) {
        let nums = exercise_row(seed);
        let (first, greedy) = (minimax(&nums).0, solve(&nums).greedy_line(0).totals());
        prop_assert!(first[0] > first[1] && greedy[0] < greedy[1]);
        prop_assert!(diagonals(&nums).concat().iter().any(|value| *value < 0));
        prop_assert_ne!(nums[0] - fused_lead(&nums[1..]), nums[4] - fused_lead(&nums[..4]));

        let trap = greedy_trap(seed, player);
        let (best, greedy) = (minimax(&trap).0, solve(&trap).greedy_line(player).totals());
        prop_assert!(best[player] > best[1 - player] && greedy[player] < greedy[1 - player]);
    }

    #[test]
    fn cells_fill_by_diagonal_and_then_by_row(n in 1_usize..30) {
        let expected = (0..n).flat_map(|d| (0..n - d).map(move |i| Cell::new(i, i + d)));
        prop_assert_eq!(Triangle(n).cell_count(), expected.clone().count());
        for (rank, cell) in expected.enumerate() {
            prop_assert_eq!((Triangle(n).cell_at(rank), Triangle(n).rank(cell)), (cell, Some(rank)));
        }
    }
}
