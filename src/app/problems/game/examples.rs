//! Rows to learn from: chosen ones, and seeded ones.

use std::rc::Rc;

use dp::{Schedule, Table};

use super::Solution;
use crate::random::{Dice, Purpose};

/// The row of a link that names none. Links depend on it, so it never changes.
pub const DEFAULT_ROW: [i64; 4] = [3, 9, 1, 2];

/// The point that each row makes, and the row.
pub const EXAMPLES: [(&str, &[i64]); 7] = [
    ("Greedy play loses", &DEFAULT_ROW),
    ("Moving first can lose", &[1, 5, 2]),
    ("An exact tie", &[1, 5, 2, 4, 6]),
    ("Negative numbers", &[-3, 4, -8, -1, 6, -5]),
    ("The fourth move surprises", &[0, 0, 7, 6, 5, 6, 1]),
    ("Several optimal lines", &[4, 7, 2, 9, 5]),
    ("Twenty numbers", &[8, 3, 5, 9, 1, 7, 4, 6, 2, 8, 9, 3, 1, 5, 7, 2, 6, 9, 4, 3]),
];

/// The most numbers in a row that is searched for.
const LONGEST_SEARCHED: usize = 7;

fn draw_row(dice: &mut Dice, len: usize, largest: u32) -> Rc<[i64]> {
    (0..len).map(|_| i64::from(dice.below(largest)) + 1).collect()
}

/// Forty digits, on which plain recursion takes more than a day.
pub fn wasteful_row() -> Rc<[i64]> {
    draw_row(&mut Dice::new(0, Purpose::Row), 40, 9)
}

/// Five to eight numbers from 1 to 20.
pub fn random_row(seed: u64) -> Rc<[i64]> {
    let mut dice = Dice::new(seed, Purpose::Row);
    let len = 5 + dice.below(4) as usize;
    draw_row(&mut dice, len, 20)
}

/// Six numbers on which `player` wins by best play but loses by always taking the larger end.
/// Player 2 gets seven, because the first player never loses a row of even length.
pub fn greedy_trap(seed: u64, player: usize) -> Rc<[i64]> {
    search(Dice::new(seed, Purpose::Row), 6 + player, &|nums| greedy_fails(nums, player))
}

/// Five numbers from 1 to 12, on which greedy play turns Player 1's win into a loss, some cell is negative
/// and one first move is best. Homework depends on this, so a seed's row never changes.
pub fn exercise_row(seed: u64) -> Rc<[i64]> {
    let is_telling = |solution: Solution| {
        let has_negative_cell = solution.order.cells().iter().any(|cell| solution.lead(*cell) < 0);
        has_negative_cell && !solution.choice(solution.goal()).is_tie()
    };
    search(Dice::new(seed, Purpose::Exercise), 5, &|nums| {
        greedy_fails(nums, 0) && is_telling(Solution::of(nums.into()))
    })
}

/// Whether `player` wins by best play, but loses the game of [`Solution::greedy_line`].
/// A search tries thousands of rows, so this makes no `Solution`.
fn greedy_fails(nums: &[i64], player: usize) -> bool {
    // `leads[from][to]` is the mover's best lead on `nums[from..to]`.
    let mut leads = [[0; LONGEST_SEARCHED + 1]; LONGEST_SEARCHED + 1];
    for from in (0..nums.len()).rev() {
        for to in from + 1..=nums.len() {
            let (left, right) =
                (nums[from] - leads[from + 1][to], nums[to - 1] - leads[from][to - 1]);
            leads[from][to] = left.max(right);
        }
    }
    let (mut from, mut to, mut totals) = (0, nums.len(), [0, 0]);
    for mover in [0, 1].into_iter().cycle().take(nums.len()) {
        let (left, right) = (nums[from] - leads[from + 1][to], nums[to - 1] - leads[from][to - 1]);
        let goes_by_size = mover == player || left == right;
        let takes_left = if goes_by_size { nums[from] >= nums[to - 1] } else { left > right };
        totals[mover] += nums[if takes_left { from } else { to - 1 }];
        (from, to) = if takes_left { (from + 1, to) } else { (from, to - 1) };
    }
    let best_lead = if player == 0 { leads[0][nums.len()] } else { -leads[0][nums.len()] };
    best_lead > 0 && totals[player] < totals[1 - player]
}

/// At least one row in a few thousand passes the tests above.
fn search(mut dice: Dice, len: usize, suits: &dyn Fn(&[i64]) -> bool) -> Rc<[i64]> {
    loop {
        let nums = draw_row(&mut dice, len, 12);
        if suits(&nums) {
            return nums;
        }
    }
}
