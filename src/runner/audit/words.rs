//! Says what an audit found, in this run's numbers.

use dp::text::{Prose, counted, shortened};
use dp::{CallRecording, Datum, Finding, FindingKind, Recording, Span};

use super::{Audit, Memoised};
use crate::value::{Id, Value};
use crate::{Language, Run};

const LONGEST_CODE: usize = 48;

/// A sentence of ours, with each `{}` filled by a piece of the program or of its data.
pub fn say(sentence: &str, code: &[&str]) -> Prose {
    let mut pieces = sentence.split("{}");
    let start = Prose::verbatim(pieces.next().unwrap_or_default());
    let add = |prose: Prose, (code, words): (&&str, &str)| {
        prose.code(&shortened(code, LONGEST_CODE)).text(words)
    };
    code.iter().zip(pieces).fold(start, add)
}

/// What the language calls a row that is reached by this code.
pub fn row_word(run: &dyn Recording, code: &str) -> &'static str {
    if code.contains('[') { run.dialect().array } else { run.dialect().list }
}

pub fn never_stored(run: &Run, test: Span) -> Finding {
    let account = "{} looks in the memo, but no call puts anything there.";
    Finding {
        kind: FindingKind::UnusedMemo,
        headline: "No result is stored.".into(),
        account: say(account, &[&run.program.table.name]).text(&call_count(run)),
        question: "What should happen to a result just before it is returned?".into(),
        span: test,
        entry: None,
    }
}

/// " The program makes 177 calls for 11 cells."
fn call_count(run: &Run) -> String {
    let (calls, cells) = (run.calls().made, counted(run.entry_count(), "cell"));
    let is_whole_run = !run.is_cut_short() && run.machine.borrow().tables_begun == 1;
    match calls {
        Some(calls) if is_whole_run => {
            format!(" The program makes {} for {cells}.", counted(calls, "call"))
        }
        _ => String::new(),
    }
}

