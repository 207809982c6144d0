//! The judgement of a whole output, which is that of its worst part.

use super::{Grade, Part, Uncertainty};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    parts: Vec<Part>,
    /// The first of the worst parts.
    lead: usize,
    /// The fewest moves to a goal, if one can be reached.
    pub shortest: Option<usize>,
}

impl Verdict {
    pub(super) fn of(parts: Vec<Part>, shortest: Option<usize>) -> Option<Self> {
        let lead = (0..parts.len())
            .rev()
            .max_by_key(|&nth| parts[nth].grade())?;
        Some(Self {
            parts,
            lead,
            shortest,
        })
    }

    pub(super) fn noting(mut self, note: String) -> Self {
        self.parts[self.lead].notes.push(note);
        self
    }

    /// Each failure becomes unclear.
    pub(super) fn excused(mut self, why: &Uncertainty) -> Self {
        let excused = |part: Part| part.excused(why.clone());
        self.parts = self.parts.into_iter().map(excused).collect();
        self
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The part that decides.
    pub fn lead(&self) -> &Part {
        &self.parts[self.lead]
    }

    pub fn grade(&self) -> Grade {
        self.lead().grade()
    }

    pub fn is_valid(&self) -> bool {
        self.grade() == Grade::Pass
    }

    pub fn summary(&self) -> String {
        let lead = self.lead();
        let summary = lead.summary(self.shortest);
        match &lead.heading {
            Some(heading) if self.parts.len() > 1 => format!("{heading}: {summary}"),
            _ => summary,
        }
    }
}
