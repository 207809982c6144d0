//! Which of a program's own functions change something that outlasts the call.
//!
//! Only such a function can be a push or a pop, whatever it is called.

use std::collections::HashSet;

use super::{
    draft::{Draft, Flows},
    outline::Outline,
    site::{Effect, SiteKind, Variable},
};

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
