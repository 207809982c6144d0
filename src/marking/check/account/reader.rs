//! The part of an account that takes an output apart: its pictures' styles and its cells' form.

use std::cmp::Reverse;

use super::{
    cell_code::CellCode,
    example::{Routes, best_by},
};
use crate::{
    marking::check::{
        AnswerForm, Rules,
        case::fewest_moves,
        read::{self, CellForm, Glyph, Line, List, PictureStyle, Section, is_recognisable},
    },
    maze::Maze,
};

/// The outputs that are searched in every way, to learn the one way in which all are then read.
const MOST_STUDIED: usize = 10;

/// A maze, and what a program printed for it.
#[derive(Clone, Copy)]
pub(crate) struct Printout<'a> {
    pub maze: &'a Maze,
    pub bytes: &'a [u8],
}

/// A printout that has been taken apart.
pub(super) struct Output<'m> {
    pub maze: &'m Maze,
    pub shortest: Option<usize>,
    pub routes: Routes,
    /// The first has no heading.
    pub sections: Vec<Section>,
}

impl Output<'_> {
    pub fn names_several(&self) -> bool {
        self.sections.len() > 2
    }
}

pub(super) struct Reader {
    /// The glyphs of the open cells in the mazes' files.
    pub floors: Vec<Glyph>,
    /// With one output there are none to go by, and each picture is found by its walls.
    styles: Option<Vec<PictureStyle>>,
    pub form: CellForm,
    rules: Rules,
}

impl Reader {
    /// The reader, and each output that is text.
    pub fn fit<'m>(
        printouts: &[Printout<'m>],
        floors: &[String],
        rules: Rules,
        is_alone: bool,
    ) -> (Self, Vec<Output<'m>>) {
        let mut reader = Self {
            floors: floors
                .iter()
                .filter_map(|it| Glyph::of(it.trim()))
                .collect(),
            styles: None,
            form: CellForm::default(),
            rules,
        };
        let text = |it: &Printout<'m>| Some((it.maze, read::lines(it.bytes).ok()?));
        let texts: Vec<(&Maze, Vec<Line>)> = printouts.iter().filter_map(text).collect();
        if !is_alone {
            reader.styles = Some(reader.styles_in(&texts));
        }
        let divided = |(maze, lines)| reader.divide(maze, lines);
        let mut outputs: Vec<Output<'m>> = texts.into_iter().map(divided).collect();
        reader.form = form_in(&outputs, rules, is_alone);
        for output in &mut outputs {
            reader.add_lists(output);
        }
        (reader, outputs)
    }

