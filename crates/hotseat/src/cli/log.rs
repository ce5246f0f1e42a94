//! What a server writes down. None of it may hold a secret.

use std::{
    io,
    sync::atomic::{AtomicBool, Ordering},
};

use tracing::Level;
use tracing_subscriber::{
    filter::{Targets, dynamic_filter_fn},
    layer::SubscriberExt,
    util::SubscriberInitExt,
};

static HAS_ENDED: AtomicBool = AtomicBool::new(false);

/// Starts logging, of our own messages only. sqlx's quote a mistyped `?password=`, or a line of `.pgpass`.
pub(super) fn start() {
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO);
    let is_open = dynamic_filter_fn(|_, _| !HAS_ENDED.load(Ordering::Relaxed));
    tracing_subscriber::registry().with(lines).with(ours).with(is_open).init();
}

/// Stops logging. Once all is written, it is no failure that the rooms find the database closed.
pub(super) fn end() {
    HAS_ENDED.store(true, Ordering::Relaxed);
}
