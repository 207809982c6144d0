//! The marks that stand on cells, on the board, in the legend and in print alike.

use super::{
    ColouredFigure, Expression, Figure, LinkSign, Palette, Tone, link_sign::floor_label,
    pen::MarkerPen,
};
use crate::maze::grid::{Area, Bearing, Grid, Point};

/// The outline of the markers that fill a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CellOutline {
    Square,
    /// For a cell of any other shape, whichever way that is turned.
    Round,
}

impl CellOutline {
    pub fn of(grid: Grid) -> Self {
        match grid {
            Grid::Square => Self::Square,
            _ => Self::Round,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Marker {
    Start,
    Goal,
    /// An arrow to a goal that is out of view.
    Beacon(Bearing),
    /// A plain disc, on which a start or a goal stays clear of what is under it.
    Badge,
    /// The cell that a solver is on.
    Current,
    Player(Expression),
    /// A tick on a disc, for what is right.
    Tick,
    /// A cross on a square, for what is wrong.
    Cross,
    /// The way that a walker faces.
    Heading(Bearing),
    /// An entry of the container, on its cell.
    Waiting,
    /// A neighbour that is being tested.
    Glance,
    /// A jump point that has been visited.
    JumpPoint,
    /// A cell of the route that a player's hint shows.
    Hint,
    /// Dots that show mud without relying on colour.
    Stipple,
    /// Chalk marks across an opening that leads this way.
    Chalk {
        along: Bearing,
        count: u8,
    },
    /// A frame that draws the eye to a cell.
    Highlight(Tone),
    /// An arrow to the cell from which this one was reached.
    Parent(Bearing),
    /// The tip of a path that is being drawn.
    Spark,
    /// A corner of a route, as wide as `side`.
    Joint(Tone),
    /// Stairs, a portal or a pipe.
    Link(LinkSign),
    /// The label of a floor, as wide as `side`.
    Floor(u32),
}

/// The width of the line along a route.
pub(crate) fn route_width(cell_side: f64) -> f64 {
    cell_side * 0.15
}

impl Marker {
    /// How far from its centre a marker reaches at most, in sides.
    pub const REACH: f64 = 0.8;

    /// The marker in a cell of this `side`, back to front.
    pub fn figures(
        self,
        centre: Point,
        side: f64,
        outline: CellOutline,
        palette: &Palette,
    ) -> Vec<ColouredFigure> {
        let pen = MarkerPen { centre, side };
        let is_round = outline == CellOutline::Round;
        match self {
            Self::Start => vec![pen.disc(0.34, palette.floor), pen.disc(0.3, palette.start)],
            Self::Goal => {
                let size = Point::new(0.08, 0.65);
                let pole = pen.rounded(Point::new(-0.2, 0.005), size, 0.03, palette.goal);
                let flag = [[-0.2, -0.32], [0.33, -0.12], [-0.2, 0.08]].map(Point::from);
                vec![pole, pen.polygon(&flag, palette.goal)]
            }
            Self::Beacon(bearing) => {
                let ahead = bearing.way();
                let across = ahead.perp() * 0.36;
                let tip = [ahead * 0.8, ahead * 0.36 + across, ahead * 0.36 - across];
                let mut figures = vec![
                    pen.polygon(&tip, palette.waiting),
                    pen.disc(0.52, palette.waiting),
                    pen.disc(0.44, palette.backdrop),
                ];
                figures.extend(Self::Goal.figures(centre, side * 0.8, outline, palette));
                figures
            }
            Self::Badge => vec![pen.disc(0.5, palette.backdrop)],
            Self::Current => vec![
                pen.disc(0.36, palette.text),
                pen.disc(0.25, palette.backdrop),
            ],
            Self::Player(expression) => pen.player(expression, palette),
            Self::Tick => {
                let tick = [[-0.19, 0.02], [-0.05, 0.16], [0.2, -0.14]];
                vec![
                    pen.disc(0.5, palette.backdrop),
                    pen.disc(0.42, palette.start),
                    pen.line(&tick.map(Point::from), 0.12, palette.backdrop),
                ]
            }
            Self::Cross => {
                let square = |side, fill| pen.rounded(Point::ZERO, Point::splat(side), 0.12, fill);
                let stroke = |end: Point| pen.line(&[end, -end], 0.12, palette.backdrop);
                vec![
                    square(0.92, palette.backdrop),
                    square(0.76, palette.danger),
                    stroke(Point::splat(0.17)),
                    stroke(Point::new(0.17, -0.17)),
                ]
            }
            Self::Heading(bearing) => {
                let ahead = bearing.way();
                let across = ahead.perp() * 0.15;
                let arrow = [ahead * 0.18, ahead * -0.09 + across, ahead * -0.09 - across];
                vec![pen.polygon(&arrow, palette.waiting)]
            }
            Self::Waiting if is_round => vec![pen.disc(0.34, palette.waiting)],
            Self::Waiting => {
                vec![pen.rounded(Point::ZERO, Point::splat(0.66), 0.15, palette.waiting)]
            }
            Self::Glance if is_round => {
                let ring = Figure::ring(centre, side * 0.36, (side * 0.06).max(1.5));
                vec![ring.inked(palette.text)]
            }
            Self::Glance => {
                let frame = Figure::Frame {
                    area: Area::around(centre, Point::splat(side * 0.72)),
                    radius: side * 0.17,
                    width: (side * 0.06).max(1.5),
                };
                vec![frame.inked(palette.text)]
            }
            Self::JumpPoint => {
                let diamond = |reach: f64, colour| {
                    let corners = [Point::X, Point::Y, -Point::X, -Point::Y];
                    pen.polygon(&corners.map(|corner| corner * reach), colour)
                };
                vec![diamond(0.32, palette.backdrop), diamond(0.23, palette.text)]
            }
            Self::Hint => vec![pen.disc(0.14, palette.waiting)],
            Self::Stipple => {
                let colour = palette.mud.mix(palette.text, 0.3);
                let places = [[-0.24, -0.2], [0.22, -0.25], [-0.18, 0.25], [0.25, 0.2]];
                let dot = |at| pen.rounded(Point::from(at), Point::splat(0.09), 0.02, colour);
                places.map(dot).to_vec()
            }
            Self::Chalk { along, count } => {
                let along = along.way();
                let stroke = |nth: u8| {
                    let middle = along * (f64::from(nth) - f64::from(count - 1) / 2.0) * 0.16;
                    let ends = [-0.17, 0.17].map(|reach| middle + along.perp() * reach);
                    let points = ends.map(|end| pen.place(end)).to_vec();
                    let width = (side * 0.06).max(1.4);
                    Figure::Line { points, width }.inked(palette.waiting_text)
                };
                (0..count).map(stroke).collect()
            }
            Self::Highlight(tone) => {
                let colour = palette.of(tone);
                let width = (side * 0.11).clamp(2.0, 6.0).min(side * 0.25);
                let area = Area::around(centre, Point::splat(side + width));
                let radius = width * 1.7;
                let [inside, frame] = if is_round {
                    let radius = side * 0.52;
                    let ring = Figure::ring(centre, radius, width);
                    [Figure::Disc { centre, radius }, ring]
                } else {
                    let frame = Figure::Frame {
                        area,
                        radius,
                        width,
                    };
                    [Figure::Rounded { area, radius }, frame]
                };
                let glow = ColouredFigure {
                    opacity: 0.08,
                    ..inside.inked(colour)
                };
                vec![glow, frame.inked(colour)]
            }
            Self::Parent(bearing) => {
                let ahead = bearing.way();
                let across = ahead.perp() * 0.115;
                let width = (1.2 / side).max(0.05);
                let tip = ahead * 0.2;
                let head = [ahead * 0.07 + across, tip, ahead * 0.07 - across];
                let colour = palette.text.mix(palette.visited[1], 0.2);
                vec![
                    pen.line(&[-tip, tip], width, colour),
                    pen.line(&head, width, colour),
                ]
            }
            Self::Spark => {
                let halo = |radius| ColouredFigure {
                    opacity: 0.14,
                    ..pen.disc(radius, palette.path)
                };
                vec![halo(0.5), halo(0.37), pen.disc(0.24, palette.path)]
            }
            Self::Joint(tone) => vec![pen.disc(0.5, palette.of(tone))],
            Self::Link(sign) => sign.figures(&pen, palette),
            Self::Floor(floor) => floor_label(floor, &pen),
        }
    }
}
