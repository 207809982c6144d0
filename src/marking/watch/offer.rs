//! Finding a program's maze, and handing it over in every usual way at once.

mod plain;
mod unattended;

use std::path::Path;

use super::{
    Built, SourceMaze, WatchError, WatchRequest,
    build::local_name,
    driver::Driver,
    handover::marked_text,
    place::{KnownMaze, LiteralMaze, mazes_in_sources},
    run::Offer,
    toolchain::GIVEN_MAZE,
};
use crate::{
    format::{self, ReadOptions},
    marking::{
        running::{Program, disk},
        sources::Sources,
    },
    maze::{Maze, Size},
};

/// The maze's name in the scratch copy. It is short, since programs read it into small buffers.
const MAZE_NAME: &str = "maze.txt";

/// The most files, and the longest file, that are tried as the maze beside a program.
const MOST_BESIDE: usize = 50;
const LONGEST_BESIDE: u64 = 4 << 20;

/// The mazes that a program may search, and the ways to hand it one, the likeliest first.
pub(super) struct Offers {
    pub mazes: Vec<KnownMaze>,
    pub ways: Vec<Offer>,
    /// Whether there was a file to hand over.
    pub has_file: bool,
}

impl Built {
    /// Puts the maze under each name that the program may open. Without one, it is the one beside it.
    pub(super) fn offers(
        &self,
        given: Option<&[u8]>,
        request: &WatchRequest,
    ) -> Result<Offers, WatchError> {
        let project = &self.project;
        if let Some(driver) = &project.driver {
            let maze = given
                .map(<[u8]>::to_vec)
                .or_else(|| self.maze_for_driver(driver, request));
            let reading = maze.map(|it| driver.read(&it, &request.read)).transpose()?;
            if driver.takes_grid() {
                let reading =
                    reading.ok_or_else(|| WatchError::NoMazeFor(driver.function_name()))?;
                let handover = driver.hand_over(&reading.maze, &reading.symbols)?;
                self.write(GIVEN_MAZE, handover.file.as_bytes())?;
                return Ok(self.offer_of(&handover.maze, &[], request));
            }
            // The function has a maze or reads one, and may still want its ends.
            let own = reading.map_or_else(|| Maze::open(Size::DEFAULT), |it| it.maze);
            self.write(GIVEN_MAZE, driver.hand_over(&own, &[])?.file.as_bytes())?;
        }
        let written = project.file_names();
        let mut names: Vec<&str> = written.iter().map(|it| local_name(it)).collect();
        let own_name = request.file_name.as_deref().map(Path::to_string_lossy);
        names.extend(own_name.as_deref().map(local_name));
        let own_file = |name: &str| small_file(&project.folder.join(name));
        let is_maze =
            |bytes: &Vec<u8>| !KnownMaze::of_bytes(bytes, &request.read, false).is_empty();

        let mut files: Vec<Vec<u8>> = match given {
            Some(bytes) => vec![bytes.to_vec()],
            None => names
                .iter()
                .filter_map(|name| own_file(name))
                .filter(is_maze)
                .collect(),
        };
        let literals = mazes_in_sources(&project.sources, project.language, &request.read);
        let reads_input = project.reads_input();
        if files.is_empty() && reads_input {
            files.extend(maze_beside(&project.folder, &request.read));
        }
        let is_read = reads_input && files.len() == 1 && literals.is_empty();
        let mut mazes = Vec::from_iter(
            files
                .iter()
                .map(|it| KnownMaze::of_bytes(it, &request.read, is_read)),
        );
        let size = mazes
            .first()
            .and_then(|it| it.maze.as_ref())
            .map_or(Size::DEFAULT, |it| it.size());
        mazes.extend(literals);

        let Some(maze) = files.first() else {
            let ways = vec![self.offer(&[], request.input.as_deref().or(Some("")), &[], size)];
            return Ok(Offers {
                mazes,
                ways,
                has_file: false,
            });
        };
        // A file that the program opens, and that is no maze, holds something else that it needs.
        for name in &names {
            if own_file(name).is_none_or(|own| given.is_some() && is_maze(&own)) {
                self.write(name, maze)?;
            }
        }
        if !names.contains(&MAZE_NAME) {
            self.write(MAZE_NAME, maze)?;
        }
        let inputs = match request.input.as_deref() {
            Some(input) => vec![Some(input)],
            None => vec![None, Some("{}"), Some("{rows} {cols}\n{maze}")],
        };
        let mut ways = Vec::new();
        for arguments in [&[MAZE_NAME][..], &[]] {
            ways.extend(
                inputs
                    .iter()
                    .map(|&input| self.offer(arguments, input, maze, size)),
            );
        }
        Ok(Offers {
            mazes,
            ways,
            has_file: true,
        })
    }

