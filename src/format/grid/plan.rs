//! The ways to take a table before its symbols have roles: as one floor or several, and with which links.

use super::link_guesses::{LinkGuess, guesses_for};
use crate::{
    format::{
        DoubtTopic, Fault, LinkRule, ReadContext, ReadOptions,
        doubt::flag,
        floors::{Evidence, FloorTable},
        legend::{Legend, is_known},
        links::{LinkMarks, MarkedCells},
        penalty::{self, Penalty},
        proposal::Outcome,
        source::Source,
        symbols::{Role, spoken},
        table::Table,
        template::{Quantity, Template},
    },
    maze::{CellId, Maze},
};

pub(super) struct Plan<'a, 't> {
    pub table: &'a Table<'t>,
    floors: Option<&'a FloorTable<'t>>,
    marks: Option<LinkMarks>,
    pub penalty: Penalty,
    /// The symbols that a plan like it takes for links. If they are open here, that plan is the doubt.
    pub rival_marks: Vec<String>,
    /// A mistake in the file counts against a guess at links, unless the user has asked for them.
    pub reports_faults: bool,
}

impl<'a, 't> Plan<'a, 't> {
    pub fn all_for(source: &'a Source<'t>, options: &ReadOptions) -> Vec<Self> {
        let is_asked = options.asks_for_links();
        let flat_tables = source.tables.iter().map(|table| (table, None));
        let floor_tables = source.floor_tables.iter().map(|it| (&it.table, Some(it)));
        let mut plans: Vec<Self> = Vec::new();
        for (table, floors) in flat_tables.chain(floor_tables) {
            let count = floors.map_or(1, |it| it.floors);
            for LinkGuess { marks, penalty } in guesses_for(table, count, options) {
                plans.push(Self {
                    table,
                    floors,
                    marks: Some(marks),
                    penalty: penalty + floors.map_or(0, |it| it.penalty),
                    rival_marks: Vec::new(),
                    reports_faults: is_asked,
                });
            }
        }
        let marks = plans.iter().flat_map(|plan| &plan.marks);
        let rival_marks: Vec<String> = marks.flat_map(LinkMarks::symbols).collect();
        let has_stated_floors = plans
            .iter()
            .any(|it| it.evidence() == Some(Evidence::Stated));
        if !is_asked || plans.is_empty() {
            let without_links = source.tables.iter().map(|table| Self {
                table,
                floors: None,
                marks: None,
                penalty: 0,
                rival_marks: Vec::new(),
                reports_faults: true,
            });
            plans.splice(..0, without_links);
        }
        for plan in &mut plans {
            if matches!(plan.marks, None | Some(LinkMarks::Portals(_))) {
                plan.rival_marks.clone_from(&rival_marks);
            }
            if has_stated_floors && plan.floors.is_none() {
                plan.penalty += penalty::WRONG_SIZE;
            }
        }
        plans
    }

    pub fn floor_count(&self) -> usize {
        self.floors.map_or(1, |it| it.floors)
    }

    fn evidence(&self) -> Option<Evidence> {
        self.floors.map(|it| it.evidence)
    }

    /// The user's options, with the symbols of the links named too.
    pub fn options(&self, given: &ReadOptions) -> ReadOptions {
        let mut options = given.clone();
        if let Some(marks) = self.marks.as_ref().filter(|_| given.link_mark.is_empty()) {
            options.link_mark = marks.symbols();
            options.link_mark.retain(|symbol| !given.names(symbol));
        }
        options
    }

    /// What it assumes, in words and in flags.
    pub fn assumption(&self) -> Option<(&'static str, ReadOptions)> {
        let rule = self.marks.as_ref()?.rule();
        let words = match rule {
            LinkRule::NoLinks => return None,
            LinkRule::Open => "the rows for floors on which any open cell leads up and down",
            LinkRule::Stairs => "the rows for floors with stairs from each to the next",
            LinkRule::Elevators => "the rows for floors with elevators",
            LinkRule::Pipes => "the rows for floors with numbered pipes",
            LinkRule::Portals => "pairs of symbols for portals",
        };
        let flags = ReadOptions {
            links: Some(rule),
            ..ReadOptions::default()
        };
        Some((words, flags))
    }

