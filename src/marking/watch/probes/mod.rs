//! Putting probes into a copy of a program.
//!
//! A probe wraps one expression. It logs the numbers inside the expression's value, and gives the
//! value back unchanged. No line is added or removed, so every line number stays true.

mod draft;
mod effects;
mod find;
mod outline;
mod site;
mod wrap;

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

pub(super) use site::{Effect, Holder, Probe, ProbeRole, Site, SiteKind, Slot, Variable};

use super::{Language, syntax::Parsed};
use crate::marking::trace::{SourceFile, SourceLine};
use outline::Outline;
use wrap::Wrap;

/// The runtimes keep a count for each probe, in an array of this length.
const MOST_PROBES: usize = 1 << 16;

/// Every probe of a program.
#[derive(Clone, Default)]
pub(super) struct Probes {
    pub sites: Vec<Site>,
    pub probes: Vec<Probe>,
    /// Where each variable is declared or assigned.
    pub assignments: Vec<(Variable, SourceLine)>,
    wraps: Vec<Wrap>,
}

impl Probes {
    pub fn find(sources: &[SourceFile], language: Language) -> Self {
        let parsed: Vec<Parsed<'_>> = sources
            .iter()
            .filter_map(|source| Parsed::new(&source.text, language))
            .collect();
        let outline = Outline::of(&parsed);
        let found = find::sites_in(&parsed, &outline, language);
        let mut all = Self {
            assignments: found.assignments,
            ..Self::default()
        };
        // The window animates the run, so the program need not wait between its steps.
        for (line, time) in found.pauses {
            all.add_wrap(line, time, ("0 * (".to_owned(), ")".to_owned()));
        }
        for mut draft in found.drafts {
            if all.probes.len() + draft.probes.len() > MOST_PROBES {
                break;
            }
            for (node, target, role) in draft.probes {
                all.add_wrap(
                    draft.site.line,
                    node,
                    target.texts(all.probes.len(), language),
                );
                let site = all.sites.len();
                all.probes.push(Probe { site, role });
                draft.site.inputs += usize::from(role != ProbeRole::Output);
            }
            all.sites.push(draft.site);
        }
        all.link_stores(&outline);
        all
    }

    /// Tells each call where the function that it calls stores into an array.
    fn link_stores(&mut self, outline: &Outline) {
        let mut stores: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, site) in self.sites.iter().enumerate() {
            if let (SiteKind::Store, Some(function)) = (site.kind, site.function) {
                let name = &outline.functions[function].name;
                stores.entry(name).or_default().push(index);
            }
        }
        for call in self.sites.iter_mut().filter(|it| it.kind == SiteKind::Call) {
            call.stores = stores.get(&*call.action).cloned().unwrap_or_default();
        }
    }

    fn add_wrap(&mut self, line: SourceLine, node: Node<'_>, (before, after): (String, String)) {
        let line_at = |point: tree_sitter::Point| SourceLine {
            line: point.row as u32 + 1,
            ..line
        };
        self.wraps.push(Wrap {
            line: line_at(node.start_position()),
            last_line: line_at(node.end_position()),
            span: node.byte_range(),
            before,
            after,
        });
    }

    /// Whether the program indexes this variable twice, as it does a grid.
    pub fn is_grid(&self, variable: &Variable) -> bool {
        let mut accesses = self.sites.iter().filter(|site| site.kind.is_grid());
        accesses.any(|site| site.holds(variable))
    }

    /// The text of a source with its probes.
    pub fn inserted(&self, file: usize, text: &str) -> String {
        let in_file = |wrap: &&Wrap| usize::from(wrap.line.file) == file;
        wrap::applied(text, self.wraps.iter().filter(in_file))
    }

    /// Takes out the probes on lines that the compiler refused. Returns whether there were any.
    pub fn remove_from(&mut self, lines: &HashSet<SourceLine>) -> bool {
        let count = self.wraps.len();
        self.wraps.retain(|wrap| {
            let touches = |line: &SourceLine| wrap.line <= *line && *line <= wrap.last_line;
            !lines.iter().any(touches)
        });
        self.wraps.len() < count
    }
}