    pub fn read<'m>(&self, printout: Printout<'m>) -> Option<Output<'m>> {
        let mut output = self.divide(printout.maze, read::lines(printout.bytes).ok()?);
        self.add_lists(&mut output);
        Some(output)
    }

    /// The styles that come again, among the pictures of the mazes that are easiest to recognise.
    fn styles_in(&self, texts: &[(&Maze, Vec<Line>)]) -> Vec<PictureStyle> {
        const LINES_AT_EACH_END: usize = 150;
        let mut studied = Vec::from_iter(texts.iter().filter(|(maze, _)| is_recognisable(maze)));
        // A program that fails often draws nothing, so the longer outputs are likelier to have more.
        studied.sort_by_cached_key(|(maze, lines)| {
            let pictures = lines.len() / maze.size().rows() as usize;
            let has_path = fewest_moves(maze, self.rules).is_some_and(|moves| moves > 2);
            let open = maze.ids().filter(|&it| !maze.is_solid(it)).count();
            Reverse((pictures.min(3), has_path, 4 * open > maze.size().area()))
        });
        studied.truncate(MOST_STUDIED);
        let mut styles: Vec<(PictureStyle, usize)> = Vec::new();
        for (maze, lines) in &studied {
            let reach = LINES_AT_EACH_END.max(4 * maze.size().rows() as usize);
            let ends = if lines.len() > 2 * reach {
                vec![&lines[..reach], &lines[lines.len() - reach..]]
            } else {
                vec![&lines[..]]
            };
            let discover = |lines| read::discover_pictures(lines, maze, &self.floors);
            for picture in ends.into_iter().flat_map(discover) {
                match styles.iter_mut().find(|(it, _)| it.is_like(&picture.style)) {
                    Some((style, count)) => {
                        style.absorb(&picture.style);
                        *count += 1;
                    }
                    None => styles.push((picture.style, 1)),
                }
            }
        }
        styles.sort_by_key(|&(_, count)| Reverse(count));
        let most = styles.first().map_or(0, |&(_, count)| count);
        // One match may be chance, unless there was hardly a maze to match.
        styles.retain(|&(_, count)| count >= 2 || most >= 2 || studied.len() <= 2);
        styles.into_iter().map(|(style, _)| style).collect()
    }

    fn divide<'m>(&self, maze: &'m Maze, lines: Vec<Line>) -> Output<'m> {
        let pictures = match &self.styles {
            Some(styles) => read::find_pictures(&lines, maze, styles),
            None => read::discover_pictures(&lines, maze, &self.floors),
        };
        let trusts_pictures = self.rules.medium == Some(AnswerForm::Picture);
        let shortest = fewest_moves(maze, self.rules);
        Output {
            maze,
            shortest,
            routes: Routes::of(maze, shortest),
            sections: read::sections(lines, pictures, trusts_pictures),
        }
    }

    fn add_lists(&self, output: &mut Output<'_>) {
        for section in &mut output.sections {
            section.lists = section.lists_in(self.form, output.maze);
        }
    }
}

/// The form in which most outputs hold a path. If none does, it is the commonest usual one.
fn form_in(outputs: &[Output<'_>], rules: Rules, is_alone: bool) -> CellForm {
    const MOST_LINES_FOR_RARE_FORMS: usize = 2_000;
    let line_count = |it: &Output<'_>| it.sections.iter().map(|it| it.text.len()).sum::<usize>();
    let is_long = |it: &&Output<'_>| it.shortest.is_some_and(|moves| moves >= 4);
    let mut studied: Vec<&Output<'_>> = outputs.iter().collect();
    studied.sort_by_key(|it| !is_long(it));
    studied.truncate(MOST_STUDIED);
    let texts = studied.iter().map(|output| {
        let lines = output.sections.iter().flat_map(|it| &it.text);
        (lines.map(|line| &*line.text).collect(), output.maze)
    });
    let usual = CellForm::commonest(&texts.collect::<Vec<_>>());
    // Two of three numbers can be a path, though the floors are wrong.
    if usual.three_numbers.is_some() {
        return usual;
    }

    studied.retain(|it| is_long(it) && line_count(it) <= MOST_LINES_FOR_RARE_FORMS);
    let paths_in = |form: &CellForm| {
        let has_path = |output: &&&Output<'_>| {
            let maze = output.maze;
            let mut lists = output
                .sections
                .iter()
                .flat_map(|it| it.lists_in(*form, maze));
            let is_path = |list: List| {
                let mut codes = CellCode::all(maze, is_alone);
                list.coordinates.len() > 2
                    && codes.any(|it| it.is_path(&list.coordinates, maze, rules))
            };
            lists.any(is_path)
        };
        studied.iter().filter(has_path).count()
    };
    let has_digits = |output: &&Output<'_>| {
        let mut lines = output.sections.iter().flat_map(|it| &it.text);
        lines.any(|line| line.text.contains(|it: char| it.is_ascii_digit()))
    };
    let with_usual = paths_in(&usual);
    if 2 * with_usual > studied.len() || !studied.iter().any(has_digits) {
        return usual;
    }
    let counts = CellForm::all().map(|form| (form, paths_in(&form)));
    match best_by(counts, |&(_, count)| count) {
        Some((form, count)) if count > with_usual && (is_alone || count >= 2) => form,
        _ => usual,
    }
}
