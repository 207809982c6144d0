//! Trying each way to read a program's statements as pushes and pops.

use std::{
    collections::{HashMap, HashSet},
    ops::RangeInclusive,
};

use super::{
    blame,
    candidate::Candidate,
    guess::{Cells, Guess},
    hints::MazeHints,
    layout::{Layout, Moves},
    played::{Model, Standing},
    reading::{CellsId, Reading},
    stream::Stream,
    uses::{self, Uses},
    witnesses::{faulty_pops, own_cells, readers, witnesses},
    words::{may_pop, may_push},
};
use crate::marking::{
    trace::ContainerKind,
    watch::{
        log::{Log, Record, Time},
        probes::{Probes, Slot, Variable},
    },
};

/// Every guess that holds.
pub(in crate::marking::watch) fn candidates(
    probes: &Probes,
    log: &Log,
    hints: &MazeHints,
) -> Vec<Candidate> {
    let mut found = Vec::new();
    for (stream, returns) in &uses::calls(probes, log) {
        for (layout, moves) in layouts_of(&stream.records, hints) {
            let calls = Cells::new(stream, layout);
            found.extend(or_diagonal(moves, |moves| {
                recursions(calls, returns, moves, hints)
            }));
        }
    }
    add_containers(&mut found, &uses::uses(probes, log, |_| true), hints);
    with_plainest_names(blame::without_beaten(found), probes)
}

/// The ways to read these records as the cells that a search pushes, the best first.
fn layouts_of(records: &[Record], hints: &MazeHints) -> Vec<(Layout, Moves)> {
    let mut layouts = Vec::new();
    if hints.has_floors {
        layouts = Layout::of_pushes_on_floors(records);
    }
    layouts.extend(Layout::of_pushes(records, &hints.widths));
    layouts
}

/// What the guesses that were chosen for an earlier run find in this log. No others are tried.
pub(in crate::marking::watch) fn candidates_again(
    probes: &Probes,
    log: &Log,
    chosen: &[&Candidate],
    hints: &MazeHints,
) -> Vec<Candidate> {
    let mut tried = Vec::new();
    let mut found = Vec::new();
    for Candidate {
        found_in: variable,
        reading,
        model,
        ..
    } in chosen
    {
        if tried.contains(&(reading, model)) {
            continue;
        }
        tried.push((reading, model));
        let again = match model.kind {
            ContainerKind::Calls => recursion_again(reading, *model, probes, log, hints),
            _ => container_again(variable, reading, *model, probes, log, hints),
        };
        found.extend(again.into_iter().flatten());
    }
    with_plainest_names(found, probes)
}

fn recursion_again(
    reading: &Reading,
    model: Model,
    probes: &Probes,
    log: &Log,
    hints: &MazeHints,
) -> Option<Vec<Candidate>> {
    let CellsId {
        stream: id, layout, ..
    } = reading.pushes.clone();
    let functions = uses::calls(probes, log);
    let (stream, returns) = functions.iter().find(|(calls, _)| calls.id() == id)?;
    Some(recursions(
        Cells::new(stream, layout),
        returns,
        model.moves,
        hints,
    ))
}

fn container_again(
    variable: &Variable,
    reading: &Reading,
    model: Model,
    probes: &Probes,
    log: &Log,
    hints: &MazeHints,
) -> Option<Vec<Candidate>> {
    let uses = uses::uses(probes, log, |it| it == variable).pop()?;
    let mut peeks = Vec::new();
    for peek in &reading.peeks {
        peeks.push(cells_among(&uses.outputs, peek).or_else(|| cells_among(&uses.inputs, peek))?);
    }
    let guess = Guess {
        variable: &uses.variable,
        hints,
        pushes: cells_among(&uses.inputs, &reading.pushes)?,
        pops: uses.outputs.iter().find(|it| it.id() == reading.pops)?,
        peeks,
    };
    // The same statements may serve a stack in one search, and a queue in the next.
    Some(guess.as_any_container(&[model.standing], model.moves))
}

/// The stream with this id in which the layout finds cells.
fn cells_among<'a>(streams: &'a [Stream], id: &CellsId) -> Option<Cells<'a>> {
    let with_id = streams.iter().filter(|it| it.id() == id.stream);
    let mut all = with_id.map(|stream| Cells {
        stream,
        layout: id.layout,
        is_after_pop: id.is_after_pop,
    });
    all.find(|it| it.cells().next().is_some())
}

fn with_plainest_names(mut candidates: Vec<Candidate>, probes: &Probes) -> Vec<Candidate> {
    candidates.retain_mut(|it| it.take_plainest_name(probes));
    candidates
}

