//! The run of a solver that is given a maze which it cannot search. It gives up at its first step.

use super::prelude::*;

#[derive(Clone)]
pub(super) struct Refusal(pub GiveUpReason);

impl Stepper for Refusal {
    fn step(&mut self, _maze: impl Topology, _report: &mut impl Report) -> Option<Ending> {
        Some(Ending::GaveUp(self.0))
    }
}

impl Explain for Refusal {
    fn code(&self) -> Vec<String> {
        code(&["this solver cannot search this maze"])
    }

    fn narrate(&self, _log: &StepLog) -> String {
        format!("It cannot search this maze: {}.", self.0.explanation())
    }

    fn bytes(&self) -> usize {
        0
    }
}
