//! The compiler or interpreter of each language, and the commands that build and run a program.

use std::{env, path::Path};

use super::{Language, Project, WatchError};
use crate::marking::running::disk;

/// The folder in a scratch copy that holds what Mazescope adds.
pub(super) const OWN_FOLDER: &str = "_mazescope";

/// The file that holds the maze for a driver, or for a source whose own maze is replaced.
pub(super) const GIVEN_MAZE: &str = "_mazescope/maze";

const PYTHON_DRIVER: &str = "mazescope_driver.py";

/// The classes, and the folders from which an IDE would let a program load its resources.
const CLASS_PATH: [&str; 5] = [OWN_FOLDER, ".", "src", "resources", "src/main/resources"];

/// With some compilers, `<iostream>` brings these in, so a program that builds there may not name them.
const IMPLIED_HEADERS: &str =
    "-include climits -include cstdint -include cstring -include algorithm";

/// The ways to build that are tried when the first does not work.
#[derive(Clone, Copy)]
pub(super) struct BuildOptions {
    pub has_probes: bool,
    pub has_sanitisers: bool,
    pub is_modern_cpp: bool,
}

/// What is built with a program, beside its probes.
#[derive(Clone, Copy, Default)]
pub(super) struct Additions {
    /// Whether it looks its maze up in the file [`GIVEN_MAZE`].
    pub has_given_maze: bool,
}

pub(super) struct Toolchain {
    language: Language,
    /// The compiler, or Python.
    tool: &'static str,
}

impl Toolchain {
    /// The error says how to get what is missing.
    pub fn find(language: Language) -> Result<Self, WatchError> {
        let tools: &[&str] = match language {
            Language::Python if cfg!(windows) => &["py", "python", "python3"],
            Language::Python => &["python3", "python"],
            Language::C => &["gcc", "clang", "cc"],
            Language::Cpp => &["g++", "clang++", "c++"],
            Language::Java => &["javac"],
        };
        match tools.iter().find(|tool| disk::is_installed(tool)) {
            Some(tool) => Ok(Self { language, tool }),
            None => Err(WatchError::NoTool {
                language: language.name(),
                tool: tools[0],
                advice: how_to_get(language),
            }),
        }
    }

    /// The files that log what the probes see, by their names in [`OWN_FOLDER`].
    pub fn runtime(&self) -> Vec<(&'static str, &'static str)> {
        let header = (
            "mazescope_probe.h",
            include_str!("runtime/mazescope_probe.h"),
        );
        let c_text = include_str!("runtime/mazescope_probe.c");
        match self.language {
            Language::Python => vec![(
                "mazescope_probe.py",
                include_str!("runtime/mazescope_probe.py"),
            )],
            Language::C => vec![("mazescope_probe.c", c_text), header],
            Language::Cpp => vec![("mazescope_probe.cpp", c_text), header],
            Language::Java => vec![("Probe.java", include_str!("runtime/Probe.java"))],
        }
    }

    /// The files that read [`GIVEN_MAZE`]. The first is compiled.
    pub fn given_maze_runtime(&self) -> Vec<(&'static str, &'static str)> {
        let header = (
            "mazescope_given.h",
            include_str!("driver/runtime/mazescope_given.h"),
        );
        let c_text = include_str!("driver/runtime/mazescope_given.c");
        match self.language {
            Language::Python => vec![(
                PYTHON_DRIVER,
                include_str!("driver/runtime/mazescope_driver.py"),
            )],
            Language::C => vec![("mazescope_given.c", c_text), header],
            Language::Cpp => vec![("mazescope_given.cpp", c_text), header],
            Language::Java => vec![("Given.java", include_str!("driver/runtime/Given.java"))],
        }
    }

    fn runtime_path(&self) -> String {
        format!("{OWN_FOLDER}/{}", self.runtime()[0].0)
    }

