//! Finding the sites at which a program calls a function or a method.

use tree_sitter::Node;

use super::Finder;
use crate::marking::watch::{
    Language,
    probes::{
        Effect,
        draft::{Draft, add_inputs},
        site::{Holder, ProbeRole, SiteKind, Slot},
        wrap::Target,
    },
    syntax::{Shape, field, is_among, shape},
};

/// Python's functions that are called all the time, and never change a container.
const HARMLESS: &str = "print len range enumerate zip str int abs isinstance list tuple set super";

/// The functions that only slow an animation down.
const PAUSES: &str = "sleep usleep Sleep sleep_for";

impl<'t> Finder<'_, '_, 't> {
    pub(super) fn visit_call(
        &mut self,
        call: Node<'t>,
        receiver: Option<Node<'t>>,
        name: Node<'t>,
        arguments: &[Node<'t>],
    ) {
        let action = self.text(name).to_owned();
        if is_among(PAUSES, &action) {
            if let Some(&time) = arguments.first() {
                self.found.pauses.push((self.line_of(time), time));
            }
            return;
        }
        let is_own = self.outline.functions.iter().any(|it| it.name == action)
            || self.variable(name).is_some_and(|it| it.function.is_some());
        let may_matter = match self.language {
            Language::Python => !is_among(HARMLESS, &action),
            _ => receiver.is_some(),
        };
        if !is_own && !may_matter {
            return;
        }
        let on = receiver.and_then(|receiver| match shape(receiver) {
            Shape::Call { name, .. } => Some(self.outline.variable(self.text(name), None)),
            _ if self.modules.contains(self.text(receiver)) => None,
            _ => self.variable(receiver),
        });
        let mut draft = self.draft(name, SiteKind::Call, &action, on);
        draft.site.is_own = is_own;
        // Python's `Queue.get()` takes an entry out. With an argument, `get` only looks one up.
        if self.language == Language::Python && action == "get" && arguments.is_empty() {
            draft.site.effect = Effect::Removes;
        }
        for (&argument, nth) in arguments.iter().zip(1..Slot::LAST) {
            let value = match argument.kind() {
                "keyword_argument" => field(argument, &["value"]).unwrap_or(argument),
                _ => argument,
            };
            draft
                .site
                .holders
                .extend(self.variable(value).map(|variable| Holder {
                    variable,
                    argument: Some(nth),
                }));
            add_inputs(&mut draft, value, Slot::WHOLE.part(nth));
        }
        self.add_defaults(&mut draft, call, arguments);
        // In `top = push(top, cell)` the function need change nothing itself.
        let assigned = call.parent().and_then(|it| match shape(it) {
            Shape::Assignment { target, .. } => self.variable(target),
            _ => None,
        });
        if draft.site.effect == Effect::Reads && assigned.is_some_and(|it| draft.site.holds(&it)) {
            draft.site.effect = Effect::Changes;
        }
        if let Some((node, target)) = self.result_of(call) {
            draft.probes.push((node, target, ProbeRole::Output));
        }
        self.found.drafts.push(draft);
    }

    /// Probes the arguments that a call leaves out, as `solve(maze)` may the start.
    fn add_defaults(&self, draft: &mut Draft<'t>, call: Node<'t>, arguments: &[Node<'t>]) {
        let is_by_position =
            |it: &Node<'_>| !is_among("keyword_argument list_splat dictionary_splat", it.kind());
        let mut functions = self.outline.functions.iter();
        let Some(function) = functions.find(|it| it.name == draft.site.action) else {
            return;
        };
        if self.language != Language::Python || !arguments.iter().all(is_by_position) {
            return;
        }
        for (default, nth) in function
            .defaults
            .iter()
            .zip(1..Slot::LAST)
            .skip(arguments.len())
        {
            if let Some(value) = default {
                let role = ProbeRole::Input(Slot::WHOLE.part(nth));
                draft
                    .probes
                    .push((call, Target::Default(value.clone()), role));
            }
        }
    }

    /// What to wrap to see a call end, and how.
    fn result_of(&self, call: Node<'t>) -> Option<(Node<'t>, Target)> {
        let parent = call.parent().unwrap_or(call);
        match (parent.kind(), self.language) {
            ("expression_statement", Language::Java) => Some((parent, Target::Statement)),
            ("expression_statement", _) => Some((call, Target::Statement)),
            // Such a call may be void, which these two languages cannot pass on.
            ("lambda_expression" | "for_statement", Language::Java) => None,
            ("comma_expression", Language::C) => None,
            _ => Some((call, Target::Result)),
        }
    }
}
