//! The answer that is a list of moves, in whatever names the program has for the directions.

use std::{collections::BTreeMap, sync::LazyLock};

use regex::Regex;

use super::example::{Example, best_by, commonest};
use crate::{
    marking::check::{
        AnswerForm, Expect, Lines, Part, Uncertainty,
        case::{Case, shortest_path},
        judge::{Source, judge_moves, path, repair_of},
        read::{Move, Section, Vocabulary, Walk, walks_in, words_of},
    },
    maze::Direction,
    support::words::pattern,
};

/// The examples on which each way of reading is tried.
const MOST_STUDIED: usize = 12;

/// A move forward among turns, in lower case.
static FORWARD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"forward|(^|[^a-z])[blr]*f[bflr]*([^a-z]|$)"));

pub(super) struct MoveAnswer {
    vocabulary: Vocabulary,
    steering: Option<Steering>,
    /// Turns, and names that were learnt, are believed only where they give paths.
    is_guess: bool,
    doubt: Option<Uncertainty>,
}

/// How moves are read that are turns, and runs forward.
#[derive(Clone, Copy)]
struct Steering {
    first_heading: Direction,
    /// Whether a turn also takes a step.
    turns_move: bool,
}

impl MoveAnswer {
    pub fn fit(examples: &[Example<'_>]) -> Option<Self> {
        let case = examples.first()?.case;
        let is_wanted = case.rules.expect.is_none_or(|kind| kind == Expect::Path);
        if !is_wanted || !case.maze.is_square() || !case.rules.allows(AnswerForm::Directions) {
            return None;
        }
        let mut telling = Vec::from_iter(examples.iter().filter(|it| it.is_telling()));
        telling.retain(|it| it.case.is_only_output || !it.case.denies_path());
        let every = telling.len().div_ceil(MOST_STUDIED).max(1);
        let studied = Vec::from_iter(telling.iter().copied().step_by(every));
        let merit = |answer: &Self| {
            let walks = studied
                .iter()
                .map(|it| (it, answer.walks(&it.case, it.section)));
            walks.fold((0, 0), |(paths, moves), (example, walks)| {
                let is_path = are_paths(&example.case, &walks);
                let count: usize = walks.iter().map(|it| it.moves.len()).sum();
                let count = if answer.is_guess { 0 } else { count };
                (paths + usize::from(is_path), moves + count)
            })
        };
        let mut best = best_by(Self::candidates(&telling, &studied), merit)?;
        if best.is_guess && merit(&best).0 == 0 {
            return None;
        }
        if case.is_only_output {
            return Some(best);
        }

        let mut shown = 0;
        let mut paths = 0;
        let mut long_paths = 0;
        let mut repaired = 0;
        let mut plain_lists = 0;
        for Example { case, section, .. } in &telling {
            let walks = best.walks(case, section);
            let moves: usize = walks.iter().map(|it| it.moves.len()).sum();
            if moves > 1 && 2 * moves >= case.shortest.unwrap_or_default() {
                shown += 1;
                plain_lists += usize::from(walks[0].is_list || walks[0].label.is_path());
                if are_paths(case, &walks) {
                    paths += 1;
                    long_paths += usize::from(moves >= 4);
                } else if repair_of(case, &walks[0].moves).is_some() {
                    repaired += 1;
                }
            }
        }
        let has_moves = |it: &&Example<'_>| {
            let walks = best.walks(&it.case, it.section);
            walks.iter().any(|walk| walk.moves.len() > 1)
        };
        let denials = examples
            .iter()
            .filter(|it| it.is_unsolvable() && it.case.denies_path());
        let is_log = denials.filter(has_moves).count() > 0;
        if shown < 2 || paths < shown && (is_log || paths < 2 && 2 * shown < telling.len()) {
            return None;
        }
        if 5 * (paths + repaired) < 2 * shown {
            if best.is_guess || 2 * plain_lists < shown {
                return None;
            }
            // Moves that are a right path on some mazes have been read rightly.
            best.doubt = (long_paths < 2).then_some(Uncertainty::MayNotBeAnswer);
        }
        Some(best)
    }

    /// The known names that the outputs use, the names that they teach, and turns.
    fn candidates(telling: &[&Example<'_>], studied: &[&Example<'_>]) -> Vec<Self> {
        let lines = studied.iter().flat_map(|it| &it.section.text);
        let text = String::from_iter(lines.map(|line| line.text.to_lowercase() + "\n"));
        let is_used = |vocabulary: &Vocabulary| {
            let is_there = |letter: &char| text.contains(letter.to_ascii_lowercase());
            let mut letters = vocabulary.letters.iter().filter(|&&it| it != ' ');
            vocabulary.words.iter().any(|word| text.contains(word)) || letters.any(is_there)
        };
        let known: Vec<Vocabulary> = Vocabulary::known().filter(is_used).collect();
        // A program that calls north "south" has a fault, and no language of its own.
        let mut taught = taught_by(telling);
        taught.retain(|own| !known.iter().any(|it| own.has_names_of(it)));

        let answer = |vocabulary, steering, is_guess| Self {
            vocabulary,
            steering,
            is_guess,
            doubt: None,
        };
        let mut all = Vec::from_iter(known.into_iter().map(|it| answer(it, None, false)));
        all.extend(taught.into_iter().map(|it| answer(it, None, true)));
        if FORWARD.is_match(&text) {
            use Direction::{East, North, South, West};
            for turns_move in [false, true] {
                for first_heading in [East, South, North, West] {
                    let steering = Steering {
                        first_heading,
                        turns_move,
                    };
                    all.push(answer(Vocabulary::of_turns(), Some(steering), true));
                }
            }
        }
        all
    }

