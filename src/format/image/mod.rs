//! Pictures of mazes: find the ink, find its grid, and read one sample a cell.

mod bands;
mod cells;
mod freeform;
pub(super) mod greys;
mod ink;
mod lattice;
mod marks;
mod photo;
mod profile;
mod shades;
mod tiles;

use super::{
    DoubtTopic, Fault, Form, ReadContext, ReadOptions, contest::Contest, context::Remarks,
    embedded, export::Export, native, penalty, proposal::Proposal, signature::is_svg, split_lines,
    template::Body, unplaced::MazeWithoutEnds,
};
use crate::{maze::Cell, support::work::pause};
use bands::PixelGrid;
use ink::Ink;
use photo::Photo;
use shades::Shades;

/// A grid with cells of this many pixels does not fit by chance.
const TELLING_PITCH: f32 = 10.0;

/// The ways to find a grid. Each is given the ink, and the same turned on its side.
const FINDERS: [fn(&Ink, &Ink) -> Option<PixelGrid>; 4] = [
    lattice::walls_and_passages,
    profile::tiles,
    lattice::squares,
    profile::ruled,
];

/// Proposes the picture with dark walls and with light ones. Either may have no grid.
pub(super) async fn propose(bytes: &[u8], contest: &mut Contest<'_>) {
    let export = if is_svg(bytes) {
        Export::Svg
    } else {
        Export::Png
    };
    let proposal = |unplaced: Result<MazeWithoutEnds, Fault<'static>>| {
        Proposal::new(
            Form::Image,
            0..0,
            unplaced.map(|it| (it, Body::Whole(export))),
        )
    };
    let options = contest.context.options;
    if let Some(text) = embedded::maze_in(bytes) {
        let unplaced =
            native::read(&split_lines(&text), &mut ReadContext::new(options, &text)).await;
        return contest
            .enter(proposal(
                unplaced.map_err(|fault| Fault::new(fault.message)),
            ))
            .await;
    }
    let (photo, dark) = match decode(bytes, &contest.context) {
        Ok(decoded) => decoded,
        Err(fault) => return contest.enter(proposal(Err(fault))).await,
    };
    pause().await;
    let named = options.wall.first().map(|name| name.to_lowercase());
    let wants_light = named
        .as_deref()
        .map(|name| matches!(name, "light" | "white"));
    let mut has_grid = false;
    for is_light in [false, true]
        .into_iter()
        .filter(|&it| wants_light.is_none_or(|wanted| wanted == it))
    {
        let shades = if is_light { dark.swapped() } else { dark };
        let context = &mut contest.context;
        let Some((ink, grid)) = find_grid(&photo, shades, context).await else {
            continue;
        };
        // Light lines are walls if they frame the maze. Otherwise they are its passages.
        let is_drawn = grid.is_thin && grid.has_fine_walls() && grid.is_framed(&ink);
        if is_light && grid.is_thin && !is_drawn && named.is_none() {
            context.remarks = Remarks::default();
            continue;
        }
        has_grid = true;
        let mut unplaced = grid
            .read(&ink, context)
            .map_err(|fault| Fault::new(fault.message));
        if let Ok(unplaced) = &mut unplaced {
            let cell_at = |pixel| grid.cell_at(ink.within(pixel));
            marks::place(
                &shades::spots(&photo, shades),
                grid.pitch(),
                cell_at,
                unplaced,
                context,
            );
        }
        if is_svg(bytes) && bytes.windows(5).any(|tag| tag == b"<text") {
            context.doubt(
                DoubtTopic::Ends,
                "the SVG has words, which were not read",
                "--start and --goal place the ends",
            );
        }
        let (words, wall) = if is_light {
            ("the light parts for the walls", "light")
        } else {
            ("the dark parts for the walls", "dark")
        };
        let flags = ReadOptions {
            wall: vec![wall.to_owned()],
            ..ReadOptions::default()
        };
        let penalty = if is_light && !is_drawn {
            penalty::LIGHT_WALLS
        } else {
            0
        };
        contest
            .enter(proposal(unplaced).assuming(words, flags).costing(penalty))
            .await;
        if grid.is_thin {
            break;
        }
    }
    if !has_grid {
        let unplaced = without_grid(&photo, dark, wants_light, &mut contest.context);
        contest.enter(proposal(unplaced)).await;
    }
}

