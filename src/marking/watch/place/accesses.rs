//! A program's reads and writes of grids, as in `maze[row][col]`.

use std::collections::HashSet;

use crate::marking::trace::Position;
use crate::marking::watch::{
    infer::{Candidate, Entry, Moves, unpacked},
    log::{Log, Time},
    probes::{Probes, Site, SiteKind, Slot},
};

/// How many accesses on each side of an event are near it.
const NEAR: usize = 4;

/// How many of the accesses after a search's last event may still be part of its last step.
const LAST_STEP: usize = 16;

/// How many of a search's events are compared with the accesses.
const SAMPLE: usize = 200;

#[derive(Clone, Copy)]
pub(in crate::marking::watch) struct GridAccess {
    pub time: Time,
    pub site: usize,
    pub first: i32,
    /// `None` if working it out a second time could have changed the program.
    pub second: Option<i32>,
}

struct GridSite {
    grid_name: String,
    writes: bool,
}

pub(in crate::marking::watch) struct GridAccesses {
    /// In order of time.
    all: Vec<GridAccess>,
    /// One for each site of the program.
    sites: Vec<GridSite>,
    /// When each site that writes fell silent, if one did.
    silences: Vec<Time>,
}

impl GridAccesses {
    pub fn of(probes: &Probes, log: &Log) -> Self {
        let sites = probes.sites.iter().zip(&log.outputs);
        let records = sites
            .filter(|(site, _)| site.kind.is_grid())
            .flat_map(|(_, records)| records);
        let mut accesses: Vec<GridAccess> = records
            .filter_map(|record| {
                Some(GridAccess {
                    time: record.time,
                    site: record.site,
                    first: record.get(Slot::WHOLE.part(1))?,
                    second: record.get(Slot::WHOLE.part(2)),
                })
            })
            .collect();
        accesses.sort_by_key(|it| it.time);
        let writes = |site: &Site| site.kind == SiteKind::GridWrite;
        let silenced = probes.sites.iter().zip(&log.silenced);
        Self {
            all: accesses,
            sites: probes
                .sites
                .iter()
                .map(|it| GridSite {
                    grid_name: it.action.clone(),
                    writes: writes(it),
                })
                .collect(),
            silences: silenced
                .filter(|(site, _)| writes(site))
                .filter_map(|(_, time)| *time)
                .collect(),
        }
    }

    fn between(&self, begin: Time, end: Time, more: usize) -> &[GridAccess] {
        let first = self.all.partition_point(|it| it.time < begin);
        let last = self.all.partition_point(|it| it.time <= end) + more;
        &self.all[first..last.clamp(first, self.all.len())]
    }

    /// The accesses from a search's first push to the end of its last step.
    pub fn during(&self, search: &Candidate) -> &[GridAccess] {
        self.between(search.played.events[0].time, search.span().1, LAST_STEP)
    }

    /// The cells that were written during a search, if all were logged.
    pub fn written_during(&self, search: &Candidate) -> Option<HashSet<Position>> {
        let (begin, end) = search.span();
        if self
            .silences
            .iter()
            .any(|time| (begin..=end).contains(time))
        {
            return None;
        }
        let writes = self
            .during(search)
            .iter()
            .filter(|it| self.sites[it.site].writes);
        writes
            .map(|it| Some(Position::new(it.first, it.second?)))
            .collect()
    }

    /// How many grids are used between a search's first and last events.
    pub fn grids_used(&self, search: &Candidate) -> usize {
        let (begin, end) = search.span();
        let names = self
            .between(begin, end, 0)
            .iter()
            .map(|it| &self.sites[it.site].grid_name);
        HashSet::<&String>::from_iter(names).len()
    }

    /// The few accesses just before and after a time.
    pub fn near(&self, time: Time) -> &[GridAccess] {
        let middle = self.all.partition_point(|it| it.time < time);
        &self.all[middle.saturating_sub(NEAR)..self.all.len().min(middle + NEAR)]
    }

    /// Whether the program uses these two indexes at about this time.
    fn has_near(&self, time: Time, first: i32, second: i32) -> bool {
        let mut near = self.near(time).iter();
        near.any(|it| it.first == first && it.second == Some(second))
    }

    /// Whether the program looks up three in four of the cells that a search goes on from.
    ///
    /// It may do so as it pushes or takes the cell, or at the event before.
    pub fn confirm(&self, search: &Candidate) -> bool {
        let played = &search.played;
        let has_gone_on = search.has_expanded(Candidate::SMALL);
        let mut cells = HashSet::new();
        let mut confirmed = HashSet::new();
        for (index, event) in played.events.iter().enumerate().take(SAMPLE) {
            let Entry {
                cell, is_expanded, ..
            } = played.entries[event.entry];
            // The start is often marked by an index of constants, which is not logged.
            if (has_gone_on && !is_expanded) || (cell == played.start() && played.entries.len() > 1)
            {
                continue;
            }
            cells.insert(cell);
            let times = [event.time, played.events[index.saturating_sub(1)].time];
            let is_near = |time| {
                let mut pairs = index_pairs(search, cell).into_iter();
                pairs.any(|(first, second)| self.has_near(time, first, second))
            };
            if times.into_iter().any(is_near) {
                confirmed.insert(cell);
            }
        }
        !confirmed.is_empty() && 4 * confirmed.len() >= 3 * cells.len()
    }

    /// Whether the program looks at cells that a search leaves alone, as it must to find walls.
    pub fn look_around(&self, search: &Candidate) -> bool {
        let entries = search.played.entries.iter();
        let own: HashSet<(i32, i32)> = entries
            .flat_map(|it| index_pairs(search, it.cell))
            .collect();
        let (begin, end) = search.span();
        let mut accesses = self.between(begin, end, 0).iter();
        accesses.any(|it| {
            it.second
                .is_some_and(|second| !own.contains(&(it.first, second)))
        })
    }

    /// Whether the program indexes its grids with an entry's second number first.
    pub fn are_swapped_for(&self, search: &Candidate) -> bool {
        let mut straight = 0;
        let mut swapped = 0;
        for event in search.played.events.iter().take(SAMPLE) {
            let cell = search.played.entries[event.entry].cell;
            straight += usize::from(self.has_near(event.time, cell.row, cell.col));
            swapped += usize::from(self.has_near(event.time, cell.col, cell.row));
        }
        swapped > straight && search.model.moves != Moves::Floors
    }
}

/// The first two indexes by which a program may look a cell up. A third is not logged.
fn index_pairs(search: &Candidate, cell: Position) -> Vec<(i32, i32)> {
    if search.model.moves == Moves::Floors {
        let [a, b, c] = unpacked(cell);
        vec![(a, b), (b, a), (a, c), (c, a), (b, c), (c, b)]
    } else {
        vec![(cell.row, cell.col), (cell.col, cell.row)]
    }
}
