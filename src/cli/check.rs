//! `mazescope check`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Exit,
    args::{ReadArgs, RulesArgs},
    checked_answer::{CheckedAnswer, Unreadable},
    console,
    json::write_line,
    site::link_to,
    spreadsheet,
};
use crate::{
    content::{
        link::Site,
        view::{GivenMaze, View},
    },
    marking::check::{
        Answer, Expect, Grade, MazeContext, Part, Rules, Verdict, check, check_carving,
    },
    maze::Limit,
    support::{
        files,
        words::{capitalised, printable},
    },
};

/// Judge students' answers, and show where each went wrong
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazescope check maze.txt answer.txt
  mazescope check maze.txt visits.txt --visits --solver stack --order NSEW --mark push
  mazescope check maze.txt answer.txt visits.txt --csv
  mazescope check carved.txt --expect maze")]
pub(super) struct Args {
    /// The maze
    file: PathBuf,
    /// What a program printed. - is standard input
    #[arg(value_name = "ANSWER", required_unless_present = "expect")]
    answers: Vec<PathBuf>,
    /// Print one JSON object an answer
    #[arg(long)]
    json: bool,
    /// Print a CSV table
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Give each failure a link that opens it in the game hosted at this address
    #[arg(long, value_name = "URL")]
    site: Option<Site>,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    read: ReadArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let rules = args.rules.rules();
    let rows = if rules.expect == Some(Expect::Maze) {
        vec![check_carved_maze(args)?]
    } else {
        check_answers(args, rules)?
    };
    note_unused_options(&rows, rules);

    let lone_error = match rows.as_slice() {
        [only] => only.verdict.as_ref().err(),
        _ => None,
    };
    console::print(|out| {
        if args.json {
            rows.iter().try_for_each(|row| write_line(&row.json(), out))
        } else if args.csv {
            write_csv(&rows, args.site.is_some(), out)
        } else if lone_error.is_some() {
            Ok(())
        } else {
            write_table(&rows, out)
        }
    })?;
    match lone_error {
        Some(Unreadable::Contents(why)) => {
            anyhow::bail!("Could not open file {}: {why}", rows[0].name)
        }
        Some(why) => anyhow::bail!("{why}"),
        None => Ok(Exit::done_if(
            rows.iter().all(|row| row.grade() == Grade::Pass),
        )),
    }
}

fn check_carved_maze(args: &Args) -> anyhow::Result<CheckedAnswer> {
    anyhow::ensure!(
        args.answers.is_empty(),
        "--expect maze takes the carved maze alone"
    );
    let options = args.read.options(Limit::CommandLine);
    let judge = |bytes: &[u8]| check_carving(bytes, &options).map(|it| it.verdict);
    Ok(CheckedAnswer::of(&args.file, &[], judge, |_, _| None))
}

fn check_answers(args: &Args, rules: Rules) -> anyhow::Result<Vec<CheckedAnswer>> {
    anyhow::ensure!(
        !args.answers.is_empty(),
        "name the file with the answer, after the maze"
    );
    let reading = args.read.read(&args.file, Limit::CommandLine)?;
    args.rules.check(reading.maze.grid())?;
    let background = MazeContext::of(&reading);
    let judge = |bytes: &[u8]| check(&reading.maze, &background, bytes, rules);
    let link = |name: &str, bytes| {
        let site = args.site.as_ref()?;
        let maze = GivenMaze {
            name: files::name_of(&args.file),
            maze: Arc::new(reading.maze.clone()),
            context: Arc::new(background.clone()),
        };
        let answer = Answer {
            name: name.to_owned(),
            bytes: Arc::new(bytes),
            rules,
        };
        link_to(&View::checking(maze, answer), site, name)
    };
    let paths = args.answers.iter().flat_map(|path| expand_wildcards(path));
    let rows = paths.map(|path| CheckedAnswer::of(&path, &reading.doubts, judge, link));
    Ok(rows.collect())
}

fn note_unused_options(rows: &[CheckedAnswer], rules: Rules) {
    let mut verdicts = rows.iter().filter_map(|row| row.verdict.as_ref().ok());
    let shows_search = |verdict: &Verdict| verdict.parts().iter().any(|part| part.kind.is_trace());
    if rules.pins_details() && !verdicts.any(shows_search) {
        console::note("--order, --mark and --duplicates pin only an order of visits or a drawing");
    }
}

/// The files that `path` stands for. Windows' shells leave wildcards to the program.
fn expand_wildcards(path: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    if let Some(pattern) = path.to_str()
        && pattern.contains(['*', '?'])
        && !path.exists()
        && let Ok(matches) = glob::glob(pattern)
    {
        paths.extend(matches.flatten());
    }
    if paths.is_empty() {
        paths.push(path.to_owned());
    }
    paths
}

fn write_table(rows: &[CheckedAnswer], out: &mut dyn Write) -> io::Result<()> {
    let widest = |text: fn(&CheckedAnswer) -> &str| {
        let widths = rows.iter().map(|row| text(row).chars().count());
        widths.max().unwrap_or(0)
    };
    let names = widest(|row| &row.name);
    let results = widest(|row| row.result());
    for row in rows {
        let columns = format!("{:names$}  {:results$}", row.name, row.result());
        writeln!(out, "{columns}  {}", row.detail())?;
        if let Some(link) = &row.link {
            writeln!(out, "  {link}")?;
        }
    }
    if rows.len() != 1 {
        let passes = rows.iter().filter(|row| row.grade() == Grade::Pass).count();
        console::say(&format!("{passes} of {} pass", rows.len()));
    } else if let Ok(verdict) = &rows[0].verdict
        && verdict.parts().len() > 1
    {
        for part in verdict.parts() {
            writeln!(out, "  {}", part_line(part))?;
        }
    }
    Ok(())
}

fn part_line(part: &Part) -> String {
    let source = match &part.heading {
        Some(heading) => format!("{heading}, {}", part.source()),
        None => capitalised(&part.source()),
    };
    printable(&format!("{source}: {}", part.grade().name()))
}

fn write_csv(rows: &[CheckedAnswer], has_links: bool, out: &mut dyn Write) -> io::Result<()> {
    let header = "answer,result,valid,moves,shortest,first_error,cause,detail";
    writeln!(out, "{header}{}", if has_links { ",link" } else { "" })?;
    for row in rows {
        let verdict = row.verdict.as_ref().ok();
        let lead = verdict.map(Verdict::lead);
        let number = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
        let error_index = match lead {
            Some(part) => part.first_error.as_ref().map(|error| error.index),
            None => Some(0),
        };
        let cause = lead.and_then(Part::cause);
        let mut fields = vec![
            row.name.clone(),
            row.result().to_owned(),
            (row.grade() == Grade::Pass).to_string(),
            number(lead.and_then(Part::moves)),
            number(verdict.and_then(|verdict| verdict.shortest)),
            number(error_index),
            cause.map_or("", |cause| cause.name()).to_owned(),
            row.detail(),
        ];
        if has_links {
            fields.push(row.link.clone().unwrap_or_default());
        }
        spreadsheet::write_row(fields, out)?;
    }
    Ok(())
}
