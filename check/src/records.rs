//! The judgements of each instruction, joined over all the points at which it was reached.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use tarski_ir::{FunctionId, InstId, Site};

use crate::{Judgement, Point, Verdict};

#[derive(Debug)]
pub(crate) struct Record {
    /// The index of the check, and which of its judgements of the instruction this is.
    pub key: (usize, usize),
    pub judgement: Judgement,
}

/// Runs every check at a point, which lies under these calls.
pub(crate) fn judge(point: &Point, calls: &[Site]) -> Vec<Record> {
    let (mut records, mut judgements) = (Vec::new(), Vec::new());
    for (check, kind) in point.scope.world.plan.checks.iter().enumerate() {
        kind.judge(point, &mut judgements);
        records.extend(judgements.drain(..).enumerate().map(|(number, judgement)| Record {
            key: (check, number),
            judgement: judgement.amend(|details| details.calls = calls.to_vec()),
        }));
    }
    records
}

#[derive(Debug, Default)]
pub(crate) struct Records(pub FxHashMap<FunctionId, FxHashMap<InstId, Vec<Record>>>);

impl Records {
    pub fn add(&mut self, site: Site, records: Vec<Record>) {
        add(self.0.entry(site.caller).or_default(), site.call, records);
    }
}

pub(crate) fn add(known: &mut FxHashMap<InstId, Vec<Record>>, inst: InstId, records: Vec<Record>) {
    let known = match known.entry(inst) {
        Entry::Occupied(entry) => entry.into_mut(),
        Entry::Vacant(entry) => {
            entry.insert(records);
            return;
        }
    };
    // An obligation that is not there at one point is passed there.
    let pass = |record: &mut Record| {
        if record.judgement.verdict == Verdict::Fails {
            record.judgement.verdict = Verdict::Unknown;
        }
    };
    known.iter_mut().filter(|old| records.iter().all(|new| new.key != old.key)).for_each(pass);
    for mut record in records {
        match known.binary_search_by_key(&record.key, |old| old.key) {
            Ok(index) => known[index].judgement.join(record.judgement),
            Err(index) => {
                pass(&mut record);
                known.insert(index, record);
            }
        }
    }
}
