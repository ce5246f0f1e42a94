//! Question files: bytes in, questions out, and back. Nothing here touches a disk or a network.
//!
//! [`read`] recognises the layout by itself and gives one [`Row`] for each question it finds: either a
//! [`Question`](hotseat_content::Question) that can be played, or the [`Reason`] why not. It never guesses an answer.
//!
//! ```
//! use hotseat_formats::{Export, ReadOptions, read, write};
//!
//! let file = "Question;A;B;Correct\nWhich is a fish?;Whale;Trout;B\n";
//! let items: Vec<_> = read(file.as_bytes(), &ReadOptions::default())?.items().cloned().collect();
//! let gift = write(Export::Gift, "Animals", "en", &items)?;
//! assert!(String::from_utf8(gift)?.contains("=Trout"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coded;
mod collect;
mod draft;
mod error;
mod kinds;
mod limits;
mod options;
mod picture;
mod read;
mod reading;
mod reason;
mod sheet;
mod table;
mod text;
mod write;

pub use draft::Draft;
pub use error::{PictureError, ReadError, WriteError};
pub use limits::*;
pub use options::{AnswerStyle, ReadOptions, Role};
pub use picture::Picture;
pub use read::read;
pub use reading::{Column, Format, Place, Reading, Row, Skipped, Table};
pub use reason::Reason;
pub use text::decode;
pub use write::{AsJson, Export, tables, template, write};
