//! Merged cells. Their text counts for each of their rows, in their first column.

use std::ops::RangeInclusive;

use super::{Budget, Line, STRING_OVERHEAD, Sheet};
use crate::{MOST_COLUMNS, ReadError};

pub struct Merge {
    /// The rows covered, counted from 1.
    pub rows: RangeInclusive<usize>,
    /// The columns covered, counted from 0.
    pub columns: RangeInclusive<usize>,
}

impl Sheet {
    pub(super) fn merge(&mut self, merges: &[Merge], budget: &mut Budget) -> Result<(), ReadError> {
        for merge in merges.iter().filter(|merge| *merge.columns.start() < MOST_COLUMNS) {
            let start = self.lines.partition_point(|line| line.number < *merge.rows.start());
            let first = self.lines.get(start).filter(|line| line.number == *merge.rows.start());
            let column = *merge.columns.start();
            let text = first.map_or("", |line| line.cell(column)).to_owned();
            let is_error = first.is_some_and(|line| line.has_error(column));
            for line in
                self.lines[start..].iter_mut().take_while(|line| merge.rows.contains(&line.number))
            {
                let before = line.bytes();
                line.clear(&merge.columns);
                line.set(column, &text, is_error);
                line.merged |= u64::from(line.number > *merge.rows.start()) << column;
                // Merges may overlap without end, so even one that adds nothing has a cost.
                budget
                    .spend(STRING_OVERHEAD + text.len().max(line.bytes().saturating_sub(before)))?;
            }
        }
        self.lines.retain(|line| !line.cells.is_empty());
        Ok(())
    }
}

impl Line {
    /// Empties the cells in these columns, since LibreOffice keeps what stood in the cells that a merge covers.
    fn clear(&mut self, columns: &RangeInclusive<usize>) {
        for (column, cell) in self.cells.iter_mut().enumerate() {
            if columns.contains(&column) {
                cell.clear();
                self.errors &= !(1 << column);
            }
        }
        while self.cells.pop_if(|cell| cell.is_empty()).is_some() {}
    }
}
