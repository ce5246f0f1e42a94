//! Options that lose their sense when shuffled.

use regex::Regex;

use super::pattern;

/// Whether an option refers to the others. It errs towards yes: a needless pin costs only a shuffle.
pub fn refers_to_others(option: &str) -> bool {
    let option = plain(option);
    by_place().is_match(&option) || by_label().is_match(&option)
}

/// Whether an option refers to the others only as "all of the above" does, which holds in any order of the rest.
pub fn refers_only_by_place(option: &str) -> bool {
    let option = plain(option);
    by_place().is_match(&option) && !by_label().is_match(&option)
}

fn plain(option: &str) -> String {
    option.trim_end_matches(['.', '!']).to_lowercase()
}

fn by_place() -> &'static Regex {
    pattern!(words: "{OPTION_BY_PLACE}")
}

fn by_label() -> &'static Regex {
    pattern!(words: r"(?x)
          (^|[\ (]) [a-fа-еѓ1-6] [).]? \ ? ([,&+/]|\ {OPTION_BETWEEN_LABELS}|\ {OPTION_BETWEEN_LETTERS})
            \ ? \(? [a-fа-еѓ] ($|[\ ).,])
        | (^|[\ (]) [1-6] [).]? \ (&|{OPTION_BETWEEN_LABELS}) \ [1-6] ($|[\ )])
        | {OPTION_BEFORE_LABEL}\ [a-fа-еѓ] ($|[).,])
        | {OPTION_BY_COUNT}")
}
