//! One account of how a program writes its answers, fitted to all its outputs together.
//!
//! We know every maze's right answers. So we can find which list is a path and in what notation,
//! which marks are a route, which number is a length, and which sentence means no, by looking for
//! what agrees with the truth on maze after maze. Words only break ties.
//!
//! With one output there is little to agree on, so words settle more, and more is unclear.
//!
//! 1. `reader` fits the style of the pictures and the form of the cells, and reads each output.
//! 2. `wording`, `lists`, `moves`, `pictures`, `numbers` and `end` each fit one kind of answer.
//! 3. `search` holds those of one search, and concludes from them. `single_output` does so for one output.
//! 4. `leftovers` and `missing_path` look at all that is left. A pass needs that to be explained too.

mod cell_code;
mod end;
mod example;
mod leftovers;
mod list_answer;
mod lists;
mod marking;
mod missing_path;
mod moves;
mod number_answer;
mod numbers;
mod path_evidence;
mod picture_answer;
mod picture_counts;
mod picture_places;
mod pictures;
mod printed_coordinate;
mod reader;
mod search;
mod search_marks;
mod single_output;
mod unit;
mod unread;
mod wording;

use super::{
    AnswerForm, Expect, Finding, Lines, Part, Rules, Uncertainty, Verdict,
    case::Case,
    read::{Heading, Search, Section},
};
use crate::support::work;
use example::Example;
use reader::{Output, Reader};
use search::SearchAccount;

pub(crate) use {example::Meaning, reader::Printout};

pub(crate) struct Account {
    reader: Reader,
    rules: Rules,
    /// One for each search that a heading names, and one for what comes before any heading.
    searches: Vec<(Option<Search>, SearchAccount)>,
    is_of_one_output: bool,
    /// Whether a heading names the search below it. Some programs name a search after its answer.
    heeds_headings: bool,
}

