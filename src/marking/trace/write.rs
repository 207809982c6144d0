//! Writing a `.trace`.

use std::{
    borrow::Cow,
    fmt::{self, Write},
};

use super::{
    ContainerEvent, ContainerKind, Fault, Operation, SourceLine, Task, Trace, WatchedSearch,
    syntax::{SIGNATURE, VERSION, write_block, written_name},
};
use crate::format::Format;

impl Trace {
    /// The text of its `.trace` file.
    pub fn to_text(&self) -> String {
        let names = self.sources.iter().map(|source| written_name(&source.name));
        let mut writer = TraceWriter {
            text: String::new(),
            source_names: names.collect(),
        };
        // Writing to a string cannot fail.
        let _ = writer.trace(self);
        writer.text
    }
}

struct TraceWriter<'a> {
    text: String,
    source_names: Vec<Cow<'a, str>>,
}

impl TraceWriter<'_> {
    fn trace(&mut self, trace: &Trace) -> fmt::Result {
        writeln!(self.text, "{SIGNATURE} {VERSION}")?;
        for (source, name) in trace.sources.iter().zip(&self.source_names) {
            writeln!(self.text, "\n@source {name}")?;
            write_block(&mut self.text, &source.text);
        }
        if let Some(fault) = &trace.fault {
            self.text.push('\n');
            self.fault(fault)?;
        }
        let mut latest_maze = None;
        for search in &trace.searches {
            if latest_maze.replace(&search.maze) != Some(&search.maze) {
                self.text.push_str("\n@maze\n");
                let maze = search.maze.to_text(Format::Mazescope);
                write_block(&mut self.text, maze.trim_end());
            }
            self.search(search)?;
        }
        if !trace.output.is_empty() {
            self.text.push_str("\n@output\n");
            write_block(&mut self.text, &trace.output);
        }
        writeln!(self.text, "\n@ending {}", trace.ending.name())
    }

    fn search(&mut self, search: &WatchedSearch) -> fmt::Result {
        let keyword = match search.task {
            Task::Solve => "@search",
            Task::Carve => "@carve",
            Task::Explore => "@explore",
        };
        writeln!(self.text, "\n{keyword} {}", written_name(&search.name))?;
        writeln!(self.text, "@container {}", search.container.name())?;
        let fault = search.fault.as_ref();
        let before_fault = fault.map_or(0, |fault| fault.events_before);
        let (before, after) = (search.events).split_at(before_fault.min(search.events.len()));
        self.events(before, search.container)?;
        if let Some(fault) = fault {
            self.fault(fault)?;
        }
        self.events(after, search.container)
    }

    fn events(&mut self, events: &[ContainerEvent], kind: ContainerKind) -> fmt::Result {
        for event in events {
            let keyword = match (event.op, kind) {
                (Operation::Push, ContainerKind::Calls) => "@call",
                (Operation::Pop, ContainerKind::Calls) => "@return",
                (Operation::Push, _) => "@push",
                (Operation::Pop, _) => "@pop",
            };
            write!(self.text, "{keyword} {} {}", event.cell.row, event.cell.col)?;
            self.end_with_place(event.line)?;
        }
        Ok(())
    }

    fn fault(&mut self, fault: &Fault) -> fmt::Result {
        self.text.push_str("@fault");
        self.end_with_place(fault.line)?;
        write_block(&mut self.text, &fault.reason);
        Ok(())
    }

    /// Ends a line with the place in the sources, if there is one. The first source needs no name.
    fn end_with_place(&mut self, place: Option<SourceLine>) -> fmt::Result {
        let Some(SourceLine { file, line }) = place else {
            return writeln!(self.text);
        };
        match self.source_names.get(usize::from(file)) {
            Some(_) if line == 0 => writeln!(self.text),
            Some(_) if file == 0 => writeln!(self.text, " {line}"),
            Some(name) => writeln!(self.text, " {name}:{line}"),
            None => writeln!(self.text),
        }
    }
}
