//! Linking each site to the variables that it may act on, and keeping the sites that can matter.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::{
    outline::Outline,
    site::{Effect, Holder, ProbeRole, Site, SiteKind, Slot, Variable},
    wrap::Target,
};
use crate::marking::{
    trace::SourceLine,
    watch::syntax::{children, field, is_among, is_string},
};

/// How many of a site's variables are followed to their other names.
const MOST_HOLDERS: usize = 8;

/// How many lists in braces, one inside another, are looked into.
const DEEPEST_BRACES: u32 = 4;

/// A site that has been found, and what would be probed there.
pub(super) struct Draft<'t> {
    pub site: Site,
    pub probes: Vec<(Node<'t>, Target, ProbeRole)>,

    /// The name of the number that it changes.
    pub counter: Option<String>,
}

/// How a program's variables are related.
#[derive(Default)]
pub(super) struct Flows {
    /// The first is assigned to the second.
    pub copies: Vec<(Variable, Variable)>,
    /// The name is used in an index of the array.
    pub indexes: Vec<(String, Variable)>,
    /// The function changes the variable.
    pub changes: Vec<(Option<usize>, Variable)>,
    /// The function counts the variable up or down.
    pub counts: Vec<(Option<usize>, Variable)>,
    /// The functions that assign to something that is not their own.
    pub changers: Vec<usize>,
}

impl Draft<'_> {
    pub fn new(
        line: SourceLine,
        kind: SiteKind,
        action: &str,
        on: Option<Variable>,
        function: Option<usize>,
        block: usize,
    ) -> Self {
        let site = Site {
            line,
            kind,
            action: action.to_owned(),
            part: on.as_ref().map_or_else(String::new, |it| it.name.clone()),
            effect: Effect::of(kind, action),
            function,
            stores: Vec::new(),
            holders: Vec::new(),
            block,
            is_own: kind != SiteKind::Call,
            inputs: 0,
        };
        let mut draft = Self {
            site,
            probes: Vec::new(),
            counter: None,
        };
        draft.add_holders(Some(&Vec::from_iter(on)), None);
        draft
    }

    fn add_holders(&mut self, variables: Option<&Vec<Variable>>, argument: Option<u8>) {
        for variable in variables.into_iter().flatten() {
            if self.site.holders.iter().all(|it| it.variable != *variable) {
                self.site.holders.push(Holder {
                    variable: variable.clone(),
                    argument,
                });
            }
        }
    }

    /// The variable that it is a method call or a subscript of.
    fn receiver(&self) -> Option<&Variable> {
        let first = self.site.holders.first()?;
        first.argument.is_none().then_some(&first.variable)
    }

    fn calls_own_function(&self) -> bool {
        self.site.kind == SiteKind::Call && self.site.is_own
    }

    fn has_inputs(&self) -> bool {
        let mut roles = self.probes.iter().map(|(_, _, role)| *role);
        roles.any(|role| role != ProbeRole::Output)
    }
}

/// The drafts that could be part of a search, with all their holders.
pub(super) fn linked<'t>(
    mut drafts: Vec<Draft<'t>>,
    flows: &Flows,
    outline: &Outline,
) -> Vec<Draft<'t>> {
    let shared = shared_variables(&drafts, flows, outline);
    let other_names = other_names(&drafts, flows, outline);
    let mut arrays: HashMap<&str, Vec<Variable>> = HashMap::new();
    for (index, array) in &flows.indexes {
        arrays.entry(index).or_default().push(array.clone());
    }
    let counted: HashSet<&str> = flows.counts.iter().map(|(_, it)| &*it.name).collect();
    for draft in &mut drafts {
        let more = match (&draft.counter, draft.receiver()) {
            (Some(counter), _) => arrays.get(&**counter),
            (None, Some(_)) => None,
            (None, None) => shared.get(&*draft.site.action),
        };
        // A container may be handed down through several functions, under a new name in each.
        let mut next = 0;
        while let Some(holder) = draft.site.holders.get(next).cloned()
            && next < MOST_HOLDERS
        {
            draft.add_holders(other_names.get(&holder.variable), holder.argument);
            next += 1;
        }
        draft.add_holders(more, None);
        // In `push(&top, cell)` the container is the array that `top` counts along.
        if draft.calls_own_function() {
            let holders = &mut draft.site.holders;
            holders.sort_by_key(|it| counted.contains(&*it.variable.name));
        }
    }

    let fills = drafts.iter().filter(|draft| draft.has_inputs());
    let filled: HashSet<Variable> = fills
        .flat_map(|draft| draft.site.holders.iter().map(|it| it.variable.clone()))
        .collect();
    drafts.retain(|draft| {
        let is_filled = |holder: &Holder| filled.contains(&holder.variable);
        draft.site.kind.is_grid()
            || draft.calls_own_function()
            || draft.site.holders.iter().any(is_filled)
    });
    drafts
}

