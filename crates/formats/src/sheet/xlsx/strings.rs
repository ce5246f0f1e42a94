//! The text of xlsx cells, shared or inline.

use crate::{
    ReadError,
    sheet::{Budget, STRING_OVERHEAD},
    text::{
        pattern,
        script::Script,
        xml::{self, Node},
    },
};

/// Gathers the runs of one string.
#[derive(Default)]
pub struct Runs {
    text: String,
    script: Option<Script>,
    in_text: bool,
    in_pronunciation: bool,
}

impl Runs {
    pub fn visit(&mut self, node: &Node<'_>) {
        match *node {
            Node::Open("t", _) | Node::Close("t") => self.in_text = !self.in_text,
            Node::Open("rPh", _) | Node::Close("rPh") => {
                self.in_pronunciation = !self.in_pronunciation;
            }
            Node::Open("vertAlign", tag) => {
                self.script = match xml::attribute(tag, "val").as_deref() {
                    Some("superscript") => Some(Script::Super),
                    Some("subscript") => Some(Script::Sub),
                    _ => None,
                }
            }
            Node::Close("r") => self.script = None,
            Node::Text(text) if self.in_text && !self.in_pronunciation => match self.script {
                Some(script) => self.text += &script.apply(text),
                None => self.text += text,
            },
            _ => {}
        }
    }

    pub fn take(&mut self) -> String {
        unescape(std::mem::take(self).text)
    }
}

/// Decodes escapes such as `_x000D_`, which is how Excel writes a character that XML cannot hold.
pub fn unescape(text: String) -> String {
    if !text.contains("_x") {
        return text;
    }
    // An emoji takes two escapes, as in UTF-16.
    let letters = |found: &regex::Captures<'_>| {
        let units = found[0]
            .split('_')
            .filter_map(|escape| u16::from_str_radix(escape.strip_prefix('x')?, 16).ok());
        char::decode_utf16(units).filter_map(Result::ok).collect::<String>()
    };
    pattern!("(?:_x[0-9A-Fa-f]{4}_)+").replace_all(&text, letters).into_owned()
}

pub fn shared(xml: &str, budget: &mut Budget) -> Result<Vec<String>, ReadError> {
    let mut strings = Vec::new();
    let mut runs = Runs::default();
    xml::walk(xml, ReadError::DamagedWorkbook, |node| {
        if let Node::Close("si") = node {
            budget.spend(STRING_OVERHEAD)?;
            strings.push(runs.take().trim().to_owned());
        }
        runs.visit(&node);
        Ok(())
    })?;
    Ok(strings)
}
