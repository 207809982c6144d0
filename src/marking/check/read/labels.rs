//! What the words in front of something say that it is.

use std::sync::LazyLock;

use regex::Regex;

use super::Line;
use crate::support::words::pattern;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::marking::check) enum Label {
    Path,
    ShortestPath,
    Visits,
    /// Cells as they go into the container.
    Added,
    Start,
    End,
    /// A dump or a remark, which is no answer.
    Aside,
    #[default]
    Unknown,
}

/// Each is matched in letters alone, in lower case.
static MEANINGS: LazyLock<[(Label, Regex); 8]> = LazyLock::new(|| {
    [
        (
            Label::Unknown,
            "(visited|search|explored|travers(al|ed))(path|route)|(path|route)(taken|travel|followed)\
             |(stack|queue|bfs|dfs|first|search)solution",
        ),
        (
            Label::Aside,
            "(current|partial)(path|route)|pathsofar|neighbo|wall|size|dimension|frontier|contain\
             |content|backtrack|goingback|deadend|block|discard|skip|parent|invalid|already",
        ),
        (Label::ShortestPath, "(shortest|optimal)(path|route|solution)"),
        (Label::Path, "path|route|solution|moves|directions|camino|caminho|chemin|percorso|путь|路径|경로"),
        (Label::Visits, "visit|explor|order|pop|dequeu|expand|current|examin|travers"),
        (Label::Added, "push|enqueu|add"),
        (Label::Start, "start|entr[ya]|begin|source|origin"),
        (Label::End, "end|goal|exit|finish|target|destination|reached|arrived"),
    ]
    .map(|(label, source)| (label, pattern(source)))
});

static SEARCH_WORDS: LazyLock<Regex> = LazyLock::new(|| pattern("(?i)visit|explor|tried"));

/// The letters of a text, in lower case.
pub(super) fn letters(text: &str) -> String {
    text.chars()
        .filter(|letter| letter.is_alphabetic())
        .flat_map(char::to_lowercase)
        .collect()
}

/// Whether the words speak of a finished path anywhere, as in "Path avoiding walls".
pub(super) fn mentions_path(letters: &str) -> bool {
    static PATH: LazyLock<Regex> = LazyLock::new(|| pattern("path|route|solution"));
    static UNFINISHED: LazyLock<Regex> =
        LazyLock::new(|| pattern("current|partial|sofar|deadend|discard|invalid"));
    PATH.is_match(letters) && !UNFINISHED.is_match(letters)
}

/// Whether any of the lines speaks of visited cells, as a legend does.
pub(in crate::marking::check) fn mentions_visits(lines: &[Line]) -> bool {
    static VISITS: LazyLock<Regex> = LazyLock::new(|| pattern("(?i)visit|explor|tried|travers"));
    lines.iter().any(|line| VISITS.is_match(&line.text))
}

/// Whether the nearest words in some lines call the picture below them the visited cells.
///
/// A line with a number, such as "Visited 12 cells", is a statistic and no caption.
pub(super) fn announces_visits(lines: &[Line]) -> bool {
    let nearest = lines.iter().rev().take(3).find(|it| it.has_word());
    nearest.is_some_and(|line| {
        let is_statistic = line.text.contains(|it: char| it.is_ascii_digit());
        SEARCH_WORDS.is_match(&line.text) && !is_statistic && !mentions_path(&letters(&line.text))
    })
}

/// Whether a line says that a mark stands for the visited cells, as "x = visited" does.
pub(in crate::marking::check) fn explains_as_visited(line: &Line, mark: &str) -> bool {
    let explains = |entry: &str| {
        let mut words = entry.split(|it: char| it.is_whitespace() || "'\"()[]".contains(it));
        let has_mark = words.any(|it| it.trim_end_matches([':', '=']) == mark);
        has_mark && SEARCH_WORDS.is_match(entry)
    };
    line.text.split([',', ';', '|']).any(explains)
}

impl Label {
    /// The word nearest to what is labelled decides, except that a path to the exit is a path.
    pub(super) fn of(letters: &str) -> Self {
        let last_mention = |(label, regex): &(Self, Regex)| {
            let end = regex.find_iter(letters).last()?.end();
            let is_place = matches!(label, Self::Start | Self::End);
            Some((*label, (!is_place, end)))
        };
        MEANINGS
            .iter()
            .rev()
            .filter_map(last_mention)
            .max_by_key(|&(_, weight)| weight)
            .map_or(Self::Unknown, |(label, _)| label)
    }

    pub fn of_text(text: &str) -> Self {
        Self::of(&letters(text))
    }

    /// What the nearest words in some lines call the picture below them.
    pub(super) fn above(lines: &[Line]) -> Self {
        let nearest = lines.iter().rev().take(3).filter(|it| it.has_word());
        let mut captions = nearest.map(|line| letters(&line.text));
        let caption = captions.next().unwrap_or_default();
        Self::of(&caption.replace("solved", "solution"))
    }

    pub fn is_path(self) -> bool {
        matches!(self, Self::Path | Self::ShortestPath)
    }
}
