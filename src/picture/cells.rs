//! What each cell and wall of a maze is at one moment, and so what colour it has.

use super::{CellRole, Emphasis, Ground, Palette, Rgb, WallState};
use crate::{
    algorithms::run::{Explain, NEVER, Tracks},
    maze::{Cell, CellId, Distances, Marks, Maze, WallKinds},
    timeline::Timeline,
};

/// The most that the glow changes a tile.
pub(crate) const GLOW: f32 = 0.62;
/// In pixels. On smaller cells the path is shown by their colour instead of by a line.
const LEAST_PITCH_FOR_PATH_LINE: f64 = 3.0;

/// What has happened in a maze.
#[derive(Clone, Copy)]
pub(crate) enum Traces<'a> {
    None,
    /// A run, at the step that its timeline is on.
    Run(&'a Timeline),
    /// A search that is over, of which only the visited cells are known.
    Search(&'a Tracks),
    /// The cells that a player has trodden.
    Walk(&'a Marks),
}

/// A maze at one moment, which answers what colour each cell and wall has.
#[derive(Clone, Copy)]
pub(crate) struct Picture<'a> {
    pub maze: &'a Maze,
    pub traces: Traces<'a>,
    pub palette: &'static Palette,
    pub heat: Option<&'a Distances>,
    /// The cell to tint as the current one.
    pub current: Option<CellId>,
    pub emphasis: Emphasis,
    /// A generator, which may keep its cells in sets.
    generator: Option<&'a dyn Explain>,
    step: u32,
    is_over: bool,
    is_generation: bool,
    share_per_step: f32,
    /// From 0 where marks and lines show the state, to 1 where cells are too small for them.
    boldness: f32,
    /// From 1, down to 0 where walls would hide the cells.
    wall_strength: f32,
    has_path_line: bool,
}

impl<'a> Picture<'a> {
    pub fn new(maze: &'a Maze, traces: Traces<'a>, palette: &'static Palette) -> Self {
        let mut picture = Self {
            maze,
            traces,
            palette,
            heat: None,
            current: None,
            emphasis: Emphasis::default(),
            generator: None,
            step: 0,
            is_over: false,
            is_generation: false,
            share_per_step: 1.0,
            boldness: 0.0,
            wall_strength: 1.0,
            has_path_line: true,
        };
        if let Traces::Run(timeline) = traces {
            picture.step = timeline.step();
            picture.is_over = timeline.is_at_end();
            picture.is_generation = timeline.is_generation();
            if !picture.is_over {
                picture.current = timeline.log().current;
            }
            picture.share_per_step = 1.0 / timeline.last_step().max(1) as f32;
            picture.emphasis = Emphasis::of(timeline);
            picture.generator = picture.is_generation.then(|| timeline.state());
        }
        picture
    }

    /// The picture that a step under way starts from.
    pub fn before(self) -> Option<Self> {
        let step_events = self.timeline()?.step_events()?;
        Some(Self {
            maze: step_events.maze_before(),
            current: step_events.log_before().current,
            generator: self.is_generation.then(|| step_events.state_before()),
            step: self.step - 1,
            ..self
        })
    }

    /// The picture adjusted for a screen with `pitch` pixels to a cell.
    pub fn at_pitch(self, pitch: f64) -> Self {
        Self {
            boldness: ((10.0 - pitch) / 4.0).clamp(0.0, 1.0) as f32,
            wall_strength: ((pitch - 1.6) / 5.0).clamp(0.0, 1.0) as f32,
            has_path_line: pitch >= LEAST_PITCH_FOR_PATH_LINE,
            ..self
        }
    }

    #[inline]
    pub fn timeline(&self) -> Option<&'a Timeline> {
        match self.traces {
            Traces::Run(timeline) => Some(timeline),
            _ => None,
        }
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn has_path_line(&self) -> bool {
        self.has_path_line
    }

    pub fn shows_thin_walls(&self) -> bool {
        self.wall_strength > 0.0
    }

    #[inline]
    pub fn role(&self, cell: CellId) -> CellRole {
        match self.traces {
            Traces::Run(timeline) => self.role_in_run(cell, timeline),
            _ if self.maze.is_solid(cell) => CellRole::Solid,
            Traces::Search(tracks) if tracks.has_visited(cell) => CellRole::Visited,
            Traces::Walk(trodden) if trodden.has(cell) => CellRole::Visited,
            _ => CellRole::Untouched,
        }
    }

    #[inline]
    fn role_in_run(&self, cell: CellId, timeline: &Timeline) -> CellRole {
        let stamps = timeline.record().stamps(cell);
        let is_visited = stamps.visited <= self.step;
        let reached = timeline.record().reached(cell);
        let is_contained = stamps.is_waiting(self.step);
        if !is_visited && is_contained {
            CellRole::Waiting
        } else if !is_visited && self.maze.is_solid(cell) {
            CellRole::Solid
        } else if self.current == Some(cell) {
            CellRole::Current
        } else if reached < self.emphasis.path_until && timeline.way().has(cell) {
            CellRole::Path
        } else if is_contained {
            CellRole::Held
        } else if is_visited {
            CellRole::Visited
        } else if reached <= self.step {
            CellRole::Scanned
        } else {
            CellRole::Untouched
        }
    }

    #[inline]
    fn ground(&self, cell: CellId, role: CellRole) -> Ground {
        match self.traces {
            Traces::Run(timeline) => {
                let set = self.generator.and_then(|generator| generator.set_of(cell));
                let stamp = self.stamp_in(role, cell, timeline);
                set.map_or_else(|| self.ground_by_stamp(cell, stamp), Ground::Set)
            }
            Traces::Search(_) if role == CellRole::Visited => Ground::Visited(0.5),
            Traces::Walk(_) if role == CellRole::Visited => Ground::TRODDEN,
            _ => self.ground_by_stamp(cell, NEVER),
        }
    }

    /// The step that gives a cell its colour.
    #[inline]
    fn stamp_in(&self, role: CellRole, cell: CellId, timeline: &Timeline) -> u32 {
        match role {
            CellRole::Scanned => timeline.record().scanned(cell),
            _ => timeline.record().stamps(cell).visited,
        }
    }

    /// The ground of a cell that was, or will be, visited at step `stamp`.
    #[inline]
    fn ground_by_stamp(&self, cell: CellId, stamp: u32) -> Ground {
        let is_visited = stamp <= self.step;
        let lateness = stamp as f32 * self.share_per_step;
        match self.heat.and_then(|heat| heat.share(cell)) {
            Some(share) if is_visited || self.is_over || self.step == 0 => Ground::Heat(share),
            Some(share) => Ground::HeatAhead(share),
            None if is_visited && self.is_generation => Ground::Carved(lateness),
            None if is_visited => Ground::Visited(lateness),
            None => Ground::Floor,
        }
    }

    #[inline]
    fn with_any_mud(&self, ground: Ground, cell: CellId) -> Rgb {
        if self.maze.cost(cell) > 1 {
            ground.muddied(self.palette)
        } else {
            ground.colour(self.palette)
        }
    }

    #[inline]
    pub fn colour(&self, cell: CellId) -> Rgb {
        let role = self.role(cell);
        let ground = self.with_any_mud(self.ground(cell, role), cell);
        let colour = role.colour(ground, self.palette);
        let Some(timeline) = self.timeline() else {
            return colour;
        };
        match role {
            CellRole::Waiting => colour.mix(self.palette.waiting, self.boldness),
            CellRole::Path if !self.has_path_line => self.palette.path,
            // Mud and heat say more than the path's own tint does.
            CellRole::Path if self.maze.cost(cell) > 1 || self.heat.is_some() => ground,
            CellRole::Scanned if self.heat.is_some() => ground,
            CellRole::Held | CellRole::Visited | CellRole::Current | CellRole::Scanned => {
                let colour = self.glowing(colour, self.stamp_in(role, cell, timeline));
                if self.boldness > 0.0 && timeline.way().has(cell) {
                    colour.mix(self.palette.path, self.boldness * self.way_tint())
                } else {
                    colour
                }
            }
            _ => colour,
        }
    }

    #[inline]
    fn glowing(&self, colour: Rgb, visit: u32) -> Rgb {
        if self.emphasis.glow.is_none() || visit > self.step {
            return colour;
        }
        colour.mix(self.palette.glow, GLOW * self.emphasis.glow_from(visit))
    }

    /// How much of the path's colour the way has, where cells are too small for a line.
    #[inline]
    fn way_tint(&self) -> f32 {
        0.55 * self.emphasis.way
    }

    /// The colour of a block with `1 << level` cells a side, for when cells are under a pixel.
    /// A block counts as visited once any of its cells is, and any part of the way shows in it.
    #[inline]
    pub fn block_colour(&self, block: Cell, level: u32, kinds: WallKinds) -> Rgb {
        let size = self.maze.size();
        let corner = Cell::new(block.row << level, block.col << level);
        let id = size.id(corner);
        let timeline = self.timeline();
        let stamp = timeline.map_or(NEVER, |timeline| timeline.first_visit(block, level));
        let ground = self.with_any_mud(self.ground_by_stamp(id, stamp), id);
        let is_scanned = timeline.is_some_and(|timeline| timeline.record().has_scans());
        let role = if is_scanned && self.heat.is_none() {
            CellRole::Scanned
        } else {
            CellRole::Visited
        };
        let mut colour = self.glowing(role.colour(ground, self.palette), stamp);
        if kinds.solid {
            let sample = |[down, right]: [u32; 2]| {
                size.find(Cell::new(corner.row + down, corner.col + right))
            };
            let samples = [[0, 0], [0, 1], [1, 0], [1, 1]]
                .into_iter()
                .filter_map(sample);
            let share = samples.filter(|&cell| self.maze.is_solid(cell)).count() as f32 / 4.0;
            colour = colour.mix(self.palette.solid, share * share);
        }
        let strength = if stamp < self.emphasis.path_until {
            1.0
        } else {
            self.way_tint()
        };
        match timeline {
            Some(timeline) if strength > 0.0 => {
                let cover = timeline.way().cover_of(block, level);
                colour.mix(self.palette.path, strength * cover)
            }
            _ => colour,
        }
    }

    /// The thin wall between two neighbours.
    #[inline]
    pub fn wall(&self, one: CellId, other: CellId) -> WallState {
        let is_uncarved = |cell| self.maze.exits(cell).is_empty();
        if !self.maze.has_wall_between(one, other) {
            WallState::Absent
        } else if self.is_generation && is_uncarved(one) && is_uncarved(other)
            || self.maze.is_woven() && self.is_over_tunnel(one, other)
        {
            WallState::Faint
        } else {
            WallState::Standing
        }
    }

    /// On cells too small for ribbons, a faint wall shows that a tunnel runs under it.
    fn is_over_tunnel(&self, one: CellId, other: CellId) -> bool {
        let size = self.maze.size();
        let side = self.maze.side_to(size.cell(one), size.cell(other));
        side.is_some_and(|side| self.maze.has_tunnel_under(one, side))
    }

    #[inline]
    pub fn wall_colour(&self, state: WallState) -> Rgb {
        let strength = if state == WallState::Faint { 0.2 } else { 1.0 };
        self.palette
            .floor
            .mix(self.palette.wall, self.wall_strength * strength)
    }

    /// The border is made of whatever the walls are.
    pub fn border_colour(&self, kinds: WallKinds) -> Rgb {
        if kinds.is_only_solid() {
            self.palette.solid
        } else {
            self.palette.wall
        }
    }
}
