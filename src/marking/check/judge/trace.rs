//! The cells that a search shows, and how far a model of a search agrees with them.

use crate::{
    marking::{
        check::{
            WrittenCell,
            case::Case,
            model::{Convention, Flaw, GoalTest, Simulation, Visit},
        },
        marked_links::MarkedLinks,
    },
    maze::{CellId, Marks, Maze},
    support::work,
};

pub(super) struct Trace {
    /// In our notation, in the order in which they were shown.
    pub coordinates: Vec<WrittenCell>,
    /// For pictures, the frame that first shows each cell of the maze, from 1, or else 0.
    frames: Option<Vec<u32>>,
    /// For pictures, the cells that keep the symbol of their link.
    links: Option<MarkedLinks>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Agreement {
    /// The model shows these cells and no others, and comes to the same conclusion.
    pub is_whole: bool,
    /// How many cells agree, from the first on.
    pub length: usize,
}

impl Trace {
    pub fn listed(coordinates: Vec<WrittenCell>) -> Self {
        Self {
            coordinates,
            frames: None,
            links: None,
        }
    }

    /// From the marks of each picture, which leave out the start, the goals and the marked links.
    pub fn painted<M: Iterator<Item = CellId>>(
        maze: &Maze,
        pictures: impl Iterator<Item = M>,
    ) -> Self {
        let mut frames = vec![0; maze.size().area()];
        let mut coordinates = Vec::new();
        for (frame, marked) in (1..).zip(pictures) {
            for cell in marked {
                if frames[cell.index()] == 0 {
                    frames[cell.index()] = frame;
                    coordinates.push(WrittenCell::of(cell, maze));
                }
            }
        }
        Self {
            coordinates,
            frames: Some(frames),
            links: Some(MarkedLinks::of(maze)),
        }
    }

    /// From the marks of a single picture.
    pub fn drawn(maze: &Maze, marked: &[CellId]) -> Self {
        Self::painted(maze, std::iter::once(marked.iter().copied()))
    }

    pub fn is_painted(&self) -> bool {
        self.frames.is_some()
    }

    /// Whether its pictures paint every open cell.
    pub fn is_flood(&self, maze: &Maze) -> bool {
        let is_paintable = |&cell: &CellId| !maze.is_solid(cell) && self.can_show(cell, maze);
        self.is_painted()
            && maze.size().ids().filter(is_paintable).count() == self.coordinates.len()
    }

    /// The frame of the cell at `index`. In a list, each cell is a frame.
    pub fn frame_at(&self, index: usize, maze: &Maze) -> Option<usize> {
        let coordinate = self.coordinates.get(index)?;
        match &self.frames {
            Some(frames) => Some(frames[coordinate.id(maze)?.index()] as usize),
            None => Some(index),
        }
    }

    /// Whether it can show a cell at all.
    pub fn can_show(&self, cell: CellId, maze: &Maze) -> bool {
        let Some(links) = &self.links else {
            return true;
        };
        cell != maze.start_id() && !maze.is_goal(cell) && !links.has(cell)
    }

    pub fn shown(&self, maze: &Maze) -> Marks {
        let mut shown = Marks::new(maze.size());
        for cell in self
            .coordinates
            .iter()
            .filter_map(|coordinate| coordinate.id(maze))
        {
            shown.mark(cell);
        }
        shown
    }

    /// The next visit of a model that it would show.
    pub fn next_shown(&self, model: &mut Simulation<'_>, maze: &Maze) -> Option<Visit> {
        model.find(|visit| self.can_show(visit.cell, maze))
    }

    fn has_at(&self, index: usize, cell: CellId, maze: &Maze) -> bool {
        match &self.frames {
            Some(frames) => self.frame_at(index, maze) == Some(frames[cell.index()] as usize),
            None => self.coordinates[index] == WrittenCell::of(cell, maze),
        }
    }

    pub async fn matches_among(
        &self,
        case: &Case<'_>,
        conventions: Vec<Convention>,
    ) -> Vec<Convention> {
        let mut matches = Vec::new();
        for convention in conventions {
            if self.agreement(case, convention, None).await.is_whole {
                matches.push(convention);
            }
        }
        matches
    }

    /// An answer is compared with hundreds of searches, so this is where judging pauses.
    pub async fn agreement(
        &self,
        case: &Case<'_>,
        convention: Convention,
        flaw: Option<Flaw>,
    ) -> Agreement {
        let maze = case.maze;
        if self.is_painted() && (convention.only_repeats() || flaw.is_some_and(Flaw::only_repeats))
        {
            return Agreement::default();
        }
        if maze.size().area() > work::SLICE / 16 {
            work::pause().await;
        }
        let mut model = Simulation::new(maze, convention, flaw);
        let length = (0..self.coordinates.len())
            .take_while(|&index| {
                self.next_shown(&mut model, maze)
                    .is_some_and(|visit| self.has_at(index, visit.cell, maze))
            })
            .count();
        // Many programs stop at the goal before they print it.
        let mut has_ended = || match self.next_shown(&mut model, maze) {
            // One that sees the goal from beside it may stop before it marks that cell, too.
            Some(next) => {
                let may_be_left_out = maze.is_goal(next.cell)
                    || convention.goal_test == GoalTest::OnTheWayIn
                        && self.is_painted()
                        && case.affirms_path();
                may_be_left_out
                    && self.next_shown(&mut model, maze).is_none()
                    && model.has_found_goal()
            }
            None => true,
        };
        let is_whole = length == self.coordinates.len()
            && has_ended()
            && case
                .claim
                .is_none_or(|claim| claim.has_path == model.has_found_goal());
        Agreement { is_whole, length }
    }
}
