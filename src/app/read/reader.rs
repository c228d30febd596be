//! The one mechanism behind every doubt: list the readings, rank them, take one, offer the rest.

use dp::text::{grouped, listed};
use itertools::Itertools;

use super::Bytes;
use super::source::TypedText;

/// The most buttons in a notice. They are those nearest the reading taken, so all can be reached.
const MOST_OFFERS: usize = 10;

/// The offers for longer text go untried, since each try reads all of it again.
const MOST_BYTES_TO_RETRY: usize = 200_000;

/// A value, with an account of everything typed that is not plainly in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading<T> {
    pub value: T,
    pub notices: Vec<Notice>,
    /// What held none of the value, each quoted or described.
    pub skipped: Vec<String>,
}

impl<T> Reading<T> {
    /// For a text that leaves no doubt.
    pub fn plain(value: T) -> Self {
        Self { value, notices: Vec::new(), skipped: Vec::new() }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Reading<U> {
        Reading { value: convert(self.value), notices: self.notices, skipped: self.skipped }
    }

    /// One sentence on what was skipped, if anything was.
    pub fn remark(&self) -> Option<String> {
        const MOST_NAMED: usize = 4;
        let mut named = self.skipped.clone();
        if named.len() > MOST_NAMED + 1 {
            let rest = named.drain(MOST_NAMED..).len();
            named.push(format!("{} more", grouped(rest)));
        }
        (!named.is_empty()).then(|| format!("Skipped {}.", listed(&named)))
    }
}

/// Says which of several readings was taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub taken: String,
    /// The other readings. One that would be refused is not offered, so there may be none.
    pub offers: Vec<OtherReading>,
}

/// A button for another reading.
#[derive(Clone, Debug, PartialEq)]
pub struct OtherReading {
    pub label: String,
    pub choice: ReadingChoice,
}

/// One way to settle one doubt. It names no place in the text, so it outlives edits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReadingChoice {
    doubt: Doubt,
    sense: Sense,
}

/// The readings that the user chose in one field. Those that do not apply to a text are ignored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices(Vec<ReadingChoice>);

impl Choices {
    /// Replaces any earlier choice on the same doubt.
    pub fn choose(&mut self, choice: ReadingChoice) {
        self.0.retain(|earlier| earlier.doubt != choice.doubt);
        self.0.push(choice);
    }
}

/// A question that text can leave open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// Which of a problem statement's sample inputs?
    Sample,
    /// Which of several lists in brackets?
    List,
    /// Is "1 200" one number?
    Space,
    /// Is "1,200" one number?
    Comma,
    /// Is "1.000" one or a thousand?
    Point,
    /// Is "- 5" a bullet point?
    Dash,
    /// Is "(5)" negative?
    Parentheses,
    /// Is a last row called "Total" one of the numbers?
    Total,
    /// Which of the numbers are the data, and which are counts, indexes or other data?
    Layout,
    /// Is "0110" four cells of a grid?
    Digits,
}

/// An answer to a [`Doubt`]. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sense {
    Separate,
    Thousands,
    Decimal,
    Negative,
    Positive,
    /// Every number as it stands.
    All,
    /// Without the count, size, index or total.
    Trimmed,
    Column(usize),
    Row(usize),
    /// One of several samples, lists or test cases.
    Part(usize),
}

/// How well a reading explains the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Possible,
    /// What the text means unless something speaks for another reading.
    Plain,
    Likely,
    /// The text has a structure that would hardly arise by chance.
    Evident,
}

impl Rank {
    pub fn likely_if(has_evidence: bool) -> Self {
        if has_evidence { Self::Likely } else { Self::Possible }
    }
}

/// One reading of a doubtful text.
pub struct Candidate<T = ()> {
    pub sense: Sense,
    pub rank: Rank,
    /// The label of the button that offers it.
    pub label: String,
    /// The sentence that says it was taken.
    pub taken: String,
    pub value: T,
}

impl Candidate {
    pub fn new(sense: Sense, rank: Rank, label: impl Into<String>, taken: String) -> Self {
        Self { sense, rank, label: label.into(), taken, value: () }
    }

    pub fn giving<T>(self, value: T) -> Candidate<T> {
        let Self { sense, rank, label, taken, value: () } = self;
        Candidate { sense, rank, label, taken, value }
    }
}

/// The state of one attempt at a text.
pub struct Reader<'a> {
    pub source: &'a TypedText<'a>,
    /// The source's plain text with its clutter blanked out.
    pub text: &'a str,
    choices: &'a Choices,
    notices: Vec<Notice>,
    /// What is in the value, or is explained by a notice.
    accounted: Vec<Bytes>,
    /// Whether there was a gap where a number could have been.
    pub has_empty_items: bool,
}

