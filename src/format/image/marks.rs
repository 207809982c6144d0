//! Coloured spots as the start and the goal.

use super::{
    photo::Tint,
    shades::{Hue, Spot},
};
use crate::{
    format::{DoubtTopic, ReadContext, penalty, unplaced::MazeWithoutEnds},
    maze::Cell,
};

/// The course CS50 draws the start in red, and the goal in this green.
const CS50_GOAL: Tint = Tint([0, 171, 28]);

/// `pitch` is a cell's side in pixels, and `cell_at` finds the cell under a pixel.
pub(super) fn place(
    spots: &[Spot],
    pitch: f32,
    cell_at: impl Fn([usize; 2]) -> Cell,
    unplaced: &mut MazeWithoutEnds,
    context: &mut ReadContext<'_>,
) {
    let options = context.options;
    if options.start.is_some() && !options.goals.is_empty() {
        return;
    }
    let seen: Vec<Spot> = spots
        .iter()
        .copied()
        .filter(|spot| spot.pixels as f32 >= (pitch * pitch * 0.04).max(pitch.min(6.0)))
        .collect();
    // A solution or a flood of visited cells is long, or comes in many pieces of one hue.
    let is_compact = |spot: &Spot| {
        let [width, height] = spot.sides();
        let short = width.min(height);
        let long = width.max(height);
        long as f32 <= 3.0 * pitch + 1.0 && long <= 3 * short && spot.pixels * 5 >= short * long
    };
    let marks_of = |hue: Hue| {
        let same: Vec<Spot> = seen
            .iter()
            .copied()
            .filter(|spot| spot.hue == hue)
            .collect();
        let vivid = same
            .iter()
            .copied()
            .filter(|spot| spot.tint.saturation() >= 220)
            .collect();
        [same, vivid]
            .into_iter()
            .find(|spots| spots.len() <= 2 && spots.iter().all(is_compact))
            .unwrap_or_default()
    };
    let marks: Vec<Spot> = [Hue::Green, Hue::Blue, Hue::Yellow, Hue::Purple, Hue::Red]
        .into_iter()
        .flat_map(marks_of)
        .collect();
    let open_cell = |spot: &Spot| {
        Some(cell_at(spot.centre())).filter(|&cell| unplaced.maze.open_cell(cell).is_ok())
    };
    let cells: Option<Vec<Cell>> = marks.iter().map(open_cell).collect();
    let hues: Vec<Hue> = marks.iter().map(|spot| spot.hue).collect();
    let has_two_gaps = unplaced.gaps.as_ref().is_some_and(|gaps| gaps.len() == 2);
    let guess = match (cells.as_deref(), hues.as_slice()) {
        (_, []) if seen.is_empty() || has_two_gaps => return,
        (Some(&[green, red]), [_, Hue::Red]) if marks[0].tint.distance(CS50_GOAL) <= 4 => {
            unplaced.start = Some(red);
            unplaced.goals = vec![green];
            return context.note(
                "read the red mark as the start and the green one as the goal, as CS50 draws them",
            );
        }
        (Some(&[start, goal]), &[first, second]) if start != goal => {
            unplaced.start = Some(start);
            unplaced.goals = vec![goal];
            let is_usual = first != second && (first == Hue::Green || second == Hue::Red);
            unplaced.reversal = Some(if is_usual {
                penalty::UNUSUAL_COLOURS
            } else {
                0
            });
            return context.note("read the two coloured marks as the start and the goal");
        }
        (Some(&[only]), [hue]) if !has_two_gaps => {
            let end = if *hue == Hue::Red {
                unplaced.goals = vec![only];
                "goal"
            } else {
                unplaced.start = Some(only);
                "start"
            };
            format!("took the one coloured mark, at {only}, for the {end}")
        }
        _ => "the picture has coloured parts that were not used".to_owned(),
    };
    context.doubt(DoubtTopic::Ends, guess, "--start and --goal place the ends");
}
