//! A student's page: the verdict, the smallest maze, their line, and the way to the run.

use std::{collections::HashSet, sync::LazyLock};

use regex::Regex;

use super::{
    html::{self, sentence, text},
    picture::{self, Marks},
};
use crate::{
    cli::test::{fault::SourceFault, marked::Marked, result::maze_lines},
    marking::{
        check::{Grade, shortest_path},
        class::{LeftOut, Student},
        trace::{SourceFile, SourceLine},
        trial::{Group, SmallestFailure, excerpt},
    },
    maze::{Cell, Maze},
    support::words::{capitalised, pattern},
};

/// The bytes of the longest run that a page holds.
const LONGEST_RUN: usize = 2 << 20;

/// An output with longer lines than this goes below the picture.
const WIDEST_BESIDE: usize = 36;

/// A traceback names the folder in which the program ran, which means nothing to the student.
static SCRATCH_FOLDER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"[^\s"']*mazescope-\w+[/\\](?:\./)?"#));

pub(super) fn page(marked: &Marked, student: &Student, title: &str) -> String {
    let report = &marked.tested.report;
    let mut body = vec![header(marked, student, title), verdict(marked)];
    if let Some(advice) = &report.advice {
        body.push(advice_section(advice, marked.grade()));
    }
    if let Some(smallest) = &report.smallest {
        body.push(failure(smallest, marked.grade()));
        let fault = marked.tested.fault.as_ref().map(fault).unwrap_or_default();
        body.push(html::section("Where it first goes wrong", &fault));
        body.push(html::section(
            "See it for yourself",
            &ways_to_see(marked, smallest),
        ));
    }
    if report.passed() > 0 || report.smallest.is_some() {
        body.push(html::section("The test mazes", &groups(marked)));
    }
    let mut notes = [&marked.remarks[..], &report.notes].concat();
    notes.extend(marked.left_out.iter().map(LeftOut::to_string));
    body.push(html::section("Notes", &html::list(&notes)));
    html::page(&format!("{title}: {}", student.name), &body.concat())
}

fn header(marked: &Marked, student: &Student, title: &str) -> String {
    let mut facts = vec![text(title)];
    facts.extend(student.id.as_deref().map(text));
    if marked.is_late {
        facts.push(html::LATE.to_owned());
    }
    format!(
        "<header><h1>{}</h1><p class=\"muted\">{}</p></header>\n",
        text(&student.name),
        facts.join(" &middot; ")
    )
}

fn verdict(marked: &Marked) -> String {
    let report = &marked.tested.report;
    let mut lines = Vec::new();
    if report.passed() > 0 || report.smallest.is_some() {
        lines.push(marked.tested.tally());
    } else {
        lines.push("your program could not be tested".to_owned());
    }
    lines.extend(marked.missing_words());
    let score = match marked.score() {
        Some(score) => format!(
            r#"<div class="score"><b>{score}</b> / {}</div>"#,
            marked.tested.points
        ),
        None => {
            lines.push("there is no score yet, and your teacher will mark it by hand".to_owned());
            String::new()
        }
    };
    let lines: String = lines
        .iter()
        .map(|it| format!("<p>{}</p>", sentence(it)))
        .collect();
    let name = marked.grade().name();
    format!(
        "<section class=\"verdict {name}\"><div><h2>{}</h2>{lines}</div>{score}</section>\n",
        capitalised(name)
    )
}

/// The first line is a sentence, and any others are a compiler's.
fn advice_section(advice: &str, grade: Grade) -> String {
    let heading = match grade {
        Grade::Unclear => "Why it is unclear",
        _ => "What went wrong",
    };
    let (first, rest) = advice.split_once('\n').unwrap_or((advice, ""));
    let mut body = format!("<p>{}</p>", sentence(first));
    if !rest.is_empty() {
        body += &html::block(rest);
    }
    html::section(heading, &body)
}

fn failure(smallest: &SmallestFailure, grade: Grade) -> String {
    let heading = match grade {
        Grade::Fail => format!(
            "The smallest maze found that breaks it is {}",
            smallest.size
        ),
        _ => format!("An example, on a maze of {}", smallest.size),
    };
    let mut figure = String::new();
    if let Some(evidence) = &smallest.evidence {
        let marks = Marks {
            path: shortest_path(&evidence.maze, evidence.answer.rules.diagonal).unwrap_or_default(),
            visited: visited_in(smallest, &evidence.maze),
        };
        figure = picture::figure(&evidence.maze, &marks);
    }
    let mut facts = vec![("Expected", sentence(&smallest.expected))];
    if grade == Grade::Fail {
        facts.push(("But", sentence(&smallest.reason)));
    }
    if let Some(cause) = smallest.cause {
        facts.push((
            "Likely cause",
            format!("<b>{}</b>", sentence(&cause.to_string())),
        ));
    }
    let output = excerpt(&smallest.output);
    let output = SCRATCH_FOLDER.replace_all(&output, "");
    let printed = match &*output {
        "" => ("It printed", "Nothing.".to_owned()),
        output => ("It printed", html::block(output)),
    };
    let mut below = String::new();
    if output.lines().any(|it| it.chars().count() > WIDEST_BESIDE) {
        below = definitions(&[printed]);
    } else {
        facts.push(printed);
    }
    let beside = definitions(&facts);
    html::section(
        &heading,
        &format!("<div class=\"failure\">{figure}{beside}</div>{below}"),
    )
}

