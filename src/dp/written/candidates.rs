//! Which of a run's stores could be its table, judged by what they did.

use std::cmp::Reverse;

use itertools::Itertools;

use super::habit::{Habit, Reuse};
use super::sample::{Sample, typical};
use crate::text::words;
use crate::writes::{StoreId, StoreKind};
use crate::{Combine, Datum, Detail, WriteRecording};

/// Only the containers, and the variables, that are written most are looked at.
const MOST_STORES: usize = 16;
const MOST_TOGETHER: usize = 8;
const MOST_CANDIDATES: usize = 8;

/// What counts towards being the table.
const FEEDS_ITSELF: i32 = 60;
const CARRIED_VARIABLES: i32 = 45;
const GIVES_ANSWER: i32 = 20;
const IN_A_LOOP: i32 = 10;
const HAS_A_CHOICE: i32 = 8;
const FEEDS_ANSWER: i32 = 5;
const TOGETHER: i32 = 1;
const RUNNING_TOTAL: i32 = -50;

/// Stores that could be shown as the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// For a menu or a link: `dp`, or `hold, sold`. No two of a run have the same.
    pub name: String,
    pub stores: Vec<StoreId>,
    /// Whether its writes read its earlier entries, as those of a copy or a log do not.
    pub feeds_itself: bool,
    /// One for each store. They have the same carrier.
    pub(super) habits: Vec<Habit>,
    score: i32,
}

/// The likeliest first. Empty if the run wrote nothing worth a table.
pub fn candidates(recording: &dyn WriteRecording) -> Vec<Candidate> {
    let stores = recording.stores();
    let is_variable = |store: &StoreId| stores[*store].kind == StoreKind::Variable;
    let (variables, containers): (Vec<_>, Vec<_>) = (0..stores.len()).partition(is_variable);
    let mut all = Survey::new(&*recording.showing(&containers), &containers).tables();
    let has_recurrence = all.iter().any(|it| it.score >= FEEDS_ITSELF);
    all.extend(Survey::new(recording, &variables).carried_variables());
    // Beside a true table, a running best is not worth a menu. Scratch variables never are.
    let least = match all.iter().map(|it| it.score).max() {
        _ if has_recurrence => CARRIED_VARIABLES,
        best => best.unwrap_or(0).min(1),
    };
    all.retain(|it| it.score >= least || !is_variable(&it.stores[0]));
    if all.is_empty() {
        let unwritten = |store| Habit { store, typical: None, carrier: None, reuse: Reuse::None };
        let habits = unwritten_table(recording, &containers).map(|store| vec![unwritten(store)]);
        all.extend(habits.map(|habits| Candidate::new(recording, habits, false, 0)));
    }
    let writes =
        |it: &Candidate| it.stores.iter().map(|store| stores[*store].writes.len()).sum::<usize>();
    all.sort_by_key(|it| Reverse((it.score, writes(it))));
    all.truncate(MOST_CANDIDATES);
    for place in (1..all.len()).rev() {
        let namesakes = all[..place].iter().filter(|it| it.name == all[place].name).count();
        if namesakes > 0 {
            all[place].name += &format!(" ({})", namesakes + 1);
        }
    }
    all
}

/// The table of a run that failed before its first write, or whose input left its loops no work.
fn unwritten_table(recording: &dyn WriteRecording, containers: &[StoreId]) -> Option<StoreId> {
    if recording.failed_access().is_some() {
        return containers.last().copied();
    }
    let source = recording.write(recording.answer().origin.entry()?);
    let store = recording.row(source.row).store;
    (containers.contains(&store) && !recording.loops().is_empty()).then_some(store)
}

impl Candidate {
    fn new(
        recording: &dyn WriteRecording,
        habits: Vec<Habit>,
        feeds_itself: bool,
        score: i32,
    ) -> Self {
        let stores = habits.iter().map(|habit| habit.store).collect_vec();
        let name = stores.iter().map(|store| &recording.stores()[*store].name).join(", ");
        Self { name, stores, feeds_itself, habits, score }
    }
}

/// Some stores, and which read which. They go by their places in `stores`.
struct Survey<'a> {
    recording: &'a dyn WriteRecording,
    stores: Vec<StoreId>,
    samples: Vec<Vec<Sample>>,
    /// Whether one's values come from another's, by whatever way.
    draws_on: Vec<Vec<bool>>,
    gives_answer: Vec<bool>,
}

