//! Recordings that are made by hand, so with no runner and in no language that it knows.

use std::rc::Rc;

use itertools::Itertools;

use crate::calls::CallTree;
use crate::*;

const DIALECT: Dialect = Dialect {
    printed: write,
    literal: write,
    math: |code| Math(vec![Piece::Name(code.into())]),
    signs: &[("plus", "+")],
    truths: ["no", "yes"],
    array: "row",
    list: "row",
};

fn write(datum: &Datum) -> String {
    match datum {
        Datum::Int(int) => int.to_string(),
        other => format!("{other:?}"),
    }
}

struct Written {
    key: Key,
    value: i64,
    reads: Vec<EntryId>,
}

/// Each entry is 1 more than the least that it reads, or 0 if it reads none. The last is the answer.
struct ByHand(Vec<Written>);

impl ByHand {
    fn new(goal: &[i64], sources: fn(&[i64]) -> Vec<Vec<i64>>) -> Self {
        let mut recording = Self(Vec::new());
        recording.enter(goal, sources);
        recording
    }

    fn enter(&mut self, numbers: &[i64], sources: fn(&[i64]) -> Vec<Vec<i64>>) -> EntryId {
        let key = Key::whole(numbers);
        self.entry(&key).unwrap_or_else(|| {
            let reads: Vec<_> = sources(numbers).iter().map(|it| self.enter(it, sources)).collect();
            let value = reads.iter().map(|read| self.0[*read].value + 1).min().unwrap_or(0);
            self.0.push(Written { key, value, reads });
            self.0.len() - 1
        })
    }

    fn placed(self) -> RecordedTable {
        RecordedTable::new(Placer::new(Rc::new(self)).unwrap().finish())
    }
}

impl Recording for ByHand {
    fn entry_count(&self) -> usize {
        self.0.len()
    }

    fn value(&self, entry: EntryId) -> Datum {
        Datum::Int(self.0[entry].value)
    }

    fn name(&self, entry: EntryId) -> String {
        format!("t<{}>", self.key(entry).numbers().iter().join(" "))
    }

    fn reads(&self, entry: EntryId) -> Option<Vec<EntryId>> {
        Some(self.0[entry].reads.clone())
    }

    fn explain(&self, entry: EntryId, _: Detail) -> Explanation {
        let (span, reads) = (Span::default(), self.0[entry].reads.clone());
        let term =
            |value, reads, formula| RecordedTerm { span, label: None, value, reads, formula };
        let option = |&entry: &EntryId| {
            let read =
                Fragment::Read { entry, name: self.name(entry), span, value: self.value(entry) };
            let formula = vec![read, Fragment::Text(" plus 1".into())];
            term(Datum::Int(self.0[entry].value + 1), vec![entry], formula)
        };
        let (combine, terms) = match reads[..] {
            [] => (Combine::Base, vec![term(self.value(entry), Vec::new(), Vec::new())]),
            _ => (Combine::Min, reads.iter().map(option).collect()),
        };
        Explanation {
            value: self.value(entry),
            span,
            line: 7,
            comment: None,
            combine,
            terms,
            combined: self.value(entry),
            outer: None,
            conditions: Vec::new(),
            reads,
            passed_over: Vec::new(),
            is_complete: true,
        }
    }

    fn answer(&self) -> Answer {
        Answer { origin: Origin::Entry(self.0.len() - 1), ..Answer::default() }
    }

    fn output(&self) -> String {
        String::new()
    }

    fn used_own_set_order(&self) -> bool {
        false
    }

    fn dialect(&self) -> &Dialect {
        &DIALECT
    }
}

impl CallRecording for ByHand {
    fn parameters(&self) -> Vec<Parameter> {
        let names = ('a'..).take(self.0[0].key.numbers().len());
        names
            .map(|name| Parameter { name: name.into(), is_truth: false, labels: Vec::new() })
            .collect()
    }

    fn key(&self, entry: EntryId) -> Key {
        self.0[entry].key.clone()
    }

    fn depth(&self, entry: EntryId) -> usize {
        self.0[entry].reads.iter().map(|read| self.depth(*read) + 1).max().unwrap_or(0)
    }

    fn entry(&self, key: &Key) -> Option<EntryId> {
        self.0.iter().rposition(|entry| entry.key == *key)
    }

    fn axis_values(&self, parameter: usize) -> Vec<i64> {
        self.0.iter().map(|entry| entry.key.numbers()[parameter]).sorted().dedup().collect()
    }

    fn directions(&self) -> Vec<Key> {
        let step = |from: &Key, to: &Key| {
            let pairs = to.numbers().iter().zip(from.numbers());
            Key::whole(&pairs.map(|(to, from)| to - from).collect_vec())
        };
        let reads = self.0.iter().flat_map(|it| it.reads.iter().map(move |read| (it, *read)));
        reads.map(|(reader, read)| step(&reader.key, &self.0[read].key)).collect()
    }