    /// Whether a reading is worth proposing. Grids are floors only if something shows that they are
    /// one maze, since a file may as well hold several mazes.
    pub fn stands_by(&self, outcome: &Outcome<'t>, legend: &Legend) -> bool {
        let Ok((unplaced, _)) = outcome else {
            return self.reports_faults;
        };
        let maze = &unplaced.maze;
        match (&self.marks, self.evidence()) {
            _ if self.reports_faults => true,
            (Some(marks), _) if *marks != LinkMarks::Open && !maze.has_links() => false,
            (_, None | Some(Evidence::Stated)) => true,
            (Some(LinkMarks::Stairs(marks)), _) if !marks.is_ladder() => true,
            (marks, _) => unplaced.start.is_some_and(|start| {
                let floor_of = |cell| maze.lattice().floor_of(cell);
                let mut goals = unplaced.goals.iter();
                let must_climb =
                    goals.len() > 0 && goals.all(|&it| floor_of(it) != floor_of(start));
                !legend.has_one_mark && (must_climb || *marks != Some(LinkMarks::Open))
            }),
        }
    }

    /// Adds the links, and says how they were read.
    pub fn add_links(
        &self,
        maze: &mut Maze,
        marked: &MarkedCells,
        context: &mut ReadContext<'t>,
    ) -> Result<(), Fault<'t>> {
        if let Some(floors) = self.floors {
            context.remarks.slots.extend_from_slice(&floors.slots);
        }
        match &self.marks {
            Some(marks) => {
                marks.join(maze, marked)?;
                context.note(marks.note());
            }
            None if context.options.asks_for_links() => {
                context.note("found no floors and no links")
            }
            None => {}
        }
        if !context.options.asks_for_links() {
            self.question(maze, marked, context);
        }
        Ok(())
    }

    fn question(&self, maze: &Maze, marked: &MarkedCells, context: &mut ReadContext<'t>) {
        let Some(rule) = self.marks.as_ref().map(LinkMarks::rule) else {
            return;
        };
        let says_so = format!("`{}` says so", flag("links", rule.name()));
        let leads_nowhere =
            |&(&cell, _): &(&CellId, &String)| maze.link_ends(cell).next().is_none();
        let open_symbols = context
            .remarks
            .symbols
            .iter()
            .filter(|it| it.role == Some(Role::Open));
        let mut open_symbols = Vec::from_iter(open_symbols);
        open_symbols.sort_by_key(|it| it.count);
        let (guess, remedy) = match rule {
            LinkRule::Stairs if let Some((&cell, symbol)) = marked.iter().find(leads_nowhere) => {
                let cell = maze.size().cell(cell);
                let guess = format!(
                    "took {} at {cell} for an open cell, since no stairs meet it",
                    spoken(symbol)
                );
                (guess, says_so)
            }
            LinkRule::Open if self.evidence() == Some(Evidence::Weak) => (
                "took the rows for floors on which any open cell leads up and down".to_owned(),
                format!("{says_so}, and `--links none` says otherwise"),
            ),
            LinkRule::Open if let [rare, _, ..] = *open_symbols => (
                format!(
                    "took any open cell to lead up and down, although {} may mark stairs",
                    spoken(&rare.text)
                ),
                says_so,
            ),
            _ => return,
        };
        context.doubt(DoubtTopic::Links, guess, remedy);
    }

    /// How another maze's links are written. It may need more portals than this one has.
    pub fn link_spelling(
        &self,
        legend: &Legend,
        context: &ReadContext<'t>,
    ) -> Option<(LinkMarks, Template)> {
        let mut marks = self.marks.clone()?;
        if let LinkMarks::Portals(symbols) = &mut marks {
            let more = match symbols.first().map(String::as_bytes) {
                Some([b'0'..=b'9']) => '1'..='9',
                Some([b'a'..=b'z']) => 'a'..='z',
                Some([b'A'..=b'Z']) => 'A'..='Z',
                _ => return Some((marks, Template::only(Quantity::LinkMark))),
            };
            let is_spare = |symbol: &String| {
                let is_used = context.remarks.symbols.iter().any(|it| it.text == *symbol);
                !is_used && (symbol.parse::<u8>().is_ok() || !is_known(symbol))
            };
            let has_costs = legend
                .roles
                .iter()
                .any(|role| matches!(role, Role::Cost(_)));
            let more: Vec<String> = more.map(String::from).filter(is_spare).collect();
            symbols.extend(
                more.into_iter()
                    .filter(|it| !(has_costs && it.parse::<u8>().is_ok())),
            );
        }
        Some((marks, Template::only(Quantity::LinkMark)))
    }
}
