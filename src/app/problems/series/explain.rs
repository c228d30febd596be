//! The match in words.

use dp::scene::Role;
use dp::text::{Prose, counted};
use dp::{Case, Cell, Combine, Cost, Recurrence, Table};
use num_bigint::BigUint;
use runner::python::math_of;

use super::{Axes, Chance, Format, Lattice, Solution};
use crate::problems::common::plan::{Opening, Plan};
use crate::problems::common::{CostNotes, Growth, PaperQuestion, Wording};

const IDEA: &str = "Dynamic programming answers this for *every later score first*. Each cell is \
    one such subproblem.";

/// "3–1".
pub fn score(Cell { i, j }: Cell) -> String {
    format!("{i}–{j}")
}

pub fn percent(chance: &Chance) -> String {
    chance.text(Format::Percent)
}

/// Each player's part of `stake`, in proportion to their chance, marked up as prose.
pub fn fair_split(chance: &Chance, stake: u64) -> String {
    let [a, b] =
        chance.split(stake).map(|part| format!("{}*{}*", part.relation.hedge(), part.digits));
    format!("{a} to A, {b} to B.")
}

/// Where a simulated match stands.
pub fn standing(series: &Solution, now: Cell) -> String {
    let (score, chance) = (score(now), series.chances.chance(now).text(series.format));
    match series.chances.lattice.needs(now) {
        [0, _] => format!("A wins the match, {score}."),
        [_, 0] => format!("B wins the match, {score}."),
        _ => format!("At {score}, A’s chance is {chance}."),
    }
}

impl Wording for Solution {
    fn title(&self) -> String {
        format!("First to {}, with p = {}", counted(self.chances.n(), "win"), self.chances.p)
    }

    fn rules(&self) -> Prose {
        let wins = counted(self.chances.n(), "game");
        let p = self.chances.p.chance().text(self.format);
        format!(
            "The first to win n = {wins} takes the match. A wins each game with chance p = {p}. \
             What is A’s chance from each score?"
        )
        .into()
    }

    fn plan(&self) -> Plan {
        let (meaning, head, [a_has_won, b_has_won], [win, loss]) = match self.axes {
            Axes::Won => (
                "`P(i, j)` is A’s chance once A has won `i` games (the row) and B has won `j` (the \
                 column).",
                "P(i, j)",
                ["i == n", "j == n"],
                ["p * P(i + 1, j)", "(1 - p) * P(i, j + 1)"],
            ),
            Axes::Needed => (
                "`P(a, b)` is A’s chance when A still needs `a` wins (the row) and B needs `b` (the \
                 column).",
                "P(a, b)",
                ["a == 0", "b == 0"],
                ["p * P(a - 1, b)", "(1 - p) * P(a, b - 1)"],
            ),
        };
        let terms = [(math_of(win), Role::Ahead), (math_of(loss), Role::Behind)];
        let cases = vec![
            Case::base(math_of("1"), math_of(a_has_won)),
            Case::base(math_of("0"), math_of(b_has_won)),
            Case::otherwise(Combine::Sum, terms),
        ];
        Plan {
            meaning: meaning.into(),
            recurrence: Recurrence::new(math_of(head), cases),
            base: "a match won".into(),
            shows_bases: false,
            order: "late scores first".into(),
            answer: format!("`{}`, the score now", self.name(self.score)).into(),
            time: "O(n²)".into(),
            memory: "O(n²), or O(n) with one row".into(),
        }
    }

    fn opening(&self) -> Opening {
        let wins = counted(self.chances.n(), "win");
        let p = self.chances.p.chance().text(self.format);
        Opening {
            question: format!("At {}, how likely is A to win the match?", score(self.score)),
            statement: format!("First to {wins}. A wins each game with chance {p}.").into(),
            idea: Some(IDEA.into()),
            remark: None,
        }
    }

    fn cost(&self) -> Option<Cost> {
        Some(cost(self.chances.lattice.needs(self.score)))
    }

    fn cost_notes(&self) -> CostNotes {
        let cost_at = |n| cost(Lattice(n).needs(Cell::default()));
        CostNotes {
            subproblem: Some(match self.axes {
                Axes::Won => "a score",
                Axes::Needed => "the wins that A and B still need",
            }),
            earlier_start: (self.score != Cell::default()).then(Cell::default),
            growth: Some(Growth { size: self.chances.n(), unit: "wins needed", cost_at }),
            ..CostNotes::default()
        }
    }

    fn short_name(&self, cell: Cell) -> String {
        match self.axes {
            Axes::Won => score(cell),
            Axes::Needed => self.arguments_text(cell),
        }
    }

    fn why_no_cell(&self, _place: Cell) -> String {
        "The match ends before it.".into()
    }
}

/// The leaves are the C(a + b, a) ways to finish the match, and every other call makes two.
fn cost([a, b]: [usize; 2]) -> Cost {
    let leaves = (1..=a).fold(BigUint::from(1_u8), |ways, k| ways * (b + k) / k);
    Cost {
        calls: leaves * 2_u32 - 1_u32,
        memoised_calls: 2 * (a * b) as u64 + 1,
        cells: if a * b == 0 { 1 } else { a * b + a + b },
    }
}

pub fn paper_questions(series: &Solution, stake: u64) -> Vec<PaperQuestion> {
    let (Cell { i, j }, score) = (series.score, score(series.score));
    let split = fair_split(&series.chances.chance(series.score), stake);
    vec![
        PaperQuestion {
            topic: "chance",
            question: format!(
                "A has won {i} and B has won {j}. What is A’s chance of winning the match?"
            ),
            answer: series.derive(series.score).heading(),
        },
        PaperQuestion {
            topic: "split",
            question: format!(
                "At {score} the match is called off. Split a stake of {stake} fairly."
            ),
            answer: Prose::from(split).plain(),
        },
        PaperQuestion {
            topic: "reason",
            question: "Why does this recurrence take no maximum?".into(),
            answer: "Chance decides each game, so both outcomes count, by their weights.".into(),
        },
    ]
}
