//! A build of a program without probes, for running it quickly on many mazes.

use std::{path::Path, process::Command};

use super::{maze_beside, small_file, unattended::unattended};
use crate::marking::{
    running::{PlainBuild, Program, ScratchCopy, confine, disk},
    trace::SourceFile,
    watch::{
        Language, Project, WatchError, WatchRequest,
        build::{complaint_of, errors_in, local_name},
        place::{KnownMaze, LiteralMaze},
        toolchain::{OWN_FOLDER, Toolchain},
    },
};

impl Project {
    /// Whether something in its sources looks like a maze.
    pub fn may_have_own_maze(&self) -> bool {
        !LiteralMaze::all_in(&self.sources, self.language).is_empty()
    }

    /// Builds a scratch copy that makes no pauses, and that opens no file outside itself.
    pub fn plain_build(&self, request: &WatchRequest) -> Result<PlainBuild, WatchError> {
        let toolchain = Toolchain::find(self.language)?;
        let scratch = ScratchCopy::of(&Program::in_folder(&self.folder))?;
        disk::make_room_for(&scratch.path().join(OWN_FOLDER).join("program"))?;
        let mut texts = self.sources.clone();
        self.fit_for_scratch(&mut texts);
        let mut maze_names = Vec::from_iter(request.file_name.clone());
        let mut own_maze = None;
        for written in self.file_names() {
            let name = local_name(&written);

            let own_file = small_file(&self.folder.join(name));
            let is_maze = |bytes| !KnownMaze::of_bytes(bytes, &request.read, false).is_empty();
            // A file that the program opens, and that is no maze, holds something else that it needs.
            if own_file.as_deref().is_none_or(is_maze) {
                maze_names.push(name.into());
                own_maze = own_maze.or(own_file);
            }
        }

        let mut hurried = texts.clone();
        for source in &mut hurried {
            source.text = unattended(&source.text, self.language);
        }
        let mut versions = vec![hurried, texts];
        versions.dedup();
        let mut command = toolchain.run_command(self, Path::new("."));
        if self.language == Language::Python {
            // The second word is the runtime of the probes.
            command.remove(1);
        }
        let mut complaints = Vec::new();
        for version in &versions {
            // The errors to report are those of the last version, which is the student's own.
            complaints.clear();
            for words in toolchain.plain_build_commands(self) {
                let Some(complaint) = compile(version, &words, scratch.path())? else {
                    return Ok(PlainBuild {
                        scratch,
                        command,
                        maze_names,
                        own_maze: own_maze.or_else(|| maze_beside(&self.folder, &request.read)),
                    });
                };
                complaints.push(complaint);
            }
        }
        let complaint = complaints.first().map_or("", String::as_str);
        if complaint.contains("Missing parentheses in call to 'print'") {
            return Err(WatchError::Python2);
        }
        Err(WatchError::Compile {
            errors: errors_in(complaint, &self.sources),
            sources: self.sources.clone(),
        })
    }
}

/// Returns what the compiler said, if it failed.
fn compile(
    texts: &[SourceFile],
    words: &[String],
    folder: &Path,
) -> Result<Option<String>, WatchError> {
    for source in texts {
        disk::write(&folder.join(&source.name), source.text.as_bytes())?;
    }
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder);
    confine(&mut command);
    complaint_of(command)
}
