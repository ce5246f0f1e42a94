//! The nouns that the layers pass to one another. None of them does any I/O.

pub mod built_in;
pub(crate) mod daily;
pub mod id;
pub(crate) mod name;
pub mod plan;
pub(crate) mod source;
pub(crate) mod token;
