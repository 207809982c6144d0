//! The likely legends of a maze: which of its symbols are walls, floor, the start and the goals.

mod hints;
mod meanings;

use std::ops::Range;

pub(super) use meanings::is_known;

use super::{
    Fault, ReadContext, ReadOptions,
    penalty::{self, Penalty},
    symbols::{BLANK, Role, Symbol, spoken},
};
use meanings::{NEVER, is_stroke};

/// A maze has no more kinds of symbol than this.
pub(super) const MOST_SYMBOLS: usize = 40;
/// The legends that are kept after each symbol is added, and at the end.
const MOST_KEPT: usize = 48;
const MOST_PROPOSED: usize = 16;

/// How often a symbol occurs.
#[derive(Clone)]
pub(super) struct Tally {
    pub text: String,
    pub count: usize,
    pub on_border: usize,
}

#[derive(Clone, Default)]
pub(super) struct Legend {
    /// The role of each tally's symbol.
    pub roles: Vec<Role>,
    /// The goal's symbol occurs twice, and one of the two is the start.
    pub has_one_mark: bool,
    pub penalty: Penalty,
}

impl Legend {
    pub fn symbols(&self, tallies: &[Tally]) -> Vec<Symbol> {
        let symbol = |(tally, &role): (&Tally, &Role)| Symbol {
            text: tally.text.clone(),
            count: tally.count,
            role: Some(role),
        };
        tallies.iter().zip(&self.roles).map(symbol).collect()
    }

    fn having<'a>(&'a self, role: Role, tallies: &'a [Tally]) -> impl Iterator<Item = &'a Tally> {
        let pairs = tallies.iter().zip(&self.roles);
        pairs
            .filter(move |&(_, &each)| each == role)
            .map(|(tally, _)| tally)
    }
}

/// What is known while the legends of one maze are made.
struct Search<'a> {
    tallies: &'a [Tally],
    options: &'a ReadOptions,
    /// The role that flags give to each symbol.
    named: Vec<Option<Role>>,
    hints: Vec<(&'a str, Role)>,
    /// Whether symbols make the walls. In line art they only mark cells.
    has_walls: bool,
}

/// The likely legends of the maze at `span`, the likeliest first.
pub(super) fn likely(
    tallies: &[Tally],
    has_walls: bool,
    span: &Range<usize>,
    context: &ReadContext<'_>,
) -> Result<Vec<Legend>, Fault<'static>> {
    let options = context.options;
    let present: Vec<String> = tallies.iter().map(|tally| tally.text.clone()).collect();
    let named = present
        .iter()
        .map(|symbol| options.role_of(symbol, &present));
    let named = named.collect::<Result<Vec<_>, _>>().map_err(Fault::new)?;
    for (marks, end) in [
        (&options.start_mark, Role::Start),
        (&options.goal_mark, Role::Goal),
    ] {
        if has_walls && !marks.is_empty() && !named.contains(&Some(end)) {
            return Err(Fault::new(format!("the maze has no {}", spoken(&marks[0]))));
        }
    }
    let count = |symbol: &str| {
        tallies
            .iter()
            .find(|it| it.text == symbol)
            .map_or(0, |it| it.count)
    };
    let mut hints = hints::in_text(context.text, span);
    hints.extend(hints::pac_man(count));
    if has_corner_start(tallies) {
        hints.push(("0", Role::Open));
    }
    // A border of nothing but ones is a wall, however poor the maze inside it is.
    let mut on_border = tallies.iter().filter(|it| it.on_border > 0 && it.count > 1);
    if on_border.all(|it| it.text == "1") && count("1") >= 16 {
        hints.push(("1", Role::Wall));
    }
    Ok(Search {
        tallies,
        options,
        named,
        hints,
        has_walls,
    }
    .legends())
}

/// Whether it is the course's grid, which starts at a 0 in its first corner and ends at a 9.
pub(super) fn has_corner_start(tallies: &[Tally]) -> bool {
    tallies.first().is_some_and(|it| it.text == "0") && tallies.iter().any(|it| it.text == "9")
}

