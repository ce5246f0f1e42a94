//! What a request passes through on its way to a handler, and a response on its way back.

pub(super) mod allowance;
pub(super) mod headers;
pub(super) mod host;
pub(super) mod outermost;
pub(super) mod same_player;
pub(super) mod transfers;
