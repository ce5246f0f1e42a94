//! Subjects, as people read them.

use crate::{
    locale::{Locale, t},
    model::built_in::Pack,
};

/// A subject's name. A built-in one has a name in each language. A pack's own is as its maker wrote it.
pub fn subject_name(locale: Locale, subject: &str, built_in: bool) -> String {
    if built_in { t!(locale, format!("subject-{subject}")) } else { subject.to_owned() }
}

/// Each subject after its name, in the order of the alphabet, which Macedonian's code points are not.
pub fn named_subjects(
    locale: Locale,
    subjects: Vec<String>,
    built_in: bool,
) -> Vec<(String, String)> {
    let dictionary = Pack::of(locale.language()).dictionary;
    let place = |letter| (dictionary.alphabet().iter().position(|&own| own == letter), letter);
    let name = |subject: String| (subject_name(locale, &subject, built_in), subject);
    let mut named: Vec<_> = subjects.into_iter().map(name).collect();
    named.sort_by_cached_key(|(name, _)| {
        dictionary.fold(name).chars().map(place).collect::<Vec<_>>()
    });
    named
}
