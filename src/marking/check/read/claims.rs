//! What an output says in words: that there is a path or none, and how long it is.

use std::sync::LazyLock;

use regex::Regex;

use super::Line;
use crate::support::words::pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::marking::check) struct Claim {
    pub line: usize,
    pub has_path: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::marking::check) struct Length {
    pub line: usize,
    pub number: u64,
    /// The number has no words beside it, so it may count anything.
    pub is_bare: bool,
    pub is_called_shortest: bool,
    /// The words beside the number call it the path's length.
    pub is_of_path: bool,
}

static NO: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?ix) (not|n't|never)\s+(be(en)?\s+)?(solvable|solveable|reachable|solved|reached|possible|escape)
        | \b(un|in)(solvable|solveable|reachable|solved|soluble) | impossible
        | (\bno|(not|n't|unable\s+to|failed\s+to)\s+(find|reach|solve|have|exist|locate)(\s+(an?|any|the|this))?
             | (isn't|is\s+not)\s+(an?|any))
          \s+(\w+\s+)??(paths?|solutions?|exit|route|way|goal|end|escape|destination|finish)\b
        | (not|n't|unable\s+to|failed\s+to)\s+solve
        | (path|solution|exit|route|goal|end|destination|target)\s+(was\s+|is\s+|could\s+)?
          (not\s+(be\s+)?(found|present|available)|(does|do)\s*n.t\s+exist)
        | (path|solution|route)"?\s*[:=]\s*(none|null|nil|\[\s*\]|\{\s*\})\s*$
        | \b(trapped|no\s+(hay|existe|tiene)\s+(un\s+)?(camino|soluci|salida)|sem\s+(solu|sa[ií]da))
        | ^\W*(none|fail(ed|ure)?|not\s+found)\W*$ | ^\s*-1\s*$"#,
    )
});

static YES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?ix) \b(solvable|solveable|solved|reachable|escaped|you\s+(win|won|made\s+it))\b
        | (path|solution|exit|route|way\s+out|goal|end|destination|target|finish)
          \s+((was|is|has\s+been)\s+)?(found|exists?|reached|possible)
        | (found|reached|there\s+(is|exists)|there's|has)\s+((an?|the)\s+)?((valid|shortest)\s+)?
          (it\b|path|solution|exit|route|way|goal|end\b|destination|target|finish)
        | ^\W*(success|found|possible)\W*$"#,
    )
});

/// "Found" and "solvable" in other languages. Experiment tells a yes from a no in any language, so
/// these matter only for one output, or for a program that says the same of every maze.
static FOUND_ABROAD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?ix) gefunden | lösbar | gelöst | encontr(ad[oa]|ó|ou)\b | resuelto | resolvido | r[eé]soluble
        | trouvée?\b | résolu | trovat[oa] | risol(to|vibile) | gevonden | oplosbaar | znalezion | bulundu
        | найден | 找到 | 有解 | 見つかり | 찾았",
    )
});

static NOT_ABROAD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?ix) \b(no|nicht|kein\w*|un\w*bar|n[aã]o|nenhum\w*|ning[uú]n\w*|sin|sem|pas|aucun\w*|non|nessun\w*
        |irr?\w*b\w*le|introuv\w*|niet|geen|on\w*baar|nie|не|нет)\b | 没 | 未 | 不 | 无 | ません",
    )
});

/// The value after a question, as in "Solvable? false".
static REPLY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?i)(?:solv(?:ed|e?able)|exists?|found|reach\w+|possible|result|has ?\w* ?(?:path|solution))[^:=?0-9]{0,20}[:=?]+\s*(?:(?<yes>true\b|yes\b)|(?<no>false\b|no\W*$|0\s*$))"#,
    )
});

/// A line that is only yes or no, perhaps after the name of a case, as in "Maze 2: YES".
static RULING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^\W*(?:(?:maze|(?:test ?)?case|test|answer|output|verdict)[ #0-9]*[:=]\s*)?(?:(?<yes>yes|true)|no|false)\W*$",
    )
});

/// A line that ends in a number, as in "Dead ends found: 0".
static COUNT: LazyLock<Regex> = LazyLock::new(|| pattern(r"[:=]\s*[0-9]+\W*$"));