impl Account {
    /// `floors` are the symbols of the open cells in the mazes' files.
    pub fn fit(printouts: &[Printout<'_>], floors: &[String], rules: Rules) -> Self {
        let (reader, outputs) = Reader::fit(printouts, floors, rules, false);
        work::finish(Self::fit_to(reader, &outputs, rules, false))
    }

    /// There is no verdict if the output holds no answer.
    pub fn judge(&self, printout: Printout<'_>) -> Option<Verdict> {
        let output = self.reader.read(printout)?;
        let parts = work::finish(self.parts_of(&output));
        Verdict::of(parts, output.shortest)
    }

    /// Why a right verdict on this output is not enough for a pass, unless all the rest is explained.
    pub fn unexplained(&self, printout: Printout<'_>) -> Option<Uncertainty> {
        let (kind, _) = self.kind()?;
        let has_doubts = self.searches.iter().any(|(_, it)| it.leaves_something());
        if self.rules.expect.is_some() || !has_doubts {
            return None;
        }
        let output = self.reader.read(printout)?;
        output.sections.iter().find_map(|section| {
            let search = self.search_of(section)?;
            search.unexplained(&self.case_for(&output, section), section, kind)
        })
    }

    /// Whether some sentence comes with exactly the mazes that have a path, or that have none.
    pub fn has_words_for_result(&self) -> bool {
        self.searches.iter().any(|(_, it)| it.wording.is_learnt())
    }

    /// The mark of a picture that is a right search, and may as well be a path with its dead ends.
    pub fn undecided_mark(&self) -> Option<String> {
        let mut marks = self
            .searches
            .iter()
            .flat_map(|(_, it)| it.undecided_marks());
        Some(marks.next()?.to_string())
    }

    /// Settles [`Self::undecided_mark`], on evidence from outside the outputs.
    pub fn settle_marks(&mut self, meaning: Meaning) {
        for (_, search) in &mut self.searches {
            search.settle_marks(meaning);
        }
    }

    fn search_of(&self, section: &Section) -> Option<&SearchAccount> {
        let mut searches = self.searches.iter();
        Some(&searches.find(|(name, _)| *name == section.search())?.1)
    }

    /// The richest kind of answer that the program gives, and how it is written.
    pub fn kind(&self) -> Option<(Expect, AnswerForm)> {
        let kinds = self.searches.iter().filter_map(|(_, search)| search.kind());
        kinds.min_by_key(|&(kind, _)| (kind == Expect::Solvable, kind as u8))
    }

    /// Fits an account to a single output, and judges the output by it.
    pub(super) async fn judge_alone(
        printout: Printout<'_>,
        floors: &[String],
        rules: Rules,
    ) -> Vec<Part> {
        let (reader, outputs) = Reader::fit(&[printout], floors, rules, true);
        work::pause().await;
        let account = Self::fit_to(reader, &outputs, rules, true).await;
        match outputs.first() {
            Some(output) => account.parts_of(output).await,
            None => Vec::new(),
        }
    }

    async fn fit_to(reader: Reader, outputs: &[Output<'_>], rules: Rules, is_alone: bool) -> Self {
        let mut names: Vec<Option<Search>> = Vec::new();
        for section in outputs.iter().flat_map(|it| &it.sections) {
            if !names.contains(&section.search()) {
                names.push(section.search());
            }
        }
        let mut account = Self {
            reader,
            rules,
            searches: Vec::new(),
            is_of_one_output: is_alone,
            heeds_headings: true,
        };
        let mut all_examples = Vec::new();
        for name in names {
            let mut examples = Vec::new();
            for output in outputs {
                let section = output.sections.iter().find(|it| it.search() == name);
                examples.extend(section.map(|section| Example {
                    case: account.case_for(output, section),
                    section,
                    routes: &output.routes,
                }));
            }
            let search = SearchAccount::fit(&mut examples, &account.reader.floors).await;
            account.searches.push((name, search));
            all_examples.push(examples);
        }
        let shown = account.searches.iter().map(|(_, it)| it.shows()).max();
        if !is_alone && let Some(shown) = shown {
            for ((_, search), examples) in account.searches.iter_mut().zip(&all_examples) {
                search.fit_leftovers(examples, shown);
            }
        }
        if let [(None, first), .., (Some(_), last)] = &account.searches[..] {
            account.heeds_headings = is_alone || last.shows_cells() || !first.shows_cells();
        }
        account
    }

    fn case_for<'m>(&self, output: &Output<'m>, section: &Section) -> Case<'m> {
        // Where each search has its heading, the headings say which solver is which.
        let solver = if output.names_several() {
            None
        } else {
            self.rules.solver
        };
        Case {
            maze: output.maze,
            rules: Rules {
                solver,
                ..self.rules
            },
            named: if self.heeds_headings {
                section.search()
            } else {
                None
            },
            claim: None,
            shortest: output.shortest,
            is_only_output: self.is_of_one_output,
            three_numbers: (self.reader.form.three_numbers)
                .or(section.lists.is_empty().then(Default::default)),
        }
    }

    async fn parts_of(&self, output: &Output<'_>) -> Vec<Part> {
        let shows_cells = self.searches.iter().any(|(_, it)| it.shows_cells());
        let mut parts = Vec::new();
        for section in &output.sections {
            let Some(search) = self.search_of(section) else {
                continue;
            };
            let case = Case {
                claim: search.wording.claim_in(section),
                ..self.case_for(output, section)
            };
            let mut judged = search.judge(&case, section, shows_cells).await;
            if judged.is_empty() && output.names_several() && self.is_of_one_output {
                judged.extend(missing_answer(section, self.rules));
            }
            parts.extend(judged.into_iter().map(|part| Part {
                heading: section.heading.as_ref().map(|it| it.title.clone()),
                container: case.required(),
                denies_path: case.denies_path(),
                ..part
            }));
        }
        if self.is_of_one_output {
            return parts;
        }
        // A part that only says yes or no adds nothing to one that shows the way.
        let is_bare = |part: &Part| part.passes() && part.kind == Expect::Solvable;
        if !parts.iter().all(is_bare) {
            parts.retain(|part| !is_bare(part));
        }
        // A program may print its headings only when it has a path to put under them.
        if parts.is_empty() && self.kind().is_some() {
            let case = self.case_for(output, &output.sections[0]);
            parts.push(search::silence(&case));
        }
        parts
    }
}

fn missing_answer(section: &Section, rules: Rules) -> Option<Part> {
    let promises_answer = |heading: &&Heading| heading.title.to_lowercase().ends_with("solution");
    let lines = Lines::one(section.heading.as_ref().filter(promises_answer)?.line);
    let kind = rules.expect.unwrap_or(Expect::Path);
    Some(Part::new(kind, AnswerForm::Words, lines, Finding::Nothing).doubted(Uncertainty::NoAnswer))
}
