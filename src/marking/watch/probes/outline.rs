//! A program's functions and their variables.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::site::Variable;
use crate::marking::watch::syntax::{
    Parsed, Shape, children, declared_name, descendants, field, is_function, is_name, parameters,
    shape, unqualified,
};

pub(super) struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    /// For each parameter, its default if that is made of whole numbers, as in `cell=(0, 0)`.
    pub defaults: Vec<Option<String>>,
    locals: HashSet<String>,
    /// The function that it is written inside.
    outer: Option<usize>,
}

#[derive(Default)]
pub(super) struct Outline {
    pub functions: Vec<Function>,
    /// The index of each function, by the id of its node.
    indexes: HashMap<usize, usize>,
}

impl Outline {
    pub fn of(sources: &[Parsed<'_>]) -> Self {
        let mut outline = Self::default();
        for source in sources {
            let mut waiting = vec![(source.root(), None)];
            while let Some((node, mut function)) = waiting.pop() {
                if is_function(node) {
                    function = Some(outline.add_function(node, function, source));
                } else if let Some(function) = function {
                    let names = names_declared_by(node).into_iter();
                    let locals = &mut outline.functions[function].locals;
                    locals.extend(names.map(|name| source.text_of(name).to_owned()));
                }
                waiting.extend(children(node).into_iter().map(|child| (child, function)));
            }
            outline.forget_globals(source);
        }
        outline
    }

    fn add_function(&mut self, node: Node<'_>, outer: Option<usize>, source: &Parsed<'_>) -> usize {
        let text = |node| declared_name(node).map_or("", |name| source.text_of(name));
        let nodes = parameters(node, source);
        let parameters = Vec::from_iter(nodes.iter().map(|&it| text(it).to_owned()));
        let default = |&parameter: &Node<'_>| {
            let value = source.text_of(field(parameter, &["value"])?);
            let is_numbers = value
                .chars()
                .all(|it| it.is_ascii_digit() || "()[], -".contains(it));
            is_numbers.then(|| value.to_owned())
        };
        self.functions.push(Function {
            name: text(node).to_owned(),
            locals: parameters.iter().cloned().collect(),
            parameters,
            defaults: nodes.iter().map(default).collect(),
            outer,
        });
        self.indexes.insert(node.id(), self.functions.len() - 1);
        self.functions.len() - 1
    }

    /// In Python, `global top` means that assigning to `top` makes no local variable.
    fn forget_globals(&mut self, source: &Parsed<'_>) {
        for node in descendants(source.root()) {
            if !matches!(node.kind(), "global_statement" | "nonlocal_statement") {
                continue;
            }
            let mut ancestors = std::iter::successors(node.parent(), Node::parent);
            if let Some(function) = ancestors.find_map(|it| self.index_of(it)) {
                for name in children(node) {
                    self.functions[function].locals.remove(source.text_of(name));
                }
            }
        }
    }

    pub fn index_of(&self, function: Node<'_>) -> Option<usize> {
        self.indexes.get(&function.id()).copied()
    }

    /// Whether a variable is a function's own, and no parameter.
    pub fn is_local(&self, variable: &Variable, function: usize) -> bool {
        variable.function == Some(function)
            && !self.functions[function].parameters.contains(&variable.name)
    }

    /// What a name means inside a function.
    pub fn variable(&self, name: &str, function: Option<usize>) -> Variable {
        let mut scopes = std::iter::successors(function, |&it| self.functions[it].outer);
        Variable {
            function: scopes.find(|&it| self.functions[it].locals.contains(name)),
            name: name.to_owned(),
        }
    }

    /// The variable or the field that an expression such as `&self.stack` leads to.
    pub fn variable_in(
        &self,
        mut node: Node<'_>,
        function: Option<usize>,
        source: &Parsed<'_>,
    ) -> Option<Variable> {
        while matches!(
            node.kind(),
            "pointer_expression" | "parenthesized_expression"
        ) {
            node = *children(node).first()?;
        }
        match shape(node) {
            Shape::Member { name, .. } => Some(self.variable(source.text_of(name), None)),
            _ if source.text_of(node) == "self" => None,
            _ if is_name(unqualified(node)) => {
                Some(self.variable(source.text_of(unqualified(node)), function))
            }
            _ => None,
        }
    }
}

/// The names that a declaration, or an assignment in Python, brings in.
pub(super) fn names_declared_by(node: Node<'_>) -> Vec<Node<'_>> {
    match node.kind() {
        "declaration" => {
            let mut cursor = node.walk();
            let declarators = node.children_by_field_name("declarator", &mut cursor);
            declarators.filter_map(declared_name).collect()
        }
        "variable_declarator" => Vec::from_iter(field(node, &["name"])),
        "assignment" => match field(node, &["left"]) {
            Some(name) if is_name(name) => vec![name],
            Some(names) if names.kind().contains("pattern") => children(names),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}
