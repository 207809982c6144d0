//! Detective: naming the solver, or the bug, behind a search of which only the visits show.

use super::{Award, Contradiction, LevelMaze, award::for_mistakes, suspect::Suspect};
use crate::{Cell, Solver, support::words::counted};

/// The most mistakes that leave two stars.
const ALLOWANCE: usize = 1;
/// Of a search that goes on and on, at least so many visits are shown.
const SHOWN_OF_ENDLESS: usize = 16;

#[derive(Debug, PartialEq)]
pub(crate) struct Detective {
    pub suspects: Vec<Suspect>,
    /// The solver that a bug is in.
    pub meant: Solver,
    /// There is at least one.
    pub cases: Vec<Case>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Case {
    pub stage: LevelMaze,
    /// By its place among the suspects.
    pub culprit: usize,
    /// The culprit's visits.
    pub evidence: Vec<Cell>,
    /// It would go on much longer, or for ever.
    pub is_cut_short: bool,
    /// One for each suspect but the culprit.
    alibis: Vec<Option<Contradiction>>,
}

impl Case {
    fn new(
        stage: LevelMaze,
        suspects: &[Suspect],
        culprit: usize,
        meant: Solver,
    ) -> Result<Self, String> {
        stage.check_room_for_numbers()?;
        let guilty = suspects[culprit];
        let mut evidence = guilty.visits(&stage, meant)?;
        let mut alibis = Vec::new();
        for (nth, &suspect) in suspects.iter().enumerate() {
            let claim = suspect.visits(&stage, meant)?;
            let contradiction = Contradiction::of(suspect, &claim, &evidence, &stage.maze)
                .filter(|_| nth != culprit);
            if nth != culprit && contradiction.is_none() {
                return Err(format!(
                    "{} could make the same visits as {}, so nobody could tell them apart",
                    suspect.name(),
                    guilty.name()
                ));
            }
            alibis.push(contradiction);
        }
        let needed = alibis
            .iter()
            .flatten()
            .map(|contradiction| contradiction.step as usize)
            .max();
        let shown = needed.unwrap_or(0).max(SHOWN_OF_ENDLESS);
        let is_cut_short = guilty.may_not_end() && evidence.len() > shown;
        if is_cut_short {
            evidence.truncate(shown);
        }
        Ok(Self {
            stage,
            culprit,
            evidence,
            is_cut_short,
            alibis,
        })
    }

    /// The culprit has none.
    pub fn contradiction(&self, accused: usize) -> Option<&Contradiction> {
        self.alibis.get(accused)?.as_ref()
    }
}

impl Detective {
    pub const MOST_SUSPECTS: usize = 5;
    pub const MOST_CASES: usize = 9;

    /// Each case is a stage, and the place among the suspects of the one that searches it.
    pub(super) fn new(
        suspects: Vec<Suspect>,
        meant: Solver,
        crimes: Vec<(LevelMaze, usize)>,
    ) -> Result<Self, String> {
        let mut cases = Vec::new();
        for (stage, culprit) in crimes {
            let case = Case::new(stage, &suspects, culprit, meant);
            cases.push(case.map_err(|why| format!("in case {}, {why}", cases.len() + 1))?);
        }
        Ok(Self {
            suspects,
            meant,
            cases,
        })
    }

    pub fn rule(&self) -> String {
        let order = self.cases[0].stage.order_in_words();
        if self
            .suspects
            .iter()
            .all(|suspect| matches!(suspect, Suspect::Solver(_)))
        {
            format!("The numbers are the order of the visits. Neighbours go in {order}.")
        } else {
            format!(
                "It is meant to be a {}, whose neighbours go in {order}.",
                self.meant
            )
        }
    }

    pub fn goals(&self) -> [String; 3] {
        [
            format!("Close {}", counted(self.cases.len(), "case")),
            format!("With {ALLOWANCE} mistake at most"),
            "With no mistake".to_owned(),
        ]
    }

    pub fn award(mistakes: usize, is_helped: bool) -> Award {
        for_mistakes(mistakes, ALLOWANCE, is_helped)
    }
}
