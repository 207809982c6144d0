//! Gathers event lines into searches. A `.trace` and a program's output share these lines.

use std::{collections::HashMap, sync::Arc};

use super::{
    ContainerEvent, ContainerKind, Operation, SourceFile, SourceLine, Task, Trace, WatchedSearch,
    syntax,
};
use crate::{format::Fault, maze::Maze, support::words::grouped};

/// The name of a search or a source that was given none.
const UNNAMED_SEARCH: &str = "search";
const UNNAMED_SOURCE: &str = "program";

/// The first word of an event line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keyword {
    Begin(Task),
    Container,
    Event(Operation),
    /// An event of recursion.
    CallEvent(Operation),
}

impl Keyword {
    pub fn of(word: &str) -> Option<Self> {
        Some(match word {
            "@search" => Self::Begin(Task::Solve),
            "@carve" => Self::Begin(Task::Carve),
            "@explore" => Self::Begin(Task::Explore),
            "@container" => Self::Container,
            "@push" => Self::Event(Operation::Push),
            "@pop" => Self::Event(Operation::Pop),
            "@call" => Self::CallEvent(Operation::Push),
            "@return" => Self::CallEvent(Operation::Pop),
            _ => return None,
        })
    }
}

/// A search whose lines are still being read.
struct OpenSearch<'t> {
    search: WatchedSearch,
    stated_kind: Option<ContainerKind>,
    /// The text of each event, for an error to point at.
    event_texts: Vec<&'t str>,
}

#[derive(Default)]
pub(super) struct SearchBuilder<'t> {
    /// The maze of the searches that begin from here on.
    pub maze: Option<Arc<Maze>>,
    sources: Vec<SourceFile>,
    /// The source that each name stands for.
    source_indexes: HashMap<String, u16>,
    searches: Vec<WatchedSearch>,
    open: Option<OpenSearch<'t>>,
    event_count: usize,
}

pub(super) fn past_limit<'t>(at: &'t str, most: usize, things: &str) -> Fault<'t> {
    let most = grouped(most as u64);
    Fault::at(at, format!("a trace holds at most {most} {things}"))
}

impl<'t> SearchBuilder<'t> {
    pub fn has_source(&self, name: &str) -> bool {
        self.source_indexes.contains_key(name)
    }

