//! The links that a table's symbols may stand for. Each guess becomes a reading that competes.

use std::collections::BTreeSet;

use crate::format::{
    LinkRule, ReadOptions,
    legend::is_known,
    links::{LinkMarks, StairMarks},
    penalty::{self, Penalty},
    symbols::{BLANK, Family, Role},
    table::{Code, STRAY, Table},
};

/// The usual marks of stairs that lead up and down.
const UP_AND_DOWN: [[&str; 2]; 7] = [
    ["U", "D"],
    ["u", "d"],
    ["^", "v"],
    ["^", "V"],
    ["<", ">"],
    ["↑", "↓"],
    ["▲", "▼"],
];

/// These letters mark ends too often to be taken for stairs or for a lone pair of portals.
const END_LETTERS: [&str; 7] = ["S", "A", "P", "G", "B", "F", "E"];

pub(super) struct LinkGuess {
    pub marks: LinkMarks,
    pub penalty: Penalty,
}

/// A floor, and a row and a column on it.
type Place = (usize, [usize; 2]);

/// A symbol that may mark links.
struct Candidate<'a> {
    text: &'a str,
    places: BTreeSet<Place>,
}

impl Candidate<'_> {
    /// How many of its cells have `other` straight above them, on the next floor.
    fn count_under(&self, other: &Self) -> usize {
        let is_under = |&&(floor, at): &&Place| other.places.contains(&(floor + 1, at));
        self.places.iter().filter(is_under).count()
    }

    /// How many of its cells share their row and column with another.
    fn count_in_shafts(&self, floors: usize) -> usize {
        let has_twin = |&&(own, at): &&Place| {
            (0..floors).any(|floor| floor != own && self.places.contains(&(floor, at)))
        };
        self.places.iter().filter(has_twin).count()
    }

    /// Whether it is in two cells that do not touch.
    fn is_distant_pair(&self) -> bool {
        match *Vec::from_iter(&self.places) {
            [(floor, one), (other_floor, other)] => {
                floor != other_floor || one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]) > 1
            }
            _ => false,
        }
    }
}

/// The guesses for a table of `floors` floors, as far as the flags allow them.
pub(super) fn guesses_for(
    table: &Table<'_>,
    floors: usize,
    options: &ReadOptions,
) -> Vec<LinkGuess> {
    let guesser = Guesser {
        table,
        floors,
        candidates: candidates(table, floors, options),
        are_named: !options.link_mark.is_empty(),
        rule: options.links,
    };
    let mut guesses = Vec::new();
    if floors > 1 {
        guesses.extend(guesser.stairs());
        guesses.extend(guesser.shafts());
        guesses.extend(guesser.pipes());
    }
    guesses.extend(guesser.portals());
    if floors > 1 && !guesser.are_named {
        let penalty = penalty::UNMARKED_STAIRS * Penalty::from(!guesses.is_empty());
        guesses.push(guess(LinkMarks::Open, penalty));
    }
    guesses.retain(|it| options.links.is_none_or(|rule| it.marks.rule() == rule));
    guesses
}

fn guess(marks: LinkMarks, penalty: Penalty) -> LinkGuess {
    LinkGuess { marks, penalty }
}

/// The symbols that the flags name as links, or else those that are too rare to be walls or floor.
fn candidates<'a>(
    table: &'a Table<'_>,
    floors: usize,
    options: &ReadOptions,
) -> Vec<Candidate<'a>> {
    let present: Vec<String> = table.tallies.iter().map(|it| it.1.text.clone()).collect();
    let most = if floors > 1 {
        (table.cells() / 6).max(floors)
    } else {
        2
    };
    let is_candidate = |text: &str, count: usize| match options.role_of(text, &present) {
        Ok(Some(Role::Link)) => true,
        _ if !options.link_mark.is_empty() || options.names(text) => false,
        _ => count <= most && text != BLANK,
    };
    let rows = (table.rows.len() / floors).max(1);
    let places_of = |code: Code| {
        let mut places = BTreeSet::new();
        for (nth, line) in table.rows.iter().enumerate() {
            if line.codes.contains(&code) {
                let cols = (0..line.codes.len()).filter(|&col| line.codes[col] == code);
                places.extend(cols.map(|col| (nth / rows, [nth % rows, col])));
            }
        }
        places
    };
    let tallies = table.tallies.iter();
    tallies
        .filter(|(code, it)| *code != STRAY && is_candidate(&it.text, it.count))
        .filter(|(_, it)| floors > 1 || it.count > 1)
        .map(|(code, tally)| Candidate {
            text: &tally.text,
            places: places_of(*code),
        })
        .collect()
}

