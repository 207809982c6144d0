//! `mazescope watch`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde::{Serialize, Serializer};

use super::{
    Exit,
    args::{ReadArgs, seconds},
    console, json, window,
};
use crate::{
    content::link::Site,
    format::input,
    marking::{
        trace::{
            ContainerEvent, Fault, Operation, Position, ProgramEnding, SourceFile, SourceLine,
            Task, Trace,
        },
        watch::{WatchRequest, watch},
    },
    maze::Limit,
    support::{
        files, output,
        words::{counted, printable},
    },
};

/// Build your own program, and watch its stack, queue or recursion search the maze
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazescope watch solver.cpp                     the maze is in the source or beside it
  mazescope watch solver.py --maze maze.txt
  mazescope watch Maze.java MyStack.java -o run.trace
  mazescope watch search.py --maze maze.txt --function solve

The sources are built in a scratch copy, and never changed.
This is no sandbox: the program can do whatever you can.")]
pub(super) struct Args {
    /// Files of Python, C, C++ or Java, or a folder of them
    #[arg(value_name = "SOURCE", required = true)]
    sources: Vec<PathBuf>,
    /// The maze, in the form that the program reads [default: the one in the source or beside it]
    #[arg(long, value_name = "FILE")]
    maze: Option<PathBuf>,
    /// Call this function with the grid and its ends, for a program that has no driver
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// The name that the program opens, if that is not written in its source
    #[arg(long, value_name = "NAME")]
    file_name: Option<PathBuf>,
    /// What to type at its prompts: {} is the maze's path, {maze} its text and \n is Enter
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,
    /// How long the program may run [default: 10]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<f64>,
    /// Save the run, and open no window
    #[arg(short, long, value_name = "RUN.trace")]
    output: Option<PathBuf>,
    /// Print one JSON object for each search, and open no window
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let request = WatchRequest {
        maze: args.maze.clone(),
        read: args.read.options(Limit::GAME),
        function: args.function.clone(),
        file_name: args.file_name.clone(),
        input: args.input.clone(),
        timeout: args.timeout.map_or(Ok(WatchRequest::TIMEOUT), seconds)?,
        sources: args.sources.clone(),
    };
    if args.output.is_none() && !args.json {
        return show(&request, Site::default());
    }
    let trace = watch(&request)?;
    if let Some(path) = &args.output {
        output::write(path, |out| out.write_all(trace.to_text().as_bytes()))?;
    }
    let is_trace_printed = args
        .output
        .as_deref()
        .is_some_and(|it| it.as_os_str() == "-");
    if args.json {
        console::print(|out| write_json(&trace, out))?;
        if let (Some(fault), []) = (&trace.fault, &trace.searches[..]) {
            console::say(&printable(&fault.reason));
        }
    } else if !is_trace_printed {
        console::print(|out| write_text(&trace, out))?;
    }
    Ok(exit_for(&trace))
}

/// Opens the window on a program, or else runs it here.
pub(super) fn show(request: &WatchRequest, site: Site) -> anyhow::Result<Exit> {
    // A misspelt name is better told where it was typed.
    for path in request.sources.iter().chain(&request.maze) {
        if !path.exists() && !files::is_standard_stream(path) {
            input::read(path)?;
        }
    }
    match window::open_program(request, site) {
        Ok(exit) => exit,
        Err(why) => sum_up_here(&why, &watch(request)?),
    }
}

/// Prints what a trace holds. `why` says why no window can open.
pub(super) fn sum_up_here(why: &str, trace: &Trace) -> anyhow::Result<Exit> {
    console::say(&format!(
        "No window can open ({why}), so the run is summed up here."
    ));
    console::print(|out| write_text(trace, out))?;
    Ok(exit_for(trace))
}

fn exit_for(trace: &Trace) -> Exit {
    let has_fault = trace.fault.is_some() || trace.searches.iter().any(|it| it.fault.is_some());
    Exit::done_if(trace.ending == ProgramEnding::Finished && !has_fault)
}

fn write_text(trace: &Trace, out: &mut dyn Write) -> io::Result<()> {
    write_fault(trace.fault.as_ref(), &trace.sources, out)?;
    for search in &trace.searches {
        let pushes = search
            .events
            .iter()
            .filter(|it| it.op == Operation::Push)
            .count();
        let size = search.maze.lattice();
        let task = match search.task {
            Task::Solve => format!("searches a maze of {size}"),
            Task::Carve => format!("carves a maze of {size}"),
            Task::Explore => "searches a maze whose walls were not seen,".to_owned(),
        };
        writeln!(
            out,
            "{} ({}) {task} from {}: {pushes} in, {} out, {}",
            printable(&search.name),
            search.container.name(),
            search.maze.start(),
            search.events.len() - pushes,
            counted(search.visits().len(), "visit"),
        )?;
        write_fault(search.fault.as_ref(), &trace.sources, out)?;
    }
    Ok(())
}

fn write_fault(
    fault: Option<&Fault>,
    sources: &[SourceFile],
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(fault) = fault else {
        return Ok(());
    };
    writeln!(out, "{}", printable(&fault.reason))?;
    if let Some(line) = fault.line {
        writeln!(
            out,
            "  {}  {}",
            line.place_in(sources),
            line.text_in(sources)
        )?;
    }
    Ok(())
}

#[derive(Serialize)]
struct SearchLine<'a> {
    container: &'static str,
    name: &'a str,
    carves: bool,
    maze_seen: bool,
    #[serde(flatten)]
    maze: json::MazeKeys,
    events: Events<'a>,
    visits: Vec<[i32; 2]>,
    ending: &'static str,
    fault: Option<FaultKeys<'a>>,
    output: &'a str,
}

#[derive(Serialize)]
struct Place<'a> {
    file: Option<&'a str>,
    line: Option<u32>,
}

#[derive(Serialize)]
struct FaultKeys<'a> {
    #[serde(flatten)]
    place: Place<'a>,
    reason: &'a str,
}

#[derive(Serialize)]
struct EventKeys<'a> {
    op: &'static str,
    cell: [i32; 2],
    #[serde(flatten)]
    place: Place<'a>,
}

/// Events that are written straight from the trace, because there may be millions.
struct Events<'a>(&'a [ContainerEvent], &'a [SourceFile]);

impl Serialize for Events<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|event| EventKeys {
            op: if event.op == Operation::Push {
                "push"
            } else {
                "pop"
            },
            cell: pair(event.cell),
            place: place(event.line, self.1),
        }))
    }
}

fn pair(position: Position) -> [i32; 2] {
    [position.row, position.col]
}

fn place(line: Option<SourceLine>, sources: &[SourceFile]) -> Place<'_> {
    let source = line.and_then(|it| sources.get(usize::from(it.file)));
    Place {
        file: source.map(|it| &*it.name),
        line: line.map(|it| it.line),
    }
}

fn write_json(trace: &Trace, out: &mut dyn Write) -> io::Result<()> {
    for search in &trace.searches {
        let fault = trace.fault.as_ref().or(search.fault.as_ref());
        let line = SearchLine {
            container: search.container.name(),
            name: &search.name,
            carves: search.task == Task::Carve,
            maze_seen: search.task != Task::Explore,
            maze: json::MazeKeys::of(&search.maze),
            events: Events(&search.events, &trace.sources),
            visits: search.visits().into_iter().map(pair).collect(),
            ending: trace.ending.name(),
            fault: fault.map(|fault| FaultKeys {
                place: place(fault.line, &trace.sources),
                reason: &fault.reason,
            }),
            output: &trace.output,
        };
        json::write_line(&line, out)?;
    }
    Ok(())
}