/// The globals and fields that each function uses, by its name. `push(cell)` acts on those.
fn shared_variables<'o>(
    drafts: &[Draft<'_>],
    flows: &Flows,
    outline: &'o Outline,
) -> HashMap<&'o str, Vec<Variable>> {
    let not_grids = drafts.iter().filter(|draft| !draft.site.kind.is_grid());
    let used = not_grids.filter_map(|draft| Some((draft.site.function, draft.receiver()?)));
    let changed = flows.changes.iter().chain(&flows.counts);
    let changed = changed.map(|(function, it)| (*function, it));
    let mut shared: HashMap<&str, Vec<Variable>> = HashMap::new();
    for (function, variable) in used.chain(changed) {
        if let Some(index) = function
            && variable.function != function
        {
            let name = &outline.functions[index].name;
            shared.entry(name).or_default().push(variable.clone());
        }
    }
    shared
}

/// The variables that a parameter stands for, and those that a variable is copied to.
fn other_names(
    drafts: &[Draft<'_>],
    flows: &Flows,
    outline: &Outline,
) -> HashMap<Variable, Vec<Variable>> {
    let mut names: HashMap<Variable, Vec<Variable>> = HashMap::new();
    for (from, to) in &flows.copies {
        names.entry(from.clone()).or_default().push(to.clone());
    }
    for site in drafts
        .iter()
        .filter(|it| it.calls_own_function())
        .map(|it| &it.site)
    {
        let functions = outline.functions.iter().enumerate();
        for (index, function) in functions.filter(|(_, it)| it.name == site.action) {
            for holder in &site.holders {
                let position = holder.argument.map(|nth| usize::from(nth) - 1);
                if let Some(parameter) = position.and_then(|it| function.parameters.get(it)) {
                    let parameter = outline.variable(parameter, Some(index));
                    names
                        .entry(parameter)
                        .or_default()
                        .push(holder.variable.clone());
                }
            }
        }
    }
    names
}

/// Probes a value. A list in braces is no value in C or C++, so each of its parts is probed.
pub(super) fn add_inputs<'t>(draft: &mut Draft<'t>, value: Node<'t>, slot: Slot) {
    const NO_NUMBERS: &str = "null nullptr null_literal none true false lambda lambda_expression \
        method_reference char_literal character_literal this dictionary_splat assignment";
    let first_child = children(value).first().copied();
    let is_temporary = |node: Node<'_>| node.kind() == "compound_literal_expression";
    match value.kind() {
        "initializer_list" if slot.depth() < DEEPEST_BRACES => {
            for (part, nth) in children(value).into_iter().zip(1..Slot::LAST) {
                add_inputs(draft, part, slot.part(nth));
            }
        }
        "initializer_list" => {}
        "compound_literal_expression" | "initializer_pair" => {
            if let Some(inner) = field(value, &["value"]) {
                add_inputs(draft, inner, slot);
            }
        }
        kind if kind == "list_splat"
            || first_child.is_some_and(is_temporary) && kind == "pointer_expression" =>
        {
            if let Some(inner) = first_child {
                add_inputs(draft, inner, slot);
            }
        }
        kind if is_among(NO_NUMBERS, kind) || (is_string(value) && kind != "string") => {}
        _ => draft
            .probes
            .push((value, Target::Value, ProbeRole::Input(slot))),
    }
}
