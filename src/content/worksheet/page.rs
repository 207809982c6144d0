//! Setting tasks on pages.

use std::io;

use super::{
    Exercise, Task, TaskSource,
    drawing::Drawing,
    ink::{Edition, answer, bold, draw_rule, muted, plain},
    table,
};
use crate::{
    maze::grid::{Area, Lattice, Point},
    picture::pdf::{Align, Pdf, PdfPage},
    support::words::{counted, printable},
};

// In points.
const MARGIN: f64 = 42.0;
const GAP: f64 = 14.0;
const NAME_WIDTH: f64 = 200.0;
/// About the height of the title, the instruction and the foot together.
const WORDS_HEIGHT: f64 = 130.0;
const LINK_RULES_HEIGHT: f64 = 26.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(595.28, 841.89),
            Self::Letter => Point::new(612.0, 792.0),
        }
    }

    /// Floors stand side by side, so their page is turned if that makes them larger. A table needs
    /// the height of an upright page.
    fn size_for(self, lattice: Lattice, exercise: Exercise) -> Point {
        let upright = self.size();
        let turned = Point::new(upright.y, upright.x);
        let pitch_on = |page| (room_on(page, lattice) / lattice.extent()).min_element();
        let may_turn = lattice.has_floors() && !exercise.asks_for_order();
        if may_turn && pitch_on(turned) > pitch_on(upright) {
            turned
        } else {
            upright
        }
    }

    /// Refuses a maze whose cells would be too small to draw in, or to write in.
    pub fn check(self, lattice: Lattice, exercise: Exercise) -> Result<(), String> {
        let mut room = room_on(self.size_for(lattice, exercise), lattice);
        let (least_pitch, purpose) = if exercise.asks_for_order() {
            room.y -= table::MOST_HEIGHT;
            let least_pitch = if lattice.is_square() { 14.0 } else { 20.0 };
            (least_pitch, "write numbers in")
        } else {
            (3.5, "draw a path in")
        };
        if (room / lattice.extent()).min_element() < least_pitch {
            let mut extent = room / least_pitch * 0.9;
            if lattice.has_floors() {
                // The gaps between the floors shrink less than the floors do.
                extent =
                    lattice.one_floor().extent() * (extent / lattice.extent()).min_element() * 0.9;
            }
            let largest =
                Lattice::covering(lattice.grid, extent).stacked(lattice.floors.count() as u8);
            return Err(format!(
                "on one page, the cells of {lattice} are too small to {purpose}; {largest} would fit"
            ));
        }
        Ok(())
    }
}

/// The room that a page has for its maze and its table.
fn room_on(page: Point, lattice: Lattice) -> Point {
    let words = WORDS_HEIGHT
        + if lattice.has_floors() {
            LINK_RULES_HEIGHT
        } else {
            0.0
        };
    page - 2.0 * MARGIN - Point::Y * words
}

pub(crate) struct Booklet<'a> {
    pub tasks: &'a [Task],
    /// With `None`, each page has the title of its exercise.
    pub title: Option<&'a str>,
    pub paper: Paper,
}

impl Booklet<'_> {
    /// A PDF with a page for each task.
    pub fn print(&self, edition: Edition) -> io::Result<Vec<u8>> {
        let first = self.tasks.first().map(|task| self.title_of(task));
        let mut pdf = Pdf::new(&first.unwrap_or_default())?;
        for (number, task) in (1..).zip(self.tasks) {
            pdf.page(self.page_size(task), |page| {
                self.draw_page(page, task, number, edition)
            });
        }
        pdf.finish()
    }

    fn page_size(&self, task: &Task) -> Point {
        self.paper.size_for(task.maze.lattice(), task.exercise)
    }

    fn title_of(&self, task: &Task) -> String {
        printable(self.title.unwrap_or(task.exercise.title()))
    }

    fn draw_page(&self, page: &mut PdfPage<'_>, task: &Task, number: usize, edition: Edition) {
        let mut room = Area {
            min: Point::splat(MARGIN),
            max: self.page_size(task) - MARGIN,
        };
        room.min.y += self.write_head(page, task, edition, room) + GAP;
        let width = room.size().x;
        room.min.y += page.write_wrapped(&task.instruction(), room.min, width, plain(10.0)) + GAP;
        room.max.y -= write_foot(page, task, number, edition, room) + GAP;
        if task.exercise.asks_for_order() {
            room.max.y -= table::draw(page, task, edition, room) + GAP;
        }
        Drawing::fitted(task, room).draw(page, edition);
    }

    /// Writes along the top of `room`, and returns the height that it takes.
    fn write_head(&self, page: &mut PdfPage<'_>, task: &Task, edition: Edition, room: Area) -> f64 {
        const HEIGHT: f64 = 24.0;
        let middle = room.min.y + HEIGHT / 2.0;
        let title = self.title_of(task);
        let font = page.fitted(&title, bold(19.0), room.size().x - NAME_WIDTH - GAP);
        page.write(&title, Point::new(room.min.x, middle), Align::Left, font);
        let right = Point::new(room.max.x, middle);
        match edition {
            Edition::ForStudents => {
                let left = right - Point::X * NAME_WIDTH;
                page.write("Name", left + Point::Y * 3.0, Align::Left, muted(10.0));
                draw_rule(page, left + Point::new(32.0, 8.0), right + Point::Y * 8.0);
            }
            Edition::Key => {
                let length = match task.solution.path() {
                    Some(_) => counted(task.length(), task.unit()),
                    None => "not solvable".to_owned(),
                };
                let font = answer(bold(14.0));
                page.write(&format!("Key: {length}"), right, Align::Right, font);
            }
        }
        HEIGHT
    }
}

/// Writes along the bottom of `room`, and returns the height that it takes.
fn write_foot(
    page: &mut PdfPage<'_>,
    task: &Task,
    number: usize,
    edition: Edition,
    room: Area,
) -> f64 {
    const HEIGHT: f64 = 10.0;
    let left = Point::new(room.min.x, room.max.y - HEIGHT / 2.0);
    let right = left + Point::X * room.size().x;
    page.write(&format!("Sheet {number}"), left, Align::Left, bold(9.0));
    let label = task.label();
    let font = page.fitted(&label, plain(9.0), room.size().x - 60.0);
    page.write(&label, right, Align::Right, font);
    if let (Edition::Key, TaskSource::Generated(blueprint)) = (edition, &task.source) {
        let options = task.solver_options();
        let command = format!("To watch it: mazescope {blueprint}{options}");
        let font = page.fitted(&command, muted(7.5), room.size().x);
        page.write(&command, right + Point::Y * 12.0, Align::Right, font);
    }
    HEIGHT
}
