//! How two readings of a file differ, in words and in flags.

use super::{
    DoubtTopic, LinkRule, ReadError, ReadOptions,
    compare::{has_same_ends, has_same_links, has_same_walls},
    contest::Entry,
    proposal::Assumption,
    symbols::{Role, Symbol, spoken},
};
use crate::support::words::listed;

pub(super) struct Difference {
    pub about: DoubtTopic,
    /// What the winner assumed and its rival did not.
    pub guess: String,
}

impl Difference {
    /// There is none unless both have a maze, and not the same one.
    pub fn between(winner: &Entry, rival: &Entry) -> Option<Self> {
        let one = &winner.outcome.as_ref().ok()?.maze;
        let other = &rival.outcome.as_ref().ok()?.maze;
        let about = if one.lattice() != other.lattice() {
            DoubtTopic::Grid
        } else if !has_same_walls(one, other) {
            DoubtTopic::Walls
        } else if !has_same_links(one, other) {
            DoubtTopic::Links
        } else if has_same_ends(one, other) {
            return None;
        } else if one.start() == other.start() && one.goals().len() != other.goals().len() {
            DoubtTopic::Symbols
        } else {
            DoubtTopic::Ends
        };
        let roles = disputed(winner, rival).take(3).filter_map(|symbol| {
            Some(format!(
                "{} for {}",
                spoken(&symbol.text),
                symbol.role?.in_words()
            ))
        });
        let roles: Vec<String> = roles.collect();
        let is_shared = |own: &&Assumption| {
            let other = rival.assumption.as_ref();
            own.flags.links.is_some() && other.is_some_and(|it| it.words == own.words)
        };
        let guess = match winner.assumption.as_ref().filter(|own| !is_shared(own)) {
            Some(assumption) => format!("took {}", assumption.words),
            None if about == DoubtTopic::Grid || winner.form != rival.form => format!(
                "read it as {} of {}, but it could be {} of {}",
                winner.form.name(),
                one.lattice(),
                rival.form.name(),
                other.lattice()
            ),
            None if roles.is_empty() => format!("took {} for the start", one.start()),
            None if about == DoubtTopic::Links && !one.has_links() => {
                format!(
                    "took {}, although a pair may be a teleporter",
                    listed(&roles)
                )
            }
            None => format!("took {}", listed(&roles)),
        };
        Some(Self { about, guess })
    }
}

fn symbols_of(entry: &Entry) -> &[Symbol] {
    let outcome = entry.outcome.as_ref();
    outcome.map_or_else(ReadError::symbols, |reading| &reading.symbols)
}

/// The symbols of `one` that have another role in `other`.
fn disputed<'e>(one: &'e Entry, other: &'e Entry) -> impl Iterator<Item = &'e Symbol> {
    symbols_of(one)
        .iter()
        .filter(|symbol| !symbols_of(other).contains(symbol))
}

/// Sets of flags that may ask for `wanted` rather than `other`, the shortest first.
pub(super) fn flags_to_try(wanted: &Entry, other: &Entry) -> Vec<ReadOptions> {
    let assumed = wanted.assumption.as_ref();
    let mut flags = assumed.map(|it| it.flags.clone()).unwrap_or_default();
    let has_links = |entry: &Entry| {
        entry
            .assumption
            .as_ref()
            .is_some_and(|it| it.flags.links.is_some())
    };
    if has_links(other) && !has_links(wanted) {
        flags.links = Some(LinkRule::NoLinks);
    } else if other
        .assumption
        .as_ref()
        .is_some_and(|it| it.flags.links == flags.links)
    {
        // A rule that both have settles nothing.
        flags.links = None;
    }
    let mut sets = vec![flags.clone()];
    if wanted.form != other.form {
        flags.from = Some(wanted.form);
        sets.push(flags.clone());
    }
    let is_wall = |symbol: &&Symbol| symbol.role == Some(Role::Wall);
    if disputed(wanted, other)
        .chain(disputed(other, wanted))
        .any(|it| is_wall(&it))
    {
        let walls = symbols_of(wanted).iter().filter(is_wall);
        flags.wall = walls.map(|symbol| symbol.text.clone()).collect();
        sets.push(flags.clone());
    }
    for roles in [&[Role::Start, Role::Goal][..], &[Role::Open, Role::Link]] {
        for &role in roles {
            let symbols = disputed(wanted, other).filter(|it| it.role == Some(role));
            flags
                .list_mut(role)
                .extend(symbols.map(|it| it.text.clone()));
        }
        sets.push(flags.clone());
    }
    if let Ok(reading) = &wanted.outcome
        && reading.maze.goals().len() <= 4
    {
        flags.start = Some(reading.maze.start());
        flags.goals = reading.maze.goals().collect();
        sets.push(flags);
    }
    sets.dedup();
    sets.retain(|flags| *flags != ReadOptions::default());
    sets
}
