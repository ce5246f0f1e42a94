//! The words of all languages, from each one's `vocabulary.toml`.
//!
//! The key `level` of the section `header` is `HEADER_LEVEL`: a group of a regular expression, which
//! matches that word in any language.

include!(concat!(env!("OUT_DIR"), "/words.rs"));
