//! The colour of a cell, which tiles and chunks both ask for.

use crate::{
    Maze,
    game::player::{Attempt, Player},
    maze::{CellId, Distances, Marks},
    render::{Palette, Rgb},
    timeline::Timeline,
};

/// What a cell is at this step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Role {
    Hidden,
    Solid,
    Untouched,
    /// In the container, and not examined yet.
    Waiting,
    /// Examined, and in the container still or again.
    Held,
    Visited,
    Current,
    /// On the path that was found.
    Path,
}

/// In the order in which they cover each other at a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::game) enum WallLook {
    Absent,
    /// In ground that a generator has not reached, so that the carved part stands out.
    Faint,
    Full,
}

pub(in crate::game) struct Colours<'a> {
    pub maze: &'a Maze,
    pub timeline: Option<&'a Timeline>,
    pub sight: Option<&'a Marks>,
    pub palette: &'static Palette,
    pub(super) attempt: Option<&'a Attempt>,
    pub(super) heat: Option<&'a Distances>,
    pub(super) current: Option<CellId>,
    pub(super) step: u32,
    pub(super) is_over: bool,
    is_generation: bool,
    share_per_step: f32,
    /// From 0 where marks and lines show the state, to 1 where cells are too small for them.
    boldness: f32,
    pub(super) wall_strength: f32,
}

impl<'a> Colours<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        timeline: Option<&'a Timeline>,
        player: &'a Player,
        heat: Option<&'a Distances>,
        palette: &'static Palette,
        pitch: f64,
    ) -> Self {
        let is_over = timeline.is_some_and(Timeline::is_at_end);
        Self {
            maze,
            timeline,
            sight: player.sight(),
            palette,
            attempt: player.attempt.as_ref(),
            heat,
            current: timeline
                .and_then(|timeline| timeline.log().current)
                .filter(|_| !is_over),
            step: timeline.map_or(0, Timeline::step),
            is_over,
            is_generation: timeline.is_some_and(Timeline::is_generation),
            share_per_step: 1.0 / timeline.map_or(1, Timeline::last_step).max(1) as f32,
            boldness: ((10.0 - pitch) / 4.0).clamp(0.0, 1.0) as f32,
            wall_strength: ((pitch - 1.6) / 5.0).clamp(0.0, 1.0) as f32,
        }
    }

    #[inline]
    pub fn is_hidden(&self, cell: CellId) -> bool {
        self.sight.is_some_and(|sight| !sight.has(cell))
    }

    #[inline]
    pub fn role(&self, cell: CellId) -> Role {
        let Some(timeline) = self.timeline else {
            return match () {
                () if self.is_hidden(cell) => Role::Hidden,
                () if self.maze.is_solid(cell) => Role::Solid,
                () if self
                    .attempt
                    .is_some_and(|attempt| attempt.trodden.has(cell)) =>
                {
                    Role::Visited
                }
                () => Role::Untouched,
            };
        };
        let stamps = timeline.record().stamps[cell.index()];
        match (stamps.visited <= self.step, stamps.is_waiting(self.step)) {
            (false, true) => Role::Waiting,
            (false, false) if self.maze.is_solid(cell) => Role::Solid,
            _ if self.current == Some(cell) => Role::Current,
            _ if self.is_over && timeline.way().has(cell) => Role::Path,
            (true, true) => Role::Held,
            (true, false) => Role::Visited,
            (false, false) => Role::Untouched,
        }
    }

    /// The colour of a cell that was, or will be, visited at step `stamp`.
    #[inline]
    pub(super) fn ground(&self, cell: CellId, stamp: u32) -> Rgb {
        let palette = self.palette;
        let is_visited = stamp <= self.step;
        match self.heat.and_then(|heat| heat.share(cell)) {
            Some(share) if is_visited || self.is_over || self.step == 0 => palette.heat_at(share),
            Some(share) => palette.floor.mix(palette.heat_at(share), 0.45),
            None if is_visited && self.is_generation => palette
                .floor
                .mix(palette.visited_at(stamp as f32 * self.share_per_step), 0.8),
            None if is_visited => palette.visited_at(stamp as f32 * self.share_per_step),
            None => palette.floor,
        }
    }

    #[inline]
    pub fn of(&self, cell: CellId) -> Rgb {
        let palette = self.palette;
        let role = self.role(cell);
        let mut ground = match (role, self.timeline) {
            (Role::Hidden, _) => return palette.panel.mix(palette.control, 0.3),
            (Role::Solid, _) => return palette.solid,
            (Role::Visited, None) => palette.visited[0],
            (_, None) => self.ground(cell, u32::MAX),
            (_, Some(timeline)) => {
                let set = if self.is_generation {
                    timeline.state().set_of(cell)
                } else {
                    None
                };
                set.map_or_else(
                    || self.ground(cell, timeline.record().stamps[cell.index()].visited),
                    |set| palette.set(set),
                )
            }
        };
        if self.maze.cost(cell) > 1 {
            ground = palette.muddied(ground);
        }
        let tinted = match role {
            Role::Waiting => ground.mix(palette.waiting, 0.07 + 0.93 * self.boldness),
            Role::Held => palette.held,
            Role::Current => ground.mix(palette.text, 0.2),
            Role::Path => ground.mix(palette.path, 0.18),
            _ => ground,
        };
        if self.boldness > 0.0
            && self
                .timeline
                .is_some_and(|timeline| timeline.way().has(cell))
        {
            tinted.mix(palette.path, self.boldness)
        } else {
            tinted
        }
    }

    /// How the place for a thin wall between two neighbours looks.
    #[inline]
    pub fn wall(&self, stands: bool, cell: CellId, behind: CellId) -> WallLook {
        let is_uncarved = |cell| self.maze.exits(cell).is_empty();
        match () {
            () if !stands || (self.is_hidden(cell) && self.is_hidden(behind)) => WallLook::Absent,
            () if self.is_generation && is_uncarved(cell) && is_uncarved(behind) => WallLook::Faint,
            () => WallLook::Full,
        }
    }

    #[inline]
    pub fn of_wall(&self, look: WallLook) -> Rgb {
        self.palette.floor.mix(
            self.palette.wall,
            self.wall_strength * if look == WallLook::Faint { 0.2 } else { 1.0 },
        )
    }
}
