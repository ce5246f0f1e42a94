//! Gives every row a level from 1 to 3.

use crate::{Reading, Row, text::words::Level};

impl Reading {
    /// Shares the levels out in thirds again, as is needed once skipped rows have been mended.
    pub fn level_by_position(&mut self) {
        let none = vec![None; self.rows.len()];
        assign(&mut self.rows, &none);
    }
}

/// Gives each row its level. Returns whether the levels follow from position, because the file has none.
pub fn assign(rows: &mut [Row], given: &[Option<Level>]) -> bool {
    let by_position = given.iter().all(Option::is_none);
    let is_ladder = is_ladder(rows, given);
    let playable = rows.iter().filter(|row| row.outcome.is_ok()).count().max(1);
    let mut passed = 0;
    let mut level = 2;
    for (row, given) in rows.iter_mut().zip(given) {
        level = match *given {
            Some(Level::Named(named)) => named,
            Some(Level::Number(rung)) if is_ladder => rung.div_ceil(5),
            Some(Level::Number(number)) => number.min(3),
            None if by_position => (passed * 3 / playable).min(2) as u8 + 1,
            // People fill in, or merge, only the first cell of a block.
            None => level,
        };
        passed += usize::from(row.outcome.is_ok());
        match &mut row.outcome {
            Ok(item) => item.level = hotseat_content::Level::nearest(level),
            Err(skipped) => skipped.draft.level = Some(level),
        }
    }
    by_position
}

/// Whether the numbers run to 15. One stray number, or a few among many from 1 to 3, is only a slip.
/// A row with no options has no say, as it may be anything.
fn is_ladder(rows: &[Row], given: &[Option<Level>]) -> bool {
    let is_question = |row: &Row| match &row.outcome {
        Ok(_) => true,
        Err(skipped) => skipped.draft.options.iter().any(|option| !option.is_empty()),
    };
    let number = |(row, level): (&Row, &Option<Level>)| match level {
        Some(Level::Number(number)) if is_question(row) => Some(*number),
        _ => None,
    };
    let numbers: Vec<_> = rows.iter().zip(given).filter_map(number).collect();
    let high = numbers.iter().filter(|&&number| number > 3).count();
    high * 10 > numbers.len() && (high > 1 || high == numbers.len())
}
