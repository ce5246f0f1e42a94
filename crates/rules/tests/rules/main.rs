#![allow(clippy::unwrap_used)]

mod amending;
mod boards;
mod dealing;
mod every_game;
mod five;
mod frozen;
mod hot_seat;
mod keeping;
mod kinds;
mod lifelines;
mod millionaire;
mod practice;
mod puzzles;
mod room;
mod shows;
mod sixty;
mod support;
mod two_sided;
mod yes_no;
