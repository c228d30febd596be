//! Playing a game out through the solved table.

use std::cmp::Ordering;
use std::rc::Rc;

use dp::scene::Trail;
use dp::{Cell, Table, Trace};

use super::Solution;
use super::solution::Patch;

/// Optimal lines are counted for rows up to this long: at most 2^99 of them.
const MAX_COUNTED: usize = 100;

/// An end of what is left of the row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Left,
    Right,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The place of this end's term in a cell's derivation.
    pub fn term(self) -> usize {
        self as usize
    }

    pub fn of_term(term: usize) -> Self {
        if term == Self::Left.term() { Self::Left } else { Self::Right }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// The two options of whoever moves next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EndChoice {
    pub cell: Cell,
    /// The number at the left end, then at the right.
    numbers: [i64; 2],
    /// The opponent's lead on what each move leaves; 0 if it leaves nothing.
    replies: [i64; 2],
}

impl EndChoice {
    pub fn number(&self, end: End) -> i64 {
        self.numbers[end.term()]
    }

    /// Where that end sits in the row.
    pub fn index(&self, end: End) -> usize {
        match end {
            End::Left => self.cell.i,
            End::Right => self.cell.j,
        }
    }

    pub fn reply(&self, end: End) -> i64 {
        self.replies[end.term()]
    }

    /// The mover's lead after taking this end, with perfect play from then on.
    pub fn lead(&self, end: End) -> i64 {
        self.number(end) - self.reply(end)
    }

    /// The cell's value.
    pub fn best_lead(&self) -> i64 {
        self.lead(self.best())
    }

    /// The lead that taking this end gives away.
    pub fn loss(&self, end: End) -> i64 {
        self.best_lead() - self.lead(end)
    }

    pub fn is_forced(&self) -> bool {
        self.cell.i == self.cell.j
    }

    pub fn is_tie(&self) -> bool {
        !self.is_forced() && self.lead(End::Left) == self.lead(End::Right)
    }

    /// Whether this end's number is strictly the larger.
    pub fn is_larger(&self, end: End) -> bool {
        self.number(end) > self.number(end.other())
    }

    /// The end with the larger number, or the left one if they are equal.
    pub fn greedy(&self) -> End {
        if self.is_larger(End::Right) { End::Right } else { End::Left }
    }

    /// The better end. A tie goes to the greedy one.
    pub fn best(&self) -> End {
        match self.lead(End::Left).cmp(&self.lead(End::Right)) {
            Ordering::Greater => End::Left,
            Ordering::Less => End::Right,
            Ordering::Equal => self.greedy(),
        }
    }
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    /// 0 for Player 1, 1 for Player 2.
    pub player: usize,
    pub choice: EndChoice,
    pub end: End,
    /// Both players' totals after the move.
    pub totals: [i64; 2],
}

impl Move {
    /// Where the number taken sits in the row.
    pub fn index(&self) -> usize {
        self.choice.index(self.end)
    }

    pub fn number(&self) -> i64 {
        self.choice.number(self.end)
    }
}

/// A game from its first move, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub moves: Vec<Move>,
    /// The choice at which play stopped, if the game is not over.
    pub pending: Option<EndChoice>,
    trace: Rc<Trace>,
}

impl Line {
    pub fn totals(&self) -> [i64; 2] {
        self.moves.last().map_or([0, 0], |last| last.totals)
    }

    /// The route of the first `moves` moves.
    pub fn trail(&self, moves: usize) -> Trail {
        Trail { trace: self.trace.clone(), moves }
    }
}

impl Solution {
    /// Costs O(n).
    pub fn choice(&self, cell: Cell) -> EndChoice {
        self.choice_near(cell, &mut None)
    }

    /// Reads the replies from `patch`, replacing it only when the cell has left it.
    fn choice_near(&self, cell: Cell, patch: &mut Option<Patch>) -> EndChoice {
        let replies = self.order.sources(cell).map_or([0, 0], |sources| {
            patch.take_if(|patch| patch.get(sources[0]).is_none());
            let patch = patch.get_or_insert_with(|| self.patch(cell, cell.j - cell.i - 1));
            sources.map(|source| patch.get(source).unwrap_or_default())
        });
        EndChoice { cell, numbers: [self.nums[cell.i], self.nums[cell.j]], replies }
    }