/// The pixels, and their two main colours with the darker as the wall.
fn decode(bytes: &[u8], context: &ReadContext<'_>) -> Result<(Photo, Shades), Fault<'static>> {
    let photo = Photo::decode(bytes, context.options.limit).map_err(Fault::new)?;
    let shades = Shades::of(&photo);
    let shades = shades.ok_or(Fault::new(
        "the image is one colour: expected walls on a ground of another",
    ))?;
    refuse_if_too_fine(&photo, shades, context).map_err(|fault| Fault::new(fault.message))?;
    Ok((photo, shades))
}

/// The ink, and a grid that accounts for it. A frame round a screenshot may have to go first.
async fn find_grid(
    photo: &Photo,
    shades: Shades,
    context: &mut ReadContext<'_>,
) -> Option<(Ink, PixelGrid)> {
    let whole = Ink::of(photo, shades);
    if let Some([across, down]) = tiles::find(photo) {
        return Some((
            whole,
            PixelGrid {
                across,
                down,
                is_thin: false,
            },
        ));
    }
    let unframed = if whole.edge_darkness() > 0.95 {
        whole.without_frame()
    } else {
        None
    };
    for (nth, ink) in std::iter::once(whole).chain(unframed).enumerate() {
        pause().await;
        let ink = ink.cropped();
        if ink.width == 0 || ink.height == 0 {
            continue;
        }
        let turned = ink.transposed();
        let Some(grid) = coarsest_grid(&ink, &turned) else {
            continue;
        };
        if nth > 0 {
            let guess = "left out a frame round the maze, and what else is inside it";
            context.doubt(DoubtTopic::Leftover, guess, "crop the picture to the maze");
        }
        if !grid.is_thin && lattice::passage_width(&ink, &turned) > 1.6 * grid.pitch() {
            let guess =
                "its passages are several cells wide, so the grid may be finer than is meant";
            context.doubt(
                DoubtTopic::Grid,
                guess,
                "the route is right, but not the count of moves",
            );
        }
        return Some((ink, grid));
    }
    None
}

/// A grid of a few pixels fits almost anything, so one with far fewer cells is better.
fn coarsest_grid(ink: &Ink, turned: &Ink) -> Option<PixelGrid> {
    let mut best: Option<PixelGrid> = None;
    for find in FINDERS {
        let pitch = best.as_ref().map_or(0.0, PixelGrid::pitch);
        if pitch < TELLING_PITCH {
            best = find(ink, turned)
                .filter(|grid| grid.pitch() > 2.5 * pitch)
                .or(best);
        }
    }
    best
}

fn without_grid(
    photo: &Photo,
    dark: Shades,
    wants_light: Option<bool>,
    context: &mut ReadContext<'_>,
) -> Result<MazeWithoutEnds, Fault<'static>> {
    let mut ink = Ink::of(photo, dark);
    // Walls are the lesser part of a drawing.
    if wants_light.unwrap_or(ink.darkness(0..ink.width, 0..ink.height) >= 0.6) {
        ink = Ink::of(photo, dark.swapped());
    }
    let ink = ink.cropped();
    let passage = lattice::median_passage(&ink);
    let (mut unplaced, side) =
        freeform::read(&ink, passage, context).map_err(|fault| Fault::new(fault.message))?;
    let guess = "the picture has no square grid, so small patches of it are the cells, and its outside is solid";
    context.doubt(
        DoubtTopic::Grid,
        guess,
        "the route is right if the ends are, and --start and --goal place them",
    );
    let last = unplaced.maze.size().cell(unplaced.maze.size().last());
    let index = |pixel: usize, last: u32| ((pixel / side) as u32).min(last);
    let cell_at = |pixel| {
        let [x, y] = ink.within(pixel);
        Cell::new(index(y, last.row), index(x, last.col))
    };
    marks::place(
        &shades::spots(photo, dark),
        passage,
        cell_at,
        &mut unplaced,
        context,
    );
    Ok(unplaced)
}

/// A line of pixels cannot change colour more than twice for each cell, which bounds the size
/// before any of the costly work.
fn refuse_if_too_fine<'t>(
    photo: &Photo,
    shades: Shades,
    context: &ReadContext<'t>,
) -> Result<(), Fault<'t>> {
    let least_cells = |length: usize, at: &dyn Fn(usize) -> bool| {
        (1..length).filter(|&nth| at(nth) != at(nth - 1)).count() as u64 / 2
    };
    let across = |y| least_cells(photo.width, &|x| shades.is_wall(photo.at(x, y)));
    let down = |x| least_cells(photo.height, &|y| shades.is_wall(photo.at(x, y)));
    let some = |length: usize| (length / 2..length).take(16);
    let cols = some(photo.height).map(across).max().unwrap_or(0);
    let rows = some(photo.width).map(down).max().unwrap_or(0);
    context.size(rows.max(1), cols.max(1), None).map(drop)
}