/// Tries each stream that may be a container's pushes, the shortest first.
fn add_containers(found: &mut Vec<Candidate>, all_uses: &[Uses<'_>], hints: &MazeHints) {
    let mut streams = Vec::new();
    for uses in all_uses {
        streams.extend(
            uses.inputs
                .iter()
                .filter(|it| may_push(it))
                .map(|it| (uses, it)),
        );
    }
    streams.sort_by_key(|(_, stream)| (stream.records.len(), stream.records[0].site));

    let mut settled = Vec::from_iter(found.iter().filter_map(Settled::by));
    // A call belongs to each of its arguments, so the same records come up many times.
    let mut known_layouts = HashMap::new();
    let mut tried = HashSet::new();
    for (uses, stream) in streams {
        if settled.iter().any(|it| it.explains(stream)) {
            continue;
        }
        let numbers: usize = stream.records.iter().map(|it| it.values.len()).sum();
        let first_slots: Vec<Slot> = stream.records[0].values.iter().map(|it| it.0).collect();
        let layouts = known_layouts
            .entry((stream.sites.clone(), numbers, first_slots))
            .or_insert_with(|| layouts_of(&stream.records, hints));
        for &mut (layout, moves) in layouts {
            if stream.is_joined && layout.is_number() {
                continue;
            }
            let guesses = containers(uses, Cells::new(stream, layout), moves, hints, &mut tried);
            let known = settled.len();
            settled.extend(guesses.iter().filter_map(Settled::by));
            found.extend(guesses);
            if settled.len() > known {
                break;
            }
        }
    }
}

/// A stretch of the run in which a search has been found beyond doubt.
struct Settled {
    span: RangeInclusive<Time>,
    pushes: usize,
}

impl Settled {
    fn by(search: &Candidate) -> Option<Self> {
        let (begin, end) = search.span();
        let is_sure = search.model.moves != Moves::Diagonal && search.is_beyond_doubt();
        is_sure.then_some(Self {
            span: begin..=end,
            pushes: search.played.entries.len(),
        })
    }

    /// Whether a stream is only the search's inner workings, as the swaps in a heap are.
    fn explains(&self, stream: &Stream) -> bool {
        let records = &stream.records;
        let inside = records
            .iter()
            .filter(|it| self.span.contains(&it.time))
            .count();
        2 * inside > 3 * self.pushes && 10 * inside >= 9 * records.len()
    }
}

/// The guesses that hold with these moves, and with diagonal ones too if these are not enough.
fn or_diagonal(moves: Moves, guesses: impl Fn(Moves) -> Vec<Candidate>) -> Vec<Candidate> {
    let mut found = guesses(moves);
    if moves == Moves::Straight && found.iter().all(|it| it.strays() > 0 || it.is_fragment) {
        found.extend(guesses(Moves::Diagonal));
    }
    found
}

/// The guesses that hold with these pushes, for each stream that could be the pops.
fn containers(
    uses: &Uses<'_>,
    pushes: Cells<'_>,
    moves: Moves,
    hints: &MazeHints,
    tried: &mut HashSet<Reading>,
) -> Vec<Candidate> {
    let readers = readers(uses, pushes);
    let mut found: Vec<Candidate> = Vec::new();
    let (changing, reading): (Vec<_>, Vec<_>) = uses.outputs.iter().partition(|it| may_pop(it));
    for pops in changing.into_iter().chain(reading) {
        if !may_pop(pops) && found.iter().any(|it| Settled::by(it).is_some()) {
            break;
        }
        // A loop that reads through a growing list takes its entries without changing it.
        let may_take = may_pop(pops) || own_cells(pops, &readers).is_some();
        if !may_take || pops.is_part_of(pushes.stream, uses.probes) {
            continue;
        }
        let guess_with = |peeks| Guess {
            variable: &uses.variable,
            hints,
            pushes,
            pops,
            peeks,
        };
        if let Some(faulty) = faulty_pops(pops, &readers) {
            for kind in [ContainerKind::Stack, ContainerKind::Queue] {
                let model = Model {
                    kind,
                    standing: Standing::OnTaken,
                    moves,
                };
                found.extend(guess_with(vec![faulty]).with_model(model));
            }
        }
        for peeks in witnesses(pops, &readers) {
            let standings = [Standing::OnTaken, Standing::OnWaiting];
            let guess = guess_with(peeks);
            if tried.insert(guess.reading()) {
                found.extend(or_diagonal(moves, |moves| {
                    guess.as_any_container(&standings, moves)
                }));
            }
        }
    }
    found
}

fn recursions(
    calls: Cells<'_>,
    returns: &Stream,
    moves: Moves,
    hints: &MazeHints,
) -> Vec<Candidate> {
    // A function of the same name that takes no cell, such as `solve(maze)`, is another function.
    let with_cells: HashSet<usize> = calls.cells().map(|(_, site, _)| site).collect();
    let mut returns = returns.clone();
    returns.records.retain(|it| with_cells.contains(&it.site));
    let guess = Guess {
        variable: &Variable {
            function: None,
            name: calls.stream.action.clone(),
        },

        hints,
        pushes: calls,
        pops: &returns,
        peeks: Vec::new(),
    };
    let model = Model {
        kind: ContainerKind::Calls,
        standing: Standing::OnWaiting,
        moves,
    };
    let mut found = guess.with_model(model);
    found.retain(|it| it.played.entries[0].is_expanded);
    found
}
