//! Names the mistake in a counterexample, where the evidence allows, and asks about it.

use dp_python::outline::{MutantKind, Outline, mutants};
use dp_python::{Combine, Datum, Diagnostic, DiagnosticKind, Explanation, Run, Span, Term};

use super::compare::{Trial, agree, answer, first_wrong};
use super::harness::{Harness, limits};
use super::inputs::Inputs;
use super::tables::{call, shown};
use super::{Checker, Level, Mistake, source};
use crate::problems::program::{Instance, library};

/// How many inputs a theory of the mistake must explain, and the work for one run on one of them.
const SAMPLES: usize = 30;
const SAMPLE_WORK: u64 = 100_000;

/// The most changed programs that are tried, of either side.
const MOST_THEORIES: usize = 24;

pub struct Diagnosis {
    pub mistake: Mistake,
    /// Markup that ends in a question. It never gives the reference away.
    pub question: String,
    /// The part of the student's code to mark, if not the line that returned.
    pub span: Option<Span>,
}

fn found(mistake: Mistake, question: impl Into<String>) -> Diagnosis {
    Diagnosis { mistake, question: question.into(), span: None }
}

/// For a run that stopped with an error.
pub fn of_failure(checker: &Checker, trial: &Trial, failure: &Diagnostic) -> Diagnosis {
    match &failure.kind {
        DiagnosticKind::Cycle(_) => {
            found(Mistake::Cycle, "Which of these calls is not for a smaller problem?")
        }
        DiagnosticKind::Runaway { .. } => {
            found(Mistake::MissingBase, "Which of these calls is small enough to answer at once?")
        }
        DiagnosticKind::Limit(_) => {
            found(Mistake::Endless, "Does every loop end, and is each subproblem solved only once?")
        }
        DiagnosticKind::Exception { class, call: at } if class == "IndexError" => {
            let has_left_table = checker.level == Level::Cells
                && at.as_ref().is_some_and(|at| trial.reference.index_of(at.args).is_none());
            match unfinished_base(trial).filter(|_| has_left_table) {
                Some(base) => found(Mistake::MissingBase, ask_for_base(&base)),
                None => found(
                    Mistake::OutOfRange,
                    "What is the index in that call, and which positions exist?",
                ),
            }
        }
        _ => found(Mistake::Error, "What does that line do on this input?"),
    }
}

/// The cell that the student's run was asked for when it stopped, if that needs no other cell.
fn unfinished_base(trial: &Trial) -> Option<String> {
    let Trial { reference, student, .. } = trial;
    let is_unfinished = |index: &usize| student.index_of(reference.args(*index)).is_none();
    let asked = reference.outside_calls().into_iter().find(is_unfinished)?;
    (reference.depth(asked) == 0).then(|| call(reference, asked))
}

fn ask_for_base(name: &str) -> String {
    format!("`{name}` is small enough to answer without another call. What is it?")
}

/// For a wrong answer, when the subproblem is the student's own.
pub fn of_answer(checker: &Checker, trial: &Trial) -> Diagnosis {
    if answer(&trial.student) == Datum::None {
        return found(Mistake::NoValue, "Does `solve` end in a `return`?");
    }
    let evidence = Evidence::gather(checker, trial);
    evidence.other_meaning().unwrap_or_else(|| {
        found(
            Mistake::WrongValue,
            "Solve this input by hand. Does your subproblem remember all that the best answer needs?",
        )
    })
}

/// For the student's cell `index`, which is wrong although its sources are not.
pub fn of_cell(checker: &Checker, trial: &Trial, index: usize) -> Diagnosis {
    let name = call(&trial.student, index);
    let own = trial.student.explain(index);
    let twin = trial.reference.index_of(trial.student.args(index));
    let (Some(twin), false) = (twin, own.value == Datum::None) else {
        return found(Mistake::NoValue, format!("Which `return` should `{name}` reach?"));
    };
    let right = trial.reference.explain(twin);
    let evidence = Evidence::gather(checker, trial);
    let named = evidence
        .wrapped_index(index)
        .or_else(|| evidence.other_meaning())
        .or_else(|| evidence.missed_option(&own, &right, &name))
        .or_else(|| evidence.small_change(&own, &name));
    named.unwrap_or_else(|| match (own.reads.is_empty(), right.reads.is_empty()) {
        (true, true) => found(
            Mistake::WrongBase,
            format!("Say in words what `{name}` means on this input. What must it be?"),
        ),
        (true, false) => found(
            Mistake::WrongBase,
            format!("You answer `{name}` without another call. Is it really that small?"),
        ),
        (false, true) => found(
            Mistake::MissingBase,
            format!("`{name}` is small enough to check by hand. Should it be a base case, or is a cell that it reads wrong?"),
        ),
        (false, false) => found(
            Mistake::WrongValue,
            format!("Work out `{name}` by hand. What is the last step, and which smaller problem does it leave?"),
        ),
    })
}

