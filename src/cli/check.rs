//! `mazescope check`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::{
    Exit,
    args::{self, ReadArgs, SettingsArgs},
    console,
    json::{pair, write_line},
};
use crate::{
    check::{Convention, Finding, Mistake, Question, Rules, Verdict, better_as_visits, check},
    files::{self, OpenError},
    format::Limit,
    maze::Maze,
    solve::Solver,
    words::printable,
};

/// Judge students' answers, and show where each went wrong
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazescope check maze.txt answer.txt
  mazescope check maze.txt visits.txt --visits
  mazescope check maze.txt visits.txt --visits --solver stack --order NSEW --mark push
  mazescope check maze.txt answer.txt visits.txt --csv")]
pub(super) struct Args {
    /// The maze
    file: PathBuf,
    /// What a program printed: a path, or with --visits the visited cells. - is standard input
    #[arg(value_name = "ANSWER", required = true)]
    answers: Vec<PathBuf>,
    /// The answers list the visited cells in order
    #[arg(long)]
    visits: bool,
    /// Print one JSON object an answer
    #[arg(long)]
    json: bool,
    /// Print a CSV table
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// With --visits, accept only this solver. --order, --mark and --duplicates pin the rest
    #[arg(long, value_name = "NAME", value_parser = args::solver_among(&Convention::SOLVERS))]
    solver: Option<Solver>,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    read: ReadArgs,
}

struct Marking {
    name: String,
    verdict: Result<Verdict, Unreadable>,
}

/// Why an answer got no verdict.
#[derive(Debug, thiserror::Error)]
enum Unreadable {
    #[error(transparent)]
    File(OpenError),
    #[error("{0}")]
    Contents(String),
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let maze = args.read.read(&args.file, Limit::CommandLine)?.maze;
    let SettingsArgs {
        order,
        mark,
        duplicates,
        diagonal,
    } = args.settings;
    let question = if args.visits {
        Question::Visits
    } else {
        Question::Path
    };
    if !args.visits
        && (args.solver.is_some() || order.is_some() || mark.is_some() || duplicates.is_some())
    {
        console::note("a convention is pinned only with --visits; any valid path passes");
    }
    let rules = Rules {
        question,
        solver: args.solver,
        order,
        mark,
        duplicates,
        diagonal,
    };
    let judge = |path: &PathBuf| Marking {
        name: files::shown(path),
        verdict: files::read(path)
            .map_err(Unreadable::File)
            .and_then(|bytes| hinted(&maze, &bytes, rules).map_err(Unreadable::Contents)),
    };
    let rows: Vec<Marking> = args
        .answers
        .iter()
        .flat_map(|path| expanded(path))
        .map(|path| judge(&path))
        .collect();

    let lone_error = if let [
        Marking {
            verdict: Err(why),
            name,
        },
    ] = rows.as_slice()
    {
        Some((name, why))
    } else {
        None
    };
    console::print(|out| {
        if args.json {
            rows.iter().try_for_each(|row| write_line(&row.json(), out))
        } else if args.csv {
            write_csv(&rows, out)
        } else if lone_error.is_some() {
            Ok(())
        } else {
            write_table(&rows, out)
        }
    })?;
    match lone_error {
        Some((name, Unreadable::Contents(why))) => {
            anyhow::bail!("Could not open file {name}: {why}")
        }
        Some((_, why)) => anyhow::bail!("{why}"),
        None => {
            Ok(Exit::done_if(rows.iter().all(|row| {
                row.verdict.as_ref().is_ok_and(Verdict::is_valid)
            })))
        }
    }
}

/// Windows' shells leave wildcards to the program.
fn expanded(path: &Path) -> Vec<PathBuf> {
    let pattern = path
        .to_str()
        .filter(|name| name.contains(['*', '?']) && !path.exists());
    let matches: Vec<PathBuf> = pattern
        .and_then(|pattern| glob::glob(pattern).ok())
        .into_iter()
        .flatten()
        .flatten()
        .collect();
    if matches.is_empty() {
        vec![path.to_owned()]
    } else {
        matches
    }
}

/// A visit order that is judged as a path fails at its first jump, which tells a student nothing.
fn hinted(maze: &Maze, bytes: &[u8], rules: Rules) -> Result<Verdict, String> {
    let mut verdict = check(maze, bytes, rules)?;
    let jumps = verdict
        .first_error
        .as_ref()
        .is_some_and(|error| error.mistake == Mistake::Jump);
    if jumps && better_as_visits(maze, bytes, &verdict).is_some() {
        verdict
            .notes
            .push("it looks like a visit order, which --visits checks".to_owned());
    }
    Ok(verdict)
}

