//! A written table as text, and what must be true of every one.

use std::rc::Rc;

use dp::scene::Axis;
use dp::written::{Standing, WrittenTable};
use dp::{Cell, Derivation, Fate, Schedule, Table, Window};
use itertools::Itertools;

/// A line for the columns, and one for each row. A starting value is in brackets, and one that is
/// carried over follows a `^`.
pub fn sketch(table: &Rc<WrittenTable>, step: usize) -> String {
    let (snapshot, extent) = (table.at(step), table.extent());
    let mut group = None;
    let heading = |j| {
        let label = table.label(Axis::Columns, j);
        let is_new = std::mem::replace(&mut group, label.group.clone()) != label.group;
        match &label.group {
            Some(title) if is_new => format!("[{title}] {}", label.text),
            _ => label.text,
        }
    };
    let counter = table.label(Axis::Columns, 1.min(extent.columns - 1)).counter;
    let headings: Vec<String> = (0..extent.columns).map(heading).collect();
    let mut lines = vec![format!("{}; {counter}: {}", table.title(), headings.join(" "))];
    for i in 0..extent.rows {
        let shown = |cell| match snapshot.standing(cell) {
            _ if !table.contains(cell) => "-".into(),
            Standing::Empty => "_".into(),
            Standing::Start => format!("({})", snapshot.value(cell).text()),
            Standing::Carried => format!("^{}", snapshot.value(cell).text()),
            Standing::Written => snapshot.value(cell).text(),
        };
        let cells: Vec<String> = (0..extent.columns).map(|j| shown(Cell::new(i, j))).collect();
        lines.push(format!("{}: {}", table.label(Axis::Rows, i).in_full(), cells.join(" ")));
    }
    lines.join("\n")
}

/// The write that a step made, with a `*` at each term that won.
pub fn told(table: &Rc<WrittenTable>, step: usize) -> String {
    let Derivation { headline, terms, finish, reason, .. } =
        table.at(step).derive(table.cell_at(step - 1));
    let mut parts = Vec::from_iter(headline);
    for term in terms {
        let mark = if matches!(term.fate, Fate::Chosen | Fate::Tied) { "*" } else { "" };
        let reads: String = term.reads.iter().map(|cell| format!(" <{cell}>")).collect();
        parts.push(format!("{mark}{}: {}{reads}", term.label, term.working()));
    }
    parts.extend(finish.map(|finish| format!("Then {}", finish.symbols())));
    parts.extend(reason.map(|reason| reason.plain().trim().into()));
    parts.join(" | ")
}

/// Each step's cell shows what was written, and each arrow leaves a cell that shows what was read.
pub fn assert_truthful(table: &Rc<WrittenTable>) {
    let (recording, count) = (&table.recording, table.cell_count());
    for rank in (0..count).step_by(count / 300 + 1) {
        let (entry, cell) = (table.entry(rank), table.cell_at(rank));
        let (before, after) = (table.at(rank), table.at(rank + 1));
        assert_eq!(table.cell(entry), Some(cell), "write {rank}");
        assert_eq!(after.standing(cell), Standing::Written, "write {rank}");
        assert_eq!(after.datum(cell), Some(recording.value(entry)), "write {rank}");
        assert_eq!(after.account(cell).write.map(|write| write.0), Some(entry));
        assert!(after.history(cell).contains(&rank), "write {rank}");
        assert_eq!(table.step_after(entry), rank + 1);
        let terms = after.derive(cell).terms;
        assert!(terms.iter().map(|term| &term.label).all_unique(), "write {rank}");
        for read in recording.reads(entry).unwrap_or_default() {
            let Some(source) = table.cell(read).filter(|source| *source != cell) else { continue };
            let shown = [before.datum(source), after.datum(source)];
            assert!(shown.contains(&Some(recording.value(read))), "write {rank} reads {source}");
        }
    }
    for cell in Window::around(Cell::default(), 40, table.extent()).cells() {
        assert_eq!(table.at(count).datum(cell), table.last_datum(cell), "at {cell}");
        let settled = table.settled_at(cell).and_then(|step| table.at(step).datum(cell));
        assert_eq!(settled, table.last_datum(cell), "once {cell} has settled");
    }
    let visits = table.full_visits(count);
    assert_eq!((table.visit_start(visits), table.full_stages(count)), (count, table.stages()));
}
