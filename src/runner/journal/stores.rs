//! Gathers a finished journal's rows and writes by the names that share them.

use std::collections::HashMap;

use dp::writes::{Store, StoreId, StoreKind};
use itertools::Itertools;

use super::Journal;
use super::objects::RowRecord;
use super::plan::Plan;
use crate::value::Value;

/// The stores, and that of each row.
pub fn stores(journal: &mut Journal, plan: &Plan) -> (Vec<Store>, Vec<StoreId>) {
    let objects = &journal.objects;
    let (mut stores, mut ids) = (Vec::new(), HashMap::new());
    let store_of_row = |row: &RowRecord| {
        let name = objects.addresses[row.address as usize].name;
        let kind = match objects.all[row.object as usize].container {
            Value::Unbound => StoreKind::Variable,
            Value::Dict(_) => StoreKind::Map,
            Value::Set(_) => StoreKind::Set,
            _ => StoreKind::List,
        };
        let chief = if kind == StoreKind::Variable { name } else { objects.chief(name) };
        *ids.entry((chief, kind as u8)).or_insert_with(|| {
            let name = &plan.names[name as usize];
            stores.push(Store {
                name: name.text.clone(),
                kind,
                writes: Vec::new(),
                is_cut_short: kind == StoreKind::Variable && journal.is_tape_full,
            });
            stores.len() - 1
        })
    };
    let row_stores: Vec<StoreId> = objects.rows.iter().map(store_of_row).collect();

    // For each statement, how often it wrote, and to which row last.
    let mut counts = vec![(0_usize, 0); plan.writes.len()];
    for (id, entry) in journal.entries.iter().enumerate() {
        if let Some(count) = counts.get_mut(entry.write as usize) {
            *count = (count.0 + 1, entry.row as usize);
            stores[row_stores[entry.row as usize]].writes.push(id as u32);
        }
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
