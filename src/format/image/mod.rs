//! Pictures of mazes: find the ink, find its grid, and read one sample a cell.

mod cells;
pub(super) mod embedded;
mod freeform;
pub(super) mod greys;
mod ink;
mod lattice;
mod marks;
mod photo;
mod shades;
mod tiles;

use super::{
    DoubtTopic, Fault, Form, ReadContext,
    ends::{MazeWithoutEnds, walled_share},
    export::Export,
    native,
    proposal::Proposal,
    signature::is_svg,
    split_lines,
    template::Body,
};
use crate::{maze::Cell, support::work::pause};
use ink::Ink;
use lattice::PixelGrid;
use photo::Photo;
use shades::Shades;

pub(super) async fn read<'t>(
    bytes: &[u8],
    context: &mut ReadContext<'t>,
) -> Result<Proposal, Fault<'t>> {
    let unplaced = match embedded::maze_in(bytes) {
        Some(text) => {
            let mut inner = ReadContext::new(context.options, &text);
            native::read(&split_lines(&text), &mut inner)
                .await
                .map_err(|fault| Fault::new(fault.message))?
        }
        None => read_pixels(bytes, context).await?,
    };
    let export = if is_svg(bytes) {
        Export::Svg
    } else {
        Export::Png
    };
    Ok(Proposal {
        form: Form::Image,
        unplaced,
        body: Body::Whole(export),
        span: 0..0,
    })
}

async fn read_pixels<'t>(
    bytes: &[u8],
    context: &mut ReadContext<'t>,
) -> Result<MazeWithoutEnds, Fault<'t>> {
    let photo = Photo::decode(bytes, context.options.limit).map_err(Fault::new)?;
    pause().await;
    let usual = Shades::of(&photo).ok_or(Fault::new(
        "the image is one colour: expected walls on a ground of another",
    ))?;
    let named = context.options.wall.first().map(|name| name.to_lowercase());
    let choices = match named.as_deref() {
        None => vec![usual, usual.swapped()],
        Some("light" | "white") => vec![usual.swapped()],
        Some(_) => vec![usual],
    };
    refuse_if_too_fine(&photo, usual, context)?;
    let found = best_lattice(&photo, &choices, context).await;
    let shades = found.as_ref().map_or(choices[0], |found| found.shades);
    let spots = shades::spots(&photo, shades);
    pause().await;

    let Some(Found { ink, lattice, .. }) = found else {
        let [first, others @ ..] = choices.as_slice() else {
            return Err(Fault::new("the image has no walls"));
        };
        // Walls are the lesser part of a drawing.
        let ink = Some(Ink::of(&photo, *first))
            .filter(|ink| ink.darkness(0..ink.width, 0..ink.height) < 0.6 || others.is_empty());
        let ink = ink
            .unwrap_or_else(|| Ink::of(&photo, first.swapped()))
            .cropped();
        let passage = lattice::median_passage(&ink);
        let (mut unplaced, side) = freeform::read(&ink, passage, context)?;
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
        marks::place(&spots, passage, cell_at, &mut unplaced, context);
        return Ok(unplaced);
    };
    let mut unplaced = lattice.read(&ink, context)?;
    if !lattice.is_thin && named.is_none() && walled_share(&unplaced.maze) < 0.5 {
        context.doubt(
            DoubtTopic::Walls,
            "took the dark cells for the walls",
            "`--wall dark` or `--wall light` settles it",
        );
    }
    marks::place(
        &spots,
        lattice.pitch(),
        |pixel| lattice.cell_at(ink.within(pixel)),
        &mut unplaced,
        context,
    );
    if is_svg(bytes) && bytes.windows(5).any(|tag| tag == b"<text") {
        context.doubt(
            DoubtTopic::Ends,
            "the SVG has words, which were not read",
            "--start and --goal place the ends",
        );
    }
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

struct Found {
    shades: Shades,
    ink: Ink,
    lattice: PixelGrid,
}

/// The likeliest way to see a grid in a picture. The wall's colour is the first of `choices`,
/// unless the other draws thin walls with a frame round them.
async fn best_lattice(
    photo: &Photo,
    choices: &[Shades],
    context: &mut ReadContext<'_>,
) -> Option<Found> {
    let shades = *choices.first()?;
    let whole = Ink::of(photo, shades);
    if let Some([across, down]) = tiles::find(photo) {
        return Some(Found {
            shades,
            ink: whole,
            lattice: PixelGrid {
                across,
                down,
                is_thin: false,
            },
        });
    }
    pause().await;
    let is_edge_dark = whole.edge_darkness() > 0.95;
    if let Some(&shades) = choices.get(1).filter(|_| is_edge_dark) {
        let ink = Ink::of(photo, shades).cropped();
        if ink.edge_darkness() > 0.85
            && let Some(lattice) =
                lattice::find(&ink).filter(|lattice| lattice.is_thin && lattice.has_fine_walls())
        {
            context.note("read it as light walls on a dark ground");
            return Some(Found {
                shades,
                ink,
                lattice,
            });
        }
    }
    pause().await;
    let unframed = is_edge_dark.then(|| whole.without_frame()).flatten();
    let ink = whole.cropped();
    if let Some(lattice) = lattice::find(&ink) {
        if !lattice.is_thin && lattice::passage_width(&ink) > 1.6 * lattice.pitch() {
            context.doubt(
                DoubtTopic::Grid,
                "its passages are several cells wide, so the grid may be finer than is meant",
                "the route is right, but not the count of moves",
            );
        }
        return Some(Found {
            shades,
            ink,
            lattice,
        });
    }
    pause().await;
    let ink = unframed?.cropped();
    let lattice = lattice::find(&ink)?;
    context.doubt(
        DoubtTopic::Leftover,
        "left out a frame round the maze, and what else is inside it",
        "crop the picture to the maze",
    );
    Some(Found {
        shades,
        ink,
        lattice,
    })
}