/// A file takes the symbols of its portals from one of these.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SymbolClass {
    Digit,
    Lower,
    Upper,
    Other,
}

impl SymbolClass {
    const ALL: [Self; 4] = [Self::Digit, Self::Lower, Self::Upper, Self::Other];

    fn of(symbol: &str) -> Self {
        match symbol.as_bytes() {
            [b'0'..=b'9'] => Self::Digit,
            [b'a'..=b'z'] => Self::Lower,
            [b'A'..=b'Z'] => Self::Upper,
            _ => Self::Other,
        }
    }
}

struct Guesser<'a, 't> {
    table: &'a Table<'t>,
    floors: usize,
    candidates: Vec<Candidate<'a>>,
    /// Whether `--link-mark` has chosen the candidates.
    are_named: bool,
    rule: Option<LinkRule>,
}

impl Guesser<'_, '_> {
    fn find(&self, symbol: &str) -> Option<&Candidate<'_>> {
        self.candidates.iter().find(|it| it.text == symbol)
    }

    /// Stairs with one symbol at their foot and another at their head.
    fn stairs(&self) -> Option<LinkGuess> {
        let usual = |[up, down]: [&str; 2]| self.find(up).zip(self.find(down));
        let (mut onward, mut back) = match (UP_AND_DOWN.into_iter().find_map(usual), self.are_named)
        {
            (Some(pair), _) => pair,
            (None, true) => (self.candidates.first()?, self.candidates.get(1)?),
            (None, false) => return None,
        };
        // A file may begin with its top floor, which has only stairs that lead down.
        let first_floor = |it: &Candidate<'_>| it.places.first().map(|place| place.0);
        if first_floor(back) < first_floor(onward) {
            std::mem::swap(&mut onward, &mut back);
        }
        let leads_both_ways = |it: &&Candidate<'_>| {
            let is_third = it.text != onward.text && it.text != back.text;
            let below = onward.count_under(it) + it.count_under(it);
            let above = it.count_under(back) + it.count_under(it);
            is_third && below == it.places.len() && above == it.places.len()
        };
        let both = self.candidates.iter().find(leads_both_ways);
        let marks = StairMarks {
            onward: onward.text.to_owned(),
            back: back.text.to_owned(),
            both: both.map(|it| it.text.to_owned()),
        };
        Some(guess(LinkMarks::Stairs(marks), 0))
    }

    /// Ladders and elevators, which have one symbol in the same place on several floors.
    fn shafts(&self) -> Vec<LinkGuess> {
        let mut guesses = Vec::new();
        for candidate in &self.candidates {
            let symbol = candidate.text;
            let is_aligned = candidate.count_in_shafts(self.floors) * 3 > candidate.places.len();
            let has_other_use = symbol == "." || (symbol != "E" && END_LETTERS.contains(&symbol));
            if !self.are_named && (!is_aligned || has_other_use || self.is_frame(symbol)) {
                continue;
            }
            let mut penalties = [penalty::LADDER, penalty::LADDER + penalty::UNUSUAL_SHAFT];
            if symbol == "E" {
                penalties.reverse();
            }
            let ladder = LinkMarks::Stairs(StairMarks::ladder(symbol));
            guesses.push(guess(ladder, penalties[0]));
            guesses.push(guess(LinkMarks::Elevator(symbol.to_owned()), penalties[1]));
        }
        guesses
    }

    /// The corners and the sides of a frame are in the same places on every floor too.
    fn is_frame(&self, symbol: &str) -> bool {
        let mut tallies = self.table.tallies.iter().map(|(_, tally)| tally);
        tallies.any(|it| it.text == symbol && it.on_border >= 4 * self.floors)
    }

    /// Digits that name the floor to which they lead.
    fn pipes(&self) -> Option<LinkGuess> {
        let mut digits = self.candidates.iter().filter_map(|it| {
            let floor = it.text.parse::<usize>().ok().filter(|&floor| floor < 10)?;
            Some((floor, &it.places))
        });
        let leads_elsewhere = |(floor, places): (usize, &BTreeSet<Place>)| {
            floor < self.floors && places.iter().all(|place| place.0 != floor)
        };
        let is_likely = self.table.family == Family::Characters
            && digits.clone().next().is_some()
            && digits.all(leads_elsewhere);
        (is_likely || self.rule == Some(LinkRule::Pipes))
            .then(|| guess(LinkMarks::Pipes, penalty::PIPES))
    }

    /// A guess for the pairs of each class, and one for all of them together.
    fn portals(&self) -> Vec<LinkGuess> {
        if self.are_named {
            let symbols = self.candidates.iter().map(|it| it.text.to_owned());
            return vec![guess(LinkMarks::Portals(symbols.collect()), 0)];
        }
        let classes = SymbolClass::ALL.map(|class| self.pairs_of(class));
        let classes: Vec<_> = classes.into_iter().filter(|it| !it.is_empty()).collect();
        let penalty_of = |pairs: &Vec<String>| {
            let counts_from = |first: usize| {
                (first..first + pairs.len()).all(|it| pairs.contains(&it.to_string()))
            };
            if self.table.family == Family::Characters && (counts_from(0) || counts_from(1)) {
                penalty::NUMBERED_PORTALS
            } else {
                penalty::PORTALS
            }
        };
        let of_class =
            |pairs: &Vec<String>| guess(LinkMarks::Portals(pairs.clone()), penalty_of(pairs));
        let mut guesses: Vec<LinkGuess> = classes.iter().map(of_class).collect();
        if classes.len() > 1 {
            let penalty = classes.iter().map(penalty_of).sum();
            guesses.push(guess(LinkMarks::Portals(classes.concat()), penalty));
        }
        guesses
    }

    /// The symbols of one class that occur twice, unless the class has another use in this table.
    fn pairs_of(&self, class: SymbolClass) -> Vec<String> {
        let family = self.table.family;
        // A maze has one start, so beside an S a pair of A is no second one.
        let has_start = self
            .table
            .tallies
            .iter()
            .any(|(_, it)| it.text == "S" && it.count == 1);
        let is_usual = |symbol: &str| match (class, family) {
            _ if has_start && symbol.eq_ignore_ascii_case("A") => false,
            (SymbolClass::Digit, Family::Characters) => false,
            (SymbolClass::Digit, Family::Digits) => family.usual_role(symbol).is_some(),
            _ => is_known(symbol) && !symbol.eq_ignore_ascii_case("W"),
        };
        let mut pairs: Vec<&Candidate<'_>> = self.candidates.iter().collect();
        pairs.retain(|it| SymbolClass::of(it.text) == class && it.places.len() == 2);
        let unusual = pairs.iter().filter(|it| !is_usual(it.text));
        let distant = unusual.filter(|it| it.is_distant_pair()).count();
        // Costs and keys occur any number of times. Two single symbols may be the ends.
        let others = self.table.tallies.iter().map(|(_, tally)| tally);
        let others = others.filter(|it| SymbolClass::of(&it.text) == class && it.count != 2);
        let others = others.filter(|it| !is_usual(&it.text) && it.count * 6 < self.table.cells());
        let allowed = if class == SymbolClass::Digit { 0 } else { 2 };
        let has_other_use = others.map(|it| it.count).sum::<usize>() > allowed;
        if distant == 0 || (has_other_use && self.rule != Some(LinkRule::Portals)) {
            return Vec::new();
        }
        // Among other pairs of letters, a pair of a usual letter is one more.
        let is_letters = matches!(class, SymbolClass::Lower | SymbolClass::Upper);
        pairs.retain(|it| !is_usual(it.text) || (is_letters && it.text != "S"));
        let mut symbols: Vec<String> = pairs.iter().map(|it| it.text.to_owned()).collect();
        symbols.sort();
        symbols
    }
}
