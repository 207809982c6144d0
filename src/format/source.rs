//! A file taken apart once for all readers: into lines or JSON, and then into tables of symbols.

use std::borrow::Cow;

use super::{
    Fault, Form, ReadContext, ReadError, ReadOptions, announced, array, decode,
    floors::{FloorTable, without_first_heading},
    json::{self, Node},
    json_maze::{JsonMaze, find_maze},
    margins, micromouse,
    numbers::{is_blank, pair},
    signature::is_picture,
    table::{Rows, Split, Table},
};

pub(super) struct Source<'t> {
    pub bytes: &'t [u8],
    pub text: &'t str,
    /// The lines without their margins. JSON has none, since its layout means nothing.
    pub lines: Vec<&'t str>,
    pub json: Option<Node<'t>>,
    pub json_maze: Option<JsonMaze<'t>>,
    pub tables: Vec<Table<'t>>,
    /// The same lines, taken for several floors.
    pub floor_tables: Vec<FloorTable<'t>>,
}

/// The text of a file. A picture has none, and nor has a micromouse's file of bytes.
pub(super) fn text_of<'b>(
    bytes: &'b [u8],
    options: &ReadOptions,
) -> Result<Cow<'b, str>, ReadError> {
    let is_binary = match options.from {
        None => is_picture(bytes) || micromouse::is_maz(bytes),
        Some(Form::Bitmask) => micromouse::is_maz(bytes),
        Some(form) => form == Form::Image,
    };
    if is_binary {
        return Ok("".into());
    }
    let text = decode::uncoloured(decode::decode(bytes)?);
    decode::refuse_undecoded_rows(&text).map_err(|fault| fault.locate(&text))?;
    if text.lines().all(is_blank) && !options.is_space_a_wall() || text.is_empty() {
        return Err(Fault::new("the file is empty").locate(""));
    }
    Ok(json::mended(&text).map_or(text, Cow::Owned))
}

impl<'t> Source<'t> {
    pub fn new(bytes: &'t [u8], context: &mut ReadContext<'t>) -> Self {
        let text = context.text;
        let mut json = Node::parse(text);
        let json_maze = json.and_then(find_maze);
        // An object with no maze in it may be only the header of a grid.
        json.take_if(|root| json_maze.is_none() && root.text.len() < text.trim().len());
        // Trailing blanks mean nothing, unless they are walls.
        let mut lines = match json {
            Some(_) => Vec::new(),
            None if context.options.is_space_a_wall() => text.lines().collect(),
            None => decode::split_lines(text),
        };
        margins::drop_arrows(&mut lines);
        Self {
            bytes,
            text,
            lines,
            json,
            json_maze,
            tables: Vec::new(),
            floor_tables: Vec::new(),
        }
    }

    /// Finds the tables in the lines, in an array of source code, or in the JSON.
    pub async fn find_tables(&mut self, context: &mut ReadContext<'t>) {
        if self.json.is_some() {
            let table = match &self.json_maze {
                Some(JsonMaze::Values(rows)) => {
                    Table::cut(rows, Split::Separated(b','), Rows::All, context).await
                }
                Some(JsonMaze::Strings(rows)) => Table::find(rows, Rows::WithPairs, context).await,
                _ => None,
            };
            return self.tables.extend(table);
        }
        let mut lines = self.lines.clone();
        margins::drop_legend(&mut lines);
        let rulers = margins::drop_rulers(&mut lines, context);
        let untitled = without_first_heading(&lines);
        let mut by_lines = Table::find(&untitled, Rows::WithoutPairs, context).await;
        if let Some(table) = &mut by_lines
            && let Some(rulers) = rulers
        {
            table.add_rulers(rulers, self.text);
        }
        let height = by_lines.as_ref().map_or(0, |table| table.filled().count());
        let array = array::largest(self.text);
        let rows = if height > 2 {
            Rows::WithoutPairs
        } else {
            Rows::WithPairs
        };
        if let Some(mut table) = Table::find(&array.rows, rows, context).await
            && table.rows.len() + 1 >= array.rows.len()
        {
            table.has_rival = array.has_rival;
            // The lines that hold the array say nothing more, and less well.
            by_lines.take_if(|other| {
                other.has_brackets()
                    || other.cells() <= table.cells()
                        && other.span.start < table.span.end
                        && table.span.start < other.span.end
            });
            self.tables.push(table);
        } else if lines.iter().filter(|line| pair(line).is_some()).count() > height {
            self.tables
                .extend(Table::of_two_columns(&lines, context).await);
        }
        if let Some(flat) = &by_lines {
            self.floor_tables = FloorTable::all_in(&lines, flat, context).await;
        }
        let announced = announced::table(by_lines.as_ref(), context).await;
        self.tables.extend(by_lines);
        self.tables.extend(announced);
    }

    /// Says only what the file seems to be, since no flag is known to help.
    pub fn why_no_maze(&self, options: &ReadOptions) -> Fault<'t> {
        let is_edge = |line: &&&str| {
            ["->", "--", "=>"].iter().any(|arrow| line.contains(arrow))
                || line.matches(':').count() == 1
        };
        let count = self.lines.len();
        let seems = if self.json.is_some() {
            ". It is JSON with no array of rows, of cells or of walls"
        } else if count > 4 && self.lines.iter().filter(is_edge).count() * 2 > count {
            ". It seems to list rooms or edges, which is no grid of cells"
        } else {
            ""
        };
        let expected = match options.from {
            Some(form) => format!("the format {}", form.name()),
            None => "a grid of digits or characters, a wall list or line art".to_owned(),
        };
        Fault {
            at: self.lines.iter().copied().find(|line| !is_blank(line)),
            message: format!("found no maze: expected {expected}{seems}"),
        }
    }
}
