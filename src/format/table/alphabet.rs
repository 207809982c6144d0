//! A byte for each different symbol of a file.

use std::collections::HashMap;

use crate::format::symbols::plain;

/// An ASCII symbol's code is its own.
pub(in crate::format) type Code = u8;

pub(in crate::format) const BLANK_CODE: Code = b' ';
/// For a long word, and for any symbol once the codes have run out.
pub(in crate::format) const STRAY: Code = Code::MAX;

const LONGEST: usize = 8;

#[derive(Clone)]
pub(in crate::format) struct Alphabet {
    texts: Vec<String>,
    codes: HashMap<String, Code>,
}

impl Alphabet {
    pub fn new() -> Self {
        Self {
            texts: (0..128).map(|code| char::from(code).to_string()).collect(),
            codes: HashMap::new(),
        }
    }

    #[inline]
    pub fn code(&mut self, written: &str) -> Code {
        match written.as_bytes() {
            &[only] => only,
            _ => self.long_code(written),
        }
    }

    fn long_code(&mut self, written: &str) -> Code {
        let symbol = plain(written);
        if let &[only] = symbol.as_bytes() {
            return only;
        }
        if let Some(&code) = self.codes.get(&*symbol) {
            return code;
        }
        let code = self.texts.len() as Code;
        if code != STRAY && symbol.chars().count() <= LONGEST {
            self.codes.insert(symbol.to_string(), code);
            self.texts.push(symbol.into_owned());
            return code;
        }
        STRAY
    }

    pub fn text(&self, code: Code) -> &str {
        self.texts
            .get(usize::from(code))
            .map_or("…", String::as_str)
    }

    pub fn is_numeric(&self, code: Code) -> bool {
        let text = self.text(code);
        text.parse::<i32>().is_ok() || matches!(text, "true" | "false")
    }
}
