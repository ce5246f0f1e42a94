//! English's message keys, each with the arguments that it needs.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

use crate::Result;

const FOLDER: &str = "../../languages/en/messages";

type Messages = BTreeMap<String, Pattern<String>>;

/// The source of a `&[(&str, &[&str])]`, sorted by key.
pub fn list() -> Result<String> {
    let messages = read()?;
    let rows = messages.iter().map(|(key, pattern)| {
        let mut arguments = Arguments { messages: &messages, names: BTreeSet::new() };
        arguments.of_pattern(pattern);
        format!("({key:?}, &{:?}),\n", Vec::from_iter(arguments.names))
    });
    Ok(format!("&[\n{}]", rows.collect::<String>()))
}

fn read() -> Result<Messages> {
    let mut messages = Messages::new();
    for file in fs::read_dir(FOLDER)? {
        let path = file?.path();
        if path.extension().is_none_or(|kind| kind != "ftl") {
            continue;
        }
        let resource = parser::parse_runtime(fs::read_to_string(&path)?)
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                messages.extend(message.value.map(|pattern| (message.id.name, pattern)));
            }
        }
    }
    Ok(messages)
}

/// Collects a message's arguments, with those of the messages that it quotes.
struct Arguments<'a> {
    messages: &'a Messages,
    names: BTreeSet<&'a str>,
}

impl<'a> Arguments<'a> {
    fn of_pattern(&mut self, pattern: &'a Pattern<String>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.of_expression(expression);
            }
        }
    }

    fn of_expression(&mut self, expression: &'a Expression<String>) {
        match expression {
            Expression::Inline(inline) => self.of_inline(inline),
            Expression::Select { selector, variants } => {
                self.of_inline(selector);
                variants.iter().for_each(|variant| self.of_pattern(&variant.value));
            }
        }
    }

    fn of_inline(&mut self, inline: &'a InlineExpression<String>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.names.insert(&id.name);
            }
            InlineExpression::MessageReference { id, .. } => {
                let quoted = self.messages.get(&id.name);
                self.of_pattern(quoted.unwrap_or_else(|| panic!("no message {}", id.name)));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.of_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.of_expression(expression),
            _ => {}
        }
    }
}
