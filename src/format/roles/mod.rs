//! Giving each symbol of a grid its role: as the user says, else as is usual, else by a guess.

mod ground;
mod marks;
mod refusal;

use super::{
    Fault, ReadContext,
    doubt::flag,
    symbols::{BLANK, Family, Role, Symbol, spoken},
    table::{Code, Table},
};

struct Part {
    code: Code,
    text: String,
    count: usize,
    on_border: usize,
    role: Option<Role>,
    is_named: bool,
}

struct RoleAssigner<'a, 't> {
    parts: Vec<Part>,
    table: &'a Table<'t>,
    context: &'a mut ReadContext<'t>,
    border: usize,
    /// Whether the text round the grid names the start, and the goal.
    stated: [bool; 2],
}

/// The role of each code.
pub(super) type Roles = [Option<Role>; 256];

pub(super) fn assign<'t>(
    table: &Table<'t>,
    stated: [bool; 2],
    context: &mut ReadContext<'t>,
) -> Result<Roles, Fault<'t>> {
    let parts = parts_of(table);
    let border = parts.iter().map(|part| part.on_border).sum();
    let mut assigner = RoleAssigner {
        parts,
        table,
        context,
        border,
        stated,
    };
    let outcome = assigner.cast();
    let mut roles = [None; 256];
    for Part {
        code,
        text,
        count,
        role,
        ..
    } in assigner.parts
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

impl<'t> RoleAssigner<'_, 't> {
    fn cast(&mut self) -> Result<(), Fault<'t>> {
        self.refuse_undecoded()?;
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
}