/// A count tells whether there is a path only if it is about one, or its label is a single word.
static ABOUT_PATH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)path|solution|route|solv|\b(exit|goal|target|destination)\b|^\W*\w+\s*[:=]")
});

/// A question, a condition, or news of one dead end.
static NO_CLAIM: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?ix) \?\s*$ | \b(if|whether|when|yet|more|other|until|here|this\ way|dead[-\ ]?end|backtrack\w*)\b
        | way\s+(north|south|east|west|up|down|left|right|forward)",
    )
});

static LENGTH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?ix) ^\s*(?<bare>[0-9]+)\s*$
        | (?:length|distance|(?:shortest|minimum|min|fewest)\s+(?:\w+\s+){0,2}(?:path|steps|moves)|kürzest|plus\ court|más\ cort|menor|最短|최단|^\W*(?:steps|moves))
          [^0-9(\[]{0,30}(?<after>[0-9]+)\s*(?:[a-z]+)?\W*$
        | (?:\bin|\bof|takes|took|is)\s+(?<before>[0-9]+)\s+(?:steps|moves)",
    )
});

static SHORTEST: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)shortest|m[ií]nim|fewest|kürzest|plus court|más cort|menor|più (breve|corto)|кратчайш|最短|최단",
    )
});

static OF_PATH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^\W*length\W+[0-9]|(path|route|solution)\W+length|length\s+of\s+(\w+\s+){0,2}(path|route|solution)",
    )
});

/// The last word on whether there is a path. A count does not overrule a sentence.
pub(in crate::marking::check) fn last_claim(lines: &[Line]) -> Option<Claim> {
    let claims = || {
        let backwards = lines.iter().rev();
        backwards.filter_map(|line| Some((line, says_has_path(&line.text)?)))
    };
    let (line, has_path) = claims()
        .find(|(line, _)| !COUNT.is_match(&line.text))
        .or_else(|| claims().next())?;
    // Rulings that differ are about several cases, and nothing tells which is this maze.
    let is_disputed =
        ruling(&line.text).is_some() && lines.iter().any(|it| ruling(&it.text) == Some(!has_path));
    (!is_disputed).then_some(Claim {
        line: line.number,
        has_path,
    })
}

fn ruling(text: &str) -> Option<bool> {
    if text.trim_end().ends_with('?') {
        return None;
    }
    Some(RULING.captures(text)?.name("yes").is_some())
}

/// Whether a text says, in words that are known, that there is no path.
pub(crate) fn denies_path(text: &str) -> bool {
    says_has_path(text) == Some(false)
}

pub(in crate::marking::check) fn says_has_path(text: &str) -> Option<bool> {
    let text = text.replace('’', "'");
    if let Some(has_path) = ruling(&text) {
        return Some(has_path);
    }
    if COUNT.is_match(&text) && !ABOUT_PATH.is_match(&text) {
        return None;
    }
    if let Some(reply) = REPLY.captures(&text) {
        let question = &text[..reply.get_match().start()].to_lowercase();
        let is_negated = ["un", "not ", "no "]
            .iter()
            .any(|no| question.ends_with(no));
        return Some(reply.name("yes").is_some() != is_negated);
    }
    let has_path = if NO.is_match(&text) {
        false
    } else if FOUND_ABROAD.is_match(&text) {
        !NOT_ABROAD.is_match(&text)
    } else {
        YES.is_match(&text).then_some(true)?
    };
    (!NO_CLAIM.is_match(&text)).then_some(has_path)
}

/// The number on a line that its words make a length, or that stands alone.
pub(in crate::marking::check) fn length_in(line: &Line) -> Option<Length> {
    let found = LENGTH.captures(&line.text)?;
    let number = ["bare", "after", "before"]
        .into_iter()
        .find_map(|name| found.name(name))?;
    Some(Length {
        line: line.number,
        number: number.as_str().parse().ok()?,
        is_bare: found.name("bare").is_some(),
        is_called_shortest: SHORTEST.is_match(&line.text),
        is_of_path: OF_PATH.is_match(&line.text),
    })
}

pub(in crate::marking::check) fn last_length(lines: &[Line]) -> Option<Length> {
    let lengths = lines.iter().filter_map(length_in);
    lengths.max_by_key(|length| !length.is_bare)
}
