//! Theories of a mistake, each of which must explain the counterexample and other inputs too.

use std::rc::Rc;

use dp::{CallRecording, Combine, Datum, Explanation, RecordedTerm, Recording, Span};
use itertools::Itertools;
use runner::Outline;
use runner::python::MutantKind;
use runner::{DiagnosticKind, Edited, Language, Mend, MendKind};

use super::compare::{MarkingKey, Trial};
use super::entrant::Entrant;
use super::exhibit::shown;
use super::harness::Harness;
use super::reference::{key_of, with_slots};
use super::{Checker, source};
use crate::judge::{Mistake, agree};
use crate::problems::program::generate::Cases;
use crate::problems::program::library;

/// How many inputs a theory of the mistake must explain, and the work for one run on one of them.
pub const SAMPLES: usize = 30;
pub const SAMPLE_WORK: u64 = 100_000;

/// How many changed programs to try. Each is compiled with no pause, so a long one gets fewer.
pub fn most_theories(source: &str) -> usize {
    (90_000 / source.len().max(1)).min(80)
}

#[derive(Clone)]
pub struct Diagnosis {
    pub mistake: Mistake,
    /// Markup that ends in a question. It never gives the reference away.
    pub question: String,
    /// The part of the student's code to mark, if not the line that returned.
    pub span: Option<Span>,
}

pub fn found(mistake: Mistake, question: impl Into<String>) -> Diagnosis {
    Diagnosis { mistake, question: question.into(), span: None }
}

pub fn ask_for_meaning(name: &str) -> String {
    format!("Say in words what `{name}` means on that input. What must it be?")
}

fn ask_for_option(name: &str) -> String {
    format!("What else could happen at `{name}`?")
}

/// The counterexample and some more inputs.
pub struct Evidence<'a> {
    checker: &'a Checker,
    trial: &'a Trial,
    keys: Vec<Rc<MarkingKey>>,
    /// The student's runs on those, leaving out any that failed.
    samples: Vec<Trial>,
}

impl<'a> Evidence<'a> {
    pub fn gather(checker: &'a Checker, trial: &'a Trial) -> Self {
        let inputs = Cases::drawn(&checker.reference.definition);
        let key = |instance| key_of(&checker.reference.program, instance, SAMPLE_WORK).map(Rc::new);
        let keys: Vec<Rc<MarkingKey>> = inputs.take(SAMPLES).filter_map(key).collect();
        let sample = |key: &Rc<MarkingKey>| {
            let student = checker.student.run(key, SAMPLE_WORK)?;
            Some(Trial { key: key.clone(), student, failure: None })
        };
        Self { checker, trial, samples: keys.iter().filter_map(sample).collect(), keys }
    }

    /// Whether the student's code does just what the program `source` does, on every sample.
    fn behaves_like(&self, source: &str) -> bool {
        let Ok(rival) = Outline::of(source).and_then(|outline| with_slots(&outline)) else {
            return false;
        };
        self.holds_everywhere(&|trial| {
            let key = key_of(&rival, trial.key.instance.clone(), 2 * SAMPLE_WORK);
            key.is_some_and(|key| key.is_met_by(&trial.student, self.checker.reference.level))
        })
    }

    fn holds_everywhere(&self, holds: &dyn Fn(&Trial) -> bool) -> bool {
        self.samples.len() >= SAMPLES / 3 && holds(self.trial) && self.samples.iter().all(holds)
    }

    /// Whether each run that is wrong first goes wrong in a cell like this. The test gets the
    /// student's explanation of that cell, and then the reference's.
    fn always_starts(&self, is_such: fn(&Trial, &Explanation, &Explanation) -> bool) -> bool {
        self.holds_everywhere(&|trial| {
            let Some(index) = trial.culprit() else { return true };
            trial.explain_both(index).is_some_and(|(own, right)| is_such(trial, &own, &right))
        })
    }

    pub fn wrong_base(&self, name: &str) -> Option<Diagnosis> {
        self.always_starts(|_, own, right| own.reads.is_empty() && right.reads.is_empty())
            .then(|| found(Mistake::WRONG_BASE, ask_for_meaning(name)))
    }

    /// A right recurrence for another question about the same game.
    pub fn other_meaning(&self) -> Option<Diagnosis> {
        let own = library::with_source(&self.checker.reference.definition.source)?;
        let (other, mistake, question) = match own.id {
            "game" => (
                "game-totals",
                Mistake::TOTAL_FOR_LEAD,
                "Yours is all that the mover collects. How far ahead of the opponent is that?",
            ),
            "game-totals" => (
                "game",
                Mistake::LEAD_FOR_TOTAL,
                "Yours is how far ahead the mover ends up. How much does the mover collect?",
            ),
            _ => return None,
        };
        self.behaves_like(library::find(other)?.source).then(|| found(mistake, question))
    }

