//! Writing a maze in a dialect.

use std::io::{self, Write};

use super::Dialect;
use crate::{
    format::{
        sheet::Sheet,
        template::{Body, Quantity, Spacing, Spelling, Template},
        underscores,
    },
    maze::{Cell, Direction, Directions, Maze},
    picture::StillStyle,
};

impl Dialect {
    /// The maze must have been [fitted](Self::fit) to it.
    pub fn write(&self, maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
        self.check(maze).map_err(io::Error::other)?;
        let has_wall = |cell, side| self.has_wall(maze, cell, side);
        let lines = |lines: Vec<String>| lines.join(self.line_end).into_bytes();
        self.fill(&self.head, maze, Cell::default(), "", out)?;
        match &self.body {
            Body::Cells(spacing, spelling) => self.write_cells(maze, spacing, spelling, out)?,
            Body::Art(style) => out.write_all(&lines(style.draw(maze, has_wall)))?,
            Body::Underscores => out.write_all(&lines(underscores::draw(maze.size(), has_wall)))?,
            Body::ReadOnly => {}
            Body::Whole(export) => {
                let sheet = Sheet {
                    maze,
                    solutions: &[],
                    title: "",
                    style: StillStyle::FOR_PAPER,
                };
                export.write_unchecked(&sheet, out)?;
            }
        }
        self.fill(&self.tail, maze, Cell::default(), "", out)
    }

    /// The border counts as a wall, except where the sample has a door.
    fn has_wall(&self, maze: &Maze, cell: Cell, side: Direction) -> bool {
        let id = maze.size().id(cell);
        let is_end = (cell == maze.start() && self.habits.start.door == Some(side))
            || (maze.is_goal(id) && self.habits.goal.door == Some(side));
        let is_door = is_end && !maze.sides(id).has(side);
        !maze.exits(id).has(side) && !is_door
    }

    fn write_cells(
        &self,
        maze: &Maze,
        spacing: &Spacing,
        spelling: &Spelling,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let size = maze.size();
        if let Some(rulers) = &spacing.rulers {
            let [before, between, after] = &rulers.top;
            let numbers = (rulers.first..).take(size.cols() as usize);
            let numbers: Vec<String> = numbers.map(|number| number.to_string()).collect();
            write!(
                out,
                "{before}{}{after}{}",
                numbers.join(between),
                self.line_end
            )?;
        }
        let marked = self.marked_cells(maze);
        let floor_rows = maze.lattice().one_floor().size.rows();
        let mut is_first = true;
        for (cell, begins_line) in spacing.order.cells(size) {
            let id = size.id(cell);
            let own = match (&spelling.start, &spelling.goal) {
                _ if maze.is_solid(id) => {
                    let frame = spelling.frame.as_ref();
                    frame
                        .and_then(|it| it.at(cell, size))
                        .or(spelling.wall.as_ref())
                }
                (_, Some(goal)) if maze.is_goal(id) => Some(goal),
                (Some(start), _) if id == maze.start_id() => Some(start),
                _ if marked.contains_key(&id) => spelling.links.as_ref().map(|(_, cell)| cell),
                _ => None,
            };
            let Some(template) = own.or(spelling.open.as_ref()) else {
                continue;
            };
            match &spacing.between_floors {
                _ if std::mem::take(&mut is_first) => {}
                Some(heading) if begins_line && cell.row % floor_rows == 0 => {
                    self.fill(heading, maze, cell, "", out)?;
                }
                _ if begins_line => out.write_all(spacing.between_rows.as_bytes())?,
                _ => out.write_all(spacing.between_cells.as_bytes())?,
            }
            if begins_line && let Some(rulers) = &spacing.rulers {
                self.fill(&rulers.side, maze, cell, "", out)?;
            }
            let link_mark = marked.get(&id).map_or("", String::as_str);
            self.fill(template, maze, cell, link_mark, out)?;
        }
        Ok(())
    }

    /// Writes a template for a maze, and for the cell `here`, whose link has this mark.
    fn fill(
        &self,
        template: &Template,
        maze: &Maze,
        here: Cell,
        link_mark: &str,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let size = maze.size();
        let lattice = maze.lattice();
        let floors = i64::from(lattice.floors.count());
        let floor = i64::from(lattice.floor_of(here));
        for (text, quantity) in &template.0 {
            out.write_all(text.as_bytes())?;
            let number = match quantity {
                None | Some(Quantity::Omitted) => continue,
                Some(Quantity::Walls(texts)) => {
                    let walls = Directions(15).only(|side| self.has_wall(maze, here, side));
                    out.write_all(texts[usize::from(walls.0)].as_bytes())?;
                    continue;
                }
                Some(Quantity::Word(word)) => {
                    out.write_all(word.as_bytes())?;
                    continue;
                }
                Some(Quantity::LinkMark) => {
                    out.write_all(link_mark.as_bytes())?;
                    continue;
                }
                Some(Quantity::Length(axis, measure)) => {
                    measure.of(axis.length(lattice.one_floor().size))
                }
                Some(Quantity::Floors) => floors,
                Some(Quantity::Floor(base)) => floor.saturating_add(*base),
                Some(Quantity::FloorFromLast(base)) => (floors - 1 - floor).saturating_add(*base),
                Some(Quantity::Start(axis, base)) => axis.index(maze.start()) + base,
                Some(Quantity::Goal(axis, base)) => {
                    axis.index(maze.goals().next().unwrap_or_default()) + base
                }
                Some(Quantity::Here(axis, base)) => axis.index(lattice.within_floor(here)) + base,
                Some(Quantity::Height(base)) => i64::from(size.rows() - 1 - here.row) + base,
                Some(Quantity::Cost) => maze.cost(size.id(here)).into(),
                Some(Quantity::Fixed(number)) => *number,
            };
            write!(out, "{number}")?;
        }
        Ok(())
    }
}