    fn walks(&self, case: &Case<'_>, section: &Section) -> Vec<Walk> {
        let mut walks = walks_in(&section.text, &self.vocabulary, case.maze);
        if let Some(steering) = self.steering {
            for walk in &mut walks {
                walk.moves = steering.steer(&walk.moves);
            }
        }
        walks
    }

    /// The lines from its first move to its last.
    pub fn lines(&self, case: &Case<'_>, section: &Section) -> Option<Lines> {
        let walks = self.walks(case, section).into_iter();
        walks.map(|it| it.lines).reduce(Lines::with)
    }

    pub fn is_doubtful(&self) -> bool {
        self.doubt.is_some()
    }

    pub fn judge(&self, case: &Case<'_>, section: &Section) -> Vec<Part> {
        let mut parts = Vec::new();
        for walk in self.walks(case, section) {
            let source = Source {
                medium: AnswerForm::Directions,
                lines: walk.lines,
                label: walk.label,
            };
            let part = judge_moves(case, &walk.moves, source);
            let is_expected = case.rules.medium == Some(AnswerForm::Directions);
            let is_plainly_moves = walk.is_list || walk.label.is_path() || is_expected;
            if case.is_only_output && !is_plainly_moves && part.agreed < part.cells.len() {
                parts.push(part.excused(Uncertainty::MayNotBeAnswer));
            } else if case.is_only_output || case.shortest.is_some() || part.ends_on_goal(case.maze)
            {
                parts.push(part.excused_by(self.doubt.as_ref()));
            }
        }
        parts
    }
}

fn are_paths(case: &Case<'_>, walks: &[Walk]) -> bool {
    let is_path = |walk: &Walk| {
        let cells = Walk::cells(&walk.moves, case.maze);
        path::is_walk(case.maze, &cells, case.rules.diagonal)
    };
    !walks.is_empty() && walks.iter().all(is_path)
}

impl Steering {
    /// `turns` has forward, back, right and left in the places of north, south, east and west.
    fn steer(self, turns: &[Move]) -> Vec<Move> {
        use Direction::{East, North, South, West};
        let right_of = |heading| match heading {
            North => East,
            East => South,
            South => West,
            _ => North,
        };
        let mut heading = self.first_heading;
        let mut moves = Vec::new();
        for &each in turns {
            let Move::Side(turn) = each else {
                moves.push(each);
                continue;
            };
            heading = match turn {
                East => right_of(heading),
                West => right_of(heading).opposite(),
                South => heading.opposite(),
                _ => heading,
            };
            if turn == North || self.turns_move {
                moves.push(Move::Side(heading));
            }
        }
        moves
    }
}

/// Where a maze has one route, the name of a direction comes once for each move in that direction.
fn taught_by(telling: &[&Example<'_>]) -> Vec<Vocabulary> {
    let mut words = Vec::new();
    let mut letters = Vec::new();
    let mut routes = Vec::new();
    for example in telling.iter().filter(|it| it.routes.is_single) {
        let lines = example.section.text.iter();
        let text = Vec::from_iter(lines.map(|line| &*line.text)).join("\n");
        words.push(counts_of(words_of(&text).split(' ').map(str::to_owned)));
        let is_letter = |it: &char| !it.is_whitespace() && !it.is_ascii_digit();
        letters.push(counts_of(text.chars().filter(is_letter)));
        let route = shortest_path(example.case.maze, false).unwrap_or_default();
        routes.push(Vec::from_iter(
            route.windows(2).map(|it| it[0].direction_to(it[1])),
        ));
    }
    let moves = Direction::STRAIGHT.map(|direction| {
        let count = |route: &Vec<_>| route.iter().filter(|&&it| it == Some(direction)).count();
        Vec::from_iter(routes.iter().map(count))
    });
    let in_words = Vocabulary {
        words: moves
            .each_ref()
            .map(|it| name_for(it, &words).unwrap_or_default()),
        letters: [' '; 4],
    };
    let in_letters = Vocabulary {
        words: Default::default(),
        letters: moves
            .each_ref()
            .map(|it| name_for(it, &letters).unwrap_or(' ')),
    };
    let mut taught = vec![in_words, in_letters];
    taught.retain(|it| it.name_count() >= 2);
    taught
}

fn counts_of<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

/// The name whose count in each output is that of the moves, apart from some that are always there.
fn name_for<T: Ord + Clone>(moves: &[usize], counts: &[BTreeMap<T, usize>]) -> Option<T> {
    let mut used = Vec::from_iter(moves.iter().zip(counts));
    used.retain(|&(&moves, _)| moves > 0);
    let agreement = |name: &&T| {
        let extra = |&(&moves, counts): &(&usize, &BTreeMap<T, usize>)| {
            counts.get(name)?.checked_sub(moves)
        };
        commonest(used.iter().filter_map(extra)).map_or(0, |(_, count)| count)
    };
    let (_, longest) = used.iter().max_by_key(|(moves, _)| **moves)?;
    let best = best_by(longest.keys(), agreement)?;
    (agreement(&best) >= 3 && 3 * agreement(&best) > 2 * used.len()).then(|| best.clone())
}
