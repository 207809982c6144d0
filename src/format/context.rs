//! What the readers of one file share.

use super::{Fault, ReadOptions, fields::is_blank};
use crate::{maze::Size, memory, work::Budget};

pub(super) struct Context<'o> {
    pub options: &'o ReadOptions,
    pub notes: Vec<String>,
    pub budget: Budget,
}

impl Context<'_> {
    pub fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// Checks a size against the limits before any memory is reserved for it.
    pub fn size<'t>(&self, rows: u64, cols: u64, at: Option<&'t str>) -> Result<Size, Fault<'t>> {
        let size = Size::new(rows, cols).map_err(|error| error.to_string());
        let affordable = |size: Size| {
            memory::afford(size.area() as u64)
                .map(|()| size)
                .map_err(|error| error.to_string())
        };
        size.and_then(|size| self.options.limit.check(size))
            .and_then(affordable)
            .map_err(|message| Fault { at, message })
    }

    /// Notes the lines above and below `kept` that have anything on them.
    pub fn note_ignored(&mut self, lines: &[&str], kept: std::ops::Range<usize>) {
        let mut ignored = (0..kept.start)
            .chain(kept.end..lines.len())
            .filter(|&index| !is_blank(lines[index]));
        if let Some(first) = ignored.next() {
            self.note(match ignored.count() {
                0 => format!("ignored line {} as a title or comment", first + 1),
                more => format!(
                    "ignored line {} and {more} more as titles or comments",
                    first + 1
                ),
            });
        }
    }
}
