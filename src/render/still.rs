//! A maze and its solutions as a list of shapes, which becomes a PNG or an SVG.

use std::io::{self, Write};

use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
use tiny_skia::{Pixmap, Transform};

use super::{
    Palette, Rgb, lettering,
    shape::{Shape, escaped, paint, write_element},
};
use crate::{
    maze::{Cell, CellId, Direction, Maze},
    solve::{Outcome, Solution, Solver},
    words,
};

const MAX_PIXELS: u64 = 1 << 28;

/// One solver's part of a picture.
pub(crate) struct Panel {
    pub solver: Solver,
    pub solution: Solution,
}

impl Panel {
    fn caption(&self) -> String {
        let result = match (self.solution.moves(), self.solution.outcome()) {
            (Some(moves), _) => words::grouped_count(moves, "move"),
            (_, Outcome::GaveUp(_)) => "gave up".to_owned(),
            _ => "Not solvable!".to_owned(),
        };
        format!("{}: {result}", self.solver.heading())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Finish {
    /// Only the maze, so that the picture can be opened as one.
    Bare,
    /// With captions, and a frame round solid cells.
    ForPrint,
}

/// The maze once for each solution, side by side, or once if there is none.
pub(super) struct Still<'a> {
    maze: &'a Maze,
    solutions: &'a [Panel],
    palette: &'static Palette,
    pitch: u32,
    /// 0 when all walls are solid cells.
    wall: u32,
    margin: u32,
    finish: Finish,
}

impl<'a> Still<'a> {
    pub fn new(
        maze: &'a Maze,
        solutions: &'a [Panel],
        palette: &'static Palette,
        finish: Finish,
    ) -> Self {
        let is_thin = maze.has_thin_walls() || !maze.has_solid_cells();
        let pitch = (1600 / maze.size().rows().max(maze.size().cols()))
            .clamp(if is_thin { 3 } else { 1 }, 40);
        let wall = if is_thin { (pitch / 10).max(1) } else { 0 };
        // A margin round solid cells would read back as open cells.
        let margin = if is_thin || finish == Finish::ForPrint {
            (pitch / 2).max(8)
        } else {
            0
        };
        Self {
            maze,
            solutions,
            palette,
            pitch,
            wall,
            margin,
            finish,
        }
    }

    fn panel_width(&self) -> u64 {
        u64::from(self.maze.size().cols()) * u64::from(self.pitch)
            + u64::from(self.wall + 2 * self.margin)
    }

    fn caption_height(&self) -> u32 {
        if self.finish == Finish::ForPrint && !self.solutions.is_empty() {
            (self.panel_width() / 14).clamp(28, 120) as u32
        } else {
            0
        }
    }

    fn top(&self) -> u32 {
        self.margin + self.caption_height()
    }

    fn extent(&self) -> io::Result<[u32; 2]> {
        let width = self.panel_width() * self.solutions.len().max(1) as u64;
        let height = u64::from(self.maze.size().rows()) * u64::from(self.pitch)
            + u64::from(self.top() + self.wall + self.margin);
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
        let sides = if cell == maze.start_id() {
            [West, North, South, East]
        } else {
            [East, South, North, West]
        };
        let is_end = cell == maze.start_id() || maze.goal_ids() == [cell];
        sides
            .into_iter()
            .find(|&side| is_end && !maze.sides(cell).has(side))
    }

    fn draw(&self, emit: &mut dyn FnMut(Shape, Rgb) -> io::Result<()>) -> io::Result<()> {
        (0..self.solutions.len().max(1)).try_for_each(|panel| {
            let left = (self.panel_width() * panel as u64) as u32 + self.margin;
            let top = self.top();
            let corner = |cell: Cell| [left + cell.col * self.pitch, top + cell.row * self.pitch];
            let panel = self.solutions.get(panel);
            if let Some(caption) = panel
                .filter(|_| self.caption_height() > 0)
                .and_then(|panel| self.caption(panel, left))
            {
                emit(caption, self.palette.text)?;
            }
            let solution = panel.map(|panel| &panel.solution);
            self.draw_tiles(solution, &corner, emit)?;
            if self.wall > 0 {
                self.draw_walls(&corner, emit)?;
            } else if self.finish == Finish::ForPrint {
                emit(self.frame(&corner), self.palette.solid)?;
            }
            self.draw_marks(solution, &corner, emit)
        })
    }

