//! The signs on stairs, portals and pipes, and the label above each floor.
//!
//! Stairs and pipes show the number of the floor that they lead to, in that floor's colour.

use super::{ColouredFigure, Palette, Rgb, pen::MarkerPen};
use crate::maze::{CellId, LinkEnd, LinkKind, Maze, PortalLabel, grid::Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LinkSign {
    StairsUp {
        to_floor: u32,
    },
    StairsDown {
        to_floor: u32,
    },
    /// Stairs that lead to more than one floor.
    Stairwell,
    Portal(PortalLabel),
    Pipe {
        to_floor: u32,
    },
}

impl LinkSign {
    /// The sign on a cell, if a link other than a tunnel can be taken from it.
    pub fn on(maze: &Maze, cell: CellId) -> Option<Self> {
        let floor_of = |id| maze.lattice().floor_of(maze.size().cell(id));
        let sign_of = |end: LinkEnd| {
            let to_floor = floor_of(end.far);
            match end.kind {
                LinkKind::Stairs if end.far > cell => Some(Self::StairsUp { to_floor }),
                LinkKind::Stairs => Some(Self::StairsDown { to_floor }),
                LinkKind::Portal(label) => Some(Self::Portal(label)),
                LinkKind::Pipe if end.is_entrance => Some(Self::Pipe { to_floor }),
                LinkKind::Pipe | LinkKind::Tunnel => None,
            }
        };
        let signs = maze.link_ends(cell).filter_map(sign_of);
        signs.reduce(|one, other| match (one, other) {
            (Self::Portal(_) | Self::Pipe { .. }, _) => one,
            (_, Self::Portal(_) | Self::Pipe { .. }) => other,
            _ => Self::Stairwell,
        })
    }

    fn words(self) -> String {
        match self {
            Self::StairsUp { to_floor }
            | Self::StairsDown { to_floor }
            | Self::Pipe { to_floor } => to_floor.to_string(),
            Self::Stairwell => String::new(),
            Self::Portal(label) => label.to_string(),
        }
    }

    fn colour(self, palette: &Palette) -> Rgb {
        match self {
            Self::StairsUp { to_floor }
            | Self::StairsDown { to_floor }
            | Self::Pipe { to_floor } => Palette::sign_hue(to_floor),
            Self::Stairwell => palette.muted,
            // From the other end of the hues, so that portal A does not look like floor 0.
            Self::Portal(label) => {
                let sum: u32 = label.to_string().bytes().map(u32::from).sum();
                Palette::sign_hue(!sum.wrapping_sub('A'.into()))
            }
        }
    }

    /// The sign, back to front.
    pub(super) fn figures(self, pen: &MarkerPen, palette: &Palette) -> Vec<ColouredFigure> {
        let plate = |scale: f64, colour| {
            let pentagon = |down: f64| {
                let corners = [
                    [0.0, -0.43],
                    [0.35, -0.08],
                    [0.35, 0.33],
                    [-0.35, 0.33],
                    [-0.35, -0.08],
                ];
                pen.polygon(
                    &corners.map(|[x, y]| Point::new(x, y) * scale * down),
                    colour,
                )
            };
            match self {
                Self::StairsUp { .. } => pentagon(1.0),
                Self::StairsDown { .. } => pentagon(-1.0),
                Self::Stairwell => {
                    let corners = [
                        Point::X * 0.18,
                        Point::Y * 0.3,
                        Point::X * -0.18,
                        Point::Y * -0.3,
                    ];
                    pen.polygon(&corners.map(|corner| corner * scale), colour)
                }
                Self::Portal(_) => pen.disc(0.39 * scale, colour),
                Self::Pipe { .. } => {
                    pen.rounded(Point::ZERO, Point::splat(0.72 * scale), 0.1, colour)
                }
            }
        };
        let words = self.words();
        let height = if words.len() > 1 { 0.38 } else { 0.52 };
        let middle = match self {
            Self::StairsUp { .. } => Point::Y * 0.04,
            Self::StairsDown { .. } => Point::Y * -0.04,
            _ => Point::ZERO,
        };
        let mut figures = vec![
            plate(1.1, palette.sign_rim()),
            plate(0.96, self.colour(palette)),
        ];
        figures.extend(pen.moved(middle).words(&words, height, Palette::ON_SIGN));
        figures
    }
}

/// A floor's label is this many times as wide as it is high.
pub(crate) const FLOOR_LABEL_SHAPE: f64 = 3.4;

/// "Floor 2" on a chip of the floor's colour, as wide as the pen's side.
pub(super) fn floor_label(floor: u32, pen: &MarkerPen) -> Vec<ColouredFigure> {
    let height = 1.0 / FLOOR_LABEL_SHAPE;
    let size = Point::new(1.0, height);
    let mut figures = vec![pen.rounded(Point::ZERO, size, height / 2.0, Palette::sign_hue(floor))];
    figures.extend(pen.words(&format!("Floor {floor}"), height * 0.7, Palette::ON_SIGN));
    figures
}
