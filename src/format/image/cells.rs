//! Reading one sample for each cell of a lattice, and checking that this accounts for the ink.

use super::{
    bands::{Bands, PixelGrid},
    ink::Ink,
};
use crate::{
    format::{DoubtTopic, Fault, ReadContext, unplaced::MazeWithoutEnds},
    maze::{Cell, Direction, Maze},
};

impl PixelGrid {
    pub fn read<'t>(
        &self,
        ink: &Ink,
        context: &mut ReadContext<'t>,
    ) -> Result<MazeWithoutEnds, Fault<'t>> {
        let pitch = match (self.pitch() * 10.0).round() / 10.0 {
            1.0 => "1 pixel".to_owned(),
            pitch => format!("{pitch} pixels"),
        };
        if self.is_thin {
            context.note(format!(
                "read the image as thin walls on a pitch of {pitch}"
            ));
            return thin_walls(ink, &self.across, &self.down, context);
        }
        context.note(format!("read the image as solid cells, {pitch} a side"));
        let size = context.size(self.down.len() as u64, self.across.len() as u64, None)?;
        let mut maze = Maze::open(size);
        for id in size.ids() {
            let Cell { row, col } = size.cell(id);
            if ink.is_mostly_dark(
                self.across.middle(col as usize),
                self.down.middle(row as usize),
            ) {
                maze.set_solid(id, true);
            }
        }
        Ok(MazeWithoutEnds::new(maze))
    }
}

/// The bands go wall, cell, wall, and so on.
fn thin_walls<'t>(
    ink: &Ink,
    across: &Bands,
    down: &Bands,
    context: &mut ReadContext<'t>,
) -> Result<MazeWithoutEnds, Fault<'t>> {
    let size = context.size(down.len() as u64 / 2, across.len() as u64 / 2, None)?;
    let has_wall = |cell: Cell, side: Direction| {
        let band = |index: u32, step: i32| (2 * index + 1).wrapping_add_signed(step) as usize;
        let x = band(cell.col, side.right());
        let y = band(cell.row, side.down());
        // A wall may sit a pixel off its band, so any dark line along the band counts.
        if side.down() == 0 {
            across
                .whole(x)
                .any(|x| ink.is_mostly_dark(x..x + 1, down.middle(y)))
        } else {
            down.whole(y)
                .any(|y| ink.is_mostly_dark(across.middle(x), y..y + 1))
        }
    };
    let mut unplaced = MazeWithoutEnds::of_thin_walls(size, has_wall);
    let mut inked = Vec::new();
    for id in size.ids() {
        let cell = size.cell(id);
        let [x, y] = [cell.col, cell.row].map(|index| 2 * index as usize + 1);
        if ink.darkness(across.whole(x), down.whole(y)) > 0.85 {
            unplaced.maze.set_solid(id, true);
        } else if across.whole(x).len() >= 6
            && ink.darkness(across.middle(x), down.middle(y)) > 0.12
        {
            inked.push(cell);
        }
    }
    let gaps = unplaced.gaps.as_deref().unwrap_or_default();
    let corners = [Cell::default(), size.cell(size.last())];
    let ends = if gaps.len() == 2 { gaps } else { &corners };
    if let Some(cell) = inked.iter().find(|cell| !ends.contains(cell)) {
        context.doubt(
            DoubtTopic::Ends,
            format!("something is drawn in {cell}, and was not used"),
            "--start and --goal place the ends",
        );
    }
    Ok(unplaced)
}
