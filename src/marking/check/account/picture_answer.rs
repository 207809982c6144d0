//! An answer that is drawn on the maze, and judging an output by it.

use super::{
    example::Meaning,
    marking::{Marking, marks_in},
};
use crate::{
    marking::check::{
        AnswerForm, Expect, Lines, Part, Uncertainty, WrittenCell,
        case::Case,
        judge::{
            SearchEvidence, Source, is_route, is_sound, judge_frames, judge_route, judge_search,
        },
        read::{Picture, Section, Symbol},
    },
    maze::{CellId, Marks},
};

/// Which of an output's pictures make up an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Nth(usize),
    /// All of them, as the frames of an animation.
    All,
}

#[derive(Clone)]
pub(super) struct PictureAnswer {
    pub place: Place,
    pub meaning: Meaning,
    pub floor: Option<Symbol>,
    /// The marks of the path.
    pub route: Marking,
    /// The commonest mark.
    pub mark: Option<Symbol>,
    pub doubt: Option<Uncertainty>,
    /// Whether the marks are all the visited cells, but are shown only where a path would be.
    pub stands_for_path: bool,
    /// Whether the marks are a right search, and nothing offers them as the path.
    pub may_be_record: bool,
    /// Whether its frames are those of several searches, with no heading between them.
    pub has_several_searches: bool,
}

/// A picture, and all that is drawn on it.
pub(super) type Frame<'s> = (&'s Picture, Vec<CellId>);

impl PictureAnswer {
    pub fn is_doubtful(&self) -> bool {
        self.doubt.is_some()
    }

    /// The lines from its first picture to its last.
    pub fn lines(&self, section: &Section) -> Option<Lines> {
        let pictures = self.pictures(section).iter();
        pictures.map(|it| it.lines).reduce(Lines::with)
    }

    /// Whether the outputs alone cannot tell if it is a right search or a wrong path.
    pub fn is_undecided(&self) -> bool {
        self.may_be_record && self.meaning == Meaning::Path
    }

    pub fn kind_of_search(&self) -> Expect {
        match self.place {
            Place::All => Expect::Visits,
            Place::Nth(_) => Expect::Drawing,
        }
    }

