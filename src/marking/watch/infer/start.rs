//! A search's first entry, which often goes in by another way than the rest.

use super::{
    hints::MazeHints,
    played::{FalsePop, Model, Played},
    replay::{Act, Sighting, replay},
};
use crate::marking::trace::Position;

/// The searches that agree with the model, with a start that is seen late put in its place.
pub(super) fn replay_with_start(
    model: Model,
    hints: &MazeHints,
    sightings: &[Sighting],
) -> Vec<Played> {
    let searches = replay(model, hints, sightings.iter().copied());
    let Some(start) = searches
        .first()
        .and_then(|it| unseen_start(model, it, sightings))
    else {
        return searches;
    };
    let seen_first = Sighting {
        act: Act::Peek(start),
        ..sightings[0]
    };
    replay(
        model,
        hints,
        [seen_first].into_iter().chain(sightings.iter().copied()),
    )
}

/// The search of one push, if its first pop gives another cell.
///
/// [`replay`] takes that cell for the real start, in case the push was written in another form.
pub(super) fn false_first_pop(
    model: Model,
    hints: &MazeHints,
    sightings: &[Sighting],
) -> Option<Played> {
    let [first, second, ..] = *sightings else {
        return None;
    };
    let (Act::Push(start), Act::Peek(cell)) = (first.act, second.act) else {
        return None;
    };
    if start == cell {
        return None;
    }
    let mut played = replay(model, hints, [first].into_iter()).pop()?;
    played.false_pop = Some(FalsePop {
        time: second.time,
        site: second.site,
        cell,
    });
    Some(played)
}

/// A start that came with the stack, as in `stack = [start]`, may be read only when it comes out.
fn unseen_start(model: Model, search: &Played, sightings: &[Sighting]) -> Option<Position> {
    let underflow = search.underflow?;
    let mut until_then = sightings
        .iter()
        .rev()
        .skip_while(|it| it.time > underflow.time)
        .skip(1);
    let Act::Peek(cell) = until_then.next()?.act else {
        return None;
    };
    let start_site = search.events[0].site?;
    let mut later = search.events[1..].iter();
    // A statement that pushes only once has pushed the real start.
    (later.any(|it| it.site == Some(start_site)) && model.moves.joins(cell, search.start()))
        .then_some(cell)
}
