//! Reading a `.trace`.

use std::{iter::Peekable, str::Lines, sync::Arc};

use super::{
    Fault as ProgramFault, ProgramEnding, SourceFile, Trace,
    builder::{Keyword, SearchBuilder, past_limit},
    syntax::{self, SIGNATURE, VERSION},
};
use crate::{
    format::{self, Fault, ReadError, ReadOptions},
    maze::Maze,
};

/// Whether a file begins as a `.trace` does, whatever it is called.
pub(crate) fn is_trace(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(256)];
    format::decode(head).is_ok_and(|text| text.trim_start().starts_with(SIGNATURE))
}

impl Trace {
    /// Reads a `.trace` in UTF-8, or in the UTF-16 that PowerShell writes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::from_text(&format::decode(bytes)?)
    }

    /// Reads a `.trace`. Every search in it has passed its `check`.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        read(text).map_err(|fault| fault.locate(text))
    }
}

fn read(text: &str) -> Result<Trace, Fault<'_>> {
    if text.len() > Trace::MOST_BYTES {
        return Err(past_limit("", Trace::MOST_BYTES, "bytes"));
    }
    let mut reader = TraceReader {
        lines: text.trim_start().lines().peekable(),
        builder: SearchBuilder::default(),
        cell_count: 0,
        fault: None,
        output: String::new(),
    };
    check_version(reader.lines.next().unwrap_or(text))?;
    while let Some(line) = reader.lines.next() {
        match syntax::first_word(line) {
            ("@ending", rest) => return reader.finish(rest),
            (word, rest) => reader.take(word, rest)?,
        }
    }
    let end = &text[text.trim_end().len()..];
    let expected = "the file ends early: expected a line such as \"@ending finished\"";
    Err(Fault::at(end, expected))
}

fn check_version(line: &str) -> Result<(), Fault<'_>> {
    let Some(version) = line.strip_prefix(SIGNATURE).map(str::trim) else {
        let expected = format!("expected the line \"{SIGNATURE} {VERSION}\"");
        return Err(Fault::at(line, expected));
    };
    if version.parse() != Ok(VERSION) {
        let expected = format!("expected version {VERSION}; a newer Mazescope may read this file");
        return Err(Fault::at(version, expected));
    }
    Ok(())
}

fn is_blank_or_comment(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}

struct TraceReader<'t> {
    lines: Peekable<Lines<'t>>,
    builder: SearchBuilder<'t>,
    /// The cells of all the mazes so far.
    cell_count: usize,
    fault: Option<ProgramFault>,
    output: String,
}

impl<'t> TraceReader<'t> {
    fn take(&mut self, word: &'t str, rest: &'t str) -> Result<(), Fault<'t>> {
        if let Some(keyword) = Keyword::of(word) {
            return self.builder.take(keyword, rest);
        }
        match word {
            "@source" => self.read_source(rest)?,
            "@maze" => self.builder.maze = Some(Arc::new(self.read_maze(word)?)),
            "@fault" => self.read_fault(rest)?,
            "@output" => {
                let block = self.read_block()?;
                self.output.push_str(&block);
            }
            _ if is_blank_or_comment(word) => {}
            _ => {
                let expected = "expected @source, @maze, @search, @carve, @container, @push, \
                                @pop, @call, @return, @fault, @output or @ending";
                return Err(Fault::at(word, expected));
            }
        }
        Ok(())
    }

    /// The lines of text that follow.
    fn read_block(&mut self) -> Result<String, Fault<'t>> {
        let mut text = String::new();
        while let Some(line) = self.lines.peek().and_then(|line| syntax::block_line(line)) {
            text.push_str(&line?);
            text.push('\n');
            self.lines.next();
        }
        text.pop();
        Ok(text)
    }

    fn read_source(&mut self, rest: &'t str) -> Result<(), Fault<'t>> {
        if rest.is_empty() {
            return Err(Fault::at(rest, "expected the source's name"));
        }
        let name = syntax::name(rest)?.into_owned();
        if self.builder.has_source(&name) {
            let message = "this source was named earlier; give each once, before its events";
            return Err(Fault::at(rest, message));
        }
        let text = self.read_block()?;
        self.builder.add_source(SourceFile { name, text }, rest)?;
        Ok(())
    }

    fn read_maze(&mut self, at: &'t str) -> Result<Maze, Fault<'t>> {
        let first_line = self.lines.clone();
        let text = self.read_block()?;
        let reading = format::read(text.as_bytes(), &ReadOptions::for_game()).map_err(|error| {
            let line = error.line().and_then(|line| first_line.take(line).last());
            let words = error.without_flags();
            // The error's own line and column count from the top of the maze.
            let cause = match words.split_once(": ") {
                Some((_, cause)) if error.line().is_some() => cause,
                _ => &words,
            };
            Fault::at(line.unwrap_or(at), format!("in the maze: {cause}"))
        })?;
        if let Some(doubt) = reading.doubt_in_own_file() {
            let advice = "draw it with S, E, # and . instead";
            let message = format!("the maze is in doubt: {}; {advice}", doubt.guess);
            return Err(Fault::at(at, message));
        }
        self.cell_count += reading.maze.size().area();
        if self.cell_count > Trace::MOST_CELLS {
            return Err(past_limit(at, Trace::MOST_CELLS, "cells in its mazes"));
        }
        Ok(reading.maze)
    }

    /// A fault belongs to the search that it stands in, or else to the program.
    fn read_fault(&mut self, rest: &'t str) -> Result<(), Fault<'t>> {
        let line = self.builder.source_line(rest)?;
        let reason = self.read_block()?;
        let (slot, events_before) = match self.builder.current_search() {
            Some(search) => (&mut search.fault, search.events.len()),
            None => (&mut self.fault, 0),
        };
        // Only the first thing that went wrong is kept.
        slot.get_or_insert(ProgramFault {
            line,
            reason,
            events_before,
        });
        Ok(())
    }

    fn finish(mut self, word: &'t str) -> Result<Trace, Fault<'t>> {
        let mut endings = ProgramEnding::ALL.into_iter();
        let ending = endings.find(|ending| ending.name() == word);
        let ending = ending.ok_or(Fault::at(word, "expected finished, crashed or stopped"))?;
        if let Some(line) = self.lines.find(|line| !is_blank_or_comment(line)) {
            return Err(Fault::at(line, "expected nothing after the @ending"));
        }
        let (sources, searches) = self.builder.finish()?;
        Ok(Trace {
            sources,
            searches,
            ending,
            fault: self.fault,
            output: self.output,
        })
    }
}