impl<'a> Survey<'a> {
    fn new(recording: &'a dyn WriteRecording, stores: &[StoreId]) -> Self {
        let writes = |store: &StoreId| recording.stores()[*store].writes.len();
        let mut stores = stores.iter().copied().filter(|store| writes(store) > 0).collect_vec();
        stores.sort_by_key(|store| Reverse(writes(store)));
        stores.truncate(MOST_STORES);
        stores.sort_unstable();
        let samples = stores.iter().map(|store| Sample::all(recording, *store)).collect_vec();

        // A cell that only adds to itself is a tally, but a variable that does is carried.
        let reads = |sample: &Sample, store: StoreId| match recording.stores()[store].kind {
            StoreKind::Variable => sample.reads.iter().any(|read| read.row.store == store),
            _ => sample.other_reads().any(|read| read.row.store == store),
        };
        let sources = |samples: &Vec<Sample>| {
            stores.iter().map(|store| samples.iter().any(|it| reads(it, *store))).collect_vec()
        };
        let mut draws_on = samples.iter().map(sources).collect_vec();
        let all = 0..stores.len();
        for (between, reader, source) in itertools::iproduct!(all.clone(), all.clone(), all) {
            draws_on[reader][source] |= draws_on[reader][between] && draws_on[between][source];
        }

        let answer = recording.answer();
        let asked = answer.asked.iter().rev().take(4 * MOST_STORES);
        let asked =
            asked.map(|entry| recording.row(recording.write(*entry).row).store).collect_vec();
        let gives_answer = stores.iter().map(|store| asked.contains(store)).collect();
        Self { recording, stores, samples, draws_on, gives_answer }
    }

    fn places(&self) -> std::ops::Range<usize> {
        0..self.stores.len()
    }

    fn answer_score(&self, place: usize) -> i32 {
        let feeds = self.places().any(|it| self.gives_answer[it] && self.draws_on[it][place]);
        if self.gives_answer[place] { GIVES_ANSWER } else { i32::from(feeds) * FEEDS_ANSWER }
    }

    /// Each container alone, and those that one loop fills together.
    fn tables(&self) -> Vec<Candidate> {
        let alone = self.places().map(|place| self.table(place)).collect_vec();
        let mut all = Vec::new();
        for first in &alone {
            let manner = |it: &Candidate| {
                let Habit { carrier, reuse, .. } = it.habits[0];
                (it.score >= FEEDS_ITSELF, carrier, reuse == Reuse::None)
            };
            let alike = alone
                .iter()
                .filter(|it| manner(it) == manner(first))
                .take(MOST_TOGETHER)
                .collect_vec();
            if first.score >= FEEDS_ITSELF && alike.len() > 1 && alike[0] == first {
                all.push(self.together(&alike, TOGETHER));
            }
        }
        // Such as `left` and `right`, which different loops fill.
        let is_plain = |it: &&Candidate| it.feeds_itself && it.habits[0].reuse == Reuse::None;
        let plain = alone.iter().filter(is_plain).take(MOST_TOGETHER).collect_vec();
        let stores = plain.iter().map(|it| it.stores[0]).collect_vec();
        let are_equals = plain.iter().map(|it| it.score).all_equal();
        let are_tables = are_equals || plain.iter().all(|it| it.score >= FEEDS_ITSELF);
        if plain.len() > 1 && are_tables && all.iter().all(|it| it.stores != stores) {
            all.push(self.together(&plain, if are_equals { TOGETHER } else { -TOGETHER }));
        }
        let recurrences = self.places().filter(|it| alone[*it].score >= FEEDS_ITSELF).collect_vec();
        for (place, table) in alone.into_iter().enumerate() {
            // What is only gathered for a table, such as an adjacency list, is left out.
            let is_made_from_one = recurrences.iter().any(|it| self.draws_on[place][*it]);
            let matters = recurrences.is_empty() || table.feeds_itself || is_made_from_one;
            if matters && table.score >= IN_A_LOOP {
                all.push(table);
            }
        }
        all
    }

    fn together(&self, tables: &[&Candidate], bonus: i32) -> Candidate {
        let best = tables.iter().map(|it| it.score).max().unwrap_or_default();
        let habits = tables.iter().map(|it| it.habits[0].clone()).collect();
        Candidate::new(self.recording, habits, true, best + bonus)
    }

