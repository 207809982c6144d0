//! Sorting the log by variable, and by what is done to it.

use std::collections::BTreeMap;

use super::{
    joined::{joined, joined_runs},
    stream::{SiteRecords, Stream},
};
use crate::marking::watch::{
    log::{Log, Record},
    probes::{Probes, SiteKind, Variable},
};

/// Everything that a program does to one variable.
pub(super) struct Uses<'a> {
    pub probes: &'a Probes,
    pub variable: Variable,

    /// What goes into it: arguments and stored values.
    pub inputs: Vec<Stream>,
    /// What comes out of it: results and loaded values, or only the time of a call.
    pub outputs: Vec<Stream>,
}

/// The arguments and the returns of each function that is called.
pub(super) fn calls(probes: &Probes, log: &Log) -> Vec<(Stream, Stream)> {
    let mut by_name: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, site) in probes.sites.iter().enumerate() {
        if site.kind == SiteKind::Call && !log.inputs[index].is_empty() {
            by_name.entry(&site.action).or_default().push(index);
        }
    }
    let stream = |sites: &[usize], side: &[Vec<Record>]| {
        let sites = sites
            .iter()
            .map(|&index| SiteRecords::of(probes, side, index));
        Stream::whole(&sites.collect::<Vec<_>>(), log)
    };
    let both =
        |sites: &Vec<usize>| Some((stream(sites, &log.inputs)?, stream(sites, &log.outputs)?));
    by_name.values().filter_map(both).collect()
}

/// A variable's sites, by their action.
type Actions<'a> = BTreeMap<&'a str, Vec<usize>>;

/// The uses of each wanted variable to which a program does at least two things.
pub(super) fn uses<'a>(
    probes: &'a Probes,
    log: &Log,
    is_wanted: impl Fn(&Variable) -> bool,
) -> Vec<Uses<'a>> {
    let mut by_variable: BTreeMap<&Variable, Actions<'_>> = BTreeMap::new();
    for (index, site) in probes.sites.iter().enumerate() {
        if site.kind.is_grid() {
            continue;
        }
        for holder in &site.holders {
            let actions = by_variable.entry(&holder.variable).or_default();
            actions.entry(&site.action).or_default().push(index);
        }
    }
    by_variable.retain(|variable, actions| actions.len() > 1 && is_wanted(variable));

    let joined_inputs = joined_runs(probes, &log.inputs);
    let joined_outputs = joined_runs(probes, &log.outputs);
    let mut all = Vec::new();
    for (variable, actions) in by_variable {
        let mut inputs = Vec::new();
        let mut outputs = Vec::new();
        for sites in actions.values() {
            inputs.extend(joined(&joined_inputs, sites, log));
            inputs.extend(input_streams(variable, sites, probes, log));
            outputs.extend(joined(&joined_outputs, sites, log));
            outputs.extend(output_streams(sites, probes, log));
        }
        inputs.retain(|stream| stream.records.iter().any(|it| !it.values.is_empty()));
        all.push(Uses {
            probes,

            variable: variable.clone(),
            inputs,
            outputs,
        });
    }
    all
}

/// What these sites may put into a variable: a list's elements, the accepted values, or all values.
fn input_streams(variable: &Variable, sites: &[usize], probes: &Probes, log: &Log) -> Vec<Stream> {
    let mut inputs = Vec::new();
    for &index in sites {
        let holders = &probes.sites[index].holders;
        let holder = holders.iter().find(|it| it.variable == *variable);
        inputs.push(SiteRecords {
            own_argument: holder.and_then(|it| it.argument),
            ..SiteRecords::of(probes, &log.inputs, index)
        });
    }
    let whole = Stream::whole(&inputs, log);
    let spread = whole.as_ref().and_then(Stream::spread);
    let accepted = whole.as_ref().and_then(|it| it.accepted(probes, log));
    spread.into_iter().chain(accepted).chain(whole).collect()
}

/// What comes out at all these sites together, and at each alone.
fn output_streams(sites: &[usize], probes: &Probes, log: &Log) -> Vec<Stream> {
    let outputs: Vec<_> = sites
        .iter()
        .map(|&it| SiteRecords::of(probes, &log.outputs, it))
        .collect();
    let mut streams = Vec::from_iter(Stream::whole(&outputs, log));
    if outputs.len() > 1 {
        let that_ran = outputs.into_iter().filter(|it| !it.records.is_empty());
        streams.extend(that_ran.filter_map(|site| Stream::whole(&[site], log)));
    }
    streams
}
