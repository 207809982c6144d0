//! Guessing which symbols mark the start and the goal.

use super::{Part, RoleAssigner};
use crate::format::{
    DoubtTopic,
    symbols::{Family, Role, spoken},
    table::STRAY,
};

/// Symbols that are likelier the start than the goal, and the other way round.
const START_HINTS: &str = "@^IiMmRrOoHhe🐭🐁🟩🟢🤖🚶😀";
const GOAL_HINTS: &str = "$*XxTtCcDdZzYyQq?!🧀🟥🔴🏁🚩🎯🚪";

impl RoleAssigner<'_, '_> {
    /// Symbols that occur once may be the ends that nothing else marks.
    pub(super) fn guess_ends(&mut self) {
        let is_lone = |part: &Part| {
            part.count == 1 && !part.is_named && part.code != STRAY && !part.code.is_ascii_control()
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
            DoubtTopic::Ends,
            format!("took {}", guesses.join(" and ")),
            format!("`{}` says so", flags.join(" ")),
        );
    }

    pub(super) fn question_ends(&mut self) {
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
                DoubtTopic::Symbols,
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
            self.context.doubt(DoubtTopic::Walls, guess, remedy);
        }
    }
}
