//! Judging pictures: as a drawn path, as the visited cells, or as one frame a step.

use super::{
    path::{self, Source},
    route::{self, Route},
    trace::Trace,
    visits,
};
use crate::{
    algorithms::solve::Solver,
    marking::check::{
        AnswerForm, Cause, Expect, Grade, Mistake, Part, Uncertainty, WrittenCell,
        case::Case,
        read::{Class, Label, Picture},
        spot::Notation,
    },
    maze::{CellId, Marks},
};

/// The assignment's own mark for a visited cell.
const VISITED: &str = "P";

/// Up to this many pictures that do not grow from each other are separate answers.
const MOST_SEPARATE: usize = 3;

struct Gallery<'a> {
    case: &'a Case<'a>,
    /// At least one.
    pictures: &'a [&'a Picture],
    caption: Label,
}

pub(super) async fn judge_pictures(
    case: &Case<'_>,
    pictures: &[Picture],
    caption: Label,
) -> Vec<Part> {
    let mut marked: Vec<&Picture> = pictures.iter().filter(|it| !it.marks.is_empty()).collect();
    marked.dedup_by(|one, other| one.marks == other.marks);
    let is_bare = marked.is_empty();
    // With the start shut in or beside the goal, a right picture has nothing to mark.
    if is_bare && case.shortest.is_none_or(|moves| moves <= 1) {
        marked.extend(pictures.last());
    }
    let mut parts = Vec::new();
    for pictures in answers_among(case, &marked) {
        let gallery = Gallery {
            case,
            pictures,
            caption,
        };
        parts.extend(
            gallery
                .judge()
                .await
                .filter(|part| !is_bare || part.passes()),
        );
    }
    parts
}

/// The pictures of each answer.
fn answers_among<'p>(case: &Case<'_>, marked: &'p [&'p Picture]) -> Vec<&'p [&'p Picture]> {
    let grows = || marked.windows(2).all(|two| is_within(case, two[0], two[1]));
    if marked.len() <= MOST_SEPARATE && !grows() && case.rules.expect != Some(Expect::Visits) {
        return marked.chunks(1).collect();
    }
    // A second search with no heading begins again from nothing.
    let goes_on =
        |one: &&Picture, next: &&Picture| one.marked().count() < 4 || next.marked().count() > 1;
    let searches: Vec<&[&Picture]> = marked.chunk_by(goes_on).take(MOST_SEPARATE + 1).collect();
    if searches.len() <= MOST_SEPARATE && searches.iter().all(|frames| frames.len() > 2) {
        searches
    } else {
        vec![marked]
    }
}

fn is_within(case: &Case<'_>, one: &Picture, other: &Picture) -> bool {
    let mut marks = Marks::new(case.maze.size());
    for cell in other.marked() {
        marks.mark(cell);
    }
    one.marked().all(|cell| marks.has(cell))
}

