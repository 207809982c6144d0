//! Which things are on the board, and so belong in the legend.

use bevy::{ecs::system::SystemParam, prelude::Res};

use super::swatch::Swatch;
use crate::{
    algorithms::run::{ContainerKind, WorkingMarks},
    game::model::{Heat, Interface, Overlay, Scene, Solvers},
    maze::{Direction, MUD_COST},
    picture::{Expression, Ground, Marker, Role, Tone},
    timeline::Timeline,
};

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
pub(crate) struct OnShow<'w> {
    scene: Res<'w, Scene>,
    solvers: Res<'w, Solvers>,
    overlay: Res<'w, Overlay>,
    heat: Res<'w, Heat>,
    interface: Res<'w, Interface>,
}

impl OnShow<'_> {
    pub(super) fn contour(&self) -> crate::picture::CellOutline {
        self.scene.contour()
    }

    pub(super) fn items(&self) -> Vec<Item> {
        let has_player = self.overlay.player.is_some();
        let has_mud = self.scene.maze().is_some_and(|maze| maze.has_costs());
        let has_chalk = self.writes(WorkingMarks::Chalk);
        let jumps = self.any(|timeline| timeline.record().has_scans());
        let points_at = |tone| {
            let mut highlights = self.overlay.highlights.iter();
            // In a game they come and go, and the legend must not.
            let is_game = has_player || self.overlay.hides_order;
            !is_game && highlights.any(|highlight| highlight.tone == tone)
        };
        let items = [
            Some(marker(Marker::Start, "Start", "Start")),
            Some(marker(Marker::Goal, "Goal", "Goal")),
            self.current(),
            self.waiting(),
            self.held(),
            has_player.then(|| {
                item(
                    Swatch::Tile(Role::Visited, Ground::TRODDEN),
                    "Trail",
                    "Where you have been",
                )
            }),
            self.ground(),
            jumps.then(|| marker(Marker::JumpPoint, "Jump point", "A visited jump point")),
            jumps.then(|| item(Swatch::Line(Tone::Waiting), "Scan", "A scan that finds one")),
            jumps.then(|| {
                item(
                    Swatch::Tile(Role::Scanned, Ground::Visited(0.5)),
                    "Scanned",
                    "Scanned, not visited",
                )
            }),
            has_mud.then(|| item(Swatch::Mud, "Mud", format!("Mud, which costs {MUD_COST}"))),
            self.overlay
                .is_foggy
                .then(|| item(Swatch::Fog, "Fog", "Fog: not seen yet")),
            has_chalk.then(|| {
                marker(
                    Marker::Chalk {
                        along: Direction::East.into(),
                        count: 2,
                    },
                    "Chalk",
                    "A chalk mark a pass",
                )
            }),
            self.way(),
            self.interface.shows_arrows.then(|| {
                marker(
                    Marker::Parent(Direction::West.into()),
                    "Came from",
                    "Where it was reached from",
                )
            }),
            (!self.overlay.hints.is_empty())
                .then(|| marker(Marker::Hint, "Hint", "The way on, as a hint")),
            points_at(Tone::Bad).then(|| marker(Marker::Cross, "Wrong", "Where it goes wrong")),
            points_at(Tone::Good).then(|| marker(Marker::Tick, "Expected", "The expected cell")),
        ];
        items.into_iter().flatten().collect()
    }

    fn any(&self, test: impl Fn(&Timeline) -> bool) -> bool {
        self.solvers.timelines().any(test)
    }

    fn writes(&self, scratch: WorkingMarks) -> bool {
        self.any(|timeline| timeline.state().scratch() == Some(scratch))
    }

    /// The first container whose entries show on the board.
    fn kind(&self) -> Option<ContainerKind> {
        let mut kinds = self.solvers.timelines().map(Timeline::container_kind);
        kinds.find(|kind| !matches!(kind, ContainerKind::Nothing | ContainerKind::Walk))
    }

    fn current(&self) -> Option<Item> {
        if self.overlay.player.is_some() {
            return Some(marker(
                Marker::Player(Expression::Looking(Direction::South.into())),
                "You",
                "You",
            ));
        }
        (!self.overlay.hides_current || self.overlay.hides_order)
            .then(|| marker(Marker::Current, "Current", "Current cell"))
    }

    fn waiting(&self) -> Option<Item> {
        let place = match self.kind().filter(|_| self.solvers.lanes.len() == 1) {
            Some(ContainerKind::Priority | ContainerKind::TwoQueues) => "queue",
            Some(kind) => kind.name(),
            None => "container",
        };
        self.any(|timeline| timeline.traits().waits).then(|| {
            marker(
                Marker::Waiting,
                "Waiting",
                format!("Waiting in the {place}"),
            )
        })
    }

    fn held(&self) -> Option<Item> {
        let swatch = Swatch::Tile(Role::Held, Ground::Floor);
        let has_duplicates = self.any(|timeline| {
            timeline.traits().holds && timeline.traits().waits && !timeline.is_generation()
        });
        self.any(|timeline| timeline.traits().holds)
            .then(|| match self.kind() {
                _ if has_duplicates => item(swatch, "Duplicate", "A duplicate still waits"),
                Some(ContainerKind::List) => {
                    item(swatch, "In the list", "Marked, still in the list")
                }
                Some(ContainerKind::Priority) => {
                    item(swatch, "Duplicate", "Another wall leads here")
                }
                _ => item(swatch, "In stack", "Marked, still in the stack"),
            })
    }

    fn ground(&self) -> Option<Item> {
        if self.heat.0.is_some() {
            Some(item(
                ramp(Ground::Heat),
                "Near to far",
                "Near the start, to far",
            ))
        } else if self.overlay.player.is_some() {
            None
        } else if self.writes(WorkingMarks::Sets) {
            Some(item(
                Swatch::Ramp([1, 2, 3].map(Ground::Set)),
                "Sets",
                "One colour for each set",
            ))
        } else if self.any(Timeline::is_generation) {
            Some(item(
                ramp(Ground::Carved),
                "Carved",
                "Carved, early to late",
            ))
        } else {
            Some(item(
                ramp(Ground::Visited),
                "Visited",
                "Visited, early to late",
            ))
        }
    }

    fn way(&self) -> Option<Item> {
        if self.overlay.player.is_none() && !self.any(|timeline| timeline.traits().has_way) {
            None
        } else if self.any(|timeline| timeline.container_kind() == ContainerKind::Walk) {
            Some(item(Swatch::Line(Tone::Path), "Walk", "The walk"))
        } else if self.solvers.is_at_end() && !self.any(Timeline::is_generation) {
            Some(item(Swatch::Line(Tone::Path), "Path", "The path"))
        } else {
            Some(item(
                Swatch::Line(Tone::Path),
                "Way back",
                "Way back to the start",
            ))
        }
    }
}
