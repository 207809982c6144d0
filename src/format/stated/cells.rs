//! The ways to take the numbers round a maze for its start and its goals.

use super::{Stated, StatedCell};
use crate::{
    format::{
        DoubtTopic, Fault, ReadContext,
        ends::NamedEnds,
        numbers::Notation,
        penalty::{self, Penalty},
        symbols::Role,
        template::{Axis, Quantity},
        unplaced::{MazeWithoutEnds, walled_share},
    },
    maze::{Cell, Maze},
};

impl<'t> Stated<'t> {
    /// Every way in which the numbers are open cells that agree with any marks. There is none if
    /// the file names no end.
    pub fn ends(
        &self,
        unplaced: &MazeWithoutEnds,
        context: &mut ReadContext<'t>,
    ) -> Result<Vec<NamedEnds>, Fault<'t>> {
        let options = context.options;
        let is_given = |role| {
            if role == Role::Start {
                options.start.is_some()
            } else {
                !options.goals.is_empty()
            }
        };
        let is_marked = |role| {
            let has_mark = if role == Role::Start {
                unplaced.start.is_some()
            } else {
                !unplaced.goals.is_empty()
            };
            has_mark && !unplaced.are_customary
        };
        let mut guesses = self.roles();
        let is_named = |role| {
            guesses
                .iter()
                .any(|(cells, _)| cells.iter().any(|it| it.role == role))
        };
        if self
            .mentioned
            .iter()
            .any(|&role| !is_named(role) && !is_marked(role) && !is_given(role))
        {
            let guess = "the file seems to name an end, in a form that was not understood";
            context.doubt(DoubtTopic::Ends, guess, "--start and --goal place the ends");
        }
        for (cells, _) in &mut guesses {
            cells.retain(|cell| !is_given(cell.role));
        }
        let Some((likeliest, _)) = guesses.first().filter(|(cells, _)| !cells.is_empty()) else {
            return Ok(Vec::new());
        };
        let said = unplaced.first_axis.or(self.size_order);
        let mut ways = Vec::new();
        for (cells, penalty) in &guesses {
            // One named cell alone is no evidence of counting from 1, unless a mark agrees.
            let may_be_from_one = self.cells.len() != 1 || unplaced.start.is_some();
            let mut notations = Vec::from_iter(Notation::all(said.unwrap_or(Axis::Row)));
            if self.is_size_inside_border {
                notations.extend(Notation::inside_border(said.unwrap_or(Axis::Row)));
            }
            for notation in notations {
                let is_turned = notation.first != said.unwrap_or(Axis::Row);
                if (notation.base != 1 || may_be_from_one)
                    && let Some(mut way) = take(cells, notation, unplaced, context)
                {
                    way.penalty = *penalty;
                    if notation.base != 0 {
                        way.penalty += penalty::OTHER_ORIGIN;
                    }
                    if is_turned {
                        way.penalty += said.map_or(penalty::X_THEN_Y, |_| penalty::MIXED_ORDER);
                    }
                    ways.push(way);
                }
            }
        }
        self.prefer_best_fits(&mut ways, &unplaced.maze);
        if ways.is_empty() && likeliest.iter().any(|cell| is_marked(cell.role)) {
            let guess =
                "the file names ends other than those that it marks, and the marks were used";
            context.doubt(
                DoubtTopic::Ends,
                guess,
                "--start and --goal can say otherwise",
            );
            ways = NamedEnds::marked(unplaced);
            ways[0].penalty = penalty::ENDS_FIT_WORSE;
        } else if ways.is_empty() {
            return Err(unusable(
                likeliest,
                said.unwrap_or(Axis::Row),
                &unplaced.maze,
            ));
        }
        Ok(ways)
    }

    /// Which numbers are which end. A lone pair with no name may be either.
    fn roles(&self) -> Vec<(Vec<StatedCell<'t>>, Penalty)> {
        let bare = |role, one, other| StatedCell {
            role,
            numbers: [one, other],
            first: None,
        };
        // "0 0" below a maze ends the input.
        let ends_input = self.below.len() == 2 && self.below.iter().all(|number| number.value == 0);
        let below = if ends_input { &[] } else { &self.below[..] };
        let numbers = if matches!(self.above.len(), 2 | 4) {
            &self.above
        } else {
            below
        };
        match *numbers {
            _ if !self.cells.is_empty() => vec![(self.cells.clone(), 0)],
            [row, col, goal_row, goal_col] => {
                vec![(
                    vec![
                        bare(Role::Start, row, col),
                        bare(Role::Goal, goal_row, goal_col),
                    ],
                    0,
                )]
            }
            [row, col] => vec![
                (vec![bare(Role::Start, row, col)], 0),
                (vec![bare(Role::Goal, row, col)], penalty::LONE_CELL_IS_GOAL),
            ],
            _ => Vec::new(),
        }
    }

    /// Ends are often the doors of a walled border, and a route in the file must join them.
    fn prefer_best_fits(&self, ways: &mut [NamedEnds], maze: &Maze) {
        let last = maze.size().cell(maze.size().last());
        let is_door =
            |cell: Cell| [0, last.row].contains(&cell.row) || [0, last.col].contains(&cell.col);
        let is_walled = walled_share(maze) >= 0.7;
        let fits = |way: &NamedEnds| match (way.start, way.goals.first(), self.route) {
            (Some(start), Some(&goal), Some(route)) => {
                Axis::Row
                    .and_other()
                    .map(|axis| axis.index(goal) - axis.index(start))
                    == route
            }
            (Some(start), Some(&goal), None) => is_walled && is_door(start) && is_door(goal),
            _ => false,
        };
        if ways.iter().any(fits) {
            for way in ways.iter_mut().filter(|way| !fits(way)) {
                way.penalty += penalty::ENDS_FIT_WORSE;
            }
        }
    }
}

