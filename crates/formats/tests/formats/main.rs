#![allow(clippy::unwrap_used)]

mod answers;
mod drafts;
mod json;
mod layouts;
mod limits;
mod misreadings;
mod moodle;
mod no_panic;
mod pictures;
mod results;
mod round_trips;
mod support;
mod tables;
mod texts;
mod typed_tests;
mod vocabulary;
mod workbook_parts;
mod workbooks;
