//! The Hotseat server. It is a library so that tests can run it on a clock of their own.
//!
//! A move travels one way: [`web`] parses it, [`app`] has the rules judge it, [`store`] commits
//! it, and [`web`] renders the view. Each of `store`, `live`, `app` and `web` uses only those
//! before it.

pub mod address;
mod allowance;
pub mod app;
pub mod cli;
pub mod clock;
pub mod error_code;
pub mod language;
pub mod limits;
mod live;
pub mod locale;
mod metrics;
pub mod model;
pub mod store;
pub mod theme;
pub mod web;

/// A quicker allocator. The system's took a sixth of a move's time, and kept what a large export had used.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
