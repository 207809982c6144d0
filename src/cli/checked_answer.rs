//! One answer's verdict, as a row of a table and as JSON.

use std::path::Path;

use serde_json::{Value, json};

use super::json::{doubts, pair};
use crate::{
    format::{
        Doubt,
        input::{self, OpenError},
    },
    marking::check::{Convention, Finding, GoalTest, Grade, Listing, Part, Verdict},
    support::{files, words::printable},
};

/// An answer that `check` has judged, or could not read.
pub(super) struct CheckedAnswer {
    pub name: String,
    pub verdict: Result<Verdict, Unreadable>,
    /// A link that opens a failed answer in a browser.
    pub link: Option<String>,
    /// The doubts about how the maze was read.
    doubts: Vec<Doubt>,
}

/// Why an answer got no verdict.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    #[error(transparent)]
    File(OpenError),
    #[error("{0}")]
    Contents(String),
}

impl CheckedAnswer {
    pub fn of(
        path: &Path,
        doubts: &[Doubt],
        judge: impl Fn(&[u8]) -> Result<Verdict, String>,
        link_to: impl Fn(&str, Vec<u8>) -> Option<String>,
    ) -> Self {
        let name = files::shown(path);
        let mut link = None;
        let verdict = input::read(path)
            .map_err(Unreadable::File)
            .and_then(|bytes| {
                let verdict = judge(&bytes).map_err(Unreadable::Contents)?;
                if verdict.grade() != Grade::Pass {
                    link = link_to(&files::name_of(path), bytes);
                }
                Ok(verdict)
            });
        Self {
            name,
            verdict,
            link,
            doubts: doubts.to_vec(),
        }
    }

    pub fn grade(&self) -> Grade {
        self.verdict.as_ref().map_or(Grade::Unclear, Verdict::grade)
    }

    /// The word in the result column.
    pub fn result(&self) -> &'static str {
        self.verdict
            .as_ref()
            .map_or("unreadable", |verdict| verdict.grade().name())
    }

    pub fn detail(&self) -> String {
        let verdict = match &self.verdict {
            Ok(verdict) => verdict,
            Err(why) => return printable(&why.to_string()),
        };
        let lead = verdict.lead();
        let mut summary = verdict.summary();
        if let Some(container) = lead.container_then() {
            summary += &format!(". {container}");
        }
        let remarks = [&[lead.source()], &lead.notes[..]].concat().join("; ");
        printable(&format!("{summary} ({remarks})"))
    }

    pub fn json(&self) -> Value {
        let mut object = match &self.verdict {
            Ok(verdict) => {
                let of_part = |part| part_json(part, verdict.shortest);
                let mut object = of_part(verdict.lead());
                object["parts"] = verdict.parts().iter().map(of_part).collect();
                object
            }
            Err(why) => json!({
                "verdict": Grade::Unclear,
                "valid": false,
                "error": why.to_string(),
                "first_error": {"index": 0, "kind": "unreadable", "reason": why.to_string()},
            }),
        };
        if let Some(link) = &self.link {
            object["link"] = json!(link);
        }
        object["answer"] = json!(self.name);
        object["doubts"] = doubts(&self.doubts);
        object
    }
}

fn part_json(part: &Part, shortest: Option<usize>) -> Value {
    let is_shortest = |moves| shortest.is_none_or(|fewest| moves <= fewest);
    let mut object = json!({
        "verdict": part.grade(),
        "valid": part.passes(),
        "heading": part.heading,
        "lines": [part.lines.first, part.lines.last],
        "kind": part.kind,
        "written_as": part.medium,
        "summary": part.summary(shortest),
        "notes": part.notes,
        "moves": part.moves(),
        "shortest": shortest,
        "is_shortest": part.passes() && part.moves().is_some_and(is_shortest),
    });
    if let Finding::Search { matches, closest } = &part.finding {
        object["matches"] = matches.iter().map(convention_json).collect();
        object["closest"] = convention_json(closest);
    }
    if let Some(unsure) = &part.unsure {
        object["advice"] = json!(unsure.to_string());
    }
    if let Some(error) = &part.first_error {
        let held = error.held.as_ref();
        object["first_error"] = json!({
            "index": error.index,
            "kind": error.mistake,
            "reason": error.to_string(),
            "cause": error.cause.map(|cause| cause.name()),
            "container": held.map(|held| held.iter().copied().map(pair).collect::<Vec<_>>()),
        });
    }
    object
}

fn convention_json(convention: &Convention) -> Value {
    let mut object = json!({
        "solver": convention.solver.name(),
        "order": convention.order.map(|order| order.to_string()),
        "mark": convention.mark.name(),
        "duplicates": convention.duplicates.name(),
    });
    if convention.goal_test == GoalTest::OnTheWayIn {
        object["goal_test"] = json!("push");
    }
    match convention.listing {
        Listing::Visited => {}
        Listing::Added => object["shows"] = json!("pushes"),
        Listing::EveryStep => object["shows"] = json!("steps"),
    }
    object
}