impl Audit<'_> {
    fn written(&self, datum: &Datum) -> String {
        (self.run.dialect().literal)(datum)
    }

    fn value(&self, value: Value) -> String {
        self.written(&self.machine.heap.datum(value))
    }

    /// The call that has just been answered.
    fn call_site(&self) -> Span {
        self.machine.place().unwrap_or(self.run.program.table.name_span)
    }

    /// `writer` stored the value, unless a cache did.
    pub(super) fn wrong_in_memo(
        &self,
        cell: Id,
        found: Value,
        afresh: &Datum,
        writer: Option<&Memoised>,
    ) -> Finding {
        let (name, found, afresh) = (self.name(cell), self.value(found), self.written(afresh));
        let ending = "With an empty memo it gives {}.";
        let stale = |account| Finding {
            kind: FindingKind::StaleMemo,
            headline: "The memo outlives its input.".into(),
            account,
            question: "The input has changed. What should happen to the memo then?".into(),
            span: self.run.program.table.memo_test.unwrap_or(self.run.program.table.name_span),
            entry: self.entry(cell),
        };
        let Some(writer) = writer.filter(|it| self.is_for_this_input(it, cell)) else {
            return stale(match writer.and_then(|it| self.old_input(it)) {
                Some((input, old)) => say(
                    &format!("{{}} found {{}} in the memo, left from when {{}} was {{}}. {ending}"),
                    &[&name, &found, input, &old, &afresh],
                ),
                None => say(
                    &format!("{{}} found {{}} in the memo, left from an earlier input. {ending}"),
                    &[&name, &found, &afresh],
                ),
            });
        };
        let (kind, headline, question) = if self.is_shared_row(writer.store.change.of) {
            let row = row_word(self.run, writer.store.site.text(&self.run.program.source));
            let question =
                format!("How are the memo’s rows made, and how many {row}s does that make?");
            (FindingKind::SharedRows, format!("Rows of the memo are the same {row}."), question)
        } else {
            let question = "What tells these two calls apart, and does the memo’s key have it?";
            let headline = "Two different calls share one place in the memo.";
            (FindingKind::MemoKey, headline.into(), question.into())
        };
        Finding {
            kind,
            headline: headline.into(),
            account: say(
                &format!("{{}} found {{}} in the memo, but {{}} had stored that. {ending}"),
                &[&name, &found, &writer.name, &afresh],
            ),
            question: question.into(),
            span: writer.store.site,
            entry: self.entry(cell),
        }
    }

    /// Whether another call on the same input stored it.
    fn is_for_this_input(&self, writer: &Memoised, cell: Id) -> bool {
        let (table, other) = writer.store.call;
        let is_whole = |cell| self.machine.recorder.key(cell).is_whole();
        table == self.machine.tables_begun
            && other != cell
            && (writer.outer_call == self.machine.outer_calls || is_whole(cell) && is_whole(other))
    }

    /// A parameter that had another value when the result was stored.
    fn old_input<'m>(&self, writer: &'m Memoised) -> Option<(&'m str, String)> {
        let mut pairs = writer.given.iter().zip(&self.machine.recorder.fixed);
        let ((name, _, old), _) = pairs.find(|((_, value, old), (_, now))| {
            !value.is_same(*now) && *old != self.machine.heap.datum(*now)
        })?;
        Some((name, self.written(old)))
    }

    fn is_shared_row(&self, row: Value) -> bool {
        let mut lists = self.machine.heap.sequences.iter();
        lists.any(|items| items.iter().filter(|item| **item == row).count() > 1)
    }

    pub(super) fn never_read(&self, cell: Id, store: Span) -> Finding {
        let account = "{} was worked out and stored. Then it was worked out again.";
        Finding {
            kind: FindingKind::UnusedMemo,
            headline: "A stored result is not used.".into(),
            account: say(account, &[&self.name(cell)]).text(&call_count(self.run)),
            question: "What should a call do first, if its result is already stored?".into(),
            span: store,
            entry: self.entry(cell),
        }
    }

    pub(super) fn memo_not_shared(&self, cell: Id) -> Finding {
        let account = "{} was worked out and stored. Then it was worked out again, and stored in \
            another memo.";
        let copied = self.run.program.table.copied_memo;
        let (headline, question) = match copied {
            Some(_) => (
                "Each call has a copy of the memo.",
                "This parameter is passed by value. How could all the calls share one memo?",
            ),
            None => (
                "The calls do not share one memo.",
                "Which memo does this call look in, and where was that one made?",
            ),
        };
        Finding {
            kind: FindingKind::UnusedMemo,
            headline: headline.into(),
            account: say(account, &[&self.name(cell)]).text(&call_count(self.run)),
            question: question.into(),
            span: copied.unwrap_or(self.call_site()),
            entry: self.entry(cell),
        }
    }

    pub(super) fn taken_for_empty(&self, cell: Id, value: Value, test: Span) -> Finding {
        let (value, first) = (self.value(value), self.repetition.as_ref());
        let account = match self.repeated.len() {
            1 => "{} is in the memo, yet it is worked out again.",
            2 => "{} and {} are in the memo, yet they are worked out again.",
            _ => "{}, {} and {} are in the memo, yet they are worked out again.",
        };
        let names: Vec<&str> = self.repeated.iter().map(String::as_str).collect();
        Finding {
            kind: FindingKind::UnusedMemo,
            headline: say("A stored {} is taken for an empty place.", &[&value]),
            account: say(account, &names).text(&call_count(self.run)),
            question: say("How could this test tell a stored {} from nothing stored?", &[&value]),
            span: test,
            entry: first.map_or(self.entry(cell), |it| it.entry),
        }
    }

    /// `sharer` has just returned the same object. Without one, `cell` has just been read again.
    pub(super) fn changed_result(&self, cell: Id, returned: Value, sharer: Option<Id>) -> Finding {
        let value = self.machine.recorder.cells[cell as usize].value;
        let (name, then, now) = (self.name(cell), self.value(returned), self.value(value));
        let is_python = self.run.program.code.language == Language::Python;
        let account = match sharer {
            Some(sharer) => say(
                &format!(
                    "{{}} returned {{}}, and {{}} returned {{}}. They are one {}, so the memo now \
                    has {{}} for both.",
                    if is_python { value.type_name() } else { "object" }
                ),
                &[&name, &then, &self.name(sharer), &now, &now],
            ),
            None => say("{} returned {}. Asked again, the memo gives {}.", &[&name, &then, &now]),
        };
        Finding {
            kind: FindingKind::ChangedResult,
            headline: "A result is changed after it is stored.".into(),
            account,
            question: "This line changes what the memo holds. How could it make a new value?"
                .into(),
            span: self.change_site.unwrap_or(self.call_site()),
            entry: self.entry(sharer.unwrap_or(cell)),
        }
    }
}
