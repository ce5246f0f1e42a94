//! What a workbook says of itself.

use super::Archive;
use crate::{
    Limits, ReadError,
    text::xml::{self, Node},
    write::TITLE_PROPERTY,
};

/// The title of the pack that this workbook was exported from.
pub fn exported_title(workbook: &[u8], limits: &Limits) -> Option<String> {
    let properties = Archive::open(workbook, limits).ok()?.text("docProps/custom.xml").ok()?;
    let mut title = String::new();
    let mut is_inside = false;
    let walked = xml::walk(&properties, ReadError::DamagedWorkbook, |node| {
        match node {
            Node::Open("property", tag) => {
                is_inside = xml::attribute(tag, "name").as_deref() == Some(TITLE_PROPERTY);
            }
            Node::Text(text) if is_inside => title.push_str(text),
            _ => {}
        }
        Ok(())
    });
    walked.ok().map(|()| title)
}
