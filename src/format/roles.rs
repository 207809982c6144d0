//! Giving each symbol of a grid its role: as the user says, else as is usual, else by a guess.

use super::{
    Context, Fault, Topic,
    doubt::flag,
    symbols::{BLANK, Family, Role, Symbol, spoken},
    table::{Code, STRAY, Table},
};

/// Symbols that are likelier the start than the goal, and the other way round.
const START_HINTS: &str = "@^IiMmRrOoHhe🐭🐁🟩🟢🤖🚶😀";
const GOAL_HINTS: &str = "$*XxTtCcDdZzYyQq?!🧀🟥🔴🏁🚩🎯🚪";

struct Part {
    code: Code,
    text: String,
    count: usize,
    on_border: usize,
    role: Option<Role>,
    is_named: bool,
}

struct Casting<'a, 't> {
    parts: Vec<Part>,
    table: &'a Table<'t>,
    context: &'a mut Context<'t>,
    border: usize,
    /// Whether the text round the grid names the start, and the goal.
    stated: [bool; 2],
}

/// The role of each code.
pub(super) type Roles = [Option<Role>; 256];

pub(super) fn assign<'t>(
    table: &Table<'t>,
    stated: [bool; 2],
    context: &mut Context<'t>,
) -> Result<Roles, Fault<'t>> {
    let parts = parts_of(table);
    let border = parts.iter().map(|part| part.on_border).sum();
    let mut casting = Casting {
        parts,
        table,
        context,
        border,
        stated,
    };
    let outcome = casting.cast();
    let mut roles = [None; 256];
    for Part {
        code,
        text,
        count,
        role,
        ..
    } in casting.parts
    {
        roles[usize::from(code)] = role;
        context.symbols.push(Symbol { text, count, role });
    }
    outcome.map(|()| roles)
}

/// In the order in which they first appear.
fn parts_of(table: &Table<'_>) -> Vec<Part> {
    let mut counts = [0; 256];
    let mut on_border = [0; 256];
    let mut order = Vec::new();
    let last = table.filled().count().saturating_sub(1);
    for (nth, row) in table.filled().enumerate() {
        for &code in &row.codes {
            order.extend((counts[usize::from(code)] == 0).then_some(code));
            counts[usize::from(code)] += 1;
        }
        let step = if nth == 0 || nth == last {
            1
        } else {
            row.codes.len().saturating_sub(1).max(1)
        };
        for &code in row.codes.iter().step_by(step) {
            on_border[usize::from(code)] += 1;
        }
    }
    let part = |code: Code| Part {
        code,
        text: table.alphabet.text(code).to_owned(),
        count: counts[usize::from(code)],
        on_border: on_border[usize::from(code)],
        role: None,
        is_named: false,
    };
    order.into_iter().map(part).collect()
}