impl Reader<'_> {
    /// Takes the candidate that the user chose, or else the first of the best rank. Where there is
    /// more than one, it leaves a notice. There must be at least one.
    pub fn settle<T>(&mut self, doubt: Doubt, mut candidates: Vec<Candidate<T>>) -> Candidate<T> {
        let chosen = self.choices.0.iter().find(|it| it.doubt == doubt).map(|it| it.sense);
        let best = candidates.iter().map(|candidate| candidate.rank).max();
        let index = (candidates.iter().position(|candidate| Some(candidate.sense) == chosen))
            .or_else(|| candidates.iter().position(|candidate| Some(candidate.rank) == best))
            .unwrap_or(0);
        let taken = candidates.remove(index);
        if candidates.is_empty() {
            return taken;
        }
        let last_start = candidates.len().saturating_sub(MOST_OFFERS);
        let start = index.saturating_sub(MOST_OFFERS / 2).min(last_start);
        let offer = |Candidate { label, sense, .. }| OtherReading {
            label,
            choice: ReadingChoice { doubt, sense },
        };
        let offers = candidates.into_iter().skip(start).take(MOST_OFFERS).map(offer).collect();
        self.notices.push(Notice { taken: taken.taken.clone(), offers });
        taken
    }

    /// Names a doubt that has no other reading to offer.
    pub fn warn(&mut self, taken: String) {
        self.notices.push(Notice { taken, offers: Vec::new() });
    }

    /// Keeps a span out of what is reported as skipped.
    pub fn account_for(&mut self, span: Bytes) {
        self.accounted.push(span);
    }

    pub fn quote(&self, span: &Bytes) -> String {
        self.source.quote(span)
    }

    /// A refusal that quotes the span and goes on with `rest`, such as " is not a number."
    pub fn refuse<T>(&self, span: &Bytes, rest: &str) -> Result<T, String> {
        Err(self.quote(span) + rest)
    }

    /// Every stretch with a letter or a digit that nothing has accounted for.
    fn skipped(&mut self) -> Vec<String> {
        let plain = &self.source.plain;
        self.accounted.push(plain.len()..plain.len());
        self.accounted.sort_by_key(|span| span.start);
        let (mut skipped, mut start) = (Vec::new(), 0);
        for span in &self.accounted {
            let gap = &plain[start..span.start.max(start)];
            if gap.contains(char::is_alphanumeric) {
                let from = gap.len() - gap.trim_start_matches(|c| is_edge(c, ")]}")).len();
                let to = gap.trim_end_matches(|c| is_edge(c, "([{")).len();
                skipped.push(self.quote(&(start + from..start + to)));
            }
            start = start.max(span.end);
        }
        if self.has_empty_items {
            skipped.push("empty items".into());
        }
        skipped.into_iter().unique().collect()
    }
}

fn is_edge(character: char, brackets: &str) -> bool {
    character.is_whitespace() || ",;|".contains(character) || brackets.contains(character)
}

/// Runs `pass` over `typed`. No choice can lead to a dead end: a reading that would be refused is
/// not offered, and choices under which an edited text is refused are set aside.
pub fn read<T>(
    typed: &str,
    choices: &Choices,
    pass: impl Fn(&mut Reader) -> Result<T, String>,
) -> Result<Reading<T>, String> {
    let source = TypedText::new(typed)?;
    let text = super::clutter::blanked(&source.plain);
    let attempt = |choices: &Choices| -> Result<Reading<T>, String> {
        let mut reader = Reader {
            source: &source,
            text: &text,
            choices,
            notices: Vec::new(),
            accounted: Vec::new(),
            has_empty_items: false,
        };
        let value = pass(&mut reader)?;
        Ok(Reading { value, skipped: reader.skipped(), notices: reader.notices })
    };
    let none = Choices::default();
    let (mut reading, choices) = match attempt(choices) {
        Ok(reading) => (reading, choices),
        Err(refusal) if *choices == none => return Err(refusal),
        Err(refusal) => (attempt(&none).map_err(|_| refusal)?, &none),
    };
    if typed.len() > MOST_BYTES_TO_RETRY {
        return Ok(reading);
    }
    for notice in &mut reading.notices {
        notice.offers.retain(|offer| {
            let mut choices = choices.clone();
            choices.choose(offer.choice);
            attempt(&choices).is_ok()
        });
    }
    Ok(reading)
}
