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
    /// Never empty.
    pub cases: Vec<DetectiveCase>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct DetectiveCase {
    pub stage: LevelMaze,
    /// The culprit's index among the suspects.
    pub culprit: usize,
    /// The culprit's visits.
    pub evidence: Vec<Cell>,
    /// Whether the search would go on much longer than the evidence, or for ever.
    pub is_cut_short: bool,
    /// What rules each suspect out. The culprit's is `None`.
    contradictions: Vec<Option<Contradiction>>,
}

impl DetectiveCase {
    fn new(
        stage: LevelMaze,
        suspects: &[Suspect],
        culprit: usize,
        meant: Solver,
    ) -> Result<Self, String> {
        stage.check_room_for_numbers()?;
        let guilty = suspects[culprit];
        let mut evidence = guilty.visits(&stage, meant)?;
        let mut contradictions = Vec::new();
        let mut shown = SHOWN_OF_ENDLESS;
        for (nth, &suspect) in suspects.iter().enumerate() {
            if nth == culprit {
                contradictions.push(None);
                continue;
            }
            let claim = suspect.visits(&stage, meant)?;
            let Some(found) = Contradiction::of(suspect, &claim, &evidence, &stage.maze) else {
                return Err(format!(
                    "{} could make the same visits as {}, so nobody could tell them apart",
                    suspect.name(),
                    guilty.name()
                ));
            };
            shown = shown.max(found.step as usize);
            contradictions.push(Some(found));
        }
        let is_cut_short = guilty.may_not_end() && evidence.len() > shown;
        if is_cut_short {
            evidence.truncate(shown);
        }
        Ok(Self {
            stage,
            culprit,
            evidence,
            is_cut_short,
            contradictions,
        })
    }

    /// What rules a suspect out, or `None` for the culprit.
    pub fn contradiction(&self, accused: usize) -> Option<&Contradiction> {
        self.contradictions.get(accused)?.as_ref()
    }
}

impl Detective {
    pub const MOST_SUSPECTS: usize = 5;
    pub const MOST_CASES: usize = 9;

    /// Makes a case of each maze and the index of the suspect that searches it.
    pub(super) fn new(
        suspects: Vec<Suspect>,
        meant: Solver,
        mazes_and_culprits: Vec<(LevelMaze, usize)>,
    ) -> Result<Self, String> {
        let mut cases = Vec::new();
        for (stage, culprit) in mazes_and_culprits {
            let case = DetectiveCase::new(stage, &suspects, culprit, meant);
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
        let is_solver = |suspect: &Suspect| matches!(suspect, Suspect::Solver(_));
        if self.suspects.iter().all(is_solver) {
            format!("The numbers are the order of the visits. Neighbours go in {order}.")
        } else {
            let meant = self.meant;
            format!("It is meant to be a {meant}, whose neighbours go in {order}.")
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
