//! Which things are on the board, and so belong in the legend.

use bevy::{ecs::system::SystemParam, prelude::Res};

use super::swatch::Swatch;
use crate::{
    algorithms::run::{ContainerKind, WorkingMarks},
    game::model::{Heat, Interface, Overlay, Scene, Solvers},
    maze::{Direction, LinkKind, MUD_COST},
    picture::{CellOutline, CellRole, Expression, Ground, LinkSign, Marker, Tone},
    timeline::Timeline,
};

/// A swatch, with its meaning in few words and in more.
pub(super) struct Item {
    pub swatch: Swatch,
    pub short: &'static str,
    pub long: String,
}

fn item(swatch: Swatch, short: &'static str, long: impl Into<String>) -> Item {
    Item {
        swatch,
        short,
        long: long.into(),
    }
}

fn marker(marker: Marker, short: &'static str, long: impl Into<String>) -> Item {
    item(Swatch::Marker(marker), short, long)
}

fn ramp(ground: fn(f32) -> Ground) -> Swatch {
    Swatch::Ramp([0.0, 0.5, 1.0].map(ground))
}

#[derive(SystemParam)]
pub(crate) struct BoardContents<'w> {
    scene: Res<'w, Scene>,
    solvers: Res<'w, Solvers>,
    overlay: Res<'w, Overlay>,
    heat: Res<'w, Heat>,
    interface: Res<'w, Interface>,
}

