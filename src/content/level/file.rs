//! Reading a level file, and saying where it is wrong.

use std::{ops::RangeInclusive, sync::Arc};

use toml::Spanned;

use super::{
    Aid, BeTheContainer, Challenge, Detective, Escape, Level, LevelKind, LevelMaze, Pack,
    Trickster, TricksterAim, escape,
    suspect::Suspect,
    tables::{LevelTable, Names, PackTable},
};
use crate::{
    Maze, ReadError, Solver,
    content::{
        toml_file::{TomlReader, given},
        view::MazeSource,
    },
    format::{self, Fault, ReadOptions, decode},
    support::{words::printable, work},
};

const MOST_LEVELS: usize = 60;
// These limits are in characters, and let each text fit its place on screen.
const LONGEST_TITLE: usize = 40;
const LONGEST_SENTENCE: usize = 200;

impl Pack {
    pub async fn read_in_slices(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = decode(bytes)?;
        let reader = TomlReader {
            text: &text,
            folder: None,
        };
        pack(reader).await.map_err(|fault| fault.locate(&text))
    }
}

async fn pack(reader: TomlReader<'_>) -> Result<Pack, Fault<'_>> {
    let version = reader.version()?;
    let expected = "version 1; a newer Mazescope may read these levels";
    reader.require(&version, *version.get_ref() == 1, expected)?;
    let file: PackTable = reader.toml()?;
    if !(1..=MOST_LEVELS).contains(&file.level.len()) {
        let expected = format!("expected 1 to {MOST_LEVELS} [[level]] tables");
        return Err(Fault::at(reader.text, expected));
    }
    let mut levels: Vec<Arc<Level>> = Vec::new();
    for table in &file.level {
        let level = LevelReader { reader, table }.level()?;
        if levels.iter().any(|earlier| earlier.title == level.title) {
            let why = "results are kept by title, and another level has this one";
            return Err(reader.fault(&table.title, why));
        }
        levels.push(Arc::new(level));
        work::pause().await;
    }
    Ok(Pack {
        title: words(reader, &file.title, LONGEST_TITLE)?,
        levels,
        source: reader.text.to_owned(),
    })
}

/// A text on one line, however the file wraps it, and of at most `most` characters.
fn words<'t>(
    reader: TomlReader<'t>,
    text: &Spanned<String>,
    most: usize,
) -> Result<String, Fault<'t>> {
    let words = printable(&Vec::from_iter(text.get_ref().split_whitespace()).join(" "));
    let fits = (1..=most).contains(&words.chars().count());
    reader.require(text, fits, &format!("1 to {most} characters"))?;
    Ok(words)
}

#[derive(Clone, Copy)]
struct LevelReader<'t, 'l> {
    reader: TomlReader<'t>,
    table: &'l LevelTable,
}