    /// Without it, open cells at the edge would run into the page.
    fn frame(&self, corner: &dyn Fn(Cell) -> [u32; 2]) -> Shape {
        let size = self.maze.size();
        let [left, top] = corner(Cell::new(0, 0)).map(|pixel| pixel as f32 - 1.0);
        let [right, bottom] =
            corner(Cell::new(size.rows(), size.cols())).map(|pixel| pixel as f32 + 1.0);
        Shape::Line {
            points: vec![
                [left, top],
                [right, top],
                [right, bottom],
                [left, bottom],
                [left, top],
            ],
            width: 2.0,
        }
    }

    fn caption(&self, panel: &Panel, left: u32) -> Option<Shape> {
        let text = panel.caption();
        let size = self.caption_height() as f32 * 0.55;
        let outline = lettering::outline(&text, size)?;
        let room = (self.panel_width() - u64::from(self.margin) * 3 / 2) as f32;
        let shrink = (room / outline.bounds().right()).min(1.0);
        let place = Transform::from_scale(shrink, shrink)
            .post_translate(left as f32, self.top() as f32 - size * 0.6);
        Some(Shape::Words {
            text,
            outline: outline.transform(place)?,
        })
    }

    fn draw_tiles(
        &self,
        solution: Option<&Solution>,
        corner: &dyn Fn(Cell) -> [u32; 2],
        emit: &mut dyn FnMut(Shape, Rgb) -> io::Result<()>,
    ) -> io::Result<()> {
        let maze = self.maze;
        let palette = self.palette;
        let size = self.maze.size();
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
            let colours: Vec<Rgb> = (0..size.cols())
                .map(|col| colour(size.id(Cell::new(row, col))))
                .collect();
            let [mut x, y] = corner(Cell::new(row, 0));
            for run in colours.chunk_by(|a, b| a == b) {
                let width = run.len() as u32 * self.pitch;
                if run[0] != palette.backdrop {
                    emit(
                        Shape::Block {
                            x: x + self.wall / 2,
                            y: y + self.wall / 2,
                            width,
                            height: self.pitch,
                        },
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
        let maze = self.maze;
        let long = self.pitch + self.wall;
        for id in maze.size().ids() {
            let [x, y] = corner(maze.size().cell(id));
            for side in Direction::STRAIGHT {
                let stands = if maze.sides(id).has(side) {
                    matches!(side, Direction::South | Direction::East) && !maze.exits(id).has(side)
                } else {
                    self.door(id) != Some(side)
                };
                if stands {
                    let x = x + self.pitch * u32::from(side == Direction::East);
                    let y = y + self.pitch * u32::from(side == Direction::South);
                    let (width, height) = if side.down() == 0 {
                        (self.wall, long)
                    } else {
                        (long, self.wall)
                    };
                    emit(
                        Shape::Block {
                            x,
                            y,
                            width,
                            height,
                        },
                        self.palette.wall,
                    )?;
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
                Shape::Line {
                    points: path.iter().map(|&cell| centre(cell)).collect(),
                    width: (room / 5.0).max(1.0),
                },
                self.palette.path,
            )?;
        }
        if room >= 6.0 {
            emit(
                Shape::Disc {
                    centre: centre(self.maze.start()),
                    radius: room * 0.3,
                },
                self.palette.start,
            )?;
            for [x, y] in self.maze.goals().map(centre) {
                let flag = [
                    [-0.26, -0.34],
                    [0.34, -0.12],
                    [-0.16, 0.08],
                    [-0.16, 0.34],
                    [-0.26, 0.34],
                ];
                emit(
                    Shape::Polygon(
                        flag.iter()
                            .map(|[right, down]| [x + right * room, y + down * room])
                            .collect(),
                    ),
                    self.palette.accent,
                )?;
            }
        }
        Ok(())
    }

    pub fn write_svg(&self, title: &str, out: &mut dyn Write) -> io::Result<()> {
        let [width, height] = self.extent()?;
        let title = escaped(title);
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
        )?;
        writeln!(
            out,
            r#"<title>{title}</title><rect width="{width}" height="{height}" fill="{}"/>"#,
            self.palette.backdrop
        )?;
        self.draw(&mut |shape, colour| write_element(out, shape, colour))?;
        writeln!(out, "</svg>")
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let [width, height] = self.extent()?;
        let mut canvas = Pixmap::new(width, height)
            .ok_or_else(|| io::Error::other("the picture is too large"))?;
        paint(
            &mut canvas,
            Shape::Block {
                x: 0,
                y: 0,
                width,
                height,
            },
            self.palette.backdrop,
        );
        self.draw(&mut |shape, colour| {
            paint(&mut canvas, shape, colour);
            Ok(())
        })?;
        PngEncoder::new(out)
            .write_image(canvas.data(), width, height, ExtendedColorType::Rgba8)
            .map_err(io::Error::other)
    }
}