impl<'t> Casting<'_, 't> {
    fn cast(&mut self) -> Result<(), Fault<'t>> {
        self.follow_flags()?;
        self.follow_custom();
        self.recognise_pac_man();
        self.demote_common_marks();
        self.find_wall();
        self.find_floor();
        self.question_walls()?;
        self.guess_ends();
        self.question_ends();
        self.refuse_unknown()
    }

    fn indices(&self, keep: impl Fn(&Part) -> bool) -> Vec<usize> {
        (0..self.parts.len())
            .filter(|&index| keep(&self.parts[index]))
            .collect()
    }

    fn total(&self, role: Role) -> usize {
        self.parts
            .iter()
            .filter(|part| part.role == Some(role))
            .map(|part| part.count)
            .sum()
    }

    fn count(&self, text: &str) -> usize {
        self.parts
            .iter()
            .find(|part| part.text == text)
            .map_or(0, |part| part.count)
    }

    fn has_floor(&self) -> bool {
        self.parts
            .iter()
            .any(|part| matches!(part.role, Some(Role::Open | Role::Cost(_))) && part.text != "P")
    }

    fn is_frame(&self, index: usize) -> bool {
        self.parts[index].on_border * 10 >= self.border * 7
    }

    /// The ends that nothing has placed so far.
    fn missing_ends(&self) -> Vec<Role> {
        let options = self.context.options;
        let given = [
            options.start.is_some() || self.stated[0],
            !options.goals.is_empty() || self.stated[1],
        ];
        let ends = [Role::Start, Role::Goal].into_iter().zip(given);
        ends.filter(|&(end, is_given)| !is_given && self.total(end) == 0)
            .map(|(end, _)| end)
            .collect()
    }

    fn flag_for(&self, index: usize, role: Role) -> String {
        let name = match role {
            Role::Wall => "wall",
            Role::Start => "start-mark",
            Role::Goal => "goal-mark",
            Role::Open | Role::Cost(_) => "open",
        };
        flag(name, &self.parts[index].text)
    }

    fn follow_flags(&mut self) -> Result<(), Fault<'t>> {
        let present: Vec<String> = self.parts.iter().map(|part| part.text.clone()).collect();
        for part in &mut self.parts {
            part.role = self
                .context
                .options
                .role_of(&part.text, &present)
                .map_err(Fault::new)?;
            part.is_named = part.role.is_some();
        }
        let options = self.context.options;
        for (mark, end) in [
            (&options.start_mark, Role::Start),
            (&options.goal_mark, Role::Goal),
        ] {
            if let Some(mark) = mark.first().filter(|_| self.total(end) == 0) {
                return Err(Fault::new(format!("the maze has no {}", spoken(mark))));
            }
        }
        Ok(())
    }

    fn follow_custom(&mut self) {
        let options = self.context.options;
        let family = self.table.family;
        let is_one_open = self
            .parts
            .iter()
            .any(|part| matches!(&*part.text, "1" | "true") && part.role == Some(Role::Open));
        let is_framed = self
            .parts
            .iter()
            .any(|part| part.text == "|" && part.on_border > 1);
        for part in self.parts.iter_mut().filter(|part| !part.is_named) {
            let usual = match part.text.as_bytes() {
                [digit @ b'1'..=b'9'] if options.costs => Some(Role::Cost(digit - b'0')),
                b"0" | b"-1" if options.costs => Some(Role::Wall),
                b"0" | b"false" if is_one_open && options.wall.is_empty() => Some(Role::Wall),
                b"|" | b"+" | b"-" if is_framed && family == Family::Characters => Some(Role::Wall),
                _ if options.costs => Family::Characters.usual_role(&part.text),
                _ => family.usual_role(&part.text),
            };
            part.role = match usual {
                Some(Role::Wall) if !options.wall.is_empty() => Some(Role::Open),
                Some(Role::Start) if !options.start_mark.is_empty() => Some(Role::Open),
                Some(Role::Goal) if !options.goal_mark.is_empty() => Some(Role::Open),
                other => other,
            };
        }
    }

    fn recognise_pac_man(&mut self) {
        let dots_are_floor = self.count(BLANK) == 0 && self.total(Role::Goal) > 0;
        let has_one_player = self.count("P") + self.count("p") == 1;
        if self.count("%") == 0 || !has_one_player || self.count(".") == 0 || dots_are_floor {
            return;
        }
        self.context
            .note("read it as a Pac-Man layout: P is the start and each dot a goal");
        for part in self.parts.iter_mut().filter(|part| !part.is_named) {
            match &*part.text {
                "." => part.role = Some(Role::Goal),
                // Ghosts and capsules.
                "G" | "o" => part.role = Some(Role::Open),
                _ => {}
            }
        }
    }

    /// A letter that fills the grid is no end, whatever it usually means.
    fn demote_common_marks(&mut self) {
        let starts = self.total(Role::Start);
        for index in
            self.indices(|part| !part.is_named && part.text.eq_ignore_ascii_case("P") && starts > 1)
        {
            self.parts[index].role = Some(Role::Open);
            self.context.note("read each P as a visited cell");
        }
        let lacks_ground = self.total(Role::Wall) == 0 || !self.has_floor();
        let is_common = |part: &Part| {
            part.count > 4
                && part.count * 8 > self.table.cells()
                && matches!(part.role, Some(Role::Start | Role::Goal))
        };
        // An open room may have many exits.
        let is_goal = |part: &Part| {
            part.text == "E" || matches!(&*part.text, "3" | "9") && self.count("0") > 0
        };
        let is_end_for_sure =
            |part: &Part| part.is_named || part.text == "." || (is_goal(part) && self.has_floor());
        for index in self.indices(|part| lacks_ground && is_common(part) && !is_end_for_sure(part))
        {
            self.parts[index].role = None;
        }
    }

    /// With no usual wall symbol, the wall is what the border is made of.
    fn find_wall(&mut self) {
        let unknown = self.indices(|part| part.role.is_none() && part.count > 1);
        let likeliest = unknown.iter().copied().max_by_key(|&index| {
            (
                self.parts[index].text.starts_with(['W', 'w', '-']),
                self.parts[index].on_border,
            )
        });
        let Some(wall) =
            likeliest.filter(|_| self.context.options.wall.is_empty() && unknown.len() <= 3)
        else {
            return;
        };
        let is_frame = self.is_frame(wall);
        let has_costs = self
            .parts
            .iter()
            .filter(|part| part.code.is_ascii_digit())
            .count()
            >= 5;
        if has_costs
            || (self.total(Role::Wall) > 0 && !(is_frame && self.parts[wall].on_border > 6))
        {
            return;
        }
        self.parts[wall].role = Some(Role::Wall);
        let name = spoken(&self.parts[wall].text);
        if is_frame {
            self.context.note(format!(
                "read {name} as the wall, since the border is made of it"
            ));
        } else if self.parts[wall].text != "#" {
            let remedy = format!("`{}` says so", self.flag_for(wall, Role::Wall));
            self.context
                .doubt(Topic::Walls, format!("took {name} for the wall"), remedy);
        }
    }

    /// Where the walls are known and one other symbol fills the rest, it is open.
    fn find_floor(&mut self) {
        if let [floor] =
            *self.indices(|part| part.role.is_none() && part.count > 1 && part.code != STRAY)
            && self.total(Role::Wall) > 0
            && !self.has_floor()
        {
            self.parts[floor].role = Some(Role::Open);
            self.context.note(format!(
                "read {} as open, since it fills the rest",
                spoken(&self.parts[floor].text)
            ));
        }
    }

    /// Of several usual wall symbols, one may be an end, a drawn path or the floor.
    fn question_walls(&mut self) -> Result<(), Fault<'t>> {
        let is_frame_part = |part: &Part| matches!(&*part.text, "|" | "+" | "-");
        let mut walls = self.indices(|part| {
            part.role == Some(Role::Wall) && !part.is_named && !is_frame_part(part)
        });
        walls.sort_by_key(|&index| {
            std::cmp::Reverse((self.parts[index].on_border, self.parts[index].count))
        });
        let Some((&main, others)) = walls.split_first() else {
            return Ok(());
        };
        for &other in others {
            let [one, two] = [main, other].map(|index| spoken(&self.parts[index].text));
            let Part {
                count, on_border, ..
            } = self.parts[other];
            if one.eq_ignore_ascii_case(&two) && count > 1 {
                continue;
            }
            if count == 1 && self.missing_ends().len() + usize::from(self.count("e") == 1) > 0 {
                self.parts[other].role = None;
                continue;
            }
            let [as_wall, as_other] = [main, other].map(|index| self.flag_for(index, Role::Wall));
            if !self.has_floor() && !self.is_frame(main) {
                let message = format!(
                    "either {one} or {two} could be the wall; decide with `{as_wall}` or `{as_other}`"
                );
                return Err(Fault {
                    at: self.table.first_written(self.parts[other].code),
                    message,
                });
            }
            let remedy = format!("`{as_wall}` opens it, and `{as_wall} {as_other}` closes it");
            if on_border <= 2 || !self.has_floor() {
                self.parts[other].role = Some(Role::Open);
                self.context.doubt(
                    Topic::Walls,
                    format!("took {one} for the wall, and {two} for open"),
                    remedy,
                );
            } else {
                self.context.doubt(
                    Topic::Walls,
                    format!("took {two} for a wall, as well as {one}"),
                    remedy,
                );
            }
        }
        Ok(())
    }

    /// Symbols that occur once may be the ends that nothing else marks.
    fn guess_ends(&mut self) {
        let is_lone = |part: &Part| {
            part.count == 1
                && !part.is_named
                && part.text != "\u{fffd}"
                && part.code != STRAY
                && !part.code.is_ascii_control()
        };
        let mut lone = self.indices(|part| part.role.is_none() && is_lone(part));
        let mut missing = self.missing_ends();
        // E and B also stand for entrance and beginning.
        let goals = self.indices(|part| part.role == Some(Role::Goal) && is_lone(part));
        let entrance = ["B", "b", "E", "e"].into_iter().find_map(|text| {
            goals
                .iter()
                .copied()
                .find(|&index| self.parts[index].text == text)
        });
        let has_exit = goals.len() == 2
            || matches!(*lone, [other] if GOAL_HINTS.contains(&self.parts[other].text) && !START_HINTS.contains(&self.parts[other].text));
        if let Some(entrance) = entrance.filter(|_| missing == [Role::Start] && has_exit) {
            lone.splice(
                ..0,
                std::iter::once(entrance)
                    .chain(goals.iter().copied().filter(|&goal| goal != entrance)),
            );
            missing.push(Role::Goal);
        } else {
            let hint = |part: &Part| {
                i8::from(GOAL_HINTS.contains(&part.text))
                    - i8::from(START_HINTS.contains(&part.text))
            };
            lone.sort_by_key(|&index| {
                (
                    hint(&self.parts[index]),
                    self.parts[index].text.parse::<i64>().ok(),
                )
            });
        }
        // A 9 comes with a start in the corner, so a stray symbol beside it is a typing mistake.
        if self.table.family == Family::Digits && self.count("9") > 0 && missing == [Role::Start] {
            return;
        }
        if let ([only], [_, _]) = (lone.as_slice(), missing.as_slice()) {
            let text = &self.parts[*only].text;
            missing.retain(|&end| (end == Role::Start) == START_HINTS.contains(text));
        }
        if lone.is_empty() || lone.len() != missing.len() {
            return;
        }
        let mut guesses = Vec::new();
        let mut flags = Vec::new();
        for (index, end) in lone.into_iter().zip(missing) {
            self.parts[index].role = Some(end);
            guesses.push(format!(
                "{} for the {}",
                spoken(&self.parts[index].text),
                if end == Role::Start { "start" } else { "goal" }
            ));
            flags.push(self.flag_for(index, end));
        }
        self.context.doubt(
            Topic::Ends,
            format!("took {}", guesses.join(" and ")),
            format!("`{}` says so", flags.join(" ")),
        );
    }

    fn question_ends(&mut self) {
        let goals = self.indices(|part| part.role == Some(Role::Goal) && !part.is_named);
        let is_crowd = |part: &Part| part.count > 4 && part.text != ".";
        if let Some(&first) = goals.first()
            && self.context.options.goals.is_empty()
            && (goals.len() > 1 || is_crowd(&self.parts[first]))
        {
            let names: Vec<String> = goals
                .iter()
                .map(|&index| spoken(&self.parts[index].text))
                .collect();
            let remedy = format!(
                "`{}` names the goal's symbol",
                self.flag_for(first, Role::Goal)
            );
            self.context.doubt(
                Topic::Symbols,
                format!("took every {} for a goal", names.join(" and ")),
                remedy,
            );
        }
        let floors = self.indices(|part| {
            part.role == Some(Role::Open) && !part.is_named && part.text != "P" && part.text != "*"
        });
        if let [one, other, ..] = *floors
            && self.total(Role::Wall) == 0
            && self.context.options.open.is_empty()
        {
            let guess = format!(
                "found no wall, only {} and {}",
                spoken(&self.parts[one].text),
                spoken(&self.parts[other].text)
            );
            let remedy = format!(
                "`{}` or `{}` names it",
                self.flag_for(one, Role::Wall),
                self.flag_for(other, Role::Wall)
            );
            self.context.doubt(Topic::Walls, guess, remedy);
        }
    }

    fn refuse_unknown(&self) -> Result<(), Fault<'t>> {
        let unknown = self.indices(|part| part.role.is_none());
        let Some(first) = unknown.first().map(|&index| &self.parts[index]) else {
            return Ok(());
        };
        let at = self.table.first_written(first.code);
        let digits = self
            .indices(|part| matches!(part.text.as_bytes(), [b'1'..=b'9']))
            .len();
        let is_paired_letter = |&index: &usize| {
            self.parts[index].count == 2 && self.parts[index].code.is_ascii_alphanumeric()
        };
        let is_long_list =
            (2..=4).contains(&self.table.width()) && self.table.rows.len() > 2 * self.table.width();
        let message = if first.text.contains('\u{fffd}') {
            "this cell is not UTF-8; save the file with that encoding".to_owned()
        } else if self.table.family == Family::Digits && is_long_list && self.parts.len() > 6 {
            "this seems to be a list of edges or of coordinates, which is no grid of cells"
                .to_owned()
        } else if digits >= 5
            && unknown
                .iter()
                .all(|&index| self.parts[index].text.len() == 1 || self.parts[index].text == "-1")
        {
            "these digits seem to be costs; `--costs` reads them so".to_owned()
        } else if first.code == STRAY || unknown.len() > 8 {
            format!(
                "expected {}, but found many other symbols",
                self.table.family.expected()
            )
        } else {
            let flags_for = |role| {
                let flags = unknown.iter().map(|&index| self.flag_for(index, role));
                flags.collect::<Vec<_>>().join(" ")
            };
            let portals = if unknown.len() > 1 && unknown.iter().all(is_paired_letter) {
                ". If these pairs are teleporters, a maze here has none"
            } else {
                ""
            };
            format!(
                "expected {}, found {}{portals}; `{}` opens such cells, `{}` makes them walls, and --start-mark and --goal-mark name the ends",
                self.table.family.expected(),
                spoken(&first.text),
                flags_for(Role::Open),
                flags_for(Role::Wall)
            )
        };
        Err(Fault { at, message })
    }
}
