//! Why a program is wrong, where its runs prove it: it gives the answers of a known wrong program,
//! or one small change makes it right.

use dp::text::shortened;
use itertools::Itertools;
use runner::python::{Mend, MendKind, MutantKind, TableChoice, compile, mutants};
use runner::{Limits, Run};

use super::search::Outcome;
use super::student::{Compiled, Student};
use crate::judge::{Mistake, agree};
use crate::tasks::write::compare::Trial;
use crate::tasks::write::entrant::{Entrant, Mark};
use crate::tasks::write::evidence::{Diagnosis, SAMPLE_WORK, SAMPLES};
use crate::tasks::write::evidence::{found, is_omission, most_theories, slip};

/// A wrong way to solve a problem.
struct Rival {
    id: &'static str,
    mistake: Mistake,
    /// The parameters and body of a function `f`, and the call of it.
    function: &'static str,
    call: &'static str,
    fact: &'static str,
    /// For when no loop can be pointed at.
    question: &'static str,
}

const ASK_USED_AGAIN: &str = "When it takes an item, which cell is sure not to hold that item yet?";
const ASK_USED_ONCE: &str = "After it takes one, may the rest still use another like it?";
pub const ASK_ZERO: &str = "What could stand for “impossible”, and never win a `min`?";

const RIVALS: [Rival; 9] = [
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
    fn explains(&self, student: &Student, trials: &[&Trial]) -> bool {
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

pub struct Cause {
    rival: Option<&'static Rival>,
    mend: Option<Mend>,
}

impl Cause {
    /// For the `smallest` failure. It must hold on the samples too.
    pub fn find(outcome: &Outcome, smallest: &Trial) -> Option<Self> {
        let Outcome { student, samples, .. } = outcome;
        let trials = samples.iter().map(|key| student.trial(key, SAMPLE_WORK)).collect_vec();
        let ended = trials.iter().chain([smallest]).filter(|it| it.failure.is_none()).collect_vec();
        let is_shown = |rival: &&Rival| {
            let is_enough = ended.len() > SAMPLES / 2 && smallest.failure.is_none();
            rival.id == student.problem.id && is_enough && rival.explains(student, &ended)
        };
        let rival = RIVALS.iter().find(is_shown);
        let works = |mend: &Mend| {
            let edits = [&student.whole.without_asserts[..], &mend.edits].concat();
let compiled = Compiled::new(&student.matching.own.definition, edits);
            let Ok(compiled) = compiled else { return false };
            let mended = Student { compiled, ..student.clone() };
            let mut keys = [&smallest.key].into_iter().chain(samples.iter());
            keys.all(|key| mended.mark(&mended.trial(key, 2 * SAMPLE_WORK)) == Mark::Right)
        };
        let mut working = mends(student).into_iter().filter(works);
        // Two mends of different kinds leave the mistake in doubt.
        let mend = working.next().filter(|first| working.all(|it| it.kind == first.kind));
        (rival.is_some() || mend.is_some()).then_some(Self { rival, mend })
    }

    /// `cell` is the name of the first wrong cell. The rival's fact is left out if it `is_told`.
    pub fn diagnosis(&self, source: &str, cell: Option<&str>, is_told: bool) -> Option<Diagnosis> {
        let mended = self.mend.as_ref().map(|mend| ask_about(mend, source, cell));
        let Some(rival) = self.rival else { return mended };
        let (question, span) = match mended {
            Some(it) if matches!(it.mistake, Mistake::WRONG_WAY | Mistake::WRONG_NESTING) => {
                (it.question, it.span)
            }
            other => (rival.question.into(), other.and_then(|it| it.span)),
        };
        let question = if is_told { question } else { format!("{} {question}", rival.fact) };
        Some(Diagnosis { mistake: rival.mistake, question, span })
    }

    pub fn is(&self, mistake: Mistake) -> bool {
        self.rival.is_some_and(|rival| rival.mistake == mistake)
    }
}

/// Those of a recurrence, if the program has one, and then those of any program.
fn mends(student: &Student) -> Vec<Mend> {
    let source = student.source();
    let slips = mutants(source).into_iter().filter(|it| !is_omission(it.kind)).map(|it| Mend {
        kind: MendKind::Slip(if it.kind == MutantKind::WrongItem {
            MutantKind::WrongCell
        } else {
            it.kind
        }),
        span: it.span,
        edits: vec![(it.span, format!("({})", it.replacement))],
    });
    let all = slips.chain(student.whole.mends.iter().cloned());
    all.filter(|it| it.span.end <= source.len()).take(most_theories(source)).collect()
}

fn ask_about(mend: &Mend, source: &str, cell: Option<&str>) -> Diagnosis {
    let (code, line) = (shortened(mend.span.text(source), 40), mend.span.line(source));
    let code = code.replace('`', "'");
    let diagnosis = match mend.kind {
        MendKind::Reversed => {
            found(Mistake::WRONG_WAY, format!("Which way should `{code}` count on line {line}?"))
        }
        MendKind::Swapped => found(
            Mistake::WRONG_NESTING,
            format!("The loop on line {line} has another inside it. Which should be outside?"),
        ),
        MendKind::Lengthened => found(
            Mistake::SHORT_LOOP,
            format!("What are the first and the last number of `{code}` on line {line}?"),
        ),
        MendKind::Slip(kind) => {
            let Diagnosis { mistake, question, .. } = slip(kind, cell.unwrap_or_default());
            let question = if cell.is_some() { &question } else { "What should it be there?" };
            found(mistake, format!("See `{code}` on line {line}. {question}"))
        }
    };
    Diagnosis { span: Some(mend.span), ..diagnosis }
}
