//! Everything about how a file is written, so that another maze can be written the same way.

mod fit;
mod generate;
mod links;
mod place_links;
mod random;
mod write;

use std::ops::Range;

use super::{
    Format, LinkRule, ReadContext, ReadOptions, Role,
    ends::{EndSource, EndSources},
    export::Export,
    template::{Body, Measure, Quantity, Template, line_end},
    unplaced::{border, walled_share},
};
use crate::{
    Recipe,
    maze::{Cell, Direction, LinkKind, Maze, Size},
};

#[derive(Clone, Debug)]
pub(crate) struct Dialect {
    body: Body,
    head: Template,
    tail: Template,
    line_end: &'static str,
    /// The symbols that are walls in the sample.
    walls: Vec<String>,
    pub habits: SampleLayout,
    /// The size of one floor.
    pub sample_size: Size,
    pub sample_floors: u8,
    /// The sample's pairs of portals, and any pipes that it has in one of our own formats.
    sample_portals: u8,
    is_sample_woven: bool,
    /// Whether the sample's goal is on the start's floor or a later one.
    is_sample_climbed: bool,
}

/// Where a sample has its border and its ends. Its program may rely on any of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SampleLayout {
    /// Solid cells go all round it, but for its doors.
    pub is_walled: bool,
    pub start: EndPlacement,
    pub goal: EndPlacement,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct EndPlacement {
    pub basis: EndSource,
    /// The side of the border in which this end is a door.
    pub door: Option<Direction>,
    /// Where the sample has it, in shares of its height and width.
    pub place: [f32; 2],
}

impl Dialect {
    pub(super) fn of(
        body: Body,
        span: &Range<usize>,
        maze: &Maze,
        ends: EndSources,
        open_sides: &[(Cell, Direction)],
        context: &ReadContext<'_>,
    ) -> Self {
        let lattice = maze.lattice();
        let size = lattice.one_floor().size;
        // A wall list that names no ends is entered on the left and left on the right.
        let has_side_doors = matches!(&body, Body::Cells(_, spelling) if spelling.is_wall_list())
            && !context
                .remarks
                .slots
                .iter()
                .any(|slot| matches!(slot.quantity, Quantity::Start(..)))
            && !context.text.trim_start().starts_with('{');
        let is_walled =
            has_side_doors || (walled_share(maze) >= 0.7 && size.rows().min(size.cols()) >= 3);
        let habit = |basis, end: Cell| {
            let end = lattice.within_floor(end);
            let side_of_end = |(cell, side)| (cell == end).then_some(side);
            // A corner has two outer sides, and thin walls show which of them is the door.
            let door = if is_walled {
                border(size).filter_map(side_of_end).last()
            } else {
                open_sides
                    .iter()
                    .copied()
                    .filter_map(side_of_end)
                    .next_back()
            };
            let share = |index: u32, length: u32| index as f32 / (length - 1).max(1) as f32;
            EndPlacement {
                basis,
                door,
                place: [share(end.row, size.rows()), share(end.col, size.cols())],
            }
        };
        let goal = maze.goals().next().unwrap_or(size.cell(size.last()));
        let mut habits = SampleLayout {
            is_walled,
            start: habit(ends.start, maze.start()),
            goal: habit(ends.goal, goal),
        };
        if has_side_doors {
            habits.start.door = Some(Direction::West);
            habits.goal.door = Some(Direction::East);
        }
        // Blanks at the end of the last row are cells, which are written anyway.
        let has_blank_floor = context.remarks.symbols.iter().any(|it| it.text == " ");
        let after = context.text.get(span.end..).unwrap_or("");
        let blanks = if has_blank_floor {
            after.len() - after.trim_start_matches(' ').len()
        } else {
            0
        };
        let symbols = context.remarks.symbols.iter();
        let walls = symbols.filter(|symbol| symbol.role == Some(Role::Wall));
        let text = context.text;
        let slots = &context.remarks.slots;
        let is_own_format = matches!(body, Body::Whole(_));
        let portals = maze.links().filter(|link| match link.kind {
            LinkKind::Portal(_) => true,
            LinkKind::Pipe => is_own_format,
            LinkKind::Stairs | LinkKind::Tunnel => false,
        });
        Self {
            body,
            head: Template::of(text, 0..span.start, slots),
            tail: Template::of(text, span.end + blanks..text.len(), slots),
            line_end: line_end(context.text),
            walls: walls.map(|symbol| symbol.text.clone()).collect(),
            habits,
            sample_size: size,
            sample_floors: lattice.floors.count() as u8,
            sample_portals: portals.take(Recipe::MOST_PORTALS.into()).count() as u8,
            is_sample_woven: maze.is_woven(),
            is_sample_climbed: lattice.floor_of(maze.start()) <= lattice.floor_of(goal),
        }
    }

    /// The options that read another maze as the sample was read, whatever its shape suggests.
    pub fn exact_options(&self, options: &ReadOptions) -> ReadOptions {
        let mut exact = options.without_ends();
        if exact.wall.is_empty() {
            exact.wall.clone_from(&self.walls);
        }
        exact.links = Some(LinkRule::NoLinks);
        if let Some(marks) = self.link_marks() {
            exact.links = Some(marks.rule());
            exact.link_mark = marks.symbols();
        }
        exact
    }

    /// Whether its walls lie between cells, and take none.
    pub fn has_thin_walls(&self) -> bool {
        match &self.body {
            Body::Cells(_, spelling) => {
                let mut quantities = spelling.open.iter().flat_map(Template::quantities);
                quantities.any(|quantity| matches!(quantity, Quantity::Walls(_)))
            }
            Body::Whole(export) => *export != Export::Text(Format::MovingAi),
            Body::Art(_) | Body::Underscores => true,
            Body::ReadOnly => false,
        }
    }

    /// Whether the file has words above or below its maze, such as a title.
    pub fn has_words_around(&self) -> bool {
        let mut pieces = self.head.0.iter().chain(&self.tail.0);
        pieces.any(|(text, _)| text.contains(char::is_alphabetic))
    }

    /// Makes it write the start with the goal's mark.
    pub fn mark_start_as_goal(&mut self) {
        if let Body::Cells(_, spelling) = &mut self.body {
            spelling.start.clone_from(&spelling.goal);
        }
    }

    /// Whether it is a list of solid cells, which needs no border to show its size.
    pub fn is_wall_list(&self) -> bool {
        matches!(&self.body, Body::Cells(_, spelling) if spelling.is_wall_list())
    }

    /// What each number of the file's size counts.
    fn measures(&self) -> impl Iterator<Item = Measure> {
        let quantities = self.head.quantities().chain(self.tail.quantities());
        quantities.filter_map(|quantity| match quantity {
            Quantity::Length(_, measure) => Some(*measure),
            _ => None,
        })
    }

    /// Whether the file says how large its maze is.
    pub fn states_its_size(&self) -> bool {
        self.measures().next().is_some()
    }

    /// Whether the file has one number for both its height and its width.
    pub fn is_square_only(&self) -> bool {
        self.measures().count() == 1 && self.sample_size.rows() == self.sample_size.cols()
    }

    /// Whether its size line counts the cells between walls, so that its sides must be odd.
    pub fn is_odd_only(&self) -> bool {
        self.measures().any(|measure| measure == Measure::Rooms)
    }
}