    /// An index that is negative in the wrong cell, found by making each in turn refuse to be.
    pub fn wrapped_index(&self, index: usize) -> Option<Diagnosis> {
        let (reference, code) = (&self.checker.reference, &*self.checker.student.code);
        (reference.language == Language::Python).then_some(())?;
        let mut sequences = reference.input_names();
        let headings = reference.definition.outline.headings.iter().flatten();
        sequences.extend(headings.map(|heading| heading.sequence.as_str()));
        let student = &self.trial.student;
        let (axes, key) = (&student.program.table.axes, student.key(index));
        let elsewhere = format!("[{}] != {:?}", axes.join(", "), key.numbers());
        // A helper function cannot tell which cell it is in.
        let refuses = |subscript: &source::Subscript, excuse: &str| {
            let index_text = subscript.index.text(code);
            let strict = format!("(lambda _k: _k if _k >= 0 or {excuse} else 10**9)({index_text})");
            let strict = Edited::new(code, vec![(subscript.index, strict)]).text;
            let Ok(harness) = Harness::new(reference, &strict) else {
                return false;
            };
            let mut run = harness.start(&self.trial.key, SAMPLE_WORK);
            matches!(
                run.finish().map_err(|error| error.kind),
                Err(DiagnosticKind::Exception { class, call: Some(at) })
                    if class == "IndexError" && at.key == key
            )
        };
        let wraps = |it: &source::Subscript| refuses(it, &elsewhere) || refuses(it, "False");
        let subscripts = source::subscripts(code, &sequences);
        let span = subscripts.into_iter().take(most_theories(code)).find(wraps)?.whole;
        let question = format!(
            "Here the index in `{}` is negative, and Python then counts from the end. Which item \
             did you mean, if any?",
            span.text(code)
        );
        Some(Diagnosis { span: Some(span), ..found(Mistake::WRAPS, question) })
    }

    pub fn missed_option(&self, name: &str) -> Option<Diagnosis> {
        if !self.always_starts(misses_an_option) {
            return None;
        }
        let is_choice = self.always_starts(|_, _, right| right.combine != Combine::Sum);
        if !is_choice || !self.picks_without_looking() {
            return Some(found(Mistake::FORGOTTEN_OPTION, ask_for_option(name)));
        }
        let question = format!(
            "`{name}` commits to what looks best now, and never tries anything else. What would \
             another choice have led to?"
        );
        Some(found(Mistake::GREEDY, question))
    }

    /// Whether the student follows one option wherever there are several, but not always the same.
    fn picks_without_looking(&self) -> bool {
        let (mut from_start, mut from_end) = (Vec::new(), Vec::new());
        for trial in &self.samples {
            for index in (0..trial.student.entry_count()).rev().take(6) {
                let Some((own, right)) = trial.explain_both(index) else { continue };
                if right.terms.len() < 2 || right.reads.is_empty() {
                    continue;
                }
                if own.terms.len() > 1 && matches!(own.combine, Combine::Max | Combine::Min) {
                    return false;
                }
                if let Some(&[position]) = tried_terms(trial, &own, &right).as_deref() {
                    from_start.push(position);
                    from_end.push(right.terms.len() - position);
                }
            }
        }
        !from_start.iter().all_equal() && !from_end.iter().all_equal()
    }

    /// Each small change, of whatever shape the code is, that makes the student's code right.
    fn repairs(&self) -> impl Iterator<Item = Change> {
        let (reference, code) = (&self.checker.reference, &*self.checker.student.code);
        let is_mended = |change: &Change| {
            let Ok(mended) = Harness::new(reference, &change.code) else { return false };
            let is_met = |key: &Rc<MarkingKey>| {
                let run = mended.run(key, 2 * SAMPLE_WORK);
                run.is_some_and(|run| key.is_met_by(&run, reference.level))
            };
            self.keys.len() >= SAMPLES / 3
                && is_met(&self.trial.key)
                && self.keys.iter().all(is_met)
        };
        // The other kinds are their own opposites. An omission mends other faults than it names.
        changes(reference.language, code, |kind| !is_omission(kind)).into_iter().filter(is_mended)
    }

    pub fn can_be_mended(&self) -> bool {
        self.repairs().next().is_some()
    }

    /// The repairs, and then each part without which the reference does what the student's code does.
    pub fn slips(&self, own: &Explanation, name: &str) -> Vec<Diagnosis> {
        let source = &self.checker.reference.definition.outline.source;
        let omissions = changes(Language::Python, source, is_omission).into_iter();
        let omissions = omissions.filter(|it| self.behaves_like(&it.code));
        let repairs = self.repairs().map(|it| (it.kind, it.span));
        let slips = repairs.chain(omissions.map(|it| (it.kind, None)));
        slips.map(|(kind, span)| Diagnosis { span, ..self.about(kind, own, name) }).collect()
    }

    /// Whether the reference with a slip of another kind does just what the student's code does.
    pub fn has_rival(&self, mistake: Mistake) -> bool {
        let source = &self.checker.reference.definition.outline.source;
        let is_other = |change: &&Change| Mistake::from(change.kind) != mistake;
        changes(Language::Python, source, |_| true)
            .iter()
            .filter(is_other)
            .any(|it| self.behaves_like(&it.code))
    }