/// The ends in one notation, if each is an open cell and agrees with any mark.
fn take(
    cells: &[StatedCell<'_>],
    notation: Notation,
    unplaced: &MazeWithoutEnds,
    context: &ReadContext<'_>,
) -> Option<NamedEnds> {
    let mut way = NamedEnds::default();
    for stated in cells {
        let own = Notation {
            first: stated.first.unwrap_or(notation.first),
            ..notation
        };
        let cell = own.cell(stated.numbers)?;
        unplaced.maze.open_cell(cell).ok()?;
        let quantity = if stated.role == Role::Start {
            way.start = Some(cell);
            Quantity::Start
        } else {
            way.goals.push(cell);
            Quantity::Goal
        };
        for (number, axis) in stated.numbers.iter().zip(own.first.and_other()) {
            way.slots
                .push(context.slot(number.source, quantity(axis, own.base)));
        }
        way.notation = Some(own.words());
    }
    let start_agrees = way
        .start
        .zip(unplaced.start)
        .is_none_or(|(named, marked)| named == marked);
    let goals_agree =
        unplaced.goals.is_empty() || way.goals.iter().all(|it| unplaced.goals.contains(it));
    way.start = way.start.or(unplaced.start);
    if way.goals.is_empty() || !(unplaced.goals.is_empty() || unplaced.are_customary) {
        way.goals.clone_from(&unplaced.goals);
    }
    (unplaced.are_customary || (start_agrees && goals_agree)).then_some(way)
}

fn unusable<'t>(cells: &[StatedCell<'t>], usual: Axis, maze: &Maze) -> Fault<'t> {
    let complaint = |stated: &StatedCell<'t>| {
        let notation = Notation {
            first: stated.first.unwrap_or(usual),
            base: 0,
        };
        let message = match notation.cell(stated.numbers) {
            Some(cell) => format!("expected an open cell, but {}", maze.open_cell(cell).err()?),
            None => format!("expected a cell of the {} grid", maze.size()),
        };
        Some(Fault::at(stated.numbers[0].source, message))
    };
    let first = cells.iter().find_map(complaint);
    first.unwrap_or(Fault::new(
        "the ends that the file names are not open cells",
    ))
}
