//! Two runs on one input, and where they part.

use std::cell::OnceCell;
use std::rc::Rc;

use dp::{CallRecording, Datum, Detail, Explanation, Recording};
use runner::python::{Repr, literal};
use runner::{Diagnostic, Run};

use super::Level;
use crate::judge::{StandIns, agree, value_of};
use crate::problems::program::Instance;

/// The reference's run on one input: all that is right there.
pub struct MarkingKey {
    pub instance: Instance,
    pub run: Run,
    /// The cells that the program asks its function for, each once, in order.
    pub asked: Vec<usize>,
    is_asked: Vec<bool>,
    stand_ins: OnceCell<StandIns>,
}

pub struct Trial {
    pub key: Rc<MarkingKey>,
    pub student: Run,
    /// Why the student's run stopped early.
    pub failure: Option<Diagnostic>,
}

/// What the student's function returned: one value for each cell asked, or else the answer.
pub fn returned(student: &Run) -> Vec<Datum> {
    match student.answer_value() {
        Some(Datum::List(values)) => values,
        _ => Vec::new(),
    }
}

/// For a program that prints words with its answer, such as "Best: 7". Its one number will do.
fn is_in_sentence(own: &Datum, line: &str) -> bool {
    let words = line.split_whitespace().map(|word| word.trim_end_matches(['.', ',', '!']));
    let values: Vec<Datum> = words.filter_map(literal).collect();
    own.str() == line || matches!(&values[..], [only] if agree(own, only))
}

impl MarkingKey {
    /// `None` if the run never called the function.
    pub fn new(instance: Instance, run: Run) -> Option<Self> {
        let mut is_asked = vec![false; run.entry_count()];
        let mut asked: Vec<usize> = run.outside_calls().into_iter().map(|(cell, _)| cell).collect();
        asked.retain(|cell| !std::mem::replace(&mut is_asked[*cell], true));
        let key = Self { instance, run, asked, is_asked, stand_ins: OnceCell::new() };
        (!key.asked.is_empty()).then_some(key)
    }

    /// Asks only for the program's last call. A memo then need not outlast a call.
    pub fn with_last_call_only(self) -> Self {
        let last = self.run.outside_calls().pop().map(|(cell, _)| cell);
        Self { asked: Vec::from_iter(last), ..self }
    }

    /// A tuple for each cell that is asked for.
    pub fn asked_arguments(&self) -> Vec<Datum> {
        let parameters = self.run.parameters();
        let arguments = |entry| self.run.key(entry).arguments(&parameters);
        self.asked.iter().map(|entry| Datum::Tuple(arguments(*entry))).collect()
    }

    pub fn answer(&self) -> Datum {
        let line = || self.run.answer_text().map(Datum::Str);
        self.run.answer_value().or_else(line).unwrap_or(Datum::None)
    }

    /// For "impossible", anything will do that cannot be taken for a value of this table.
    pub fn accepts(&self, own: &Datum, right: &Datum) -> bool {
        if agree(own, right) {
            return true;
        }
        if !matches!(right, Datum::Float(float) if float.is_infinite()) {
            return false;
        }
        let values = (0..self.run.entry_count()).filter_map(|cell| self.run.value(cell).to_f64());
        let stand_ins = self.stand_ins.get_or_init(|| StandIns::among(values, 1.0));
        *own == Datum::None || stand_ins.allow(&value_of(own.clone()), &value_of(right.clone()))
    }

    /// Whether a finished run of the student's is right.
    pub fn is_met_by(&self, student: &Run, level: Level) -> bool {
        let returned = returned(student);
        match level {
            Level::Cells => {
                returned.len() == self.asked.len()
                    && self.first_wrong_return(&returned).is_none()
                    && self.first_wrong(student, false).is_none()
            }
            Level::Answers => returned.first().is_some_and(|own| match self.answer() {
                Datum::Str(line) => is_in_sentence(own, &line),
                right => self.accepts(own, &right),
            }),
        }
    }

    /// The first cell for which the wrong value was `returned`, and that value.
    pub fn first_wrong_return<'a>(&self, returned: &'a [Datum]) -> Option<(usize, &'a Datum)> {
        let mut pairs = self.asked.iter().copied().zip(returned);
        pairs.find(|(cell, own)| !self.accepts(own, &self.run.value(*cell)))
    }

    /// What was `returned` that is wrong, and what is right there.
    pub fn first_wrong_value(&self, returned: &[Datum], level: Level) -> Option<(Datum, Datum)> {
        match self.first_wrong_return(returned) {
            Some((cell, own)) if level == Level::Cells => Some((own.clone(), self.run.value(cell))),
            _ => Some((returned.first()?.clone(), self.answer())),
        }
    }

    /// Whether both runs have the student's cell `index`, with different values.
    pub fn differs(&self, student: &Run, index: usize) -> bool {
        let twin = self.run.twin(student, index);
        twin.is_some_and(|twin| !self.accepts(&student.value(index), &self.run.value(twin)))
    }

    /// The student's first cell that must be the reference's and is not.
    ///
    /// A base case that only the recursion reaches is the author's own affair: a right function may
    /// stop sooner, or put another value there.
    fn first_wrong(&self, student: &Run, with_asked: bool) -> Option<usize> {
        let is_meant = |twin: usize| match self.is_asked[twin] {
            true => with_asked,
            false => self.run.depth(twin) > 0,
        };
        if !(0..self.run.entry_count()).any(is_meant) {
            return None;
        }
        (0..student.entry_count()).find(|index| {
            self.run.twin(student, *index).is_some_and(is_meant) && self.differs(student, *index)
        })
    }
}

impl Trial {
    pub fn is_right(&self, level: Level) -> bool {
        self.failure.is_none() && self.key.is_met_by(&self.student, level)
    }

    /// The student's cell `index` explained, and then the reference's. `None` if that has none.
    pub fn explain_both(&self, index: usize) -> Option<(Explanation, Explanation)> {
        let twin = self.key.run.twin(&self.student, index)?;
        Some((self.student.explain(index, Detail::Full), self.key.run.explain(twin, Detail::Full)))
    }

    /// The student's cell that is wrong although the cells that it reads are not.
    pub fn culprit(&self) -> Option<usize> {
        let Self { student, key, .. } = self;
        // A cell that returned nothing stops the run as soon as another reads it.
        let is_empty =
            |index: &usize| self.failure.is_some() && student.value(*index) == Datum::None;
        let empty = || (0..student.entry_count()).find(is_empty);
        let mut cell = key.first_wrong(student, true).or_else(empty)?;
        let is_wrong = |read: &usize| key.differs(student, *read) || is_empty(read);
        while let Some(source) = student.reads(cell).into_iter().flatten().find(is_wrong) {
            cell = source;
        }
        Some(cell)
    }
}
