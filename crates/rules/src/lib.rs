//! The rules of Hotseat's games. Nothing here does I/O or reads a clock: callers pass time in, as
//! the [`Duration`](std::time::Duration) since the play began.
//!
//! A [`Kind`] of game is dealt from [`Materials`]. The [`Deal`] and a log of [`Entry`]s are all
//! that is stored, and a [`Play`] folds them into a [`View`] and an [`Outcome`].

mod amending;
mod board;
mod dealer;
mod game;
pub mod games;
mod hand_in;
mod kind;
mod mark;
mod play;
mod question;
mod refusal;
mod shelf;
pub mod shows;
mod statement;
mod stock;
mod two_sided;

pub use board::Order;
pub use dealer::{Cards, Materials, Needs};
pub use game::{Deadline, GRACE, Game, Outcome, PATIENCE};
pub use games::{Deal, Kind, View};
pub use hand_in::HandIn;
pub use kind::RoundForm;
pub use mark::Mark;
pub use play::{Entry, Play, Rejection};
pub use question::{Level, Prompt, Question, QuestionId, Reveal, Reviewed};
pub use refusal::Refusal;
pub use shelf::{History, TooFewQuestions};
pub use statement::Statement;
pub use stock::{Lack, Stock};
pub use two_sided::{Alone, Side, Sides, Turn, TwoSided};

/// Stored with each result. Raise it when a change makes old and new scores incomparable.
pub const RULES_VERSION: u32 = 1;
