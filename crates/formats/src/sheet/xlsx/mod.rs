//! Excel workbooks.

mod number_format;
mod region;
mod strings;
mod worksheet;

use std::collections::HashMap;

use number_format::NumberFormats;
use region::Region;
use ssfmt::DateSystem;

use super::{Archive, Budget, Sheet, archive::MOST_PARTS};
use crate::{
    MOST_SHEETS, ReadError,
    text::xml::{self, Node},
};

const DAMAGED: ReadError = ReadError::DamagedWorkbook;

pub fn sheets(archive: &mut Archive<'_>, budget: &mut Budget) -> Result<Vec<Sheet>, ReadError> {
    let parts = parts(&archive.text("xl/_rels/workbook.xml.rels")?)?;
    let mut optional =
        |kind: &str| match parts.values().find(|part| part.kind == kind && archive.has(&part.path))
        {
            Some(part) => archive.text(&part.path),
            None => Ok(String::new()),
        };
    let strings = strings::shared(&optional("sharedStrings")?, budget)?;
    let styles = optional("styles")?;

    let mut listed = Vec::new();
    let mut date_system = DateSystem::Date1900;
    xml::walk(&archive.text("xl/workbook.xml")?, DAMAGED, |node| {
        match node {
            Node::Open("workbookPr", tag)
                if matches!(xml::attribute(tag, "date1904").as_deref(), Some("1" | "true")) =>
            {
                date_system = DateSystem::Date1904;
            }
            Node::Open("sheet", _) if listed.len() == MOST_SHEETS => {
                return Err(ReadError::UnpacksTooLarge);
            }
            Node::Open("sheet", tag) => {
                let is_hidden =
                    xml::attribute(tag, "state").is_some_and(|state| state != "visible");
                let name = xml::attribute(tag, "name").map(String::from);
                // An old workbook's macros are listed as sheets with no part.
                if let Some(id) = xml::attribute(tag, "id").filter(|id| !id.is_empty()) {
                    listed.push((name, is_hidden, parts.get(&*id).ok_or(DAMAGED)?));
                }
            }
            _ => {}
        }
        Ok(())
    })?;

    let mut sheets = Vec::new();
    let mut formats = None;
    for (name, is_hidden, part) in listed.into_iter().filter(|(.., part)| part.kind == "worksheet")
    {
        let xml = archive.text(&part.path)?;
        let formats = match &mut formats {
            Some(formats) => formats,
            none => none.insert(NumberFormats::read(
                &styles,
                date_system,
                Region::guess(&strings, &xml),
                budget,
            )?),
        };
        sheets.push(Sheet { name, is_hidden, ..worksheet::read(&xml, &strings, formats, budget)? });
    }
    Ok(sheets)
}

struct Part {
    kind: String,
    path: String,
}

fn parts(relationships: &str) -> Result<HashMap<String, Part>, ReadError> {
    let mut parts = HashMap::new();
    xml::walk(relationships, DAMAGED, |node| {
        if let Node::Open("Relationship", tag) = node
            && let [Some(id), Some(kind), Some(target)] =
                ["Id", "Type", "Target"].map(|name| xml::attribute(tag, name))
            && parts.len() < MOST_PARTS
        {
            let path =
                target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from);
            parts.insert(
                id.into_owned(),
                Part { kind: kind.rsplit('/').next().unwrap_or_default().to_owned(), path },
            );
        }
        Ok(())
    })?;
    Ok(parts)
}