    fn table(&self, place: usize) -> Candidate {
        let (store, samples) = (self.stores[place], &self.samples[place]);
        let is_kin =
            |it: &usize| *it == place || self.draws_on[place][*it] && self.draws_on[*it][place];
        let kin = self.places().filter(is_kin).map(|it| self.stores[it]).collect_vec();
        let habit = Habit::new(self.recording, store, samples, &kin);
        let feeds_itself = self.draws_on[place][place];
        let reads_several = |sample: &Sample| {
            let reads = sample.reads.iter().filter(|read| kin.contains(&read.row.store));
            !reads.map(|read| read.entry).all_equal()
        };
        let has_a_choice = habit.reuse != Reuse::None || samples.iter().any(reads_several);
        let is_a_total = feeds_itself && !has_a_choice && kin.len() == 1 && self.only_adds(&habit);
        let is_in_a_loop = habit.carrier.is_some();
        let mut score =
            i32::from(feeds_itself) * (FEEDS_ITSELF + i32::from(has_a_choice) * HAS_A_CHOICE);
        score += i32::from(is_in_a_loop) * IN_A_LOOP + i32::from(is_a_total) * RUNNING_TOTAL;
        let holds_objects = |entry| matches!(self.recording.value(entry), Datum::Other(_));
        if feeds_itself || is_in_a_loop && !habit.typical.is_some_and(holds_objects) {
            score += self.answer_score(place);
        }
        Candidate::new(self.recording, vec![habit], feeds_itself, score)
    }

    /// Whether the typical write has no test and no choice.
    fn only_adds(&self, habit: &Habit) -> bool {
        let explanation = habit.typical.map(|entry| self.recording.explain(entry, Detail::Brief));
        explanation.is_some_and(|it| {
            it.conditions.is_empty() && matches!(it.combine, Combine::Single | Combine::Sum)
        })
    }

    /// For each loop, the variables that it carries, with those that hold their values on the way.
    fn carried_variables(&self) -> Vec<Candidate> {
        let carriers = self.places().map(|place| self.carrier_of(place)).collect_vec();
        let mut all = Vec::new();
        for id in 0..self.recording.loops().len() {
            let is_written = |place: &usize| {
                self.samples[*place].iter().any(|it| it.site.loops.last() == Some(&id))
            };
            let mut carried =
                self.places().filter(|place| carriers[*place] == Some(id)).collect_vec();
            if carried.iter().any(|place| !self.is_counter(*place, id)) {
                carried.retain(|place| !self.is_counter(*place, id));
            }
            let is_on_the_way = |place: usize| {
                carried.iter().any(|it| self.draws_on[place][*it])
                    && carried.iter().any(|it| self.draws_on[*it][place])
            };
            let is_scratch = |place: &usize| carriers[*place].is_none() && is_written(place);
            let belongs = |it: &usize| {
                carried.contains(it) || is_scratch(it) && (carried.is_empty() || is_on_the_way(*it))
            };
            let places = self.places().filter(belongs).take(MOST_TOGETHER).collect_vec();
            let Some(answer_score) = places.iter().map(|place| self.answer_score(*place)).max()
            else {
                continue;
            };
            let habit = |place: &usize| Habit {
                store: self.stores[*place],
                typical: typical(&self.samples[*place]).map(|it| it.own.entry),
                carrier: Some(id),
                reuse: Reuse::InPlace,
            };
            let feeds_itself = carried.iter().any(|place| self.draws_on[*place][*place]);
            let score = match carried.len() {
                0 => 0,
                2.. if feeds_itself => CARRIED_VARIABLES + answer_score / 2,
                _ => IN_A_LOOP + answer_score - TOGETHER,
            };
            all.push(Candidate::new(
                self.recording,
                places.iter().map(habit).collect(),
                feeds_itself,
                score,
            ));
        }

        all
    }

    /// The outermost loop that writes a variable, and reads it in a later pass than it was set in.
    fn carrier_of(&self, place: usize) -> Option<usize> {
        let is_written_in = |id: usize| self.samples[place].iter().any(|sample| sample.is_in(id));
        let carrier = |sample: &Sample| {
            let read = sample.reads.iter().find(|read| read.row.store == self.stores[place])?;
            let is_carried = |(_, id): &(usize, usize)| {
                let record = &self.recording.loops()[*id];
                is_written_in(*id) && record.pass_at(read.entry) < record.pass_at(sample.own.entry)
            };
            sample.site.loops.iter().copied().enumerate().find(is_carried)
        };
        self.samples.iter().flatten().filter_map(carrier).min().map(|(_, id)| id)
    }

    /// Whether a variable only counts the passes of a `while` loop.
    fn is_counter(&self, place: usize, loop_id: usize) -> bool {
        let header = self.recording.loops()[loop_id].header.text(self.recording.source());
        let name = self.recording.stores()[self.stores[place]].name.as_str();
        words(header).contains(&name)
            && self.places().all(|it| it == place || !self.draws_on[place][it])
    }
}
