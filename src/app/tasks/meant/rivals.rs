//! Well-known wrong programs, by whose answers a mistake is known however it is spelled.

use itertools::Itertools;
use runner::TableChoice;
use runner::python::compile;
use runner::{Limits, Run};

use super::student::Student;
use crate::judge::{Mistake, agree};
use crate::tasks::write::compare::Trial;
use crate::tasks::write::evidence::SAMPLE_WORK;

/// A wrong way to solve a problem.
pub struct Rival {
    pub id: &'static str,
    pub mistake: Mistake,
    /// The parameters and body of a function `f`, and the call of it.
    function: &'static str,
    call: &'static str,
    pub fact: &'static str,
    /// For when no loop can be pointed at.
    pub question: &'static str,
}

const ASK_USED_AGAIN: &str = "When it takes an item, which cell is sure not to hold that item yet?";
const ASK_USED_ONCE: &str = "After it takes one, may the rest still use another like it?";
pub const ASK_ZERO: &str = "What could stand for “impossible”, and never win a `min`?";

pub const RIVALS: [Rival; 9] = [
    Rival {
        id: "knapsack",
        mistake: Mistake::USED_AGAIN,
        function: "c: max([0] + [v + f(c - w) for w, v in zip(weights, values) if w <= c])",
        call: "f(capacity)",
        fact: "Its answers are those of a bag that may hold an item many times.",
        question: ASK_USED_AGAIN,
    },
    Rival {
        id: "subset-sum",
        mistake: Mistake::USED_AGAIN,
        function: "t: t == 0 or any(f(t - x) for x in nums if 0 < x <= t)",
        call: "f(target)",
        fact: "Its answers are those of a sum that may use a number many times.",
        question: ASK_USED_AGAIN,
    },
    Rival {
        id: "coin-ways",
        mistake: Mistake::COUNTS_ORDERS,
        function: "x: sum(f(x - c) for c in coins if c <= x) if x else 1",
        call: "f(amount)",
        fact: "It counts 1 + 2 and 2 + 1 as two ways.",
        question: "How could it take the coins in one order only?",
    },
    Rival {
        id: "coin-ways",
        mistake: Mistake::USED_ONCE,
        function: "i, x: f(i - 1, x) + f(i - 1, x - coins[i - 1]) if i else int(x == 0)",
        call: "f(len(coins), amount)",
        fact: "It never uses a coin twice.",
        question: ASK_USED_ONCE,
    },
    Rival {
        id: "fewest-coins",
        mistake: Mistake::USED_ONCE,
        function: "i, x: min(f(i - 1, x), 1 + f(i - 1, x - coins[i - 1])) if i else 99 * (x != 0)",
        call: "f(len(coins), amount) if f(len(coins), amount) < 99 else -1",
        fact: "It never uses a coin twice.",
        question: ASK_USED_ONCE,
    },
    Rival {
        id: "rod-cutting",
        mistake: Mistake::USED_ONCE,
        function: "j, k: max([0] + [prices[i] + f(j - i - 1, i) for i in range(min(j, k))])",
        call: "f(length, len(prices))",
        fact: "It never cuts two pieces of one length.",
        question: ASK_USED_ONCE,
    },
    Rival {
        id: "fewest-coins",
        mistake: Mistake::ZERO_FOR_IMPOSSIBLE,
        function: "x: min((1 + f(x - c) for c in coins if c <= x), default=0)",
        call: "f(amount)",
        fact: "An amount that cannot be made counts as 0 coins.",
        question: ASK_ZERO,
    },
    Rival {
        id: "game",
        mistake: Mistake::TOTAL_FOR_LEAD,
        function: "i, j: sum(nums[i:j]) - min(f(i + 1, j), f(i, j - 1)) if i < j else 0",
        call: "f(0, len(nums))",
        fact: "Yours is all that the first player collects.",
        question: "How far ahead of the opponent is that?",
    },
    Rival {
        id: "game-totals",
        mistake: Mistake::LEAD_FOR_TOTAL,
        function: "i, j: max(nums[i] - f(i + 1, j), nums[j - 1] - f(i, j - 1)) if i < j else 0",
        call: "f(0, len(nums))",
        fact: "Yours is how far ahead the first player ends up.",
        question: "How much does that player collect?",
    },
];

impl Rival {
    /// Whether the student gave this rival's answer in every trial.
    pub fn explains(&self, student: &Student, trials: &[&Trial]) -> bool {
        let Self { function, call, .. } = self;
        let names = trials[0].key.instance.inputs().map(|(input, _)| &input.name).join(", ");
        let text = format!(
            "global {names}\nfrom functools import cache\nf = cache(lambda {function})\n{call}"
        );
        let Ok(program) = compile(&text, TableChoice::None) else { return false };
        trials.iter().all(|trial| {
            let mut run =
                Run::new(&program, Limits { work: 10 * SAMPLE_WORK, ..Limits::default() });
            for (input, value) in trial.key.instance.inputs() {
                run.set_global(&input.name, value);
            }
            let answer = run.finish().ok().and_then(|()| run.answer_value());
            answer.zip(student.said(trial)).is_some_and(|(answer, said)| {
                agree(&said.value, &answer) || (answer.to_f64() == Some(-1.0) && said.is_no_way())
            })
        })
    }
}
