//! Small jobs on text that several layouts share.

mod encoding;
pub mod formula;
pub mod html;
pub mod label;
pub mod pinning;
pub mod script;
pub mod tidy;
pub mod vocabulary;
pub mod words;
pub mod xml;

pub use encoding::decode;

/// A regular expression that is compiled at its first use. After `words:` it is a format string,
/// which can name the constants of [`vocabulary`].
macro_rules! pattern {
    (words: $source:literal) => {
        $crate::text::pattern!(&{
            use $crate::text::vocabulary::*;
            format!($source)
        })
    };
    ($source:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($source).expect("the pattern is valid"));
        &*PATTERN
    }};
}

pub(crate) use pattern;
