//! Other mazes for a program to search, in the form that it reads.

use super::request::{MazeOrigin, Request};
use crate::{
    Maze, Recipe,
    content::{
        link::{self, LinkTarget},
        view::MazeSource,
    },
    format::Dialect,
    support::work,
};

/// Enough loops that a stack and a queue find different paths.
const LOOPS: u8 = 30;

/// The text of a maze, written as the student's own is.
pub(super) fn written_like(request: &Request, origin: &MazeOrigin) -> Result<String, String> {
    let dialect = request.sample()?.reading.dialect;
    let maze = match origin {
        MazeOrigin::Seed(seed) => random(&dialect, *seed)?,
        MazeOrigin::Link(address) => {
            let maze = maze_of(address)?;
            if !maze.is_plain() {
                return Err("a program can only be given a rectangle of square cells".to_owned());
            }
            dialect.fit(&maze).map_err(|error| error.to_string())?
        }
    };
    let mut bytes = Vec::new();
    let written = dialect.write(&maze, &mut bytes);
    written.map_err(|error| error.to_string())?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn random(dialect: &Dialect, seed: u32) -> Result<Maze, String> {
    let size = dialect.sample_size;
    let mut asked = Recipe::new(size, seed.into());
    asked.loops = LOOPS;
    let carved = dialect.recipe_for(asked)?.generate();
    let fitted = dialect.fit_generated(carved, size);
    fitted.map_err(|error| error.to_string())
}

fn maze_of(address: &str) -> Result<Maze, String> {
    let link = work::finish(link::read(address)).map_err(|error| error.to_string())?;
    let LinkTarget::View(view) = link.target else {
        return Err("the game was showing a level, and not a maze of yours".to_owned());
    };
    Ok(match view.maze {
        MazeSource::Generated(blueprint) => blueprint.generate(),
        MazeSource::Given(given) => Maze::clone(&given.maze),
    })
}
