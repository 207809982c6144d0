//! A maze and its solutions as a list of shapes, which becomes a PNG or an SVG.

use std::io::{self, Write};

use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::{Palette, Rgb};
use crate::{
    maze::{Cell, CellId, Direction, Maze},
    solve::Solution,
};

const MAX_PIXELS: u64 = 1 << 28;

type Point = [f32; 2];

enum Shape {
    Block { x: u32, y: u32, width: u32, height: u32 },
    Line { points: Vec<Point>, width: f32 },
    Disc { centre: Point, radius: f32 },
    Polygon(Vec<Point>),
}

/// The maze once for each solution, side by side, or once if there is none.
pub(super) struct Still<'a> {
    maze: &'a Maze,
    solutions: &'a [Solution],
    palette: &'static Palette,
    pitch: u32,
    /// 0 when all walls are solid cells.
    wall: u32,
    margin: u32,
}

impl<'a> Still<'a> {
    pub fn new(maze: &'a Maze, solutions: &'a [Solution], palette: &'static Palette) -> Self {
        let is_thin = maze.has_thin_walls() || !maze.has_solid_cells();
        let pitch = (1600 / maze.size().rows().max(maze.size().cols())).clamp(if is_thin { 3 } else { 1 }, 40);
        let wall = if is_thin { (pitch / 10).max(1) } else { 0 };
        // A margin round solid cells would read back as open cells.
        let margin = if is_thin || !solutions.is_empty() { (pitch / 2).max(8) } else { 0 };
        Self { maze, solutions, palette, pitch, wall, margin }
    }

    fn panel_width(&self) -> u64 {
        u64::from(self.maze.size().cols()) * u64::from(self.pitch) + u64::from(self.wall + 2 * self.margin)
    }

    fn extent(&self) -> io::Result<[u32; 2]> {
        let width = self.panel_width() * self.solutions.len().max(1) as u64;
        let height =
            u64::from(self.maze.size().rows()) * u64::from(self.pitch) + u64::from(self.wall + 2 * self.margin);
        if width * height > MAX_PIXELS {
            return Err(io::Error::other(format!(
                "the picture would be {width}x{height} pixels, past the limit of 16384x16384"
            )));
        }
        Ok([width as u32, height as u32])
    }

    /// The side on which the border is left open beside the start or the only goal.
    pub fn door(&self, cell: CellId) -> Option<Direction> {
        use Direction::{East, North, South, West};
        let maze = self.maze;
        let sides = if cell == maze.start_id() { [West, North, South, East] } else { [East, South, North, West] };
        let is_end = cell == maze.start_id() || maze.goal_ids() == [cell];
        sides.into_iter().find(|&side| is_end && !maze.sides(cell).has(side))
    }

    fn draw(&self, emit: &mut dyn FnMut(Shape, Rgb) -> io::Result<()>) -> io::Result<()> {
        (0..self.solutions.len().max(1)).try_for_each(|panel| {
            let left = (self.panel_width() * panel as u64) as u32 + self.margin;
            let corner = |cell: Cell| [left + cell.col * self.pitch, self.margin + cell.row * self.pitch];
            self.draw_tiles(self.solutions.get(panel), &corner, emit)?;
            if self.wall > 0 {
                self.draw_walls(&corner, emit)?;
            }
            self.draw_marks(self.solutions.get(panel), &corner, emit)
        })
    }

    fn draw_tiles(
        &self,
        solution: Option<&Solution>,
        corner: &dyn Fn(Cell) -> [u32; 2],
        emit: &mut dyn FnMut(Shape, Rgb) -> io::Result<()>,
    ) -> io::Result<()> {
        let (maze, palette, size) = (self.maze, self.palette, self.maze.size());
        let colour = |id| {
            let ground = if solution.is_some_and(|solution| solution.tracks().has_visited(id)) {
                palette.visited[1]
            } else {
                palette.floor
            };
            match maze.cost(id) {
                _ if maze.is_solid(id) => palette.solid,
                1 => ground,
                _ => palette.muddied(ground),
            }
        };
        for row in 0..size.rows() {
            let colours: Vec<Rgb> = (0..size.cols()).map(|col| colour(size.id(Cell::new(row, col)))).collect();
            let [mut x, y] = corner(Cell::new(row, 0));
            for run in colours.chunk_by(|a, b| a == b) {
                let width = run.len() as u32 * self.pitch;
                if run[0] != palette.backdrop {
                    emit(
                        Shape::Block { x: x + self.wall / 2, y: y + self.wall / 2, width, height: self.pitch },
                        run[0],
                    )?;
                }
                x += width;
            }
        }
        Ok(())
    }

