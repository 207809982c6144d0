//! Making mazes that have a dialect's floors and links.
//!
//! A generator's own stairs may stand where a grid of symbols cannot mark them. So each floor is
//! carved by itself, and the links are then placed as the dialect needs them.

use super::{
    Dialect,
    place_links::{EndFloors, TRIES},
};
use crate::{
    algorithms::{
        generate::{Blueprint, Recipe, SeededRng},
        solve::Solver,
    },
    format::{LinkRule, links::LinkMarks},
    maze::{Cell, CellId, Maze, Size, grid::Lattice},
};

impl Dialect {
    /// The recipe of a maze with the sample's size, floors and links.
    pub fn usual_recipe(&self, seed: u64) -> Recipe {
        Recipe {
            floors: self.sample_floors,
            portals: self.sample_portals,
            weave: if self.is_sample_woven { 50 } else { 0 },
            ..Recipe::new(self.sample_size, seed)
        }
    }

    /// A maze that can be solved, whose floors have the recipe's size as they are written.
    pub fn generate(&self, recipe: Recipe) -> Result<Maze, String> {
        self.check_recipe(recipe)?;
        if self.link_marks().is_none() {
            return self.carved(recipe);
        }
        let last = u32::from(recipe.floors) - 1;
        let floors = if self.is_sample_climbed {
            EndFloors {
                start: 0,
                goal: last,
            }
        } else {
            EndFloors {
                start: last,
                goal: 0,
            }
        };
        let mut rng = SeededRng::new(recipe.seed);
        for _ in 0..TRIES {
            let mut maze = self.carved_floors(recipe, floors, &mut rng)?;
            if self.link_rule() == LinkRule::Open {
                self.fill_every_second_floor(&mut maze, recipe.loops, &mut rng);
            }
            self.place_links(&mut maze, recipe, floors, &mut rng);
            let has_its_portals = maze.link_count() >= recipe.portals.into();
            if has_its_portals && path_of(&maze).is_some_and(|path| path.len() > 1) {
                return Ok(maze);
            }
        }
        Err(too_small(recipe.size))
    }

    fn most_portals(&self) -> usize {
        match self.link_marks() {
            Some(LinkMarks::Portals(symbols)) => symbols.len(),
            None if self.own_format().is_some() => Recipe::MOST_PORTALS.into(),
            _ => 0,
        }
    }

    pub(super) fn check_recipe(&self, recipe: Recipe) -> Result<(), String> {
        self.check_writable()?;
        if !(1..=self.most_floors()).contains(&recipe.floors) {
            return Err(self.floor_limit_in_words());
        }
        let has_tunnels = recipe.weave > 0 && self.own_format().is_none();
        if has_tunnels || usize::from(recipe.portals) > self.most_portals() {
            return Err(self.links_in_words());
        }
        if self.link_marks().is_some() {
            Lattice::check_area(recipe.size)?;
        }
        Ok(())
    }

    /// The generator's own maze, fitted to the dialect.
    pub(super) fn carved(&self, recipe: Recipe) -> Result<Maze, String> {
        let blueprint = Blueprint::from(self.recipe_for(recipe)?);
        blueprint.check()?;
        if recipe.has_links() {
            return Ok(blueprint.generate());
        }
        self.fit_generated(blueprint.generate(), recipe.size)
    }

    /// Floors that are carved one by one, with their ends where the sample has them and no links.
    pub(super) fn carved_floors(
        &self,
        recipe: Recipe,
        ends: EndFloors,
        rng: &mut SeededRng,
    ) -> Result<Maze, String> {
        let lattice = Lattice::squares(recipe.size).checked_stack(recipe.floors.into())?;
        let mut maze = Maze::open_floors(lattice);
        let mut start = CellId::FIRST;
        let mut goal = CellId::FIRST;
        for floor in 0..lattice.floors.count() {
            let plan = self.carved(Recipe {
                seed: rng.below(u32::MAX).into(),
                floors: 1,
                portals: 0,
                ..recipe
            })?;
            let on_floor = |id: CellId| CellId(floor * recipe.size.area() as u32 + id.0);
            for id in plan.size().ids() {
                // A door belongs only on the floor that has its end.
                let is_border = self.is_border(&plan, id);
                maze.set_solid(on_floor(id), plan.is_solid(id) || is_border);
                maze.set_cost(on_floor(id), plan.cost(id));
            }
            if floor == ends.start {
                start = on_floor(plan.start_id());
            }
            if floor == ends.goal {
                goal = on_floor(plan.goal_ids().first().copied().unwrap_or_default());
            }
        }
        maze.drop_unit_costs();
        move_ends(&mut maze, start, goal);
        Ok(maze)
    }

    pub(super) fn is_border(&self, maze: &Maze, cell: CellId) -> bool {
        self.habits.is_walled && maze.sides(cell).size() < 4
    }
}

pub(super) fn move_ends(maze: &mut Maze, start: CellId, goal: CellId) {
    maze.set_solid(start, false);
    maze.set_solid(goal, false);
    maze.place_ends(start, vec![goal]);
}

pub(super) fn path_of(maze: &Maze) -> Option<Vec<CellId>> {
    let solution = maze.solve(Solver::Queue);
    let id = |&cell: &Cell| maze.size().id(cell);
    Some(solution.path()?.iter().map(id).collect())
}

pub(super) fn too_small(size: Size) -> String {
    format!("{size} has too little room for the links of the sample's form")
}