impl Search<'_> {
    /// Gives one symbol after another each role that it can have, and keeps the best each time.
    fn legends(&self) -> Vec<Legend> {
        let mut legends = vec![Legend::default()];
        for index in 0..self.tallies.len() {
            let roles = self.roles_of(index);
            let mut longer = Vec::new();
            for legend in &legends {
                for &(role, penalty) in &roles {
                    let mut next = legend.clone();
                    next.penalty += penalty + self.penalty_beside(legend, index, role);
                    next.roles.push(role);
                    longer.push(next);
                }
            }
            longer.sort_by_key(|legend| legend.penalty);
            longer.truncate(MOST_KEPT);
            legends = longer;
        }
        let mut legends: Vec<Legend> = legends
            .into_iter()
            .flat_map(|it| self.finished(it))
            .collect();
        legends.sort_by_key(|legend| legend.penalty);
        let least = legends.first().map_or(0, |legend| legend.penalty);
        legends.retain(|legend| legend.penalty < least + penalty::OUT_OF_REACH);
        legends.truncate(MOST_PROPOSED);
        legends
    }

    /// The roles that a symbol can have, each with its penalty.
    fn roles_of(&self, index: usize) -> Vec<(Role, Penalty)> {
        let Tally { text, count, .. } = &self.tallies[index];
        let options = self.options;
        match (self.named[index], text.as_bytes()) {
            (Some(role), _) => return vec![(role, 0)],
            (_, [digit @ b'1'..=b'9']) if options.costs => {
                return vec![(Role::Cost(digit - b'0'), 0)];
            }
            (_, b"0" | b"-1") if options.costs && options.wall.is_empty() => {
                return vec![(Role::Wall, 0)];
            }
            _ => {}
        }
        let others = self
            .tallies
            .iter()
            .filter(|it| it.count > 1 && it.text != *text);
        let is_spare = !self.has_walls || others.count() >= 2;
        let [mut wall, mut open, mut start, mut goal] = meanings::penalties(text, *count, is_spare);
        // Bars down the border show a frame. A grid of them is less likely than line art is.
        if is_stroke(text)
            && self
                .tallies
                .iter()
                .any(|it| it.text == "|" && it.on_border > 1)
        {
            (wall, open) = if text == "|" { (12, 30) } else { (2, 14) };
        }
        if self.has_walls && *count > 4 && count * 8 > self.cells() {
            goal += penalty::CROWD_OF_GOALS;
        }
        if !self.has_walls && *count > 2 && goal > 2 {
            open = open.min(2);
        }
        // Flags that name a role take it from the symbols that usually have it, which are then open.
        let taken = [
            (&mut wall, !options.wall.is_empty() || !self.has_walls),
            (&mut start, !options.start_mark.is_empty()),
            (&mut goal, !options.goal_mark.is_empty()),
        ];
        for (penalty, is_taken) in taken {
            if is_taken {
                if *penalty == 0
                    && (self.has_walls || *count > 2 || text.chars().all(char::is_alphanumeric))
                {
                    open = 0;
                }
                *penalty = NEVER;
            }
        }
        let mut roles = vec![
            (Role::Wall, wall),
            (Role::Open, open),
            (Role::Start, start),
            (Role::Goal, goal),
        ];
        if let Some(&(_, hinted)) = self.hints.iter().find(|(symbol, _)| symbol == text) {
            for (role, penalty) in &mut roles {
                let is_possible =
                    *penalty < NEVER || (*role == Role::Goal && options.goal_mark.is_empty());
                *penalty = if *role == hinted && is_possible {
                    0
                } else {
                    *penalty + penalty::AGAINST_LEGEND
                };
            }
        }
        roles.retain(|&(_, penalty)| penalty < NEVER);
        roles
    }

    /// The penalty for giving a symbol a role that another has in `legend` already.
    fn penalty_beside(&self, legend: &Legend, index: usize, role: Role) -> Penalty {
        let tally = &self.tallies[index];
        let is_alike = |other: &Tally| {
            let are_strokes = is_stroke(&tally.text) && is_stroke(&other.text);
            // The border may have a symbol of its own.
            let is_frame =
                |it: &Tally| it.count == it.on_border && it.count >= 16 && !is_known(&it.text);
            other.text.eq_ignore_ascii_case(&tally.text)
                || are_strokes
                || is_frame(other)
                || is_frame(tally)
        };
        let is_main_floor = |it: &Tally| {
            self.has_walls && it.count * 6 > self.cells() && !matches!(&*it.text, BLANK | "*" | "P")
        };
        let mut others = legend.having(role, self.tallies).peekable();
        match role {
            _ if others.peek().is_none() || self.named[index].is_some() => 0,
            Role::Start => NEVER,
            Role::Wall if !others.any(is_alike) => penalty::SECOND_WALL,
            Role::Open if is_main_floor(tally) && others.any(is_main_floor) => {
                penalty::SECOND_FLOOR
            }
            Role::Goal => penalty::SECOND_GOAL,
            _ => 0,
        }
    }

    fn cells(&self) -> usize {
        self.tallies.iter().map(|tally| tally.count).sum()
    }

    /// Adds what only a whole legend shows. One mark that occurs twice gives a second legend.
    fn finished(&self, mut legend: Legend) -> Vec<Legend> {
        let having = |role| Vec::from_iter(legend.having(role, self.tallies).cloned());
        let starts = having(Role::Start);
        let goals = having(Role::Goal);
        let is_common = |tally: &&Tally| tally.count > 1 && tally.text != BLANK;
        let has_two_floors = having(Role::Open).iter().filter(is_common).count() > 1;
        let walls = having(Role::Wall);
        let needs_wall = self.has_walls && !self.options.costs;
        if needs_wall && has_two_floors && walls.iter().all(|wall| wall.count == 1) {
            legend.penalty += penalty::ONLY_FLOORS;
        } else if needs_wall && walls.is_empty() {
            legend.penalty += penalty::NO_WALL;
        }
        let has_named_marks = self
            .named
            .iter()
            .any(|it| matches!(it, Some(Role::Start | Role::Goal)));
        let is_hinted = |tally: &Tally| self.hints.iter().any(|(symbol, _)| *symbol == tally.text);
        match (&*starts, &*goals) {
            _ if has_named_marks || goals.iter().chain(&starts).any(is_hinted) => {}
            ([start], [goal]) => {
                let apart = meanings::as_marks(&start.text)[0] + meanings::as_marks(&goal.text)[1];
                let together = meanings::as_pair(&start.text, &goal.text).unwrap_or(apart);
                legend.penalty = (legend.penalty + together).saturating_sub(apart);
            }
            ([], [goal]) if goal.count == 2 => {
                let mut both = legend.clone();
                both.has_one_mark = true;
                if meanings::as_marks(&goal.text)[1] == 0 {
                    both.penalty += penalty::CLOSE;
                }
                return vec![both, legend];
            }
            _ => {}
        }
        vec![legend]
    }
}
