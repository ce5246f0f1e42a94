//! XML as a flat run of nodes, so that no document is ever held as a tree.

use std::borrow::Cow;

use quick_xml::{
    Reader, XmlVersion,
    escape::resolve_xml_entity,
    events::{BytesStart, Event},
};

use crate::ReadError;

const DEEPEST: usize = 100;

/// A tag or a text that a walk meets. Names come without their prefix. An empty element opens and closes.
pub enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// Visits every node. Entities that the document declares are never expanded.
pub fn walk(
    xml: &str,
    broken: ReadError,
    mut visit: impl FnMut(Node<'_>) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut depth = 0_usize;
    loop {
        match reader.read_event().map_err(|_| broken)? {
            Event::Start(_) if depth == DEEPEST => return Err(broken),
            Event::Start(tag) => {
                depth += 1;
                visit(Node::Open(tag.local_name().into_inner(), &tag))?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Node::Close(tag.local_name().into_inner()))?;
            }
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::CData(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(name) => match (name.resolve_char_ref(), resolve_xml_entity(&name)) {
                (Ok(Some(letter)), _) => visit(Node::Text(letter.encode_utf8(&mut [0; 4])))?,
                (_, Some(text)) => visit(Node::Text(text))?,
                // Files written by hand use HTML's entities, which a later step knows.
                _ => visit(Node::Text(&format!("&{};", &*name)))?,
            },
            Event::Eof => return if depth == 0 { Ok(()) } else { Err(broken) },
            _ => {}
        }
    }
}

pub fn attribute<'a>(tag: &'a BytesStart<'_>, name: &str) -> Option<Cow<'a, str>> {
    let mut attributes = tag.attributes();
    let found = attributes
        .with_checks(false)
        .map_while(Result::ok)
        .find(|found| found.key.local_name().into_inner() == name)?;
    found.normalized_value(XmlVersion::Implicit1_0).ok()
}

pub fn number(tag: &BytesStart<'_>, name: &str) -> Option<usize> {
    attribute(tag, name)?.parse().ok()
}
