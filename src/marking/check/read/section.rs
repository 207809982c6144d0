//! An output, divided among the searches that it names.

use super::{
    Claim, Label, Length, Line, List, Picture, Search, Walk, claims, coordinates, directions,
    headings::{self, Mention},
    labels::letters,
    pictures,
};
use crate::{
    marking::check::{AnswerForm, Lines, Rules, WrittenCell},
    maze::Maze,
};

#[derive(Clone, Debug)]
pub(in crate::marking::check) struct Heading {
    pub search: Search,
    pub title: String,
    pub line: usize,
}

/// All that may be an answer in the lines of one search.
pub(in crate::marking::check) struct Section {
    pub heading: Option<Heading>,
    pub lists: Vec<List>,
    pub walks: Vec<Walk>,
    pub pictures: Vec<Picture>,
    /// What the words above the last picture call it.
    pub caption: Label,
    pub claim: Option<Claim>,
    pub length: Option<Length>,
    /// The first line of what looks like an answer, and is none of the above.
    pub unread: Option<usize>,
}

/// A section's share of the output.
#[derive(Default)]
struct SectionText<'t> {
    heading: Option<Heading>,
    text: Vec<&'t Line>,
    pictures: Vec<Picture>,
    caption: Label,
}

pub(in crate::marking::check) fn sections(
    lines: &[Line],
    maze: &Maze,
    floors: &[String],
    rules: Rules,
) -> Vec<Section> {
    let mut mentions = headings::find(lines);
    // Text draws only squares, and names only their moves.
    let pictures = maze
        .is_square()
        .then(|| pictures::find(lines, maze, floors));
    let mut pictures = pictures.into_iter().flatten().peekable();
    let mut shares = vec![SectionText::default()];
    let mut current = 0;
    let mut hidden_until = 0;
    for (index, line) in lines.iter().enumerate() {
        if let Some(picture) = pictures.next_if(|picture| picture.span.start == index) {
            if picture.is_certain || rules.medium == Some(AnswerForm::Picture) {
                hidden_until = picture.span.end;
            }
            shares[current].caption = caption(&lines[..index]);
            shares[current].pictures.push(picture);
        }
        if index < hidden_until {
            continue;
        }
        match mentions.remove(&index) {
            Some(Mention::Dump) => continue,
            Some(Mention::Heading { search, title }) => {
                let line = line.number;
                current = share_for(
                    Heading {
                        search,
                        title,
                        line,
                    },
                    &mut shares,
                );
            }
            None => {}
        }
        shares[current].text.push(line);
    }
    shares
        .into_iter()
        .map(|share| share.read(maze, rules))
        .collect()
}

/// A search that is named again, as above each of its frames, goes on where it left off.
fn share_for(heading: Heading, shares: &mut Vec<SectionText<'_>>) -> usize {
    let is_its = |share: &SectionText<'_>| {
        share
            .heading
            .as_ref()
            .is_some_and(|known| known.search == heading.search)
    };
    shares.iter().position(is_its).unwrap_or_else(|| {
        shares.push(SectionText {
            heading: Some(heading),
            ..SectionText::default()
        });
        shares.len() - 1
    })
}

fn caption(above: &[Line]) -> Label {
    above
        .iter()
        .rev()
        .take(3)
        .map(|line| letters(&line.text))
        .find(|letters| letters.len() > 3)
        .map(|letters| Label::of(&letters.replace("solved", "solution")))
        .unwrap_or_default()
}

impl SectionText<'_> {
    fn read(mut self, maze: &Maze, rules: Rules) -> Section {
        let mut lists = coordinates::find(&self.text, maze);
        let unread = unread(&self.text, &lists, &self.pictures).or(set_aside(&lists, maze));
        lists.retain(|_| rules.allows(AnswerForm::Cells));
        let mut walks = directions::find(&self.text, maze);
        walks.retain(|_| rules.allows(AnswerForm::Directions) && maze.is_square());
        self.pictures.retain(|_| rules.allows(AnswerForm::Picture));
        Section {
            heading: self.heading,
            lists,
            walks,
            pictures: self.pictures,
            caption: self.caption,
            claim: claims::last_claim(&self.text),
            length: claims::last_length(&self.text),
            unread,
        }
    }
}

/// A long row of numbers, or three rows with no word in them.
fn unread(text: &[&Line], lists: &[List], pictures: &[Picture]) -> Option<usize> {
    let spans = lists.iter().map(|list| list.lines);
    let known = spans
        .chain(pictures.iter().map(|picture| picture.lines))
        .reduce(Lines::with);
    let is_known =
        |line: &Line| known.is_some_and(|it| (it.first..=it.last).contains(&line.number));
    let is_row = |line: &&Line| {
        let mut ink = line.text.chars().filter(|symbol| !symbol.is_whitespace());
        ink.nth(2).is_some() && !line.has_word() && !is_known(line)
    };
    let has_many_numbers = |line: &&&Line| {
        let numbers = line.text.split(|symbol: char| !symbol.is_ascii_digit());
        numbers.filter(|number| !number.is_empty()).count() >= 8 && !is_known(line)
    };
    let picture = text.windows(3).find(|rows| rows.iter().all(is_row));
    let first = picture
        .map(|rows| &rows[0])
        .or(text.iter().find(has_many_numbers));
    first.map(|line| line.number)
}

/// The first line of a list that begins or ends as a path would, whatever its label calls it.
fn set_aside(lists: &[List], maze: &Maze) -> Option<usize> {
    let is_end = |spot: &WrittenCell| *spot == maze.start().into() || spot.is_goal(maze);
    let may_be_path = |list: &&List| match &list.spots[..] {
        [first, .., last] => !list.is_log && (is_end(first) || is_end(last)),
        _ => false,
    };
    let mut asides = lists.iter().filter(|list| list.label == Label::Aside);
    asides.find(may_be_path).map(|list| list.lines.first)
}

impl Section {
    pub fn search(&self) -> Option<Search> {
        self.heading.as_ref().map(|heading| heading.search)
    }
}