    /// The first maze in the sources, or else the one beside them.
    fn maze_for_driver(&self, driver: &Driver, request: &WatchRequest) -> Option<Vec<u8>> {
        let project = &self.project;
        let literals = LiteralMaze::all_in(&project.sources, project.language);
        let mut texts = literals.iter().map(|it| it.text().into_bytes());
        let own = texts.find(|it| driver.read(it, &request.read).is_ok());
        own.or_else(|| maze_beside(&project.folder, &request.read))
    }

    /// The program's other searches may still be on other mazes in its source.
    pub(super) fn offers_in_place(
        &self,
        own: &SourceMaze,
        other: &Maze,
        request: &WatchRequest,
    ) -> Offers {
        let mut literals = LiteralMaze::all_in(&self.project.sources, self.project.language);
        literals.retain(|it| !own.has_copy(it));
        self.offer_of(other, &literals, request)
    }

    /// A maze that the program gets from Mazescope's own code, and so need not be offered.
    fn offer_of(&self, other: &Maze, literals: &[LiteralMaze], request: &WatchRequest) -> Offers {
        let known = |text: String, is_read| {
            KnownMaze::of_bytes(text.as_bytes(), &ReadOptions::for_game(), is_read)
        };
        let mut mazes = vec![known(marked_text(other), literals.is_empty())];
        mazes.extend(literals.iter().map(|it| known(it.text(), false)));
        let input = request.input.as_deref().or(Some(""));
        Offers {
            mazes,
            ways: vec![self.offer(&[], input, &[], other.size())],
            has_file: false,
        }
    }

    /// With nothing to type, the maze itself is the program's input.
    fn offer(&self, arguments: &[&str], input: Option<&str>, maze: &[u8], size: Size) -> Offer {
        let program = Program {
            input: input.map(str::to_owned),
            file_name: input.map(|_| MAZE_NAME.into()),
            ..Program::in_folder(&self.project.folder)
        };
        Offer {
            arguments: arguments.iter().map(|&it| it.to_owned()).collect(),
            input: program.standard_input(maze, MAZE_NAME, size),
        }
    }
}

fn small_file(path: &Path) -> Option<Vec<u8>> {
    if disk::length(path)? > LONGEST_BESIDE {
        return None;
    }
    disk::read(path, LONGEST_BESIDE).ok()
}

/// The first text file in a folder that is a maze. One with "maze" in its name comes first.
fn maze_beside(folder: &Path, options: &ReadOptions) -> Option<Vec<u8>> {
    let sources = Sources::in_folder(folder);
    let is_data = |file: &&Path| {
        let ending = file
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        ["", "txt", "dat", "csv", "in", "maze", "map"].contains(&&*ending)
            && file.components().count() <= 2
    };
    let mut files: Vec<&Path> = sources.all().filter(is_data).collect();
    files.sort_by_key(|file| !file.to_string_lossy().to_lowercase().contains("maze"));
    let contents = files
        .iter()
        .take(MOST_BESIDE)
        .filter_map(|file| small_file(&folder.join(file)));
    contents
        .filter(|bytes| !format::is_picture(bytes))
        .find(|bytes| format::read(bytes, options).is_ok())
}
