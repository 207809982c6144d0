//! The floors and the links that a dialect can hold.

use super::Dialect;
use crate::{
    format::{
        Export, LinkRule,
        compare::has_same_links,
        export::MazeShape,
        links::{LinkMarks, MarkedCells},
        template::Body,
    },
    maze::{Arrival, Link, Maze, grid::Floors},
};

impl Dialect {
    pub(super) fn link_marks(&self) -> Option<&LinkMarks> {
        match &self.body {
            Body::Cells(_, spelling) => spelling.links.as_ref().map(|(marks, _)| marks),
            _ => None,
        }
    }

    /// The sample's format, if that is one of our own, which hold any floors and any links.
    pub(super) fn own_format(&self) -> Option<Export> {
        match self.body {
            Body::Whole(export) if export.holds(MazeShape::LINKED_SQUARES) => Some(export),
            _ => None,
        }
    }

    /// The kind of link that the sample's program knows.
    pub fn link_rule(&self) -> LinkRule {
        match self.link_marks() {
            Some(marks) => marks.rule(),
            None if self.sample_floors > 1 => LinkRule::Stairs,
            None if self.sample_portals > 0 || self.is_sample_woven => LinkRule::Portals,
            None => LinkRule::NoLinks,
        }
    }

    pub fn most_floors(&self) -> u8 {
        let has_floors = match &self.body {
            Body::Cells(spacing, _) => spacing.between_floors.is_some(),
            _ => self.own_format().is_some(),
        };
        match self.link_marks() {
            _ if !has_floors => 1,
            // A pipe names its floor with one digit.
            Some(LinkMarks::Pipes) => 10,
            Some(LinkMarks::Elevator(_)) => (Arrival::MOST_LINKS as u8 + 1).max(self.sample_floors),
            _ => Floors::MOST,
        }
    }

    pub fn check_writable(&self) -> Result<(), String> {
        match self.body {
            Body::ReadOnly => Err("no other maze can be written in the sample's form".to_owned()),
            _ => Ok(()),
        }
    }

    /// Refuses a maze whose floors or links would not be in its file just as they are.
    pub fn check(&self, maze: &Maze) -> Result<(), String> {
        self.check_writable()?;
        let is_plain = self.link_marks().is_none() && !maze.has_links();
        let why = if maze.lattice().floors.count() > self.most_floors().into() {
            self.floor_limit_in_words()
        } else if is_plain || has_same_links(maze, &self.settled(maze.clone())) {
            return Ok(());
        } else {
            self.links_in_words()
        };
        Err(format!("{why}; a .maze file holds any maze"))
    }

    pub(super) fn floor_limit_in_words(&self) -> String {
        match self.most_floors() {
            1 => "the sample's form has only one floor".to_owned(),
            most => format!("the sample's form has at most {most} floors"),
        }
    }

    pub(super) fn links_in_words(&self) -> String {
        let held = match self.link_marks() {
            None => return "the sample's form has no stairs, tunnels, portals or pipes".to_owned(),
            Some(LinkMarks::Open) => {
                return "in the sample's form, every open cell is linked to the open cells above and below it, and to no others".to_owned();
            }
            Some(LinkMarks::Portals(symbols)) => {
                format!("up to {} pairs of portals", symbols.len())
            }
            Some(marks) => marks.rule().name().to_owned(),
        };
        format!(
            "the sample's form holds only {held}, with one mark in a cell and none on the start or a goal"
        )
    }

    pub(super) fn marked_cells(&self, maze: &Maze) -> MarkedCells {
        let marks = self.link_marks();
        marks.map_or_else(MarkedCells::new, |marks| marks.marks_of(maze.links(), maze))
    }

    /// The maze with the links that its file would have.
    pub fn settled(&self, mut maze: Maze) -> Maze {
        if self.own_format().is_none() {
            let links: Vec<Link> = maze.links().collect();
            for &link in &links {
                maze.remove_link(link);
            }
            self.add_links(&mut maze, &links);
        }
        maze
    }

    /// Marks the cells of `links` in a maze that has none, and adds the links that the marks mean.
    pub(super) fn add_links(&self, maze: &mut Maze, links: &[Link]) {
        if let Some(marks) = self.link_marks() {
            let marked = marks.marks_of(links.iter().copied(), maze);
            let mut joined = maze.clone();
            // Marks that are past the limit of links at one cell cannot be read, so they mean none.
            if marks.join(&mut joined, &marked).is_ok() {
                *maze = joined;
            }
        }
    }
}
