//! Gathers a finished journal's rows and writes by the names that share them.

use std::collections::HashMap;

use dp::writes::{Store, StoreId, StoreKind};
use itertools::Itertools;

use super::objects::RowRecord;
use super::plan::Plan;
use super::{Entry, Journal, NONE};
use crate::value::Value;

/// The stores, and that of each row.
pub fn stores(journal: &mut Journal, plan: &Plan) -> (Vec<Store>, Vec<StoreId>) {
    let objects = &journal.objects;
    let (mut stores, mut ids) = (Vec::new(), HashMap::new());
    let store_of_row = |row: &RowRecord| {
        let name = objects.addresses[row.address as usize].name;
        let kind = match objects.all[row.object as usize].container {
            Value::Unbound => StoreKind::Variable,
            _ if objects.all[row.object as usize].is_set => StoreKind::Set,
            Value::Dict(_) => StoreKind::Map,
            _ => StoreKind::List,
        };
        let chief = if kind == StoreKind::Variable { name } else { objects.chief(name) };
        *ids.entry((chief, kind as u8)).or_insert_with(|| {
            let name = &plan.names[name as usize];
            stores.push(Store {
                name: name.text.clone(),
                kind,
                writes: Vec::new(),
                is_cut_short: kind == StoreKind::Variable && journal.tape.is_full,
            });
            stores.len() - 1
        })
    };
    let row_stores: Vec<StoreId> = objects.rows.iter().map(store_of_row).collect();

    let mut totals = vec![0; stores.len()];
    objects.rows.iter().zip(&row_stores).for_each(|(row, store)| totals[*store] += row.entries);
    for (store, total) in stores.iter_mut().zip(totals) {
        store.writes.reserve_exact(total as usize);
    }
    // For each statement, how often it wrote, and to which row last.
    let mut counts = vec![(0_usize, 0); plan.writes.len()];
    let mut first = 0;
    for chunk in journal.entries.chunks() {
        share_out(chunk, first, &row_stores, &mut stores, &mut counts);
        first += chunk.len();
    }
    for ((count, row), write) in counts.into_iter().zip(&plan.writes).sorted_by_key(|it| it.0.0) {
        let Some(record) = objects.rows.get(row).filter(|_| count > 0) else { continue };
        if write.site.indices.len() == objects.addresses[record.address as usize].path.len() + 1 {
            stores[row_stores[row]].name.clone_from(&plan.names[write.name as usize].text);
        }
    }
    journal.negative_reads.retain_mut(|read| {
        let store = ids.get(&(objects.chief(read.store as u32), StoreKind::List as u8));
        store.inspect(|store| read.store = **store).is_some()
    });
    (stores, row_stores)
}

/// Gives each store its writes among these entries, of which the first has this number.
// A browser optimises a function only between calls, so the loop over millions is not one call.
#[inline(never)]
fn share_out(
    entries: &[Entry],
    first: usize,
    row_stores: &[StoreId],
    stores: &mut [Store],
    counts: &mut [(usize, usize)],
) {
    let mut start = 0;
    while start < entries.len() {
        let (row, mut end) = (entries[start].row, start);
        while end < entries.len() && entries[end].row == row && entries[end].write != NONE {
            let count = &mut counts[entries[end].write as usize];
            *count = (count.0 + 1, row as usize);
            end += 1;
        }
        stores[row_stores[row as usize]]
            .writes
            .extend((first + start) as u32..(first + end) as u32);
        start = end.max(start + 1);
    }
}