impl Gallery<'_> {
    fn last(&self) -> &Picture {
        self.pictures[self.pictures.len() - 1]
    }

    fn source(&self) -> Source {
        Source {
            medium: AnswerForm::Picture,
            lines: self.last().lines,
            label: self.caption,
        }
    }

    async fn judge(&self) -> Option<Part> {
        let part = match self.case.rules.expect {
            Some(Expect::Path) => self.as_path().await,
            Some(Expect::Drawing) => self.as_drawing().await?,
            Some(Expect::Visits)
                if self.pictures.len() == 1 && self.last().marked().count() > 4 =>
            {
                let part = self.as_drawing().await?;
                if part.passes() {
                    part.doubted(Uncertainty::RightAs(Expect::Drawing))
                } else {
                    part
                }
            }
            Some(Expect::Visits) => self.as_frames().await?,
            Some(_) => return None,
            None => self.as_it_seems().await?,
        };
        let last = self.last();
        let is_known_medium = self.case.rules.medium == Some(AnswerForm::Picture);
        let has_clear_marks =
            last.floor.is_some() || last.marks.len() == 1 && self.has_usual_mark();
        let is_firm =
            (last.is_certain || self.is_course_style()) && (has_clear_marks || is_known_medium);
        Some(if is_firm {
            part
        } else {
            part.excused(Uncertainty::MayNotBeAnswer)
        })
    }

    fn is_course_style(&self) -> bool {
        matches!(&*self.last().marks, [only] if only.symbol == VISITED)
    }

    fn has_usual_mark(&self) -> bool {
        let symbol = &self.last().marks[0].symbol;
        [VISITED, "*", "+", "x", "X", "o", "@", "v", "V", "."].contains(&symbol.as_str())
    }

    async fn as_it_seems(&self) -> Option<Part> {
        let is_pinned = self.case.required().is_some();
        let is_course_style = self.is_course_style();
        let as_path = self.as_path().await;
        let is_frames = self.pictures.len() > 2;
        let as_search = async || {
            if is_frames {
                self.as_frames().await
            } else {
                self.as_drawing().await
            }
        };
        if as_path.passes() {
            if !(is_pinned && is_course_style) {
                return Some(as_path);
            }
            // A stack may go straight to the goal, and then its visited cells are a path too.
            let search = as_search().await?;
            let is_stack_for_queue = self.case.required() == Some(Solver::Queue)
                && matches!(search.cause(), Some(Cause::WrongEnd { .. }));
            return Some(match search.grade() {
                Grade::Pass => search,
                _ if is_stack_for_queue && is_frames => search,
                _ if is_stack_for_queue => search.doubted(Uncertainty::RightAs(Expect::Path)),
                _ => as_path,
            });
        }
        let search = as_search().await?;
        let is_called_path = self.caption.is_path() && !is_course_style && !is_frames;
        let is_called_search = self.caption == Label::Visits || is_course_style || is_frames;
        Some(match search.grade() {
            Grade::Pass if is_called_path && self.case.shortest.is_some() => {
                as_path.doubted(Uncertainty::RightAs(Expect::Drawing))
            }
            Grade::Pass if self.case.shortest.is_none() && !is_called_search => {
                search.doubted(Uncertainty::NoDenial)
            }
            Grade::Pass => search,
            _ if as_path.grade() == Grade::Unclear && !is_called_search => as_path,
            _ if as_path.mistake() == Some(Mistake::NotShortest) && !is_course_style => as_path,
            Grade::Unclear => search,
            Grade::Fail if is_called_search || is_pinned && !is_called_path => search,
            Grade::Fail => as_path,
        })
    }

    /// The sets of marks that may be the answer, all of them first. Beside a path, other symbols
    /// may show what was tried, and beside visited cells what still waits.
    fn choices(&self) -> Vec<Vec<CellId>> {
        const MOST_SYMBOLS: usize = 4;
        let picture = self.last();
        let cells = |classes: &mut dyn Iterator<Item = &Class>| -> Vec<CellId> {
            classes.flat_map(|class| &class.cells).copied().collect()
        };
        let mut choices = vec![picture.marked().collect()];
        if picture.marks.len() > 1 {
            for class in picture.marks.iter().take(MOST_SYMBOLS) {
                choices.push(class.cells.clone());
                choices.push(cells(
                    &mut picture.marks.iter().filter(|it| it.symbol != class.symbol),
                ));
            }
        }
        choices
    }

    async fn as_path(&self) -> Part {
        let choices = self.choices();
        let picture = self.last();
        // Beside a path in stars, another symbol marks the cells that were only visited.
        let stars = picture
            .marks
            .iter()
            .find(|class| "*oO@+".contains(&class.symbol));
        let likeliest = stars.map_or(&choices[0], |class| &class.cells);
        let first = self.as_route(likeliest).await;
        // Where the file's floor is dots, a trail of blanks is as likely as one of dots.
        let floor = picture.floor.as_ref().filter(|floor| {
            floor.symbol == " " && matches!(&*picture.marks, [only] if only.symbol == ".")
        });
        if first.passes() {
            return first;
        }
        let mut others = Vec::from_iter(&choices);
        others.extend(floor.map(|floor| &floor.cells));
        others.retain(|cells| *cells != likeliest && !cells.is_empty());
        for cells in others {
            let other = self.as_route(cells).await;
            if other.passes() {
                return other;
            }
        }
        first
    }

    async fn as_route(&self, marked: &[CellId]) -> Part {
        let Some(joined) = route::with_doorways(self.case.maze, marked) else {
            return self.as_unbroken_route(marked).await;
        };
        let mut part = self.as_unbroken_route(&joined).await;
        part.notes
            .push("joined marks that are two cells apart".to_owned());
        // A doorway that the program did not take may have been added.
        if part.mistake() == Some(Mistake::StrayMarks) {
            part.doubted(Uncertainty::Tangled)
        } else {
            part
        }
    }

    async fn as_unbroken_route(&self, marked: &[CellId]) -> Part {
        let case = self.case;
        let maze = case.maze;
        let judged = |cells: &[CellId]| {
            let spots: Vec<WrittenCell> = cells
                .iter()
                .map(|&cell| WrittenCell::of(cell, maze))
                .collect();
            path::judge(case, &spots, Notation::default(), self.source())
        };
        let is_flood = || Trace::drawn(maze, marked).is_flood(maze);
        match route::trace(maze, marked, case.rules.diagonal) {
            Route::Whole(walk)
                if case.shortest.is_some_and(|moves| walk.len() > moves + 3) && is_flood() =>
            {
                let part = judged(&walk);
                if part.passes() {
                    part.doubted(Uncertainty::Tangled)
                } else {
                    part
                }
            }
            Route::Whole(walk) => judged(&walk),
            Route::Tangled(path) => judged(&path).doubted(Uncertainty::Tangled),
            Route::Branched { path, stray } => {
                let mut part = judged(&path);
                part.agreed = part.cells.len();
                part.cells.push(WrittenCell::of(stray, maze));
                let stray = maze.size().cell(stray);
                let reason =
                    format!("the marks are not one route: {stray} is marked, and lies off it");
                let cause = self
                    .is_depth_first(marked)
                    .await
                    .then_some(Cause::KeepsDeadEnds);
                part.failing(Mistake::StrayMarks, reason).blaming(cause)
            }
            Route::Broken(walk) => {
                let slanted = match route::trace(maze, marked, true) {
                    Route::Whole(slanted) => Some(judged(&slanted)),
                    _ => None,
                };
                let excused = slanted.filter(|part| part.unsure.is_some());
                excused.unwrap_or_else(|| judged(&walk))
            }
        }
    }

    async fn is_depth_first(&self, marked: &[CellId]) -> bool {
        let case = self.case;
        let trace = Trace::drawn(case.maze, marked);
        let mut conventions = case.free_conventions();
        conventions.retain(|each| each.solver != Solver::Queue);
        !trace.matches_among(case, conventions).await.is_empty()
    }

    async fn as_visited(&self, marked: &[CellId]) -> Option<Part> {
        let trace = Trace::drawn(self.case.maze, marked);
        let notation = Notation::default();
        visits::judge(self.case, &trace, notation, Expect::Drawing, self.source()).await
    }

    async fn as_drawing(&self) -> Option<Part> {
        let choices = self.choices();
        let first = self.as_visited(&choices[0]).await?;
        if !first.passes() {
            for marked in &choices[1..] {
                if let Some(right) = self.as_visited(marked).await.filter(Part::passes) {
                    return Some(right);
                }
            }
        }
        Some(first)
    }

    async fn as_frames(&self) -> Option<Part> {
        let source = Source {
            lines: self.pictures[0].lines.with(self.last().lines),
            ..self.source()
        };
        let trace = Trace::painted(self.case.maze, self.pictures.iter().map(|it| it.marked()));
        visits::judge(
            self.case,
            &trace,
            Notation::default(),
            Expect::Visits,
            source,
        )
        .await
    }
}
