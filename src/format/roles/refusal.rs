//! What to say of symbols that got no role.

use super::RoleAssigner;
use crate::format::{
    Fault, NOT_UTF_8, UNDECODED,
    symbols::{Family, Role, spoken},
    table::STRAY,
};

impl<'t> RoleAssigner<'_, 't> {
    /// Bytes that do not decode may have been several symbols, so they can have no role.
    pub(super) fn refuse_undecoded(&self) -> Result<(), Fault<'t>> {
        match self.parts.iter().find(|part| part.text.contains(UNDECODED)) {
            Some(part) => Err(Fault {
                at: self.table.first_written(part.code),
                message: NOT_UTF_8.to_owned(),
            }),
            None => Ok(()),
        }
    }

    pub(super) fn refuse_unknown(&self) -> Result<(), Fault<'t>> {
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
        let message = if self.table.family == Family::Digits && is_long_list && self.parts.len() > 6
        {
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
