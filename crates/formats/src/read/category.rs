//! Moodle's categories, which GIFT and Moodle XML both name.

use crate::{
    MOST_SUBJECT_CHARS,
    text::{pattern, tidy},
};

/// The last step of a Moodle category's path, in which `//` is a slash, unless Moodle made the name up.
pub fn subject(path: &str) -> Option<String> {
    let name = path.replace("//", "\0").rsplit('/').next()?.trim().replace('\0', "/");
    let is_made_up = pattern!(words: r"^(top$|\$|{PROGRAM_DEFAULT_CATEGORY})").is_match(&name);
    (!is_made_up).then(|| tidy::excerpt(&name, MOST_SUBJECT_CHARS))
}
