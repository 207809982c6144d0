//! Judging all that a program printed for one maze.

use super::{
    Account, AnswerForm, Finding, Grade, LinkMoves, MazeContext, Mistake, Part, Printout, Rules,
    Uncertainty, Verdict, case::fewest_moves,
};
use crate::{
    format::decode,
    marking::marked_links::MarkedLinks,
    maze::{Census, Maze, Size},
    support::work,
};

const NO_ANSWER: &str = "found no answer: expected coordinates, directions, the maze with marks \
                         on it, or words such as \"Not solvable!\"";

const NO_COORDINATES: &str = "found no answer: where the cells are not square, expected \
                              coordinates, or words such as \"Not solvable!\"";

/// Reads and judges an output. The error says why it holds no answer.
pub(crate) fn check(
    maze: &Maze,
    context: &MazeContext,
    bytes: &[u8],
    rules: Rules,
) -> Result<Verdict, String> {
    work::finish(check_in_slices(maze, context, bytes, rules))
}

pub(crate) async fn check_in_slices(
    maze: &Maze,
    context: &MazeContext,
    bytes: &[u8],
    rules: Rules,
) -> Result<Verdict, String> {
    decode(bytes).map_err(|error| error.to_string())?;
    let verdict = judge(maze, context, bytes, rules).await;
    if let Some(failed) = verdict.as_ref().filter(|it| it.grade() == Grade::Fail)
        && let Some(rule) = excusing_link_rule(maze, context, bytes, rules).await
    {
        return Ok(failed.clone().excused(&Uncertainty::OtherLinkMoves(rule)));
    }
    // A program may believe a header that the walls overrun, and see a smaller maze.
    let smaller = match context.stated_size {
        Some(size) if !verdict.as_ref().is_some_and(Verdict::is_valid) => cropped(maze, size),
        _ => None,
    };
    let mut on_smaller = None;
    if let Some(smaller) = smaller {
        let note = format!(
            "it takes the maze to be {}, as its header says",
            smaller.size()
        );
        let verdict = judge(&smaller, context, bytes, rules).await;
        on_smaller = verdict.map(|verdict| verdict.noting(note));
    }
    match (verdict, on_smaller) {
        (Some(verdict), Some(other))
            if other.grade() >= verdict.grade() && verdict.lead().agreed > 0 =>
        {
            Ok(verdict)
        }
        (None, _) if !maze.is_square() => Err(NO_COORDINATES.to_owned()),
        (verdict, other) => other.or(verdict).ok_or_else(|| NO_ANSWER.to_owned()),
    }
}

/// Another task's rule for links, under which the answer is right.
async fn excusing_link_rule(
    maze: &Maze,
    context: &MazeContext,
    bytes: &[u8],
    rules: Rules,
) -> Option<LinkMoves> {
    if rules.link_moves.is_some() || MarkedLinks::of(maze).is_empty() {
        return None;
    }
    for rule in LinkMoves::ALL.into_iter().skip(1) {
        let link_moves = Some(rule);
        let verdict = judge(
            maze,
            context,
            bytes,
            Rules {
                link_moves,
                ..rules
            },
        )
        .await;
        if verdict.is_some_and(|it| it.is_valid()) {
            return link_moves;
        }
    }
    None
}

fn cropped(maze: &Maze, size: Size) -> Option<Maze> {
    let rows: Vec<u32> = (0..size.rows()).collect();
    let cols: Vec<u32> = (0..size.cols()).collect();
    let mut smaller = Maze::of_lines(maze, &rows, &cols).ok()?;
    let is_exit = |&cell: &_| size.cell(cell).col + 1 == size.cols() && !smaller.is_solid(cell);
    let exits = size.ids().filter(is_exit).collect();
    smaller.place_ends(size.find(maze.start())?, exits);
    Some(smaller)
}

async fn judge(maze: &Maze, context: &MazeContext, bytes: &[u8], rules: Rules) -> Option<Verdict> {
    let parts = Account::judge_alone(Printout { maze, bytes }, &context.floors, rules).await;
    let doubted = |part| with_maze_doubts(part, maze, context);
    let mut parts: Vec<Part> = parts.into_iter().map(doubted).collect();
    // What comes before the first heading is often only a banner.
    let is_banner =
        |part: &Part| part.heading.is_none() && part.unsure == Some(Uncertainty::MayNotBeAnswer);
    if parts.iter().any(|part| part.heading.is_some()) {
        parts.retain(|part| !is_banner(part));
    }
    let has_answer = parts.iter().any(|part| part.finding != Finding::Nothing);
    if !has_answer {
        return None;
    }
    Verdict::of(parts, fewest_moves(maze, rules))
}

/// A judgement that rests on a guess about the maze is unclear.
fn with_maze_doubts(part: Part, maze: &Maze, context: &MazeContext) -> Part {
    // A right walk bears the reading out, which a bare statement cannot do.
    let is_statement = part.medium == AnswerForm::Words;
    if part.grade() == Grade::Unclear && part.unsure != Some(Uncertainty::MayNotBeAnswer)
        || part.passes() && !is_statement
    {
        return part;
    }
    if let Some(doubt) = &context.doubt {
        return part.doubted(Uncertainty::MazeInDoubt(doubt.clone()));
    }
    let rests_on_ends = match part.mistake() {
        None => context.is_start_guessed && Census::of(maze).regions > 1,
        Some(Mistake::ThroughWall | Mistake::Jump | Mistake::OffGrid | Mistake::NotShortest) => {
            context.is_start_guessed && (part.medium != AnswerForm::Cells || part.agreed == 0)
        }
        // In one piece, a maze is solvable wherever its ends are.
        Some(Mistake::PathExists) if Census::of(maze).regions == 1 => false,
        Some(_) => context.is_start_guessed || context.is_goal_guessed,
    };
    if rests_on_ends {
        part.doubted(Uncertainty::GuessedEnds)
    } else {
        part
    }
}