impl<'t> LevelReader<'t, '_> {
    fn level(self) -> Result<Level, Fault<'t>> {
        let Self { reader, table } = self;
        if let Some((key, place)) = table.stray_key() {
            return Err(Fault {
                at: reader.text.get(place..),
                message: format!("this kind of level has no `{key}`"),
            });
        }
        Ok(Level {
            title: words(reader, &table.title, LONGEST_TITLE)?,
            instruction: words(reader, &table.instruction, LONGEST_SENTENCE)?,
            lesson: match &table.lesson {
                Some(text) => words(reader, text, LONGEST_SENTENCE)?,
                None => String::new(),
            },
            challenge: match table.kind.get_ref() {
                LevelKind::Escape => Challenge::Escape(self.escape()?.into()),
                LevelKind::Container => Challenge::Container(self.container()?.into()),
                LevelKind::Trickster => Challenge::Trickster(self.trickster()?.into()),
                LevelKind::Detective => Challenge::Detective(self.detective()?.into()),
            },
        })
    }

    /// An error about the level as a whole, which points at its title.
    fn refusal(self, why: impl ToString) -> Fault<'t> {
        self.reader.fault(&self.table.title, why)
    }

    /// The level's maze. If it is generated, the seed goes up by one for each of a detective's cases.
    fn maze(self, case: usize) -> Result<LevelMaze, Fault<'t>> {
        let Self { reader, table } = self;
        let maze = match (&table.maze, &table.drawing) {
            (Some(maze), None) => match reader.maze(maze.get_ref())? {
                MazeSource::Given(given) => given.maze,
                MazeSource::Generated(mut blueprint) => {
                    LevelMaze::check_size(blueprint.lattice().size.area())
                        .map_err(|why| reader.fault(maze, why))?;
                    blueprint.recipe.seed = blueprint.recipe.seed.wrapping_add(case as u64);
                    blueprint.generate().into()
                }
            },
            (None, Some(drawing)) => self.drawn(drawing)?.into(),
            _ => return Err(self.refusal("expected either a `maze` or a `drawing`")),
        };
        let settings = reader.settings(&table.order, &table.mark, &None)?;
        LevelMaze::new(maze, settings).map_err(|why| self.refusal(why))
    }

    /// Reads a maze that is drawn in the file. A doubt is an error, as nobody is there to settle it.
    fn drawn(self, drawing: &Spanned<String>) -> Result<Maze, Fault<'t>> {
        let blame = |why: String| {
            self.reader
                .fault(drawing, format!("in this drawing: {why}"))
        };
        let reading = format::read(drawing.get_ref().as_bytes(), &ReadOptions::for_game());
        let reading = reading.map_err(|error| blame(error.without_flags().to_string()))?;
        match reading.doubt_in_own_file() {
            Some(doubt) => Err(blame(format!(
                "it can be read only by guessing ({}); use # for walls, S for the start and \
                 E for the goal",
                doubt.guess
            ))),
            None => Ok(reading.maze),
        }
    }

    fn solver(self, choices: &[Solver]) -> Result<Solver, Fault<'t>> {
        let name = self.table.solver.as_ref();
        name.map_or(Ok(Solver::Stack), |name| {
            self.reader.among(name, choices, Solver::name)
        })
    }

    fn count(
        self,
        value: &Option<Spanned<usize>>,
        most: usize,
    ) -> Result<Option<usize>, Fault<'t>> {
        self.reader.within(value, 1..=most, &format!("1 to {most}"))
    }

    fn escape(self) -> Result<Escape, Fault<'t>> {
        let Self { reader, table } = self;
        let solver = |name| reader.among(name, &Solver::cell_by_cell(), Solver::name);
        let rivals = match &table.rivals {
            None => [Solver::Stack, Solver::Queue],
            Some(names) => match names.get_ref().as_slice() {
                [one, other] if one != other => [solver(one)?, solver(other)?],
                _ => return Err(reader.fault(names, "expected two different solvers")),
            },
        };
        let speed = reader.within(&table.speed, 0.1..=5.0, "0.1 to 5 moves a second")?;
        let terms = escape::EscapeRules {
            rivals,
            speed: speed.unwrap_or(1.5),
            is_foggy: given(&table.fog).unwrap_or(false),
            spare: given(&table.spare).map(u32::from),
        };
        Escape::new(self.maze(0)?, &terms).map_err(|why| self.refusal(why))
    }

    fn container(self) -> Result<BeTheContainer, Fault<'t>> {
        let most = BeTheContainer::MOST_PICKS;
        let maze = self.maze(0)?;
        let aid = given(&self.table.aid).unwrap_or_default();
        if aid == Aid::Labels {
            maze.check_room_for_numbers()
                .map_err(|why| self.refusal(why))?;
        }
        let solver = self.solver(&BeTheContainer::SOLVERS)?;
        let picks = self.count(&self.table.picks, most)?.unwrap_or(most);
        Ok(BeTheContainer::new(maze, solver, aid, picks))
    }

    fn trickster(self) -> Result<Trickster, Fault<'t>> {
        let table = self.table;
        let solver = self.solver(&Solver::cell_by_cell())?;
        let aim = given(&table.aim).unwrap_or_default();
        let walls = self.count(&table.walls, Trickster::MOST_WALLS)?;
        let is_queue = aim == TricksterAim::BeatTheQueue && solver == Solver::Queue;
        if is_queue && let Some(name) = &table.solver {
            return Err(self.reader.fault(name, "the queue cannot beat itself"));
        }
        let level = Trickster::new(self.maze(0)?, solver, aim, walls.unwrap_or(1));
        let level = level.map_err(|why| self.refusal(why))?;
        match &table.target {
            None => Ok(level),
            Some(target) => level
                .aiming_at(*target.get_ref())
                .map_err(|why| self.reader.fault(target, why)),
        }
    }

    fn suspects(
        self,
        key: &str,
        names: &Names,
        count: RangeInclusive<usize>,
    ) -> Result<Vec<Suspect>, Fault<'t>> {
        let names = names
            .as_ref()
            .ok_or_else(|| self.refusal(format!("a detective needs `{key}`")))?;
        let expected = format!("{} to {} names", count.start(), count.end());
        self.reader
            .require(names, count.contains(&names.get_ref().len()), &expected)?;
        let all: Vec<Suspect> = Suspect::all().collect();
        let suspect = |name| self.reader.among(name, &all, Suspect::name);
        names.get_ref().iter().map(suspect).collect()
    }

    fn detective(self) -> Result<Detective, Fault<'t>> {
        let table = self.table;
        let suspects = self.suspects("suspects", &table.suspects, 2..=Detective::MOST_SUSPECTS)?;
        let culprits = self.suspects("culprits", &table.culprits, 1..=Detective::MOST_CASES)?;
        let names = table.culprits.iter().flat_map(|names| names.get_ref());
        let mut cases = Vec::new();
        for (guilty, name) in culprits.into_iter().zip(names) {
            let place = suspects.iter().position(|&suspect| suspect == guilty);
            let place =
                place.ok_or_else(|| self.reader.fault(name, "it is not among the suspects"))?;
            cases.push((self.maze(cases.len())?, place));
        }
        let meant = self.solver(&[Solver::Stack, Solver::Queue])?;
        Detective::new(suspects, meant, cases).map_err(|why| self.refusal(why))
    }
}