/// The counterexample and some more inputs, on which both sides ran to the end.
struct Evidence<'a> {
    checker: &'a Checker,
    trial: &'a Trial,
    samples: Vec<Trial>,
}

impl<'a> Evidence<'a> {
    fn gather(checker: &'a Checker, trial: &'a Trial) -> Self {
        let mut inputs = Inputs::new(checker.reference.example());
        inputs.is_drawing = true;
        let sample = |instance: Instance| {
            let reference = checker.reference.harness.run(&instance.values, SAMPLE_WORK)?;
            let student = checker.student.run(&instance.values, SAMPLE_WORK)?;
            Some(Trial { instance, reference, student, failure: None })
        };
        Self { checker, trial, samples: inputs.take(SAMPLES).filter_map(sample).collect() }
    }

    /// Whether the student's code does just what the program `source` does, on every sample.
    fn behaves_like(&self, source: &str) -> bool {
        let Ok(rival) = Outline::of(source).and_then(|outline| Harness::of(&outline)) else {
            return false;
        };
        let is_alike = |trial: &Trial| {
            rival.run(&trial.instance.values, 2 * SAMPLE_WORK).is_some_and(|run| {
                match self.checker.level {
                    Level::Cells => first_wrong(&trial.student, &run).is_none(),
                    Level::Answers => agree(&answer(&trial.student), &answer(&run)),
                }
            })
        };
        self.samples.len() >= SAMPLES / 3
            && is_alike(self.trial)
            && self.samples.iter().all(is_alike)
    }

    /// A right recurrence for another question about the same game.
    fn other_meaning(&self) -> Option<Diagnosis> {
        let own = library::with_source(&self.checker.reference.definition.source)?;
        let (other, mistake, question) = match own.id {
            "game" => (
                "game-totals",
                Mistake::TotalForLead,
                "Yours is all that the mover collects. How far ahead of the opponent is that?",
            ),
            "game-totals" => (
                "game",
                Mistake::LeadForTotal,
                "Yours is how far ahead the mover ends up. How much does the mover collect?",
            ),
            _ => return None,
        };
        self.behaves_like(library::find(other)?.source).then(|| found(mistake, question))
    }

    /// An index that is negative in the wrong cell, found by making each in turn refuse to be.
    fn wrapped_index(&self, index: usize) -> Option<Diagnosis> {
        let Checker { reference, level, code, .. } = self.checker;
        let mut sequences = reference.input_names();
        let headings = reference.definition.outline.headings.iter().flatten();
        sequences.extend(headings.map(|heading| heading.sequence.as_str()));
        let wraps = |subscript: &source::Subscript| {
            let strict =
                format!("(lambda k: k if k >= 0 else 10**9)({})", subscript.index.text(code));
            let strict = source::replaced(code, vec![(subscript.index, strict)]);
            let Ok(harness) = Harness::for_student(reference, *level, &strict) else {
                return false;
            };
            let mut run = harness.start(&self.trial.instance.values, limits(SAMPLE_WORK));
            matches!(
                run.finish().map_err(|error| error.kind),
                Err(DiagnosticKind::Exception { class, call: Some(at) })
                    if class == "IndexError" && at.args == self.trial.student.args(index)
            )
        };
        let subscripts = source::subscripts(code, &sequences);
        let span = subscripts.into_iter().take(MOST_THEORIES).find(wraps)?.whole;
        let question = format!(
            "Here the index in `{}` is negative, and Python then counts from the end. Which item did you mean, if any?",
            span.text(code)
        );
        Some(Diagnosis { span: Some(span), ..found(Mistake::Wraps, question) })
    }

    /// The student's value is that of some of the reference's terms, and the rest were not tried.
    fn missed_option(
        &self,
        own: &Explanation,
        right: &Explanation,
        name: &str,
    ) -> Option<Diagnosis> {
        let tried = tried_terms(self.trial, own, right)?;
        let values = || tried.iter().map(|position| &right.terms[*position].value);
        let explains_value = match right.combine {
            Combine::Max | Combine::Min => {
                values().any(|value| agree(value, &own.combined))
                    && !own.terms.iter().any(|term| agree(&term.value, &right.combined))
            }
            Combine::Sum => {
                let sum: Option<f64> = values().map(Datum::to_f64).sum();
                sum.is_some_and(|sum| agree(&Datum::Float(sum), &own.combined))
            }
            _ => false,
        };
        if !explains_value || own.terms.len() >= right.terms.len() {
            return None;
        }
        Some(if right.combine != Combine::Sum && self.picks_without_looking() {
            found(
                Mistake::Greedy,
                format!(
                    "`{name}` commits to what looks best now, and never tries anything else. What would another choice have led to?"
                ),
            )
        } else {
            forgotten_option(name)
        })
    }

