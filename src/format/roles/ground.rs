//! Guessing which symbols are the walls and the floor.

use super::{Part, RoleAssigner};
use crate::format::{
    DoubtTopic, Fault,
    symbols::{Role, spoken},
    table::STRAY,
};

impl<'t> RoleAssigner<'_, 't> {
    /// With no usual wall symbol, the wall is what the border is made of.
    pub(super) fn find_wall(&mut self) {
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
            self.context.doubt(
                DoubtTopic::Walls,
                format!("took {name} for the wall"),
                remedy,
            );
        }
    }

    /// Where the walls are known and one other symbol fills the rest, it is open.
    pub(super) fn find_floor(&mut self) {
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
    pub(super) fn question_walls(&mut self) -> Result<(), Fault<'t>> {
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
                    DoubtTopic::Walls,
                    format!("took {one} for the wall, and {two} for open"),
                    remedy,
                );
            } else {
                self.context.doubt(
                    DoubtTopic::Walls,
                    format!("took {two} for a wall, as well as {one}"),
                    remedy,
                );
            }
        }
        Ok(())
    }
}
