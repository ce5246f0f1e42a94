//! A question, and under it `+` before the right option and `-` before the wrong ones.

use super::{
    numbered_lines,
    typed::{numbered, question_text},
};
use crate::{
    Place, ReadError,
    collect::{Collector, Found},
};

const SIGNS: [char; 4] = ['+', '-', '–', '—'];

/// About how many questions the text has in this layout, if that is most of it.
pub fn marks(text: &str) -> usize {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let right = lines().filter(|line| line.starts_with('+')).count();
    let signed = lines().filter(|line| line.starts_with(SIGNS)).count();
    if signed * 2 >= lines().count() && signed > right { right } else { 0 }
}

pub fn read(text: &str, out: &mut Collector) -> Result<(), ReadError> {
    let mut lines = numbered_lines(text).filter(|(_, line)| !line.is_empty()).peekable();
    let mut is_first = true;
    while let Some((first, line)) = lines.next() {
        let line = line.strip_prefix(['#', '?']).unwrap_or(line).trim_start();
        let mut found = Found::new(Place::Line(first), question_text(line));
        found.loosen();
        let goes_on = |line: &str| {
            !line.starts_with(SIGNS) && !line.starts_with(['#', '?']) && numbered(line).is_none()
        };
        for expected in first + 1.. {
            let Some((_, line)) =
                lines.next_if(|&(number, line)| number == expected && goes_on(line))
            else {
                break;
            };
            found.draft.text.extend(["\n", line]);
        }
        let mut right = Vec::new();
        while let Some((_, line)) = lines.next_if(|(_, line)| line.starts_with(SIGNS)) {
            if line.starts_with('+') && right.len() < 2 {
                right.push(found.draft.options.len());
            }
            found.add_option(line.strip_prefix(SIGNS).unwrap_or(line).trim_start());
        }
        found.mark_right(right.into_iter());
        if std::mem::take(&mut is_first) && found.draft.options.is_empty() {
            out.name(Some(&found.draft.text));
        } else {
            out.push(found)?;
        }
    }
    Ok(())
}
