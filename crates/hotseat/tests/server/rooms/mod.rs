//! Live rooms, over real sockets.

mod answering;
mod api;
mod dealing;
mod evening;
mod guards;
mod hosting;
mod joining;
mod leaks;
mod links;
mod log;
mod nodes;
mod planning;
mod recovery;
mod results;
pub mod room;
mod shows;
pub mod socket;
