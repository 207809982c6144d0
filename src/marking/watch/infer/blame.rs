//! Deciding between a guess that finds a fault in the program and one that does not.

use super::candidate::Candidate;

/// A fault stands only if no other guess explains the same statements without it.
///
/// Once a pop is known to give a wrong entry, no guess that overlooks it is kept.
pub(super) fn without_beaten(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    remove_where(&mut candidates, |blamer, other| {
        explains_false_pop(other, blamer) || explains_strays(other, blamer)
    });
    remove_where(&mut candidates, overlooks_false_pop);
    candidates
}

/// Removes each guess that stands in this relation to any guess.
fn remove_where(candidates: &mut Vec<Candidate>, is_beaten: fn(&Candidate, &Candidate) -> bool) {
    let is_kept = |one| !candidates.iter().any(|other| is_beaten(one, other));
    let kept: Vec<bool> = candidates.iter().map(is_kept).collect();
    let mut kept = kept.into_iter();
    candidates.retain(|_| kept.next() == Some(true));
}

fn explains_false_pop(other: &Candidate, blamer: &Candidate) -> bool {
    let Some(false_pop) = blamer.played.false_pop else {
        return false;
    };
    let sees_same_pop = other.reading.pops == blamer.reading.pops;
    other.is_running_at(false_pop.time)
        && other.played.confirmations > blamer.played.confirmations
        && other.model.moves <= blamer.model.moves
        && other.strays() == 0
        && ((sees_same_pop && other.has_expanded(1)) || other.is_beyond_doubt())
}

fn explains_strays(other: &Candidate, blamer: &Candidate) -> bool {
    other.played.entries.len() == blamer.played.entries.len()
        && other.reading == blamer.reading
        && other.strays() == 0
        && blamer.strays() > 0
}

fn overlooks_false_pop(guess: &Candidate, blamer: &Candidate) -> bool {
    let Some(false_pop) = blamer.played.false_pop else {
        return false;
    };
    blamer.is_seen_from_outside
        && guess.played.false_pop.is_none()
        && guess.is_running_at(false_pop.time)
}
