//! Other mazes for a program to search, in the form that it reads.

use super::request::{MazeOrigin, Request};
use crate::{
    Maze, Recipe,
    content::{
        link::{self, LinkTarget},
        view::MazeSource,
    },
    support::work,
};

/// Enough loops that a stack and a queue find different paths.
const LOOPS: u8 = 30;

/// The text of a maze, written as the student's own is.
pub(super) fn written_like(request: &Request, origin: &MazeOrigin) -> Result<String, String> {
    let dialect = request.sample()?.reading.dialect;
    let maze = match origin {
        MazeOrigin::Seed(seed) => dialect.generate(Recipe {
            loops: LOOPS,
            ..dialect.usual_recipe((*seed).into())
        })?,
        MazeOrigin::Link(address) => {
            let maze = maze_of(address)?;
            if !maze.has_whole_floors_of_squares() {
                return Err("a program can only be given a rectangle of square cells".to_owned());
            }
            dialect.fit(&maze)?
        }
    };
    let mut bytes = Vec::new();
    let written = dialect.write(&maze, &mut bytes);
    written.map_err(|error| error.to_string())?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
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