    /// Plays until the row is empty or `decide` gives no move. It is told how many moves were made so far.
    pub fn play(&self, decide: &mut dyn FnMut(usize, &EndChoice) -> Option<End>) -> Line {
        let mut moves = Vec::new();
        let mut cells = Vec::new();
        let mut pending = None;
        let mut totals = [0, 0];
        let mut patch = None;
        let mut next = Some(self.goal());
        while let Some(cell) = next {
            cells.push(cell);
            let choice = self.choice_near(cell, &mut patch);
            let Some(end) = decide(moves.len(), &choice) else {
                pending = Some(choice);
                break;
            };
            let player = moves.len() % 2;
            totals[player] += choice.number(end);
            moves.push(Move { player, choice, end, totals });
            next = self.order.sources(cell).map(|sources| sources[end.term()]);
        }
        let mut trace = Trace::chain(&cells);
        for (step, played) in trace.steps.iter_mut().zip(&moves) {
            step.term = Some(played.end.term());
            step.is_tie = played.choice.is_tie();
        }
        Line { moves, pending, trace: trace.into() }
    }

    /// Perfect play by both. At the tied moves listed in `detours`, counted from 1, it takes the other end.
    pub fn best_line(&self, detours: &[usize]) -> Line {
        self.play(&mut |made, choice| {
            let detour = choice.is_tie() && detours.contains(&(made + 1));
            Some(if detour { choice.best().other() } else { choice.best() })
        })
    }

    /// `player` always takes the larger end, against a perfect opponent.
    pub fn greedy_line(&self, player: usize) -> Line {
        self.play(&mut |made, choice| {
            Some(if made % 2 == player { choice.greedy() } else { choice.best() })
        })
    }

    /// The best that `player` can do when the other always takes the larger end. Costs O(n²).
    pub fn best_line_against_greedy(&self, player: usize) -> Line {
        let nums = &self.nums;
        let n = nums.len();
        // `gains[from][to]` is what `player` still collects from `nums[from..to]`.
        let mut gains = vec![vec![0; n + 1]; n + 1];
        let options = |gains: &[Vec<i64>], from: usize, to: usize| {
            (nums[from] + gains[from + 1][to], nums[to - 1] + gains[from][to - 1])
        };
        for len in 1..=n {
            for from in 0..=n - len {
                let to = from + len;
                gains[from][to] = if (n - len) % 2 == player {
                    let (left, right) = options(&gains, from, to);
                    left.max(right)
                } else if nums[to - 1] > nums[from] {
                    gains[from][to - 1]
                } else {
                    gains[from + 1][to]
                };
            }
        }
        self.play(&mut |made, choice| {
            if made % 2 != player {
                return Some(choice.greedy());
            }
            let (left, right) = options(&gains, choice.cell.i, choice.cell.j + 1);
            Some(match left.cmp(&right) {
                Ordering::Greater => End::Left,
                Ordering::Less => End::Right,
                Ordering::Equal => choice.best(),
            })
        })
    }

    /// How many sequences of moves are perfect for both players. `None` above [`MAX_COUNTED`] numbers.
    pub fn count_best_lines(&self) -> Option<u128> {
        let n = self.nums.len();
        if n > MAX_COUNTED {
            return None;
        }
        let mut patch = Some(self.patch(self.goal(), 0));
        let mut lines = vec![1; n];
        for diagonal in 1..n {
            for i in 0..n - diagonal {
                let choice = self.choice_near(Cell::new(i, i + diagonal), &mut patch);
                let through = |end, count: u128| if choice.loss(end) == 0 { count } else { 0 };
                lines[i] = through(End::Left, lines[i + 1]) + through(End::Right, lines[i]);
            }
        }
        Some(lines[0])
    }
}
