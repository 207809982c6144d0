//! The line that a walk through a maze is drawn as. It dips under bridges, and leaps along other links.

use super::{Cell, LinkKind, Maze, grid::Point};

/// In cells from a bridge's centre: where a line goes out of sight under it.
const HIDDEN_WITHIN: f64 = 0.46;
/// A leap is drawn in as much time as a walk of this many cells.
const CELLS_A_LEAP: f64 = 5.0;

/// How a part of a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineStyle {
    Solid,
    /// Under a bridge.
    Hidden,
    /// An arc through the air. Every second piece is left out.
    Dashed,
}

#[derive(Clone, Debug, PartialEq)]
struct Leg {
    points: Vec<Point>,
    style: LineStyle,
}

impl Leg {
    fn length(&self) -> f64 {
        let pieces = self.points.windows(2);
        pieces.map(|two| two[0].distance(two[1])).sum()
    }

    /// How long it takes to draw, in cells.
    fn duration(&self) -> f64 {
        match self.style {
            LineStyle::Dashed => CELLS_A_LEAP,
            _ => self.length(),
        }
    }

    fn shorten_by(&mut self, mut excess: f64) {
        while let [.., before, last] = self.points.as_mut_slice()
            && excess > 0.0
        {
            let piece = before.distance(*last);
            if piece > excess {
                *last = last.lerp(*before, excess / piece);
            } else {
                self.points.pop();
            }
            excess -= piece;
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WalkLine {
    legs: Vec<Leg>,
}

impl WalkLine {
    /// The line from the first cell's centre to the last's.
    pub fn through(maze: &Maze, cells: &[Cell]) -> Self {
        let lattice = maze.lattice();
        let mut line = Self::default();
        let mut behind = None;
        for on_foot in cells.chunk_by(|&one, &other| link_joining(maze, one, other).is_none()) {
            if let Some(from) = behind {
                let ends = [from, on_foot[0]].map(|cell| lattice.centre(cell));
                match link_joining(maze, from, on_foot[0]) {
                    Some(LinkKind::Tunnel) => line.add_tunnel(ends),
                    _ => line.add(arc_between(ends, lattice.extent().y), LineStyle::Dashed),
                }
            }
            line.add(lattice.route_points(on_foot), LineStyle::Solid);
            behind = on_foot.last().copied();
        }
        line
    }

    fn add(&mut self, points: Vec<Point>, style: LineStyle) {
        match self.legs.last_mut() {
            Some(last) if last.style == style && style == LineStyle::Solid => {
                last.points.extend(points);
            }
            _ => self.legs.push(Leg { points, style }),
        }
    }

    fn add_tunnel(&mut self, [from, to]: [Point; 2]) {
        let bridge = from.midpoint(to);
        let goes_under = bridge.lerp(from, HIDDEN_WITHIN);
        let comes_out = bridge.lerp(to, HIDDEN_WITHIN);
        self.add(vec![goes_under], LineStyle::Solid);
        self.add(vec![goes_under, comes_out], LineStyle::Hidden);
        self.add(vec![comes_out], LineStyle::Solid);
    }

    /// Goes on along `more`, which begins where this line ends.
    pub fn followed_by(mut self, more: Self) -> Self {
        for leg in more.legs {
            self.add(leg.points, leg.style);
        }
        self
    }

    /// As much as is drawn in the first `share` of the time that the whole line takes.
    pub fn first_part(mut self, share: f64) -> Self {
        let mut excess = self.legs.iter().map(Leg::duration).sum::<f64>() * (1.0 - share);
        while excess > 0.0 {
            let is_only_leg = self.legs.len() == 1;
            let Some(last) = self.legs.last_mut() else {
                break;
            };
            let duration = last.duration();
            if duration > excess || is_only_leg {
                last.shorten_by(last.length() * excess / duration);
                break;
            }
            excess -= duration;
            self.legs.pop();
        }
        self
    }

    pub fn tip(&self) -> Option<Point> {
        self.legs.last()?.points.last().copied()
    }

    /// The parts that show, each as points to be joined by straight lines.
    pub fn strokes(&self) -> Vec<(&[Point], LineStyle)> {
        let mut strokes = Vec::new();
        for Leg { points, style } in &self.legs {
            match style {
                LineStyle::Solid => strokes.push((points.as_slice(), *style)),
                LineStyle::Dashed => strokes.extend(points.chunks(2).map(|dash| (dash, *style))),
                LineStyle::Hidden => {}
            }
        }
        strokes
    }
}

/// The link between two cells, whichever way it leads.
fn link_joining(maze: &Maze, one: Cell, other: Cell) -> Option<LinkKind> {
    if !maze.has_links() {
        return None;
    }
    let other = maze.find(other)?;
    let end = maze
        .link_ends(maze.find(one)?)
        .find(|end| end.far == other)?;
    Some(end.kind)
}

/// Points on a curve that is the same from either end. It bulges towards the middle of the maze's
/// `height`, so that it stays clear of the edges and labels.
fn arc_between([from, to]: [Point; 2], height: f64) -> Vec<Point> {
    const DASH_AND_GAP: f64 = 0.55;
    let across = (to - from).perp();
    let is_upward = (across.y, across.x) < (0.0, 0.0);
    let is_in_lower_half = from.y + to.y >= height;
    let bulge = if is_upward == is_in_lower_half {
        across
    } else {
        -across
    };
    let handle = from.midpoint(to) + bulge * 0.22;
    let dashes = (from.distance(to) / DASH_AND_GAP).clamp(4.0, 60.0) as u32;
    let pieces = 2 * dashes - 1;
    let point = |nth: u32| {
        let share = f64::from(nth) / f64::from(pieces);
        from.lerp(handle, share).lerp(handle.lerp(to, share), share)
    };
    (0..=pieces).map(point).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Solver, testing::*};

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_path_runs_from_start_to_goal_and_shows_on_no_bridge_that_it_passes_under(blueprint in linked_blueprints()) {
            let maze = blueprint.generate();
            let solution = maze.solve(Solver::Queue);
            let path = solution.path().unwrap();
            let centre = |cell| maze.lattice().centre(cell);
            let line = WalkLine::through(&maze, path);
            prop_assert!(line.tip().unwrap().distance(centre(path[path.len() - 1])) < 1e-5);
            prop_assert!(line.clone().first_part(0.0).tip().unwrap().distance(centre(path[0])) < 1e-5);
            for two in path.windows(2).filter(|two| link_joining(&maze, two[0], two[1]) == Some(LinkKind::Tunnel)) {
                let bridge = centre(two[0]).midpoint(centre(two[1]));
                for (points, _) in WalkLine::through(&maze, two).strokes() {
                    prop_assert!(points.iter().all(|point| point.distance(bridge) > 0.4));
                    prop_assert!(points[0].distance(points[points.len() - 1]) < 0.6);
                }
            }
        }
    }
}
