//! Reading neighbouring statements as one, when each handles a part of an entry.

use std::collections::BTreeMap;

use super::stream::{SiteRecords, Stream};
use crate::marking::watch::{
    log::{Log, Record},
    probes::{Probes, Slot},
};

/// The statements that store the parts of one entry are at most this many lines apart.
const MOST_LINES_APART: u32 = 4;

/// Neighbouring statements that each handle one number, as in `rows[top] = r; cols[top] = c;`.
pub(super) fn joined_runs<'a>(
    probes: &'a Probes,
    side: &'a [Vec<Record>],
) -> Vec<Vec<SiteRecords<'a>>> {
    let mut by_block: BTreeMap<_, Vec<SiteRecords<'a>>> = BTreeMap::new();
    for (index, site) in probes.sites.iter().enumerate() {
        let records = &side[index];
        if !records.is_empty() && records.iter().all(|it| it.values.len() <= 1) {
            let run = by_block.entry((site.block, &site.action)).or_default();
            run.push(SiteRecords::of(probes, side, index));
        }
    }
    let mut runs = Vec::new();
    for sites in by_block.values() {
        let alike = sites.chunk_by(|one, next| {
            one.records.len().abs_diff(next.records.len()) <= 1
                && one.site.line.line.abs_diff(next.site.line.line) <= MOST_LINES_APART
        });
        runs.extend(alike.filter(|run| run.len() > 1).map(<[_]>::to_vec));
    }
    runs
}

/// One stream of the runs that have any of these sites, with one record for each pass of a run.
pub(super) fn joined(runs: &[Vec<SiteRecords<'_>>], sites: &[usize], log: &Log) -> Option<Stream> {
    let mut parts: Vec<(&str, usize)> = Vec::new();
    let mut members = Vec::new();
    let mut records = Vec::new();
    for run in runs
        .iter()
        .filter(|run| run.iter().any(|it| sites.contains(&it.index)))
    {
        let mut slots = Vec::new();
        for (nth, member) in run.iter().enumerate() {
            // `queue.add(r); queue.add(c);` handles the same part twice.
            let earlier = run[..nth]
                .iter()
                .filter(|it| it.site.part == member.site.part);
            let part = (&*member.site.part, earlier.count());
            let known = parts.iter().position(|it| *it == part).unwrap_or_else(|| {
                parts.push(part);
                parts.len() - 1
            });
            let nth_part = (known + 1).min(usize::from(Slot::LAST) - 1);
            slots.push(Slot::WHOLE.part(nth_part as u8));
        }

        let passes = run.iter().map(|it| it.records.len()).min()?;
        for pass in 0..passes {
            let value_of = |(member, &slot): (&SiteRecords<'_>, &Slot)| {
                Some((slot, member.records[pass].values.first()?.1))
            };
            records.push(Record {
                values: run.iter().zip(&slots).filter_map(value_of).collect(),
                ..run[0].records[pass].clone()
            });
        }
        members.extend(run);
    }
    Some(Stream {
        is_joined: true,
        ..Stream::of(&members, records, log)?
    })
}
