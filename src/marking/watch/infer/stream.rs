//! The records of one thing that a program does to a variable.

use crate::marking::watch::{
    log::{Log, Record, Time},
    probes::{Effect, Probes, Site, SiteKind, Slot},
};

/// A list that is pushed whole has at most a cell's eight neighbours.
const MOST_SPREAD: u8 = 8;

/// The records of one thing that a program does, such as "the arguments of `stack.push`".
#[derive(Clone)]
pub(super) struct Stream {
    pub action: String,
    pub kind: SiteKind,
    pub effect: Effect,
    /// Whether the student wrote what it does, and no library.
    pub is_own: bool,
    pub sites: Vec<usize>,

    /// Whether each record is made of the numbers of several statements.
    pub is_joined: bool,
    /// The stores that show which calls went in, if the function refused some.
    pub stores: Vec<usize>,
    /// In order of time.
    pub records: Vec<Record>,
    /// When the first of its sites fell silent.
    pub silenced: Option<Time>,
    /// When it first stored past the end of an array. Nothing after that can be trusted.
    pub overflow: Option<Time>,
}

/// What tells a stream from a variable's other streams, in any run of the program.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct StreamId {
    sites: Vec<usize>,
    is_joined: bool,
    has_refusals: bool,
}

/// The records of one site.
#[derive(Clone, Copy)]
pub(super) struct SiteRecords<'a> {
    pub index: usize,
    pub site: &'a Site,
    pub records: &'a [Record],
    /// The argument that is the variable itself, and so is no entry.
    pub own_argument: Option<u8>,
}

impl<'a> SiteRecords<'a> {
    /// `side` is the log's inputs or its outputs.
    pub fn of(probes: &'a Probes, side: &'a [Vec<Record>], index: usize) -> Self {
        Self {
            index,
            site: &probes.sites[index],
            records: &side[index],
            own_argument: None,
        }
    }
}

impl Stream {
    pub fn id(&self) -> StreamId {
        StreamId {
            sites: self.sites.clone(),
            is_joined: self.is_joined,
            has_refusals: !self.stores.is_empty(),
        }
    }

    /// Whether it is the `top++` beside `stack[top] = cell`, and so is part of that push.
    pub fn is_part_of(&self, pushes: &Self, probes: &Probes) -> bool {
        let block = |&site: &usize| probes.sites[site].block;
        let mut stores = pushes.sites.iter().flat_map(|site| match pushes.kind {
            SiteKind::Store => std::slice::from_ref(site),
            _ => &probes.sites[*site].stores,
        });
        let is_beside = |store: &usize| self.sites.iter().any(|it| block(it) == block(store));
        (self.kind == SiteKind::Shrink && stores.any(is_beside)) || self.shares_site_with(pushes)
    }

    pub fn shares_site_with(&self, other: &Self) -> bool {
        self.sites.iter().any(|site| other.sites.contains(site))
    }

    pub fn of(sites: &[SiteRecords<'_>], mut records: Vec<Record>, log: &Log) -> Option<Self> {
        records.sort_by_key(|record| record.time);
        let first = sites.first()?.site;
        let stores = sites
            .iter()
            .flat_map(|it| it.site.stores.iter().chain([&it.index]));
        Some(Self {
            action: first.action.clone(),
            kind: first.kind,
            effect: first.effect,
            overflow: stores.filter_map(|&it| log.overflows[it]).min(),
            is_joined: false,
            stores: Vec::new(),
            is_own: first.is_own,
            sites: sites.iter().map(|it| it.index).collect(),

            records,
            silenced: sites.iter().filter_map(|it| log.silenced[it.index]).min(),
        })
    }

    pub fn whole(sites: &[SiteRecords<'_>], log: &Log) -> Option<Self> {
        let mut records = Vec::new();
        for site in sites {
            records.extend(site.records.iter().map(|record| match site.own_argument {
                Some(own) => {
                    record.with_slots(|slot| (slot.split_first().0 != own).then_some(slot))
                }
                None => record.clone(),
            }));
        }
        Self::of(sites, records, log)
    }

    /// Only the calls that stored something, if the function refused others, such as walls.
    pub fn accepted(&self, probes: &Probes, log: &Log) -> Option<Self> {
        let stores = probes.sites[*self.sites.first()?].stores.clone();
        let next_after = |records: &[Record], time: Time| {
            let next = records.get(records.partition_point(|it| it.time <= time));
            next.map_or(Time::MAX, |it| it.time)
        };
        let has_stored = |call: &&Record| {
            let end = next_after(&log.outputs[call.site], call.time);
            let mut times = stores
                .iter()
                .map(|&it| next_after(&log.inputs[it], call.time));
            times.any(|time| time < end)
        };
        let records: Vec<Record> = self.records.iter().filter(has_stored).cloned().collect();
        let silences = stores.iter().filter_map(|&it| log.silenced[it]);
        let silenced = silences.chain(self.silenced).min();
        (records.len() < self.records.len()).then(|| Self {
            silenced,
            records,
            stores,
            sites: self.sites.clone(),

            action: self.action.clone(),
            ..*self
        })
    }

    /// One record for each element of the list in `stack.extend(cells)`.
    pub fn spread(&self) -> Option<Self> {
        if !["extend", "+=", "addAll"].contains(&&*self.action) {
            return None;
        }
        let list = Slot::WHOLE.part(1);
        let mut records = Vec::new();
        for record in &self.records {
            for nth in 1..=MOST_SPREAD {
                let element = record.with_slots(|slot| {
                    let (argument, rest) = slot.split_first();
                    let (position, inside) = rest.split_first();
                    (argument == 1 && position == nth).then(|| list.then(inside))
                });
                if !element.values.is_empty() {
                    records.push(element);
                }
            }
        }
        Some(Self {
            records,
            ..self.clone()
        })
    }
}
