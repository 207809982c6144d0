//! A sample that holds several mazes, as the input of a contest's problem does.

use std::sync::LazyLock;

use regex::Regex;

use super::SampleFile;
use crate::{
    format::{self, DoubtTopic, ReadOptions, Reading},
    support::words::pattern,
};

/// The first maze must end within this many lines.
const MOST_LINES: usize = 200;

static COUNT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*[0-9]+\s*$"));
static SIZE_OR_BLANK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*([0-9]{1,3}( +[0-9]+)?)?\s*$"));
static END_OF_INPUT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*(0|-1)( +(0|-1))?\s*$"));

impl SampleFile {
    /// The file with only its first maze, unless it can be read whole. Each maze must state its size.
    pub fn with_first_maze(file_name: String, bytes: &[u8], options: &ReadOptions) -> Option<Self> {
        let lacks = |reading: &Reading, topic| reading.doubts.iter().all(|it| it.about != topic);
        if format::read(bytes, options).is_ok_and(|it| lacks(&it, DoubtTopic::Leftover)) {
            return None;
        }
        let lines = Vec::from_iter(str::from_utf8(bytes).ok()?.split_inclusive('\n'));
        let last = lines.iter().rfind(|it| !it.trim().is_empty())?;
        let ending = if END_OF_INPUT.is_match(last) {
            *last
        } else {
            ""
        };
        let has_count = COUNT.is_match(lines.first()?) && SIZE_OR_BLANK.is_match(lines.get(1)?);
        let cut_at = |end: usize| {
            let mut kept = lines[..end].to_vec();
            let one = lines[0].replace(lines[0].trim(), "1");
            if has_count {
                kept[0] = &one;
            }
            let bytes = (kept.concat() + ending).into_bytes();
            let reading = format::read(&bytes, options).ok()?;
            let is_whole = reading.dialect.states_its_size()
                && !reading.dialect.is_wall_list()
                && lacks(&reading, DoubtTopic::Leftover)
                && lacks(&reading, DoubtTopic::Grid);
            is_whole.then(|| Self {
                file_name: file_name.clone(),
                bytes,
                options: options.clone(),
                reading,
            })
        };
        let ends = (2..lines.len().min(MOST_LINES)).filter(|&it| SIZE_OR_BLANK.is_match(lines[it]));
        ends.into_iter().find_map(cut_at)
    }
}

#[test]
fn only_the_first_of_several_mazes_is_kept() {
    let one = "3 5\nXXXXX\nXS.EX\nXXXXX\n";
    let other = "4 4\nXXXX\nXS.X\nX.EX\nXXXX\n";
    let first = |text: String| {
        let sample =
            SampleFile::with_first_maze(String::new(), text.as_bytes(), &ReadOptions::default());
        sample.map(|it| String::from_utf8(it.bytes).unwrap())
    };
    assert_eq!(
        first(format!("{one}\n{other}0 0\n")),
        Some(format!("{one}0 0\n"))
    );
    assert_eq!(first(format!("2\n{one}{other}")), Some(format!("1\n{one}")));
    assert_eq!(first(one.to_owned()), None);
}
