//! Finding the sites of a program, and the expressions to probe at each.

mod calls;
mod subscripts;

use std::collections::HashSet;

use tree_sitter::Node;

use super::{
    draft::{Draft, Flows, add_inputs, linked},
    effects::mark_changing_calls,
    outline::{Outline, names_declared_by},
    site::{ProbeRole, SiteKind, Slot, Variable},
    wrap::Target,
};
use crate::marking::{
    trace::SourceLine,
    watch::{
        Language,
        syntax::{Parsed, Shape, children, descendants, is_among, is_name, is_string, shape},
    },
};

/// The nodes in which only a constant may stand, or in which nothing runs.
const CONSTANT: &str = "sizeof_expression decltype template_argument_list static_assert_declaration \
    array_declarator enumerator switch_label annotation decorator type ERROR";

/// The nodes whose children run together.
const BLOCKS: &str = "block compound_statement module if_statement else_clause case_statement";

/// Where a node is.
#[derive(Clone, Copy)]
struct Context<'a, 't> {
    source: &'t Parsed<'a>,
    file: u16,
    function: Option<usize>,
    block: usize,
}

#[derive(Default)]
pub(super) struct Found<'t> {
    pub drafts: Vec<Draft<'t>>,
    pub assignments: Vec<(Variable, SourceLine)>,
    /// How long each of the program's pauses is.
    pub pauses: Vec<(SourceLine, Node<'t>)>,
}

struct Finder<'o, 'a, 't> {
    language: Language,
    outline: &'o Outline,
    flows: Flows,
    /// The names that a Python program imports. In `heapq.heappush(..)`, `heapq` holds nothing.
    modules: HashSet<String>,
    found: Found<'t>,
    here: Context<'a, 't>,
}

pub(super) fn sites_in<'t>(
    sources: &'t [Parsed<'_>],
    outline: &Outline,
    language: Language,
) -> Found<'t> {
    let Some(first) = sources.first() else {
        return Found::default();
    };
    let top_of = |source, file| Context {
        source,
        file,
        function: None,
        block: 0,
    };
    let mut finder = Finder {
        language,
        outline,
        flows: Flows::default(),
        modules: HashSet::new(),
        found: Found::default(),
        here: top_of(first, 0),
    };
    for (source, file) in sources.iter().zip(0..) {
        let mut waiting = vec![(source.root(), top_of(source, file))];
        while let Some((node, mut context)) = waiting.pop() {
            if is_among(CONSTANT, node.kind()) || is_string(node) {
                continue;
            }
            context.function = outline.index_of(node).or(context.function);
            if is_among(BLOCKS, node.kind()) {
                context.block = node.id();
            }
            finder.here = context;
            // Python's top level is a block, and so is the body of an old `main()` with no type.
            if context.function.is_some() || context.block != 0 {
                finder.visit(node);
            }
            waiting.extend(children(node).into_iter().rev().map(|it| (it, context)));
        }
    }
    mark_changing_calls(&mut finder.found.drafts, &finder.flows, outline);
    Found {
        drafts: linked(finder.found.drafts, &finder.flows, outline),
        ..finder.found
    }
}

impl<'t> Finder<'_, '_, 't> {
    fn text(&self, node: Node<'_>) -> &str {
        self.here.source.text_of(node)
    }

    fn variable(&self, node: Node<'_>) -> Option<Variable> {
        (self.outline).variable_in(node, self.here.function, self.here.source)
    }

    fn line_of(&self, node: Node<'_>) -> SourceLine {
        SourceLine {
            file: self.here.file,
            line: node.start_position().row as u32 + 1,
        }
    }