    pub fn build_command(
        &self,
        project: &Project,
        additions: Additions,
        options: BuildOptions,
    ) -> Vec<String> {
        let mut line = self.tool.to_owned();
        let mut files = project.compiled_names();
        let has_given_maze = additions.has_given_maze || project.driver.is_some();
        if let Some(driver) = &project.driver {
            // A driver in C or C++ includes the function's source.
            if self.language.is_c_family() {
                files.retain(|it| *it != format!("./{}", driver.source_name));
            }
            files.push(format!("{OWN_FOLDER}/{}", driver.file_name));
        }
        if has_given_maze {
            let compiled = self.given_maze_runtime().first().map(|it| it.0);
            files.extend(compiled.map(|name| format!("{OWN_FOLDER}/{name}")));
        }
        match self.language {
            Language::Python => line += &format!(" {} --check", self.runtime_path()),
            Language::Java => {
                // The quick compiler and the simplest collector start soonest.
                line += " -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Duser.language=en";
                line += &format!(" -encoding UTF-8 -nowarn -proc:none -d {OWN_FOLDER}");
                files.push(self.runtime_path());
            }
            Language::C | Language::Cpp => {
                line += &format!(
                    " -g1 -w -I. -o {OWN_FOLDER}/program{}",
                    env::consts::EXE_SUFFIX
                );
                if options.is_modern_cpp {
                    line += &format!(" -std=gnu++2a {IMPLIED_HEADERS}");
                }
                if options.has_sanitisers {
                    line += " -fsanitize=address,bounds -fsanitize-recover=address -DMAZESCOPE_SANITISED";
                }
                if project.driver.is_some() {
                    line += " -Dmain=mazescope_own_main";
                    if self.language == Language::Cpp {
                        line += " -fno-access-control";
                    }
                }
                if has_given_maze {
                    line += &format!(" -include {OWN_FOLDER}/mazescope_given.h");
                }
                if options.has_probes {
                    line += &format!(" -Wno-narrowing -include {OWN_FOLDER}/mazescope_probe.h");
                    files.push(self.runtime_path());
                }
                let headers = project
                    .sources
                    .iter()
                    .filter_map(|it| it.name.rsplit_once('/'));
                files.extend(headers.map(|(folder, _)| format!("-I./{folder}")));
                files.push("-lm".to_owned());
            }
        }
        line.split(' ').map(str::to_owned).chain(files).collect()
    }

    pub fn run_command(&self, project: &Project, folder: &Path) -> Vec<String> {
        match self.language {
            Language::Python => vec![
                self.tool.to_owned(),
                self.runtime_path(),
                match &project.driver {
                    Some(_) => format!("{OWN_FOLDER}/{PYTHON_DRIVER}"),
                    None => format!("./{}", project.sources[0].name),
                },
            ],
            Language::Java => {
                let line = format!(
                    "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx700m -Djava.awt.headless=true -cp {}",
                    CLASS_PATH.join(if cfg!(windows) { ";" } else { ":" })
                );
                line.split(' ')
                    .map(str::to_owned)
                    .chain([project.main_class()])
                    .collect()
            }
            Language::C | Language::Cpp => {
                let program = folder.join(OWN_FOLDER).join("program");
                vec![program.to_string_lossy().into_owned()]
            }
        }
    }
}

impl Toolchain {
    /// The commands that may build a program as it is, the likeliest first.
    pub fn plain_build_commands(&self, project: &Project) -> Vec<Vec<String>> {
        let mut files = project.compiled_names();
        let suffix = env::consts::EXE_SUFFIX;
        let flags = match self.language {
            Language::Python => "-m py_compile".to_owned(),
            Language::Java => format!(
                "-J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -proc:none -d {OWN_FOLDER}"
            ),
            Language::C | Language::Cpp => {
                let names = project.sources.iter().map(|it| &it.name);
                let folders = names.filter_map(|name| name.rsplit_once('/'));
                files.extend(folders.map(|(folder, _)| format!("-I./{folder}")));
                files.push("-lm".to_owned());
                format!("-w -I. -o {OWN_FOLDER}/program{suffix}")
            }
        };
        let mut usual = vec![self.tool.to_owned()];
        usual.extend(flags.split(' ').map(str::to_owned).chain(files));
        let mut commands = vec![usual.clone()];
        // Older compilers let a C header define a global variable for several sources.
        let other_flags = match self.language {
            Language::Cpp => Some(format!("-std=gnu++2a {IMPLIED_HEADERS}")),
            Language::C => Some("-fcommon".to_owned()),
            _ => None,
        };
        if let Some(flags) = other_flags {
            usual.extend(flags.split(' ').map(str::to_owned));
            commands.push(usual);
        }
        commands
    }
}

fn how_to_get(language: Language) -> &'static str {
    match (language, env::consts::OS) {
        (Language::Python, "linux") => "install it with `sudo apt install python3`",
        (Language::Python, _) => "get it from python.org",
        (Language::Java, "linux") => "install it with `sudo apt install default-jdk`",
        (Language::Java, _) => "get a JDK from adoptium.net",
        (_, "linux") => "install it with `sudo apt install g++`",
        (_, "macos") => "install it with `xcode-select --install`",
        _ => "get MinGW-w64 from msys2.org, and add its bin folder to PATH",
    }
}
