//! What a walk puts on the board: the figure, its trail, and what it has run into.

use std::{f64::consts::PI, sync::Arc};

use super::walker::{CHEERING, MISTAKE, WalkMistake, Walker};
use crate::{
    Cell,
    game::model::{Overlay, PlayerPose, PointerUse},
    maze::{
        WalkLine,
        grid::{Bearing, Edge, Point},
    },
    picture::{Expression, Tone},
    timeline::Motion,
};

impl Walker {
    /// `lane` is the player's board, and `pointed` the cell under the pointer.
    pub fn show(&self, overlay: &mut Overlay, lane: usize, pointed: Option<Cell>, motion: Motion) {
        let is_lively = motion == Motion::Full;
        let move_share = if is_lively { self.move_share() } else { 1.0 };
        let trail = self.trail(move_share);
        overlay.pointer = PointerUse::Walk;
        overlay.player = Some(PlayerPose {
            point: trail.tip().unwrap_or_default(),
            offset: self.offset() * f64::from(is_lively),
            expression: self.expression(),
            footprints: Arc::clone(&self.footprints),
        });
        overlay.route(trail, Tone::Path);
        overlay.hints.clone_from(&self.hint);
        match self.mistake {
            Some(WalkMistake::Bump(arrow)) => {
                overlay.mark_edges(self.walls_toward(arrow.into()), Tone::Bad)
            }
            Some(WalkMistake::OutOfReach(cell)) => overlay.frame_in(lane, [cell], Tone::Bad),
            None => {}
        }
        let in_reach = pointed.filter(|&cell| !self.way_to(cell, overlay.is_foggy).is_empty());
        overlay.frame_in(lane, in_reach, Tone::Accent);
    }

    /// The seconds since the figure came to stand on a goal.
    pub fn since_arrival(&self) -> Option<f64> {
        let is_home = self.has_arrived() && !self.is_between_cells();
        is_home.then(|| self.since_move - self.move_seconds())
    }

    /// How much of the last move is done, from 0 to 1.
    fn move_share(&self) -> f64 {
        (self.since_move / self.move_seconds()).min(1.0)
    }

    /// The line behind the player, which ends at the figure. The last piece is worked out from the
    /// cell that is left, and so never lies in a corner's wall.
    fn trail(&self, move_share: f64) -> WalkLine {
        let through = |cells: &[Cell]| WalkLine::through(&self.maze, cells);
        let (settled, last_move, share) = match self.route.as_slice() {
            all if move_share == 1.0 => return through(all),
            [settled @ .., _] if settled.last() == Some(&self.behind) => {
                (settled, [self.behind, self.here()], move_share)
            }
            all => (all, [self.here(), self.behind], 1.0 - move_share),
        };
        through(settled).followed_by(through(&last_move).first_part(share))
    }

    fn offset(&self) -> Point {
        let hops =
            |share: f64, count: f64| Point::NEG_Y * (share.min(1.0) * count * PI).sin().abs();
        match (self.mistake, self.since_arrival()) {
            (Some(WalkMistake::Bump(arrow)), _) => {
                let share = self.since_mistake / MISTAKE;
                Bearing::from(arrow).way() * 0.26 * (share.sqrt() * 2.0 * PI).sin() * (1.0 - share)
            }
            (_, Some(seconds)) => hops(seconds / CHEERING, 4.0) * 0.22,
            _ if self.is_in_mud() => hops(self.move_share(), 4.0).perp() * 0.05,
            _ => hops(self.move_share(), 1.0) * 0.05,
        }
    }

    fn expression(&self) -> Expression {
        let is_wading = self.is_in_mud() && self.is_between_cells();
        if self.since_arrival().is_some() {
            Expression::Beaming
        } else if is_wading || matches!(self.mistake, Some(WalkMistake::Bump(_))) {
            Expression::Wincing
        } else {
            Expression::Looking(self.facing)
        }
    }

    fn walls_toward(&self, bearing: Bearing) -> impl Iterator<Item = Edge> {
        let grid = self.maze.lattice();
        let here = self.here();
        let faces = move |side: &&_| grid.outward(here, **side).dot(bearing.way()) > 0.3;
        let sides = grid.sides(here).iter().filter(faces);
        sides.map(move |&side| grid.edge(here, side))
    }
}