    fn calls(&self) -> CallCounts {
        CallCounts::default()
    }
}

/// The fewest coins of 1, 3 and 4.
fn coins(key: &[i64]) -> Vec<Vec<i64>> {
    [1, 3, 4].iter().filter(|coin| **coin <= key[0]).map(|coin| vec![key[0] - coin]).collect()
}

fn intervals(key: &[i64]) -> Vec<Vec<i64>> {
    let [i, j] = [key[0], key[1]];
    if i == j { Vec::new() } else { vec![vec![i + 1, j], vec![i, j - 1]] }
}

fn suffixes(key: &[i64]) -> Vec<Vec<i64>> {
    let next = [vec![key[0] + 1, key[1]], vec![key[0], key[1] + 1]];
    next.into_iter().filter(|key| key[0] < 3 && key[1] < 4).collect()
}

/// As in Floyd-Warshall, each round reads rows on both sides.
fn rounds(key: &[i64]) -> Vec<Vec<i64>> {
    let pairs = [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter();
    pairs.map(|[i, j]| vec![i, j, key[2] - 1]).filter(|key| key[2] >= 0).collect()
}

/// With two limits. It leaves places of its grid empty.
fn knapsack(key: &[i64]) -> Vec<Vec<i64>> {
    let next = [vec![key[0] - 1, key[1], key[2]], vec![key[0] - 1, key[1] - 2, key[2] - 1]];
    next.into_iter().filter(|key| key.iter().all(|number| *number >= 0)).collect()
}

fn collatz(key: &[i64]) -> Vec<Vec<i64>> {
    match key[0] {
        1 => Vec::new(),
        n if n % 2 == 0 => vec![vec![n / 2]],
        n => vec![vec![3 * n + 1]],
    }
}

#[test]
fn each_shape_gets_an_order_in_which_reads_come_first_however_it_is_sliced() {
    let check = |goal: &[i64], sources, expected: [&str; 3]| {
        let whole = ByHand::new(goal, sources).placed();
        let placement = &whole.placement;
        assert_eq!(
            [&placement.order.to_string(), placement.stage_name(), placement.words()],
            expected
        );
        assert_eq!(placement.cell_count(), whole.recording().entry_count());
        for (rank, cell) in placement.cells().into_iter().enumerate() {
            assert_eq!(placement.rank(cell), Some(rank));
            assert!(whole.reads(cell).into_iter().all(|read| placement.is_filled(read, rank)));
        }

        let mut placer = Placer::new(Rc::new(ByHand::new(goal, sources))).unwrap();
        while !placer.work(1) {}
        assert_eq!(placer.finish().cells(), placement.cells());
    };
    check(&[7], coins, ["i", "Column", "left to right"]);
    check(&[0, 4], intervals, ["d,i", "Diagonal", "shortest spans first"]);
    check(&[0, 0], suffixes, ["-i,-j", "Row", "row by row, from the bottom"]);
    check(&[0, 1, 3], rounds, ["k,i,j", "Round", "round by round"]);
    check(&[3, 5, 2], knapsack, ["i,k,j", "Row", "row by row"]);
    check(&[6], collatz, ["none", "Layer", "by distance from the base cases"]);
}

#[test]
fn an_entry_is_explained_in_its_own_dialect() {
    let table = ByHand::new(&[7], coins).placed();
    let derivation = table.derive(table.goal());
    assert_eq!(
        derivation.spoken,
        "t<7> = 2, the smallest of 3 (Option 1), 2 (Option 2) and 2 (Option 3)."
    );
    assert_eq!(derivation.terms[0].working(), "t<6> + 1 = 2 + 1");
    let fates: Vec<Fate> = derivation.terms.iter().map(|term| term.fate).collect();
    assert_eq!(fates, [Fate::Rejected, Fate::Tied, Fate::Tied]);
    assert_eq!(
        table.derive(Cell::new(0, 0)).spoken,
        "t<0> = 0, a base case. Line 7 returns without reading a cell."
    );
}

#[test]
fn a_recording_has_a_traceback_and_a_call_tree() {
    let table = ByHand::new(&[7], coins).placed();
    let amounts = |detours: &[usize]| -> Vec<usize> {
        let ways = |cell| table.ways(cell, crate::Sums::End, None, &|_| None);
        let trace = Trace::follow(table.source_cell().unwrap(), ways, detours, 10).unwrap();
        trace.steps.iter().map(|step| step.cell.j).collect()
    };
    assert_eq!([amounts(&[]), amounts(&[1])], [[7, 4, 0], [7, 3, 0]]);
    // A memoised run makes the first call, and one for each of the 16 reads.
    assert_eq!(CallTree::new(&table, true).unwrap().size(), 17);
}