    /// Whether the student follows one option wherever there are several, but not always the same.
    fn picks_without_looking(&self) -> bool {
        let (mut from_start, mut from_end) = (Vec::new(), Vec::new());
        for trial in &self.samples {
            for index in (0..trial.student.cell_count()).rev().take(6) {
                let Some(twin) = trial.reference.index_of(trial.student.args(index)) else {
                    continue;
                };
                let right = trial.reference.explain(twin);
                if right.terms.len() < 2 || right.reads.is_empty() {
                    continue;
                }
                let own = trial.student.explain(index);
                if own.terms.len() > 1 && matches!(own.combine, Combine::Max | Combine::Min) {
                    return false;
                }
                if let Some(&[position]) = tried_terms(trial, &own, &right).as_deref() {
                    from_start.push(position);
                    from_end.push(right.terms.len() - position);
                }
            }
        }
        let varies = |positions: &[usize]| positions.windows(2).any(|pair| pair[0] != pair[1]);
        varies(&from_start) && varies(&from_end)
    }

    /// The reference with one small change does just what the student's code does.
    fn small_change(&self, own: &Explanation, name: &str) -> Option<Diagnosis> {
        let reference = &self.checker.reference;
        let ask = |kind| {
            Some(match kind {
                MutantKind::OppositeChoice => found(
                    Mistake::OppositeChoice,
                    format!(
                        "Look at the options of `{name}`. Which of them does the problem want?"
                    ),
                ),
                MutantKind::WrongCombine => found(
                    Mistake::WrongCombine,
                    "Are these rival options, of which one is best, or separate cases that all count?",
                ),
                MutantKind::DroppedCost => found(
                    Mistake::ForgottenCost,
                    "The smaller problem is counted. What does the step that leads to it bring?",
                ),
                MutantKind::DroppedTerm => forgotten_option(name),
                MutantKind::WrongSign => found(Mistake::WrongSign, self.ask_about_sign(own)),
                _ => return None,
            })
        };
        let source = &reference.definition.outline.source;
        let theories = mutants(source).into_iter().filter_map(|it| Some((ask(it.kind)?, it)));
        let mut theories = theories.take(MOST_THEORIES);
        let one_change = theories.find(|(_, mutant)| self.behaves_like(&mutant.apply(source)));
        let every_change = || {
            [MutantKind::WrongSign, MutantKind::DroppedCost].into_iter().find_map(|kind| {
                let all = mutants(source).into_iter().filter(|mutant| mutant.kind == kind);
                let changes = all.map(|it| (it.span, format!("({})", it.replacement))).collect();
                ask(kind).filter(|_| self.behaves_like(&source::replaced(source, changes)))
            })
        };
        one_change.map(|(diagnosis, _)| diagnosis).or_else(every_change)
    }

    fn ask_about_sign(&self, own: &Explanation) -> String {
        let student = &self.trial.student;
        let chosen = own.terms.iter().find(|term| term.value == own.combined);
        match chosen.and_then(|term| term.reads.first()) {
            Some(&read) if self.checker.reference.is_about_a_lead() => {
                let value = shown(&student.value(read));
                format!(
                    "After that move, `{}` is {value}. Who gets that {value}?",
                    call(student, read)
                )
            }
            _ => {
                "Which parts of that line should count for the result, and which against it?".into()
            }
        }
    }
}

fn forgotten_option(name: &str) -> Diagnosis {
    found(Mistake::ForgottenOption, format!("What else could happen at `{name}`?"))
}

/// The positions of the reference's terms whose cells the student read too. `None` if the student
/// read any other cell, and so has a recurrence of another shape.
fn tried_terms(trial: &Trial, own: &Explanation, right: &Explanation) -> Option<Vec<usize>> {
    let in_reference = |run: &Run, read: usize| trial.reference.index_of(run.args(read));
    let reads: Vec<usize> =
        own.reads.iter().map(|read| in_reference(&trial.student, *read)).collect::<Option<_>>()?;
    if !reads.iter().all(|read| right.reads.contains(read)) {
        return None;
    }
    let is_tried = |term: &Term| match &term.reads[..] {
        [] => own.terms.iter().any(|own| own.reads.is_empty() && agree(&own.value, &term.value)),
        needed => needed.iter().all(|read| reads.contains(read)),
    };
    Some((0..right.terms.len()).filter(|position| is_tried(&right.terms[*position])).collect())
}