impl Marking {
    fn result(&self) -> &'static str {
        self.verdict.as_ref().map_or("unreadable", |verdict| {
            if verdict.is_valid() { "pass" } else { "fail" }
        })
    }

    fn detail(&self) -> String {
        printable(&match &self.verdict {
            Ok(verdict) if verdict.notes.is_empty() => verdict.summary(),
            Ok(verdict) => format!("{} ({})", verdict.summary(), verdict.notes.join("; ")),
            Err(why) => why.to_string(),
        })
    }

    fn json(&self) -> Value {
        let verdict = match &self.verdict {
            Ok(verdict) => verdict,
            Err(why) => {
                let why = why.to_string();
                return json!({"answer": self.name, "valid": false, "error": why, "first_error": {"index": 0, "kind": "unreadable", "reason": why}});
            }
        };
        let mut object =
            json!({"answer": self.name, "valid": verdict.is_valid(), "notes": verdict.notes});
        let convention = |each: &Convention| json!({"solver": each.solver.name(), "order": each.order.to_string(), "mark": each.mark.name(), "duplicates": each.duplicates.name()});
        match &verdict.finding {
            Finding::Path { moves, shortest } => {
                object["moves"] = json!(moves);
                object["shortest"] = json!(shortest);
                object["is_shortest"] =
                    json!(verdict.is_valid() && moves.is_some() && moves == shortest);
            }
            Finding::Visits { matches, closest } => {
                object["matches"] = matches.iter().map(convention).collect();
                object["closest"] = convention(closest);
            }
        }
        if let Some(error) = &verdict.first_error {
            let reason = error.cause.map_or(error.reason.clone(), |cause| {
                format!("{}. Likely cause: {cause}", error.reason)
            });
            let held = error
                .held
                .as_ref()
                .map(|held| held.iter().copied().map(pair).collect::<Vec<_>>());
            object["first_error"] = json!({"index": error.index, "kind": error.mistake, "reason": reason, "cause": error.cause.map(|cause| cause.name()), "container": held});
        }
        object
    }
}

fn write_table(rows: &[Marking], out: &mut dyn Write) -> io::Result<()> {
    let widest = |text: fn(&Marking) -> &str| {
        rows.iter()
            .map(|row| text(row).chars().count())
            .max()
            .unwrap_or(0)
    };
    let names = widest(|row| &row.name);
    let results = widest(|row| row.result());
    for row in rows {
        let held = row
            .verdict
            .as_ref()
            .ok()
            .and_then(Verdict::container_then)
            .map(|held| format!(". {held}"))
            .unwrap_or_default();
        writeln!(
            out,
            "{:names$}  {:results$}  {}{held}",
            row.name,
            row.result(),
            row.detail()
        )?;
    }
    if rows.len() > 1 {
        console::say(&format!(
            "{} of {} pass",
            rows.iter().filter(|row| row.result() == "pass").count(),
            rows.len()
        ));
    }
    Ok(())
}

fn write_csv(rows: &[Marking], out: &mut dyn Write) -> io::Result<()> {
    // A spreadsheet would run a field that starts like a formula.
    let inert = |text: &str| {
        if text.trim_start().starts_with(['=', '+', '-', '@']) {
            format!("'{text}")
        } else {
            text.to_owned()
        }
    };
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record([
        "answer",
        "result",
        "valid",
        "moves",
        "shortest",
        "first_error",
        "cause",
        "detail",
    ])?;
    for row in rows {
        let object = row.json();
        let field = |value: &Value| {
            value.as_str().map_or_else(
                || {
                    if value.is_null() {
                        String::new()
                    } else {
                        value.to_string()
                    }
                },
                str::to_owned,
            )
        };
        let facts = [
            &object["valid"],
            &object["moves"],
            &object["shortest"],
            &object["first_error"]["index"],
            &object["first_error"]["cause"],
        ]
        .map(field);
        table.write_record(
            [inert(&row.name), row.result().to_owned()]
                .into_iter()
                .chain(facts)
                .chain([inert(&row.detail())]),
        )?;
    }
    out.write_all(&table.into_inner().map_err(io::Error::other)?)
}
