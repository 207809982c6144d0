//! The ring-shaped mazes of Advent of Code 2019, whose portals are labelled beside the maze.
//!
//! Two capitals next to an open cell label it. `AA` is the start and `ZZ` the goal.

use std::{collections::BTreeMap, ops::Range};

use super::{
    Fault, Form, ReadContext,
    links::{LinkMarks, MarkedCells},
    proposal::{Outcome, Proposal},
    template::Body,
    unplaced::MazeWithoutEnds,
};
use crate::maze::{Cell, Direction, Maze, grid::Lattice};

const START: &str = "AA";
const GOAL: &str = "ZZ";

/// The lines of the maze and of its labels.
struct Drawing<'a, 't>(&'a [&'t str]);

impl<'a, 't> Drawing<'a, 't> {
    /// The first run of lines that has nothing but walls, floor and labels.
    fn find(lines: &'a [&'t str]) -> Option<Self> {
        let is_part = |line: &&str| {
            let is_symbol = |byte: u8| b" #.".contains(&byte) || byte.is_ascii_uppercase();
            !line.is_empty() && line.bytes().all(is_symbol)
        };
        // The first row of the maze is indented to make room for the labels on the left.
        let first_row = lines.iter().take(12).find(|line| line.contains('#'))?;
        if !first_row.starts_with("  ") {
            return None;
        }
        let mut runs = lines.split(|line| !is_part(line));
        runs.find(|run| run.len() > 4).map(Self)
    }

    fn at(&self, cell: Cell) -> u8 {
        let line = self.0.get(cell.row as usize).copied().unwrap_or("");
        line.as_bytes()
            .get(cell.col as usize)
            .copied()
            .unwrap_or(b' ')
    }

    /// The label on one side of a cell. It is read downwards, or from the left.
    fn label_beside(&self, cell: Cell, side: Direction) -> Option<String> {
        let near = cell.toward(side)?;
        let far = near.toward(side)?;
        let letters = [near.min(far), near.max(far)].map(|cell| char::from(self.at(cell)));
        let is_label = letters.iter().all(char::is_ascii_uppercase);
        is_label.then(|| String::from_iter(letters))
    }

    fn open_cells(&self) -> impl Iterator<Item = Cell> {
        (0..).zip(self.0).flat_map(|(row, line)| {
            let dots = line.match_indices('.');
            dots.map(move |(col, _)| Cell::new(row, col as u32))
        })
    }

    /// The cells of each label.
    fn labels(&self) -> BTreeMap<String, Vec<Cell>> {
        let mut labels: BTreeMap<String, Vec<Cell>> = BTreeMap::new();
        for cell in self.open_cells() {
            for side in Direction::STRAIGHT {
                if let Some(label) = self.label_beside(cell, side) {
                    labels.entry(label).or_default().push(cell);
                }
            }
        }
        labels
    }

    fn source(&self, cell: Cell) -> &'t str {
        &self.0[cell.row as usize][cell.col as usize..]
    }
}

pub(super) fn recognises(lines: &[&str]) -> bool {
    let labels = Drawing::find(lines).map(|drawing| drawing.labels());
    labels.is_some_and(|labels| labels.contains_key(START) && labels.contains_key(GOAL))
}

pub(super) fn propose<'t>(
    lines: &[&'t str],
    context: &mut ReadContext<'t>,
) -> Option<Proposal<'t>> {
    let drawing = Drawing::find(lines)?;
    let span: Range<usize> = context.span_of_lines(drawing.0);
    Some(Proposal::new(Form::Donut, span, read(&drawing, context)))
}

fn read<'t>(drawing: &Drawing<'_, 't>, context: &mut ReadContext<'t>) -> Outcome<'t> {
    let cols = drawing.0.iter().map(|line| line.len()).max().unwrap_or(0);
    let size = context.size(drawing.0.len() as u64, cols as u64, None)?;
    Lattice::check_area(size).map_err(Fault::new)?;
    let mut unplaced = MazeWithoutEnds::new(Maze::solid(size));
    for cell in drawing.open_cells() {
        unplaced.maze.set_solid(size.id(cell), false);
    }
    let mut marked = MarkedCells::new();
    for (label, cells) in drawing.labels() {
        match (label.as_str(), &*cells) {
            (START, &[start]) => unplaced.start = Some(start),
            (GOAL, &[goal]) => unplaced.goals.push(goal),
            (START | GOAL, _) => {
                return Err(Fault::at(
                    drawing.source(cells[1]),
                    format!("expected only one {label}"),
                ));
            }
            (_, [_, _]) => {
                for &cell in &cells {
                    if marked.insert(size.id(cell), label.clone()).is_some() {
                        return Err(Fault::at(
                            drawing.source(cell),
                            "expected one label for this cell",
                        ));
                    }
                }
            }
            _ => {
                let message = format!("expected {label} twice, but it labels {}", cells.len());
                return Err(Fault::at(drawing.source(cells[0]), message));
            }
        }
    }
    LinkMarks::Portals(Vec::new()).join(&mut unplaced.maze, &marked)?;
    unplaced.goals_are_settled = !unplaced.goals.is_empty();
    Ok((unplaced, Body::ReadOnly))
}