    fn about(&self, kind: MutantKind, own: &Explanation, name: &str) -> Diagnosis {
        let about_lead = (kind == MutantKind::WrongSign).then(|| self.ask_about_lead(own));
        about_lead.flatten().map_or(slip(kind, name), |it| found(Mistake::WRONG_SIGN, it))
    }

    fn ask_about_lead(&self, own: &Explanation) -> Option<String> {
        let student = &self.trial.student;
        let chosen = own.terms.iter().find(|term| term.value == own.combined);
        if let Some(&read) = chosen.and_then(|term| term.reads.first())
            && self.checker.reference.is_about_a_lead()
        {
            let (name, value) =
                (student.name(read), shown(&student.value(read), self.checker.reference.language));
            return Some(format!("After that move, `{name}` is {value}. Who gets that {value}?"));
        }
        None
    }
}

/// For the cell `name`, where a change of this kind is what is wrong.
pub fn slip(kind: MutantKind, name: &str) -> Diagnosis {
    let question = match kind {
        MutantKind::OppositeChoice => {
            format!("Look at the options of `{name}`. What does the problem ask of them?")
        }
        MutantKind::WrongCombine => {
            "Are these rival options, of which one is best, or separate cases that all count?"
                .into()
        }
        MutantKind::DroppedCost => {
            "The smaller problem is counted. What does the step that leads to it bring?".into()
        }
        MutantKind::DroppedTerm => ask_for_option(name),
        MutantKind::WrongSign => {
            "Which parts of that line should count for the result, and which against it?".into()
        }
        MutantKind::WrongCell => {
            format!("After that step from `{name}`, exactly which smaller problem is left?")
        }
        MutantKind::WrongItem => format!("Which item is `{name}` deciding about?"),
        MutantKind::WrongCondition => {
            format!("What does the marked code allow at `{name}`, and what should it?")
        }
        MutantKind::WrongBase => {
            "Say in words what the marked case means on that input. What must it be?".into()
        }
    };
    // This task has one name for an index and an item that are off by one.
    found(if kind == MutantKind::WrongItem { Mistake::OFF_BY_ONE } else { kind.into() }, question)
}

pub fn is_omission(kind: MutantKind) -> bool {
    matches!(kind, MutantKind::DroppedCost | MutantKind::DroppedTerm)
}

/// A program with a small change.
struct Change {
    kind: MutantKind,
    code: String,
    /// `None` if the same change is made in several places.
    span: Option<Span>,
}

/// Each change of the wanted kinds alone, after each kind that tends to come in pairs all at once.
fn changes(language: Language, code: &str, is_wanted: fn(MutantKind) -> bool) -> Vec<Change> {
    use MutantKind::{DroppedCost, WrongBase, WrongItem, WrongSign};
    let wanted = |mend: Mend| match mend.kind {
        MendKind::Slip(kind) if is_wanted(kind) => Some((kind, mend)),
        _ => None,
    };
    let all = language.slips(code).into_iter().filter_map(wanted).collect_vec();
    let change = |kind, edits, span| Change { kind, code: Edited::new(code, edits).text, span };
    let everywhere = |kind| {
        let edits = all.iter().filter(|it| it.0 == kind).flat_map(|it| it.1.edits.clone());
        let edits = edits.collect_vec();
        (edits.len() > 1).then(|| change(kind, edits, None))
    };
    let in_pairs =
        [WrongSign, DroppedCost, WrongItem, WrongBase].into_iter().filter_map(everywhere);
    let alone = all.iter().map(|(kind, it)| change(*kind, it.edits.clone(), Some(it.span)));
    in_pairs.chain(alone).take(most_theories(code)).collect()
}

/// Whether the student's value is that of some of the reference's terms, and the rest are untried.
fn misses_an_option(trial: &Trial, own: &Explanation, right: &Explanation) -> bool {
    let Some(tried) = tried_terms(trial, own, right) else { return false };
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
    explains_value && own.terms.len() < right.terms.len()
}

/// The positions of the reference's terms whose cells the student read too. `None` if the student
/// read any other cell, and so has a recurrence of another shape.
fn tried_terms(trial: &Trial, own: &Explanation, right: &Explanation) -> Option<Vec<usize>> {
    let twin = |read: &usize| trial.key.run.twin(&trial.student, *read);
    let reads: Vec<usize> = own.reads.iter().map(twin).collect::<Option<_>>()?;
    if !reads.iter().all(|read| right.reads.contains(read)) {
        return None;
    }
    let is_tried = |term: &RecordedTerm| match &term.reads[..] {
        [] => own.terms.iter().any(|own| own.reads.is_empty() && agree(&own.value, &term.value)),
        needed => needed.iter().all(|read| reads.contains(read)),
    };
    Some((0..right.terms.len()).filter(|position| is_tried(&right.terms[*position])).collect())
}
