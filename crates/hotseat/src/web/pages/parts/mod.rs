//! Components that several pages use.

mod board;
mod controls;
mod dialog;
mod forms;
mod icons;
mod link;
mod pager;
mod question;
mod recap;
mod stage;
mod subjects;
mod verdict;
mod votes;

pub(super) use board::{board, place, time_used};
pub(super) use controls::{
    good_news, language_picker, locale_picker, mute_button, name_field, named_field, notice, tab,
};
pub(super) use dialog::{caution, confirmation};
pub(super) use forms::{
    Upload, action, choices, code_form, language_choices, search_form, secret_field, text_field,
};
pub(super) use icons::Icon;
pub(super) use link::{copy_buttons, link_box, qr_code};
pub(super) use pager::Paged;
pub(super) use question::{Asking, Posed, Sends, letter, marks, picture};
pub(super) use recap::{Recap, recap, recaps};
pub(super) use stage::{Cue, Stage, pie};
pub(super) use subjects::{named_subjects, subject_name};
pub(super) use verdict::{Stays, Verdict, onward};
pub(super) use votes::{Column, columns};
