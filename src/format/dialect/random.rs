//! Varied mazes with a dialect's floors and links, to test a program on.

use super::{
    Dialect, EndPlacement,
    generate::{move_ends, path_of, too_small},
    place_links::{EndFloors, TRIES},
};
use crate::{
    algorithms::generate::{Recipe, SeededRng},
    format::{LinkRule, ends::EndSource, links::floor_area, template::Body},
    maze::{CellId, Maze, Size},
};

impl Dialect {
    /// A maze to test a program on. If it can be solved, the shortest path takes a link where the
    /// size allows that.
    pub fn random_maze(
        &self,
        size: Size,
        floors: u8,
        seed: u64,
        is_solvable: bool,
    ) -> Result<Maze, String> {
        let mut rng = SeededRng::new(seed);
        let mut recipe = self.usual_recipe(seed);
        recipe.size = size;
        recipe.floors = floors;
        recipe.loops = 30 + 70 * u8::from(seed % 2 == 1);
        let may_have_links = floors > 1 || self.link_rule() == LinkRule::Portals;
        for nth in 0..TRIES {
            recipe.seed = rng.below(u32::MAX).into();
            if self.sample_portals > 0 {
                // A program may know only the symbols of the sample's portals.
                let most = (size.area() / 16)
                    .clamp(1, 3)
                    .min(self.sample_portals.into());
                recipe.portals = 1 + rng.index(most) as u8;
            }
            let is_scattered = seed % 2 == 1 || self.link_rule() == LinkRule::Open;
            let maze = self.varied(recipe, is_scattered, &mut rng)?;
            let Some(path) = path_of(&maze).filter(|path| path.len() > 1) else {
                continue;
            };
            let is_link = |pair: &[CellId]| maze.link_between(pair[0], pair[1]).is_some();
            if may_have_links && nth < TRIES / 2 && !path.windows(2).any(is_link) {
                continue;
            }
            if is_solvable {
                return Ok(maze);
            } else if let Some(blocked) = self.blocked(maze, &mut rng) {
                return Ok(blocked);
            }
        }
        Err(too_small(size))
    }

    /// A maze whose walls are carved or scattered, with its marked ends anywhere. It may have no path.
    fn varied(
        &self,
        recipe: Recipe,
        is_scattered: bool,
        rng: &mut SeededRng,
    ) -> Result<Maze, String> {
        self.check_recipe(recipe)?;
        let (Body::Cells(_, spelling), Some(_)) = (&self.body, self.link_marks()) else {
            return self.carved(recipe);
        };
        let count = u32::from(recipe.floors);
        let is_free = |habit: EndPlacement, is_marked: bool| {
            is_marked && habit.basis == EndSource::Told && habit.door.is_none()
        };
        let is_start_free = is_free(self.habits.start, spelling.start.is_some());
        let is_goal_free = is_free(self.habits.goal, spelling.goal.is_some());
        let mut ends = EndFloors {
            start: 0,
            goal: count - 1,
        };
        if is_start_free && is_goal_free {
            ends.start = rng.below(count);
            ends.goal = rng.below(count);
        } else if !self.is_sample_climbed {
            std::mem::swap(&mut ends.start, &mut ends.goal);
        }
        let mut maze = self.carved_floors(recipe, ends, rng)?;
        if is_scattered {
            let wall_percent = if self.link_rule() == LinkRule::Open && count > 1 {
                48
            } else {
                28
            };
            for cell in maze.size().ids() {
                let is_solid = self.is_border(&maze, cell) || rng.below(100) < wall_percent;
                maze.set_solid(cell, is_solid);
            }
        }
        let area = floor_area(&maze);
        let mut place = |is_free: bool, floor: u32, usual: CellId| {
            let mut cells = (0..TRIES).map(|_| CellId(floor * area + rng.below(area)));
            match cells.find(|&cell| !maze.is_solid(cell)) {
                Some(cell) if is_free => cell,
                _ => usual,
            }
        };
        let start = place(is_start_free, ends.start, maze.start_id());
        let goal = place(is_goal_free, ends.goal, maze.goal_ids()[0]);
        move_ends(&mut maze, start, goal);
        self.place_links(&mut maze, recipe, ends, rng);
        Ok(maze)
    }

    /// Walls up a cell of the shortest path until there is none. It spares the links if it can.
    fn blocked(&self, mut maze: Maze, rng: &mut SeededRng) -> Option<Maze> {
        while let Some(path) = path_of(&maze) {
            let mut cells = path.get(1..path.len() - 1)?.to_vec();
            cells.retain(|&cell| maze.bridged_sides(cell).is_empty());
            rng.shuffle(&mut cells);
            let wall = cells
                .into_iter()
                .min_by_key(|&cell| maze.link_ends(cell).count())?;
            maze.set_solid(wall, true);
            maze = self.settled(maze);
        }
        Some(maze)
    }
}
