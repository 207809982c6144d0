//! What a program's own names suggest. They decide only where its behaviour cannot.

use super::stream::Stream;
use crate::marking::{
    trace::ContainerKind,
    watch::probes::{Effect, SiteKind},
};

fn has_any(text: &str, words: &str) -> bool {
    let text = text.to_lowercase();
    words.split(' ').any(|word| text.contains(word))
}

pub(super) fn is_push(stream: &Stream) -> bool {
    const PUSH: &str = "push enq add append put offer insert";
    stream.effect == Effect::Adds || (stream.is_own && has_any(&stream.action, PUSH))
}

pub(super) fn is_pop(stream: &Stream, kind: ContainerKind) -> bool {
    const POP: &str = "pop deq poll remove erase del take shift";
    let action = stream.action.replace("->", ".");
    match stream.kind {
        // An index goes down in a stack and up in a queue. A link or a slice may do for either.
        SiteKind::Shrink if kind == ContainerKind::Stack => !action.contains('+'),
        SiteKind::Shrink => !action.contains('-'),
        _ => stream.effect == Effect::Removes || (stream.is_own && has_any(&action, POP)),
    }
}

/// Whether a stream can be what puts entries in, by what it does or else by its name.
pub(super) fn may_push(stream: &Stream) -> bool {
    stream.effect == Effect::Changes || is_push(stream)
}

/// Whether it can be what takes entries out.
pub(super) fn may_pop(stream: &Stream) -> bool {
    let kinds = [ContainerKind::Stack, ContainerKind::Queue];
    stream.effect == Effect::Changes || kinds.iter().any(|&it| is_pop(stream, it))
}

/// In a corridor a container never holds two entries, and a stack behaves as a queue does.
pub(super) fn likely_kind<'a>(
    name: &str,
    mut streams: impl Iterator<Item = &'a Stream>,
) -> ContainerKind {
    const QUEUE: &str = "queue enq deq left front first poll offer head";
    if name == "q" || has_any(name, "queue") || streams.any(|it| has_any(&it.action, QUEUE)) {
        ContainerKind::Queue
    } else {
        ContainerKind::Stack
    }
}