    pub fn pictures<'s>(&self, section: &'s Section) -> &'s [Picture] {
        match self.place {
            Place::Nth(nth) => section.pictures.get(nth..=nth).unwrap_or_default(),
            Place::All => &section.pictures,
        }
    }

    /// The pictures that show something, and something new.
    pub fn frames<'s>(&self, section: &'s Section) -> Vec<Frame<'s>> {
        // A picture may show its path as the only floor that is left.
        let is_on_floor = self
            .floor
            .is_some_and(|it| self.route == Marking::Only([it].into()));
        let marking = if is_on_floor {
            self.route.clone()
        } else {
            Marking::above(self.floor)
        };
        let pictures = self.pictures(section).iter();
        let mut frames: Vec<Frame<'s>> = pictures.map(|it| (it, marking.cells(it))).collect();
        frames.retain(|(_, cells)| !cells.is_empty());
        frames.dedup_by(|next, one| one.0.classes == next.0.classes);
        frames
    }

    pub async fn judge(&self, case: &Case<'_>, section: &Section) -> Vec<Part> {
        let mut frames = self.frames(section);
        let is_bare = frames.is_empty();
        // With the start shut in, or only links between it and the goal, a right picture has nothing to mark.
        if is_bare && (case.shortest.is_none_or(|moves| moves <= 1) || is_route(case, &[])) {
            frames.extend(self.pictures(section).last().map(|it| (it, Vec::new())));
        }
        let mut parts = Vec::new();
        let searches = match self.has_several_searches {
            true => searches_among(&frames),
            false => vec![&frames[..]],
        };
        for frames in searches {
            let part = match self.meaning {
                Meaning::Path => self.as_path(case, frames).await,
                Meaning::Search => self.as_search(case, frames).await,
            };
            let part = part.filter(|it| !is_bare || it.passes());
            parts.extend(part.map(|it| it.excused_by(self.doubt.as_ref())));
        }
        parts
    }

    async fn as_path(&self, case: &Case<'_>, frames: &[Frame<'_>]) -> Option<Part> {
        let mut last = frames.last()?.0;
        // An animation that ends without a word may not draw its last step.
        if case.claim.is_none() && !case.is_only_output {
            let mut pictures = frames.iter().rev().map(|it| it.0);
            let with_route = pictures.find(|it| is_route(case, &self.route.cells(it)));
            last = with_route.unwrap_or(last);
        }
        let marked = self.route.cells(last);
        if !case.is_only_output && case.shortest.is_none_or(|moves| moves <= 1) {
            // With no path to show, or hardly any, it may show where it looked.
            let cells = visited_in(case, &[(last, marked.clone())]);
            let is_own_route = case.shortest.is_some() && is_route(case, &marked);
            if is_sound(case, drawn(&cells)) && !is_own_route {
                return None;
            }
        }
        Some(judge_route(case, &marked, source_of(last)).await)
    }

    async fn as_search(&self, case: &Case<'_>, frames: &[Frame<'_>]) -> Option<Part> {
        let (first, (last, marked)) = (frames.first()?.0, frames.last()?);
        let is_one_picture = frames.len() == 1 && marked.len() > 4;
        let kind = match case.rules.expect {
            Some(Expect::Visits) if !is_one_picture => Expect::Visits,
            None if frames.len() > 2 => Expect::Visits,
            _ => Expect::Drawing,
        };
        let frames = match kind {
            Expect::Drawing => &frames[frames.len() - 1..],
            _ => frames,
        };
        let mut source = source_of(last);
        if kind == Expect::Visits {
            source.lines = first.lines.with(last.lines);
        }
        let compare = async || {
            let marks = Vec::from_iter(frames.iter().map(|(_, cells)| cells.clone()));
            let part = judge_frames(case, &marks, kind, source).await?;
            let symbols = marks_in([*last].into_iter(), self.floor);
            if part.passes() || kind == Expect::Visits || symbols.len() < 2 {
                return Some(part);
            }
            // Beside the visited cells, another symbol may show what still waits.
            for &symbol in symbols.iter().take(4) {
                let others = self.floor.into_iter().chain([symbol]).collect();
                for marking in [Marking::Only([symbol].into()), Marking::AllBut(others)] {
                    let other = judge_frames(case, &[marking.cells(last)], kind, source).await;
                    if other.as_ref().is_some_and(Part::passes) {
                        return other;
                    }
                }
            }
            Some(part)
        };
        let cells = visited_in(case, frames);
        let part = judge_search(case, drawn(&cells), kind, source, compare).await?;
        let lacks_order = case.rules.expect == Some(Expect::Visits) && kind == Expect::Drawing;
        Some(if lacks_order && part.passes() {
            part.doubted(Uncertainty::RightAs(Expect::Drawing))
        } else {
            part
        })
    }
}

/// A second search with no heading begins again from nothing.
pub(super) fn searches_among<'f, 's>(frames: &'f [Frame<'s>]) -> Vec<&'f [Frame<'s>]> {
    let goes_on = |one: &Frame<'_>, next: &Frame<'_>| one.1.len() < 4 || next.1.len() > 1;
    let searches: Vec<_> = frames.chunk_by(goes_on).take(4).collect();
    if searches.len() <= 3 && searches.iter().all(|frames| frames.len() > 2) {
        searches
    } else {
        vec![frames]
    }
}

/// Each cell that any of the frames marks.
pub(super) fn visited_in(case: &Case<'_>, frames: &[Frame<'_>]) -> Vec<WrittenCell> {
    let mut seen = Marks::new(case.maze.size());
    let cells = frames.iter().flat_map(|(_, cells)| cells).copied();
    let new_cells = cells.filter(|&cell| seen.mark(cell));
    new_cells.map(|it| WrittenCell::of(it, case.maze)).collect()
}

pub(super) fn drawn(cells: &[WrittenCell]) -> SearchEvidence<'_> {
    SearchEvidence {
        cells,
        is_list: false,
    }
}

pub(super) fn source_of(picture: &Picture) -> Source {
    Source {
        medium: AnswerForm::Picture,
        lines: picture.lines,
        label: picture.caption,
    }
}
