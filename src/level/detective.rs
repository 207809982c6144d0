//! Detective: naming the solver, or the bug, behind a search of which only the visits show.

use super::{Award, Stage, award::for_mistakes, suspect::Suspect};
use crate::{Cell, Solver, words::counted};

/// The most mistakes that leave two stars.
const ALLOWANCE: usize = 1;

#[derive(Debug, PartialEq)]
pub(crate) struct Detective {
    pub suspects: Vec<Suspect>,
    /// The solver that a bug is in.
    meant: Solver,
    /// There is at least one.
    pub cases: Vec<Case>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Case {
    pub stage: Stage,
    /// By its place among the suspects.
    pub culprit: usize,
    /// What each suspect would visit. No other matches the culprit.
    visits: Vec<Vec<Cell>>,
}

/// The first step at which a suspect would have done otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Alibi {
    pub step: u32,
    /// There is none if the suspect would have stopped.
    pub claimed: Option<Cell>,
    /// There is none if the search stopped.
    pub seen: Option<Cell>,
    pub words: String,
}

impl Case {
    pub fn evidence(&self) -> &[Cell] {
        &self.visits[self.culprit]
    }
}

impl Detective {
    pub const MOST_SUSPECTS: usize = 5;
    pub const MOST_CASES: usize = 9;

    /// Each case is a stage, and the suspect that searches it.
    pub(super) fn new(
        suspects: Vec<Suspect>,
        meant: Solver,
        crimes: Vec<(Stage, Suspect)>,
    ) -> Result<Self, String> {
        let mut cases = Vec::new();
        for (stage, guilty) in crimes {
            let culprit = suspects.iter().position(|&suspect| suspect == guilty);
            let culprit = culprit.ok_or(format!("{} is not among the suspects", guilty.name()))?;
            let visits = suspects.iter().map(|suspect| suspect.visits(&stage, meant));
            let visits: Vec<Vec<Cell>> = visits.collect::<Result<_, _>>()?;
            let is_double = |&other: &usize| other != culprit && visits[other] == visits[culprit];
            if let Some(double) = (0..suspects.len()).find(is_double) {
                return Err(format!(
                    "in case {}, {} and {} visit the same cells, so nobody could tell them apart",
                    cases.len() + 1,
                    guilty.name(),
                    suspects[double].name()
                ));
            }
            cases.push(Case {
                stage,
                culprit,
                visits,
            });
        }
        Ok(Self {
            suspects,
            meant,
            cases,
        })
    }

    /// The culprit has none.
    pub fn alibi(&self, case: &Case, accused: usize) -> Option<Alibi> {
        let claim = case
            .visits
            .get(accused)
            .filter(|_| accused != case.culprit)?;
        let evidence = case.evidence();
        let agreed = claim
            .iter()
            .zip(evidence)
            .take_while(|(one, other)| one == other)
            .count();
        let [claimed, seen] = [claim.as_slice(), evidence].map(|cells| cells.get(agreed).copied());
        let step = agreed + 1;
        let would = match claimed {
            Some(cell) => format!("visit {cell} at step {step}"),
            None => format!("stop after step {agreed}"),
        };
        let did = seen.map_or("stopped".to_owned(), |cell| format!("went to {cell}"));
        let subject = self.suspects[accused].as_subject();
        Some(Alibi {
            step: step as u32,
            claimed,
            seen,
            words: format!("{subject} would {would}. This search {did}."),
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
