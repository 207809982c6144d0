//! The things that stand on cells.

use bevy::{math::DVec2, prelude::*};

use super::{
    pieces::{Depth, Pieces, Placed},
    stamps::{Stamp, Stamper},
    view::{Board, View},
};
use crate::{
    Cell,
    game::model::{Lens, Phase, Pixels},
    maze::grid::{Bearing, Point},
    picture::Marker,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        place_start,
        place_goals,
        place_frontier,
        move_player,
        place_beacon,
        place_hints,
    );
    app.add_systems(Update, systems.in_set(Phase::Paint));
}

/// Of more goals than this, or more entries that are each under a few pixels, a sample is shown.
const MOST_SHOWN: usize = 1500;

#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Start {
    pub lane: usize,
}

#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Goal {
    pub lane: usize,
    pub cell: Cell,
}

/// A cell that waits in the container and has not been visited.
#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FrontierMark {
    pub lane: usize,
    pub cell: Cell,
}

#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Player;

#[derive(Component, PartialEq, Eq, Hash)]
pub(crate) struct Beacon;

#[derive(Component, PartialEq, Eq, Hash)]
struct Hint(Cell);

/// A start or a goal. It steps aside to a corner when its cell shows a number.
fn end(
    stamper: &mut Stamper,
    view: &View,
    marker: Marker,
    cell: Cell,
    depth: Depth,
) -> Option<Placed> {
    let lens = view.lens;
    let side = lens.marker_side();
    let aside = view.picture.timeline().map_or(0.0, |timeline| {
        timeline.frontier_share(lens.grid.size.id(cell)) * timeline.motion_style().reading
    });
    if aside > 0.0 && lens.has_room_for_numbers() {
        let aside = f64::from(aside);
        let corner = DVec2::new(1.0, -1.0) * (lens.pitch * 0.35).min(side * 0.42);
        let stamp = Stamp::new(marker, side * (1.0 - aside / 2.0));
        return stamper.on_pixel(
            if aside > 0.5 { stamp.on_badge() } else { stamp },
            lens.marker_pixel(lens.grid.centre(cell)) + corner * aside,
            lens.clip(),
            depth,
        );
    }
    let stamp = Stamp::new(marker, side);
    let is_among_walls = marker == Marker::Goal && lens.side() < 14.0;
    stamper.on_cell(
        if is_among_walls {
            stamp.on_badge()
        } else {
            stamp
        },
        cell,
        lens,
        depth,
    )
}

fn place_start(board: Board, mut stamper: Stamper, mut starts: Pieces<Start>) {
    starts.show(board.views().iter().filter_map(|view| {
        let placed = end(
            &mut stamper,
            view,
            Marker::Start,
            board.scene.maze()?.start(),
            Depth::Start,
        )?;
        Some((Start { lane: view.lane }, placed))
    }));
}

fn place_goals(board: Board, mut stamper: Stamper, mut goals: Pieces<Goal>) {
    let mut wanted = Vec::new();
    if let Some(maze) = board.scene.maze() {
        for view in board.views() {
            for cell in maze.goals().step_by(maze.goals().len() / MOST_SHOWN + 1) {
                let placed = end(&mut stamper, &view, Marker::Goal, cell, Depth::Goal);
                wanted.extend(placed.map(|placed| {
                    (
                        Goal {
                            lane: view.lane,
                            cell,
                        },
                        placed,
                    )
                }));
            }
        }
    }
    goals.show(wanted);
}

fn place_frontier(board: Board, mut stamper: Stamper, mut frontier: Pieces<FrontierMark>) {
    let mut wanted = Vec::new();
    for View {
        lane,
        lens,
        picture,
        ..
    } in board.views()
    {
        let Some(timeline) = picture.timeline() else {
            continue;
        };
        let size = lens.grid.size;
        if lens.has_room_for_markers() {
            let stamp = Stamp::new(Marker::Waiting, lens.entry_side());
            for cell in lens.visible_cells() {
                let share = timeline.frontier_share(size.id(cell));
                if share == 0.0 {
                    continue;
                }
                let placed = stamper.on_cell(stamp, cell, lens, Depth::Frontier);
                let placed = placed.and_then(|placed| placed.appearing(share, picture.palette));
                wanted.extend(placed.map(|placed| (FrontierMark { lane, cell }, placed)));
            }
        } else if lens.pitch < 3.0 {
            // A tile's own colour would be too small to see.
            let container = timeline.state().container();
            let sample = container.cells(container.len() / MOST_SHOWN + 1);
            for id in sample.into_iter().filter(|&id| timeline.is_frontier(id)) {
                let cell = size.cell(id);
                let area = dot(lens, cell);
                if !area.is_empty() {
                    wanted.push((
                        FrontierMark { lane, cell },
                        Placed::block(area, picture.palette.waiting, Depth::Frontier),
                    ));
                }
            }
        }
    }
    frontier.show(wanted);
}

fn dot(lens: &Lens, cell: Cell) -> Pixels {
    let side = (3.0 * lens.scale).round() as i64;
    let min = lens.snapped(lens.grid.centre(cell)) - side / 2;
    Pixels {
        min,
        max: min + side,
    }
    .within(lens.clip())
}

fn move_player(board: Board, mut stamper: Stamper, mut players: Pieces<Player>) {
    let on_show = board.main_lens().zip(board.overlay.player.as_ref());
    let placed = on_show.and_then(|(lens, pose)| {
        let side = lens.pitch.clamp(20.0 * lens.scale, 80.0 * lens.scale);
        let stamp = Stamp::new(Marker::Player(pose.expression), side);
        stamper.on_point(stamp, pose.point + pose.offset, lens, Depth::Player)
    });
    players.show(placed.map(|placed| (Player, placed)));
}

/// A player whose camera has left every goal out of view is shown the way to the nearest.
fn place_beacon(board: Board, mut stamper: Stamper, mut beacons: Pieces<Beacon>) {
    let on_show = board.main_lens().zip(board.overlay.player.as_ref());
    let placed = on_show
        .zip(board.scene.maze())
        .and_then(|((lens, pose), maze)| {
            let goals = maze
                .goals()
                .take(MOST_SHOWN)
                .map(|goal| lens.grid.centre(goal));
            let distance = |goal: &Point| goal.distance(pose.point);
            let goal = goals.min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
            if lens.view().contains(goal) {
                return None;
            }
            let side = 30.0 * lens.scale;
            let middle = lens.board.centre();
            let way = lens.pixel_at(goal) - middle;
            let reach = (lens.board.size().as_dvec2() / 2.0 - side).max(DVec2::ONE);
            let pixel = middle + way * (reach / way.abs()).min_element();
            let stamp = Stamp::new(Marker::Beacon(Bearing::of(way)), side);
            stamper.on_pixel(stamp, pixel, lens.clip(), Depth::Verdict)
        });
    beacons.show(placed.map(|placed| (Beacon, placed)));
}

fn place_hints(board: Board, mut stamper: Stamper, mut hints: Pieces<Hint>) {
    hints.show(board.overlay.hints.iter().filter_map(|&cell| {
        let lens = board.main_lens()?;
        let stamp = Stamp::new(Marker::Hint, lens.marker_side());
        Some((Hint(cell), stamper.on_cell(stamp, cell, lens, Depth::Hint)?))
    }));
}