    fn draft(
        &self,
        node: Node<'_>,
        kind: SiteKind,
        action: &str,
        on: Option<Variable>,
    ) -> Draft<'t> {
        let Context {
            function, block, ..
        } = self.here;
        Draft::new(self.line_of(node), kind, action, on, function, block)
    }

    fn visit(&mut self, node: Node<'t>) {
        if node.kind() == "import_statement" {
            let names = descendants(node).filter(|&it| is_name(it));
            self.modules
                .extend(names.map(|it| self.here.source.text_of(it).to_owned()));
        }
        for name in names_declared_by(node) {
            let assignment = self.variable(name).map(|it| (it, self.line_of(name)));
            self.found.assignments.extend(assignment);
        }
        match shape(node) {
            Shape::Call {
                receiver,
                name,
                arguments,
            } => self.visit_call(node, receiver, name, &arguments),
            Shape::Subscript { array, index } => self.visit_subscript(node, array, index),
            Shape::Assignment {
                target,
                is_plain,
                value,
            } => self.visit_assignment(node, target, is_plain, value),
            Shape::Increment { target } => {
                self.note_change(target);
                self.add_counter(node, target, node);
            }
            // What an `async for` goes over cannot be wrapped in a plain loop.
            Shape::ForEach { .. } if self.text(node).starts_with("async") => {}
            Shape::ForEach { item, items, body } => self.visit_loop(item, items, body),
            Shape::Member { .. } | Shape::Other => {}
        }
    }

    fn visit_assignment(
        &mut self,
        node: Node<'t>,
        target: Node<'t>,
        is_plain: bool,
        value: Node<'t>,
    ) {
        self.note_change(target);
        let Some(variable) = self.variable(target) else {
            return;
        };
        self.found
            .assignments
            .push((variable.clone(), self.line_of(node)));
        self.flows
            .changes
            .push((self.here.function, variable.clone()));
        if is_plain && self.is_part_of(value, &variable) {
            // `top = top->next` and `queue = queue[1:]` each drop an entry.
            let mut draft = self.draft(node, SiteKind::Shrink, self.text(node), Some(variable));
            draft.probes.push((value, Target::Value, ProbeRole::Output));
            self.found.drafts.push(draft);
        } else if is_plain && let Some(from) = self.variable(value) {
            self.flows.copies.push((from, variable));
        } else if !is_plain && self.language == Language::Python && !self.is_constant(value) {
            let mut draft = self.draft(node, SiteKind::Store, "+=", Some(variable));
            add_inputs(&mut draft, value, Slot::WHOLE.part(1));
            self.found.drafts.push(draft);
        } else if !is_plain || self.text(value).contains(self.text(target)) {
            self.add_counter(node, target, value);
        }
    }

    /// Whether a value is a field or a slice of this variable.
    fn is_part_of(&self, value: Node<'_>, variable: &Variable) -> bool {
        let whole = match shape(value) {
            Shape::Member { object, .. } => object,
            Shape::Subscript { array, index } if index.kind() == "slice" => array,
            _ => return false,
        };
        self.variable(whole).as_ref() == Some(variable)
    }

    /// Notes that a function assigns to something that outlasts its call, if it does.
    fn note_change(&mut self, target: Node<'_>) {
        let Some(function) = self.here.function else {
            return;
        };
        let mut root = target;
        while let Shape::Member { object, .. } = shape(root) {
            root = object;
        }
        // A store into an array is a site of its own.
        if matches!(shape(root), Shape::Subscript { .. }) {
            return;
        }
        let variable = self.variable(root);
        let is_local = variable
            .as_ref()
            .is_some_and(|it| self.outline.is_local(it, function));
        let is_own = variable.is_some_and(|it| it.function == Some(function));
        let lasts = if self.language.is_c_family() {
            !is_local || self.text(target).contains(['*', '>'])
        } else {
            !is_own || root != target
        };
        if lasts {
            self.flows.changers.push(function);
        }
    }

    /// A change to a number, which matters if the number is an index into an array.
    fn add_counter(&mut self, node: Node<'t>, counter: Node<'t>, probed: Node<'t>) {
        let Some(variable) = self.variable(counter) else {
            return;
        };
        let mut draft = self.draft(node, SiteKind::Shrink, self.text(node), None);
        draft.counter = Some(variable.name.clone());
        draft
            .probes
            .push((probed, Target::Value, ProbeRole::Output));
        self.flows.counts.push((self.here.function, variable));
        self.found.drafts.push(draft);
    }

    fn visit_loop(&mut self, item: Node<'t>, items: Node<'t>, body: Node<'t>) {
        let mut draft = self.draft(items, SiteKind::Load, "for", self.variable(items));
        if self.language == Language::Python {
            draft.probes.push((items, Target::Items, ProbeRole::Output));
        } else if let Some(name) = descendants(item).find(|&it| is_name(it)) {
            let target = Target::LoopBody(self.text(name).to_owned());
            draft.probes.push((body, target, ProbeRole::Output));
        }
        self.found.drafts.push(draft);
    }

    /// Whether it is a number such as `-1`, or a constant's name such as `ROW`.
    fn is_constant(&self, node: Node<'_>) -> bool {
        let text = self.text(node);
        text.parse::<i64>().is_ok() || (is_name(node) && !text.contains(char::is_lowercase))
    }
}
