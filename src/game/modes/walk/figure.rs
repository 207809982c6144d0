//! What a walk puts on the board: the figure, its trail, and what it has run into.

use std::{f64::consts::PI, sync::Arc};

use super::walker::{CHEERING, MISHAP, WalkMistake, Walker};
use crate::{
    Cell,
    game::model::{Highlight, MarkedEdge, Overlay, PlayerPose, PointerUse, Route},
    maze::grid::{Bearing, Point},
    picture::{Expression, Tone},
    timeline::Motion,
};

impl Walker {
    /// `lane` is the player's board, and `pointed` the cell under the pointer.
    pub fn show(&self, overlay: &mut Overlay, lane: usize, pointed: Option<Cell>, motion: Motion) {
        let is_lively = motion == Motion::Full;
        let glide = if is_lively { self.glide() } else { 1.0 };
        let points = self.trail(glide);
        overlay.pointer = PointerUse::Walk;
        overlay.player = Some(PlayerPose {
            point: points.last().copied().unwrap_or_default(),
            offset: self.offset() * f64::from(is_lively),
            expression: self.expression(),
            footprints: Arc::clone(&self.footprints),
        });
        overlay.routes.push(Route {
            points,
            tone: Tone::Path,
        });
        overlay.hints.clone_from(&self.hint);
        let highlight = |cell, tone| Highlight { lane, cell, tone };
        match self.mishap {
            Some(WalkMistake::Bump(arrow)) => {
                overlay.marked_edges.extend(self.walls_toward(arrow.into()))
            }
            Some(WalkMistake::OutOfReach(cell)) => {
                overlay.highlights.push(highlight(cell, Tone::Bad))
            }
            None => {}
        }
        let in_reach = pointed.filter(|&cell| !self.way_to(cell, overlay.is_foggy).is_empty());
        overlay
            .highlights
            .extend(in_reach.map(|cell| highlight(cell, Tone::Accent)));
    }

    /// The seconds since the figure came to stand on a goal.
    pub fn since_arrival(&self) -> Option<f64> {
        let is_home = self.has_arrived() && !self.is_between_cells();
        is_home.then(|| self.since_move - self.move_seconds())
    }

    fn glide(&self) -> f64 {
        (self.since_move / self.move_seconds()).min(1.0)
    }

    /// The line behind the player, which ends where the player is drawn. That is worked out from the
    /// cell that is left, and so never lies in a corner's wall.
    fn trail(&self, glide: f64) -> Vec<Point> {
        let grid = self.maze.lattice();
        let (settled, last_move, share) = match self.route.as_slice() {
            all if glide == 1.0 => return grid.route_points(all),
            [settled @ .., _] if settled.last() == Some(&self.behind) => {
                (settled, [self.behind, self.here()], glide)
            }
            all => (all, [self.here(), self.behind], 1.0 - glide),
        };
        let mut points = grid.route_points(settled);
        points.extend(grid.route_part(&last_move, share));
        points
    }

    fn offset(&self) -> Point {
        let hops =
            |share: f64, count: f64| Point::NEG_Y * (share.min(1.0) * count * PI).sin().abs();
        match (self.mishap, self.since_arrival()) {
            (Some(WalkMistake::Bump(arrow)), _) => {
                let share = self.since_mishap / MISHAP;
                Bearing::from(arrow).way() * 0.26 * (share.sqrt() * 2.0 * PI).sin() * (1.0 - share)
            }
            (_, Some(seconds)) => hops(seconds / CHEERING, 4.0) * 0.22,
            _ if self.is_in_mud() => hops(self.glide(), 4.0).perp() * 0.05,
            _ => hops(self.glide(), 1.0) * 0.05,
        }
    }

    fn expression(&self) -> Expression {
        let is_wading = self.is_in_mud() && self.is_between_cells();
        if self.since_arrival().is_some() {
            Expression::Beaming
        } else if is_wading || matches!(self.mishap, Some(WalkMistake::Bump(_))) {
            Expression::Wincing
        } else {
            Expression::Looking(self.facing)
        }
    }

    fn walls_toward(&self, bearing: Bearing) -> impl Iterator<Item = MarkedEdge> {
        let grid = self.maze.lattice();
        let here = self.here();
        let faces = move |side: &&_| grid.outward(here, **side).dot(bearing.way()) > 0.3;
        grid.sides(here)
            .iter()
            .filter(faces)
            .map(move |&side| MarkedEdge {
                edge: grid.edge(here, side),
                tone: Tone::Bad,
            })
    }
}
