//! Message keys, which the compiler checks against English's files.

use std::cmp::Ordering;

/// Each key with its arguments, sorted by key.
const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The key of a message that English has. Only [`key!`] should make one.
#[derive(Clone, Copy)]
pub(crate) struct MessageKey(pub &'static str);

/// A key to pass around, with the names of its arguments: `key!("play")`, or `key!("points", count)`.
///
/// The build fails unless English has the message, with exactly those arguments.
macro_rules! key {
    ($key:literal $(, $name:ident)*) => {{
        const _: () = match $crate::locale::keys::arguments_of($key) {
            None => panic!(concat!("English has no message ", $key)),
            Some(needed) => assert!(
                $crate::locale::keys::are_the_same(needed, &[$(stringify!($name)),*]),
                concat!("the message ", $key, " has other arguments"),
            ),
        };
        $crate::locale::MessageKey($key)
    }};
}
pub(crate) use key;

/// Looks up a message: `t!(locale, "points", count = 28)`.
///
/// The key is a literal, an `if` between two, or a [`MessageKey`]. One of a family, such as a subject's,
/// may be made with `format!`, and only that is not checked until it runs.
macro_rules! t {
    ($locale:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        t!(@format $locale, $crate::locale::key!($key $(, $name)*).0 $(, $name = $value)*)
    };
    ($locale:expr, format!$key:tt $(, $name:ident = $value:expr)* $(,)?) => {
        t!(@format $locale, &format!$key $(, $name = $value)*)
    };
    ($locale:expr, if $($rest:tt)+) => {
        t!(@if $locale, [] $($rest)+)
    };
    ($locale:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let key: $crate::locale::MessageKey = $key;
        t!(@format $locale, key.0 $(, $name = $value)*)
    }};

    // A condition can't be matched as an expression before a brace, so its tokens are gathered one by one.
    (@if $locale:expr, [$($condition:tt)+] { $yes:literal } else { $no:literal } $($arguments:tt)*) => {
        if $($condition)+ { t!($locale, $yes $($arguments)*) } else { t!($locale, $no $($arguments)*) }
    };
    (@if $locale:expr, [$($condition:tt)*] $next:tt $($rest:tt)*) => {
        t!(@if $locale, [$($condition)* $next] $($rest)*)
    };

    (@format $locale:expr, $key:expr) => {
        $locale.message($key, None)
    };
    (@format $locale:expr, $key:expr, $($name:ident = $value:expr),+) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $locale.message($key, Some(&arguments))
    }};
}
pub(crate) use t;

/// `None` if English has no such message. The library's searches are not `const`.
pub(crate) const fn arguments_of(key: &str) -> Option<&'static [&'static str]> {
    let mut rest = MESSAGES;
    while let (before, [(middle, arguments), after @ ..]) = rest.split_at(rest.len() / 2) {
        rest = match compare(key.as_bytes(), middle.as_bytes()) {
            Ordering::Less => before,
            Ordering::Equal => return Some(arguments),
            Ordering::Greater => after,
        };
    }
    None
}

/// In any order.
pub(crate) const fn are_the_same(mut needed: &[&str], given: &[&str]) -> bool {
    let mut same = needed.len() == given.len();
    while let [name, rest @ ..] = needed {
        same &= contains(given, name);
        needed = rest;
    }
    same
}

const fn contains(names: &[&str], name: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => {
            compare(first.as_bytes(), name.as_bytes()).is_eq() || contains(rest, name)
        }
    }
}

const fn compare(mut left: &[u8], mut right: &[u8]) -> Ordering {
    loop {
        match (left, right) {
            ([], []) => return Ordering::Equal,
            ([], _) => return Ordering::Less,
            (_, []) => return Ordering::Greater,
            ([one, ..], [other, ..]) if *one < *other => return Ordering::Less,
            ([one, ..], [other, ..]) if *one > *other => return Ordering::Greater,
            ([_, left_rest @ ..], [_, right_rest @ ..]) => (left, right) = (left_rest, right_rest),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_found_and_no_other() {
        for (key, arguments) in MESSAGES {
            assert_eq!(arguments_of(key), Some(*arguments));
            assert_eq!(arguments_of(&format!("{key}?")), None);
        }
        assert_eq!(arguments_of("date"), Some(&["day", "year"][..]));
    }

    #[test]
    fn a_wrong_a_missing_or_a_further_argument_is_noticed() {
        assert!(are_the_same(&["day", "year"], &["year", "day"]));
        for given in [&["day", "month"][..], &["day"], &["day", "day"], &["day", "month", "year"]] {
            assert!(!are_the_same(&["day", "year"], given), "{given:?}");
        }
    }
}