    fn draw_walls(
        &self,
        corner: &dyn Fn(Cell) -> [u32; 2],
        emit: &mut dyn FnMut(Shape, Rgb) -> io::Result<()>,
    ) -> io::Result<()> {
        let (maze, long) = (self.maze, self.pitch + self.wall);
        for id in maze.size().ids() {
            let [x, y] = corner(maze.size().cell(id));
            for side in Direction::STRAIGHT {
                let stands = if maze.sides(id).has(side) {
                    matches!(side, Direction::South | Direction::East) && !maze.exits(id).has(side)
                } else {
                    self.door(id) != Some(side)
                };
                if stands {
                    let (x, y) = (
                        x + self.pitch * u32::from(side == Direction::East),
                        y + self.pitch * u32::from(side == Direction::South),
                    );
                    let (width, height) = if side.down() == 0 { (self.wall, long) } else { (long, self.wall) };
                    emit(Shape::Block { x, y, width, height }, self.palette.wall)?;
                }
            }
        }
        Ok(())
    }

    fn draw_marks(
        &self,
        solution: Option<&Solution>,
        corner: &dyn Fn(Cell) -> [u32; 2],
        emit: &mut dyn FnMut(Shape, Rgb) -> io::Result<()>,
    ) -> io::Result<()> {
        let room = (self.pitch - self.wall) as f32;
        let centre = |cell| corner(cell).map(|pixel| (pixel + self.wall) as f32 + room / 2.0);
        if let Some(path) = solution.and_then(Solution::path) {
            emit(
                Shape::Line { points: path.iter().map(|&cell| centre(cell)).collect(), width: (room / 5.0).max(1.0) },
                self.palette.path,
            )?;
        }
        if room >= 6.0 {
            emit(Shape::Disc { centre: centre(self.maze.start()), radius: room * 0.3 }, self.palette.start)?;
            for [x, y] in self.maze.goals().map(centre) {
                let flag = [[-0.26, -0.34], [0.34, -0.12], [-0.16, 0.08], [-0.16, 0.34], [-0.26, 0.34]];
                emit(
                    Shape::Polygon(flag.iter().map(|[right, down]| [x + right * room, y + down * room]).collect()),
                    self.palette.accent,
                )?;
            }
        }
        Ok(())
    }

    pub fn write_svg(&self, title: &str, out: &mut dyn Write) -> io::Result<()> {
        let [width, height] = self.extent()?;
        let title = crate::words::printable(title)
            .replace(['\u{fffe}', '\u{ffff}'], "")
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
        )?;
        writeln!(
            out,
            r#"<title>{title}</title><rect width="{width}" height="{height}" fill="{}"/>"#,
            self.palette.backdrop
        )?;
        let list =
            |points: &[Point]| points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ");
        self.draw(&mut |shape, colour| match shape {
            Shape::Block { x, y, width, height } => writeln!(out, r#"<path d="M{x} {y}h{width}v{height}h-{width}z" fill="{colour}" shape-rendering="crispEdges"/>"#),
            Shape::Line { points, width } => writeln!(out, r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"#, list(&points)),
            Shape::Disc { centre: [x, y], radius } => writeln!(out, r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="{colour}"/>"#),
            Shape::Polygon(points) => writeln!(out, r#"<polygon points="{}" fill="{colour}"/>"#, list(&points)),
        })?;
        writeln!(out, "</svg>")
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let [width, height] = self.extent()?;
        let mut canvas = Pixmap::new(width, height).ok_or_else(|| io::Error::other("the picture is too large"))?;
        paint(&mut canvas, Shape::Block { x: 0, y: 0, width, height }, self.palette.backdrop);
        self.draw(&mut |shape, colour| {
            paint(&mut canvas, shape, colour);
            Ok(())
        })?;
        PngEncoder::new(out)
            .write_image(canvas.data(), width, height, ExtendedColorType::Rgba8)
            .map_err(io::Error::other)
    }
}

fn paint(canvas: &mut Pixmap, shape: Shape, Rgb([red, green, blue]): Rgb) {
    let mut ink = Paint::default();
    ink.set_color_rgba8(red, green, blue, 255);
    let outline = |points: &[Point]| {
        let mut path = PathBuilder::new();
        path.move_to(points[0][0], points[0][1]);
        points.iter().for_each(|&[x, y]| path.line_to(x, y));
        path.finish()
    };
    let filled = match shape {
        Shape::Block { x, y, width, height } => {
            let stride = canvas.width() as usize * 4;
            for row in canvas.data_mut().chunks_mut(stride).skip(y as usize).take(height as usize) {
                row[x as usize * 4..(x + width) as usize * 4].as_chunks_mut().0.fill([red, green, blue, 255]);
            }
            None
        }
        Shape::Line { points, width } => {
            let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            // Short pieces keep the rasteriser's work in step with the path's length.
            for piece in
                (0..points.len()).step_by(64).filter_map(|from| outline(&points[from..points.len().min(from + 65)]))
            {
                canvas.stroke_path(&piece, &ink, &stroke, Transform::identity(), None);
            }
            None
        }
        Shape::Disc { centre: [x, y], radius } => PathBuilder::from_circle(x, y, radius),
        Shape::Polygon(points) => outline(&points),
    };
    if let Some(path) = filled {
        canvas.fill_path(&path, &ink, FillRule::Winding, Transform::identity(), None);
    }
}