    pub fn add_source(&mut self, source: SourceFile, at: &'t str) -> Result<u16, Fault<'t>> {
        if self.sources.len() >= Trace::MOST_SOURCES {
            return Err(past_limit(at, Trace::MOST_SOURCES, "sources"));
        }
        let index = self.sources.len() as u16;
        self.source_indexes.insert(source.name.clone(), index);
        self.sources.push(source);
        Ok(index)
    }

    /// The search that the latest lines belong to.
    pub fn current_search(&mut self) -> Option<&mut WatchedSearch> {
        self.open.as_mut().map(|open| &mut open.search)
    }

    /// Takes in one event line, which is `keyword` and then `rest`.
    pub fn take(&mut self, keyword: Keyword, rest: &'t str) -> Result<(), Fault<'t>> {
        match keyword {
            Keyword::Begin(task) => {
                self.close_search()?;
                let name = if rest.is_empty() {
                    UNNAMED_SEARCH.into()
                } else {
                    syntax::name(rest)?
                };
                self.open = Some(self.new_search(&name, task, rest)?);
            }
            Keyword::Container => {
                let mut kinds = ContainerKind::ALL.into_iter();
                let kind = kinds.find(|kind| kind.name() == rest);
                let expected = "expected stack, queue, priority or calls";
                self.open_search(rest)?.stated_kind = Some(kind.ok_or(Fault::at(rest, expected))?);
            }
            Keyword::Event(op) => self.add_event(op, rest)?,
            Keyword::CallEvent(op) => {
                self.add_event(op, rest)?;
                self.open_search(rest)?.stated_kind = Some(ContainerKind::Calls);
            }
        }
        Ok(())
    }

    fn add_event(&mut self, op: Operation, text: &'t str) -> Result<(), Fault<'t>> {
        let (cell, place) = syntax::position(text, &self.open_search(text)?.search.maze)?;
        let line = self.source_line(place)?;
        self.event_count += 1;
        if self.event_count > Trace::MOST_EVENTS {
            return Err(past_limit(text, Trace::MOST_EVENTS, "events"));
        }
        let open = self.open_search(text)?;
        open.search.events.push(ContainerEvent { op, cell, line });
        open.event_texts.push(text);
        Ok(())
    }

    /// Reads `FILE:LINE`, a `LINE` of the first source, or nothing.
    pub fn source_line(&mut self, text: &'t str) -> Result<Option<SourceLine>, Fault<'t>> {
        if text.is_empty() {
            return Ok(None);
        }
        let (name, line) = syntax::place(text)?;
        let file = match name {
            Some(name) => self.source_named(&name, text)?,
            None if self.sources.is_empty() => self.source_named(UNNAMED_SOURCE, text)?,
            None => 0,
        };
        Ok(Some(SourceLine { file, line }))
    }

    /// Finds a source by its path, or else by its own name, since a program often knows only its
    /// full path. One that was not given is added with no text, so that its lines can be named.
    fn source_named(&mut self, path: &str, at: &'t str) -> Result<u16, Fault<'t>> {
        if let Some(&index) = self.source_indexes.get(path) {
            return Ok(index);
        }
        // Each new spelling costs a pass over the sources, so their number is limited too.
        if self.source_indexes.len() >= 2 * Trace::MOST_SOURCES {
            return Err(past_limit(at, Trace::MOST_SOURCES, "sources"));
        }
        let name = own_name(path);
        let mut sources = self.sources.iter();
        let index = match sources.position(|source| own_name(&source.name) == name) {
            Some(index) => index as u16,
            None => {
                let name = name.to_owned();
                let text = String::new();
                self.add_source(SourceFile { name, text }, at)?
            }
        };
        self.source_indexes.insert(path.to_owned(), index);
        Ok(index)
    }

    /// The current search. Events that come before any `@search` begin one.
    fn open_search(&mut self, at: &'t str) -> Result<&mut OpenSearch<'t>, Fault<'t>> {
        let open = match self.open.take() {
            Some(open) => open,
            None => self.new_search(UNNAMED_SEARCH, Task::Solve, at)?,
        };
        Ok(self.open.insert(open))
    }

    fn new_search(&self, name: &str, task: Task, at: &'t str) -> Result<OpenSearch<'t>, Fault<'t>> {
        if self.searches.len() >= Trace::MOST_SEARCHES {
            return Err(past_limit(at, Trace::MOST_SEARCHES, "searches"));
        }
        let no_maze = || Fault::at(at, "expected a @maze before the first search");
        let search = WatchedSearch {
            name: name.to_owned(),
            container: ContainerKind::Stack,
            task,
            maze: self.maze.clone().ok_or_else(no_maze)?,
            events: Vec::new(),
            fault: None,
        };
        Ok(OpenSearch {
            search,
            stated_kind: None,
            event_texts: Vec::new(),
        })
    }

    fn close_search(&mut self) -> Result<(), Fault<'t>> {
        let Some(open) = self.open.take() else {
            return Ok(());
        };
        let mut search = open.search;
        search.container = open.stated_kind.unwrap_or_else(|| kind_shown_by(&search));
        search.check().map_err(|cause| Fault {
            at: cause.index().map(|index| open.event_texts[index]),
            message: cause.to_string(),
        })?;
        self.searches.push(search);
        Ok(())
    }

    pub fn finish(mut self) -> Result<(Vec<SourceFile>, Vec<WatchedSearch>), Fault<'t>> {
        self.close_search()?;
        Ok((self.sources, self.searches))
    }
}

fn own_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The kind of container that a search behaves as.
fn kind_shown_by(search: &WatchedSearch) -> ContainerKind {
    let fits = |kind: ContainerKind| kind.check(&search.events).is_ok();
    match (fits(ContainerKind::Stack), fits(ContainerKind::Queue)) {
        // In a corridor the two behave alike, and only then does the name decide.
        (true, true) if search.name.to_lowercase().contains("queue") => ContainerKind::Queue,
        (true, _) => ContainerKind::Stack,
        (false, true) => ContainerKind::Queue,
        (false, false) => ContainerKind::Priority,
    }
}
