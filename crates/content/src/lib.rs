//! The one model of a question, which files, rules and the server share.
//!
//! A [`Question`] has a [`Key`] of some kind. A player is shown its [`Prompt`], and gives a
//! [`Response`], to which the key gives a [`Grade`].

mod grade;
mod kinds;
mod level;
mod question;
mod stored;
mod views;

pub use grade::Grade;
pub use kinds::*;
pub use level::Level;
pub use question::{PictureId, Question, QuestionId};
pub use views::{Prompt, Reveal, Reviewed};
