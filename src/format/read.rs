//! Reading a file: every reader proposes what it can, and the best proposal wins.
//!
//! A runner-up that comes close is a doubt. The advice is the flags that ask for the one or the
//! other, and they are tried on the file before they are offered.

use super::{
    Doubt, ReadContext, ReadError, ReadOptions,
    compare::{has_same_ends, has_same_passages},
    contest::{Contest, Entry},
    difference::{self, Difference},
    penalty,
    readers::Reader,
    reading::Reading,
    source::{self, Source},
};
use crate::support::{words::printable, work};

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    work::finish(read_in_slices(bytes, options))
}

pub(crate) async fn read_in_slices(
    bytes: &[u8],
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let (winner, others) = rank(bytes, options).await?;
    let mut doubts: Vec<Doubt> = Vec::new();
    for rival in &others {
        let margin = rival.penalty - winner.penalty;
        if winner.outcome.is_err() && rival.outcome.is_ok() && margin < penalty::OUT_OF_REACH {
            let advice = working_flags(bytes, options, rival, &winner).await;
            return winner.outcome.map_err(|error| error.with_advice(advice));
        }
        if margin < penalty::CLOSE
            && let Some(Difference { about, guess }) = Difference::between(&winner, rival)
            && doubts.iter().all(|doubt| doubt.about != about)
        {
            let own = working_flags(bytes, options, &winner, rival).await;
            let other = working_flags(bytes, options, rival, &winner).await;
            let words = |flags: ReadOptions| flags.flags().join(" ");
            let remedy = match (own.map(words), other.map(words)) {
                (Some(own), Some(other)) => {
                    format!("`{own}` says so, and `{other}` says otherwise")
                }
                (Some(own), None) => format!("`{own}` says so"),
                (None, Some(other)) => format!("`{other}` says otherwise"),
                (None, None) => "the file does not show which is meant".to_owned(),
            };
            doubts.push(Doubt {
                about,
                guess: printable(&guess),
                remedy: printable(&remedy),
            });
        }
    }
    let mut reading = winner.outcome?;
    reading.doubts.splice(..0, doubts);
    Ok(reading)
}

/// The winner, and then the others from the best down.
async fn rank(bytes: &[u8], options: &ReadOptions) -> Result<(Entry, Vec<Entry>), ReadError> {
    let text = source::text_of(bytes, options)?;
    let mut context = ReadContext::new(options, &text);
    let mut source = Source::new(bytes, &mut context);
    let readers = Reader::all_for(&source, options);
    if readers.iter().any(|reader| reader.reads_tables()) {
        source.find_tables(&mut context).await;
    }
    let mut contest = Contest::new(context, source.json);
    for reader in readers {
        reader.propose(&source, &mut contest).await;
    }
    let mut ranking = contest.ranking().into_iter();
    match ranking.next() {
        Some(winner) => Ok((winner, ranking.collect())),
        None => Err(source.why_no_maze(options).locate(&text)),
    }
}

/// The fewest flags that are seen to give the maze of `wanted` rather than that of `other`.
async fn working_flags(
    bytes: &[u8],
    options: &ReadOptions,
    wanted: &Entry,
    other: &Entry,
) -> Option<ReadOptions> {
    let maze = &wanted.outcome.as_ref().ok()?.maze;
    for flags in difference::flags_to_try(wanted, other) {
        if let Ok((winner, _)) = rank(bytes, &options.with(&flags)).await
            && winner
                .outcome
                .is_ok_and(|it| has_same_passages(&it.maze, maze) && has_same_ends(&it.maze, maze))
        {
            return Some(flags);
        }
    }
    None
}
