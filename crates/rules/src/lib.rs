//! The rules of Hotseat's games. Nothing here does I/O or reads a clock: callers pass time in, as
//! the [`Duration`](std::time::Duration) since the play began.
//!
//! A [`Kind`] of game is dealt from [`Materials`]. The [`Deal`] and a log of [`Entry`]s are all
//! that is stored, and a [`Play`] folds them into a [`View`] and an [`Outcome`].

mod amending;
mod board;
mod dealer;
mod deck;
mod game;
pub mod games;
mod hand_in;
mod inventory;
mod kind;
mod ladder;
mod mark;
mod play;
mod refusal;
pub mod shows;
mod two_sided;

pub use board::Order;
pub use dealer::{Cards, Materials, Needs};
pub use deck::{History, TooFewQuestions};
pub use game::{Deadline, GRACE, Game, Outcome, PATIENCE};
pub use games::{Deal, Kind, View};
pub use hand_in::HandIn;
pub use hotseat_content::{Level, Prompt, Question, QuestionId, Response, Reveal, Reviewed};
pub use inventory::{Inventory, Lack};
pub use kind::RoundForm;
pub use mark::Mark;
pub use play::{Entry, Play, Rejection};
pub use refusal::Refusal;
pub use two_sided::{Alone, Side, Sides, Turn, TwoSided};

/// The rules' version, stored with each result. Raise it when a change makes old and new scores incomparable.
pub const RULES_VERSION: u32 = 1;
