//! Finding what to type at prompts whose words mean nothing to us.

use super::printing;
use crate::marking::{
    running::{ProcessEnding, ProgramError, RunOutput},
    trial::answer_search::{Prompted, search},
};

const SOLVED: &str = "megoldva";

/// A program that is a function of the lines which are typed. It gives None if it wants more.
struct Imitation {
    program: fn(&mut dyn Iterator<Item = &str>, &mut String) -> Option<()>,
    found: Option<String>,
}

impl Prompted for Imitation {
    fn run_with(&mut self, input: &str) -> Result<RunOutput, ProgramError> {
        let mut output = String::new();
        let has_ended = (self.program)(&mut input.lines(), &mut output).is_some();
        Ok(RunOutput {
            ending: ProcessEnding::Exited(i32::from(!has_ended)),
            has_read_all_input: !has_ended,
            ..printing(output)
        })
    }

    fn is_satisfied_by(&mut self, input: &str) -> Result<bool, ProgramError> {
        let ran = self.run_with(input)?;
        let is_solved = String::from_utf8_lossy(&ran.out).contains(SOLVED);
        if is_solved && !ran.has_read_all_input {
            self.found = Some(input.to_owned());
        }
        Ok(self.found.is_some())
    }
}

fn typed_for(
    program: fn(&mut dyn Iterator<Item = &str>, &mut String) -> Option<()>,
) -> Option<String> {
    let mut imitation = Imitation {
        program,
        found: None,
    };
    search(&mut imitation, &[""]).unwrap();
    imitation.found
}

#[test]
fn a_menu_is_taken_through_loading_solving_and_quitting() {
    let typed = typed_for(|lines, output| {
        let mut is_loaded = false;
        loop {
            *output += "1 kilep, 2 betolt, 3 megold\n";
            match lines.next()? {
                "1" => return Some(()),
                "2" => {
                    *output += "nev\n";
                    is_loaded = lines.next()? == "{}";
                    *output += if is_loaded { "kesz\n" } else { "nincs ilyen\n" };
                }
                "3" if is_loaded => *output += "megoldva\n",
                _ => *output += "hiba\n",
            }
        }
    });
    assert_eq!(typed.as_deref(), Some("2\n{}\n3\n1"));
}

#[test]
fn a_letter_that_a_prompt_offers_is_tried() {
    let typed = typed_for(|lines, output| {
        *output += "veletlen r vagy rogzitett f\n";
        if lines.next()? == "f" {
            *output += SOLVED;
        }
        Some(())
    });
    assert_eq!(typed.as_deref(), Some("f"));
}

#[test]
fn several_lines_go_together_for_a_program_that_reads_them_in_silence() {
    let typed = typed_for(|lines, output| {
        if [lines.next()?, lines.next()?, lines.next()?] == ["{rows}", "{cols}", "{}"] {
            *output += SOLVED;
        }
        Some(())
    });
    assert_eq!(typed.as_deref(), Some("{rows}\n{cols}\n{}"));
}

#[test]
fn the_search_ends_for_a_program_that_never_answers() {
    let typed = typed_for(|lines, output| {
        loop {
            *output += &format!("{}!\n", lines.next()?);
        }
    });
    assert_eq!(typed, None);
}
