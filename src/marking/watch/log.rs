//! Reading what the probes logged.
//!
//! A line of the log is a probe's number, and then a slot and a number for each number in its
//! value. `grid` is followed by a grid's rows, `report` marks a sanitiser's report, and `limit`
//! names the probe at which the run was stopped.

use std::{io::BufRead, rc::Rc};

use super::probes::{Probe, ProbeRole, Probes, SiteKind, Slot};
use crate::marking::trace::SourceLine;

/// On the first run, a probe falls silent after this many records. That is enough to find a search.
pub(super) const MOST_EACH: usize = 1500;

/// No row, column or cell's number is this far from 0. Leaving larger ones out keeps sums safe.
const NUMBER_LIMIT: u32 = 1 << 24;

/// A record's place in the log.
pub(super) type Time = u32;

/// The numbers that went into a site, or came out of it, at one time.
#[derive(Clone, Debug)]
pub(super) struct Record {
    pub time: Time,
    pub site: usize,
    pub values: Rc<[(Slot, i32)]>,
}

impl Record {
    pub fn get(&self, slot: Slot) -> Option<i32> {
        let found = self.values.iter().find(|(own, _)| *own == slot);
        found.map(|&(_, value)| value)
    }

    /// The same record with each slot changed, or left out.
    pub fn with_slots(&self, change: impl Fn(Slot) -> Option<Slot>) -> Self {
        let values = self.values.iter();
        Self {
            values: values
                .filter_map(|&(slot, value)| Some((change(slot)?, value)))
                .collect(),
            ..*self
        }
    }
}

#[derive(Default)]
pub(super) struct Log {
    /// The records of each site.
    pub inputs: Vec<Vec<Record>>,
    pub outputs: Vec<Vec<Record>>,
    /// When each site fell silent, if it did.
    pub silenced: Vec<Option<Time>>,
    /// When each site first stored past the end of its array, if a sanitiser saw it do so.
    pub overflows: Vec<Option<Time>>,
    /// The rows of each grid, as they were when a site first read it.
    pub grids: Vec<(Time, Vec<Vec<i32>>)>,
    /// When a sanitiser first reported something.
    pub first_report: Option<Time>,
    pub has_hit_limit: bool,
    /// The line of the last probe that ran.
    pub last_line: Option<SourceLine>,
    pub end: Time,
}

impl Log {
    /// `is_narrowed` says that only a search's own probes were on, and that none fell silent.
    pub fn read(mut lines: impl BufRead, probes: &Probes, is_narrowed: bool) -> Self {
        let mut reader = Reader::new(probes, is_narrowed);
        let mut line = String::new();
        while !reader.log.has_hit_limit && lines.read_line(&mut line).is_ok() {
            // A program that is killed may leave half a line, in which 17 would be read as 1.
            if !line.ends_with('\n') {
                break;
            }
            reader.read_line(line.trim_end());
            line.clear();
        }
        reader.log
    }
}

/// The arguments that a call has logged so far. They come one by one, in any order.
#[derive(Clone, Default)]
struct Arguments {
    count: usize,
    values: Vec<(Slot, i32)>,
}

struct Reader<'a> {
    probes: &'a Probes,
    is_narrowed: bool,
    log: Log,
    last_site: Option<usize>,
    /// One for each site.
    arguments: Vec<Arguments>,
}

impl<'a> Reader<'a> {
    fn new(probes: &'a Probes, is_narrowed: bool) -> Self {
        let sites = probes.sites.len();
        Self {
            probes,
            is_narrowed,
            log: Log {
                inputs: vec![Vec::new(); sites],
                outputs: vec![Vec::new(); sites],
                silenced: vec![None; sites],
                overflows: vec![None; sites],
                ..Log::default()
            },
            last_site: None,
            arguments: vec![Arguments::default(); sites],
        }
    }

    fn read_line(&mut self, line: &str) {
        self.log.end += 1;
        let time = self.log.end;
        let (first_word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match first_word {
            "grid" => self.log.grids.push((time, rows_in(rest))),
            "report" => {
                self.log.first_report.get_or_insert(time);
                let is_store = |&site: &usize| self.probes.sites[site].kind == SiteKind::Store;
                if let Some(site) = self.last_site.filter(is_store) {
                    self.log.overflows[site].get_or_insert(time);
                }
            }
            "limit" => self.log.has_hit_limit = self.reach_probe(rest).is_some(),
            number => {
                if let Some(probe) = self.reach_probe(number) {
                    self.add_record(probe, rest);
                }
            }
        }
    }

    /// Finds the probe with this number, and notes that the program has reached its line.
    fn reach_probe(&mut self, number: &str) -> Option<Probe> {
        let probe = *self.probes.probes.get(number.parse::<usize>().ok()?)?;
        self.log.last_line = Some(self.probes.sites[probe.site].line);
        self.last_site = Some(probe.site);
        Some(probe)
    }

    fn add_record(&mut self, probe: Probe, text: &str) {
        let time = self.log.end;
        let site = probe.site;
        // A wild index is kept, because it is the fault to report.
        let is_grid = self.probes.sites[site].kind.is_grid();
        let values =
            values_in(text).filter(|(_, number)| is_grid || number.unsigned_abs() < NUMBER_LIMIT);
        let (records, values) = match probe.role {
            ProbeRole::Output => (&mut self.log.outputs[site], values.collect()),
            ProbeRole::Input(outer) => {
                let arguments = &mut self.arguments[site];
                let values = values.map(|(slot, number)| (outer.then(slot), number));
                arguments.values.extend(values);
                arguments.count += 1;
                if arguments.count < self.probes.sites[site].inputs {
                    return;
                }
                arguments.count = 0;
                (
                    &mut self.log.inputs[site],
                    arguments.values.drain(..).collect(),
                )
            }
        };
        records.push(Record { time, site, values });
        if !self.is_narrowed && records.len() == MOST_EACH {
            self.log.silenced[site].get_or_insert(time);
        }
    }
}

/// The slots and their numbers in a text such as "1 4 2 7".
fn values_in(text: &str) -> impl Iterator<Item = (Slot, i32)> {
    let mut words = text.split_ascii_whitespace();
    std::iter::from_fn(move || {
        let slot = Slot(words.next()?.parse().ok()?);
        let number = words.next()?.parse().ok()?;
        Some((slot, number))
    })
}

/// The rows in a text such as "0 1 ; 1 0".
fn rows_in(text: &str) -> Vec<Vec<i32>> {
    let numbers_in = |row: &str| {
        let words = row.split_ascii_whitespace();
        words.filter_map(|it| it.parse().ok()).collect()
    };
    text.split_terminator(';').map(numbers_in).collect()
}