/// Terms, each with a value that is HTML already.
fn definitions(facts: &[(&str, String)]) -> String {
    let fact = |(term, value): &(&str, String)| format!("<dt>{term}</dt><dd>{value}</dd>\n");
    format!("<dl>\n{}</dl>", String::from_iter(facts.iter().map(fact)))
}

/// The cells that the program was seen to visit, if it held the maze as the picture shows it.
fn visited_in(smallest: &SmallestFailure, maze: &Maze) -> HashSet<Cell> {
    let searches = smallest.trace.iter().flat_map(|trace| &trace.searches);
    let has_same_walls = |other: &Maze| {
        other.size() == maze.size() && maze.ids().all(|it| other.exits(it) == maze.exits(it))
    };
    let on_this_maze = searches.filter(|search| has_same_walls(&search.maze));
    let visits = on_this_maze.flat_map(|search| search.visits());
    let cells = visits.filter_map(|position| position.open_id_in(maze));
    cells.map(|id| maze.size().cell(id)).collect()
}

fn fault(fault: &SourceFault) -> String {
    let lines = fault.line.map(|line| lines_around(line, &fault.sources));
    format!(
        "<p>{}</p>{}",
        text(&fault.reason),
        lines.unwrap_or_default()
    )
}

/// A line of the student's source, lit, between its neighbours.
fn lines_around(place: SourceLine, sources: &[SourceFile]) -> String {
    const NEIGHBOURS: u32 = 4;
    const WIDEST: usize = 200;
    let Some(source) = sources.get(usize::from(place.file)) else {
        return String::new();
    };
    let mut lines = String::new();
    for (number, line) in (1..).zip(source.text.lines()) {
        if place.line.abs_diff(number) <= NEIGHBOURS {
            let tag = if number == place.line { "mark" } else { "span" };
            let line = text(&String::from_iter(line.chars().take(WIDEST)));
            lines += &format!("<{tag}><i>{number}</i>{line}</{tag}>");
        }
    }
    format!(
        r#"<code class="muted">{}</code><pre class="source">{lines}</pre>"#,
        text(&source.name)
    )
}

fn ways_to_see(marked: &Marked, smallest: &SmallestFailure) -> String {
    let mut ways = String::new();
    if let Some(link) = &marked.tested.link {
        ways += &format!(
            r#"<p><a class="button" href="{}">Watch this run</a></p>"#,
            text(link)
        );
    }
    let saved_run = smallest.trace.as_ref().map(|trace| trace.to_text());
    if let Some(run) = saved_run
        && run.len() <= LONGEST_RUN
    {
        let download = html::download("run.trace", run.as_bytes(), "Save this run");
        ways += &format!(
            "<p>{download}, and drop the file on Mazescope's window. It plays your search a step at a time, beside your code.</p>"
        );
    }
    if !smallest.text.is_empty() {
        let download = html::download("failing-maze.txt", &smallest.text, "Save this maze");
        ways += &format!("<p>{download}, and run your program on it:</p>");
        ways += &html::block(&maze_lines(&smallest.text));
    }
    ways
}

fn groups(marked: &Marked) -> String {
    let tested = &marked.tested;
    let row = |(nth, group): (usize, &Group)| {
        let counts = [
            (Grade::Pass, group.passed),
            (group.grade, group.total - group.passed),
        ];
        let points = match tested.score_of(nth) {
            Some(score) => format!("{score} / {}", tested.worth_of(nth)),
            None => String::new(),
        };
        format!(
            r#"<td>{}</td><td class="gauge">{}</td><td class="number">{} of {}</td><td class="number">{points}</td>"#,
            capitalised(group.theme.name()),
            html::bar(&counts, group.total),
            group.passed,
            group.total
        )
    };
    let head =
        r#"<th>Group</th><th></th><th class="number">Passed</th><th class="number">Points</th>"#;
    let mut rows = vec![head.to_owned()];
    rows.extend(tested.report.groups.iter().enumerate().map(row));
    html::table(&rows)
}
