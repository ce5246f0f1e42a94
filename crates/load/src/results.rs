//! The host's file of results.

use anyhow::{Context, Result};

/// Where the answers start: two columns for each question follow the place, the name, the points and four counts.
const FIRST_ANSWER_COLUMN: usize = 7;

pub struct Row {
    pub name: String,
    pub points: u32,
    /// For each question: the option's text, which is empty for no answer, and its points.
    pub answers: Vec<(String, u32)>,
}

/// The table of players, which an empty row ends.
pub fn read(file: &[u8]) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for record in csv::ReaderBuilder::new().flexible(true).from_reader(file).into_records() {
        let record = record?;
        let cells: Vec<&str> = record.iter().collect();
        let Some((&[_, name, points, ..], answers)) =
            cells.split_first_chunk::<FIRST_ANSWER_COLUMN>()
        else {
            break;
        };
        let number = |cell: &str| cell.parse().with_context(|| format!("no points in {record:?}"));
        let answers = answers.chunks_exact(2).map(|pair| Ok((pair[0].into(), number(pair[1])?)));
        let answers = answers.collect::<Result<_>>()?;
        rows.push(Row { name: name.into(), points: number(points)?, answers });
    }
    Ok(rows)
}
