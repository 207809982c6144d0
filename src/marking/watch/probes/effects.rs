//! Which of a program's own functions change something that outlasts the call.
//!
//! Only such a function can be a push or a pop, whatever it is called.

use std::collections::HashSet;

use super::{
    draft::{Draft, Flows},
    outline::Outline,
    site::{SiteKind, Variable},
};
use crate::marking::watch::syntax::is_among;

/// The methods of Python's, C++'s and Java's containers that put an entry in.
const ADDERS: &str = "append appendleft extend extendleft insert insort insort_left insort_right \
    put put_nowait heappush push push_back push_front emplace emplace_back emplace_front \
    add addAll addFirst addLast addElement offer offerFirst offerLast";

/// Those that take an entry out.
const REMOVERS: &str = "pop popleft popitem heappop discard get_nowait pop_back pop_front erase \
    extract poll pollFirst pollLast take remove removeFirst removeLast removeElementAt";

/// What a site does to a container, as far as the source shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::marking::watch) enum Effect {
    Reads,
    Adds,
    Removes,
    /// One of the program's own functions, which may add or remove.
    Changes,
}

impl Effect {
    /// The effect of a site that is not a call to one of the program's own functions.
    pub(super) fn of(kind: SiteKind, action: &str) -> Self {
        match kind {
            SiteKind::Store => Self::Adds,
            SiteKind::Shrink => Self::Removes,
            SiteKind::Call if is_among(ADDERS, action) => Self::Adds,
            SiteKind::Call if is_among(REMOVERS, action) => Self::Removes,
            _ => Self::Reads,
        }
    }
}

/// Marks each call to a function that changes something, by itself or through another.
pub(super) fn mark_changing_calls(drafts: &mut [Draft<'_>], flows: &Flows, outline: &Outline) {
    let name_of = |function: usize| &*outline.functions[function].name;
    let mut changing: HashSet<&str> = flows.changers.iter().map(|&it| name_of(it)).collect();
    // A copy of a reference, as in `items = self.items`, is not the function's own.
    let copies: HashSet<&Variable> = flows.copies.iter().map(|(_, to)| to).collect();
    loop {
        let known = changing.len();
        for site in drafts.iter_mut().map(|it| &mut it.site) {
            let calls_changer = site.kind == SiteKind::Call && changing.contains(&*site.action);
            if calls_changer && site.effect == Effect::Reads {
                site.effect = Effect::Changes;
            }
            let Some(function) = site.function else {
                continue;
            };
            let is_shared = |it: &Variable| !outline.is_local(it, function) || copies.contains(it);
            let acts_on_shared = site
                .holders
                .first()
                .is_some_and(|it| is_shared(&it.variable));
            if calls_changer || (site.effect != Effect::Reads && acts_on_shared) {
                changing.insert(name_of(function));
            }
        }
        if changing.len() == known {
            return;
        }
    }
}