impl BoardContents<'_> {
    pub(super) fn outline(&self) -> CellOutline {
        self.scene.contour()
    }

    pub(super) fn items(&self) -> Vec<Item> {
        let has_player = self.overlay.player.is_some();
        let mut items = vec![
            marker(Marker::Start, "Start", "Start"),
            marker(Marker::Goal, "Goal", "Goal"),
        ];
        if has_player {
            let player = Marker::Player(Expression::Looking(Direction::South.into()));
            items.push(marker(player, "You", "You"));
        } else if !self.overlay.hides_current || self.overlay.hides_order {
            items.push(marker(Marker::Current, "Current", "Current cell"));
        }
        if self.any(|timeline| timeline.features().waits) {
            items.push(self.waiting());
        }
        if self.any(|timeline| timeline.features().holds) {
            items.push(self.held());
        }
        if has_player {
            let trodden = Swatch::Tile(CellRole::Visited, Ground::TRODDEN);
            items.push(item(trodden, "Trail", "Where you have been"));
        }
        if self.heat.0.is_some() || !has_player {
            items.push(self.ground());
        }
        if self.any(|timeline| timeline.record().has_scans()) {
            let scanned = Swatch::Tile(CellRole::Scanned, Ground::Visited(0.5));
            items.extend([
                marker(Marker::JumpPoint, "Jump point", "A visited jump point"),
                item(Swatch::Line(Tone::Waiting), "Scan", "A scan that finds one"),
                item(scanned, "Scanned", "Scanned, not visited"),
            ]);
        }
        if self.scene.maze().is_some_and(|maze| maze.has_costs()) {
            let long = format!("Mud, which costs {MUD_COST}");
            items.push(item(Swatch::Mud, "Mud", long));
        }
        items.extend(self.links());
        if self.overlay.is_foggy {
            items.push(item(Swatch::Fog, "Fog", "Fog: not seen yet"));
        }
        if self.writes(WorkingMarks::Chalk) {
            let along = Direction::East.into();
            let chalk = Marker::Chalk { along, count: 2 };
            items.push(marker(chalk, "Chalk", "A chalk mark a pass"));
        }
        if has_player || self.any(|timeline| timeline.features().has_way) {
            items.push(self.way());
        }
        if self.interface.shows_arrows {
            let arrow = Marker::Parent(Direction::West.into());
            items.push(marker(arrow, "Came from", "Where it was reached from"));
        }
        if !self.overlay.hints.is_empty() {
            items.push(marker(Marker::Hint, "Hint", "The way on, as a hint"));
        }
        // In a game the highlights come and go, and the legend must not.
        let is_game = has_player || self.overlay.hides_order;
        let points_at = |tone| !is_game && self.overlay.highlights.iter().any(|it| it.tone == tone);
        if points_at(Tone::Bad) {
            items.push(marker(Marker::Cross, "Wrong", "Where it goes wrong"));
        }
        if points_at(Tone::Good) {
            items.push(marker(Marker::Tick, "Expected", "The expected cell"));
        }
        items
    }

    /// One sign of each kind that the maze has.
    fn links(&self) -> Vec<Item> {
        /// The legend is made in every frame, so it reads only this many links.
        const MOST_READ: usize = 5000;
        let mut items: Vec<Item> = Vec::new();
        let Some(maze) = self
            .scene
            .maze()
            .filter(|maze| maze.signed_link_count() > 0)
        else {
            return items;
        };
        for link in maze.links().take(MOST_READ) {
            let (short, long) = match link.kind {
                LinkKind::Stairs => ("Stairs", "Stairs to that floor"),
                LinkKind::Portal(_) => ("Portal", "Portal to its twin"),
                LinkKind::Pipe => ("Pipe", "One-way pipe to that floor"),
                LinkKind::Tunnel => continue,
            };
            if items.iter().all(|item| item.short != short)
                && let Some(sign) = LinkSign::on(maze, link.from)
            {
                items.push(marker(Marker::Link(sign), short, long));
            }
        }
        items
    }

    fn any(&self, test: impl Fn(&Timeline) -> bool) -> bool {
        self.solvers.timelines().any(test)
    }

    fn writes(&self, marks: WorkingMarks) -> bool {
        self.any(|timeline| timeline.state().working_marks() == Some(marks))
    }

    /// The first container whose entries show on the board.
    fn kind(&self) -> Option<ContainerKind> {
        let mut kinds = self.solvers.timelines().map(Timeline::container_kind);
        kinds.find(|kind| !matches!(kind, ContainerKind::Nothing | ContainerKind::Walk))
    }

    fn waiting(&self) -> Item {
        let place = match (self.kind(), self.solvers.lanes.len()) {
            (Some(ContainerKind::Priority | ContainerKind::TwoQueues), 1) => "queue",
            (Some(kind), 1) => kind.name(),
            _ => "container",
        };
        let long = format!("Waiting in the {place}");
        marker(Marker::Waiting, "Waiting", long)
    }

    fn held(&self) -> Item {
        let has_duplicates = self.any(|timeline| {
            timeline.features().holds && timeline.features().waits && !timeline.is_generation()
        });
        let (short, long) = match self.kind() {
            _ if has_duplicates => ("Duplicate", "A duplicate still waits"),
            Some(ContainerKind::List) => ("In the list", "Marked, still in the list"),
            Some(ContainerKind::Priority) => ("Duplicate", "Another wall leads here"),
            _ => ("In stack", "Marked, still in the stack"),
        };
        item(Swatch::Tile(CellRole::Held, Ground::Floor), short, long)
    }

    fn ground(&self) -> Item {
        if self.heat.0.is_some() {
            item(ramp(Ground::Heat), "Near to far", "Near the start, to far")
        } else if self.writes(WorkingMarks::Sets) {
            let sets = Swatch::Ramp([1, 2, 3].map(Ground::Set));
            item(sets, "Sets", "One colour for each set")
        } else if self.any(Timeline::is_generation) {
            item(ramp(Ground::Carved), "Carved", "Carved, early to late")
        } else {
            item(ramp(Ground::Visited), "Visited", "Visited, early to late")
        }
    }

    fn way(&self) -> Item {
        let line = Swatch::Line(Tone::Path);
        if self.any(|timeline| timeline.container_kind() == ContainerKind::Walk) {
            item(line, "Walk", "The walk")
        } else if self.solvers.is_at_end() && !self.any(Timeline::is_generation) {
            item(line, "Path", "The path")
        } else {
            item(line, "Way back", "Way back to the start")
        }
    }
}
